"""The site as a book: before Python comes, and when it never does."""

import re

import pytest
from browser.website import PHONE, attributes, broken_links, until_running
from playwright.sync_api import expect

from teachreg.site.downloads import WHEELS

LESSON = "03_least_squares.html"


def expect_a_readable_lesson(page):
    expect(page.get_by_text("Older people tend to have higher blood pressure.")).to_be_visible()
    expect(page.locator("article math").first).to_be_visible()
    expect(page.locator(".output", has_text="Σ").first).to_be_visible()
    still = page.locator(".live.figure img:visible").first
    still.scroll_into_view_if_needed()
    expect(still).not_to_have_js_property("naturalWidth", 0)
    guess = page.locator(".live.guess").first
    expect(guess.get_by_text("The result:")).to_be_hidden()
    guess.locator("summary").first.click()
    expect(guess.get_by_text("The result:")).to_be_visible()


def test_every_link_leads_somewhere_and_nothing_is_loaded_from_outside(built_site):
    pages = {file: file.read_text(encoding="utf-8") for file in built_site.glob("*.html")}
    assert len(pages) > 30
    assert [link for file, html in pages.items() for link in broken_links(html, file)] == []
    assert [
        link for html in pages.values() for link in attributes("src", html) if "//" in link
    ] == []


def test_a_broken_link_would_be_noticed(built_site):
    links = ["nowhere.html", "glossary.html#nowhere", "#nowhere", "/index.html"]
    html = "".join(f'<a href="{link}">' for link in [*links, "glossary.html"])
    assert [link for _, link in broken_links(html, built_site / LESSON)] == links


def test_the_site_carries_the_licences_of_its_parts(built_site):
    text = (built_site / "licences.txt").read_text(encoding="utf-8")
    works = " ".join(re.findall(r"^={80}\n(.*)\n={80}$", text, re.MULTILINE)).replace("_", "-")
    names = ["teachreg", "Pyodide", "Python", "stix-two", "fzstd", "sphinx", "furo"]
    assert [name for name in [*names, *(wheel.name for wheel in WHEELS)] if name not in works] == []


def test_a_lesson_leads_to_the_credit_for_its_data(website):
    with website.opened("11_curves_and_logs.html", java_script_enabled=False) as page:
        page.get_by_role("link", name="Credits").click()
        expect(page.locator("#abalone")).to_contain_text("Nash, Sellers")
        expect(page.locator("#abalone a[href*='licenses/by/4.0']")).to_be_visible()


def test_text_working_and_stills_need_no_javascript(website):
    with website.opened(LESSON, java_script_enabled=False, **PHONE) as page:
        expect_a_readable_lesson(page)
        assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(
    "lost", ["worker.js", "pyodide.js", "wasm.zst", "python.zst", "figure.zst"]
)
def test_a_page_says_when_python_cannot_load_and_stays_readable(website, lost):
    with website.opened() as page:
        page.context.route(f"**/{lost}", lambda route: route.fulfill(status=404))
        page.goto(website.address + LESSON)
        expect(page.locator(".notice")).to_contain_text("could not be started", timeout=45_000)
        page.get_by_role("button", name="Close").click()
        expect_a_readable_lesson(page)


def test_a_question_whose_archive_is_lost_is_left_readable(website):
    with website.opened() as page:
        page.context.route("**/course.zst", lambda route: route.fulfill(status=404))
        page.goto(website.address + LESSON)
        (question := page.locator(".live.exercise").first).locator("[data-action=check]").click()
        expect(page.locator(".notice")).to_contain_text("could not be started", timeout=90_000)
        expect(question.locator("summary", has_text="Hint 1")).to_be_visible()
        expect(question.locator("input")).to_be_hidden()


def test_a_prediction_holds_its_answer_back_while_python_loads_and_afterwards(website):
    with website.opened() as page:
        held = []
        page.context.route("**/figure.zst", lambda route: held.append(route))
        page.goto(website.address + "00_start_here.html")
        page.wait_for_function("document.querySelector('.notice progress')?.value > 20")
        while not held:
            page.wait_for_timeout(50)
        guess = page.locator(".live.guess").first
        expect(guess).to_contain_text("Predict.")
        expect(guess.get_by_text("The result:")).to_be_hidden()
        expect(guess.locator("summary:visible")).to_have_count(0)
        held[0].continue_()
        until_running(page)
        expect(page.locator(".notice")).to_have_count(0)
        guess.get_by_role("button", name="Lock in my guess").click()
        expect(guess).to_contain_text("Make your guess first")
        expect(guess).not_to_contain_text("The result:")
        assert page.problems == []
