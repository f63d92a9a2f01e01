"""Python for the browser: Pyodide, the libraries that this package needs, and the package."""

import gzip
import io
import re
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from teachreg.course.lessons import lessons
from teachreg.course.outline import store_outline
from teachreg.errors import CourseError
from teachreg.site.downloads import PYODIDE, WHEELS, fetched, program

PACKAGE = Path(__file__).parents[1]
_UNUSED = re.compile(
    r"/(tests|f2py|include|_pyinstaller|_examples|testing)/|\.dist-info/(?!METADATA)"
    r"|\.(pyi|pyd|pxd|a|c|h)$"
)
_NOT_FOR_A_BROWSER = ("__pycache__", "notebooks", "classroom", "licences", "*.js", "*.mjs")
# The same files give the same bytes, so a returning reader downloads only what has changed.
_NO_DATE = (1980, 1, 1, 0, 0, 0)


def write_runtime(folder: Path) -> None:
    """Write Pyodide, the libraries and this package to a folder, as worker.js loads them.

    The large files are compressed here, because not every host does it.
    """
    with TemporaryDirectory() as name:
        scratch = Path(name)
        pyodide = scratch / "package"
        with tarfile.open(fetched(PYODIDE)) as archive:
            archive.extractall(scratch, filter="data")
        shutil.unpack_archive(pyodide / "python_stdlib.zip", scratch / "standard")
        _gather(scratch / "libraries", scratch / "course")
        _compile(pyodide, scratch)
        large = {
            "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "pyodide-lock.json": (pyodide / "pyodide-lock.json").read_bytes(),
            "python_stdlib.zip": _archive(scratch / "standard"),
            "libraries.zip": _archive(scratch / "libraries"),
            "course.zip": _archive(scratch / "course"),
        }
        # Some hosts do not know that .mjs is JavaScript.
        for script in ("pyodide", "pyodide.asm"):
            shutil.copy(pyodide / f"{script}.mjs", folder / f"{script}.js")
    for name, content in large.items():
        (folder / f"{name}.gzip").write_bytes(gzip.compress(content, compresslevel=6, mtime=0))
    total = sum(map(len, large.values()))
    (folder / "size.js").write_text(f"export default {total};\n", encoding="utf-8")


def _gather(libraries: Path, course: Path) -> None:
    """Unpack the libraries, and copy this package, without the files that a browser never uses."""
    for wheel in WHEELS:
        with zipfile.ZipFile(fetched(wheel)) as archive:
            archive.extractall(libraries, [n for n in archive.namelist() if not _UNUSED.search(n)])
    ours = course / "teachreg"
    shutil.copytree(PACKAGE, ours, ignore=shutil.ignore_patterns(*_NOT_FOR_A_BROWSER))
    # The outlines say which questions each lesson has. A browser has no jupytext to work them out.
    (sources := ours / "notebooks/source").mkdir(parents=True)
    for lesson in lessons():
        store_outline(Path(shutil.copy(lesson.source, sources)))


def _compile(pyodide: Path, scratch: Path) -> None:
    """Compile to bytecode in Pyodide's own Python, which saves each reader several seconds."""
    script = Path(__file__).with_name("compile.mjs")
    done = subprocess.run([program("node"), script, pyodide, scratch], capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()[-600:]
        raise CourseError(f"Node.js could not run Pyodide. It needs version 20 or later.\n{said}")


def _archive(folder: Path) -> bytes:
    """Zip a folder with no compression, since the archive is smaller when compressed whole."""
    files = {f.relative_to(folder).as_posix(): f for f in folder.rglob("*") if f.is_file()}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name, _NO_DATE), files[name].read_bytes())
    return content.getvalue()
