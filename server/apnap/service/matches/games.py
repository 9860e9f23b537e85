"""The course of a match: each game's start, its answers and its end, and the match's result."""

import hashlib
import secrets

from msgspec.structs import replace

from apnap.engine.referee import CONCEDE, FULL_CONTROL
from apnap.engine.storage.checkpoints import fingerprint
from apnap.engine.turn.opening import new_game, seed_from
from apnap.service.matches.match import Match
from apnap.service.matches.passing import passes
from apnap.service.matches.playing import Playing
from apnap.service.matches.records import Entry
from apnap_protocol.codec import encode
from apnap_protocol.decisions import CANCEL, Decision, Kind
from apnap_protocol.messages import Update
from apnap_protocol.tables import GameRecord, Passing, Phase
from apnap_protocol.views import NOBODY, Result

CHECKPOINT_EVERY = 100
"""Answers. The checkpoint waits for the next priority, where it needs no replaying."""
SLOW_CHECKPOINT_EVERY, SLOW_MS = 8, 20_000
"""A slow game can afford more of them, and a short tail makes a takeover quick."""
MAX_PASSES = 500
"""In a row. After that the player is asked, so that no loop can hold the server."""
EXTRA_GAMES = 2
"""How many games a best of three may be extended by, for draws."""


def begin_if_ready(match: Match) -> bool:
    record = match.record
    if record.phase is Phase.OPEN and None not in record.seats:
        match.progress.away = [0] * len(record.seats)  # a host who is elsewhere has the whole grace
        if record.settings.clock:
            match.progress.clocks = [record.settings.clock * 1000] * len(record.seats)
    elif record.phase is not Phase.SIDEBOARDING or any(w.deciding for _, w in record.clients()):
        return False
    _begin_game(match)
    return True


def _begin_game(match: Match) -> None:
    record, index = match.record, len(match.record.games)
    chosen = record.settings.seed
    seed = secrets.token_bytes(32) if chosen is None else seed_from(chosen + index)
    decks = [match.deck(seat) for seat in range(len(record.seats))]
    if match.new_game is None:
        game = new_game(decks, seed, record.life, record.first)
    else:
        game = match.new_game(decks, seed)
    if index == 0 and len(decks) == 2:
        record.chooser = game.turn.active
    record.games = [*record.games, GameRecord(hashlib.sha256(seed).hexdigest(), seed=seed.hex())]
    for seat, who in record.occupants():
        game.players[seat].full_control = who.flow.passing is not Passing.AUTO
        match.progress.until[seat] = match.progress.cast[seat] = 0
    playing = match.playing = Playing.begin(game, index, match.reel)
    match.enter(Phase.PLAYING)
    for seat, who in record.occupants():
        if who.left:
            playing.referee.concede(seat)
    _pass_for_players(match, playing)
    playing.advance()
    _number(match, playing.referee.decision)
    match.inputs = []
    match.save_checkpoint()
    match.show_snapshots(log=True)
    if index == 0:
        match.news.append(record.table())
        if chosen is not None:
            match.notice("The table's maker chose the seed and can know every shuffle: unrated.")
    match.news.append(playing.log(NOBODY))
    if playing.referee.result is not None:
        _end_game(match, playing.referee.result)


def answer(match: Match, picks: list[int]) -> None:
    """The picks are legal."""
    _advance(match, picks, None)


def concede(match: Match, seat: int) -> None:
    decision = match.decision
    if decision is not None:
        _advance(match, [CONCEDE, seat], None if decision.seat == seat else decision)


def set_full_control(match: Match, seat: int, on: bool) -> None:
    if match.decision is not None:
        _advance(match, [FULL_CONTROL, seat, int(on)], match.decision)


def _advance(match: Match, picks: list[int], unanswered: Decision | None) -> None:
    """Give the referee an input. If `unanswered` is pending afterwards, it keeps its number."""
    playing = match.playing
    assert playing is not None
    referee, before = playing.referee, match.decision
    match.inputs = [picks]
    referee.apply(picks)
    if unanswered is None or referee.decision != unanswered:
        if picks != [CANCEL]:
            _pass_for_players(match, playing)
        _number(match, referee.decision)
        match.progress.idle = 0
    match.pending().entry = encode(Entry(match.inputs, fingerprint(referee.game)))
    _show(match, playing, NOBODY if before is None else before.seat, unanswered)
    match.inputs = []
    if referee.result is not None:
        _end_game(match, referee.result)
    elif playing.entries >= SLOW_CHECKPOINT_EVERY and referee.at_priority():
        if playing.entries >= CHECKPOINT_EVERY or match.now - match.checkpointed >= SLOW_MS:
            match.save_checkpoint()


def _pass_for_players(match: Match, playing: Playing) -> None:
    referee = playing.referee
    for _ in range(MAX_PASSES):
        decision = referee.decision
        if decision is None or decision.kind is not Kind.PRIORITY:
            return
        if not passes(referee, decision.seat, match.record.at(decision.seat).flow, match.progress):
            return
        match.inputs.append([0])
        referee.answer([0])


def _number(match: Match, decision: Decision | None) -> None:
    if decision is not None:
        match.progress.asked[decision.seat] += 1


def _show(match: Match, playing: Playing, waited: int, unanswered: Decision | None) -> None:
    """A viewer for whom nothing has changed hears nothing, so it cannot count hidden choices."""
    sights, decision = playing.advance(), playing.referee.decision
    audience, progress = match.audience, match.progress
    waiting = NOBODY if decision is None else decision.seat
    for seat in audience.viewers():
        change, log = sights[seat]
        mine = seat == waiting and decision is not None
        if change or log or waiting != waited or (mine and decision != unanswered):
            audience.seq[seat] += 1
            update = Update(audience.seq[seat], change, log, None, 0, waiting, progress.clocks)
            if mine:
                update.decision, update.number = decision, progress.asked[seat]
            audience.tell(seat, update)
    if sights[NOBODY][1]:
        match.news.append(sights[NOBODY][1])


def _end_game(match: Match, result: Result) -> None:
    record, playing = match.record, match.playing
    assert playing is not None
    record.games[-1] = replace(
        record.games[-1], result=result, turns=playing.referee.game.turn.number
    )
    match.save_checkpoint()
    if result.winner is not None:
        record.at(result.winner).wins += 1
    best_of = record.settings.best_of
    most = max(who.wins for _, who in record.occupants())
    if best_of == 1 or record.result is not None:
        finish(match, result)
    elif most > best_of // 2 or len(record.games) >= best_of + EXTRA_GAMES:
        leaders = [seat for seat, who in record.occupants() if who.wins == most]
        if len(leaders) == 1:
            finish(match, Result(leaders[0], f"${leaders[0]} wins {most} of {len(record.games)}"))
        else:
            finish(match, Result(None, "the players won as many games"))
    else:
        _begin_sideboarding(match, result)


def _begin_sideboarding(match: Match, last: Result) -> None:
    """Rule 103.1: the loser of the last game chooses who starts; after a draw, the same player."""
    record = match.record
    if last.winner is not None and len(record.seats) == 2:
        record.chooser = 1 - last.winner
    record.first = None if record.chooser == NOBODY else record.chooser
    for _, who in record.clients():
        who.deciding = True
    match.enter(Phase.SIDEBOARDING)
    match.show_snapshots()


def forfeit(match: Match, seat: int, why: str) -> None:
    """The player is out of the whole match. `why` continues "the player..."."""
    record = match.record
    who = record.at(seat)
    who.left, who.deciding, match.relisted = True, False, True
    match.notice(f"{who.name} {why}.")
    staying = [other for other, who in record.occupants() if not who.left]
    if len(staying) == 1:
        record.result = Result(staying[0], f"${seat} {why}")
    elif not record.clients():
        record.result = Result(None, "only the server's bots were left")
    concede(match, seat)
    if record.result is not None:
        finish(match, record.result)
    elif not begin_if_ready(match):
        match.show_table()


def call_off(match: Match, reason: str) -> None:
    """End the match with no winner and no change of ratings."""
    if match.record.phase is not Phase.FINISHED:
        match.record.rated = False
        match.save_checkpoint()
        finish(match, Result(None, reason))


def finish(match: Match, result: Result) -> None:
    """A result already set, as by a forfeit, stands."""
    record = match.record
    if record.phase is not Phase.FINISHED:
        record.result = record.result or result
        for _, who in record.occupants():
            who.deciding = False
        match.enter(Phase.FINISHED)
        match.show_snapshots()
