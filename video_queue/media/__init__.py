"""Stills, probing, rendering and overlays."""
