"""Lesson 21."""

from random import Random

from teachreg import formulas as f
from teachreg.exercises.engine import *
from teachreg.formatting.numbers import fixed
from teachreg.scenes.kit import Axis, Curve, Mark, Panel, Sample, Scene
from teachreg.scenes.kit.sample import bundled_columns, evaluate_formula
from teachreg.working import show


@question
def wobble_of_a_slope(rng: Random) -> NumberQuestion:
    sigma, root = rng.choice([6, 9, 12, 15]), rng.choice([4, 5, 10, 20])
    return NumberQuestion(
        text=f"The errors have σ = {sigma}, and the values of x have \\(S_{{xx}}\\) = {root**2}. "
        "Over many samples, what is the standard deviation of the fitted slope?",
        answer=Number(sigma / root, {"you left out the square root": sigma / root**2}),
        hints=[r"Divide σ by the square root of \(S_{xx}\)."],
        solution=[f"{sigma} / √{root**2} = {sigma} / {root} = {fixed(sigma / root)}."],
        revisit="07_many_samples",
    )


@question
def interval_and_verdict(rng: Random) -> ChoiceQuestion:
    low, high = rng.randint(1, 3), rng.randint(8, 14)
    right = "It is not significant, and the true slope could be 0 or could be large."
    return ChoiceQuestion(
        text=f"A slope's 95% interval runs from −{low} to {high}. What can you say?",
        options={
            right: "The interval holds 0, and it holds much else besides.",
            "It is not significant, so the true slope is 0 or very near it.": "Look at the top "
            "of the interval. Has a slope of that size been ruled out?",
            "It is significant, since most of the interval lies above 0.": "For that, the whole "
            "interval must be on one side of 0.",
        },
        right=right,
        hints=["The interval holds the slopes that these data do not rule out."],
        revisit="09_size_and_precision",
    )


@question
def rehearse_on_paper(rng: Random) -> NumberQuestion:
    sigma, n, beta = rng.choice([8, 10, 12, 15]), rng.choice([36, 64, 100]), rng.choice([3, 5, 6])
    se = f.planned_se(sigma, 0.5, n)
    require_apart(se, beta / se, se / beta)
    return NumberQuestion(
        text=f"A trial will give half of its {n} patients a sleeping pill, and half a placebo, "
        f"so \\(s_x\\) is 0.5. The time to fall asleep has σ = {sigma} minutes, and the pill "
        f"is thought to save {beta} minutes. Find the planned standard error, `se`. Then find "
        "`t`: how many standard errors that saving is from 0, as a positive number.",
        answer={
            "se": Number(by(f.planned_se, sigma, 0.5, n), unit="minutes"),
            "t": Number(beta / se, follows=lambda se: beta / se),
        },
        hints=["Multiply 0.5 by √n, and divide σ by the result.", "Divide the saving by `se`."],
        solution=[show(f.planned_se, sigma, 0.5, n), f"t = {beta} / se = {fixed(beta / se)}."],
    )


@question
def plants_for_power(rng: Random) -> NumberQuestion:
    sigma, s_x = rng.choice([6, 8, 9, 12]), rng.choice([2, 4])
    se = rng.choice([0.2, 0.25, 0.5])
    beta, n = round(2.8 * se, 2), f.cases_for_se(sigma, s_x, se)
    require(n >= 30)
    return NumberQuestion(
        text="You plan to grow plants on different doses of fertiliser. The doses will have an SD "
        f"of {s_x} g, and heights scatter round the line with σ = {sigma} cm. The smallest slope "
        f"that matters is {beta} cm per g. Find the standard error, `se`, that gives 80% power, "
        "and then the number of `plants`, with none to spare.",
        answer={
            "se": Number(
                se,
                {"you divided by 2, which gives a power of only a half": beta / 2},
                unit="cm per g",
            ),
            "plants": Number(
                by(f.cases_for_se, sigma, s_x, se),
                {"this is √n. Square it, to get the number of plants": n**0.5},
                tolerance=1,
                follows=lambda se: (sigma / (s_x * se)) ** 2,
            ),
        },
        hints=[
            "For 80% power, the slope must be 2.8 standard errors from 0.",
            "Multiply the SD of the doses by `se`. Divide σ by that, and square the result.",
        ],
        solution=[f"se = {beta} / 2.8 = {se}.", show(f.cases_for_se, sigma, s_x, se)],
    )


@question
def plan_from_a_pilot(rng: Random) -> NumberQuestion:
    people, rows = bundled_columns("health_survey"), rng.sample(range(600), 40)
    pilot = Sample(people["age"][rows], people["blood_pressure"][rows])
    s, s_x = round(pilot(f.se_estimate), 1), round(pilot(f.standard_deviation), 1)
    s_y, margin = round(pilot(f.standard_deviation, x="y"), 1), rng.choice([0.1, 0.15, 0.2])
    return NumberQuestion(
        text="The table sums up a pilot: 40 adults picked at random from a US health survey, with "
        "blood pressure (mmHg) predicted from age (years). How many people would a study need, "
        f"to give the slope with a margin of error of ±{margin} mmHg a year? Take the margin as "
        "two standard errors, and add nobody to spare.",
        table={
            "in the pilot": ["slope, b", "typical miss, s", "SD of age", "SD of blood pressure"],
            "value": [fixed(pilot.b), *(fixed(each, 1) for each in (s, s_x, s_y))],
        },
        answer=Number(
            by(f.cases_for_se, s, s_x, margin / 2),
            {
                "you took the margin itself as the standard error": f.cases_for_se(s, s_x, margin),
                "you used the SD of the outcome. The noise is the scatter round the "
                "line": f.cases_for_se(s_y, s_x, margin / 2),
            },
            tolerance=2,
            unit="people",
        ),
        hints=[
            "Halve the margin, to get the standard error that you need.",
            "The typical miss is your guess at σ. You do not need the slope.",
        ],
        solution=[show(f.cases_for_se, s, s_x, margin / 2)],
    )


@question
def read_a_power_curve(rng: Random) -> ChoiceQuestion:
    shares = rng.choice([(0.03, 0.06, 0.15), (0.04, 0.08, 0.2), (0.025, 0.05, 0.12)])
    sizes = [10, 20, 30, 45, 60, 80, 100, 130, 160, 200, 250, 300, 350, 400]
    curves: list[Mark] = [
        Curve(
            sizes,
            [100 * evaluate_formula(f.power_of_test, R2, n, 1, 0.95) for n in sizes],
            label=f"R² = {R2}",
            role=role,
            width=width,
            dashed=role == "total",
        )
        for R2, role, width in zip(shares, ("total", "model", "ink"), (2.5, 3, 1.5))
    ]
    needed = [int(round(f.sample_size(R2, 1), -1)) for R2 in shares]
    aim = rng.randrange(2)
    replies = [
        "That would do, but it pays for finding an effect too small to matter.",
        "That is enough for the middle curve. Would you mind missing anything smaller?",
        "That trusts the published figure. What happens to the estimates of small studies on "
        "their way into print?",
    ]
    replies[aim] = "You planned for the smallest effect that matters, and not for a lucky one."
    sizes_offered = [f"About {n}" for n in needed]
    reaches = ", ".join(f"near {n} cases for {R2}" for R2, n in zip(shares, needed))
    return ChoiceQuestion(
        text=f"A small, much-publicised study found R² = {shares[2]} with one predictor. You will "
        f"repeat it. An R² of {shares[aim]} would still matter to you, and anything less would "
        "not. How many cases should you plan for, to have 80% power?",
        picture=Scene(
            [Panel(Axis("Cases, n", 0, 400), Axis("Power (%)", 0, 102), curves)],
            description=f"Three power curves, by R². They reach 80% {reaches}.",
            height=320,
        ),
        options=dict(zip(sizes_offered, replies)),
        right=sizes_offered[aim],
        shuffle=False,
        hints=["Choose the curve first. Then go across from 80%, and down."],
    )


@question
def read_the_power(rng: Random) -> ChoiceQuestion:
    R2, sizes = rng.choice([0.06, 0.08, 0.1]), [30, 60, 90, 120]
    power = [round(f.power_of_test(R2, n, 2), 2) for n in sizes]
    right = "Very little: such a study usually misses this effect even when it is real."
    return ChoiceQuestion(
        text=f"The table gives the power to detect a population R² of {R2} with two predictors. "
        "A study of 30 people finds p = 0.2. What does that show?",
        table={"n": sizes, "power": power},
        options={
            right: "With low power, a result that is not significant "
            "is what you should expect either way.",
            "There is no effect.": "Look at the first row. How often would this "
            "study find the effect if it were there?",
            f"There is a {power[0]:.0%} chance that the effect is real.": "Power assumes that "
            "the effect is real, so it cannot be the chance of that.",
        },
        right=right,
        hints=["Power is the share of studies that reach significance when the effect is real."],
    )


@question
def advise_the_authority(rng: Random) -> WrittenQuestion:
    return WrittenQuestion(
        text="A trial of a teaching method has about 15% power. Its organiser says: “Let us run it "
        "anyway. If it is significant, we shall know how much the method helps. If not, we shall "
        "know that it does not work.” Reply to both claims, and suggest something better.",
        model_answer="Even if the method works, the trial will usually miss it, so a result that "
        "is not significant will not show that it fails. If the result is significant, it will "
        "probably overstate the gain by a lot. Use more cases, or cut the noise, until the "
        "smallest gain that matters would usually be found.",
        checklist=[
            "says that a real effect would usually be missed",
            "says that a significant estimate would probably be too large",
            "suggests more cases or less noise",
        ],
        hints=["Think of the 100 studies. What did most of them find, and what did the rest?"],
    )
