"""What a textbook looks up in the tables at the back. Here SciPy does it."""

from decimal import Decimal

from teachreg.formulas.notation import Number


def t_tails(t: Number, df: Number) -> Number:
    """The area in both tails of the t distribution, beyond ±t."""
    return 2 * _look_up("stdtr", df, -abs(t))


def t_critical(level: Number, df: Number) -> Number:
    """The t that leaves this share of the t distribution between -t and +t."""
    return -_look_up("stdtrit", df, (1 - level) / 2)


def f_tail(F: Number, df_1: Number, df_2: Number) -> Number:
    """The area of the F distribution to the right of F."""
    return _look_up("fdtrc", df_1, df_2, F)


def _look_up(table: str, *numbers: Number) -> Number:
    from scipy import special  # Slow to import, and not needed until the first test.

    return Decimal(str(getattr(special, table)(*map(float, numbers))))
