"""What is kept of each release's stored data, to hold later ones to it."""

import dataclasses
from pathlib import Path

from apnap.engine.storage.nodes import dump_node, stored_classes

FOLDER = Path(__file__).parent
NODES = FOLDER / "nodes.json"
REQUIRED = "required"


def _default(field):
    if field.default is dataclasses.MISSING:
        return REQUIRED
    if dataclasses.is_dataclass(field.default):
        return dump_node(field.default).hex()
    return repr(field.default)


def _shape(cls):
    if not dataclasses.is_dataclass(cls):
        return dict.fromkeys(cls, "member")
    return {field.name: _default(field) for field in dataclasses.fields(cls) if field.init}


def node_fields():
    """Each set's members, and each node class's fields with the defaults that storing omits."""
    return {name: _shape(cls) for name, cls in stored_classes().items()}


def summary(game):
    return {
        "turn": [game.turn.number, game.turn.step, game.turn.priority],
        "life": [player.life for player in game.players],
        "libraries": [[obj.card.name for obj in player.library] for player in game.players],
        "hands": [[obj.card.name for obj in player.hand] for player in game.players],
        "board": [[obj.card.name, obj.tapped, obj.counters] for obj in game.battlefield],
        "stack": [game.name_of(obj.id) for obj in game.stack],
        "effects": len(game.effects),
    }
