"""A tournament's matches: opening one for a pairing, and reading its result."""

from msgspec.structs import replace

from apnap.cards.formats import MATCH_FORMATS
from apnap.service.accounts.tokens import hashed, new_token
from apnap.service.matches.records import Occupant
from apnap.service.matches.records import Record as MatchRecord
from apnap.service.matches.seating import new_match
from apnap.service.matches.store import newcomer
from apnap.service.tournaments.event import Event
from apnap_protocol.tables import Settings
from apnap_protocol.tournaments import Score

TITLE_LETTERS = 80


def open_match(event: Event, index: int) -> None:
    """For the pairing with this index. Its players are told, wherever they are."""
    record, own, schedule = event.record, event.record.settings, event.record.schedule
    assert schedule is not None
    pairing, players = schedule.pairings[index], []
    for number in pairing.players:
        who, pilot = record.entrants[number], record.pilots.get(number, "")
        key = hashed(new_token())
        occupant = Occupant(key, who.name, who.player, who.bot, pilot, account=who.account)
        players.append((occupant, event.deck(number)))
    settings = Settings(
        f"{record.title[:TITLE_LETTERS]}, round {pairing.round}",
        own.format,
        len(players),
        own.best_of,
        own.clock,
        own.grace,
        own.private,
        fast_passing=own.fast_passing,
    )
    stored = new_match(settings, MATCH_FORMATS[own.format].life, players)
    match = stored.record
    match.event, match.invite = record.tournament, record.invite
    if 0 < schedule.rounds < pairing.round:
        match.first = 0  # after a cut, the better seed plays first
    event.newcomers.append(newcomer(stored, event.origin))
    schedule.amend(index, replace(pairing, match=match.match))
    event.changed = True
    for number in pairing.players:
        others = ", ".join(record.entrants[n].name for n in pairing.players if n != number)
        event.notify(number, f"{settings.title}: you play {others}.", f"match/{match.match}")


def score_of(match: MatchRecord) -> Score:
    """Of a finished match. A forfeit gives up every game that was left."""
    assert match.result is not None
    seats, winner = [who for _, who in match.occupants()], match.result.winner
    wins = [who.wins for who in seats]
    draws = sum(game.result is not None and game.result.winner is None for game in match.games)
    if winner is None:
        lost = [seat for seat, who in enumerate(seats) if who.lost or who.absent]
        return Score(tuple(wins), draws, tuple(lost))
    if any(who.left for who in seats):
        wins[winner] = match.settings.best_of // 2 + 1
    return Score(tuple(wins), draws)
