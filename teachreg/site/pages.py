"""Each page of the site, as the Markdown that Sphinx reads."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import nbformat

from teachreg.course.answers import check_call
from teachreg.course.build import unexecuted
from teachreg.course.formula_sheet import formula_sheet
from teachreg.course.lessons import NOTEBOOKS, PARTS, Lesson, lessons, placed_in, title_of
from teachreg.present.ink import attribute
from teachreg.present.pages import rendered
from teachreg.site.outputs import Outputs

_CODING = "This question is answered in Python, so it is in [the notebook]({})."
_NO_SIDE_CONTENTS = "---\nhide-toc: true\n---\n"


def write_lesson(lesson: Lesson, source: Path, extra: Path) -> None:
    """`extra` is for files that go into the site as they are."""
    download = f"notebooks/{lesson.student.name}"
    shutil.copy(lesson.student, extra / download)
    offer = (
        f'<p class="offer"><a href="{download}" download>Download this lesson as a notebook</a></p>'
    )
    _write(source, lesson.name, *_blocks(lesson, Outputs(extra / "stills"), download), _raw(offer))


def _blocks(lesson: Lesson, outputs: Outputs, download: str) -> Iterator[str]:
    coding = [f'"{each.name}"' for each in placed_in(lesson) if each.kind == "coding"]
    for cell in unexecuted(lesson, solved=False, medium="site").cells:
        if cell.cell_type == "markdown":
            yield _prose(cell.source)
        elif check_call(cell.source):
            yield _CODING.format(download)
        elif not any(name in cell.source for name in coding):
            yield _raw(outputs.of(cell.source))


def write_other_pages(source: Path, extra: Path) -> None:
    outputs = Outputs(extra / "stills")
    parts = {part: [each for each in lessons() if each.part == part] for part in PARTS}
    front = rendered(
        "front.md", parts=parts, title=title_of, figure=outputs.live("figure", ["first_figure"], {})
    )
    _write(source, "index", front)
    _write(source, "calculator", "# Calculator", _raw(outputs.live("calculator", [], {})))
    progress = _raw(outputs.live("my_progress", [], {}))
    _write(source, "progress", rendered("progress.md"), progress)
    glossary = nbformat.read(NOTEBOOKS / "glossary.ipynb", as_version=4).cells
    _write(source, "glossary", *(_prose(cell.source) for cell in glossary))
    # The manual, which the sheet links to, is not part of the site.
    _write(source, "formulas", re.sub(r"\[([^]]+)\]\([\w./]+\.md[^)]*\)", r"\1", formula_sheet()))


def _prose(markdown: str) -> str:
    """Links lead to pages, and each section has the anchor that Jupyter would give it."""

    def anchored(heading: re.Match[str]) -> str:
        anchor = attribute(heading[1].replace(" ", "-"))
        return f'<span class="anchor" id="{anchor}"></span>\n\n{heading[0]}'

    markdown = re.sub(r"(?<=\]\()(\w+)\.ipynb", r"\1.html", markdown)
    # The foot of every page already leads to the next.
    markdown = re.sub(r"^Next: \[.*", "", markdown, flags=re.MULTILINE)
    return re.sub(r"^#{2,3} (.*)", anchored, markdown, flags=re.MULTILINE)


def _raw(html: str) -> str:
    return f"``````{{raw}} html\n{html}\n``````" if html else ""


def _write(source: Path, name: str, *blocks: str) -> None:
    (source / f"{name}.md").write_text(_NO_SIDE_CONTENTS + "\n\n".join(blocks), encoding="utf-8")
