"""Events that an opponent's spell or ability causes, and activations without {T}."""

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Condition, Effect, Selector, Trigger
from apnap.engine.model.terms import EXILE, GRAVEYARD, HAND
from apnap.engine.phrases.caused_events import Compelled, WithoutTapping
from apnap.engine.phrases.event_patterns import Moves, On
from apnap.engine.phrases.references import SOURCE
from apnap.engine.phrases.selectors import THIS
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import HOLE, ThatPlayer
from apnap.oracle.trees import rewrite


@rule(
    "triggered",
    "when a spell or ability an opponent controls causes you to discard this card ,"
    " [if <condition> ,] <instructions>",
)
def made_to_discard(condition: Condition | None, effect: Effect) -> Triggered | None:
    """The ability works from wherever the card has gone (113.6k)."""
    if condition is None and isinstance(effect, If):
        return None  # 603.4
    discarded = Compelled(Moves(THIS, HAND, verb=Verb.DISCARDED))
    effect = rewrite(effect, ThatPlayer, lambda _: SOURCE)
    return Triggered(discarded, effect, condition, GRAVEYARD | EXILE)


_UNTAPPING = "without {T} in its activation cost"


@rule("deed", f"activate(s) (<any object> 's ability|an ability of <any object>) {_UNTAPPING}")
def activates_untapping(one: Selector | None, other: Selector | None) -> Trigger:
    return WithoutTapping(On(EventKind.ACTIVATE, one or other, player=HOLE))
