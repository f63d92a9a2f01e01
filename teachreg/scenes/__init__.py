"""The kit for describing a figure as a function from a state to a scene. See also `lessons`."""
