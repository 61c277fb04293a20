"""Jobs, their states, and what a person can decide about them."""
