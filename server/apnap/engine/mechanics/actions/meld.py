"""Meld (701.42)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.card import Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import BATTLEFIELD, EXILE
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.merging import add_component
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Arrival, Move, arranged, move


@dataclass(frozen=True)
class Meld(Effect):
    """Exiles the source and one of `partner`, and melds them if they are the right pair.

    One card of that pair has `into` as its back face, and the other is called `partner_card`.
    """

    partner: Selector
    partner_card: str
    into: str
    how: tuple[Arrival, ...] = ()
    tapped: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs, prompt = self.partner.live(game, ctx), f"Choose the {self.partner_card} to meld"
        refs = yield from ask.pick_refs(game, ctx.actor, prompt, refs, source=ctx.source)
        pair = Fixed((ctx.source, *refs))
        yield from move(game, game.lookup(pair.select(game, ctx)), EXILE, Verb.EXILED, ctx)
        cards = [c for c in game.lookup(pair.live(game, ctx)) if c.zone == EXILE and not c.token]
        fronts = [c for c in cards if c.card.layout is Layout.MELD]
        first = [c for c in fronts if c.card.faces[-1].name == self.into]
        second = [c for c in fronts if c.card.name == self.partner_card]
        if first and second:  # 701.42b
            yield from self._combine(game, ctx, first[0], second[0])

    def _combine(self, game: Game, ctx: Ctx, first: Obj, second: Obj) -> Play[None]:
        entry = Move(game, first, BATTLEFIELD, Verb.PUT, ctx).under(ctx.actor).as_side(1)
        melded = entry.entering()
        melded.tapped = self.tapped
        melded.note(Note.MELDED, first.mana_value() + second.mana_value())
        add_component(game, melded, second)
        if (yield from arranged(game, ctx, entry, self.how)):
            yield from happen(game, [entry, _Combining(second, melded)])

    def roles(self) -> Roles:
        return Roles(patient=self.partner)

    def text(self) -> str:
        how = (" tapped" if self.tapped else "") + "".join([f" {one.text()}" for one in self.how])
        return f"exile ~ and {any_one(self.partner.text())}, then meld them into {self.into}{how}"


class _Combining(Event):
    """The second card leaves exile as the first does, and no other permanent enters."""

    __slots__ = ("melded",)

    def __init__(self, card: Obj, melded: Obj) -> None:
        super().__init__(EventKind.MELDING, card.id)
        self.melded = melded

    def commit(self, game: Game) -> bool:
        if not self.melded.gone:
            game.remove(game.objects[self.subject])
        return False
