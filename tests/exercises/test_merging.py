"""Work from two browsers, tabs or clocks: what was achieved stays, as does a change of mind."""

import json
import random
import shutil
import statistics
import time
from pathlib import Path

import pytest

import teachreg as tr
from teachreg.course.overview import Overview, lesson_progress
from teachreg.exercises.forms import hand_table
from teachreg.exercises.merging import merge_entries
from teachreg.exercises.progress import FILE, Progress, parse_progress, serialize_progress
from teachreg.site.bridge import BrowserProgress

# Written by the second edition as it was released, through its own forms.
RELEASED = Path(__file__).with_name("progress_format_1.json")
RIGHT, WRONG = {"answer ": "8"}, {"answer ": "24"}
KEY = "question first_answer 1"
YEAR = 365 * 86400


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def school(tmp_path):
    (tmp_path / "school").mkdir()
    return tmp_path / "school"


def opened(folder, name="first_answer", make=tr.exercise):
    (form := make(name)).open(Progress(folder))
    return form


def text_in(folder):
    return (folder / FILE).read_text()


def bring(text, folder):
    Overview(Progress(folder)).pressed("upload", {"file": text})


def answer_rightly(exercise):
    key = exercise.question.key
    exercise.pressed("check", {f"answer {name}": str(value) for name, value in key.items()})


def is_finished(folder):
    html = opened(folder).html()
    return "✓ Done" in html and "Correct" in html


def clock_ahead(patch, seconds):
    now = time.time
    patch.setattr(time, "time", lambda: now() + seconds)


@pytest.mark.parametrize("is_reversed", [False, True])
@pytest.mark.parametrize(
    ("action", "values"), [("hint", {}), ("solution", {}), ("another", {}), ("check", WRONG)]
)
def test_a_finished_answer_outlasts_later_work_made_apart(
    home, school, action, values, is_reversed
):
    opened(home).pressed("check", RIGHT)
    opened(school).pressed(action, values)
    source, target = (school, home) if is_reversed else (home, school)
    bring(text_in(source), target)
    assert is_finished(target)
    assert ("Hint 1" in opened(target).html()) == (action == "hint")


def test_a_sentence_and_a_table_outlast_a_later_hint(home, school):
    opened(home, "say_the_slope").typed({"answer words": "A long answer."})
    opened(home, "line_by_hand").typed({"cell 0 0 3": "-2"})
    opened(school, "say_the_slope").pressed("hint", {})
    opened(school, "line_by_hand").typed({"cell 0 1 3": "-1"})
    bring(text_in(home), school)
    assert "A long answer." in opened(school, "say_the_slope").html()
    table = opened(school, "line_by_hand").html()
    assert 'value="-2"' in table and 'value="-1"' in table


@pytest.mark.parametrize("has_other_numbers", [False, True])
@pytest.mark.parametrize("action", ["solution", "hint", "check"])
def test_a_press_in_an_older_tab_leaves_a_finished_answer(home, action, has_other_numbers):
    older, newer = opened(home), opened(home)
    if has_other_numbers:
        newer.pressed("another", {})
    answer_rightly(newer)
    older.pressed(action, {})
    assert is_finished(home)
    assert ("Done with other numbers" if has_other_numbers else "✓ Done") in older.html()


def test_an_older_tab_can_still_answer_and_start_again(home):
    older, newer = opened(home), opened(home)
    older.pressed("check", RIGHT)
    newer.pressed("check", WRONG)
    assert "To revisit" in opened(home).html()
    older.pressed("check", RIGHT)
    assert "✓ Done" in opened(home).html()
    for _ in "ab":
        newer.pressed("another", {})
    answer_rightly(newer)
    older.pressed("another", {})
    assert opened(home).seed == older.seed != newer.seed
    assert "Done with other numbers" in opened(home).html()


def test_a_solution_seen_in_one_tab_counts_in_the_other(home):
    one, other = opened(home), opened(home)
    one.pressed("solution", {})
    other.pressed("check", RIGHT)
    assert "To revisit" in opened(home).html()


def test_the_solution_for_another_seed_leaves_the_lesson_done(home):
    opened(home).pressed("check", RIGHT)
    opened(home, make=lambda name: tr.exercise(name, 7)).pressed("solution", {})
    assert lesson_progress(Progress(home).entries())[0].done == 1


@pytest.mark.parametrize("ahead", [0, YEAR])
def test_a_change_of_mind_travels_and_an_old_file_does_not_undo_it(home, school, ahead):
    with pytest.MonkeyPatch.context() as patch:
        clock_ahead(patch, ahead)
        opened(home).pressed("check", RIGHT)
        answer_rightly(opened(home, "score_a_line"))
        opened(home, "one_low_score", tr.guess).pressed("commit", {"guess": "0"})
        opened(home, "say_the_slope").pressed("check", {"answer words": "First thoughts."})
    bring(old := text_in(home), school)
    opened(school).pressed("check", WRONG)
    opened(school, "score_a_line").pressed("another", {})
    opened(school, "one_low_score", tr.guess).pressed("again", {})
    opened(school, "say_the_slope").typed({"answer words": "Second thoughts."})
    bring(old, school)
    bring(text_in(school), home)
    for folder in (home, school):
        assert "To revisit" in opened(folder).html()
        assert "Done with other numbers" in opened(folder, "score_a_line").html()
        assert opened(folder, "one_low_score", tr.guess).guess is None
        assert "Second thoughts." in opened(folder, "say_the_slope").html()


def test_a_clock_that_was_once_fast_wins_nothing(home, school):
    with pytest.MonkeyPatch.context() as patch:
        clock_ahead(patch, YEAR)
        opened(home).pressed("check", WRONG)
        opened(home, "one_low_score", tr.guess).pressed("commit", {"guess": "0"})
    opened(home, "say_the_slope").typed({"answer words": "Earlier."})
    assert opened(home, "say_the_slope").is_last_worked_on
    opened(school).pressed("check", RIGHT)
    (guess := opened(school, "one_low_score", tr.guess)).pressed("commit", {"guess": "1"})
    opened(school, "say_the_slope").typed({"answer words": "Later."})
    bring(text_in(home), school)
    assert is_finished(school)
    assert opened(school, "one_low_score", tr.guess).guess == guess.guess
    assert "Later." in opened(school, "say_the_slope").html()


def test_deleting_the_file_clears_progress_and_a_download_restores_it(home):
    (exercise := opened(home)).pressed("check", RIGHT)
    downloaded = text_in(home)
    (home / FILE).unlink()
    exercise.pressed("hint", {})
    assert lesson_progress(Progress(home).entries())[0].done == 0
    bring(downloaded, home)
    assert is_finished(home)


def test_clearing_the_browser_clears_what_an_open_tab_knew():
    (exercise := tr.exercise("first_answer")).open(browser := BrowserProgress())
    exercise.pressed("check", RIGHT)
    text = serialize_progress(browser.entries())
    browser.read("")
    assert KEY in browser.entries(), "It has not been stored yet."
    browser.read(text)
    browser.read("")
    assert browser.entries() == {}


def test_work_by_a_release_that_keeps_no_history_is_not_taken_for_an_old_version(home, school):
    opened(home).pressed("hint", {})
    bring(text_in(home), school)
    opened(school).pressed("solution", {})
    finished = parse_progress(text_in(home))[KEY] | parse_progress(RELEASED.read_bytes())[KEY]
    bring(serialize_progress({KEY: finished}), school)
    assert is_finished(school)


@pytest.mark.sweep(quick=3)
@pytest.mark.parametrize("seed", range(10))
def test_merging_is_the_same_either_way_and_twice(seed):
    rng, records = random.Random(seed), [Progress(None), Progress(None)]
    for _ in range(12):
        one, other = rng.sample(records, 2)
        (exercise := tr.exercise("first_answer")).open(one)
        action = rng.choice(["hint", "solution", "another", "check", "check"])
        exercise.pressed(action, rng.choice([RIGHT, WRONG, {}]))
        ours, theirs = one.entries(), other.entries()
        both = merge_entries(ours, theirs)
        assert (
            both
            == merge_entries(theirs, ours)
            == merge_entries(both, ours)
            == merge_entries(theirs, both)
        )
        if rng.random() < 0.3:
            other.merge(parse_progress(serialize_progress(ours)))


def test_the_history_of_an_entry_stays_short():
    record = Progress(None)
    for number in range(200):
        record.keep(KEY, {"seed": number})
    assert len(serialize_progress(record.entries())) < 1000


@pytest.mark.parametrize("place", ["file", "brought back", "browser"])
def test_what_the_released_edition_stored_opens_whole(home, place):
    record = BrowserProgress() if place == "browser" else Progress(home)
    match place:
        case "file":
            shutil.copy(RELEASED, home / FILE)
        case "brought back":
            bring(RELEASED.read_text(), home)
        case "browser":
            record.read(RELEASED.read_text())
    record.keep("guess new", {})
    stored = json.loads(RELEASED.read_bytes())["entries"]
    assert {key: record.entry(key) for key in stored} == stored
    expected = {
        "first_answer": ["✓ Done", "Correct", 'value="8.0"', "Hint 1"],
        "read_a_dot": ["✓ Done", "Correct"],
        "say_the_slope": ["✓ Done", "on average.\nNo cause.", "One good answer"],
        "score_a_line": ["Done with other numbers"],
        "one_residual": ["To revisit", "<b>Solution</b>"],
        "line_by_hand": ['value="-2"', 'value="-1"'],
        "one_low_score": ["Your guess:</b> It hardly moves"],
        "best_four_of_twenty": ["Your guess:</b> 12"],
    }
    for kind, name, *_ in map(str.split, stored):
        (form := (tr.guess if kind == "guess" else tr.exercise)(name)).open(record)
        assert [words for words in expected[name] if words not in form.html()] == []


@pytest.mark.parametrize("action", [None, "hint", "check"])
def test_a_table_loses_its_verdict_when_a_cell_changes_and_only_then(action):
    exercise = opened(None, "line_by_hand")
    every = list(hand_table.cells_of(hand_table.tables_to_fill(exercise.question)))
    filled = {cell.name: str(cell.value) for cell in every}
    exercise.pressed("table", filled)
    exercise.typed(filled | {"answer slope": "1"})
    assert "Every cell is right" in exercise.html()
    changed = filled | {every[0].name: "999"}
    exercise.pressed(action, changed) if action else exercise.typed(changed)
    assert "Every cell is right" not in exercise.html()
    exercise.pressed("table", changed)
    assert 'aria-invalid="true"' in exercise.html()
    exercise.typed(filled)
    assert "wrong cell" not in exercise.html() and 'aria-invalid="true"' not in exercise.html()


@pytest.mark.parametrize(
    ("name", "typed"), [("first_answer", RIGHT), ("read_a_dot", {"answer letter": "a"})]
)
def test_not_answered_goes_once_it_is_answered(name, typed):
    (exercise := opened(None, name)).pressed("check", {})
    assert "Not answered" in exercise.html()
    exercise.pressed("hint", typed)
    assert "Not answered" not in exercise.html()


def test_right_method_goes_when_the_answer_that_it_followed_changes():
    exercise = opened(None, "line_by_hand")
    x, y = (statistics.mean(exercise.question.table[name]) for name in "xy")
    typed = {"answer slope": "50", "answer intercept": str(y - 50 * x)}
    exercise.pressed("check", typed)
    assert "Right method" in exercise.html()
    exercise.typed(typed | {"answer slope": "5"})
    assert "Right method" not in exercise.html()
