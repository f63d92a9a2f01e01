"""The one-sided tables, and how a look-up reads."""

from itertools import product

import pytest
from scipy import stats

import teachreg as tr


@pytest.mark.parametrize("df", [1, 4, 30, 2000])
def test_one_sided_tables_agree_with_scipy(df):
    for t in (-9, -1.3, 0, 0.2, 2.5, 12):
        assert tr.t_above(t, df) == pytest.approx(stats.t.sf(t, df), rel=1e-9, abs=0)
        assert tr.t_below(t, df) == pytest.approx(stats.t.cdf(t, df), rel=1e-9, abs=0)
    for level in (0.001, 0.05, 0.5, 0.6, 0.95, 0.9999):
        assert tr.t_critical_one_sided(level, df) == pytest.approx(stats.t.ppf(level, df))


def test_a_look_up_ends_by_saying_what_was_looked_up():
    assert str(tr.show(tr.t_above, 2.1, 10)).splitlines() == [
        "[t area above t, on df degrees of freedom] = [t area above 2.1, on 10 degrees of freedom]"
        " ≈ 0.03104",
        "From tables, with t = 2.1, df = 10.",
        "The area of the t distribution to the right of t is 0.03104.",
    ]


@pytest.mark.parametrize(("side", "t"), list(product(["greater", "less"], [-2.2, 1.4])))
def test_a_one_sided_p_gives_back_its_t_with_the_sign(side, t):
    p = (stats.t.sf if side == "greater" else stats.t.cdf)(t, 14)
    assert tr.solve(p=p, df_residual=14, alternative=side).t == pytest.approx(t)
