"""A model in words: its summary, its notes and its write-up."""
