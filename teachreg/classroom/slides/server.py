"""A lesson's slides, served to this machine alone, with Python behind their figures and forms."""

import io
import json
import secrets
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from types import SimpleNamespace
from typing import Any

from teachreg.classroom.slides.splitting import picture, slides_of
from teachreg.course.lessons import Lesson, full_title
from teachreg.exercises.forms.guess import Guess
from teachreg.exercises.forms.question import Exercise
from teachreg.exercises.progress import Progress
from teachreg.formatting.html_pages import render_template
from teachreg.formatting.palette import LIGHT
from teachreg.saving import write_atomically
from teachreg.site.serving import Handler, server_for
from teachreg.views import assets
from teachreg.views.live import LiveFigure

# A figure's room until the page has measured it.
_FIRST_SCREEN = 632, 300


class Deck:
    """Each opening of the page has its own figures and forms, and nothing is saved."""

    def __init__(self, lesson: Lesson) -> None:
        self.title, self.slides = full_title(lesson), slides_of(lesson)
        self._shown: dict[tuple[str, int], list[Any]] = {}

    def files(self) -> dict[str, str]:
        style = assets.colours(":root", LIGHT) + assets.FIGURE_STYLE + assets.FORM_STYLE
        return {
            "index.html": render_template("deck.html", title=self.title, slides=self.slides),
            "deck.css": style + assets.read_assets(__file__, "deck.css"),
            "deck.js": assets.read_assets(__file__, "deck.js"),
            "steps.js": assets.read_assets(__file__, "steps.js"),
            "figure.js": assets.FIGURE_SCRIPT,
            "form.js": assets.FORM_SCRIPT,
        }

    def answer(
        self, page: str, slide: int, part: int = 0, message: dict[str, Any] | None = None
    ) -> list[dict[str, Any]]:
        """Pass on a message to one part of a slide. Each part gives its frame, if that is new."""
        if (page, slide) not in self._shown:
            self._shown[page, slide] = _parts(self.slides[slide].make)
        parts, news = self._shown[page, slide], []
        if message:
            parts[part].handle_message(message)
        for each in parts:
            kind = "figure" if isinstance(each, LiveFigure) else "form"
            news.append({"kind": kind, "frame": each.view.frame})
            each.view.frame = None
        return news


def _parts(make: Any) -> list[Any]:
    whole = make()
    if isinstance(whole, Exercise):
        whole.drawn = picture
    if isinstance(whole, Exercise | Guess):
        whole.open(Progress(None))
    parts = [whole] if isinstance(whole, LiveFigure) else whole.parts()
    for part in parts:
        if isinstance(part, LiveFigure):
            part.screen = _FIRST_SCREEN
        part.view = SimpleNamespace(frame=part.frame())
    return parts


def handler_for(deck: Deck, token: str) -> type[Handler]:
    """Every address starts with the token, which keeps out this machine's other users."""
    files, one_at_a_time = deck.files(), Lock()

    class Slides(Handler):
        def send_head(self) -> io.BytesIO | None:
            if (name := self._name()) not in files:
                self._refuse()
                return None
            return self._begin(files[name], f"{self.guess_type(name)}; charset=utf-8")

        def do_POST(self) -> None:
            if self._name() != "answer":
                return self._refuse()
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            with one_at_a_time:
                news = json.dumps(deck.answer(**asked), default=float)
            return self.copyfile(self._begin(news, "application/json"), self.wfile)

        def _name(self) -> str:
            given, _, name = self.path.removeprefix("/").partition("/")
            is_ours = secrets.compare_digest(given.encode(), token.encode())
            return (name or "index.html") if is_ours else ""

        def _refuse(self) -> None:
            self.send_error(HTTPStatus.NOT_FOUND, "Use the address that the terminal printed")

        def _begin(self, text: str, kind: str) -> io.BytesIO:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body := text.encode())))
            self.end_headers()
            return io.BytesIO(body)

    return Slides


def present(lesson: Lesson, port: int | None, open_browser: bool) -> None:
    """Serve the slides until stopped. Nothing is written outside a temporary folder."""
    token = secrets.token_hex(16)
    handler = handler_for(Deck(lesson), token)
    with TemporaryDirectory() as private, server_for(Path(private), port or 0, handler) as server:
        address = f"http://127.0.0.1:{server.server_port}/{token}/"
        print(f"The slides are at {address}\nPress Ctrl+C to stop.", flush=True)
        if open_browser:
            _open_privately(address, Path(private))
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _open_privately(address: str, folder: Path) -> None:
    """By way of a file, because other users of a machine can read a browser's command line."""
    page = folder / "slides.html"
    write_atomically(page, render_template("to_slides.html", address=address))
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
