"""Keywords that tie a card to another creature or player: banding, haunt and assist."""

from __future__ import annotations

from apnap.engine.casting.extras import OnResolving
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.banding import BandsWith
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.assist import Assist
from apnap.engine.mechanics.keywords.haunt import Haunt, Haunted
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Keyword, Triggered
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    INSTANT,
    SORCERY,
    STACK,
)
from apnap.engine.phrases.conditions import Exists, Is
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, All, Within
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import Finished

rule("ability", "bands with other <many> .")(lambda noun: BandsWith(noun.what()))  # 702.22b
phrases("keyword", {"assist": keyword("assist", OwnCost(Assist()))})  # 702.132a

# Rule 702.55a. A spell that does not resolve haunts nothing.
_HAUNT = Haunt(Target(0, All(HasType(CREATURE))))
_AFTER_RESOLVING = OnResolving(
    sequence(
        Put(Within(THIS, STACK), GRAVEYARD),
        If(Exists(Within(THIS, GRAVEYARD)), Reflexive(Triggered(WhenDone(), _HAUNT))),
    ),
    Is(THIS, HasType(INSTANT | SORCERY)),
)
_ON_DYING = Triggered(Moves(THIS, BATTLEFIELD, GRAVEYARD), _HAUNT)
_HAUNTED_DIES = Moves(Haunted(), BATTLEFIELD, GRAVEYARD)
phrases("keyword", {"haunt": Keyword("haunt", (Finished(_ON_DYING), Finished(_AFTER_RESOLVING)))})


@rule("ability", "when the creature this card haunts dies , <instructions>")
def when_haunted_dies(effect: Effect) -> Ability:
    return Triggered(_HAUNTED_DIES, effect, zone=EXILE)  # 702.55c


@rule("ability", "when <this> enters or the creature it haunts dies , <instructions>")
def on_entering_too(this: Selector, effect: Effect) -> tuple[Ability, ...]:
    return Triggered(Moves(this, to=BATTLEFIELD), effect), when_haunted_dies(effect)
