"""What instructions, costs and continuous effects do, roughly.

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
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import (
    AsEnters,
    EnterIfPaid,
    EnterTapped,
    EnterWith,
)
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.model.abilities import (
    Costs,
    Keyword,
)
from apnap.engine.model.aims import Modes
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
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import alike, children, walk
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
    TYPE_NAMES,
    names_in,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, StatOf, Times, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.counters import CantGetCounters
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.references import Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import THIS, YOU, Actor, All, Attached, This, Within, You
from apnap.engine.phrases.stats import HasStat, Stat
from apnap.engine.views.circumstances import provisos
from apnap.engine.views.descriptions import TARGETS, UNKNOWN, describe
from apnap_protocol.gist_verbs import GistVerb
from apnap_protocol.views import Gist, Proviso

_GUESS: Final = 2
_ANY_NUMBER: Final = 9
_LATER: Final = (Proviso("later"),)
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
_FINDING: Final = frozenset({GistVerb.SEARCH.value, GistVerb.DIG_UNTIL.value, GistVerb.LOOK.value})
"""After one of these, "it" is the card that was found."""
_MOVES_TO: Final = {
    BATTLEFIELD: GistVerb.TO_BATTLEFIELD,
    COMMAND: GistVerb.TO_COMMAND,
    EXILE: GistVerb.EXILE,
    GRAVEYARD: GistVerb.TO_GRAVEYARD,
    HAND: GistVerb.TO_HAND,
    LIBRARY: GistVerb.TO_LIBRARY,
}


def gists_of(effect: Effect) -> tuple[Gist, ...]:
    """An exile that the same ability undoes is a "flicker"."""
    gists = [g for g in _effect(effect) if g.verb not in _BOOKKEEPING or g.fits]
    for place, gist in enumerate(gists):
        if gist.verb == GistVerb.EXILE.value and gist.on in ("target", "self") and _in_play(gist):
            later = [g for g in gists[place:] if g.verb in _FINDING or _brings_back(g)]
            if later and later[0].mode == gist.mode and _brings_back(later[0]):
                gists[place] = replace(gist, verb=GistVerb.FLICKER.value)
                gists.remove(later[0])
                break
    return tuple(_aimed(effect, gists))


def _brings_back(gist: Gist) -> bool:
    return gist.verb == GistVerb.TO_BATTLEFIELD.value and not gist.fits


def _aimed(effect: Effect, gists: list[Gist]) -> list[Gist]:
    """Every gist on a target says what that can be, and every target has a gist."""
    for target in [node for node in walk(effect, Ability) if isinstance(node, Target)]:
        aim = gist_on(GistVerb.CHOOSE, target)
        about = [place for place, gist in enumerate(gists) if gist.slot == target.slot]
        on = [place for place in about if gists[place].on == "target"]
        for place in on:
            gists[place] = replace(_counted(gists[place], aim), fits=aim.fits, most=aim.most)
        if about and not on:
            gists.append(replace(aim, mode=gists[about[0]].mode))
    return gists


def _counted(gist: Gist, other: Gist) -> Gist:
    return gist if gist.per else replace(gist, per=other.per, times=other.times)


def _in_play(gist: Gist) -> bool:
    return not any(word.startswith("in ") for words in gist.fits for word in words)


def gists_of_cost(cost: Costs) -> tuple[Gist, ...]:
    found: list[Gist] = []
    for part in cost.parts:
        if isinstance(part, costs.TapSelf):
            found.append(gist_on(GistVerb.UNTAP if part.untap else GistVerb.TAP, THIS))
        elif isinstance(part, costs.UseObjects):
            gist = _sized(gist_on(GistVerb(part.verb.value), part.what), part.amount)
            found.append(replace(gist, on="chosen") if gist.on == "each" else gist)
        elif isinstance(part, costs.CounterCost):
            gist = _sized(gist_on(GistVerb.COUNTERS, part.what), part.amount)
            found.append(
                replace(gist, amount=gist.amount * (1 if part.put else -1), detail=part.kind)
            )
        elif isinstance(part, UseTotal):
            gist = _sized(gist_on(GistVerb(part.verb.value), part.what), part.amount)
            found.append(replace(gist, on="chosen", detail=f"total {part.stat}"))
        elif isinstance(part, DoAsCost):
            found += _effect(part.effect)
        else:
            found.append(replace(_in_general(part), detail=part.text()))
    return tuple(found)


def perhaps(gists: list[Gist], needed: tuple[Proviso, ...]) -> list[Gist]:
    return [replace(gist, maybe=True, provisos=needed + gist.provisos) for gist in gists]


def _branch(effect: Effect | None, needed: tuple[Proviso, ...]) -> list[Gist]:
    return [] if effect is None else perhaps(_effect(effect), needed)


def _attempt(effect: Attempt) -> list[Gist]:
    """Another player's choice, as with ward, is told by what they would have to pay."""
    tried, done = _effect(effect.effect), Proviso("choice")
    if not isinstance(effect.who, (You, Actor)):
        mana = sum([gist.amount for gist in tried if gist.verb == GistVerb.PAY.value])
        done = Proviso("pays", least=mana)
        tried = [replace(gist, on="other") if gist.on == "you" else gist for gist in tried]
    gists = perhaps(tried, (done,)) + _branch(effect.then, (done,))
    return gists + _branch(effect.otherwise, (replace(done, unless=True),))


def _done_by(who: Selector, gists: list[Gist]) -> list[Gist]:
    """What a targeted player chooses among is theirs."""
    if not isinstance(who, (Target, Targeted)):
        return gists
    found: list[Gist] = []
    for gist in gists:
        if gist.on in ("chosen", "each") and any("yours" in words for words in gist.fits):
            fits = [tuple([TARGETS if w == "yours" else w for w in words]) for words in gist.fits]
            gist = replace(gist, fits=tuple(fits), slot=who.slot)
        found.append(gist)
    return found


def _effect(effect: Effect) -> list[Gist]:
    if isinstance(effect, Modes):
        modes = enumerate(effect.choices())
        return [replace(gist, mode=n + 1) for n, mode in modes for gist in _effect(mode)]
    if isinstance(effect, Apply):
        gists = [gist for mod in effect.mods for gist in gists_of_mod(mod, effect.affects)]
        return [replace(gist, brief=effect.duration is not None) for gist in gists]
    if isinstance(effect, (Delay, Reflexive)):
        later = _branch(effect.ability.effect, _LATER if isinstance(effect, Delay) else ())
        return [
            replace(gist, on="other", slot=-1) if gist.on == "target" else gist for gist in later
        ]
    if isinstance(effect, If):
        gists = _branch(effect.then, provisos(effect.condition))
        return gists + _branch(effect.otherwise, provisos(effect.condition, holds=False))
    if isinstance(effect, Attempt):
        return _choices(effect) + _attempt(effect)
    inner = [child for child in children(effect) if isinstance(child, Effect)]
    if not inner:
        return _instruction(effect)
    gists = [gist for child in inner for gist in _effect(child)]
    return _choices(effect) + (_done_by(effect.who, gists) if isinstance(effect, As) else gists)


def _instruction(effect: Effect) -> list[Gist]:
    if isinstance(effect, Fight):
        return [
            gist_on(GistVerb.FIGHTER, effect.one),
            gist_on(GistVerb.FIGHT, effect.other or effect.one),
        ]
    if isinstance(effect, DealDamage):
        amount = effect.amount
        if isinstance(amount, StatOf) and amount.stat is Stat.POWER:
            return [gist_on(GistVerb.FIGHTER, effect.source), gist_on(GistVerb.BITE, effect.to)]
        return [_sized(gist_on(GistVerb.DAMAGE, effect.to), amount)]
    if isinstance(effect, AddMana):
        return [_mana(effect)]
    if isinstance(effect, Put):
        return _done_by(effect.who, [gist_on(_MOVES_TO[effect.to], effect.what)])
    if isinstance(effect, Tap):
        return [gist_on(GistVerb.UNTAP if effect.untap else GistVerb.TAP, effect.what)]
    if isinstance(effect, AddCounters):
        return [
            replace(
                _sized(gist_on(GistVerb.COUNTERS, effect.on), effect.amount), detail=effect.kind
            )
        ]
    if isinstance(effect, TakeCounters):
        gist = _sized(gist_on(GistVerb.COUNTERS, effect.what), effect.amount)
        return [replace(gist, amount=-(gist.amount or _GUESS), detail=effect.kind)]
    if isinstance(effect, Search):
        return [_sought(some) for some in effect.wanted] + _choices(effect)
    if isinstance(effect, paying.Pay):
        return [
            Gist(GistVerb.PAY.value, "you", effect.cost.mana.value()),
            *gists_of_cost(effect.cost),
        ]
    if isinstance(effect, Create):
        token = effect.token
        gist = _sized(gist_on(GistVerb.CREATE, effect.who), effect.amount)
        one = replace(gist, amount=token.power, toughness=token.toughness, detail=token.name)
        traits = [f"with {a.name}" for a in token.abilities if isinstance(a, Keyword)]
        one = replace(one, of=(tuple(names_in(token.types, TYPE_NAMES) + traits),))
        return [one] * min(gist.amount, 5)
    if isinstance(effect, EnterTapped):
        return [Gist(effect.gist_verb().value, "self", detail="tapped")] if effect.tapped else []
    if isinstance(effect, EnterWith):
        return [
            replace(_sized(gist_on(effect.gist_verb(), THIS), effect.amount), detail=effect.kind)
        ]
    if isinstance(effect, Attach) and effect.to is not None:
        return [gist_on(GistVerb.EQUIP if effect.what == THIS else GistVerb.ATTACH, effect.to)]
    if isinstance(effect, Surrender) and isinstance(effect.what, Some):
        gist = _sized(gist_on(effect.gist_verb(), effect.who), effect.what.least)
        return [replace(gist, of=tuple(describe(effect.what.group)))]
    if isinstance(effect, Surrender) and isinstance(effect.what, All):
        if not isinstance(effect.who, (You, Actor)):
            gist = replace(_in_general(effect), most=_ANY_NUMBER)
            return [replace(gist, of=tuple(describe(effect.what)))]
    if isinstance(effect, Mark) and not effect.is_status():
        return [gist_on(effect.gist_verb(), effect.what)]
    return [_in_general(effect)]


def _sought(some: Some) -> Gist:
    fits = tuple([("in library", *words) for words in describe(some.group)])
    return _sized(Gist(GistVerb.SEARCH.value, "chosen", fits=fits), some.most)


def _choices(effect: Effect) -> list[Gist]:
    """A target that only says who pays, or whose things are meant, is a target all the same."""
    return [
        gist_on(GistVerb.CHOOSE, child) for child in children(effect) if isinstance(child, Target)
    ]


def _mana(effect: AddMana) -> Gist:
    palette, gist = effect.palette, _sized(gist_on(GistVerb.ADD_MANA, effect.who), effect.amount)
    types = palette.colors if isinstance(palette, Colors) else 0 if palette is None else ANY_COLOR
    for choice in effect.choices:
        for kind in choice:
            types |= kind
    each = max([len(choice) for choice in effect.choices], default=1)
    return replace(gist, amount=gist.amount * each, detail="".join(names_in(types, MANA_LETTERS)))


def gists_of_mod(mod: Mod, affects: Selector) -> list[Gist]:
    if isinstance(mod, Pump):
        gist = _sized(gist_on(GistVerb.PUMP, affects), mod.power)
        return [replace(gist, toughness=_sized(gist, mod.toughness).amount)]
    if isinstance(mod, SetStats):
        gist = _sized(gist_on(GistVerb.SET_STATS, affects), mod.power)
        return [replace(gist, toughness=_sized(gist, mod.toughness).amount)]
    if isinstance(mod, Grant):
        names = [a.name if isinstance(a, Keyword) else "ability" for a in mod.abilities]
        return [replace(gist_on(GistVerb.GRANT, affects), detail=name) for name in names]
    if isinstance(mod, (AddTypes, SetTypes)) and mod.types & CREATURE:
        return [gist_on(GistVerb.ANIMATE, affects)]
    if isinstance(mod, Rule):
        narrowed = any(not isinstance(child, Amount) for child in children(mod))
        detail = mod.text() if isinstance(mod, CantGetCounters) else mod.key().value
        return [replace(gist_on(GistVerb.RULE, affects), detail=detail, maybe=narrowed)]
    if isinstance(mod, Replacement):
        gists = [replace(gist_on(GistVerb.REPLACE, affects), detail=mod.gist_verb().value)]
        if isinstance(mod, AsEnters) and alike(mod.what, THIS):
            return gists + _effect(mod.effect)
        return gists + _effect(mod.price) if isinstance(mod, EnterIfPaid) else gists
    return [gist_on(mod.gist_verb(), affects)]


def _in_general(node: Effect | Cost) -> Gist:
    parts = children(node)
    nouns = [part for part in parts if isinstance(part, Selector)]
    nouns = [noun for noun in nouns if not isinstance(noun, (You, Actor))] or nouns
    nouns = [noun for noun in nouns if isinstance(noun, (Target, Targeted))] or nouns
    amounts = [part for part in parts if isinstance(part, Amount)]
    gist = gist_on(node.gist_verb(), nouns[0]) if nouns else gist_on(node.gist_verb(), YOU)
    gist = replace(gist, brief=any(isinstance(part, Duration) for part in parts))
    return _sized(gist, amounts[0] if amounts else None)


def gist_on(verb: GistVerb, what: Selector) -> Gist:
    if isinstance(what, (Remember, Within)):
        return gist_on(verb, what.what)
    if isinstance(what, Target):
        gist = replace(_among(verb, "target", what.group), slot=what.slot)
        return replace(gist, most=_most(what.least, what.most))
    if isinstance(what, Targeted):
        return Gist(verb.value, "target", slot=what.slot)
    if isinstance(what, Some):
        return replace(_among(verb, "chosen", what.group), most=_most(what.least, what.most))
    if isinstance(what, (You, Actor)):
        return Gist(verb.value, "you")
    if isinstance(what, (This, Attached)):
        return Gist(verb.value, "self" if isinstance(what, This) else "attached")
    if what.is_group():
        return _among(verb, "each", what)
    return _aside(verb, what)


def _among(verb: GistVerb, on: str, group: Selector) -> Gist:
    gist = Gist(verb.value, on, fits=tuple(describe(group)))
    for node in walk(group):
        if isinstance(node, (Target, Targeted)) and any(TARGETS in words for words in gist.fits):
            gist = replace(gist, slot=node.slot)
        elif isinstance(node, HasStat):
            gist = _per(gist, node.amount)
    return gist


def _aside(verb: GistVerb, what: Selector) -> Gist:
    """What the triggering event was about, or the controller of that or of a target."""
    words: tuple[str, ...] = ()
    if isinstance(what, (ControllerOf, OwnerOf)):
        words, what = ("player",), what.what
        if isinstance(what, (Target, Targeted)):
            return Gist(verb.value, "other", fits=((*words, TARGETS),), slot=what.slot)
    if isinstance(what, Recall) and what.name is Memory.PLAYER:
        return Gist(verb.value, "other", fits=(("player", "cause"),))
    if isinstance(what, Recall) and what.name is Memory.SUBJECT:
        return Gist(verb.value, "other", fits=((*words, "cause"),))
    return Gist(verb.value, "other")


def _most(least: Amount, most: Amount | None) -> int:
    if alike(least, ONE) and alike(most, ONE):
        return 0
    return _ANY_NUMBER if most is None else most.number if isinstance(most, Num) else _GUESS


def _per(gist: Gist, amount: Amount) -> Gist:
    times = 1
    if isinstance(amount, Times) and isinstance(amount.factor, Num):
        times, amount = amount.factor.number, amount.amount
    if not (isinstance(amount, CountOf) and isinstance(amount.what, All)):
        return gist
    per = tuple(describe(amount.what))
    return gist if any(UNKNOWN in words for words in per) else replace(gist, per=per, times=times)


def _sized(gist: Gist, amount: Amount | None) -> Gist:
    if amount is None or isinstance(amount, Num):
        return replace(gist, amount=amount.number if isinstance(amount, Num) else 0)
    parts = walk(amount)
    sign = -1 if any(isinstance(part, Num) and part.number < 0 for part in parts) else 1
    if any(isinstance(part, X) for part in parts):
        return replace(gist, amount=sign, varies="x")
    return replace(_per(gist, amount), amount=sign * _GUESS, varies="other")
