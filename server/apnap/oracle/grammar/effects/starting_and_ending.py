"""Opening hands (103.6), and winning and losing the game (104)."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.game.ending import LoseGame, WinGame
from apnap.engine.mechanics.game.opening_hand import BeginsInPlay, ShownAtStart
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.model.abilities import Costs, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import MAIN1, UPKEEP
from apnap.engine.phrases.conditions import Not, TurnOf
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, YOU
from apnap.engine.rules.zones import Arrival
from apnap.engine.turn.opening import MulliganAction
from apnap.oracle.grammar.sentences.clauses import act, by
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import Finished

act("win the game")(lambda: WinGame(ACTOR))
act("lose the game")(lambda: LoseGame(ACTOR))
rule("event", "<any player> loses the game")(lambda who: On(EventKind.LOSE_GAME, player=who))


@rule(
    "ability",
    "if <this> is in your opening hand [<:and you 're not the starting player>] , you may begin"
    " the game with (it|~) on the battlefield [<with counters>] . [if you do , <instructions>]",
)
def begins_in_play(
    this: Selector, second: str | None, how: tuple[Arrival, ...] | None, then: Effect | None
) -> Ability:
    """Before the first turn, the starting player counts as the active player (101.4e)."""
    return BeginsInPlay(Not(TurnOf(YOU)) if second else None, how or (), then)


phrases(
    "first moment",
    {
        "the first upkeep": AtStep(UPKEEP, EVERYONE),
        "your first upkeep": AtStep(UPKEEP, YOU),
        "your first main phase [of the game]": AtStep(MAIN1, YOU),
    },
)


@rule(
    "ability",
    "you may reveal this card from your opening hand . "
    "if you do , at the beginning of <first moment> , <instructions>",
)
def shown_at_start(moment: AtStep, effect: Effect) -> Ability:
    return ShownAtStart(Triggered(moment, effect))


rule(
    "ability",
    "you may reveal this card from your opening hand . "
    "if you do , <effect> at the beginning of <first moment> .",
)(lambda effect, moment: shown_at_start(moment, effect))


@rule(
    "ability",
    "you may reveal this card from your opening hand . if you do , when each opponent casts their"
    " first spell of the game , counter that spell unless that player pays <mana> .",
)
def taxes_first_spells(mana: ManaCost) -> Ability:
    """Each opponent's trigger is set up as the first upkeep begins, before anyone can cast."""
    toll = Attempt(Pay(Costs(mana)), PLAYER, otherwise=Counter(SUBJECT))
    first_spell = Triggered(On(EventKind.CAST, player=Recall(Memory.EACH)), toll)
    for_each = ForEach(Memory.EACH, OPPONENTS, Delay(first_spell))
    return Finished(ShownAtStart(Triggered(AtStep(UPKEEP, EVERYONE), for_each, immediate=True)))


rule("ability", "any time you could mulligan and this card is in your hand , you may <acts> .")(
    lambda effect: MulliganAction(by(YOU, effect))
)
