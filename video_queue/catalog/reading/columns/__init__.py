"""Finding the header, and the column that holds each field."""
