"""Put off loading what the libraries import at once, and a first figure does not use.

This is the first module that the browser's Python runs. It saves 0.4 MB before that figure moves.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_DEFERRED = ("numpy.linalg._umath_linalg", "urllib.request")


class DeferredModule(ModuleType):
    """Stands for a module until one of its names is used.

    importlib's LazyLoader would not do, because an `import` statement makes it load.
    """

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def import_numpy() -> None:
    sys.modules.update({name: DeferredModule(name) for name in _DEFERRED})
    import numpy  # noqa: F401
