"""A card name is checked against the server's cards, and stored so that it needs none."""

import pytest

from apnap.cards.library import Library
from apnap.cards.naming import checked, find_names
from apnap.engine.referee import IllegalAnswer, resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap_protocol.messages import Code
from apnap_protocol.naming import spelling, spelt
from tests.support.table import board
from tests.support.venue import log_of, refused

GAG = "Gag | {0} | Artifact | As this artifact enters, choose a nonland card name."
BOARD = "A: {hand: [Gag]}\nB: {battlefield: [Gray Ogre, Forest], hand: [%s]}"


def naming(held="Craw Wurm"):
    referee = board(BOARD % held, GAG)
    referee.answer([1])
    while referee.at_priority():
        referee.answer([0])
    return referee


def test_the_suggestions_tell_nothing_of_hidden_cards():
    labels = [option.label for option in naming().decision.options]
    assert labels == ["Gray Ogre", "Gag", "A card that is not in this game"]
    assert naming("Lightning Bolt").decision == naming().decision


def test_a_name_replays_with_no_card_data():
    referee = naming()
    base, inputs = referee.checkpoint()
    again = resume(load_game(dump_game(base)), [*inputs, spelt(3, "Jötun Grunt")])
    stored = load_game(dump_game(again.checkpoint()[0]))
    assert list(stored.battlefield[-1].words.values()) == ["Jötun Grunt"]


def test_any_face_of_a_real_card_can_be_named_but_nothing_else(library):
    decision = naming().decision
    for typed, name in [("jotun grunt", "Jötun Grunt"), ("ice", "Ice"), ("Stomp", "Stomp")]:
        assert spelling(checked(library, decision, spelt(3, typed))) == name
    for typed in ("Fire // Ice", "Treasure Token", "Dryad Arbor", "Agadeem, the Undercrypt"):
        with pytest.raises(IllegalAnswer):
            checked(library, decision, spelt(3, typed))


def test_a_search_keeps_to_the_limits():
    assert find_names(Library(), "FORE")["Forest"] == "Basic Land — Forest"
    assert "Forest" not in find_names(Library(), "fore", ["nonland"])
    assert find_names(Library(), " ,") == {}


async def test_a_client_finds_a_name_and_writes_it_in(venue):
    players = a, b = await venue.board(BOARD % "Craw Wurm", GAG)
    await players.choose("Gag")
    await players.default_until(lambda client: client.mirror.decision.topic == "name")
    assert "Craw Wurm" in await a.find_names("craw", a.mirror.decision.limits)
    for name, why in [("Forest", "not nonland"), ("Craw Worm", "no card has")]:
        with refused(Code.ILLEGAL, why):
            await a.answer(spelt(3, name))
    await a.answer(spelt(3, "craw wurm"))
    await b.until(lambda: "$0 chooses Craw Wurm" in log_of(b))
