"""Lesson 14's upload, in a real browser."""

from browser.lab import our_problems, serious_faults
from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def upload(page, name, content):
    page.get_by_label("Upload a file").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def test_a_code_is_asked_about_and_a_second_file_starts_clean(lab):
    survey = b"school,age,y\n1,21,5\n2,34,9\n3,999,4\n1,45,8\n2,28,6\n3,52,9\n1,30,3\n"
    with lab.opened(lab.write("second.ipynb", "import teachreg as tr\ntr.workbench()")) as page:
        upload(page, "first.csv", survey)
        expect(page.get_by_text("7 rows and 3 columns.")).to_be_visible()
        page.get_by_label("Outcome").select_option("y")
        for box in page.get_by_label("school", exact=True).all():
            box.check()
        page.get_by_label("age", exact=True).first.check()
        expect(page.locator(".teachreg [role=alert]")).to_contain_text("age holds 999 in row 3")
        page.get_by_label("In age, 999").select_option("means no answer")
        expect(page.get_by_role("cell", name="school[2]")).to_be_visible()
        expect(page.get_by_text("In age, 999 stood for no answer.")).to_have_count(2)
        upload(page, "second.csv", survey + b"2,40,7\n")
        expect(page.get_by_text("8 rows and 3 columns.")).to_be_visible()
        expect(page.get_by_text("Choose some data, an outcome")).to_be_visible()
        expect(page.locator(".teachreg input:checked")).to_have_count(0)
        expect(page.get_by_label("In age, 999")).to_have_count(0)
        assert our_problems(page) == []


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
