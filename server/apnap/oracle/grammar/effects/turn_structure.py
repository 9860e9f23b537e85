"""Extra turns, phases and steps (500.7 to 500.10), skipping (614.10) and ending the turn (724)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.game.turn_structure import (
    BEGINNING_PHASE,
    COMBAT_PHASE,
    MAIN_PHASES,
    EndTurn,
    ExtraSteps,
    ExtraTurns,
    FirstCombat,
    InExtraTurn,
    SkipNext,
    ThroughExtraTurn,
)
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.kinds import Amount, Effect
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import END, MAIN2, UPKEEP
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.conditions import During, TurnOf
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, YOU
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.steps import Skipped
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.trees import contains

act("take <count> extra turn(s) after this one")(lambda count: ExtraTurns(ACTOR, count))
act("end the turn")(EndTurn)


_UNPREVENTABLE = Apply(
    EVERYONE,
    (Ruling(RuleKey.DAMAGE_CANT_BE_PREVENTED, condition=InExtraTurn(own=True)),),
    ThroughExtraTurn(),
)


@rule("sentences", "<sentences> at the beginning of that turn 's end step , <statement> .")
def in_that_turn(earlier: Sentences, effect: Effect) -> Sentences | None:
    last = [part for part in earlier if part != _UNPREVENTABLE][-1]
    if not isinstance(last, ExtraTurns) or last.amount != ONE or contains(effect, Target):
        return None
    moment = While(AtStep(END, EVERYONE), InExtraTurn(own=True))
    return (*earlier, Delay(Triggered(moment, effect), ThroughExtraTurn()))


phrases(
    "skipped",
    {
        "untap step(s)": Skipped.UNTAP,
        "upkeep step(s)": Skipped.UPKEEP,
        "draw step(s)": Skipped.DRAW,
        "combat phase(s)": Skipped.COMBAT,
    },
)
act("skip (your|their) next <skipped>")(lambda what: SkipNext(ACTOR, what))
act("skip (your|their) next (turn|<figure> turns)")(
    lambda count: SkipNext(ACTOR, Skipped.TURN, count or ONE)
)

phrases(
    "extra phases",
    {
        "(is|'s) an additional combat phase": COMBAT_PHASE,
        "are two additional combat phases": COMBAT_PHASE * 2,
        "is an additional beginning phase": BEGINNING_PHASE,
    },
)
phrases("then main", {"[,] followed by an additional main phase": True})


@rule(
    "clause",
    "after this [<:main|combat>] phase , there <extra phases> [<then main>]",
)
def after_this_phase(phase: str | None, steps: tuple[int, ...], main: bool | None) -> Effect:
    """ "After this main phase" adds nothing if it resolves at another time."""
    effect = ExtraSteps((*steps, MAIN2) if main else steps)
    return If(During(MAIN_PHASES if phase == "main" else COMBAT_PHASE), effect) if phase else effect


rule("clause", "there <extra phases> after this phase [<then main>]")(
    lambda steps, main: after_this_phase(None, steps, main)
)


@rule("clause", "you get <count> additional upkeep step(s) after this <:phase|step>")
def extra_upkeeps(count: Amount, after: str) -> Effect:
    """Rule 500.10a."""
    return If(TurnOf(YOU), ExtraSteps((UPKEEP,), after_step=after == "step", amount=count))


phrases("condition", {"it 's the first combat phase of the turn": FirstCombat()})


rule("clause", "<third player> skips all combat phases of their next turn")(
    lambda who: (
        DuringNextTurn(who, who, (Ruling(RuleKey.SKIPS_COMBAT),))
        if isinstance(who, Target)
        else None
    )
)
