"""Lesson 10."""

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
from teachreg.scenes.kit import Points
from teachreg.working import show


@question
def leverage_by_hand(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    i = rng.choice([0, 4])
    e = f.residuals(x, y)[i]
    require(abs(e) > 0.5)
    return NumberQuestion(
        text=f"The case with x = {x[i]} has a residual of {number(e)}. "
        "Find its `leverage`, and its `deleted` residual.",
        table={"x": x, "y": y},
        answer={
            "leverage": Number(
                by(f.leverage, x, item=i),
                {
                    "the 1/n is missing. This is the centred leverage": f.centered_leverage(x)[i],
                    "you used y. Leverage depends on x alone": f.leverage(y)[i],
                },
            ),
            "deleted": Number(
                by(f.deleted_residuals, x, y, item=i, given=[f.residuals]),
                tolerance=0.05,
                follows=lambda leverage: e / (1 - leverage),
            ),
        },
        hints=[r"\(h = 1/n + (x - \bar x)^2 / S_{xx}\).", "The deleted residual is e / (1 − h)."],
        solution=[show(f.leverage, x, case=i + 1), show(f.deleted_residuals, x, y, case=i + 1)],
    )


@question
def cooks_distance_by_hand(rng: Random) -> NumberQuestion:
    e = rng.choice([-9, -6, 6, 8, 12])
    s = rng.choice([4, 5])
    h = rng.choice([0.19, 0.36, 0.51, 0.64])
    r = f.studentized_from_leverage(e, s, h)
    D = f.cooks_from_studentized(r, h, 1)
    require_apart(D, D / r, tolerance=0.05)
    return NumberQuestion(
        text=f"In a model with one predictor, s = {s}. One case has e = {number(e)} and h = {h}. "
        "Find its `studentized` residual and its `cook` distance.",
        answer={
            "studentized": Number(
                by(f.studentized_from_leverage, e, s, h),
                {"this is the standardized residual. It leaves out the leverage": e / s},
            ),
            "cook": Number(
                by(f.cooks_from_studentized, r, h, 1),
                {"you divided by 1. The intercept counts too, so p is 2": 2 * D},
                tolerance=0.05,
                follows=lambda studentized: f.cooks_from_studentized.function(studentized, h, 1),
            ),
        },
        hints=[
            r"\(r = e / (s \sqrt{1 - h})\).",
            r"\(D = (r^2 / p) \times h / (1 - h)\), where p counts the coefficients.",
        ],
        solution=[
            f"r = {number(e)} / ({s} × √{number(1 - h)}) ≈ {number(round(r, 4))}.",
            f"D = ({number(round(r**2, 4))} / 2) × ({h} / {number(1 - h)}).",
        ],
    )


@question
def leverage_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `my_leverage`, so that it returns a list with each case's leverage. Square "
        "brackets in place of `sum(...)` keep the terms as a list.",
        right=f.leverage,
        trials=[{"x": x} for x in COLUMNS],
        mistakes={
            "the 1/n is missing": f.centered_leverage,
            "the list has been added up": lambda x: 2,
        },
        code="""
            def my_leverage(x):
                x_bar = tr.mean(x)
                S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
                return [1 / len(x) + (x_i - x_bar) ** 2 / S_xx for x_i in x]
        """,
        hints=["Find the mean and `S_xx` first.", "End with `return [... for x_i in x]`."],
    )


@question
def most_influence(rng: Random) -> ChoiceQuestion:
    x = np.linspace(0.5, 4.5, 12)
    y = 1.5 + 0.7 * x + generator(rng).normal(0, 0.35, 12)
    kinds = [
        (
            9.3,
            1.5,
            "far to the right and far below the trend",
            "It is far out in x and far from the others' line.",
        ),
        (
            9.3,
            8,
            "far to the right, on the trend",
            "It has high leverage, but it lies near the others' trend. "
            "Another diamond is just as far out, and much further from the trend.",
        ),
        (
            2.5,
            8.5,
            "at a middling x, far above the trend",
            "It has the largest residual, but from the middle it can only lift the line a little.",
        ),
    ]
    rng.shuffle(kinds)
    plots = []
    for x_0, y_0, seen, reply in kinds:
        diamond = Points(x_0, y_0, shape="diamond", size=6, role="residual")
        plots.append(([Points(x, y, size=3), diamond], f"the diamond is {seen}", reply))
    D = [f.cooks_distance([*x, kind[0]], [*y, kind[1]])[-1] for kind in kinds]
    return which_plot(
        text="In which plot does the diamond have the largest Cook's distance?",
        plots=plots,
        right=D.index(max(D)),
        hints=[
            "Cover the diamond and picture the line. Then uncover it. How far would the line move?"
        ],
    )


@question
def what_to_do_with_it(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="With the District of Columbia, the slope of murder "
        "rate on the percentage living in urban areas of 50,000 or more is 0.052 (p = 0.03). "
        "Without it, the slope is 0.018 (p = 0.30). "
        "Its figures are recorded correctly. What do you report?",
        model_answer="Report both fits, and say that the evidence for "
        "a slope rests on one place, which is a "
        "city and not a state. If the question is about states, "
        "leave it out for that reason and say so.",
        checklist=[
            "gives both results",
            "does not drop the case merely for passing a cut-off",
            "uses what is known about the case",
        ],
        hints=["What would a reader want to know before relying on either number?"],
    )
