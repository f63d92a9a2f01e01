"""Lesson 8."""

import math
from collections.abc import Callable
from random import Random

from teachreg import formulas as f
from teachreg.exercises import mistakes
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import PAIRS
from teachreg.working import show


@question
def finish_the_anova(rng: Random) -> NumberQuestion:
    n, MS_Res = rng.choice([12, 14, 17, 22, 27]), rng.choice([4, 5, 8, 10])
    SS_M = MS_Res * rng.choice([3, 4.5, 6, 7.5, 9])
    SS_Res = MS_Res * (n - 2)
    require_apart(SS_M / SS_Res, MS_Res / SS_M)
    return NumberQuestion(
        text=f"A line was fitted to {n} cases. From this start of its ANOVA table, find "
        "`df_residual`, `ms_residual` and `f`.",
        table={"Source": ["Model", "Total"], "SS": [SS_M, SS_M + SS_Res]},
        answer={
            "df_residual": Number(by(f.df_from_counts, n, 1), tolerance=0),
            "ms_residual": Number(
                by(f.ms_residual_from_sums, SS_M, SS_M + SS_Res, n, 1),
                follows=lambda df_residual: SS_Res / df_residual,
            ),
            "f": Number(
                by(f.f_from_sums, SS_M, SS_M + SS_Res, n, 1),
                {"you divided the sums of squares. Use the mean squares": SS_M / SS_Res},
                follows=lambda ms_residual: SS_M / ms_residual,
            ),
        },
        hints=[
            "Both the SS column and the df column add up to their totals.",
            "Each mean square is SS / df. F is the model's over the residual's.",
        ],
        solution=[
            f"The residual row has SS = {number(SS_M + SS_Res)} − {number(SS_M)} = {SS_Res}, on "
            f"{n} − 2 = {n - 2} degrees of freedom.",
            f"Its mean square is {SS_Res} / {n - 2} = {MS_Res}, so F = {number(SS_M)} / {MS_Res}.",
        ],
    )


@question
def t_by_hand(rng: Random) -> NumberQuestion:
    r, n = rng.choice([-0.6, -0.5, -0.4, 0.3, 0.4, 0.5, 0.6]), rng.choice([18, 27, 38, 51, 66])
    t = f.t_from_r(r, n)
    require_apart(t * math.sqrt(n / (n - 2)), t / math.sqrt(1 - r**2))
    return NumberQuestion(
        text=f"In {n} cases, r = {number(r)}. Find `t`, then `f`.",
        answer={
            "t": Number(by(f.t_from_r, r, n)),
            "f": Number(f.f_from_r_squared(r**2, n, 1), tolerance=0.1, follows=lambda t: t**2),
        },
        hints=[r"\(t = r \sqrt{n - 2} / \sqrt{1 - r^2}\).", "With one predictor, F is t²."],
        solution=[show(f.t_from_r, r, n), "F is the square of that."],
    )


@question
def f_in_python(rng: Random) -> FunctionQuestion:
    def ratio(df: int) -> Callable[[list[float], list[float]], float]:
        return lambda x, y: f.ss_model(x, y) / (f.ss_residual(x, y) / (len(y) - df))

    return FunctionQuestion(
        text="Finish `my_f`, so that it returns F for one predictor. "
        "You may use `tr.fitted_values` and `tr.mean`.",
        right=f.f_ratio,
        trials=PAIRS,
        mistakes={
            mistakes.N_FOR_DF: ratio(0),
            "you divided by n − 1. A line uses up two degrees of freedom": ratio(1),
            "you divided the sums of squares. Use the mean squares": lambda x, y: (
                f.ss_model(x, y) / f.ss_residual(x, y)
            ),
        },
        code="""
            def my_f(x, y):
                y_hat = tr.fitted_values(x, y)
                y_bar = tr.mean(y)
                SS_M = sum((y_hat_i - y_bar) ** 2 for y_hat_i in y_hat)
                SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
                return (SS_M / 1) / (SS_Res / (len(y) - 2))
        """,
        hints=[
            "Write the model's sum and the residual sum, as in lesson 6.",
            "Their degrees of freedom are 1 and `len(y) - 2`.",
        ],
    )


@question
def read_a_p_value(rng: Random) -> ChoiceQuestion:
    n, r = rng.choice([(30, 0.4), (40, 0.35), (24, 0.45), (50, 0.3)])
    t, p, SE = f.t_from_r(r, n), round(f.p_from_r(r, n), 2), rng.choice([0.5, 2])
    right = (
        f"If the true slope were 0, about {p:.0%} of samples would give a t "
        "at least this far from 0."
    )
    return ChoiceQuestion(
        text="A program prints this row for a slope. Which reading of p is right?",
        table={"b": [round(t * SE, 2)], "SE": [SE], "t": [round(t, 2)], "p": [p]},
        options={
            right: "It starts from “if there were no slope”, "
            "and says how rare data like ours would be.",
            f"There is a {p:.0%} chance that the true slope is 0.": "p is worked out by "
            "assuming that the slope is 0, so it cannot be the chance of that.",
            f"A new study has a {1 - p:.0%} chance of finding the same thing.": "p says nothing "
            "of the kind. With a p like this, a repeat often misses.",
            f"x accounts for {p:.0%} of "
            "the variation in y.": "That would be R². p does not measure size.",
        },
        right=right,
        hints=["What did shuffling assume? What did you then count?"],
    )


@question
def which_band(rng: Random) -> ChoiceQuestion:
    right = "The prediction interval"
    return ChoiceQuestion(
        text="A gardener will give one new pot 10 g of fertiliser, and asks how tall that plant "
        "is likely to grow. Which should you quote?",
        options={
            right: "One plant has its own error, on top of our doubt about the line.",
            "The confidence interval for the mean": "That is for the average of all such pots. "
            "Most single pots fall outside it.",
            "The confidence interval for the slope": "That is in cm per gram. "
            "She asked for a height.",
        },
        right=right,
        hints=["Is the question about an average, or about one case?"],
    )


@question
def significant_but_small(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A made-up headline: “Screen time strongly linked "
        "to poor sleep (p < 0.001).” The study had "
        "10,000 people and r = −0.05. What is wrong with the headline?",
        model_answer="The small p says only that, if there were no link, a sample would rarely "
        "show one this clear. With 10,000 people even a tiny link gives a small p. This one is "
        "not strong: screen time accounts for 0.25% of the variation in sleep.",
        checklist=[
            "separates “is it significant?” from “is it large?”",
            "uses r or R² for the size",
            "mentions the large sample",
        ],
        hints=["Square r."],
    )
