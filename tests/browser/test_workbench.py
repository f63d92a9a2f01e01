"""The workbench, through its own controls in a real browser."""

import docx
import numpy as np
import pytest
import statsmodels.formula.api as smf
from browser.lab import drag, our_problems, serious_faults
from playwright.sync_api import expect

import teachreg as tr

expect.set_options(timeout=30_000)


def opened(lab, name):
    return lab.opened(lab.write(f"{name}.ipynb", "import teachreg as tr\ntr.workbench()"))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(option)


def type_in(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def numbers(page, name):
    """Those in the first row of a table that starts with this name."""
    row = page.get_by_role("row").filter(has=page.get_by_role("cell", name=name, exact=True)).first
    expect(row).to_be_visible()
    cells = [cell.replace("−", "-") for cell in row.get_by_role("cell").all_inner_texts()[1:]]
    return [float(cell) for cell in cells if cell and cell[0] != "<"]


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value


def assert_sound(page):
    assert serious_faults(page, ".jp-OutputArea-output") == []
    assert our_problems(page) == []


def upload(page, name, content):
    page.get_by_label("Upload a file").set_input_files(
        {"name": name, "mimeType": "text/csv", "buffer": content}
    )


def test_a_code_is_asked_about_and_a_second_file_starts_clean(lab):
    survey = b"school,age,y\n1,21,5\n2,34,9\n3,999,4\n1,45,8\n2,28,6\n3,52,9\n1,30,3\n"
    with opened(lab, "second") as page:
        upload(page, "first.csv", survey)
        expect(page.get_by_text("7 rows and 3 columns.")).to_be_visible()
        page.get_by_label("Outcome").select_option("y")
        press(page, "Groups")
        expect(page.get_by_role("checkbox", name="school")).to_have_count(2)
        for box in page.get_by_role("checkbox", name="school").all():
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
    with opened(lab, "bench") as page:
        upload(page, "huge.csv", b"0" * 11_000_000)
        expect(page.locator(".teachreg [role=alert]")).to_contain_text("over the upload limit")
        text = "Lab 3\n\ndurée;$<b>score$\n1,5;2\n2,5;4\n3,5;?\n4,5;4\n5,5;7\n6,5;8\n"
        upload(page, "lab.csv", text.encode("cp1252"))
        expect(page.get_by_text("6 rows and 2 columns.")).to_be_visible()
        choose(page, "Outcome", "$<b>score$")
        page.get_by_label("durée").first.check()
        press(page, "Logs and curves")
        expect(page.get_by_label("Transform $<b>score$", exact=True)).to_be_visible()
        expect(page.get_by_title("$<b>score$", exact=True).first).to_be_visible()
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
        downloaded(page, "Download as a web page").save_as(lab.folder / "report.html")
        expect(page.locator(".teachreg mjx-container")).to_have_count(0)
        assert our_problems(page) == []

    offline = lab.browser.new_context(offline=True)
    report = offline.new_page()
    report.goto((lab.folder / "report.html").as_uri())
    expect(report.locator("h1")).to_have_text("Predicting $<b>score$")
    assert report.locator("img").evaluate("image => image.naturalWidth") > 0
    assert serious_faults(report, "main") == []
    offline.close()


def test_a_log_log_model_from_pasted_cells(lab):
    engel = tr.dataset("engel")
    oracle = smf.ols("np.log(food) ~ np.log(income)", engel).fit()
    with opened(lab, "logs") as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        press(page, "Paste from a spreadsheet")
        page.get_by_label("Copy the cells").click()
        page.evaluate("t => navigator.clipboard.writeText(t)", engel.to_csv(sep="\t", index=False))
        page.keyboard.press("ControlOrMeta+v")
        assert_sound(page)
        press(page, "Use these data")
        expect(page.get_by_text("235 rows and 2 columns.")).to_be_visible()
        choose(page, "Outcome", "food")
        page.get_by_role("checkbox", name="income").check()
        press(page, "Logs and curves")
        choose(page, "Transform food", "log")
        choose(page, "Transform income", "log")
        b, se = oracle.params.iloc[1], oracle.bse.iloc[1]
        expect(
            page.get_by_text(
                f"predicted log(food) = {oracle.params.iloc[0]:.4f} + {b:.4f} × log(income)"
            )
        ).to_be_visible()
        assert numbers(page, "log(income)")[:2] == pytest.approx([b, se], rel=1e-3)
        expect(page.get_by_text(f"{100 * (1.01**b - 1):.4f}%")).to_be_visible()

        press(page, "More")
        type_in(page, "New income", "1000")
        median = np.exp(oracle.params.iloc[0] + b * np.log(1000))
        assert numbers(page, "one new case")[0] == pytest.approx(median, abs=0.05)
        assert_sound(page)

        press(page, "Live figures")
        figure = page.locator(".teachreg-figure")
        expect(figure).to_contain_text("log(income)")
        before = figure.text_content()
        drag(page, figure.locator("[tabindex='0']").last, 0, 40)
        expect(figure).not_to_have_text(before)

        press(page, "Write-up")
        download = downloaded(page, "Download for Word")
        assert download.suggested_filename == "write-up.docx"
        (table,) = docx.Document(download.path()).tables
        assert [cell.text for cell in table.rows[2].cells[:2]] == ["log(income)", f"{b:.2f}"]
        assert_sound(page)


def test_a_moderation_in_blocks(lab):
    birds = tr.dataset("penguins").dropna(subset=["bill_length_mm"])
    birds["bill"] = birds.bill_length_mm - birds.bill_length_mm.mean()
    apart, together = (
        smf.ols(f"body_mass_g ~ bill {sign} C(species, Treatment('Gentoo'))", birds).fit()
        for sign in "+*"
    )
    f_change = together.compare_f_test(apart)[0]
    with opened(lab, "moderation") as page:
        choose(page, "or choose", "example: penguins")
        choose(page, "Outcome", "body_mass_g")
        for name in "species", "bill_length_mm":
            page.get_by_role("checkbox", name=name).check()
        for fold, label, option in [
            ("Groups", "Reference group of species", "Gentoo"),
            ("Logs and curves", "Transform bill_length_mm", "centred"),
            ("Interactions", "Interaction 1", "bill_length_mm"),
            (None, "times", "species"),
            ("Blocks", "Block of bill_length_mm × species", "2"),
        ]:
            if fold:
                press(page, fold)
            choose(page, label, option)
        press(page, "Short names")
        type_in(page, "Short name for bill_length_mm", "bill")
        product = "bill:C(species, Treatment('Gentoo'))[T.Chinstrap]"
        wanted = [together.params[product], together.bse[product]]
        assert numbers(page, "centered(bill):species[Chinstrap]")[:2] == pytest.approx(
            wanted, rel=1e-3
        )
        assert_sound(page)

        press(page, "More")
        choose(page, "Show", "Simple slopes")
        expect(page.get_by_text("for one unit of bill.")).to_be_visible()
        chinstraps = smf.ols("body_mass_g ~ bill", birds[birds.species == "Chinstrap"]).fit()
        assert numbers(page, "Chinstrap")[0] == pytest.approx(chinstraps.params.bill, abs=0.005)
        choose(page, "Show the working for", "estimate: Chinstrap")
        assert docx.Document(downloaded(page, "Download this working").path()).paragraphs
        assert_sound(page)

        press(page, "Write-up")
        steps, _ = docx.Document(downloaded(page, "Download for Word").path()).tables
        step, _, _, f, df, _ = (cell.text for cell in steps.rows[2].cells)
        assert (step, f, df) == ("2. centered(bill):species", f"{f_change:.2f}", "2, 336")


def test_an_anova_table_is_filled_in_by_keyboard_alone(lab):
    with opened(lab, "anova") as page:
        keys = page.keyboard

        def tab_to(control):
            expect(control).to_be_visible()
            for _ in range(40):
                if control.evaluate("control => control === document.activeElement"):
                    return
                keys.press("Tab")
            raise AssertionError(f"Tab does not reach {control}.")

        page.get_by_label("Upload a file").focus()
        for fold in "Work from a question's numbers", "Analysis of variance":
            button = page.get_by_role("button", name=fold, exact=True)
            tab_to(button)
            expect(button).to_have_attribute("aria-expanded", "false")
            keys.press("Enter")
            expect(button).to_have_attribute("aria-expanded", "true")
        for label, value in [
            ("Model df", "2"),
            ("F", "6"),
            ("Residual MS", "5"),
            ("Total df", "22"),
        ]:
            tab_to(page.get_by_label(label, exact=True))
            keys.type(value)
        keys.press("Enter")
        # By hand: MS = 6 × 5 = 30, so the sums of squares are 2 × 30 and (22 − 2) × 5.
        # With 2 and 20 df, p is (100 / 160) to the power 10.
        expect(page.get_by_role("cell", name="160", exact=True).first).to_be_visible()
        assert numbers(page, "Model") == [60, 2, 30, 6, round(0.625**10, 4)]
        assert numbers(page, "Residual") == [100, 20, 5]
        tab_to(page.get_by_label("Show the steps to"))
        keys.type("total\xa0sum")
        expect(page.locator(".teachreg [role=math]").last).to_contain_text("160")
        assert_sound(page)
        expect(page.locator(".jp-Cell")).to_have_count(1)
