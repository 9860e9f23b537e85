"""Companions (702.139): what they ask of a deck, and revealing one as the game starts (103.2b)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.card import Card
from apnap.engine.model.english import sentence
from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import Node, Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj


class DeckCondition(Node):
    """What a companion asks of a starting deck (702.139b)."""

    def is_met(self, game: Game, deck: list[Obj], least: int) -> bool:
        """`least` is the minimum deck size."""
        raise NotImplementedError


@dataclass(frozen=True)
class Companion(Ability):
    condition: DeckCondition

    def text(self) -> str:
        return sentence(self.condition.text())


def condition_of(card: Card) -> DeckCondition | None:
    """None if the card has no companion ability."""
    found = [one for one in card.faces[0].chars().kit.others if isinstance(one, Companion)]
    return found[0].condition if found else None


def may_accompany(game: Game, card: Obj, least: int) -> bool:
    """Whether its owner's deck, not yet dealt, lets them reveal this card as their companion."""
    condition = condition_of(card.card)
    if condition is None:
        return False
    commanders = [obj for obj in game.command if obj.owner == card.owner]
    deck = game.players[card.owner].library + commanders
    identity = 0
    for commander in commanders:
        identity |= game.identity_of(commander)
    if commanders and (
        card.card.identity & ~identity or any(obj.card.name == card.card.name for obj in deck)
    ):
        return False  # 903.11a
    return condition.is_met(game, deck, least)


def reveal_companions(game: Game) -> Play[None]:
    """To the others, each player with a sideboard declines, whether or not they had the choice."""
    least = game.notes[Note.LEAST_DECK]
    for seat in game.apnap():
        player = game.players[seat]
        fit = {obj.card.name: obj.id for obj in player.sideboard if may_accompany(game, obj, least)}
        if not fit:
            if player.sideboard:
                yield from ask.cover(game, seat)
            continue
        refs, prompt = list(fit.values()), "You may reveal a companion"
        refs = yield from ask.pick_refs(game, seat, prompt, refs, 0, 1, topic="companion")
        for card in game.lookup(refs):
            player.note(Note.COMPANION, card.id)
            game.show(card, EVERYONE)
            game.log("reveal", f"${seat} reveals {card.card.name} as their companion", "103.2b")
