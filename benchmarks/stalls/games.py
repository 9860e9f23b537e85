"""Games that are heavy for the engine. Each is set out in Redis, and played through the socket."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from apnap.cards import builtin
from apnap.engine.model.game import Game
from apnap.service.accounts.tokens import hashed
from apnap.service.matches import decks, games
from apnap.service.matches.match import Match
from apnap.service.matches.records import Occupant
from apnap.service.matches.seating import new_match
from apnap.service.matches.store import MatchStore
from apnap.service.storage.link import Link
from apnap_protocol.tables import Flow, Settings
from apnap_sdk import Client, Kind, View
from tests.support.card_data import CARD_FILE
from tests.support.table import board
from tests.support.venue import Players, finish

WALLS_DECK = CARD_FILE.parent / "decks" / "pauper" / "walls-combo.txt"
_WALLS = [
    *("Axebane Guardian", "Saruli Caretaker", "Forest", "Overgrown Battlement", "Forest"),
    *("Tinder Wall", "Quirion Ranger", "Forest", "Shield-Wall Sentinel", "Drift of Phantasms"),
]


@dataclass(frozen=True)
class Position:
    """A game at the first player's priority, and what that player goes on to do."""

    game: Game
    moves: Callable[[Players], Awaitable[None]]


async def seat(redis_url: str, urls: list[str], game: Game) -> Players:
    """Store a match that is at this point of a game, and connect its two players."""
    deck, tokens = decks.pack(builtin.DECKS["bench"]), ["first", "second"]
    players = [(Occupant(hashed(token), token), deck) for token in tokens]
    stored = new_match(Settings(private=True, fast_passing=True), 20, players)
    async with Link(redis_url) as link:
        store = MatchStore(link)
        await store.create(stored)
        lease, _ = await store.claim(stored.record.match, "benchmark", "")
        match = Match(stored, 0, lambda *_: game)
        games.begin_if_ready(match)
        await store.write([(lease, match.take_write())])
        await store.release(lease)
    clients = Players([await Client(urls).connect() for _ in tokens])
    for client, token in zip(clients, tokens, strict=True):
        await client.rejoin(stored.record.match, token)
    return clients


def _count(players: Players, name: str) -> int:
    return sum(card.name == name for card in View(players[0].mirror.view).battlefield)


async def _settle(players: Players) -> None:
    """Until the stack is empty: take what is offered, and ask not to be asked about an ability."""
    while True:
        client = await players.asked()
        view, decision = View(client.mirror.view), client.mirror.decision
        picks = decision.default
        if decision.kind is Kind.PRIORITY:
            if not view.stack:
                return
            faces = {client.mirror.view.objects[item.id].face for item in view.stack}
            if not faces <= set(client.mirror.flow.yields):
                await client.set_flow(Flow(yields=tuple(faces)))
        elif decision.kind is Kind.NUMBER:
            picks = [decision.max]
        elif decision.kind is Kind.TARGET:
            picks = [len(decision.options) - 1]
        elif decision.kind is Kind.CHOOSE and not picks:
            picks = [0]
        await client.answer(picks)


def blaze(mana: int) -> Position:
    """Basalt Monolith and Forsaken Monument have filled the pool, and it all goes into Blaze."""
    referee = board("""
        A: {battlefield: [Basalt Monolith, Forsaken Monument, Mountain], hand: [Blaze, Forest]}
        B: {life: 1000}
    """)

    monolith = next(o.ref for o in referee.decision.options if o.action == "activate")

    def offered(action: str) -> int:
        options = enumerate(referee.decision.options)
        return next(n for n, o in options if o.action == action and o.ref == monolith)

    for _ in range(mana):  # each round makes four and spends three
        referee.answer([offered("mana")])
        referee.answer([offered("activate")])
        while referee.game.stack or referee.decision.kind is not Kind.PRIORITY:
            referee.answer(referee.decision.default)

    async def moves(players: Players) -> None:
        await players.choose("Blaze")
        await _settle(players)
        assert sum(p.life for p in View(players[0].mirror.view).players) <= 1020 - mana

    return Position(referee.game, moves)


def walls(permanents: int) -> Position:
    """The deck's mana creatures are out, and its spells are cast one after another."""
    out = ", ".join((_WALLS * 4)[:permanents])
    hand = "Orochi Leafcaller, Galvanic Alchemist, Valakut Invoker, Freed from the Real, Forest"
    referee = board(f"A: {{battlefield: [{out}], hand: [{hand}]}}")

    async def moves(players: Players) -> None:
        await players.choose("Orochi Leafcaller")
        await _settle(players)
        await players.choose("Forest")
        assert _count(players, "Orochi Leafcaller") == 1

    return Position(referee.game, moves)


def scutes(count: int) -> Position:
    """A land doubles them."""
    out = f"Scute Swarm*{count}, Forest*6"
    referee = board(f"A: {{battlefield: [{out}], hand: [Forest, Llanowar Elves]}}")

    async def moves(players: Players) -> None:
        await players.choose("Forest")
        await _settle(players)
        assert _count(players, "Scute Swarm") == 2 * count

    return Position(referee.game, moves)


def fetches(final: int) -> Position:
    """Each Evolving Wilds doubles them: one makes 2,048 with eleven, three 192 with six."""
    lands = (final & -final).bit_length() - 1
    out = f"Scute Swarm*{final >> lands}, Forest*6, Evolving Wilds*{lands}"
    referee = board(f"A: {{battlefield: [{out}], hand: [Forest], library: [Forest*{lands + 5}]}}")

    async def moves(players: Players) -> None:
        for _ in range(lands):
            await players.choose("{T}, Sacrifice")
            await _settle(players)
        assert _count(players, "Scute Swarm") == final

    return Position(referee.game, moves)


async def walls_games(url: str, count: int) -> None:
    """The real list against itself, with the same seed each time."""
    text = WALLS_DECK.read_text()
    async with Client(url) as host, Client(url) as guest:
        for _ in range(count):
            table = await host.create(text, Settings(seed=1, fast_passing=True))
            await guest.join(table.match, text)
            assert (await finish(host, guest)).games[0].result
