"""The slips that people make, each as a change to one node of a formula's source."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from teachreg import formulas
from teachreg.core.formula import Formula
from teachreg.working.source import bound_names, names_in

# How readily each slip is believed. These are judgements, and only their ratios matter.
USUAL, COMMON, OCCASIONAL, RARE = 30, 10, 3, 1

_COUNT = re.compile(r"[nNB]|df(_\w+)?")
_FREEDOM = re.compile(r"df(_(Res|T|2))?")
_X_FOR_Y = str.maketrans("xy", "yx")
_OF_X_OR_Y = re.compile(r"[xy](_.+)?|\w+_(x|y|xx|yy)")


@dataclass(frozen=True)
class Neighbour:
    """A quantity that students use in place of others, as when they misread an ANOVA table.

    It is `formula` applied to `columns`. `mistaken_for` gives a weight to each symbol that it
    replaces, whether that is a step of the working or the answer.
    """

    formula: Formula
    columns: tuple[str, ...]
    mistaken_for: Mapping[str, float]


# By symbol. A new confusion is one entry here.
NEIGHBOURS = {
    "SS_Res": Neighbour(formulas.ss_residual, ("x", "y"), {"SS_M": COMMON, "SS_T": OCCASIONAL}),
    "SS_T": Neighbour(formulas.ss_total, ("y",), {"SS_Res": COMMON, "SS_M": OCCASIONAL}),
    "SS_M": Neighbour(formulas.ss_model, ("x", "y"), {"SS_Res": COMMON, "SS_T": OCCASIONAL}),
    "s_y": Neighbour(formulas.standard_deviation, ("y",), {"s": COMMON}),
}


def neighbours_of(symbol: str) -> dict[str, float]:
    """Return the symbols that students use in place of this one, each with its weight."""
    return {
        name: neighbour.mistaken_for[symbol]
        for name, neighbour in NEIGHBOURS.items()
        if symbol in neighbour.mistaken_for
    }


# Names that a slip may bring into a formula, and whose values the rerun supplies. The identifiers
# end in underscores so that they cannot clash with the formula's own. Symbols omit those.
SUPPLIED_IDS = {name: f"{name}__" for name in ("n", "k", "rounded", "as_used", *NEIGHBOURS)}
_SUPPLIED_NAMES = {identifier: name for name, identifier in SUPPLIED_IDS.items()}


def supplied(name: str) -> ast.expr:
    """Return the node for a supplied name."""
    return built(SUPPLIED_IDS[name])


def supplied_name(node: ast.AST) -> str:
    """Return the supplied name that a node stands for, or "" if it is anything else."""
    return _SUPPLIED_NAMES.get(node.id, "") if isinstance(node, ast.Name) else ""


@dataclass(frozen=True)
class SlipKind:
    """A kind of slip: its name, how common it is, and a template of the words that explain it.

    In `words`, {old} is the right expression, {new} is the student's, and {lost} is a part that
    they left out. {step} is the step's symbol, {Step} is that at the start of a sentence, and
    {the_step} is "the step for" it. {result} is the formula's result.
    """

    name: str
    weight: float
    words: str


@dataclass(frozen=True, eq=False)
class Change:
    """`new` in place of each of the `old` nodes, which are all alike."""

    kind: SlipKind
    old: Sequence[ast.expr]
    new: ast.expr

    @property
    def lost(self) -> ast.expr:
        """The side of a sum or product that was left out."""
        old: Any = self.old[0]
        return old.right if self.new is old.left else old.left


_IN_PLACE = "you used {new} in place of {old}, in {the_step}"
FREEDOM = SlipKind("degrees of freedom", USUAL, _IN_PLACE)
FREEDOM_HERE = SlipKind(FREEDOM.name, COMMON, _IN_PLACE)
COUNT = SlipKind(FREEDOM.name, OCCASIONAL, _IN_PLACE)
NO_ROOT = SlipKind("root", COMMON, "the square root is missing from {the_step}")
SHORT_ROOT = SlipKind("root", OCCASIONAL, "your square root for {step} covers too little")
NO_SQUARE = SlipKind("square", COMMON, "{new} was not squared, in {the_step}")
SIZE = SlipKind("square", COMMON, "you took the size, {new}, in place of the square, for {step}")
NO_SQUARES = SlipKind("square", COMMON, "the terms were added without being squared, in {the_step}")
SIZES = SlipKind("square", COMMON, "you added sizes in place of squares, in {the_step}")
SIGNED_SQUARE = SlipKind(
    "signed square", OCCASIONAL, "a negative number kept its sign when you squared it for {step}"
)
SQUARED_TOTAL = SlipKind(
    "added first", COMMON, "you added first and squared the total. For {step}, square, then add"
)
MULTIPLIED_TOTALS = SlipKind(
    "added first", COMMON, "you multiplied the totals. For {step}, multiply each pair, then add"
)
REVERSED = SlipKind("reversed", COMMON, "you subtracted the wrong way round. {Step} needs {old}")
UPSIDE_DOWN = SlipKind("upside down", COMMON, "the fraction for {step} is upside down")
ADDED = SlipKind("sign", COMMON, "you added where {the_step} subtracts")
SUBTRACTED = SlipKind("sign", OCCASIONAL, "you subtracted where {the_step} adds")
NO_MINUS = SlipKind("sign", COMMON, "the minus sign of {old} was lost, in {the_step}")
NO_MINUSES = SlipKind("signs", OCCASIONAL, "the terms of {step} lost their minus signs")
MULTIPLIED = SlipKind("upside down", OCCASIONAL, "you multiplied where {the_step} divides")
DIVIDED = SlipKind("upside down", RARE, "you divided where {the_step} multiplies")
LEFT_OUT = SlipKind("left out", OCCASIONAL, "you used only {new} where {step} needs {old}")
NOT_ADDED = SlipKind("left out", OCCASIONAL, "the term {lost} is missing from {the_step}")
NOT_SUBTRACTED = SlipKind("left out", OCCASIONAL, "you did not subtract {lost}, in {the_step}")
NOT_TAKEN_FROM = SlipKind("left out", COMMON, "you did not subtract from {lost}, to get {step}")
NOT_MULTIPLIED = SlipKind("left out", OCCASIONAL, "you did not multiply by {lost}, to get {step}")
NOT_DIVIDED = SlipKind("left out", COMMON, "you did not divide by {lost}, to get {step}")
NO_MEANS = SlipKind("left out", COMMON, "you multiplied the values themselves. {Step} needs {old}")
NO_BRACKETS = SlipKind("brackets", RARE, "you divided by only part of the bottom line of {step}")
SWAPPED = SlipKind("x for y", COMMON, "you mixed up {x} and {y}, in {the_step}")
OTHER = SlipKind(SWAPPED.name, RARE, _IN_PLACE)
WRONG_QUANTITY = SlipKind("wrong quantity", COMMON, _IN_PLACE)
ONE_TAIL = SlipKind("one tail", COMMON, "you looked up one tail of t, and {step} needs both")
NORMAL = SlipKind("normal", COMMON, "you used 1.96, from the normal curve, in place of {step}")
ROUNDED = SlipKind("rounding", OCCASIONAL, "you rounded {old} to {digits}")


def changes_to(body: Sequence[ast.stmt], parameters: Sequence[str]) -> list[Change]:
    """Every change to these statements. What is written twice may be got wrong twice."""
    known = set(parameters).union(*map(bound_names, body))
    alike: dict[tuple[SlipKind, str, str], list[Change]] = {}
    for node, is_whole in _expressions(body):
        for kind, new in (*_slips(node), *_confusions(node), *_mix_ups(node, is_whole, known)):
            key = kind, ast.dump(node), ast.dump(new)
            alike.setdefault(key, []).append(Change(kind, [node], new))
    changes = []
    for first, *others in alike.values():
        if others:
            everywhere = [each.old[0] for each in (first, *others)]
            changes.append(Change(first.kind, everywhere, first.new))
        changes += [first, *others]
    return changes


def _slips(node: ast.expr) -> Iterator[tuple[SlipKind, ast.expr]]:
    if count := _count_reduced_in(node):
        yield from _other_counts(FREEDOM, count)
        return
    match node:
        case ast.Name(name) if _FREEDOM.fullmatch(name):
            yield from _other_counts(FREEDOM_HERE, supplied("n"))
        case ast.Name("n" | "N"):
            yield COUNT, built("n - 1", n=node)
            yield replace(COUNT, weight=RARE), built("n - 2", n=node)
        case ast.Name():
            yield NO_MINUS, built("abs(a)", a=node)
        case ast.UnaryOp(ast.USub(), a):
            yield NO_MINUS, a
        case ast.BinOp(a, op, b):
            yield from _in_arithmetic(a, op, b)
        case ast.Call(ast.Name("sqrt") | ast.Attribute(attr="sqrt") as root, [a]):
            yield NO_ROOT, a
            if isinstance(a, ast.BinOp) and not _count_reduced_in(a):
                yield SHORT_ROOT, _with(a, left=built("root(a)", root=root, a=a.left))
        case ast.Call(ast.Name("abs"), [a]):
            yield LEFT_OUT, a
        case ast.Call(ast.Name("sum"), [ast.GeneratorExp() | ast.ListComp() as terms]):
            yield from _in_sum(node, terms)
        case ast.Call(ast.Name("t_tails")):
            yield ONE_TAIL, built("p / 2", p=node)
        case ast.Call(ast.Name("t_critical"), [level, df]):
            yield ONE_TAIL, built("t_critical(2 * level - 1, df)", level=level, df=df)
            yield NORMAL, built("1.96")


def _count_reduced_in(node: ast.expr) -> ast.expr | None:
    """The n of n - 2, or of n - k - 1."""
    match node:
        case ast.BinOp(left, ast.Sub(), ast.Constant() | ast.Name("k")):
            match left:
                case ast.Name(name) if _COUNT.fullmatch(name):
                    return left
                case ast.Call(ast.Name("count" | "len")):
                    return left
            return _count_reduced_in(left)
    return None


def _other_counts(kind: SlipKind, n: ast.expr) -> Iterator[tuple[SlipKind, ast.expr]]:
    yield kind, built("n - 1", n=n)
    yield kind, n
    yield replace(kind, weight=kind.weight / 3), built("n - 2", n=n)
    yield replace(kind, weight=kind.weight / 4), built("n - k", n=n, k=supplied("k"))


def _in_arithmetic(
    a: ast.expr, op: ast.operator, b: ast.expr
) -> Iterator[tuple[SlipKind, ast.expr]]:
    forms: list[tuple[SlipKind, str]] = []
    match op, b:
        case ast.Add(), _:
            forms = [(SUBTRACTED, "a - b"), (NOT_ADDED, "a"), (NOT_ADDED, "b")]
        case ast.Sub(), _:
            forms = [(REVERSED, "b - a"), (ADDED, "a + b")]
            forms.append(
                (NOT_TAKEN_FROM, "b") if isinstance(a, ast.Constant) else (NOT_SUBTRACTED, "a")
            )
        case ast.Mult(), _:
            forms = [(DIVIDED, "a / b"), (NOT_MULTIPLIED, "a"), (NOT_MULTIPLIED, "b")]
            match a, b:
                case ast.BinOp(one, ast.Sub(), ast.Name()), ast.BinOp(other, ast.Sub(), ast.Name()):
                    yield NO_MEANS, built("a * b", a=one, b=other)
        case ast.Div(), _:
            forms = [(UPSIDE_DOWN, "b / a"), (MULTIPLIED, "a * b"), (NOT_DIVIDED, "a")]
            if isinstance(b, ast.BinOp):
                yield NO_BRACKETS, _with(b, left=built("a / b", a=a, b=b.left))
        case ast.Pow(), ast.Constant(2):
            forms = [(NO_SQUARE, "a"), (SIZE, "abs(a)"), (SIGNED_SQUARE, "a * abs(a)")]
        case ast.Pow(), ast.Constant(0.5):
            forms = [(NO_ROOT, "a")]
    for kind, form in forms:
        yield kind, built(form, a=a, b=b)


def _in_sum(
    total: ast.Call, terms: ast.GeneratorExp | ast.ListComp
) -> Iterator[tuple[SlipKind, ast.expr]]:
    def sum_of(term: ast.expr) -> ast.expr:
        return _with(total, args=[_with(terms, elt=term)])

    match terms.elt:
        case ast.BinOp(a, ast.Pow(), ast.Constant(2)):
            yield NO_SQUARES, sum_of(a)
            yield SIZES, sum_of(built("abs(a)", a=a))
            yield SQUARED_TOTAL, built("a ** 2", a=sum_of(a))
            return
        case ast.BinOp(a, ast.Mult(), b):
            yield MULTIPLIED_TOTALS, built("a * b", a=sum_of(a), b=sum_of(b))
    yield NO_MINUSES, sum_of(built("abs(a)", a=terms.elt))


def _confusions(node: ast.expr) -> Iterator[tuple[SlipKind, ast.expr]]:
    if isinstance(node, ast.Name):
        for other, weight in neighbours_of(node.id).items():
            yield replace(WRONG_QUANTITY, weight=weight), supplied(other)


def _mix_ups(
    node: ast.expr, is_whole: bool, known: set[str]
) -> Iterator[tuple[SlipKind, ast.expr]]:
    """y for x, all through a step or in one name; and rounding, of anything worked out."""
    twins = {
        name: name.translate(_X_FOR_Y) for name in names_in(node) if _OF_X_OR_Y.fullmatch(name)
    }
    own = bound_names(node)
    are_at_hand = all(twin in known or name in own for name, twin in twins.items())
    if twins and are_at_hand and (is_whole or isinstance(node, ast.Name)):
        names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        exchange = {each: _with(each, id=twins.get(each.id, each.id)) for each in names}
        yield SWAPPED if is_whole else OTHER, replaced(node, exchange)
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub()) if not is_whole:
            pass
        case ast.Call(ast.Name("count" | "count_predictors" | "len" | "abs")):
            pass
        case ast.BinOp() | ast.Call() if not _count_reduced_in(node):
            yield ROUNDED, built("rounded(a)", rounded=supplied("rounded"), a=node)


def _expressions(nodes: Any, is_whole: bool = True) -> Iterator[tuple[ast.expr, bool]]:
    """The arithmetic, without the tests and indexes that steer it, and whether it is a step."""
    for node in nodes:
        match node:
            case ast.Assign(value=value) | ast.AnnAssign(value=value) | ast.Return(value):
                yield from _expressions([value])
            case ast.AugAssign(value=value) | ast.Expr(value):
                yield from _expressions([value], is_whole=False)
            case ast.For() | ast.While() | ast.If():
                yield from _expressions([*node.body, *node.orelse])
            case ast.IfExp():
                yield from _expressions([node.body, node.orelse], is_whole)
            case ast.ListComp() | ast.GeneratorExp():
                yield from _expressions([node.elt], is_whole)
            case ast.Tuple(items):
                yield from _expressions(items, is_whole)
            case ast.Name() if not is_whole:
                yield node, False
            case ast.BinOp() | ast.UnaryOp() | ast.Call():
                yield node, is_whole
                if not _count_reduced_in(node):
                    parts = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
                    yield from _expressions(parts, is_whole=False)


def built(form: str, **parts: ast.expr) -> ast.expr:
    """An expression from its text, with these in place of its names."""
    tree = _parsed(form)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in parts]
    return replaced(tree, {node: parts[node.id] for node in names})


@cache
def _parsed(form: str) -> ast.expr:
    return ast.parse(form, mode="eval").body


def replaced(tree: Any, new: Mapping[Any, ast.AST]) -> Any:
    """The tree with some nodes replaced. The rest is shared, which is far quicker than a copy."""
    if isinstance(tree, list):
        items = [replaced(item, new) for item in tree]
        return tree if items == tree else items
    if not isinstance(tree, ast.AST):
        return tree
    if tree in new:
        return new[tree]
    fields = ((name, old, replaced(old, new)) for name, old in ast.iter_fields(tree))
    changed = {name: value for name, old, value in fields if value is not old}
    return _with(tree, **changed) if changed else tree


def _with(node: Any, **fields: Any) -> Any:
    other = copy(node)
    vars(other).update(fields)
    return other
