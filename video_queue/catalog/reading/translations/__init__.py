"""Text and prices by locale, from the catalog itself or from a file beside the plan."""
