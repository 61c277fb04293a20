"""Catalogs, their imports, and loading an import as jobs."""
