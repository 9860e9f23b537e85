"""A bot that plays any deck by rules of thumb, from the summaries in its view."""

from __future__ import annotations

from collections import Counter

from apnap_protocol.decisions import Kind
from apnap_sdk.bot import Bot
from apnap_sdk.bots.heuristic import choices, combat
from apnap_sdk.bots.heuristic.judge import Judge
from apnap_sdk.bots.heuristic.plays import best_play
from apnap_sdk.decision import Answer, Decision
from apnap_sdk.view import View

_REPEATS = 8  # of one play in a turn, so that nothing free is done for ever
_PLAYS_A_TURN = 60


class HeuristicBot(Bot):
    def __init__(self) -> None:
        self._turn = 0
        self._tried: Counter[tuple[int, str]] = Counter()
        self._last = (0, "")
        self._mulligans = 0

    def choose(self, view: View, decision: Decision) -> Answer:
        kind = decision.kind
        if decision.raw.acts_for >= 0:
            return decision.default  # an opponent's turn is best wasted
        if kind is Kind.PRIORITY:
            return self._act(view, decision)
        if kind is Kind.MULLIGAN:
            again = choices.wants_mulligan(view, self._mulligans)
            self._mulligans += again
            return decision.confirm(again)
        if kind is Kind.ATTACK:
            return combat.attack(Judge(view), decision)
        if kind is Kind.BLOCK:
            return combat.block(Judge(view), decision)
        answer = choices.choose(Judge(view), decision)
        if answer == decision.cancel:
            self._tried[self._last] = _REPEATS
        return answer

    def retry(self, view: View, decision: Decision, reason: str) -> Answer:
        return decision.default

    def _act(self, view: View, decision: Decision) -> Answer:
        options = decision.lands + decision.spells + decision.abilities
        if not options:
            return decision.default
        if view.turn != self._turn:
            self._turn, self._tried = view.turn, Counter()
        options = [o for o in options if self._tried[o.raw.ref, o.label] < _REPEATS]
        option = best_play(Judge(view), options) if self._tried.total() < _PLAYS_A_TURN else None
        if option is None:
            return decision.default
        self._last = option.raw.ref, option.label
        self._tried[self._last] += 1
        return option.answer
