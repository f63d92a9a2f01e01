"""The answers to a question about the data, as buttons under the message that asks it."""

from typing import Any

from teachreg.core.numerals import as_python, parse_typed_number
from teachreg.errors import DataFix, Message, Remedy, Words, in_words
from teachreg.formatting.phrases import listed
from teachreg.own_data.controls import Controls
from teachreg.own_data.wording import FORM_WORDS

# Kept values: each answer's words with its arguments of `read_data`; and the columns of groups.
ANSWERS, GROUPS = "read answers", "read groups"

ON_THE_SPOT: Words = {
    **FORM_WORDS,
    DataFix.RECODE: "say below what it stands for.",
    DataFix.MISSING: "press that button.",
    DataFix.CODE_OR_VALUE: "Which is it?",
    DataFix.AMOUNTS_OR_GROUPS: "What are they?",
    DataFix.GROUPS: "press the button below.",
}
# For a remedy whose answers the reader has listed.
_CHOOSE: Words = {
    DataFix.DECIMAL_MARK: "Which is it?",
    DataFix.DATE_ORDER: "Which is it?",
    DataFix.SKIP_OR_KEEP: "Which is it?",
    DataFix.HEADER_ROW: "press the button below.",
}


class AnsweringControls(Controls):
    """Controls on which every question about the data can be answered where it is asked."""

    def ask_about(self, message: str, style: str = "reply") -> None:
        listed_by_reader = {r.kind for r in Message(message).remedies if r.answers} & set(_CHOOSE)
        words: Words = {**ON_THE_SPOT, **{kind: _CHOOSE[kind] for kind in listed_by_reader}}
        super().ask_about(in_words(message, words), style)
        _offer_answers(self, message)


def _offer_answers(c: Controls, message: str) -> None:
    for remedy in Message(message).remedies:
        if remedy.kind is DataFix.RECODE:
            _ask_meaning(c, **remedy.details)
        if remedy.kind in (DataFix.GROUPS, DataFix.AMOUNTS_OR_GROUPS):
            column = remedy.details["column"]
            if c.button(f"{column} holds groups"):
                c.set(GROUPS, [*c.get(GROUPS, []), column])
        for label, options in (remedy.answers or _answers(remedy)).items():
            offer(c, label, options)
    c.new_line()


def offer(c: Controls, label: str, options: dict[str, Any]) -> None:
    """Write a button that gives this answer."""
    if c.button(label, f"answer {label}"):
        _record(c, label, options)


def _record(c: Controls, label: str, options: dict[str, Any]) -> None:
    c.set(ANSWERS, [*c.get(ANSWERS, []), [label, options]])


def _answers(remedy: Remedy) -> dict[str, dict[str, Any]]:
    column = remedy.details.get("column")
    match remedy.kind:
        case DataFix.MISSING:
            word = remedy.details["word"]
            return {f"In {column}, “{word}” means no answer": {"missing": [{column: [word]}]}}
        case DataFix.CODE_OR_VALUE:
            codes = remedy.details["codes"]
            means, is_real = ("mean", "are real") if codes[1:] else ("means", "is a real value")
            return {
                f"In {column}, {listed(codes)} {means} no answer": {"missing": [{column: codes}]},
                f"In {column}, {listed(codes)} {is_real}": {"numbers": [column]},
            }
        case DataFix.AMOUNTS_OR_GROUPS:
            return {f"{column} holds amounts": {"numbers": [column]}}
        case DataFix.SHEET:
            return {f"Read {sheet}": {"sheet": sheet} for sheet in remedy.details["sheets"]}
    return {}


def _ask_meaning(c: Controls, column: str, word: str, value: object) -> None:
    if value == word:
        offer(c, f"In {column}, “{word}” is a real value", {"recode": {column: {word: word}}})
        return
    label = f"In {column}, “{word}” stands for"
    if typed := c.entry(label, f"such as {value}", key := f"read {label}"):
        c.set(key, None)
        _record(c, f"{label} {typed}", {"recode": {column: {word: meaning(typed)}}})


def meaning(typed: str) -> Any:
    """Return what a word is said to stand for: a number if it is one, and otherwise a word."""
    number = parse_typed_number(typed)
    return as_python(number[0]) if number and not number[1] else typed
