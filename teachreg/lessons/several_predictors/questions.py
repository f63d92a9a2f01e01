"""Lesson 11."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.working import show


@question
def two_normal_equations(rng: Random) -> NumberQuestion:
    x_1, x_2 = [1, 2, 3, 4, 5], rng.sample(range(1, 6), 5)
    S_12 = f.sum_of_products(x_1, x_2)
    require(abs(S_12) in (5, 6, 8))
    first = rng.randint(1, 4)
    second = rng.choice([-2, -1, 2, 3])
    wobble = rng.sample([-1, -1, 0, 1, 1], 5)
    y = [10 + first * u + second * v + e for u, v, e in zip(x_1, x_2, wobble)]
    S_1y, S_2y = f.sum_of_products(x_1, y), f.sum_of_products(x_2, y)
    b_1 = f.partial_slope([x_1, x_2], y, 1)
    alone = "this is the slope with that predictor alone. Solve the two equations together"
    return NumberQuestion(
        text=rf"For these data the normal equations are \(10 b_1 {S_12:+g} b_2 = {S_1y:g}\) and "
        rf"\({S_12:g} b_1 + 10 b_2 = {S_2y:g}\). Solve them for `b2`, then `b1`.",
        table={"x1": x_1, "x2": x_2, "y": y},
        answer={
            "b2": Number(
                by(f.slopes, [x_1, x_2], y, item=1, given=[f.sum_of_products]),
                {alone: f.slope(x_2, y), "this is the other slope": b_1},
            ),
            "b1": Number(
                by(f.slopes, [x_1, x_2], y, item=0, given=[f.sum_of_products]),
                {alone: f.slope(x_1, y)},
                follows=lambda b2: (S_1y - S_12 * b2) / 10,
            ),
        },
        hints=[
            f"Multiply the first equation by {number(S_12 / 10)} and "
            "subtract it from the second. Only b₂ is left.",
            "Put b₂ back into the first equation.",
        ],
        solution=[show(f.slopes, [x_1, x_2], y)],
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
        text="These made-up coefficients predict bill depth, with Adelie as the baseline. "
        f"Predict the depth for a {species} whose bill is {x} mm long.",
        table={
            "term": ["intercept", "length", "species[Chinstrap]", "species[Gentoo]"],
            "b": [a, b, *shifts.values()],
        },
        answer=Number(
            by(f.predict_from_coefficients, a, [b, *shifts.values()], [x, *own]),
            {
                "you predicted for the baseline species": depth(a, 0, 0),
                "both dummies were set to 1. A bird has only one species": depth(a, 1, 1),
            },
        ),
        hints=[
            "This bird's own dummy is 1, and the other is 0.",
            "Multiply each b by its value, and add them all to the intercept.",
        ],
        solution=[f"{a} + {b} × {x} + ({number(shifts[species])}) × 1."],
    )


@question
def leftovers_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `slope_of_first`, so that it returns b₁ "
        "by removing `x2` from both `x1` and `y`. "
        "Use `tr.residuals(x, y)`, which gives what is left "
        "of its second argument, and `tr.slope`.",
        right=lambda x1, x2, y: f.partial_slope([x1, x2], y, 1),
        trials=[
            {"x1": [1, 2, 3, 4, 5], "x2": [2, 1, 4, 3, 5], "y": [3, 4, 8, 9, 11]},
            {"x1": [4, 1, 0, 6], "x2": [1, 1, 3, 2], "y": [7, 2, 4, 9]},
            {"x1": [2, 5, 3, 8, 9], "x2": [7, 4, 6, 3, 0], "y": [1, 5, 2, 4, 9]},
        ],
        mistakes={
            "x2 has not been removed": lambda x1, x2, y: f.slope(x1, y),
            "x2 was removed from y but not from x1": lambda x1, x2, y: f.slope(
                x1, f.residuals(x2, y)
            ),
            "the arguments of `tr.residuals` are the wrong way round": lambda x1, x2, y: f.slope(
                f.residuals(x1, x2), f.residuals(y, x2)
            ),
        },
        code="""
            def slope_of_first(x1, x2, y):
                u = tr.residuals(x2, x1)
                v = tr.residuals(x2, y)
                return tr.slope(u, v)
        """,
        hints=["`tr.residuals(x2, x1)` is the part of `x1` that `x2` cannot predict."],
    )


@question
def read_the_correlations(rng: Random) -> ChoiceQuestion:
    names = rng.sample(["sleep", "practice", "age"], 3)
    rows = dict(zip(names, [(0.6, 0.65), (0.02, -0.35), (0.45, 0.05)]))
    replies = [
        "It predicts well alone, and gains a little from the others. "
        "Look for a more striking change.",
        "Alone it tells us almost nothing, yet with the others held fixed it adds a good deal.",
        "That is the opposite: useful alone, but the others already hold what it knows.",
    ]
    order = sorted(names)
    return ChoiceQuestion(
        text="Here are two correlations with the outcome for each of three made-up predictors. "
        "Which is the clearest suppressor?",
        table={
            "predictor": order,
            "zero-order": [rows[name][0] for name in order],
            "semi-partial": [rows[name][1] for name in order],
        },
        options=dict(zip(names, replies)),
        right=names[1],
        hints=[
            "Ignore the signs. Whose semi-partial is far larger than its zero-order correlation?"
        ],
    )


@question
def say_held_fixed(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="Alone, bill length has a slope of 87 g per mm for body mass. With flipper length "
        "in the model it has 6 g per mm. Say what each number means.",
        model_answer="Among all penguins, those with bills 1 mm longer "
        "average 87 g heavier. Among penguins "
        "with the same flipper length they average only 6 g heavier, so most of the 87 came "
        "from bigger birds having both longer bills and longer flippers.",
        checklist=[
            "says “with the same flipper length”, or “held fixed”, for the 6",
            "does not call either number wrong",
        ],
        hints=["Which penguins are being compared in each case?"],
    )
