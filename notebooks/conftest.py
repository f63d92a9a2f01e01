"""Settings for testing the lessons with `pytest --nbval`. Studying them does not use this file."""

import pytest

# A picture's bytes differ from one machine's fonts to another's.
PICTURE = r"data:image/png;base64,[A-Za-z0-9+/=]+"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    with pytest.MonkeyPatch.context() as patch:
        if hasattr(item, "cell") and "teachreg" in item.parent.nb.metadata:
            # The lesson's kernel starts during its first cell's setup.
            patch.setenv("TEACHREG_NO_PROGRESS", "1")
            item.parent.sanitize_patterns[PICTURE] = "PICTURE"
            # The tag `raises-exception` is there for Run All. In a test, an error is a failure.
            item.options["check_exception"] = False
            # nbval refuses outputs with no count, which is how older copies were stored.
            if item.cell.execution_count is None:
                item.cell.outputs = []
        return (yield)
