"""Read a figure as a student does: from its marks and its printed words alone."""

import re
from itertools import product

import numpy as np
import statsmodels.api as sm

from teachreg.scenes.kit import Points
from teachreg.scenes.kit.catalogue import figures
from teachreg.views import handles, margins
from teachreg.views.layout import MESSAGE_LINES, laid_out


def sweep(name, *whole, **chosen):
    """Each state and its scene: every stop of the `whole` controls, with each chosen value."""
    figure = figures()[name]
    values = {field: figure.controls()[field].stops for field in whole} | chosen
    if "revealed" in figure.settings():
        values.setdefault("revealed", [True])
    for combination in product(*values.values()):
        state = figure(**dict(zip(values, combination)))
        scene = state.scene()
        assert len(margins.wrapped(scene.message)) <= MESSAGE_LINES, scene.message
        yield state, scene


def pressed(state, up):
    """The state after an arrow key on the first handle."""
    grip = laid_out(state.scene()).grips[0]
    return state.dragged(grip.name, grip.index, *handles.nudged(grip, 0, up))


def numbers(text):
    found = re.findall(r"−?\d[\d,]*\.?\d*", text)
    return [float(each.replace("−", "-").replace(",", "")) for each in found]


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
