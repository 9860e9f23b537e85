"""Effects that give each basic land type another type of mana (106.12b)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.mana.production import Produce
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.mana_pool import symbols
from apnap.engine.model.node import Play
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.qualities import HasSubtype
from apnap.engine.phrases.selectors import All
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ProducesByLandType(Replacement):
    """Land types, each with the mana that it produces instead. With several, its player chooses."""

    types: tuple[tuple[str, int], ...]

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MANA,)

    def _bits(self, game: Game, ctx: Ctx, event: Event) -> list[int]:
        return [
            bit
            for name, bit in self.types
            if On(EventKind.MANA, All(HasSubtype(name)), manner=Manner.TAPPED).matches(
                game, ctx, event
            )
        ]

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return (
            isinstance(event, Produce) and bool(event.types) and bool(self._bits(game, ctx, event))
        )

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Produce)
        bits, picks = self._bits(game, bound.ctx, event), [0]
        if len(bits) > 1:
            options = [Option(symbols((bit,))) for bit in bits]
            picks = yield from ask.pick(
                game, event.player, "Add which mana?", options, topic="mana"
            )
        event.set_types([bits[picks[0]]] * len(event.types))
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.PRODUCES_INSTEAD

    def text(self) -> str:
        each = [f"each {name} produces {symbols((bit,))}" for name, bit in self.types]
        return f"If tapped for mana, {listed(each)} instead of any other type"
