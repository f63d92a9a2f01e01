"""The equations that tie the quantities together. Most are read from the textbook's formulas."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from teachreg import formulas as book
from teachreg.core.formula import Formula
from teachreg.formulas.least_squares import slope_from_products
from teachreg.solving.algebra import parsed, rearrangements, variables
from teachreg.solving.quantities import CHOSEN, QUANTITIES
from teachreg.working.source import source_of, substituted

_NAMES = {q.in_formulas: ast.Name(q.name, ast.Load()) for q in QUANTITIES.values()}
_NAMES["SE"] = _NAMES["SE_b"]


@dataclass(frozen=True)
class Hypothesis:
    """What p is the p of. `side` is "two-sided", "greater" or "less"."""

    of_slope: bool = False
    has_null: bool = False
    side: str = "two-sided"

    @property
    def is_plain(self) -> bool:
        """With one predictor, is this the test that F makes too?"""
        return not self.has_null and self.side == "two-sided"


@dataclass(frozen=True, eq=False)
class Rule:
    """One way to get `target`. `turned_from` is the rule as a book has it, if that differs."""

    target: str
    expression: ast.expr
    one_predictor: bool
    is_short_cut: bool = False
    turned_from: "Rule | None" = None
    loses_sign: bool = False

    @cached_property
    def inputs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(variables(self.expression)))

    @property
    def effort(self) -> int:
        """In steps. A teacher would go a long way round before rearranging a short cut."""
        if not self.is_short_cut:
            return 1
        return 20 if self.turned_from else 6

    @cached_property
    def look_up(self) -> Formula | None:
        match self.expression:
            case ast.Call(ast.Name(function)):
                return book.ALL.get(function)
        return None


def _line(formula: Formula, start: str = "") -> str:
    """A formula's last line of arithmetic, or the line that starts like this."""
    lines = [ast.unparse(line) for line in source_of(formula.function)[1][:-1]]
    return [line for line in lines if line.startswith(start)][-1]


def _in_df(formula: Formula) -> str:
    """An ANOVA table can give a df without giving n."""
    line = _line(formula).replace("n - k - 1", "df_Res").replace("n - 2", "df_Res")
    return line.replace("n - 1", "df_T").replace("k", "df_M")


def _ends(formula: Formula, suffix: str = "") -> list[str]:
    return [_line(formula, end).replace(end, end + suffix) for end in ("low", "high")]


def _of_y(formula: Formula) -> str:
    return _line(formula).replace("x", "y")


def _for_any_model(test: Hypothesis) -> Iterator[str]:
    yield from map(_line, (book.df_total, book.df_residual))
    yield from ("df_M = k", "df_T = df_M + df_Res")
    yield from map(
        _line, (book.ss_total_from_parts, book.ms_model, book.ms_residual, book.ms_total)
    )
    yield from map(_line, (book.r_squared, book.r_squared_from_residuals, book.se_estimate))
    yield _line(book.f_ratio)
    yield from map(_in_df, (book.f_from_r_squared, book.adjusted_from_r_squared))
    yield from ("y_bar = T_y / n", "S_yy = T_yy - n * y_bar**2", "SS_T = S_yy", "MS_T = s2_y")
    yield from (_of_y(book.variance), _of_y(book.standard_deviation))
    yield _line(book.t_value) if test.has_null else "t = b / SE_b"
    yield "t_star = t_critical(level, df_Res)"
    yield from _ends(book.coefficient_interval)
    yield "e_0 = y_0 - y_hat_0"
    yield from (_line(book.se_mean), _line(book.se_new_case))
    yield from (*_ends(book.mean_interval, "_mean"), *_ends(book.prediction_interval, "_new"))
    yield _line(book.p_of_f).replace("p =", "p_F =")
    if test.of_slope:
        table = {"two-sided": "t_tails", "greater": "t_above", "less": "t_below"}[test.side]
        yield f"p = {table}(t, df_Res)"
    else:
        yield from (_line(book.p_of_f), "p_F = p")


def _for_one_predictor(test: Hypothesis) -> Iterator[str]:
    yield from ("x_bar = T_x / n", "S_xx = T_xx - n * x_bar**2", "S_xy = T_xy - T_x * T_y / n")
    yield from (_line(book.variance), _line(book.standard_deviation), "s_xy = S_xy / (n - 1)")
    yield from map(_line, (slope_from_products, book.slope_from_r, book.correlation))
    yield from map(_line, (book.intercept, book.se_slope, book.se_intercept))
    yield from map(_line, (book.predict, book.leverage_at))
    yield from ("R2 = r**2", "SS_M = b * S_xy", "SE_b = s / (s_x * sqrt(n - 1))")
    if not test.has_null:
        yield from (_in_df(book.t_from_r), "F = t**2")
    if test.is_plain:
        yield _line(book.p_of_f) if test.of_slope else _line(book.p_value)


def _short_cuts_for_any_model() -> Iterator[str]:
    """Each joins two or three of the others, for where no one of them has a single unknown."""
    yield "R2 = df_M * F / (df_M * F + df_Res)"
    yield "df_M = R2 * df_T / (R2 + F * (1 - R2))"
    yield "df_M = (SS_T - df_T * MS_Res) / (MS_M - MS_Res)"
    yield "df_Res = df_M * (1 - R2) / (R2 - R2_adj)"
    yield "df_Res = df_M * F * (1 - R2) / R2"
    yield "R2_adj = 1 - MS_Res / MS_T"
    yield "R2_adj = R2 * (1 - 1 / F)"
    yield "MS_T = 1 / (R2 / MS_M + (1 - R2) / MS_Res)"
    yield from ("S_yy = T_yy - y_bar * T_y", "n = (T_yy + s2_y) / (y_bar**2 + s2_y)")
    yield from ("b = (low + high) / 2", "y_hat_0 = (low_mean + high_mean) / 2")
    yield from ("y_hat_0 = (low_new + high_new) / 2", "SE_new = sqrt(MS_Res + SE_mean**2)")


def _short_cuts_for_one_predictor() -> Iterator[str]:
    yield _in_df(book.se_estimate_from_r)
    yield from ("b = s_xy / s2_x", "r = s_xy / (s_x * s_y)", "R2 = b**2 * S_xx / S_yy")
    yield from ("SS_M = b**2 * S_xx", "SS_M = S_xy**2 / S_xx", "F = b**2 / SE_b**2")
    yield from ("S_xx = T_xx - x_bar * T_x", "n = (T_xx + s2_x) / (x_bar**2 + s2_x)")
    yield from ("S_xy = T_xy - x_bar * T_y", "S_xy = T_xy - y_bar * T_x")
    yield from ("T_xy = a * T_x + b * T_xx", "y_hat_0 = y_bar + b * (x_0 - x_bar)")


@cache
def rules_for(test: Hypothesis) -> list[Rule]:
    """Every equation as it stands, and turned round for each quantity in it."""
    kinds = [
        (_for_any_model(test), False, False),
        (_for_one_predictor(test), True, False),
        (_short_cuts_for_any_model(), False, True),
        (_short_cuts_for_one_predictor(), True, True),
    ]
    return [rule for lines, *kind in kinds for line in lines for rule in _rules(line, *kind)]


@cache
def _rules(line: str, one_predictor: bool, is_short_cut: bool) -> list[Rule]:
    left, right = line.split(" = ")
    target, expression = _NAMES[left].id, substituted(parsed(right), _NAMES)
    rules = [Rule(target, expression, one_predictor, is_short_cut)]
    for unknown, turned, loses_sign in rearrangements(target, expression):
        if unknown not in CHOSEN:
            loses_sign = loses_sign and QUANTITIES[unknown].range.low < 0
            rules.append(Rule(unknown, turned, one_predictor, is_short_cut, rules[0], loses_sign))
    return rules
