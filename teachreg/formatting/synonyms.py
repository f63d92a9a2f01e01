"""What textbooks call each quantity, so that "SSE", "RSS" and "SS_Res" all find `ss_residual`."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from teachreg.errors import DataError
from teachreg.formatting import phrases
from teachreg.formatting.symbols import current_notation

# By the course's symbol. The names that teachreg's own functions know come first.
QUANTITIES = {
    "a": "intercept b0 beta0 beta0_hat beta_hat0 constant",
    "b": "slope b1 beta1 beta1_hat beta_hat1",
    "SE_a": "se_intercept SE_b0 SE_beta0_hat SE_beta_hat0",
    "SE_b": "se_slope SE_b1 SE_beta1_hat SE_beta_hat1",
    "SS_Res": "ss_residual SSE RSS SS_error SS_resid",
    "SS_M": "ss_model SS_reg SS_regression RegSS MSS",
    "SS_T": "ss_total SST TSS SSTO SS_tot",
    "MS_Res": "ms_residual MSE MS_error",
    "MS_M": "ms_model MS_reg MS_regression",
    "MS_T": "ms_total MST",
    "df_Res": "df_residual df_E df_error df_resid",
    "df_M": "df_model df_reg df_regression",
    "df_T": "df_total",
    "SS_PE": "ss_pure_error",
    "s": "se_estimate RSE SEE s_e s_est sigma_hat",
    "R2": "r_squared Rsq",
    "R2_adj": "adjusted_r_squared adj_R2 adjusted_R2 adj_r_squared",
    "r": "r correlation",
    "S_xx": "s_xx sum_of_squares SS_x SS_xx",
    "S_xy": "s_xy sum_of_products SP SS_xy",
    "S_yy": "s_yy ss_total SS_y SS_yy",
    "x_bar": "mean_x",
    "y_bar": "mean_y",
    "s_x": "sd_x",
    "s_y": "sd_y",
    "F": "f f_ratio",
    "n": "n number_of_cases",
    "k": "k df_model",
}
# R is for regression in some books and for residual in others. E is for explained, or for error.
_AMBIGUOUS = {
    "ssr": ("SS_M", "SS_Res"),
    "ess": ("SS_M", "SS_Res"),
    "msr": ("MS_M", "MS_Res"),
    "dfr": ("df_M", "df_Res"),
}
_SPELT = {"β": "beta", "σ": "sigma", "\u0302": "hat", "\u0304": "bar"}


def normalize_name(name: object) -> str:
    """Remove case and punctuation: β̂₁ becomes betahat1, and R² and R^2 become r2."""
    letters = unicodedata.normalize("NFKD", str(name)).casefold()
    return re.sub(r"[\s_^().-]", "", letters.translate(str.maketrans(_SPELT)))


def course_name(typed: object) -> str | None:
    """Find the course's symbol for a name from any book. An ambiguous name is an error."""
    name = normalize_name(typed)
    if name in _AMBIGUOUS:
        first, second = (QUANTITIES[each].split()[0] for each in _AMBIGUOUS[name])
        raise DataError(
            f"{typed} means {first!r} in some books and {second!r} in others. Use one of those "
            "names, or choose your book's symbols with use_notation."
        )
    names = {own: [own, *others.split()] for own, others in QUANTITIES.items()}
    return next((own for own in names if name in map(normalize_name, names[own])), None)


def resolve_name(typed: object, choices: Collection[str]) -> str | None:
    """Find which of `choices` a name stands for, in any letter case and from any book.

    The chosen notation is tried first. Without it, a name such as SSR raises a `DataError`.
    """
    if isinstance(typed, str) and typed in choices:
        return typed
    chosen = {
        normalize_name(text): own for own, text in current_notation().items() if own in QUANTITIES
    }
    own = chosen.get(normalize_name(typed)) or course_name(typed)
    known = [name for name in QUANTITIES.get(own or "", "").split() if name in choices]
    return next(
        iter(known or [name for name in choices if normalize_name(name) == normalize_name(typed)]),
        None,
    )


def suggestion(typed: object, choices: Iterable[str]) -> str:
    """Suggest the quantity that a mistyped name, or another book's, may stand for."""
    choices = list(choices)
    try:
        return phrases.suggestion(resolve_name(typed, choices) or typed, choices)
    except DataError as ambiguity:
        return str(ambiguity)
