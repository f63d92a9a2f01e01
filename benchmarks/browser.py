"""From a key or a drag to the painted frame, in JupyterLab and Chromium."""

import asyncio
import statistics
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from browser.lab import centre, free_port, lab

from benchmarks import ROOT
from benchmarks.timing import Row, ratio

_LONGEST_DRAG = 1020
OURS = 'import teachreg as tr\ntr.figure("your_line")'
PEER = f"""import sys; sys.path.insert(0, {str(ROOT)!r})
import matplotlib.pyplot as plt
from ipywidgets import FloatSlider, interact
from benchmarks.updates import pyplot_picture

@interact(left=FloatSlider(50, min=40, max=100, step=1))
def draw(left):
    pyplot_picture(left)
    plt.show()
"""
WATCH, DRAG = ((ROOT / "benchmarks" / name).read_text() for name in ("watch.js", "drag.js"))


def input_to_paint(page: Any, control: str, picture: str) -> float:
    page.wait_for_selector(picture)
    page.locator(control).first.focus()
    times = []
    for press in range(34):
        page.wait_for_timeout(300 + press % 17)
        page.evaluate(WATCH, picture)
        page.keyboard.press("ArrowUp" if press < 20 else "ArrowDown")
        times.append(page.evaluate("window.painted") / 1000)
    return statistics.median(times[3:])


def dragged(page: Any) -> dict[str, float]:
    """The middle one of five drags."""
    results = []
    for _ in range(5):
        page.get_by_role("button", name="Reset").first.click()
        page.wait_for_timeout(1000)
        at = centre(page.locator(".handle").first)
        page.mouse.move(*at)
        page.mouse.down()
        page.wait_for_timeout(400)
        results.append(page.evaluate(DRAG, list(at)))
        page.mouse.up()
    worst = {name: max(result[name] for result in results) for name in ("blank", "waited", "lag")}
    # A busy machine draws a drag out, which must not count as more pictures in its second.
    rates = [result["shown"] * min(1, _LONGEST_DRAG / result["took"]) for result in results]
    return worst | {"shown": statistics.median(rates)}


def delaying_proxy(target: int, each_way: float) -> int:
    """A port on loopback that passes everything to `target`, late."""

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while data := await reader.read(1 << 20):
                loop.call_later(each_way, writer.write, data)
        loop.call_later(each_way, writer.close)

    async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", target)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    async def serve() -> None:
        server = await asyncio.start_server(join, "127.0.0.1", port)
        ready.set()
        await server.serve_forever()

    port, ready = free_port(), threading.Event()
    threading.Thread(target=lambda: asyncio.run(serve()), daemon=True).start()
    ready.wait()
    return port


def drag_row(work: str, found: dict[str, float], fewest: int, most_lag: int) -> Row:
    said = (
        f"{found['shown']:.0f} shown; {found['blank']:.0f} blank; "
        f"settled {found['lag']:.0f} ms after the "
        f"last move; the handle waited {found['waited']:.0f} times"
    )
    holds = (
        found["shown"] >= fewest
        and found["lag"] <= most_lag
        and not found["blank"] + found["waited"]
    )
    return Row(work, said, target=f"≥ {fewest} shown; settled in {most_lag} ms", holds=holds)


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as folder, lab(Path(folder)) as jupyter:
        with jupyter.opened(jupyter.write("peer.ipynb", PEER)) as page:
            peer = input_to_paint(page, "[role=slider]", ".widget-output img")
        with jupyter.opened(name := jupyter.write("ours.ipynb", OURS)) as page:
            ours = input_to_paint(page, ".handle", ".teachreg-figure svg > g")
            yield ratio(
                "Input to painted frame, lesson 3's main figure",
                ours,
                peer,
                "`interact` + pyplot",
                0.3,
            )
            yield drag_row("A drag of 60 moves in a second", dragged(page), 45, 200)
        with jupyter.opened(name, port=delaying_proxy(jupyter.port, 0.05)) as page:
            yield drag_row("The same with a 100 ms round trip", dragged(page), 15, 300)
