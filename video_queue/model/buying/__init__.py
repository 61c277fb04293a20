"""What is asked of providers, what they answer, and what it costs."""
