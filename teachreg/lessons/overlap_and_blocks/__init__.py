"""The figures and questions of the lesson on overlap and blocks."""
