"""Find students' IDs in the names of submitted files and folders."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from teachreg.classroom.gradebooks import formats


class IdFinder:
    """Searches paths for the IDs of one class, including any other IDs that its roster gave."""

    def __init__(self, names: Mapping[str, str], known_as: Mapping[str, list[str]]) -> None:
        self._names = names
        self._by_lower = {other.lower(): id_ for id_ in known_as for other in known_as[id_]}
        self._by_lower |= {id_.lower(): id_ for id_ in names}
        # Longest first, so that ann.lee is not taken for ann.
        longest_first = sorted(self._by_lower, key=lambda id_: -len(id_))
        self._pattern = re.compile("|".join(map(self._whole_id_pattern, longest_first)))

    def in_path(self, path: PurePosixPath) -> list[str]:
        """Return the ID of each student whom the path names."""
        bare = str(formats.without_serial_numbers(path)).lower()
        return [self._by_lower[id_] for id_ in self._pattern.findall(bare)]

    def other_than(self, student: str, path: PurePosixPath) -> str:
        """Return the ID of another student whom the path names, or who uploaded the file, or ""."""
        found = self.in_path(path)
        if (uploader := formats.uploader_in(path)) and uploader != self._names[student]:
            found += [id_ for id_, name in self._names.items() if name == uploader]
        return next((id_ for id_ in found if id_ != student), "")

    @staticmethod
    def _whole_id_pattern(id_: str) -> str:
        """Return a pattern that matches the ID, but not inside a longer word or number."""

        def same_class(character: str) -> str:
            return r"\d" if character.isdigit() else r"[^\W\d_]"

        # Elsewhere in a name, a number this short is a week, a date or a second download.
        before = "[^/]" if id_.isdigit() and len(id_) <= 2 else same_class(id_[0])
        return f"(?<!{before}){re.escape(id_)}(?!{same_class(id_[-1])})"
