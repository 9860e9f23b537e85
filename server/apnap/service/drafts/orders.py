"""Carrying out each request that reaches a draft. One that is refused has changed nothing."""

from collections import Counter

from apnap.limited.decks import check_owned
from apnap.limited.pods import LimitedError
from apnap.service.accounts.tokens import same
from apnap.service.cluster.commands import Person
from apnap.service.drafts import playing, progress
from apnap.service.drafts.draft import Draft
from apnap.service.drafts.opening import drafter
from apnap.service.drafts.records import Record
from apnap.service.matches.admission import MAX_REMOVED
from apnap.service.refusals import Refused
from apnap.service.storage.players import ERASED
from apnap_protocol import drafts
from apnap_protocol.codec import encode
from apnap_protocol.drafts import DeckSuggestion, DraftPhase, DraftPick, DraftReview
from apnap_protocol.messages import Code, Message, Notice, Ok
from apnap_protocol.views import NOBODY

_POOLS_WHOLE = (DraftPhase.BUILDING, DraftPhase.FINISHED)


def check_entry(
    record: Record, person: Person, request: drafts.OpenDraft | drafts.JoinDraft
) -> None:
    if record.seat_of(person.player) != NOBODY:
        return
    if record.invite and not same(request.invite, record.invite):
        raise Refused(Code.FORBIDDEN, "this draft is private: it needs its invite")
    if isinstance(request, drafts.JoinDraft):
        if record.phase is not DraftPhase.OPEN or record.event:
            raise Refused(Code.CONFLICT, "this draft is no longer open")
        if person.player in record.removed:
            raise Refused(Code.FORBIDDEN, "the host has removed you from this draft")
        if person.bot and not record.settings.bots:
            raise Refused(Code.FORBIDDEN, "this draft is for people only")


def serve(draft: Draft, person: Person, request: drafts.AboutDraft) -> Message | None:
    """The reply, or None where that is the asker's state."""
    record, seat = draft.record, draft.record.seat_of(person.player)
    if isinstance(request, drafts.OpenDraft | drafts.JoinDraft):
        check_entry(record, person, request)
        if isinstance(request, drafts.JoinDraft) and seat == NOBODY:
            record.seats.append(drafter(person))
            draft.enter(DraftPhase.OPEN)
        return None
    if isinstance(request, drafts.LeaveDraft):
        return _leave(draft, seat)
    if seat == NOBODY:
        raise Refused(Code.FORBIDDEN, "you have no seat in this draft")
    if isinstance(request, drafts.ReviewDraft):
        return _review(draft, seat)
    if record.seats[seat].left:
        raise Refused(Code.FORBIDDEN, "you have left this draft")
    if isinstance(request, drafts.StartDraft):
        _start(draft, seat)
    elif isinstance(request, drafts.RemoveDrafter):
        _remove(draft, seat, request.player)
    elif isinstance(request, drafts.PickCard):
        _pick(draft, seat, request)
    elif isinstance(request, drafts.SuggestDeck | drafts.BuildDeck):
        return _build(draft, seat, request)
    elif isinstance(request, drafts.PlaySeat):
        playing.ask_for_match(draft, seat, request)
    return None


def _start(draft: Draft, seat: int) -> None:
    if draft.record.phase is DraftPhase.OPEN:
        if seat != 0:
            raise Refused(Code.FORBIDDEN, "only the first player at the table may start it")
        progress.start(draft)


def _remove(draft: Draft, asker: int, player: str) -> None:
    record = draft.record
    if asker != 0 or record.phase is not DraftPhase.OPEN or record.event:
        raise Refused(Code.FORBIDDEN, "only the first player at an open table may remove another")
    if (seat := record.seat_of(player)) not in (NOBODY, asker):
        record.removed = [*record.removed[1 - MAX_REMOVED :], player]
        draft.notices.append((player, Notice("The host has removed you from the draft.")))
        progress.vacate(draft, seat)


def _leave(draft: Draft, seat: int) -> Ok:
    record = draft.record
    if seat != NOBODY and record.phase is DraftPhase.OPEN and not record.event:
        progress.vacate(draft, seat)
    elif seat != NOBODY:
        record.seats[seat].left, record.seats[seat].challenges = True, NOBODY
        draft.changed = draft.relisted = True
    return Ok()


def erase(draft: Draft, player: str) -> None:
    """Leave nothing of who had a seat, or of what they said. Their cards stay, with a bot."""
    record = draft.record
    _leave(draft, record.seat_of(player))
    if (seat := record.seat_of(player)) != NOBODY:
        who = record.seats[seat]
        who.name, who.player, who.account = ERASED, "", False
    record.former = [other for other in record.former if other != player]
    record.removed = [other for other in record.removed if other != player]
    draft.changed = draft.relisted = True
    draft.erased.append(player)
    if record.event and record.phase is DraftPhase.FINISHED:
        progress.store_decks(draft)
    draft.chat = [line for line in draft.chat if line.player != player]
    draft.unsaved["chat"] = encode(draft.chat)


def _pick(draft: Draft, seat: int, request: drafts.PickCard) -> None:
    made = draft.pod.picks[seat]
    if 0 < request.number <= len(made):
        if (taken := made[request.number - 1].card) != request.card:
            raise Refused(Code.STALE, f"pick {request.number} has been made: it was {taken}")
        return
    if draft.record.phase is not DraftPhase.PICKING or request.number != len(made) + 1:
        raise Refused(Code.ILLEGAL, f"you have not been passed a pack for pick {request.number}")
    try:
        progress.pick(draft, seat, request.card)
    except LimitedError as error:
        raise Refused(Code.ILLEGAL, str(error)) from None
    draft.record.idle = 0


def _build(draft: Draft, seat: int, request: drafts.SuggestDeck | drafts.BuildDeck) -> Message:
    record, main = draft.record, dict(+Counter(request.main))
    if record.phase not in _POOLS_WHOLE:
        raise Refused(Code.CONFLICT, "decks are built when all picks have been made")
    try:
        check_owned(main, draft.pod.pools[seat])
        if isinstance(request, drafts.SuggestDeck):
            return DeckSuggestion(progress.suggestion(draft, seat, main))
        if record.event and record.phase is DraftPhase.FINISHED:
            if main != record.seats[seat].deck:
                raise Refused(Code.STALE, "the decks of this event have been handed in")
        elif request.ready:
            progress.hand_in(draft, seat, main)
    except LimitedError as error:
        raise Refused(Code.BAD_DECK, str(error)) from None
    record.seats[seat].main, record.idle, draft.changed = main, 0, True
    return Ok()


def _review(draft: Draft, seat: int) -> DraftReview:
    if draft.record.phase not in _POOLS_WHOLE:
        raise Refused(Code.CONFLICT, "picks can be reviewed when all have been made")
    automatic = draft.record.seats[seat].automatic
    picks = [
        DraftPick(pick.round + 1, list(pick.pack), pick.card, index in automatic)
        for index, pick in enumerate(draft.pod.picks[seat])
    ]
    return DraftReview(picks, {name: draft.stock.face(name) for p in picks for name in p.pack})
