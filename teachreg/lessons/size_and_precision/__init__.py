"""The figures and questions of the lesson on intervals and the size of an effect."""
