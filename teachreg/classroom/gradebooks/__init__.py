"""Reading rosters and the gradebooks that an LMS exports."""
