"""One adapter for each hosted provider."""
