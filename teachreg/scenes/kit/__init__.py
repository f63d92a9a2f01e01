"""All that a file of scenes needs in order to define them."""

from teachreg.scenes.kit.example import Example, MovablePoints, OnData
from teachreg.scenes.kit.figure import Figure, Random, button, choice, more, reveal, slider, toggle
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
    Upright,
)
from teachreg.scenes.kit.sample import Sample, bundled, of_numbers
from teachreg.scenes.kit.scene import Axis, Panel, Readout, Scene, Table, Terms
