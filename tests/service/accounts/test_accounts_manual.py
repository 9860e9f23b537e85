"""What the page on accounts says is so."""

import asyncio
import re
import sys

from apnap.service.accounts import guesses, identities, names, passwords, registry
from apnap.service.lobby import people
from apnap.service.storage import ratings
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "accounts.md").read_text()


def test_the_stated_limits_are_the_real_ones():
    text = " ".join(PAGE.split())
    phrases = [
        f"Past {identities.MAX_CREDENTIALS} sessions",
        f"A password has {passwords.SHORTEST} to",
        f"{names.SHORTEST} to {names.LONGEST} letters",
        f"for {guesses.WINDOW_SECONDS // 60} minutes from the first",
        f"one of its sessions | {guesses.FROM_ONE_PLACE} |",
        f"in {guesses.USUAL_SECONDS // 86_400} days | {guesses.FROM_STRANGERS} |",
        f"from one address | {guesses.FROM_AN_ADDRESS} |",
        f"up to {registry.MAX_BOTS} accounts",
        f"last {ratings.MAX_POINTS} rated matches",
        f"best {people.MAX_LEADERS} accounts with {ratings.ESTABLISHED} rated",
    ]
    assert [phrase for phrase in phrases if phrase not in text] == []


async def test_the_example_challenges_a_bot_of_ones_own(venue):
    code = re.search(r"(?s)```python\n(.*?)```", PAGE)[1]
    code = code.replace("http://127.0.0.1:8765", (await venue.node()).url)
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code, stdout=-1)
    output, _ = await process.communicate()
    assert process.returncode == 0 and b"winner=1" in output
