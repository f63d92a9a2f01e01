"""The lessons as files: listing them, building them from their sources, and copying them out."""
