"""Matches between the decks of one draft, at its players' own wish."""

from apnap.cards.formats import LIMITED
from apnap.service.accounts.tokens import hashed, new_token
from apnap.service.drafts.draft import Draft
from apnap.service.drafts.progress import packed_deck
from apnap.service.matches.records import Occupant
from apnap.service.matches.seating import new_match
from apnap.service.matches.store import newcomer
from apnap.service.refusals import Refused
from apnap_protocol.drafts import PlaySeat
from apnap_protocol.messages import Code
from apnap_protocol.tables import Settings
from apnap_protocol.views import NOBODY

MAX_MATCHES = 100
"""For one seat."""
BOT_GRACE_SECONDS = 86_400


def ask_for_match(draft: Draft, seat: int, request: PlaySeat) -> None:
    """A bot agrees at once, and a player by asking in turn."""
    record = draft.record
    who = record.seats[seat]
    if request.number != len(who.matches):
        return  # a repeat, and the reply names the match
    if record.event:
        raise Refused(Code.FORBIDDEN, "the event makes the matches for these decks")
    if request.seat == NOBODY:
        who.challenges, draft.changed = NOBODY, True
        return
    if request.seat == seat or not 0 <= request.seat < len(record.seats):
        raise Refused(Code.NOT_FOUND, f"no opponent has seat {request.seat}")
    other = record.seats[request.seat]
    if not who.deck:
        raise Refused(Code.CONFLICT, "hand in your deck first")
    if len(who.matches) >= MAX_MATCHES:
        raise Refused(Code.LIMIT, f"a seat has at most {MAX_MATCHES} matches")
    if not other.is_client or other.challenges == seat:
        _begin(draft, seat, request.seat, request.bot)
    elif who.challenges != request.seat:
        who.challenges = request.seat
        draft.notify(other.player, f"{who.name} wants to play your {record.source} deck.")
    draft.changed = True


def _begin(draft: Draft, seat: int, other: int, bot: str) -> None:
    record, players = draft.record, []
    for at in (seat, other):
        who, key = record.seats[at], hashed(new_token())
        if who.is_client:
            occupant = Occupant(key, who.name, who.player, who.bot, account=who.account)
        else:
            name = f"{who.name[:30]}'s deck" if who.player else who.name
            occupant = Occupant(key, name, bot=True, stock_bot=bot)
        players.append((occupant, packed_deck(draft, at)))
    alone = not record.seats[other].is_client
    settings = Settings(
        record.settings.title or record.source[:100],
        LIMITED.name,
        best_of=record.settings.best_of,
        grace=BOT_GRACE_SECONDS if alone else Settings().grace,
        private=alone or record.settings.private,
    )
    stored = new_match(settings, LIMITED.life, players)
    draft.newcomers.append(newcomer(stored))
    for who in (record.seats[seat], record.seats[other]):
        if who.is_client:
            who.challenges, who.matches = NOBODY, [*who.matches, stored.record.match]
            draft.notify(who.player, "Your match has begun.", f"match/{stored.record.match}")
