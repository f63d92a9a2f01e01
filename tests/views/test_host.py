"""The host that runs forms and figures for the site and for slides."""

import pytest

from teachreg.exercises.progress import Progress
from teachreg.site.components import create_component
from teachreg.views.canvas import NARROW, WIDTH
from teachreg.views.form import Form, StaticForm
from teachreg.views.host import Host


class Counter(Form):
    """A heading and a button, and after the first press a result."""

    def __init__(self, start):
        self.count, self.heading, self.result = start, StaticForm("heading"), []

    def html(self):
        return str(self.count)

    def pressed(self, action, values):
        self.count += 1
        self.result = [StaticForm(f"result {self.count}")]

    def parts(self):
        return [self.heading, self, *self.result]


def shown(reply):
    return [(each["part"], each["frame"] and each["frame"]["html"]) for each in reply["parts"]]


def press(host, id):
    return host.handle({"id": id, "part": 2, "message": {"action": "add", "values": {}}})


def test_only_changed_parts_are_sent_and_a_new_part_gets_a_new_number():
    host = Host(Counter)
    assert shown(host.handle({"id": "a", "call": 5})) == [(1, "heading"), (2, "5")]
    assert shown(press(host, "a")) == [(1, None), (2, "6"), (3, "result 6")]
    assert shown(press(host, "a")) == [(1, None), (2, "7"), (4, "result 7")]


def test_components_are_separate_and_a_closed_one_ignores_messages():
    host = Host(Counter)
    for id in "ab":
        host.handle({"id": id, "call": 0})
    press(host, "a")
    host.handle({"close": ["a"]})
    assert press(host, "a") == {}
    assert shown(press(host, "b"))[1] == (2, "1")


@pytest.mark.parametrize(
    "size, width", [({"room": 1000}, WIDTH), ({"room": 360}, NARROW), ({"screen": (600, 300)}, 600)]
)
def test_a_figure_is_first_drawn_at_the_size_of_its_page(size, width):
    host = Host(lambda call: create_component(call, Progress(None)))
    (part,) = host.handle({"id": 1, "call": ["figure", ["first_figure"], {}], **size})["parts"]
    assert (part["kind"], part["frame"]["size"][0]) == ("figure", width)


def test_a_page_cannot_call_any_other_function():
    with pytest.raises(LookupError, match="read_data"):
        create_component(["read_data", ["scores.csv"], {}], Progress(None))
