"""The figures, predictions and questions of the lesson on errors that misbehave."""
