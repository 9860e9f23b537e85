"""Exiling a spell as it resolves, and wording about the cards that are in exile (406)."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.one_shot.arrivals import ArrivesUnder
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.exiling import ExileInstead
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import Costs, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Effect, Selector, Trigger
from apnap.engine.model.terms import BATTLEFIELD, EXILE, GRAVEYARD, LAND, STACK
from apnap.engine.phrases.caused_events import UntilCast
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.durations import WhileThere
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.filters import Non, State, Status, all_of
from apnap.engine.phrases.narrowed_events import Except
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Target
from apnap.engine.phrases.relations import PutWith
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, All, Within
from apnap.engine.rules.zones import Arrival
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.permissions import Playing
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.resolving.pronouns import HOLE
from apnap.oracle.trees import contains, zone_of


def exiled_as_it_resolves(
    spell: Selector,
    how: tuple[Arrival, ...] = (),
    then: Effect | None = None,
    *,
    owner: Selector | None = None,
    optional: bool = False,
) -> Effect:
    """Rule 608.2n. It applies only if the graveyard is that of `owner`."""
    resolves = Moves(RECIPIENT, STACK, GRAVEYARD, Verb.RESOLVED, owner=owner)
    sequel = Triggered(Moves(All(IsA(Sort.CARD), EXILE), to=EXILE), then) if then else None
    instead = ExileInstead(Except(resolves, Manner.UNRESOLVED), how, sequel, optional=optional)
    return Apply(Within(spell, STACK), (instead,))


@rule(
    "triggered",
    "<trigger> , exile (it|that card|that spell) [<with counters>] instead of putting it into"
    " (a|<:your>) graveyard as it resolves . [if you do , <instructions>]",
)
def exile_as_it_resolves(
    trigger: Trigger, how: tuple[Arrival, ...] | None, yours: str | None, then: Effect | None
) -> Triggered | None:
    if trigger.kinds() != (EventKind.CAST,) or (then and contains(then, Target)):
        return None
    effect = exiled_as_it_resolves(SUBJECT, how or (), then, owner=YOU if yours else None)
    return Triggered(trigger, effect)


@rule("target", "target [<:face-up>] <exiled>", placed=True)
def exiled_target(at: int, face_up: str | None, noun: Noun) -> Target | None:
    noun = noun.having(Non(Status(State.FACE_DOWN))) if face_up else noun
    return None if noun.plural else Target(at, All(noun.what(), EXILE))


@rule("cost act", "put <some> into (its owner's|that player's) graveyard")
def process(some: Some) -> Costs | None:
    if zone_of(some.group) != EXILE or some != Some(some.group):
        return None
    return paying(DoAsCost(Put(some, GRAVEYARD, who=ACTOR)))


@rule("playing", "<:play|cast> (a|an) <one>")
def one_from_exile(verb: str, noun: Noun) -> Playing | None:
    if noun.zone != EXILE:
        return None
    return Playing(All(noun.what(), EXILE), verb == "play", several=False)


phrases(
    "playing",
    {
        "cast this card for as long as it remains exiled": Playing(
            Within(THIS, EXILE), duration=WhileThere()
        )
    },
)
_THIS_AS_SPELL = all_of(IsA(Sort.SPELL), SpellFrom(THIS))
phrases("duration", {"until this card is cast from exile": UntilCast(_THIS_AS_SPELL)})
phrases(
    "deed",
    {"play(s) a land from exile": Moves(All(HasType(LAND)), EXILE, BATTLEFIELD, Verb.PLAYED, HOLE)},
)
rule("qualifier", "created with (<this>|it)")(lambda _: PutWith())  # 607.2c
alias("keyword name", "<:warp|disturb>")
rule("onto", "<onto> under an opponent 's control")(
    lambda onto: onto.also(ArrivesUnder(AnOpponent()))
)
