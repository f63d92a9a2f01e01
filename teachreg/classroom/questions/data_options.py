"""`read_data`'s options on the command line, and its advice in the command line's words."""

import argparse
import ast
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from teachreg.errors import DataError

_SEVERAL: dict[str, Any] = {"nargs": "+"}
_LINES: dict[str, Any] = _SEVERAL | {"type": int, "metavar": "LINE"}
OPTIONS: dict[str, dict[str, Any]] = {
    "missing": _SEVERAL | {"metavar": "[COLUMN=]CODE", "help": "codes for no answer"},
    "recode": _SEVERAL | {"metavar": "[COLUMN=]WORD=VALUE", "help": "what words stand for"},
    "names": _SEVERAL | {"metavar": "NAME", "help": "the columns of a file with no header"},
    "numbers": _SEVERAL | {"metavar": "COLUMN", "help": "columns in which even 999 is real"},
    "sheet": {"help": "a workbook's sheet, by name or by number from 1"},
    "separator": {"help": "what stands between the values, such as ;"},
    "encoding": {"help": "such as cp1250"},
    "decimal": {"choices": [".", ","], "metavar": "MARK", "help": "a point or a comma"},
    "day_first": {"choices": ["yes", "no"], "help": "whether 03/04/2024 is in April"},
    "header_row": {"type": int, "metavar": "LINE", "help": "the line with the columns' names"},
    "skip_lines": _LINES | {"help": "lines that are not cases"},
    "keep_lines": _LINES | {"help": "lines that are cases, though they look like totals"},
}
_TEXT = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_LIST = rf"\[(?:{_TEXT}|[^\]'\"])*\]"
_DICT = rf"\{{(?:{_TEXT}|[^{{}}'\"]|\{{(?:{_TEXT}|[^{{}}'\"])*\}})*\}}"
_ADVICE = re.compile(
    rf"\b({'|'.join(OPTIONS)})(?:=({_DICT}|{_LIST}|{_TEXT}|\d+|True|False)?|(?<=_row)|(?<=_lines))"
)
_ONLY_IN_PYTHON = {
    r"If they are groups, read the file with categories=\[.*?\]": (
        "If they are groups, choose another column"
    ),
    r", or convert them with pd\.to_numeric or pd\.to_datetime": "",
    r", as in data\.sample\(\d+\)": "",
}


def add_to(command: argparse.ArgumentParser) -> None:
    group = command.add_argument_group("reading the file of --data, if you are asked to say more")
    for name, settings in OPTIONS.items():
        group.add_argument(flag(name), **settings)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def for_read_data(options: argparse.Namespace) -> dict[str, Any]:
    """A code or a word that names no column is for both --x and --y."""
    given = {name: value for name in OPTIONS if (value := getattr(options, name)) is not None}
    both = [name for name in (options.x, options.y) if name]
    missing: dict[str, list[Any]] = {}
    for word in given.pop("missing", []):
        column, _, code = word.rpartition("=")
        for name in [column] if column else both:
            missing.setdefault(name, []).append(_value(code))
    recode: dict[str, dict[str, Any]] = {}
    for word in given.pop("recode", []):
        *columns, meaning = word.rsplit("=", 2)
        if not columns:
            raise DataError(f"Say what {word} stands for, as in --recode {word}=0.")
        for name in columns[:-1] or both:
            recode.setdefault(name, {})[columns[-1]] = _value(meaning)
    if "day_first" in given:
        given["day_first"] = given["day_first"] == "yes"
    if given.get("sheet", "").isdecimal() and len(given["sheet"]) < 3:
        given["sheet"] = int(given["sheet"])
    return given | {name: v for name, v in (("missing", missing), ("recode", recode)) if v}


def _value(word: str) -> float | str:
    return float(word) if re.fullmatch(r"-?\d+(\.\d+)?", word) else word


@contextmanager
def advice_as_options() -> Iterator[None]:
    """Where a refusal advises `missing={'age': [999]}`, it advises `--missing age=999`."""
    try:
        yield
    except DataError as error:
        message = str(error)
        for python, plain in _ONLY_IN_PYTHON.items():
            message = re.sub(python, plain, message)
        raise DataError(_ADVICE.sub(_as_option, message)) from None


def _as_option(advice: re.Match[str]) -> str:
    try:
        words = list(_words(ast.literal_eval(advice[2]))) if advice[2] else []
    except (ValueError, SyntaxError):
        words = []
    return command_line([flag(advice[1]), *words])


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (f"{key}={word}" for key, inner in value.items() for word in _words(inner))
    elif isinstance(value, list):
        yield from (word for each in value for word in _words(each))
    else:
        yield ("yes" if value else "no") if isinstance(value, bool) else str(value)


def command_line(words: list[str]) -> str:
    """With double quotes where they are safe, since Windows knows no others."""

    def quoted(word: str) -> str:
        is_plain = shlex.quote(word) == word
        return shlex.quote(word) if is_plain or re.search(r'["$`!]|\\\\|\\$', word) else f'"{word}"'

    return " ".join(map(quoted, words))
