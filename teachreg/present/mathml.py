"""LaTeX as MathML, which a browser sets with no script: for the site, the forms and handouts."""

import re

from latex2mathml.converter import convert

# It must not be left to start the next line.
PUNCTUATION = r"[.,;:?!)]*"
_LONG = 24  # Characters of LaTeX.
# A font's own bar is so short that it reads as a dot, and few fonts can stretch it. So it is ruled.
# The mark itself stays, with no size, for a screen reader.
_BAR = (
    '<mrow><mspace width="0.12em"/><mspace width="0.72em" height="0.2em" style="'
    "background:linear-gradient(currentColor,currentColor) top/100% max(1px,0.08em) no-repeat;"
    'print-color-adjust:exact"/><mtext style="font-size:0">¯</mtext></mrow>'
)
_MENDS = {
    r"<mo[^>]*>&#x000AF;</mo>(?=</mover>)": _BAR,
    r"<mo[^>]*>&#x0005E;</mo>(?=</mover>)": '<mo stretchy="false">ˆ</mo>',
    r"<mi>&#x000B1;</mi>": "<mo>&#x000B1;</mo>",
    r"<mi>&#x003A3;</mi>": '<mi mathvariant="normal">&#x003A3;</mi>',
    r"<mo[^>]*>&#x0007C;</mo>": "<mtext>|</mtext>",
    r"<mi>(ln|log)</mi>(?=<mi>)": r'<mi>\1</mi><mspace width="0.17em"/>',
    # Chromium ignores the attribute.
    r'<mtd columnalign="(left|right)"': r'\g<0> style="text-align:-webkit-\1;padding:0.25em 0"',
    # The comma of 1{,}000 takes no space.
    r"<mrow><mo>&#x0002C;</mo></mrow>": "<mn>,</mn>",
    # After ( [ , = ≈ < > + − ± or ×, a plus or a minus is a sign, and goes close to its number.
    r"(&#x0(?:0028|005B|002C|003D|2248|003C|003E|002B|2212|00B1|00D7);</mo>(?:<mspace[^>]*>)?<mo)"
    r"(?=>&#x0(?:2212|002B|00B1);)": r'\1 form="prefix" lspace="0" rspace="0"',
}


def mathml(latex: str, display: str = "inline", then: str = "") -> str:
    """`then` is the punctuation that follows it."""
    pieces = _pieces(latex) if display == "inline" else [latex]
    *others, last = (_converted(piece, display) for piece in pieces)
    last = f'<span style="white-space:nowrap">{last}{then}</span>' if then else last
    return "".join([*others, last])


def _pieces(latex: str) -> list[str]:
    """A browser breaks no line inside mathematics, so a long sum is cut after a + or an =."""
    pieces = [""]
    for part in re.split(r"(?<= [+=] )", latex):
        last = pieces[-1]
        is_open = any(last.count(a) != last.count(b) for a, b in ("{}", "()", "[]"))
        if len(last) > _LONG and not is_open:
            pieces.append("")
        pieces[-1] += part
    return pieces


def _converted(latex: str, display: str) -> str:
    # latex2mathml lines up "split", but prints the & of "aligned".
    markup = convert(latex.replace("{aligned}", "{split}"), display=display)
    for fault, mended in _MENDS.items():
        markup = re.sub(fault, mended, markup)
    return markup
