"""All that the workbench keeps, and its stored form. The page is a function of this alone."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from typing import Any

from teachreg.errors import DataError

FORMAT = 1


@dataclass
class State:
    """`values` has what each control holds, by its key.

    `upload` is a file's name and content, on the website. A notebook saves an upload as a file.
    """

    values: dict[str, Any] = field(default_factory=dict)
    upload: tuple[str, bytes] | None = None

    def copy(self) -> "State":
        return State(dict(self.values), self.upload)

    def serialize(self) -> str:
        """Return the state as JSON, or "" if there is nothing to keep."""
        stored: dict[str, Any] = {"format": FORMAT, "values": self.values}
        if self.upload:
            name, content = self.upload
            stored["upload"] = {"name": name, "base64": b64encode(content).decode()}
        return json.dumps(stored, indent=1) if self.values or self.upload else ""

    @classmethod
    def parse(cls, text: str) -> "State":
        if not text:
            return cls()
        try:
            stored = json.loads(text)
            is_newer = stored["format"] > FORMAT
            if not is_newer:
                file = stored.get("upload")
                upload = (str(file["name"]), b64decode(file["base64"])) if file else None
                return cls({**stored["values"]}, upload)
        except (ValueError, LookupError, TypeError):
            raise DataError("it is damaged") from None
        raise DataError("it is from a newer version of teachreg")
