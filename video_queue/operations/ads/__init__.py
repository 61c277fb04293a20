"""Working on ads apart from the queue: previewing them, making them again, and tidying up."""
