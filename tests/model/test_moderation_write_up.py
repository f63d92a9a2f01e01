"""A moderation's write-up, against statsmodels, and the words that stand for terms."""

import base64
import re
from html import unescape

import numpy as np
import pandas as pd
import pytest
from oracles import ols

import teachreg as tr
from teachreg import centered, interaction

rng, N = np.random.default_rng(4), 60
DATA = pd.DataFrame({name: rng.normal(10, 2, N).round(2) for name in "xmw"}).assign(
    g=["one", "two", "three"] * 20,
    h=["no"] * 30 + ["yes"] * 30,
    kids=rng.integers(0, 5, N),
    flag=rng.integers(0, 2, N),
    weight=rng.uniform(1, 3, N),
)
DATA["y"] = 60 + 0.5 * (DATA.x - 10) * (DATA.m - 7) + rng.normal(0, DATA.x / 3)
DATA["xm"] = DATA.x * DATA.m
PLAIN = ["x", "m", interaction("x", "m")]
CENTRED = [centered("x"), centered("m"), interaction(centered("x"), centered("m"))]
SYNTAX = re.compile(r"\b(centered|standardized|log|root)\(|\w\^\d|[a-z)\]]:[a-z]|\w\[\w+\]")


def printed(text):
    return [float(n.replace("−", "-").replace(",", "")) for n in re.findall(r"−?[\d,]*\.\d+", text)]


def rows_of(report, number):
    tables = [part for part in report.parts() if hasattr(part, "rows")]
    return [list(map(str, row)) for row in tables[number - 1].rows]


def assert_test(report, fit, smaller, terms):
    pattern = r"interaction was .*?ΔR² [=<] (\S+), (?:robust )?F\((\d+), (\d+)\) = (\S+), p . (\S+)"
    change, df1, df2, F, p = re.search(pattern, report.text).groups()
    test = fit.f_test(np.eye(len(fit.params))[[fit.model.exog_names.index(t) for t in terms]])
    assert (int(df1), int(df2)) == (len(terms), fit.df_resid)
    assert printed(f"{change} {F}") == pytest.approx(
        [fit.rsquared - smaller.rsquared, test.fvalue], abs=0.0051
    )
    assert printed(p) == pytest.approx([max(test.pvalue, 0.001)], abs=0.00051)


def assert_slopes(report, fit, contrasts, alpha=0.05):
    _, *rows = rows_of(report, 2)
    assert len(rows) == len(contrasts)
    for (_, *cells), contrast in zip(rows, contrasts):
        test = fit.t_test([contrast.get(name, 0) for name in fit.params.index])
        wanted = [test.effect, test.sd, test.tvalue, max(test.pvalue, 0.001), test.conf_int(alpha)]
        wanted = np.concatenate([np.ravel(each) for each in wanted])
        assert printed(" ".join(cells)) == pytest.approx(wanted, abs=0.0051)
        assert f"b = {cells[0]}, {1 - alpha:.0%} CI {cells[-1]}" in report.text
    return [row[0] for row in rows]


def usual(column):
    return [column.mean() + sds * column.std() for sds in (-1, 0, 1)]


@pytest.mark.parametrize(
    ("terms", "options"),
    [
        (PLAIN, {}),
        (CENTRED, {"level": 0.9}),
        (["x", "m", CENTRED[2]], {}),
        (["x", "m", "xm"], {}),
        (CENTRED[::-1], {"se": "robust"}),
        (CENTRED, {"weights": "weight"}),
    ],
)
def test_the_test_and_the_simple_slopes(terms, options):
    report = tr.fit(DATA, y="y", x=[*terms, "w"], **options).report()
    weights = {"weights": DATA.weight} if "weights" in options else {}
    fit, smaller = (ols(f"y ~ {x} + w", DATA, **weights) for x in ("x * m", "x + m"))
    if "se" in options:
        fit = fit.model.fit(cov_type="HC3", use_t=True)
    assert "moderated multiple" in report.text and "evidence that m moderated" in report.text
    assert ("robust F(1, " in report.text) == ("se" in options)
    assert_test(report, fit, smaller, ["x:m"])
    contrasts = [{"x": 1, "x:m": m} for m in usual(DATA.m)]
    labels = assert_slopes(report, fit, contrasts, 1 - options.get("level", 0.95))
    assert [label.split(" (")[1] for label in labels] == ["−1 SD)", "mean)", "+1 SD)"]
    assert printed(" ".join(labels)) == pytest.approx(usual(DATA.m), abs=0.0051)


@pytest.mark.parametrize(
    "terms", [["x", "g", interaction("g", "x")], ["g", interaction("x", "g")]], ids=str
)
@pytest.mark.parametrize("se", ["classical", "robust"])
def test_groups_moderate_however_the_model_is_written(terms, se):
    report = tr.fit(DATA, y="y", x=terms, se=se).report()
    fit, products = ols("y ~ x * g", DATA), ["x:g[T.three]", "x:g[T.two]"]
    fit = fit.model.fit(cov_type="HC3", use_t=True) if se == "robust" else fit
    assert_test(report, fit, ols("y ~ x + g", DATA), products)
    labels = assert_slopes(report, fit, [{"x": 1}, *({"x": 1, term: 1} for term in products)])
    assert labels == ["g = one", "g = three", "g = two"]
    assert "no clear evidence that g moderated" in report.text and "SD" not in report.text


def test_slopes_from_one_intercept_are_tested_against_one_slope():
    report = tr.fit(DATA, y="y", x=interaction("x", "g"), se="robust").report()
    fit = ols("y ~ x + x:g", DATA).model.fit(cov_type="HC3", use_t=True)
    assert_test(report, fit, ols("y ~ x", DATA), ["x:g[T.three]", "x:g[T.two]"])


def test_a_count_and_a_dummy_are_taken_at_values_that_occur():
    for name, values in [("kids", np.round(usual(DATA.kids))), ("flag", [0, 1])]:
        report = tr.fit(DATA, y="y", x=[name, "x", interaction("x", name)]).report()
        contrasts = [{"x": 1, f"x:{name}": value} for value in values]
        labels = assert_slopes(report, ols(f"y ~ x * {name}", DATA), contrasts)
        assert [label.split(" (")[0] for label in labels] == [f"{name} = {v:.0f}" for v in values]
        assert all(("near" in label) == (name == "kids") for label in labels)


def test_two_groupings_get_their_differences():
    report = tr.fit(DATA, y="y", x=["h", "g", interaction("h", "g"), "x"]).report()
    fit, products = ols("y ~ h * g + x", DATA), ["h[T.yes]:g[T.three]", "h[T.yes]:g[T.two]"]
    assert_test(report, fit, ols("y ~ h + g + x", DATA), products)
    contrasts = [{"h[T.yes]": 1}, *({"h[T.yes]": 1, term: 1} for term in products)]
    assert assert_slopes(report, fit, contrasts)[0] == "yes less no, for g = one"


def test_a_second_moderator_is_held_at_its_mean():
    report = tr.fit(DATA, y="y", x=[*PLAIN, "w", interaction("x", "w")]).report()
    contrasts = [{"x": 1, "x:m": m, "x:w": DATA.w.mean()} for m in usual(DATA.m)]
    assert_slopes(report, ols("y ~ x * (m + w)", DATA), contrasts)
    assert f"taken at w = {DATA.w.mean():.2f} (its mean)" in report.text
    assert "Figure 2 shows the relation between x and y, by w." in report.text


def test_three_that_interact_are_one_moderation():
    pairs = [interaction("x", "h"), interaction("m", "h")]
    report = tr.fit(DATA, y="y", x=[*PLAIN, "h", *pairs, interaction(PLAIN[2], "h")]).report()
    fit = ols("y ~ x * m * h", DATA)
    assert report.text.count("A moderation analysis") == 1
    assert_test(report, fit, ols("y ~ (x + m + h) ** 2", DATA), ["x:m:h[T.yes]"])
    contrasts = [
        {"x": 1, "x:m": m, "x:h[T.yes]": h, "x:m:h[T.yes]": m * h}
        for m in usual(DATA.m)
        for h in (0, 1)
    ]
    assert_slopes(report, fit, contrasts)
    # Each case is drawn once, in the panel for its own group.
    svg = base64.b64decode(
        report.download("a.docx")["pictures"]["word/media/figure1.png"].split(",")[1]
    )
    assert svg.count(b"<circle") == N and b"h = no" in svg and b"h = yes" in svg


def test_a_curve_is_no_moderation_and_a_missing_term_is_named():
    assert "moder" not in tr.fit(DATA, y="y", x=["x", tr.power("x", 2)]).report().text
    assert "no separate term for m," in tr.fit(DATA, y="y", x=["x", PLAIN[2]]).report().text
    assert "no separate term" not in tr.fit(DATA, y="y", x=["x", "m", CENTRED[2]]).report().text


def test_a_perfect_fit_has_slopes_and_no_test():
    text = tr.fit(DATA.assign(y=DATA.x * DATA.kids), "y", ["x", "kids", interaction("x", "kids")])
    text = text.report().text
    assert "allow no test" in text and "slope of x was 2.00." in text and "undefined," not in text


@pytest.mark.slow
def test_blocks_number_and_cite_their_tables_and_figures_in_order():
    blocks = tr.hierarchical(DATA, y="y", blocks=[CENTRED[:2], CENTRED[2:]])
    report = blocks.report().add(blocks.model.anova).add(blocks.model.plot("qq"))
    lines = "\n".join(map(str, report.parts())).splitlines()
    captions = [line for line in lines if re.fullmatch(r"(Table|Figure) \d", line)]
    assert captions == ["Table 1", "Table 2", "Table 3", "Figure 1", "Table 4", "Figure 2"]
    assert re.findall(r"(?:Table|Figure) \d", report.text) == captions
    for caption in captions:
        assert caption in " ".join(lines[: lines.index(caption)])


def everything_in(report):
    """The words of its web page, and of the pictures in it."""
    page = report.html()
    pictures = [base64.b64decode(svg).decode() for svg in re.findall(r'base64,([^"]+)', page)]
    described = re.findall(r'alt="([^"]*)', page)
    code = r"<style>.*?</style>|<pre.*?</pre>|<code.*?</code>"
    words = re.sub(code, "", " ".join([page, *pictures]), flags=re.S)
    return unescape(" ".join([re.sub("<[^>]*>", " ", words), *described]))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("y", "terms", "words"),
    [
        ("y", CENTRED, "centred x × centred m"),
        (tr.log("y"), [tr.root("x"), "g", interaction(tr.root("x"), "g")], "root x × g (two)"),
        ("y", [*PLAIN, tr.power("x", 2), tr.power("x", 4)], "x to the power 4"),
        (tr.standardized("y"), [tr.power(centered(tr.log("x")), 2)], "squared centred log x"),
        ("y", [centered(tr.power("x", 2)), "m", interaction("m", "h")], "centred squared x"),
    ],
)
def test_no_term_is_printed_as_it_is_typed(y, terms, words):
    model, blocks = tr.fit(DATA, y, terms), tr.hierarchical(DATA, y, [[term] for term in terms])
    last = model.coefficients.index[-1]
    added = [model, blocks, blocks.steps, model.coefficients, model.coefficients["b"]]
    added += [model.term_tests(), model.check(), model.plot(), model.plot("added_variable")]
    added += [model.show("t", term=last), model.predict(DATA.head(2)), model.slopes("x")]
    added += [model.permutation_test(last, 100), model.bootstrap(100), model.dfbetas.head(2)]
    assert SYNTAX.search(repr(model))
    for report in (model.report(), blocks.report(), model.report().add(added, f"On {last}")):
        text = everything_in(report)
        assert words in text
        assert [text[m.start() - 30 : m.end() + 30] for m in SYNTAX.finditer(text)] == []


def test_predictions_are_added_with_their_predictors_and_their_level():
    model = tr.fit(DATA.rename(columns={"x": "Q_1"}), "y", ["Q_1", "g"])
    new = {"Q_1": [9.25, 11], "g": ["two", "one"]}
    report, frame = model.report(names={"Q_1": "hours"}), model.predict(new, level=0.8)
    wanted = ols("y ~ x + g", DATA).get_prediction(pd.DataFrame(new).assign(x=new["Q_1"]))
    wanted = wanted.summary_frame(0.2).drop(columns="mean_se").to_numpy()
    for table in (frame, model.tables.predict(new, 0.8)):
        heading, *rows = rows_of(report.add(table), 2)
        assert heading == ["hours", "g", "Predicted", "80% CI", "80% PI"]
        assert [row[:2] for row in rows] == [["9.25", "two"], ["11", "one"]]
        assert [printed(" ".join(row[2:])) for row in rows] == pytest.approx(wanted, abs=0.0051)
    assert rows_of(report.add(frame.iloc[::-1]), 2)[1][:3] == ["2", "11", "one"]
    assert "Table 2 gives the predictions of y." in report.add(frame).text
    assert "Table 2" not in report.text


def test_a_comparison_with_a_larger_model_is_spelled_out():
    small, large = (tr.fit(DATA, "y", terms) for terms in (["x"], ["x", tr.log("m")]))
    assert "From x to x and log m:" in small.report().add(tr.compare(small, large)).text


def test_your_own_table_and_words_are_added_as_they_are():
    report = tr.fit(DATA.rename(columns={"x": "a"}), "y", "a").report(names={"a": "age"})
    own = pd.DataFrame({"p": [1.5, 20.0], "who": ["<b>", None]})
    report = report.add("It was a <small> sample.").add(own, "Prices")
    assert "It was a <small> sample.\n\nSee Table 2, “Prices”." in report.text
    assert rows_of(report, 2) == [["", "p", "who"], ["0", "1.50", "<b>"], ["1", "20.00", "—"]]
    assert "<small>" not in report._repr_html_() and "<b>" not in report._repr_html_()


def test_a_long_working_is_opened_only_part_of_the_way():
    model = tr.fit(DATA, "y", [*PLAIN, "g"])
    working, report = model.show("b", term="x"), model.report()
    assert 3 < len(report.add(working).parts()) - len(report.parts()) < 50 < len(working.parts())


def test_what_cannot_be_added_is_refused():
    model = tr.fit(DATA, "y", "x")
    with pytest.raises(tr.DataError, match="add its working"):
        model.report().add(model.aic)
    with pytest.raises(tr.DataError, match="at most 2,000 rows, and this has 2,001"):
        model.report().add(pd.DataFrame({"n": range(2001)}))
