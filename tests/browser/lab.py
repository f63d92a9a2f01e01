"""A real JupyterLab on loopback, and a real Chromium to drive it."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import nbformat

SCREEN = {"width": 1280, "height": 720}
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


def chromium():
    return next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(url, process):
    for _ in range(600):
        if process.poll() is not None:
            raise RuntimeError(f"The server stopped with status {process.returncode}.")
        try:
            return build_opener(ProxyHandler({})).open(url, timeout=5).read()
        except OSError:
            time.sleep(0.2)
    raise TimeoutError(url)


def private_home(folder):
    """Settings of its own, so that the user's are neither read nor changed."""
    for name, values in SETTINGS.items():
        path = folder / "config/lab/user-settings" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    places = {"JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data", "IPYTHONDIR": "ipython"}
    return os.environ | {name: str(folder / place) for name, place in places.items()}


@contextmanager
def running(command, **options):
    process = subprocess.Popen(
        command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
    )
    try:
        yield process
    finally:
        process.terminate()
        process.wait(30)


class Lab:
    def __init__(self, browser, folder, port, token):
        self.browser, self.folder, self.port, self.token = browser, folder, port, token

    def write(self, name, *cells):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return name

    @contextmanager
    def opened(self, name, app="lab/tree", port=None, run=True, script="", **context_options):
        """The page, with every cell run. Its `problems` are the console's errors."""
        context = self.browser.new_context(**{"viewport": SCREEN} | context_options)
        page = context.new_page()
        page.set_default_timeout(90_000)
        page.add_init_script(script)
        page.problems = []
        page.on("pageerror", lambda error: page.problems.append(f"{error.message} {error.stack}"))
        page.on(
            "console",
            lambda m: m.type == "error" and page.problems.append(f"{m.text} {m.location}"),
        )
        try:
            page.goto(f"http://127.0.0.1:{port or self.port}/{app}/{name}?token={self.token}&reset")
            page.wait_for_function(
                f"window.jupyterapp && {_KERNEL}?.connectionStatus === 'connected'"
            )
            if run:
                command(page, "notebook:run-all-cells")
            yield page
            page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        finally:
            context.close()


_KERNEL = "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel"


def command(page, name, **arguments):
    page.evaluate(
        "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
        [name, arguments],
    )


@contextmanager
def served(browser, folder: Path):
    """A server of its own. The notebooks are in the folder's `work`."""
    port, token, work = free_port(), secrets.token_hex(16), folder / "work"
    work.mkdir(exist_ok=True)
    arguments = [
        sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1",
        f"--port={port}", f"--IdentityProvider.token={token}", f"--ServerApp.root_dir={work}",
        "--LabApp.expose_app_in_browser=True", "--JupyterNotebookApp.expose_app_in_browser=True",
    ]  # fmt: skip
    with running(arguments, env=private_home(folder)) as server:
        wait_for(f"http://127.0.0.1:{port}/api", server)
        yield Lab(browser, work, port, token)


@contextmanager
def launched():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        yield browser
        browser.close()


@contextmanager
def lab(folder: Path):
    with launched() as browser, served(browser, folder) as running_lab:
        yield running_lab


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, handle, right, down):
    x, y = centre(handle)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=8)
    page.mouse.up()


def lock_in_every_guess(page):
    """The first option, the number 1, or a nudge of the first handle."""
    for form in page.locator(".teachreg-form:has([data-action=commit])").element_handles():
        if box := form.query_selector("[type=radio]"):
            box.check()
        elif box := form.query_selector("[type=text]"):
            box.fill("1")
        else:
            whole = "form => form.closest('.teachreg-parts, .live').querySelector('.handle')"
            handle = form.evaluate_handle(whole).as_element()
            handle.press("Shift+ArrowUp")
            handle.press("Shift+ArrowRight")
        form.query_selector("[data-action=commit]").click()
        form.wait_for_selector("[data-action=again]")


def serious_faults(page, inside):
    """What axe-core finds serious or critical within the elements that match a selector."""
    from axe_playwright_python.sync_playwright import Axe

    found = Axe().run(page, context=inside, options={"resultTypes": ["violations"]}).response
    return [
        (fault["id"], node["html"][:150], node["failureSummary"][:250])
        for fault in found["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def our_problems(page):
    """Console errors, apart from those that JupyterLab makes in its own requests."""
    return [problem for problem in page.problems if "Failed to load resource" not in problem]
