"""A choice that is made for a permanent in secret, and revealed later to pay a cost."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, sentence
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost, Effect
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen, Note
from apnap.engine.model.terms import NOBODY
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ChooseSecretly(Effect):
    """One of some creature types or, with none, an opponent."""

    types: tuple[str, ...] = ()

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat, source = ctx.actor, game.objects[ctx.source]
        values = list(range(len(self.types))) or game.opponents(seat)
        words = list(self.types) or [f"${value}" for value in values]
        options = [
            Option(word, NOBODY if self.types else values[n]) for n, word in enumerate(words)
        ]
        for pick in (
            yield from ask.pick(game, seat, sentence(self.text()), options, source=source.id)
        ):
            game.log("choice", f"${seat} secretly chooses {words[pick]}", seats=1 << seat)
            game.log("choice", f"${seat} makes a secret choice", seats=~(1 << seat))
            if not source.gone or source.id in ctx.recall(Memory.ENTERING):
                source.note(Note.SECRET, values[pick])
                source.note(Note.SECRET_AMONG, sum([1 << value for value in values]))
                source.note(Note.SECRET_KEEPER, seat)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD if self.types else GistVerb.CHOOSE_PLAYER

    def text(self) -> str:
        return f"secretly choose {listed(list(self.types), 'or') if self.types else 'an opponent'}"


@dataclass(frozen=True)
class RevealSecret(Cost):
    """Only the player who made the `choice` can pay it. Its ability then knows what was chosen."""

    choice: ChooseSecretly

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return game.objects[ctx.source].notes.get(Note.SECRET_KEEPER) == ctx.actor

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from ()
        source, types = game.objects[ctx.source], self.choice.types
        value = source.notes[Note.SECRET]
        word = types[value] if types else f"${value}"
        ctx.set_word(Chosen.TYPE if types else Chosen.PLAYER, word)
        game.log("choice", f"${ctx.actor} reveals their choice of {word}")
        game.revealed = True
        if not source.gone:
            source.note(Note.SECRET_AMONG, 0)

    def text(self) -> str:
        return f"reveal the {'creature type' if self.choice.types else 'player'} they chose"
