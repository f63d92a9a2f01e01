"""Check a user's input, convert it to decimals, and evaluate formulas on it."""
