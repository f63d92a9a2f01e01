"""One colour for each idea, through the whole course.

The hues are Okabe and Ito's colour-blind-safe set, darkened or lightened until text in them can
be read on the page. Every use also has a label, a dash or a shape.
"""

LIGHT = {
    "ink": "#222222",
    "page": "#ffffff",
    "muted": "#6b6b6b",
    "grid": "#e6e6e6",
    "lit": "#f0e442",
    "total": "#a84a86",
    "model": "#0072b2",
    "residual": "#c45000",
    "truth": "#007f5c",
    "guess": "#8f6a00",
}
DARK = {
    "ink": "#eeeeee",
    "page": "#111111",
    "muted": "#a8a8a8",
    "grid": "#333333",
    "lit": "#8a8000",
    "total": "#e39cc8",
    "model": "#56b4e9",
    "residual": "#ff8c42",
    "truth": "#2fcf9f",
    "guess": "#f0c23c",
}
