"""The figure and questions of the opening lesson."""
