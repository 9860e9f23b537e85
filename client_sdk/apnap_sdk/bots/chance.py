"""Bots that play by chance. They never look at the view."""

from __future__ import annotations

from collections import Counter

from apnap_protocol import decisions as wire
from apnap_protocol.decisions import BY_HAND, Kind
from apnap_sdk.bot import Bot
from apnap_sdk.decision import Answer, Decision
from apnap_sdk.view import View

_PLAYS = frozenset({"pass", "land", "cast"})
_SELDOM = {"mana": 0.02, "repeat": 0.05}
_BUSY_TURN = 15  # actions, after which it tires: a free ability would otherwise fill the game


class RandomBot(Bot):
    """Picks evenly among passing, lands and spells. It keeps any hand and activates nothing."""

    def choose(self, view: View, decision: Decision) -> Answer:
        return Answer(tuple(self.picks(decision.raw)))

    def retry(self, view: View, decision: Decision, reason: str) -> Answer:
        return decision.default

    def picks(self, question: wire.Decision) -> list[int]:
        kind, options, rng = question.kind, question.options, self.rng
        if kind is Kind.PRIORITY:
            return [rng.choice([n for n, option in enumerate(options) if option.action in _PLAYS])]
        if kind is Kind.ATTACK:
            attackers = [n for n in range(len(options)) if rng.random() < 0.5]
            return [x for n in attackers for x in (n, rng.randrange(len(options[n].targets)))]
        if kind is Kind.BLOCK:
            blocks = [(n, rng.randrange(-1, len(o.targets))) for n, o in enumerate(options)]
            return [x for block in blocks if block[1] >= 0 for x in block]
        if kind is Kind.MULLIGAN or kind is Kind.PAY or kind is Kind.DIVIDE:
            return question.default
        if kind is Kind.NUMBER:
            if options:
                return [rng.choice(options).amount]
            return [rng.randint(question.min, question.max)]
        return rng.sample(range(len(options)), rng.randint(question.min, question.max))


class FuzzBot(RandomBot):
    """Any legal answer may come. `counts` tallies the answers given, by kind."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._turn = self._actions = 0

    def choose(self, view: View, decision: Decision) -> Answer:
        if view.turn != self._turn:
            self._turn, self._actions = view.turn, 0
        if decision.cancellable and self.rng.random() < 0.1:
            self.counts["cancel"] += 1
            return decision.cancel
        self.counts[decision.kind.value] += 1
        return super().choose(view, decision)

    def retry(self, view: View, decision: Decision, reason: str) -> Answer:
        self.counts["refused"] += 1
        if self.counts["refused"] % 8 == 0:  # chance alone may never meet a requirement
            return decision.default
        return super().choose(view, decision)

    def picks(self, question: wire.Decision) -> list[int]:
        kind, options, rng = question.kind, question.options, self.rng
        if kind is Kind.PRIORITY:
            return self._act(options)
        if kind is Kind.MULLIGAN:
            return [int(rng.random() < 0.25)]
        if question.topic == "repeat":
            return [rng.randint(question.min, min(question.max, 5))]
        if kind is Kind.PAY:
            return [rng.randrange(len(options))]
        if kind is Kind.DIVIDE:
            spare = question.max - question.min * len(options)
            cuts = [0, *sorted([rng.randint(0, spare) for _ in options[1:]]), spare]
            return [question.min + cuts[n + 1] - cuts[n] for n in range(len(options))]
        if kind is Kind.BLOCK:
            picks: list[int] = []
            for index, option in enumerate(options):
                count = rng.randint(0, min(option.amount, len(option.targets)))
                for target in rng.sample(range(len(option.targets)), count):
                    picks += index, target
            return picks
        return super().picks(question)

    def _act(self, options: list[wire.Option]) -> list[int]:
        """Mana is seldom wasted, and passing stays likely, so that games get somewhere."""
        weights = [_SELDOM.get(option.action, 1.0) for option in options]
        weights[0] = max(1.0, sum(weights) / 5) * max(1, self._actions - _BUSY_TURN) ** 2
        index = self.rng.choices(range(len(options)), weights)[0]
        self._actions += index > 0
        action = options[index].action
        self.counts[action] += 1
        if action in ("cast", "activate", "special") and self.rng.random() < 0.25:
            self.counts["by hand"] += 1
            return [index, BY_HAND]
        return [index]
