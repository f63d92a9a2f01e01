"""Find the answers in a lesson's code: hide them from the student, or show them in a solved copy.

An answer needs no marker: it is whatever stands in the `q1.check(...)` that ends a cell.
"""

import ast
import re

from teachreg.course.source import parse_code, teachreg_calls


def check_call(code: str) -> ast.Call | None:
    """Return the `q.check(...)` that ends this cell, or None if it is not an answer cell."""
    if ".check(" not in code:
        return None
    match parse_code(code).body:
        case [*_, ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "check")) as call)]:
            # A model has a `check` too.
            return call if re.fullmatch(r"q\d*", name) else None
    return None


def answer_functions(code: str) -> list[ast.FunctionDef]:
    """Return the functions that this cell defines and then gives to `q.check`."""
    call = check_call(code)
    if call is None:
        return []
    named = {answer.id for answer in call.args if isinstance(answer, ast.Name)}
    return [s for s in parse_code(code).body if isinstance(s, ast.FunctionDef) and s.name in named]


def without_answer(code: str) -> str:
    """Return the student's version of a cell, with `...` for the body of an answer function.

    Any other answer is given in the question's own boxes, so nothing is left of its cell.
    """
    if check_call(code) is None:
        return code
    answers, lines = answer_functions(code), code.split("\n")
    # From the bottom up, so that the line numbers above stay true.
    for function in reversed(answers):
        lines[_end_of_signature(function, lines) : function.end_lineno] = ["    ..."]
    return "\n".join(lines) if answers else ""


def with_guesses_revealed(code: str) -> str:
    """Return the solved version of a cell, with `revealed=True` added to each `tr.guess(name)`."""
    # `ast` counts columns in bytes.
    lines = code.encode().split(b"\n")
    for function, call in reversed(list(teachreg_calls(parse_code(code)))):
        arguments: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
        if function == "guess" and len(arguments) == 1:
            row, column = (arguments[0].end_lineno or 1) - 1, arguments[0].end_col_offset
            lines[row] = lines[row][:column] + b", revealed=True" + lines[row][column:]
    return b"\n".join(lines).decode()


def _end_of_signature(function: ast.FunctionDef, lines: list[str]) -> int:
    """Return the last line of the signature or docstring. Comments below it count as answer."""
    first = function.body[0]
    if ast.get_docstring(function):
        return first.end_lineno or first.lineno
    end = first.lineno - 1
    while re.fullmatch(r"\s*(#.*)?", lines[end - 1]):
        end -= 1
    return end
