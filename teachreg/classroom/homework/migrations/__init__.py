"""Opening homework folders that an earlier release made."""
