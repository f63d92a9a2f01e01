"""The instructor's kit: slides, handouts and homework, all made from the lessons themselves."""
