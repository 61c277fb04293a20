"""The steps from a product file to published ads."""
