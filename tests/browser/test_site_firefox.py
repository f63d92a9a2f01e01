"""The main path in Firefox: move a figure, turn the page, answer, and come back offline."""

import shutil

import pytest
from browser.conftest import need
from browser.website import hosted, right_answers
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    need(program and driver, "Firefox or geckodriver is not on the PATH. Install both to run this.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    # Otherwise Selenium looks for a driver on the network.
    service = webdriver.FirefoxService(executable_path=driver)
    with webdriver.Firefox(options, service) as browser:
        browser.set_window_size(1280, 1000)
        yield browser


def test_the_main_path(firefox, built_site, tmp_path):
    until = WebDriverWait(firefox, 90, 0.2, [StaleElementReferenceException]).until

    def find(selector):
        found = until(lambda _: firefox.find_element("css selector", selector))
        firefox.execute_script(
            "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", found
        )
        return found

    with hosted(None, built_site, tmp_path) as site:
        firefox.get(site.address)
        before = find(".description").get_property("textContent")
        webdriver.ActionChains(firefox).drag_and_drop_by_offset(find(".handle"), 0, -60).perform()
        until(lambda _: find(".description").get_property("textContent") != before)

        find("article a[href='00_start_here.html']").click()
        until(lambda _: firefox.title.startswith("0. "))
        until(lambda _: not firefox.find_elements("css selector", "[data-call]:not(.awake)"))
        question = ".live.exercise[data-call*=first_answer]"
        for name, value in right_answers(find(question).get_attribute("data-call")).items():
            find(f"{question} [name='{name}']").send_keys(value, webdriver.Keys.ENTER)
        until(lambda _: "✓ Done" in find(question).text)
        until(lambda _: firefox.execute_script("return !!navigator.serviceWorker.controller"))
    # Not `refresh`, which bypasses every cache.
    firefox.get(firefox.current_url)
    until(lambda _: "✓ Done" in find(question).text)
