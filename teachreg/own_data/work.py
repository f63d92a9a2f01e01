"""The changes to the workbench's state that reach beyond one control: new data, and undoing."""

from base64 import b64decode
from collections.abc import Mapping
from pathlib import Path

from teachreg.errors import DataError
from teachreg.own_data.entering import BOX, CHOSEN, MOST_UPLOAD_BYTES, SHEET, TEXT
from teachreg.own_data.origin import SUFFIXES, UPLOADS, Origin, Uploaded, files_in, save_upload
from teachreg.own_data.questions import ANSWERS
from teachreg.own_data.state import State

# How the keys start of the choices that are made about one set of data.
_ABOUT_THE_DATA = ("read ", "model ", "prepare ", "shape ", "view ", "slip ")
_ABOUT_LINES = {"skip_lines", "keep_lines", "header_row"}


class Work:
    """`replaced` is the state before the last change of data, if that discarded anything.

    `folder` holds the user's files. The website has none, and keeps an upload in the state.
    """

    def __init__(self, state: State, folder: Path | None) -> None:
        self.state, self._folder = state, folder
        self.replaced: State | None = None
        self._pieces: list[str] = []

    def files(self) -> dict[str, Origin]:
        if self._folder:
            return files_in(self._folder)
        upload = self.state.upload
        return {upload[0]: Uploaded(*upload)} if upload else {}

    def edit(self, edits: Mapping[str, str], upload: tuple[str, bytes] | None = None) -> None:
        """Apply what was entered. Other data may use the same names, so no choice carries over."""
        before, values = self.state.copy(), self.state.values
        values |= edits
        self.state.upload = upload or before.upload
        for key, unset in (CHOSEN, BOX), (TEXT, ""):
            if values.get(key) == unset:
                del values[key]
        old, new = (str(each.get(TEXT, "")).splitlines() for each in (before.values, values))
        is_other_upload = self.state.upload != before.upload
        if is_other_upload or values.get(CHOSEN) != before.values.get(CHOSEN) or _differ(old, new):
            is_lost = before.upload is not None if is_other_upload else old[2:] and old != new
            self._forget_choices(before, bool(is_lost))
        elif values.get(SHEET) != before.values.get(SHEET):
            self._forget_choices(before)
            values[SHEET] = edits[SHEET]
        elif len(old) != len(new) and ANSWERS in values:
            # The lines have moved, so the reader must ask about them again.
            values[ANSWERS] = [each for each in values[ANSWERS] if _ABOUT_LINES.isdisjoint(each[1])]

    def _forget_choices(self, before: State, is_lost: bool = False) -> None:
        for key in [key for key in self.state.values if key.startswith(_ABOUT_THE_DATA)]:
            del self.state.values[key]
            is_lost |= key in before.values and not key.endswith(" is open")
        if is_lost:
            self.replaced = before

    def undo(self) -> None:
        if self.replaced:
            self.state, self.replaced = self.replaced, self.state

    def take_piece(self, piece: str) -> None:
        """Hold a part of an upload, in base64."""
        self._pieces.append(piece)

    def finish_upload(self, name: str, size: int) -> None:
        """Make the pieces that have come the page's data."""
        pieces, self._pieces = self._pieces, []
        content = b"".join(map(b64decode, pieces))
        if size > MOST_UPLOAD_BYTES:
            remedy = "Save a copy with only the rows and columns that you need."
            if self._folder:
                remedy = (
                    "Drag the file into the list on the left, run this cell again, and choose it "
                    "from the menu."
                )
            raise DataError(
                f"{name} is over the limit of {MOST_UPLOAD_BYTES // 10**6} MB. {remedy}"
            )
        if len(content) != size:
            raise DataError(f"{name} did not arrive whole. Open it again.")
        if Path(name).suffix.lower() not in SUFFIXES:
            raise DataError(f"{name} cannot be read. Save it as a CSV file or an Excel workbook.")
        if self._folder is None:
            return self.edit({CHOSEN: name}, (name, content))
        try:
            file = save_upload(self._folder / UPLOADS, name, content)
        except OSError as error:
            raise DataError(f"{name} cannot be saved in {UPLOADS} ({error.strerror}).") from None
        return self.edit({CHOSEN: (UPLOADS / file.name).as_posix()})


def _differ(old: list[str], new: list[str]) -> bool:
    """Whether these are the lines of other data, and not the same data mended or added to."""
    if old == new:
        return False
    return not (old and new) or 2 * len(set(old) & set(new)) < min(len(set(old)), len(set(new)))
