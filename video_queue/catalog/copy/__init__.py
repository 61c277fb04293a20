"""Generated words: which are needed, how they are asked for, and how answers are checked."""
