"""Reading a format 1 key, whose statement and solution are finished HTML."""

import html
import re
from typing import Any

_PARAGRAPH = '<p style="margin: 6px 0">'


def upgraded(key: dict[str, Any]) -> dict[str, Any]:
    """Its question in the stored form. The last paragraphs go, as a question writes its own."""
    answers = list(key["answers"].values())
    options = answers[0].get("options", {})
    text, *_ = key["statement"].rsplit(_PARAGRAPH, len(options) + 1)
    working, *ending = key["solution"].rsplit(_PARAGRAPH, 2 if key["kind"] == "written" else 1)
    question = {"kind": key["kind"], "text": _ink(text), "solution": [_ink(working)]}
    if key["kind"] == "number":
        return question | {"answer": {answer.pop("part"): answer for answer in answers}}
    if key["kind"] == "choice":
        right, _ = options[answers[0]["right"]]
        return question | {"options": list(options.values()), "right": right}
    checklist = [_words(point) for point in re.findall("<li>(.*?)</li>", ending[1])]
    return question | {"model_answer": _words(ending[0])[1:-1], "checklist": checklist}


def _words(markup: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", markup))


def _ink(markup: str) -> dict[str, str]:
    return {"text": _words(markup), "html": markup}
