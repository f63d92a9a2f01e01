"""What most figures are made of: `from teachreg.scenes.kit import *` brings the names below.

Import other helpers by name from their modules: `pieces`, `sample`, `scales` and `patterns`.
"""

from teachreg.formatting.numbers import fixed
from teachreg.scenes.kit.example import SMOKING, Example, OnData
from teachreg.scenes.kit.figure import Figure, RandomFigure, button, choice, reveal, slider, toggle
from teachreg.scenes.kit.marks import (
    Area,
    Curve,
    Handle,
    Label,
    Lines,
    Mark,
    Points,
    Rectangles,
    Segments,
    Squares,
    VerticalLines,
)
from teachreg.scenes.kit.pieces import fitted_line, only_if, sym
from teachreg.scenes.kit.sample import Sample
from teachreg.scenes.kit.scales import along
from teachreg.scenes.kit.scene import Axis, Panel, Readout, Scene, SceneTable, Terms

__all__ = [
    "Area",
    "Axis",
    "Curve",
    "Example",
    "Figure",
    "Handle",
    "Label",
    "Lines",
    "Mark",
    "OnData",
    "Panel",
    "Points",
    "RandomFigure",
    "Readout",
    "Rectangles",
    "SMOKING",
    "Sample",
    "Scene",
    "SceneTable",
    "Segments",
    "Squares",
    "Terms",
    "VerticalLines",
    "along",
    "button",
    "choice",
    "fitted_line",
    "fixed",
    "only_if",
    "reveal",
    "slider",
    "sym",
    "toggle",
]
