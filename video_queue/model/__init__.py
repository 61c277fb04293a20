"""The records and rules that all layers share. Nothing here reaches a database or a network."""
