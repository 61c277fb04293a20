"""From price cells to what a shopper pays."""
