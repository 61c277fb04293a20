"""Supplemental feeds: which offers get which links, and each channel's file."""
