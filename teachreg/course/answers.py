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
    """Return the student's version of a cell. An answer goes in the question's own boxes."""
    return "" if check_call(code) else code


def with_question_number(code: str) -> str:
    """Return the cell with `number=3` added to its `q3 = tr.exercise(...)`, if it has one."""
    for statement in reversed(parse_code(code).body if "tr.exercise(" in code else []):
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(_, "exercise")) as call):
                is_given = any(each.arg == "number" for each in call.keywords)
                if re.fullmatch(r"q\d+", name) and not is_given:
                    code = _with_argument(code, call, f"number={int(name[1:])}")
    return code


def with_guesses_revealed(code: str) -> str:
    """Return the solved version of a cell, with `revealed=True` added to each `tr.guess(name)`."""
    for function, call in reversed(list(teachreg_calls(parse_code(code)))):
        if function == "guess" and len(call.args) + len(call.keywords) == 1:
            code = _with_argument(code, call, "revealed=True")
    return code


def _with_argument(code: str, call: ast.Call, argument: str) -> str:
    """Return the code with an argument added after the last one of a call in it."""
    arguments: list[ast.expr | ast.keyword] = [*call.args, *call.keywords]
    row, column = (arguments[-1].end_lineno or 1) - 1, arguments[-1].end_col_offset
    # `ast` counts columns in bytes.
    lines = code.encode().split(b"\n")
    lines[row] = lines[row][:column] + f", {argument}".encode() + lines[row][column:]
    return b"\n".join(lines).decode()
