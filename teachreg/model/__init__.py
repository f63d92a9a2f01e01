"""Models: the user's table in, the formulas' numbers out as tables."""
