"""The figures, predictions and questions of the lesson on curves and logarithms."""
