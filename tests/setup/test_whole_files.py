"""A disk that fills leaves each file whole or as it was, and `teachreg` mends a cut lesson."""

import errno
import signal
from contextlib import contextmanager

import pytest

import teachreg as tr
from teachreg.cli import main
from teachreg.course.lessons import lessons
from teachreg.own_data.origin import save_upload

LESSON = lessons()[3].student


@contextmanager
def room_for(size):
    """The system itself refuses to let any file grow past this many bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


@pytest.mark.parametrize("size", [0, 1000])
def test_a_full_disk_leaves_no_part_of_a_lesson(tmp_path, capsys, size):
    with room_for(size):
        assert main(["copy", str(tmp_path)]) == 1
    assert files_in(tmp_path) == []
    assert "00_start_here.ipynb" in capsys.readouterr().err
    assert main(["copy", str(tmp_path)]) == 0
    assert (tmp_path / LESSON.name).read_bytes() == LESSON.read_bytes()


@pytest.mark.parametrize("size", [0, 4096])
def test_a_lesson_that_was_cut_short_is_copied_again(tmp_path, capsys, size):
    (tmp_path / LESSON.name).write_bytes(LESSON.read_bytes()[:size])
    assert main(["copy", str(tmp_path)]) == 0
    assert (tmp_path / LESSON.name).read_bytes() == LESSON.read_bytes()
    assert f"copied again:\n  {LESSON.name}" in capsys.readouterr().out


def test_a_cut_lesson_with_work_in_it_is_left_and_named(tmp_path, capsys):
    (mine := tmp_path / LESSON.name).write_bytes(cut := LESSON.read_bytes()[:4096] + b"my notes")
    assert main(["copy", str(tmp_path)]) == 0
    assert mine.read_bytes() == cut
    assert f"rename yours and run this again:\n  {LESSON.name}" in capsys.readouterr().out


def test_jupyter_can_still_restore_a_lesson_that_it_failed_to_save(tmp_path):
    import nbformat
    from jupyter_server.services.contents.filemanager import FileContentsManager

    (tmp_path / LESSON.name).touch()
    mine = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("My notes")])
    nbformat.write(mine, tmp_path / f".~{LESSON.name}")
    assert main(["copy", str(tmp_path)]) == 0
    opened = FileContentsManager(root_dir=str(tmp_path))._read_notebook(str(tmp_path / LESSON.name))
    assert opened.cells[0].source == "My notes"


def test_a_full_disk_leaves_no_part_of_an_uploaded_table(tmp_path):
    with pytest.raises(OSError) as raised, room_for(10):
        save_upload(tmp_path, "mine.csv", b"x,y\n1,2\n3,4\n5,6\n")
    assert raised.value.errno == errno.EFBIG and files_in(tmp_path) == []


@pytest.mark.parametrize(
    "make", [lambda: tr.figure("your_line"), lambda: tr.fit(x=[1, 2, 3], y=[2, 1, 5]).plot()]
)
def test_a_full_disk_leaves_the_picture_that_was_being_replaced(tmp_path, make):
    (figure := make()).savefig(tmp_path / "fit")
    before = (file := tmp_path / "fit.png").read_bytes()
    with pytest.raises(OSError), room_for(1000):
        figure.savefig(str(file), dpi=50)
    assert before.startswith(b"\x89PNG") and file.read_bytes() == before
    assert files_in(tmp_path) == [file]
