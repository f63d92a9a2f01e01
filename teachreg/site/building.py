"""`teachreg site`: build the site, and copy it into a folder without harming other files there."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from teachreg.course.lessons import Lesson, lessons
from teachreg.errors import CourseError
from teachreg.formatting.palette import DARK, LIGHT
from teachreg.progress_bar import progress
from teachreg.saving import write_atomically
from teachreg.site.credits import licences
from teachreg.site.downloads import ALL, MATHS_FONT, fetched, from_npm, program
from teachreg.site.pages import write_lesson, write_other_pages
from teachreg.site.runtime import write_runtime
from teachreg.site.sphinx_build import build_with_sphinx
from teachreg.site.versions import stamp_version
from teachreg.views import assets

MANIFEST = ".teachreg-site.json"
_STATIC = Path(__file__).with_name("static")
# offline.js goes at the top of the site, since a service worker looks after only what is below it.
_SCRIPTS = sorted({file.name for file in _STATIC.glob("*.js")} - {"offline.js"})


def build_site(out: Path) -> None:
    """Build the site into `out`, replacing only the files of an earlier build."""
    earlier = _earlier_files(out)
    program("node")
    for download in progress(ALL, "Downloading Python for the browser", "files"):
        fetched(download)
    with TemporaryDirectory() as scratch:
        draft = _build_in(Path(scratch), lessons())
        files = sorted(f.relative_to(draft).as_posix() for f in draft.rglob("*") if f.is_file())
        if theirs := [name for name in files if (out / name).exists() and name not in earlier]:
            raise CourseError(f"{out / theirs[0]} is in the way, and is not ours. Move it.")
        out.mkdir(parents=True, exist_ok=True)
        # Listed first, so that a build which is stopped can be run again.
        write_atomically(out / MANIFEST, json.dumps(sorted({*earlier, *files})))
        for name in files:
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(out / name, (draft / name).read_bytes())
    _remove(earlier - set(files), out)
    write_atomically(out / MANIFEST, json.dumps(files))


def _remove(names: set[str], out: Path) -> None:
    # The folder is listed, so that no name in the manifest can point outside it.
    for file in list(out.rglob("*")):
        if file.relative_to(out).as_posix() in names and file.is_file():
            file.unlink()
            if not any(file.parent.iterdir()):
                file.parent.rmdir()


def _earlier_files(out: Path) -> set[str]:
    """List the files of an earlier build. Any others, such as a CNAME, are the user's."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return set()
    try:
        return set(json.loads((out / MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise CourseError(
            f"{out} already exists, and is not a site that teachreg made. It has been left as it "
            "is. Name a new folder."
        ) from None


def _build_in(scratch: Path, chosen: list[Lesson]) -> Path:
    """Build the whole site in a scratch folder, and return the folder that holds it."""
    source, static, extra, draft = (scratch / n for n in ("source", "static", "extra", "draft"))
    for folder in (source, extra / "stills", extra / "notebooks", extra / "app"):
        folder.mkdir(parents=True)
    # The runtime is built mostly by Node.js, so it can run alongside the lessons.
    with ThreadPoolExecutor() as pool:
        runtime = pool.submit(write_runtime, extra / "app")
        for lesson in progress(chosen, "Writing the lessons", "lessons"):
            if runtime.done():
                runtime.result()
            write_lesson(lesson, source, extra)
        write_other_pages(source, extra)
        runtime.result()
    _write_static(static)
    _write_scripts(extra / "app")
    (extra / "python").mkdir()
    font = from_npm(MATHS_FONT, "files/stix-two-math-latin-400-normal.woff2")
    (extra / "python/maths.woff2").write_bytes(font)
    (extra / "licences.txt").write_text(licences(), encoding="utf-8-sig")
    build_with_sphinx(source, static, extra, draft)
    for leftover in (".buildinfo", "objects.inv"):
        (draft / leftover).unlink()
    shutil.rmtree(draft / "_sources")
    # Without this, GitHub Pages hides the folders whose names start with an underscore.
    (draft / ".nojekyll").touch()
    stamp_version(draft)
    return draft


def _write_scripts(app: Path) -> None:
    for name in _SCRIPTS:
        shutil.copy(_STATIC / name, app)
    for name, script in assets.HOST_SCRIPTS.items():
        (app / name).write_text(script, encoding="utf-8")


def _write_static(static: Path) -> None:
    shutil.copytree(
        _STATIC, static, ignore=shutil.ignore_patterns("offline.js", "early.css", *_SCRIPTS)
    )
    by_choice = assets.colours('body[data-theme="dark"]', DARK)
    by_system = assets.colours('body:not([data-theme="light"])', DARK)
    styles = [
        assets.colours("body", LIGHT),
        f"@media screen {{ {by_choice} }}",
        f"@media screen and (prefers-color-scheme: dark) {{ {by_system} }}",
        assets.FIGURE_STYLE,
        assets.FORM_STYLE,
        *((_STATIC / name).read_text(encoding="utf-8") for name in ("site.css", "early.css")),
    ]
    (static / "site.css").write_text("\n".join(styles), encoding="utf-8")
