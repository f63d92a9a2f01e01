"""Plots of a model and of its data."""
