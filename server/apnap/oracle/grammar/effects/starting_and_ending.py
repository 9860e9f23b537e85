"""Opening hands (103.6), and winning and losing the game (104)."""

from __future__ import annotations

from apnap.engine.mechanics.game.ending import DrawGame, LoseGame, WinGame
from apnap.engine.mechanics.game.opening_hand import BeginsInPlay, ShownAtStart
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.terms import MAIN1, UPKEEP
from apnap.engine.phrases.conditions import Not, TurnOf
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, YOU
from apnap.engine.rules.zones import Arrival
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import phrases, rule

act("win the game")(lambda: WinGame(ACTOR))
act("lose the game")(lambda: LoseGame(ACTOR))
phrases("clause", {"the game is a draw": DrawGame()})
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
