"""Read a figure as a student does: from its marks and its printed words alone."""

import re
from decimal import Decimal
from itertools import product

import numpy as np
import statsmodels.api as sm

import teachreg as tr
from teachreg.scenes.kit import Points
from teachreg.scenes.kit.catalogue import figures
from teachreg.views import handles, margins
from teachreg.views.layout import MESSAGE_LINES, page_layout

_DRAWS = np.random.default_rng(7)
_X, _Y = np.array([2.0, 3, 5, 6, 8, 9, 11, 14]), np.array([7.0, 9, 6, 12, 10, 15, 11, 16])
_MANY = _DRAWS.normal(50, 10, 2000).round(2)
# x and y, of every size and in every awkward shape.
DATA_SETS = {
    "tiny": (_X * 1e-9, _Y * 1e-9),
    "huge": (_X * 1e12, _Y * -1e12),
    "tiny on huge": (_X * -1e12, _Y * 1e-9),
    "years": (_X + 2000, -_Y),
    "offset": (_X + 1e12, _Y + 1e9),
    "three": (_X[:3], _Y[:3]),
    "four": (_X[:4], _Y[:4]),
    "perfect": (_X, 20 - 2 * _X),
    "nearly perfect": (_X, 2 * _X + _Y * 1e-6),
    "flat": (np.arange(7.0), np.array([1.0, 4, 2, 6, 2, 4, 1])),
    "two groups": (1.0 * (_X > 7), _Y),
    "one apart": (1.0 * (_X > 12), _Y),
    "many": (_MANY, (100 - _MANY + _DRAWS.normal(0, 0.3 * _MANY)).round(1)),
}


def on(name, x, y):
    """The figure's class, for these data."""
    columns = {key: {"x": "rain", "y": "flow"}[key] for key in figures()[name].takes}
    return type(tr.figure(name, data={"rain": x, "flow": y}, **columns).state)


def sweep(name, *whole, data_set=None, **chosen):
    """Each state and its scene: every stop of the `whole` controls, with each chosen value."""
    figure = on(name, *data_set) if data_set else figures()[name]
    values = {field: figure.controls()[field].stops for field in whole} | chosen
    if "revealed" in figure.settings():
        values.setdefault("revealed", [True])
    for combination in product(*values.values()):
        state = figure(**dict(zip(values, combination)))
        scene = state.scene()
        assert data_set or len(margins.wrapped(scene.message)) <= MESSAGE_LINES, scene.message
        yield state, scene


def pressed(state, up):
    """The state after an arrow key on the first handle."""
    placed = page_layout(state.scene()).handles[0]
    return state.dragged(placed.name, placed.index, *handles.nudged(placed, 0, up))


def printed(text):
    """Each number in the text, and the worth of its last digit."""
    found = re.findall(r"(−?\d[\d,]*\.?\d*)(?:×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?", text)
    plain = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")
    values = [Decimal(f"{front}e{power or 0}".translate(plain)) for front, power in found]
    return [(float(each), 10.0 ** each.as_tuple().exponent) for each in values]


def numbers(text):
    return [value for value, _ in printed(text)]


def readouts(scene):
    """The first number of each readout."""
    return [numbers(each.value)[0] for each in scene.side]


def marks(scene, kind, panel=0, **style):
    return [
        mark
        for mark in scene.panels[panel].marks
        if isinstance(mark, kind) and all(getattr(mark, k) == v for k, v in style.items())
    ]


def points(scene, panel=0, **style):
    first = marks(scene, Points, panel, **style)[0]
    return np.asarray(first.x, float), np.asarray(first.y, float)


def fitted(y, *columns):
    return sm.OLS(y, sm.add_constant(np.column_stack(columns))).fit()


def curve_t(x, y):
    return fitted(y, x - x.mean(), (x - x.mean()) ** 2).tvalues[2]


def spread_ratio(x, y):
    return np.std(y[x > np.median(x)]) / np.std(y[x <= np.median(x)])


def close(printed, value, places):
    return abs(printed - value) <= 0.5 * 10**-places + 1e-9


def outside(values, axis):
    return int(np.sum((values < axis.low) | (values > axis.high)))


def counted_outside(message, what):
    found = re.search(rf"([\d,]+) of the {what} fell outside", message)
    return numbers(found[1])[0] if found else 0


X, Y = tr.dataset("smoking").to_numpy(float).T
SMOKING = fitted(Y, X)
SEEDS = range(8)


def move(live, label, option=None):
    """Press a button, or choose from a menu, as the browser reports it."""
    at, control = next(c for c in enumerate(live.frame()["controls"]) if c[1]["label"] == label)
    live.handle_message({"control": at, "place": control["options"].index(option) if option else 0})
