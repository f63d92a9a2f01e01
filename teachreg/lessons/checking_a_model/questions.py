"""Lesson 9."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import generator, which_plot
from teachreg.present.words import listed
from teachreg.scenes.kit import Lines, Points, Sample
from teachreg.scenes.kit.pieces import unmarked
from teachreg.working import show


@question
def name_the_pattern(rng: Random) -> ChoiceQuestion:
    x, noise = np.linspace(0.5, 9.5, 70), generator(rng).standard_normal(70)
    kinds = {
        "a curve": (
            0.25 * (x - 5) ** 2 + 0.6 * noise,
            "high at both ends and low in the middle",
            "That is a bend: the average residual changes along the line.",
        ),
        "unequal variance": (
            noise * 0.25 * x,
            "tight on the left and widely spread on the right",
            "That is a fan: the spread changes along the line.",
        ),
        "nothing wrong": (
            1.2 * noise,
            "an even band with a few chance clumps",
            "That is an even band. Small clumps are what chance looks like.",
        ),
    }
    order, wanted = rng.sample(list(kinds), 3), rng.choice(list(kinds))
    zero = Lines(0, 0, role="muted", dashed=True)
    plots = [
        ([zero, Points(x, Sample(x, y).e, size=3, role="residual")], seen, reply)
        for y, seen, reply in (kinds[name] for name in order)
    ]
    return which_plot(
        text=f"Which residual plot shows **{wanted}**?",
        plots=plots,
        right=order.index(wanted),
        x=unmarked("Fitted value", 0, 10),
        y=unmarked("Residual", -6, 6),
        hints=[
            "Move across each plot. Does the middle of the band move? Does its thickness change?"
        ],
    )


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


@question
def skewed_income(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A classmate says: “My predictor is badly skewed, so I can't use regression. But "
        "R² is 0.95, so the model must be right anyway.” Correct both halves.",
        model_answer="Normality is assumed of the errors, not of x or y, "
        "so look at a Q-Q plot of the "
        "residuals. And a curve or a fan can sit inside a high R², so look at the residual plot "
        "before trusting the model.",
        checklist=[
            "says that the assumption is about the errors",
            "says that R² does not check the model's shape",
            "names a plot to look at",
        ],
        hints=["Recall the setting “skewed x”, and Anscombe's second plot."],
    )
