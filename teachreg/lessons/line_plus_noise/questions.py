"""Lesson 1."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import generator, which_plot
from teachreg.lessons.line_plus_noise.figures import PENGUIN_ALPHA, PENGUIN_BETA, penguins
from teachreg.scenes.kit import Axis, Lines, Panel, Points, Scene


def _height_in_words(alpha: int, beta: int, x: int) -> str:
    """The working of `line` uses ŷ, a and b, which wait for lesson 3."""
    (height,) = f.line([x], alpha, beta)
    return f"The line's height is {number(alpha)} + {beta} × {x} = {number(height)}."


@question
def name_the_outcome(rng: Random) -> ChoiceQuestion:
    story, predictor, outcome, cases = rng.choice(
        [
            (
                "A vet wants to estimate a horse's weight from the girth of its chest. "
                "She measures both on 40 horses.",
                "Girth",
                "Weight",
                "The horses",
            ),
            (
                "A forester has counted the rings of 60 felled oaks, and measured their width. "
                "He wants to tell the age of a living oak from its width.",
                "Width",
                "Age",
                "The oaks",
            ),
            (
                "A café has noted the temperature and its sales of soup on 90 days. "
                "Given tomorrow's temperature, it wants to know what sales to expect.",
                "Temperature",
                "Sales of soup",
                "The days",
            ),
        ]
    )
    return ChoiceQuestion(
        text=f"{story} Which is the outcome, y?",
        options={
            outcome: "That is what is to be predicted, so it goes up the side of the plot.",
            predictor: "That is what will be known already. It is the predictor, x, whichever "
            "of the two may be the cause.",
            cases: "Those are the cases. The outcome is something that is measured on each one.",
        },
        right=outcome,
        hints=["When the line is put to use, which will be known, and which will be wanted?"],
    )


@question
def read_alpha_and_beta(rng: Random) -> NumberQuestion:
    alpha, change = rng.randrange(10, 80, 10), rng.choice([-40, -30, -20, 20, 30, 40, 60])
    run, end = rng.choice([4, 5]), alpha + change
    require(0 < end < 90)
    beta = change / run
    across = Axis("x", 0, 6, {x: str(x) for x in range(7)})
    up = Axis("y", 0, 90, {y: str(y) for y in range(0, 91, 10)})
    marks = [Lines(alpha, beta, role="truth", width=2.5), Points([0, run], [alpha, end], size=5)]
    return NumberQuestion(
        text="Two points are marked on this line. Find its `intercept`, α, and its `slope`, β.",
        picture=Scene(
            [Panel(across, up, marks)],
            description=f"A line passes through x = 0, y = {alpha} and x = {run}, y = {end}.",
            height=280,
        ),
        answer={
            "intercept": Number(alpha, {"you read the point on the right. Look at x = 0": end}),
            "slope": Number(
                beta,
                {
                    "this is the whole change between the points. Share it among the steps": change,
                    "you divided the height by x. Divide the change in height": end / run,
                    "the division is upside down. The change in y goes on top": run / change,
                },
            ),
        },
        hints=[
            "The intercept is the line's height where x is 0.",
            "How much does y change from one point to the other? How many steps of 1 in x is that?",
        ],
        solution=[
            f"Where x is 0 the height is {alpha}, so that is α.",
            f"Over {run} steps of x, y changes by {end} − {alpha} = {number(change)}. "
            f"One step is {number(change)} / {run} = {number(beta)}.",
        ],
    )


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
                unit="points",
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
                unit="points",
            ),
        },
        hints=[
            "The height of the line is α + βx.",
            "The error is what you must add to that height to get the score.",
        ],
        solution=[
            _height_in_words(alpha, beta, x),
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
                by(f.line_plus_error, [x], alpha, beta, [-2 * sigma], item=0),
                {one_sigma: below},
                unit="points",
            ),
            "high": Number(
                by(f.line_plus_error, [x], alpha, beta, [2 * sigma], item=0),
                {one_sigma: above},
                follows=lambda low: low + 4 * sigma,
                unit="points",
            ),
        },
        hints=[
            "The bell is centred on the line. Find the line's height first.",
            "Go 2σ below it and 2σ above it.",
        ],
        solution=[
            _height_in_words(alpha, beta, x),
            f"Then go 2 × {sigma} = {2 * sigma} each way.",
        ],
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
def another_class(rng: Random) -> ChoiceQuestion:
    alpha, beta, n = rng.randrange(20, 45, 5), rng.randint(3, 6), rng.choice([12, 15, 20])
    right = "The true line is the same for both, but the two drawn lines will differ."
    return ChoiceQuestion(
        text=f"In two classes of {n}, scores follow the same model, y = {alpha} + {beta}x + ε, "
        "with σ = 8. Each teacher plots her own class, and carefully draws a line through the "
        "points. What should you expect?",
        options={
            right: "Each class has its own errors, so each gives its own estimate of one line.",
            f"Both drawn lines will have a slope of exactly {beta}, if nobody slips.": "Care "
            "cannot remove the errors. In a small class they tilt the points one way or the other.",
            "Each class has a true line of its own, which its teacher will find.": "The true line "
            "belongs to the model, and there is only one model here.",
            "Students who studied equally long will have the same score.": "They share a height "
            "on the line. But each has an error of their own on top of it.",
        },
        right=right,
        hints=["Which parts of the model are drawn by chance, and which are fixed?"],
    )


@question
def one_penguins_error(rng: Random) -> NumberQuestion:
    birds = penguins()
    at = rng.randrange(birds.n)
    x, y = int(birds.x[at]), int(birds.y[at])
    (height,) = f.line([x], PENGUIN_ALPHA, PENGUIN_BETA)
    require(abs(y - height) >= 100)
    return NumberQuestion(
        text="Take a penguin's mass in grams to be "
        f"y = {number(PENGUIN_ALPHA)} + {PENGUIN_BETA}x + ε, where x is its flipper length in "
        f"millimetres. One real bird has {x} mm flippers and weighs {y} g. What is its error?",
        answer=Number(
            by(
                f.summed_error,
                [x],
                [y],
                PENGUIN_ALPHA,
                PENGUIN_BETA,
                given=[f.line],
                symbols={"y_hat_i": "height"},
            ),
            {
                "this is the line's height. The error is the gap from there to the bird": height,
                "you subtracted the wrong way round. Take the line's height from the bird's "
                "mass": height - y,
            },
            tolerance=1,
            unit="g",
        ),
        hints=["What does the line say for such flippers?", "A bird below the line gets a minus."],
        solution=[
            _height_in_words(PENGUIN_ALPHA, PENGUIN_BETA, x),
            f"The error is {y} − {number(height)} = {number(y - height)} g.",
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
