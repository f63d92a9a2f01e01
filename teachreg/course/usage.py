"""Find the first lesson that uses each formula, for the formula sheet."""

import ast
import inspect
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from teachreg import formulas
from teachreg.core.formula import Formula
from teachreg.course.lessons import Lesson, lessons
from teachreg.model import quantities as q
from teachreg.model.inference.f_tests import CHANGE

_BY_NAME = {**q.PER_COEFFICIENT, **q.PER_PREDICTOR, **q.PER_CASE, **q.OVERALL, **formulas.ALL}
_BY_ATTRIBUTE: dict[str, Iterable[Formula]] = {
    "anova": [formula for row in q.ANOVA.values() for formula in row.values()],
    "hierarchical": CHANGE.values(),
    "split": [formulas.r_squared_on_new_cases],
}
# A shorter string, such as "x" or "t", is more likely a column than a formula, except in `show`.
_SHORTEST_NAME = 3


def _nodes(lesson: Lesson) -> Iterator[ast.AST]:
    return (node for cell in lesson.cells for node in ast.walk(cell.tree))


def named_in(lesson: Lesson) -> set[Formula]:
    """Return the formulas that a lesson's code calls, or asks a model for."""
    names, found = set(), set[Formula]()
    # `model.predict(...)["fit"]` shows one column, and not the intervals.
    indexed = {node.value for node in _nodes(lesson) if isinstance(node, ast.Subscript)}
    for node in _nodes(lesson):
        match node:
            case ast.Attribute(owner, name):
                found.update(_BY_ATTRIBUTE.get(name, ()))
                if isinstance(owner, ast.Name) and owner.id.endswith(("tr", "model")):
                    names.add(name)
            case ast.Constant(str(name)) if len(name) >= _SHORTEST_NAME:
                names.add(name)
            case ast.Call(ast.Attribute(_, "show"), [ast.Constant(str(name)), *_]):
                names.add(name)
            case ast.Call(ast.Attribute(_, "predict")) if node not in indexed:
                found.update(q.PREDICTED.values())
    return found | {_BY_NAME[name] for name in names if name in _BY_NAME}


def with_called_formulas(named: set[Formula], editions: bool) -> set[Formula]:
    """Add every formula that these call, at any depth. With `editions`, follow those too."""
    found, unread = set(named), list(named)
    while unread:
        formula = unread.pop()
        for form in [formula, *(edition for _, edition in formula.editions if editions)]:
            new = _called_by(form) - found
            found |= new
            unread += new
    return found


def _called_by(formula: Formula) -> set[Formula]:
    tree = ast.parse(textwrap.dedent(inspect.getsource(formula.function)))
    called = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    names = {function.id for function in called if isinstance(function, ast.Name)}
    return {formulas.ALL[name] for name in names if name in formulas.ALL}


def _asked_in(lesson: Lesson) -> Iterator[Formula]:
    """Yield the formulas that its questions and predictions give to `by` or `show`."""
    folder = Path(__file__).parents[1] / "lessons" / lesson.topic
    for file in filter(Path.exists, (folder / "questions.py", folder / "predictions.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("by" | "show"), [ast.Attribute(_, name), *_]):
                    yield from [formulas.ALL[name]] if name in formulas.ALL else []


def _needs_editions(lesson: Lesson) -> bool:
    """Return whether it passes `weights=`, or a list as `x=`."""
    keywords = (node for node in _nodes(lesson) if isinstance(node, ast.keyword))
    return any(
        each.arg == "weights" or (each.arg == "x" and isinstance(each.value, ast.List))
        for each in keywords
    )


def first_lessons() -> dict[Formula, int]:
    """Map each formula to the first lesson that shows it or asks for it, even as a step."""
    first: dict[Formula, int] = {}
    for lesson in (each for each in lessons() if not each.is_review):
        named = {*named_in(lesson), *_asked_in(lesson)}
        for formula in with_called_formulas(named, editions=_needs_editions(lesson)):
            first.setdefault(formula, lesson.number)
    return first
