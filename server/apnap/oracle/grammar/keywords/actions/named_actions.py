"""Keyword actions that are one instruction each, and the events that they make."""

from __future__ import annotations

from apnap.engine.mechanics.actions.adapt import Adapt
from apnap.engine.mechanics.actions.amass import Amass
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.endure import Endure
from apnap.engine.mechanics.actions.explore import Explore
from apnap.engine.mechanics.actions.learn import Learn
from apnap.engine.mechanics.actions.performing import Perform, Performed
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.scry import Fateseal
from apnap.engine.mechanics.actions.suspect import Suspect
from apnap.engine.mechanics.actions.time_travel import TimeTravel
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import OneWay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Costs, Keyword, Triggered
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import ARTIFACT, BATTLEFIELD, CREATURE, EXILE, GRAVEYARD, LAND
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Recalled, X
from apnap.engine.phrases.characteristics import Extreme
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Flagged, Is, Not
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import WhileThere
from apnap.engine.phrases.event_patterns import Moves, On
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.players import OwnerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Target
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, All, Within
from apnap.engine.phrases.stats import Stat
from apnap.oracle.grammar.effects.predefined_tokens import predefined
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.verbs import cards_in, predicate
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, Aside, ThisWay
from apnap.oracle.trees import contains, rewrite

_OWN_CREATURES = All(all_of(HasType(CREATURE), ControlledBy(ACTOR)))


@act("investigate [<how often>]")
def investigate(often: Amount | None) -> Effect | None:
    clue = predefined("Clue")
    return (
        Perform(ACTOR, EventKind.INVESTIGATE, Aside(Create(ACTOR, clue)), often or ONE)
        if clue
        else None
    )


@act("incubate <figure>")
def incubate(amount: Amount) -> Effect | None:
    """Rule 701.53."""
    front, back = predefined("Incubator"), token_face(0, ("Phyrexian",), ARTIFACT | CREATURE)
    how = (ArrivesWithCounters(PLUS_ONE, amount),)
    return Create(ACTOR, front, how=how, back=back) if front else None


@act("bolster <figure>")
def bolster(amount: Amount) -> Effect:
    """Rule 701.39a."""
    weakest = all_of(
        _OWN_CREATURES.what, Extreme(Stat.TOUGHNESS, greatest=False, among=_OWN_CREATURES)
    )
    return Perform(
        ACTOR, EventKind.BOLSTER, Aside(AddCounters(Some(All(weakest)), PLUS_ONE, amount))
    )


@act("blight <figure>")
def blight(amount: Amount) -> Effect:
    """Rule 701.68a."""
    return Perform(
        ACTOR, EventKind.BLIGHT, Aside(AddCounters(Some(_OWN_CREATURES), MINUS_ONE, amount))
    )


@act("forage")
def forage() -> Effect:
    """Rule 701.61a."""
    exile = Put(Some(cards_in(GRAVEYARD), Num(3), Num(3)), EXILE, who=ACTOR)
    eat = Sacrifice(ACTOR, Some(All(all_of(HasSubtype("Food"), ControlledBy(ACTOR)))))
    return Perform(ACTOR, EventKind.FORAGE, Aside(OneWay((exile, eat))))


@act("adapt <figure>")
def adapt(amount: Amount) -> Effect:
    """Rule 701.46a."""
    return Adapt(Not(Is(THIS, HasCounter(PLUS_ONE))), AddCounters(THIS, PLUS_ONE, amount))


@act("monstrosity <figure>")
def monstrosity(amount: Amount) -> Effect:
    """Rule 701.37a."""
    grow = sequence(
        Mark(THIS, Designation.MONSTROUS, amount=amount), AddCounters(THIS, PLUS_ONE, amount)
    )
    return If(Not(Is(THIS, Designated(Designation.MONSTROUS))), grow)


@rule("triggered", "when <this> becomes monstrous , <instructions>", preference=Preference.OWN_RULE)
def when_monstrous(this: Selector, effect: Effect) -> Triggered | None:
    """Rule 701.37c."""
    if not contains(effect, X):
        return None
    return Triggered(
        On(EventKind.MONSTROUS, this), rewrite(effect, X, lambda _: Recalled(Memory.AMOUNT))
    )


@act("earthbend <figure>", placed=True)
def earthbend(at: int, amount: Amount) -> Effect:
    """Rule 701.66a."""
    land = Target(at, All(all_of(HasType(LAND), ControlledBy(YOU))))
    mods = (AddTypes(CREATURE), SetStats(ZERO, ZERO), Grant((Keyword("haste"),)))
    back = Triggered(
        Moves(land, BATTLEFIELD, GRAVEYARD | EXILE), Put(SUBJECT, BATTLEFIELD, tapped=True)
    )
    steps = sequence(Apply(land, mods), AddCounters(land, PLUS_ONE, amount), Delay(back))
    return Perform(ACTOR, EventKind.EARTHBEND, steps)


act("suspect <object>")(Suspect)
act("amass <subtypes> <figure>")(lambda subtype, amount: Amass(ACTOR, subtype, amount))
phrases("pronoun", {"the amassed Army|the Army you amassed": ThisWay(Verb.AMASSED)})
act("learn")(lambda: Learn(ACTOR))
act("fateseal <figure>")(lambda amount: Fateseal(ACTOR, amount))
act("clash with (an opponent|<third player>)")(lambda rival: Clash(ACTOR, rival))
phrases("fact", {"you win [the clash]": Flagged(Memory.CLASH_WON, "you won the clash")})
phrases("fact", {"you won": Flagged(Memory.AMOUNT, "you won")})
phrases(
    "deed",
    {"clash and win": While(On(EventKind.CLASH, player=HOLE), Flagged(Memory.AMOUNT, "winning"))},
)
act("harness <this>")(lambda this: Mark(this, Designation.HARNESSED))

predicate("explore [<how often>]")(lambda often: Explore(HOLE, often or ONE))
predicate("explore again")(lambda: Explore(HOLE))
predicate("connive [<figure>]")(lambda amount: Connive(HOLE, amount or ONE))
predicate("endure <figure>")(lambda amount: Endure(HOLE, amount))
rule("predicate", "(is|are|'s|become(s)) no longer suspected")(
    lambda: Mark(HOLE, Designation.SUSPECTED, 0)
)

for _name in ("monstrous", "renowned", "suspected", "harnessed"):
    phrases("quality", {_name: Designated(Designation(_name))})
    phrases("happening", {f"becomes {_name}": On(EventKind(_name), HOLE)})
phrases(
    "happening", {"explores": On(EventKind.EXPLORE, HOLE), "connives": On(EventKind.CONNIVE, HOLE)}
)
rule("happening", "explores a <Manner:land|nonland> card")(
    lambda sort: On(EventKind.EXPLORE, HOLE, manner=sort)
)
for _forms in (
    *("scry scries scried", "surveil surveils surveilled", "clash clashes clashed"),
    *("investigate investigates investigated", "proliferate proliferates proliferated"),
    *("forage forages foraged", "earthbend earthbends earthbent"),
):
    _verb, _third, _past = _forms.split()
    phrases("deed", {f"{_verb}|{_third}": On(EventKind(_verb), player=HOLE)})
    phrases("deed done", {_past: On(EventKind(_verb), player=HOLE)})
_SEARCHES = On(EventKind.SEARCH, player=HOLE, manner=Manner.OWN)
phrases("deed", {"search(es) (your|their) library": _SEARCHES})
phrases("deed done", {"searched (your|their) library": _SEARCHES})


@act("airbend <object>")
def airbend(what: Selector) -> Effect:
    """Rule 701.65a."""
    for_two = MayPlay(OwnerOf(RECIPIENT), changed(PERMITTED, cost=Costs(ManaCost(2))))
    exiled = Within(ThisWay(Verb.EXILED), EXILE)
    told = If(Exists(exiled), Performed(EventKind.AIRBEND))  # 701.65b
    return sequence(Put(what, EXILE, who=ACTOR), Apply(exiled, (for_two,), WhileThere()), told)


act("time travel")(lambda: TimeTravel(ACTOR))  # 701.56a
