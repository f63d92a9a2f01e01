"""A hierarchy in APA style: what each block adds, and the coefficients after each."""

import math
from collections.abc import Sequence

from teachreg.model import apa
from teachreg.model.comparison import Step
from teachreg.present.ink import Ink, italic, joined, plain, styled
from teachreg.present.numbers import bounded, fixed, p_text
from teachreg.present.words import counted, listed

_R2 = italic("R") + "²"


def _added(step: Step) -> str:
    return listed(step.larger.terms[len(step.smaller.terms) :], most=60)


def results(steps: Sequence[Step]) -> list[Ink]:
    design = steps[-1].larger
    opening = (
        f"A {'weighted ' if design.weights else ''}hierarchical linear regression was used to "
        f"predict {design.y.name} in {counted(len(steps), 'step')} ("
    )
    sentences = [opening + italic("N") + f" = {len(design.y):,})."]
    for number, step in enumerate(steps, start=1):
        if math.isnan((row := step.numbers)["p"]):
            sentences.append(plain(f"Step {number} added {_added(step)}, and allowed no test."))
            continue
        share = f"{fixed(100 * row['r_squared_change'], 1)}% of the {apa.variation(design)}"
        share = f"a further {share}" if number > 1 else share
        parts: list[Ink | str] = [
            f"In step {number}, {_added(step)} accounted for {share}",
            f"which {apa.was(row['p'], design)}",
            "Δ" + _R2 + f" = {bounded(row['r_squared_change'])}",
            apa.f_ink(design) + f"({row['df1']}, {row['df2']}) = {fixed(row['f_change'])}",
            apa.p_ink(row["p"]),
        ]
        sentences.append(joined(", ", parts) + ".")
    last: list[Ink | str] = ["The last step had every predictor.", *apa.findings(design)]
    return [joined(" ", sentences), joined(" ", last)]


def changes(steps: Sequence[Step]) -> list[list[Ink | str]]:
    test = ("Robust " if steps[-1].larger.is_robust else "") + italic("F") + " change"
    rows: list[list[Ink | str]] = [["Step", _R2, "Δ" + _R2, test, italic("df"), italic("p")]]
    for number, step in enumerate(steps, start=1):
        row = step.numbers
        cells = [bounded(row["r_squared"]), bounded(row["r_squared_change"])]
        cells += [fixed(row["f_change"]), f"{row['df1']}, {row['df2']}", p_text(row["p"], apa=True)]
        rows.append([f"{number}. {_added(step)}", *map(apa.or_dash, cells)])
    return rows


def coefficients(steps: Sequence[Step]) -> list[list[Ink | str]]:
    rows: list[list[Ink | str]] = []
    for number, step in enumerate(steps, start=1):
        heading, *body = apa.table(step.larger)
        title = styled(plain(f"Step {number}"), "font-weight:bold")
        rows += [[title, *("" for _ in heading[1:])], *body]
    return [heading, *rows]
