"""What must hold for every prediction in the course."""

import pytest
from bs4 import BeautifulSoup

import teachreg as tr
from teachreg.exercises.engine import Drag, Pick
from teachreg.exercises.engine.prediction import prediction_names
from teachreg.exercises.progress import Progress
from teachreg.formatting.markdown import inline
from teachreg.views import handles
from teachreg.views.layout import page_layout


def words(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text().split())


def commit(guess):
    if isinstance(guess.prediction.guess, Drag):
        state = guess.figure.state
        placed = page_layout(state.scene()).handles[0]
        guess.figure.state = state.dragged(placed.name, placed.index, *handles.nudged(placed, 3, 3))
    guess.pressed("commit", {"guess": "1"})


@pytest.mark.sweep(quick=15)
@pytest.mark.parametrize("name", prediction_names())
def test_the_result_waits_for_a_guess_which_then_stays_beside_it(name, tmp_path):
    (guess := tr.guess(name)).open(Progress(tmp_path))
    prediction = guess.prediction
    reason = words(inline(prediction.explanation[0]).html)
    guess.pressed("commit", {})
    assert "Make your guess first" in guess.html()
    assert reason not in words(guess.html()) and "The result" not in guess.html() + repr(guess)
    if guess.figure and not isinstance(prediction.guess, Drag):
        frame = guess.figure.frame()
        points = [placed for placed in page_layout(guess.figure.scene).handles if placed.is_point]
        assert not frame["controls"] + frame["handles"]
        assert frame["svg"].count("<circle") >= len(points)
    before = guess.figure and guess.figure.scene.spoken

    commit(guess)
    assert reason in words(guess.html()) and "Your guess:" in guess.html()
    (later := tr.guess(name)).open(Progress(tmp_path))
    assert later.html() == guess.html()
    if guess.figure:
        assert later.figure.scene.spoken == guess.figure.scene.spoken
        assert getattr(guess.figure.state, "revealed", True)
        guess.pressed("again", {})
        assert guess.figure.scene.spoken == before


def test_the_right_option_has_no_usual_place():
    picks = [
        g for name in prediction_names() if isinstance(g := tr.guess(name).prediction.guess, Pick)
    ]
    places = [pick.options.index(pick.right) for pick in picks]
    assert max(map(places.count, places)) <= 0.5 * len(places)


def test_a_reader_with_no_kernel_can_open_the_answer_and_a_solved_copy_shows_it():
    closed = BeautifulSoup(tr.guess("one_low_score").still(), "html.parser")
    assert "overruled" in closed.details.extract().text
    assert "overruled" not in closed.text and "31.4 + 5.25x" in closed.img["alt"]
    solved = BeautifulSoup(tr.guess("one_low_score", revealed=True).still(), "html.parser")
    assert solved.details is None and "53.6 − 1.98x" in solved.img["alt"]
