"""What players can and can't do, and how often abilities trigger (613.11, 603.2d)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.model.abilities import Keyword, Static
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Selector, Trigger
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.counters import CantGetCounters
from apnap.engine.phrases.event_patterns import Moves, On, dies, enters
from apnap.engine.phrases.selectors import EVERYONE
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.events.patterns import about, either
from apnap.oracle.grammar.statics.abilities import Mods, Statics, static
from apnap.oracle.grammar.statics.restrictions import rulings
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.resolving.pronouns import HOLE

phrases(
    "player mod",
    {
        "can't gain life": rulings(RuleKey.CANT_GAIN_LIFE),
        "can't lose life": rulings(RuleKey.CANT_LOSE_LIFE),
        "can't draw cards": rulings(RuleKey.CANT_DRAW),
        "can't search libraries": rulings(RuleKey.CANT_SEARCH),
        "can't get counters": (CantGetCounters(),),
    },
)
rule("player mod", "can't get <counter> counters")(lambda kind: (CantGetCounters(kind),))
phrases(
    "global mod",
    {"your life total can't change": rulings(RuleKey.CANT_GAIN_LIFE, RuleKey.CANT_LOSE_LIFE)},
)


@rule("player mod", "can't draw more than <number> card(s) each turn")
def draw_limit(most: int) -> Mods:
    return (Ruling(RuleKey.DRAWS_AT_MOST, amount=Num(most)),)


@rule(
    "global mod",
    "damage that would reduce your life total to less than <number> reduces it to <number> instead",
)
def life_floor(below: int, floor: int) -> Mods | None:
    return (Ruling(RuleKey.LIFE_FLOOR, amount=Num(floor)),) if below == floor else None


rule("plain static", "the “ legend rule . ” doesn't apply to <object>")(
    lambda what: static(what, rulings(RuleKey.NO_LEGEND_RULE))
)

# Lands (305.2)

rule("more lands", "[up to] <count> additional land(s)")(
    lambda count: (Ruling(RuleKey.EXTRA_LANDS, amount=count),)
)
rule("plain static", "<player> may play <more lands> on each of (your|their) turns")(static)
rule("clause", "<player> may play <more lands> <duration>")(Apply)

# Triggered abilities

phrases(
    "cause verb",
    {
        "entering [the battlefield]": enters(HOLE),
        "dying": dies(HOLE),
        "leaving the battlefield": Moves(HOLE, BATTLEFIELD),
        "attacking": On(EventKind.ATTACK, HOLE),
        "being dealt damage": On(EventKind.DAMAGE, HOLE),
    },
)
alias("cause verbs", "<cause verb>")
rule("cause verbs", "<cause verb> or <cause verb>")(either)


def _retrigger(sources: Selector | None, cause: Trigger | None, *, never: bool = False) -> Statics:
    return (Static(EVERYONE, (Retrigger(sources, cause, never=never),)),)


_AGAIN = "(that ability|it) triggers an additional time"


@rule(
    "plain static",
    "if <any object> <cause verbs> causes a triggered ability of <any object> to trigger ,"
    f" {_AGAIN}",
)
def again_because(what: Selector, verb: Trigger, sources: Selector) -> Statics | None:
    cause = about(what, verb)
    return _retrigger(sources, cause) if cause else None


rule("plain static", f"if (a triggered|an) ability of <any object> triggers , {_AGAIN}")(
    lambda sources: _retrigger(sources, None)
)


@rule("plain static", "<group> <cause verbs> don't cause abilities [of <group>] to trigger")
def never_because(what: Selector, verb: Trigger, sources: Selector | None) -> Statics | None:
    cause = about(what, verb)
    return _retrigger(sources, cause, never=True) if cause else None


@rule("ability", "a deck can have (any number of|up to <number>) cards named <name> .")
def deck_limit(most: int | None, name: str) -> Keyword:
    """Rule 113.6n: it works before the game, where decks are checked against the printed text."""
    copies = "any number of" if most is None else f"up to {most}"
    return Keyword("a deck can have", (), f"{copies} cards named {name}.")


phrases(
    "global mod",
    {
        "spells and abilities your opponents control can't cause you"
        " to sacrifice permanents": rulings(RuleKey.CANT_BE_MADE_TO_SACRIFICE),
        "while voting , you may vote an additional time": rulings(RuleKey.MAY_VOTE_AGAIN),
        "while voting , you get an additional vote": rulings(RuleKey.EXTRA_VOTE),
    },
)
