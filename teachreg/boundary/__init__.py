"""What stands between a user's data and a formula: checks, exact arithmetic, floats back."""
