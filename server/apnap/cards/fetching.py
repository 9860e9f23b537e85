"""Downloading MTGJSON's set files, and Scryfall's bulk file (scryfall.com/docs/api/bulk-data)."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import msgspec

from apnap.cards.errors import CardDataError
from apnap.version import VERSION
from apnap_protocol.addresses import is_this_machine

SCRYFALL = "https://api.scryfall.com/bulk-data/default-cards"
"""Every printing, since the file with one of each card lacks most alternate names."""
MTGJSON = "https://mtgjson.com/api/v5/"
TIMEOUT = 30
_CHUNK = 1 << 16


class _Descriptor(msgspec.Struct):
    jsonl_download_uri: str


class _ProxyForOthers(ProxyHandler):
    def proxy_open(self, req: Request, proxy: str, type: str) -> Any:
        if is_this_machine(urlsplit(req.full_url).hostname):
            return None
        return super().proxy_open(req, proxy, type)


@dataclass
class Download:
    """`size` is in bytes, and None if the server does not say."""

    size: int | None
    chunks: Iterator[bytes]


@contextmanager
def download(descriptor_url: str) -> Iterator[Download]:
    """The file that the descriptor at this address points to."""
    with _open(descriptor_url) as response:
        body = b"".join(_chunks(response))
    try:
        url = msgspec.json.decode(body, type=_Descriptor).jsonl_download_uri
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise CardDataError(f"{descriptor_url} does not describe a bulk file: {error}") from error
    with _open(url) as response:
        yield Download(response.length, _chunks(response))


def rulings_beside(descriptor_url: str) -> str:
    """The address of the rulings' descriptor, given that of the cards'."""
    return urljoin(descriptor_url, "rulings")


@contextmanager
def download_set(folder_url: str, code: str) -> Iterator[Download]:
    """A set's file, with its boosters."""
    name = "CON_" if code == "CON" else code  # Windows reserves the name of Conflux
    with _open(f"{folder_url.rstrip('/')}/{name}.json.gz") as response:
        yield Download(response.length, _chunks(response))


def _open(url: str) -> HTTPResponse:
    headers = {"User-Agent": f"Apnap/{VERSION}", "Accept": "application/json, */*;q=0.8"}
    try:
        if urlsplit(url).scheme not in ("https", "http"):
            raise CardDataError(f"{url} is not a web address")
        opener = build_opener(_ProxyForOthers)
        response: HTTPResponse = opener.open(Request(url, headers=headers), timeout=TIMEOUT)
    except HTTPError as error:
        error.close()
        limited = error.code == HTTPStatus.TOO_MANY_REQUESTS
        advice = ": wait 30 seconds before trying again" if limited else ""
        raise CardDataError(f"{url} answered {error.code} {error.reason}{advice}") from error
    except (OSError, HTTPException, ValueError) as error:
        advice = "If you have a card file, use `apnap cards import FILE`."
        reason = getattr(error, "reason", error)
        raise CardDataError(f"{url} cannot be reached: {reason}. {advice}") from error
    return response


def _chunks(response: HTTPResponse) -> Iterator[bytes]:
    try:
        while chunk := response.read(_CHUNK):
            yield chunk
    except (OSError, HTTPException) as error:
        raise CardDataError(f"the download broke off: {error}") from error
    if response.length:
        raise CardDataError(f"the download broke off with {response.length:,} bytes to go")
