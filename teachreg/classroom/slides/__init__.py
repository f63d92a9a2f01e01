"""`teachreg present`: a lesson as slides."""
