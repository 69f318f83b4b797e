"""A static host on loopback, as GitHub Pages is one: gzip, a sub-path, and no special headers."""

import gzip
import mimetypes
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self

SUB_PATH = "/someone/spades/"

_compressed = cache(lambda content: gzip.compress(content, 6))


class StaticHost:
    """Use it in a `with` block. After `stop`, `start` brings it back on the same port."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.port = 0
        self.sent: list[tuple[str, int]] = []
        """Each file that was sent whole, with its compressed size."""
        self.dropping: str | None = None
        """The connection is cut half way through any file whose name holds this."""
        self.altering: str | None = None
        """Other content is sent for any file whose name holds this."""
        self.dropped = threading.Event()

    @property
    def url(self) -> str:
        """The site's address."""
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self) -> None:
        """Begin to answer."""
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                with suppress(ConnectionError):
                    host._answer(self)

            def log_message(self, *_: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self) -> None:
        """Refuse every connection."""
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        name = request.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        if name.startswith("/") or ".." in name or not (self.folder / name).is_file():
            return request.send_error(404)
        body = _compressed((self.folder / name).read_bytes())
        if is_altered := self.altering and self.altering in name:
            body = _compressed(b"Something else")
        request.send_response(200)
        request.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", "max-age=600")
        request.end_headers()
        if self.dropping and self.dropping in name:
            request.wfile.write(body[: len(body) // 2])
            return self.dropped.set()
        request.wfile.write(body)
        return None if is_altered else self.sent.append((name, len(body)))

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
