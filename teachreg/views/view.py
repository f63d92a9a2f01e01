"""The widgets that show any scene, and any form, in a notebook."""

import anywidget
import traitlets

from teachreg.views import sources


class View(anywidget.AnyWidget):
    _esm = sources.FIGURE_SCRIPT
    _css = sources.in_jupyter(".teachreg-figure") + sources.FIGURE_STYLE
    frame = traitlets.Dict().tag(sync=True)


class FormView(anywidget.AnyWidget):
    _esm = sources.FORM_SCRIPT
    _css = sources.in_jupyter(".teachreg-form") + sources.FORM_STYLE
    frame = traitlets.Dict().tag(sync=True)
