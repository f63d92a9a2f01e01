"""Lesson 9."""

from itertools import count

from teachreg import formulas as f
from teachreg.exercises.engine import Estimate, Pick, Prediction
from teachreg.lessons.size_and_precision.figures import (
    IntervalLadder,
    LargeEnough,
    SameCorrelation,
    TwoBands,
)
from teachreg.scenes.kit.sample import evaluate_formula


def larger_samples_on_the_ladder() -> Prediction:
    same = "They get narrower, and about 5 still miss"
    return Prediction(
        text="Here are 95% intervals from 100 studies of lesson 7's imaginary students, with ten "
        "in each. The true slope is 5, and a few intervals miss it. Now give every study 40 "
        "students. What happens to the intervals?",
        figure=IntervalLadder(revealed=True),
        then=lambda state: state.but(n=40),
        guess=Pick(
            [
                "They get narrower, and hardly any miss",
                same,
                "They get narrower, and many more miss",
            ],
            right=same,
        ),
        explanation=[
            "The slopes close in on the truth, and the intervals shrink in step with them. More "
            "data buy a narrower interval. How often it misses is something that you chose, when "
            "you asked for 95%.",
            "Move the confidence to 99%, and then to 50%. Being right more often has a price: a "
            "wider interval, which tells you less.",
        ],
    )


def a_faint_trend() -> Prediction:
    start = SameCorrelation()
    return Prediction(
        text="These 20 points have r = 0.197, a trend that you can hardly see. Imagine more and "
        "more cases, with r staying just the same. About how many would it take to make the "
        "trend significant?",
        figure=start.but(tested=False),
        then=lambda state: state.but(tested=True, n=100),
        guess=Estimate(
            next(n for n in count(start.n) if evaluate_formula(f.p_from_r, start.r, n) < 0.05),
            "cases",
        ),
        explanation=[
            "The cloud is as shapeless as before, and x still accounts for only 3.9% of the "
            "variation. All that has changed is how precisely we know the slope.",
            "In the second plot, a sample is significant if it lies in the shading. The more cases "
            "it has, the smaller the r that will do. (Each mark on that n axis is ten times the "
            "last.) Compare the presets “tiny and significant” and “large and not”.",
        ],
    )


def four_trials() -> Prediction:
    return Prediction(
        text="A council will pay for small classes if they gain 5 points or more. It has four "
        "made-up trials, from four places, to look at. Which one gives the strongest evidence that "
        "the gain there is too small to pay for?",
        figure=LargeEnough(),
        guess=Pick(["Trial A", "Trial B", "Trial C", "Trial D"], right="Trial C"),
        explanation=[
            "Trial C is highly significant, and its whole interval falls short of 5 points. It has "
            "found a gain, and shown that the gain is small.",
            "Trial B is the tempting one, with the smallest gain and a large p. But its interval "
            "runs from serious harm to a large gain, so it has settled nothing. Trial D is "
            "significant, and still cannot say whether the gain is enough.",
            "Drag the boundary to 0. The verdicts then become those of lesson 8's test.",
        ],
    )


def new_students() -> Prediction:
    return Prediction(
        text="This line was fitted to 20 imaginary students, and the shading is its 95% confidence "
        "band. Now 300 more students arrive, from the same population. What percentage of them "
        "will land inside the band?",
        figure=TwoBands(),
        then=lambda state: state.but(prediction=True),
        guess=Estimate(100 * TwoBands().shares()[0], "%"),
        explanation=[
            "The band was never meant to hold students. It shows where their average may be, and "
            "each student strays from the average by an error of their own. The dashed band, "
            "which has just appeared, allows for that.",
            "Tick True line, and raise the number of cases. The inner band closes on that line, "
            "and holds fewer and fewer students. The outer band stays wide, because people vary "
            "as much as ever.",
        ],
    )
