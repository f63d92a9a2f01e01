"""Saving a file, so that the one that had its name is never lost by accident."""

import io
import os
import shutil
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
        write_atomically(file, content)
    except PermissionError:
        raise DataError(f"{file.name} cannot be written. If it is open, close it.") from None
    return file


def write_atomically(file: Path, content: str | bytes) -> None:
    """Write a file whole or not at all, even on a full disk or in a power cut. Text is UTF-8."""
    content = content.encode() if isinstance(content, str) else content
    file = file.resolve()  # A link stays a link.
    # The draft's name is fixed, so that the next write clears away one left by a killed process.
    draft = file.with_name(f".{file.name}.draft")
    try:
        if file.exists() and file.read_bytes() == content:
            return
        with draft.open("wb") as stream:
            if file.exists():
                shutil.copymode(file, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except OSError as error:
        error.filename, error.filename2 = str(file), None
        raise
    finally:
        draft.unlink(missing_ok=True)


def _inside(content: bytes) -> object:
    """A Word file is a zip, which also records when it was made."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    return {part.filename: part.CRC for part in zipfile.ZipFile(io.BytesIO(content)).infolist()}
