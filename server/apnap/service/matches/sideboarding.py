"""Between the games of a match: swapping cards, and choosing who plays first (100.4, 103.1)."""

from collections import Counter

from apnap.cards.decks.sideboarding import sideboarding_problem
from apnap.cards.formats import MATCH_FORMATS
from apnap.service.matches import decks, games
from apnap.service.matches.match import Match
from apnap.service.refusals import Refused
from apnap_protocol.messages import Code
from apnap_protocol.requests import SubmitDeck


def submit(match: Match, seat: int, request: SubmitDeck) -> None:
    """Swaps that are not `ready` are kept as a draft, which need not be a legal deck yet."""
    record, who = match.record, match.record.at(seat)
    if not who.deciding:
        raise Refused(Code.STALE, "you are not sideboarding")
    main = +Counter(request.main)
    if extra := main - _owned(match, seat):
        raise Refused(Code.BAD_DECK, f"you do not have that many of: {', '.join(extra)}")
    if request.ready and (problem := _problem(match, seat, main)):
        raise Refused(Code.BAD_DECK, problem)
    if seat == record.chooser:
        record.first = seat if request.play_first else 1 - seat
    match.save_record()
    if not request.ready:
        who.draft = dict(main)
        return
    who.main, who.draft, who.deciding = dict(main), None, False
    if not games.begin_if_ready(match):
        match.audience.tell(seat, match.snapshot(seat, log=False))
        match.show_table(but=seat)


def time_up(match: Match) -> None:
    """Whoever is not ready plays their draft, or their last deck if the draft is not legal."""
    for seat, who in match.record.occupants():
        if who.draft is not None and not _problem(match, seat, Counter(who.draft)):
            who.main = who.draft
        who.draft, who.deciding = None, False
    games.begin_if_ready(match)


def _owned(match: Match, seat: int) -> Counter[str]:
    deck = match.deck(seat)
    return Counter(decks.counts(deck.main + deck.sideboard))


def _problem(match: Match, seat: int, main: Counter[str]) -> str | None:
    rules = MATCH_FORMATS[match.record.settings.format]
    return sideboarding_problem(rules, match.deck(seat), main)
