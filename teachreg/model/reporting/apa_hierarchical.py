"""A hierarchy in APA style: what each block adds, and the coefficients after each."""

import math
from collections.abc import Sequence

from teachreg.formatting.numbers import fixed, p_text, without_leading_zero
from teachreg.formatting.phrases import counted, listed
from teachreg.formatting.rich_text import RichText, italic, joined, plain, styled
from teachreg.model.inference.f_tests import ModelChange
from teachreg.model.reporting import apa


def _added(step: ModelChange) -> str:
    return listed(step.larger.terms[len(step.smaller.terms) :], most=60)


def results(steps: Sequence[ModelChange]) -> list[RichText]:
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
        parts: list[RichText | str] = [
            f"In step {number}, {_added(step)} accounted for {share}",
            f"which {apa.significance_text(row['p'], design)}",
            *apa.change_test(row, design),
        ]
        sentences.append(joined(", ", parts) + ".")
    last: list[RichText | str] = ["The last step had every predictor.", *apa.findings(design)]
    return [joined(" ", sentences), joined(" ", last)]


def changes(steps: Sequence[ModelChange]) -> list[list[RichText | str]]:
    test = ("Robust " if steps[-1].larger.is_robust else "") + italic("F") + " change"
    rows: list[list[RichText | str]] = [
        ["Step", apa.R2, "Δ" + apa.R2, test, italic("df"), italic("p")]
    ]
    for number, step in enumerate(steps, start=1):
        row = step.numbers
        cells = [
            without_leading_zero(row["r_squared"]),
            apa.share(row["r_squared_change"]),
        ]
        cells += [fixed(row["f_change"]), f"{row['df1']}, {row['df2']}", p_text(row["p"], apa=True)]
        rows.append([f"{number}. {_added(step)}", *map(apa.or_dash, cells)])
    return rows


def coefficients(steps: Sequence[ModelChange]) -> list[list[RichText | str]]:
    rows: list[list[RichText | str]] = []
    for number, step in enumerate(steps, start=1):
        heading, *body = apa.table(step.larger)
        title = styled(plain(f"Step {number}"), "font-weight:bold")
        rows += [[title, *("" for _ in heading[1:])], *body]
    return [heading, *rows]
