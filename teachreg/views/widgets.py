"""The anywidget classes that show a figure or a form in a notebook."""

import anywidget
import traitlets

from teachreg.views import assets


class FigureView(anywidget.AnyWidget):
    _esm = assets.FIGURE_SCRIPT
    _css = assets.jupyter_colours(".teachreg-figure") + assets.FIGURE_STYLE
    frame = traitlets.Dict().tag(sync=True)


class FormView(anywidget.AnyWidget):
    _esm = assets.FORM_SCRIPT
    _css = assets.jupyter_colours(".teachreg-form") + assets.FORM_STYLE
    frame = traitlets.Dict().tag(sync=True)
