"""The Ring tempts you (701.54)."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.the_ring import Tempt
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.model.abilities import Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Effect, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import COMMAND, END_COMBAT, HAND, LEGENDARY
from apnap.engine.phrases.amounts import ONE, Num, StatOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import ControlledBy, Other, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.references import SUBJECT, Recall
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, YOU, All
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import CREATURES, complete
from apnap.oracle.grammar.phrases.conditions import has_standing
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import phrases, rule

_BEARS = all_of(Designated(Designation.RING_BEARER), ControlledBy(YOU))
_BEARER = All(_BEARS)


def _ring_ability(level: int, trigger: Trigger, effect: Effect) -> Triggered:
    return Triggered(
        While(trigger, has_standing(Designation.TEMPTED, YOU, level)), effect, zone=COMMAND
    )


_STRONGER = All(
    HasStat(Stat.POWER, Comparison.GREATER_THAN, StatOf(Stat.POWER, Recall(Memory.RULED)))
)
_LOOT = sequence(Draw(YOU, ONE), Discard(YOU, Some(cards_in(HAND))))
_BLOCKER = Recall(Memory.BLOCKER)
_DOOM = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(ControllerOf(_BLOCKER), _BLOCKER)))
_LOST = On(EventKind.CONTROL, All(Designated(Designation.RING_BEARER)), player=YOU)
_RING = complete(
    Static(
        _BEARER,
        (AddTypes(supertypes=LEGENDARY), Ruling(RuleKey.CANT_BE_BLOCKED, _STRONGER)),
        zone=COMMAND,
    ),
    _ring_ability(2, On(EventKind.ATTACK, _BEARER), _LOOT),
    _ring_ability(3, On(EventKind.BLOCK, source=_BEARER), ForEach(Memory.BLOCKER, SUBJECT, _DOOM)),
    _ring_ability(
        4,
        On(EventKind.DAMAGE, EVERYONE, _BEARER, manner=Manner.COMBAT),
        LoseLife(OPPONENTS, Num(3)),
    ),
    Triggered(_LOST, Mark(SUBJECT, Designation.RING_BEARER, 0), zone=COMMAND, immediate=True),
)
phrases("clause", {"the Ring tempts you": Tempt(YOU, Face("The Ring", abilities=_RING))})
phrases("event", {"the Ring tempts you": On(EventKind.TEMPT, player=YOU)})
phrases(
    "event",
    {"you choose a creature as your Ring-bearer": On(EventKind.TEMPT, CREATURES, None, YOU)},
)
phrases("particular", {"your Ring-bearer": _BEARER})
phrases("description", {"your Ring-bearer": _BEARS})
rule("fact", "you chose a creature other than <this> as your Ring-bearer")(
    lambda this: Is(SUBJECT, Other())
)
