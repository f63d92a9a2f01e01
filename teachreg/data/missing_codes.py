"""Refuse ambiguous cells: a 999 that may mean "no answer", or an NA that may be a real value."""

from collections import Counter

from teachreg.core.columns import RawColumn
from teachreg.errors import DataError, DataFix, Remedy
from teachreg.formatting.numbers import rounded
from teachreg.formatting.phrases import short_repr

_HIGH = [
    code
    for digits in range(2, 10)
    for nines in [10**digits - 1]
    for code in (nines, nines - 1, nines - 2, nines // 9 * 8, nines // 9 * 7)
] + [99.9, 99.99, 999.9, 999.99, 9999.9]
_LOW = [-code for code in _HIGH]
_CODES = {*_HIGH, *_LOW, -9, -8, -7, -1}
_FEWEST_OTHERS = 3
MOST_LEVELS = 7


def suspected_codes(column: RawColumn) -> list[float]:
    """Return the values in a column that look like codes for missing, such as 999.

    They are conventional codes that lie far outside the other values, or recur outside them.
    """
    if column.levels is not None or not column.holds(int, float):
        return []
    if _CODES.isdisjoint(column.values) and 9 not in column.values:
        return []
    counts = Counter(value for value in column.values if value is not None)
    rest = Counter({value: count for value, count in counts.items() if value not in _CODES})
    if rest.total() < _FEWEST_OTHERS or len(rest) < 2:
        return []
    low, high = min(rest), max(rest)

    def is_far(code: float) -> bool:
        if code > 0:
            # The second test accepts a mark of 99 among marks in the 60s and 70s.
            return code - high > high - low and code > 1.5 * abs(high)
        is_only_negative = low >= 0 and (code in _LOW or code == -9 or low >= 10)
        return is_only_negative or (low - code > high - low and code < -1.5 * abs(low))

    def recurs_outside(code: float) -> bool:
        """Whether a code recurs beyond the other values, which a real extreme value seldom does."""
        side, edge = (1, high) if code > 0 else (-1, low)
        if counts[code] < 2 or side * code <= side * edge:
            return False
        if abs(code) < 10:
            return low > 0
        if set(str(abs(code)).removesuffix(".0")) - set("9."):
            return 10 * side * code >= 13 * side * edge
        outermost = sorted(rest, reverse=code > 0)[:5]
        is_spike = counts[code] > 4 * max(map(rest.__getitem__, outermost))
        return is_spike or 10 * side * code >= 11 * side * edge

    codes = sorted(counts.keys() - rest.keys())
    recurring = [code for code in codes if recurs_outside(code)]
    # 97 and 98 are codes where 99 is.
    beside = [c for c in codes if c > 90 and {c + 1, c + 2} & set(recurring)]
    found = [code for code in codes if is_far(code) or code in recurring or code in beside]
    # A 9 is a code only on a short scale, such as 1 to 5, and with enough answers to show it.
    if rest[9] > 1 and rest.total() - rest[9] >= 10 and rest.keys() <= {*range(6), 9}:
        found.append(9)
    return [int(code) if code % 1 == 0 else code for code in found]


def refuse_codes(column: RawColumn, is_from_file: bool) -> None:
    """Raise a `DataError` if the column has a suspected code for missing."""
    if not (codes := suspected_codes(column)):
        return
    name, rest = column.name, set(column.values) - {None, *codes}
    as_missing = f"read the file with missing={ {name: codes} }"
    as_real = f"read it with numbers={[name]}"
    if not is_from_file:
        as_missing = f"use data = data.replace({ {name: codes} }, float('nan'))"
        as_real = f'set data.attrs["numbers"] = {[name]}'
    row = column.labels[column.values.index(codes[0])]
    python = f"If that is a code for no answer, {as_missing}. If it is a real value, {as_real}."
    raise DataError(
        f"{name} holds {codes[0]} in row {row}, while its other values run from "
        f"{rounded(min(rest))} to {rounded(max(rest))}. ",
        Remedy(DataFix.CODE_OR_VALUE, python, column=name, codes=codes),
    )


def refuse_doubtful(column: RawColumn, words: list[str]) -> None:
    """Raise a `DataError` if the column has one of `words`, which may or may not mean missing."""
    for word in words:
        if word in column.values:
            name, row = column.name, column.labels[column.values.index(word)]
            recode = f"read the file with recode={ {name: {word: word}} }."
            missing = f"read the file with missing={ {name: [word]} }."
            raise DataError(
                f"{name} holds {word!r} in row {row}, which may be a value like the others. If it "
                "is, ",
                Remedy(DataFix.RECODE, recode, column=name, word=word, value=word),
                " If it means no answer, ",
                Remedy(DataFix.MISSING, missing, column=name, word=word),
            )


def refuse_unknown_unit(column: RawColumn, unit: str, is_predictor: bool) -> None:
    """Raise a `DataError` for numbers that are followed by a word that is not a known unit.

    A predictor with a few such values that recur, such as 1 virgin and 8 virgin, is let through,
    to be fitted as groups.
    """
    cells = [cell for cell in column.values if cell is not None]
    if not is_predictor or len(set(cells)) > min(MOST_LEVELS, max(2, len(cells) // 2)):
        python = (
            f"If they are amounts in one unit, read the file with numbers={[column.name]}. "
            f"If they are groups, read the file with categories={[column.name]}."
        )
        raise DataError(
            f"{column.name} holds values such as {short_repr(cells[0])}, and {unit!r} is not a "
            "known unit. ",
            Remedy(DataFix.AMOUNTS_OR_GROUPS, python, column=column.name),
        )
