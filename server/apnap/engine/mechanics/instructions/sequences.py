"""Instructions that are followed one after another (608.2c)."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import takewhile

from apnap.engine.mechanics.instructions.remembering import Noting
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.node import Play, walk
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.triggers import check_states


def scoped(effect: Effect) -> str:
    """Brackets show how far a branch of several instructions reaches."""
    return f"[{effect.text()}]" if isinstance(effect, Sequence) else effect.text()


def _ends_open(effect: Effect) -> bool:
    """Whether ", then" after it would read as part of its last branch."""
    return any(isinstance(node, Effect) and node.is_open_ended() for node in walk(effect))


@dataclass(frozen=True)
class Sequence(Effect):
    """Instructions that are followed in order (608.2c). Build one with `sequence`."""

    parts: tuple[Effect, ...]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for part in self.parts:
            yield from part.run(game, ctx)
            refresh(game)
            if EventKind.STATE in game.index.triggers:
                check_states(game)  # 603.8: not every instruction makes an event

    def possible(self, game: Game, ctx: Ctx) -> bool:
        """The first instruction must be, and so must every part of "pay ... and sacrifice"."""
        price = list(takewhile(_is_price, self.parts)) or [self.parts[0]]
        return all(part.possible(game, ctx) for part in price)

    def is_payment(self) -> bool:
        return self.parts[0].is_payment()

    def only_arranges(self) -> bool:
        return True

    def first_counters(self, game: Game, ctx: Ctx) -> dict[str, int]:
        return self.parts[0].first_counters(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        made: list[Mana] = []
        for part in self.parts:
            made.extend((yield from part.preview(game, ctx)))
        return made

    def text(self) -> str:
        text = self.parts[0].text()
        for before, part in zip(self.parts, self.parts[1:], strict=False):
            text += f"{'. Then' if _ends_open(before) else ', then'} {part.text()}"
        return text


def _is_price(effect: Effect) -> bool:
    inner = effect.effect if isinstance(effect, Noting) else effect
    return inner.is_payment() or inner.outcome() in (Verb.SACRIFICED, Verb.DISCARDED)


def sequence(*effects: Effect) -> Effect:
    """The instructions in order, with no `Sequence` nested or of one part."""
    parts = [p for e in effects for p in (e.parts if isinstance(e, Sequence) else (e,))]
    return parts[0] if len(parts) == 1 else Sequence(tuple(parts))
