"""Where an ability's modes and targets are in its nodes."""

from __future__ import annotations

from apnap.engine.abilities import Stackable
from apnap.engine.modes import Modes
from apnap.engine.node import Node, walk
from apnap.engine.nodes.base import Ability, Aim


class Aims:
    def __init__(self, root: Node) -> None:
        nodes = walk(root, Ability)  # a granted or delayed ability has targets of its own
        self.modal = next((node for node in nodes if isinstance(node, Modes)), None)
        self.targets = _targets([] if root is self.modal else walk(root, (Ability, Modes)))
        choices = self.modal.choices() if self.modal is not None else ()
        self.by_mode = [_targets(walk(mode, Ability)) for mode in choices]
        self.targeted = bool(self.targets) or any(self.by_mode)


def _targets(nodes: list[Node]) -> list[Aim]:
    by_slot = {node.place(): node for node in nodes if isinstance(node, Aim)}
    return [by_slot[slot] for slot in sorted(by_slot)]


def aims_of(ability: Stackable) -> Aims:
    facts = ability.cache()
    if facts.aims is None:
        facts.aims = Aims(ability.instructions())
    return facts.aims
