"""The website's calculator. It runs in the browser, so nothing here may need pandas or widgets."""

from teachreg.site.calculator.page import Calculator

__all__ = ["Calculator"]
