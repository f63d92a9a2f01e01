"""The workbench, from a changed control to the new table: on the website, and in CPython."""

import json
import os
import statistics
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from browser.lab import chromium
from browser.website import hosted, until_running
from playwright.sync_api import sync_playwright

from benchmarks.timing import Row, ratio, seconds
from teachreg.own_data.variables import OUTCOME, PREDICTOR
from teachreg.site.building import build_site
from teachreg.site.calculator import Calculator
from teachreg.views.host import Host

ROWS, CHANGES, WARM_UP = 2000, 15, 4
PREDICTORS, OUTCOMES = [f"a{j}" for j in range(1, 6)], ["first", "second"]
# In seconds, until the frame with the new equation has been painted.
CHANGE = """async ([name, outcome]) => {
  const menu = document.getElementsByName(name)[0], start = performance.now();
  const shown = new Promise((done) => new MutationObserver((_, observer) => {
    const { textContent } = document.querySelector(".workbench.outcomes");
    if (!textContent.includes(`predicted ${outcome} =`)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(done));
  }).observe(document.body, { subtree: true, childList: true, characterData: true }));
  menu.value = outcome;
  for (const kind of ["input", "change"]) menu.dispatchEvent(new Event(kind, { bubbles: true }));
  await shown;
  return (performance.now() - start) / 1000;
}"""


def data_file() -> bytes:
    values = np.random.default_rng(1).normal(50, 10, (ROWS, len(PREDICTORS) + len(OUTCOMES)))
    values[:, -2:] += values[:, :-2].mean(axis=1, keepdims=True)
    rows = (",".join(f"{value:.2f}" for value in row) for row in values)
    return "\n".join([",".join([*PREDICTORS, *OUTCOMES]), *rows]).encode()


def in_cpython() -> Any:
    """Open the same page with no browser, and return a function that changes the outcome."""
    host = Host(lambda _: Calculator())
    first = host.handle({"id": 1, "call": None})["parts"][0]["part"]

    def press(action: str, values: dict[str, str]) -> str:
        message = {"action": action, "values": values}
        return json.dumps(host.handle({"id": 1, "part": first, "message": message}))

    def change(outcome: str) -> None:
        assert f"predicted {outcome} =" in press("update", {OUTCOME: outcome})

    content = data_file()
    press("restore", {"text": ""})
    press("piece", {"piece": b64encode(content).decode()})
    press("upload", {"name": "data.csv", "size": str(len(content))})
    press("update", {f"{PREDICTOR}: {name}": "yes" for name in PREDICTORS})
    return change


def measured(site: Any) -> Row:
    change, times = in_cpython(), []
    with site.opened("calculator.html") as page:
        until_running(page)
        file = {"name": "data.csv", "mimeType": "text/csv", "buffer": data_file()}
        page.locator("input[type=file]").set_input_files(file)
        page.get_by_label("Outcome").select_option(OUTCOMES[1])
        for name in PREDICTORS:
            page.get_by_label(name, exact=True).check()
        page.get_by_text(f"× {PREDICTORS[-1]}").first.wait_for()
        for turn in range(WARM_UP + CHANGES):
            page.wait_for_timeout(300)
            outcome = OUTCOMES[turn % 2]
            ours = page.evaluate(CHANGE, [OUTCOME, outcome])
            page.wait_for_timeout(300)
            times.append((ours, seconds(partial(change, outcome))))
    ours, peer = map(statistics.median, zip(*times[WARM_UP:]))
    work = f"The workbench, {ROWS:,} rows and 5 predictors: from a changed control to the new table"
    return ratio(work, ours, peer, "CPython", 4)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        if not (built := os.environ.get("TEACHREG_SITE")):
            build_site(Path(name) / "built")
        browser = playwright.chromium.launch(executable_path=chromium())
        with browser, hosted(browser, built or Path(name) / "built", Path(name) / "host") as site:
            yield measured(site)
