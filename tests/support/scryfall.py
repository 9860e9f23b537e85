"""A stand-in for Scryfall's bulk files, on loopback."""

import gzip
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from tests.support.card_records import json_lines


def ruling(oracle_id, comment, date="2024-01-01"):
    return {"object": "ruling", "oracle_id": oracle_id, "published_at": date, "comment": comment}


def served(*objects):
    """A status, a body and its stated length."""
    body = gzip.compress(json_lines(*objects))
    return 200, body, len(body)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.seen.append(self.headers)
        if file := {"/descriptor": "bulk", "/rulings": "bulk_rulings"}.get(self.path):
            body = json.dumps({"jsonl_download_uri": f"{self.server.url}/{file}"}).encode()
            status, length = 200, len(body)
        else:
            status, body, length = getattr(self.server, self.path[1:])
        self.send_response(status)
        if length is not None:
            self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def scryfall_serving(monkeypatch, cards, rulings):
    """`cards fetch` gets its `bulk` and `bulk_rulings`, here and in child processes."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.seen, server.bulk, server.bulk_rulings = [], served(*cards), served(*rulings)
        monkeypatch.setenv("APNAP_SOURCE", f"{server.url}/descriptor")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()
