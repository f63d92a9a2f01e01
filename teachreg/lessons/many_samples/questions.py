"""Lesson 7."""

import math
from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import (
    COLUMNS,
    friendly_pairs,
    generator,
    which_plot,
)
from teachreg.formulas.tables import t_critical
from teachreg.scenes.kit import Points, of_numbers
from teachreg.working import show


@question
def standard_error_by_hand(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    SS_Res = f.ss_residual(x, y)
    S_xx = f.sum_of_squares(x)
    s = f.se_estimate(x, y)
    require_apart(s, s**2, math.sqrt(SS_Res / 5))
    require_apart(S_xx, f.sum_of_squares(y))
    return NumberQuestion(
        text=rf"For these data \(SS_{{Res}} = {SS_Res:g}\). Find `s`, "
        r"`s_xx`, and the slope's standard error `se`.",
        table={"x": x, "y": y},
        answer={
            "s": Number(by(f.se_estimate, x, y, given=[f.ss_residual])),
            "s_xx": Number(by(f.sum_of_squares, x, y=y)),
            "se": Number(
                by(f.se_slope, x, y, given=[f.ss_residual]),
                {"you divided by √n, which is for a mean": s / math.sqrt(5)},
                follows=lambda s, s_xx: s / s_xx**0.5,
            ),
        },
        hints=[r"\(s = \sqrt{SS_{Res} / (n - 2)}\).", r"Then \(SE_b = s / \sqrt{S_{xx}}\)."],
        solution=[show(f.sum_of_squares, x), show(f.se_slope, x, y)],
    )


@question
def interval_by_hand(rng: Random) -> NumberQuestion:
    b, SE = rng.randint(20, 80) / 10, rng.choice([0.6, 0.8, 1.2, 1.5])
    n = rng.choice([6, 8, 10, 12])
    t_star = round(of_numbers(t_critical, 0.95, n - 2), 2)
    normal = "you used 1.96. With s in place of σ, use t*"
    low, high = f.interval_from_se(b, SE, 1.96)
    return NumberQuestion(
        text=f"A sample of {n} gives b = {b}, with a standard error of {SE}. "
        f"For 95% and {n - 2} degrees of "
        f"freedom, t* = {t_star}. Find the `low` and `high` ends of the interval.",
        answer={
            "low": Number(by(f.interval_from_se, b, SE, t_star, item=0), {normal: low}),
            "high": Number(by(f.interval_from_se, b, SE, t_star, item=1), {normal: high}),
        },
        hints=["Multiply the standard error by t*.", "Go that far below b, and that far above."],
        solution=[
            f"The margin is {t_star} × {SE} = {number(t_star * SE)}, "
            f"so the interval is {b} ± {number(t_star * SE)}."
        ],
    )


@question
def spread_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text=r"Finish `slope_sd`, so that it returns \(\sigma / "
        r"\sqrt{S_{xx}}\). A square root is `** 0.5`.",
        right=f.sd_of_slope,
        trials=[{"x": x, "sigma": sigma} for x, sigma in zip(COLUMNS, (2, 10, 0.5))],
        mistakes={
            "the square root is missing": lambda x, sigma: sigma / f.sum_of_squares(x),
            "the mean has not been subtracted from x": lambda x, sigma: (
                sigma / math.sqrt(f.squared_error_about(x, 0))
            ),
        },
        code="""
            def slope_sd(x, sigma):
                x_bar = tr.mean(x)
                S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
                return sigma / S_xx**0.5
        """,
        hints=["You wrote `S_xx` in lesson 4. It needs the mean first."],
    )


@question
def steadiest_design(rng: Random) -> ChoiceQuestion:
    kinds = [
        (
            np.linspace(0.5, 9.5, 12),
            "12 points across the whole range",
            "Its x values are far from their mean, so it has the largest sum of squares.",
        ),
        (
            np.linspace(4, 6, 12),
            "12 points bunched in the middle",
            "A line balanced on a narrow base tips easily.",
        ),
        (
            np.linspace(4, 6, 24),
            "24 points bunched in the middle",
            "Twice the cases does help, but it only doubles the "
            "sum of squares of x. Spread can do far more.",
        ),
    ]
    rng.shuffle(kinds)
    draws = generator(rng)
    plots = [
        ([Points(x, 3 + 0.4 * x + draws.normal(0, 0.8, len(x)), size=3)], seen, reply)
        for x, seen, reply in kinds
    ]
    return which_plot(
        text="Three studies have the same σ. Whose slope would change least from sample to sample?",
        plots=plots,
        right=min(range(3), key=lambda at: f.sd_of_slope(kinds[at][0], 1)),
        hints=[r"The slope's SD is \(\sigma / \sqrt{S_{xx}}\). Which has the largest \(S_{xx}\)?"],
    )


@question
def say_the_interval(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="For the smokers, the 95% confidence interval for the "
        "slope is −1.00 to −0.26 years per daily "
        "cigarette. Say what the interval is about, and what the 95% refers to.",
        model_answer="The true slope is plausibly between −1.00 "
        "and −0.26 years for each extra daily "
        "cigarette. The 95% describes the method: of all samples, "
        "95% give an interval that catches the true slope.",
        checklist=[
            "is about the true slope, not about individual men",
            "ties 95% to repeated samples",
        ],
        hints=["Think of the ladder of intervals. What moved, and what stayed still?"],
    )
