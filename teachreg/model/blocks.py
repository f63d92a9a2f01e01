"""Hierarchical entry: blocks of predictors, in an order fixed beforehand."""

from typing import Any

import pandas as pd

from teachreg.boundary.columns import is_sequence
from teachreg.errors import DataError
from teachreg.markup import Sheet, figure, listed, p_text
from teachreg.model.comparison import Comparison, numbered
from teachreg.model.design import Design
from teachreg.model.fitting import Model
from teachreg.model.inputs import Inputs
from teachreg.model.solution import Solution
from teachreg.model.terms import Term, terms_in
from teachreg.tables import NotedTable
from teachreg.working import Working


class Hierarchy(Sheet):
    """`.steps` has a row per block, `.models` the model after each, and `.model` the last."""

    def __init__(self, design: Design, blocks: list[list[Term]]) -> None:
        self.models: list[Model] = []
        self._comparisons: list[Comparison] = []
        before = Solution(design.with_terms([]))
        for block in blocks:
            self.models.append(Model(design.with_terms([*before.design.terms, *block])))
            self._comparisons.append(Comparison(before, self.models[-1].solution))
            if not self._comparisons[-1].adds_columns:
                raise DataError(
                    f"The block with {listed(block)} adds nothing, because an interaction in an "
                    "earlier block already includes it. Enter it before that interaction."
                )
            before = self.models[-1].solution
        self.model = self.models[-1]
        rows = [{"added": listed(b), **c.numbers()} for b, c in zip(blocks, self._comparisons)]
        self.steps = NotedTable(rows, index=pd.RangeIndex(1, len(rows) + 1, name="step"))

    def show(self, name: str, step: int | None = None) -> Working:
        """The working for a number in `.steps`."""
        return numbered(self._comparisons, step, "step").show(name)

    def sheet(self) -> tuple[list[list[str]], list[str]]:
        rows = [
            [f"{step}. {row.added}", figure(row.r_squared, 3), figure(row.r_squared_change, 3),
             figure(row.f_change), f"{row.df1}, {row.df2}", p_text(row.p)]
            for step, row in self.steps.iterrows()
        ]  # fmt: skip
        same = f"Every step uses the same {self.model.n:,} cases."
        return [["block", "R²", "R² change", "F change", "df", "p"], *rows], [
            same,
            *self.model.notes,
        ]


def hierarchical(data: Any, y: Any, blocks: Any, weights: Any = None) -> Hierarchy:
    """Add the blocks in turn, and test what each adds. Only rows complete for all are used."""
    lists = [terms_in(block) for block in blocks] if is_sequence(blocks) else []
    if not lists or not all(lists):
        raise DataError('Give blocks as a list of lists, such as [["age"], ["diet", "exercise"]].')
    terms = [term for block in lists for term in block]
    return Hierarchy(Design.of(Inputs.of(data, y, terms, weights)), lists)
