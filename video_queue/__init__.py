"""Turn a product CSV into a recoverable queue of AI videos."""
