"""The files that a form hands to the browser, saved by the form's own script."""

import io
import zipfile

import docx
import numpy as np
import pytest
from PIL import Image, ImageColor

import teachreg as tr
from teachreg.formatting.palette import LIGHT
from teachreg.views import assets, documents

NAME = 'x <b>&"é\x0b'


@pytest.fixture
def saved(chromium):
    page = chromium.new_page()
    page.add_script_tag(content=assets.read_assets(assets.__file__, "download.js"))

    def save(file):
        with page.expect_download() as started:
            page.evaluate("download", file)
        assert started.value.suggested_filename == file["name"]
        return started.value.path().read_bytes()

    yield save
    page.close()


@pytest.mark.filterwarnings("ignore:Glyph 11")
def test_the_browser_draws_a_word_files_pictures(saved):
    data = tr.dataset("penguins").rename(columns={"flipper_length_mm": NAME})
    report = tr.fit(data, "body_mass_g", [NAME, "sex", tr.interaction(NAME, "sex")]).report()
    content = saved(report.download("write-up.docx"))
    ours, pythons = (zipfile.ZipFile(io.BytesIO(each)) for each in (content, report.word()))
    assert ours.testzip() is None and sorted(ours.namelist()) == sorted(pythons.namelist())
    assert ours.read("word/document.xml") == pythons.read("word/document.xml")
    shapes = docx.Document(io.BytesIO(content)).inline_shapes
    assert len(shapes) == 3
    for number, shape in enumerate(shapes, start=1):
        picture = Image.open(ours.open(f"word/media/figure{number}.png")).convert("RGB")
        assert picture.height / picture.width == pytest.approx(shape.height / shape.width, abs=0.01)
        for role in ("page", "ink", "model"):
            assert (np.array(picture) == ImageColor.getrgb(LIGHT[role])).all(axis=2).sum() > 200


def test_text_and_bytes_arrive_whole(saved):
    assert saved(documents.download("a.txt", "é × ŷ")) == "é × ŷ".encode()
    assert saved(documents.download("a.bin", bytes(range(256)))) == bytes(range(256))
