"""From bytes to rows of text cells, whatever kind of file they came in."""
