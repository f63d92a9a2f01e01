"""Explain why Python cannot read a student's code.

The cause is found in the code itself, because Python's own messages change between versions.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import groupby, pairwise
from keyword import iskeyword
from typing import NamedTuple

from teachreg.exercises.engine.prose import quoted

# `tokenize` gives up on the very code that needs explaining.
_TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    |(?P<text>[rbf]{0,2}(?:"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'))
    |(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    |(?P<name>[^\W\d]\w*)
    |(?P<sign>\*\*|[-+*/<>=!]=|\S)""",
    re.VERBOSE,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_OPENS_A_BLOCK = {"def", "for", "while", "if", "elif", "else", "try", "except", "finally", "with"}
_FIRST_WORDS = ["def", "return", "for", "while", "if", "else", "import"]
_FUNCTIONS = {"sum", "len", "zip", "range", "abs", "print"}
_REPLACEMENTS = {
    "“”„‘’": "Python needs straight quotes, `\"` or `'`. On a phone, hold down the key to get one.",
    "−–—": "Type the keyboard's own minus sign, `-`.",
    "×⋅∗": "Write `*` to multiply.",
    "÷": "Write `/` to divide.",
    "²³": "Write `x ** 2` for x squared.",
    "√": "Write `x ** 0.5` for the square root of x.",
    "∑": "Write `sum(... for x_i in x)` for a sum.",
    "…": "Replace the dots with your code.",
    "₀₁₂": "Write `x_1` for x₁.",
}


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    column: int
    # Where the statement that it belongs to starts, and how many brackets are open round it.
    statement: int
    depth: int


def line_named(number: int, lines: list[str]) -> str:
    """Return the subject of a reply: the line's number, and its text if that is known."""
    text = lines[number - 1].strip() if 0 < number <= len(lines) else ""
    return f"Line {number}, {quoted(text)}," if text else f"Line {number}"


def explain_syntax_error(code: str, error: SyntaxError) -> str:
    """Return a reply that names the line, the fault and its remedy."""
    tokens, line = list(_tokens(code)), error.lineno or 1
    statements = [list(group) for _, group in groupby(tokens, lambda token: token.statement)]
    # A character or a bracket can be the cause of an error on another line, so those come first.
    faults = [*_foreign_characters(tokens), *_unmatched_brackets(tokens)]
    for before, statement in pairwise([[], *statements]):
        if statement[0].line <= line <= statement[-1].line:
            faults += _wrong_indentation(before, statement, error)
            faults += _wrong_words(statement)
    if statements and isinstance(error, IndentationError):
        faults += [(statements[-1][0].line, "needs at least one indented line below it.")]
    unknown = line, f"is not Python as it stands. Python's reason is {quoted(error.msg)}."
    line, fault = next(iter(faults), unknown)
    return f"{line_named(line, code.splitlines())} {fault}"


def _tokens(code: str) -> Iterator[Token]:
    depth, statement, last_line = 0, 0, 0
    for found in _TOKEN.finditer(code):
        kind, text, start = str(found.lastgroup), found[0], found.start()
        line = code.count("\n", 0, start) + 1
        if line > last_line and depth <= 0:
            statement = line
        last_line = line + text.count("\n") + (text == "\\")
        depth -= text in _CLOSERS.values()
        if kind != "comment" and text != "\\":
            yield Token(kind, text, line, start - code.rfind("\n", 0, start) - 1, statement, depth)
        depth += text in _CLOSERS


def _foreign_characters(tokens: list[Token]) -> Iterator[tuple[int, str]]:
    for token in tokens:
        if token.text in ("'", '"'):
            yield token.line, f"opens a quote, `{token.text}`, that is never closed."
        for character in token.text if token.kind != "text" else "":
            if not (character.isascii() or f"x{character}".isidentifier()):
                advice = (text for each, text in _REPLACEMENTS.items() if character in each)
                remedy = next(advice, "Delete it, and type that part again.")
                yield token.line, f"has `{character}`, which Python does not know. {remedy}"


def _unmatched_brackets(tokens: list[Token]) -> Iterator[tuple[int, str]]:
    opened: list[Token] = []
    for token in tokens:
        if token.text in _CLOSERS:
            opened.append(token)
        elif token.text in _CLOSERS.values():
            if not opened:
                yield token.line, f"has a `{token.text}` that closes nothing. Count the brackets."
            elif _CLOSERS[(last := opened.pop()).text] != token.text:
                wanted = _CLOSERS[last.text]
                yield (
                    token.line,
                    f"has a `{token.text}` where a `{last.text}` needs its `{wanted}`.",
                )
    for token in opened:
        closer = _CLOSERS[token.text]
        yield token.line, f"opens a `{token.text}` that is never closed. Add its `{closer}`."


def _wrong_indentation(
    before: list[Token], statement: list[Token], error: SyntaxError
) -> Iterator[tuple[int, str]]:
    first = statement[0]
    if not before:
        if first.column:
            yield first.line, "must start at the left edge, with no spaces before it."
        return
    above, is_inside = before[0], before[-1].text == ":"
    if is_inside and first.column <= above.column:
        spaces = above.column + 4
        yield first.line, f"belongs inside line {above.line}, so indent it by {spaces} spaces."
    elif first.text == "return" and not first.column:
        yield first.line, "is outside the function. Indent it by 4 spaces."
    elif isinstance(error, IndentationError) and first.column != above.column and not is_inside:
        counts = f"by {first.column}, and line {above.line} by {above.column}"
        yield first.line, f"is indented {counts}. Lines that belong together must line up."


def _wrong_words(statement: list[Token]) -> Iterator[tuple[int, str]]:
    first, last = statement[0], statement[-1]
    outside = [token.text for token in statement if not token.depth]
    if first.text in _OPENS_A_BLOCK and ":" not in outside:
        yield last.line, "needs a colon, `:`, at its end."
    if first.text in ("if", "elif", "while") and "=" in outside:
        yield first.line, "compares with `=`. Write `==` to ask whether two things are equal."
    if first.text == "return" and "=" in outside:
        yield first.line, "has `=` after `return`. Write only the value, as in `return a + b`."
    for one, other in pairwise(statement):
        if one.text in ("(", "[") and other.text == "for":
            yield other.line, "needs the term before its `for`, as in `sum(x_i**2 for x_i in x)`."
        if _is_value(other) and (_is_value(one) or one.text in (")", "]")):
            yield other.line, _side_by_side(one, other, statement)
    if "for" in outside[1:] and first.text != "for":
        advice = "Put it and its term in `sum(...)` to add the terms, or in `[...]` to list them."
        yield first.line, f"has a `for` outside any brackets. {advice}"
    if last.text in ("+", "-", "*", "/", "**", "=", "."):
        yield last.line, f"ends with `{last.text}`. Finish it on the same line."
    if "=" in outside and {"+", "-", "*", "/", "**"} & set(outside[: outside.index("=")]):
        yield (
            first.line,
            "needs a single name to the left of `=`, and the calculation to its right.",
        )


def _is_value(token: Token) -> bool:
    return token.kind in ("name", "number") and not iskeyword(token.text)


def _side_by_side(one: Token, other: Token, statement: list[Token]) -> str:
    """Explain two values that have nothing between them."""
    if one is statement[0]:
        if [token.text for token in statement[2:3]] == ["="]:
            return f"has a space in a name. Write `{one.text}_{other.text}`."
        if meant := get_close_matches(one.text.lower(), _FIRST_WORDS, n=1):
            return f"starts with `{one.text}`. Did you mean `{meant[0]}`, in small letters?"
    if iskeyword(other.text.lower()):
        return f"has `{other.text}`. Write `{other.text.lower()}`, in small letters."
    if one.text in _FUNCTIONS:
        return f"needs brackets after `{one.text}`, as in `{one.text}({other.text})`."
    left = one.text if _is_value(one) else "(...)"
    return (
        f"has `{one.text}` and `{other.text}` side by side. Python needs a sign between them: "
        f"to multiply, write `{left} * {other.text}`."
    )
