"""Setting out a scenario's board."""

from collections.abc import Callable

from apnap.engine.model.card import DOUBLE_FACED, Card
from apnap.engine.model.counters import adjusted
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, OUTSIDE, ZONE_NAMES
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Move
from apnap.engine.turn.opening import add_card
from apnap.scenario.model import ZONES, Entry, Scenario
from apnap.scenario.naming import Names, fold

CardSource = Callable[[str], Card]
"""Finds a card by name, or raises `UnknownCard` or `UnsupportedCard`."""

_ZONE_BITS = {name: bit for bit, name in ZONE_NAMES.items()}


def set_out(game: Game, scenario: Scenario, cards: CardSource, names: Names) -> Play[None]:
    """The battlefield comes last, since entering may involve cards in the other zones."""
    for player, board in zip(game.players, scenario.players.values(), strict=True):
        player.life = board.life
    for zone_name in ZONES:
        zone = _ZONE_BITS[zone_name]
        for seat, board in enumerate(scenario.players.values()):
            entries: list[Entry] = getattr(board, zone_name)
            for entry in reversed(entries) if zone_name == "library" else entries:
                card = cards(entry.card)
                for _ in range(entry.count):
                    obj = add_card(game, card, seat, OUTSIDE if zone == BATTLEFIELD else zone)
                    if entry.alias:
                        names.aliases.setdefault(f"@{entry.alias}", set()).add(obj.serial)
                    if zone == BATTLEFIELD:
                        obj = yield from _enter(game, obj, entry)
                    for kind, count in entry.counters.items():
                        obj.counters = adjusted(obj.counters, kind, count)
                        game.cache.invalidate()
    refresh(game)
    for obj in game.battlefield:
        obj.sick = False
    game.history, game.waiting = [], []


def _enter(game: Game, card: Obj, entry: Entry) -> Play[Obj]:
    """Only its own replacement effects apply: all others are marked as having had their turn."""
    refresh(game)
    faces = [fold(face.name) for face in card.card.faces]
    entering = Move(game, card, BATTLEFIELD)
    if fold(entry.card) in faces[1:] and card.card.layout in DOUBLE_FACED:
        entering.as_side(1)
    game.applying = tuple(bound for own in game.index.replacements.values() for bound in own)
    yield from happen(game, [entering])
    game.applying = ()
    if game.exists(card.id):  # an Aura with no host yet, which state-based actions will see to
        game.remove(card)
        obj = game.new_object(card.card, card.owner, BATTLEFIELD)
        obj.serial = card.serial
        game.place(obj)
    else:
        obj = game.objects[entering.new]
    if entry.tapped is not None:
        obj.tapped = entry.tapped
    return obj
