"""The figures and questions of the lesson on groups."""
