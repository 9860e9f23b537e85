"""Opening hands (103.6), and winning and losing the game (104)."""

from __future__ import annotations

from apnap.engine.abilities import Triggered
from apnap.engine.events import LOSE_GAME
from apnap.engine.nodes.base import Ability, Effect
from apnap.engine.nodes.fate import BeginsInPlay, DrawGame, LoseGame, ShownAtStart, WinGame
from apnap.engine.nodes.patterns import AtStep, On
from apnap.engine.nodes.selectors import ACTOR, EVERYONE, YOU
from apnap.engine.terms import MAIN1, UPKEEP
from apnap.oracle.grammar.clauses import act
from apnap.oracle.parser import phrases, rule

act("win the game")(lambda: WinGame(ACTOR))
act("lose the game")(lambda: LoseGame(ACTOR))
phrases("clause", {"the game is a draw": DrawGame()})
rule("event", "<any player> loses the game")(lambda who: On(LOSE_GAME, player=who))

rule(
    "ability",
    "if <this> is in your opening hand , you may begin the game with it on the battlefield .",
)(lambda _: BeginsInPlay())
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
