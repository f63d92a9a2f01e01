"""The site in WebKit, which is the engine of Safari and of every browser on an iPhone."""

import io
import os
import shutil
import signal

import numpy as np
import pytest
from browser.conftest import need
from browser.lab import free_port, running, wait_for
from browser.webdriven import Reader
from browser.website import hosted
from PIL import Image
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from teachreg.formatting.mathml import mathml


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    need(
        all(map(shutil.which, ["WebKitWebDriver", "xvfb-run", "xauth"])),
        "WebKit cannot be driven. Install Debian's webkit2gtk-driver, xvfb and xauth to run this.",
    )
    port, home = free_port(), str(tmp_path_factory.mktemp("webkit"))
    own = os.environ | dict.fromkeys(["XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR"], home)
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1400x1100x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    with running(command, env=own | {"GDK_BACKEND": "x11"}, start_new_session=True) as driver:
        try:
            wait_for(f"http://127.0.0.1:{port}/status", driver)
            options = webdriver.WebKitGTKOptions()
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as browser:
                browser.set_window_size(1280, 1000)
                yield Reader(browser)
        finally:
            # xvfb-run does not pass a signal on to the screen or the driver.
            os.killpg(driver.pid, signal.SIGTERM)


@pytest.fixture(scope="module")
def address(built_site, tmp_path_factory):
    with hosted(None, built_site, tmp_path_factory.mktemp("host")) as site:
        yield site.address


def test_the_main_path(webkit, built_site, tmp_path):
    with hosted(None, built_site, tmp_path) as site:
        webkit.move_a_figure_and_answer(site.address)
    webkit.come_back_to_the_answer()


def test_a_drag_that_misses_selects_nothing(webkit, address):
    def selected_by_a_drag_across(selector):
        webkit.browser.execute_script("getSelection().removeAllRanges()")
        left, top, right, bottom = webkit.box(selector)
        middle = (left + right) // 2, (top + bottom) // 2
        webkit.drag((left + 3, top + 3), middle, (right - 3, bottom - 3))
        return webkit.browser.execute_script("return String(getSelection()).trim()")

    webkit.browser.get(address + "01_line_plus_noise.html")
    webkit.until_running()
    figure = ".live.figure .teachreg-figure:has(label)"
    assert selected_by_a_drag_across("article h1")
    assert selected_by_a_drag_across(f"{figure} > svg") == ""
    assert selected_by_a_drag_across(f"{figure} label") == ""


@pytest.mark.parametrize("latex", [r"\hat y", r"\hat\beta", r"\bar x", r"\dot x", r"\tilde x"])
def test_an_accent_sits_just_above_its_letter(webkit, address, latex):
    size = 100
    webkit.browser.get(address + "formulas.html")
    webkit.browser.execute_script(
        "document.body.innerHTML = arguments[0];"
        "return document.fonts.load('1em Course Maths').then(() => {})",
        f'<article style="position:fixed;inset:0;padding:1em;font-size:{size}px;color:black;'
        f'background:white">{mathml(latex)}</article>',
    )

    def inked_rows(browser):
        """None until the letter is painted: a screenshot can show an earlier frame."""
        picture = Image.open(io.BytesIO(browser.get_screenshot_as_png())).convert("L")
        corner = np.asarray(picture)[: 4 * size, : 4 * size]
        is_painted = corner[: size // 2].min() == 255 and corner.min() < 128
        return list(np.flatnonzero(corner.min(axis=1) < 128)) if is_painted else None

    inked = WebDriverWait(webkit.browser, 60).until(inked_rows)
    (gap,) = [step for step in np.diff(inked) if step > 1]
    # In print, the gap is about a tenth of the type's size.
    assert 0.03 < gap / size < 0.2
