"""Apply the `missing=` and `recode=` arguments of `read_data`."""

from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

from teachreg.core.columns import is_sequence
from teachreg.core.numerals import parse_numeral
from teachreg.data.decisions import Decisions
from teachreg.errors import DataError
from teachreg.formatting.phrases import listed, short_repr


def columns_named(missing: list[Any], recode: Any) -> list[Any]:
    """Return the names of the columns that `missing` and `recode` mention."""
    if recode is not None and not isinstance(recode, Mapping):
        raise DataError('Give recode as a dict, such as recode={"dose": {"none": 0}}.')
    with_codes = [name for each in missing if isinstance(each, Mapping) for name in each]
    return with_codes + [name for name, new in (recode or {}).items() if isinstance(new, Mapping)]


def apply_missing(
    table: dict[str, list[Any]], missing: list[Any], decisions: Decisions, blank: Any
) -> None:
    """Replace each code for missing with `blank`, in place."""
    for name, column in table.items():
        lists = (each.get(name, ()) if isinstance(each, Mapping) else each for each in missing)
        if found := _matching(column, (code for codes in lists for code in as_list(codes))):
            decisions.add(name, f"In {{}}, {listed(map(code_text, found))} stood for no answer.")
            table[name] = list(map(dict.fromkeys(found, blank).get, column, column))


def apply_recode(
    table: dict[str, list[Any]], recode: Any, decisions: Decisions, blank: Any = None
) -> dict[str, set[Any]]:
    """Replace each word with its value, in place. Return the new values, by column."""
    everywhere = {old: new for old, new in (recode or {}).items() if not isinstance(new, Mapping)}
    new_values: dict[str, set[Any]] = {}
    unused = dict.fromkeys(everywhere)
    for name in table if recode else []:
        own = recode[name] if isinstance(recode.get(name), Mapping) else {}
        column = table[name]
        changes: dict[Any, Any] = {}
        for old, new in (everywhere | dict(own)).items():
            if new is not None and not isinstance(new, str | Real):
                raise DataError(f"{short_repr(old)} should stand for one number or one word.")
            if found := _matching(column, [old]):
                unused.pop(old, None)
                changes |= dict.fromkeys(found, new if new == new else None)
            elif old in own:
                raise DataError(f"No cell of {name} holds {short_repr(old)}. Check its spelling.")
        for old, new in changes.items():
            meaning = (
                "missing" if new is None else "a real value" if new == old else short_repr(new)
            )
            decisions.add(name, f"In {{}}, {short_repr(old)} was read as {meaning}, as asked.")
        if changes:
            new_values[name] = set(changes.values())
            changes = {old: blank if new is None else new for old, new in changes.items()}
            table[name] = list(map(changes.get, column, column))
    for old in unused:
        raise DataError(f"No cell of the file holds {short_repr(old)}. Check its spelling.")
    return new_values


def _matching(column: list[Any], codes: Iterable[Any]) -> list[Any]:
    """Return the cells that equal a code, as a number or as text in either letter case."""
    texts = {str(code).strip().casefold() for code in codes}
    numbers = {n.values.get(".", "") for n in map(parse_numeral, texts) if n and not n.unit}
    wanted = (texts | numbers) - {""}
    cells = [c for c in dict.fromkeys(column) if type(c) is not bool] if wanted else []
    return [c for c in cells if (c.casefold() if isinstance(c, str) else c) in wanted]


def code_text(code: Any) -> str:
    """Write a code as text, so that 2.0 is 2."""
    return str(code).removesuffix(".0")


def as_list(values: Any) -> list[Any]:
    return list(values) if is_sequence(values) or isinstance(values, set) else [values]
