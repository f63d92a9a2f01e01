"""What a student types into a box, as numbers, dates and rows."""

import re
from collections.abc import Hashable, Iterable
from datetime import datetime
from typing import Any

from teachreg.core.numerals import AmbiguousComma, as_python, parse_typed_number
from teachreg.errors import DataError
from teachreg.model.specification.variables import Numeric


def number(text: str, label: str) -> Any:
    """With a decimal point or a decimal comma. `label` is that of the box."""
    try:
        found = parse_typed_number(text)
    except AmbiguousComma as doubt:
        either = " or ".join(doubt.readings)
        raise DataError(f"In “{label}”, {text} could be {either}. Type one of those.") from None
    if found is None or found[1]:
        raise DataError(f"“{label}” needs a plain number, such as 2.5, and not “{text}”.")
    return as_python(found[0])


def level(percent: str, label: str, where: str = "") -> float:
    """A confidence level, typed in percent, as a share. `where` helps to find the box."""
    typed = number(percent.removesuffix("%"), label)
    if not 50 <= typed < 100:
        raise DataError(f"“{label}”{where} should be from 50 to under 100.")
    return round(typed / 100, 12)


def value(text: str, label: str, variable: Numeric) -> Any:
    """A number, or a date for a column of dates. A duration is typed in days, as it is fitted."""
    if variable.day_scale is None:
        return number(text, label)
    if variable.day_scale.start is None:
        return variable.day_scale.moment(number(text, label))
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        said = f"“{label}” needs a date with the year first, such as 2024-03-14."
        raise DataError(said) from None


def row(text: str, labels: Iterable[Hashable]) -> Hashable:
    """The label that reads like this, in either case. The model will refuse any other text."""
    labels = list(labels)
    spelt = {str(label).casefold(): label for label in labels} | {str(x): x for x in labels}
    return spelt.get(text, spelt.get(text.casefold(), text))


def rows(text: str, labels: Iterable[Hashable]) -> list[Hashable]:
    """Spaces can part numbers, but not names such as New York."""
    items = re.split(r"[,;]|(?<=\d)\s+(?=\d)", text)
    return list(dict.fromkeys(row(item.strip(), labels) for item in items if item.strip()))
