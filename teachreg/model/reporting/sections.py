"""The sections of a write-up, whose tables and figures are numbered and cited in order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from teachreg.formatting.phrases import listed
from teachreg.formatting.rich_text import RichText, italic, joined, plain, styled
from teachreg.formatting.tables import Table
from teachreg.formatting.word_document import Caption
from teachreg.scenes.kit import Scene


@dataclass(frozen=True)
class Exhibit:
    """A table or a figure.

    `about` follows "the" in the sentence that cites it, and is its title unless it has a `title`.
    """

    content: Table | Scene
    about: str = ""
    notes: Sequence[RichText | str] = ()
    title: str = ""

    @property
    def kind(self) -> str:
        return "Table" if isinstance(self.content, Table) else "Figure"

    @property
    def heading(self) -> str:
        return self.title or self.about[:1].upper() + self.about[1:]


@dataclass(frozen=True)
class ReportSection:
    """A paragraph, and what follows it. The paragraph gets a sentence to cite each exhibit."""

    paragraph: RichText | str
    following: Sequence[Exhibit | RichText | str] = ()


@dataclass(frozen=True)
class ExhibitNote:
    """The note under a table or a figure."""

    sentences: Sequence[RichText | str]


NumberedPart = Caption | Table | Scene | ExhibitNote | RichText | str


def numbered(sections: Sequence[ReportSection], counts: Counter[str]) -> list[NumberedPart]:
    """List the parts of these sections. Numbers follow on from `counts`, which is updated."""
    parts: list[NumberedPart] = []
    for section in sections:
        labels: list[tuple[str, Exhibit]] = []
        following: list[NumberedPart] = []
        for part in section.following:
            if not isinstance(part, Exhibit):
                following.append(part)
                continue
            counts[part.kind] += 1
            labels.append((f"{part.kind} {counts[part.kind]}", part))
            following += _captioned(*labels[-1])
        if sentences := [s for s in (section.paragraph, *_citations(labels)) if str(s)]:
            parts.append(joined(" ", sentences))
        parts += following
    return parts


def _citations(labels: list[tuple[str, Exhibit]]) -> list[str]:
    alike: dict[tuple[str, str, str], list[str]] = {}
    for label, exhibit in labels:
        alike.setdefault((exhibit.kind, exhibit.about, exhibit.heading), []).append(label)
    sentences = []
    for (kind, about, heading), names in alike.items():
        which = listed(names) if len(names) < 4 else f"{names[0]} to {names[-1]}"
        verb = ("give" if kind == "Table" else "show") + ("" if names[1:] else "s")
        sentences.append(f"{which} {verb} the {about}." if about else f"See {which}, “{heading}”.")
    return sentences


def _captioned(label: str, exhibit: Exhibit) -> list[NumberedPart]:
    content = exhibit.content
    if isinstance(content, Table):
        content = replace(content, ruled=True)
    lines = [styled(plain(label), "font-weight:bold"), italic(exhibit.heading)]
    caption = Caption(
        styled(joined(RichText("\n", "<br>"), lines), "display:block;margin-top:14px")
    )
    return [caption, content, *([ExhibitNote(exhibit.notes)] if exhibit.notes else [])]
