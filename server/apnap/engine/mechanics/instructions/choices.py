"""Choosing a colour, type, player or source, and the phrases linked to that choice (607.2d)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import with_article
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect, Filter, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import (
    READS_COLORS,
    READS_TYPES,
    SEES_SOURCE,
    Node,
    Play,
    map_children,
    walk,
)
from apnap.engine.model.notes import Chosen, Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Results
from apnap.engine.model.subtypes import CREATURE_TYPES, LAND_TYPES
from apnap.engine.model.terms import BATTLEFIELD, COLOR_NAMES, LAND, STACK, TYPE_NAMES, Term
from apnap.engine.phrases.characteristics import Parity
from apnap.engine.phrases.filters import AnyOf
from apnap.engine.phrases.purposes import purpose
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, Named
from apnap.engine.phrases.selectors import Fixed, Steady, noun
from apnap.engine.phrases.stats import Stat
from apnap.engine.rules.linking import is_acquired
from apnap_protocol.gist_verbs import GistVerb

COLOR_BITS: Final = {name: bit for bit, name in COLOR_NAMES.items()}
TYPE_BITS: Final = {name.lower(): bit for bit, name in TYPE_NAMES.items()}


class WordSort(Term):
    """What a player can be asked to choose a word for."""

    COLOR = "color"
    CARD_TYPE = "card type"
    CREATURE_TYPE = "creature type"
    LAND_TYPE = "land type"
    BASIC_LAND_TYPE = "basic land type"
    TYPE = "type"
    MODE = "mode"
    KIND = "kind"


_OPTIONS: Final[dict[WordSort, list[str]]] = {
    WordSort.COLOR: list(COLOR_BITS),
    WordSort.CARD_TYPE: list(TYPE_BITS),
    WordSort.CREATURE_TYPE: sorted(CREATURE_TYPES),
    WordSort.BASIC_LAND_TYPE: ["Plains", "Island", "Swamp", "Mountain", "Forest"],
    WordSort.LAND_TYPE: sorted(LAND_TYPES),
}


def chosen(game: Game, ctx: Ctx, key: Chosen) -> str:
    """The word last chosen by this ability, or else for its source; "" if there is none."""
    source = game.objects.get(ctx.source)
    if ctx.words.get(key) or source is None or key not in source.words:
        return ctx.words.get(key, "")
    return source.words[key] if key is Chosen.NAME or _made_its_choices(source) else ""


def _made_its_choices(source: Obj) -> bool:
    """Rule 607.5a: what has become a copy has made none of the choices that come with entering."""
    face, printed = source.chars.face, source.printed.face
    if face is printed or printed in (face, face.beneath) or Note.MUTATIONS in source.notes:
        return True
    kit = face.chars().kit
    later = [node for own in (*kit.triggered, *kit.activated) for node in walk(own)]
    return any(isinstance(node, (ChooseWord, ChoosePlayer)) for node in later)


def record_choice(game: Game, ctx: Ctx, key: Chosen, word: str, shown: str) -> None:
    """For the rest of this ability, and for its source's linked abilities."""
    ctx.set_word(key, word)
    source = game.objects.get(ctx.source)
    if source is not None and key in source.words and is_acquired(game, ctx):
        source = None  # 607.5: its own abilities keep the choice that they are linked to
    if source is not None and (not source.gone or ctx.source in ctx.recall(Memory.ENTERING)):
        source.set_word(key, word)
        game.cache.invalidate()
    game.log("choice", f"${ctx.actor} chooses {shown}")


def likeliest_first(game: Game, seat: int, names: list[str]) -> list[str]:
    """The default should be of some use, so the types that the chooser can see of theirs lead."""
    player = game.players[seat]
    own = [obj for obj in game.battlefield if obj.controller == seat]
    seen = [name for obj in own + player.hand + player.graveyard for name in obj.chars.subtypes]
    return sorted(names, key=lambda name: -seen.count(name))


@dataclass(frozen=True)
class ChooseWord(Effect):
    """One of `options` or, with none, any word of that `sort`."""

    sort: WordSort
    options: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        key = Chosen.TYPE if self.sort.value.endswith("type") else Chosen(self.sort.value)
        words = [word for word in self.options or _OPTIONS[self.sort] if word not in self.barred]
        if key is Chosen.TYPE:
            words = likeliest_first(game, ctx.actor, words)
        prompt = f"Choose a {self.sort}{purpose(game, ctx, self)}"
        place = yield from ask.pick_word(
            game, ctx.actor, prompt, words, ctx.source, self.sort.value
        )
        record_choice(game, ctx, key, words[place], words[place])

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def only_chooses(self) -> bool:
        return True

    def text(self) -> str:
        barred = f" other than {' or '.join(self.barred)}" if self.barred else ""
        return "choose " + (" or ".join(self.options) or f"a {self.sort}") + barred


@dataclass(frozen=True)
class ChoosePlayer(Effect):
    group: Selector
    at_random: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats = self.group.seats(game, ctx)
        prompt = f"Choose {with_article(noun(self.group))}{purpose(game, ctx, self)}"
        if self.at_random and seats:
            seats = [seats[game.random(len(seats))]]
        for seat in (yield from ask.pick_refs(game, ctx.actor, prompt, seats, source=ctx.source)):
            record_choice(game, ctx, Chosen.PLAYER, f"${seat}", f"${seat}")

    def results(self) -> Results:
        return Results(player=ChosenPlayer())

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_PLAYER

    def only_chooses(self) -> bool:
        return True

    def text(self) -> str:
        return f"choose {with_article(noun(self.group))}" + (" at random" if self.at_random else "")


@dataclass(frozen=True)
class ChosenPlayer(Steady):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        word = chosen(game, ctx, Chosen.PLAYER)
        return [int(word[1:])] if word else []

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "the chosen player"


@dataclass(frozen=True)
class HasChosen(Filter):
    """With `choice`, the effect that holds this makes it."""

    key: Chosen
    choice: ChooseWord | None = None

    def settled(self, game: Game, ctx: Ctx) -> Filter:
        word = chosen(game, ctx, self.key)
        if not word:
            return AnyOf((HasColor(0),))  # 607.5a: with no choice made, nothing fits
        if self.key is Chosen.NAME:
            names = tuple([Named(name) for name in word.split(" // ")])
            return names[0] if len(names) == 1 else AnyOf(names)
        if self.key is Chosen.COLOR:
            return HasColor(COLOR_BITS[word])
        return HasType(TYPE_BITS[word]) if word in TYPE_BITS else HasSubtype(word)

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.settled(game, ctx).test(game, ctx, obj)

    def own_reads(self) -> int:
        return READS_COLORS | READS_TYPES

    def own_sight(self) -> int:
        return SEES_SOURCE

    def text(self) -> str:
        if self.key is Chosen.NAME:
            return "with the chosen name"
        return f"of the {self.key} of your choice" if self.choice else f"of the chosen {self.key}"


def settled(game: Game, ctx: Ctx, node: Node) -> Node:
    """`node` with the choices written in, for an object that knows nothing of them."""
    if isinstance(node, HasChosen):
        return node.settled(game, ctx)
    if isinstance(node, OfChosenParity):
        word = chosen(game, ctx, Chosen.KIND)
        return Parity(Stat.MANA_VALUE, odd=word == "odd") if word else AnyOf((HasColor(0),))
    if isinstance(node, ChosenPlayer):
        return Fixed(tuple(node.select(game, ctx)))
    return map_children(node, lambda child: settled(game, ctx, child))


@dataclass(frozen=True)
class WasChosen(Condition):
    """Rule 614.12c: an anchor word."""

    word: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return chosen(game, ctx, Chosen.MODE) == self.word

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return f"{self.word} was chosen"


@dataclass(frozen=True)
class ChosenSource(Selector):
    """Rule 609.7: "a source of your choice", chosen as the effect that holds this begins."""

    group: Selector

    def pick(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = [obj.id for obj in game.stack[::-1] if obj.id != ctx.stack_id]
        refs = [_source_of(game.objects[ref]) for ref in refs] + list(game.combat.attackers)
        refs += [obj.id for obj in game.battlefield + game.command]
        refs += [effect.ctx.source for effect in game.effects.values() if not effect.locked]
        refs = [ref for ref in dict.fromkeys(refs) if self.group.includes(game, ctx, ref)]
        picks = yield from ask.pick_refs(
            game, ctx.actor, "Choose a source", refs, source=ctx.source, topic="source"
        )
        ctx.remember(Memory.CHOSEN_SOURCE, picks)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        """A permanent spell goes on as the permanent, and must still fit (609.7a, 609.7b)."""
        refs = ctx.recall(Memory.CHOSEN_SOURCE)
        moves = [e for e in game.history if e.kind is EventKind.MOVE and e.origin == STACK]
        refs += [event.new for event in moves if event.subject in refs and event.to == BATTLEFIELD]
        return [ref for ref in refs if self.group.includes(game, ctx, ref)]

    def text(self) -> str:
        return f"one {noun(self.group)} of your choice"


def _source_of(obj: Obj) -> int:
    return obj.ctx.source if obj.ability is not None and obj.ctx is not None else obj.id


def calls_for_choice(node: Node) -> bool:
    """Whether it is a phrase with "of your choice", settled as its effect begins."""
    return isinstance(node, ChosenSource) or (isinstance(node, HasChosen) and bool(node.choice))


def make_choices(game: Game, ctx: Ctx, nodes: list[Node]) -> Play[None]:
    """Make the choices that the parts of one continuous effect call for, each once."""
    made: list[Node] = []
    for node in nodes:
        if calls_for_choice(node) and node not in made:
            made.append(node)
            if isinstance(node, ChosenSource):
                yield from node.pick(game, ctx)
            elif isinstance(node, HasChosen) and node.choice is not None:
                yield from node.choice.run(game, ctx)


@dataclass(frozen=True)
class Guess(PlayerEffect):
    """`who` guesses whether `what` fits. The number `GUESSED` is 1 if they are right."""

    what: Selector
    fits: Filter

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        prompt = f"Guess whether the card is {self.fits.text()}"
        guess = yield from ask.pick_word(game, seat, prompt, ["It is", "It is not"], ctx.source)
        game.log("choice", f"${seat} guesses that it is{' not' if guess else ''}")
        cards = game.lookup(self.what.select(game, ctx))
        right = [card for card in cards if self.fits.test(game, ctx, card) != bool(guess)]
        ctx.set_number(Memory.GUESSED_RIGHT, len(right))

    def gist_verb(self) -> GistVerb:
        return GistVerb.GUESS

    def only_chooses(self) -> bool:
        return True

    def text(self) -> str:
        return self.says(f"guess whether {self.what.text()} is {self.fits.text()}")


@dataclass(frozen=True)
class OfChosenKind(Filter):
    """After "choose land or nonland"."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return chosen(game, ctx, Chosen.KIND) == ("land" if obj.chars.types & LAND else "nonland")

    def text(self) -> str:
        return "of the chosen kind"


@dataclass(frozen=True)
class OfChosenParity(Filter):
    """After "choose odd or even". With no choice made, nothing fits (607.5a)."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return chosen(game, ctx, Chosen.KIND) == ("odd" if obj.mana_value() % 2 else "even")

    def text(self) -> str:
        return "with mana value of the chosen quality"


@dataclass(frozen=True)
class ChoiceMade(Condition):
    """Rule 607.5a: what has become a copy may have made no such choice."""

    key: Chosen

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return bool(chosen(game, ctx, self.key))

    def text(self) -> str:
        return f"a {self.key} was chosen"
