"""Settings for the tests, and the choice of which to run. docs/testing.md has the commands."""

import ast
import gc
import os
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

TESTS = Path(__file__).parent
# Where a lesson's own tests are. `--lesson` reads no other file, which saves several seconds.
LESSON_TESTS = [
    "lessons/test_*.py",
    "lessons/claims/test_{name}.py",
    "*/test_every_*.py",
    "exercises/test_forms.py",
    "setup/test_docs.py",
]

# The workers already use every core, so threads in NumPy would only wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=40, database=None,
    suppress_health_check=list(HealthCheck),
)  # fmt: skip
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")
    parser.addoption("--lesson", help="run only the tests of this lesson, such as 3 or r1")


def pytest_configure(config):
    """Leave out the slow tests, unless the command says which tests it wants."""
    option = config.option
    names_no_path = config.args_source == config.ArgsSource.TESTPATHS
    if option.lesson and names_no_path:
        lesson = chosen_lesson(config)
        files = [
            file for each in LESSON_TESTS for file in TESTS.glob(each.format(name=lesson.name))
        ]
        config.args = [
            str(file) for file in [*sorted(files), lesson.solved] if not needs_browser(file)
        ]
    elif names_no_path and not (option.all or option.markexpr):
        option.markexpr = "not slow"


def pytest_xdist_auto_num_workers(config):
    """One lesson is tested before more workers could have started."""
    return 0 if config.option.lesson else 2


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if needs_browser(item.path):
            item.add_marker("slow")
    mark_most_of_each_sweep_slow(items)
    if config.option.lesson:
        keep_one_lesson(config, items)


def pytest_collection_finish():
    # Otherwise the garbage collector scans every imported library again and again.
    gc.freeze()


def needs_browser(file):
    return file.is_relative_to(TESTS / "browser")


def mark_most_of_each_sweep_slow(items):
    """Of a test marked `sweep(quick=3)`, leave three evenly spaced cases in the quick run."""
    sweeps = defaultdict(list)
    for item in items:
        if sweep := item.get_closest_marker("sweep"):
            sweeps[item.function, sweep.kwargs["quick"]].append(item)
    for (_, quick), cases in sweeps.items():
        kept = {i * len(cases) // quick for i in range(quick)}
        for position, case in enumerate(cases):
            if position not in kept:
                case.add_marker("slow")


def chosen_lesson(config):
    # Imported here, so that the setting above comes before NumPy does.
    from teachreg.course.lessons import lesson
    from teachreg.errors import CourseError

    try:
        return lesson(config.option.lesson)
    except CourseError as error:
        raise pytest.UsageError(error) from None


def keep_one_lesson(config, items):
    """Keep a test if its id has the lesson's name, or its `name` is one that the lesson uses."""
    lesson = chosen_lesson(config)
    names, kept, others = names_used_by(lesson), [], []
    for item in items:
        name = item.callspec.params.get("name") if hasattr(item, "callspec") else None
        is_its_own = lesson.name in item.nodeid or (isinstance(name, str) and name in names)
        (kept if is_its_own else others).append(item)
    config.hook.pytest_deselected(items=others)
    items[:] = kept


def names_used_by(lesson):
    """The strings in its code, such as its questions' names, and the figures in its folder."""
    from teachreg.scenes.kit.catalogue import figures

    nodes = (node for cell in lesson.cells for node in ast.walk(cell.tree))
    strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
    folder = f"teachreg.lessons.{lesson.topic}."
    return strings | {
        name for name, each in figures().items() if each.__module__.startswith(folder)
    }
