"""A bot that searches: it tries the heuristic's likelier answers in redealt games."""

from __future__ import annotations

from apnap.engine.referee import Referee
from apnap.sim.expert.lines import lines_for
from apnap.sim.expert.search import WORK, best_line
from apnap.sim.local import SearchBot
from apnap_sdk import Answer, Decision, View
from apnap_sdk.bots.heuristic.memory import Memory
from apnap_sdk.bots.heuristic.pilot import must_look


class ExpertBot(SearchBot):
    """It counts its work and never looks at a clock, so a seed gives the same game anywhere."""

    work = WORK  # for one decision, at most

    def __init__(self) -> None:
        self.memory = Memory()

    def choose(self, view: View, decision: Decision) -> Answer:
        if not must_look(self.memory, decision.raw, *view.glance):
            return decision.default
        lines = lines_for(self.memory, view.raw, decision.raw)
        line = lines[best_line(lines, self._deal, self.work)]
        self.memory = line.memory
        return Answer(tuple(line.picks))

    def retry(self, view: View, decision: Decision, reason: str) -> Answer:
        return decision.default

    def _deal(self) -> Referee:
        return self.imagine().referee
