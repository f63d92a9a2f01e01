"""Find students' IDs in the names of submitted files and folders."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from teachreg.classroom.gradebooks import formats


class Ids:
    """Finds students' IDs in the names of files and folders."""

    def __init__(self, names: Mapping[str, str], known_as: Mapping[str, list[str]]) -> None:
        self._names = names
        self._by_lower = {other.lower(): id_ for id_ in known_as for other in known_as[id_]}
        self._by_lower |= {id_.lower(): id_ for id_ in names}
        # Longest first, so that ann.lee is not taken for ann.
        longest_first = sorted(self._by_lower, key=lambda id_: -len(id_))
        self._pattern = re.compile("|".join(map(self._standing_alone, longest_first)))

    def in_name(self, path: PurePosixPath) -> list[str]:
        bare = str(formats.without_serial_numbers(path)).lower()
        return [self._by_lower[id_] for id_ in self._pattern.findall(bare)]

    def other_than(self, student: str, path: PurePosixPath) -> str:
        found = self.in_name(path)
        if (uploader := formats.uploader_in(path)) and uploader != self._names[student]:
            found += [id_ for id_, name in self._names.items() if name == uploader]
        return next((id_ for id_ in found if id_ != student), "")

    @staticmethod
    def _standing_alone(id_: str) -> str:
        def more_of(character: str) -> str:
            return r"\d" if character.isdigit() else r"[^\W\d_]"

        # Elsewhere in a name, a number this short is a week, a date or a second download.
        before = "[^/]" if id_.isdigit() and len(id_) <= 2 else more_of(id_[0])
        return f"(?<!{before}){re.escape(id_)}(?!{more_of(id_[-1])})"
