"""The figures, predictions and questions of the lesson on influence."""
