"""Python for the browser: Pyodide, and one archive of this package and the libraries it needs."""

import re
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from teachreg.course.lessons import NOTEBOOKS, lessons
from teachreg.errors import CourseError
from teachreg.site.supplies import MATHS_FONT, PYODIDE, WHEELS, fetched, program

PACKAGE = Path(__file__).parents[1]
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_STANDARD_LIBRARY = "python_stdlib.zip"
_UNUSED = re.compile(
    r"/(tests|f2py|include|_pyinstaller|_examples|testing|_pyrepl)/|/RECORD$|\.(pyi|pyd|pxd|a|c|h)$"
)
_NOT_FOR_A_BROWSER = ("__pycache__", "notebooks", "classroom", "static", "*.js", "*.mjs", "*.css")
# Every build of the same files gives the same bytes, so a returning reader downloads nothing.
_NO_DATE = (1980, 1, 1, 0, 0, 0)


def write_runtime(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tarfile.open(fetched(PYODIDE)) as archive:
        for name in (*_PYODIDE, _STANDARD_LIBRARY):
            (folder / name).write_bytes(_member(archive, name))
    with tarfile.open(fetched(MATHS_FONT)) as archive:
        font = _member(archive, "files/stix-two-math-latin-400-normal.woff2")
        (folder / "maths.woff2").write_bytes(font)
        (folder / "maths-licence.txt").write_bytes(_member(archive, "LICENSE"))
    with TemporaryDirectory() as scratch:
        packages, standard = Path(scratch, "packages"), Path(scratch, "standard")
        _gather(packages)
        shutil.unpack_archive(folder / _STANDARD_LIBRARY, standard)
        _compile(folder, Path(scratch))
        _zip(packages, folder / "packages.zip")
        _zip(standard, folder / _STANDARD_LIBRARY)


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(f"package/{name}")
    assert file
    return file.read()


def _gather(packages: Path) -> None:
    for wheel in WHEELS:
        with zipfile.ZipFile(fetched(wheel)) as archive:
            archive.extractall(packages, [n for n in archive.namelist() if not _UNUSED.search(n)])
    ours = packages / "teachreg"
    shutil.copytree(PACKAGE, ours, ignore=shutil.ignore_patterns(*_NOT_FOR_A_BROWSER))
    # The sources say which questions each lesson has.
    (ours / "notebooks/source").mkdir(parents=True)
    for lesson in lessons():
        shutil.copy(lesson.source, ours / "notebooks" / lesson.source.relative_to(NOTEBOOKS))


def _compile(pyodide: Path, scratch: Path) -> None:
    """Compiling would take a reader several seconds, and only Pyodide's own Python can do it."""
    script = Path(__file__).with_name("compile.mjs")
    done = subprocess.run([program("node"), script, pyodide, scratch], capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()[-600:]
        raise CourseError(f"Node.js could not run Pyodide. It needs version 20 or later.\n{said}")


def _zip(folder: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            entry = zipfile.ZipInfo(file.relative_to(folder).as_posix(), _NO_DATE)
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
