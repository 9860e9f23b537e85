"""What continuous effects do to characteristics and control (613)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine import ask
from apnap.engine.abilities import Activated, Keyword, describe_mods
from apnap.engine.card import Chars, quoted
from apnap.engine.context import Ctx
from apnap.engine.english import bare, does, listed, signed
from apnap.engine.game import Game
from apnap.engine.layers import Overriding, refresh
from apnap.engine.node import READS_ABILITIES, Node, Play, alike, changed, walk
from apnap.engine.nodes.amounts import ZERO, Num, Times, each_time
from apnap.engine.nodes.base import (
    ABILITY_LAYER,
    COLOR_LAYER,
    CONTROL_LAYER,
    DEFINE_LAYER,
    MODIFY_LAYER,
    RULES_LAYER,
    SET_LAYER,
    SWITCH_LAYER,
    Ability,
    Amount,
    Duration,
    Effect,
    Mod,
    Rule,
    Selector,
)
from apnap.engine.nodes.choices import HasChosen, calls_for_choice, chosen, make_choices, settled
from apnap.engine.nodes.references import Recall, Remember
from apnap.engine.nodes.selectors import ACTOR, Fixed
from apnap.engine.objects import Obj
from apnap.engine.terms import BATTLEFIELD, COLOR_NAMES, names_in

RECIPIENT: Final = Recall("recipient")
"""In a mod: each affected object in turn."""


class Undecided(Mod):
    """A mod that calls for a choice as its effect begins. Only `Apply` can hold one."""

    def layer(self) -> int:
        return RULES_LAYER

    def decide(self, game: Game, ctx: Ctx) -> Play[tuple[Mod, ...]]:
        raise NotImplementedError


@dataclass(frozen=True)
class Apply(Effect):
    """A continuous effect made by a resolving spell or ability (611.2)."""

    affects: Selector
    mods: tuple[Mod, ...]
    duration: Duration | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = yield from self.affects.choose(game, ctx)
        group = self.affects.what if isinstance(self.affects, Remember) else self.affects
        if not refs and not group.is_group():
            return
        yield from make_choices(game, ctx, [node for mod in self.mods for node in _parts(mod)])
        mods: list[Mod] = []
        for mod in self.mods:
            mods.extend((yield from mod.decide(game, ctx)) if isinstance(mod, Undecided) else [mod])
        if group.is_group():  # 611.2c: changes to the rules reach later arrivals too
            rules = _locked(game, ctx, [mod for mod in mods if _changes_rules(mod)])
            mods = [mod for mod in mods if not _changes_rules(mod)]
            if rules:
                game.add_effect(ctx, rules, self.duration, group=group)
        each = any(RECIPIENT in walk(mod, Ability) for mod in mods)
        for batch in [[ref] for ref in refs] if each else [refs]:
            if each:
                ctx.remember("recipient", batch)
            if batch and mods:
                game.add_effect(ctx, _locked(game, ctx, mods), self.duration, tuple(batch))
        if game.dirty:
            refresh(game)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.affects.is_group() or self.affects.available(game, ctx)

    def has_recipients(self) -> bool:
        return not any(isinstance(mod, Undecided) for mod in self.mods)

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        first = self.mods[0]
        if isinstance(first, SetController) and len(self.mods) == 1:
            verb = f"gain control of {self.affects.text()}{lasts}"
            return verb if first.who == ACTOR else does(first.who.text(), verb)
        text = describe_mods(self.affects, self.mods)
        if lasts and first.text()[:1].isupper():
            return f"{lasts.strip()}, {text}"
        for mod in self.mods:
            if isinstance(mod, Grant):
                text = text.replace(mod.text(), "gains" + mod.text().removeprefix("has"))
        return text + lasts


def _changes_rules(mod: Mod) -> bool:
    """Being goaded is a designation, which only those present get (701.15b)."""
    return mod.layer() == RULES_LAYER and not (isinstance(mod, Rule) and mod.key() == "goaded")


def _parts(mod: Mod) -> list[Node]:
    """With the insides of the keywords that it grants, but not of other abilities."""
    parts = walk(mod, Ability)
    if isinstance(mod, GrantChosen):
        parts += [node for one in mod.abilities if isinstance(one, Keyword) for node in walk(one)]
    return parts


def needs_resolving(mod: Mod) -> bool:
    """Whether it calls for a choice, which a static ability could not make."""
    return isinstance(mod, Undecided) or any(map(calls_for_choice, _parts(mod)))


def _locked(game: Game, ctx: Ctx, mods: list[Mod]) -> tuple[Mod, ...]:
    return tuple([mod.locked(game, ctx) for mod in mods])


def _needs_no_sharing(power: Amount | None, toughness: Amount | None) -> bool:
    """They are plain numbers already, or differ from one object to the next."""
    if isinstance(power, Num) and isinstance(toughness, Num):
        return True
    return any(part is not None and RECIPIENT in walk(part) for part in (power, toughness))


def value_for(game: Game, ctx: Ctx, amount: Amount, obj: Obj) -> int:
    """An amount in a static ability, which may be about the object that it affects."""
    if isinstance(amount, Num):
        return amount.number
    ctx.remember("recipient", [obj.id])
    return amount.value(game, ctx)


@dataclass(frozen=True)
class Pump(Mod):
    """With `signed`, an amount may come out negative, as when power is doubled (701.10c)."""

    power: Amount
    toughness: Amount
    signed: bool = False

    def layer(self) -> int:
        return MODIFY_LAYER

    def _bounded(self, amount: Amount, value: int) -> int:
        """Rule 107.1b: +X is +0 where X is negative."""
        return value if self.signed or isinstance(amount, (Num, Times)) else max(0, value)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        power = self._bounded(self.power, value_for(game, ctx, self.power, obj))
        chars.toughness += self._bounded(self.toughness, value_for(game, ctx, self.toughness, obj))
        chars.power += power

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self if _needs_no_sharing(self.power, self.toughness) else self.locked(game, ctx)

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        power = self._bounded(self.power, self.power.value(game, ctx))
        return Pump(Num(power), Num(self._bounded(self.toughness, self.toughness.value(game, ctx))))

    def text(self) -> str:
        parts = (self.power, self.toughness)
        scaled = [part for part in parts if isinstance(part, Times)]
        if scaled and all(p == ZERO or _is_scaled(p, scaled[0].amount) for p in parts):
            each = each_time(scaled[0].amount)
            if each.startswith(" for each"):
                factors = [signed((p.factor if isinstance(p, Times) else p).text()) for p in parts]
                return f"gets {'/'.join(factors)}{each}"
        return f"gets {signed(self.power.text())}/{signed(self.toughness.text())}"


def _is_scaled(part: Amount, amount: Amount) -> bool:
    return isinstance(part, Times) and alike(part.amount, amount)


@dataclass(frozen=True)
class SwitchStats(Mod):
    def layer(self) -> int:
        return SWITCH_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.power, chars.toughness = chars.toughness, chars.power

    def text(self) -> str:
        return "has its power and toughness switched"


@dataclass(frozen=True)
class SetStats(Mod):
    """Base power and toughness. `defines` makes it characteristic-defining (613.4a)."""

    power: Amount | None
    toughness: Amount | None
    defines: bool = False

    def layer(self) -> int:
        return DEFINE_LAYER if self.defines else SET_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        if self.power is not None:
            chars.power = value_for(game, ctx, self.power, obj)
        if self.toughness is not None:
            chars.toughness = value_for(game, ctx, self.toughness, obj)

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self if _needs_no_sharing(self.power, self.toughness) else self.locked(game, ctx)

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        power = Num(self.power.value(game, ctx)) if self.power is not None else None
        toughness = Num(self.toughness.value(game, ctx)) if self.toughness is not None else None
        return SetStats(power, toughness)

    def text(self) -> str:
        if isinstance(self.power, Num) and isinstance(self.toughness, Num):
            return f"has base power and toughness {self.power.number}/{self.toughness.number}"
        if self.power is not None and alike(self.power, self.toughness):
            return f"has base power and toughness each equal to {bare(self.power.text())}"
        stats = {"power": self.power, "toughness": self.toughness}
        return "has base " + listed(
            [f"{n} equal to {bare(a.text())}" for n, a in stats.items() if a is not None]
        )


@dataclass(frozen=True)
class Grant(Mod):
    abilities: tuple[Ability, ...]

    def layer(self) -> int:
        return ABILITY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.add_abilities(self.abilities)

    def text(self) -> str:
        return "has " + listed([quoted(ability) for ability in self.abilities])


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
                detail = "from " * plain.detail.startswith("from")
                plain = changed(plain, detail=detail + chosen(game, ctx, [*keys, "player"][0]))
            abilities.append(plain)
        return Grant(tuple(abilities))

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self.locked(game, ctx)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.locked(game, ctx).modify(game, ctx, obj, chars)


@dataclass(frozen=True)
class OneOfMods(Undecided):
    """ "Gains your choice of flying or haste"."""

    options: tuple[Mod, ...]

    def decide(self, game: Game, ctx: Ctx) -> Play[tuple[Mod, ...]]:
        words = [mod.text().partition(" ")[2] for mod in self.options]
        place = yield from ask.pick_word(game, ctx.actor, "Choose one", words, ctx.source)
        return (self.options[place],)

    def text(self) -> str:
        return listed([mod.text() for mod in self.options], "or")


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
        chars.set_abilities(tuple(kept) if names else ())

    def text(self) -> str:
        return "loses " + (listed(list(self.keywords)) or "all abilities")


@dataclass(frozen=True)
class CantHave(Overriding):
    keyword: str

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        LoseAbilities((self.keyword,)).modify(game, ctx, obj, chars)

    def removes_abilities(self) -> bool:
        return True

    def text(self) -> str:
        return f"can't have or gain {self.keyword}"


@dataclass(frozen=True)
class Borrow(Mod):
    """It has all activated abilities of `lenders`, keywords such as equip among them."""

    lenders: Selector

    def layer(self) -> int:
        return ABILITY_LAYER

    def own_reads(self) -> int:
        return READS_ABILITIES

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        abilities: list[Ability] = []
        for lender in self.lenders.known(game, ctx):
            abilities += [*lender.chars.kit.mana, *lender.chars.kit.activated]
        return Grant(tuple([a for a in abilities if not (isinstance(a, Activated) and a.special)]))

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self.locked(game, ctx)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.locked(game, ctx).modify(game, ctx, obj, chars)

    def text(self) -> str:
        return f"has all activated abilities of {self.lenders.text()}"


@dataclass(frozen=True)
class SetColors(Mod):
    colors: int
    add: bool = False

    def layer(self) -> int:
        return COLOR_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.colors = self.colors | (chars.colors if self.add else 0)

    def text(self) -> str:
        colors = listed(names_in(self.colors, COLOR_NAMES)) or "colorless"
        return f"is {'also ' * self.add}{colors}"


@dataclass(frozen=True)
class SetController(Mod):
    who: Selector

    def layer(self) -> int:
        return CONTROL_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        for seat in self.who.seats(game, ctx):  # 800.4b: never a player who has left
            obj.controller = seat

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return SetController(Fixed(tuple(self.who.seats(game, ctx))))

    def text(self) -> str:
        return f"is controlled by {self.who.text()}"


@dataclass(frozen=True)
class ExchangeControl(Effect):
    """Rule 701.12b: of two permanents, or not at all (701.12a)."""

    what: Selector
    duration: Duration | None = None

    def _pair(self, permanents: list[Obj]) -> bool:
        return len(permanents) == 2 and permanents[0].controller != permanents[1].controller

    def possible(self, game: Game, ctx: Ctx) -> bool:
        found = game.lookup(self.what.live(game, ctx))
        return self._pair([obj for obj in found if obj.zone == BATTLEFIELD])

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        pair = yield from self.what.permanents(game, ctx)
        if self._pair(pair):
            for obj, other in (pair, pair[::-1]):
                change = SetController(Fixed((other.controller,)))
                game.add_effect(ctx, (change,), self.duration, (obj.id,))
            refresh(game)

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        return f"exchange control of {self.what.text()}{lasts}"
