"""`model.check()`: every assumption and rule of thumb, with a plain reading."""

import textwrap
from dataclasses import dataclass

import pandas as pd

from teachreg.markup import Sheet, counted, listed
from teachreg.model import rules_of_thumb
from teachreg.model.assumptions import assumptions
from teachreg.model.design import Design
from teachreg.model.findings import Arrays, Finding
from teachreg.model.notes import undefined_values
from teachreg.model.solution import Solution
from teachreg.model.variables import Measured

_ADVICE = (
    "Correct models often trip these rules. A tripped rule is a reason to look at the plots and "
    "at the cases named. It is not a verdict on the model, or on any case."
)


@dataclass(repr=False)
class Checks(Sheet):
    findings: list[Finding]
    limits: list[str]
    notes: list[str]
    word_columns = (0, 1, 2, 3)

    @classmethod
    def of(cls, solution: Solution, ordered: bool | None = None) -> "Checks":
        model = Arrays(solution)
        ordered = _in_time_order(solution.design) if ordered is None else ordered
        findings = [
            *assumptions(model, ordered),
            *rules_of_thumb.outlier_rules(model),
            *rules_of_thumb.leverage_rules(model),
            *rules_of_thumb.collinearity_rules(model),
        ]
        limit = (
            f"With only {counted(model.n, 'case')}, these checks would often miss a real fault, "
            "so they cannot show that the assumptions hold."
        )
        return cls(findings, [limit] if model.is_small else [], undefined_values(solution))

    def write_up(self) -> list[str]:
        """Concerns first. A check that found nothing is not offered as an all-clear."""
        concerns = [each.concern for each in self.findings if each.concern]
        remarks = [each.remark for each in self.findings if each.remark and not each.concern]
        return [*concerns, *remarks, *self.limits]

    @property
    def table(self) -> pd.DataFrame:
        """A row for each check: `value`, `flagged`, `cases` and `reading`."""
        table = pd.DataFrame(self.findings).set_index("check")
        return table[["value", "flagged", "cases", "reading"]]

    def sheet(self) -> tuple[list[list[str]], list[str]]:
        rows = [
            [each.check, _verdict(each), each.reading, listed(each.cases, most=5)]
            for each in self.findings
        ]
        return [["check", "tripped?", "reading", "rows"], *rows], [
            _ADVICE,
            *self.limits,
            *self.notes,
        ]

    def __repr__(self) -> str:
        (_, *rows), sentences = self.sheet()
        lines = [
            f"{check} [{verdict}]: {reading}" + f" Rows: {cases}." * bool(cases)
            for check, verdict, reading, cases in rows
        ]
        return "\n".join(
            textwrap.fill(line, 100, subsequent_indent="    ") for line in lines + sentences
        )


def _in_time_order(design: Design) -> bool:
    """Do the rows' labels, or dates among the predictors, run one way with no ties?"""
    dated = isinstance(design.labels, pd.DatetimeIndex | pd.PeriodIndex)
    times: list[pd.Index] = [design.labels] if dated else []
    for name, variable in design.variables.items():
        if isinstance(variable, Measured) and variable.clock and variable.clock.start is not None:
            times.append(pd.Index(design.rows.values[name]))
    return any(
        time.is_unique and (time.is_monotonic_increasing or time.is_monotonic_decreasing)
        for time in times
    )


def _verdict(finding: Finding) -> str:
    if finding.concern:
        return "▲ yes: look"
    if finding.flagged:
        return "yes"
    return "no" if finding.judged and not pd.isna(finding.value) else "–"
