"""docs/formulas.md, written from the formulas themselves."""

import ast
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from teachreg import formulas
from teachreg.boundary.columns import exact
from teachreg.boundary.formula import Formula
from teachreg.boundary.worksheet import Setting
from teachreg.course.lessons import NOTEBOOKS
from teachreg.course.usage import first_lessons
from teachreg.data import dataset
from teachreg.model import fit
from teachreg.working import steps_of
from teachreg.working.lines import Line
from teachreg.working.source import returned_name, source_of

SHEET = NOTEBOOKS.parent / "docs" / "formulas.md"
OTHER_NAMES = tomllib.loads(
    Path(__file__).with_name("other_names.toml").read_text(encoding="utf-8")
)

_TOP = """# Formula sheet

`teachreg build` writes this page from the functions in `teachreg/formulas/`. Call one as
`tr.slope(x, y)`, or open it with `tr.show(tr.slope, x, y)`. There are n cases, numbered i, and k
predictors, numbered j. A subscript in brackets means "with that case left out".

**"Standardized residual" means different things in different programs.** Here and in SPSS it is
e / s. R's `rstandard`, and `standard_resid` in statsmodels' `summary_frame`, also allow for
leverage: that is our, and SPSS's, *studentized* residual. R's *studentized* is our *studentized
deleted*. SPSS's leverage is the centred one. "SSR" is the residual sum in statsmodels, and the
regression sum in many books. The names are for finding your way: only statsmodels is run by the
tests.
"""
_SETTINGS = {
    Setting.SEVERAL: "several predictors",
    Setting.WEIGHTED: "weights",
    Setting.NO_INTERCEPT: "no intercept",
}
# Any numbers will do, since only the symbols are kept.
_NUMBERS = {
    "a": 1,
    "b": 2,
    "c": 1,
    "alpha": 1,
    "beta": 2,
    "sigma": 2,
    "r": 0.5,
    "R2": 0.3,
    "n": 30,
    "k": 2,
    "j": 1,
}


def formula_sheet() -> str:
    lessons, chapters = first_lessons(), dict[str, list[str]]()
    for name, formula in sorted(
        formulas.ALL.items(), key=lambda item: item[1].function.__code__.co_firstlineno
    ):
        others = " | ".join(OTHER_NAMES.get(name, [""] * 4))
        row = (
            f"| `{name}({', '.join(formula.parameters)})` | {'<br>'.join(_forms(formula))} | "
            f"{lessons[formula]} | {others} |"
        )
        chapters.setdefault(str(sys.modules[formula.__module__].__doc__).split("\n")[0], []).append(
            row
        )
    heading = (
        "| Function | Formula | Lesson | SPSS | R | statsmodels | Excel |\n" + "|---" * 7 + "|"
    )
    ordered = sorted(chapters, key=lambda title: float(title.split()[1]))
    tables = (
        f"\n## {title.removeprefix('Chapter ')[:-1]}\n\n"
        + "\n".join([heading, *chapters[title]])
        + "\n"
        for title in ordered
    )
    return _TOP + "".join(tables)


def _forms(formula: Formula) -> Iterator[str]:
    """The plain form, then each edition that reads differently."""
    seen: set[str] = set()
    editions = {edition: setting for setting, edition in formula.editions}
    for form, setting in [(formula, Setting.PLAIN), *reversed(editions.items())]:
        if (written := _written(formula, form, setting)) not in seen:
            seen.add(written)
            needs = [needed for needed, edition in formula.editions if edition is form]
            when = " or ".join(
                " and ".join(_SETTINGS[flag] for flag in each)
                for each in needs
                if not any(other in each and other != each for other in needs)
            )
            yield f"*With {when}:* {written}" if when else written


def _written(formula: Formula, form: Formula, setting: Setting) -> str:
    x = ["air_flow", "water_temp"][
        : 1 + (Setting.SEVERAL in setting or "x_old" in formula.parameters)
    ]
    weights = "acid_conc" if Setting.WEIGHTED in setting else None
    solution = fit(
        dataset("stack_loss"), "stack_loss", x, weights, Setting.NO_INTERCEPT not in setting
    ).solution
    design = solution.design
    numbers = {name: exact(value) if name != "j" else value for name, value in _NUMBERS.items()}
    columns = {"x_old": design.columns[0], "epsilon": design.y, "y_hat": design.y}
    with design.worksheet.scrap(w_0=exact(1)).opened():
        arguments = solution.arguments(
            formula, x_0=formulas.notation.origin(design.x), **numbers, **columns
        )
        steps = steps_of(formula, arguments, design.labels)
    lines = [
        f"{s.left.text} = {s.stages[0].ink.text}"
        for s in steps
        if isinstance(s, Line) and _is_symbolic(s)
    ]
    *body, _ = source_of(form.function)[1]
    result = returned_name(form.function)
    last = next((line for line in body if ast.unparse(line).startswith(f"{result} =")), body[-1])
    # A formula that only hands its work on is clearest as its own line of Python.
    if not lines or re.match(r"\w+ = (?!sum|sqrt|[tf]_tail|shifted|chi)\w+\(", ast.unparse(last)):
        return f"`{ast.unparse(last)}`"
    written = "; ".join(lines)
    return _in_markdown(written.replace("_1", "_j") if "j" in formula.parameters else written)


def _is_symbolic(line: Line) -> bool:
    is_equation = line.left.text.startswith("(")
    return not is_equation and bool(re.search("[a-zA-Zα-ωŷ]", line.stages[0].ink.text))


def _in_markdown(text: str) -> str:
    text = re.sub(r"Σ\[\w=1\.\.\w\]", "Σ", text).replace("|", "\\|").replace("*", "\\*")
    text = re.sub(r"(?<=\w\w)_(?=\w+\()|(?<=\b\w)_(?=[a-z]{4,}\()", "\0", text)
    return re.sub(r"_(\([^)]*\)|[\w,]*\w)", r"<sub>\1</sub>", text).replace("\0", "\\_")
