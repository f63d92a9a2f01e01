"""The workbench on the website, in Chromium."""

import pytest
from browser import bench
from browser.bench import paste, press, section, type_in, unfold, upload
from browser.lab import serious_faults
from browser.website import PHONE, hosted, turn_to, until_running
from playwright.sync_api import expect

from teachreg.site.serving import Handler

PAGE = "calculator.html"
# The line is mark = 1 + 5 × hours.
MARKS = "hours\tmark\n1\t7\n2\t10\n3\t15\n4\t22"
LINE = "predicted mark = 1 + 5 × hours"
FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"


class Host(Handler):
    """Playwright's own offline switch does not stop a service worker's requests."""

    is_reachable = True

    def do_GET(self):
        if Host.is_reachable:
            super().do_GET()


def test_offline_on_a_phone_a_workbook_becomes_a_write_up_that_outlasts_a_reload(
    chromium, built_site, tmp_path
):
    oracle = bench.write_survey(file := tmp_path / "survey.xlsx")
    with (
        hosted(chromium, built_site, tmp_path, Host) as site,
        site.opened(PAGE, service_workers="allow", **PHONE) as page,
    ):
        until_running(page)
        page.wait_for_function("navigator.serviceWorker.controller")
        Host.is_reachable = False
        page.reload()
        bench.from_a_workbook_to_a_moderation(page, file)
        bench.assert_the_write_up_is_right(page, oracle)
        assert page.evaluate(FITS)
        page.reload()
        bench.assert_it_is_all_there(page, oracle)
        assert page.evaluate(FITS)
        assert page.problems == []


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["desk", "phone"])
def test_two_columns_give_a_plot_a_line_and_its_working(website, screen):
    with website.opened(PAGE, **screen) as page:
        paste(page, MARKS)
        results = section(page, "outcomes")
        expect(results).to_contain_text(LINE)
        expect(results.locator("svg:visible").first).to_be_visible()
        expect(results).to_contain_text("The working for the slope")
        # The box, the file chooser and the menu of examples.
        boxes = page.locator(".workbench :is(textarea, select, input:not([type=radio])):visible")
        expect(boxes).to_have_count(3)
        assert page.evaluate(FITS)

        # A reply leaves the caret where it is, so typing carries on.
        page.keyboard.type("\n5 31")
        expect(results).not_to_contain_text(LINE)
        for _ in "\n5 31":
            page.keyboard.press("Backspace")
        unfold(page, "Check an answer worked by hand")
        type_in(page, "My answer", "5")
        expect(section(page, "textbook")).to_contain_text("right")
        expect(results).to_contain_text(LINE)

        upload(page, "survey.sav", b"$FL2")
        expect(section(page, "data")).to_contain_text("CSV")
        expect(results).to_be_empty()
        press(page, "Paste instead")
        expect(results).to_contain_text(LINE)
        bench.until_answered(page)
        assert serious_faults(page, ".live") == []
        assert page.problems == []


def test_the_work_is_there_after_back_and_in_a_second_tab_until_it_is_cleared(website):
    with website.opened(PAGE) as page:
        until_running(page)
        # The reader leaves before the page has answered.
        paste(page, MARKS)
        turn_to(page, "22_your_own_data.html")
        expect(section(page, "outcomes")).to_contain_text(LINE)
        expect(section(page, "keeping")).to_contain_text("Kept in this browser")
        page.go_back()
        expect(page.locator(".live.calculator .outcomes")).to_contain_text(LINE)

        other = website.tab_in(page.context)
        other.goto(website.address + PAGE)
        expect(section(other, "outcomes")).to_contain_text(LINE)
        press(other, "Swap x and y")
        expect(section(page, "outcomes")).to_contain_text("predicted hours")

        press(page, "Clear…")
        press(page, "Yes, clear them")
        for tab in page, other:
            expect(section(tab, "data")).to_contain_text("The box is empty")
            expect(tab.locator(".teachreg-form.stored")).to_have_count(0)
        assert page.problems == other.problems == []


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
            "does not let",
        ),
        (
            "IDBObjectStore.prototype.put = () => "
            "{ throw new DOMException('', 'QuotaExceededError') }",
            "storage is full",
        ),
    ],
    ids=["refused", "full"],
)
def test_storage_that_fails_is_said(website, script, said):
    with website.opened() as page:
        page.add_init_script(script)
        page.goto(website.address + PAGE)
        paste(page, MARKS)
        expect(section(page, "outcomes")).to_contain_text(LINE)
        expect(section(page, "keeping").locator(".reply")).to_contain_text(said)
        expect(section(page, "keeping")).not_to_contain_text("Kept in")
