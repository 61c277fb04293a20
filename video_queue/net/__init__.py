"""HTTP clients and the address guard."""
