"""The loop that claims jobs and takes each one's next safe step."""
