"""Figures need only NumPy and pure Python, and a lesson's load without the other lessons'."""

import subprocess
import sys

import pytest

WITHOUT = """
import sys
heavy = "pandas scipy matplotlib PIL ipywidgets anywidget IPython"
sys.modules.update(dict.fromkeys(heavy.split()))
import teachreg as tr
"""
EVERY_FIGURE = """
from teachreg.scenes.kit.catalogue import figures
from teachreg.views import layout, svg

for name, figure in figures().items():
    states = [figure.starting(preset) for preset in [None, *figure.presets]]
    for field, control in figure.controls().items():
        stops = control.options if control.kind != "slider" else control.options[-1:]
        states += [figure().but(**{field: stop}) for stop in stops]
    assert all("<text" in svg.markup(layout.page_layout(state.scene())) for state in states)
    print(name, repr(tr.figure(name)))
"""


def printed_by(program):
    command = [sys.executable, "-X", "utf8", "-c", WITHOUT + program]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    return run.stdout


@pytest.mark.slow
def test_every_scene_and_its_svg_need_no_heavy_library():
    assert "power_curve Live figure: A power curve" in printed_by(EVERY_FIGURE)


def test_a_lessons_figures_load_alone():
    loaded = printed_by("repr(tr.figure('shuffle')); print(*sys.modules)").split()
    assert [name for name in loaded if name.endswith((".figures", ".questions"))] == [
        "teachreg.lessons.is_it_real.figures"
    ]


def test_the_star_import_brings_only_the_kits_own_names():
    exec("from teachreg.scenes.kit import *", names := {})
    del names["__builtins__"]
    assert len(names) <= 35
    assert all(each.__module__.startswith("teachreg.") for each in names.values())
