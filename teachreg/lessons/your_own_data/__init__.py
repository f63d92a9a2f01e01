"""The guided project of the last lesson: doctors and infant deaths."""
