"""Questions and predictions as forms, which a student answers with no Python."""
