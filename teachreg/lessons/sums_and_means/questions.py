"""Lesson 2."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import COLUMNS, generator, which_plot, whole_mean
from teachreg.scenes.kit import Axis
from teachreg.scenes.kit.pieces import density, unmarked
from teachreg.working import show


@question
def square_then_add(rng: Random) -> NumberQuestion:
    x = rng.sample(range(1, 8), 4)
    squares, squared = f.squared_error_about(x, 0), f.total(x) ** 2
    return NumberQuestion(
        text=r"Find `sum_of_squares`, which is \(\sum x_i^2\), "
        r"and `square_of_sum`, which is \((\sum x_i)^2\).",
        table={"x": x},
        answer={
            "sum_of_squares": Number(by(f.squared_error_about, x, 0), tolerance=0),
            "square_of_sum": Number(
                squared,
                {"you squared each value first. The brackets say to add first": squares},
                tolerance=0,
            ),
        },
        hints=[
            "In the first, the ² is on each x. In the second, it is outside the brackets.",
            "First: square, then add. Second: add, then square.",
        ],
        solution=[
            f"{' + '.join(f'{x_i}²' for x_i in x)} = {number(squares)}.",
            f"({' + '.join(map(str, x))})² = {sum(x)}² = {number(squared)}.",
        ],
    )


@question
def spread_by_hand(rng: Random) -> NumberQuestion:
    y = whole_mean(rng, 5, 3, 12)
    SS_T = f.ss_total(y)
    return NumberQuestion(
        text="These are five nights of sleep, in hours. Find the `mean`, the total sum of squares "
        "`ss_total`, and the standard deviation `sd`.",
        table={"y": y},
        answer={
            "mean": Number(by(f.mean, y, symbols={"x": "y"})),
            "ss_total": Number(
                by(f.ss_total, y), follows=lambda mean: sum((y_i - mean) ** 2 for y_i in y)
            ),
            "sd": Number(
                by(f.standard_deviation, y, symbols={"x": "y"}),
                follows=lambda ss_total: (ss_total / 4) ** 0.5,
            ),
        },
        hints=[
            "Make three columns: y, y − ȳ, and (y − ȳ)².",
            "The last column adds up to `ss_total`.",
            "Divide that by n − 1, then take the square root.",
        ],
        solution=[show(f.ss_total, y), f"The standard deviation is √({number(SS_T)} / 4)."],
    )


@question
def sum_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text=r"Finish `total_squares`, so that it returns \(\sum (y_i - \bar y)^2\).",
        right=f.ss_total,
        trials=[{"y": y} for y in COLUMNS],
        mistakes={
            "the deviations are not squared, or are squared only after adding": lambda y: 0,
            "the mean has not been subtracted": lambda y: f.squared_error_about(y, 0),
            "you went on to divide, which gives the variance": f.variance,
        },
        code="""
            def total_squares(y):
                y_bar = sum(y) / len(y)
                return sum((y_i - y_bar) ** 2 for y_i in y)
        """,
        hints=[
            "Start with a line for the mean: `y_bar = sum(y) / len(y)`.",
            "One term is `(y_i - y_bar) ** 2`. Put it in `sum(... for y_i in y)`.",
        ],
    )


@question
def shape_after_standardizing(rng: Random) -> ChoiceQuestion:
    draws = generator(rng)
    skewed, normal = draws.exponential(size=2000), draws.standard_normal(2000)
    z = np.array(f.standard_scores(skewed))
    kinds = [
        (
            z,
            "centred on 0, with a long right tail",
            "The mean is now 0 and the SD is 1, and the tail is still there.",
        ),
        (
            normal,
            "a symmetric bell centred on 0",
            "That is a different shape. Can subtracting and dividing pull in a tail?",
        ),
        (
            skewed,
            "all above 0, with a long right tail",
            "The shape is right, but these are all positive, so their mean cannot be 0.",
        ),
    ]
    rng.shuffle(kinds)
    axis = Axis("z", -4, 6)
    plots = [([density(v, axis, role="total")], seen, reply) for v, seen, reply in kinds]
    return which_plot(
        text="Waiting times at a clinic have a long tail to the right. "
        "Which plot shows their standard scores?",
        plots=plots,
        right=[kind[0] is z for kind in kinds].index(True),
        x=axis,
        y=unmarked("", 0, 1),
        hints=[
            "Standardizing changes the numbers on the axis. What did it do to the incomes' shape?"
        ],
    )


@question
def say_a_standard_score(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="Incomes have a mean of 1,000 francs and a standard "
        "deviation of 500. One household has "
        "z = −0.8. Say what that means, to someone who has never heard of z.",
        model_answer="Its income is 0.8 of a standard deviation below the mean. That is 400 francs "
        "below, so it is 600 francs: on the low side, but not unusual.",
        checklist=[
            "says below the mean",
            "treats z as a number of standard deviations",
            "turns it back into francs",
        ],
        hints=["The sign gives the direction. Multiply by the standard deviation to get francs."],
    )
