"""Format numbers, quotations and boxes for questions and feedback.

Text keeps the theme's own colour and backgrounds are translucent, so the same HTML suits light and
dark themes.
"""

from teachreg.formatting.numbers import rounded
from teachreg.formatting.rich_text import escape

BLUE, GREEN, GREY, ORANGE = "0, 114, 178", "0, 158, 115", "128, 128, 128", "230, 159, 0"
PURPLE = "204, 121, 167"


def number(value: float) -> str:
    """Format a number to 10 significant digits at most, with a real minus sign."""
    return rounded(float(f"{value:.10g}"), digits=10)


def quoted(text: str) -> str:
    """Shorten a student's own text, and make it safe to put in a message."""
    line = " ".join(text.replace("`", "'").split())
    return f"`{line[:160]}{'…' if len(line) > 160 else ''}`"


def folded(title: str, inner: str) -> str:
    """Return HTML that stays hidden until its title is clicked."""
    summary = f'<summary style="cursor: pointer"><strong>{escape(title)}</strong></summary>'
    return f'<details style="margin: 6px 0">{summary}{inner}</details>'


def box(inner: str, tint: str) -> str:
    """Return a lightly tinted panel with a bar down its left side."""
    style = (
        f"border-left: 4px solid rgb({tint}); background-color: rgba({tint}, 0.08); "
        "padding: 6px 14px; max-width: 760px; line-height: 1.5"
    )
    return f'<div style="{style}">{inner}</div>'
