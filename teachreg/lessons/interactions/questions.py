"""Lesson 17."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import which_plot
from teachreg.lessons.interactions.figures import with_product
from teachreg.scenes.kit import Lines
from teachreg.scenes.kit.sample import bundled_columns


@question
def mean_of_the_coded_group(rng: Random) -> NumberQuestion:
    a, b = rng.randrange(300, 400, 10), rng.randrange(15, 60, 5)
    return NumberQuestion(
        text=rf"A made-up model for reaction time in milliseconds is \(\hat y = {a} - {b} x\). The "
        r"dummy \(x\) is 1 for people who drank coffee, and 0 for those who drank water. What was "
        "the mean for the coffee drinkers?",
        answer=Number(
            by(f.predict_from_coefficients, a, [-b], [1]),
            {"this is the reference group's mean": a, "this is the gap between the groups": -b},
            unit="ms",
        ),
        hints=["Put in the coffee drinkers' value of the dummy."],
        solution=[f"With x = 1, the prediction is {a} − {b}. That is the group's mean."],
        revisit="16_groups",
    )


@question
def an_intercept_far_away(rng: Random) -> ChoiceQuestion:
    a, right = rng.randint(70, 110), "It is the prediction for 0 cm, far outside the data."
    return ChoiceQuestion(
        text="A line predicts adults' weight in kg from their height in cm. Its intercept is "
        f"−{a}. What should you make of that?",
        options={
            right: "The line needs it, but it describes nobody.",
            "The fit has gone wrong, since a weight cannot be negative.": "The line can fit adults "
            "well, and still be absurd where there are no adults.",
            "Taller adults tend to weigh less.": "That would be a negative slope.",
            f"The line misses a typical adult by {a} kg.": "The typical miss is s.",
        },
        right=right,
        hints=["At what value of x is the intercept read off?"],
        revisit="04_slope_and_correlation#Say what the line means",
    )


@question
def the_second_groups_line(rng: Random) -> NumberQuestion:
    a, b_1, b_2 = rng.randint(30, 45), rng.randint(3, 6), rng.choice([-8, -5, 7, 12])
    b_3, x = rng.choice([-2, -1.5, 1.5, 2]), rng.randint(3, 6)
    return NumberQuestion(
        text="This made-up model predicts a mark from hours of practice. The dummy “online” is 1 "
        "for an online course, and 0 for a classroom. Find the intercept and the slope of the "
        f"online students' line. Then predict the mark of one who practised for {x} hours.",
        table={"term": ["intercept", "hours", "online", "hours × online"], "b": [a, b_1, b_2, b_3]},
        answer={
            "intercept": Number(
                a + b_2,
                {
                    "this is the classroom students' intercept": a,
                    "this is only the gap between the two groups' intercepts": b_2,
                },
                unit="marks",
            ),
            "slope": Number(
                b_1 + b_3,
                {
                    "this is the classroom students' slope": b_1,
                    "this is only the gap between the two groups' slopes": b_3,
                },
                unit="marks per hour",
            ),
            "predicted": Number(
                by(f.predict_from_coefficients, a, [b_1, b_2, b_3], [x, 1, x]),
                follows=lambda intercept, slope: intercept + slope * x,
                unit="marks",
            ),
        },
        hints=[
            "Write out the equation, and put in 1 for online.",
            "Two terms then have no hours in them, and two have. Collect each pair.",
        ],
        solution=[
            f"The intercept is {a} + ({number(b_2)}), and the slope is {b_1} + ({number(b_3)}). "
            f"The prediction is {a + b_2} + {number(b_1 + b_3)} × {x}."
        ],
    )


@question
def which_shows_an_interaction(rng: Random) -> ChoiceQuestion:
    tilt = rng.choice([-1, 1])
    # Each line is its height in the middle of the plot, and its steepness.
    kinds: list[tuple[list[tuple[float, float]], str, str]] = [
        (
            [(6.5, 0.55), (3.5, 0.05)],
            "two lines that are not parallel",
            "The slopes differ, so the gap depends on x. The lines need not cross.",
        ),
        (
            [(8, 0.25), (2, 0.25)],
            "two parallel lines, far apart",
            "The groups differ a lot, but by the same amount at every x.",
        ),
        (
            [(5.4, 0.8), (4.6, 0.8)],
            "two steep parallel lines, close together",
            "x matters a lot, but equally in both groups.",
        ),
    ]
    order, plots = rng.sample(kinds, 3), []
    for lines, seen, reply in order:
        marks = [
            Lines(middle - 5 * tilt * b, tilt * b, role=role, dashed=name == "B", label=name)
            for (middle, b), name, role in zip(lines, "AB", ("total", "truth"))
        ]
        plots.append((marks, seen, reply))
    return which_plot(
        "Each plot has the lines for two groups, A and B. Which shows an interaction between x and "
        "group?",
        plots,
        right=order.index(kinds[0]),
        hints=["In which plot does the gap between the groups depend on x?"],
    )


@question
def one_significant_one_not(rng: Random) -> ChoiceQuestion:
    first, second = rng.sample(["children", "adults"], 2)
    right = "Fit both groups together, and look at the product's interval."
    return ChoiceQuestion(
        text=f"A made-up study predicts memory from sleep, separately for {first} and for "
        f"{second}. Its authors say that sleep matters more for {first}, since only their slope is "
        "significant. What should they do?",
        table={
            "group": [first, second],
            "slope": ["2.2", "1.8"],
            "95% interval": ["0.2 to 4.2", "−0.2 to 3.8"],
        },
        options={
            right: "That tests the gap between the slopes, which here is small beside their doubt.",
            "Nothing. One significant slope and one that is not must differ.": "Each test compares "
            "a slope with 0. Neither compares the two slopes with each other.",
            f"Say instead that sleep does not matter for {second}.": "Their interval holds 0, but "
            "it also holds slopes larger than the other group's estimate.",
            "Say instead that the two true slopes are equal.": "They may be, but intervals as wide "
            "as these leave room for a large difference too.",
        },
        right=right,
        hints=["Which coefficient is the difference between two slopes?"],
    )


@question
def abalone_gap_after_centring(rng: Random) -> NumberQuestion:
    shells, zero = bundled_columns("abalone"), rng.choice([25, 30, 35, 40])
    drawn = np.array(rng.sample(range(len(shells["rings"])), 150))
    x, immature = shells["shell_g"][drawn], shells["sex"][drawn] == "immature"
    fit = with_product(x, immature, shells["rings"][drawn])
    b_1, b_2, b_3 = fit(f.slopes).round(3).tolist()
    return NumberQuestion(
        text="An abalone is a sea snail, and the rings in its shell tell its age. This model "
        "predicts rings from the shell's weight in grams, for 150 real abalone. The dummy "
        "“immature” is 1 for the young and 0 for adults. "
        f"Suppose that {zero} g is subtracted from every weight, and the model is "
        "fitted again. What will b be then, in the rows for `immature` and for the `product`?",
        table={
            "term": ["intercept", "shell", "immature", "shell × immature"],
            "b": [round(fit.a, 3), b_1, b_2, b_3],
        },
        answer={
            "immature": Number(
                b_2 + zero * b_3,
                {
                    "you left it alone, but it is the gap at 0, and 0 has moved": b_2,
                    "you went the wrong way. The new 0 is at a heavier shell": b_2 - zero * b_3,
                },
                unit="rings",
            ),
            "product": Number(b_3, tolerance=0.001, unit="rings per g"),
        },
        hints=[
            f"The new b for immature is the gap between the lines at {zero} g.",
            "The product's slope is the difference in steepness. Do the lines move?",
        ],
        solution=[
            f"The gap at {zero} g is {number(b_2)} + {number(b_3)} × {zero}. The lines do not "
            "move, so the product's slope stays as it was."
        ],
    )


@question
def slope_at_one_level(rng: Random) -> NumberQuestion:
    b_1, b_2 = rng.choice([1.8, 2.2, 2.6]), rng.choice([-0.7, -0.5])
    b_3, z = rng.choice([-0.15, -0.2]), rng.randint(3, 8)
    return NumberQuestion(
        text="This made-up model predicts low mood from stress and from the support of friends, "
        f"each scored from 0 to 10. What is the slope for stress where support is {z}?",
        table={
            "term": ["intercept", "stress", "support", "stress × support"],
            "b": [rng.randint(8, 14), b_1, b_2, b_3],
        },
        answer=Number(
            b_1 + b_3 * z,
            {
                "this is the slope for people with no support at all": b_1,
                "the product's slope was not multiplied by the support": b_1 + b_3,
                "this is only what the product adds to the slope for stress": b_3 * z,
                "you included support's own term, which moves the line but does not tilt it": b_1
                + (b_2 + b_3) * z,
            },
            unit="mood points per point of stress",
        ),
        hints=[f"Put in {z} for support, and collect the terms that have stress in them."],
        solution=[f"The simple slope is {b_1} + ({number(b_3)}) × {z}."],
    )


@question
def correct_the_headline(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="For adults aged 20 to 79, a model of blood pressure in mmHg has slopes of 0.60 for "
        "age in years, 16.3 for male, and −0.26 for age × male. A newspaper says, “Men's blood "
        "pressure is 16 points above women's.” Explain the mistake, and say what the model shows.",
        model_answer="The 16.3 is the gap at age 0, far outside the data. The gap shrinks by 0.26 "
        "for each year of age, because the women's slope is 0.60 and the men's is 0.34. So men "
        "average about 10 mmHg higher at 25, and by the early sixties the lines have met.",
        checklist=[
            "says that 16.3 is the gap at age 0, where there are no data",
            "says that the gap depends on age, or gives each sex's slope",
            "gives the gap at an age that is in the data",
        ],
        hints=["Write the gap between the two lines as a formula with age in it."],
    )
