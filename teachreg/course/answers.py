"""Find the answers in a lesson's code: hide them from the student, or show them in a solved copy.

An answer needs no marker: it is whatever stands in the `q1.check(...)` that ends a cell.
"""

import ast
import re


def check_call(code: str) -> ast.Call | None:
    """The `q.check(...)` that ends this cell, if it is an answer cell."""
    if ".check(" not in code:
        return None
    match ast.parse(code).body:
        case [*_, ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "check")) as call)]:
            # A model has a `check` too.
            return call if re.fullmatch(r"q\d*", name) else None
    return None


def blanked(code: str) -> str:
    """The cell with dots for the body of a function given as an answer.

    Any other answer is given in the question's own boxes, so nothing is left of its cell.
    """
    call = check_call(code)
    if call is None:
        return code
    named = {answer.id for answer in call.args if isinstance(answer, ast.Name)}
    functions = [s for s in ast.parse(code).body if isinstance(s, ast.FunctionDef)]
    answers = [function for function in functions if function.name in named]
    lines = code.split("\n")
    # From the bottom up, so that the line numbers above stay true.
    for function in reversed(answers):
        lines[_end_of_heading(function, lines) : function.end_lineno] = ["    ..."]
    return "\n".join(lines) if answers else ""


def revealed(code: str) -> str:
    """The cell with its prediction's result on show."""
    return re.sub(r'(tr\.guess\("\w+")\)', r"\1, revealed=True)", code)


def _end_of_heading(function: ast.FunctionDef, lines: list[str]) -> int:
    """The last line of the signature or docstring. Comments below it are part of the answer."""
    first = function.body[0]
    if ast.get_docstring(function):
        return first.end_lineno or first.lineno
    end = first.lineno - 1
    while re.fullmatch(r"\s*(#.*)?", lines[end - 1]):
        end -= 1
    return end
