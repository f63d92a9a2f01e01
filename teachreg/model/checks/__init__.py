"""`model.check()`: every assumption and rule of thumb, with a plain reading."""

import textwrap
from datetime import date
from functools import cached_property
from itertools import pairwise
from typing import Any

from teachreg.core.columns import RawColumn
from teachreg.formatting.phrases import counted, listed
from teachreg.formatting.result_table import ResultTable
from teachreg.formatting.tables import Displayable, Table
from teachreg.model.checks.assumptions import assumptions
from teachreg.model.checks.cases import leverage_rules, outlier_rules
from teachreg.model.checks.collinearity import collinearity_rules
from teachreg.model.checks.finding import FEW_CASES, Finding
from teachreg.model.checks.null_simulation import NullSimulation
from teachreg.model.checks.remedies import remedies
from teachreg.model.reporting.notes import about_the_fit, about_unusual_cases
from teachreg.model.specification.design import Design
from teachreg.model.specification.variables import Numeric

_ADVICE = (
    "Correct models often trip these rules. A tripped rule is a reason to look at the plots and "
    "at the cases named. It is not a verdict on the model, or on any case."
)


class Checks(Displayable):
    """The result of `model.check()`: a `Finding` for each assumption and rule of thumb."""

    def __init__(self, design: Design, ordered: bool | None = None) -> None:
        self._design, simulation = design, NullSimulation(design)
        self.findings = [
            *assumptions(
                design, simulation, _in_time_order(design) if ordered is None else ordered
            ),
            *outlier_rules(design, simulation),
            *leverage_rules(design, simulation),
            *collinearity_rules(design),
        ]
        limit = (
            f"With only {counted(len(design.y), 'case')}, these checks would often miss a real "
            "fault, so they cannot show that the assumptions hold."
        )
        self._limits = [limit] if len(design.y) < FEW_CASES else []

    @cached_property
    def suggestions(self) -> list[str]:
        """The logs or centring that were tried on the data, and that helped."""
        return remedies(self._design)

    @property
    def table(self) -> Any:
        """A row for each check: `value`, `flagged`, `cases` and `reading`."""
        rows, names = list(map(vars, self.findings)), [each.check for each in self.findings]
        columns = ["value", "flagged", "cases", "reading"]
        return ResultTable.of_rows(rows, names, columns, label_names=["check"]).to_frame()

    def write_up(self) -> list[str]:
        """Return sentences for a report, concerns first. None says that an assumption holds."""
        concerns = [each.concern for each in self.findings if each.concern]
        return [*concerns, *(each.remark for each in self.findings if each.remark), *self._limits]

    def _rows(self) -> list[list[str]]:
        return [[f.check, _verdict(f), f.reading, listed(f.cases, most=5)] for f in self.findings]

    def _closing(self) -> list[str]:
        design = self._design
        return [
            *self.suggestions,
            _ADVICE,
            *self._limits,
            *about_the_fit(design),
            *about_unusual_cases(design),
        ]

    def parts(self) -> list[Table | str]:
        heading = ["check", "result", "reading", "rows"]
        return [Table([heading, *self._rows()], words=range(4)), *self._closing()]

    def __repr__(self) -> str:
        lines = [
            f"{check} [{verdict}]: {reading}{f' Rows: {cases}.' if cases else ''}"
            for check, verdict, reading, cases in self._rows()
        ]
        return "\n".join(
            textwrap.fill(line, 100, subsequent_indent="    ") for line in lines + self._closing()
        )


def _in_time_order(design: Design) -> bool:
    """Say whether dates, as row labels or as a predictor, strictly rise or fall."""
    labels = RawColumn.of(design.labels, "labels")
    times = [labels.values] if labels.holds(date) else []
    for source, variable in design.variables.items():
        if isinstance(variable, Numeric) and variable.day_scale and variable.day_scale.start:
            times.append(design.rows.values[source])
    return any(
        None not in time
        and (all(a < b for a, b in pairwise(time)) or all(a > b for a, b in pairwise(time)))
        for time in times
    )


def _verdict(finding: Finding) -> str:
    """Word a finding's result, so that it suits both an assumption and a rule of thumb."""
    if finding.flagged:
        return "▲ look" if finding.concern else "tripped"
    return "nothing found" if finding.judged else "not judged"
