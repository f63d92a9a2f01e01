"""The widgets that show any scene, and any form, in a notebook."""

import anywidget
import traitlets

from teachreg.views import assets


class View(anywidget.AnyWidget):
    _esm = assets.FIGURE_SCRIPT
    _css = assets.in_jupyter(".teachreg-figure") + assets.FIGURE_STYLE
    frame = traitlets.Dict().tag(sync=True)


class FormView(anywidget.AnyWidget):
    _esm = assets.FORM_SCRIPT
    _css = assets.in_jupyter(".teachreg-form") + assets.FORM_STYLE
    frame = traitlets.Dict().tag(sync=True)
