"""What abilities do, in a form that bots can reason from.

A node that is not singled out here is summed up by its `gist_verb`, its first noun phrase and
its first amount, so a new kind of node needs nothing of this module.
"""

from __future__ import annotations

from typing import Final

from msgspec.structs import replace

from apnap.engine.casting import costs, paying
from apnap.engine.casting.costs import DoAsCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.sacrifice_and_discard import Surrender
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetTypes
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.model.abilities import (
    Activated,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.aims import Modes
from apnap.engine.model.card import Kit
from apnap.engine.model.kinds import (
    Ability,
    Amount,
    Cost,
    Duration,
    Effect,
    Mod,
    Replacement,
    Rule,
    Selector,
)
from apnap.engine.model.node import children, walk
from apnap.engine.model.terms import (
    ANY_COLOR,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    MANA_LETTERS,
    names_in,
)
from apnap.engine.phrases.amounts import Num, StatOf, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.counters import CantGetCounters
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.references import Remember, Target, Targeted
from apnap.engine.phrases.selectors import THIS, YOU, Actor, Attached, This, You
from apnap.engine.phrases.stats import Stat
from apnap.engine.views.descriptions import describe
from apnap_protocol.gist_verbs import GistVerb
from apnap_protocol.views import Gist, Summary

_GUESS: Final = 2
_BOOKKEEPING: Final = frozenset(
    {
        GistVerb.COUNT_RESOLUTION,
        GistVerb.DEFINE_X,
        GistVerb.MARK,
        GistVerb.MARK_TURN,
        GistVerb.PROCLAIM,
        GistVerb.SHUFFLE,
    }
)
_MOVES_TO: Final = {
    BATTLEFIELD: GistVerb.TO_BATTLEFIELD,
    COMMAND: GistVerb.TO_COMMAND,
    EXILE: GistVerb.EXILE,
    GRAVEYARD: GistVerb.TO_GRAVEYARD,
    HAND: GistVerb.TO_HAND,
    LIBRARY: GistVerb.TO_LIBRARY,
}


def summarise(abilities: tuple[Ability, ...]) -> tuple[Summary, ...]:
    """Mana abilities, then other activated ones, come first: an option's `amount` indexes them."""
    kit = Kit(abilities)
    found = [_activated("mana", ability) for ability in kit.mana]
    found += [_activated("activated", ability) for ability in kit.activated]
    pays = [_pays(extra.choices[0]) for extra in kit.extra_costs if not extra.optional]
    for spell in abilities:  # a split card has one for each half
        if isinstance(spell, Spell):
            found.append(Summary("spell", "", _gists(spell.effect), 0, pays[0] if pays else ()))
    for enchant in kit.enchants:
        found.append(Summary("enchant", "", (_on(GistVerb.ATTACH, Target(0, enchant.what)),)))
    found += [Summary("triggered", "", _gists(a.effect), when=_when(a)) for a in kit.triggered]
    found += [Summary("static", "", tuple(_static(a))) for a in kit.statics]
    return tuple(found + [_way(way) for way in kit.ways])


def _way(way: CastWay) -> Summary:
    whole = way.extra if way.cost is None else way.cost.plus(way.extra)
    cost = "" if way.cost is None else way.cost.text()
    return Summary("way", cost, (), whole.mana.value(), _pays(whole), way.name.value)


def _gists(effect: Effect) -> tuple[Gist, ...]:
    """An exile that the same ability undoes is a "flicker"."""
    gists = [g for g in _effect(effect) if g.verb not in _BOOKKEEPING or g.fits]
    for place, gist in enumerate(gists):
        if gist.verb == GistVerb.EXILE.value and gist.on in ("target", "self") and _in_play(gist):
            later = [
                g for g in gists[place:] if g.verb == GistVerb.TO_BATTLEFIELD.value and not g.fits
            ]
            if later and later[0].mode == gist.mode:
                gists[place] = replace(gist, verb=GistVerb.FLICKER.value)
                gists.remove(later[0])
                break
    return tuple(gists)


def _in_play(gist: Gist) -> bool:
    return not any(word.startswith("in ") for words in gist.fits for word in words)


def _activated(kind: str, ability: Activated) -> Summary:
    cost = ability.cost
    return Summary(kind, cost.text(), _gists(ability.effect), cost.mana.value(), _pays(cost))


def _pays(cost: Costs) -> tuple[Gist, ...]:
    found: list[Gist] = []
    for part in cost.parts:
        if isinstance(part, costs.TapSelf):
            found.append(_on(GistVerb.UNTAP if part.untap else GistVerb.TAP, THIS))
        elif isinstance(part, costs.UseObjects):
            gist = _sized(_on(GistVerb(part.verb.value), part.what), part.amount)
            found.append(replace(gist, on="chosen") if gist.on == "each" else gist)
        elif isinstance(part, costs.CounterCost):
            gist = _sized(_on(GistVerb.COUNTERS, part.what), part.amount)
            found.append(
                replace(gist, amount=gist.amount * (1 if part.put else -1), detail=part.kind)
            )
        elif isinstance(part, UseTotal):
            gist = _sized(_on(GistVerb(part.verb.value), part.what), part.amount)
            found.append(replace(gist, on="chosen", detail=f"total {part.stat}"))
        elif isinstance(part, DoAsCost):
            found += _effect(part.effect)
        else:
            found.append(replace(_in_general(part), detail=part.text()))
    return tuple(found)


def _when(ability: Triggered) -> str:
    trigger = ability.trigger
    if isinstance(trigger, Moves) and This() in walk(trigger.what, Ability)[:2]:
        if trigger.to == BATTLEFIELD:
            return "enters"
        if trigger.origin == BATTLEFIELD and trigger.to & GRAVEYARD:
            return "dies"
    return " ".join(trigger.kinds())


def _static(ability: Static) -> list[Gist]:
    gists = [gist for mod in ability.mods for gist in _mod(mod, ability.affects)]
    return gists if ability.condition is None else _perhaps(gists)


def _perhaps(gists: list[Gist]) -> list[Gist]:
    return [replace(gist, maybe=True) for gist in gists]


def _effect(effect: Effect) -> list[Gist]:
    if isinstance(effect, Modes):
        modes = enumerate(effect.choices())
        return [replace(gist, mode=n + 1) for n, mode in modes for gist in _effect(mode)]
    if isinstance(effect, Apply):
        gists = [gist for mod in effect.mods for gist in _mod(mod, effect.affects)]
        return [replace(gist, brief=effect.duration is not None) for gist in gists]
    if isinstance(effect, (Delay, Reflexive)):
        later = _perhaps(_effect(effect.ability.effect))
        return [
            replace(gist, on="other", slot=-1) if gist.on == "target" else gist for gist in later
        ]
    inner = [child for child in children(effect) if isinstance(child, Effect)]
    if not inner:
        return _instruction(effect)
    gists = [gist for child in inner for gist in _effect(child)]
    if isinstance(effect, (If, Attempt)):
        gists = _perhaps(gists)
    return _choices(effect) + gists


def _instruction(effect: Effect) -> list[Gist]:
    if isinstance(effect, Fight):
        return [_on(GistVerb.FIGHTER, effect.one), _on(GistVerb.FIGHT, effect.other or effect.one)]
    if isinstance(effect, DealDamage):
        amount = effect.amount
        if isinstance(amount, StatOf) and amount.stat is Stat.POWER:
            return [_on(GistVerb.FIGHTER, effect.source), _on(GistVerb.BITE, effect.to)]
        return [_sized(_on(GistVerb.DAMAGE, effect.to), amount)]
    if isinstance(effect, AddMana):
        return [_mana(effect)]
    if isinstance(effect, Put):
        return [_on(_MOVES_TO[effect.to], effect.what)]
    if isinstance(effect, Tap):
        return [_on(GistVerb.UNTAP if effect.untap else GistVerb.TAP, effect.what)]
    if isinstance(effect, AddCounters):
        return [
            replace(_sized(_on(GistVerb.COUNTERS, effect.on), effect.amount), detail=effect.kind)
        ]
    if isinstance(effect, TakeCounters):
        gist = _sized(_on(GistVerb.COUNTERS, effect.what), effect.amount)
        return [replace(gist, amount=-(gist.amount or _GUESS), detail=effect.kind)]
    if isinstance(effect, Search):
        return [_sought(some) for some in effect.wanted] + _choices(effect)
    if isinstance(effect, paying.Pay):
        return [Gist(GistVerb.PAY.value, "you", effect.cost.mana.value()), *_pays(effect.cost)]
    if isinstance(effect, Create):
        token = effect.token
        gist = _sized(_on(GistVerb.CREATE, effect.who), effect.amount)
        one = replace(gist, amount=token.power, toughness=token.toughness, detail=token.name)
        return [one] * min(gist.amount, 5)
    if isinstance(effect, Attach) and effect.to is not None:
        return [_on(GistVerb.EQUIP if effect.what == THIS else GistVerb.ATTACH, effect.to)]
    if isinstance(effect, Surrender) and isinstance(effect.what, Some):
        return [_sized(_on(effect.gist_verb(), effect.who), effect.what.least)]
    if isinstance(effect, Mark) and not effect.is_status():
        return [_on(effect.gist_verb(), effect.what)]
    return [_in_general(effect)]


def _sought(some: Some) -> Gist:
    fits = tuple([("in library", *words) for words in describe(some.group)])
    return _sized(Gist(GistVerb.SEARCH.value, "chosen", fits=fits), some.most)


def _choices(effect: Effect) -> list[Gist]:
    """A target that only says who pays, or whose things are meant, is a target all the same."""
    return [_on(GistVerb.CHOOSE, child) for child in children(effect) if isinstance(child, Target)]


def _mana(effect: AddMana) -> Gist:
    palette, gist = effect.palette, _sized(_on(GistVerb.ADD_MANA, effect.who), effect.amount)
    types = palette.colors if isinstance(palette, Colors) else 0 if palette is None else ANY_COLOR
    for choice in effect.choices:
        for kind in choice:
            types |= kind
    each = max([len(choice) for choice in effect.choices], default=1)
    return replace(gist, amount=gist.amount * each, detail="".join(names_in(types, MANA_LETTERS)))


def _mod(mod: Mod, affects: Selector) -> list[Gist]:
    if isinstance(mod, Pump):
        gist = _sized(_on(GistVerb.PUMP, affects), mod.power)
        return [replace(gist, toughness=_sized(gist, mod.toughness).amount)]
    if isinstance(mod, SetStats):
        gist = _sized(_on(GistVerb.SET_STATS, affects), mod.power)
        return [replace(gist, toughness=_sized(gist, mod.toughness).amount)]
    if isinstance(mod, Grant):
        names = [a.name if isinstance(a, Keyword) else "ability" for a in mod.abilities]
        return [replace(_on(GistVerb.GRANT, affects), detail=name) for name in names]
    if isinstance(mod, (AddTypes, SetTypes)) and mod.types & CREATURE:
        return [_on(GistVerb.ANIMATE, affects)]
    if isinstance(mod, Rule):
        narrowed = any(not isinstance(child, Amount) for child in children(mod))
        detail = mod.text() if isinstance(mod, CantGetCounters) else mod.key().value
        return [replace(_on(GistVerb.RULE, affects), detail=detail, maybe=narrowed)]
    if isinstance(mod, Replacement):
        return [replace(_on(GistVerb.REPLACE, affects), detail=mod.gist_verb().value)]
    return [_on(mod.gist_verb(), affects)]


def _in_general(node: Effect | Cost) -> Gist:
    parts = children(node)
    nouns = [part for part in parts if isinstance(part, Selector)]
    nouns = [noun for noun in nouns if not isinstance(noun, (You, Actor))] or nouns
    nouns = [noun for noun in nouns if isinstance(noun, (Target, Targeted))] or nouns
    amounts = [part for part in parts if isinstance(part, Amount)]
    gist = _on(node.gist_verb(), nouns[0]) if nouns else _on(node.gist_verb(), YOU)
    gist = replace(gist, brief=any(isinstance(part, Duration) for part in parts))
    return _sized(gist, amounts[0] if amounts else None)


def _on(verb: GistVerb, what: Selector) -> Gist:
    if isinstance(what, Remember):
        return _on(verb, what.what)
    if isinstance(what, Target):
        return Gist(verb.value, "target", fits=tuple(describe(what.group)), slot=what.slot)
    if isinstance(what, Targeted):
        return Gist(verb.value, "target", slot=what.slot)
    if isinstance(what, Some):
        return Gist(verb.value, "chosen", fits=tuple(describe(what.group)))
    if isinstance(what, (You, Actor)):
        return Gist(verb.value, "you")
    if isinstance(what, (This, Attached)):
        return Gist(verb.value, "self" if isinstance(what, This) else "attached")
    if what.is_group():
        return Gist(verb.value, "each", fits=tuple(describe(what)))
    return Gist(verb.value, "other")


def _sized(gist: Gist, amount: Amount | None) -> Gist:
    if amount is None or isinstance(amount, Num):
        return replace(gist, amount=amount.number if isinstance(amount, Num) else 0)
    parts = walk(amount)
    sign = -1 if any(isinstance(part, Num) and part.number < 0 for part in parts) else 1
    if any(isinstance(part, X) for part in parts):
        return replace(gist, amount=sign, varies="x")
    return replace(gist, amount=sign * _GUESS, varies="other")
