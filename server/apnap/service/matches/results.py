"""The end of a match: who lost it, and whether it counts for ratings."""

from collections.abc import Collection

from apnap.service.matches.match import Match
from apnap_protocol.tables import GameRecord, Phase
from apnap_protocol.views import Result

REAL_PLAY_TURN = 3
"""By this turn each player of a duel has had one."""
_NOT_BY_PLAY = ("", "104.3a")  # the rules of a forfeit and of a concession


def call_off(match: Match, reason: str) -> None:
    """End the match with no winner and no change of ratings."""
    if match.record.phase is not Phase.FINISHED:
        match.record.rated = False
        match.save_checkpoint()
        finish(match, Result(None, reason), match.out() if match.is_one_game() else ())


def finish(match: Match, result: Result, beaten: Collection[int] = ()) -> None:
    """A result already set, as by a forfeit, stands. The `beaten` have no share in a draw."""
    record = match.record
    if record.phase is Phase.FINISHED:
        return
    result = record.result = record.result or result
    for seat, who in record.occupants():
        who.deciding = False
        who.lost = (who.left or seat in beaten) if result.winner is None else seat != result.winner
    if record.rated and result.winner is not None and not any(map(_was_played, record.games)):
        record.rated, record.deserted = False, True
        match.notice("The match was left before real play, so it is not rated.")
    match.enter(Phase.FINISHED)
    match.show_snapshots()


def _was_played(game: GameRecord) -> bool:
    by_play = game.result is not None and game.result.rule not in _NOT_BY_PLAY
    return by_play or game.turns >= REAL_PLAY_TURN
