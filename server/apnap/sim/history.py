"""A local game's past. Only its answers are kept: a log or a replay plays it again."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from apnap.engine.model.game import Game
from apnap.engine.referee import Referee
from apnap.engine.storage.checkpoints import dump_game, fingerprint, load_game
from apnap.engine.views.viewers import Viewers
from apnap_protocol.diffs import Diff
from apnap_protocol.tables import (
    REPLAY_VERSION,
    Frame,
    GameRecord,
    Phase,
    Replay,
    Seat,
    Settings,
    Table,
)
from apnap_protocol.views import NOBODY, LogEvent, Result


@dataclass
class History:
    """It begins where `lead_in` brings `start`, which is never changed."""

    start: Game
    lead_in: list[list[int]]
    answers: list[list[int]] = field(default_factory=list)

    def copy(self) -> History:
        return History(self.start, self.lead_in, self.answers.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (dump_game(self.start), self.lead_in, self.answers)

    def frames(self, now: Referee, seat: int, index: int = 0) -> list[Frame]:
        """What `seat` saw on the way to `now`."""
        if seat not in range(NOBODY, len(self.start.players)):
            raise ValueError(f"there is no seat {seat}")
        referee = Referee(self.start.clone(), log=True)
        for entry in self.lead_in:
            referee.apply(entry)
            referee.take_log()
        viewers = Viewers(referee.game, referee.decision)
        frames = [Frame(index, viewers.view(seat), None, _read(referee, seat))]
        for picks in self.answers:
            referee.apply(picks)
            change, log = (
                viewers.advance(referee.game, referee.decision)[seat],
                _read(referee, seat),
            )
            if log or change != Diff():
                frames.append(Frame(index, None, change, log))
        if now.result != referee.result or fingerprint(now.game) != fingerprint(referee.game):
            raise RuntimeError("the game was moved on through its referee, which leaves no history")
        return frames


def replay_of(
    games: Sequence[tuple[History, Referee]],
    seat: int,
    names: Sequence[str],
    result: Result | None,
    settings: Settings,
) -> Replay:
    """A match's games in the form of a server's replay."""
    frames = [f for n, (past, now) in enumerate(games) for f in past.frames(now, seat, n)]
    records = [
        GameRecord(sha256(past.start.seed).hexdigest(), now.result, now.game.turn.number)
        for past, now in games
    ]
    winners = [record.result.winner for record in records if record.result]
    seats = [Seat(name, bot=True, wins=winners.count(n)) for n, name in enumerate(names)]
    table = Table("local", Phase.FINISHED, settings, seats, 0, records, result)
    return Replay(REPLAY_VERSION, table, seat, frames)


def log_lines(replay: Replay) -> list[str]:
    names = {f"${seat}": each.name for seat, each in enumerate(replay.table.seats)}
    texts = [event.text for frame in replay.frames for event in frame.log]
    return [re.sub(r"\$\d", lambda found: names.get(found[0], found[0]), text) for text in texts]


def _read(referee: Referee, seat: int) -> list[LogEvent]:
    lines = referee.take_log()
    return [line for mask, line in lines if (mask < 0 if seat == NOBODY else mask >> seat & 1)]


def _unpickled(start: bytes, lead_in: list[list[int]], answers: list[list[int]]) -> History:
    return History(load_game(start), lead_in, answers)
