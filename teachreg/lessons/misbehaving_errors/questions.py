"""Lesson 12."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.present.words import listed
from teachreg.scenes.kit import Sample
from teachreg.working import show


@question
def durbin_watson_by_hand(rng: Random) -> NumberQuestion:
    x, e = [1, 2, 3, 4, 5, 6], [rng.randint(-3, 3) for _ in range(4)]
    # The last two residuals are those that make both Σe and Σxe zero.
    last = 5 * sum(e) - sum(x_i * e_i for x_i, e_i in zip(x, e))
    e += [-sum(e) - last, last]
    require(0 < max(map(abs, e)) <= 4)
    y, steps = [10 + 2 * x_i + e_i for x_i, e_i in zip(x, e)], np.diff(e).tolist()
    top, bottom = f.squared_error_about(steps, 0), f.ss_residual(x, y)
    require(max(map(abs, steps)) > 1)
    require_apart(top / bottom, bottom / top)
    return NumberQuestion(
        text="The rows are in time order, and e is each one's residual. Find the sum of squared "
        "`steps` from each residual to the next, then `dw`.",
        table={"x": x, "y": y, "e": e},
        answer={
            "steps": Number(
                by(f.squared_error_about, steps, 0),
                {
                    "you counted a step into the first row. The sum starts at the second": top
                    + e[0] ** 2
                },
            ),
            "dw": Number(
                by(f.durbin_watson, x, y, given=[f.comparable_residuals]),
                follows=lambda steps: steps / bottom,
            ),
        },
        hints=[
            "Six residuals make five steps. Square each step, and add.",
            "Divide by the sum of the squared residuals.",
        ],
        solution=[show(f.durbin_watson, x, y)],
    )


@question
def weighted_mean_by_hand(rng: Random) -> NumberQuestion:
    y, sd = rng.sample(range(10, 30), 3), rng.sample([0.5, 1, 2], 3)
    w = [1 / sd_i**2 for sd_i in sd]

    def centre(weights: list[float]) -> float:
        return Sample(y, y, weights).y_bar

    return NumberQuestion(
        text="Three scales weigh the same parcel. "
        "The second column is the SD of each scale's errors. "
        r"Give each reading the weight w = 1 / SD², "
        r"and find the weighted mean \(\sum w_i y_i / \sum w_i\).",
        table={"y": y, "SD": sd},
        answer=Number(
            centre(w),
            {
                "this is the plain mean": f.mean(y),
                "the SD was not squared": centre([1 / sd_i for sd_i in sd]),
                "the noisier scales got more weight. They should get less": centre(
                    [sd_i**2 for sd_i in sd]
                ),
                "you divided by n. Divide by the sum of the weights": float(np.dot(w, y)) / 3,
            },
        ),
        hints=[
            "Make a column for w, and one for w × y.",
            "Divide the total of w × y by the total of w.",
        ],
        solution=[
            f"The weights are {listed(map(number, w))}, and the products "
            f"are {listed(map(number, np.multiply(w, y)))}.",
            f"Divide their totals: {number(np.dot(w, y))} / {number(sum(w))}.",
        ],
    )


@question
def durbin_watson_in_python(rng: Random) -> FunctionQuestion:
    ratio = f.durbin_watson_from_residuals
    return FunctionQuestion(
        text="Finish `my_dw`, so that it returns the Durbin-Watson statistic of the residuals `e`. "
        "Python counts from 0, so `for i in range(1, len(e))` starts at "
        "the second one, and `e[i - 1]` is the one before.",
        right=ratio,
        trials=[{"e": e} for e in ([1, -2, 1], [2, 1, -1, -3, 1], [0.5, -1.5, 2, -1])],
        mistakes={
            "the sum starts at the first residual, and wraps round to the last": lambda e: (
                ratio(e) + (e[0] - e[-1]) ** 2 / np.dot(e, e)
            ),
            "the fraction is upside down": lambda e: 1 / ratio(e),
        },
        code="""
            def my_dw(e):
                steps = sum((e[i] - e[i - 1]) ** 2 for i in range(1, len(e)))
                return steps / sum(e_i**2 for e_i in e)
        """,
        hints=["One term on top is `(e[i] - e[i - 1]) ** 2`."],
    )
