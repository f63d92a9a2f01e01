"""The main path in Firefox: move a figure, turn the page, answer, and come back offline."""

import shutil

import pytest
from browser.conftest import need
from browser.webdriven import Reader
from browser.website import hosted
from selenium import webdriver


@pytest.fixture(scope="module")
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
        yield Reader(browser)


def test_the_main_path(firefox, built_site, tmp_path):
    with hosted(None, built_site, tmp_path) as site:
        firefox.move_a_figure_and_answer(site.address)
    firefox.come_back_to_the_answer()
