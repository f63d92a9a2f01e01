"""A file chooser that knows its limit. Jupyter drops the connection on a message over 10 MB."""

from pathlib import Path

import anywidget
import traitlets

from teachreg.data.files import grids
from teachreg.views.view import MEND_CONTROLS

MOST_UPLOAD_BYTES = 9_000_000
SUFFIXES = (*grids.TEXT, *grids.WORKBOOKS, *grids.PACKAGES)


class Upload(anywidget.AnyWidget):
    """Sends the file's name, with its bytes unless there are too many."""

    _esm = MEND_CONTROLS + Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    accept = traitlets.Unicode(",".join(SUFFIXES)).tag(sync=True)
    most_bytes = traitlets.Int(MOST_UPLOAD_BYTES).tag(sync=True)
