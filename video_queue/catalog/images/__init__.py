"""Products' images: each fetched once, checked, and stored by the hash of its content."""
