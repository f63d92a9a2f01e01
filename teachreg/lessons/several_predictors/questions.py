"""Lesson 15."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import generator, which_plot
from teachreg.formatting.numbers import fixed
from teachreg.scenes.kit import Points, Sample, fitted_line
from teachreg.scenes.kit.pieces import axis_without_ticks, standard_cloud
from teachreg.scenes.kit.sample import bundled_columns
from teachreg.working import show


@question
def last_residual_of_five(rng: Random) -> NumberQuestion:
    e = rng.sample([-6, -4, -3, -1, 2, 3, 5, 7], 4)
    require(abs(sum(e)) > 1)
    return NumberQuestion(
        text="A least-squares line is fitted to five cases. Four of the residuals are "
        f"{number(e[0])}, {number(e[1])}, {number(e[2])} and {number(e[3])}. What is the fifth?",
        answer=Number(-f.total(e), {"this is the total of the four, not what cancels it": sum(e)}),
        hints=["What do the residuals of a least-squares line add up to?"],
        solution=[f"All five add up to 0, and these four add up to {number(sum(e))}."],
        revisit="04_slope_and_correlation",
    )


@question
def interval_that_holds_zero(rng: Random) -> ChoiceQuestion:
    low, high = rng.randint(1, 4), rng.randint(9, 15)
    right = "There may be no slope, or one that matters. These data cannot tell."
    return ChoiceQuestion(
        text=f"The 95% confidence interval for a slope runs from −{low} to {high} marks per hour "
        "of study. What can you say?",
        options={
            right: "The interval holds 0, and it holds large slopes too.",
            "The true slope is 0.": f"0 is in the interval, but so is {high - 1}.",
            "The true slope is positive, since most of the interval is.": "It may well be, but "
            "the interval has not ruled out 0 or a small negative slope.",
            "95% of students gain an amount in this range.": "The interval is about the slope of "
            "the true line. It does not describe single students.",
        },
        right=right,
        hints=["The interval is the range of true slopes that fit the data."],
        revisit="09_size_and_precision",
    )


@question
def height_of_the_plane(rng: Random) -> NumberQuestion:
    a, b = rng.randint(8, 20), [rng.randint(3, 6), rng.choice([1.5, 2, 2.5])]
    x = [rng.randint(2, 5), rng.randint(6, 9)]
    y_hat = f.predict_from_coefficients(a, b, x)
    y = round(y_hat) + rng.choice([-7, -4, 3, 6])
    return NumberQuestion(
        text=rf"A made-up model for an exam mark is \(\hat y = {a} + {b[0]} x_1 + {b[1]} x_2\), "
        r"where \(x_1\) is hours of study and \(x_2\) is hours of sleep. A student studied for "
        f"{x[0]} hours, slept for {x[1]} and scored {y}. Find her predicted mark and her residual.",
        answer={
            "predicted": Number(
                by(f.predict_from_coefficients, a, b, x),
                {"the two predictors changed places": f.predict_from_coefficients(a, b, x[::-1])},
                unit="marks",
            ),
            "residual": Number(
                y - y_hat,
                {"this is predicted minus observed. Take them the other way round": y_hat - y},
                follows=lambda predicted: y - predicted,
                unit="marks",
            ),
        },
        hints=[
            "Multiply each slope by its own predictor, and add both to the intercept.",
            "The residual is observed minus predicted.",
        ],
        solution=[
            show(f.predict_from_coefficients, a, b, x),
            f"The residual is {y} − {number(y_hat)}.",
        ],
    )


_STATE_MEASURES = {
    "poverty": "in poverty",
    "hs_grad": "who finished high school",
    "urban": "living in large towns",
}


@question
def two_states_compared(rng: Random) -> NumberQuestion:
    states = bundled_columns("state_crime")
    names, gap = rng.sample(list(_STATE_MEASURES), 2), rng.randint(3, 6)
    kept = states["state"] != "District of Columbia"
    x, y = [states[name][kept] for name in names], states["violent"][kept]
    alone = [round(Sample(column, y).b, 1) for column in x]
    together = Sample(x, y)(f.slopes).round(1).tolist()
    varied, same = (_STATE_MEASURES[name] for name in names)
    return NumberQuestion(
        text="These slopes predict violent crimes per 100,000 people, in the 50 US states in 2009. "
        f"Two states have the same percentage {same}. In state A the percentage {varied} is "
        f"{gap} points higher than in state B. Find the predicted rate for A minus that for B.",
        table={
            "predictor": [f"% {varied}", f"% {same}"],
            "slope on its own": alone,
            "slope with both in the model": together,
        },
        answer=Number(
            gap * together[0],
            {
                "you used the slope on its own, which lets the other predictor differ too": gap
                * alone[0],
                "you used both slopes, though the states differ on only one predictor": gap
                * sum(together),
            },
            tolerance=0.1,
            unit="crimes per 100,000",
        ),
        hints=[
            "Which column compares states that are alike on the other predictor?",
            "The intercept, and the term on which they are alike, cancel when you subtract.",
        ],
        solution=[
            "The states are alike on one predictor, so use the other's slope from the model with "
            f"both: {gap} × {fixed(together[0], 1)}."
        ],
    )


@question
def which_adds_least(rng: Random) -> ChoiceQuestion:
    draws, plots = generator(rng), []
    kinds = [
        (0.0, "a level cloud", "Its unique part says nothing about what the others leave of y."),
        (-0.85, "a tight falling cloud", "A falling slope is as useful as a rising one."),
        (0.55, "a loose rising cloud", "It is loose, but it climbs, so it adds something."),
    ]
    order = rng.sample(kinds, 3)
    for r, seen, reply in order:
        data = Sample(*standard_cloud(draws, 30, r))
        require(max(abs(data.x).max(), abs(data.y).max()) < 2.9)
        plots.append(([Points(data.x, data.y, size=3), fitted_line(data, "")], seen, reply))
    return which_plot(
        "These are the added-variable plots of a model with three predictors. Each predictor, on "
        "its own, is strongly correlated with y. Which plot's predictor adds least to the others?",
        plots,
        right=order.index(kinds[0]),
        hints=["The slope in each plot is that predictor's slope in the full model."],
        x=axis_without_ticks("Unique part of the predictor", -3, 3),
        y=axis_without_ticks("What is left of y", -3, 3),
    )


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
def leftovers_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `slope_of_first`, so that it returns b₁ "
        "by removing `x2` from both `x1` and `y`. "
        "Use `tr.slope(x, y)`, and `tr.residuals(x, y)`, which gives what is left "
        "of `y` once `x` has predicted it.",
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
            "says that the 87 compares birds whose flippers differ too",
            "does not call either number wrong",
        ],
        hints=["Which penguins are being compared in each case?"],
    )
