"""Run a student's Python, and say in plain words what went wrong in it."""
