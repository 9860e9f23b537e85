"""The import paths that a release's manual has shown keep working."""

import pkgutil

import pytest


@pytest.mark.parametrize(
    "path",
    [
        "apnap.cards.library:Library",
        "apnap.sim:Library",
        "apnap.sim:SearchBot",
        "apnap.sim:new_game",
        "apnap.sim.learning:GymEnv",
        "apnap.sim.learning:env",
        "apnap_protocol.requests",
        "apnap_sdk:Answer",
        "apnap_sdk:Bot",
        "apnap_sdk:Client",
        "apnap_sdk:Decision",
        "apnap_sdk:Kind",
        "apnap_sdk:Settings",
        "apnap_sdk:View",
        "apnap_sdk:fits",
        "apnap_sdk:make_bot",
        "apnap_sdk.events:subscribe",
        "apnap_sdk.loadtest:run_load",
    ],
)
def test_it_can_be_imported(path):
    assert pkgutil.resolve_name(path)
