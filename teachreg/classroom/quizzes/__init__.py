"""`teachreg quiz`: question banks for Moodle and Canvas."""
