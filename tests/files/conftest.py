import pytest

import teachreg as tr


@pytest.fixture
def read(tmp_path):
    def read(content, name="data.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tr.read_data(tmp_path / name, **options)

    return read
