"""The models that the project tries, on the bundled countries."""

import math
from functools import cache

import numpy as np

from teachreg import formulas as f
from teachreg.core.evaluator import Evaluator
from teachreg.scenes.kit.sample import bundled_columns

COUNTRIES = bundled_columns("countries")
NAMES = COUNTRIES["country"]
DEATHS, DOCTORS, INCOME = (COUNTRIES[name] for name in ("infant_mortality", "doctors", "income"))
CUBA = list(NAMES).index("Cuba")


@cache
def on_scales(log_deaths: bool, log_doctors: bool, log_income: bool) -> Evaluator:
    """Deaths on doctors and income."""
    deaths = np.log(DEATHS) if log_deaths else DEATHS
    doctors = np.log(DOCTORS) if log_doctors else DOCTORS
    income = np.log(INCOME) if log_income else INCOME
    return Evaluator(x=[doctors, income], y=deaths)


def repaired() -> Evaluator:
    return on_scales(True, False, True)


@cache
def adjusted(income: bool, region: bool, without_cuba: bool) -> Evaluator:
    """Log deaths on doctors, which come first, and on whatever is held fixed."""
    columns = [DOCTORS, np.log(INCOME)] if income else [DOCTORS]
    if region:
        regions = COUNTRIES["region"]
        columns += [1.0 * (regions == name) for name in np.unique(regions)[1:]]
    kept = NAMES != "Cuba" if without_cuba else slice(None)
    return Evaluator(x=[each[kept] for each in columns], y=np.log(DEATHS)[kept])


def percent_lower(slope: float) -> float:
    """What a slope for the log of y says about y itself."""
    return 100 * (1 - math.exp(slope))


def for_one_more_doctor(model: Evaluator) -> tuple[float, float, float]:
    """The percentage by which predicted deaths are lower, and the ends of its 95% interval."""
    steepest, gentlest = model(f.coefficient_interval, j=1)
    slope = model(f.coefficient, j=1)
    return percent_lower(slope), percent_lower(gentlest), percent_lower(steepest)
