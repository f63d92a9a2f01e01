"""The `for` of a comprehension, read as an index and its limits."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from teachreg.working.expressions import Node, Rows
from teachreg.working.scope import Scope, Untypesettable
from teachreg.working.symbols import Symbol

Comprehension = ast.GeneratorExp | ast.ListComp


class Loop:
    def __init__(self, comprehension: Comprehension, scope: Scope) -> None:
        self.scope = scope
        generator, *others = comprehension.generators
        targets = getattr(generator.target, "elts", [generator.target])
        if others or generator.ifs or not all(isinstance(t, ast.Name) for t in targets):
            raise Untypesettable
        self.names = [target.id for target in targets]
        self.is_unpacked = not isinstance(generator.target, ast.Name)
        source = scope.evaluate(generator.iter)
        self.items = list(source)
        self.symbols: dict[str, Symbol] = {}
        self.counts_itself = False
        if isinstance(source, enumerate):
            # Its counter starts at 0, which no limit on a Σ would show.
            raise Untypesettable
        if isinstance(source, range):
            self._read_range(source, comprehension.elt)
        else:
            self._read_columns(generator.iter)

    def _read_range(self, numbers: range, term: ast.expr) -> None:
        self.index = self.names[0]
        uses = self._uses(term)
        picks = sum(self._uses(n.slice) for n in ast.walk(term) if isinstance(n, ast.Subscript))
        if numbers.step != 1 or 0 < picks < uses:
            raise Untypesettable
        self.counts_itself = not picks and uses > 0
        self.first = numbers.start + (not self.counts_itself)

    def _uses(self, tree: ast.AST) -> int:
        return sum(isinstance(node, ast.Name) and node.id == self.index for node in ast.walk(tree))

    def _read_columns(self, source: ast.expr) -> None:
        is_zip = isinstance(source, ast.Call) and ast.unparse(source.func) == "zip"
        columns = source.args if isinstance(source, ast.Call) and is_zip else [source]
        starts = [self._start(column) for column in columns]
        self.first = max(starts) + 1
        self.index = Symbol.of(self.names[0]).index or ("j" if self.scope.varying else "i")
        for name, column, start in zip(self.names, columns, starts):
            whole = column.value if isinstance(column, ast.Subscript) else column
            behind = max(starts) - start
            # `for v in x` reads as x_i, and its partner from x[:-1] as x_(i−1).
            if isinstance(whole, ast.Name) and (behind or not Symbol.of(name).index):
                subscript = f"{self.index}−{behind}" if behind else self.index
                self.symbols[name] = self.scope.symbol(whole.id).indexed(subscript)

    def _start(self, column: ast.expr) -> int:
        match column:
            case ast.Subscript(slice=ast.Slice(lower=ast.Constant(int(start)), step=None)):
                return start
            case ast.Subscript(slice=ast.Slice(lower=None, step=None)):
                return 0
            case ast.Subscript(slice=ast.Slice()):
                raise Untypesettable
        return 0

    def scope_at(self, position: int, numbered: bool = False) -> Scope:
        item = self.items[position]
        values = dict(zip(self.names, item if self.is_unpacked else [item]))
        row = self.scope.in_row(values, self.symbols)
        if numbered:
            row = replace(row, places={**row.places, self.index: str(self.first + position)})
        return row

    def rows(self, build: Callable[[int], Node]) -> Rows:
        count, subject = len(self.items), self.scope.subject
        last = self.first + count - 1
        rows = Rows(self.index, self.first, count, str(last), build)
        if self.counts_itself:
            return rows
        if self.index != "i":
            rows.upper = "k" if self.scope.data is None else rows.upper
        elif subject.labels is not None and last == len(subject.labels):
            rows.upper = "n"
            rows.labels = subject.labels[self.first - 1 :]
            if subject.focus is not None and subject.focus >= self.first - 1:
                rows.focus = subject.focus - self.first + 1
        return rows


@lru_cache(maxsize=256)
def over_each(column: ast.expr) -> ast.GeneratorExp:
    """`sum(x)` means the same as `sum(value for value in x)`."""
    if not isinstance(column, ast.Name):
        raise Untypesettable
    loop = ast.comprehension(ast.Name("each_value", ast.Store()), column, [], 0)
    return ast.GeneratorExp(ast.Name("each_value", ast.Load()), [loop])
