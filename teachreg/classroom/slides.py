"""A lesson cut into slides, and shown by Voilà."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbformat import NotebookNode

from teachreg.course.answers import check_call
from teachreg.course.lessons import Lesson

_HEADING = re.compile(r"#{1,3} (.*)")
# A few printed lines make no sense without the words that lead up to them.
_JOINS_PROSE_LINES = 5


def deck_of(lesson: Lesson) -> NotebookNode:
    """The lesson's cells without its answer cells, and one more that turns them into slides."""
    stored = nbformat.read(lesson.student, as_version=4)
    cells: list[NotebookNode] = []
    slides: list[dict[str, Any]] = []
    heading = ""
    for cell in stored.cells:
        if cell.cell_type == "markdown":
            for section in re.split(r"\n(?=#{1,3} )", cell.source):
                if found := _HEADING.match(section):
                    heading, section = found[1], section[found.end() :]
                if text := re.sub(r"\[([^]]+)\]\([^)]+\.ipynb\)", r"\1", section).strip():
                    slides.append({"heading": heading, "cells": [len(cells)]})
                    cells.append(nbformat.v4.new_markdown_cell(text))
        elif not check_call(cell.source):
            if _is_brief(cell) and cells[-1].cell_type == "markdown":
                slides[-1]["cells"].append(len(cells))
            elif cell.outputs:
                slides.append({"heading": heading, "cells": [len(cells)]})
            cells.append(nbformat.v4.new_code_cell(cell.source))
    show = f"from teachreg.classroom.deck import Deck\n\nDeck(slides={slides!r})"
    cells.append(nbformat.v4.new_code_cell(show))
    return nbformat.v4.new_notebook(
        cells=cells, metadata={"kernelspec": stored.metadata.kernelspec}
    )


def _is_brief(cell: NotebookNode) -> bool:
    printed = [output.text for output in cell.outputs if output.output_type == "stream"]
    return (
        0 < len(printed) == len(cell.outputs) and "".join(printed).count("\n") <= _JOINS_PROSE_LINES
    )


def present(lesson: Lesson, port: int | None, open_browser: bool) -> None:
    """Serve the slides until stopped. Nothing is written outside a temporary folder."""
    from voila.app import Voila

    with TemporaryDirectory() as folder:
        notebook = Path(folder, lesson.student.name)
        nbformat.write(deck_of(lesson), notebook)
        options = [
            str(notebook),
            "--token",
            "--Voila.ip=127.0.0.1",
            "--VoilaConfiguration.show_tracebacks=True",
        ]
        options += [f"--port={port}"] * bool(port) + ["--no-browser"] * (not open_browser)
        Voila.launch_instance(options)
