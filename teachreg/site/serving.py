"""A web server that only this machine can reach, for previewing the site and for slides."""

import errno
import os
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from teachreg.errors import CourseError


class Handler(SimpleHTTPRequestHandler):
    # A browser requires these MIME types, and some systems lack them.
    extensions_map = {".js": "text/javascript", ".svg": "image/svg+xml"}

    def end_headers(self) -> None:
        # The site may be built again at any time.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Ignore dropped connections, which a browser causes whenever it leaves a page."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def server_for(
    folder: Path, port: int = 0, handler: type[Handler] = Handler
) -> ThreadingHTTPServer:
    try:
        return _Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise CourseError(f"Port {port} {why}. Choose another, or leave out --port.") from None
