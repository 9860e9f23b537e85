"""Phrases about spells of this turn that may have left the stack (608.2i)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import in_the_past, together
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ChoosePastSpell(Effect):
    """The actor chooses one of `among`, which is then recalled as the chosen source."""

    among: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = self.among.select(game, ctx)
        options = [Option(f"{place + 1}. {game.name_of(ref)}") for place, ref in enumerate(refs)]
        picks = yield from ask.pick(game, ctx.actor, "Choose a spell", options, source=ctx.source)
        ctx.remember(Memory.CHOSEN_SOURCE, [refs[pick] for pick in picks])

    def only_chooses(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        return f"choose one of {together(self.among.text())}"


@dataclass(frozen=True)
class LastSource(Selector):
    """The source in the latest of this turn's events that fits a pattern."""

    pattern: Trigger

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        events = [event for event in game.history if event.kind in self.pattern.kinds()]
        return [event.source for event in events if self.pattern.matches(game, ctx, event)][-1:]

    def text(self) -> str:
        return f"the last source such that {in_the_past(self.pattern.text())} this turn"


@dataclass(frozen=True)
class SacrificedToCast(Selector):
    """What was sacrificed for the way in which the source was cast, as it last existed."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        for event in game.history:
            spell = game.objects.get(event.subject) if event.new == ctx.source else None
            if spell is not None and spell.ctx is not None:
                return spell.ctx.recall(Verb.SACRIFICED)[:1]
        return []

    def text(self) -> str:
        return "the permanent sacrificed to cast ~"
