"""A built site on loopback, and a reader in Chromium who notes whatever goes wrong."""

import json
import re
import shutil
from contextlib import contextmanager
from functools import cache
from html import unescape
from threading import Thread
from urllib.parse import unquote, urlsplit

from browser.lab import SCREEN

from teachreg.exercises import exercise
from teachreg.site.serving import Handler, server_for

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
            context.set_default_timeout(120_000)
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

        def note_an_error(said):
            # For a plain text file, the browser itself asks the host for an icon.
            if said.type == "error" and not said.location["url"].endswith("/favicon.ico"):
                note(f"{said.text} {said.location['url']}")

        page.on("console", note_an_error)
        page.on("request", lambda asked: asked.url.startswith(inside) or note(asked.url))
        page.on("response", lambda reply: reply.status >= 400 and note(reply.url))
        return page


@contextmanager
def hosted(browser, built, root, handler=Handler):
    shutil.copytree(built, root / SUB_PATH)
    with server_for(root, handler=handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/{SUB_PATH.replace(' ', '%20')}/"
        try:
            yield Website(browser, root / SUB_PATH, address)
        finally:
            server.shutdown()


def attributes(name, html):
    return [unescape(value) for value in re.findall(rf'\s(?:{name})="([^"]*)"', html)]


@cache
def _anchors(file):
    return {"", "top", *attributes("id", file.read_text(encoding="utf-8"))}


def broken_links(html, page):
    """Those in this HTML, as part of the file `page`, that lead to no file or anchor of ours."""
    for link in attributes("href|src|srcset", html):
        if link.startswith("#") and f' id="{link[1:]}"' in html:
            continue
        scheme, _, path, _, anchor = urlsplit(link)
        file = page.parent / unquote(path) if path else page
        is_sound = file.is_file() and not path.startswith(("/", "../"))
        if not scheme and not (is_sound and (not anchor or unquote(anchor) in _anchors(file))):
            yield page.name, link


def right_answers(call):
    """What belongs in each box of the question that a page asks for with this call."""
    _, arguments, named = json.loads(call)
    key = exercise(*arguments, **named).question.key
    return {f"answer {name}": str(value) for name, value in key.items()}


def answer_rightly(place):
    for name, value in right_answers(place.get_attribute("data-call")).items():
        if name == "answer letter":
            place.locator(f"[value='{value}']").check()
        else:
            place.locator(f"[name='{name}']").fill(value)
    place.locator("[data-action=check]").click()
    place.get_by_text("✓ Done").wait_for()


def until_running(page):
    page.wait_for_function("!document.querySelector('[data-call]:not(.running)')", polling=50)


def turn_to(page, name):
    """By the contents, as a reader does, so that Python need not start again."""
    if not page.url.endswith(f"/{name}"):
        earlier = page.query_selector("article")
        page.locator(f".sidebar-drawer a[href='{name}']").first.dispatch_event("click")
        page.wait_for_function("article => !article.isConnected", arg=earlier, polling=50)
    until_running(page)
