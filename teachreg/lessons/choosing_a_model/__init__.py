"""The figures and questions of the lesson on choosing a model."""
