"""A choice of views of the model, and the write-up to which any of them can be added.

Only the view in sight is worked out. An addition is kept as the name of a view and its choices,
never as numbers, so it is worked out again from whatever model is on the page.
"""

from functools import partial
from typing import Any, NamedTuple

from teachreg.errors import DataError
from teachreg.formatting.symbols import current_notation
from teachreg.own_data import further, views
from teachreg.own_data.analysis import Analysis
from teachreg.own_data.asking import Answer, Ask
from teachreg.own_data.controls import Controls
from teachreg.own_data.model_tables import THE_SLOPE, is_a_line
from teachreg.own_data.numbers import without_python
from teachreg.own_data.showing import show_answer
from teachreg.own_data.tables import numbers_in
from teachreg.own_data.wording import FORM_WORDS
from teachreg.working import Working

MODEL, MORE, WRITE_UP = "Model", "More", "Write-up"
_UNDER_THE_MODEL: dict[str, views.View] = {
    "What each block adds": views.blocks,
    "How well it fits": views.goodness_of_fit,
    "Analysis of variance": views.anova,
}
_MAIN: dict[str, views.View] = {
    MODEL: views.the_model,
    "Predict": further.prediction,
    "Plots": views.plots,
    "Checks": views.checks,
    "Working": views.working,
    "Live figures": views.live_figures,
}
TABS = [*_MAIN, MORE, WRITE_UP, "Python"]
VIEWS = _MAIN | _UNDER_THE_MODEL | further.FURTHER | {"Python": views.python}
_ADDED = "view added"
_MOST_KEPT, _MOST_WORKED_AT_FIRST = 24, 20


class _Kept(NamedTuple):
    view: str
    notation: dict[str, str]
    ask: Ask
    answer: Answer


def show_results(controls: Controls, analysis: Analysis) -> None:
    """Write the tabs, and the view that is chosen."""
    tab = controls.tabs("Results", {tab: tab for tab in TABS}, "view tab")
    if tab == WRITE_UP:
        with controls.explaining():
            _write_up(controls, analysis)
    elif tab == MORE:
        name = controls.menu("Show", {name: name for name in further.FURTHER}, "view more")
        _show(controls, analysis, name)
    else:
        _show(controls, analysis, tab)
    for name, view in _UNDER_THE_MODEL.items():
        if tab == MODEL and (analysis.hierarchy or view is not views.blocks):
            controls.heading(name)
            _show(controls, analysis, name)


def _answer(controls: Controls, analysis: Analysis, view: str) -> _Kept:
    """Write a view's controls, and work it out unless that was done for these values."""
    notation = dict(current_notation())
    for kept in analysis.answers:
        if (kept.view, kept.notation) == (view, notation) and kept.ask.repeat(controls):
            return kept
    ask = Ask(controls, f"view {view}: ")
    kept = _Kept(view, notation, ask, VIEWS[view](analysis, ask))
    # A live figure that has left the page cannot be put back on it.
    if not kept.answer.live:
        analysis.answers[:] = [kept, *analysis.answers[:_MOST_KEPT]]
    return kept


def _show(controls: Controls, analysis: Analysis, view: str) -> None:
    with controls.explaining():
        kept = _answer(controls, analysis, view)
        is_short = is_a_line(analysis.model.design) and analysis.model.n <= _MOST_WORKED_AT_FIRST
        show_answer(
            controls,
            kept.answer,
            f"view {view}: ",
            offer=partial(_offer, controls, kept),
            open_at_first=THE_SLOPE if view == MODEL and is_short else "",
        )
        if kept.answer.title:
            controls.new_line()
            _offer(controls, kept, "")


def _offer(controls: Controls, kept: _Kept, about: str) -> None:
    """Write the button that adds a view, or one of its workings, and that takes it out again."""
    title = _title(kept, about)
    addition = {"view": kept.view, "choices": kept.ask.choices, "working": about, "title": title}
    added, action = controls.get(_ADDED, []), f"add {kept.view}: {about}"
    if controls.pressed == action:
        others = [each for each in added if each != addition]
        controls.set(_ADDED, added := others if addition in added else [*added, addition])
    words = "Remove from the write-up" if addition in added else "Add to the write-up"
    controls.button(words, action, "link")


def _title(kept: _Kept, about: str) -> str:
    if not about:
        return kept.answer.title
    return f"The working for {about}" + (f" ({kept.answer.title})" if kept.ask.choices else "")


def _worked_again(analysis: Analysis, addition: dict[str, Any]) -> tuple[str, list[Any]] | None:
    """Return an addition's title and content for this model, or None if it does not apply."""
    view, choices, about = addition["view"], addition["choices"], addition["working"]
    if view not in VIEWS or (VIEWS[view] is views.blocks and not analysis.hierarchy):
        return None
    try:
        kept = _answer(Controls(dict(choices)), analysis, view)
        # A menu that has lost its choice falls back on another, which the user never picked.
        if any(choices.get(key, "") != text for key, text in kept.ask.choices.items()):
            return None
        title, shown = _title(kept, about), kept.answer.shown
        if about:
            workings = {cell.about: cell.working for cell in numbers_in(shown)}
            if not (work := (workings | dict(kept.answer.workings)).get(about)):
                return None
            shown = [work()]
        elif kept.answer.table is not None:
            shown = [kept.answer.table]
    except DataError:
        return None
    shown = [without_python(each) if isinstance(each, Working) else each for each in shown]
    return (title, shown) if title else None


def _write_up(controls: Controls, analysis: Analysis) -> None:
    added = controls.get(_ADDED, [])
    kept = [each for at, each in enumerate(added) if controls.pressed != f"remove {at}"]
    if kept != added:
        controls.set(_ADDED, kept)
    report, results = analysis.report, [_worked_again(analysis, each) for each in kept]
    for title, shown in filter(None, results):
        report = report.add(shown, title)
    for label, name in ("for Word", "write-up.docx"), ("as a web page", "write-up.html"):
        controls.download(f"Download {label}", partial(report.download, name, FORM_WORDS))
    for at, (addition, result) in enumerate(zip(kept, results)):
        gone = f"Left out, because it does not apply to this model: {addition['title']}"
        controls.put('<div class="added">')
        controls.say(f"Added: {result[0]}" if result else gone)
        controls.button("Remove", f"remove {at}", "link")
        controls.put("</div>")
    if not kept:
        controls.hint("Other views have a button that adds their results to this write-up.")
    controls.show(report)
