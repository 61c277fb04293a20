"""The sound of an ad."""
