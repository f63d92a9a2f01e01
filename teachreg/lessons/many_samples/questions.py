"""Lesson 7."""

import math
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
    whole_mean,
)
from teachreg.lessons.many_samples.studies import PRESSURE
from teachreg.scenes.kit import Axis, Panel, Points, Scene, fixed
from teachreg.scenes.kit.pieces import axis_without_ticks, density
from teachreg.working import show


@question
def recall_s_xx(rng: Random) -> NumberQuestion:
    x = sorted(whole_mean(rng, 3, 1, 9))
    return NumberQuestion(
        text=rf"Three cases have x = {x[0]}, {x[1]} and {x[2]}. Find \(S_{{xx}}\).",
        answer=Number(by(f.sum_of_squares, x)),
        hints=["Subtract the mean from each x. Square the three deviations, and add them."],
        solution=[show(f.sum_of_squares, x)],
        revisit="04_slope_and_correlation#Do x and y move together?",
    )


@question
def recall_typical_miss(rng: Random) -> NumberQuestion:
    n, s = rng.choice([6, 7, 10, 12]), rng.randint(3, 6)
    SS_Res = s**2 * (n - 2)
    return NumberQuestion(
        text=rf"A line fitted to {n} cases leaves \(SS_{{Res}} = {SS_Res}\). Find its typical "
        r"miss, \(s\).",
        answer=Number(
            s,
            {
                "you divided by n. A line uses up two degrees of freedom": math.sqrt(SS_Res / n),
                "you divided by n − 1, as for an SD. A line uses up two degrees of "
                "freedom": math.sqrt(SS_Res / (n - 1)),
                "you stopped before the square root": s**2,
            },
        ),
        hints=["Divide by the degrees of freedom, and take the square root."],
        solution=[f"s = √({SS_Res} / {n - 2}) = √{s**2} = {s}."],
        revisit="06_sums_of_squares#s: the typical miss",
    )


@question
def read_a_pile_of_slopes(rng: Random) -> ChoiceQuestion:
    beta, sd = rng.choice([8, 10, 12, 14]), rng.choice([0.5, 1, 2])
    axis = Axis("Fitted slope, b", beta - 5 * sd, beta + 5 * sd)
    bars = density(generator(rng).normal(beta, sd, 5000), axis, role="model")
    picture = Scene(
        [Panel(axis, axis_without_ticks("How often", 0, 0.5 / sd), [bars])],
        description=f"A bell-shaped pile with its peak at {beta}. Nearly all of it lies between "
        f"{number(beta - 3 * sd)} and {number(beta + 3 * sd)}.",
        height=250,
    )
    right = f"One study's slope typically misses the true slope by about {sd}."
    return ChoiceQuestion(
        text="5,000 studies each drew a sample from the same population, and fitted a line. Here "
        "are their slopes. What can you read from this pile?",
        picture=picture,
        options={
            right: "That is the SD of the pile: about two slopes in three are this close.",
            f"One study's slope typically misses the true slope by about {number(3 * sd)}.": "That "
            "reaches the very edge of the pile. A typical miss holds about two slopes in three.",
            f"One case typically misses its line by about {sd}.": "There are no cases in this "
            "picture. Each thing in the pile is the slope of a whole study.",
            f"The true slope changes from study to study by about {sd}.": "There is one "
            "population, so there is one true slope. Only the estimates of it change.",
        },
        right=right,
        hints=["What is one thing in the pile? How far from the peak do two thirds of them reach?"],
    )


@question
def weight_in_the_slope(rng: Random) -> NumberQuestion:
    x, _ = friendly_pairs(rng)
    x_bar, S_xx = f.mean(x), f.sum_of_squares(x)
    case, slip = rng.choice([1, 5]), rng.choice([6, 8, 12])
    deviation = x[case - 1] - x_bar
    weight = deviation / S_xx
    return NumberQuestion(
        text=rf"Five cases have x = {', '.join(map(str, x))}, so \(\bar x = {x_bar:g}\) and "
        rf"\(S_{{xx}} = {S_xx:g}\). Find the weight that the case at x = {x[case - 1]} has in the "
        f"slope. Then suppose that its error had been {slip} higher. Find the change in the slope.",
        answer={
            "weight": Number(
                weight,
                {"you used x itself, and not its deviation": x[case - 1] / S_xx},
                tolerance=0.005,
            ),
            "change": Number(
                slip * weight,
                {"you gave the change in y. Multiply that by the weight": slip},
                follows=lambda weight: slip * weight,
            ),
        },
        hints=[
            r"A case's weight is \((x_i - \bar x) / S_{xx}\). It can be negative.",
            "The slope is the sum of weight × y, and only this case's y has changed.",
        ],
        solution=[
            f"The weight is ({x[case - 1]} − {x_bar:g}) / {S_xx:g} = {number(weight)}.",
            f"So the slope changes by {slip} times that, which is {number(slip * weight)}.",
        ],
    )


@question
def precision_of_a_survey(rng: Random) -> NumberQuestion:
    data = PRESSURE.drawn(rng, rng.choice([20, 25, 30]))
    require(data.b > 0.2)
    SS_Res, S_xx = round(data(f.ss_residual)), round(data(f.sum_of_squares))
    s = data(f.se_estimate)
    return NumberQuestion(
        text=f"These are {data.n} adults, drawn at random from a US health survey. Their blood "
        f"pressure averages {fixed(data.b)} mmHg higher for each extra year of age, with "
        rf"\(SS_{{Res}} = {SS_Res}\) and \(S_{{xx}} = {S_xx}\). By about how much does the slope "
        "from a sample like this typically miss the true slope?",
        picture=PRESSURE.picture(data),
        answer=Number(
            data(f.se_slope),
            {
                "you found how far people miss the line, and not how far the slope strays": s,
                "you divided by √n, and not by the root of the sum of squares of x": s
                / math.sqrt(data.n),
                "you did not divide the residual sum of squares by n − 2 first": math.sqrt(
                    SS_Res / S_xx
                ),
            },
            unit="mmHg per year",
        ),
        hints=["The question asks for the standard error of the slope. You will need s first."],
        solution=[
            f"s = √({SS_Res} / {data.n - 2}) ≈ {fixed(s)} mmHg.",
            f"The standard error is {fixed(s)} / √{S_xx} ≈ {fixed(data(f.se_slope), 3)}.",
        ],
    )


@question
def explain_two_slopes(rng: Random) -> WrittenQuestion:
    low = rng.randint(38, 45)
    high = low + rng.randint(9, 13)
    return WrittenQuestion(
        text="Two students each weigh ten penguins from the same colony. One reports a slope of "
        f"{low} g per mm, and the other {high}. Each has a standard error of about 10. Their tutor "
        "says that one of them must have slipped. Reply to the tutor, and say how the students "
        "could get slopes that agree better.",
        model_answer="Neither need have slipped. They caught different birds, and a standard error "
        "of 10 says that a slope from ten birds typically misses the true one by about 10 g per "
        "mm. So a gap like this is ordinary. With more birds, or a wider range of flippers, both "
        "slopes would tend to be nearer the truth.",
        checklist=[
            "says that different samples give different slopes",
            "compares the gap with the standard error",
            "suggests more cases, or a wider spread of x",
        ],
        hints=["What does a standard error of 10 tell you to expect of one study's slope?"],
    )


@question
def standard_error_by_hand(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    SS_Res = f.ss_residual(x, y)
    S_xx = f.sum_of_squares(x)
    s = f.se_estimate(x, y)
    require_apart(s, s**2, math.sqrt(SS_Res / 5))
    require_apart(S_xx, f.sum_of_squares(y))
    return NumberQuestion(
        text=rf"For these data \(SS_{{Res}} = {SS_Res:g}\). Find `s`, "
        r"`s_xx`, and the slope's standard error `se`.",
        table={"x": x, "y": y},
        answer={
            "s": Number(by(f.se_estimate, x, y, given=[f.ss_residual])),
            "s_xx": Number(by(f.sum_of_squares, x, y=y)),
            "se": Number(
                by(f.se_slope, x, y, given=[f.ss_residual]),
                {"you divided by √n, and not by the root of your second answer": s / math.sqrt(5)},
                follows=lambda s, s_xx: s / s_xx**0.5,
            ),
        },
        hints=[r"\(s = \sqrt{SS_{Res} / (n - 2)}\).", r"Then \(SE_b = s / \sqrt{S_{xx}}\)."],
        solution=[show(f.sum_of_squares, x), show(f.se_slope, x, y)],
    )


@question
def spread_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text=r"Finish `slope_sd`, so that it returns \(\sigma / "
        r"\sqrt{S_{xx}}\). A square root is `** 0.5`.",
        right=f.sd_of_slope,
        trials=[{"x": x, "sigma": sigma} for x, sigma in zip(COLUMNS, (2, 10, 0.5))],
        mistakes={
            "the square root is missing": lambda x, sigma: sigma / f.sum_of_squares(x),
            "the mean has not been subtracted from x": lambda x, sigma: (
                sigma / math.sqrt(f.squared_error_about(x, 0))
            ),
        },
        code="""
            def slope_sd(x, sigma):
                x_bar = tr.mean(x)
                S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
                return sigma / S_xx**0.5
        """,
        hints=["Find the mean of x first. Then add up the squared deviations from it."],
    )


@question
def steadiest_design(rng: Random) -> ChoiceQuestion:
    kinds = [
        (
            np.linspace(0.5, 9.5, 12),
            "12 points across the whole range",
            "Its x values are far from their mean, so their sum of squares is largest.",
        ),
        (
            np.linspace(4, 6, 12),
            "12 points bunched in the middle",
            "A line balanced on a narrow base tips easily.",
        ),
        (
            np.linspace(4, 6, 24),
            "24 points bunched in the middle",
            "Twice the cases does help, but it only doubles the "
            "sum of squares of x. Spread can do far more.",
        ),
    ]
    rng.shuffle(kinds)
    draws = generator(rng)
    plots = [
        ([Points(x, 3 + 0.4 * x + draws.normal(0, 0.8, len(x)), size=3)], seen, reply)
        for x, seen, reply in kinds
    ]
    return which_plot(
        text="Three studies have the same σ, and their plots have the same scales. Whose slope "
        "would change least from sample to sample?",
        plots=plots,
        right=min(range(3), key=lambda at: f.sd_of_slope(kinds[at][0], 1)),
        hints=[r"The slope's SD is \(\sigma / \sqrt{S_{xx}}\). Which has the largest \(S_{xx}\)?"],
    )
