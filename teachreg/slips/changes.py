"""The kinds of slip that students make, each as a change to a formula's syntax tree."""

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

# Weights: how common each kind of slip is. These are judgements, and only their ratios matter.
USUAL, COMMON, OCCASIONAL, RARE = 30, 10, 3, 1

_COUNT_NAME = re.compile(r"[nNB]|df(_\w+)?")
_DF_NAME = re.compile(r"df(_(Res|T|2))?")
_X_FOR_Y = str.maketrans("xy", "yx")
_X_OR_Y_NAME = re.compile(r"[xy](_.+)?|\w+_(x|y|xx|yy)")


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
    return expression_from(SUPPLIED_IDS[name])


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
    """One slip in one formula: the node `new` replaces each of the equal nodes in `old`."""

    kind: SlipKind
    old: Sequence[ast.expr]
    new: ast.expr

    @property
    def lost(self) -> ast.expr:
        """The side of a sum or product that was left out."""
        old: Any = self.old[0]
        return old.right if self.new is old.left else old.left


_IN_PLACE = "you used {new} in place of {old}, in {the_step}"
WRONG_DF = SlipKind("degrees of freedom", USUAL, _IN_PLACE)
WRONG_DF_IN_STEP = SlipKind(WRONG_DF.name, COMMON, _IN_PLACE)
WRONG_N = SlipKind(WRONG_DF.name, OCCASIONAL, _IN_PLACE)
NO_ROOT = SlipKind("root", COMMON, "the square root is missing from {the_step}")
SHORT_ROOT = SlipKind("root", OCCASIONAL, "your square root for {step} covers too little")
NO_SQUARE = SlipKind("square", COMMON, "{new} was not squared, in {the_step}")
ABSOLUTE_VALUE = SlipKind(
    "square", COMMON, "you took the size, {new}, in place of the square, for {step}"
)
NO_SQUARES = SlipKind("square", COMMON, "the terms were added without being squared, in {the_step}")
ABSOLUTE_VALUES = SlipKind("square", COMMON, "you added sizes in place of squares, in {the_step}")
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
ONE_NAME_SWAPPED = SlipKind(SWAPPED.name, RARE, _IN_PLACE)
WRONG_QUANTITY = SlipKind("wrong quantity", COMMON, _IN_PLACE)
ONE_TAIL = SlipKind("one tail", COMMON, "you looked up one tail of t, and {step} needs both")
NORMAL = SlipKind("normal", COMMON, "you used 1.96, from the normal curve, in place of {step}")
ROUNDED = SlipKind("rounding", OCCASIONAL, "you rounded {old} to {digits}")


def changes_to(body: Sequence[ast.stmt], parameters: Sequence[str]) -> list[Change]:
    """List every change that can be made to these statements.

    An expression that occurs several times is changed in each place alone, and in all at once.
    """
    known = set(parameters).union(*map(bound_names, body))
    alike: dict[tuple[SlipKind, str, str], list[Change]] = {}
    for node, is_whole_step in _arithmetic_nodes(body):
        for kind, new in (
            *_slips(node),
            *_confusions(node),
            *_swaps_and_roundings(node, is_whole_step, known),
        ):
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
    """Yield each kind of slip that fits a node, with what the student writes in its place."""
    if count := _count_in_df(node):
        yield from _wrong_dfs(WRONG_DF, count)
        return
    match node:
        case ast.Name(name) if _DF_NAME.fullmatch(name):
            yield from _wrong_dfs(WRONG_DF_IN_STEP, supplied("n"))
        case ast.Name("n" | "N"):
            yield WRONG_N, expression_from("n - 1", n=node)
            yield replace(WRONG_N, weight=RARE), expression_from("n - 2", n=node)
        case ast.Name():
            yield NO_MINUS, expression_from("abs(a)", a=node)
        case ast.UnaryOp(ast.USub(), a):
            yield NO_MINUS, a
        case ast.BinOp(a, op, b):
            yield from _slips_in_arithmetic(a, op, b)
        case ast.Call(ast.Name("sqrt") | ast.Attribute(attr="sqrt") as root, [a]):
            yield NO_ROOT, a
            if isinstance(a, ast.BinOp) and not _count_in_df(a):
                yield (
                    SHORT_ROOT,
                    _copy_with(a, left=expression_from("root(a)", root=root, a=a.left)),
                )
        case ast.Call(ast.Name("abs"), [a]):
            yield LEFT_OUT, a
        case ast.Call(ast.Name("sum"), [ast.GeneratorExp() | ast.ListComp() as terms]):
            yield from _slips_in_sum(node, terms)
        case ast.Call(ast.Name("t_tails")):
            yield ONE_TAIL, expression_from("p / 2", p=node)
        case ast.Call(ast.Name("t_critical"), [level, df]):
            yield ONE_TAIL, expression_from("t_critical(2 * level - 1, df)", level=level, df=df)
            yield NORMAL, expression_from("1.96")


def _count_in_df(node: ast.expr) -> ast.expr | None:
    """Return the n of an expression such as n - 2 or n - k - 1, or None for any other."""
    match node:
        case ast.BinOp(left, ast.Sub(), ast.Constant() | ast.Name("k")):
            match left:
                case ast.Name(name) if _COUNT_NAME.fullmatch(name):
                    return left
                case ast.Call(ast.Name("count" | "len")):
                    return left
            return _count_in_df(left)
    return None


def _wrong_dfs(kind: SlipKind, n: ast.expr) -> Iterator[tuple[SlipKind, ast.expr]]:
    """Yield the degrees of freedom that students use by mistake: n - 1, n, n - 2 and n - k."""
    yield kind, expression_from("n - 1", n=n)
    yield kind, n
    yield replace(kind, weight=kind.weight / 3), expression_from("n - 2", n=n)
    yield replace(kind, weight=kind.weight / 4), expression_from("n - k", n=n, k=supplied("k"))


def _slips_in_arithmetic(
    a: ast.expr, op: ast.operator, b: ast.expr
) -> Iterator[tuple[SlipKind, ast.expr]]:
    """Yield the slips in `a op b`."""
    templates: list[tuple[SlipKind, str]] = []
    match op, b:
        case ast.Add(), _:
            templates = [(SUBTRACTED, "a - b"), (NOT_ADDED, "a"), (NOT_ADDED, "b")]
        case ast.Sub(), _:
            templates = [(REVERSED, "b - a"), (ADDED, "a + b")]
            templates.append(
                (NOT_TAKEN_FROM, "b") if isinstance(a, ast.Constant) else (NOT_SUBTRACTED, "a")
            )
        case ast.Mult(), _:
            templates = [(DIVIDED, "a / b"), (NOT_MULTIPLIED, "a"), (NOT_MULTIPLIED, "b")]
            match a, b:
                case ast.BinOp(one, ast.Sub(), ast.Name()), ast.BinOp(other, ast.Sub(), ast.Name()):
                    yield NO_MEANS, expression_from("a * b", a=one, b=other)
        case ast.Div(), _:
            templates = [(UPSIDE_DOWN, "b / a"), (MULTIPLIED, "a * b"), (NOT_DIVIDED, "a")]
            if isinstance(b, ast.BinOp):
                yield NO_BRACKETS, _copy_with(b, left=expression_from("a / b", a=a, b=b.left))
        case ast.Pow(), ast.Constant(2):
            templates = [
                (NO_SQUARE, "a"),
                (ABSOLUTE_VALUE, "abs(a)"),
                (SIGNED_SQUARE, "a * abs(a)"),
            ]
        case ast.Pow(), ast.Constant(0.5):
            templates = [(NO_ROOT, "a")]
    for kind, template in templates:
        yield kind, expression_from(template, a=a, b=b)


def _slips_in_sum(
    total: ast.Call, terms: ast.GeneratorExp | ast.ListComp
) -> Iterator[tuple[SlipKind, ast.expr]]:
    """Yield the slips in a Σ."""

    def sum_of(term: ast.expr) -> ast.expr:
        return _copy_with(total, args=[_copy_with(terms, elt=term)])

    match terms.elt:
        case ast.BinOp(a, ast.Pow(), ast.Constant(2)):
            yield NO_SQUARES, sum_of(a)
            yield ABSOLUTE_VALUES, sum_of(expression_from("abs(a)", a=a))
            yield SQUARED_TOTAL, expression_from("a ** 2", a=sum_of(a))
            return
        case ast.BinOp(a, ast.Mult(), b):
            yield MULTIPLIED_TOTALS, expression_from("a * b", a=sum_of(a), b=sum_of(b))
    yield NO_MINUSES, sum_of(expression_from("abs(a)", a=terms.elt))


def _confusions(node: ast.expr) -> Iterator[tuple[SlipKind, ast.expr]]:
    """Yield each neighbouring quantity that students use in place of this name."""
    if isinstance(node, ast.Name):
        for other, weight in neighbours_of(node.id).items():
            yield replace(WRONG_QUANTITY, weight=weight), supplied(other)


def _swaps_and_roundings(
    node: ast.expr, is_whole_step: bool, known: set[str]
) -> Iterator[tuple[SlipKind, ast.expr]]:
    """Yield x and y exchanged, in a whole step or in one name, and the node rounded early."""
    swapped = {
        name: name.translate(_X_FOR_Y) for name in names_in(node) if _X_OR_Y_NAME.fullmatch(name)
    }
    own = bound_names(node)
    are_defined = all(other_name in known or name in own for name, other_name in swapped.items())
    if swapped and are_defined and (is_whole_step or isinstance(node, ast.Name)):
        names = [each for each in ast.walk(node) if isinstance(each, ast.Name)]
        exchange = {each: _copy_with(each, id=swapped.get(each.id, each.id)) for each in names}
        yield SWAPPED if is_whole_step else ONE_NAME_SWAPPED, with_nodes_replaced(node, exchange)
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub()) if not is_whole_step:
            pass
        case ast.Call(ast.Name("count" | "count_predictors" | "len" | "abs")):
            pass
        case ast.BinOp() | ast.Call() if not _count_in_df(node):
            yield ROUNDED, expression_from("rounded(a)", rounded=supplied("rounded"), a=node)


def _arithmetic_nodes(nodes: Any, is_whole_step: bool = True) -> Iterator[tuple[ast.expr, bool]]:
    """Yield each node of arithmetic, and whether it is the whole right side of a step.

    Conditions and indexes are skipped, since students do not work those out.
    """
    for node in nodes:
        match node:
            case ast.Assign(value=value) | ast.AnnAssign(value=value) | ast.Return(value):
                yield from _arithmetic_nodes([value])
            case ast.AugAssign(value=value) | ast.Expr(value):
                yield from _arithmetic_nodes([value], is_whole_step=False)
            case ast.For() | ast.While() | ast.If():
                yield from _arithmetic_nodes([*node.body, *node.orelse])
            case ast.IfExp():
                yield from _arithmetic_nodes([node.body, node.orelse], is_whole_step)
            case ast.ListComp() | ast.GeneratorExp():
                yield from _arithmetic_nodes([node.elt], is_whole_step)
            case ast.Tuple(items):
                yield from _arithmetic_nodes(items, is_whole_step)
            case ast.Name() if not is_whole_step:
                yield node, False
            case ast.BinOp() | ast.UnaryOp() | ast.Call():
                yield node, is_whole_step
                if not _count_in_df(node):
                    parts = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
                    yield from _arithmetic_nodes(parts, is_whole_step=False)


def expression_from(template: str, **parts: ast.expr) -> ast.expr:
    """Parse a template such as "a / b", and put these nodes in place of its names."""
    tree = _parsed(template)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in parts]
    return with_nodes_replaced(tree, {node: parts[node.id] for node in names})


@cache
def _parsed(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def with_nodes_replaced(tree: Any, new: Mapping[Any, ast.AST]) -> Any:
    """Return the tree with some nodes replaced. The rest is shared, as copying is slow."""
    if isinstance(tree, list):
        items = [with_nodes_replaced(item, new) for item in tree]
        return tree if items == tree else items
    if not isinstance(tree, ast.AST):
        return tree
    if tree in new:
        return new[tree]
    fields = ((name, old, with_nodes_replaced(old, new)) for name, old in ast.iter_fields(tree))
    changed = {name: value for name, old, value in fields if value is not old}
    return _copy_with(tree, **changed) if changed else tree


def _copy_with(node: Any, **fields: Any) -> Any:
    other = copy(node)
    vars(other).update(fields)
    return other
