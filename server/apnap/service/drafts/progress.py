"""What moves a draft on: the start, picks and decks, and the bot that acts for whoever does not."""

from collections import Counter
from contextlib import suppress

from apnap.engine.model.limits import pause
from apnap.limited.decks import check_deck, deck_of
from apnap.limited.pods import LimitedError
from apnap.service.drafts.draft import OVER, Draft
from apnap.service.drafts.opening import CHANCE
from apnap.service.drafts.records import Drafter
from apnap.service.matches import decks
from apnap.service.storage.versions import stamp
from apnap_protocol.drafts import DraftPhase
from apnap_protocol.views import NOBODY
from apnap_sdk import limited

IDLE_MS = 24 * 3600 * 1000
"""After this long with no pick or deck from a player, bots finish the draft."""
OPEN_GRACE_MS = 300_000
NEARLY_BUILT = 20
"""A deck in progress with this many spells is given lands when time is up, and not replaced."""


def charge(draft: Draft, spent: int) -> None:
    """Count so many milliseconds."""
    record, here = draft.record, set(draft.present.values())
    if record.phase in OVER:
        return
    record.idle += spent
    if record.time_left is not None:
        record.time_left = max(0, record.time_left - spent)
    for seat, who in record.clients():
        if draft.time_for(seat) is not None:
            who.waited += spent
        draft.away[who.player] = 0 if who.player in here else draft.away.get(who.player, 0) + spent


def has_timers(draft: Draft) -> bool:
    record = draft.record
    timed = any(draft.time_for(seat) is not None for seat, _ in record.clients())
    return record.phase not in OVER and (timed or record.time_left is not None)


def start(draft: Draft) -> None:
    """Bots take the empty seats, and everyone sits at random."""
    record = draft.record
    empty = record.settings.seats - len(record.seats)
    record.seats += [Drafter("", bot=True) for _ in range(empty)]
    CHANCE.shuffle(record.seats)
    for number, bot in enumerate([who for who in record.seats if not who.name], 1):
        bot.name = f"{'Stand-in' if record.event else 'Bot'} {number}"
    draft.away.clear()
    draft.enter(DraftPhase.PICKING)
    for _, who in record.clients():
        sealed = record.settings.sealed
        draft.notify(who.player, "Your sealed pool is here." if sealed else "Your draft has begun.")


def vacate(draft: Draft, seat: int) -> None:
    """Give up a seat at an open draft, which closes with its last player."""
    record = draft.record
    record.former = [*record.former[-20:], record.seats.pop(seat).player]
    draft.enter(DraftPhase.OPEN if record.seats else DraftPhase.CLOSED)


def pick(draft: Draft, seat: int, card: str) -> None:
    who, pack = draft.record.seats[seat], draft.pod.pack(seat)
    draft.pod.pick(seat, card)
    who.picks.append(pack.index(card))
    who.waited, draft.changed = 0, True


def hand_in(draft: Draft, seat: int, main: dict[str, int]) -> None:
    check_deck(main, draft.pod.pools[seat])
    who = draft.record.seats[seat]
    who.main = who.deck = main
    draft.changed = True


def suggestion(draft: Draft, seat: int, main: dict[str, int]) -> dict[str, int]:
    """Lands for the spells of `main` or, if it has none, a whole deck."""
    pool, chosen = draft.faces(draft.pod.pools[seat]), draft.faces(Counter(main).elements())
    if any("Land" not in face.types for face in chosen):
        return limited.add_lands(chosen, pool)
    return limited.build_deck(pool)


def packed_deck(draft: Draft, seat: int) -> bytes:
    """The deck that the seat handed in, as it is stored with a match."""
    main, again = draft.record.seats[seat].deck, draft.record.settings.best_of > 1
    return decks.pack(deck_of(main, draft.pod.pools[seat], draft.stock.card, sideboarding=again))


def advance(draft: Draft, *, ending: bool = False) -> None:
    """Do all that waits for no player. With `ending`, nothing does."""
    record = draft.record
    ending = ending or record.idle >= IDLE_MS or record.time_left == 0
    if record.phase is DraftPhase.OPEN:
        _advance_open(draft, ending)
    while record.phase is DraftPhase.PICKING:
        holding = [seat for seat in range(len(record.seats)) if draft.pod.pack(seat)]
        if not holding:
            draft.enter(DraftPhase.BUILDING)
        elif not (overdue := [seat for seat in holding if ending or _is_overdue(draft, seat)]):
            return
        else:
            for seat in overdue:
                _pick_for(draft, seat)
    if record.phase is DraftPhase.BUILDING:
        for seat, who in enumerate(record.seats):
            if not who.deck and (ending or _is_overdue(draft, seat)):
                _build_for(draft, seat)
        if all(who.deck for who in record.seats):
            _finish(draft)


def _advance_open(draft: Draft, ending: bool) -> None:
    record = draft.record
    if record.event or len(record.seats) == record.settings.seats:
        start(draft)
    elif ending:
        draft.enter(DraftPhase.CLOSED)
    else:
        for seat, who in reversed(record.clients()):
            if draft.away.get(who.player, 0) >= OPEN_GRACE_MS:
                vacate(draft, seat)


def _is_overdue(draft: Draft, seat: int) -> bool:
    """Someone who is away is waited for as long as that holds up nobody."""
    record, who, allowed = draft.record, draft.record.seats[seat], draft.time_for(seat)
    if not who.is_client or (allowed is not None and who.waited >= allowed):
        return True
    if draft.away.get(who.player, 0) < 1000 * record.settings.grace:
        return False
    here = (record.seat_of(player) != NOBODY for player in draft.present.values())
    return bool(record.event) or (record.phase is DraftPhase.PICKING and any(here))


def _pick_for(draft: Draft, seat: int) -> None:
    pause()
    who, pod = draft.record.seats[seat], draft.pod
    card = limited.pick_card(draft.faces(pod.pack(seat)), draft.faces(pod.pools[seat]))
    if who.player:
        who.automatic.append(len(who.picks))
    pick(draft, seat, card.name)


def _build_for(draft: Draft, seat: int) -> None:
    pause()
    main = draft.record.seats[seat].main
    spells = sum(n for name, n in main.items() if "Land" not in draft.stock.face(name).types)
    if spells >= NEARLY_BUILT:
        with suppress(LimitedError):
            return hand_in(draft, seat, main)
    hand_in(draft, seat, suggestion(draft, seat, main if spells >= NEARLY_BUILT else {}))


def _finish(draft: Draft) -> None:
    draft.enter(DraftPhase.FINISHED)
    if draft.record.event:
        store_decks(draft)


def store_decks(draft: Draft) -> None:
    """For the event to collect."""
    owners = enumerate(who.player or who.name for who in draft.record.seats)
    draft.unsaved["decks"] = stamp({owner: packed_deck(draft, seat) for seat, owner in owners})
