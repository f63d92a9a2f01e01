import pytest
from own_data.student import Student

import teachreg as tr


@pytest.fixture
def student(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield Student()
    tr.use_notation("course")


@pytest.fixture
def bench(student):
    return student.bench
