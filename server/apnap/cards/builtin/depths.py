"""A Commander deck for Koma: the other decks' and the cube's green and blue cards, and more."""

from collections.abc import Iterable

from apnap.cards.builtin.building import (
    A_CREATURE,
    creature,
    draw,
    instant,
    sorcery,
    taps_for,
    target,
    when_it_enters,
)
from apnap.cards.builtin.lands import FOREST, ISLAND
from apnap.cards.builtin.serpents import KOMA
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.card import Card
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    ENCHANTMENT,
    GRAVEYARD,
    GREEN,
    HAND,
    STACK,
)
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.selectors import THIS, YOU
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.opening import Deck

_TRAMPLE, _FLYING, _FOR_GREEN = Keyword("trample"), Keyword("flying"), taps_for(GREEN)
_A_CARD = when_it_enters(draw(1))
_OWN_CARDS = (
    creature("Elvish Mystic", "{G}", "Elf Druid", (1, 1), _FOR_GREEN),
    creature("Fyndhorn Elves", "{G}", "Elf Druid", (1, 1), _FOR_GREEN),
    creature("Wall of Blossoms", "{1}{G}", "Plant Wall", (0, 4), Keyword("defender"), _A_CARD),
    creature("Llanowar Visionary", "{2}{G}", "Elf Druid", (2, 2), _A_CARD, _FOR_GREEN),
    creature("Leatherback Baloth", "{G}{G}{G}", "Beast", (4, 5)),
    creature("Gigantosaurus", "{G}{G}{G}{G}{G}", "Dinosaur", (10, 10)),
    creature("Colossal Dreadmaw", "{4}{G}{G}", "Dinosaur", (6, 6), _TRAMPLE),
    creature(
        "Carnage Tyrant",
        "{4}{G}{G}",
        "Dinosaur",
        (7, 6),
        Static(THIS, (Ruling(RuleKey.CANT_BE_COUNTERED),), zone=STACK),
        _TRAMPLE,
        Keyword("hexproof"),
    ),
    creature(
        "Pelakka Wurm",
        "{4}{G}{G}{G}",
        "Wurm",
        (7, 7),
        _TRAMPLE,
        when_it_enters(GainLife(YOU, Num(7))),
        Triggered(Moves(THIS, BATTLEFIELD, GRAVEYARD), draw(1)),
    ),
    creature(
        "Simic Sky Swallower",
        "{5}{G}{U}",
        "Leviathan",
        (6, 6),
        _FLYING,
        _TRAMPLE,
        Keyword("shroud"),
    ),
    sorcery("Harmonize", "{2}{G}{G}", draw(3)),
    sorcery("Concentrate", "{2}{U}{U}", draw(3)),
    sorcery("Tidings", "{3}{U}{U}", draw(4)),
    instant("Counterspell", "{U}{U}", Counter(target(IsA(Sort.SPELL), zone=STACK))),
    instant("Unsummon", "{U}", Put(target(A_CREATURE), HAND)),
    instant("Naturalize", "{1}{G}", Destroy(target(HasType(ARTIFACT | ENCHANTMENT)))),
)


def depths(others: Iterable[Card]) -> Deck:
    """One of each card within Koma's colour identity (903.5c), and basic lands to make 100."""
    fitting = [card for card in others if not card.identity & ~KOMA.identity]
    main = [card for card in (*fitting, *_OWN_CARDS) if card not in (KOMA, FOREST, ISLAND)]
    lands = 99 - len(main)
    islands = 4 * lands // 9
    return Deck((*main, *[FOREST] * (lands - islands), *[ISLAND] * islands), (), (KOMA,))
