"""`teachreg handout`: worksheets and exams for pencil and paper."""
