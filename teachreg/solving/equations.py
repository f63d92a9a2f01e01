"""The equations between the quantities, written in the symbols of `quantities.py`.

A new equation is one entry here. `rules.py` rearranges it, and `tests/solving/test_equations.py`
checks it against the textbook's formulas. Of two routes that are equally good, the earlier wins.
They use degrees of freedom in place of n and k, because an ANOVA table can give those alone.
"""

from dataclasses import dataclass

_P_OF_T = {
    "two-sided": "p = t_tails(t, df_Res)",
    "greater": "p = t_above(t, df_Res)",
    "less": "p = t_below(t, df_Res)",
}
_P_OF_F = "p = f_tail(F, df_M, df_Res)"


@dataclass(frozen=True)
class Hypothesis:
    """Which test `p` belongs to: the slope's t test, or else the model's F test.

    `has_null` is true if the slope is tested against a value other than 0. `side` is "two-sided",
    "greater" or "less".
    """

    of_slope: bool = False
    has_null: bool = False
    side: str = "two-sided"

    @property
    def is_same_as_f_test(self) -> bool:
        """Whether, with one predictor, the t test and the F test have the same p."""
        return not self.has_null and self.side == "two-sided"


def for_any_model(test: Hypothesis) -> list[str]:
    """Return the equations that hold for any number of predictors."""
    return [
        "df_T = n - 1",
        "df_Res = n - k - 1",
        "df_M = k",
        "df_T = df_M + df_Res",
        "SS_T = SS_M + SS_Res",
        "MS_M = SS_M / df_M",
        "MS_Res = SS_Res / df_Res",
        "MS_T = SS_T / df_T",
        "R2 = SS_M / SS_T",
        "R2 = 1 - SS_Res / SS_T",
        "s = sqrt(MS_Res)",
        "F = MS_M / MS_Res",
        "F = df_Res * R2 / (df_M * (1 - R2))",
        "R2_adj = 1 - (1 - R2) * (df_T / df_Res)",
        "y_bar = T_y / n",
        "S_yy = T_yy - n * y_bar**2",
        "SS_T = S_yy",
        "MS_T = s2_y",
        "s2_y = S_yy / (n - 1)",
        "s_y = sqrt(s2_y)",
        "t = (b - null) / SE_b" if test.has_null else "t = b / SE_b",
        "t_star = t_critical(level, df_Res)",
        "low = b - t_star * SE_b",
        "high = b + t_star * SE_b",
        "e_0 = y_0 - y_hat_0",
        "SE_mean = s * sqrt(h_0)",
        "SE_new = s * sqrt(1 + h_0)",
        "low_mean = y_hat_0 - t_star * SE_mean",
        "high_mean = y_hat_0 + t_star * SE_mean",
        "low_new = y_hat_0 - t_star * SE_new",
        "high_new = y_hat_0 + t_star * SE_new",
        "p_F = f_tail(F, df_M, df_Res)",
        *([_P_OF_T[test.side]] if test.of_slope else [_P_OF_F, "p_F = p"]),
    ]


def for_one_predictor(test: Hypothesis) -> list[str]:
    """Return the equations that hold only when there is one predictor."""
    equations = [
        "x_bar = T_x / n",
        "S_xx = T_xx - n * x_bar**2",
        "S_xy = T_xy - T_x * T_y / n",
        "s2_x = S_xx / (n - 1)",
        "s_x = sqrt(s2_x)",
        "s_xy = S_xy / (n - 1)",
        "b = S_xy / S_xx",
        "b = r * (s_y / s_x)",
        "r = S_xy / sqrt(S_xx * S_yy)",
        "a = y_bar - b * x_bar",
        "SE_b = s / sqrt(S_xx)",
        "SE_a = s * sqrt(1 / n + x_bar**2 / S_xx)",
        "y_hat_0 = a + b * x_0",
        "h_0 = 1 / n + (x_0 - x_bar)**2 / S_xx",
        "R2 = r**2",
        "SS_M = b * S_xy",
        "SE_b = s / (s_x * sqrt(n - 1))",
    ]
    if not test.has_null:
        equations += ["t = r * sqrt(df_Res) / sqrt(1 - r**2)", "F = t**2"]
    if test.is_same_as_f_test:
        equations.append(_P_OF_F if test.of_slope else _P_OF_T["two-sided"])
    return equations


# A shortcut combines two or three of the equations above. It is needed when each of those still
# has two unknowns, since the solver uses one equation at a time.
SHORTCUTS_FOR_ANY_MODEL = [
    "R2 = df_M * F / (df_M * F + df_Res)",
    "df_M = R2 * df_T / (R2 + F * (1 - R2))",
    "df_M = (SS_T - df_T * MS_Res) / (MS_M - MS_Res)",
    "df_Res = df_M * (1 - R2) / (R2 - R2_adj)",
    "df_Res = df_M * F * (1 - R2) / R2",
    "R2_adj = 1 - MS_Res / MS_T",
    "R2_adj = R2 * (1 - 1 / F)",
    "MS_T = 1 / (R2 / MS_M + (1 - R2) / MS_Res)",
    "S_yy = T_yy - y_bar * T_y",
    "n = (T_yy + s2_y) / (y_bar**2 + s2_y)",
    "b = (low + high) / 2",
    "y_hat_0 = (low_mean + high_mean) / 2",
    "y_hat_0 = (low_new + high_new) / 2",
    "SE_new = sqrt(MS_Res + SE_mean**2)",
]
SHORTCUTS_FOR_ONE_PREDICTOR = [
    "s = s_y * sqrt((1 - r**2) * (df_T / df_Res))",
    "b = s_xy / s2_x",
    "r = s_xy / (s_x * s_y)",
    "R2 = b**2 * S_xx / S_yy",
    "SS_M = b**2 * S_xx",
    "SS_M = S_xy**2 / S_xx",
    "F = b**2 / SE_b**2",
    "S_xx = T_xx - x_bar * T_x",
    "n = (T_xx + s2_x) / (x_bar**2 + s2_x)",
    "S_xy = T_xy - x_bar * T_y",
    "S_xy = T_xy - y_bar * T_x",
    "T_xy = a * T_x + b * T_xx",
    "y_hat_0 = y_bar + b * (x_0 - x_bar)",
]
