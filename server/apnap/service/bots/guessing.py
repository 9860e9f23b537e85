"""The game that the server's `expert` is given: one made from what its seat has seen.

Its own unseen cards are dealt afresh. Everyone else's are replaced by a guess at their list, so
neither where a card is nor whether it is in the deck can reach the search.
"""

from itertools import cycle
from typing import Final, NamedTuple

from apnap.cards.builtin.building import card
from apnap.engine.casting.costs import TAP_SELF
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.model.abilities import Activated, Costs
from apnap.engine.model.card import Card
from apnap.engine.model.game import Game
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import HIDDEN, LAND
from apnap.engine.phrases.selectors import YOU
from apnap.engine.referee import CONCEDE, IllegalAnswer, Referee
from apnap.engine.storage.checkpoints import dump_game
from apnap.engine.views.redealing import become, own_libraries, redeal, unseen
from apnap.engine.views.visibility import knows
from apnap_protocol.decisions import CANCEL, Decision, Kind

_LAND: Final = card(
    "Unseen land", "", "Land", Activated(Costs(parts=(TAP_SELF,)), AddMana(YOU, palette=Colors()))
)
_SPELLS: Final = (
    *[card(f"Unseen {n}-drop", f"{{{n}}}", "Creature", size=(n, n)) for n in (2, 3, 4)],
    card("Unseen card", "", "Sorcery"),  # with no cost, it stays in the hand
)
_COPIES: Final = 3  # more of each spell that a player has shown, outside Commander
_PASS: Final = [0]


class Position(NamedTuple):
    """A stored checkpoint, and the inputs that lead from it to the decision."""

    game: bytes
    inputs: list[list[int]]


def guessed(checkpoint: Game, inputs: list[list[int]], seed: int) -> Position | None:
    """At the same decision. None if the way there from the last priority depends on a secret."""
    real = Referee(checkpoint.clone())
    answers: list[tuple[Decision, list[int]]] = []
    for entry in inputs:
        assert real.decision is not None
        if entry[:1] == [CONCEDE]:
            return None
        if entry[:1] >= [CANCEL] or not entry:
            answers.append((real.decision, entry))
        real.apply(entry)
    question = real.decision
    assert question is not None
    seat, game = question.seat, checkpoint.clone()
    if not all(_is_public(asked, picks, seat) for asked, picks in answers):
        return None
    _disguise(game, real.game, question, seed)
    world = Referee(game)
    try:
        for asked, picks in answers:
            if asked.seat == seat or asked.kind is not Kind.PRIORITY:
                _pass_to(world, asked)
                world.answer(picks)
        _pass_to(world, question)
    except IllegalAnswer:
        return None
    if world.decision is None or world.decision.options != question.options:
        return None
    if world.view(seat) != real.view(seat):
        return None
    base, since = world.checkpoint()
    return Position(dump_game(base), since)


def _is_public(asked: Decision, picks: list[int], seat: int) -> bool:
    """Whether the answer means the same whatever is in the others' hands."""
    if asked.seat == seat or asked.kind in (Kind.ATTACK, Kind.BLOCK):
        return True
    return asked.kind is Kind.PRIORITY and picks == _PASS


def _pass_to(world: Referee, asked: Decision) -> None:
    """Whether the others are asked at a priority depends on their hands, so they just pass."""
    for _ in range(100):
        now = world.decision
        if now is None or now.kind is not Kind.PRIORITY or now.seat == asked.seat:
            return
        world.answer(_PASS)


def _disguise(game: Game, later: Game, question: Decision, seed: int) -> None:
    """Cards that the seat has come to see by `later` stay where they were."""
    seat, offered = question.seat, {option.ref for option in question.options}
    hidden = {obj.serial for one in later.players for obj in unseen(later, seat, one, offered)}
    own_libraries(game)
    keep: list[Obj] = []
    for player in game.players:
        places = unseen(game, seat, player, set())
        keep += [obj for obj in places if obj.serial not in hidden]
        if player.seat == seat:
            continue
        places = sorted([obj for obj in places if obj.serial in hidden], key=lambda obj: obj.id)
        cards = _likely_cards(later, seat, player.seat, hidden, len(places))
        for obj, guess, serial in zip(places, cards, sorted(o.serial for o in places), strict=True):
            become(game, obj, guess, serial)
        for obj in player.sideboard:
            if not knows(game, seat, obj.id):
                del game.objects[obj.id]
        player.sideboard = [obj for obj in player.sideboard if obj.id in game.objects]
    game.roaming = [ref for ref in game.roaming if ref in game.objects]
    for ref, obj in game.objects.items():
        if obj.gone and obj.serial in hidden and (obj.zone & HIDDEN or obj.face_down):
            obj = game.objects[ref] = obj.clone()  # last known information is shared
            obj.card, obj.serial = _SPELLS[-1], -1
            obj.set_printed(obj.printed if obj.face_down else obj.card.faces[0].chars())
    redeal(game, seat, seed, None, tuple(obj.id for obj in keep))


def _likely_cards(game: Game, seat: int, owner: int, hidden: set[int], count: int) -> list[Card]:
    """Two lands in five, more of the spells that the player has shown, and plain creatures."""
    shown = {
        obj.card.name: obj.card
        for obj in game.objects.values()
        if obj.owner == owner
        and not (obj.gone or obj.token or obj.ability or obj.face_down or obj.serial in hidden)
        and obj not in game.players[owner].sideboard
        and not obj.card.faces[0].types & LAND
    }
    lands = 2 * count // 5
    again = [shown[name] for name in sorted(shown)] * (0 if game.commanders else _COPIES)
    cards = [_LAND] * lands + again[: count - lands]
    return cards + [one for one, _ in zip(cycle(_SPELLS), range(count - len(cards)))]
