"""Lesson 19."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import PAIRS, generator, which_plot
from teachreg.scenes.kit import Points, Sample, fixed
from teachreg.scenes.kit.pieces import axis_without_ticks, standard_cloud
from teachreg.scenes.kit.sample import bundled_columns


@question
def whose_slope_is_it(rng: Random) -> ChoiceQuestion:
    b = rng.choice([2, 3, 4])
    right = f"With sleep held fixed, an hour more of study predicts {b} more points."
    return ChoiceQuestion(
        text=f"A model predicts a test score as 20 + {b} × hours of study + 5 × hours of sleep. "
        f"What does the {b} say?",
        options={
            right: "Each slope compares cases that are alike on the other predictors.",
            f"Of any two students, one who studies an hour more is predicted {b} more points.": (
                "If they slept differently, the other term changes too."
            ),
            f"A line that used study alone would also have a slope of {b}.": "That is sure to "
            "hold only if study and sleep are uncorrelated.",
            "Study matters less than sleep, because its slope is smaller.": "A slope's size does "
            "not say how much its predictor varies, or how much it accounts for.",
        },
        right=right,
        hints=["What happens to the other predictor while this one goes up by 1?"],
        revisit="15_several_predictors",
    )


@question
def less_spread_in_x(rng: Random) -> NumberQuestion:
    s, root, times = rng.choice([6, 12, 18]), rng.choice([2, 5, 10]), rng.choice([2, 3])
    wide, narrow = (root * times) ** 2, root**2
    return NumberQuestion(
        text=rf"Two studies both have s = {s}. In the first, \(S_{{xx}}\) is {wide}. In the "
        f"second it is only {narrow}. How many times as large is the second slope's standard "
        "error?",
        answer=Number(
            times,
            {
                "the square root is missing": times**2,
                "the ratio is upside down. Less spread in x makes a slope less sure": 1 / times,
            },
        ),
        hints=[r"The standard error of a slope is \(s / \sqrt{S_{xx}}\)."],
        solution=[f"The two are {s} / {root * times} and {s} / {root}."],
        revisit="07_many_samples",
    )


# The data set, what its cases are, the outcome and two predictors. Each column has its words.
_OVERLAPPING = [
    ("abalone", "sea snails", {"rings": "age", "length_mm": "length", "shell_g": "shell weight"}),
    (
        "countries",
        "countries",
        {
            "life_expectancy": "life expectancy",
            "internet": "internet use",
            "doctors": "doctors per head",
        },
    ),
    (
        "countries",
        "countries",
        {"fertility": "births per woman", "urban": "town living", "internet": "internet use"},
    ),
    (
        "health_survey",
        "US adults",
        {"waist_cm": "waist size", "weight_kg": "weight", "bmi": "body mass index"},
    ),
]


@question
def share_out_the_credit(rng: Random) -> NumberQuestion:
    name, cases, words = rng.choice(_OVERLAPPING)
    y, x_1, x_2 = (bundled_columns(name)[column] for column in words)
    outcome, one, other = words.values()
    first, second, both = (round(Sample(x, y)(f.r_squared), 2) for x in (x_1, x_2, [x_1, x_2]))
    return NumberQuestion(
        text=f"Three models predict {outcome} in real data on {len(y)} {cases}. Cut the last "
        f"R² into three: the part that only {one} can supply (`first_only`), the part that only "
        f"{other} can supply (`second_only`), and the part that is `shared`.",
        table={
            "predictors": [one, other, "both"],
            "R²": [fixed(first), fixed(second), fixed(both)],
        },
        answer={
            "first_only": Number(
                both - second,
                {"this is its R² alone, which includes the shared part": first},
                0.005,
            ),
            "second_only": Number(
                both - first,
                {"this is its R² alone, which includes the shared part": second},
                0.005,
            ),
            "shared": Number(
                first + second - both,
                tolerance=0.005,
                follows=lambda first_only, second_only: both - first_only - second_only,
            ),
        },
        hints=[
            "One predictor's own part is the R² of both, minus the R² of the other alone.",
            "Take both of those parts from the R² of both.",
        ],
        solution=[
            f"Their own parts are {number(both)} − {number(second)} and {number(both)} − "
            f"{number(first)}. The rest of the {number(both)} could have come from either."
        ],
    )


@question
def which_study_is_vaguest(rng: Random) -> ChoiceQuestion:
    draws = generator(rng)
    studies = [
        (0, "a round cloud", "Here x₂ says nothing about x₁, so all of x₁ is its own."),
        (0.7, "a loose rising cloud", "There is overlap here, but another plot has more."),
        (
            -0.96,
            "a tight falling cloud",
            "Hardly any of x₁ is its own. The sign of the correlation makes no difference.",
        ),
    ]
    rng.shuffle(studies)
    return which_plot(
        text="Each plot shows the two predictors of one study. The studies have the same n, the "
        "same s, and the same spread in each predictor. In which will the slope of x₁ have the "
        "largest standard error?",
        plots=[
            ([Points(*standard_cloud(draws, 40, r), size=3)], seen, reply)
            for r, seen, reply in studies
        ],
        right=min(range(3), key=lambda at: f.tolerance_from_r(studies[at][0])),
        hints=["Among cases with about the same x₂, how much does x₁ still vary?"],
        x=axis_without_ticks("x₁", -4.5, 4.5),
        y=axis_without_ticks("x₂", -4.5, 4.5),
    )


@question
def vif_by_hand(rng: Random) -> NumberQuestion:
    r = rng.choice([0.6, 0.7, 0.8, 0.9, 0.95]) * rng.choice([1, -1])
    T = f.tolerance_from_r(r)
    VIF = f.vif_from_tolerance(T)
    require_apart(T, r**2)
    return NumberQuestion(
        text=f"A model has two predictors, and they correlate {number(r)}. Find the `tolerance` "
        "and the `vif`. Then say how many times `wider` the overlap makes each slope's interval.",
        answer={
            "tolerance": Number(by(f.tolerance_from_r, r)),
            "vif": Number(
                by(f.vif_from_tolerance, T),
                tolerance=0.05,
                follows=lambda tolerance: f.vif_from_tolerance.function(tolerance),
            ),
            "wider": Number(
                VIF**0.5,
                {"this is the VIF itself. An interval grows by its square root": VIF},
                follows=lambda vif: vif**0.5,
            ),
        },
        hints=[
            "With only two predictors, R² for one on the other is r².",
            "VIF is 1 / tolerance. It multiplies the variance, "
            "so take a square root for the standard error, and with it the interval.",
        ],
        solution=[
            f"The tolerance is 1 − {number(r**2)} = {number(T)}. The VIF is 1 / {number(T)}, and "
            "the last answer is its square root."
        ],
    )


@question
def f_change_by_hand(rng: Random) -> NumberQuestion:
    old = rng.choice([0.2, 0.25, 0.3])
    gain = rng.choice([0.1, 0.15, 0.2])
    m = rng.choice([2, 3])
    df = rng.choice([30, 40, 60])
    new, k = old + gain, 1 + m
    F_old = f.f_from_change(gain, old, m, df)
    return NumberQuestion(
        text=f"A model is built in two steps, on the same {df + k + 1} cases. The table counts all "
        "the predictors that it has at each step. Find the R² `change`, the new "
        "model's residual `df`, and `f` for the change.",
        table={"step": [1, 2], "predictors": [1, k], "R²": [old, new]},
        answer={
            "change": Number(gain, {"this is the new R² itself": new}),
            "df": Number(
                by(f.df_from_counts, df + k + 1, k),
                {"these belong to the old model": df + m},
                tolerance=0,
            ),
            "f": Number(
                by(f.f_from_change, gain, new, m, df),
                {"you used the old R² underneath. Use the new one": F_old},
                tolerance=0.05,
                follows=lambda change, df: f.f_from_change.function(change, new, m, df),
            ),
        },
        hints=[
            "The residual degrees of freedom are n − k − 1, with the new k.",
            "On top: the change per column added. Underneath: "
            "1 − the new R², per degree of freedom.",
        ],
        solution=[f"F = ({number(gain)} / {m}) / ({number(1 - new)} / {df})."],
    )


@question
def vif_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `my_vif`, so that it returns the VIF of `x1` "
        "when the only other predictor is `x2`. "
        "Get the tolerance as a ratio of two sums of squares. "
        "You may use `tr.residuals` and `tr.mean`.",
        right=lambda x1, x2: f.vif([x1, x2], 1),
        trials=[{"x1": pair["x"], "x2": pair["y"]} for pair in PAIRS],
        mistakes={
            "this is the tolerance. Turn it upside down": lambda x1, x2: f.tolerance([x1, x2], 1)
        },
        code="""
            def my_vif(x1, x2):
                u = tr.residuals(x2, x1)
                x_bar = tr.mean(x1)
                tolerance = sum(u_i**2 for u_i in u) / sum((x_i - x_bar) ** 2 for x_i in x1)
                return 1 / tolerance
        """,
        hints=[
            "The tolerance is the sum of squares that `x2` leaves in `x1`, "
            "over the total sum of squares of `x1`."
        ],
    )


@question
def read_an_overlap(rng: Random) -> ChoiceQuestion:
    right = "Leg length predicts height, but the data cannot say which leg deserves the credit."
    return ChoiceQuestion(
        text="A made-up model predicts height from the length of each leg. Its R² is 0.80 and its "
        "F test has p < 0.001. What does the table tell you?",
        table={
            "term": ["left leg", "right leg"],
            "b": [2.9, -1.1],
            "SE": [2.4, 2.4],
            "p": [0.23, 0.65],
            "VIF": [400, 400],
        },
        options={
            right: "Each t asks what one leg adds to the other, and that is almost nothing. The "
            "sum of the slopes is well known.",
            "Neither leg is related to height.": "Then R² could not be 0.80. "
            "What question does each t test ask?",
            "The overlap has biased the slopes.": "Over many samples they would average out at "
            "the truth. They are imprecise, as their SEs admit.",
            "A longer right leg makes you shorter.": "Look at that slope's standard error "
            "before trusting its sign.",
        },
        right=right,
        hints=["Think of the long, thin cloud of estimates."],
    )


@question
def order_of_entry(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="One researcher enters poverty and then schooling. Another enters schooling and "
        "then poverty, with the same data. What will differ in their results, and what will not?",
        model_answer="The R² change credited to each predictor will differ, "
        "because whichever goes first gets "
        "the credit for what they share. The final coefficients, "
        "their tests and the total R² will be the same.",
        checklist=[
            "says that R² change depends on the order",
            "says that the final model does not",
            "explains it by the overlap",
        ],
        hints=["Do they end with the same model? Who gets the credit for what the two share?"],
    )
