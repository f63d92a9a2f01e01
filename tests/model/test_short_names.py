"""A write-up's short names replace the columns' names, and no other word."""

import teachreg as tr


def test_a_column_called_by_an_ordinary_word_leaves_the_notes_whole(tmp_path):
    file = tmp_path / "marks.csv"
    file.write_text("as,row\n1,2\n2,4\n3,5\n1,3\n2,3\n3,7\n2,9\n", encoding="utf-8")
    model = tr.fit(tr.read_data(file), y="row", x="as").without([7])
    text = " ".join(str(model.report(names={"as": "year", "row": "mark"})).split())
    assert "In year, 1, 2 and 3 were taken as numbers, not as groups." in text
    assert "Left out row 7 by choice." in text


def test_the_notes_of_a_chosen_model_use_the_short_names():
    terms = ["flipper_length_mm", tr.log("bill_depth_mm"), "sex"]
    model = tr.select(tr.dataset("penguins"), y="body_mass_g", x=terms).model
    names = {"flipper_length_mm": "flipper", "bill_depth_mm": "depth", "body_mass_g": "mass"}
    text = " ".join(model.report(names=names).text.split())
    assert "chosen from flipper, log depth and sex" in text
    assert "_mm" not in text and "_g" not in text
