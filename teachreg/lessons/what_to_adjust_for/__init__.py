"""The figures and questions of the lesson on what to adjust for."""
