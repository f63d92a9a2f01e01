"""Every table of a model, against statsmodels, literal refits and exact fractions."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from oracles import exact_least_squares, fractions
from scipy.spatial.distance import cdist
from statsmodels.stats.outliers_influence import variance_inflation_factor
from statsmodels.stats.stattools import durbin_watson

import teachreg as tr

BIRDS = tr.dataset("penguins").dropna().groupby(["species", "sex"]).head(6).set_axis(
    ["species", "island", "bill", "depth", "flipper", "mass", "sex", "year"], axis=1
)  # fmt: skip
BIRDS["w"] = 1 + np.arange(len(BIRDS)) % 4 / 2
MODELS = {
    "bill": ["bill"],
    "bill + depth + flipper": ["bill", "depth", "flipper"],
    "species + bill": ["species", "bill"],
    "bill + I(bill**2)": ["bill", tr.power("bill", 2)],
    "species + bill + species:bill": ["species", "bill", tr.interaction("species", "bill")],
    "species + sex + species:sex": ["species", "sex", tr.interaction("species", "sex")],
    "sex + sex:bill": ["sex", tr.interaction("sex", "bill")],
    "0 + bill": ["bill"],
    "0 + bill + depth": ["bill", "depth"],
    "0 + species + bill": ["species", "bill"],
}


def close(ours, theirs):
    np.testing.assert_allclose(
        ours, theirs, rtol=1e-7, atol=1e-9 * np.abs(np.asarray(theirs)).max()
    )


@pytest.fixture(params=[(f, w) for f in MODELS for w in (None, "w")], ids=str, scope="module")
def both(request):
    right, weights = request.param
    ours = tr.fit(BIRDS, y="mass", x=MODELS[right], weights=weights, intercept="0" not in right)
    options = {"hasconst": False} if "0" in right else {}
    return ours, smf.wls(
        f"mass ~ {right}", BIRDS, weights=BIRDS["w"] if weights else 1, **options
    ).fit()


def test_summary(both):
    model, wls = both
    total = wls.ess + wls.ssr
    close(model.anova["ss"], [wls.ess, wls.ssr, total])
    close(model.anova["df"][:2], [wls.df_model, wls.df_resid])
    close([model.r_squared, model.adjusted_r_squared], [wls.rsquared, wls.rsquared_adj])
    close([model.f, model.se_estimate], [wls.fvalue, wls.scale**0.5])
    assert model.p == pytest.approx(wls.f_pvalue, rel=1e-7)
    close(model.durbin_watson, durbin_watson(wls.wresid))


def test_coefficients(both):
    model, wls = both
    theirs = np.column_stack([wls.params, wls.bse, wls.tvalues, wls.pvalues, wls.conf_int()])
    np.testing.assert_allclose(model.coefficients.iloc[:, :6], theirs, rtol=1e-6)


def test_predictions(both):
    model, wls = both
    new = BIRDS.iloc[::4].assign(bill=44.4)
    weights = new["w"].to_numpy() if model.design.weights else None
    theirs = wls.get_prediction(new, weights=weights).summary_frame(alpha=0.1)
    close(model.predict(new, level=0.9), theirs.drop(columns="mean_se"))


def test_cases_against_literal_refits(both):
    model, wls = both
    X, y, root = (
        wls.model.wexog,
        wls.model.wendog,
        np.sqrt(np.broadcast_to(wls.model.weights, model.n)),
    )
    refits = [sm.OLS(np.delete(y, i), np.delete(X, i, 0)).fit() for i in range(model.n)]
    moved = wls.params.to_numpy() - np.array([refit.params for refit in refits])
    s_out = np.sqrt([refit.scale for refit in refits])
    predicted = np.array([row @ refit.params for row, refit in zip(X, refits)])
    h = np.diag(X @ np.linalg.pinv(X))
    cases, s = model.cases, wls.scale**0.5
    close(cases["fitted"], wls.fittedvalues)
    close(cases["residual"], wls.resid)
    close(cases["leverage"], h)
    close(cases["standardized_residual"], wls.wresid / s)
    close(cases["studentized_residual"], wls.wresid / s / np.sqrt(1 - h))
    close(cases["adjusted_predicted"], predicted / root)
    close(cases["deleted_residual"], (y - predicted) / root)
    close(cases["studentized_deleted_residual"], (y - predicted) * np.sqrt(1 - h) / s_out)
    close(cases["cooks_distance"], ((moved @ X.T) ** 2).sum(axis=1) / X.shape[1] / s**2)
    close(cases["dffits"], (X * moved).sum(axis=1) / s_out / np.sqrt(h))
    volumes = [np.linalg.det(refit.cov_params()) for refit in refits]
    close(cases["covariance_ratio"], volumes / np.linalg.det(wls.cov_params()))
    close(model.dfbeta, moved)
    close(model.dfbetas, moved / np.outer(s_out, wls.bse / s))


def test_statistics_of_each_predictor():
    names = ["bill", "depth", "flipper"]
    model, X, y = tr.fit(BIRDS, y="mass", x=names), sm.add_constant(BIRDS[names]), BIRDS["mass"]
    table, ols = model.coefficients.loc[names], sm.OLS(y, X).fit()
    t = ols.tvalues[names]
    close(table["beta"], ols.params[names] * BIRDS[names].std() / y.std())
    close(table["vif"], vif := [variance_inflation_factor(X.to_numpy(), j) for j in (1, 2, 3)])
    close(table["tolerance"], np.reciprocal(vif))
    close(table["zero_order"], BIRDS[names].corrwith(y))
    close(table["partial"], t / np.sqrt(t**2 + ols.df_resid))
    close(table["semipartial"], t * np.sqrt((1 - ols.rsquared) / ols.df_resid))
    close(model.show("average_vif").value, np.mean(vif))
    inverse = np.linalg.inv(BIRDS[names].cov())
    distances = cdist(BIRDS[names], [BIRDS[names].mean()], "mahalanobis", VI=inverse)
    close(model.cases["mahalanobis"], distances[:, 0] ** 2)
    close(model.cases["centered_leverage"].mean(), model.show("average_centered_leverage").value)


@pytest.mark.parametrize(("start", "step", "degree"), [(1, 1, 9), (-9, 0.21, 10), (1990, 1, 4)])
def test_ill_conditioned_polynomials_are_exact(start, step, degree):
    x = [round(start + step * i, 2) for i in range(30)]
    y = np.random.default_rng(degree).normal(size=30).round(3)
    terms = [tr.power("x", d) for d in range(1, degree + 1)]
    model = tr.fit(pd.DataFrame({"x": x, "y": y}), y="y", x=terms)
    powers = [[value**d for value in fractions(x)] for d in range(1, degree + 1)]
    exact = [float(b) for b in exact_least_squares(powers, fractions(y))]
    np.testing.assert_allclose(model.coefficients["b"], exact, rtol=1e-15)
