"""The figures and questions of the lesson on line plus noise."""
