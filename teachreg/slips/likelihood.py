"""Whether a match is evidence of a slip, or could well be chance.

An arbitrary number lands on a given value with a chance of about its last place, as a share of the
size of the numbers in hand. A slip is believed when its share of all the likely slips outweighs
that chance. So the fewer the digits, and the more slips there are to try, the more it takes.
"""

from collections.abc import Iterator, Sequence
from decimal import ROUND_DOWN, Decimal, localcontext
from math import prod

from teachreg.core.arithmetic import EXACT
from teachreg.slips.answers import WrittenAnswer
from teachreg.slips.changes import ROUNDED, USUAL, SlipKind
from teachreg.slips.search import SlipResult, SlipSearch

CUT_OFF = SlipKind(ROUNDED.name, USUAL, "you cut off the last digits without rounding")

# How belief is shared out before the answer is seen.
_SLIP_SHARE, _ROUNDING_SHARE = 0.7, 0.3
# A short answer is what someone would write whose working came out exactly at it.
_IF_EXACT = 4
# A cause is not worth naming beside one that is this many times as likely.
_OUTWEIGHED = 12


def rank_causes(
    search: SlipSearch, answer: Sequence[WrittenAnswer], may_be_rounding: bool = True
) -> tuple[list[SlipResult], bool]:
    """What would give this wrong answer, the likeliest first; and whether to believe it."""
    with localcontext(EXACT):
        fitting = [*_shares(search.slips, _SLIP_SHARE, search, answer)]
        if may_be_rounding:
            cut = [v.quantize(n.unit, ROUND_DOWN) for n, v in zip(answer, search.right)]
            roundings = [*search.roundings, SlipResult(CUT_OFF, tuple(cut), CUT_OFF.weight)]
            fitting += _shares(roundings, _ROUNDING_SHARE, search, answer)
        chance = prod(map(_chance, answer, search.right))
    fitting.sort(key=lambda pair: -pair[0])
    likely = [outcome for share, outcome in fitting if share * _OUTWEIGHED >= fitting[0][0]]
    return likely, sum(share for share, _ in fitting) > chance


def _chance(number: WrittenAnswer, right: Decimal) -> float:
    return float(number.unit / max(abs(number.value), abs(right), number.unit))


def _shares(
    outcomes: Sequence[SlipResult],
    whole: float,
    search: SlipSearch,
    answer: Sequence[WrittenAnswer],
) -> Iterator[tuple[float, SlipResult]]:
    def fits(outcome: SlipResult) -> bool:
        # Many slips give something tiny, and an answer of 0 is no sign of any of them.
        pairs = zip(answer, outcome.values)
        return all(number.agrees_with(v) if number.value else not v for number, v in pairs)

    def shows(outcome: SlipResult) -> bool:
        differences = (abs(value - right) for value, right in zip(outcome.values, search.right))
        return any(gap >= number.unit / 2 for gap, number in zip(differences, answer))

    # Only slips that would show in so many digits compete, with a share kept for all the rest.
    total = USUAL + sum(each.weight for each in outcomes if shows(each) or fits(each))
    for outcome in filter(None, map(search.plausible, filter(fits, outcomes))):
        is_exact = all(number.value == value for number, value in zip(answer, outcome.values))
        bonus = _IF_EXACT if is_exact and outcome.kind is not CUT_OFF else 1
        yield whole * bonus * outcome.weight / total, outcome
