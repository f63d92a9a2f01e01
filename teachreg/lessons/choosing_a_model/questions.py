"""Lesson 13."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.material import FITS, whole_mean
from teachreg.working import show


@question
def adjust_by_hand(rng: Random) -> NumberQuestion:
    n, k, R2 = rng.choice([16, 21, 26, 31]), rng.randint(3, 6), rng.choice([0.4, 0.45, 0.5, 0.6])
    adjusted = f.adjusted_from_r_squared(R2, n, k)
    stein, upside_down = f.stein_from_r_squared(R2, n, k), 1 - (1 - R2) * (n - k - 1) / (n - 1)
    for value in (adjusted, stein, upside_down):
        require_apart(value, 1 - adjusted, tolerance=0.005)
    return NumberQuestion(
        text=f"A model with {k} predictors and {n} cases has R² = {R2}. Find the R² that pure "
        "`noise` would give on average, and the `adjusted` R².",
        answer={
            "noise": Number(by(f.r_squared_from_noise, n, k), tolerance=0.005),
            "adjusted": Number(
                by(f.adjusted_from_r_squared, R2, n, k),
                {"this is Stein's formula, which answers another question": stein},
                tolerance=0.005,
            ),
        },
        hints=[
            "Noise gives k / (n − 1).",
            "Multiply 1 − R² by (n − 1) / (n − k − 1), and subtract the result from 1.",
        ],
        solution=[show(f.r_squared_from_noise, n, k), show(f.adjusted_from_r_squared, R2, n, k)],
    )


@question
def held_out_by_hand(rng: Random) -> NumberQuestion:
    y = whole_mean(rng, 4, 2, 14)
    y_hat = [y_i + rng.choice([-4, -3, -2, -1, 1, 2, 3]) for y_i in y]
    e, R2 = np.subtract(y, y_hat).tolist(), f.r_squared_on_new_cases(y, y_hat)
    require_apart(f.squared_error_about(e, 0), sum(e) ** 2, sum(map(abs, e)))
    require_apart(R2, 1 - R2)
    return NumberQuestion(
        text="A model fitted to other cases made these predictions. Find its sum of squared "
        "`misses`, and its `r_squared` on these new cases.",
        table={"y": y, "ŷ": y_hat},
        answer={
            "misses": Number(by(f.squared_error_about, e, 0)),
            "r_squared": Number(
                by(f.r_squared_on_new_cases, y, y_hat),
                follows=lambda misses: 1 - misses / f.ss_total(y),
            ),
        },
        hints=[
            "Square each y − ŷ, and add.",
            "Compare that with the total sum of squares of these y values, as in lesson 6.",
        ],
        solution=[show(f.r_squared_on_new_cases, y, y_hat)],
    )


@question
def adjust_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `my_adjusted`, so that it returns adjusted R² as 1 minus a ratio of two "
        "mean squares: the residual one over the total one.",
        right=lambda y, y_hat, k: f.adjusted_from_r_squared(
            f.r_squared_on_new_cases(y, y_hat), len(y), k
        ),
        trials=[each | {"k": k} for each, k in zip(FITS, (1, 2, 2))],
        mistakes={
            "the sums were not divided by their degrees of freedom": lambda y, y_hat, k: (
                f.r_squared_on_new_cases(y, y_hat)
            ),
            "the intercept was not counted. Use n − k − 1": lambda y, y_hat, k: (
                1 - (1 - f.r_squared_on_new_cases(y, y_hat)) * (len(y) - 1) / (len(y) - k)
            ),
        },
        code="""
            def my_adjusted(y, y_hat, k):
                n = len(y)
                SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
                SS_T = tr.ss_total(y)
                return 1 - (SS_Res / (n - k - 1)) / (SS_T / (n - 1))
        """,
        hints=["The degrees of freedom are n − k − 1 and n − 1."],
    )


@question
def read_the_power(rng: Random) -> ChoiceQuestion:
    R2, sizes = rng.choice([0.06, 0.08, 0.1]), [30, 60, 90, 120]
    power = [round(f.power_of_test(R2, n, 2), 2) for n in sizes]
    right = "Very little: such a study usually misses this effect even when it is real."
    return ChoiceQuestion(
        text=f"The table gives the power to detect a population R² of {R2} with two predictors. "
        "A study of 30 people finds p = 0.2. What does that show?",
        table={"n": sizes, "power": power},
        options={
            right: "With low power, a result that is not significant "
            "is what you should expect either way.",
            "There is no effect.": "Look at the first row. How often would this "
            "study find the effect if it were there?",
            f"There is a {power[0]:.0%} chance that the effect is real.": "Power assumes that "
            "the effect is real, so it cannot be the chance of that.",
        },
        right=right,
        hints=["Power is the share of studies that reach significance when the effect is real."],
    )


@question
def doubt_the_stepwise(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A report says: “From 40 questionnaire items and 50 people, stepwise regression "
        "identified the five that predict success (R² = 0.55, all p < 0.05).” What is your "
        "worry, and what would settle it?",
        model_answer="With 40 candidates and 50 people, some items will "
        "look good by chance, and the same data "
        "both chose and tested them, so R² and the p values flatter the model. "
        "Fix the equation and try it on new people.",
        checklist=[
            "says that choosing among many candidates captures chance",
            "says that R² and p are too good",
            "asks for new or held-out cases",
        ],
        hints=["What did selection find among 20 columns of pure noise?"],
    )
