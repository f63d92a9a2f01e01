"""`teachreg` in a folder that has been worked in, with JupyterLab's settings as they come."""

import json
import secrets
import shutil
import sys

import nbformat
import pytest
from browser.lab import Lab, command, free_port, private_home, running, wait_for
from playwright.sync_api import expect

from teachreg.course.lessons import KERNEL, lesson, placed_in
from teachreg.course.sleeping import FIRST_CELL
from teachreg.exercises.record import FILE

expect.set_options(timeout=30_000)

LAST = lesson(3)
HEADINGS = ["Why, and how?", 'What "held fixed" does', "R²: the model's 95% share", "Σ is a sum"]


@pytest.fixture(scope="module")
def home(lab, tmp_path_factory):
    folder, port, token = tmp_path_factory.mktemp("home"), free_port(), secrets.token_hex(16)
    (work := folder / "work").mkdir()
    name = [each.name for each in placed_in(LAST) if each.kind == "question"][4]
    entry = {"when": 1, "notebook": LAST.student.name, "hints": 1}
    (work / FILE).write_text(json.dumps({"format": 1, "entries": {f"question {name} 1": entry}}))
    environment = private_home(folder)
    shutil.rmtree(folder / "config/lab/user-settings/@jupyterlab/notebook-extension")
    settings = {"IdentityProvider": {"token": token}, "LabApp": {"expose_app_in_browser": True}}
    (folder / "config/jupyter_lab_config.json").write_text(json.dumps(settings))
    (folder / "config/jupyter_server_config.json").write_text(json.dumps(settings))
    options = ["--folder", work, "--port", str(port), "--no-browser"]
    with running([sys.executable, "-m", "teachreg", *options], env=environment) as server:
        wait_for(f"http://127.0.0.1:{port}/api", server)
        yield Lab(lab.browser, work, port, token)


def write(home, name, *cells):
    notebook = nbformat.v4.new_notebook(cells=list(cells), metadata={"kernelspec": KERNEL})
    nbformat.write(notebook, home.folder / name)
    return name


def test_the_last_lesson_opens_asleep_and_wakes_at_the_last_answer(home):
    with home.opened("", app=".", run=False) as page:
        expect(page.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_contain_text(LAST.name)
        expect(page.get_by_text("This lesson is asleep")).to_be_in_viewport()
        expect(page.locator(".jp-Notebook")).not_to_contain_text("model not found")
        command(page, "notebook:run-all-cells")
        expect(page.locator(".teachreg-form", has_text="Hint 1.")).to_be_in_viewport()


def test_a_link_finds_a_heading_whatever_is_in_it(home):
    text = nbformat.v4.new_markdown_cell
    write(
        home, "far.ipynb", *(text(f"## {each}" + "\n\nWords." * 40) for each in ["Top", *HEADINGS])
    )
    links = f"""\
from teachreg.exercises.engine.page import link
from teachreg.views.form import Passage
Passage(" ".join(link("far", each, each) for each in {HEADINGS!r})).view"""
    with home.opened(write(home, "links.ipynb", nbformat.v4.new_code_cell(links))) as page:
        for heading in HEADINGS:
            page.get_by_role("link", name=heading).click()
            expect(page.get_by_role("heading", name=heading)).to_be_in_viewport(timeout=10_000)
            command(page, "docmanager:open", path="links.ipynb")


def test_a_mark_in_a_first_edition_cell_does_not_outlast_another_one(home):
    code = [FIRST_CELL, 'q1 = tr.exercise("first_answer", seed=1)\nq1', "q1.check(8)"]
    with home.opened(write(home, "old.ipynb", *map(nbformat.v4.new_code_cell, code))) as page:
        below = page.locator(".jp-Cell").nth(2)
        expect(below).to_contain_text("✓ Correct")
        page.get_by_role("button", name="Another one").click()
        expect(below).not_to_contain_text("✓")
        command(page, "notebook:run-all-cells")
        expect(below).to_contain_text("before you pressed Another one")
        expect(page.locator(".standing")).to_have_text("Done with other numbers")
