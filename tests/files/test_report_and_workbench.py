"""The write-up, and the workbench without a browser."""

import re

import pytest
from oracles import ols

import teachreg as tr
from teachreg.bench.results import VIEWS

BIRDS = tr.dataset("penguins")


def test_the_paragraph_is_in_apa_style_and_says_what_was_left_out():
    text = tr.fit(BIRDS, y="body_mass_g", x=["bill_depth_mm", "sex"]).report().text
    fit = ols("body_mass_g ~ bill_depth_mm + sex", BIRDS)
    low, high = fit.conf_int().loc["sex[T.male]"]
    assert f"F(2, 330) = {fit.fvalue:.2f}, p < .001, R² = {f'{fit.rsquared:.2f}'[1:]}" in text
    assert f"{-fit.params['bill_depth_mm']:.2f} lower for each extra unit of bill_depth_mm" in text
    assert "higher for sex male than for female" in text
    assert f"95% CI [{low:,.2f}, {high:,.2f}]" in text
    assert "left out 11 rows" in text
    assert not re.search("caus|effect|affect|impact|lead|increas|decreas", text)


def test_concerns_are_stated():
    assert (
        "District of Columbia"
        in tr.fit(tr.dataset("state_crime"), y="murder", x="urban").report().text
    )
    assert "unequal spread" in tr.fit(tr.dataset("engel"), y="food", x="income").report().text


def test_a_perfect_fit_claims_no_test():
    report = tr.fit(x=[1, 2, 3], y=[2, 4, 6]).report()
    assert "no significance test" in report.text and "nan" not in repr(report)


def test_the_saved_page_needs_nothing_else_and_replaces_nothing(tmp_path):
    report = tr.fit(x=[1, 2, 3, 4, 5], y=[1, 2, 1.3, 3.75, 2.25]).report()
    page = report.save(tmp_path / "r.html").read_text()
    assert "data:image/png" in page and 'role="math"' in page
    assert not re.search(r"<script|<link|https?:", page)
    report.save(tmp_path / "r.html")
    (tmp_path / "r.html").write_text("mine")
    with pytest.raises(tr.DataError, match="already exists"):
        report.save(tmp_path / "r.html")
    assert (tmp_path / "r.html").read_text() == "mine"


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tr.workbench()


def tick(ticks, name):
    next(box for box in ticks.children if box.description == name).value = True


def test_the_printed_python_reproduces_the_model(bench):
    bench.receive(
        "../it's.csv",
        b'g,x,y\n1,"1,200",3\n2,"2,100",5\n3,"3,300",4\n1,"4,000",9\n2,"5,500",8\n3,?,7\n3,"6,100",12\n',
    )
    assert "use “Decimal mark”" in bench.preview.value
    bench.options["decimal"].value, bench.missing.value, bench.y.value = ".", "?", "y"
    for ticks, name in [(bench.x, "x"), (bench.x, "g"), (bench.groups, "g")]:
        tick(ticks, name)
    names = {}
    exec(bench.results.code, names)
    assert list(bench.model.coefficients.index) == ["intercept", "g[2]", "g[3]", "x"]
    assert names["model"].coefficients.equals(bench.model.coefficients)


def test_every_view_and_every_number_opens(bench):
    bench.source.value = "five_points"
    bench.y.value = "y"
    tick(bench.x, "x")
    results = bench.results
    for view in VIEWS:
        results.view.value = view
        assert "alert" not in results.sheet.value
    results.view.value = "Working"
    for _, number in results.number.options:
        results.number.value = number
        assert 'role="math"' in results.sheet.value


def test_an_upload_replaces_no_file_and_a_bad_one_clears_the_old_results(bench, tmp_path):
    bench.receive("a.csv", first := b"x,y\n1,2\n2,5\n3,4\n")
    bench.y.value = "y"
    tick(bench.x, "x")
    assert bench.model.n == 3
    bench.receive("a.csv", b"")
    assert (tmp_path / "my_data/a.csv").read_bytes() == first
    assert bench.model is None and "no data" in bench.preview.value
