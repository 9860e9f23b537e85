"""Fixtures for what a machine may lack: the shared data folder, and programs.

A test that needs one is skipped, saying why. Where CI is set, any skip is a failure instead.
"""

import gc
import os
import shutil

import pytest
from click.testing import CliRunner

from apnap.cards.library import Library
from apnap.cli.main import apnap
from tests.support import table
from tests.support.card_data import CARD_FILE, compiled_cards, real_cards
from tests.support.paths import SHARED


def _forbid_skip(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    """No test reads the developer's settings or writes to their data folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("APNAP_") and not name.startswith("APNAP_TEST_"):
                patch.delenv(name)
        patch.setenv("APNAP_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="module", autouse=True)
def _short_collections():
    """As a node does, set aside what is there to stay: the cards, and the tests themselves.

    On a busy machine a pass over them takes seconds, in which a node's timeouts and leases run out.
    """
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the card file and other test data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def card_file(shared):
    return CARD_FILE


@pytest.fixture(scope="session")
def rule_book(shared):
    return (shared / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8-sig")


@pytest.fixture(scope="session")
def library():
    """Every card. A test that depends on the very text of the shared file asks for `shared` too."""
    return real_cards()


@pytest.fixture(scope="session")
def compiled():
    """For a test that goes through every card."""
    return compiled_cards()


@pytest.fixture
def no_card_file(monkeypatch):
    """For scenarios that a fresh clone must be able to play."""
    monkeypatch.setattr(table, "real_cards", Library)


@pytest.fixture(scope="session")
def program():
    """`program("mosquitto")` is the path of the first of the names that is installed."""

    def find(*names):
        folders = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin"])
        for name in names:
            if path := shutil.which(name, path=folders):
                return path
        pytest.skip(f"needs the program {names[0]}")

    return find


@pytest.fixture
def cli():
    """`cli("deck", "check", path)` runs a command in this process, and gives click's result."""

    def run(*arguments, **environment):
        words = [str(argument) for argument in arguments]
        return CliRunner().invoke(apnap, words, env=environment, catch_exceptions=False)

    return run
