"""Where an ability's modes (700.2) and targets (115) are in its nodes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.abilities import Stackable
from apnap.engine.model.context import Ctx
from apnap.engine.model.kinds import Ability, Aim, Effect
from apnap.engine.model.node import Node, Play, walk
from apnap_protocol.decisions import Option

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


MODE_SHIFT: Final = 100
"""Added to target slots for each repeat of a mode (700.2d)."""


class Modes(Effect):
    def choices(self) -> tuple[Effect, ...]:
        raise NotImplementedError

    def bounds(self, game: Game, ctx: Ctx) -> tuple[int, int]:
        raise NotImplementedError

    def repeats(self) -> bool:
        return False

    def is_open(self, game: Game, ctx: Ctx, mode: int) -> bool:
        """Whether the mode may be chosen, targets aside."""
        return True

    def note_chosen(self, game: Game, ctx: Ctx) -> None:
        """Called once `ctx.modes` is set."""

    def choose_unusually(
        self, game: Game, ctx: Ctx, options: list[Option]
    ) -> Play[list[int] | None]:
        """The places of the options chosen; or None if its controller simply picks some."""
        yield from ()
        return None


class Aims:
    def __init__(self, root: Node) -> None:
        nodes = walk(root, Ability)  # a granted or delayed ability has targets of its own
        self.modal = next((node for node in nodes if isinstance(node, Modes)), None)
        self.targets = _targets([] if root is self.modal else walk(root, (Ability, Modes)))
        choices = self.modal.choices() if self.modal is not None else ()
        self.by_mode = [_targets(walk(mode, Ability)) for mode in choices]
        self.targeted = bool(self.targets) or any(self.by_mode)


def _targets(nodes: list[Node]) -> list[Aim]:
    """In the order of the text, but each after those that describe it: "from target player's"."""
    by_slot = {node.place(): node for node in nodes if isinstance(node, Aim)}
    ordered: dict[int, Aim] = {}
    for slot in sorted(by_slot):
        for part in reversed(walk(by_slot[slot], Ability)):
            if isinstance(part, Aim):
                ordered.setdefault(part.place(), part)
    return list(ordered.values())


def aims_of(ability: Stackable) -> Aims:
    facts = ability.cache()
    if facts.aims is None:
        facts.aims = Aims(ability.instructions())
    return facts.aims
