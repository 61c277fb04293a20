"""Read-only queries for status, review, export and audit."""
