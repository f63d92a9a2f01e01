"""Using the workbench without a browser, by the labels that a student sees."""

import html
import re

import ipywidgets
from bs4 import BeautifulSoup

import teachreg as tr

# An argument, a call, an attribute, a library, a list or a name in backticks.
PYTHON = re.compile(
    r"\b[a-z_]{2,}=|\bx=|\b(?!log|root|centered|standardized)[a-z_]{3,}\([\"'.)\[a-z]"
    r"|\b(?:tr|pd|data|model)\.[a-z]|\s\.(?!csv|xlsx)[a-z]{3}|`|\[['\"]|\b(?:dict|DataFrame|Python|NaN|nan)\b"
    r"|\b(?:find_slip|best_subsets|cross_validate|read_data|use_notation|header_row|skip_lines)\b"
    r"|\b(?:ss|ms|df|se|sd|mean|sum)_[a-z]{2,}|\w_squared|That did not work"
)


def inside(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from inside(child)


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def label_of(widget):
    return html.unescape(re.sub("</?span>", "", getattr(widget, "description", "")))


class Student:
    def __init__(self):
        self.bench = tr.workbench()

    def opens(self, data, y=None, *x):
        """The bytes of a CSV file, or the name of a bundled set."""
        if isinstance(data, bytes):
            self.bench.receive("a.csv", data)
        else:
            self.bench.source.value = data
        if y:
            self.chooses(y, *x)
        return self

    def chooses(self, y, *x):
        self.bench.y.value = y
        for name in x:
            self.bench.x.boxes[name].value = True

    def controls(self, label):
        return [w for w in inside(self.bench.widget) if label_of(w) == label]

    def sets(self, *choices):
        """Labels and values by turns. Of several controls with one label, the last is taken."""
        for label, value in zip(choices[::2], choices[1::2], strict=True):
            control = self.controls(label)[-1]
            setattr(
                control, "label" if isinstance(control, ipywidgets.Dropdown) else "value", value
            )
        return self

    def views(self, view):
        results = self.bench.results
        if view in results.view.options:
            results.view.value = view
        else:
            results.view.value = "More"
            self.sets("Show", view)
        return self

    def _markup(self, part):
        everything = inside(part or self.bench.widget)
        return "".join(w.value for w in everything if isinstance(w, ipywidgets.HTML))

    def reads(self, part=None):
        return words(self._markup(part))

    @property
    def refusal(self):
        return " ".join(map(words, re.findall('<p role="alert".*?</p>', self._markup(None))))

    def row(self, name, part=None):
        """The cells of the first row of a result that starts with this name."""
        page = BeautifulSoup(self._markup(part or self.bench.results), "html.parser")
        rows = ([cell.get_text() for cell in row.find_all(["td", "th"])] for row in page("tr"))
        return next(cells[1:] for cells in rows if cells[0] == name)

    def numbers(self, name, part=None):
        cells = self.row(name, part)
        return [float(c.replace("−", "-")) for c in cells if re.fullmatch(r"−?[\d.]+", c)]

    def runs_the_python(self):
        """What the printed lines leave behind, once they are seen to give the page's model."""
        self.views("Python")
        code = BeautifulSoup(self.bench.results.sheet.value, "html.parser").code.get_text()
        exec(code, names := {})
        model = self.bench.model
        assert names["model"].coefficients.equals(model.coefficients)
        assert repr(names["model"]) == repr(model)
        assert names["data"].equals(self.bench.data)
        return names
