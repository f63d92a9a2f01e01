"""Lesson 16."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import which_plot, whole_mean
from teachreg.lessons.groups.figures import on_dummies, three_groups
from teachreg.scenes.kit import Axis, Points
from teachreg.scenes.kit.pieces import axis_without_ticks
from teachreg.scenes.kit.sample import bundled_columns


@question
def t_of_a_reported_slope(rng: Random) -> NumberQuestion:
    se, t = rng.choice([0.4, 0.5, 1.5, 2.5]), rng.choice([1.2, 1.6, 2.4, 3.2])
    b = round(se * t, 2)
    return NumberQuestion(
        text=f"A report gives a slope of {number(b)}, with a standard error of {se}. What is t, "
        "for testing whether the true slope is 0?",
        answer=Number(b / se, {"the fraction is upside down": se / b}),
        hints=["t counts how many standard errors the slope is from 0."],
        solution=[f"t = {number(b)} / {se}."],
        revisit="08_is_it_real",
    )


@question
def which_flats_are_compared(rng: Random) -> ChoiceQuestion:
    b, right = rng.randrange(30, 90, 10), "Flats of the same size, one of them 1 km further out"
    return ChoiceQuestion(
        text="A model predicts a flat's rent from its size and its distance from the city centre. "
        f"The slope for distance is −£{b} per km. Which flats are predicted to differ by £{b}?",
        options={
            right: "A slope compares cases that are alike on the other predictors.",
            "Any two flats, one of them 1 km further out": "If their sizes differ too, the other "
            "slope comes into it.",
            "Flats that differ by 1 km and by 1 square metre": "Then both slopes would count.",
        },
        right=right,
        hints=["What is held fixed?"],
        revisit="15_several_predictors",
    )


@question
def line_from_two_means(rng: Random) -> NumberQuestion:
    placebo, drug = whole_mean(rng, 3, 6, 15), whole_mean(rng, 3, 2, 11)
    low, high = f.mean(placebo), f.mean(drug)
    require(low != high)
    return NumberQuestion(
        text="In a made-up trial, x is 0 for a placebo and 1 for a drug, and y is the number of "
        "days of illness. Find each group's mean. Then, with no more sums, give the intercept and "
        "slope of the least-squares line.",
        table={"x": [0, 0, 0, 1, 1, 1], "y": [*placebo, *drug]},
        answer={
            "placebo_mean": Number(by(f.mean, placebo), unit="days"),
            "drug_mean": Number(by(f.mean, drug), unit="days"),
            "intercept": Number(
                low,
                {"this is the mean of all six, not the height at x = 0": (low + high) / 2},
                follows=lambda placebo_mean: placebo_mean,
                unit="days",
            ),
            "slope": Number(
                high - low,
                {"this is the drug group's mean, not its gap from the other": high},
                follows=lambda placebo_mean, drug_mean: drug_mean - placebo_mean,
                unit="days",
            ),
        },
        hints=[
            "The line goes through both means.",
            "The slope is the change in height from x = 0 to x = 1. It can be negative.",
        ],
        solution=[
            f"The means are {number(low)} and {number(high)}. The intercept is the first, and the "
            "slope is the second minus the first."
        ],
    )


@question
def code_the_groups(rng: Random) -> ChoiceQuestion:
    levels = rng.sample(["bus", "train", "car", "bicycle", "tram", "foot"], rng.randint(4, 5))
    g = len(levels)
    right = f"As {g - 1} columns of 0s and 1s"
    return ChoiceQuestion(
        text=f"People travel to work in {g} ways: {', '.join(levels)}. You want to predict their "
        "stress from how they travel, in a model with an intercept. How should travel go in?",
        options={
            right: "One way of travelling is the reference, and each other has a dummy.",
            f"As {g} columns of 0s and 1s": "The last column would tell the model nothing new. "
            "Anyone with a 0 in all the others must be in that group.",
            f"As one column, numbered 1 to {g}": "That puts the groups in an order, with equal "
            "steps between their means. Nothing says that they are like that.",
            f"As one column, with 1 for {levels[0]} and 0 for the rest": "Then all the rest would "
            "get the same prediction.",
        },
        right=right,
        hints=["Each group needs its own mean. The intercept provides one of them."],
    )


@question
def regions_from_their_dummies(rng: Random) -> NumberQuestion:
    countries = bundled_columns("countries")
    regions = sorted(set(countries["region"].tolist()))
    reference, first, second = rng.sample(regions, 3)
    others = [region for region in regions if region != reference]
    data = on_dummies(countries["region"], countries["life_expectancy"], others)
    a, b = round(data.a, 1), dict(zip(others, data(f.slopes).round(1).tolist()))
    return NumberQuestion(
        text=f"This model predicts life expectancy in 2024 from region, for {data.n} countries. "
        f"The reference region is “{reference}”. Find the mean for “{first}”. Then find the gap: "
        f"that mean, minus the mean for “{second}”.",
        table={"term": ["intercept", *(f"region[{each}]" for each in b)], "b": [a, *b.values()]},
        answer={
            "mean": Number(
                a + b[first],
                {"this is its gap from the reference, not its mean": b[first]},
                tolerance=0.05,
                unit="years",
            ),
            "gap": Number(
                b[first] - b[second],
                {"this is its gap from the reference, not from the region named": b[first]},
                tolerance=0.05,
                unit="years",
            ),
        },
        hints=[
            "The intercept is the reference group's mean, and each slope is a gap from it.",
            "Find both means, and subtract. The intercept cancels.",
        ],
        solution=[
            f"The mean is {a} + ({number(b[first])}). The gap is "
            f"({number(b[first])}) − ({number(b[second])})."
        ],
    )


@question
def f_for_several_groups(rng: Random) -> NumberQuestion:
    g, size = rng.randint(3, 5), rng.choice([6, 8, 11])
    n = g * size
    between, within = (g - 1) * rng.randrange(30, 130, 10), (n - g) * rng.choice([8, 20, 25])
    return NumberQuestion(
        text=f"A made-up study has {g} diets, with {size} people on each. The sum of squares "
        f"between the groups is {between}, and within them it is {within}. Find the degrees of "
        "freedom for the model and for the residuals, and then F.",
        answer={
            "df_model": Number(g - 1, {"you counted the groups, not the dummies": g}, tolerance=0),
            "df_residual": Number(
                by(f.df_from_counts, n, g - 1),
                {"you took off 2, as for one line. Here each group has its own mean": n - 2},
                tolerance=0,
            ),
            "F": Number(
                f.f_from_sums(between, between + within, n, g - 1),
                {"the sums were not divided by their degrees of freedom": between / within},
                follows=lambda df_model, df_residual: (between / df_model) / (within / df_residual),
            ),
        },
        hints=[
            "k is the number of dummies, and the residuals have n − k − 1 degrees of freedom.",
            "Divide each sum of squares by its degrees of freedom. F is between over within.",
        ],
        solution=[
            f"There are {n} people and {g - 1} dummies, which leaves {n} − {g - 1} − 1 degrees of "
            f"freedom. F = ({between} / {g - 1}) / ({within} / {n - g})."
        ],
    )


@question
def which_has_the_largest_f(rng: Random) -> ChoiceQuestion:
    kinds = [
        (10, 3, "means 10 apart, with little scatter", "Its gaps are large beside its scatter."),
        (
            14,
            17,
            "means 14 apart, with much scatter",
            "Its gaps are widest, but so is its scatter.",
        ),
        (1, 2, "means 1 apart, with little scatter", "It has little scatter, but hardly any gaps."),
    ]
    order, plots = rng.sample(kinds, 3), []
    for gap, spread, seen, reply in order:
        x, data = three_groups(tuple(rng.sample([50 - gap, 50, 50 + gap], 3)), spread, 10)
        plots.append(([Points(x, data.y, size=3)], seen, reply))
    return which_plot(
        "Each plot has three groups of ten cases, on the same scale. Which has the largest F?",
        plots,
        right=order.index(kinds[0]),
        hints=["F weighs the gaps between the means against the scatter within the groups."],
        x=Axis("Group", -0.5, 2.5, dict(enumerate("ABC"))),
        y=axis_without_ticks("y", 0, 100),
    )


@question
def tell_the_head_teacher(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="Children were placed by lottery in small classes, regular ones, or regular ones with "
        "an aide. A first analysis ignores which school each class was in. With regular classes as "
        "the reference, the slope for small is 5.2 reading points "
        "(95% interval 0.4 to 9.9), and for an aide 0.6 (−4.5 to 5.6). A head teacher says, “So "
        "small classes help, and aides do nothing.” Reply to her.",
        model_answer="Small classes averaged about 5 points more than regular ones. The lottery "
        "lets us credit the class size, though the gain could be anywhere from tiny to about 10 "
        "points. For aides the interval runs from a loss of over 4 points to a gain of over 5, so "
        "these data cannot tell us that they do nothing. (Comparing classes within schools, as "
        "the lotteries did, narrows both intervals. The aides' still includes 0.)",
        checklist=[
            "reads each slope as a gap from the regular classes",
            "says that the lottery is what allows talk of a cause",
            "uses the aides' interval to say that “nothing” has not been shown",
        ],
        hints=["Look at both ends of each interval. And who decided which child went where?"],
    )


@question
def predict_with_dummies(rng: Random) -> NumberQuestion:
    a, b, x = rng.randint(8, 14), rng.choice([0.2, 0.3, 0.4]), rng.randrange(40, 55, 5)
    shifts = dict(zip(("Chinstrap", "Gentoo"), rng.sample([-5, -4, -2, 3], 2)))
    species = rng.choice(list(shifts))

    def depth(intercept: float, *dummies: int) -> float:
        return f.predict_from_coefficients(intercept, [b, *shifts.values()], [x, *dummies])

    own = [int(name == species) for name in shifts]
    return NumberQuestion(
        text="These made-up coefficients predict bill depth, with Adélie as the reference. "
        f"Predict the depth for a {species} whose bill is {x} mm long.",
        table={
            "term": ["intercept", "length", "species[Chinstrap]", "species[Gentoo]"],
            "b": [a, b, *shifts.values()],
        },
        answer=Number(
            by(f.predict_from_coefficients, a, [b, *shifts.values()], [x, *own]),
            {
                "you predicted for the reference species": depth(a, 0, 0),
                "both dummies were set to 1. A bird has only one species": depth(a, 1, 1),
            },
            unit="mm",
        ),
        hints=[
            "This bird's own dummy is 1, and the other is 0.",
            "Multiply each b by its value, and add them all to the intercept.",
        ],
        solution=[f"{a} + {b} × {x} + ({number(shifts[species])}) × 1."],
    )
