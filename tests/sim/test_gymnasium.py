"""The Gymnasium environment, and the compact observation."""

import pickle
import re

import pytest

gymnasium = pytest.importorskip("gymnasium", reason="needs the extra `learn`")

from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

from apnap.engine.referee import Referee  # noqa: E402
from apnap.sim.learning import BITS, COLUMNS, GymEnv, card_id, compact, env  # noqa: E402
from apnap.sim.learning.episode import Episode  # noqa: E402
from apnap.sim.local import LocalGame  # noqa: E402
from apnap_sdk import Bot, BotError  # noqa: E402
from tests.support.card_data import real_cards  # noqa: E402
from tests.support.paths import ROOT  # noqa: E402
from tests.support.table import board, card  # noqa: E402


def rows(seen, table):
    return [dict(zip(COLUMNS[table], row.tolist(), strict=True)) for row in seen[table] if any(row)]


def play_on(magic, seen, steps=10**6):
    """The last observation and reward, and whether the episode ended or was cut short."""
    for _ in range(steps):
        seen, *outcome, _ = magic.step(seen["action_mask"].nonzero()[0][-1])
        if outcome[1] or outcome[2]:
            break
    return seen, *outcome


def hand(magic):
    return {one.name for one in magic.view().hand}


def test_gymnasiums_own_checks():
    check_env(gymnasium.make("apnap/Magic-v0", opponent="random").unwrapped)


@pytest.mark.parametrize("seats", [2, 3])
def test_an_agent_beats_bots_that_do_nothing(seats):
    magic = GymEnv(["bench"] * seats, opponent=Bot)
    seen, _ = magic.reset(seed=1)
    seen, *_ = magic.step(1)  # keep the hand
    assert play_on(magic, seen)[1:] == (1, True, False)
    with pytest.raises(gymnasium.error.ResetNeeded):
        magic.step(1)


def test_an_agent_that_only_passes_loses():
    magic = GymEnv()
    (seen, _), ended = magic.reset(seed=1), False
    while not ended:
        seen, reward, ended, _, _ = magic.step(seen["action_mask"].argmax())
    assert reward == -1 and "Turn 1" in " ".join(magic.game.log())


def test_a_masked_action_changes_nothing():
    magic = GymEnv()
    before, _ = magic.reset(seed=1)
    after, reward, ended, _, info = magic.step(40)
    assert info["masked"] and data_equivalence(before, after) and (reward, ended) == (0, False)


def test_decks_chosen_at_reset_stay(tmp_path):
    (swamps := tmp_path / "swamps.txt").write_text("40 Swamp")
    magic = GymEnv()
    magic.reset(seed=1, options={"decks": [swamps, "bench"]})
    assert hand(magic) == {"Swamp"}
    magic.reset()
    assert hand(magic) == {"Swamp"}
    with pytest.raises(ValueError, match="each of the 2 seats"):
        magic.reset(options={"decks": ["bench"] * 3})
    with pytest.warns(UserWarning, match="not \\['deck'\\]"):
        magic.reset(options={"deck": "bench"})
    pair = env()
    pair.reset(1, {"decks": ["bench", swamps]})
    assert {one.name for one in pair.view("player_1").hand} == {"Swamp"}


def test_an_unknown_opponent_is_told_at_once():
    with pytest.raises(BotError, match="nobody"):
        GymEnv(opponent="nobody")


def test_a_pickled_environment_goes_on_as_the_original_does():
    magic = GymEnv(opponent="random")
    seen, _ = magic.reset(seed=2)
    seen, *_ = magic.step(1)
    seen, *_ = play_on(magic, seen, 8)
    copy = pickle.loads(pickle.dumps(magic))
    assert data_equivalence(play_on(copy, seen), play_on(magic, seen))
    assert data_equivalence(copy.reset(), magic.reset())


def test_a_pickled_pettingzoo_environment_shows_the_same():
    magic = env(observation="compact")
    magic.reset(1)
    for _ in range(30):
        magic.step(int(magic.last()[0]["action_mask"].argmax()))
    assert data_equivalence(pickle.loads(pickle.dumps(magic)).last(), magic.last())


def test_a_vocabulary_gives_small_ids(tmp_path):
    (deck := tmp_path / "lands.txt").write_text("20 Swamp\n20 Forest")
    seen, _ = GymEnv([deck, deck], vocabulary=["Island", "Swamp"]).reset(seed=1)
    assert {row["card"] for row in rows(seen, "objects")} == {3, 1}


def test_card_ids_are_fixed_and_tell_all_cards_apart(shared):
    assert [card_id(""), card_id("Lightning Bolt")] == [0, 63345662]
    names = {face for name in real_cards().names() for face in name.split(" // ")}
    assert len({card_id(name) for name in names}) == len(names)


def episode_from(text, *cards):
    return Episode(LocalGame(Referee(board(text, *cards).game)))


def test_alike_objects_share_a_row_and_hidden_cards_have_none():
    episode = episode_from(
        "A: {hand: [Lightning Bolt], battlefield: [Mountain, Mountain, Serra Angel]}\n"
        "B: {hand: [Craw Wurm], life: 7}"
    )
    seen = compact.observe(episode, 0, card_id)
    objects = {row["card"]: row for row in rows(seen, "objects")}
    assert set(objects) == set(map(card_id, ["Lightning Bolt", "Mountain", "Serra Angel"]))
    assert objects[card_id("Mountain")]["count"] == 2
    flying = 1 << BITS["keywords"].index("flying")
    assert objects[card_id("Serra Angel")]["keywords"] & flying
    assert [(row["life"], row["hand"]) for row in rows(seen, "players")] == [(20, 1), (7, 1)]
    (cast,) = [row for row in rows(seen, "choices") if row["card"] == card_id("Lightning Bolt")]
    assert rows(seen, "objects")[cast["subject"] - 7]["card"] == cast["card"]
    assert cast["verbs"] == 1 << BITS["verbs"].index("damage")


def test_a_choice_of_colour_shows_each_colour():
    prism = card("Prism | {0} | Artifact | As this artifact enters, choose a color.")
    episode = episode_from("A: {hand: [Prism]}", prism)
    episode.take(2)
    while episode.draft.decision.kind == "priority":
        episode.take(1)
    choices = rows(compact.observe(episode, 0, card_id), "choices")
    colours = [[colour for colour in compact.MANA if row[colour]] for row in choices]
    assert colours == [["white"], ["blue"], ["black"], ["red"], ["green"]]


def test_the_manual_explains_every_column_in_order():
    page = (ROOT / "docs" / "learning.md").read_text()
    cells = re.findall(r"(?m)^\|[^|]*\| (`.*?`) \|", page.partition("| table | columns")[2])
    assert re.findall(r"\w+", " ".join(cells)) == [name for t in COLUMNS.values() for name in t]
    seen, _ = GymEnv().reset(seed=1)
    assert f"{sum(part.size for part in seen.values()):,} numbers" in page
