"""From the user's columns and terms to the design matrix."""
