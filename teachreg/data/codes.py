"""Numbers such as 999 that surveys use for "no answer", left undeclared among real values."""

from collections import Counter

from teachreg.core.columns import Cells
from teachreg.errors import DataError
from teachreg.present.numbers import rounded

_HIGH = [
    code
    for digits in range(2, 10)
    for nines in [10**digits - 1]
    for code in (nines, nines - 1, nines - 2, nines // 9 * 8, nines // 9 * 7)
] + [99.9, 99.99, 999.9, 999.99, 9999.9]
_LOW = [-code for code in _HIGH]
_CODES = {*_HIGH, *_LOW, -9, -8, -7, -1}
_FEWEST_OTHERS = 3


def suspected_codes(column: Cells) -> list[float]:
    """The conventional codes that lie far outside the rest of a column."""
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
            # The second test spares a mark of 99 among marks in the 60s and 70s.
            return code - high > high - low and code > 1.5 * abs(high)
        is_only_negative = low >= 0 and (code in _LOW or code == -9 or low >= 10)
        return is_only_negative or (low - code > high - low and code < -1.5 * abs(low))

    found = [code for code in sorted(counts.keys() - rest.keys()) if is_far(code)]
    # A 9 is a code only on a short scale, such as 1 to 5, and with enough answers to show it.
    if rest[9] > 1 and rest.total() - rest[9] >= 10 and rest.keys() <= {*range(6), 9}:
        found.append(9)
    return [int(code) if code % 1 == 0 else code for code in found]


def refuse_codes(column: Cells, is_from_file: bool) -> None:
    if not (codes := suspected_codes(column)):
        return
    name, rest = column.name, set(column.values) - {None, *codes}
    as_missing = f"read the file with missing={ {name: codes} }"
    as_real = f"read it with numbers={[name]}"
    if not is_from_file:
        as_missing = f"use data = data.replace({ {name: codes} }, float('nan'))"
        as_real = f'set data.attrs["numbers"] = {[name]}'
    row = column.labels[column.values.index(codes[0])]
    raise DataError(
        f"{name} holds {codes[0]} in row {row}, while its other values run from "
        f"{rounded(min(rest))} to {rounded(max(rest))}. "
        f"If that is a code for no answer, {as_missing}. If it is a real value, {as_real}."
    )
