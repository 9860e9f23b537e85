"""Plain HTTP: short texts, the protocol's schema, and the browser client's files."""

from functools import cache
from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Response

from apnap_protocol.schema import schema_text

WEB = Path(__file__).parents[2] / "web"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data: https://cards.scryfall.io; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'"
)


def _response(status: HTTPStatus, kind: str, body: bytes) -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def text(status: HTTPStatus, words: str) -> Response:
    return _response(status, "text/plain; charset=utf-8", f"{words.rstrip()}\n".encode())


@cache
def _files() -> dict[str, Path]:
    """Only what is listed here is served, so no path can lead anywhere else."""
    files = {
        "/" + path.relative_to(WEB).as_posix(): path
        for path in WEB.rglob("*")
        if path.suffix in _TYPES
    }
    return files | {"/": WEB / "index.html"}


def page(path: str) -> Response:
    if path == "/protocol.schema.json":
        return _response(HTTPStatus.OK, "application/schema+json", schema_text())
    file = _files().get(path)
    if file is None or not file.is_file():
        return text(HTTPStatus.NOT_FOUND, "not found")
    return _response(HTTPStatus.OK, _TYPES[file.suffix], file.read_bytes())
