"""How a node is set up, and its stated limits."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.turn.opening import Deck
from apnap_sdk.bots import STOCK

GameMaker = Callable[[list[Deck], bytes], Game]
EXPERT: Final = "expert"
SERVER_BOTS: Final = (*STOCK, EXPERT)
"""The bots that a table can have."""


@dataclass(frozen=True)
class Limits:
    connections: int = 20_000  # on one node
    connections_per_address: int = 10_000
    handshakes_per_second: float = 200  # from one address, after a burst of its connections
    matches: int = 10_000  # owned by one node
    matches_per_player: int = 20  # unfinished
    spare_tables_per_address: int = 500  # on one node, beyond one for each of its connections
    deck_bytes_per_address: int = 10 * 2**20  # saved in a day
    bytes_per_address: int = 64 * 2**20  # of anything in a day, once storage is half used
    accounts_per_address: int = 200  # made in a day, bots among them
    storage: int = 0  # bytes on each Redis primary, or 0 to go by its memory
    rate: float = 50  # request units a second on one connection
    burst: float = 500
    unsent_bytes: int = 2**20  # a slower reader is dropped


@dataclass(frozen=True)
class Config:
    """`new_game` replaces the usual opening, to start matches from a set board."""

    redis: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = 8765
    mqtt: str = field(default="", repr=False)
    mqtt_ca: str | None = None
    password: str = field(default="", repr=False)
    origins: tuple[str, ...] = ()
    tls_cert: str | None = None
    tls_key: str | None = None
    behind_proxy: bool = False
    lease: float = 5.0  # seconds of silence after which a node's matches are taken over
    keep_days: float = 30  # finished matches and their replays
    limits: Limits = Limits()
    new_game: GameMaker | None = None
    bot_workers: int = 1  # processes in which `expert` searches
    setup_key: str = field(default="", repr=False)  # lets its holder fetch cards, if there are none

    @property
    def keep_seconds(self) -> float:
        return self.keep_days * 86_400

    @property
    def beat(self) -> float:
        """Seconds between a node's heartbeats."""
        return self.lease / 5
