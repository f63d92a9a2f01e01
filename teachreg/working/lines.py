"""Write one line of working, from symbols to result, with enough digits to check by hand."""

from collections.abc import Set
from dataclasses import dataclass
from decimal import Decimal

from teachreg.core.arithmetic import ZERO
from teachreg.formatting.rich_text import RichText, joined
from teachreg.working.digits import MOST_EXTRA, PrintedNumber, in_full, printed
from teachreg.working.expressions import Node, Operation, Sum
from teachreg.working.typesetting import Numbers, typeset


@dataclass(frozen=True)
class Stage:
    """What follows one equals sign. The sign is ≈ where rounding has come in."""

    relation: str
    rich_text: RichText

    @classmethod
    def of(cls, rich_text: RichText, rounded: bool) -> "Stage":
        return cls("≈" if rounded else "=", rich_text)


@dataclass(frozen=True)
class WorkedLine:
    """A left side and a chain of equalities. `symbols` is the right side with no numbers in."""

    left: RichText
    stages: list[Stage]
    is_long: bool = False
    symbols: RichText | None = None

    @property
    def formula(self) -> RichText:
        return self.symbols or self.stages[0].rich_text

    def on_one_row(self) -> RichText:
        return joined(" ", [self.left, *(f"{s.relation} " + s.rich_text for s in self.stages)])

    @classmethod
    def stating(cls, left: RichText, value: Decimal) -> "WorkedLine":
        """Make a line that only states a value."""
        number = printed(value)
        return cls(left, [Stage.of(number.rich_text(), number.rounded)])


def worked_line(left: RichText, root: Node, *, in_symbols: bool = True) -> WorkedLine:
    """Write an expression in symbols, in numbers, by terms, by sums, and as its result."""
    written = [(typeset(root), False)] if in_symbols else []
    for numbers in _checked_stages(root):
        written.append((typeset(root, numbers), any(n.rounded for n in numbers.values())))
    stages: list[Stage] = []
    before, was_rounded = left, False
    for rich_text, rounded in written:
        if rich_text.text != before.text:
            stages.append(Stage.of(rich_text, rounded or was_rounded))
        before, was_rounded = rich_text, rounded
    return WorkedLine(left, stages, any(isinstance(node, Sum) for node in root.walk()))


def _checked_stages(root: Node) -> list[Numbers]:
    """Round each stage's numbers so that they give the next stage and the result."""
    plan = _plan_stages(root)
    if not root.value.is_finite():
        return [_numbers(root, done, 0) for done in (plan[0], {root})]
    # A result that sits on a rounding tie can never be reached, so it may need one digit more.
    for extra in range(3):
        stages: list[Numbers] = [_numbers(root, {root}, extra)]
        for done in reversed(plan):
            fitting = _fewest_digits(root, done, {**stages[0], **stages[-1]})
            if fitting is None:
                break
            stages.insert(0, fitting)
        else:
            return stages
    return [_numbers(root, {root}, 0)]


def _plan_stages(root: Node) -> list[Set[Node]]:
    """List, for each stage before the result, the nodes that it shows as single numbers."""
    sums = [node for node in root.walk() if isinstance(node, Sum)]
    plan: list[Set[Node]] = [set()]
    if sums:
        plan.append({term for each in sums for term in each.parts})
    if sums and root not in sums:
        plan.append(set(sums))
    if isinstance(root, Operation) and all(in_full(p.value) is not None for p in root.parts):
        plan.append(set(root.parts))
    return plan


def _fewest_digits(root: Node, done: Set[Node], targets: Numbers) -> Numbers | None:
    for extra in range(MOST_EXTRA):
        numbers = _numbers(root, done, extra)
        to_reach = (node for node in targets if node.parts and node not in numbers)
        if all(targets[node].agrees_with(recomputed(node, numbers)) for node in to_reach):
            return numbers
    return None


def _numbers(node: Node, done: Set[Node], extra: int) -> dict[Node, PrintedNumber]:
    if node in done or not node.parts:
        beside = max((abs(p.value) for p in node.parts if p.value.is_finite()), default=ZERO)
        return {node: printed(node.value, extra, beside)}
    return {n: p for part in node.parts for n, p in _numbers(part, done, extra).items()}


def recomputed(node: Node, numbers: Numbers) -> Decimal:
    """Recompute a node from the printed numbers, as a student's calculator would."""
    if node in numbers:
        return numbers[node].value
    return node.combine([recomputed(part, numbers) for part in node.parts])
