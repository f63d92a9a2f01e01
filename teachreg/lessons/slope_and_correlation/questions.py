"""Lesson 4."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises import mistakes
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import (
    PAIRS,
    friendly_pairs,
    generator,
    which_plot,
)
from teachreg.scenes.kit import Points, Sample
from teachreg.working import show


@question
def line_by_hand(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    S_xx = f.sum_of_squares(x)
    b = f.slope(x, y)
    x_bar = f.mean(x)
    y_bar = f.mean(y)
    require_apart(S_xx, f.sum_of_squares(y), f.squared_error_about(x, 0))
    require_apart(b, f.slope(y, x), 1 / b)
    require_apart(y_bar - b * x_bar, y_bar + b * x_bar, x_bar - b * y_bar)
    return NumberQuestion(
        text="Five young plants got x spoonfuls of a new plant food, and grew y cm. "
        "Find `s_xy`, `s_xx`, the `slope` and the `intercept`.",
        table={"x": x, "y": y},
        answer={
            "s_xy": Number(by(f.sum_of_products, x, y)),
            "s_xx": Number(by(f.sum_of_squares, x, y=y)),
            "slope": Number(by(f.slope, x, y), follows=lambda s_xy, s_xx: s_xy / s_xx),
            "intercept": Number(by(f.intercept, x, y), follows=lambda slope: y_bar - slope * x_bar),
        },
        hints=[
            "Find both means. Then make columns for x − x̄ and y − ȳ.",
            "Multiply those two row by row for `s_xy`. Square the first for `s_xx`.",
            r"Then \(b = S_{xy} / S_{xx}\) and \(a = \bar y - b \bar x\).",
        ],
        solution=[
            show(f.slope, x, y),
            f"The intercept is {number(y_bar)} − ({number(b)}) × {number(x_bar)}.",
        ],
    )


@question
def correlation_by_hand(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    S_xy = f.sum_of_products(x, y)
    S_xx = f.sum_of_squares(x)
    S_yy = f.sum_of_squares(y)
    r = f.correlation(x, y)
    require_apart(S_xy / S_xx, r**2)
    return NumberQuestion(
        text=rf"For these cases \(S_{{xy}} = {S_xy:g}\) and \(S_{{xx}} = {S_xx:g}\). "
        r"Find `s_yy`, then the correlation `r`.",
        table={"x": x, "y": y},
        answer={
            "s_yy": Number(by(f.ss_total, y, x=x)),
            "r": Number(
                by(f.correlation, x, y, given=[f.sum_of_products]),
                {"this is the slope": S_xy / S_xx},
                follows=lambda s_yy: S_xy / (S_xx * s_yy) ** 0.5,
            ),
        },
        hints=[
            "`s_yy` is the sum of squared deviations of y.",
            r"Multiply it by \(S_{xx}\), take the square root, "
            r"and divide \(S_{xy}\) by the result.",
        ],
        solution=[
            show(f.ss_total, y),
            f"Then r = {number(S_xy)} / √({number(S_xx)} × {number(S_yy)}).",
        ],
    )


@question
def slope_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `my_slope`, so that it returns the least-squares slope. "
        "You may use `tr.mean`.",
        right=f.slope,
        trials=PAIRS,
        mistakes={
            mistakes.SWAPPED: lambda x, y: f.slope(y, x),
            "the fraction is upside down": lambda x, y: 1 / f.slope(x, y),
            "the means have not been subtracted": lambda x, y: np.dot(x, y) / np.dot(x, x),
        },
        code="""
            def my_slope(x, y):
                x_bar = tr.mean(x)
                y_bar = tr.mean(y)
                S_xy = sum((x_i - x_bar) * (y_i - y_bar) for x_i, y_i in zip(x, y))
                S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
                return S_xy / S_xx
        """,
        hints=[
            "Give each step its own line: the two means, `S_xy`, then `S_xx`.",
            "One term of `S_xy` is `(x_i - x_bar) * (y_i - y_bar)`.",
        ],
    )


@question
def nearest_to_zero(rng: Random) -> ChoiceQuestion:
    x, noise = np.linspace(0.5, 9.5, 40), generator(rng).standard_normal(40)
    kinds = [
        (
            8.5 - 0.35 * (x - 5) ** 2 + 0.2 * noise,
            "a tight arch",
            "The rising half and the falling half cancel, although y depends strongly on x.",
        ),
        (
            4.5 + 0.1 * x + 0.07 * noise,
            "a thin line that barely rises",
            "That slope is near 0, but the points hug their line, so r is near 1.",
        ),
        (
            8 - 0.55 * x + 1.2 * noise,
            "a loose, falling cloud",
            "That cloud is loose, but it clearly falls, so its r is well below 0.",
        ),
    ]
    rng.shuffle(kinds)
    return which_plot(
        text="In which plot is r closest to 0?",
        plots=[([Points(x, y, size=3)], seen, reply) for y, seen, reply in kinds],
        right=min(range(3), key=lambda at: abs(Sample(x, kinds[at][0]).r)),
        hints=["Picture the two lines at the means, and the rectangles. Where do + and − balance?"],
    )


@question
def say_the_slope(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="For penguins, predicted mass (g) = −5781 + 49.7 × "
        "flipper length (mm). Say what the slope "
        "means. Then say why the intercept is no cause for alarm.",
        model_answer="Penguins whose flippers are 1 mm longer are on average about 49.7 g heavier. "
        "The intercept is the prediction for a flipper of 0 mm, far outside the data, so it "
        "only sets the height of the line.",
        checklist=[
            "gives both units",
            "says on average, or predicted",
            "says that x = 0 is far from any real penguin",
        ],
        hints=["Compare two groups of penguins whose flippers differ by 1 mm."],
    )
