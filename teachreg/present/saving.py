"""Saving a file, so that the one that had its name is never lost by accident."""

import io
import os
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from teachreg.errors import DataError


def save(path: str | Path, forms: Mapping[str, Callable[[], str | bytes]], overwrite: bool) -> Path:
    """Something to hand in. `forms` makes the content for each ending that the name may have."""
    file = Path(path).expanduser()
    if (
        ending := file.suffix.lower().replace(".html", ".htm").replace(".htm", ".html")
    ) not in forms:
        raise DataError(f"End the name with {' or '.join(forms)}, as in {file.stem}.html.")
    if not file.parent.is_dir():
        raise DataError(f"There is no folder {file.parent}. Make it, or choose another.")
    content = forms[ending]()
    content = content.encode() if isinstance(content, str) else content
    if file.exists() and not overwrite and _inside(file.read_bytes()) != _inside(content):
        raise DataError(f"{file.name} already exists. Choose another name, or use overwrite=True.")
    try:
        file.write_bytes(content)
    except PermissionError:
        raise DataError(f"{file.name} cannot be written. If it is open, close it.") from None
    return file


def replace_whole(file: Path, content: bytes, draft: Path) -> None:
    """A reader, even after a power cut, finds the old file or the new one, and never a part."""
    try:
        if file.exists() and file.read_bytes() == content:
            return
        with draft.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def _inside(content: bytes) -> object:
    """A Word file is a zip, which also records when it was made."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    return {part.filename: part.CRC for part in zipfile.ZipFile(io.BytesIO(content)).infolist()}
