"""Someone at the calculator page, who sends and sees only what a browser would."""

import json
import re

from bs4 import BeautifulSoup

from teachreg.site.bridge import answer


class Reader:
    def __init__(self):
        self.sections, self._parts, self.figure = {}, {}, None
        self._ask(call=["calculator", [], {}])

    def _ask(self, **request):
        reply = json.loads(answer(json.dumps({"id": "calculator", "room": 900, **request})))
        assert "progress" not in reply, "The calculator must store nothing."
        figures = [part["frame"] for part in reply["parts"] if part["kind"] == "figure"]
        self.figure = (figures[0] or self.figure) if figures else None
        for part in reply["parts"]:
            if part["kind"] == "form" and part["frame"]:
                page = BeautifulSoup(part["frame"]["html"], "html.parser")
                name = page.div["class"][-1]
                self.sections[name], self._parts[name] = page, part["part"]

    def values(self, section):
        page = self.sections[section]
        return (
            {box["name"]: box["value"] for box in page.select("input")}
            | {box["name"]: box.text.removeprefix("\n") for box in page.select("textarea")}
            | {each.parent["name"]: each["value"] for each in page.select("option[selected]")}
        )

    def presses(self, section, action, typed=None):
        values = self.values(section)
        assert set(typed or ()) <= set(values)
        message = {"action": action, "values": values | (typed or {})}
        self._ask(part=self._parts[section], message=message)
        return self

    def pastes(self, text):
        return self.presses("data", "update", {"text": text})

    def reads(self, section, selector=".calculating"):
        found = self.sections[section].select(selector)
        spaced = re.sub(r"</(td|th|p|div)>", r" \g<0>", "".join(map(str, found)))
        return " ".join(BeautifulSoup(spaced, "html.parser").text.split())

    def _buttons(self):
        buttons = self.sections["line"].select(".results button")
        return {button["aria-label"].split(", ", 1)[1]: button for button in buttons}

    def numbers(self):
        """What each number in the results is, and its value or its two ends."""
        return {
            about: [float(end) for end in button.text.replace("−", "-").strip("< ").split(" to ")]
            for about, button in self._buttons().items()
        }

    def opens(self, about):
        return self.presses("line", self._buttons()[about]["data-action"])
