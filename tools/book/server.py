"""Serves the built site to this machine alone."""

from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from tools.project import CourseError

PREFIX = "/point-to-planet/"  # as on most hosts, the site is not at the root


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a lesson asks for all its files at once

    def __init__(self, site: Path, port: int = 0) -> None:
        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments: Any) -> None:
                super().__init__(*arguments, directory=str(site))

            def send_head(self) -> Any:
                if self.path.startswith(PREFIX):
                    return super().send_head()
                self.send_response(HTTPStatus.FOUND if self.path == "/" else HTTPStatus.NOT_FOUND)
                self.send_header("Location", PREFIX)
                self.end_headers()
                return None

            def translate_path(self, path: str) -> str:
                return super().translate_path(path.replace(PREFIX, "/", 1))

            def end_headers(self) -> None:
                self.send_header("Cache-Control", "no-cache")  # so that a rebuilt lesson is seen at once
                super().end_headers()

            def log_message(self, *_: Any) -> None:
                pass

        try:
            super().__init__(("127.0.0.1", port), Handler)
        except (OSError, OverflowError) as error:
            raise CourseError(f"cannot serve on --port {port}: {error}; choose another") from None
        self.address = f"http://127.0.0.1:{self.server_port}{PREFIX}"

    def handle_error(self, *_: Any) -> None:
        """A browser often hangs up in the middle of a file, when its reader moves on."""
