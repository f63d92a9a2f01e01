"""The figures and questions of the lesson on planning a study."""
