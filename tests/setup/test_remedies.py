"""Remedies are data: every interface has words for each, and none reads Python's sentences."""

import ast
import copy
import inspect
import pickle
from pathlib import Path

import pytest
from own_data.student import Student

import teachreg as tr
from teachreg import errors
from teachreg.classroom.questions.data_options import COMMAND_WORDS
from teachreg.cli import main
from teachreg.errors import DataError, DataFix, Message, ModelFix, PythonOnly, Remedy, in_words
from teachreg.own_data.problems import solved
from teachreg.own_data.questions import ON_THE_SPOT
from teachreg.own_data.wording import FORM_WORDS, form_html, form_text

INTERFACES = {
    "form": (FORM_WORDS, {*DataFix, *ModelFix}),
    "form, with its answers below": (ON_THE_SPOT, {*DataFix, *ModelFix}),
    "command line": (COMMAND_WORDS, {*DataFix}),
}
COMMAND = ["handout", "--data", "d.csv", "--x", "x", "--y", "y", "--questions", "data_test"]
TOTALLED = "x,y\n1,2\n2,4\n3,5\n4,4\n10,15\n"


def column(*cells):
    return "x,y\n" + "".join(f"{cell},{i * i % 7}\n" for i, cell in enumerate(cells, start=1))


@pytest.fixture(scope="module")
def remedies_in_source():
    """The kind and the names of the details, for each place that makes a remedy."""
    files = Path(tr.__file__).parent.rglob("*.py")
    sources = [s for file in files if "Remedy(" in (s := file.read_text(encoding="utf-8"))]
    return [
        (eval(ast.unparse(node.args[0]), vars(errors)), [each.arg for each in node.keywords])
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Remedy"
    ]


def test_every_kind_of_remedy_is_used(remedies_in_source):
    assert {kind for kind, _ in remedies_in_source} == {*DataFix, *ModelFix}


@pytest.mark.parametrize("interface", INTERFACES)
def test_every_kind_of_remedy_has_words_in_each_interface(interface, remedies_in_source):
    words, kinds = INTERFACES[interface]
    assert set(words) == kinds
    for kind, details in remedies_in_source:
        if callable(words.get(kind)):
            assert set(inspect.signature(words[kind]).parameters) == set(details), kind


@pytest.fixture
def reworded(monkeypatch, tmp_path):
    """Reword every message: its causes go into capitals, and its Python becomes nonsense."""
    monkeypatch.chdir(tmp_path)
    join = Message.__new__

    def changed(part):
        if isinstance(part, Remedy):
            return Remedy(part.kind, "@@@", **part.details)
        if isinstance(part, PythonOnly):
            return PythonOnly("@@@", part.elsewhere)
        return part if isinstance(part, Message) else part.upper()

    def reword(cls, *parts):
        # Text with no remedy in it may be an interface's own finished sentence.
        has_remedy = any(type(part) is not str for part in parts)
        return join(cls, *(map(changed, parts) if has_remedy else parts))

    monkeypatch.setattr(Message, "__new__", reword)


@pytest.mark.parametrize(
    ("text", "control", "option"),
    [
        (column('"1,200"', '"2,100"', '"3,300"'), "“Decimal mark”", "--decimal ,"),
        (column("03/04/2024", "05/06/2024", "07/08/2024"), "“Dates”", "--day-first yes"),
        (TOTALLED, "Type 6 in “Lines to leave out”", "--skip-lines 6"),
        ("1,2\n2,4\n3,5\n", "choose 1 for “Names are on line”", "--header-row 1"),
        ("x,y\n1,2\n2,4,7\n3,5\n4,4\n", "“Separator”", "--separator"),
        (column(1, 2, "none", 4, 5), "type x: none = 0 in", "--recode x=none=0"),
        (column(1, 2, "it's", 4, 5), "type x: it's in “Codes", '--missing "x=it\'s"'),
        (column(21, 34, 999, 45, 28), "in the menu above", "--missing x=999"),
        (column("<5", "<5", "7+", "7+"), "tick it in", "choose another column."),
    ],
)
def test_rewording_an_error_breaks_no_form_or_command(reworded, capsys, text, control, option):
    Path("d.csv").write_text(text)
    with pytest.raises(DataError, match="@@@") as raised:
        tr.fit(tr.read_data("d.csv"), y="y", x="x")
    on_form = form_text(raised.value.message)
    assert control in on_form and "@@@" not in on_form
    assert main(COMMAND) == 1
    printed = capsys.readouterr().err
    assert option in printed and "@@@" not in printed


def test_rewording_an_error_does_not_break_the_workbench(reworded):
    student = Student.on_the_site().pastes(TOTALLED)
    assert "LINE 6" in student.refusal and "@@@" not in student.refusal


def test_rewording_a_note_breaks_no_form(reworded):
    checks = tr.fit(x=[1, 2, 3, 4, 5, 7], y=[2, 5, 4, 9, 8, 12]).check()
    assert "@@@" in checks._repr_html_() and "@@@" not in form_html(checks)
    assert "tick “The rows are in order of time”" in form_html(checks)
    solution = form_html(solved({"k": "1", "r_squared": "0.49"}).shown[0])
    assert "Choose “Sign of the slope”" in solution and "@@@" not in solution


def test_a_users_own_text_is_never_taken_for_a_remedy():
    with pytest.raises(DataError) as raised:
        tr.fit({"y": [1, 2, 3]}, y="y", x="use separator=")
    assert "'use separator='" in form_text(raised.value.message)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_keeps_its_remedies(copied):
    remedy = Remedy(DataFix.HEADER_ROW, "use header_row=2.", line=2)
    error = copied(DataError("No names: ", Message("so ", remedy)))
    assert error.args == ("No names: so use header_row=2.",)
    assert [(r.kind, r.details) for r in error.message.remedies] == [(remedy.kind, {"line": 2})]
    assert in_words(error.message, COMMAND_WORDS) == "No names: so use --header-row 2."
