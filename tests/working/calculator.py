"""Reads the working's plain text as a student with a calculator would, with no shared code."""

import re
from decimal import Decimal, localcontext

from scipy import stats

NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"
TABLES = {
    "t_tails": lambda t, df: 2 * stats.t.sf(abs(t), df),
    "t_above": stats.t.sf,
    "t_below": stats.t.cdf,
    "t_critical_one_sided": stats.t.ppf,
    "f_critical": stats.f.ppf,
    "t_critical": lambda level, df: stats.t.isf((1 - level) / 2, df),
    "f_tail": stats.f.sf,
}
ENTRIES = {
    "area in both tails beyond (.+), on (.+)": "t_tails",
    "t area above (.+), on (.+)": "t_above",
    "t area below (.+), on (.+)": "t_below",
    "t with (.+) below it, on (.+)": "t_critical_one_sided",
    "F with (.+) below it, on (.+) and (.+)": "f_critical",
    "t at confidence (.+), on (.+)": "t_critical",
    "F area above (.+), on (.+) and (.+)": "f_tail",
}
NAMES = {
    "D": Decimal,
    "root": lambda value: value.sqrt(),
    **{
        name: lambda *numbers, table=table: Decimal(table(*map(float, numbers)))
        for name, table in TABLES.items()
    },
}


def evaluate(text):
    """None if there are symbols in it."""
    text = re.sub(r"\[[\d,]+ more terms?: ([^]]*)\]", r"(\1)", text).replace("−", "-")
    for words, table in ENTRIES.items():
        if entry := re.search(rf"\[{words} degrees of freedom\]", text):
            text = text.replace(entry[0], f"{table}({', '.join(entry.groups())})")
    if re.search(r"[^\d\s.e+×/()²^|√<>≤≥\[\],-]|(?<!\d)e", re.sub("|".join(TABLES), "", text)):
        return None
    text = re.sub(r"\|([^|]*)\|", r"abs(\1)", text).replace("[", "D(").replace("]", ")")
    text = re.sub(NUMBER, r"D('\g<0>')", text.replace(")(", ")*("))
    for sign, python in {
        "×": "*",
        "²": "**2",
        "^": "**",
        "√": "root",
        "≤": "<=",
        "≥": ">=",
    }.items():
        text = text.replace(sign, python)
    with localcontext(prec=70):
        return eval(text, dict(NAMES))


def chains(working):
    """Each line's pieces between its equals signs, with a long line's rows put together."""
    rows = [re.sub(r"^(\s*\|(?= |$))+", "", row).strip() for row in str(working).splitlines()]
    text = re.sub(r"\n(?=[=≈] )", " ", "\n".join(rows))
    for line in text.splitlines():
        pieces = re.split(r" ([=≈]) ", line)
        is_table_or_equation = "   " in line or re.match(r"\(\d+\)", line)
        if len(pieces) > 3 and not is_table_or_equation and "undefined" not in line:
            yield line, pieces


def check(working):
    """Assert that every numeric piece gives its line's result. Returns how many were checked."""
    checked = 0
    for line, pieces in chains(working):
        result = Decimal(pieces[-1].replace("−", "-"))
        for position in range(2, len(pieces) - 1, 2):
            if (value := evaluate(pieces[position])) is None:
                continue
            if set(pieces[position + 1 :: 2]) == {"="}:
                allowed = abs(result) * Decimal("1e-12")
            elif result:
                allowed = Decimal(1).scaleb(result.as_tuple().exponent) / 2
            else:
                largest = max(map(Decimal, re.findall(NUMBER, pieces[position].replace("−", "-"))))
                allowed = min(largest / 1000, Decimal("0.005"))
            assert abs(value - result) <= allowed, f"{pieces[position]} is {value}, in {line}"
            checked += 1
    return checked
