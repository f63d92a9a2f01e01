"""Lesson 1."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import generator, which_plot
from teachreg.scenes.kit import Points
from teachreg.working import show


@question
def height_and_error(rng: Random) -> NumberQuestion:
    alpha, beta, x = rng.randrange(20, 45, 5), rng.randint(3, 6), rng.randint(2, 8)
    error = rng.choice([-9, -7, -6, -4, 3, 5, 8])
    (height,), (y,) = f.line([x], alpha, beta), f.line_plus_error([x], alpha, beta, [error])
    return NumberQuestion(
        text=f"The true line has α = {alpha} and β = {beta}. A student studies for {x} hours and "
        f"scores {number(y)}. Find the `height` of the line at that x, and the student's `error`.",
        answer={
            "height": Number(
                by(f.line, [x], alpha, beta, item=0, symbols={"a": "alpha", "b": "beta"}),
                {
                    "α and β have changed places. β is the one that multiplies x": f.line(
                        [x], beta, alpha
                    )[0]
                },
            ),
            "error": Number(
                by(
                    f.summed_error,
                    [x],
                    [y],
                    alpha,
                    beta,
                    given=[f.line],
                    symbols={"y_hat_i": "height"},
                ),
                follows=lambda height: y - height,
            ),
        },
        hints=[
            "The height of the line is α + βx.",
            "The error is what you must add to that height to get the score.",
        ],
        solution=[
            show(f.line, [x], alpha, beta),
            f"The error is {number(y)} − {number(height)} = {number(error)}.",
        ],
    )


@question
def likely_range(rng: Random) -> NumberQuestion:
    alpha = rng.randrange(20, 45, 5)
    beta = rng.randint(3, 6)
    sigma = rng.randint(3, 8)
    x = rng.randint(2, 7)
    below, above = f.line_plus_error([x, x], alpha, beta, [-sigma, sigma])
    one_sigma = "you went one σ from the line, which holds only about two cases in three"
    return NumberQuestion(
        text=f"Scores follow y = {alpha} + {beta}x + ε, with σ = {sigma}. Among students who study "
        f"for {x} hours, about 95% score between `low` and `high`. Find both.",
        answer={
            "low": Number(
                by(f.line_plus_error, [x], alpha, beta, [-2 * sigma], item=0), {one_sigma: below}
            ),
            "high": Number(
                by(f.line_plus_error, [x], alpha, beta, [2 * sigma], item=0),
                {one_sigma: above},
                follows=lambda low: low + 4 * sigma,
            ),
        },
        hints=[
            "The bell is centred on the line. Find the line's height first.",
            "Go 2σ below it and 2σ above it.",
        ],
        solution=[show(f.line, [x], alpha, beta), f"Then go 2 × {sigma} = {2 * sigma} each way."],
    )


@question
def spot_the_noise(rng: Random) -> ChoiceQuestion:
    kinds = [
        (
            0.8,
            0.3,
            "a steep, thin band",
            "That line is the steepest, but its points stay close to it. Steepness is β.",
        ),
        (
            0.15,
            1.6,
            "a nearly flat, thick band",
            "Its points stray furthest up and down from the line.",
        ),
        (
            -0.5,
            0.7,
            "a falling band of medium thickness",
            "That one falls, which is about β. Compare how thick the bands are.",
        ),
    ]
    rng.shuffle(kinds)
    x, noise = np.linspace(0.5, 9.5, 50), generator(rng).standard_normal(50)
    plots = [
        ([Points(x, 5 + beta * (x - 5) + sigma * noise, size=3)], seen, reply)
        for beta, sigma, seen, reply in kinds
    ]
    return which_plot(
        text="All three plots have the same scales. Which was made with the largest σ?",
        plots=plots,
        right=max(range(3), key=lambda at: kinds[at][1]),
        hints=[
            "Imagine the line through each plot. σ is how far the points typically are from it."
        ],
    )


@question
def recipe_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `score`, so that it returns one case's y: "
        "the line's height at `x`, plus `error`.",
        right=lambda x, alpha, beta, error: f.line_plus_error([x], alpha, beta, [error])[0],
        trials=[
            dict(zip(("x", "alpha", "beta", "error"), row))
            for row in [(4, 30, 5, -3), (0, 10, 2, 1), (2.5, 8, -2, 0.5)]
        ],
        mistakes={
            "the error has been left out": lambda x, alpha, beta, error: alpha + beta * x,
            "alpha and beta have changed places": lambda x, alpha, beta, error: (
                beta + alpha * x + error
            ),
        },
        code="""
            def score(x, alpha, beta, error):
                return alpha + beta * x + error
        """,
        hints=[
            "The recipe is y = α + βx + ε.",
            "Start the line with `return`, and write βx as `beta * x`.",
        ],
    )


@question
def above_the_line(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="Scores follow y = 30 + 5x + ε. Ana studied for "
        "4 hours and scored 58. Ben studied for "
        "5 hours and scored 51. Ben says: “So studying more "
        "does not go with higher scores.” Reply to him.",
        model_answer="The line says that each extra hour goes with 5 more points on average. Ana's "
        "error was +8 and Ben's was −4, and for two people "
        "the errors can easily outweigh one hour.",
        checklist=[
            "says that the slope is about the average, not each person",
            "puts the reversal down to their errors",
        ],
        hints=["Find the line's height for each of them. How far is each from it?"],
    )
