"""Getting a file into the page, or out of it. Jupyter drops the connection past 10 MB a message."""

from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import anywidget
import traitlets

from teachreg.data.files import grids
from teachreg.errors import DataError
from teachreg.own_data.wording import FORM_WORDS, form_text
from teachreg.saving import write_atomically
from teachreg.views.assets import CELL, read_assets

MOST_UPLOAD_BYTES = 9_000_000
SUFFIXES = (*grids.TEXT, *grids.WORKBOOKS, *grids.STATISTICS_FILES)
UPLOADS = Path("my_data")


class _Sender(anywidget.AnyWidget):
    """Sends a file's name, with its bytes unless there are too many."""

    most_bytes = traitlets.Int(MOST_UPLOAD_BYTES).tag(sync=True)

    def __init__(self, receive: Callable[..., None]) -> None:
        super().__init__()
        self.on_msg(lambda _, message, content: receive(message["name"], *content))


class Upload(_Sender):
    """It is always on the page, so it also brings the page's styles and its keyboard repairs."""

    _esm = CELL + read_assets(__file__, "controls.js", "page.js", "upload.js")
    _css = read_assets(__file__, "page.css")
    accept = traitlets.Unicode(",".join(SUFFIXES)).tag(sync=True)


class Paste(_Sender):
    _esm = read_assets(__file__, "paste.js")


class Download(anywidget.AnyWidget):
    """A button that has the browser download whatever `source()` gives, by its `save`."""

    _esm = read_assets(__file__, "download.js")
    label = traitlets.Unicode().tag(sync=True)

    def __init__(self, label: str, name: str, source: Callable[[], Any]) -> None:
        super().__init__(label=label)
        self._name, self._source = name, source
        self.on_msg(lambda *_: self._answer())

    def content(self) -> bytes:
        if self._name.endswith(".html"):
            return self._source().html(FORM_WORDS).encode()
        with TemporaryDirectory() as folder:
            return self._source().save(Path(folder, self._name)).read_bytes()

    def _answer(self) -> None:
        try:
            self.send({"name": self._name}, [self.content()])
        except DataError as error:
            self.send({"failure": f"That did not work. {form_text(error.message)}"})
        except Exception as error:
            self.send({"failure": f"That did not work. {type(error).__name__}: {error}"})


def kept(folder: Path, name: str, content: bytes) -> Path:
    """Save under this name or, if another file has it, under a numbered one."""
    wanted = Path(Path(name.replace("\\", "/")).name)
    folder.mkdir(exist_ok=True)
    names = chain([wanted.name], (f"{wanted.stem} ({copy}){wanted.suffix}" for copy in count(2)))
    file = next(
        f for f in map(folder.joinpath, names) if not f.exists() or f.read_bytes() == content
    )
    write_atomically(file, content)
    return file
