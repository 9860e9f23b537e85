"""Modal spells and abilities (700.2)."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.modal import Modal, Period
from apnap.engine.model.kinds import Amount, Condition, Effect
from apnap.engine.model.node import changed
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.references import Target
from apnap.oracle.grammar.sentences.instructions import passage
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.resolving.mentions import is_players
from apnap.oracle.resolving.pronouns import ThatPlayer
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


rule("modal", "choose one at random — <modes>")(lambda modes: Modal(modes, at_random=True))


@rule("modal", "an opponent chooses one — <modes>")
def opponent_chooses(modes: Choices) -> Effect | None:
    """Rule 700.2e. "That player" is the one who chose."""
    if any(is_players(target.group) for mode in modes for target in find(mode, Target)):
        return None
    named = [rewrite(mode, ThatPlayer, lambda _: AnOpponent()) for mode in modes]
    return Modal(tuple(named), by_opponent=True)


# Pawprints (700.2i)

rule("pawprints", "{P}")(lambda: 1)
rule("pawprints", "<pawprints> {P}")(lambda count: count + 1)
rule("priced mode", "<pawprints> — <sentences> [¶]")(lambda price, mode: ((price, passage(mode)),))


@rule(
    "modal",
    "choose up to <number> {P} worth of modes . you may choose the same mode more than once ."
    " <priced modes>",
)
def worth_of_modes(most: int, priced: tuple[tuple[int, Effect], ...]) -> Effect:
    prices, modes = zip(*priced, strict=True)
    return Modal(modes, 0, most, repeat=True, pawprints=prices)


@rule("modal", "choose up to X , where X is <amount> — <modes>")
def up_to_x(amount: Amount, modes: Choices) -> Effect:
    return Modal(modes, 0, len(modes), amount=amount)
