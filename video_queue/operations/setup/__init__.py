"""Creating and changing a catalog without a terminal. Importing its modules loads pandas."""
