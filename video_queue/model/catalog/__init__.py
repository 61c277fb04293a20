"""Catalogs, their imports, their products and their generated words."""
