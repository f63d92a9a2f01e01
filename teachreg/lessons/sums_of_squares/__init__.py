"""The figures and questions of the lesson on sums of squares."""
