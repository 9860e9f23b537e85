"""Effects that add and remove abilities (613.1f)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial

from apnap.engine.combat.banding import BandsWith
from apnap.engine.mechanics.continuous.acquiring import (
    borrowed,
    is_limited_in_use,
    once_each_turn,
    origin_of,
    with_own_limit,
)
from apnap.engine.mechanics.continuous.power_and_toughness import value_for
from apnap.engine.mechanics.instructions.choices import HasChosen, chosen, settled
from apnap.engine.model.abilities import Activated, Keyword
from apnap.engine.model.card import Chars, quoted
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, bare, listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ABILITY_LAYER, Ability, Amount, Mod, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import (
    READS_ABILITIES,
    SEES_AROUND,
    Node,
    alike,
    changed,
    map_children,
    walk,
)
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import NOBODY
from apnap.engine.phrases.amounts import Num, X
from apnap.engine.phrases.selectors import Steady
from apnap.engine.rules.layer_pass import Overriding
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Grant(Mod):
    abilities: tuple[Ability, ...]

    def layer(self) -> int:
        return ABILITY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        abilities = self.abilities
        if ctx.source != obj.id or ctx.stack_id != NOBODY:
            if any(is_limited_in_use(ability) for ability in abilities):
                origin = origin_of(ctx, ctx.source)
                abilities = tuple([_unless_borrowed(ability, origin) for ability in abilities])
        chars.add_abilities(abilities)

    def text(self) -> str:
        return "has " + listed([quoted(ability) for ability in self.abilities])


def _unless_borrowed(ability: Ability, origin: int) -> Ability:
    known = isinstance(ability, Activated) and ability.origin
    return ability if known else with_own_limit(ability, origin)


@dataclass(frozen=True)
class GrantChosen(Grant):
    """Keywords that mention a choice made for the source, which their bearer knows nothing of."""

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        abilities: list[Ability] = []
        for ability in self.abilities:
            plain = settled(game, ctx, ability) if isinstance(ability, Keyword) else ability
            assert isinstance(plain, Ability)
            if isinstance(plain, Keyword) and plain != ability:
                keys = [node.key for node in walk(ability) if isinstance(node, HasChosen)]
                detail = "from " if plain.detail.startswith("from") else ""
                plain = changed(plain, detail=detail + chosen(game, ctx, [*keys, Chosen.PLAYER][0]))
            abilities.append(plain)
        return Grant(tuple(abilities))

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self.locked(game, ctx)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.locked(game, ctx).modify(game, ctx, obj, chars)


@dataclass(frozen=True)
class LoseAbilities(Mod):
    """The keywords named or, with none, every ability."""

    keywords: tuple[str, ...] = ()

    def layer(self) -> int:
        return ABILITY_LAYER

    def removes_abilities(self) -> bool:
        return True

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        names = self.keywords
        kept = [a for a in chars.abilities if not (isinstance(a, Keyword) and a.name in names)]
        if "hexproof" in names:  # 702.11e
            kept = [a for a in kept if not (isinstance(a, Keyword) and a.name == "hexproof from")]
        if "landwalk" in names:
            kept = [a for a in kept if not (isinstance(a, Keyword) and a.name.endswith("walk"))]
        if "banding" in names or "bands with other" in names:  # 702.22b
            kept = [a for a in kept if not isinstance(a, BandsWith)]
        if not names:
            chars.set_abilities(())
        elif len(kept) < len(chars.abilities):
            chars.set_abilities(tuple(kept))

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_ABILITIES

    def text(self) -> str:
        return "loses " + (listed(list(self.keywords)) or "all abilities")


@dataclass(frozen=True)
class CantHave(Overriding):
    """Rule 113.11: it loses a keyword, and no effect can give it back."""

    keyword: str

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        LoseAbilities((self.keyword,)).modify(game, ctx, obj, chars)

    def removes_abilities(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CANT_HAVE

    def text(self) -> str:
        return f"can't have or gain {self.keyword}"


@dataclass(frozen=True)
class Borrow(Mod):
    """It has all activated abilities of `lenders`, keywords such as equip among them.

    With `triggers` it has their triggered abilities too, and with `once` it may activate each only
    once a turn.
    """

    lenders: Selector
    triggers: bool = field(default=False, kw_only=True)
    once: bool = field(default=False, kw_only=True)

    def layer(self) -> int:
        return ABILITY_LAYER

    def own_reads(self) -> int:
        return READS_ABILITIES

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        abilities: list[Ability] = []
        for lender in self.lenders.known(game, ctx):
            kit, origin = lender.chars.kit, origin_of(ctx, lender.id)
            own = [a for a in kit.mana + kit.activated if not a.special]
            own = [once_each_turn(a, a.printed) for a in own] if self.once else own
            abilities += [borrowed(ability, origin) for ability in own]
            if self.triggers:
                abilities += [borrowed(a, origin) for a in kit.triggered if not a.immediate]
        return Grant(tuple(abilities))

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self.locked(game, ctx)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.locked(game, ctx).modify(game, ctx, obj, chars)

    def own_sight(self) -> int:
        return SEES_AROUND

    def gist_verb(self) -> GistVerb:
        return GistVerb.BORROW

    def text(self) -> str:
        kinds = "activated and triggered" if self.triggers else "activated"
        limit = " (each for use only once each turn)" if self.once else ""
        return f"has all {kinds} abilities of {self.lenders.text()}{limit}"


@dataclass(frozen=True)
class BorrowTagged(Borrow):
    """It has one kind of the activated abilities of `lenders`, such as the loyalty abilities."""

    tag: Tag

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        abilities: list[Ability] = []
        for lender in self.lenders.known(game, ctx):
            own = [a for a in lender.chars.kit.activated if a.tag is self.tag]
            abilities += [borrowed(ability, origin_of(ctx, lender.id)) for ability in own]
        return Grant(tuple(abilities))

    def text(self) -> str:
        return f"has the {self.tag} abilities of {self.lenders.text()}"


def _with_x(node: Node, number: int) -> Node:
    if isinstance(node, X):
        return Num(number)
    if isinstance(node, ManaCost):
        return ManaCost(node.generic + node.x * number, node.pips)
    if isinstance(node, Keyword):
        node = changed(node, detail=node.detail.replace("X", str(number)))
    return map_children(node, partial(_with_x, number=number))


@dataclass(frozen=True)
class GrantWhereX(Grant):
    """Rule 107.3c: the X in the abilities is `amount`, which may be about each one's bearer."""

    amount: Amount

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        number = max(0, value_for(game, ctx, self.amount, obj))
        fixed = map_children(Grant(self.abilities), partial(_with_x, number=number))
        chars.add_abilities(fixed.abilities)

    def own_sight(self) -> int:
        return SEES_AROUND

    def text(self) -> str:
        return f"{Grant(self.abilities).text()}, where X is {bare(self.amount.text())}"


@dataclass(frozen=True)
class LoseThisAbility(Mod):
    """The `ability` is the one that is resolving as the effect begins."""

    ability: Ability | None = None

    def layer(self) -> int:
        return ABILITY_LAYER

    def removes_abilities(self) -> bool:
        return True

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return LoseThisAbility(game.objects[ctx.stack_id].ability)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.set_abilities(tuple([a for a in chars.abilities if not alike(a, self.ability)]))

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_ABILITIES

    def text(self) -> str:
        return "loses this ability"


def _family(keyword: str) -> str:
    """Rules 702.11e and 702.14a: a variant counts as its keyword."""
    return "landwalk" if keyword.endswith("walk") else keyword.removesuffix(" from")


@dataclass(frozen=True)
class BorrowKeywords(Borrow):
    """It has those of the `keywords` that `lenders` have, in the variants that they have."""

    keywords: tuple[str, ...]

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        found: list[Ability] = []
        for lender in self.lenders.known(game, ctx):
            own = [a for a in lender.chars.abilities if isinstance(a, Keyword)]
            wanted = GrantChosen(tuple([a for a in own if _family(a.name) in self.keywords]))
            settled_for_it = wanted.locked(game, lender.context())
            assert isinstance(settled_for_it, Grant)
            found += [ability for ability in settled_for_it.abilities if ability not in found]
        return Grant(tuple(found))

    def text(self) -> str:
        return f"has whichever of {listed(list(self.keywords))} {any_one(self.lenders.text())} has"


@dataclass(frozen=True)
class Granter(Steady):
    """`GrantOwn` fills in `ref`."""

    ref: int = NOBODY

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [self.ref]

    def text(self) -> str:
        return "the object that grants this ability"


def _naming(node: Node, ref: int) -> Node:
    return (
        Granter(ref) if isinstance(node, Granter) else map_children(node, lambda n: _naming(n, ref))
    )


@dataclass(frozen=True)
class GrantOwn(GrantChosen):
    """Grants abilities that name the object granting them, as `Granter`."""

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        named = map_children(self, lambda part: _naming(part, ctx.source)).abilities
        return GrantChosen(named).locked(game, ctx)


@dataclass(frozen=True)
class GrantSettled(Grant):
    """Any abilities, with the choices of the one that is resolving written into them."""

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return map_children(Grant(self.abilities), partial(settled, game, ctx))
