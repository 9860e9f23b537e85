"""A worked example of search: flat Monte Carlo over redealt games."""

from __future__ import annotations

from apnap.sim.local import SearchBot
from apnap_sdk import Answer, Decision, Kind, View, make_bot


class MonteCarloBot(SearchBot):
    """Plays each answer out at random, halving the field after each round, and takes the best."""

    width = 8  # answers considered
    deals = 3  # games imagined in each round

    def choose(self, view: View, decision: Decision) -> Answer:
        if decision.kind is Kind.MULLIGAN:
            return decision.default
        if len(decision.lands) and not decision.spells:
            return decision.lands[0].answer
        scores = dict.fromkeys(self.imagine().answers(self.width), 0.0)
        while len(scores) > 1:
            for _ in range(self.deals):
                # Every answer meets the same deal and the same luck, so less of it is noise.
                deal, luck = self.imagine(), self.rng.getrandbits(32)
                for answer in scores:
                    game = deal.clone()
                    game.answer(answer)
                    winner = game.play([make_bot("random", luck)] * len(view.players)).winner
                    # A quick win beats a slow one, and a slow loss a quick one.
                    worth = 0.98 ** (game.turn - view.turn)
                    scores[answer] += worth if winner == view.seat else -worth
            best = sorted(scores, key=scores.__getitem__, reverse=True)[: len(scores) // 2]
            scores = {answer: scores[answer] for answer in best}
        return next(iter(scores))
