"""A figure is a frozen state. Its fields declare its controls; its methods give new states."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from numbers import Real
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

import numpy as np

from teachreg.errors import DataError
from teachreg.formatting.phrases import short_repr, suggestion
from teachreg.scenes.kit.scene import Scene

MOST_DRAWS = 20_000
Action = TypeVar("Action", bound=Callable[..., Any])


@dataclass(frozen=True)
class Control:
    """A slider, menu, toggle or Reveal button, which sets one field of a figure."""

    kind: str
    label: str
    options: Sequence[Any]
    step: float = 1

    @cached_property
    def stops(self) -> Sequence[Any]:
        """Every value that it can be moved to."""
        if self.kind != "slider":
            return self.options
        low, high = self.options
        count = round((high - low) / self.step)
        kind, start, step = type(low + self.step), Decimal(str(low)), Decimal(str(self.step))
        return [kind(start + steps * step) for steps in range(count + 1)]

    def position(self, value: Any) -> Any:
        """Return the control's position for this value. A slider takes its nearest stop."""
        if self.kind != "slider":
            return value
        return min(self.stops, key=lambda stop: abs(stop - value))


def slider(label: str, default: float, low: float, high: float, step: float = 1) -> Any:
    """Declare a field that a slider sets."""
    return field(default=default, metadata={"control": Control("slider", label, (low, high), step)})


def choice(label: str, options: Sequence[Any], default: Any = None) -> Any:
    """Declare a field that a menu sets. If the options are numbers, it is a stepped slider."""
    control = Control("choice", label, tuple(options))
    return field(default=options[0] if default is None else default, metadata={"control": control})


def toggle(label: str, default: bool = False) -> Any:
    """Declare a field that a tick box sets."""
    return field(default=default, metadata={"control": Control("toggle", label, (False, True))})


def reveal() -> Any:
    """Declare the field `revealed`, which the Reveal button sets."""
    return field(default=False, metadata={"control": Control("reveal", "Reveal", (False, True))})


def button(label: str) -> Callable[[Action], Action]:
    """Make a button of a method that returns the next state."""

    def mark(method: Action) -> Action:
        method.__dict__["button"] = label
        return method

    return mark


def add_draws_button(label: str, name: str, count: int) -> Callable[[Any], Any]:
    """Make a button that adds `count` to the number of draws in the field `name`."""

    @button(label)
    def add(state: Any) -> Any:
        return state.but(**{name: min(getattr(state, name) + count, MOST_DRAWS)})

    return add


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Figure:
    """The base class of figures. An instance is one frozen state, and `scene` draws it.

    Clicking a point or a table row sets the field `case`, if there is one.
    """

    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    # The columns that `tr.figure` can be given for it. A figure that takes any has `on`.
    takes: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)

    def scene(self) -> Scene:
        """Return what to draw for this state."""
        raise NotImplementedError

    def dragged(self, name: str, index: int, x: float, y: float) -> Self:
        """Return the state once a handle, or point number `index` from 0, is at (x, y).

        Unless a figure says otherwise, a handle's height goes to the field of the same name.
        """
        return self.but(**{name: y})

    def chosen(self, name: str, value: Any) -> Self:
        """Return the state once a control has been moved to this value."""
        return self.but(**{name: value})

    def but(self, **changes: Any) -> Self:
        """Return a copy with these fields changed."""
        return dataclasses.replace(self, **changes)  # type: ignore[type-var]

    @classmethod
    def title(cls) -> str:
        """Return the first line of the figure's docstring."""
        return (cls.__doc__ or "").split("\n")[0]

    @classmethod
    def settings(cls) -> dict[str, dataclasses.Field[Any]]:
        """Return the figure's fields, by name."""
        return {each.name: each for each in dataclasses.fields(cls)}  # type: ignore[arg-type]

    @classmethod
    def controls(cls) -> dict[str, Control]:
        return {name: f.metadata["control"] for name, f in cls.settings().items() if f.metadata}

    @classmethod
    def buttons(cls) -> dict[str, Callable[[Self], Self]]:
        methods = (method for owner in reversed(cls.__mro__) for method in vars(owner).values())
        return {method.button: method for method in methods if hasattr(method, "button")}

    @classmethod
    def starting(cls, preset: str | None = None, **state: Any) -> Self:
        """Return the state for this preset and these values, checked against the controls."""
        if preset is not None and preset not in cls.presets:
            advice = suggestion(preset, cls.presets) if cls.presets else "This figure has none."
            raise DataError(f"There is no preset {preset!r}. {advice}")
        for name, value in state.items():
            if name not in cls.settings():
                raise DataError(f"This figure has no {name!r}. {suggestion(name, cls.settings())}")
            _check_setting(name, value, cls.settings()[name])
        return cls(**{**cls.presets.get(preset or "", {}), **state})


class RandomFigure(Figure):
    """A figure that draws samples. The same seed always gives the same ones."""

    seed: int = 1

    @button("New sample")
    def new_sample(self) -> Self:
        hidden = {"revealed": False} if "revealed" in self.settings() else {}
        return self.but(seed=self.seed + 1, **hidden)

    def generator(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)


def _check_setting(name: str, value: Any, setting: dataclasses.Field[Any]) -> None:
    """Raise DataError unless the field's control can take this value."""
    control: Control | None = setting.metadata.get("control")
    whole = setting.type is int
    is_number = isinstance(value, int if whole else Real) and np.isfinite(float(value))
    if control and control.kind != "slider":
        wanted, suits = f"one of {list(control.options)}", value in control.options
    elif control:
        low, high = control.options
        wanted = f"a {'whole number' if whole else 'number'} from {low:.15g} to {high:.15g}"
        suits = is_number and low <= value <= high
    elif name == "seed":
        wanted, suits = "a whole number from 0 up", is_number and value >= 0
    else:
        raise DataError(f"{name} is set by moving the figure, not by an argument. Leave it out.")
    if not suits:
        raise DataError(f"{name} should be {wanted}, not {short_repr(value)}.")
