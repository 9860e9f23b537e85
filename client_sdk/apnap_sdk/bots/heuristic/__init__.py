"""A bot that plays any deck by rules of thumb, from the summaries in its view."""

from __future__ import annotations

from apnap_sdk.bot import Bot
from apnap_sdk.bots.heuristic import pilot
from apnap_sdk.bots.heuristic.memory import Memory
from apnap_sdk.decision import Answer, Decision
from apnap_sdk.view import View


class HeuristicBot(Bot):
    def __init__(self) -> None:
        self.memory = Memory()

    def choose(self, view: View, decision: Decision) -> Answer:
        step, my_turn, top = view.glance
        if not pilot.must_look(self.memory, decision.raw, step, my_turn, top):
            return decision.default
        return Answer(tuple(pilot.answer(self.memory, view.raw, decision.raw)))

    def retry(self, view: View, decision: Decision, reason: str) -> Answer:
        return decision.default
