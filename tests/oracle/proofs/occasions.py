"""Eventful turns, for the ways to cast that need something to have happened first."""

from random import Random

from apnap.engine.model.terms import BATTLEFIELD, EXILE, HAND, LAND
from apnap.engine.turn.opening import add_card
from apnap_protocol.decisions import Kind
from tests.oracle.proofs.props import ANY_COLOR, board, prop

COMMOTION = "Prop Commotion"
RAIDER = "Prop Raider"
OUTLET = "Prop Outlet"
_COMMOTION = (
    "Target opponent loses 1 life and you gain 1 life. Draw a card. "
    "Create a 0/0 green Ooze creature token. "
    "Search your library for a creature card, put it into your hand, then shuffle."
)
_OUTLET = "{T}: Discard your hand."
_RAIDER = "Changeling\nThis creature can't be blocked."


def eventful_board(card, seed):
    """Each player has spells that do a bit of everything, and raiders of every colour and type."""
    game, rng = board(card, seed), Random(seed)
    text = rng.choice((_RAIDER, f"Flying\n{_RAIDER}"))
    for seat in (0, 1):
        for _ in range(4):
            add_card(
                game, prop("Instant", "{0}", _COMMOTION, name=COMMOTION, colors="WUBRG"), seat, HAND
            )
            raider = prop("Creature — Shapeshifter", ANY_COLOR, text, "1", RAIDER)
            add_card(game, raider, seat, BATTLEFIELD).sick = False
    game.commanders = (next(o.serial for o in game.battlefield if o.card.name == RAIDER),)
    add_card(game, prop("Artifact", "{1}", _OUTLET, name=OUTLET), 0, BATTLEFIELD)
    add_card(game, card, 0, EXILE)
    if rng.random() < 0.5:
        for land in [each for each in game.players[0].hand if each.chars.types & LAND]:
            game.remove(land)
    game.cache.invalidate()
    return game


def stir(game, question, rng, *, discards):
    """The answer that makes the turn eventful, or None if the question gives no chance to."""
    names = [obj and obj.card.name for obj in (game.objects.get(o.ref) for o in question.options)]
    if question.kind is Kind.ATTACK:
        raiders = [place for place, name in enumerate(names) if name == RAIDER]
        return [n for place in raiders[: rng.choice((1, 4))] for n in (place, 0)]
    if question.kind is not Kind.PRIORITY:
        return None
    if discards and OUTLET in names and game.sorcery_timing(0):
        return [names.index(OUTLET)]
    answering = game.stack and game.stack[-1].card.name == COMMOTION
    if COMMOTION in names and rng.random() < (0.6 if answering else 0.1):
        return [names.index(COMMOTION)]
    return question.default
