"""No position of any control or handle breaks a figure."""

import io
import re
from itertools import combinations, product
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from scenes.reading import DATA_SETS, move, numbers, on

import teachreg as tr
from teachreg.model.plots import scatter_matrix
from teachreg.scenes.kit import Axis, Panel, Points, Scene, Squares
from teachreg.scenes.kit.catalogue import figures, figures_on_data
from teachreg.scenes.kit.pieces import axis_without_ticks
from teachreg.views import controls, handles, margins, phone, still, svg
from teachreg.views.canvas import NARROW, WIDTH, Text
from teachreg.views.layout import MESSAGE_LINES, page_layout
from teachreg.views.live import LiveFigure
from teachreg.views.marks import _outlines

every_figure = pytest.mark.parametrize("name", figures())
ONE_COLUMN = [name for name, figure in figures().items() if figure.takes == ("y",)]
on_any_data = pytest.mark.parametrize("name", [*figures_on_data(), *ONE_COLUMN])
CORNERS = list(product((-50, 2000), repeat=2))


def ends(figure):
    """Every combination of the ends of the sliders and the choices of the menus."""
    choices = {
        name: control.options
        if isinstance(control.options[0], str)
        else (control.options[0], control.options[-1])
        for name, control in figure.controls().items()
    }
    return [figure(**dict(zip(choices, values))) for values in product(*choices.values())]


def pressed(figure):
    state = figure()
    for action in [*figure.buttons().values()] * 3:
        yield (state := action(state))


def revealed(state):
    return state.but(revealed=True) if "revealed" in state.settings() else state


def cornered(figure):
    """Every handle in one corner, and then along one edge."""
    for corner in [*CORNERS, (None, 100), (300, None)]:
        state = revealed(figure())
        for placed in page_layout(state.scene()).handles:
            to = [new or old for new, old in zip(corner, handles.on_canvas(placed))]
            state = state.dragged(placed.name, placed.index, *handles.dragged_to(placed, *to))
        yield state


@pytest.mark.sweep(quick=10)
@every_figure
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_it_draws_and_explains_itself_everywhere(name):
    figure = figures()[name]
    presets = [figure.starting(preset) for preset in figure.presets]
    for state in {*ends(figure), *pressed(figure), *cornered(figure), *presets}:
        scene = state.scene()
        drawing = svg.markup(page_layout(scene))
        ElementTree.fromstring(f"<svg>{drawing}</svg>")
        assert not re.search(r"\b(nan|inf)\b|−0\.0+\b(?!\d)", drawing + scene.description), state
        assert len(margins.wrapped(scene.message)) <= MESSAGE_LINES, state
        if "undefined" in drawing:
            assert re.search("same [xy]|is the same", scene.message), state


@pytest.mark.sweep(quick=10)
@every_figure
def test_each_control_and_arrow_key_changes_the_picture(name):
    # With nothing broken, there is nothing to break more badly.
    start = revealed(figures()[name].starting("a fan" if name == "break_one" else None))
    before = svg.markup(page_layout(start.scene()))
    for field, control in start.controls().items():
        other = next(value for value in reversed(control.options) if value != getattr(start, field))
        assert svg.markup(page_layout(start.but(**{field: other}).scene())) != before, field
    for placed in page_layout(start.scene()).handles:
        moved = start.dragged(placed.name, placed.index, *handles.nudged(placed, -3, -3))
        assert moved.scene().description != start.scene().description, placed.name


@pytest.mark.sweep(quick=5)
@every_figure
def test_words_stay_on_the_canvas_and_off_each_other(name):
    figure = figures()[name]
    for state in {figure(), revealed(figure()), revealed(ends(figure)[-1])}:
        assert_words_are_clear(state.scene())
        assert_suits_a_phone(state.scene(), phone.panel_room(figure()))


def assert_suits_a_phone(scene, room=np.inf):
    assert_words_are_clear(scene, NARROW, room)
    canvas = page_layout(scene, NARROW, room)
    assert [w.text for w in canvas.items if isinstance(w, Text) and w.size < 11.5] == []
    for frame in (frame for frame, _ in canvas.panels if frame.panel.square):
        left, top, right, bottom = frame.box
        assert right - left == pytest.approx(bottom - top)


def assert_words_are_clear(scene, width=WIDTH, room=np.inf):
    """Only the words are set, since the marks take far longer."""
    canvas = page_layout(scene, width, room)
    canvas.items, canvas.handles = [item for item in canvas.items if isinstance(item, Text)], []
    picture = Figure(still.inches(canvas), still.DPI)
    still.paint(picture.add_axes((0, 0, 1, 1)), canvas)
    renderer = FigureCanvasAgg(picture).get_renderer()
    boxes = [
        (t.get_text(), t.get_window_extent(renderer).padded(-1.5))
        for t in picture.axes[0].texts
        if t.get_text().strip()
    ]
    assert [
        text for text, box in boxes if not all(picture.bbox.contains(*c) for c in box.corners())
    ] == []
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)] == []


@pytest.mark.parametrize("kind", [None, "predictors", "added_variable"])
def test_the_plots_of_a_model_suit_a_phone(kind):
    model = tr.fit(tr.dataset("state_crime"), y="murder", x=["poverty", "single", "hs_grad"])
    assert_suits_a_phone(model.plot(kind).scene)


@pytest.mark.parametrize("k", [2, 3, 4, 6])
def test_a_scatter_matrix_shows_every_column_on_a_phone(k):
    names = ["murder", "poverty", "hs_grad", "single", "white", "urban"][:k]
    scene = scatter_matrix.scene(tr.dataset("state_crime"), names)
    canvas = page_layout(scene, NARROW)
    boxes = [frame.box for frame, _ in canvas.panels]
    assert [box[0] for box in boxes] == sorted({box[0] for box in boxes}) * (k + 1)
    assert all(right - left > 50 and right < NARROW for left, _, right, _ in boxes)
    assert [labels[0].text for _, labels in canvas.panels[-k:]] == names
    assert canvas.height < phone.SCREEN
    assert_words_are_clear(scene, NARROW)


@pytest.mark.sweep(quick=12)
@every_figure
def test_it_fits_a_phones_screen_with_its_controls(name):
    figure = figures()[name]
    live, starts = LiveFigure(figure()), [figure(), *map(figure.starting, figure.presets)]
    live.resize({"room": phone.ROOM})
    for state in {*starts, *map(revealed, starts), revealed(ends(figure)[-1])}:
        live.set_state(state)
        canvas, bar = live.canvas(), phone.controls_height(live.frame()["controls"])
        assert canvas.height * phone.ROOM / NARROW + bar <= phone.SCREEN, state
        assert min(frame.box[3] - frame.box[1] for frame, _ in canvas.panels) >= 90, state


@pytest.mark.sweep(quick=2)
@on_any_data
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_it_draws_any_data_within_its_axes(name):
    for kind, (x, y) in DATA_SETS.items():
        if name == "beyond_the_data" and len(set(x)) < 3:
            with pytest.raises(tr.DataError, match="rain has only two values"):
                on(name, x, y)
            continue
        figure = on(name, x, y)
        states = [figure(), *map(revealed, map(figure.starting, [None, *figure.presets]))]
        for scene in (state.scene() for state in states if len(x) < 100 or state is states[0]):
            assert "flow" in scene.description and "cigarette" not in scene.description
            for panel in scene.panels:
                for mark in (mark for mark in panel.marks if isinstance(mark, Points)):
                    if mark.label != "Shuffles":
                        assert panel.x.low <= np.min(mark.x) <= np.max(mark.x) <= panel.x.high, kind
                        assert panel.y.low <= np.min(mark.y) <= np.max(mark.y) <= panel.y.high, kind
        for state in [*states, *ends(figure), *cornered(figure)] if len(x) < 100 else states[:2]:
            drawing = svg.markup(page_layout(scene := state.scene()))
            faults = r"\b(nan|inf)\b|−0\.0+\b(?!\d)|\d…|\de[+-]\d"
            assert not re.search(faults, drawing + scene.description), (kind, scene.description)
        for field, control in figure.controls().items():
            assert getattr(figure(), field) in control.stops, (kind, field)


@pytest.mark.sweep(quick=3)
@on_any_data
def test_long_numbers_and_names_stay_clear_of_each_other(name):
    for kind in ("huge", "offset"):
        x, y = DATA_SETS[kind]
        names = (
            "Rain in the week before, $ and mm_{1}",
            r"How satisfied are you with \frac{ the flow?",
        )
        columns = {key: dict(zip("xy", names))[key] for key in figures()[name].takes}
        live = tr.figure(name, data=dict(zip(names, (x, y))), **columns)
        assert names[1] in repr(live)
        assert_words_are_clear(revealed(live.state).scene())


@pytest.mark.sweep(quick=3)
@on_any_data
def test_a_handle_or_a_slider_moves_at_any_scale(name):
    for kind in ("tiny", "huge", "offset"):
        live = LiveFigure(revealed(on(name, *DATA_SETS[kind])()))
        for slider in (each for each in live.state.controls().values() if each.kind == "slider"):
            readings = {controls.slider_text(slider, stop) for stop in slider.stops}
            assert len(readings) == len(slider.stops)
            assert not any("99999" in reading for reading in readings)
        for handle in live.view.frame["handles"]:
            before = live.view.frame["svg"]
            live.handle_message({"handle": handle["id"], "by": [-2, -2]})
            assert live.view.frame["svg"] != before, kind


def test_missing_values_are_left_out_and_a_case_keeps_its_row():
    birds = tr.dataset("penguins")
    said = repr(tr.figure("three_sums", data=birds, x="bill_length_mm", y="body_mass_g", case=4))
    assert "342 cases" in said and "Case 4 (row 5)" in said and "Left out 2 rows" in said


@pytest.mark.parametrize(
    ("x", "y", "says"),
    [
        (range(2001), range(2001), "3 to 2,000 cases, and these data have 2,001"),
        ([1, 2, None], [1, 3, 2], "2 complete rows"),
        ([4, 4, 4], [1, 3, 2], "rain is 4 for every case"),
        ([1, 3, 2], [4, 4, 4], "flow is 4 for every case"),
        (["a", "b", "a"], [1, 3, 2], "rain holds categories"),
        ([1, "?", 3, 4], [1, 3, 2, 4], "holds the text '\\?' in row 2"),
        ([1, np.inf, 3], [1, 3, 2], "infinite in row 2"),
        ([10**15, 10**15 + 1, 10**15 + 3], [1, 3, 2], "Subtract a round number"),
    ],
)
def test_data_that_cannot_be_drawn_are_refused(x, y, says):
    with pytest.raises(tr.DataError, match=says):
        on("your_line", x, y)


def test_plots_side_by_side_on_one_scale_put_a_value_at_one_height():
    up, dot = Axis("y", 0, 10), [Points([5], [2], drag="dot")]
    panels = [
        Panel(Axis("x", 0, 10), up, dot, "A title"),
        Panel(axis_without_ticks("", 0, 10), up, dot),
    ]
    first, second = page_layout(Scene(panels, "Two plots.")).handles
    assert first.at[1] == second.at[1]


def test_squares_are_square_whatever_the_units():
    canvas = page_layout(scene := figures()["your_line"]().scene())
    (mark,) = (mark for mark in scene.panels[0].marks if isinstance(mark, Squares))
    width, height = np.ptp(_outlines(canvas.handles[0].area, mark), axis=1).T
    np.testing.assert_allclose(width, height)


def test_reset_presets_and_controls_stay_in_step():
    live = tr.figure("spin", b=0.2)
    live.frame()
    live.handle_message({"handle": "end-0", "by": [0, -10]})
    assert numbers(control(live, "slider")["reading"]) == [live.state.b] < [0.2]
    move(live, "Preset", "flat")
    assert numbers(control(live, "slider")["reading"]) == [live.state.b] == [0]
    assert control(live, "menu")["at"]
    move(live, "Reset")
    assert (live.state.b, control(live, "menu")["at"]) == (0.2, 0)


def control(live, kind):
    return next(each for each in live.frame()["controls"] if each["kind"] == kind)


def test_a_figure_saves_as_it_stands():
    picture = io.BytesIO()
    tr.figure("your_line", "too steep").savefig(picture, format="svg")
    assert "ŷ = 100.6 − 1.30x" in picture.getvalue().decode()


@pytest.mark.parametrize(
    ("arguments", "state", "says"),
    [
        (["yourline"], {}, "Did you mean 'your_line'"),
        (["spin", "steep"], {}, "no preset"),
        (["spin"], {"b": 7}, "from -1 to 0.9"),
        (["sum_steps"], {"case": 1.5}, "whole number"),
        (["shuffle"], {"seed": "a"}, "whole number"),
        (["spin"], {"slope": 1}, "no 'slope'"),
        (
            ["anscombe"],
            {"data": {}, "x": "a", "y": "b"},
            "takes no data. These figures do: line_up",
        ),
        (["flat_line"], {"x": [1, 2, 3], "y": [1, 3, 2]}, "shows one column"),
        (["standardize"], {"y": [4, 4, 4]}, "is 4 for every case"),
        (["sum_steps"], {"y": ["a", "b", "c"]}, "holds categories"),
        (["line_up"], {"data": {"a": [1, 2, 3]}}, "Name both columns"),
        (["spin"], {"data": {"rain": [1], "b": [2]}, "x": "rian", "y": "b"}, "mean 'rain'"),
    ],
)
def test_a_bad_request_is_refused(arguments, state, says):
    with pytest.raises(tr.DataError, match=says):
        tr.figure(*arguments, **state)


@every_figure
def test_every_control_starts_on_one_of_its_stops(name):
    figure = figures()[name]
    for field, control in figure.controls().items():
        assert getattr(figure(), field) in control.stops, field
        assert control.stops[-1] == control.options[-1], field
