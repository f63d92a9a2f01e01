"""Lesson 20."""

from random import Random

import numpy as np

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.exercises.engine import prose
from teachreg.exercises.material import FITS, whole_mean
from teachreg.formatting.numbers import fixed
from teachreg.lessons.choosing_a_model.figures import MEASURES, fifty_states
from teachreg.scenes.kit import Sample
from teachreg.working import show


@question
def adjust_by_hand(rng: Random) -> NumberQuestion:
    n, k, R2 = rng.choice([16, 21, 26, 31]), rng.randint(3, 6), rng.choice([0.4, 0.45, 0.5, 0.6])
    adjusted = f.adjusted_from_r_squared(R2, n, k)
    stein, upside_down = f.stein_from_r_squared(R2, n, k), 1 - (1 - R2) * (n - k - 1) / (n - 1)
    for value in (adjusted, stein, upside_down):
        require_apart(value, 1 - adjusted, tolerance=0.005)
    return NumberQuestion(
        text=f"A model with {k} predictors and {n} cases has R² = {R2}. Find the R² that pure "
        "`noise` would give on average, and the `adjusted` R².",
        answer={
            "noise": Number(by(f.r_squared_from_noise, n, k), tolerance=0.005),
            "adjusted": Number(
                by(f.adjusted_from_r_squared, R2, n, k),
                {"this is Stein's formula, which answers another question": stein},
                tolerance=0.005,
            ),
        },
        hints=[
            "Noise gives k / (n − 1).",
            "Multiply 1 − R² by (n − 1) / (n − k − 1), and subtract the result from 1.",
        ],
        solution=[show(f.r_squared_from_noise, n, k), show(f.adjusted_from_r_squared, R2, n, k)],
    )


@question
def held_out_by_hand(rng: Random) -> NumberQuestion:
    y = whole_mean(rng, 4, 2, 14)
    y_hat = [y_i + rng.choice([-4, -3, -2, -1, 1, 2, 3]) for y_i in y]
    e, R2 = np.subtract(y, y_hat).tolist(), f.r_squared_on_new_cases(y, y_hat)
    require_apart(f.squared_error_about(e, 0), sum(e) ** 2, sum(map(abs, e)))
    require_apart(R2, 1 - R2)
    return NumberQuestion(
        text="A model fitted to other cases made these predictions. Find its sum of squared "
        "`misses`, and its `r_squared` on these new cases.",
        table={"y": y, "ŷ": y_hat},
        answer={
            "misses": Number(by(f.squared_error_about, e, 0)),
            "r_squared": Number(
                by(f.r_squared_on_new_cases, y, y_hat),
                follows=lambda misses: 1 - misses / f.ss_total(y),
            ),
        },
        hints=[
            "Square each y − ŷ, and add.",
            "Compare that with the total sum of squares of these y values, as in lesson 6.",
        ],
        solution=[show(f.r_squared_on_new_cases, y, y_hat)],
    )


@question
def adjust_in_python(rng: Random) -> FunctionQuestion:
    return FunctionQuestion(
        text="Finish `my_adjusted`, so that it returns adjusted R² as 1 minus a ratio of two "
        "mean squares: the residual one over the total one.",
        right=lambda y, y_hat, k: f.adjusted_from_r_squared(
            f.r_squared_on_new_cases(y, y_hat), len(y), k
        ),
        trials=[each | {"k": k} for each, k in zip(FITS, (1, 2, 2))],
        mistakes={
            "the sums were not divided by their degrees of freedom": lambda y, y_hat, k: (
                f.r_squared_on_new_cases(y, y_hat)
            ),
            "the intercept was not counted. Use n − k − 1": lambda y, y_hat, k: (
                1 - (1 - f.r_squared_on_new_cases(y, y_hat)) * (len(y) - 1) / (len(y) - k)
            ),
        },
        code="""
            def my_adjusted(y, y_hat, k):
                n = len(y)
                SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
                SS_T = tr.ss_total(y)
                return 1 - (SS_Res / (n - k - 1)) / (SS_T / (n - 1))
        """,
        hints=["The degrees of freedom are n − k − 1 and n − 1."],
    )


@question
def doubt_the_stepwise(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A report says: “From 40 questionnaire items and 50 people, stepwise regression "
        "identified the five that predict success (R² = 0.55, all p < 0.05).” What is your "
        "worry, and what would settle it?",
        model_answer="With 40 candidates and 50 people, some items will "
        "look good by chance, and the same data "
        "both chose and tested them, so R² and the p values flatter the model. "
        "Try the same equation, unchanged, on new people.",
        checklist=[
            "says that choosing among many candidates captures chance",
            "says that R² and p are too good",
            "asks for new or held-out cases",
        ],
        hints=["What did selection find among 20 columns of pure noise?"],
    )


@question
def share_left_unexplained(rng: Random) -> NumberQuestion:
    SS_T, share = rng.choice([200, 400, 500, 800]), rng.choice([15, 20, 30, 35, 40, 65, 70])
    SS_Res = SS_T * share // 100
    R2 = 1 - SS_Res / SS_T
    return NumberQuestion(
        text=f"Guessing the mean for every case leaves squared misses that add up to {SS_T}. A "
        f"model's squared misses add up to {SS_Res}. What is its R²?",
        answer=Number(R2, {"this is the share that the model leaves over": 1 - R2}),
        hints=["R² is the share of the mean's squared misses that the model gets rid of."],
        solution=[f"R² = 1 − {SS_Res} / {SS_T} = {fixed(R2)}."],
        revisit="06_sums_of_squares",
    )


@question
def miss_when_left_out(rng: Random) -> NumberQuestion:
    e, h = rng.choice([-6, -3, 3, 6, 9]), rng.choice([0.2, 0.25, 0.4, 0.6])
    return NumberQuestion(
        text=f"A case has a residual of {prose.number(e)} and a leverage of {h}. By how much would "
        "a model fitted to all the other cases miss it? That is, find its deleted residual.",
        answer=Number(
            e / (1 - h),
            {
                "you multiplied by 1 − h. Left out, a case is missed by more": e * (1 - h),
                "you divided by h in place of 1 − h": e / h,
            },
        ),
        hints=["Divide the residual by 1 − h."],
        solution=[f"{prose.number(e)} / (1 − {h}) = {fixed(e / (1 - h))}."],
        revisit="13_outliers_and_leverage",
    )


@question
def deflate_a_paper(rng: Random) -> NumberQuestion:
    # With few cases for each predictor, k / n and k / (n − 1) are well apart.
    n, k, R2 = rng.choice([13, 16, 17, 21]), rng.randint(4, 7), rng.choice([0.6, 0.65, 0.7, 0.75])
    noise = f.r_squared_from_noise(n, k)
    adjusted, stein = f.adjusted_from_r_squared(R2, n, k), f.stein_from_r_squared(R2, n, k)
    require_apart(noise, k / n, tolerance=0.005)
    require_apart(adjusted, 1 - adjusted, tolerance=0.005)
    return NumberQuestion(
        text=f"A paper reports R² = {R2}, from {k} predictors and {n} cases. Find the R² that "
        "pure `noise` would give on average, then the `adjusted` R², and last `stein`, the R² "
        "that Stein's formula expects on new cases.",
        answer={
            "noise": Number(by(f.r_squared_from_noise, n, k), tolerance=0.005),
            "adjusted": Number(
                by(f.adjusted_from_r_squared, R2, n, k),
                {"this is Stein's formula, which answers another question": stein},
                tolerance=0.005,
            ),
            "stein": Number(
                by(f.stein_from_r_squared, R2, n, k),
                tolerance=0.005,
                follows=lambda adjusted: 1 - (1 - adjusted) * (n - 2) / (n - k - 2) * (n + 1) / n,
            ),
        },
        hints=[
            "Noise gives k / (n − 1).",
            "To adjust, multiply 1 − R² by (n − 1) / (n − k − 1), and take the result from 1.",
            "For Stein's, multiply also by (n − 2) / (n − k − 2) and by (n + 1) / n, before you "
            "take the result from 1.",
        ],
        solution=[
            show(f.r_squared_from_noise, n, k),
            show(f.adjusted_from_r_squared, R2, n, k),
            show(f.stein_from_r_squared, R2, n, k),
        ],
    )


@question
def worth_the_fee(rng: Random) -> NumberQuestion:
    n, m = rng.choice([30, 40, 60, 80]), rng.randint(2, 3)
    SS_old = rng.choice([200, 250, 400])
    SS_new = SS_old - rng.choice([10, 20, 30, 50])
    change = f.aic_change(SS_old, SS_new, n, m)
    require(abs(change) > 2)
    in_tens = n * np.log10(SS_new / SS_old) + 2 * m
    verdict = "falls, so it prefers the larger" if change < 0 else "rises, so it keeps the smaller"
    return NumberQuestion(
        text=f"In a study of {n} cases, adding {m} predictors takes the residual sum of squares "
        f"from {SS_old} down to {SS_new}. By how much does AIC change? Give a fall as a negative "
        "number.",
        answer=Number(
            by(f.aic_change, SS_old, SS_new, n, m),
            {
                "you left out the fee for the extra predictors": change - 2 * m,
                "you paid the fee for only one predictor": change - 2 * (m - 1),
                "you pressed the log key, which counts in tens. Use ln": in_tens,
            },
            tolerance=0.1,
        ),
        hints=[
            "Divide the new sum by the old, take ln, and multiply by n. That is the reward.",
            "Then add the fee: 2 for each extra predictor.",
        ],
        solution=[show(f.aic_change, SS_old, SS_new, n, m), f"AIC {verdict} model."],
    )


@question
def pick_for_violent_crime(rng: Random) -> ChoiceQuestion:
    states, rows = fifty_states(), rng.sample(range(50), 30)
    order = rng.sample(MEASURES, len(MEASURES))
    sizes = (1, 2, 3, 5)
    fits = [
        Sample([states[name][rows] for name in order[:k]], states["violent"][rows]) for k in sizes
    ]
    misses = [
        round(Sample(fit(f.adjusted_predicted_values), fit.y)(f.root_mean_square_error, y_hat="x"))
        for fit in fits
    ]
    best = misses.index(min(misses))
    require(best < 3 and sorted(misses)[1] - misses[best] >= 3)
    aic = [round(fit(f.aic), 1) for fit in fits]
    require(aic.index(min(aic)) == best)
    replies = [
        "It is the simplest, but here some further measures earn their place. Read the last two "
        "columns.",
        "Look down the last two columns. In both, smaller is better.",
        "A higher R² on its own states is no reason. Which columns speak of new states?",
        "The largest model always has the highest R² on its own cases, so that column cannot "
        "choose.",
    ]
    replies[best] = "It misses left-out states by least, and AIC agrees."
    names = ["Model A", "Model B", "Model C", "Model D"]
    return ChoiceQuestion(
        text="Four models of violent crime (crimes per 100,000 people) were fitted to 30 US "
        "states, picked at random. The last column is the typical miss when each state is "
        "predicted from the other 29. Which model would you use for the states not picked?",
        table={
            "model": list("ABCD"),
            "predictors": [", ".join(order[:k]) if k < 5 else "all five measures" for k in sizes],
            "R²": [fixed(fit(f.r_squared), 3) for fit in fits],
            "AIC": [fixed(each, 1) for each in aic],
            "miss, left out": misses,
        },
        options=dict(zip(names, replies)),
        right=names[best],
        shuffle=False,
        hints=["One column can only improve as predictors are added. Set it aside."],
    )


@question
def how_far_it_travels(rng: Random) -> ChoiceQuestion:
    outcome, cases, alike, elsewhere = rng.choice(
        [
            ("exam marks", "students at one university", "students there", "school pupils"),
            ("recovery time", "patients at one hospital", "patients there", "patients abroad"),
            ("rents", "flats in one city", "flats in that city", "country cottages"),
        ]
    )
    R2 = rng.choice([0.35, 0.42, 0.48])
    right = f"It should reach about {R2} for other {alike}, while things stay as they are."
    return ChoiceQuestion(
        text=f"A model of {outcome} was specified in advance, and fitted to 400 {cases}. "
        f"Cross-validation gives R² = {R2}. What does that support?",
        options={
            right: "The held-out cases came from the same place and time as the rest, so that is "
            "what they speak for.",
            f"It should reach about {R2} for {elsewhere} too, since it was tested on unseen "
            "cases.": f"Unseen, but of the same kind. Were any {elsewhere} among them?",
            "Its predictors cause the outcome.": "A predictor can be useful without being a "
            "cause. Cross-validation scores only the predictions.",
            "Nothing about new cases, since all 400 were used in the end.": "Each prediction came "
            "from a fit that had not seen that case, so it is a fair trial.",
        },
        right=right,
        hints=["Where did the held-out cases come from?"],
    )
