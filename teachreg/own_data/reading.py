"""The workbench's controls for how a file is read. Each stands for an argument of `read_data`."""

import re
from collections.abc import Mapping
from typing import Any

from teachreg.errors import DataError
from teachreg.formatting.rich_text import escape
from teachreg.own_data.controls import Controls
from teachreg.own_data.questions import ANSWERS, meaning
from teachreg.own_data.wording import COLUMN_NAMES, RECODE

_MENUS: dict[str, tuple[str, list[tuple[str, Any]]]] = {
    "separator": (
        "Separator",
        [("comma", ","), ("semicolon", ";"), ("tab", "\t"), ("bar", "|"), ("spaces", " ")],
    ),
    "encoding": (
        "Encoding",
        [
            ("UTF-8", "utf-8"),
            ("Western European", "cp1252"),
            ("Central European", "cp1250"),
            ("Cyrillic", "cp1251"),
            ("Greek", "cp1253"),
            ("Turkish", "cp1254"),
            ("Japanese", "cp932"),
            ("Chinese", "gb18030"),
            ("Korean", "cp949"),
            ("old Mac", "mac_roman"),
        ],
    ),
    "decimal": ("Decimal mark", [("1.5", "."), ("1,5", ",")]),
    "day_first": ("Dates", [("day first", True), ("month first", False)]),
    "header_row": ("Names are on line", [(str(n), n) for n in range(1, 21)]),
}
_ENTRIES = {
    "names": (COLUMN_NAMES, "such as hours, score"),
    "skip_lines": ("Lines to leave out", "such as 12, 13"),
    "keep_lines": ("Lines to keep", "such as 12"),
    "missing": ("Codes for missing", "such as ?, age: 999"),
    "recode": (RECODE, "such as dose: none = 0"),
}


def ask_how_to_read(c: Controls, is_pasted: bool) -> dict[str, Any]:
    """Write the controls, and return what they hold, for `parse_options`."""
    held = {
        name: c.menu(label, {"automatic": "", **dict(options)}, f"read {name}")
        for name, (label, options) in _MENUS.items()
        if name != "encoding" or not is_pasted
    }
    c.new_line()
    held |= {name: c.entry(*words, f"read {name}") for name, words in _ENTRIES.items()}
    return {name: value for name, value in held.items() if value != ""}


def parse_options(held: dict[str, Any]) -> dict[str, Any]:
    """Convert what the controls hold to arguments of `read_data`."""
    options = dict(held)
    for name in {"skip_lines", "keep_lines"} & set(options):
        words = re.findall(r"[^\s,;\[\]]+", options[name])
        options[name] = [int(word) if word.isdecimal() else word for word in words]
    if "missing" in options:
        # A code after a name and a colon is for that column alone.
        typed = (each.rpartition(":") for each in options["missing"].split(","))
        pairs = ((name.strip(), code.strip()) for name, _, code in typed if code.strip())
        options["missing"] = [{name: [code]} if name else code for name, code in pairs]
    if "names" in options:
        options["names"] = [name.strip() for name in options["names"].strip(", ").split(",")]
    if "recode" in options:
        options["recode"] = _meanings(options["recode"])
    return options


def _meanings(text: str) -> dict[str, Any]:
    """From `none = 0, dose: trace = 0,5`. A comma between digits does not end an item."""
    meanings: dict[str, Any] = {}
    for item in filter(str.strip, re.split(r";|(?<!\d),|,(?!\d)", text)):
        left, _, new = map(str.strip, item.rpartition("="))
        name, _, old = map(str.strip, left.rpartition(":"))
        if not old or not new:
            raise DataError(f"“{RECODE}” needs a word, = and its value, such as none = 0.")
        place = meanings.setdefault(name, {}) if name else meanings
        place[old] = meaning(new)
    return meanings


def list_answers(c: Controls) -> dict[str, Any]:
    """List the answers that were given to questions, and return their arguments of `read_data`."""
    answers, options = c.get(ANSWERS, []), dict[str, Any]()
    for at, (label, more) in enumerate(answers):
        c.beside(f'<span class="small">You said: {escape(label)}.</span>')
        if c.button("Take back", f"take back {label}", "link small"):
            c.set(ANSWERS, answers[:at] + answers[at + 1 :] or None)
        c.new_line()
        options = combined(options, more)
    return options


def combined(first: Any, second: Any) -> Any:
    """Join two sets of arguments. Lists are joined, and of two plain values the second stands."""
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return {**first, **{key: combined(first.get(key), second[key]) for key in second}}
    if isinstance(first, list) and isinstance(second, list):
        return [*first, *(each for each in second if each not in first)]
    return second
