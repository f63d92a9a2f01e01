"""Mathematical markup, as plain text and as HTML that needs no script or network.

Jupyter strips <style> from a stored notebook, so styles are inline. Some viewers strip those
too, so whatever a style draws is also written out, and hidden by a style.
"""

from collections.abc import Sequence

from teachreg.formatting.rich_text import RichText, escape, joined, plain, styled, unstyled

MATHS = "font-family:'STIX Two Text','Times New Roman',serif;font-size:18px"
_STACK = "vertical-align:middle;text-align:center"


def sign(text: str) -> RichText:
    """Write an operator at which a line never breaks."""
    return RichText(f" {text} ", f"\u00a0{escape(text)}\u00a0")


def whole(rich_text: RichText) -> RichText:
    """Keep text on one line, unless no line is wide enough for it."""
    return styled(rich_text, "display:inline-block")


def grouped(rich_text: RichText) -> RichText:
    """Add brackets that show only in plain text, for a fraction or a root."""
    return unstyled("(") + rich_text + unstyled(")")


def bracketed(inner: RichText, signs: str = "()") -> RichText:
    """Add brackets. Round a fraction or a Σ they are drawn as borders, to match its height."""
    opening, closing = signs[0], signs[1]
    if _STACK not in inner.html:
        return opening + inner + closing
    curve = "border-radius:12px;" if signs == "()" else ""
    sides = f"border:solid;border-width:0 1px;{curve}padding:0 5px;margin:0 2px"
    written = unstyled(opening) + inner + unstyled(closing)
    return styled(written, f"display:inline-block;vertical-align:middle;{sides}")


def to_the_power(base: RichText, power: RichText) -> RichText:
    """Write a power. Beside tall brackets it goes at their top."""
    written = plain("²") if power.text == "2" else raised(power)
    if _STACK not in base.html:
        return base + written
    return whole(base + styled(written, "vertical-align:top"))


def fraction(top: RichText, bottom: RichText) -> RichText:
    above = styled(top, "display:block;border-bottom:1px solid;padding:2px 4px")
    below = styled(bottom, "display:block;padding:2px 4px")
    return styled(above + unstyled(" / ") + below, f"display:inline-block;{_STACK}")


def root(inner: RichText) -> RichText:
    radical = plain("√")
    if _STACK in inner.html:
        radical = styled(radical, "font-size:220%;vertical-align:middle")
    roof = "display:inline-block;border-top:1px solid;padding:0 2px;line-height:1.15"
    return radical + styled(grouped(inner), roof)


def raised(power: RichText) -> RichText:
    return unstyled("^") + RichText(power.text, f"<sup>{power.html}</sup>")


def sigma(lower: RichText, upper: RichText) -> RichText:
    # The upper limit is read last. As a table's header it is drawn first.
    letter = styled(plain("Σ"), "display:table-row;font-size:170%")
    below = styled(unstyled("[") + lower + unstyled(".."), "display:table-row;font-size:65%")
    above = styled(upper + unstyled("]"), "display:table-header-group;font-size:65%")
    stack = styled(letter + below + above, f"display:inline-table;line-height:1;{_STACK}")
    return stack + RichText(" ", "\u2009")


def matrix(rows: Sequence[Sequence[RichText]]) -> RichText:
    """Write a matrix, with one row to a line."""
    widths = [max(len(cell.text) for cell in column) for column in zip(*rows)]
    text = ["  ".join(cell.text.rjust(w) for cell, w in zip(row, widths)) for row in rows]
    cell, gap = "display:table-cell;text-align:right;padding:0 8px", unstyled(", ")
    lines = [grouped(joined(gap, (styled(each, cell) for each in row))) for row in rows]
    grid = joined(gap, (styled(line, "display:table-row") for line in lines))
    box = f"display:inline-table;border:solid;border-width:0 1px;border-radius:8px;{_STACK}"
    return RichText("\n".join(f"({line})" for line in text), styled(grid, box).html)


def remark(text: RichText | str) -> RichText:
    """Style words that stand among the mathematics."""
    return styled(plain(text), "font-family:sans-serif;font-size:78%")
