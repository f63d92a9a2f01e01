"""Checks on input, exact numbers, and the one evaluator of formulas."""
