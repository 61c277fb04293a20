"""What the queue holds, waits for and has spent, and whether the world agrees."""
