"""The scripts and styles of the two views, which the notebooks and the website share."""

from pathlib import Path

from teachreg.formatting.palette import DARK, LIGHT


def read_assets(module: str, *names: str) -> str:
    """The text of these files, which are in the same folder as that one."""
    return "".join(Path(module).with_name(name).read_text(encoding="utf-8") for name in names)


def colours(selector: str, palette: dict[str, str]) -> str:
    variables = " ".join(f"--{role}: {colour};" for role, colour in palette.items())
    return f"{selector} {{ {variables} }}\n"


def in_jupyter(block: str) -> str:
    return colours(block, LIGHT) + colours(f'body[data-jp-theme-light="false"] {block}', DARK)


CELL = read_assets(__file__, "cell.js")
FIGURE_SCRIPT = CELL + read_assets(__file__, "controls.js", "figure.js")
FORM_SCRIPT = CELL + read_assets(__file__, "form.js")
FIGURE_STYLE, FORM_STYLE = read_assets(__file__, "figure.css"), read_assets(__file__, "form.css")
# By file name: the scripts that a page outside a notebook must serve from one folder.
HOST_SCRIPTS = {
    "host.js": read_assets(__file__, "host.js"),
    "figure.js": FIGURE_SCRIPT,
    "form.js": FORM_SCRIPT,
}
