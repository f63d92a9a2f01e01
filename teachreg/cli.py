"""The `teachreg` command. It imports the rest inside `main`, where Ctrl+C is caught."""

import argparse
import os
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from threading import Thread
from urllib.parse import quote

from teachreg.errors import CourseError, DataError

WORKING_FOLDER = "teachreg-lessons"
# The status that shells give a program stopped by Ctrl+C.
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    try:
        options = _parser().parse_args(arguments)
        options.run(options)
    except (CourseError, DataError) as error:
        print(f"teachreg: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        # Some errors, such as a full disk, have no file name.
        where = f"{error.filename}: " if error.filename else ""
        print(f"teachreg: {where}{error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("teachreg: Stopped. Run the same command again to finish.", file=sys.stderr)
        return _INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    from teachreg.classroom import commands as classroom

    serving = argparse.ArgumentParser(add_help=False)
    serving.add_argument("--port", type=_port, help="the port to serve on")
    serving.add_argument("--no-browser", action="store_true", help="only print the address to open")
    parser = argparse.ArgumentParser(
        prog="teachreg",
        parents=[serving],
        description="With no command: copy the lessons to a working folder, and open "
        "JupyterLab where you left off. Files that are already there are never overwritten.",
    )
    # Someone who starts from inside the working folder wants their work, not a nested copy.
    here = Path("." if Path.cwd().name == WORKING_FOLDER else WORKING_FOLDER)
    parser.add_argument(
        "--folder", type=Path, default=here, help=f"the working folder (default: {WORKING_FOLDER})"
    )
    parser.set_defaults(run=_open)
    commands = parser.add_subparsers(title="commands")

    copy = commands.add_parser("copy", help="copy the lessons to a folder, and open nothing")
    copy.add_argument("folder", type=Path, metavar="DIR")
    copy.set_defaults(run=_copy)

    classroom.add_to(commands, serving)

    site = commands.add_parser("site", parents=[serving], help="write the course as a website")
    site.add_argument("out", type=Path, metavar="OUT", help="a new folder, or an earlier site")
    site.add_argument("--serve", action="store_true", help="then preview it on this machine")
    site.set_defaults(run=_site)

    build = commands.add_parser("build", help="for authors: build the notebooks and formula sheet")
    build.add_argument("numbers", nargs="*", metavar="LESSON", help="default: all")
    build.set_defaults(run=_build)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("a port is a whole number from 1 to 65535")
    return int(text)


def _copy(options: argparse.Namespace) -> None:
    from teachreg.course.copying import copy_lessons, report

    folder = options.folder.expanduser()
    print(*report(folder, copy_lessons(folder)), sep="\n", flush=True)


def _open(options: argparse.Namespace) -> None:
    """Copy the lessons, and start JupyterLab at the one that was last open."""
    from teachreg.course.copying import last_opened_lesson

    _copy(options)
    folder = options.folder.expanduser().resolve()
    settings = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{quote(last_opened_lesson(folder))}",
    ]
    if options.port:
        settings.append(f"--port={options.port}")
    if options.no_browser:
        settings.append("--no-browser")
    # In a container the only user is often root.
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings.append("--allow-root")

    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(settings)


def _site(options: argparse.Namespace) -> None:
    """Build the website, and serve it if asked."""
    try:
        from teachreg.site.building import build_site
    except ModuleNotFoundError as error:
        raise CourseError(
            f"Building the site needs {error.name}. Install teachreg again with its extra, "
            "teachreg[site], or use `uv run teachreg site` in a clone."
        ) from None
    from teachreg.site.serving import server_for

    out = options.out.expanduser()
    # Bind the port before the slow build, so that a port in use is reported at once.
    with server_for(out, options.port or 0) if options.serve else nullcontext() as server:
        build_site(out)
        print(f"The site is in {out.resolve()}", flush=True)
        if server:
            address = f"http://127.0.0.1:{server.server_port}/"
            print(f"It is on show at {address} until you press Ctrl+C.", flush=True)
            if not options.no_browser:
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            with suppress(KeyboardInterrupt):
                server.serve_forever()


def _build(options: argparse.Namespace) -> None:
    """Build the notebooks, the glossary and the formula sheet from their sources."""
    from teachreg.course.lessons import IN_CLONE, lesson, lessons

    if not IN_CLONE:
        raise CourseError(
            "Lessons are built in a clone of the repository: `uv run teachreg build`."
        )

    # Imported here because students need not have the authors' tools.
    from teachreg.course.build import build
    from teachreg.course.formula_sheet import SHEET, formula_sheet
    from teachreg.course.glossary import build_glossary
    from teachreg.saving import write_atomically

    for each in [lesson(number) for number in options.numbers] or lessons():
        build(each)
        print(f"Built {each.student.name} and solutions/{each.solved.name}", flush=True)
    build_glossary()
    write_atomically(SHEET, formula_sheet())
