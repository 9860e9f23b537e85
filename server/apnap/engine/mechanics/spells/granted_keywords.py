"""Keywords that are given to spells as they are cast, or at a cost that is each card's own."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, partial

from apnap.engine.casting.extras import Conferring, ShapesSpells
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.spells.permissions import CastNow
from apnap.engine.model import ask
from apnap.engine.model.abilities import Activated, CastWay, Costs, Keyword
from apnap.engine.model.card import Chars, quoted
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ABILITY_LAYER, Ability, Cost, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Node, Play, map_children
from apnap.engine.model.objects import Obj
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import NOWHERE
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.layers import refresh
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class GainAsCast(ShapesSpells):
    """Rule 610.5: the spells gain the abilities for good, and so do their permanents (400.7a)."""

    def begin(self, game: Game, ctx: Ctx, spell: Obj) -> None:
        if self.what.test(game, ctx, spell):
            game.add_effect(ctx, (Grant(self.abilities),), None, (spell.id,))
            refresh(game)

    def text(self) -> str:
        abilities = listed([quoted(ability) for ability in self.abilities])
        return f"Each {self.what.text()} gains {abilities} as it is cast"


@dataclass(frozen=True)
class RestOfKeyword(Conferring):
    """Rule 611.3d: what a granted way to cast goes on doing. A spell's own keyword does as well."""

    keyword: Keyword

    def layer(self) -> int:
        return ABILITY_LAYER

    def conferred(self, spell: Obj) -> list[Ability]:
        return [] if spell.has(self.keyword.name) else list(self.keyword.parts)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        if self.keyword.name not in chars.kit.keywords:
            chars.add_abilities((self.keyword,))

    def text(self) -> str:
        return f"has the rest of {self.keyword.name}"


@dataclass(frozen=True)
class ItsManaCost(Cost):
    """Within `GrantAtManaCost`, which puts the mana cost in its place."""

    def text(self) -> str:
        return "its mana cost"


@dataclass(frozen=True)
class GrantAtManaCost(Grant):
    """With no mana cost, an object has the keyword at a cost that cannot be paid (118.6)."""

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.add_abilities(_priced(self, chars.face.cost))


@lru_cache(maxsize=512)
def _priced(grant: GrantAtManaCost, cost: ManaCost | None) -> tuple[Ability, ...]:
    if cost is None:
        return tuple([Keyword(one.name) for one in grant.abilities if isinstance(one, Keyword)])
    return map_children(grant, partial(_at_cost, cost)).abilities


def _at_cost(cost: ManaCost, node: Node) -> Node:
    if isinstance(node, Costs) and ItsManaCost() in node.parts:
        return Costs(
            cost, tuple([part for part in node.parts if not isinstance(part, ItsManaCost)])
        )
    if isinstance(node, Activated):
        cost = ManaCost(cost.generic, cost.pips)  # 107.3h
    return map_children(node, partial(_at_cost, cost))


@dataclass(frozen=True)
class CastForKeywordCost(Effect):
    """The actor casts one of some cards for the cost of its special action with a `tag`."""

    what: Selector
    tag: Tag

    def _ways(self, game: Game, ctx: Ctx) -> list[CastNow]:
        ways: list[CastNow] = []
        for card in game.lookup(self.what.live(game, ctx)):
            for action in [one for one in card.chars.kit.activated if one.tag is self.tag]:
                how = CastWay(WayToCast.ALTERNATIVE, NOWHERE, action.cost)
                barred = tuple(range(action.activation.least_x))
                ways.append(CastNow(Fixed((card.id,)), how.provided(barred_x=barred)))
        return [way for way in ways if way.possible(game, ctx)]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return bool(self._ways(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ways = self._ways(game, ctx)
        refs = [way.what.select(game, ctx)[0] for way in ways]
        options = [Option(game.name_of(ref), ref) for ref in refs]
        if len(ways) < 2:
            yield from ask.cover(game, ctx.actor, ctx.source)
        prompt = "Choose what to cast"
        for pick in (yield from ask.pick(game, ctx.actor, prompt, options, source=ctx.source)):
            yield from ways[pick].run(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CAST_NOW

    def text(self) -> str:
        return f"cast a spell from among {together(self.what.text())} for its {self.tag} cost"
