"""Keywords that stand for activated abilities."""

from typing import Any

from apnap.engine.casting.costs import TAP_SELF, UseObjects
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.game.designations import Mark, Proclaim
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.flow import If, sequence
from apnap.engine.mechanics.keywords.ninjutsu import ReturnAttacker
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesTransformed
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.cost_changes import LessByOwnCost
from apnap.engine.model.abilities import NO_COST, Activated, Costs, Keyword, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.events import ATTACK, CAST
from apnap.engine.model.kinds import Amount, Effect, Filter, Mod, Selector, Trigger
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.terms import (
    ARTIFACT,
    BASIC,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    STACK,
)
from apnap.engine.phrases.amounts import Num, StatOf, Tally
from apnap.engine.phrases.conditions import Exists, Is, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import EitherEvent, Moves, On, enters
from apnap.engine.phrases.filters import (
    ControlledBy,
    HasStat,
    HasSubtype,
    HasSupertype,
    HasType,
    Other,
    Ruled,
    all_of,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import SUBJECT, Recall, Target
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import THIS, YOU, All, Some, This, Union, Within
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import LEAVES_TO
from apnap.oracle.grammar.casting.activated import both, named
from apnap.oracle.grammar.casting.alternatives import AT_END, HASTE
from apnap.oracle.grammar.casting.cost_keywords import keyword
from apnap.oracle.grammar.casting.costs import DISCARD_THIS, SACRIFICE_THIS, paying
from apnap.oracle.grammar.casting.rare_costs import YOUR_CREATURES
from apnap.oracle.grammar.instructions.verbs import cards_in
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.parser import phrases, rule, word_class
from apnap.oracle.pronouns import HOLE
from apnap.oracle.trees import contains

EXILE_THIS = paying(UseObjects("exile", THIS))
_A_CREATURE = Target(0, All(HasType(CREATURE)))
_OTHER_CREATURES = All(all_of(YOUR_CREATURES.what, Other()))


def _ability(name: str, cost: Costs, more: Costs, effect: Effect, **limits: Any) -> Keyword:
    return keyword(name, cost.text(), Activated(cost.plus(more), effect, tag=name, **limits))


def _fetch(what: Filter) -> Effect:
    found = Recall("found")
    search = Search(YOU, YOU, (Some(All(what)),), LIBRARY)
    return sequence(search, Look(YOU, found, True), Put(found, HAND), Shuffle(YOU))


@word_class("cycled type")
def cycled_type(word: str) -> Filter | None:
    stem = word.removesuffix("cycling").capitalize()
    if not word.endswith("cycling"):
        return None
    return HasType(LAND) if stem == "Land" else HasSubtype(stem) if stem in CARD_TYPES_OF else None


@rule("keyword", "[<:basic|artifact>] <cycled type> <keyword cost>")
def typecycling(prefix: str | None, what: Filter, cost: Costs) -> Keyword:
    """Rules 702.29e and 702.29f."""
    if prefix:
        what = all_of(what, HasSupertype(BASIC) if prefix == "basic" else HasType(ARTIFACT))
    ability = Activated(cost.plus(DISCARD_THIS), _fetch(what), HAND, tag="cycling")
    return keyword(f"{what.text().lower()}cycling", cost.text(), ability, Keyword("cycling"))


@rule("deed", "cycle(s) <any object>")
def cycles(what: Selector) -> Trigger | None:
    return None if contains(what, This) else On("cycle", what, player=HOLE)


@rule("triggered", "when you cycle <this> , <instructions>", penalty=-1)
def when_cycled(this: Selector, effect: Effect) -> Triggered:
    """Rule 702.29c: it triggers from wherever the card ends up."""
    return Triggered(On("cycle", THIS), effect, zone=GRAVEYARD | EXILE)


@rule("deed", "cycle(s) or discard(s) <any object>", penalty=-1)
def cycles_or_discards(what: Selector) -> Trigger:
    """Rule 702.29d: once, since cycling discards."""
    return Moves(what, HAND, verb="discarded", player=HOLE)


@rule("keyword", "transmute <keyword cost>")
def transmute(cost: Costs) -> Keyword:
    """Rule 702.53a."""
    same = HasStat("mana value", "exactly", StatOf("mana value", THIS))
    return _ability("transmute", cost, DISCARD_THIS, _fetch(same), zone=HAND, sorcery=True)


@rule("keyword", "transfigure <keyword cost>")
def transfigure(cost: Costs) -> Keyword:
    """Rule 702.71a."""
    same = all_of(HasType(CREATURE), HasStat("mana value", "exactly", StatOf("mana value", THIS)))
    search = Search(YOU, YOU, (Some(All(same)),), LIBRARY)
    effect = sequence(search, Put(Recall("found"), BATTLEFIELD), Shuffle(YOU))
    return _ability("transfigure", cost, SACRIFICE_THIS, effect, sorcery=True)


@rule("triggered", "when you cast or cycle <this> , <instructions>", penalty=-1)
def when_cast_or_cycled(this: Selector, effect: Effect) -> Triggered:
    either = EitherEvent((On(CAST, THIS), On("cycle", THIS)))
    return Triggered(either, effect, zone=STACK | GRAVEYARD | EXILE)


@rule("keyword", "reinforce <figure> — <cost>")
def reinforce(count: Amount, cost: Costs) -> Keyword:
    """Rule 702.77a."""
    made = _ability(
        "reinforce", cost, DISCARD_THIS, AddCounters(_A_CREATURE, PLUS_ONE, count), zone=HAND
    )
    return changed(made, detail=f"{count.text()}—{cost.text()}")


@rule("keyword", "scavenge <keyword cost>")
def scavenge(cost: Costs) -> Keyword:
    """Rule 702.97a."""
    counters = AddCounters(_A_CREATURE, PLUS_ONE, StatOf("power", THIS))
    return _ability("scavenge", cost, EXILE_THIS, counters, zone=GRAVEYARD, sorcery=True)


rule("keyword", "outlast <keyword cost>")(  # 702.107a
    lambda cost: _ability(
        "outlast", cost, paying(TAP_SELF), AddCounters(THIS, PLUS_ONE), sorcery=True
    )
)
rule("keyword", "level up <keyword cost>")(  # 702.87a
    lambda cost: _ability("level up", cost, NO_COST, AddCounters(THIS, "level"), sorcery=True)
)


@rule("keyword", "unearth <keyword cost>")
def unearth(cost: Costs) -> Keyword:
    """Rule 702.84a."""
    here = Within(THIS, BATTLEFIELD)
    exile = Delay(Triggered(AT_END, Put(here, EXILE)))
    risen = sequence(Apply(THIS, (HASTE,)), Mark(THIS, LEAVES_TO, EXILE), exile)
    effect = sequence(Put(THIS, BATTLEFIELD), If(Exists(here), risen))
    return _ability("unearth", cost, NO_COST, effect, zone=GRAVEYARD, sorcery=True)


@rule("keyword", "[<:commander>] ninjutsu <keyword cost>")
def ninjutsu(commander: str | None, cost: Costs) -> Keyword:
    """Rules 702.49a and 702.49d."""
    sneak_in = Put(THIS, BATTLEFIELD, True, how=(ArrivesAttacking(Recall("attacked")),))
    zone = HAND | COMMAND if commander else HAND
    return _ability("ninjutsu", cost, paying(ReturnAttacker()), sneak_in, zone=zone)


def _tapping(name: str, power: int) -> Costs:
    return paying(UseTotal("tap", _OTHER_CREATURES, "power", Num(power), name))


@rule("keyword", "crew <number>")
def crew(power: int, per_turn: int = 0) -> Keyword:
    """Rule 702.122a."""
    alive = Apply(THIS, (AddTypes(ARTIFACT | CREATURE),), THIS_TURN)
    effect = sequence(alive, Proclaim("crewed"))
    ability = Activated(_tapping("crew", power), effect, per_turn=per_turn, tag="crew")
    return keyword("crew", str(power) + " (once each turn)" * per_turn, ability)


rule("ability", "crew <number> . activate only once each turn .")(lambda power: crew(power, 1))

_SADDLE = sequence(Apply(THIS, (Ruling("saddled"),), THIS_TURN), Proclaim("saddled"))
_SADDLED = Ruled("saddled")


@rule("keyword", "saddle <number>")
def saddle(power: int) -> Keyword:
    """Rule 702.171a."""
    ability = Activated(_tapping("saddle", power), _SADDLE, sorcery=True, tag="saddle")
    return keyword("saddle", str(power), ability)


phrases("quality", {"saddled": _SADDLED})
phrases("happening", {"attacks while saddled": While(On(ATTACK, HOLE), Is(SUBJECT, _SADDLED))})
rule("happening", "becomes <:crewed|saddled>")(lambda kind: On(kind, HOLE))
rule("happening", "<:crews|saddles> <any object>")(lambda verb, what: On(verb[:-1], HOLE, what))
rule("happened", "crewed <any object>")(lambda what: On("crew", HOLE, what))
rule("happened", "saddled <any object>")(lambda what: On("saddle", HOLE, what))
phrases("mod", {"can't crew Vehicles": (Ruling("can't crew"),)})


@rule(
    "mod",
    "<:crews Vehicles|saddles Mounts and crews Vehicles> as though its power were <number> greater",
)
def pilots(what: str, more: int) -> tuple[Mod, ...]:
    kinds = ("crew", "saddle") if "Mounts" in what else ("crew",)
    return tuple([Ruling(f"{kind} bonus", amount=Num(more)) for kind in kinds])


_STATION = Activated(  # 702.184a
    paying(UseObjects("tap", _OTHER_CREATURES)),
    AddCounters(THIS, "charge", StatOf("power", Recall("tapped"))),
    sorcery=True,
    tag="station",
)
phrases("keyword", {"station": keyword("station", "", _STATION)})


@rule("keyword", "reconfigure <keyword cost>")
def reconfigure(cost: Costs) -> Keyword:
    """Rules 702.151a and 702.151b."""
    attached = Is(THIS, AttachedTo(All(HasType(CREATURE))))
    on = Activated(cost, Attach(THIS, Target(0, _OTHER_CREATURES)), sorcery=True, tag="reconfigure")
    off = Activated(cost, Attach(THIS, None), sorcery=True, condition=attached, tag="reconfigure")
    return keyword(
        "reconfigure", cost.text(), on, off, Static(THIS, (RemoveTypes(CREATURE),), attached)
    )


@rule("ability", "boast — <whole activated>")
def boast(ability: Activated) -> Keyword:
    """Rule 702.142a."""
    attacked = both(ability.condition, at_least(Tally(On(ATTACK, THIS))))
    return named("boast", changed(ability, per_turn=1, condition=attacked))


@rule("ability", "power-up — <whole activated>")
def power_up(ability: Activated) -> Keyword:
    """Rule 702.193a."""
    fresh = LessByOwnCost(at_least(Tally(enters(THIS))))
    return named("power-up", changed(ability, per_game=1, discount=(*ability.discount, fresh)))


@rule("keyword", "craft with (<one>|<number> <many>) <mana>")
def craft(one: Noun | None, count: int | None, many: Noun | None, mana: ManaCost) -> Keyword | None:
    """Rule 702.167a."""
    noun = one or many
    if noun is None or noun.zone != BATTLEFIELD:
        return None
    what = noun.having(Other()).what()
    materials = Union((All(all_of(what, ControlledBy(YOU))), cards_in(GRAVEYARD, YOU, what)))
    cost = EXILE_THIS.plus(paying(UseObjects("exile", materials, Num(count or 1))))
    back = Put(THIS, BATTLEFIELD, owner_controls=True, how=(ArrivesTransformed(),))
    made = _ability("craft", Costs(mana), cost, back, sorcery=True)
    return changed(made, detail=f"with {count or 1} {noun.what().text()} {mana.text()}")
