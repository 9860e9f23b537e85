"""Craft (702.167)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import TYPE_BITS, ChooseWord, WordSort
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Intrinsic, Selector
from apnap.engine.model.node import READS_ABILITIES, Play
from apnap.engine.model.notes import Note, each_noted
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import bits_in
from apnap.engine.phrases.references import Recall
from apnap.engine.rules.zones import Arrival, Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ArrivesCrafted(Arrival):
    """It remembers the other cards that the ability's cost exiled."""

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        for ref in Recall(Verb.EXILED).live(game, ctx):
            if ref != move.subject:
                move.entering().note((Note.CRAFTED_WITH, ref), ref)
        return True

    def text(self) -> str:
        return "as crafted"


@dataclass(frozen=True)
class CraftedWith(Selector):
    """Rule 702.167c: those that are still in exile."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        refs = each_noted(game.objects[ctx.source].notes, Note.CRAFTED_WITH)
        return [card.id for card in game.lookup(refs) if not card.token]

    def text(self) -> str:
        return "the cards exiled to craft ~"


@dataclass(frozen=True)
class HasActivatedMana(Intrinsic):
    """Unlike `HasManaAbility`, not a triggered one."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.chars.kit.mana)

    def own_reads(self) -> int:
        return READS_ABILITIES

    def text(self) -> str:
        return "with an activated mana ability"


@dataclass(frozen=True)
class ChooseCraftedType(Effect):
    """The controller chooses a card type that two of the cards used to craft the source share."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        cards = CraftedWith().known(game, ctx)
        bits = [bit for card in cards for bit in bits_in(card.chars.types)]
        shared = [word for word, bit in TYPE_BITS.items() if bits.count(bit) > 1]
        if shared:
            yield from ChooseWord(WordSort.CARD_TYPE, tuple(shared)).run(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        return "choose a card type that two of the cards exiled to craft ~ share"
