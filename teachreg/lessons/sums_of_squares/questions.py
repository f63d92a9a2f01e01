"""Lesson 6."""

import math
from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import FITS, friendly_pairs
from teachreg.working import show


@question
def three_sums_by_hand(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    SS_T, SS_Res, R2, e = f.ss_total(y), f.ss_residual(x, y), f.r_squared(x, y), f.residuals(x, y)
    require_apart(SS_T, f.ss_total(x), sum(map(abs, f.deviations(y))))
    require_apart(SS_Res, SS_T - SS_Res, sum(map(abs, e)))
    require_apart(R2, 1 - R2)
    return NumberQuestion(
        text="The last column holds the fitted values. Find `ss_total`, "
        "`ss_residual` and `r_squared` (as a proportion).",
        table={"x": x, "y": y, "ŷ": f.fitted_values(x, y)},
        answer={
            "ss_total": Number(by(f.ss_total, y, x=x)),
            "ss_residual": Number(
                by(f.ss_residual, x, y, given=[f.fitted_values]),
                {"this is the model's sum. Use y − ŷ": SS_T - SS_Res},
            ),
            "r_squared": Number(
                by(f.r_squared_from_residuals, x, y, given=[f.fitted_values]),
                follows=lambda ss_total, ss_residual: 1 - ss_residual / ss_total,
            ),
        },
        hints=[
            "For the total, square each y − ȳ. For the residual sum, square each y − ŷ.",
            "The model's sum is the difference between those two. R² is its share of the total.",
        ],
        solution=[
            show(f.ss_total, y),
            show(f.ss_residual, x, y),
            f"R² = 1 − {number(SS_Res)} / {number(SS_T)}.",
        ],
    )


@question
def typical_miss(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    SS_Res, s, e = f.ss_residual(x, y), f.se_estimate(x, y), f.residuals(x, y)
    require_apart(SS_Res, sum(map(abs, e)))
    require_apart(s, s**2, math.sqrt(SS_Res / 4), math.sqrt(SS_Res / 5))
    return NumberQuestion(
        text="These five cases are a sample, and e is each one's residual. Find `ss_residual`, "
        "then the standard error of the estimate, `s`.",
        table={"x": x, "y": y, "e": e},
        answer={
            "ss_residual": Number(by(f.ss_residual, x, y, given=[f.fitted_values])),
            "s": Number(
                by(f.se_estimate, x, y, given=[f.fitted_values]),
                follows=lambda ss_residual: (ss_residual / 3) ** 0.5,
            ),
        },
        hints=["Square each residual, and add.", "Divide by n − 2, then take the square root."],
        solution=[show(f.ss_residual, x, y), show(f.se_estimate, x, y)],
    )


@question
def r_squared_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text=r"Finish `my_r_squared`, so that it returns \(1 - SS_{Res} "
        r"/ SS_T\) from the observed and fitted values.",
        right=f.r_squared_on_new_cases,
        trials=FITS,
        mistakes={
            "this is the share left over. Subtract it from 1": lambda y, y_hat: (
                1 - f.r_squared_on_new_cases(y, y_hat)
            ),
            "y and y_hat have changed places. The total is about y": lambda y, y_hat: (
                f.r_squared_on_new_cases(y_hat, y)
            ),
        },
        code="""
            def my_r_squared(y, y_hat):
                y_bar = tr.mean(y)
                SS_T = sum((y_i - y_bar) ** 2 for y_i in y)
                SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
                return 1 - SS_Res / SS_T
        """,
        hints=["Write one line for each sum.", "For the residuals, walk through `zip(y, y_hat)`."],
    )


@question
def read_three_sums(rng: Random) -> ChoiceQuestion:
    share, total = rng.choice([0.2, 0.25, 0.3, 0.4, 0.64, 0.7]), rng.choice([200, 400, 500, 800])
    right = f"The line accounts for {share:.0%} of the variation in y."
    return ChoiceQuestion(
        text="A program prints this table. Which statement is true?",
        table={
            "Source": ["Regression", "Residual", "Total"],
            "SS": [share * total, (1 - share) * total, total],
        },
        options={
            right: "R² is the regression (model) sum as a share of the total.",
            f"The line accounts for {1 - share:.0%} "
            "of the variation in y.": "That share belongs to the residuals.",
            f"The line cuts the typical miss by {share:.0%}.": "These are sums of squares. The "
            "miss itself goes with the square root.",
            f"The line predicts {share:.0%} of the cases correctly.": "R² does not count cases. "
            "The line may miss every one of them.",
        },
        right=right,
        hints=["Regression is another name for the model's sum of squares."],
    )


@question
def say_the_fit(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="Predicting a penguin's mass from its flipper length gives R² = 0.76 and s = 394 "
        "g. Say what each number means.",
        model_answer="Flipper length accounts for 76% of the variation in body mass. The line's "
        "typical miss for one penguin is 394 g: about two predictions in three come closer than "
        "that.",
        checklist=[
            "calls R² a share of the variation in mass, not of penguins",
            "calls s a typical miss, in grams",
        ],
        hints=["One of the two has units, and one is a share. A share of what?"],
    )
