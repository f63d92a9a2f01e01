"""What teachreg says when data cannot be used as they stand."""


class DataError(ValueError):
    """Input that cannot be used. The message names the cause and the remedy."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would bury the one useful sentence.
        return [f"DataError: {self}"]


class DataWarning(UserWarning):
    """Something that a bare number cannot report, such as rows that were left out."""


class CourseError(Exception):
    """Something wrong with a lesson, a folder or a command. The message gives the remedy."""
