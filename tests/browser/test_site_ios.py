"""WebAssembly GC crashes the tab in iOS 18.3, so an iPhone or an iPad must not be given any."""

import json

import pytest
from browser.website import until_running

# A worker knows the platform and the user agent, but not whether there is a touch screen.
IN_THE_WORKER = """
for (const [name, value] of Object.entries(%s)) Object.defineProperty(navigator, name, { value });
self.compiled = [];
const noted = (module) => {
  compiled.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
  return module;
};
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(noted);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => noted(new Module(bytes)) });
"""
# What Pyodide's two modules that use GC export.
WITH_GC = {"JsvError_Check", "trampoline_call"}
IPHONE = {
    "platform": "iPhone",
    "userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X)",
}
MAC = {"platform": "MacIntel", "userAgent": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"}


@pytest.mark.parametrize(
    ("says_it_is", "touch_points", "expected"),
    [(IPHONE, 5, set()), (MAC, 5, set()), (MAC, 0, WITH_GC)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_python_runs_without_gc_on_an_iphone_or_an_ipad(
    website, says_it_is, touch_points, expected
):
    def on_the_device(route):
        route.fulfill(
            body=IN_THE_WORKER % json.dumps(says_it_is) + route.fetch().text(),
            content_type="text/javascript",
        )

    with website.opened() as page:
        page.add_init_script(
            f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
        )
        page.context.route("**/ipad.js", on_the_device)
        page.goto(website.address + "index.html")
        until_running(page)
        assert WITH_GC & set(page.workers[0].evaluate("compiled")) == expected
        assert page.problems == []


def test_a_reader_is_told_which_ios_is_needed(website):
    with website.opened() as page:
        # It came with iOS 16.4.
        page.context.route(
            "**/ipad.js",
            lambda route: route.fulfill(
                body="delete self.DecompressionStream;",
                content_type="text/javascript",
            ),
        )
        page.goto(website.address + "index.html")
        assert "iOS 16.4" in page.inner_text("article")
        page.get_by_role("status").get_by_text("iOS 16.4").wait_for()
