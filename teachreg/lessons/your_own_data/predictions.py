"""Lesson 22."""

from teachreg import formulas as f
from teachreg.exercises.engine import Estimate, Pick, Prediction
from teachreg.lessons.your_own_data import project
from teachreg.lessons.your_own_data.figures import DoctorsAndDeaths, WhatSurvives
from teachreg.scenes.kit.sample import bundled_sample

_HALVED = "It shrinks to about half that"


def a_line_at_cuba() -> Prediction:
    data = bundled_sample("countries", "doctors", "infant_mortality")
    return Prediction(
        text="Picture the least-squares line through all these points. Cuba has 9.5 doctors per "
        "1,000 people. What infant death rate will the line predict there?",
        figure=DoctorsAndDeaths.starting(),
        guess=Estimate(data(f.predict, x_0=9.5), unit="deaths per 1,000 births"),
        explanation=[
            "The line predicts −28, and Cuba's real rate is 5.2. The many countries on the left "
            "make the line steep, and a straight line cannot level off. Move the slider to find "
            "where its predictions become impossible.",
            "Yet this line has a p below 0.001, and accounts for 47% of the variation. Nothing in "
            "those two numbers would have warned you. That is why the plot comes first.",
        ],
    )


def doctors_at_equal_income() -> Prediction:
    alone, _, _ = project.for_one_more_doctor(project.adjusted(False, False, False))
    return Prediction(
        text="With income left out, one more doctor per 1,000 people goes with an infant death "
        f"rate that is {alone:.0f}% lower. What happens to that percentage when we compare "
        "countries that have the same income?",
        figure=WhatSurvives.starting(),
        then=lambda state: state.but(income=True),
        guess=Pick(
            ["It grows", "It hardly changes", _HALVED, "It vanishes: it was all income"],
            right=_HALVED,
        ),
        explanation=[
            "It falls to 18%. Countries with more doctors tend to be richer, so doctors alone "
            "were getting the credit for everything else that money buys.",
            "The first plot is lesson 15's added-variable plot: each country is measured against "
            "what its income leads us to expect. Those with more doctors than expected still tend "
            "to have fewer deaths than expected. Switch income off and on, and watch the line "
            "flatten.",
        ],
    )
