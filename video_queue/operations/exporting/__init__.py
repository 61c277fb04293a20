"""Delivering complete videos: a folder with a manifest, a gallery and feeds for sales channels."""
