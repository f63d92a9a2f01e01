"""Read a format 1 key, which stored its statement and solution as finished HTML."""

import html
import re
from typing import Any

_PARAGRAPH = '<p style="margin: 6px 0">'


def upgrade_key(key: dict[str, Any]) -> dict[str, Any]:
    """Convert a format 1 key to a question's stored form.

    The closing paragraphs of its statement and solution are dropped, because a question now writes
    its own options, instructions and conclusion.
    """
    answers = list(key["answers"].values())
    options = answers[0].get("options", {})
    text, *_ = key["statement"].rsplit(_PARAGRAPH, len(options) + 1)
    working, *ending = key["solution"].rsplit(_PARAGRAPH, 2 if key["kind"] == "written" else 1)
    question = {"kind": key["kind"], "text": _rich_text(text), "solution": [_rich_text(working)]}
    if key["kind"] == "number":
        return question | {"answer": {answer.pop("part"): answer for answer in answers}}
    if key["kind"] == "choice":
        right, _ = options[answers[0]["right"]]
        return question | {"options": list(options.values()), "right": right}
    checklist = [_plain_text(point) for point in re.findall("<li>(.*?)</li>", ending[1])]
    return question | {"model_answer": _plain_text(ending[0])[1:-1], "checklist": checklist}


def _plain_text(markup: str) -> str:
    """Strip the tags from HTML."""
    return html.unescape(re.sub("<[^>]*>", "", markup))


def _rich_text(markup: str) -> dict[str, str]:
    return {"text": _plain_text(markup), "html": markup}
