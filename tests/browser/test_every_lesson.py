"""A lesson runs in JupyterLab, and all of its figures can be worked by keyboard alone.

Each takes some 20 seconds, and nbval and the website's tests run them all. So three are tried here,
unless TEACHREG_EVERY_LESSON is set.
"""

import os
import shutil

import pytest
from browser.lab import lock_in_every_guess, our_problems, serious_faults
from playwright.sync_api import expect

from teachreg.course.lessons import exercises_in, lessons, predictions_in
from teachreg.exercises.engine.prediction import prediction_called

TRIED = [
    each
    for each in lessons()
    if each.label in ("0", "4", "22") or os.environ.get("TEACHREG_EVERY_LESSON")
]
# What JupyterLab's own bars leave of a 720-pixel screen.
ROOM = 600
TAB_STOPS = ".handle, select, input, button"
KIND = """node => (node.type ?? node.tagName)
    + (node.selectedIndex === 0 || node.valueAsNumber === 0 ? " at its start" : "")"""
KEYS = {
    "g": ["Shift+ArrowDown", "Shift+ArrowLeft"],
    "range": ["ArrowLeft", "ArrowLeft"],
    "range at its start": ["ArrowRight"],
    "select-one": ["ArrowUp"],
    "select-one at its start": ["ArrowDown"],
    "checkbox": ["Space"],
    "button": ["Enter"],
}


def work_by_keyboard(page, output):
    """Tab from the first stop to Reset, pressing each, and return how many pictures were seen."""
    picture = output.locator("svg > g").first
    seen, stops = {picture.inner_html()}, output.locator(TAB_STOPS)
    stops.first.focus()
    # Held one by one, because a control may take a handle away.
    for stop in stops.element_handles()[:-1]:
        assert stop.evaluate("node => node === document.activeElement")
        for key in KEYS[stop.evaluate(KIND)]:
            page.keyboard.press(key)
        page.keyboard.press("Tab")
        seen.add(picture.inner_html())
    for _ in range(300):
        if len(seen) > 1:
            break
        page.wait_for_timeout(100)
        seen.add(picture.inner_html())
    expect(output.get_by_role("button", name="Reset")).to_be_focused()
    return len(seen)


@pytest.mark.parametrize("lesson", TRIED, ids=lambda lesson: lesson.name)
def test_it_runs_and_every_figure_moves(lab, lesson):
    shutil.copy(lesson.student, lab.folder)
    with lab.opened(lesson.student.name) as page:
        source = lesson.source.read_text(encoding="utf-8")
        guesses = list(map(prediction_called, predictions_in(lesson)))
        questions = page.locator(".teachreg-form .standing")
        expect(questions).to_have_count(len(exercises_in(lesson)), timeout=90_000)
        expect(page.get_by_role("button", name="Lock in my guess")).to_have_count(len(guesses))
        lock_in_every_guess(page)
        outputs = page.locator(".teachreg-figure")
        expect(outputs).to_have_count(
            source.count("tr.figure(") + sum(bool(guess.figure) for guess in guesses)
        )
        for output in outputs.all():
            assert output.bounding_box()["height"] <= ROOM
            assert work_by_keyboard(page, output) > 1
        assert page.locator("[data-mime-type$='stderr'], [data-mime-type$='error']").count() == 0
        assert serious_faults(page, ".jp-OutputArea-output") == []
        assert our_problems(page) == []
