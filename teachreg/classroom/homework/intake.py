"""Finding the papers in a folder or a zip, and whose they are. Nothing is unpacked to disk."""

import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from teachreg.classroom.gradebooks import formats
from teachreg.classroom.homework.database import FileProblem
from teachreg.classroom.homework.store import HomeworkSet, Store
from teachreg.classroom.homework.submissions import Submission, UnreadableNotebook, check_size
from teachreg.errors import CourseError
from teachreg.progress_bar import progress

# These are for one zip on disk, together with the zips inside it.
MOST_UNPACKED_BYTES = 250_000_000
MOST_ZIPPED_FILES = 10_000
MOST_ZIP_DEPTH = 3
_ENTRY = b"PK\x01\x02"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


@dataclass(frozen=True)
class Paper:
    """`named_for` is another student whose ID is in the file's name, or ""."""

    file: str
    student: str
    named_for: str
    submission: Submission

    @property
    def code(self) -> str:
        """The same for the same paper, wherever it is moved to."""
        digest = hashlib.sha256(f"{self.named_for} {self.submission.fingerprint}".encode())
        return f"{self.student}-{digest.hexdigest()[:6]}"


@dataclass
class Intake:
    """`solutions` are the instructor's own, which count for nobody."""

    place: Path
    papers: list[Paper] = field(default_factory=list)
    solutions: list[Paper] = field(default_factory=list)
    problems: list[FileProblem] = field(default_factory=list)


def collect(place: Path, homework: HomeworkSet, store: Store) -> Intake:
    if not place.exists():
        raise CourseError(f"There is no {place}. Name the folder or the zip of submissions.")
    intake, ours = Intake(place.resolve()), store.folder.resolve()
    ids = Ids(homework.students, homework.known_as)
    files = list(_files(place, ours))
    for file, path in progress(files, "Reading submissions", "files"):
        for inner, content in _contents(file, path):
            name = f"{intake.place.name}/{inner}" if place.is_dir() else str(inner)
            name, where = name.encode(errors="replace").decode(), str(file.resolve())
            try:
                if isinstance(content, UnreadableNotebook):
                    raise content
                submission = Submission.read(content)
            except UnreadableNotebook as problem:
                # Students also hand in their data and their essays, which cannot hold a mark.
                may_be_a_paper = inner.suffix.lower() in (".ipynb", ".zip")
                whose = ids.in_name(inner) if may_be_a_paper else []
                intake.problems.append(FileProblem(where, "broken", name, f"{problem}.", whose))
                continue
            student = homework.papers.get(submission.paper or "")
            if not student:
                detail = "it is not a paper from this homework."
                intake.problems.append(FileProblem(where, "foreign", name, detail))
                continue
            paper = Paper(name, student, ids.other_than(student, inner), submission)
            solution = ours / "solutions" / f"{student}.ipynb"
            is_solution = solution.is_file() and solution.read_bytes() == content
            # A backup or a zip of the homework's folder has the solutions in it too.
            in_their_folder = PurePosixPath(name).parent.name == "solutions"
            if Path(where).is_relative_to(ours / "solutions") or (is_solution and in_their_folder):
                intake.solutions.append(paper)
                continue
            intake.papers.append(paper)
            if is_solution:
                detail = "it is a copy of your solutions. If it should not count, withdraw it."
                intake.problems.append(FileProblem(where, "solution", name, detail))
    return intake


def _files(place: Path, ours: Path) -> Iterator[tuple[Path, PurePosixPath]]:
    if not place.is_dir():
        yield place, PurePosixPath(place.name)
        return
    named_ours = place.resolve().is_relative_to(ours) and place.resolve() != ours
    for file in sorted(place.rglob("*")):
        path = PurePosixPath(file.relative_to(place).as_posix())
        is_ours = file.resolve().is_relative_to(ours)
        if file.is_file() and not _is_hidden(path) and (named_ours or not is_ours):
            yield file, path


def _is_hidden(path: PurePosixPath) -> bool:
    is_litter = any(part.startswith((".", "__MACOSX")) and part != ".." for part in path.parts)
    return is_litter or formats.is_a_receipt(path)


def _is_zip(path: PurePosixPath) -> bool:
    return path.suffix.lower() == ".zip"


def _contents(
    file: Path, path: PurePosixPath
) -> Iterator[tuple[PurePosixPath, bytes | UnreadableNotebook]]:
    """The file's bytes or, for a zip, those of each file in it."""
    try:
        if _is_zip(path):
            _Allowance().spend(size=file.stat().st_size)
            yield from _unzipped(file.read_bytes(), path, _Allowance(), depth=1)
        else:
            check_size(file.stat().st_size)
            yield path, file.read_bytes()
    except UnreadableNotebook as problem:
        yield path, problem
    except OSError as error:
        yield path, UnreadableNotebook(f"it cannot be opened ({error.strerror})")


@dataclass
class _Allowance:
    size: int = 0
    files: int = 0

    def spend(self, size: int = 0, files: int = 0) -> None:
        if self.size + size > MOST_UNPACKED_BYTES:
            limit = f"{MOST_UNPACKED_BYTES // 10**6} MB"
        elif self.files + files > MOST_ZIPPED_FILES:
            limit = f"{MOST_ZIPPED_FILES:,} files"
        else:
            self.size, self.files = self.size + size, self.files + files
            return
        raise UnreadableNotebook(
            f"it unpacks to over the limit of {limit}. Take the notebooks out of it"
        )


def _unzipped(
    content: bytes, path: PurePosixPath, allowance: _Allowance, depth: int
) -> Iterator[tuple[PurePosixPath, bytes | UnreadableNotebook]]:
    if depth > MOST_ZIP_DEPTH:
        raise UnreadableNotebook(
            f"zips are opened only {MOST_ZIP_DEPTH} deep. Take the notebooks out of it"
        )
    # Counted in the raw bytes first, because opening a zip of a million files is itself slow.
    _Allowance().spend(files=content.count(_ENTRY))
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except _ZIP_FAULTS:
        raise UnreadableNotebook("it is not a readable zip") from None
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    allowance.spend(sum(entry.file_size for entry in entries), len(entries))
    if not entries:
        raise UnreadableNotebook("it is an empty zip")
    for entry in entries:
        inside = PurePosixPath(entry.filename.replace("\\", "/").lstrip("/"))
        if _is_hidden(inside):
            continue
        try:
            if _is_zip(inside):
                yield from _unzipped(_unpacked(archive, entry), path / inside, allowance, depth + 1)
            else:
                check_size(entry.file_size)
                yield path / inside, _unpacked(archive, entry)
        except UnreadableNotebook as problem:
            yield path / inside, problem


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Python can stop these two at the size that the zip declares. It cannot stop the others.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnreadableNotebook("it is compressed in an unusual way. Unzip it yourself")
    try:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size)
    except _ZIP_FAULTS:
        raise UnreadableNotebook("it is damaged, or has a password") from None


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
