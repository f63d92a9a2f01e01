"""Using the workbench without a browser, by the labels that a student sees."""

import html
import json
import re
from base64 import b64encode

from bs4 import BeautifulSoup

import teachreg as tr
from teachreg.site.calculator import Calculator
from teachreg.views.host import Host

# An argument, a call, an attribute, a library, a list or a name in backticks.
PYTHON = re.compile(
    r"\b[a-z_]{2,}=|\bx=|\b(?!log|root|centered|standardized)[a-z_]{3,}\([\"'.)\[a-z]"
    r"|\b(?:tr|pd|data|model)\.(?!csv)[a-z]|\s\.(?!csv|xlsx)[a-z]{3}|`|\[['\"]|\b(?:dict|DataFrame|Python|NaN|nan)\b"
    r"|\b(?:find_slip|best_subsets|cross_validate|read_data|use_notation|header_row|skip_lines)\b"
    r"|\b(?:ss|ms|df|se|sd|mean|sum)_[a-z]{2,}|\w_squared|That did not work"
)


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", str(markup))).split())


class Student:
    """Sends and sees only what a browser would. A `part` is a section's name, such as "data"."""

    def __init__(self, bench=None):
        self.bench = bench or tr.workbench()
        self._host, self._frames = Host(lambda _: self.bench), {}
        self.downloaded = self.stored = None
        self._ask(call=None)

    @classmethod
    def on_the_site(cls, stored=""):
        """`stored` is what the browser holds, and is kept up to date."""
        student = cls(Calculator())
        student.stored = stored
        return student.sends("keeping", "restore", text=stored)

    def _ask(self, **request):
        reply = self._host.handle(json.loads(json.dumps({"id": 0, "room": 900, **request})))
        self.sections, self._numbers, self.figure = {}, {}, None
        for part in json.loads(json.dumps(reply, default=float))["parts"]:
            if frame := part["frame"]:
                self.downloaded = frame.get("download", self.downloaded)
                self.stored = frame.get("keep", self.stored)
                if part["kind"] == "form":
                    frame = BeautifulSoup(frame["html"], "html.parser").div
                    for style in frame("style"):
                        style.decompose()
                self._frames[part["part"]] = frame
            if part["kind"] == "figure":
                self.figure = self._frames[part["part"]]
            else:
                name = (section := self._frames[part["part"]])["class"][1]
                self.sections[name], self._numbers[name] = section, part["part"]
        return self

    def sends(self, part, action, /, **values):
        message = {"action": action, "values": values, "number": "view 1"}
        return self._ask(part=self._numbers[part], message=message)

    def _send_from(self, node, action, values):
        return self.sends(node.find_parent(class_="workbench")["class"][1], action, **values)

    def select(self, selector, part=None):
        sections = [self.sections[part]] if part else self.sections.values()
        return [node for section in sections for node in section.select(selector)]

    def pastes(self, text):
        (box,) = self.select("textarea")
        return self._send_from(box, "update", {box["name"]: text})

    def uploads(self, name, content):
        self.sends("data", "piece", piece=b64encode(content).decode())
        return self.sends("data", "upload", name=name, size=len(content))

    def opens(self, data, y=None, *x):
        """The bytes of a CSV file, or the name of a bundled set."""
        if isinstance(data, bytes):
            self.uploads("a.csv", data)
        else:
            self.picks(f"example: {data}")
        return self.chooses(y, *x) if y else self

    def picks(self, source):
        (menu,) = self.select("[aria-label='Choose a file or an example']")
        assert menu.find("option", value=source)
        return self._send_from(menu, "update", {menu["name"]: source})

    def chooses(self, y, *x):
        """Make these the outcome and the only predictors."""
        self.sets("Outcome", y)
        boxes = self._ticks("Predictors")
        assert set(x) <= set(boxes)
        ticks = {box["name"]: "yes" if name in x else "no" for name, box in boxes.items()}
        return self.sends("variables", "update", **ticks)

    def _ticks(self, legend):
        (group,) = (each.parent for each in self.select("legend") if each.get_text() == legend)
        return {label.get_text(): label.input for label in group("label")}

    def ticks(self, legend, name, is_ticked=True):
        box = self._ticks(legend)[name]
        return self._send_from(box, "update", {box["name"]: "yes" if is_ticked else "no"})

    def controls(self, label):
        labels = (each for each in self.select("label") if each.span.get_text() == label)
        return [each.find(attrs={"name": True}) for each in labels]

    def holds(self, label):
        box = self.controls(label)[-1]
        if box.name == "select":
            return box.find("option", selected=True)["value"]
        return box.has_attr("checked") if box["type"] != "text" else box["value"]

    def sets(self, *choices):
        """Labels and values by turns. Of several controls with one label, the last is taken."""
        for label, value in zip(choices[::2], choices[1::2], strict=True):
            box = self.controls(label)[-1]
            if box.name == "select":
                assert box.find("option", value=value), f"{label} has no {value}"
            elif box["type"] == "checkbox":
                value = "yes" if value else "no"
            self._send_from(box, "update", {box["name"]: value})
        return self

    def unfolds(self, title):
        (fold,) = (f for f in self.select("[data-fold]") if f.summary.get_text() == title)
        return self._send_from(fold, "update", {fold["data-fold"]: "yes"})

    def presses(self, label, at=0):
        button = [each for each in self.select("button") if each.get_text() == label][at]
        return self._send_from(button, button["data-action"], {})

    def views(self, view):
        tabs = {tab["value"]: tab for tab in self.select(".tabs input")}
        tab = tabs.get(view, tabs["More"])
        self._send_from(tab, "update", {tab["name"]: tab["value"]})
        return self if view in tabs else self.sets("Show", view)

    def reads(self, part=None):
        return " ".join(map(words, [self.sections[part]] if part else self.sections.values()))

    @property
    def refusal(self):
        return " ".join(each.get_text() for each in self.select("p.reply:not(.help)"))

    def row(self, name, part="outcomes"):
        """The cells of the first row of a result that starts with this name."""
        rows = ([cell.get_text() for cell in row(["td", "th"])] for row in self.select("tr", part))
        return next(cells[1:] for cells in rows if cells[0] == name)

    def numbers(self, name, part="outcomes"):
        cells = self.row(name, part)
        return [float(c.replace("−", "-")) for c in cells if re.fullmatch(r"−?[\d.]+", c)]

    def runs_the_python(self):
        """What the printed lines leave behind, once they are seen to give the page's model."""
        (code,) = self.views("Python").select("code", "outcomes")
        exec(code.get_text(), names := {})
        model = self.bench.model
        assert names["model"].coefficients.equals(model.coefficients)
        assert repr(names["model"]) == repr(model)
        assert names["data"].equals(self.bench.data)
        return names
