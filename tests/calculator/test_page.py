"""The calculator, spoken to as the browser speaks to it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from calculator.reader import Reader

from teachreg.formatting.symbols import current_notation
from teachreg.scenes.kit.catalogue import figures_on_data
from teachreg.site.calculator import Calculator
from teachreg.site.calculator.pasted import read_pasted

X, Y = [1.5, 2, 4, 5.25, 7, 9], [3, 2.5, 6, 5.75, 11, 10]
FIT = sm.OLS(Y, sm.add_constant(X)).fit()


def lines(form, gap="\n", mark="."):
    return gap.join(form.format(*(str(v).replace(".", mark) for v in case)) for case in zip(X, Y))


def across(between):
    return [between.join(map(str, row)) for row in (X, Y)]


def close(*values):
    return pytest.approx(np.ravel(values).tolist(), rel=6e-4)


@pytest.fixture
def reader():
    return Reader()


@pytest.fixture
def pasted(reader):
    return reader.pastes("hours\tmark\n" + lines("{}\t{}"))


def test_every_number_agrees_with_statsmodels(pasted):
    pasted.presses("line", "predict", {"Confidence level, in %": "90%", "Value of x": "3,5"})
    new = FIT.get_prediction([1, 3.5])
    expected = {
        "the model sum of squares": FIT.ess,
        "the residual sum of squares": FIT.ssr,
        "the total sum of squares": FIT.centered_tss,
        "the model degrees of freedom": FIT.df_model,
        "the residual degrees of freedom": FIT.df_resid,
        "the total degrees of freedom": FIT.nobs - 1,
        "the model mean square": FIT.mse_model,
        "the residual mean square": FIT.mse_resid,
        "the total mean square": FIT.mse_total,
        "F": FIT.fvalue,
        "the p of F": round(FIT.f_pvalue, 4),
        "the correlation": np.corrcoef(X, Y)[0, 1],
        "the share of the variation explained": FIT.rsquared,
        "the typical miss": FIT.scale**0.5,
        "the predicted y": new.predicted_mean,
        "the 90% interval for the mean": new.conf_int(alpha=0.1),
        "the 90% interval for a new case": new.conf_int(obs=True, alpha=0.1),
    }
    for j, term in enumerate(["intercept", "slope"]):
        expected |= {
            f"the {term}": FIT.params[j],
            f"the {term}’s standard error": FIT.bse[j],
            f"the {term}’s t": FIT.tvalues[j],
            f"the {term}’s p": round(FIT.pvalues[j], 4),
            f"the {term}’s 90% interval": FIT.conf_int(0.1)[j],
        }
    assert pasted.numbers() == {about: close(value) for about, value in expected.items()}


@pytest.mark.slow
def test_each_number_opens_into_a_working_that_reaches_it(pasted):
    pasted.presses("line", "predict", {"Confidence level, in %": "80", "Value of x": "3"})
    assert "The working for" not in pasted.reads("line")
    for about, values in pasted.numbers().items():
        working = pasted.opens(about).reads("line", ".working")
        assert f"The working for {about}" in working
        assert "In Python" not in working
        found = [float(n) for n in re.findall(r"-?\d+\.?\d*", working.replace("−", "-"))]
        for value in values:
            assert pytest.approx(value, rel=1e-3, abs=6e-5) in found, about
    assert "The working for" not in pasted.opens(about).reads("line")


@pytest.mark.sweep(quick=3)
@pytest.mark.parametrize(
    "text",
    [
        lines("{}\t{}"),
        lines("{}\t{}", "\r\n") + "\r\n",
        lines("{},{}"),
        lines("{}, {}"),
        lines("{};{}", mark=","),
        lines("{}\t{}", mark=","),
        lines("{} {}", mark=","),
        lines('"{}","{}"', mark=","),
        lines("   {}    {}  "),
        lines("{}\xa0{}"),
        lines("{}\t{}", "\n\n"),
        lines("\t{}\t\t{}\t"),
        lines("${}\t{} kg"),
        lines("Ann Lee\t{}\t{}"),
        lines("({}, {})", ", "),
        "30 NA\n" + lines("{} {}"),
        "y,x\n" + lines("{1},{0}"),
        "hours;mark\n" + lines("{};{}", mark=","),
        "2019\t2020\n" + lines("{}\t{}"),
        "Study 2, spring\n\nHours studied\tExam mark\n" + lines("{}\t{}"),
        "Marks of my class\n" + lines("{}\t{}"),
        "Marks of my class\n" + lines("{} {}"),
        "Marks of my class\nhours mark\n" + lines("{} {}"),
        "| a | b |\n|---|---|\n" + lines("| {} | {} |"),
        "a\tb\n3\t\n\t4\n" + lines("{}\t{}") + "\nNA\t2",
        "3\t\n" + lines("{}\t{}"),
        "3,\n" + lines("{},{}"),
        "who\ta\tb\n" + lines("Ann\t{}\t{}") + "\nTotal\t28.75\t38.25",
        "a\tb\n" + lines("{}\t{}") + "\n\n28.75\t38.25",
        "a,b\n" + lines("{},{}") + "\nSource: my notes",
        "intercept,b\n" + lines("{},{}"),
        "\n".join(across("\t")),
        "\n".join(across(" ")),
        "Week 1\t{}\nWeek 2\t{}".format(*across("\t")),
        "x: {}\ny: {}".format(*across(", ")),
        "x {}\ny {}".format(*across(", ")),
        "x = [{}]\ny = [{}]".format(*across(", ")),
        "My class\n\nhours studied {}\nmark {}".format(*across(" ")),
        "a;{}\nb;{}".format(*across(";")).replace(".", ","),
    ],
)
def test_data_as_people_paste_them(reader, text):
    assert "Read 6 cases" in reader.pastes(text).reads("data")
    found = reader.numbers()
    assert found["the intercept"] + found["the slope"] == close(FIT.params)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("hello there", "No numbers were found"),
        ("1\n2\n3\n4", "Only one column of numbers"),
        ("a,b\n2024-01-05,1\n2024-02-05,4\n2024-03-05,2", "Left out a, as words, dates or times"),
        ("1 2", "at least 2 cases"),
        ("a,b\n1,2\n2,four\n3,5\n4,4", "Line 3 has 'four' where a number should be"),
        ("1 2\n2\n3 5\n4 4", "Line 2 has 1 value, but the table has 2 columns"),
        ("1,2\n2,4,5\n3,5\n4,4", "Line 2 has 3 values"),
        ("1 2 3 4\n2 4 5", "The first row has 4 values, and the second has 3"),
        ('a,b\n1,"2\n3,4\n5,7', "never closed"),
        ("3 1\n3 2\n3 7\n4 NA", "x does not vary: it is 3 in every case"),
        ("1 1e300\n2 3\n3 4", "Line 1 has a number too large"),
        ("1\t2O\n2\t3\n3\t4\n4\t4", "Line 1 has '2O'"),
        ("x 1 2 3\ny 1 2 b", "has 'b' where a number should be"),
        pytest.param("1 2\n2 5\n" * 1000 + "3 3", "There are 2,001 cases", id="a case too many"),
        pytest.param("1 2\n" * 3000, "up to 2,000 cases", id="long"),
        pytest.param(("1 " * 2001 + "\n") * 2, "up to 2,000 cases", id="long rows"),
        pytest.param(("1 " * 31 + "\n") * 4, "There are 31 columns", id="wide"),
    ],
)
def test_a_refusal_is_plain_and_leaves_no_old_results(pasted, text, said):
    reply = pasted.pastes(text).reads("data", ".reply")
    assert said in reply
    assert not re.search(r"\w=|file", reply)
    assert pasted.numbers() == {}
    assert pasted.figure is None
    assert pasted.values("data")["text"] == text


@pytest.mark.parametrize(
    ("text", "control", "choice", "x", "y"),
    [
        (
            "1,200\t1\n2,100\t4\n3,300\t2",
            "Decimal mark",
            "a comma, as in 1,5",
            [1.2, 2.1, 3.3],
            [1, 4, 2],
        ),
        ("1,2\n2,4\n3,5\n4,4\n10,15", "Lines to keep", "5", [1, 2, 3, 4, 10], [2, 4, 5, 4, 15]),
        ("1990 2000\n1991 7\n1500 40", "Lines to keep", "1", [1990, 1991, 1500], [2000, 7, 40]),
    ],
)
def test_a_doubt_names_the_control_that_settles_it(reader, text, control, choice, x, y):
    assert f"“{control}”" in reader.pastes(text).reads("data", ".reply")
    reader.presses("data", "update", {control: choice})
    assert reader.numbers()["the slope"] == close(np.polyfit(x, y, 1)[0])
    assert reader.pastes(lines("{} {}")).values("data")[control] != choice


def test_a_word_that_could_be_a_number_is_not_dropped(reader):
    said = reader.pastes("dose,y\nnone,3\n10 mg,9\n20 mg,14\n30 mg,15").reads("data", ".reply")
    assert "Line 2 has 'none'" in said


def test_an_empty_case_keeps_its_place():
    assert read_pasted("x\ty\n1\t2\n\t\n2\t5\n4\t4").numbers("x") == [1, None, 2, 4]


def test_a_column_called_intercept_has_its_own_working(reader):
    reader.pastes("intercept,b\n" + lines("{},{}"))
    for j, term in enumerate(["intercept", "slope"]):
        working = reader.opens(f"the {term}’s t").reads("line", ".working")
        assert f"{FIT.tvalues[j]:.5f}"[:4] in working


def test_missing_cells_are_counted_out_loud(reader):
    said = reader.pastes("a,b\n1,2\n2,\n3,5\n4,4").reads("data")
    assert "Left out 1 row with a missing value in b: 2." in said


def test_choosing_among_columns_and_swapping(reader):
    reader.pastes("other,a,b\n" + lines("7{1},{0},{1}"))
    assert "There are 3 columns of numbers" in reader.reads("data")
    reader.presses("data", "update", {"x, the predictor": "a"})
    assert "x and y are both a" in reader.reads("data")
    reader.presses("data", "update", {"y, the outcome": "b"})
    assert reader.numbers()["the slope"] == close(FIT.params[1])
    assert "x is b, and y is a" in reader.presses("data", "swap").reads("data")
    assert reader.numbers()["the slope"] == close(np.polyfit(Y, X, 1)[0])


def test_swapped_columns_called_x_and_y_are_not_confused(reader):
    reader.pastes("x y\n" + lines("{} {}")).presses("data", "swap")
    assert "x is the column headed y" in reader.reads("data")
    assert f"{np.polyfit(Y, X, 1)[0]:.4f} × x" in reader.reads("line")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "said", "has_figure"),
    [
        ("1 3\n2 5\n4 9", "The fit is perfect", True),
        ("1 3\n2 3\n4 3", "y is 3 for every case", False),
        ("1 3\n2 7", "no degrees of freedom are left", False),
    ],
)
def test_a_fit_that_leaves_nothing_over(reader, text, said, has_figure):
    reader.pastes(text).presses("line", "predict", {"Value of x": "2"})
    assert said in reader.reads("line")
    assert "F" not in reader.numbers()
    assert (reader.figure is not None) == has_figure
    for about in reader.numbers():
        assert f"The working for {about}" in reader.opens(about).reads("line")


def test_an_interval_far_from_zero_keeps_its_width(reader):
    reader.pastes("\n".join(f"{x} {y + 1e5}" for x, y in zip(X, Y)))
    ends = np.subtract(reader.numbers()["the intercept’s 95% interval"], 1e5)
    assert ends == pytest.approx(FIT.conf_int()[0], abs=0.05)


@pytest.mark.parametrize(
    ("box", "typed", "said"),
    [
        ("Confidence level, in %", "0.95", "should be from 50 to under 100"),
        ("Value of x", "lots", "needs a plain number"),
        ("Value of x", "40", "Outside the data: hours = 40"),
    ],
)
def test_a_box_that_needs_a_word(pasted, box, typed, said):
    assert said in pasted.presses("line", "update", {box: typed}).reads("line", ".reply")
    assert pasted.values("line")[box] == typed


@pytest.mark.parametrize(
    ("name", "n"), [("five_points", 5), ("smoking", 15), ("eighteen_points", 18)]
)
def test_the_examples(reader, name, n):
    assert f"Read {n} cases" in reader.presses("data", name).reads("data")
    assert "The box is empty" in reader.presses("data", "empty").reads("data")


@pytest.mark.parametrize("text", [lines("{} {}"), "1 3\n2 5\n4 9"])
def test_every_figure_is_drawn_or_says_why_not(reader, text):
    reader.pastes(text)
    titles = [option["value"] for option in reader.sections["figures"].select("option")]
    assert len(titles) == len(figures_on_data())
    for title in titles:
        reader.presses("figures", "update", {"Figure": title})
        if reader.figure:
            assert reader.figure["title"] == title
        else:
            assert text != lines("{} {}")
            assert reader.reads("figures", ".reply")
            assert "could not be drawn" not in reader.reads("figures")


def test_a_slip_is_found_and_is_forgotten_with_its_data(pasted):
    answer = {"I worked out": "variance of x", "My answer": f"{np.var(X):.3f}"}
    assert "n − 1" in pasted.presses("slips", "update", answer).reads("slips", "[data-say]")
    assert pasted.presses("data", "swap").values("slips")["My answer"] == ""


def test_solving(reader):
    given = {"Model SS": "60", "Residual SS": "40", "Model df": "1", "Residual df": "10"}
    assert re.search(r"Model 60 1 60 15\b", reader.presses("solve", "update", given).reads("solve"))
    reader.presses("solve", "update", {"Show the steps to": "total sum of squares"})
    assert "60 + 40" in reader.reads("solve", ".working")
    assert "Model SS = 60" in reader.presses("solve", "update", {"Total SS": "7"}).reads("solve")
    assert reader.presses("solve", "empty").values("solve")["Model SS"] == ""


def test_the_notation_reaches_the_working_and_goes_no_further(pasted):
    pasted.opens("the residual mean square")
    assert "SSE" not in pasted.reads("line")
    pasted.presses("opening", "update", {"Notation": "b₀, b₁ and SSE"})
    assert "residual (SSE, MSE)" in pasted.reads("line", ".anova")
    assert "SSE" in pasted.reads("line", ".working")
    assert current_notation() == {}
    assert "SSE" not in Reader().reads("line")


def test_pasted_text_stays_text(reader):
    x, y = "</textarea><img src=q>", r"\(y^2\) {0} <u>$a$"
    text = f"\n{x}\t{y}\t<img>\n" + lines("{0}\t{1}\t1{0}")
    reader.pastes(text).opens("the slope").presses("slips", "update", {"My answer": "<img>"})
    reader.presses("line", "predict", {"Value of x": '"><img>'})
    assert reader.values("data")["text"] == text
    assert f"predicted {y} = " in reader.reads("line")
    assert not any(page.select("img, u, math") for page in reader.sections.values())
    assert "<img" not in reader.figure["svg"]


def test_with_no_script_there_is_a_worked_example():
    still = Calculator().still()
    # As David Lane gives it for these five points.
    assert "predicted y = 0.785 + 0.425 × x" in still
    assert "The working for the slope" in still
    assert "<button" not in still


@pytest.mark.slow
def test_it_needs_no_library_that_the_browser_lacks():
    text = lines("{};{}", mark=",")
    program = f"""
import json, sys
absent = "pandas scipy matplotlib ipywidgets anywidget IPython clevercsv statsmodels"
sys.modules.update(dict.fromkeys(absent.split()))
from calculator.reader import Reader
reader = Reader().pastes({text!r})
reader.presses("line", "predict", {{"Value of x": "3"}}).opens("the slope’s p")
reader.presses("slips", "update", {{"My answer": "0.8"}})
reader.presses("solve", "update", {{"Model SS": "6", "Total SS": "9"}})
print(json.dumps(reader.numbers()["the slope"]))
"""
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == close(FIT.params[1])
