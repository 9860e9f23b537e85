"""Running one scenario to a verdict."""

import traceback
from dataclasses import dataclass, field
from typing import Literal

from apnap.cards.errors import CompilerCrash, UnknownCard, UnsupportedCard
from apnap.engine.model.game import Game
from apnap.scenario.board import CardSource
from apnap.scenario.files import Unreadable
from apnap.scenario.model import Failure, Scenario
from apnap.scenario.playing import Table

Verdict = Literal["pass", "fail", "unsupported", "error"]


@dataclass
class Outcome:
    name: str
    result: Verdict
    detail: str = ""
    log: list[str] = field(default_factory=list)
    game: Game | None = None  # as it was when play stopped
    crash: Exception | None = None


def run(scenario: Scenario | Unreadable, cards: CardSource) -> Outcome:
    """Whatever goes wrong is in the outcome, so that one scenario never stops the rest."""
    if isinstance(scenario, Unreadable):
        return Outcome(scenario.name, "error", scenario.why)
    outcome, table = Outcome(scenario.name, "pass"), Table(scenario)
    try:
        outcome.result, outcome.detail = _missing_cards(scenario, cards)
        if outcome.result != "pass":
            return outcome
        table.play(cards)
    except Failure as failure:
        detail = table.names.spell_out(str(failure))
        located = detail.startswith(scenario.where.rpartition(":")[0])
        outcome.result, outcome.detail = "fail", ("" if located else f"{scenario.where}: ") + detail
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        outcome.result, outcome.crash = "error", error
        outcome.detail = f"{scenario.where}: the engine raised {error!r} in {frame.name}"
    outcome.game = table.game
    for event in table.log:
        rule = f" ({event.rule})" if event.rule else ""
        outcome.log.append(table.names.spell_out(event.text) + rule)
    return outcome


def _missing_cards(scenario: Scenario, cards: CardSource) -> tuple[Verdict, str]:
    refused: dict[str, str] = {}
    for entry in scenario.entries():
        try:
            cards(entry.card)
        except CompilerCrash as crash:
            return "error", str(crash)
        except UnsupportedCard as refusal:
            refused[entry.card] = str(refusal)
        except UnknownCard as error:
            return "error", f"{entry.where or scenario.where}: {error}"
    return ("unsupported" if refused else "pass"), "; ".join(refused.values())
