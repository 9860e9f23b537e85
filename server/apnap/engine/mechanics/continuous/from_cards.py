"""Types and abilities that an object gets by way of some other card (607.2a)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes, Retyping
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Mod, Selector
from apnap.engine.model.memory import MemoryKey
from apnap.engine.model.node import READS_ALL, SEES_AROUND, Node, Play, changed, map_children
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.model.terms import CREATURE
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import THIS, Fixed
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class TakeCreatureTypes(Retyping):
    """Rule 205.1a: those of `cards` replace its own."""

    cards: Selector

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        theirs = [card.chars for card in self.cards.known(game, ctx)]
        names = tuple([name for one in theirs for name in one.subtypes if name in CREATURE_TYPES])
        every = any(one.every_creature_type for one in theirs)
        RemoveTypes(subtypes_of=CREATURE).modify(game, ctx, obj, chars)
        AddTypes(subtypes=names, every_creature_type=every).modify(game, ctx, obj, chars)

    def own_reads(self) -> int:
        return READS_ALL

    def own_sight(self) -> int:
        return SEES_AROUND

    def gist_verb(self) -> GistVerb:
        return GistVerb.SET_TYPES

    def text(self) -> str:
        return f"has the creature types of {self.cards.text()}"


@dataclass(frozen=True)
class GrantRecalling(Grant):
    """The abilities go on meaning the objects that the resolving one recalls under `name`."""

    name: MemoryKey

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        meant = Fixed(tuple(Recall(self.name).live(game, ctx)))
        return map_children(Grant(self.abilities), partial(_recalled, self.name, meant))


def _recalled(name: MemoryKey, meant: Fixed, node: Node) -> Node:
    if isinstance(node, Recall) and node.name == name:
        return meant
    return map_children(node, partial(_recalled, name, meant))


@dataclass(frozen=True)
class CreateWithTriggers(Create):
    """The token has the triggered abilities of `lenders` among its copiable values (111.3)."""

    lenders: Selector = THIS

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        abilities = list(self.token.abilities)
        for card in game.lookup(self.lenders.live(game, ctx)):
            if not card.token:
                abilities += [one for one in card.chars.kit.triggered if not one.immediate]
        token = changed(self.token, abilities=tuple(abilities))
        return Create(self.who, token, self.amount).events(game, ctx)

    def roles(self) -> Roles:
        return Roles(actor=self.who, patient=self.lenders)

    def product(self) -> str:
        return f"{Create.product(self)} and all triggered abilities of {self.lenders.text()}"
