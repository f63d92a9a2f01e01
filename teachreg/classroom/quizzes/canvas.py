"""Write a quiz as a QTI 1.2 zip for Canvas, which picks one question at random from each group.

Canvas marks every listed number right, so known mistakes are left out. It takes one number for each
question, so each part of a question becomes a question of its own.
"""

import hashlib
import io
import zipfile
from typing import Any

from teachreg.classroom.quizzes import content
from teachreg.exercises.engine import NumberQuestion, Question
from teachreg.exercises.engine.number import tolerance_rule
from teachreg.formatting.html_pages import render_template

SUFFIX = ".zip"
_SMALLEST, _NEGLIGIBLE = 1e-4, 1e-12
_KINDS = {"number": "numerical", "choice": "multiple_choice", "written": "essay"}


def supports(question: Question) -> bool:
    """Whether the answers and tolerances survive Canvas's rounding to four decimal places."""
    parts = question.parts.values() if isinstance(question, NumberQuestion) else ()
    sizes = [size for part in parts for size in (abs(part.value), part.tolerance)]
    exact = [part.value for part in parts if not part.tolerance]
    is_kept = all(abs(value - round(value, 4)) < 1e-9 for value in exact)
    return is_kept and not any(_NEGLIGIBLE < size < _SMALLEST for size in sizes)


def bank(title: str, groups: list[content.VersionGroup]) -> tuple[bytes, str]:
    """Return the zip's bytes, and a sentence that says how to import it."""
    pictures, sections = content.PictureFiles("%24IMS-CC-FILEBASE%24/pictures"), []
    for group in groups:
        for at, field in enumerate(fields := list(group.versions[0].key)):
            items = [_item(each, list(each.key)[at], pictures) for each in group.versions]
            name = f"{group.name}: {field}" if fields[1:] else group.name
            marks = content.decimal_text(round(group.marks / len(fields), 2))
            sections.append({"name": name, "marks": marks, "versions": items})
    # Canvas replaces an earlier import that has the same identifier.
    ident = "teachreg_" + hashlib.sha256(repr((title, sections)).encode()).hexdigest()[:16]
    files = {
        "imsmanifest.xml": render_template(
            "canvas_manifest.xml", ident=ident, pictures=pictures.files
        ),
        f"{ident}/{ident}.xml": render_template(
            "canvas.xml", ident=ident, title=title, sections=sections
        ),
    }
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
        for name, png in pictures.files.items():
            archive.writestr(f"pictures/{name}", png)
    return zipped.getvalue(), "In the course's settings, import it as a QTI .zip file."


def _item(question: Question, field: str, pictures: content.PictureFiles) -> dict[str, Any]:
    """Return the template's values for one part of one version of a question."""
    request, limits = "", None
    if isinstance(question, NumberQuestion):
        part = question.parts[field]
        what = f"only `{field}`" if len(question.parts) > 1 else "your answer"
        unit = f", in {part.unit} but with no unit after it," if part.unit else ""
        request = f"Here, give {what}{unit} {tolerance_rule(part)}."
        limits = [content.decimal_text(part.value + side * part.tolerance) for side in (-1, 0, 1)]
    return {
        "kind": _KINDS[question.kind],
        "text": content.question_html(question, pictures, request),
        "limits": limits,
        "options": content.options(question),
        "solution": content.solution_html(question),
    }
