"""`read_data`'s options on the command line, and its advice in the command line's words."""

import argparse
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from teachreg.errors import DataError, DataFix, Words, in_words
from teachreg.formatting.phrases import listed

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


def add_to(command: argparse.ArgumentParser) -> None:
    group = command.add_argument_group("reading the file of --data, if you are asked to say more")
    for name, settings in OPTIONS.items():
        group.add_argument(flag(name), **settings)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def for_read_data(options: argparse.Namespace) -> dict[str, Any]:
    """Return the arguments for `read_data`. A code or word with no column is for --x and --y."""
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


def _option(name: str, *values: object) -> str:
    return command_line([flag(name), *map(str, values)])


def _code_or_value(column: str, codes: list[float]) -> str:
    as_missing = _option("missing", *(f"{column}={code}" for code in codes))
    return (
        f"If that is a code for no answer, read the file with {as_missing}. "
        f"If it is a real value, read it with {_option('numbers', column)}."
    )


COMMAND_WORDS: Words = {
    DataFix.DECIMAL_MARK: (
        "Say which with --decimal . for the first, or --decimal , for the second."
    ),
    DataFix.DATE_ORDER: "Say which with --day-first yes or --day-first no.",
    DataFix.ENCODING: "Try another.",
    DataFix.SEPARATOR: "use --separator",
    DataFix.LAYOUT: "Put one case on each line.",
    DataFix.SHEET: lambda sheets: f"Choose with --sheet: {listed(sheets)}.",
    DataFix.HEADER_ROW: lambda line: f"use {_option('header_row', line)}.",
    DataFix.CHECK_LINES: "Check --header-row and --skip-lines.",
    DataFix.SKIP_OR_KEEP: lambda lines: (
        f"Say which with {_option('skip_lines', *lines)} or {_option('keep_lines', *lines)}."
    ),
    DataFix.NAME_COLUMNS: "Name the columns, as in --names x y.",
    DataFix.NAME_ROWS: lambda names: f"use {_option('names', *names)}",
    DataFix.RECODE: lambda column, word, value: (
        f"read the file with {_option('recode', f'{column}={word}={value}')}."
    ),
    DataFix.MISSING: lambda column, word: (
        f"read the file with {_option('missing', f'{column}={word}')}."
    ),
    DataFix.CODE_OR_VALUE: _code_or_value,
    DataFix.AMOUNTS_OR_GROUPS: lambda column: (
        f"If they are amounts in one unit, read the file with {_option('numbers', column)}. "
        "If they are groups, choose another column."
    ),
    DataFix.GROUPS: "choose another column.",
    DataFix.FEWER_ROWS: "Take a sample.",
    DataFix.OTHER_PREDICTOR: "Choose another column for --x.",
    DataFix.CENTRE_FIRST: "Subtract the mean from the variable before raising it to a power",
}


@contextmanager
def advice_as_options() -> Iterator[None]:
    """Raise any `DataError` again, with its remedies given as options of the command."""
    try:
        yield
    except DataError as error:
        raise DataError(in_words(error.message, COMMAND_WORDS)) from None


def command_line(words: list[str]) -> str:
    """Join words into a command, with double quotes where safe, since Windows knows no others."""

    def quoted(word: str) -> str:
        is_plain = shlex.quote(word) == word
        return shlex.quote(word) if is_plain or re.search(r'["$`!]|\\\\|\\$', word) else f'"{word}"'

    return " ".join(map(quoted, words))
