"""The figures and questions of the lesson on slope and correlation."""
