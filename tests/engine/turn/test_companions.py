"""Companions (702.139), and other cards from outside the game."""

import pytest

from apnap.cards.decks import check_deck
from apnap.cards.formats import FREEFORM
from apnap.engine.model.terms import BATTLEFIELD, COMMAND, HAND, MAIN1, OUTSIDE
from apnap.engine.referee import Referee, resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.turn.opening import Deck, add_card, empty_game
from apnap_protocol.decisions import Kind
from tests.support.table import choose, known_card

TAKE = "{3}: Put your companion into your hand."


def labels(referee):
    return [option.label for option in referee.decision.options]


def to_main_phase(referee):
    referee.set_full_control(0, on=True)
    while referee.game.turn.step != MAIN1 or referee.decision.kind is not Kind.PRIORITY:
        referee.answer(referee.decision.default)
    return referee


def with_lurrus(main):
    deck = Deck((known_card(main),) * 20, (known_card("Lurrus of the Dream-Den"),))
    game = FREEFORM.new_game([deck, Deck(deck.main)], bytes(32), 0)
    for _ in range(6):
        add_card(game, known_card("Plains"), 0, BATTLEFIELD)
    return Referee(game)


def test_a_revealed_companion_is_public_and_is_taken_once_without_the_stack():
    referee = with_lurrus("Plains")
    assert "Lurrus of the Dream-Den" not in str(referee.view(1))
    choose(referee, "Lurrus")
    assert "Lurrus of the Dream-Den" in str(referee.view(1))
    referee = resume(load_game(dump_game(to_main_phase(referee).checkpoint()[0])), [])
    choose(referee, TAKE)
    assert not referee.game.stack
    assert TAKE not in labels(referee)
    assert "Lurrus of the Dream-Den" in labels(referee)


def test_one_that_is_not_revealed_or_not_allowed_stays_outside():
    declined = with_lurrus("Plains")
    declined.answer([])
    for referee in (declined, with_lurrus("Gray Ogre")):
        assert referee.decision.kind is Kind.MULLIGAN
        assert TAKE not in labels(to_main_phase(referee))


@pytest.mark.parametrize(
    ("companion", "fine", "unfit"),
    [
        ("Lurrus of the Dream-Den", "1 Divination\n1 Grizzly Bears", "1 Gray Ogre"),
        ("Yorion, Sky Nomad", "79 Island", "78 Island"),
        ("Jegantha, the Wellspring", "1 Blaze\n1 Lightning Helix", "1 Fire // Ice"),
        ("Kaheera, the Orphanguard", "1 Savannah Lions\n1 Woodland Changeling", "1 Gray Ogre"),
        ("Keruga, the Macrosage", "1 Fire // Ice", "1 Opt"),
        ("Obosh, the Preypiercer", "1 Opt", "1 Ornithopter"),
        ("Gyruda, Doom of Depths", "1 Ornithopter", "1 Opt"),
        ("Lutri, the Spellchaser", "1 Opt\n3 Island", "2 Opt"),
        ("Umori, the Collector", "1 Ornithopter\n1 Sol Ring", "1 Gray Ogre\n1 Sol Ring"),
        ("Zirda, the Dawnwaker", "1 Bonesplitter\n1 Opt", "1 Gray Ogre"),
    ],
)
def test_a_list_is_held_to_its_companion(library, companion, fine, unfit):
    def report(cards, heading="Companion"):
        return check_deck(library, f"{heading}\n1 {companion}\n\nDeck\n1 Forest\n{cards}")

    assert report(fine).faults() == []
    assert "cannot be the companion" in report(unfit).faults()[0]
    assert report(unfit, "Sideboard").faults() == []


def wishing(wish, *commanders):
    game = empty_game(2, bytes(32))
    zones = {BATTLEFIELD: ["Mountain"] * 6, HAND: [wish], OUTSIDE: ["Lava Spike", "Shock"]}
    for zone, names in {**zones, COMMAND: commanders}.items():
        for name in names:
            add_card(game, known_card(name), 0, zone)
    referee = to_main_phase(Referee(game))
    choose(referee, wish)
    while referee.game.stack:
        referee.answer(referee.decision.default)
    return referee


def test_a_wish_does_nothing_in_commander():
    assert "Lava Spike" in labels(wishing("Burning Wish"))
    assert "Lava Spike" not in labels(wishing("Burning Wish", "Isamaru, Hound of Konda"))


def test_one_card_can_be_played_from_outside():
    referee = wishing("Wish")
    assert {"Lava Spike", "Shock"} <= set(labels(referee))
    assert "Shock" not in str(referee.view(1))
    choose(referee, "Lava Spike", "$1")
    assert "Shock" not in labels(referee)


@pytest.mark.parametrize(("main", "allowed"), [("Fire // Ice", False), ("Steam Augury", True)])
def test_a_split_card_has_the_mana_symbols_of_both_halves(main, allowed):
    """709.4b"""
    deck = Deck((known_card(main),) * 20, (known_card("Jegantha, the Wellspring"),))
    referee = Referee(FREEFORM.new_game([deck, Deck(deck.main)], bytes(32), 0))
    assert any(label.startswith("Jegantha") for label in labels(referee)) is allowed
