"""The figures and questions of the lesson on sums and means."""
