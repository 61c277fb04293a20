"""What the review page shows, and the decisions that are taken on it."""
