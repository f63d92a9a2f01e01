"""Lesson 9."""

import math
from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.formulas.tables import t_critical
from teachreg.lessons.many_samples.studies import SHELLS, TOWNS
from teachreg.scenes.kit import fixed
from teachreg.scenes.kit.sample import evaluate_formula
from teachreg.working import show


@question
def interval_by_hand(rng: Random) -> NumberQuestion:
    b, SE = rng.randint(20, 80) / 10, rng.choice([0.6, 0.8, 1.2, 1.5])
    n = rng.choice([6, 8, 10, 12])
    t_star = round(evaluate_formula(t_critical, 0.95, n - 2), 2)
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
def say_the_interval(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A line predicts men's life expectancy from how much they smoke. The 95% confidence "
        "interval for its slope is −1.00 to −0.26 years per daily "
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


@question
def t_by_hand(rng: Random) -> NumberQuestion:
    r, n = rng.choice([-0.6, -0.5, -0.4, 0.3, 0.4, 0.5, 0.6]), rng.choice([18, 27, 38, 51, 66])
    t = f.t_from_r(r, n)
    require_apart(t * math.sqrt(n / (n - 2)), t / math.sqrt(1 - r**2))
    return NumberQuestion(
        text=f"A sample of {n} cases has r = {number(r)}. Find the `t` that tests its slope, and "
        "then `f`.",
        answer={
            "t": Number(by(f.t_from_r, r, n)),
            "f": Number(f.f_from_r_squared(r**2, n, 1), tolerance=0.1, follows=lambda t: t**2),
        },
        hints=[r"\(t = r \sqrt{n - 2} / \sqrt{1 - r^2}\).", "With one predictor, F is t²."],
        solution=[show(f.t_from_r, r, n), "F is the square of that."],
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


@question
def recall_t(rng: Random) -> NumberQuestion:
    SE, t = rng.choice([0.4, 0.5, 0.8, 1.5]), rng.choice([-3, -1.5, 2.5, 4])
    return NumberQuestion(
        text=f"A slope of {number(t * SE)} has a standard error of {SE}. Find the t that tests "
        "whether the true slope is 0.",
        answer=Number(t, {"you divided the standard error by the slope": 1 / t}),
        hints=["How many standard errors is the slope from 0? Keep its sign."],
        solution=[f"t = {number(t * SE)} / {SE} = {number(t)}."],
        revisit="08_is_it_real#Count the standard errors",
    )


@question
def recall_what_shrinks(rng: Random) -> ChoiceQuestion:
    n = rng.choice([20, 30, 50])
    right = "The standard error of the slope"
    return ChoiceQuestion(
        text=f"A study grows from {n} cases to {4 * n}, all from the same population. Which of "
        "these should become about half as large?",
        options={
            right: "More cases pin down the line.",
            "The typical miss, s": "That estimates how far single cases stray from the line, and "
            "they stray as much as ever.",
            "The slope": "It stays near the true slope, which has not changed.",
        },
        right=right,
        hints=["Which of them measures our uncertainty, and not the population?"],
        revisit="07_many_samples#The standard error",
    )


@question
def read_an_interval(rng: Random) -> ChoiceQuestion:
    enough = rng.choice([4, 6, 10])
    small = "There is evidence of a gain, but it is too small to matter."
    unsure = "The trial cannot tell whether there is a gain that matters."
    none = "The trial shows that the programme does nothing."
    large = "There is evidence of a gain large enough to matter."
    right, low, high = rng.choice([(small, 0.1, 0.6), (unsure, -0.5, 2), (large, 1.3, 2.4)])
    return ChoiceQuestion(
        text="In a made-up trial, the 95% confidence interval for the gain from a reading "
        f"programme is {number(low * enough)} to {number(high * enough)} points. Teachers agreed "
        f"beforehand that a gain matters if it is {enough} points or more. What should you report?",
        options={
            small: "That is the report for an interval that is wholly above 0, and wholly below "
            "the size that matters.",
            unsure: "That is the report for an interval with values on both sides of the size "
            "that matters.",
            none: "No interval can show that the gain is exactly 0. Look at its upper end.",
            large: "That is the report for an interval whose lower end is above the size that "
            "matters.",
        },
        right=right,
        hints=[f"Sketch a number line. Mark 0, mark {enough}, and draw the interval on it."],
    )


@question
def towns_and_lifetimes(rng: Random) -> NumberQuestion:
    data = TOWNS.drawn(rng, rng.choice([12, 15, 20]))
    b, SE = round(data.b, 3), round(data(f.se_slope), 3)
    t_star, step = round(evaluate_formula(t_critical, 0.95, data.n - 2), 2), rng.choice([10, 20])
    require(b > 0.1)
    ends = dict(zip(("low", "high"), f.interval_from_se(b, SE, t_star)))
    answer = {
        name: Number(
            step * end,
            {
                "you found it for countries that are only one point apart": end,
                "you went only one standard error from the slope": step * (b + side * SE),
            },
            tolerance=0.05,
            unit="years",
        )
        for (name, end), side in zip(ends.items(), (-1, 1))
    }
    return NumberQuestion(
        text=f"Here are {data.n} real countries, drawn at random. Compare countries that are "
        f"{step} percentage points apart in the share who live in towns. How much longer is life "
        "expectancy, on average, in the more urban ones? Give both ends of a 95% interval.",
        picture=TOWNS.picture(data),
        table={"Slope": [b], "Standard error": [SE], "t*": [t_star]},
        answer=answer,
        hints=[f"Find the interval for one percentage point. Then scale both ends up to {step}."],
        solution=[
            f"For one point, the interval is {b} ± {t_star} × {SE}, which is "
            f"{fixed(ends['low'], 3)} to {fixed(ends['high'], 3)}.",
            f"For {step} points, multiply both ends by {step}.",
        ],
    )


@question
def two_margins(rng: Random) -> NumberQuestion:
    data, x_0 = SHELLS.drawn(rng, 10), rng.choice([80, 90, 120, 130])
    require(data.x.min() < x_0 < data.x.max())
    s, h_0 = round(data(f.se_estimate), 2), round(data(f.leverage_at, x_0=x_0), 2)
    t_star = round(evaluate_formula(t_critical, 0.95, 8), 2)
    for_mean, for_one = (t_star * s * math.sqrt(h) for h in (h_0, 1 + h_0))
    return NumberQuestion(
        text="An abalone is a sea snail. A line fitted to these ten predicts a diameter of "
        f"{fixed(data(f.predict, x_0=x_0), 1)} mm for a shell that is {x_0} mm long. At that "
        rf"length, \(h_0 = {h_0}\). Also s = {s} mm, and t* = {t_star}. Find the 95% margin of "
        "error for the mean of all such shells, and then for one new shell.",
        picture=SHELLS.picture(data),
        answer={
            "for_the_mean": Number(
                for_mean,
                {
                    "you left out the square root": t_star * s * h_0,
                    "you stopped at the standard error. Multiply it by t*": for_mean / t_star,
                },
                tolerance=0.05,
                unit="mm",
            ),
            "for_one_shell": Number(
                for_one,
                {
                    "you left out the doubt about the line": t_star * s,
                    "you stopped at the standard error. Multiply it by t*": for_one / t_star,
                    "you added two SDs. It is the variances that add": t_star * s + for_mean,
                },
                tolerance=0.05,
                unit="mm",
            ),
        },
        hints=[
            "A margin of error is t* times a standard error.",
            r"The standard errors are \(s \sqrt{h_0}\) and \(s \sqrt{1 + h_0}\).",
        ],
        solution=[
            f"For the mean, {t_star} × {s} × √{h_0} ≈ {fixed(for_mean)} mm.",
            f"For one shell, {t_star} × {s} × √{number(1 + h_0)} ≈ {fixed(for_one)} mm.",
        ],
    )
