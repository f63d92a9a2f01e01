"""A reader's work is kept by the browser, and travels as the notebooks' own file."""

import json

import pytest
from browser.website import answer_rightly, turn_to, until_awake
from playwright.sync_api import expect

from teachreg.course.overview import Overview
from teachreg.exercises import exercise, record

LESSON, OTHER = "00_start_here.html", "03_least_squares.html"
KEY = "teachreg-progress"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def one_tab(website):
    with website.opened("index.html") as page:
        yield page


@pytest.fixture
def page(one_tab):
    yield one_tab
    assert one_tab.problems == []


def question(page, name):
    return page.locator(f".live.exercise[data-call*='\"{name}\"']")


def stored(page):
    return page.evaluate("key => localStorage.getItem(key)", KEY)


def test_two_tabs_keep_each_others_work_and_it_survives_a_reload(website, page):
    turn_to(page, LESSON)
    second = website.tab_in(page.context)
    second.goto(website.address + OTHER)
    until_awake(second)
    answer_rightly(question(page, "first_answer"))
    answer_rightly(question(second, "taxi_fare_gap"))
    answer_rightly(question(page, "read_a_dot"))
    expect(page.locator(f".sidebar-tree a[href='{OTHER}'] .standing")).to_contain_text("1/")
    expect(second.locator(f".sidebar-tree a[href='{LESSON}'] .standing")).to_have_text("✓ done")
    second.reload()
    expect(question(second, "taxi_fare_gap")).to_contain_text("✓ Done")
    assert float(question(second, "taxi_fare_gap").locator("input").input_value()) == 15
    assert second.problems == []
    second.close()


def test_work_that_is_stored_while_python_is_replying_is_not_overwritten(page):
    turn_to(page, OTHER)
    question(page, "one_residual").locator("[data-action=hint]").evaluate(
        """async (button, key) => {
          button.click();
          await Promise.resolve().then().then().then();
          const file = JSON.parse(localStorage.getItem(key)) ?? { format: 1, entries: {} };
          file.entries["guess meanwhile"] = { when: 1 };
          localStorage.setItem(key, JSON.stringify(file));
        }""",
        KEY,
    )
    expect(question(page, "one_residual")).to_contain_text("Hint 1.")
    assert {"guess meanwhile", "question one_residual 1"} <= set(record.entries_in(stored(page)))


def test_what_was_typed_just_before_turning_the_page_is_kept(page):
    turn_to(page, OTHER)
    question(page, "score_one_guess").locator("input").first.fill("1234")
    turn_to(page, "glossary.html")
    page.wait_for_function(f"localStorage.getItem('{KEY}')?.includes('\"1234\"')")


def test_the_file_goes_to_the_notebooks_and_comes_back(page, tmp_path):
    turn_to(page, OTHER)
    answer_rightly(question(page, "cost_of_one_patient"))
    turn_to(page, "progress.html")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my progress").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert "Least squares: " in repr(Overview(record.Record(tmp_path)))

    (in_notebook := exercise("score_a_line")).open(record.Record(tmp_path))
    assert in_notebook.check(*in_notebook.question.key.values()).accepted
    page.locator("[type=file]").set_input_files(tmp_path / record.FILE)
    expect(page.locator("article")).to_contain_text("That file held")
    turn_to(page, OTHER)
    expect(question(page, "score_a_line")).to_contain_text("✓ Done")


@pytest.mark.parametrize("text", ['{"format": 1, "entr', json.dumps({"format": 99, "entries": {}})])
def test_a_store_that_cannot_be_read_is_left_alone_and_the_reader_is_told(page, text):
    turn_to(page, "glossary.html")
    sound = stored(page) or ""
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.evaluate("""localStorage.setItem('teachreg-standings', '{"00_start_here": 5}')""")
    turn_to(page, OTHER)
    question(page, "pick_the_line").locator("[data-action=check]").click()
    expect(question(page, "pick_the_line")).to_contain_text("Your work is not being saved")
    assert stored(page) == text
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, sound])


def test_a_browser_that_will_store_nothing_says_so_and_still_marks(page):
    turn_to(page, OTHER)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    answer_rightly(question(page, "three_rival_lines"))
    expect(page.locator(".notice")).to_contain_text("not keeping your work")
