"""Triggers on tapping for mana (605.1b), and effects that replace the mana (106.12b)."""

from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.mana.adding import AddMana, Colors, Palette
from apnap.engine.mechanics.mana.types import ForMana, ProducesInstead
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Condition, Effect, Mod, Selector, Trigger
from apnap.engine.model.terms import ANY_TYPE, COLORLESS
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import Target
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.trees import contains

# Being tapped for mana (106.12)


def _tapped(what: Selector, who: Selector | None = None) -> On:
    return On(EventKind.MANA, what, player=who, manner=Manner.TAPPED)


rule("tapping", "<any player> tap(s) <any object> for mana")(lambda who, what: _tapped(what, who))
rule("tapping", "<any object> is tapped for mana")(_tapped)
rule("tapping", "<any player> tap(s) <any object> for <mana type>")(
    lambda who, what, bit: ForMana(_tapped(what, who), Colors(bit))
)


rule("tapping", "<tapping> while <condition>")(While)


@rule("mana trigger", "whenever <tapping> , if <condition> , <instructions>")
def on_tapping(trigger: Trigger, condition: Condition | None, effect: Effect) -> Triggered:
    """Rule 605.1b."""
    is_mana = contains(effect, AddMana) and not contains(effect, Target)
    return Triggered(trigger, effect, condition, immediate=is_mana)


rule("mana trigger", "whenever <tapping> , <instructions>", preference=Preference.NOT_INTERVENING)(
    lambda trigger, effect: on_tapping(trigger, None, effect)
)
alias("ability", "<mana trigger>")
rule("sentences", "<duration> , <mana trigger>")(
    lambda duration, ability: (Delay(ability, duration, once=False),)
)

rule("new mana", "<mana type>")(lambda bit: Colors(bit))
phrases("new mana", {"colorless mana": Colors(COLORLESS)})
phrases("new mana", {"[one] mana of a color of your choice": Colors()})
phrases("old mana", {"type": (ANY_TYPE, False), "type and amount": (ANY_TYPE, True)})


@rule("global mod", "if <tapping> , it produces <new mana> instead of any other <old mana>")
def produces(when: Trigger, palette: Palette, old: tuple[int, bool]) -> tuple[Mod, ...]:
    replaced, single = old
    return (ProducesInstead(when, palette, replaced, single=single),)


@rule(
    "global mod", "if <tapping> , it produces (twice|<number> times) as much of that mana instead"
)
def multiplies(when: Trigger, factor: int | None) -> tuple[Mod, ...]:
    return (ProducesInstead(when, factor=factor or 2),)
