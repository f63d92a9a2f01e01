"""Chapter 1. Describing one variable, and how two vary together."""

from teachreg.formulas.notation import Column, Number, Varying, count, formula, sqrt, sum


@formula
def number_of_cases(y: Column) -> Number:
    """The number of complete cases is `n`."""
    n = count(y)
    return n


@formula
def total(y: Column) -> Number:
    """The values of `y` add up to `T`."""
    T = sum(y_i for y_i in y)
    return T


@formula
def mean(x: Column) -> Number:
    """The mean of `x` is `x_bar`."""
    n = count(x)
    x_bar = sum(x_i for x_i in x) / n
    return x_bar


@formula
def deviations(x: Column) -> Column:
    """A deviation `d` says how far a case's `x` is above (+) or below (-) the mean."""
    x_bar = mean(x)
    d = [x_i - x_bar for x_i in x]
    return d


@formula
def squared_error_about(y: Column, c: Number) -> Number:
    """Guessing `c` for every `y` leaves squared misses that add up to `SS`."""
    SS = sum((y_i - c) ** 2 for y_i in y)
    return SS


@formula
def sum_of_squares(x: Column) -> Number:
    """The squared deviations of `x` from its mean add up to `S_xx`."""
    x_bar = mean(x)
    S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
    return S_xx


@formula(cases=2)
def variance(x: Column) -> Number:
    """The variance of `x`, roughly its average squared deviation, is `s2_x`.

    Weighted: Per degree of freedom, the weighted squares of `x` come to `s2_x`.
    """
    n = count(x)
    S_xx = sum_of_squares(x)
    s2_x = S_xx / (n - 1)
    return s2_x


@formula(cases=2)
def standard_deviation(x: Column) -> Number:
    """The standard deviation of `x`, a yardstick for its deviations, is `s_x`.

    Weighted: On the scale of the weights, the spread of `x` is `s_x`.
    """
    s2_x = variance(x)
    s_x = sqrt(s2_x)
    return s_x


@formula(cases=2)
def standard_scores(x: Varying) -> Column:
    """A standard score `z` says how many standard deviations a case's `x` is from the mean."""
    x_bar = mean(x)
    s_x = standard_deviation(x)
    z = [(x_i - x_bar) / s_x for x_i in x]
    return z


@formula(cases=2)
def population_standard_scores(x: Varying) -> Column:
    """The standard score `z` of `x` when these cases are the whole population."""
    N = count(x)
    mu = mean(x)
    sigma = sqrt(sum((x_i - mu) ** 2 for x_i in x) / N)
    z = [(x_i - mu) / sigma for x_i in x]
    return z


@formula(symmetric=True)
def sum_of_products(x: Column, y: Column) -> Number:
    """The deviations of `x` and `y`, multiplied case by case, add up to `S_xy`."""
    x_bar = mean(x)
    y_bar = mean(y)
    S_xy = sum((x_i - x_bar) * (y_i - y_bar) for x_i, y_i in zip(x, y))
    return S_xy


@formula(cases=2)
def correlation(x: Varying, y: Varying) -> Number:
    """On a scale from −1 to 1, the correlation of `x` with `y` is `r`.

    Weighted: On a scale from −1 to 1, the weighted correlation of `x` with `y` is `r`.
    """
    S_xy = sum_of_products(x, y)
    S_xx = sum_of_squares(x)
    S_yy = sum_of_squares(y)
    r = S_xy / sqrt(S_xx * S_yy)
    return r
