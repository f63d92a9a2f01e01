"""A reader of the site in a browser that Selenium drives: Firefox or WebKit."""

from browser.website import right_answers
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

QUESTION = ".live.exercise[data-call*=first_answer]"
# A worker that is asked to download nothing ahead, so that Python must stop and wait for its files.
OPEN_THE_WORKBENCH = """
const worker = new Worker(new URL("worker.js", document.querySelector("[src$='/site.js']").src), { type: "module" });
worker.onmessage = ({ data }) => {
  if (data.isReady) worker.postMessage(JSON.stringify({ id: 1, call: ["workbench", [], {}] }));
  else if (!data.percent) window.opened ??= JSON.stringify(data);
};"""  # noqa: E501


class Reader:
    def __init__(self, browser):
        self.browser = browser
        self.until = WebDriverWait(browser, 120, 0.2, [StaleElementReferenceException]).until

    def find(self, selector):
        found = self.until(lambda _: self.browser.find_element("css selector", selector))
        self.browser.execute_script(
            "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", found
        )
        return found

    def words(self, selector):
        return self.find(selector).get_property("textContent")

    def box(self, selector):
        """Its left, top, right and bottom in the window."""
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        box = self.browser.execute_script(script, self.find(selector))
        return [round(box[side]) for side in ("left", "top", "right", "bottom")]

    def drag(self, start, *through):
        """By places in the window, because WebKit's driver cannot aim at a part of an SVG."""
        actions = ActionBuilder(self.browser)
        actions.pointer_action.move_to_location(*start).pointer_down()
        for place in through:
            actions.pointer_action.move_to_location(*place)
        actions.pointer_action.pointer_up()
        actions.perform()

    def until_running(self):
        self.until(lambda b: not b.find_elements("css selector", "[data-call]:not(.running)"))

    def move_a_figure_and_answer(self, address):
        """It ends once the browser has its offline copy."""
        browser, find, until = self.browser, self.find, self.until
        browser.get(address)
        # This is before Python has come, unless it is very quick.
        before = self.words(".description")
        left, top, right, bottom = self.box(".handle")
        x, y = (left + right) // 2, (top + bottom) // 2
        self.drag((x, y), (x, y - 60))
        until(lambda _: self.words(".description") != before)

        find("article a[href='00_start_here.html']").click()
        until(lambda _: browser.title.startswith("0. "))
        self.until_running()
        for name, value in right_answers(find(QUESTION).get_attribute("data-call")).items():
            find(f"{QUESTION} [name='{name}']").send_keys(value, webdriver.Keys.ENTER)
        until(lambda _: "✓ Done" in self.words(QUESTION))
        until(lambda _: browser.execute_script("return !!navigator.serviceWorker.controller"))

    def come_back_to_the_answer(self):
        address = self.browser.current_url
        # Not `refresh`, which bypasses every cache.
        self.browser.get("about:blank")
        self.browser.get(address)
        self.until(lambda _: "✓ Done" in self.words(QUESTION))
        self.browser.execute_script(OPEN_THE_WORKBENCH)
        assert "<textarea" in self.until(lambda b: b.execute_script("return window.opened"))
