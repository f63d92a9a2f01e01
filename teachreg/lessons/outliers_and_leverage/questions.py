"""Lesson 13."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises import mistakes
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import COLUMNS, friendly_pairs, generator, whole_mean
from teachreg.scenes.kit import Label, Panel, Points, Sample, Scene, fitted_line, fixed
from teachreg.scenes.kit.pieces import axis_without_ticks, cloud
from teachreg.scenes.kit.sample import bundled_columns, complete_cases
from teachreg.scenes.kit.scales import axis_over
from teachreg.working import show


@question
def ruler_for_misses(rng: Random) -> NumberQuestion:
    n, s = rng.choice([10, 12, 20, 27]), rng.choice([3, 4, 5, 6])
    SS_Res = s**2 * (n - 2)
    return NumberQuestion(
        text=f"A line is fitted to {n} cases, and its squared residuals add up to {SS_Res}. "
        "What is the typical miss, s?",
        answer=Number(
            s, mistakes.n_for_df(s, n, n - 2, under_root=True) | mistakes.missing_root(s)
        ),
        hints=["Divide by the degrees of freedom, n − 2, and then undo the squaring."],
        solution=[f"s = √({SS_Res} / {n - 2}) = √{s**2}."],
        revisit="06_sums_of_squares",
    )


@question
def many_sceptics_are_right(rng: Random) -> NumberQuestion:
    studies = rng.choice([40, 60, 80, 120, 200])
    return NumberQuestion(
        text=f"In each of {studies} separate studies, the true slope is 0. On average, how many "
        "of them will find p < 0.05 all the same?",
        answer=Number(
            studies / 20,
            {"you counted the studies that will not": studies * 0.95},
            tolerance=0,
            unit="studies",
        ),
        hints=["When the true slope is 0, how often is p below 0.05?"],
        solution=[f"Each has a chance of 0.05, so we expect 0.05 × {studies}."],
        revisit="08_is_it_real",
    )


@question
def leverage_in_steps(rng: Random) -> NumberQuestion:
    x = sorted(whole_mean(rng, 5, 1, 14))
    x_bar, S_xx, h = f.mean(x), f.sum_of_squares(x), f.leverage(x)[-1]
    require(S_xx in (40, 50, 80, 100) and h > 0.55)
    slip = rng.choice([10, 20])
    return NumberQuestion(
        text="A line predicts five seedlings' heights from these doses of fertiliser, x. Find the "
        "`mean` dose, then `s_xx`, and then "
        f"the `leverage` of the seedling with x = {x[-1]}. If its height were recorded {slip} cm "
        "too high, how far would its fitted value `rise`?",
        table={"x": x},
        answer={
            "mean": Number(by(f.mean, x)),
            "s_xx": Number(by(f.sum_of_squares, x)),
            "leverage": Number(
                by(f.leverage, x, item=4),
                {"the 1/n is missing": h - 1 / 5},
                follows=lambda mean, s_xx: 1 / 5 + (x[-1] - mean) ** 2 / s_xx,
            ),
            "rise": Number(
                h * slip,
                {"you let only the mean rise. The line also swings": slip / 5},
                tolerance=0.1,
                follows=lambda leverage: leverage * slip,
                unit="cm",
            ),
        },
        hints=[
            rf"Its distance from the mean is {x[-1]} − \(\bar x\). "
            r"Square that, divide by \(S_{xx}\), and add 1/n.",
            "The leverage is the share of the slip that the line follows.",
        ],
        solution=[
            f"The mean is {number(x_bar)}.",
            show(f.leverage, x, case=5),
            f"The line follows that share of the slip: {number(h)} × {slip} cm.",
        ],
    )


@question
def pick_the_long_lever(rng: Random) -> ChoiceQuestion:
    x = np.linspace(0.6, 4.4, 14)
    y = 2 + 0.6 * x + generator(rng).normal(0, 0.4, 14)
    cases = [
        (9, 7.4, "far to one side, on the trend", "Its x is the furthest from the mean."),
        (
            3,
            9,
            "at a middling x, far above the rest",
            "It has the largest residual. But is there any y in the formula for leverage?",
        ),
        (
            6,
            1,
            "somewhat to one side, far below the trend",
            "It is far from the line, but only the distance along x counts here.",
        ),
    ]
    rng.shuffle(cases)
    across, up, seen, replies = zip(*cases)
    x = np.r_[x, across]
    if rng.random() < 0.5:
        x = 10 - x
    names = ["Case P", "Case Q", "Case R"]
    marks = [
        Points(x[:-3], y, size=3.5),
        Points(x[-3:], up, size=6, shape="diamond", role="residual"),
        *(Label(x_i, y_i, name[-1], nudge=(10, 0)) for x_i, y_i, name in zip(x[-3:], up, names)),
    ]
    return ChoiceQuestion(
        text="Which of the three marked cases has the highest leverage?",
        picture=Scene(
            [Panel(axis_without_ticks("x", 0, 10), axis_without_ticks("y", 0, 10), marks)],
            description=" ".join(f"{name} is {place}." for name, place in zip(names, seen)),
            height=280,
        ),
        options=dict(zip(names, replies)),
        right=names[int(np.argmax(f.leverage(x)[-3:]))],
        shuffle=False,
        hints=["Imagine every point dropped straight down onto the x axis."],
    )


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
                    "the 1/n is missing": f.centered_leverage(x)[i],
                    "you used y. Leverage depends on x alone": f.leverage(y)[i],
                },
            ),
            "deleted": Number(
                by(f.deleted_residuals, x, y, item=i, given=[f.residuals]),
                {"you multiplied by 1 − h. To undo the pull, divide": e * (1 - f.leverage(x)[i])},
                tolerance=0.05,
                follows=lambda leverage: e / (1 - leverage),
            ),
        },
        hints=[r"\(h = 1/n + (x - \bar x)^2 / S_{xx}\).", "The deleted residual is e / (1 − h)."],
        solution=[show(f.leverage, x, case=i + 1), show(f.deleted_residuals, x, y, case=i + 1)],
    )


@question
def three_rulers(rng: Random) -> NumberQuestion:
    e, s = rng.choice([-9, -8, 8, 9, 10]), rng.choice([4, 5])
    h, n = rng.choice([0.36, 0.51, 0.64]), rng.choice([18, 20, 24])
    r = f.studentized_from_leverage(e, s, h)
    require(r**2 < 0.65 * (n - 2))
    s_out = round((s**2 * (n - 2 - r**2) / (n - 3)) ** 0.5, 1)
    return NumberQuestion(
        text=f"Among {n} cases, one has a residual of {number(e)} and a leverage of {h}. The "
        f"typical miss is {s} with that case, and {number(s_out)} without it. Find its "
        "`standardized`, `studentized` and `studentized_deleted` residuals.",
        answer={
            "standardized": Number(e / s),
            "studentized": Number(
                by(f.studentized_from_leverage, e, s, h),
                {"you have not taken the square root of 1 − h": e / (s * (1 - h))},
            ),
            "studentized_deleted": Number(
                by(f.studentized_from_leverage, e, s_out, h),
                {
                    "you kept the s that the case itself has stretched": r,
                    "the allowance for leverage is missing": e / s_out,
                },
                tolerance=0.02,
            ),
        },
        hints=[
            r"Each is e divided by a ruler. The first ruler is s, and the second is "
            r"\(s \sqrt{1 - h}\).",
            "The third is like the second, but uses the typical miss without the case.",
        ],
        solution=[
            f"√(1 − h) = {number((1 - h) ** 0.5)}. So divide {number(e)} by {s}, then by "
            f"{number(s * (1 - h) ** 0.5)}, and last by {number(s_out * (1 - h) ** 0.5)}."
        ],
    )


def _bills(species: str) -> Sample:
    birds = bundled_columns("penguins")
    chosen = birds["species"] == species
    return complete_cases(birds["bill_length_mm"][chosen], birds["bill_depth_mm"][chosen])


def _real_sample(rng: Random) -> tuple[Sample, str, str, str]:
    """Real cases, what they are, and the names of x and y."""
    which = rng.choice(["Adelie", "Gentoo", "factory", "states"])
    if which == "factory":
        runs = bundled_columns("stack_loss")
        data = Sample(runs["air_flow"], runs["stack_loss"])
        return data, "runs of a chemical plant", "Air flow", "Ammonia lost (parts in 1,000)"
    if which == "states":
        places = bundled_columns("state_crime")
        chosen = places["state"] != "District of Columbia"
        data = Sample(places["poverty"][chosen], places["violent"][chosen])
        return data, "US states", "People in poverty (%)", "Violent crimes per 100,000"
    return _bills(which), f"{which} penguins", "Bill length (mm)", "Bill depth (mm)"


@question
def judge_the_oddest(rng: Random) -> ChoiceQuestion:
    data, cases, x_name, y_name = _real_sample(rng)
    t = data(f.studentized_deleted_residuals)
    oddest = np.argsort(-np.abs(t))[:3]
    p = [float(f"{f.t_tails(t[i], data.n - 3):.2g}") for i in oddest]
    product = f"{data.n} × {number(p[0])} ≈ {number(float(f'{data.n * p[0]:.2g}'))}"
    stands_out = data.n * p[0] < 0.05
    rare = "It misses by more than chance would readily give. Find out why."
    ordinary = "A clean sample of this size could easily have such a case."
    marks = [
        cloud(data.x, data.y),
        fitted_line(data),
        Points(data.x[oddest[0]], data.y[oddest[0]], size=9, hollow=True, role="residual"),
    ]
    again = f"Multiply its p by the {data.n} cases that you searched, and compare that with 0.05."
    return ChoiceQuestion(
        text=f"These are real measurements of {data.n} {cases}. The table has the three cases with "
        "the largest studentized deleted residuals, t. Nobody suspected any of them beforehand. "
        "What should you conclude about the oddest, which is ringed?",
        table={
            "case": ["oddest", "second", "third"],
            "t": [fixed(t[i]) for i in oddest],
            "p for one case": [np.format_float_positional(each) for each in p],
        },
        picture=Scene(
            [Panel(axis_over(x_name, data.x), axis_over(y_name, data.y, margin=0.1), marks)],
            description=f"{y_name} against {x_name} for {data.n} {cases}, with the fitted line.",
            height=300,
        ),
        options={
            rare: f"{product}, which is below 0.05." if stands_out else again,
            ordinary: again if stands_out else f"{product}, which is well above 0.05.",
            "Its p is below 0.05, so it must have been recorded wrongly.": "About one clean case "
            "in 20 has such a p. And even a case that does stand out may be perfectly true.",
            "It should be deleted, since the line will then fit better.": "Deleting the worst "
            "miss makes any line look better, so that cannot be a reason.",
        },
        right=rare if stands_out else ordinary,
        hints=["How many cases had the chance to be the oddest?"],
    )


@question
def small_residual_no_alibi(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A line predicts reaction time from age. The volunteers are 30 young students and one "
        "man of 78. Your colleague says: “His residual is tiny, so his result agrees with the "
        "others, and must have been typed correctly.” What do you reply, and what would you "
        "look at?",
        model_answer="His age is so far from the rest that his leverage is close to 1. The line "
        "will pass near him whatever his reaction time is, so a tiny residual shows nothing. I "
        "would look at his deleted residual, but a line from students says little about age 78, "
        "so I would check the original record too.",
        checklist=[
            "says that his unusual age gives him a high leverage",
            "says that the line would follow even a wrong value",
            "proposes judging him without his own pull, or checking the record",
        ],
        hints=["If his time had been typed ten times too large, where would the line go?"],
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
