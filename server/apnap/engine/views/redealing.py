"""Dealing afresh the cards that one seat has not seen, for bots that search ahead."""

from __future__ import annotations

from msgspec.structs import replace

from apnap.engine.model.card import Card
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.game import Game
from apnap.engine.model.objects import Obj, Player, clone_zone
from apnap.engine.model.terms import BATTLEFIELD, EXILE, HIDDEN, STACK
from apnap.engine.turn.opening import seed_from
from apnap.engine.views.visibility import knows
from apnap_protocol.decisions import Decision, Kind


def own_libraries(game: Game) -> None:
    """Stop sharing library cards with the game's clones, which a redeal needs."""
    for player in game.players:
        player.library = clone_zone(player.library, game.objects)


def redeal(
    game: Game, seat: int, seed: int, decision: Decision | None, kept: tuple[int, ...] = ()
) -> None:
    """Each player's unseen cards, bar those `kept`, change places, and chance starts anew.

    Every id stays. What comes out depends on `seed` and on which cards are unseen, not on where
    they were.
    """
    game.seed, revealed = seed_from(seed), game.revealed
    fixed = _arriving(game).union(kept)
    if decision is not None and decision.kind is not Kind.PRIORITY:
        if decision.seat == seat or not _offers_any_card(game, decision):
            fixed.update([option.ref for option in decision.options])
    for player in game.players:
        places = unseen(game, seat, player, fixed)
        cards = sorted([(obj.card, obj.serial) for obj in places], key=_by_name)
        cards = [cards[place] for place in game.permutation(len(cards))]
        for obj in sorted(places, key=_choosiest_first):
            way = way_down(obj)
            place = len(cards) - 1
            while way and place and not _has_way(cards[place][0], way):
                place -= 1
            card, serial = cards.pop(place)
            become(game, obj, card, serial)
    game.roaming.sort()
    game.revealed = revealed
    game.cache.invalidate()
    game.listings.clear()
    if decision is not None and decision.seat != seat and _offers_any_card(game, decision):
        decision.options = [replace(o, label=game.name_of(o.ref)) for o in decision.options]


def unseen(game: Game, seat: int, player: Player, fixed: set[int]) -> list[Obj]:
    found = [
        obj
        for obj in game.battlefield + game.phased_out + game.stack + game.exile
        if obj.face_down
        and obj.owner == player.seat
        and (obj.zone == EXILE or obj.controller != seat)  # 708.5
        and not (obj.token or game.is_commander(obj))
    ]
    hidden = player.library + (player.hand if player.seat != seat else [])
    found += [obj for obj in hidden if obj.id not in fixed]
    return [obj for obj in found if not knows(game, seat, obj.id)]


def _arriving(game: Game) -> set[int]:
    """Hidden cards on their way into the open, while someone decides how they enter."""
    coming = {
        obj.serial: obj.id
        for obj in game.objects.values()
        if obj.gone and obj.zone & (BATTLEFIELD | STACK) and not obj.face_down
    }
    hidden = [obj for obj in game.objects.values() if obj.zone & HIDDEN and not obj.gone]
    return {obj.id for obj in hidden if coming.get(obj.serial, 0) > obj.id}


def _offers_any_card(game: Game, decision: Decision) -> bool:
    """Whether the options are a whole hand or the top of a library, whatever cards those are."""
    refs = {option.ref for option in decision.options}
    for player in game.players:
        if refs and decision.kind is not Kind.PRIORITY and decision.topic != "search":
            if refs == {obj.id for obj in player.hand}:
                return True
            if refs == {obj.id for obj in player.library[-len(refs) :]}:
                return True
    return False


def _by_name(entry: tuple[Card, int]) -> tuple[str, int]:
    return entry[0].name, entry[1]


def _choosiest_first(obj: Obj) -> bool:
    return way_down(obj) is None


def way_down(obj: Obj) -> WayToCast | None:
    """How a face-down spell or permanent was cast: only a card with morph is cast with morph."""
    if not obj.face_down or obj.zone == EXILE:
        return None
    way = obj.casting.way
    return way if _has_way(obj.card, way) else None


def _has_way(card: Card, name: WayToCast | None) -> bool:
    return any(way.name is name for way in card.faces[0].chars().kit.ways)


def become(game: Game, obj: Obj, card: Card, serial: int) -> None:
    obj.card, obj.serial = card, serial
    if not obj.face_down:
        obj.set_printed(card.face_in(obj.zone).chars())
        if obj.id in game.roaming:
            game.roaming.remove(obj.id)
        if obj.chars.kit.zones & obj.zone:
            game.roaming.append(obj.id)
