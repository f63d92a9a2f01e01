"""The scripts and styles of the two views, which the notebooks and the website share."""

from pathlib import Path

from teachreg.present.palette import DARK, LIGHT


def _beside(*names: str) -> str:
    return "".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


def colours(selector: str, palette: dict[str, str]) -> str:
    variables = " ".join(f"--{role}: {colour};" for role, colour in palette.items())
    return f"{selector} {{ {variables} }}\n"


def in_jupyter(block: str) -> str:
    return colours(block, LIGHT) + colours(f'body[data-jp-theme-light="false"] {block}', DARK)


CELL = _beside("cell.js")
FIGURE_SCRIPT, FIGURE_STYLE = CELL + _beside("controls.js", "view.js"), _beside("view.css")
FORM_SCRIPT, FORM_STYLE = CELL + _beside("form.js"), _beside("form.css")
