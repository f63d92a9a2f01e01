"""A student writes Python in a question's box: on the site, on a phone, and in JupyterLab."""

from contextlib import contextmanager

import pytest
from browser.lab import command, our_problems, serious_faults
from browser.website import PHONE, hosted, until_running
from playwright.sync_api import expect

from teachreg.site.serving import Handler

DEF = "def squared_misses(x, y, a, b):\n"
# As it is typed, with the box doing the indenting. The last Backspace leaves the loop.
KEYS = "total = 0\nfor x_i, y_i in zip(x, y):\ntotal += (y_i - (a + b * x_i)) ** 2\n"
RIGHT = f"""{DEF}    total = 0
    for x_i, y_i in zip(x, y):
        total += (y_i - (a + b * x_i)) ** 2
    return total"""
STUCK = DEF + "    import itertools\n    return sum(itertools.count())"
CELLS = [
    "import teachreg as tr",
    'q9 = tr.exercise("first_answer", number=9)\nq9',
    'q10 = tr.exercise("squares_in_python", number=10)\nq10',
    DEF + "    return a\n\nq10.check(squared_misses)",
]


@contextmanager
def on_the_site(request):
    with request.getfixturevalue("website").opened("03_least_squares.html") as page:
        until_running(page)

        def open_again():
            page.reload()
            until_running(page)

        yield page, open_again


@contextmanager
def in_jupyterlab(request):
    lab = request.getfixturevalue("lab")
    with lab.opened(lab.write("code_box.ipynb", *CELLS)) as page:
        old_attempt = page.locator(".jp-OutputArea", has_text="working by hand gives").last
        old_attempt.wait_for()

        def open_again():
            command(page, "notebook:clear-all-cell-outputs")
            command(page, "notebook:run-all-cells")
            old_attempt.wait_for()

        yield page, open_again


def question(page, number):
    return page.locator(".teachreg-form", has_text=f"Question {number}")


def check(form, code, reply):
    form.get_by_label("Your code").fill(code)
    form.get_by_role("button", name="Check").click()
    form.get_by_text(reply).first.wait_for()


@pytest.mark.parametrize("opened", [on_the_site, in_jupyterlab])
def test_slips_and_endless_code_get_replies_and_the_work_is_kept(opened, request):
    with opened(request) as (page, open_again):
        form = question(page, 10)
        box = form.get_by_label("Your code")
        check(form, DEF + "    return a + b xi", "side by side")
        check(form, DEF + "    return input()", "waits for someone to type")
        check(
            form, DEF + "    return sum(squared_misses(x, y, a, b) for _ in x)", "again and again"
        )
        check(form, DEF + "    while True:\n        a += 1", "kept on running")
        check(form, STUCK, "did not finish")
        assert box.input_value() == STUCK
        # What is typed while the code is running is kept too.
        form.get_by_role("button", name="Check").click()
        box.fill(STUCK + "  # again")
        form.get_by_role("button", name="Hint").click()
        form.locator(".reply.help").wait_for()
        question(page, 9).get_by_role("button", name="Hint").click()
        question(page, 9).locator(".reply.help").wait_for()

        # Stuck code is kept, and would hang the page if it ran as the lesson opened.
        open_again()
        expect(box).to_have_value(STUCK + "  # again", timeout=60_000)
        check(form, "", "Write your code below")
        box.press("Shift+Tab")
        page.keyboard.press("Tab")
        page.keyboard.type(KEYS)
        page.keyboard.press("Backspace")
        page.keyboard.type("return total")
        assert box.input_value() == RIGHT
        page.keyboard.press("Shift+Enter")
        form.locator(".code-working").wait_for()
        expect(box).to_be_focused()
        page.keyboard.press("Tab")
        expect(form.get_by_role("button", name="Check")).to_be_focused()
        assert not serious_faults(page, ".teachreg-form:has(textarea.code)")

        open_again()
        form.get_by_text("✓ Done").wait_for()
        assert box.input_value() == RIGHT
        assert not our_problems(page)


def test_it_works_offline_on_a_phone_with_keys_for_the_symbols(chromium, built_site, tmp_path):
    class Unplugged(Handler):
        is_reachable = True

        def do_GET(self):
            if self.is_reachable:
                super().do_GET()

    with (
        hosted(chromium, built_site, tmp_path, Unplugged) as site,
        site.opened("glossary.html", service_workers="allow", **PHONE) as page,
    ):
        page.wait_for_function("navigator.serviceWorker.controller")
        Unplugged.is_reachable = False
        page.goto(site.address + "03_least_squares.html")
        until_running(page)
        form = question(page, 10)
        for key in ("(", "*", ")"):
            form.get_by_role("button", name=key, exact=True).tap()
        assert form.get_by_label("Your code").input_value() == DEF + "    (*)"
        check(form, RIGHT, "✓ Done")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
        assert not page.problems
