"""The workbench's controls for how a file is read. Each stands for an argument of `read_data`."""

import re
from typing import Any

import pandas as pd

from teachreg.core.columns import RawColumn
from teachreg.core.numerals import as_python, parse_typed_number
from teachreg.data.decisions import Decisions
from teachreg.data.missing_codes import suspected_codes
from teachreg.errors import DataError
from teachreg.formatting.phrases import listed
from teachreg.own_data import parts
from teachreg.own_data.wording import COLUMN_NAMES, RECODE

UNSET = ("automatic", "")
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


class FileOptions:
    def __init__(self, changed: parts.Action) -> None:
        self.controls = {
            **{a: parts.menu(label, [UNSET, *o], changed) for a, (label, o) in _MENUS.items()},
            **{a: parts.entry(*words, changed) for a, words in _ENTRIES.items()},
        }

    def clear(self) -> None:
        with parts.quietly():
            for control in self.controls.values():
                control.value = ""

    def options(self) -> dict[str, Any]:
        options = {name: c.value for name, c in self.controls.items() if c.value != ""}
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
        number = parse_typed_number(new)
        place = meanings.setdefault(name, {}) if name else meanings
        place[old] = as_python(number[0]) if number and not number[1] else new
    return meanings


class Questions:
    """A menu for each column whose numbers may be codes. Those of the model's columns are shown."""

    def __init__(self, changed: parts.Action) -> None:
        self.menus: dict[str, Any] = {}
        self.widget, self._changed = parts.row(), changed

    def offer(self, table: pd.DataFrame, groups: list[str]) -> None:
        """An answer, or a tick in `groups`, takes the doubt out of the table. Its menu stays."""
        old, self.menus = self.menus, {}
        for name in map(str, table):
            if name in old and (old[name].value or name in groups):
                self.menus[name] = old[name]
                continue
            if codes := suspected_codes(RawColumn.of(table[name], name)):
                label = f"In {name}, {listed(codes)}"
                answers = [
                    ("could be a code: say which", ()),
                    ("means no answer", tuple(codes)),
                    ("is a real value", "numbers"),
                ]
            elif name in Decisions.of(table.attrs).codes:
                label = f"As a predictor, {name} holds"
                answers = [("groups, as the file says", ()), ("numbers", "numbers")]
            elif unit := Decisions.of(table.attrs).unknown_units.get(name):
                label = f"{name} has {unit!r} after each number, and holds"
                answers = [("say which", ()), ("amounts", "numbers"), ("groups", "categories")]
            else:
                continue
            is_same = name in old and old[name].description == parts.as_text(label)
            self.menus[name] = old[name] if is_same else parts.menu(label, answers, self._changed)

    def show(self, names: list[str | None]) -> None:
        self.widget.children = [menu for name, menu in self.menus.items() if name in names]

    def added_to(self, options: dict[str, Any]) -> dict[str, Any]:
        answers = {name: menu.value for name, menu in self.menus.items() if menu.value}
        for kind in "numbers", "categories":
            if names := [name for name, answer in answers.items() if answer == kind]:
                options = options | {kind: names}
        if codes := {n: list(answer) for n, answer in answers.items() if isinstance(answer, tuple)}:
            options = options | {"missing": [*options.get("missing", []), codes]}
        return options
