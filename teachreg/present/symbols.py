"""A Python name read as a symbol: `x_bar` is x̄, `y_hat_i` is ŷ with subscript i, `R2` is R²."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from teachreg.present.ink import Ink, escape, unstyled

INDEXES = ("i", "j", "m")
_GREEK = {"alpha": "α", "beta": "β", "epsilon": "ε", "lambda": "λ", "mu": "μ", "sigma": "σ"}
_GREEK |= {"pi": "π"}
_PAIRS = ("df", "sd", "pr", "sr")
_MARKS = ("hat", "bar", "star", "out")
_BAR = unstyled("\u0304")
_SMALL = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Symbol:
    letter: str
    marks: frozenset[str] = frozenset()
    subscripts: tuple[str, ...] = ()
    squared: bool = False
    primes: int = 0
    html: str = ""  # For a letter that is itself typeset, such as f(x̄).

    @classmethod
    def of(cls, name: str) -> "Symbol":
        head, *rest = name.strip("_").split("_")
        if not (head in _GREEK or head in _PAIRS or re.fullmatch(r"[A-Z]+2?|[a-z]2?", head)):
            return cls(name)
        # A student's x2 is a second x; s2, r2 and R2 are squares.
        squared = head[1:] == "2" and head[0] not in "xyzab"
        subscripts: list[str] = []
        for part in (part for part in rest if part not in _MARKS):
            subscripts += list(part) if re.fullmatch(r"[xyeuijm0]+", part) else [part]
        letter = head[0] if squared else _GREEK.get(head, head)
        return cls(letter, frozenset(rest) & set(_MARKS), tuple(subscripts), squared)

    @property
    def index(self) -> str | None:
        """The last of its subscripts that is an index."""
        return next((s for s in reversed(self.subscripts) if s in INDEXES), None)

    def indexed(self, index: str) -> "Symbol":
        return replace(self, subscripts=(*self.subscripts, index))

    def at(self, places: Mapping[str, str]) -> "Symbol":
        """With numbers for some of its indexes."""
        return replace(self, subscripts=tuple(places.get(s, s) for s in self.subscripts))

    def renamed(self, others: Mapping[str, "Symbol"]) -> "Symbol":
        """As the caller knows it: inside `mean(y)`, x̄ is ȳ."""
        subscripts = tuple(others[s].compact() if s in others else s for s in self.subscripts)
        new = others.get(self.letter)
        if new is None or self.squared:
            return replace(self, subscripts=subscripts)
        return replace(new, marks=new.marks | self.marks, subscripts=new.subscripts + subscripts)

    def compact(self) -> str:
        """Short enough to be a subscript itself."""
        return self._head() + "′" * self.primes + "".join(self.subscripts).translate(_SMALL)

    def _head(self) -> str:
        if "hat" not in self.marks:
            return self.letter
        return "ŷ" if self.letter == "y" else self.letter + "\u0302"

    def ink(self) -> Ink:
        text = self._head()
        html = self.html or escape(text)
        if "bar" in self.marks:
            text, html = text + _BAR.text, html + _BAR.html
        if len(self.letter) == 1:
            html = f"<i>{html}</i>"
        if "bar" in self.marks:
            html = f'<span style="text-decoration:overline">{html}</span>'
        text, html = text + "′" * self.primes, html + "′" * self.primes
        if self.squared:
            text, html = text + "²", html + "²"
        if self.subscripts:
            short = all(len(s) == 1 or s[0] in "xy" for s in self.subscripts)
            apart = not short or sum(s.isdigit() for s in self.subscripts) > 1
            below = ("," if apart else "").join(self.subscripts)
            below = f"({below})" if "out" in self.marks else below
            text += f"_({below})" if "−" in below or "+" in below else f"_{below}"
            slanted = re.sub(r"(?<![A-Za-z])[a-z]{1,2}(?![a-z])", r"<i>\g<0></i>", below)
            html += f"<sub>{slanted}</sub>"
        tail = "*" if "star" in self.marks else ""
        return Ink(text + tail, html + tail)


def symbol(name: str) -> Ink:
    """How tables, sentences and figures write the quantity that formulas call `name`."""
    return Symbol.of(name).ink()
