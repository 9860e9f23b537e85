"""Crew (702.122), saddle (702.171) and station (702.184)."""

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.designations import Proclaim
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.station import StationValue
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Keyword
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Mod
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ARTIFACT, CREATURE
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import Ruled
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import SUBJECT, Recall
from apnap.engine.phrases.selectors import THIS
from apnap.engine.phrases.stats import Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import OTHER_CREATURES, keyword
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import HOLE


def _tapping(name: str, power: int) -> Costs:
    return paying(UseTotal(Spending.TAP, OTHER_CREATURES, Stat.POWER, Num(power), EventKind(name)))


@rule("keyword", "crew <number>")
def crew(power: int) -> Keyword:
    """Rule 702.122a."""
    alive = Apply(THIS, (AddTypes(ARTIFACT | CREATURE),), THIS_TURN)
    effect = sequence(alive, Proclaim(EventKind.CREWED))
    ability = Activated(_tapping("crew", power), effect, tag=Tag.CREW)
    return keyword("crew", ability, detail=power)


_SADDLE = sequence(Apply(THIS, (Ruling(RuleKey.SADDLED),), THIS_TURN), Proclaim(EventKind.SADDLED))
_SADDLED = Ruled(RuleKey.SADDLED)


@rule("keyword", "saddle <number>")
def saddle(power: int) -> Keyword:
    """Rule 702.171a."""
    ability = Activated(_tapping("saddle", power), _SADDLE, activation=AS_A_SORCERY, tag=Tag.SADDLE)
    return keyword("saddle", ability, detail=str(power))


phrases("quality", {"saddled": _SADDLED})

phrases(
    "happening", {"attacks while saddled": While(On(EventKind.ATTACK, HOLE), Is(SUBJECT, _SADDLED))}
)

rule("happening", "becomes <EventKind:crewed|saddled>")(lambda kind: On(kind, HOLE))

rule("happening", "<:crews|saddles> <any object>")(
    lambda verb, what: On(EventKind(verb[:-1]), HOLE, what)
)

rule("happened", "crewed <any object>")(lambda what: On(EventKind.CREW, HOLE, what))

rule("happened", "saddled <any object>")(lambda what: On(EventKind.SADDLE, HOLE, what))

phrases("mod", {"can't crew Vehicles": (Ruling(RuleKey.CANT_CREW),)})


@rule(
    "mod",
    "<:crews Vehicles|saddles Mounts and crews Vehicles> as though its power were <number> greater",
)
def pilots(what: str, more: int) -> tuple[Mod, ...]:
    kinds = ("crew", "saddle") if "Mounts" in what else ("crew",)
    return tuple([Ruling(RuleKey(f"{kind} bonus"), amount=Num(more)) for kind in kinds])


@rule("mod", "[<:saddles Mounts and>] crews Vehicles using its toughness rather than its power")
def by_toughness(saddles: str | None) -> tuple[Mod, ...]:
    crews = Ruling(RuleKey.CREWS_BY_TOUGHNESS)
    return (Ruling(RuleKey.SADDLES_BY_TOUGHNESS), crews) if saddles else (crews,)


_STATION = Activated(  # 702.184a
    paying(UseObjects(Spending.TAP, OTHER_CREATURES)),
    AddCounters(THIS, "charge", StationValue(Recall(Verb.TAPPED))),
    activation=AS_A_SORCERY,
    tag=Tag.STATION,
)

phrases("keyword", {"station": keyword("station", _STATION)})
