"""The plan file: which videos to make of each product, with which provider, for how much."""
