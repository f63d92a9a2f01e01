"""A folder for each lesson: its figures, predictions, derivations and questions.

`teachreg.discovery` finds them by name. The lessons' text is in notebooks/source/.
"""
