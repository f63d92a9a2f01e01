"""The live figures as pure functions from a state to a scene. A file for each lesson."""
