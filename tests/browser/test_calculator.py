"""The website's calculator, from pasting to solving, in Chromium."""

import pytest
from browser.lab import serious_faults
from browser.website import PHONE, until_running
from playwright.sync_api import expect

# By hand: the slope is 6/10, the intercept 2.2, and the residual sum of squares 2.4.
PASTED = "My class\n\n<b>hours</b>\tmark\n1\t2\n2\t4\n3\t5\n\n4\t4\n5\t5\n6\t\n"
PATIENTLY = {"timeout": 30_000}


def go_through_the_calculator(page):
    def shows(section, text):
        expect(page.locator(f".calculating.{section}")).to_contain_text(text, **PATIENTLY)

    def types(label, text):
        page.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")

    until_running(page)
    requests = []
    page.on("request", lambda asked: requests.append((asked.method, asked.url.partition("?")[2])))
    page.get_by_label("Paste two columns").fill(PASTED)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    shows("line", "predicted mark = 2.2 + 0.6 × <b>hours</b>")
    shows("data", "Left out 1 row with a missing value in mark")
    expect(page.locator(".teachreg-figure")).to_contain_text("<b>hours</b>")

    types("Confidence level, in %", "90")
    shows("line", "90% interval")
    # 4 ± 2.3534 × √(0.8 / 5)
    types("Value of x", "3")
    shows("line", "3.059 to 4.941")

    number = page.get_by_role("button", name="2.4, the residual sum of squares")
    number.press("Enter")
    shows("line", "The working for the residual sum of squares")
    page.get_by_label("Notation").select_option("b₀, b₁ and SSE")
    shows("line .working", "SSE")

    page.locator("select[name=Figure]").select_option(index=2)
    page.get_by_label("I worked out").select_option("variance of x")
    types("My answer", "2.00")
    shows("slips", "n − 1")
    page.get_by_label("My answer", exact=True).fill("2.5")
    assert page.locator(".slips [data-say]").count() == 0

    page.locator(".solve summary", has_text="Analysis of variance").click()
    types("Model SS", "60")
    types("Residual SS", "40")
    shows("solve", "0.6")

    assert serious_faults(page, "article") == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("button", name="Close the working").press("Enter")
    expect(number).to_be_focused(**PATIENTLY)

    page.get_by_role("button", name="Swap x and y").click()
    shows("line", "predicted <b>hours</b> = −1 + 1 × mark")
    assert set(requests) <= {("GET", "")}
    assert "mark" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


@pytest.mark.parametrize("screen", [{}, PHONE | {"color_scheme": "dark"}], ids=["desk", "phone"])
def test_the_calculator(website, screen):
    with website.opened("calculator.html", **screen) as page:
        go_through_the_calculator(page)
        assert page.problems == []
