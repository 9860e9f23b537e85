"""Effects that add or remove abilities according to their kind (613.1f)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, partial

from apnap.engine.mechanics.continuous.abilities import Borrow, Grant
from apnap.engine.mechanics.continuous.acquiring import borrowed, origin_of
from apnap.engine.mechanics.spells.activating import AbilityKind, is_triggered_for_mana
from apnap.engine.model.abilities import Activated
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ABILITY_LAYER, Ability, Mod, Selector
from apnap.engine.model.node import Node, changed, map_children
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.selectors import Fixed
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class BorrowSome(Borrow):
    """Only the activated abilities that `which` covers, each with more `modifiers` of its cost."""

    which: AbilityKind = AbilityKind()
    modifiers: tuple[Ability, ...] = ()

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        abilities: list[Ability] = []
        for lender in self.lenders.known(game, ctx):
            for ability in lender.chars.kit.mana + lender.chars.kit.activated:
                if self.which.covers(game, ctx, lender, ability):
                    own = _modified(ability, ability.printed, self.modifiers)
                    abilities.append(borrowed(own, origin_of(ctx, lender.id)))
        return Grant(tuple(abilities))

    def text(self) -> str:
        more = "".join([f" ({one.text()})" for one in self.modifiers])
        return f"has all {self.which.text()} of {self.lenders.text()}{more}"


@lru_cache(maxsize=1024)
def _modified(ability: Activated, printed: str, modifiers: tuple[Ability, ...]) -> Activated:
    """The same node each time, since an offer is matched with its ability by identity."""
    return changed(
        ability, modifiers=ability.modifiers + modifiers, printed=printed or ability.line()
    )


@dataclass(frozen=True)
class KeepManaAbilities(Mod):
    """It loses all its other abilities."""

    def layer(self) -> int:
        return ABILITY_LAYER

    def removes_abilities(self) -> bool:
        return True

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        triggered = [one for one in chars.kit.triggered if is_triggered_for_mana(one)]
        chars.set_abilities((*chars.kit.mana, *triggered))

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_ABILITIES

    def text(self) -> str:
        return "loses all abilities except mana abilities"


@dataclass(frozen=True)
class Caster(Selector):
    """The player who cast the source. `GrantNamingCaster` writes them into what it grants."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        casting = game.objects[ctx.source].casting
        return [casting.caster] if casting.was_cast() else []

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "the player who cast this spell"


@dataclass(frozen=True)
class GrantNamingCaster(Grant):
    def locked(self, game: Game, ctx: Ctx) -> Mod:
        caster = Fixed(tuple(Caster().select(game, ctx)))
        return Grant(map_children(self, partial(_with_caster, caster)).abilities)


def _with_caster(caster: Fixed, node: Node) -> Node:
    return caster if isinstance(node, Caster) else map_children(node, partial(_with_caster, caster))
