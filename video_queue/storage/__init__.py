"""The object store: a folder or an S3 bucket."""
