"""What marking writes for the instructor and for each student."""
