"""Find the answers in a lesson's code, and blank them for the student.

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
    """The cell with dots for each answer, and for the body of a function given as an answer."""
    call = check_call(code)
    if call is None:
        return code
    functions = {s.name: s for s in ast.parse(code).body if isinstance(s, ast.FunctionDef)}
    answers = [*call.args, *(keyword.value for keyword in call.keywords)]
    answered = [a.id for a in answers if isinstance(a, ast.Name) and a.id in functions]

    def dots(answer: ast.expr) -> str:
        if isinstance(answer, ast.Name) and answer.id in answered:
            return answer.id
        if isinstance(answer, ast.Constant) and isinstance(answer.value, str):
            # Triple quotes let a student's sentence run over several lines and hold quotes.
            return '"""..."""' if " " in answer.value else '"..."'
        return "..."

    blanks = [*map(dots, call.args), *(f"{k.arg}={dots(k.value)}" for k in call.keywords)]
    lines = code.split("\n")[: call.lineno - 1]
    # From the bottom up, so that the line numbers above stay true.
    for name in reversed(functions):
        if name in answered:
            function = functions[name]
            lines[_end_of_heading(function, lines) : function.end_lineno] = ["    ..."]
    return "\n".join([*lines, f"{ast.unparse(call.func)}({', '.join(blanks)})"])


def _end_of_heading(function: ast.FunctionDef, lines: list[str]) -> int:
    """The last line of the signature or docstring. Comments below it are part of the answer."""
    first = function.body[0]
    if ast.get_docstring(function):
        return first.end_lineno or first.lineno
    end = first.lineno - 1
    while re.fullmatch(r"\s*(#.*)?", lines[end - 1]):
        end -= 1
    return end
