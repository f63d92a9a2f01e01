"""Lesson 12."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine.prose import number
from teachreg.exercises.material import PAIRS


@question
def vif_by_hand(rng: Random) -> NumberQuestion:
    r = rng.choice([0.6, 0.7, 0.8, 0.9, 0.95]) * rng.choice([1, -1])
    T = f.tolerance_from_r(r)
    VIF = f.vif_from_tolerance(T)
    require_apart(T, r**2)
    return NumberQuestion(
        text=f"A model has two predictors, and they correlate {number(r)}. Find the `tolerance`, "
        "the `vif`, and the factor `wider` by which the overlap multiplies each standard error.",
        answer={
            "tolerance": Number(by(f.tolerance_from_r, r)),
            "vif": Number(
                by(f.vif_from_tolerance, T),
                tolerance=0.05,
                follows=lambda tolerance: f.vif_from_tolerance.function(tolerance),
            ),
            "wider": Number(VIF**0.5, follows=lambda vif: vif**0.5),
        },
        hints=[
            "With only two predictors, R² for one on the other is r².",
            "VIF is 1 / tolerance. It multiplies the variance, "
            "so take a square root for the standard error.",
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
        text=f"Both models use the same {df + k + 1} cases. Find the R² `change`, the new "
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
        text="A made-up model predicts height from both legs. Its R² is 0.80 and its F test has "
        "p < 0.001. What does the table tell you?",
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
        hints=["Which column of the figure's table moved?"],
    )
