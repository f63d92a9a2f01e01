"""Lesson 5."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises import mistakes
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import PAIRS, friendly_pairs, generator
from teachreg.scenes.kit import Axis, Panel, Points, Sample, Scene
from teachreg.scenes.kit.pieces import fitted_line
from teachreg.working import show


@question
def fit_and_predict(rng: Random) -> NumberQuestion:
    x, y = friendly_pairs(rng)
    x_0 = rng.randrange(x[0], x[-1]) + 0.5
    b = f.slope(x, y)
    require_apart(f.predict(x, y, x_0), f.predict(y, x, x_0), b * x_0)
    return NumberQuestion(
        text=f"The least-squares slope for these data is {number(b)}. Find the `intercept`, then "
        f"the `predicted` y at x = {x_0}.",
        table={"x": x, "y": y},
        answer={
            "intercept": Number(by(f.intercept, x, y, given=[f.slope])),
            "predicted": Number(
                by(f.predict, x, y, x_0, given=[f.slope]),
                follows=lambda intercept: intercept + b * x_0,
            ),
        },
        hints=[
            "The line passes through the means: a = ȳ − b x̄.",
            "Then put the new x into a + bx.",
        ],
        solution=[show(f.intercept, x, y), show(f.predict, x, y, x_0)],
    )


@question
def second_test(rng: Random) -> NumberQuestion:
    mean = rng.choice([50, 60, 70])
    sd = rng.choice([8, 10, 12])
    r = rng.choice([0.3, 0.4, 0.6, 0.7])
    z = rng.choice([-2, -1.5, 1.5, 2, 2.5])
    return NumberQuestion(
        text=f"Two tests each have a mean of {mean} and an SD of {sd}. "
        f"They correlate {r}. Someone scores "
        f"{number(mean + z * sd)} on the first. Find that score's `z`, "
        "and their `predicted` score on the second.",
        answer={
            "z": Number(by(f.standard_score, mean + z * sd, mean, sd)),
            "predicted": Number(
                by(f.predict_from_r, r, z, mean, sd),
                {
                    "you predicted the same score again. Multiply z by r first": mean + z * sd,
                    "this is still a standard score. Turn it back into points": r * z,
                    "you multiplied the whole score by r. "
                    "Only its distance from the mean shrinks": r * (mean + z * sd),
                },
                follows=lambda z: f.predict_from_r.function(r, z, mean, sd),
            ),
        },
        hints=[
            "In standard scores, the slope is r and the intercept is 0.",
            "Multiply z by r. Then multiply by the SD and add the mean.",
        ],
        solution=[
            f"z = ({number(mean + z * sd)} − {mean}) / {sd} = {number(z)}.",
            f"The predicted z is {r} × ({number(z)}) = {number(r * z)}, "
            f"which is {mean} + ({number(r * z)}) × {sd} points.",
        ],
    )


@question
def forecast_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Write your own FORECAST: return the predicted y at `x_0`. "
        "You may use `tr.slope` and `tr.intercept`.",
        right=f.predict,
        trials=[pair | {"x_0": x_0} for pair, x_0 in zip(PAIRS, (3, 7, 0.5))],
        mistakes={
            mistakes.SWAPPED: lambda x, y, x_0: f.predict(y, x, x_0),
            "the intercept has been left out": lambda x, y, x_0: f.slope(x, y) * x_0,
        },
        code="""
            def forecast(x, y, x_0):
                a = tr.intercept(x, y)
                b = tr.slope(x, y)
                return a + b * x_0
        """,
        hints=["Get a and b first, each on its own line."],
    )


@question
def safest_prediction(rng: Random) -> ChoiceQuestion:
    draws, start = generator(rng), rng.randint(4, 7)
    age = draws.uniform(start, start + 6, 30)
    data = Sample(age, 80 + 6 * age + draws.normal(0, 4, 30))
    right = f"Age {start + 3}"
    return ChoiceQuestion(
        text="The line fits these children well. At which age is its prediction safest?",
        picture=Scene(
            [
                Panel(
                    Axis("Age (years)", 0, 30),
                    Axis("Height (cm)", 50, 270),
                    [fitted_line(data, ""), Points(data.x, data.y, size=3)],
                )
            ],
            description=f"Points from age {start} to {start + 6} lie close to "
            "a rising line, which is drawn from 0 to 30.",
            height=260,
        ),
        options={
            right: "There are points on both sides of it.",
            "Age 25": "Read the height off the line there. Do the data say when growth stops?",
            "Age 0": "The intercept is a prediction like any other, and no baby is in the data.",
            "Any age, because r is high": "r describes the points that you have. It says "
            "nothing about ages with no points.",
        },
        right=right,
        hints=["Where on the x axis are the points?"],
    )


@question
def cameras_and_crashes(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A city puts cameras at the ten junctions that had "
        "the most crashes last year. This year "
        "those junctions have fewer crashes. Why is that not yet proof "
        "that cameras work? What would be better evidence?",
        model_answer="The worst ten were partly unlucky, "
        "so they would be expected to fall back towards "
        "the mean with no cameras at all. Better: choose at random which of the bad junctions "
        "get cameras, and compare them with the rest.",
        checklist=[
            "says that they were chosen for being extreme",
            "expects a fall even with no cameras",
            "asks for a comparison group, ideally chosen at random",
        ],
        hints=["Think of the bottom 20 students, and their second test."],
    )
