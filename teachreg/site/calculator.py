"""The website's calculator page."""

from teachreg.views.form import Form


class Calculator(Form):
    def html(self) -> str:
        return ""

    def still(self) -> str:
        return ""
