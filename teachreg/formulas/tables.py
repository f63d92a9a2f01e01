"""What a textbook looks up in the tables at the back. Here SciPy does it."""

from decimal import Decimal

from teachreg.formulas.notation import Number, look_up


@look_up
def t_tails(t: Number, df: Number) -> Number:
    """The area in both tails of the t distribution, beyond ±t."""
    return 2 * _scipy("stdtr", df, -abs(t))


@look_up
def t_critical(level: Number, df: Number) -> Number:
    """The t that leaves this share of the t distribution between −t and +t."""
    return -_scipy("stdtrit", df, (1 - level) / 2)


@look_up
def f_tail(F: Number, df_1: Number, df_2: Number) -> Number:
    """The area of the F distribution to the right of F."""
    return _scipy("fdtrc", df_1, df_2, F)


@look_up
def f_critical(level: Number, df_1: Number, df_2: Number) -> Number:
    """The F that has this share of the F distribution to its left."""
    return _scipy("fdtri", df_1, df_2, level)


@look_up
def shifted_f_tail(F: Number, df_1: Number, df_2: Number, shift: Number) -> Number:
    """The area to the right of F under the noncentral F distribution, which real effects give."""
    below = _scipy("ncfdtr", df_1, df_2, shift, F)
    # SciPy gives NaN once the area is too small to compute.
    return Decimal(1) if below.is_nan() and shift > F else 1 - below


@look_up
def chi_square_critical(level: Number, df: Number) -> Number:
    """The value that has this share of the chi-square distribution to its left."""
    return _scipy("chdtri", df, 1 - level)


def _scipy(table: str, *numbers: Number) -> Number:
    from scipy import special  # Slow to import, and not needed until the first test.

    return Decimal(str(getattr(special, table)(*map(float, numbers))))
