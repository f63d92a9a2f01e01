"""The figures, predictions and questions of the lesson on overlap and blocks."""
