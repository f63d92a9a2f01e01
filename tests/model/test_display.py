"""Displaying a model through IPython, as a notebook does."""

import pytest
from IPython.core.formatters import DisplayFormatter

import teachreg as tr
from teachreg.model import fitting


def test_ipythons_probes_get_no_spelling_suggestion(monkeypatch):
    asked = []
    monkeypatch.setattr(fitting, "suggestion", lambda name, _: asked.append(name) or "")
    model = tr.fit(x=[1, 2, 3, 4], y=[1, 3, 2, 5])
    shown, _ = DisplayFormatter().format(model)
    assert "predicted y" in shown["text/html"] and not asked
    with pytest.raises(AttributeError):
        _ = model.r_sqared
    assert asked == ["r_sqared"]
