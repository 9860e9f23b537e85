"""Starting a game (103)."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import blake2b
from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.card import Card
from apnap.engine.model.english import as_you
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game, Turn
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, without
from apnap.engine.model.objects import Obj, Player
from apnap.engine.model.terms import COMMAND, LIBRARY, OUTSIDE
from apnap.engine.rules import actions
from apnap.engine.rules.graveyard_order import minds_graveyard_order
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit
from apnap.engine.rules.zones import BOTTOM, Move, shuffle
from apnap.engine.turn.commander_colors import choose_commander_colors
from apnap.engine.turn.companions import reveal_companions
from apnap.engine.turn.ledger import looks_far_back
from apnap_protocol.decisions import Decision, Kind, Option

MAX_PLAYERS: Final = 6
OPENING_HAND: Final = 7


@dataclass(frozen=True)
class Deck:
    """One player's cards, a card for each copy."""

    main: tuple[Card, ...]
    sideboard: tuple[Card, ...] = ()
    commanders: tuple[Card, ...] = ()


class OpeningAction(Ability):
    """What a card lets its owner do from their opening hand (103.6)."""

    def offer(self, game: Game, card: Obj) -> Play[None]:
        raise NotImplementedError


@dataclass(frozen=True)
class MulliganAction(Ability):
    """Rule 103.5b: what a card in hand lets its owner do any time they could mulligan."""

    effect: Effect

    def text(self) -> str:
        return f"Any time you could mulligan with ~ in hand, you may {as_you(self.effect.text())}."


def seed_from(number: int) -> bytes:
    """A game's 256-bit seed, from a number that a person chose."""
    return blake2b(str(number).encode(), digest_size=32).digest()


def empty_game(seats: int, seed: bytes, life: int = 20) -> Game:
    """A game with no cards, which begins at turn 1 with whatever `add_card` has put in it."""
    if not 2 <= seats <= MAX_PLAYERS:
        raise ValueError(f"a game has 2 to {MAX_PLAYERS} players, not {seats}")
    game = Game(seed, Turn(0))
    game.players = [Player(seat, life) for seat in range(seats)]
    return game


def add_card(game: Game, card: Card, owner: int, zone: int) -> Obj:
    """Nothing is replaced or triggered. It goes on top of a library; in command, it commands."""
    obj = game.new_object(card, owner, zone)
    obj.serial = obj.id
    game.place(obj)
    if any(minds_graveyard_order(face.chars()) for face in card.faces):
        game.players[owner].note(Note.MINDS_GRAVEYARD_ORDER)
    if any(looks_far_back(face.chars()) for face in card.faces):
        game.note(Note.KEEPS_LEDGER)
    if any(face.chars().kit.everywhere for face in card.faces):
        game.note(Note.OWN_LIBRARIES)
    if zone == COMMAND:
        game.commanders += (obj.serial,)
    return obj


def new_game(
    decks: list[Deck],
    seed: bytes,
    life: int = 20,
    first: int | None = None,
    *,
    mulligans: bool = True,
    least_deck: int = 60,
) -> Game:
    """With no `first`, chance picks who starts (103.1)."""
    game = empty_game(len(decks), seed, life)
    game.turn = Turn(game.random(len(decks)) if first is None else first)
    for seat, deck in enumerate(decks):
        for zone, cards in (
            (LIBRARY, deck.main),
            (OUTSIDE, deck.sideboard),
            (COMMAND, deck.commanders),
        ):
            for card in cards:
                add_card(game, card, seat, zone)
    game.note(Note.DEAL, 1 + mulligans)
    if life != game.starting_life():
        game.note(Note.STARTING_LIFE, life)
    if any(deck.sideboard for deck in decks):
        game.note(Note.LEAST_DECK, least_deck)
    return game


def cover_hidden_cards(game: Game) -> None:
    """Before it begins: make who is asked, and when, depend on public information alone.

    Each player is asked at every priority, and wherever other cards would have raised a question.
    Where that leaves nothing to decide, the decision's topic is `IDLE`.
    """
    game.note(Note.COVERED)
    for player in game.players:
        player.full_control = True


def begin_game(game: Game) -> Play[None]:
    deal = game.notes.get(Note.DEAL, 0)
    game.notes = without(game.notes, Note.DEAL)
    if game.commanders:
        yield from choose_commander_colors(game)
    game.cache.invalidate()
    refresh(game)
    if Note.LEAST_DECK in game.notes:
        yield from reveal_companions(game)
    if deal:
        journal, game.journal = game.journal, None
        for seat in game.apnap():
            shuffle(game, seat)
            _deal(game, seat)
        game.journal = journal
        game.log("start", f"${game.turn.active} plays first", "103.1")
    if deal == 2:
        yield from _mulligans(game)
    game.history = []
    for seat in game.apnap() if deal else []:
        yield from _opening_actions(game, seat)


def _deal(game: Game, seat: int) -> None:
    """Rule 103.5. No turn has begun, so no card is a turn's first (702.94a)."""
    for _ in range(OPENING_HAND):
        commit(game, [actions.DrawCard(seat, None)])
    game.waiting = []


def _opening_actions(game: Game, seat: int) -> Play[None]:
    """Rule 103.6. To the others, a player ends by declining, whether or not there was more."""
    declined = False
    for card in game.players[seat].hand.copy():
        for ability in card.chars.kit.others:
            if isinstance(ability, OpeningAction) and game.exists(card.id):
                yield from ability.offer(game, card)
                declined = game.exists(card.id) and card.id not in game.seen
    if not declined:
        yield from ask.cover(game, seat)


def _mulligans(game: Game) -> Play[None]:
    """Rule 103.5; the first is free in a multiplayer game (103.5c)."""
    deciding, owed = game.apnap(), -1 if len(game.players) > 2 else 0
    while deciding and owed < OPENING_HAND:
        taking: list[int] = []
        for seat in deciding:
            if (yield from _takes_a_mulligan(game, seat)):
                taking.append(seat)
            verb = "takes a mulligan" if seat in taking else "keeps"
            game.log("mulligan", f"${seat} {verb}", "103.5")
        deciding, owed = taking, owed + 1
        for seat in taking:
            yield from _redraw(game, seat, owed)


def _takes_a_mulligan(game: Game, seat: int) -> Play[bool]:
    """Other actions are options of the same question, so nobody learns of one that is not taken."""
    while True:
        usable = [
            (card, ability)
            for card in game.players[seat].hand
            for ability in card.chars.kit.others
            if isinstance(ability, MulliganAction)
        ]
        options = [Option("Keep"), Option("Mulligan")]
        options += [Option(f"Use {card.card.name}", card.id) for card, _ in usable]
        decision = Decision(Kind.MULLIGAN, seat, "Keep this hand?", options, [0])
        pick = (yield from ask.ask(game, decision))[0]
        if pick < 2:
            return pick == 1
        card, action = usable[pick - 2]
        yield from action.effect.run(game, card.context())
        game.waiting = []


def _redraw(game: Game, seat: int, owed: int) -> Play[None]:
    player = game.players[seat]
    journal, game.journal = game.journal, None
    commit(game, [Move(game, card, LIBRARY, Verb.MULLIGAN) for card in player.hand.copy()])
    shuffle(game, seat)
    _deal(game, seat)
    game.journal = journal
    refs, prompt = [card.id for card in player.hand], "Choose the cards to put on the bottom"
    refs = yield from ask.pick_refs(game, seat, prompt, refs, owed, owed, topic="bottom")
    for card in game.lookup(refs):
        move = Move(game, card, LIBRARY, Verb.MULLIGAN)
        move.position = BOTTOM
        commit(game, [move])
