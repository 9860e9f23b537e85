"""Prints a hash of each of some seeded games. Every process and build must print the same."""

from hashlib import sha256

import msgspec

from apnap.cards.builtin import DECKS
from apnap.engine.referee import Referee
from apnap.engine.storage.checkpoints import dump_game
from apnap.engine.turn.opening import new_game, seed_from
from apnap.sim.local import step
from apnap_sdk import make_bot


def digest(decks, name, seed):
    referee, total = Referee(new_game(decks, seed_from(seed)), log=True), sha256()
    bots = [make_bot(name, seed + seat) for seat in range(len(decks))]
    while (decision := referee.decision) is not None:
        seen = [decision, referee.view(decision.seat), referee.take_log()]
        total.update(msgspec.msgpack.encode(seen))
        step(referee, bots[decision.seat])
    total.update(dump_game(referee.game))
    return total.hexdigest()


if __name__ == "__main__":
    every = list(DECKS.values())
    for place, deck in enumerate(every):
        for bot in ("fuzz", "heuristic"):
            print(digest([deck, every[place - 1]], bot, place))
