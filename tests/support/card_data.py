"""Real cards for tests: the card file in ../shared, or else the developer's imported cards."""

import fcntl
import os
import shutil
from functools import cache
from pathlib import Path

import platformdirs
import pytest

from apnap.cards.library import Library
from apnap.cards.store import Store
from tests.support.paths import ROOT, SHARED

CARD_FILE = SHARED / "data" / "oracle-cards.json.gz"
CACHES = ROOT / ".pytest_cache" / "apnap"  # kept between runs; they follow changes to the code
# Read now, because the tests are given an environment and a data folder of their own.
OWN_DATA = Path(os.environ.get("APNAP_DATA_DIR") or platformdirs.user_data_path("apnap"))
WHOLE_POOL = 25_000  # tests name cards of every age, so a few sets are of no use


def open_cards(card_file, own_data, caches):
    """The library, which may have no card data. Nothing is written to `own_data`."""
    if card_file.exists():
        return Library.open(card_file, caches)
    imported, copy = Store(own_data).imported_path, Store(caches).imported_path
    if not imported.exists():
        return Library()
    copy.parent.mkdir(parents=True, exist_ok=True)
    # Other workers may be reading the copy, so it is replaced whole.
    shutil.copyfile(imported, copy.with_suffix(f".{os.getpid()}")).replace(copy)
    return Library.open(None, caches)


@cache
def _cards():
    library = open_cards(CARD_FILE, OWN_DATA, CACHES)
    return library if len(library) >= WHOLE_POOL else None


def real_cards():
    """Every card. Without them, the test is skipped."""
    library = _cards()
    if library is None:
        pytest.skip("needs every card: run `apnap cards fetch`, or put the card file in ../shared")
    return library


def compiled_cards():
    """Every card, compiled by one test process while the others wait for its cache."""
    real_cards()
    CACHES.mkdir(parents=True, exist_ok=True)
    with (CACHES / "compiling.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        library = open_cards(CARD_FILE, OWN_DATA, CACHES)
        library.compile_all(os.cpu_count() or 1)
    return library
