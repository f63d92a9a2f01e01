"""The library gives its remedies in Python. Here each becomes a control on the page.

Every refusal and every note passes through `for_the_page`. A test reads all of the library's
messages, and fails on one that holds Python and that is neither here nor out of the page's reach.
"""

import re
from collections.abc import Callable

from teachreg.solving import QUANTITIES

PASTE, READING = "Paste from a spreadsheet", "How the file is read"
COLUMN_NAMES, RECODE = "Names, if the file has none", "What words stand for"
SHAPING = GROUPS, TRANSFORMS, INTERACTIONS, BLOCKS, LEAVING_OUT, FITTING, NAMES = (
    "Groups",
    "Logs and curves",
    "Interactions",
    "Blocks",
    "Leave out cases",
    "Errors and weights",
    "Short names",
)
REALLY_GROUPS, IN_ORDER = "Numbers that are really groups", "The rows are in order of time"

SOLVING, SLIPS = "Work from a question's numbers", "Check an answer worked by hand"
# In the order of the table that they fill.
ANOVA_BOXES = {
    "ss_model": "Model SS",
    "df_model": "Model df",
    "ms_model": "Model MS",
    "f": "F",
    "p_model": "p of F",
    "ss_residual": "Residual SS",
    "df_residual": "Residual df",
    "ms_residual": "Residual MS",
    "ss_total": "Total SS",
    "df_total": "Total df",
    "ms_total": "Total MS",
}


def _under(control: str, fold: str = READING) -> str:
    return f"“{control}”, under “{fold}”"


def _in_column(name: str) -> str:
    """A box cannot take a name that has the box's own separators in it."""
    return "" if re.search("[,;]", name) else f"{name}: "


_AS_GROUPS = f"tick it in {_under(REALLY_GROUPS, GROUPS)}"
_QUOTED = r"['\"](.*?)['\"]"
_FEWER_ROWS = "Use a file with fewer rows."
_REMEDIES: dict[str, str | Callable[[re.Match[str]], str]] = {
    # Reading a file.
    r'Say which with decimal="\." for the first, or decimal="," for the second\.': (
        f"Say which with {_under('Decimal mark')}: 1.5 for the first, or 1,5 for the second."
    ),
    r"day_first=True or day_first=False": _under("Dates"),
    r"Say which with skip_lines=\[(.*?)\] or keep_lines=\[.*?\]": (
        rf"Type \1 in “Lines to leave out” or in {_under('Lines to keep')}"
    ),
    r'Name the columns, as in names=\["x", "y"\]': f"Type their names in {_under(COLUMN_NAMES)}",
    r"use names=\[.*\]": f"type row and the other names in {_under(COLUMN_NAMES)}",
    r"use separator=": f"choose the {_under('Separator')}",
    r"use header_row=(\d+)": rf"choose \1 for {_under('Names are on line')}",
    r"Check header_row and skip_lines": (
        f"Check “Names are on line” and {_under('Lines to leave out')}"
    ),
    r"such as \[12, 13\], not \[(.*)\]": r"such as 12, 13, and not \1",
    r"Choose with sheet=: (.*)\.": r"Its sheets are \1.",
    r"(is not in the encoding) '.*?'\. Try another": (
        rf"\1 chosen. Try another {_under('Encoding')}"
    ),
    # What a column holds.
    rf"read the file with recode=\{{{_QUOTED}: \{{{_QUOTED}: ['\"]?(.*?)['\"]?\}}\}}\.": (
        lambda found: f"type {_in_column(found[1])}{found[2]} = {found[3]} in {_under(RECODE)}."
    ),
    rf"read the file with missing=\{{{_QUOTED}: \[{_QUOTED}\]\}}\.": (
        lambda found: f"type {_in_column(found[1])}{found[2]} in {_under('Codes for missing')}."
    ),
    r"If they are amounts in one unit, .*": "Say what they are, in the menu above.",
    r"If that is a code for no answer, .*": "Say what it is, in the menu above.",
    r"If they are groups, read the file with categories=.*": f"If they are groups, {_AS_GROUPS}.",
    r", or convert them with pd\.to_numeric or pd\.to_datetime": "",
    r'use data\[.*\]\.astype\("category"\)': _AS_GROUPS,
    r"Take a sample( of the rows)?, as in data\.sample\(\d+\)\.": _FEWER_ROWS,
    # Fitting.
    r"Remove it from x\.": "Untick it under “Predictors”.",
    r"Subtract the mean from the variable before raising it to a power": (
        f"Choose “centred” for it under “{TRANSFORMS}”"
    ),
    r"Enter it before that interaction": f"Move the interaction to a later block, under “{BLOCKS}”",
    # The views.
    r"in order of time or place, use check\(ordered=True\)": (
        f"in order of time or place, tick {_under(IN_ORDER, FITTING)}"
    ),
    r"(A log|Centring) (may help|would help)\.": rf"\1, under “{TRANSFORMS}”, \2.",
    r"linearity in check\(\)": "linearity in “Checks”",
    r"Use check\(\) for": "“Checks” has",
    r'use se="robust"': f"choose robust {_under('Standard errors', FITTING)}",
    r"Choose one with term=": "Choose one in “Predictor”",
    r'Choose them with columns=\["first", "second"\]': "Change which are ticked under “Predictors”",
    r"combinations of values in `at`": "combinations of values",
    r"best_subsets takes from 1 to (\d+) terms, and x has (\d+)\. For more, use select\(.*\)": (
        r"Best subsets takes up to \1 terms, and this model has \2. Use “Stepwise selection”"
    ),
    r"use at most folds=(\d+)": r"use at most \1 folds",
    r"or the model's \.press": "or see “AIC, BIC and PRESS”",
    r"Give a full column called .*?\.(?=<|$)": "Type one in its box.",
    r"Take a sample, as in data\.sample\(\d+\), or use fit\(\.\.\.\)\.plot\(\)": "See “Plots”",
    # Textbook problems.
    r"For the steps to any of these, ask for it by name, as in \.show\(.*?\)\.": "",
    r"The analysis of variance has names such as .*?\.": "",
    r'Add sign="positive" or sign="negative"': f"Choose {_under('Sign of the slope', 'The line')}",
    r" To keep a last zero, put the number in quotes, as in .*?0\.370.*?\.": "",
    r"Give both ends, as in answer=\(1\.2, 3\.4\)": "Type both ends, as in 1.2, 3.4",
    r"^\w+ (does not hold for|does not exist here|gives \d+ numbers?\.)": r"That \1",
    r"find_slip is for": "This check is for",
}


def for_the_page(text: str) -> str:
    """`text` is a message, or HTML with notes in it."""
    for python, control in _REMEDIES.items():
        text = re.sub(python, control, text)
    return text


def in_labels(text: str) -> str:
    """The same for `solve`, which calls each quantity by its name in Python."""
    labels = {name: quantity.label for name, quantity in QUANTITIES.items()} | ANOVA_BOXES
    # Other names, such as n and slope, are words already. A tag is passed over whole.
    names = "|".join(name for name in labels if "_" in name)
    pattern = rf"<[a-z][^>]*>|\b(?:{names}|f)\b"
    text = re.sub(pattern, lambda found: labels.get(found[0], found[0]), for_the_page(text))
    return text.replace("k=1", "k = 1")
