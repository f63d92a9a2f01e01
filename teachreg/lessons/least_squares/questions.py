"""Lesson 3."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises import mistakes
from teachreg.exercises.engine import *
from teachreg.exercises.material import LINES, generator, which_plot
from teachreg.scenes.kit import Lines, Points, Sample
from teachreg.scenes.kit.pieces import correlated, orthonormal
from teachreg.working import show


@question
def one_residual(rng: Random) -> NumberQuestion:
    a, b, x = rng.randint(82, 90), rng.choice([-0.4, -0.5, -0.6, -0.8]), rng.randrange(10, 40, 5)
    (y_hat,) = f.line([x], a, b)
    y = round(y_hat) + rng.choice([-9, -6, -4, 3, 5, 8])
    return NumberQuestion(
        text=f"A line is ŷ = {a} − {-b}x. A man smokes {x} cigarettes a day, "
        "and his life expectancy "
        f"is {y} years. Find the `predicted` value and the `residual`.",
        answer={
            "predicted": Number(by(f.line, [x], a, b, item=0, y=[y])),
            "residual": Number(
                by(f.summed_error, [x], [y], a, b), follows=lambda predicted: y - predicted
            ),
        },
        hints=["Put his x into the line.", "The residual is observed minus predicted: y − ŷ."],
        solution=[show(f.summed_error, [x], [y], a, b)],
    )


@question
def score_a_line(rng: Random) -> NumberQuestion:
    a, b, x = rng.randint(1, 5), rng.randint(2, 3), sorted(rng.sample(range(1, 7), 4))
    e = rng.sample([-3, -2, -1, 1, 2, 3, 4], 4)
    y = [a + b * x_i + e_i for x_i, e_i in zip(x, e)]
    SS, swapped = f.squared_error(x, y, a, b), f.squared_error(y, x, a, b)
    require_apart(SS, swapped, sum(e), sum(e) ** 2, sum(map(abs, e)))
    return NumberQuestion(
        text=f"Find the sum of squared residuals for the line ŷ = {a} + {b}x.",
        table={"x": x, "y": y},
        answer=Number(by(f.squared_error, x, y, a, b)),
        hints=[
            "Add three columns: ŷ, y − ŷ, and (y − ŷ)².",
            "A negative number squared is positive. Add up the last column.",
        ],
        solution=[show(f.squared_error, x, y, a, b)],
    )


@question
def squares_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `squared_misses`, so that it returns the sum of squared residuals for the "
        "line with intercept `a` and slope `b`.",
        right=f.squared_error,
        trials=LINES,
        mistakes={
            mistakes.MISSING_SQUARE: f.summed_error,
            mistakes.ABSOLUTE_FOR_SQUARED: f.absolute_error,
            mistakes.SQUARED_AFTER_ADDING: lambda x, y, a, b: f.summed_error(x, y, a, b) ** 2,
            "`a + b * x_i` needs brackets round it, "
            "so that all of it is subtracted": lambda x, y, a, b: f.squared_error(x, y, a, -b),
        },
        code="""
            def squared_misses(x, y, a, b):
                return sum((y_i - (a + b * x_i)) ** 2 for x_i, y_i in zip(x, y))
        """,
        hints=[
            "One residual is `y_i - (a + b * x_i)`.",
            "Square it with `** 2`, and put it in `sum(... for x_i, y_i in zip(x, y))`.",
        ],
    )


@question
def pick_the_line(rng: Random) -> ChoiceQuestion:
    x, noise = orthonormal(generator(rng), 40, 2)
    data = Sample(5 + 1.8 * x, 5 + 1.8 * correlated(x, noise, 0.55))
    kinds = [
        (
            data.b,
            0,
            "through the middle, flatter than the cloud's long axis",
            "It aims for the average y of each upright strip.",
        ),
        (
            1.1,
            0,
            "through the middle, a little steeper than the cloud's long axis",
            "Its residuals do add to 0. But look at the far right: "
            "are the points balanced above and below it there?",
        ),
        (
            data.b,
            1.5,
            "above most of the points",
            "Most points are below that line, so lowering it would shrink the squares.",
        ),
    ]
    rng.shuffle(kinds)
    points = Points(data.x, data.y, size=3)
    plots = [
        ([points, Lines(5 + up - 5 * b, b, role="guess", width=3)], f"the line is {seen}", reply)
        for b, up, seen, reply in kinds
    ]
    return which_plot(
        text="The points are the same in all three plots. Which shows the least-squares line?",
        plots=plots,
        right=[kind[:2] == (data.b, 0) for kind in kinds].index(True),
        hints=[
            "Only up-and-down misses count.",
            "Check the left third and the right third separately. "
            "In each, points should lie on both sides.",
        ],
    )


@question
def zero_is_not_best(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A friend says: “My line's residuals add up to exactly 0, "
        "so it must be the best line.” Reply.",
        model_answer="Every line through the point of means has residuals that add to 0, even one "
        "that slopes the wrong way, because misses above and "
        "below cancel. The best line is the one "
        "with the smallest sum of squared residuals.",
        checklist=[
            "says that positive and negative residuals cancel",
            "says that many lines have a sum of 0",
            "names the sum of squares as the real test",
        ],
        hints=["What happened to the sum of the residuals as you spun the line?"],
    )
