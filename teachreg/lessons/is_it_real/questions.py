"""Lesson 8."""

from collections.abc import Callable
from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises import mistakes
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import PAIRS, generator
from teachreg.lessons.many_samples.studies import WEIGHT
from teachreg.scenes.kit import Axis, Panel, Points, Scene, fixed
from teachreg.scenes.kit.pieces import axis_without_ticks
from teachreg.scenes.kit.sample import evaluate_formula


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
def recall_standard_error(rng: Random) -> NumberQuestion:
    s, root = rng.choice([3, 6, 8, 12]), rng.choice([4, 5, 10])
    return NumberQuestion(
        text=rf"A line has s = {s} and \(S_{{xx}} = {root**2}\). Find the standard error of its "
        "slope.",
        answer=Number(s / root, {"you left out the square root": s / root**2}),
        hints=["The noise goes on top, and the spread of x goes underneath, in a square root."],
        solution=[f"It is {s} / √{root**2} = {number(s / root)}."],
        revisit="07_many_samples#The standard error",
    )


@question
def recall_the_split(rng: Random) -> NumberQuestion:
    SS_T = rng.choice([80, 120, 200, 360])
    SS_Res = SS_T * rng.choice([20, 30, 60, 75]) // 100
    return NumberQuestion(
        text=rf"A fitted line has \(SS_T = {SS_T}\) and \(SS_{{Res}} = {SS_Res}\). Find \(SS_M\).",
        answer=Number(SS_T - SS_Res, {"you added a part to the total": SS_T + SS_Res}),
        hints=["The model's part and the residual part add up to the total."],
        solution=[f"It is {SS_T} − {SS_Res} = {SS_T - SS_Res}."],
        revisit="06_sums_of_squares",
    )


@question
def count_the_shuffles(rng: Random) -> NumberQuestion:
    # The shuffles fall on halves and the real t between two of them, so no dot is in doubt.
    t = np.sort(np.round(2 * generator(rng).standard_t(10, 40)) / 2)
    real = rng.choice([-1.75, -1.25, 1.25, 1.75])
    beyond = int(np.sum(np.abs(t) > abs(real)))
    one_side = int(np.sum(t * np.sign(real) > abs(real)))
    require(0 < one_side < beyond < 10 and np.abs(t).max() < 4)
    height = 1 + np.arange(len(t)) - np.searchsorted(t, t)
    stacks = ", ".join(f"{n} at {number(at)}" for at, n in zip(*np.unique(t, return_counts=True)))
    dots = Points(t, height, role="muted", size=5)
    panel = Panel(
        Axis("t after a shuffle", -4, 4), axis_without_ticks("", 0, height.max() + 1), [dots]
    )
    miscounts = {
        "you counted on one side only": one_side,
        "you left out the dots on the real t's own side": beyond - one_side,
        # Without these two, a miscount would be taken for a stray square root or square.
        "you missed some dots. Count every dot in each stack, on both sides": beyond**0.5,
        "you took in some dots that are nearer to 0 than the real t": beyond**2,
    }
    return NumberQuestion(
        text=f"A study's real data give t = {number(real)}. Each dot is the t from one of 40 "
        "shuffles. Count the shuffles that are at least as far from 0 as the real data. Then "
        "estimate p, as a decimal.",
        picture=Scene([panel], description=f"Stacks of dots: {stacks}.", height=280),
        answer={
            "count": Number(beyond, miscounts, tolerance=0),
            "p": Number(beyond / 40, tolerance=0.005, follows=lambda count: count / 40),
        },
        hints=[f"Count the dots above {abs(real)}, and those below {number(-abs(real))}."],
        solution=[
            f"The dots beyond ±{abs(real)} number {one_side} on the real t's side and "
            f"{beyond - one_side} on the other. So p is about {beyond} / 40 = {beyond / 40}."
        ],
    )


@question
def taller_and_heavier(rng: Random) -> NumberQuestion:
    data = WEIGHT.drawn(rng, rng.choice([20, 25, 30]))
    b, SE = round(data.b, 2), round(data(f.se_slope), 2)
    claim, t_star = rng.choice([2, 2.5]), round(evaluate_formula(f.t_critical, 0.95, data.n - 2), 2)
    against_0, against_claim = b / SE, (b - claim) / SE
    require(b > 0.4)
    verdicts = ["is" if abs(t) > t_star else "is not" for t in (against_0, against_claim)]
    return NumberQuestion(
        text=f"These are {data.n} adults from a US health survey. The slope is {b} kg per cm, with "
        f"a standard error of {SE}. Ann says that the true slope is 0. Ben says that it is "
        f"{claim}. Find the t that tests each claim.",
        picture=WEIGHT.picture(data),
        answer={
            "t_for_Ann": Number(against_0, tolerance=0.02),
            "t_for_Ben": Number(
                against_claim,
                {
                    "you measured the slope from 0, and not from his claim": against_0,
                    "you subtracted the wrong way round. It is b minus the claim": -against_claim,
                },
                tolerance=0.02,
            ),
        },
        hints=["For each claim: how far is the fitted slope above it, in standard errors?"],
        solution=[
            f"Against Ann, t = ({b} − 0) / {SE} ≈ {fixed(against_0)}. Against Ben, "
            f"t = ({b} − {claim}) / {SE} ≈ {fixed(against_claim)}.",
            f"Here t* = {t_star}. So the slope {verdicts[0]} significantly different from Ann's "
            f"claim, and {verdicts[1]} significantly different from Ben's.",
        ],
    )


@question
def which_f_is_odd(rng: Random) -> ChoiceQuestion:
    df, usual = rng.choice([18, 28, 38]), rng.choice([0.8, 0.9, 1.1, 1.2])
    right = "The line accounts for about as much as noise alone would, on average."
    return ChoiceQuestion(
        text=f"A report gives F(1, {df}) = {usual}. What does that tell you?",
        options={
            right: "With no true slope, both mean squares estimate σ², so their ratio is often "
            "near 1 or below it.",
            "The line accounts for about as much of the variation as it leaves.": "That would "
            f"need equal sums of squares. F compares mean squares, and the residual sum was "
            f"divided by {df} first.",
            "The line fits almost perfectly.": "You may be thinking of r or R². F has no upper "
            "limit, and a close fit makes it huge.",
            "The true slope has been shown to be 0.": "A small true slope would often give such "
            "an F too. A test can fail to find a slope, but cannot show that there is none.",
        },
        right=right,
        hints=["What does each mean square estimate when there is no true slope?"],
    )


@question
def no_evidence_of_a_slope(rng: Random) -> WrittenQuestion:
    n, r = rng.choice([(12, 0.3), (14, 0.35), (16, 0.25)])
    p = round(f.p_from_r(r, n), 2)
    return WrittenQuestion(
        text=f"A made-up study of {n} students relates exam marks to hours of sleep, and gets "
        f"p = {p}. Its author writes: “There is a {p:.0%} chance that the slope is 0, so sleep has "
        "nothing to do with marks.” Correct both halves of that sentence.",
        model_answer=f"If the true slope were 0, about {p:.0%} of such studies would give a t at "
        "least this far from 0. That is not the chance that the slope is 0. And so small a study "
        "could easily miss a real slope, so it has not shown that there is none. It has only "
        "failed to find clear evidence of one.",
        checklist=[
            "starts its account of p with “if the true slope were 0”",
            "says that a large p does not show that there is no slope",
            "mentions how small the study is",
        ],
        hints=["What was assumed in working out p? Would a real slope be sure to show up here?"],
    )
