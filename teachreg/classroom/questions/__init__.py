"""Choosing the questions for an exam, a quiz or a homework."""
