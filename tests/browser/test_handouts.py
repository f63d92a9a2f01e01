"""Handouts, laid out for a printer."""

from teachreg.cli import main

# An A4 page, inside its margins, in CSS pixels.
PAGE = {"width": 673, "height": 1002}


def test_a_first_question_too_long_for_its_page_does_not_leave_the_title_alone(lab, tmp_path):
    rows = "".join(f"{x},{x * x % 17}\n" for x in range(60))
    (data := tmp_path / "data.csv").write_text(f"x,y\n{rows}")
    options = ["--data", str(data), "--x", "x", "--y", "y", "--rows", "33"]
    assert main(["handout", *options, "--out", str(tmp_path)]) == 0
    page = lab.browser.new_page(viewport=PAGE)
    page.emulate_media(media="print")
    page.goto(min(tmp_path.glob("*.html")).as_uri())
    # Columns break by the same rules as pages, and can be measured.
    size = f"height: {PAGE['height']}px; column-width: {PAGE['width']}px; column-fill: auto"
    page.add_style_tag(content=f"main {{ {size} }}")
    first, second = (page.locator("h2").nth(at).bounding_box()["x"] for at in range(2))
    page.close()
    assert first < PAGE["width"] < second
