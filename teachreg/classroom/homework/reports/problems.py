"""What needs the instructor's attention, and the list of everything handed in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from teachreg.classroom.homework.answer_lines import UNPLACED
from teachreg.classroom.homework.database import WITHDRAWN, Copy, Decision, SubmissionLog
from teachreg.classroom.homework.marks_sheet import Gradebook
from teachreg.classroom.homework.scoring import HELD, MarkedQuestion, Result
from teachreg.classroom.homework.sheet_edits import SavedSheet
from teachreg.errors import CourseError, DataError
from teachreg.formatting.phrases import counted, listed

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


@dataclass(frozen=True, order=True)
class Problem:
    """`unsettles` has the students whose marks should not be uploaded while it stands."""

    kind: str
    about: str
    detail: str
    unsettles: tuple[str, ...] = ()


def unsettled(problems: Iterable[Problem]) -> dict[str, list[str]]:
    """The kinds of problem that hold back each student's mark."""
    kinds: dict[str, list[str]] = {}
    for problem in problems:
        for id_ in problem.unsettles:
            if problem.kind not in kinds.setdefault(id_, []):
                kinds[id_].append(problem.kind)
    return kinds


def replacement(edit: Decision, gradebook: Gradebook) -> str:
    """What an older sheet did to a cell."""
    now = gradebook.entries(gradebook.results[edit.student]).get(edit.heading or "")
    if edit.heading == "score":
        now = f"adjusted by {edit.value[0]:+g}" if edit.value else "no longer adjusted"
    else:
        now = f"now {_shown(now)}"
    return f"{edit.heading} was {_shown(edit.former)}, and is {now}"


def _shown(cell: Any) -> str:
    return f"{cell:g}" if isinstance(cell, int | float) else repr(cell or "")


def what_was_typed(question: MarkedQuestion) -> str:
    """The answers to a question that could not be read."""
    return listed(
        f"{typed[:60]!r} near a blank in {question.key.label}"
        if name.endswith(UNPLACED)
        else f"{name} = {typed[:60]!r}"
        for name, typed in question.unread.items()
    )


class Review:
    def __init__(self, gradebook: Gradebook, record: SubmissionLog, folder: Path) -> None:
        self.gradebook, self.record, self.folder = gradebook, record, folder
        self.files, self.first_feedback = record.files(), record.first_feedback()

    def problems(self) -> list[Problem]:
        found = [*self._bad_files(), *self._other_sheets()]
        for result in self.gradebook.results.values():
            found += [*self._absences(result), *self._copies(result), *self._duplicates(result)]
            found += [*self._unread(result), *self._marks(result), *self._replaced(result)]
        return sorted(found)

    def submissions(self) -> list[list[Any]]:
        rows = [
            [copy.code, id_, result.name, result.points(copy), result.state(copy), file]
            for id_, result in self.gradebook.results.items()
            for copy in result.copies
            for file in self.files[copy.code]
        ]
        return [["copy", "id", "name", "automatic marks", "state", "file"], *rows]

    def _named(self, copy: Copy) -> str:
        return f"{listed(self.files[copy.code], most=3)} [{copy.code}]"

    def _bad_files(self) -> Iterator[Problem]:
        in_doubt = {
            file: result.id
            for result in self.gradebook.results.values()
            for copy in result.copies
            if not (result.ruling(copy.code) or result.is_passed_over(copy))
            for file in self.files[copy.code]
        }
        for each in self.record.file_problems():
            if each.kind != "solution":
                whose = tuple(dict.fromkeys(each.students))
                advice = f" Replace or remove it, to settle {listed(whose)}." if whose else ""
                yield Problem(each.kind, each.name, each.detail + advice, whose)
            elif each.name in in_doubt:
                yield Problem(each.kind, each.name, each.detail, (in_doubt[each.name],))

    def _absences(self, result: Result) -> Iterator[Problem]:
        status = self.gradebook.status(result)
        if status == "missing":
            yield Problem(status, result.who, "no submission was found.")
        elif status == "blank" and result.best:
            yield Problem(status, result.who, f"{self._named(result.best)} has no answers in it.")
        elif status == WITHDRAWN:
            yield Problem(status, result.who, "no other copy was found.")

    def _copies(self, result: Result) -> Iterator[Problem]:
        for copy in result.copies:
            if result.barred(copy) == HELD:
                yield Problem(
                    HELD,
                    self._named(copy),
                    self._why_held(result, copy),
                    (copy.student, copy.named_for),
                )
            elif self._is_after_feedback(result, copy):
                standing = "It counts" if copy == result.best else "It does not count"
                yield Problem(
                    "after feedback",
                    result.who,
                    f"{self._named(copy)} came after their worked answers were written. "
                    f"{standing}. Accept or withdraw it.",
                    (result.id,),
                )

    def _duplicates(self, result: Result) -> Iterator[Problem]:
        def described(copy: Copy) -> str:
            has = [counted(result.points(copy), "automatic mark")]
            if written := [each for each in result.judged(copy) if each.key.is_written]:
                has.append(counted(sum(each.most > 0 for each in written), "written answer"))
            return f"{self._named(copy)}, with {listed(has)}"

        if not (best := result.best):
            return
        if result.rivals:
            yield Problem(
                "undecided",
                result.who,
                f"{described(best)}, counts for now. "
                + "".join(f"{described(copy)}, could earn more. " for copy in result.rivals)
                + "Accept the one that should count.",
                (result.id,),
            )
        elif others := [c for c in result.eligible if c.filled and c.typed != best.typed]:
            rest = "; ".join(map(described, others))
            yield Problem("duplicate", result.who, f"{described(best)}, counts. Not used: {rest}.")

    def _unread(self, result: Result) -> Iterator[Problem]:
        for copy in filter(None, [result.best, *result.rivals]):
            choice = result.choice
            if choice and choice.code == copy.code and choice.run >= copy.reread:
                continue
            if questions := result.unread(copy):
                yield Problem(
                    "unreadable",
                    result.who,
                    f"{self._named(copy)} has {'; '.join(map(what_was_typed, questions))}. "
                    f"That earns nothing. Enter {listed(each.key.label for each in questions)} in "
                    "marks.csv, or accept the copy as it is marked.",
                    (result.id,),
                )

    def _replaced(self, result: Result) -> Iterator[Problem]:
        accepted = [d.run for d in result.decisions if d.heading is None and d.value != WITHDRAWN]
        # A cell that was read again with the same value has not been changed since.
        latest: dict[str, Decision] = {}
        for made in result.decisions:
            if made.heading and not (
                made.heading in latest and latest[made.heading].value == made.value
            ):
                latest[made.heading] = made
        for made in latest.values():
            if made.former is None or made.run < max(accepted, default=-1):
                continue
            said = f"{replacement(made, self.gradebook)}, from an older copy of marks.csv."
            if made.may_be_untouched and result.best and made.heading not in self.gradebook.added:
                said += (
                    " That copy may never have had the newer entry. Type it again, or accept "
                    f"{result.best.code} to keep this one."
                )
                yield Problem("undone", result.who, said, (result.id,))
            else:
                yield Problem("replaced", result.who, said)

    def _why_held(self, result: Result, copy: Copy) -> str:
        other = self.gradebook.results[copy.named_for]
        why = f"the name has the ID of {other.who}, but the paper was set for {result.who}. "
        if result.best and result.best.typed == copy.typed:
            why += f"Its answers are those of {self._named(result.best)}, which counts. "
        elif copy.run > self.first_feedback.get(result.id, copy.run):
            why += "It came after their worked answers were written. "
        return f"{why}Accept it to count it for {result.id}, or withdraw it."

    def _is_after_feedback(self, result: Result, copy: Copy) -> bool:
        written = self.first_feedback.get(result.id, copy.run)
        if copy.run <= written or not copy.filled or result.ruling(copy.code):
            return False
        if result.is_passed_over(copy):
            return False
        return all(other.typed != copy.typed for other in result.eligible if other.run <= written)

    def _marks(self, result: Result) -> Iterator[Problem]:
        for heading, decision in result.entries.items():
            for copy in result.eligible:
                if not _calls_for_another_look(result, decision, copy):
                    continue
                yield Problem(
                    "changed",
                    result.who,
                    f"{self._named(copy)} has different answers from those for which you entered "
                    f"{heading}. Your entry stands. Change it, or accept or withdraw that copy.",
                    (result.id,),
                )
        out_of = result.out_of(self.gradebook.counted)
        if result.total > out_of:
            yield Problem(
                "over",
                result.who,
                f"the marks add up to {result.total:g}, and you set out_of to {out_of:g}.",
                (result.id,),
            )

    def _other_sheets(self) -> Iterator[Problem]:
        if any((self.folder / name).exists() for name in ("~$marks.csv", ".~lock.marks.csv#")):
            yield Problem(
                "open",
                "marks.csv",
                "Excel or another spreadsheet has it open. Edits saved there are still taken. "
                "Open it again to see the latest marks.",
            )
        for file in self.folder.glob("[Mm]arks*"):
            is_other = file.suffix.lower() in _SPREADSHEETS and file.name != "marks.csv"
            what, whose = self._edits_in(file) if is_other else ("", ())
            if what:
                yield Problem(
                    "not read",
                    file.name,
                    f"it {what}, and only marks.csv is read. "
                    "Save it as marks.csv and mark again, or move it out of this folder.",
                    whose,
                )

    def _edits_in(self, file: Path) -> tuple[str, tuple[str, ...]]:
        """What another sheet has that the record lacks, and for which students."""
        results = self.gradebook.results
        try:
            sheet = SavedSheet(file, results, self.record)
        except (CourseError, DataError, OSError):
            return "may have edits", tuple(results)
        edits = []
        for id_, row in sheet.rows.items():
            known = (sheet.origins[id_].written, self.gradebook.entries(results[id_]))
            edits += [
                (heading, id_)
                for heading, value in row.items()
                if all(value != cells.get(heading, "") for cells in known)
            ]
        cells = listed((f"{heading} for {id_}" for heading, id_ in edits), most=3)
        return f"has edits ({cells})" if edits else "", tuple(id_ for _, id_ in edits)


def _calls_for_another_look(result: Result, decision: Decision, copy: Copy) -> bool:
    if result.is_meant_for(decision, copy) or result.is_passed_over(copy):
        return False
    # A rewritten sentence earns no automatic mark, so its copy need not have become the best.
    is_written = any(k.label == decision.heading and k.is_written for k in result.keys)
    is_new = copy.run >= decision.run and result.answers_under(decision.heading or "", copy)
    return copy == result.best or bool(is_written and is_new)
