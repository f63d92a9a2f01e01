"""A built site on loopback, and a reader in Chromium who notes whatever goes wrong."""

import shutil
from contextlib import contextmanager
from threading import Thread

from browser.lab import SCREEN

from teachreg.site.serving import server_for

SUB_PATH = "a teacher/course"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Website:
    """`folder` is a copy of the site, which is served at `address`."""

    def __init__(self, browser, folder, address):
        self.browser, self.folder, self.address = browser, folder, address

    @contextmanager
    def opened(self, name=None, **context_options):
        """A new reader's tab, at the page `name` if one is given. It keeps no offline copy."""
        options = {"viewport": SCREEN, "service_workers": "block"} | context_options
        with self.browser.new_context(**options) as context:
            context.set_default_timeout(45_000)
            page = self.tab_in(context)
            if name:
                page.goto(self.address + name)
            yield page

    def tab_in(self, context):
        """Its `problems` are the console's errors, and requests that fail or leave the site."""
        page = context.new_page()
        page.problems = []
        note, inside = page.problems.append, (self.address, "data:", "blob:")
        page.on("pageerror", lambda error: note(f"{error.message} {error.stack}"))
        page.on("console", lambda said: said.type == "error" and note(said.text))
        page.on("request", lambda asked: asked.url.startswith(inside) or note(asked.url))
        page.on("response", lambda reply: reply.status >= 400 and note(reply.url))
        return page


@contextmanager
def hosted(browser, built, root):
    shutil.copytree(built, root / SUB_PATH)
    with server_for(root) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        try:
            yield Website(browser, root / SUB_PATH, address)
        finally:
            server.shutdown()


def until_awake(page):
    page.wait_for_function("!document.querySelector('[data-call]:not(.awake)')", polling=50)


def turn_to(page, name):
    """By the contents, as a reader does, so that Python need not start again."""
    if not page.url.endswith(f"/{name}"):
        earlier = page.query_selector("article")
        page.locator(f".sidebar-tree a[href='{name}']").dispatch_event("click")
        page.wait_for_function("article => !article.isConnected", arg=earlier, polling=50)
    until_awake(page)
