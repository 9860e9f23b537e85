"""Modal spells and abilities (700.2)."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.modal import Modal, Period
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.node import changed
from apnap.engine.phrases.references import Target
from apnap.oracle.grammar.sentences.instructions import passage
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.trees import find, rewrite

Count = tuple[int, int]
Choices = tuple[Effect, ...]

rule("mode", "• <sentences>")(passage)
rule("modes", "<mode> <mode>")(lambda first, second: (first, second))
rule("modes", "<modes> <mode>")(lambda earlier, last: (*earlier, last))
rule("mode count", "<number>")(lambda count: (count, count))
rule("mode count", "up to <number>")(lambda count: (0, count))
phrases("mode count", {"one or both": (1, 2), "one or more": (1, 99), "any number": (0, 99)})
alias("instructions", "<modal>")


@rule("modal", "choose <mode count> (—|. <:you may choose the same mode more than once> .) <modes>")
def modal(count: Count, repeat: str | None, modes: Choices) -> Effect:
    return Modal(
        modes, count[0], count[1] if repeat else min(count[1], len(modes)), repeat=bool(repeat)
    )


@rule("modal", "choose one that hasn't been chosen [<:this turn>] — <modes>")
def each_once(turn: str | None, modes: Choices) -> Effect:
    return Modal(modes, once=Period.TURN if turn else Period.GAME)


@rule(
    "modal",
    "choose one . if <condition> [as you cast this spell] , [<:you may>]"
    " choose (both|<mode count>) instead . <modes>",
)
def more_if(condition: Condition, may: str | None, count: Count | None, modes: Choices) -> Effect:
    least, most = count or (2, 2)
    bounds = (1 if may else least, min(most, len(modes)))
    return Modal(modes, when=condition, instead=bounds)


@rule("modal", "choose <mode count> . each mode must target a different player . <modes>")
def different_players(count: Count, modes: Choices) -> Effect | None:
    if any(len(find(mode, Target)) != 1 for mode in modes):
        return None
    apart = [rewrite(mode, Target, lambda one: changed(one, distinct=True)) for mode in modes[1:]]
    return modal(count, None, (modes[0], *apart))
