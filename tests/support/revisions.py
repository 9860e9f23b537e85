"""Running one of today's test functions on the source as it was at an earlier revision."""

import json
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from apnap.cards.library import Library
from tests.support.paths import ROOT, SHARED

SOURCES = ("server", "protocol", "client_sdk")


@cache
def real_cards():
    return Library.open(SHARED / "data" / "oracle-cards.json.gz", ROOT / ".pytest_cache" / "apnap")


def _git(*words):
    return subprocess.run(["git", *words], cwd=ROOT, check=True, capture_output=True).stdout


def last_change(path):
    return _git("log", "-1", "--format=%H", "--", path).decode().strip()


def as_of(revision, function, argument):
    """`function(argument)`, in another process. Both it and the result travel as JSON."""
    module = sys.modules[function.__module__].__spec__.name
    program = (
        f"import json, sys, {module}\n"
        f"json.dump({module}.{function.__name__}(json.load(sys.stdin)), sys.stdout)"
    )
    with tempfile.TemporaryDirectory() as old:
        subprocess.run(["tar", "-xC", old], input=_git("archive", revision, *SOURCES), check=True)
        paths = os.pathsep.join(str(Path(old, source)) for source in SOURCES)
        output = subprocess.check_output(
            [sys.executable, "-c", program],
            input=json.dumps(argument).encode(),
            cwd=ROOT,
            env=os.environ | {"PYTHONPATH": paths},
        )
    return json.loads(output)
