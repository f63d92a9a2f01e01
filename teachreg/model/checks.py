"""`model.check()`: every assumption and rule of thumb, with a plain reading."""

import textwrap
from dataclasses import dataclass

import pandas as pd

from teachreg.markup import Sheet, listed
from teachreg.model import rules_of_thumb
from teachreg.model.assumptions import assumptions
from teachreg.model.findings import Arrays, Finding
from teachreg.model.notes import undefined_values
from teachreg.model.solution import Solution

_ADVICE = (
    "Correct models often trip these rules. A tripped rule is a reason to look at the plots and "
    "at the cases named. It is not a verdict on the model, or on any case."
)


@dataclass(repr=False)
class Checks(Sheet):
    findings: list[Finding]
    notes: list[str]
    word_columns = (0, 1, 2, 3)

    @classmethod
    def of(cls, solution: Solution) -> "Checks":
        model = Arrays(solution)
        findings = [
            *assumptions(model),
            *rules_of_thumb.outlier_rules(model),
            *rules_of_thumb.leverage_rules(model),
            *rules_of_thumb.collinearity_rules(model),
        ]
        return cls(findings, undefined_values(solution))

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
        return [["check", "tripped?", "reading", "rows"], *rows], [_ADVICE, *self.notes]

    def __repr__(self) -> str:
        (_, *rows), sentences = self.sheet()
        lines = [
            f"{check} [{verdict}]: {reading}" + f" Rows: {cases}." * bool(cases)
            for check, verdict, reading, cases in rows
        ]
        return "\n".join(
            textwrap.fill(line, 100, subsequent_indent="    ") for line in lines + sentences
        )


def _verdict(finding: Finding) -> str:
    if finding.concern:
        return "▲ yes: look"
    return "yes" if finding.flagged else "–" if pd.isna(finding.value) else "no"
