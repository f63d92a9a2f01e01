"""The heights that `views/phone.py` expects are those that a browser gives to every figure."""

import json

from browser.website import PHONE

from teachreg.scenes.kit.catalogue import figures
from teachreg.views import assets, phone
from teachreg.views.live import LiveFigure
from teachreg.views.phone import ROOM

MOUNT = """async ([script, frames]) => {
    const file = new Blob([script], { type: "text/javascript" });
    const { default: view } = await import(URL.createObjectURL(file));
    return Object.fromEntries(Object.entries(frames).map(([id, frame]) => {
        const el = document.body.appendChild(Object.assign(document.createElement("div"), { id }));
        view.render({ el, model: { get: () => frame, on() {}, send() {} } });
        return [id, [el.offsetHeight, el.scrollWidth]];
    }));
}"""


def narrow_frame(figure):
    live = LiveFigure(figure())
    live.resize({"room": ROOM})
    if "revealed" in figure.settings():
        live.set_state(figure(revealed=True))
    return json.loads(json.dumps(live.frame()))


def mounted(page, frames):
    """Draw each frame, and return its height and width."""
    style = assets.jupyter_colours(".teachreg-figure") + assets.FIGURE_STYLE
    page.set_content(
        f'<!doctype html><meta name="viewport" content="width=device-width"><style>{style}</style>'
        f'<body style="margin:0;width:{ROOM}px">'
    )
    return page.evaluate(MOUNT, [assets.FIGURE_SCRIPT, frames])


def test_every_figure_fits_the_screen_with_its_controls(chromium):
    frames = {name: narrow_frame(figure) for name, figure in figures().items()}
    with chromium.new_page(**PHONE) as page:
        sizes = mounted(page, frames)
    assert sizes.keys() == frames.keys()
    assert {name: h for name, (h, _) in sizes.items() if not 300 < h <= phone.SCREEN} == {}
    assert {name: width for name, (_, width) in sizes.items() if width > ROOM} == {}
