"""`teachreg present`, on a 1280 × 720 screen with no network."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from browser.lab import SCREEN, drag, free_port, private_home, running
from playwright.sync_api import expect

from teachreg.course.lessons import lessons

OVERFLOW = """() => {
  const stage = document.querySelector(".deck-stage");
  const { bottom } = [...document.querySelectorAll(".on-stage")].pop().getBoundingClientRect();
  const hidden = [stage.scrollHeight - stage.clientHeight, stage.scrollWidth - stage.clientWidth];
  return [...hidden, bottom - 720];
}"""
IS_ON_TOP = """() => {
  const { top } = document.querySelector(".on-stage").getBoundingClientRect();
  return Boolean(document.elementFromPoint(640, top + 2)?.closest(".on-stage"));
}"""


@contextmanager
def presenting(browser, number, folder):
    home, port = private_home(folder), free_port()
    settings = {
        file: file.read_bytes() for file in (folder / "config").rglob("*") if file.is_file()
    }
    command = [
        sys.executable,
        "-m",
        "teachreg",
        "present",
        str(number),
        "--no-browser",
        f"--port={port}",
    ]
    with running(command, env=home, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        token = next(
            found[1] for line in server.stderr if (found := re.search(r"token=(\w+)", line))
        )
        context = browser.new_context(viewport=SCREEN)
        page, outside = context.new_page(), []
        page.route(
            re.compile(r"^https?://(?!127\.0\.0\.1)"),
            lambda route: (outside.append(route.request.url), route.abort()),
        )
        page.goto(f"http://127.0.0.1:{port}/?token={token}", timeout=120_000)
        page.wait_for_selector(".deck-bar", timeout=120_000)
        yield page
        context.close()
    assert outside == []
    assert settings == {
        file: file.read_bytes() for file in (folder / "config").rglob("*") if file.is_file()
    }


def each_slide(page):
    counter = page.locator(".deck-bar span")
    total = int(counter.inner_text().split("/")[1])
    for number in range(1, total + 1):
        expect(counter).to_have_text(f"{number} / {total}")
        page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        yield number
        page.keyboard.press("ArrowRight")


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_no_slide_overflows_and_figures_still_drag(lab, lesson, tmp_path):
    with presenting(lab.browser, lesson.number, tmp_path) as page:
        figures = lesson.source.read_text(encoding="utf-8").count("tr.figure(")
        expect(page.locator(".teachreg-figure")).to_have_count(figures, timeout=60_000)
        too_large = []
        for number in each_slide(page):
            assert page.evaluate(IS_ON_TOP), number
            too_large += [number] * (max(page.evaluate(OVERFLOW)) > 1)
            if (handles := page.locator(".on-stage .handle")).count():
                description = page.locator(".on-stage .description")
                before = description.text_content()
                drag(page, handles.last, -40, 40)
                expect(description).not_to_have_text(before, timeout=30_000)
        assert too_large == []
        assert page.locator(".jp-InputArea-editor:visible").count() == 0


def test_the_browser_is_opened_on_the_slides_and_strangers_are_kept_out(lab, tmp_path):
    port = free_port()
    # In place of a browser, this prints the address that it is asked to open.
    stand_in = f'"{Path(sys.executable).as_posix()}" -c "import sys; print(sys.argv[1])" %s'
    home = private_home(tmp_path) | {"BROWSER": stand_in}
    command = [sys.executable, "-m", "teachreg", "present", "7", f"--port={port}"]
    with running(command, env=home, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().strip()
        assert "token" not in address
        with lab.browser.new_context() as stranger, lab.browser.new_context() as instructor:
            page = stranger.new_page()
            page.goto(f"http://127.0.0.1:{port}/", timeout=120_000)
            assert "/login" in page.url
            page = instructor.new_page()
            page.goto(address, wait_until="commit")
            page.wait_for_selector(".deck-bar", timeout=120_000)
