"""Choosing and validating a model: blocks, stepwise, best subsets and cross-validation."""
