"""The data that a figure shows, and the figures that can be given other data."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np

from teachreg import formulas
from teachreg.errors import DataError
from teachreg.formatting.phrases import listed
from teachreg.scenes.kit.figure import Figure, slider
from teachreg.scenes.kit.marks import Handle, Mark, Points
from teachreg.scenes.kit.pieces import (
    CIGARETTES,
    LIFE,
    cloud,
    equation,
    guessed_line,
    replace_item,
    smoking,
)
from teachreg.scenes.kit.sample import Sample
from teachreg.scenes.kit.scales import (
    along,
    axis_over,
    format_number,
    order_of_magnitude,
    places_for,
)
from teachreg.scenes.kit.scene import Axis

# With more cases than these, a shape for each would hide the rest, and so would a handle.
MOST_SHAPES, MOST_HANDLES = 50, 30
_RULER = {"units": 1, "tens": 10, "tenths": 0.1}


@dataclass(frozen=True, eq=False)
class Example:
    """Cases, the axes to show them on, and the words for them.

    `wording` has any sentences that are particular to these data, by the keys that figures `say`.
    `variants` are other values of y, as presets. A user's data have `labels` for their rows.
    `others` are further columns by name: predictors, or each case's group. `rulers` are the units
    that x and y can be measured in, each with its size.
    """

    sample: Sample
    x: Axis
    y: Axis
    names: tuple[str, str] = ("x", "y")
    noun: str = "case"
    wording: Mapping[str, str] = field(default_factory=dict)
    variants: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    step: tuple[float, float] | None = None
    labels: Sequence[str] = ()
    notes: Sequence[str] = ()
    others: Mapping[str, Any] = field(default_factory=dict)
    rulers: tuple[Mapping[str, float], Mapping[str, float]] = (_RULER, _RULER)

    @classmethod
    def of(cls, data: Sample, x: str, y: str, **rest: Any) -> "Example":
        """Make an example whose axes hold the points and the whole of their line."""
        across = axis_over(x, data.x, margin=0.08)
        ends = [data(formulas.predict, x_0=end) for end in (across.low, across.high)]
        up = axis_over(y, data.y, ends, data.y_bar + data.e, margin=0.12)
        variants = {"a perfect line": data.y_hat, "no slope": data.y_bar + data.e}
        presets = {name: tuple(values.tolist()) for name, values in variants.items()}
        return cls(data, across, up, (x, y), variants=presets, **rest)

    @classmethod
    def of_column(cls, values: Any, name: str, **rest: Any) -> "Example":
        """Make an example of one column as y, with the cases' numbers as x."""
        n = len(values)
        ticks = {float(i): str(i) for i in range(1, n + 1)} if n <= 10 else None
        across, up = Axis("Case, i", 0.4, n + 0.6, ticks), axis_over(name, values, margin=0.12)
        return cls(Sample(range(1, n + 1), values), across, up, ("i", name), **rest)

    @property
    def other(self) -> tuple[str, np.ndarray]:
        """The name and the values of the third column, for a figure that needs just one."""
        if len(self.others) != 1:
            raise DataError("This figure needs one more column. Give it as others={name: values}.")
        ((name, values),) = self.others.items()
        return name, np.asarray(values)

    @property
    def groups(self) -> dict[str, np.ndarray]:
        """For each level of the third column, which cases have it."""
        _, levels = self.other
        return {str(level): levels == level for level in np.unique(levels)}

    def say(self, key: str, usual: str, **values: Any) -> str:
        """Return the sentence `usual`, or this example's own wording for `key`, filled in.

        {x}, {y} and {other} are the columns' names, and {cases} is what the cases are called.
        """
        x, y = self.names
        values |= {"other": listed(self.others), "cases": f"{self.noun}s"}
        about = f"{y} against {x} for {self.sample.n:,} {self.noun}s"
        return self.wording.get(key, usual).format(x=x, y=y, about=about, **values)

    def case(self, number: int) -> str:
        """Name a case, counting from 1, with its row's label if that is different."""
        label = self.labels[number - 1] if self.labels else str(number)
        return f"Case {number}" if label == str(number) else f"Case {number} (row {label})"

    @property
    def plural(self) -> str:
        """The word for the cases in a legend, such as "Students"."""
        return f"{self.noun.capitalize()}s"

    @property
    def steepness(self) -> float:
        """The slope of the plot's diagonal."""
        return self.y.span / self.x.span

    def line_through_means(self, b: float) -> list[Mark]:
        """Return a line of slope b through the means, and a handle named "end" far from them."""
        a = self.sample.y_bar - b * self.sample.x_bar
        end = along(self.x, 0.9 if self.sample.x_bar <= self.x.low + self.x.span / 2 else 0.1)
        handle = Handle("end", end, a + b * end, "The end of the line", "y", role="guess")
        return [guessed_line(a, b), handle]

    @cached_property
    def centred(self) -> Sample:
        """The data minus their means, so that a large offset costs an intercept no digits."""
        return Sample(self.sample(formulas.deviations), self.sample(formulas.deviations, x="y"))

    def slope_places(self, digits: int = 3) -> int:
        return places_for(self.steepness, digits)

    def square_places(self, digits: int) -> int:
        return places_for(self.sample(formulas.ss_total), digits)

    def x_text(self, value: float, digits: int = 3) -> str:
        text = format_number(value, places_for(self.x.span, digits))
        return text.replace(",", "") if abs(value) < 10_000 else text  # It may be a year.

    def y_text(self, value: float, digits: int = 3) -> str:
        return format_number(value, places_for(self.y.span, digits))

    def factor_places(self, digits: int = 3) -> int:
        """Return the decimal places for a slope that multiplies x: more if x is far from 0."""
        farness = order_of_magnitude(
            max(abs(self.x.low), abs(self.x.high), self.x.span) / self.x.span
        )
        return places_for(self.steepness, min(digits + farness, 14))

    def equation(self, a: float, b: float, digits: int = 3, a_digits: int = 0) -> str:
        a_places = places_for(self.y.span, a_digits or digits)
        return equation(a, b, self.factor_places(digits), a_places=a_places)

    @property
    def thinning_style(self) -> dict[str, Any]:
        """The style that draws only some cases' shapes, and fainter, when there are many."""
        n = self.sample.n
        return {"every": math.ceil(n / MOST_SHAPES), "opacity": 1 if n <= MOST_HANDLES else 0.4}

    def thinning_notes(self, shapes: str) -> list[str]:
        """Return the notes, and one more if `thinned` leaves out some of these shapes."""
        every = self.thinning_style["every"]
        note = f"{shapes} are drawn for one case in {every}. The numbers count them all."
        return [*self.notes, note] if every > 1 else [*self.notes]


SMOKING = Example(
    smoking(),
    CIGARETTES,
    LIFE,
    ("cigarettes", "life expectancy"),
    wording={
        "opening": "Life expectancy against cigarettes for 15 men.",
        "y units": "years",
        "slope units": "years per cigarette",
    },
)


class OnData(Figure):
    """A figure of the data in its field `example`. `on` gives the same figure of other data."""

    takes: ClassVar[tuple[str, ...]] = ("x", "y")

    example: Example

    @classmethod
    def suited_to(cls, example: Example) -> dict[str, Any]:
        """Return the fields, controls and `presets` that depend on the data."""
        return {}

    def __init_subclass__(cls) -> None:
        if example := vars(cls).get("example"):
            for name, value in cls.suited_to(example).items():
                setattr(cls, name, value)
                if name != "presets" and name not in cls.__annotations__:
                    cls.__annotations__[name] = cls.settings()[name].type
        super().__init_subclass__()

    @classmethod
    def on(cls, example: Example) -> Any:
        """Return a subclass that shows this example."""
        body = {"example": example, "__annotations__": {"example": Example}, "__doc__": cls.__doc__}
        return type(cls.__name__, (cls,), body)


class MovablePoints(OnData):
    """A figure whose points can all be dragged or, if there are many, only the chosen one."""

    x: tuple[float, ...]
    y: tuple[float, ...]
    case: int

    @classmethod
    def suited_to(cls, example: Example) -> dict[str, Any]:
        data = example.sample
        return {
            "x": tuple(data.x.tolist()),
            "y": tuple(data.y.tolist()),
            "case": slider("Case", data.n, 1, data.n),
            "presets": {name: {"y": y} for name, y in example.variants.items()},
        }

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        at = index if name == "point" else self.case - 1
        return self.but(x=replace_item(self.x, at, x), y=replace_item(self.y, at, y))

    def points(self, **style: Any) -> list[Mark]:
        x, y, step = np.array(self.x), np.array(self.y), self.example.step
        if len(x) <= MOST_HANDLES:
            return [Points(x, y, drag="point", step=step, **style)]
        at, about = self.case - 1, self.example.case(self.case)
        return [cloud(x, y, **style), Handle("chosen", x[at], y[at], about, role="guess")]
