"""Instructions whose events happen at the same time (608.2f)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.node import Play, walk
from apnap.engine.model.roles import NewObjects, Results
from apnap.engine.rules.pipeline import happen


class Batched(Effect):
    """An instruction whose events can happen at the same time as others."""

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        raise NotImplementedError

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from happen(game, (yield from self.events(game, ctx)))

    def product(self) -> str:
        """What it deals or creates, as its text says it."""
        raise NotImplementedError

    def text_with(self, products: str) -> str:
        """Its text, with other words in place of its `product`."""
        raise NotImplementedError

    def text(self) -> str:
        return self.text_with(self.product())


@dataclass(frozen=True)
class Together(Effect):
    """Several amounts of damage, or kinds of token, that one instruction makes at once (608.2f)."""

    parts: tuple[Effect, ...]

    def _batched(self) -> list[Batched]:
        """The parts, less any `Noting` that the compiler has put round them for now."""
        return [node for node in walk(self, Ability) if isinstance(node, Batched)]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        events: list[Event] = []
        for part in self.parts:
            assert isinstance(part, Batched)
            events.extend((yield from part.events(game, ctx)))
        yield from happen(game, events)

    def outcome(self) -> Verb | None:
        return self._batched()[0].outcome()

    def results(self) -> Results:
        new = self._batched()[0].results().new
        return Results(new=None if new is None else NewObjects(new.zone))

    def text(self) -> str:
        parts = self._batched()
        return parts[0].text_with(listed([part.product() for part in parts]))
