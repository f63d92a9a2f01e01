"""A whole HTML page that opens offline and prints well."""

from teachreg.present.ink import attribute

_STYLE = """
body { font: 15px/1.45 system-ui, "Liberation Sans", Arial, sans-serif;
       color: #000; background: #fff; max-width: 800px; margin: 24px auto; padding: 0 16px; }
h1 { font-size: 24px; } h2 { font-size: 18px; margin: 26px 0 8px; } h3 { font-size: 16px; }
img { max-width: 100%; }
table { border-collapse: collapse; }
th, td { padding: 2px 10px; vertical-align: top; }
thead { border-bottom: 1px solid; }
hr { border: 0; border-top: 1px solid #bbb; margin: 16px 0; }
h1, h2, h3 { break-after: avoid; }
img, table, tr, section, pre, [role=math] { break-inside: avoid; }
@page { margin: 16mm; }
@media print {
  body { margin: 0; max-width: none; font-size: 13px; }
  table { font-size: 12px !important; }
  div { max-height: none !important; overflow: visible !important; }
  thead, tfoot { position: static !important; }
  tfoot { display: table-row-group; }
}
"""


def document(title: str, body: str, style: str = "") -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{attribute(title)}</title><style>{_STYLE}{style}</style></head>"
        f"<body><main>{body}</main></body></html>\n"
    )
