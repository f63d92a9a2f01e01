"""Slow work says how it is getting on, and quick work says nothing."""

import numpy as np
import pytest

import teachreg as tr
from teachreg import progress_bar

X, Y = np.random.default_rng(1).normal(size=(2, 1000))


@pytest.mark.parametrize(
    "work",
    [
        lambda: tr.slope(X, Y),
        lambda: tr.show(tr.slope, X, Y),
        lambda: tr.fit(x=X, y=Y).cases,
        lambda: tr.select(None, y=Y, x=[X, X**2]),
    ],
)
def test_progress_waits_for_its_patience_to_run_out(work, monkeypatch, capsys):
    for patience in (1e9, 0):
        monkeypatch.setattr(progress_bar, "PATIENCE", patience)
        work()
        assert ("Working through the sums" in capsys.readouterr().err) == (patience == 0)
