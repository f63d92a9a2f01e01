"""Parse a side of a derivation's equation into an expression that can be typeset and evaluated."""

import ast
from collections.abc import Mapping
from decimal import Decimal
from functools import cache, cached_property
from typing import Any

from teachreg import formulas
from teachreg.core.arithmetic import InputDecimal, sum
from teachreg.core.evaluator import Evaluator
from teachreg.derivations.derivation import Derivation, Let
from teachreg.formatting.symbols import Symbol
from teachreg.working.expressions import IndexedTerms, NamedValue, Node, Operation, Sum
from teachreg.working.parser import OPERATORS
from teachreg.working.typesetting import typeset

# These names are computed by the formulas, so a line that uses one checks the derivation by them.
_FORMULAS: dict[str, tuple[Any, dict[str, str]]] = {
    "n": (formulas.number_of_cases, {}),
    "x_bar": (formulas.mean, {}),
    "y_bar": (formulas.mean, {"x": "y"}),
    "S_xx": (formulas.sum_of_squares, {}),
    "S_xy": (formulas.sum_of_products, {}),
    "a": (formulas.intercept, {}),
    "b": (formulas.slope, {}),
    "y_hat": (formulas.fitted_values, {}),
    "e": (formulas.residuals, {}),
    "SS_T": (formulas.ss_total, {}),
    "SS_M": (formulas.ss_model, {}),
    "SS_Res": (formulas.ss_residual, {}),
    "sigma_a": (formulas.sd_of_intercept, {}),
    "sigma_b": (formulas.sd_of_slope, {}),
}


class DerivationScope:
    """The values of a derivation's names on some data. Use it in the `EXACT` decimal context."""

    def __init__(self, derivation: Derivation, data: Mapping[str, Any]) -> None:
        self.derivation, self.evaluator = derivation, Evaluator(**data)
        self.n = len(data["y"])
        self._definitions = dict(line.sides for line in derivation.lines if isinstance(line, Let))
        self._values: dict[tuple[str, int], Decimal] = {}

    def read(self, side: str, case: int = 0) -> Node:
        """Parse and evaluate one side. Outside a Σ, the index i is this `case`, counting from 0."""
        return self._node(_parsed(side), case)

    def _node(self, tree: ast.expr, case: int) -> Node:
        match tree:
            case ast.Constant(int(number)):
                return Node(InputDecimal(number))
            case ast.Name(name):
                return NamedValue(self._value(name, case), Symbol.of(name), name.endswith("_i"))
            case ast.UnaryOp(ast.USub(), operand):
                return Operation.of("negative", self._node(operand, case))
            case ast.BinOp(left, op, right):
                first, last = self._node(left, case), self._node(right, case)
                node = Operation.of(OPERATORS[type(op)], first, last)
                if isinstance(op, ast.Add | ast.Sub):
                    # Parts that cancel must give 0, and not what 60 digits leave of it.
                    added = last.value if isinstance(op, ast.Add) else -last.value
                    node.value = sum([first.value, added])
                return node
            case ast.List([inner]):
                return Operation.of("brackets", self._node(inner, case), work=lambda value: value)
            case ast.Call(ast.Name("sqrt"), [inner]):
                return Operation.of("sqrt", self._node(inner, case))
            case ast.Call(ast.Name("Σ"), [term]):
                return self._sum(term, 1)
            case ast.Call(ast.Name("Σ"), [term, ast.Constant(int(first))]):
                return self._sum(term, first)
            case ast.Call(ast.Name("Average" | "Var" as kind), [inner]):
                return self._over_samples(kind, inner, case)
        raise ValueError(f"A derivation cannot use {ast.unparse(tree)}.")

    def _sum(self, term: ast.expr, first: int) -> Sum:
        cases = range(first - 1, self.n)
        rows = IndexedTerms(
            "i", first, len(cases), Symbol("n"), lambda at: self._node(term, cases[at])
        )
        return Sum(sum(rows[at].value for at in range(rows.count)), rows)

    def _value(self, name: str, case: int) -> Decimal:
        key = name, case if name.endswith("_i") else 0
        if key not in self._values:
            self._values[key] = self._compute(*key)
        return self._values[key]

    def _compute(self, name: str, case: int) -> Decimal:
        if name in self._definitions:
            return self.read(self._definitions[name], case).value
        column, _, index = name.rpartition("_")
        if index.isdigit():
            return self._value(f"{column}_i", int(index) - 1)
        return (
            self._from_data_or_formula(column)[case]
            if index == "i"
            else self._from_data_or_formula(name)
        )

    def _from_data_or_formula(self, name: str) -> Any:
        if name in self.evaluator.data:
            return self.evaluator.data[name]
        formula, given = _FORMULAS[name]
        return self.evaluator.exact(formula, **given)

    def _over_samples(self, kind: str, inner: ast.expr, case: int) -> NamedValue:
        """Return the average or the variance of an expression over `_samples`."""
        values = [sample._node(inner, case).value for sample in self._samples]
        result = sum(values) / len(values)
        if kind == "Var":
            result = sum((value - result) ** 2 for value in values) / len(values)
        written = f"{kind}(" + typeset(self._node(inner, case)) + ")"
        return NamedValue(result, Symbol(written.text, html=written.html))

    @cached_property
    def _samples(self) -> list["DerivationScope"]:
        """Samples in which each y is σ above or below the fitted line, with equal chances.

        There are 2ⁿ such samples. These few (the rows of a Hadamard matrix) give each pair of cases
        each pair of signs equally often, so a square or a product has the same average over them as
        over all 2ⁿ.
        """
        sigma, heights = self._from_data_or_formula("sigma"), self._from_data_or_formula("y_hat")
        samples = []
        for pattern in range(2 ** self.n.bit_length()):
            signs = [(-1) ** (pattern & place).bit_count() for place in range(1, self.n + 1)]
            y = [height + sign * sigma for height, sign in zip(heights, signs)]
            samples.append(DerivationScope(self.derivation, self.evaluator.data | {"y": y}))
        return samples


@cache
def _parsed(side: str) -> ast.expr:
    return ast.parse(side, mode="eval").body
