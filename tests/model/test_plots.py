"""The plots of a model, against statsmodels."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scenes.reading import marks

import teachreg as tr
from teachreg.model.plots.scatter_matrix import scatter_matrix
from teachreg.scenes.kit import Area, Curve, Points, Rectangles, Segments
from teachreg.views import svg
from teachreg.views.canvas import Dots
from teachreg.views.layout import page_layout

CRIME, NAMES = tr.dataset("state_crime"), ["poverty", "single", "hs_grad"]
MODEL = tr.fit(CRIME, y="murder", x=NAMES)
OLS = sm.OLS(CRIME["murder"], sm.add_constant(CRIME[NAMES])).fit()
INFLUENCE = OLS.get_influence()


def points(kind, term=None):
    first = marks(MODEL.plot(kind, term).scene, Points)[0]
    return first.x, first.y


def test_each_plot_holds_the_right_points():
    r = INFLUENCE.resid_studentized_internal
    np.testing.assert_allclose(points("fit"), [OLS.fittedvalues, CRIME["murder"]])
    np.testing.assert_allclose(points("residuals"), [OLS.fittedvalues, OLS.resid])
    np.testing.assert_allclose(points("residuals", "single"), [CRIME["single"], OLS.resid])
    np.testing.assert_allclose(points("qq")[1], np.sort(r))
    np.testing.assert_allclose(points("influence"), [INFLUENCE.hat_matrix_diag, r])
    assert np.polyfit(*points("added_variable", "single"), 1)[0] == pytest.approx(
        OLS.params["single"]
    )
    assert len(MODEL.plot("predictors").axes) == 3


BIRDS = tr.dataset("penguins").dropna().set_axis([*"siLDFMxy"], axis=1)


def assert_on_the_fit(line, formula, across, undo=lambda y: y, **held):
    new = pd.DataFrame({across: line.x, **held})
    np.testing.assert_allclose(line.y, undo(smf.ols(formula, BIRDS).fit().predict(new)))


def test_each_group_gets_a_line_over_its_own_cases_and_the_rest_are_said_to_be_held():
    plot = tr.fit(BIRDS, y="M", x=["L", "F", "s", "x", tr.interaction("F", "s")]).plot("fit")
    lines = marks(plot.scene, Curve)
    assert [line.label for line in lines] == ["s = Adelie", "s = Chinstrap", "s = Gentoo"]
    for line, (name, own) in zip(lines, BIRDS.groupby("s")):
        assert_on_the_fit(line, "M ~ L + F * s + x", "F", s=name, L=BIRDS.L.mean(), x="female")
        assert (line.x[0], line.x[-1]) == (own.F.min(), own.F.max())
    assert f"L = {BIRDS.L.mean():.2f} (its mean) and x = female" in repr(plot)


@pytest.mark.parametrize(("term", "across", "by"), [(None, "F", "L"), ("L", "L", "F")])
def test_a_numeric_moderator_is_drawn_at_its_mean_and_one_sd_either_side(term, across, by):
    F, L = (tr.centered(name) for name in "FL")
    scene = tr.fit(BIRDS, y="M", x=[F, L, tr.interaction(F, L)]).plot("fit", term).scene
    for line, step in zip(marks(scene, Curve), (-1, 0, 1), strict=True):
        at = BIRDS[by].mean() + step * BIRDS[by].std()
        assert_on_the_fit(line, "M ~ F * L", across, **{by: at})
        assert float(line.label.split()[2]) == pytest.approx(at, abs=0.05)


def test_two_groupings_give_the_mean_of_each_combination():
    scene = tr.fit(BIRDS, y="M", x=["s", "x", tr.interaction("s", "x")]).plot("fit").scene
    means = BIRDS.groupby(["x", "s"]).M.mean().unstack()
    np.testing.assert_allclose([line.y for line in marks(scene, Curve)], means)


def test_one_grouping_gives_each_named_group_its_cases_mean_and_interval():
    model = tr.fit(BIRDS, y="M", x="s", level=0.9)
    scene, names = model.plot("fit").scene, sorted(set(BIRDS.s))
    theirs = smf.ols("M ~ s", BIRDS).fit().get_prediction(pd.DataFrame({"s": names}))
    (cases, means), (bars,) = marks(scene, Points), marks(scene, Segments)
    assert list(scene.panels[0].x.ticks.values()) == names
    assert [names[round(x)] for x in cases.x] == list(BIRDS.s) and list(cases.y) == list(BIRDS.M)
    np.testing.assert_allclose(means.y, BIRDS.groupby("s").M.mean())
    np.testing.assert_allclose(np.c_[bars.y0, bars.y1], theirs.conf_int(alpha=0.1))
    assert f"The reference group of s is “{names[0]}”." in " ".join(repr(model).split())


def test_a_log_log_fit_is_drawn_in_the_raw_units():
    scene = tr.fit(BIRDS, y=tr.log("M"), x=tr.log("F")).plot("fit").scene
    (dots,), (line,) = marks(scene, Points), marks(scene, Curve)
    np.testing.assert_allclose([dots.x, dots.y], [BIRDS.F, BIRDS.M])
    assert_on_the_fit(line, "np.log(M) ~ np.log(F)", "F", np.exp)
    limits = (
        smf.ols("np.log(M) ~ np.log(F)", BIRDS).fit().get_prediction(pd.DataFrame({"F": line.x}))
    )
    for area, for_a_case in zip(marks(scene, Area), (True, False), strict=True):
        low = np.exp(limits.conf_int(obs=for_a_case)[:, 0])
        np.testing.assert_allclose(area.y[: len(low)], low)
    assert (scene.panels[0].x.label, scene.panels[0].y.label) == ("F", "M")
    assert "a median" in scene.spoken


def test_the_bands_follow_the_models_level_and_its_robust_errors():
    scene = tr.fit(BIRDS, y="M", x="F", level=0.8, se="robust").plot("fit").scene
    (line,), (_, area) = marks(scene, Curve), marks(scene, Area)
    fit = smf.ols("M ~ F", BIRDS).fit(cov_type="HC3", use_t=True)
    low = fit.get_prediction(pd.DataFrame({"F": line.x})).conf_int(alpha=0.2)[:, 0]
    np.testing.assert_allclose(area.y[: len(low)], low)
    assert "80% bands" in scene.spoken and "robust" in scene.spoken


def test_a_logged_moderator_is_not_drawn_below_zero():
    data = BIRDS.assign(m=np.exp(BIRDS.D))
    m = tr.log("m")
    scene = tr.fit(data, y="M", x=["F", m, tr.interaction("F", m)]).plot("fit").scene
    assert "(lowest)" in marks(scene, Curve)[0].label


def test_each_panel_has_axes_in_the_datas_units_that_a_user_can_write_on():
    plot = MODEL.plot("residuals")
    (axes,), canvas = plot.axes, page_layout(plot.scene)
    (dots,) = (item for item in canvas.items if isinstance(item, Dots))
    across, up = axes.transData.transform(np.column_stack([OLS.fittedvalues, OLS.resid])).T
    np.testing.assert_allclose([across, canvas.height - up], dots.centres.T)
    before = plot.png()
    axes.set_xlabel("Predicted murders")
    assert plot.png() != before


def test_new_limits_move_the_plots_own_marks_too():
    plot = MODEL.plot("residuals")
    (axes,) = plot.axes
    axes.set(xlim=(-10, 40), ylim=(-100, 100))
    plot.png()
    canvas = page_layout(plot.scene)
    (dots,) = (item for item in canvas.items if isinstance(item, Dots))
    across, up = axes.transData.transform(np.column_stack([OLS.fittedvalues, OLS.resid])).T
    np.testing.assert_allclose([across, canvas.height - up], dots.centres.T)
    axes.set(xlim=(1, 40), xscale="log")
    with pytest.raises(tr.DataError, match="linear"):
        plot.png()


def test_names_stay_as_typed():
    name = r"$a_{1}$ \frac{"
    plot = tr.fit({name: [1, 2, 4, 5], "y": [2, 1, 5, 4]}, y="y", x=name).plot("fit")
    assert name in svg.markup(page_layout(plot.scene)).replace("\u200b", "")
    assert plot.png().startswith(b"\x89PNG")


def test_dots_that_would_hide_each_other_are_drawn_once_and_a_lone_one_is_kept():
    x = np.r_[np.tile([0.0, 1], 5000), 9]
    canvas = page_layout(scatter_matrix({"x": x, "y": x}).scene)
    assert [len(item.centres) for item in canvas.items if isinstance(item, Dots)] == [3, 3]


def test_a_scatter_matrix_has_each_pair_of_numeric_columns():
    birds = tr.dataset("penguins").drop(columns="year")
    plot, numeric = scatter_matrix(birds), birds.select_dtypes("number").dropna()
    for at, (up, across) in enumerate(product(numeric, repeat=2), start=numeric.shape[1]):
        if up == across:
            assert not marks(plot.scene, Points, at)
        else:
            (dots,) = marks(plot.scene, Points, at)
            np.testing.assert_allclose([dots.x, dots.y], [numeric[across], numeric[up]])
    assert "Left out 2 rows" in repr(plot)


def test_a_scatter_matrix_draws_its_histograms_against_a_count_of_cases():
    scene = scatter_matrix(CRIME, NAMES).scene
    assert scene.panels[0].y.label == "Cases"
    for at, name in enumerate(NAMES):
        (bars,), panel = marks(scene, Rectangles, at), scene.panels[at]
        counts = [CRIME[name].between(*ends, "left").sum() for ends in zip(bars.x0, bars.x1)]
        assert list(bars.y1) == counts
        assert panel.y.low == bars.y0 == 0
        assert max(counts) < panel.y.high == scene.panels[0].y.high


@pytest.mark.parametrize(
    ("columns", "says"),
    [("M", "2 to 8 columns"), (["M", "s"], "s holds categories"), (["M", "FF"], "mean 'F'")],
)
def test_a_scatter_matrix_refuses_what_it_cannot_draw(columns, says):
    with pytest.raises(tr.DataError, match=says):
        scatter_matrix(BIRDS, columns)
