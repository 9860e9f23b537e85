import json
from collections import Counter
from types import SimpleNamespace

import pytest

from apnap.cards.decks import check_deck
from apnap.cards.library import Library
from apnap.limited.decks import FREE_LANDS
from apnap_sdk import Bot
from tests.support.card_records import NONSENSE
from tests.support.drafting import audit
from tests.support.set_files import entry, set_file


class Last(Bot):
    def pick_card(self, pack, pool):
        print("not JSON")
        return pack[-1]

    def build_deck(self, pool):
        return {pool[0].name: 1, "Island": 39}


class Thief(Bot):
    def build_deck(self, pool):
        return {"Black Lotus": 40}


class Muddled(Bot):
    def pick_card(self, pack, pool):
        return 0


def seats(result):
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_seeded_draft_is_whole_and_can_be_repeated(cli):
    table = seats(cli("draft", "starter", "--seed", 1, "--json"))
    assert len(table) == 8 and table == seats(cli("draft", "starter", "--seed", 1, "--json"))
    audit([[SimpleNamespace(pack=p["pack"], card=p["pick"]) for p in s["picks"]] for s in table])
    for seat in table:
        assert seat["pool"] == [pick["pick"] for pick in seat["picks"]]
        assert sum(seat["main"].values()) == 40
        assert set(Counter(seat["main"]) - Counter(seat["pool"])) <= set(FREE_LANDS)
    assert table != seats(cli("draft", "starter", "--seed", -1, "--json"))


def test_sealed_from_a_set_file_needs_no_other_cards_and_names_the_refused(cli, tmp_path):
    (tmp_path / "TST.json").write_bytes(set_file(entry("Odd Bear", "rare", text=NONSENSE)))
    result = cli("draft", tmp_path / "TST.json", "--sealed", "--seats", 3, "--json")
    assert [(seat["picks"], len(seat["pool"])) for seat in seats(result)] == [([], 90)] * 3
    assert "Odd Bear is not supported" in result.stderr and "Odd Bear" not in result.stdout


def test_the_printed_deck_is_a_list_that_can_be_played(cli):
    report = check_deck(Library(), cli("draft", "starter", "--sealed", "--seats", 1).stdout)
    assert report.playable and report.main.total() == 40


def test_a_bot_can_override_its_picks_and_its_build(cli):
    bots = f"{__file__}:Last,heuristic"
    own, other = seats(cli("draft", "starter", "--seats", 2, "--bots", bots, "--json"))
    assert all(pick["pick"] == pick["pack"][-1] for pick in own["picks"])
    assert own["main"] == {own["pool"][0]: 1, "Island": 39} and len(other["main"]) > 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["starter", "--seats", 2, "--bots", f"{__file__}:Thief"], "Thief built an illegal deck"),
        (["starter", "--bots", f"{__file__}:Muddled"], "Muddled picked 0"),
        (["starter", "--sealed", "--seats", 8], "720 are needed for 8 seats: it has enough for 4"),
        (["starter", "--seats", 1], "2 to 8 seats"),
        (["no/such/cube.txt"], "neither a file"),
    ],
)
def test_a_fault_is_named(cli, words, cause):
    result = cli("draft", *words)
    assert result.exit_code == 1 and cause in result.stderr and not result.stdout
