"""Open the Word file that a form has handed the browser."""

import io
from base64 import b64decode
from zipfile import ZipFile

import docx


def word_file(student):
    """The browser would draw its pictures. Here they are empty."""
    content = io.BytesIO(b64decode(student.downloaded["base64"]))
    with ZipFile(content, "a") as archive:
        for path in student.downloaded["pictures"]:
            archive.writestr(path, b"")
    return docx.Document(content)
