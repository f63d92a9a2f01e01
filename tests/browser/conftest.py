import os

import pytest
from browser import lab as tools


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    if not tools.chromium():
        reason = "No Chromium or Chrome is on the PATH. Install one to run the browser tests."
        (pytest.fail if os.environ.get("TEACHREG_REQUIRE_BROWSER") else pytest.skip)(reason)
    with tools.lab(tmp_path_factory.mktemp("lab")) as running:
        yield running
