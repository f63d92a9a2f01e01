"""The figures, predictions and questions of the lesson on outliers and leverage."""
