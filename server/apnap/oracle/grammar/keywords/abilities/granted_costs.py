"""Keywords with a cost that are given to cards and spells: "has flashback", "have prowl {2}{R}"."""

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.spells.granted_keywords import (
    GainAsCast,
    GrantAtManaCost,
    ItsManaCost,
    RestOfKeyword,
)
from apnap.engine.mechanics.spells.particular_costs import ReducedManaCost
from apnap.engine.mechanics.spells.permissions import PayInstead
from apnap.engine.model.abilities import NO_COST, Activated, CastWay, Costs, Keyword, Static
from apnap.engine.model.kinds import Ability, Condition, Filter, Mod, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Node, changed, field_names, map_children, walk
from apnap.engine.model.terms import STACK
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.selectors import EVERYONE, THIS, All
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.predefined_tokens import abilities_of
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.grammar.statics.abilities import Statics, provided, static
from apnap.oracle.parsing.parser import alias, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import Finished

_NAMES = (
    "blitz|embalm|encore|flashback|foretell|harmonize|mayhem|miracle|replicate|scavenge|unearth"
)
_STAND_IN = Costs(ManaCost(99))  # the keyword is read with this, which is then replaced


def _unwrapped(whole: Keyword) -> list[Ability]:
    return [part.ability if isinstance(part, Finished) else part for part in whole.parts]


def granted_ways(whole: Keyword) -> list[CastWay]:
    """The keyword's ways to cast, each of which gives its spell the rest of the keyword."""
    parts = _unwrapped(whole)
    rest = [part for part in parts if not isinstance(part, CastWay)]
    gains = (RestOfKeyword(Keyword(whole.name, tuple(rest))),) if rest else ()
    return [part.provided(gains=gains) for part in parts if isinstance(part, CastWay)]


def _with_own_cost(node: Node, less: int) -> Node:
    if isinstance(node, CastWay) and node.cost == _STAND_IN:
        extra = paying(ReducedManaCost(less)) if less else NO_COST
        return changed(node, cost=None, extra=node.extra.plus(extra), printed="")
    if isinstance(node, Costs) and node.mana == _STAND_IN.mana:
        return paying(ItsManaCost(), *node.parts)
    node = map_children(node, lambda child: _with_own_cost(child, less))
    return changed(node, printed="") if "printed" in field_names(node) else node


def _foretelling(way: CastWay, action: Activated) -> Activated:
    """Rule 702.143d: the card keeps its foretell cost in exile."""
    return changed(action, effect=sequence(action.effect, Apply(THIS, (Grant((way,)),))))


@rule(
    "at its cost",
    f"(the|its) <:{_NAMES}> cost is equal to (its|that card 's) mana cost [reduced by <mana>] .",
)
def at_its_cost(name: str, less: ManaCost | None) -> Keyword | None:
    (read,) = abilities_of(f"{name} {_STAND_IN.text()}")
    whole = _with_own_cost(read, less.generic if less else 0)
    assert isinstance(whole, Keyword)
    parts = _unwrapped(whole)
    if less and (less != ManaCost(less.generic) or ItsManaCost() in walk(whole)):
        return None
    if name == "foretell":
        way, action = parts
        assert isinstance(way, CastWay)
        assert isinstance(action, Activated)
        parts = [_foretelling(way, action)]
    elif ways := granted_ways(whole):
        parts = [*ways]
    detail = f"(its mana cost reduced by {less.text()})" if less else "(its mana cost)"
    return keyword(name, *parts, detail=detail)


def _grant(whole: Keyword) -> Mod:
    return (GrantAtManaCost if ItsManaCost() in walk(whole) else Grant)((whole,))


def _as_finished(part: Node) -> Node:
    return Finished(part) if isinstance(part, Ability) else part


def _other_costs(spells: Filter, ways: list[CastWay]) -> Statics | None:
    if not ways or any(way.zone or way.guise for way in ways):
        return None
    finished = [map_children(way, _as_finished) for way in ways]
    return (Static(EVERYONE, tuple([PayInstead(spells, way) for way in finished])),)


@rule("ability", f"[<period> ,] <group> has <:{_NAMES}> . <at its cost>")
def have_at_their_cost(
    period: Condition | None, group: Selector, name: str, whole: Keyword
) -> Statics | None:
    ways = [part for part in _unwrapped(whole) if isinstance(part, CastWay)]
    if ways and isinstance(group, All) and group.zone == STACK:
        statics = _other_costs(group.what, ways)
    else:
        statics = static(group, (_grant(whole),))
    if statics is None or name != whole.name:
        return None
    return provided(statics, period) if period else statics


@rule("sentences", f"<object> gain(s) <:{_NAMES}> until end of turn . <at its cost>")
def gains_at_its_cost(what: Selector, name: str, whole: Keyword) -> Sentences | None:
    return (Apply(what, (_grant(whole),), THIS_TURN),) if name == whole.name else None


@rule("plain static", "<priced> (has|have) <keyword>", preference=Preference.PART_OF_INSTRUCTION)
def spells_have_a_way(spells: Filter, whole: Ability) -> Statics | None:
    """Rule 601.3e: a card may be cast in a way that it would have as a spell."""
    return _other_costs(spells, granted_ways(whole)) if isinstance(whole, Keyword) else None


@rule("plain static", "<priced> gain <keyword> as you cast them")
def gain_as_cast(spells: Filter, whole: Ability) -> Statics | None:
    if not isinstance(whole, Keyword):
        return None
    if granted_ways(whole):
        return spells_have_a_way(spells, whole)
    return (Static(EVERYONE, (GainAsCast(spells, (whole,)),)),)


alias("keyword name", "<:foretell>")
rule("spell noun", "<spell noun> <cast from> with <any feature>")(Noun.having)
