"""Lesson 14's upload, in a real browser."""

from browser.lab import our_problems, serious_faults
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def upload(page, name, content):
    page.get_by_label("Upload a file").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def test_from_an_untidy_file_to_a_saved_report(lab):
    with lab.opened(lab.write("bench.ipynb", "import teachreg as tr\ntr.workbench()")) as page:
        upload(page, "huge.csv", b"0" * 11_000_000)
        expect(page.locator(".teachreg [role=alert]")).to_contain_text("over the upload limit")
        text = "Lab 3\n\ndurée;$<b>score$\n1,5;2\n2,5;4\n3,5;?\n4,5;4\n5,5;7\n6,5;8\n"
        upload(page, "lab.csv", text.encode("cp1252"))
        expect(page.get_by_text("6 rows and 2 columns.")).to_be_visible()
        page.get_by_label("Outcome").select_option("$<b>score$")
        page.get_by_label("durée").first.check()
        expect(page.locator(".teachreg [role=alert]")).to_contain_text("'?' in row 3")
        page.get_by_label("Codes for missing").fill("?")
        page.keyboard.press("Enter")
        # By hand, without row 3: S_xy = 19 and S_xx = 17.2.
        expect(page.get_by_text(f"+ {19 / 17.2:.3f} × durée")).to_be_visible()
        for view, shows in [
            ("Plots", "img[alt^=Plots]"),
            ("Checks", "td"),
            ("Working", "summary"),
        ]:
            page.get_by_role("button", name=view, exact=True).click()
            expect(page.locator(f".teachreg .widget-vbox {shows}").first).to_be_visible()
            assert serious_faults(page, ".jp-OutputArea-output") == []
        page.get_by_role("button", name="Write-up").click()
        page.get_by_role("button", name="Save as a web page").click()
        expect(page.get_by_text("Saved as report.html")).to_be_visible()
        assert our_problems(page) == []

    offline = lab.browser.new_context(offline=True)
    report = offline.new_page()
    report.goto((lab.folder / "report.html").as_uri())
    expect(report.locator("h1")).to_have_text("Predicting $<b>score$")
    assert report.locator("img").evaluate("image => image.naturalWidth") > 0
    assert serious_faults(report, "main") == []
    offline.close()
