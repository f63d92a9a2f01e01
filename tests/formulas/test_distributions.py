"""The tables at the back, against SciPy's."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

import teachreg as tr
from teachreg.core import distributions

FIRST, SECOND = [1, 2, 3, 10, 59, 60], [1, 2, 5, 26, 330, 398, 5000, 249_990]
LEVELS = [1e-6, 0.01, 0.3, 0.5, 0.95, 0.999, 1 - 1e-7]


def agree(ours, theirs, cases, **tolerance):
    for case in cases:
        assert ours(*case) == pytest.approx(
            theirs(*case), **{"rel": 1e-9, "abs": 1e-250} | tolerance
        )


def test_tails():
    values = [0, 1e-9, 0.01, 0.5, 1, 2, 4, 9, 14, 30, 100, 900, 1e4, 1e9]
    agree(tr.f_tail, stats.f.sf, product(values, FIRST, SECOND))
    agree(tr.t_tails, lambda t, df: 2 * stats.t.sf(abs(t), df), product([-3, 0.2, 35], SECOND))
    agree(tr.chi_square_tail, stats.chi2.sf, product(values, FIRST))


def test_critical_values():
    agree(tr.f_critical, stats.f.ppf, product(LEVELS, FIRST, SECOND), rel=1e-7)
    agree(tr.t_critical, lambda p, df: stats.t.isf((1 - p) / 2, df), product(LEVELS[1:], SECOND))
    agree(tr.chi_square_critical, stats.chi2.ppf, product(LEVELS, FIRST), rel=1e-7)


def test_noncentral_f():
    cases = product([1.5, 4, 160], [1, 3, 60], SECOND, [1e-6, 1, 10, 300, 1e5])
    agree(tr.shifted_f_tail, stats.ncf.sf, cases, abs=1e-9)


def test_binomial_tails_of_many_cases():
    for n, p, excess in product([15, 1000, 250_000], [0.001, 0.05], [0, 1, 1.2]):
        count = int(n * p * excess) + 1
        ours = distributions.beta_below(p, 1 - p, count, n - count + 1)
        assert ours == pytest.approx(stats.binom.sf(count - 1, n, p), rel=1e-9)


@pytest.mark.parametrize("df", SECOND)
def test_thousands_of_tails_at_once(df):
    t = np.r_[0, np.random.default_rng(1).normal(0, 4, 2000), np.geomspace(5, 1e8, 60)]
    ours = distributions.t_beyond_each(t, df)
    np.testing.assert_allclose(ours, 2 * stats.t.sf(np.abs(t), df), rtol=1e-8, atol=1e-200)
