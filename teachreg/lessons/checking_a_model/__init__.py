"""The figures, predictions and questions of the lesson on checking a model."""
