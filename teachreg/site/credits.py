"""The credits and licences of everything that the site distributes."""

import re
import zipfile
from collections.abc import Iterator
from importlib.metadata import files
from pathlib import Path

from markupsafe import Markup, escape

from teachreg.data.bundled import dataset, datasets
from teachreg.formatting.html_pages import render_template
from teachreg.site.downloads import FZSTD, MATHS_FONT, PYODIDE, WHEELS, fetched, from_npm

# Licences that their packages do not include.
_STORED_LICENCES = Path(__file__).with_name("licences")
_IS_LICENCE = re.compile(r"\.dist-info/(licenses/.*[^/]|LICEN[CS]E[^/]*)$")
_ADDRESS = re.compile(r"(?:https://|doi:)\S*[\w/]")
_PREFACE = f"""This site is made of the works below, each under its own licence. Its data sets are
credited on its Credits page, credits.html.

Pyodide {PYODIDE.version} is unchanged, but for its standard library, in which some modules are
compiled. Its source, with the notices of the libraries that are built into it, is at
https://github.com/pyodide/pyodide. The Python libraries come without their tests and headers, and
are partly compiled. latex2mathml's table of symbols is © 2011 Günter Milde, under the LaTeX Project
Public License 1.3.
"""


def credits_page() -> str:
    """Write each data set's makers, terms and changes as Markdown. CC BY asks for all three."""
    sets = {name: dataset(name).attrs for name in sorted(datasets().index)}
    return render_template("credits.md", sets=sets, linked=_linked)


def _linked(text: str) -> Markup:
    def link(address: re.Match[str]) -> str:
        return f'<a href="{address[0].replace("doi:", "https://doi.org/")}">{address[0]}</a>'

    return Markup(_ADDRESS.sub(link, escape(text)))


def licences() -> str:
    """Return the text of licences.txt."""
    rule = "=" * 80
    return _PREFACE + "".join(
        f"\n{rule}\n{work}\n{rule}\n\n{text.decode()}" for work, text in _texts()
    )


def _texts() -> Iterator[tuple[str, bytes]]:
    for name in ("teachreg", "sphinx", "furo"):
        for file in files(name) or ():
            if _IS_LICENCE.search(file.as_posix()):
                yield file.as_posix(), file.read_binary()
    for name in ("Pyodide", "Python", "latex2mathml"):
        yield name, (_STORED_LICENCES / f"{name.lower()}.txt").read_bytes()
    for package in (MATHS_FONT, FZSTD):
        yield f"{package.name} {package.version}", from_npm(package, "LICENSE")
    for wheel in WHEELS:
        with zipfile.ZipFile(fetched(wheel)) as archive:
            for name in filter(_IS_LICENCE.search, archive.namelist()):
                yield name, archive.read(name)
