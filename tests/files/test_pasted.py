"""Tables as people paste them are read as meant, or asked about."""

import json

import pytest

import teachreg as tr
from teachreg.data.pasted import read_pasted
from teachreg.data.roles import roles
from teachreg.errors import DataError

X, Y = [1.5, 2, 4, 5.25, 7, 9], [3, 2.5, 6, 5.75, 11, 10]


def lines(form, gap="\n", mark="."):
    cases = enumerate(zip(X, Y), start=1)
    return gap.join(form.format(*(str(v).replace(".", mark) for v in c), n=n) for n, c in cases)


def across(between):
    return [between.join(map(str, row)) for row in (X, Y)]


def pairs(table):
    outcome, (predictor, *_), _ = roles(table)
    found = zip(table.columns[predictor], table.columns[outcome])
    return [pair for pair in found if None not in pair]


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
        "The points (x, y) are " + lines("({}, {})", ", ") + ".",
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
        "\n".join(across("\t")),
        "\n".join(across(" ")),
        "Week 1\t{}\nWeek 2\t{}".format(*across("\t")),
        "x: {}\ny: {}".format(*across(", ")),
        "x {}\ny {}".format(*across(", ")),
        "x = [{}]\ny = [{}]".format(*across(", ")),
        "x <- c({})\ny <- c({})".format(*across(", ")),
        "My class\n\nhours studied {}\nmark {}".format(*across(" ")),
        "a;{}\nb;{}".format(*across(";")).replace(".", ","),
        "Student 1 2 3 4 5 6\nHours {}\nMark {}".format(*across(" ")),
        "Student A B C D E F\nHours {}\nMark {}".format(*across(" ")),
        "\t1\t2\t3\t4\t5\t6\nHours\t{}\nMark\t{}".format(*across("\t")),
        "Test 1 {}\nTest 2 {}".format(*across(" ")),
        "Sales ($1000) y {1}\nPrice per 100 g {0}".format(*across(" ")),
        "Student\t1\t2\t3\t4\t5\t6\tTotal\nx\t{}\t28.75\ny\t{}\t38.25".format(*across("\t")),
        "x 1.5 2 4 5.25\ny 3 2.5 6 5.75\n\nx 7 9\ny 11 10",
        "x 1.5 2 4 5.25 7\ny 3 2.5 6 5.75 11\n(continued)\nx 9\ny 10",
        "x 1.5 2 4 5.25\ny 3 2.5 6 5.75\n7 9\n11 10",
        "x: 1.5, 2, 4, 5.25,\n7, 9\ny: 3, 2.5, 6, 5.75,\n11, 10",
        "x y x y\n1.5 3 5.25 5.75\n2 2.5 7 11\n4 6 9 10",
        "x y x y\n1.5 3 7 11\n2 2.5 9 10\n4 6\n5.25 5.75",
        "x\ty\t\tx\ty\n1.5\t3\t\t7\t11\n2\t2.5\t\t9\t10\n4\t6\n5.25\t5.75",
        "Sales (y) Adverts (x)\n" + lines("{1} {0}"),
        "Exam Score (y) Hours Studied (x)\n" + lines("{1} {0}"),
        "Sales, y, Adverts, x\n" + lines("{1}, {0}"),
        "Test 1 Test 2\n" + lines("{} {}"),
        "Student Test 1 Test 2\n" + lines("{n} {} {}"),
        "Store Price Sales\n" + lines("Store {n} {} {}"),
        "Sales\tPrice\n(y)\t(x)\n" + lines("{1}\t{0}"),
        "Table 12.1\n" + lines("{} {}"),
        "Table 3 Sales of 6 shops in 2019\nx y\n" + lines("{} {}"),
        "2019\nx y\n" + lines("{} {}"),
        "x y\n" + lines("{} {}") + "\nTotal 28.75 38.25",
        "x y\n" + lines("{} {}") + "\n-----\nΣx = 28.75 Σy = 38.25\nn = 6",
        "x y\n" + lines("{} {}") + "\nSource: Smith 2019, page 12",
        "x | {}\n--+---\ny | {}".format(*across(" ")),
        "x = {}; y = {}".format(*across(", ")),
        "[" + lines("[{}, {}]", ", ") + "]",
        "x y\n" + lines("{} {}") + "\nSxx = 4.67, Sxy = 2.3",
        "x {}\ny {}\nΣx = 28.75 Σy = 38.25 n = 6".format(*across(" ")),
        "x y\n$" + lines("{} {}"),
        "x,y,z\n" + lines("{},{},") + "7",
        "x,y,comment\n" + lines("{},{},") + "he was late for the test",
        "Film x y\n" + lines("Up {} {}").replace("Up 9", "Total Recall 9"),
        "  a b\n" + lines("{n} {} {}"),
        "State a b\nNew York 1.5 3\n" + lines("Ohio {} {}").partition("\n")[2],
    ],
)
def test_read_with_no_question(text):
    assert pairs(read_pasted(text)) == list(zip(X, Y))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Sales (y) Adverts (x)\n" + lines("{} {}"), ["Sales (y)", "Adverts (x)"]),
        ("Hours studied Exam mark\n" + lines("{} {}"), ["Hours studied", "Exam mark"]),
        ("Name Test 1 Test 2\n" + lines("Ann {} {}"), ["Name", "Test 1", "Test 2"]),
        ("Test 1 {}\nTest 2 {}".format(*across(" ")), ["Test 1", "Test 2"]),
        ("Mass Length\n(kg) (cm)\n" + lines("{} {}"), ["Mass (kg)", "Length (cm)"]),
        ("Question 1\tQuestion 2\n" + lines("{}\t{}"), ["Question 1", "Question 2"]),
        ("who,x,y\nAnn,ill,ill\n" + lines("Bo,{},{}"), ["who", "x", "y"]),
        (
            "Subject Age x Rate y\nA 43 128\nB 48 120\nC 56 135\nD 61 143",
            ["Subject", "Age x", "Rate y"],
        ),
        (lines("{} {}"), ["x", "y"]),
    ],
)
def test_names(text, names):
    assert list(read_pasted(text)) == names


@pytest.mark.parametrize(
    ("names", "outcome", "predictors", "is_marked"),
    [
        (["Sales (y)", "Price"], "Sales (y)", ["Price"], True),
        (["Mark", "Hours, x"], "Mark", ["Hours, x"], True),
        (["y = mark", "x1", "X2"], "y = mark", ["x1", "X2"], True),
        (["x", "y", "xy", "x²"], "y", ["x"], True),
        (["Age (y)", "Service (y)"], "Service (y)", ["Age (y)"], False),
        (["Taxes", "Salary"], "Salary", ["Taxes"], False),
    ],
)
def test_headings_mark_the_roles(names, outcome, predictors, is_marked):
    rows = [names, *([str(v + at) for at in range(len(names))] for v in X)]
    table = read_pasted("\n".join(map("\t".join, rows)))
    assert roles(table) == (outcome, predictors, is_marked)


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,1 200\n2,1 350\n3,1 900",
        "1, 1 200\n2, 1 350\n3, 1 900",
        "1, 1,200\n2, 1,350\n3, 1,900.0",
        "x  y\n1  1 200\n2  1 350\n3  1 900",
        "1\t1 200\n2\t1 350\n3\t1 900",
        "1 1\u202f200\n2 1\xa0350\n3 1\u2009900",
    ],
)
def test_thousands_that_the_layout_shows(text):
    assert pairs(read_pasted(text)) == [(1, 1200), (2, 1350), (3, 1900)]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        (
            "1,1 200\n2,1 350\n3,1 900",
            [[[1.1, 2.1, 3.1], [200, 350, 900]], [[1, 2, 3], [1200, 1350, 1900]]],
        ),
        (
            "x y\n1 1 200\n2 1 350\n3 1 900\n4 2 100",
            [
                [[1, 2, 3, 4], [1200, 1350, 1900, 2100]],
                [[1, 2, 3, 4], [1, 1, 1, 2], [200, 350, 900, 100]],
            ],
        ),
        (
            "1,200\t1\n2,100\t4\n3,300\t2",
            [[[1200, 2100, 3300], [1, 4, 2]], [[1.2, 2.1, 3.3], [1, 4, 2]]],
        ),
        (
            "1,2\n2,4\n3,5\n4,4\n10,15",
            [[[1, 2, 3, 4], [2, 4, 5, 4]], [[1, 2, 3, 4, 10], [2, 4, 5, 4, 15]]],
        ),
        (
            "1990 2000\n1991 7\n1500 40",
            [[[1991, 1500], [7, 40]], [[1990, 1991, 1500], [2000, 7, 40]]],
        ),
        (
            "2 7 4\n5 1 9\n6 3 1",
            [[[2, 5, 6], [7, 1, 3], [4, 9, 1]], [[2, 7, 4], [5, 1, 9], [6, 3, 1]]],
        ),
        (
            "1 9 6 5\n2 7 7 4\n3 8 8 6\n4 1 9 2\n5 3 10 2",
            [
                [[1, 2, 3, 4, 5], [9, 7, 8, 1, 3], [6, 7, 8, 9, 10], [5, 4, 6, 2, 2]],
                [list(range(1, 11)), [9, 7, 8, 1, 3, 5, 4, 6, 2, 2]],
            ],
        ),
        (
            "Men Women\nx y x y\n1 9 6 5\n2 7 7 4",
            [[[1, 2], [9, 7], [6, 7], [5, 4]], [[1, 2, 6, 7], [9, 7, 5, 4]]],
        ),
        (
            "Class 7\n1 9\n2 7\n4 8",
            [[[1, 2, 4], [9, 7, 8]], [["Class", 1, 2, 4], [7, 9, 7, 8]]],
        ),
    ],
)
def test_each_answer_to_a_question_gives_its_reading(text, readings):
    with pytest.raises(DataError) as raised:
        read_pasted(text)
    answers = json.loads(json.dumps(raised.value.message.answers))
    tables = [read_pasted(text, **options) for options in answers.values()]
    assert [list(table.columns.values()) for table in tables] == readings


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("hello there", "No numbers were found"),
        ("", "No numbers were found"),
        ("1 2\n2\n3 5\n4 4", "Line 2 has 1 value, but the table has 2 columns"),
        ("1\n2 2\n3 5\n4 4", "Line 1 has 1 value"),
        ("1,2\n2,4,5\n3,5\n4,4", "Line 2 has 3 values"),
        ("1 950\n2 980\n3 1 200", "Line 3 has 3 values"),
        ("1 2 3 4\n2 4 5", "Line 1 has 4 values, and line 2 has 3"),
        ("x 1 2 3 4\ny 2 4 5\nx 5 6\ny 7 8 9", "Line 1 has 4 values, and line 2 has 3"),
        ("x 1 200 1 300 1 500\ny 2 100 2 400 2 900", "may be one number or two"),
        ("x - 2 - 1 0\ny - 4 - 1 3", "If it is a minus sign"),
        ("x y x y\n1 2 5 6\n7 8\n3 4 9 9", "Put NA in any gap"),
        ('a,b\n1,"2\n3,4\n5,7', "never closed"),
        ("a,b\n1,2\n2,four\n3,5\n4,4", "'four' in row 2"),
        ("1\t2O\n2\t3\n3\t4\n4\t4", "'2O' in row 1"),
        ("x 1 2 3\ny 1 2 b", "'b' in row 3"),
        ("dose,y\nnone,3\n10 mg,9\n20 mg,14\n30 mg,15", "'none' in row 1"),
    ],
)
def test_a_refusal_names_its_cause(text, said):
    with pytest.raises(DataError, match=said):
        table = read_pasted(text)
        outcome, predictors, _ = roles(table)
        tr.fit(table, y=outcome, x=predictors)


def test_an_empty_case_keeps_its_number():
    assert list(read_pasted("x\ty\n1\t2\n\t\n2\t5\n4\t4").labels) == [1, 3, 4]


def test_a_minus_sign_may_stand_apart():
    assert pairs(read_pasted("x − 2 − 1 0\ny − 4 1 3")) == [(-2, -4), (-1, 1), (0, 3)]


def test_dates_are_offered_as_x():
    table = read_pasted("sales,day\n1,2024-01-05\n4,2024-02-05\n2,2024-03-05")
    assert roles(table) == ("sales", ["day"], False)


def test_one_column_has_no_outcome():
    assert roles(read_pasted("1\n2\n3\n5")).outcome is None
