"""A lesson cut into slides, and shown by Voilà."""

import re
import webbrowser
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlencode

import nbformat
from nbformat import NotebookNode

from teachreg.course.answers import check_call
from teachreg.course.lessons import Lesson
from teachreg.present.pages import rendered

_CODING = "### Your turn, in Python"
_HEADING = re.compile(r"#{1,3} (.*)")
_FORM = re.compile(r"tr\.(exercise|guess|why)\(")
_CAPTION_WORDS, _SMALL_LINES = 32, 9
_SHARE_A_SLIDE = {
    ("prose", "printed"),
    ("prose", "printed", "caption"),
    ("caption", "printed"),
    ("caption", "printed", "caption"),
    ("caption", "table"),
    ("caption", "table", "caption"),
    ("table", "caption"),
}
# Voilà's page asks a content network for icons that we do not use, and would wait for them.
_POLICY = "frame-ancestors 'self'; style-src 'self' 'unsafe-inline' blob: data:"
_OFFLINE = {"headers": {"Content-Security-Policy": _POLICY}}


def deck_of(lesson: Lesson) -> NotebookNode:
    """The lesson's cells without its answer cells, and one more that turns them into slides."""
    stored = nbformat.read(lesson.student, as_version=4)
    cells: list[NotebookNode] = []
    slides: list[list[_Piece]] = []
    for piece in _pieces(stored.cells):
        piece.position = len(cells)
        cells.append(piece.cell)
        if piece.kind != "unseen":
            if slides and _belongs_with(slides[-1], piece):
                slides[-1].append(piece)
            else:
                slides.append([piece])
    plan = [{"heading": s[0].heading, "cells": [piece.position for piece in s]} for s in slides]
    show = f"from teachreg.classroom.deck import Deck\n\nDeck(slides={plan!r})"
    cells.append(nbformat.v4.new_code_cell(show))
    return nbformat.v4.new_notebook(
        cells=cells, metadata={"kernelspec": stored.metadata.kernelspec}
    )


@dataclass
class _Piece:
    """`kind` is "prose", "caption", "printed", "table", "large" or "unseen"."""

    cell: NotebookNode
    heading: str
    kind: str
    position: int = 0


def _pieces(cells: list[NotebookNode]) -> Iterator[_Piece]:
    heading = ""
    for cell, following in zip(cells, [*cells[1:], cells[0]]):
        if cell.cell_type == "markdown":
            for section in re.split(r"\n(?=#{1,3} )", cell.source.partition(_CODING)[0]):
                if found := _HEADING.match(section):
                    heading, section = found[1], section[found.end() :]
                if text := re.sub(r"\[([^]]+)\]\([^)]+\.ipynb\)", r"\1", section).strip():
                    kind = "caption" if len(text.split()) <= _CAPTION_WORDS else "prose"
                    yield _Piece(nbformat.v4.new_markdown_cell(text), heading, kind)
        # Answering and coding are for the student's own keyboard.
        elif not check_call(cell.source) and not (
            "tr.exercise(" in cell.source and following.source.startswith("def ")
        ):
            yield _Piece(nbformat.v4.new_code_cell(cell.source), heading, _kind_of_output(cell))


def _kind_of_output(cell: NotebookNode) -> str:
    texts = (output.get("text") or output.data.get("text/plain", "") for output in cell.outputs)
    lines = len("\n".join(texts).splitlines())
    is_live_or_drawn = "image/png" in str(cell.outputs) or _FORM.search(cell.source)
    if is_live_or_drawn or lines > _SMALL_LINES or "workbench" in cell.source:
        return "large"
    if not cell.outputs:
        return "unseen"
    return "printed" if cell.outputs[0].output_type == "stream" else "table"


def _belongs_with(slide: list[_Piece], piece: _Piece) -> bool:
    """A small result makes little sense without the words on either side of it."""
    kinds = (*(each.kind for each in slide), piece.kind)
    return piece.heading == slide[0].heading and kinds in _SHARE_A_SLIDE


def present(lesson: Lesson, port: int | None, open_browser: bool) -> None:
    """Serve the slides until stopped. Nothing is written outside a temporary folder."""
    from voila.app import Voila

    class Slides(Voila):
        def launch_browser(self) -> None:
            # Voilà's own leaves out the token, and so lands on a login page.
            query = urlencode({"token": self.identity_provider.token})
            _open_privately(f"{self.connection_url}?{query}", Path(private))

    with TemporaryDirectory() as folder, TemporaryDirectory() as private:
        notebook = Path(folder, lesson.student.name)
        nbformat.write(deck_of(lesson), notebook)
        options = [
            str(notebook),
            "--token",
            "--Voila.ip=127.0.0.1",
            "--VoilaConfiguration.show_tracebacks=True",
            f"--Voila.tornado_settings={_OFFLINE!r}",
            f"--Voila.open_browser={open_browser}",
        ]
        if port:
            options.append(f"--port={port}")
        Slides.launch_instance(options)


def _open_privately(address: str, folder: Path) -> None:
    """By way of a file, because other users of a machine can read a browser's command line."""
    page = folder / "slides.html"
    page.write_text(rendered("to_slides.html", address=address), encoding="utf-8")
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
