"""Run this package to record the node classes, and a checkpoint of a new version."""

import json

import msgspec

from apnap.cards.decks import load_deck
from apnap.cards.library import Library
from apnap.engine.storage.checkpoints import dump_game
from apnap.engine.storage.nodes import VERSION
from tests.engine.properties.games import Fuzzed
from tests.engine.storage.kept import FOLDER, NODES, node_fields, summary


def lively_checkpoint():
    """The first priority with a spell on the stack, a token, a lasting effect and a graveyard."""
    decks = [load_deck(Library(), name, "freeform") for name in ("serpents", "armory", "hydras")]
    for seed in range(1000):
        for referee in Fuzzed(decks, seed):
            game = referee.game
            busy = game.stack and game.effects and game.players[0].graveyard
            if referee.at_priority() and busy and any(obj.token for obj in game.battlefield):
                return referee.checkpoint()[0]
    raise SystemExit("no game got that far")


path = FOLDER / f"checkpoint-{VERSION}.msgpack"
if not path.exists():
    game = lively_checkpoint()
    path.write_bytes(msgspec.msgpack.encode({"game": dump_game(game), "holds": summary(game)}))
rows = [f" {json.dumps(name)}: {json.dumps(row)}" for name, row in sorted(node_fields().items())]
NODES.write_text("{\n" + ",\n".join(rows) + "\n}\n")
