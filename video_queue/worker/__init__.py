"""The loop that claims purchases and jobs, and takes each one's next step."""
