"""Read rosters and the gradebooks that an LMS exports, and write marks back into them."""
