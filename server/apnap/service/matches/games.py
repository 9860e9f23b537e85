"""The course of a match: each game's start, its answers and its end."""

import dataclasses
import hashlib
import secrets
from collections.abc import Iterable

from msgspec.structs import replace

from apnap.cards.decks.sideboarding import EXTRA_GAMES
from apnap.cards.formats import MATCH_FORMATS
from apnap.engine.model.limits import pause
from apnap.engine.referee import CONCEDE, FULL_CONTROL
from apnap.engine.rules.leaving import Quit, quitting
from apnap.engine.storage.checkpoints import fingerprint
from apnap.engine.turn.opening import cover_hidden_cards, seed_from
from apnap.service.matches import pacing
from apnap.service.matches.match import Match
from apnap.service.matches.passing import passes
from apnap.service.matches.playing import PASS, Playing, Sight
from apnap.service.matches.records import Entry
from apnap.service.matches.results import finish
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
        rules = dataclasses.replace(MATCH_FORMATS[record.settings.format], life=record.life)
        game = rules.new_game(decks, seed, record.first)
    else:
        game = match.new_game(decks, seed)
    if index == 0 and len(decks) == 2:
        record.chooser = game.turn.active
    record.games = [*record.games, GameRecord(hashlib.sha256(seed).hexdigest(), seed=seed.hex())]
    if record.is_covered():
        cover_hidden_cards(game)
    for seat, _ in record.occupants():
        game.players[seat].full_control = _is_always_asked(match, seat)
        match.progress.until[seat] = match.progress.cast[seat] = 0
    match.progress.holding = 0
    playing = match.playing = Playing.begin(game, index, match.reel)
    match.enter(Phase.PLAYING)
    for seat, who in record.occupants():
        if who.left:
            playing.referee.concede(seat, Quit.LEFT)
    _pass_for_players(match, playing)
    playing.advance(passed=True)
    _pose(match, playing.referee.decision)
    match.inputs = []
    match.save_checkpoint()
    match.show_snapshots(log=True)
    if index == 0:
        match.news.append(record.table())
        if chosen is not None:
            match.notice("The table's maker chose the seed and can know every shuffle: unrated.")
        if record.settings.fast_passing:
            match.notice("This table has fast passing: a pause shows that a player could act.")
    match.news.append(playing.log(NOBODY))
    if playing.referee.result is not None:
        _end_game(match, playing.referee.result, [])


def answer(match: Match, picks: list[int], *, legal: bool = False) -> None:
    """`legal` picks have just been checked, and are not checked again."""
    _advance(match, [picks], None, legal=legal)


def concede(match: Match, seat: int, cause: Quit = Quit.CONCEDED) -> None:
    decision, out = match.decision, match.out()
    if decision is None or seat in out:
        return
    inputs = [[CONCEDE, seat, cause.value]]
    ends = len(match.record.seats) - len(out) == 2
    if decision.cancellable and (ends or decision.seat == seat):
        inputs.insert(0, [CANCEL])  # so that a spell that was never cast is never seen
    _advance(match, inputs, None if decision.seat == seat else decision)


def set_control(match: Match, seats: Iterable[int]) -> None:
    """Tell the engine which of these seats to ask even when they have nothing to do."""
    if match.decision is not None:
        inputs = [[FULL_CONTROL, seat, int(_is_always_asked(match, seat))] for seat in seats]
        _advance(match, inputs, match.decision)


def _is_always_asked(match: Match, seat: int) -> bool:
    return match.record.is_covered() or match.record.at(seat).flow.passing is not Passing.AUTO


def _advance(
    match: Match, inputs: list[list[int]], unanswered: Decision | None, *, legal: bool = False
) -> None:
    """Give the referee inputs. If `unanswered` is pending afterwards, it keeps its number."""
    playing = match.playing
    assert playing is not None
    referee, before, given = playing.referee, match.decision, len(inputs)
    out = match.out() if len(match.record.seats) > 2 else []
    match.inputs = inputs
    for picks in inputs:
        if legal:
            referee.take(picks)
        else:
            referee.apply(picks)
    if unanswered is None or referee.decision != unanswered:
        if len(inputs) != 1 or inputs[0][:1] != [CANCEL]:
            _pass_for_players(match, playing)
        _pose(match, referee.decision)
    match.pending().entry = encode(Entry(inputs, fingerprint(referee.game)))
    sights = playing.advance(passed=len(inputs) > given)
    _show(match, sights, NOBODY if before is None else before.seat, unanswered)
    match.inputs = []
    if referee.result is not None:
        _end_game(match, referee.result, out)
    elif playing.entries >= SLOW_CHECKPOINT_EVERY and referee.at_priority():
        if playing.entries >= CHECKPOINT_EVERY or match.now - match.checkpointed >= SLOW_MS:
            match.save_checkpoint()


def _pass_for_players(match: Match, playing: Playing) -> None:
    referee = playing.referee
    for _ in range(MAX_PASSES):
        decision = referee.decision
        if decision is None or decision.kind is not Kind.PRIORITY:
            return
        seat, flow = decision.seat, match.record.at(decision.seat).flow
        if not passes(referee, seat, flow, match.progress, paced=pacing.is_paced(match, decision)):
            return
        match.inputs.append(PASS)
        referee.answer(PASS)
        pause()


def _pose(match: Match, decision: Decision | None) -> None:
    if decision is not None:
        match.progress.asked[decision.seat] += 1
    match.progress.idle = 0
    pacing.begin(match)


def show_decision(match: Match, seat: int) -> None:
    """Tell the waiting seat, and no other, that its decision is now being held, or no longer is."""
    audience, progress = match.audience, match.progress
    audience.seq[seat] += 1
    update = Update(audience.seq[seat], None, [], None, 0, seat, progress.clocks)
    if progress.held is None:
        update.decision, update.number = match.decision, progress.asked[seat]
    audience.tell(seat, update)


def _show(match: Match, sights: list[Sight], waited: int, unanswered: Decision | None) -> None:
    """A viewer for whom nothing has changed hears nothing, so it cannot count hidden choices."""
    audience, progress, decision = match.audience, match.progress, match.decision
    waiting = NOBODY if decision is None else decision.seat
    for seat in audience.viewers():
        sight = sights[seat]
        mine = seat == waiting and decision is not None
        if sight.frame or waiting != waited or (mine and decision != unanswered):
            seq = audience.seq[seat] = audience.seq[seat] + 1
            update = Update(seq, sight.change, sight.log, None, 0, waiting, progress.clocks)
            if mine and progress.held is None:
                update.decision, update.number = decision, progress.asked[seat]
            audience.tell(seat, update)
    if sights[NOBODY].lines:
        match.news.append(sights[NOBODY].lines)


def _end_game(match: Match, result: Result, out: list[int]) -> None:
    """`out` are the seats that had lost before the end."""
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
        finish(match, result, out)
    elif most > best_of // 2 or len(record.games) >= best_of + EXTRA_GAMES:
        leaders = [seat for seat, who in record.occupants() if who.wins == most]
        if len(leaders) == 1:
            finish(match, Result(leaders[0], f"${leaders[0]} wins {most} of {len(record.games)}"))
        else:
            behind = [seat for seat, _ in record.occupants() if seat not in leaders]
            finish(match, Result(None, "the players won as many games"), behind)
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


def forfeit(match: Match, seat: int, cause: Quit) -> None:
    """The player has lost the whole match. Any others play on, the server's bots too."""
    record, why = match.record, quitting(cause)
    who = record.at(seat)
    who.left, who.deciding, match.relisted = True, False, True
    who.absent = cause is Quit.ABSENT
    match.notice(f"{who.name} {why}.")
    staying = [other for other, who in record.occupants() if not who.left]
    if len(staying) == 1:
        record.result = Result(staying[0], f"${seat} {why}")
    concede(match, seat, cause)
    if record.result is not None:
        finish(match, record.result)
    elif not begin_if_ready(match):
        match.show_table()
