"""A model refitted without some rows, beside the fit to them all."""

from dataclasses import replace
from typing import Any

from teachreg.core.columns import is_sequence, labels_at, position_of
from teachreg.errors import DataError
from teachreg.formatting.numbers import p_text, rounded
from teachreg.formatting.phrases import listed
from teachreg.formatting.rich_text import RichText
from teachreg.formatting.symbols import symbol
from teachreg.formatting.tables import Table
from teachreg.model.fitting import Model

_MOST_NAMED = 60


class Refit(Model):
    """A model like any other. `.full` is the one that it came from."""

    def __init__(self, full: Model, labels: Any) -> None:
        design, self.full = full.design, full
        wanted = labels if is_sequence(labels) or isinstance(labels, set) else [labels]
        gone = {position_of(label, design.labels) for label in wanted}
        if not gone:
            raise DataError("Give the labels of the rows to leave out, as in without([3, 17]).")
        rows = listed(labels_at(design.labels, sorted(gone)), _MOST_NAMED)
        self._rows = f"{'row' if len(gone) == 1 else 'rows'} {rows}"
        inputs = design.inputs.at([at for at in range(full.n) if at not in gone])
        notes = [*inputs.notes, f"Left out {self._rows} by choice."]
        super().__init__(design.refitted(replace(inputs, notes=notes)))

    def parts(self) -> list[Table | RichText | str]:
        sides = _numbers(self.full), _numbers(self)
        rows: list[Any] = [["", "with", "without"]]
        rows += [[name, *(side.get(name, "") for side in sides)] for name in sides[0] | sides[1]]
        return [f"With and without {self._rows}:", Table(rows), *super().parts()]


def _numbers(model: Model) -> dict[Any, str]:
    numbers = {"cases": f"{model.n:,}"}
    for term, b, SE, p in zip(
        model.design.places.values(), model.coefficient, model.standard_error, model.p_value
    ):
        numbers |= {f"{term}: estimate": rounded(b), f"{term}: standard error": rounded(SE)}
        numbers[f"{term}: p"] = p_text(p)
    fit = {"R2": rounded(model.r_squared, 3), "s": rounded(model.se_estimate)}
    return numbers | {str(symbol(name)): value for name, value in fit.items()}
