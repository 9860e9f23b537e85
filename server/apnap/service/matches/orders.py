"""Opening a stored match, and carrying out each order that its owner receives."""

from apnap.cards.naming import checked
from apnap.engine.model.terms import STEP_NAMES
from apnap.engine.referee import IllegalAnswer
from apnap.engine.rules.leaving import Quit
from apnap.service.cluster.commands import SPECTATOR, Command, End, Order
from apnap.service.config import GameMaker
from apnap.service.matches import (
    admission,
    clocks,
    games,
    logs,
    pacing,
    passing,
    results,
    seating,
    sideboarding,
)
from apnap.service.matches.match import Match
from apnap.service.matches.playing import Playing
from apnap.service.matches.records import Incident, Stored
from apnap.service.refusals import Refused, filled
from apnap.service.storage.versions import VERSION, check_version
from apnap_protocol import community, requests
from apnap_protocol.codec import encode
from apnap_protocol.decisions import Kind
from apnap_protocol.messages import Chat, Code, Message, Ok, Reason, Reasons
from apnap_protocol.requests import AnyRequest
from apnap_protocol.tables import ChatLine, Flow, Phase
from apnap_protocol.tournaments import ExtendRound
from apnap_protocol.views import NOBODY, Result

MAX_DECISIONS = 50_000
"""For one player in one match, so that cancelling for ever cannot fill the storage."""


def open_match(stored: Stored, now: int, new_game: GameMaker | None = None) -> Match:
    match = Match(stored, now, new_game)
    record = match.record
    check_version(max(record.version, match.progress.version))
    if stored.checkpoint:
        index = len(record.games) - 1
        match.playing, whole = Playing.restore(stored.checkpoint, stored.tail, index, match.reel)
        if not whole and record.phase is Phase.PLAYING:
            _fall_back(match, stored)
        if match.playing.outdated and record.phase is Phase.PLAYING:
            games.set_control(match, range(len(record.seats)))
            match.save_checkpoint()
    return match


def _fall_back(match: Match, stored: Stored) -> None:
    """The rules have changed under the match. What no longer replays is kept for the record."""
    report = "the stored answers no longer lead to the stored fingerprints"
    incident = Incident(VERSION, report, stored.checkpoint, stored.tail)
    match.pending().fields["diverged"] = encode(incident)
    match.record.rated = False
    match.notice(
        "A change to the rules altered this game. It resumes from the last point that is the same,"
        " and the match is unrated."
    )
    match.progress.asked = [number + 1 for number in match.progress.asked]
    pacing.begin(match)
    match.save_checkpoint()


def break_down(match: Match, report: str) -> None:
    """After an exception. The stored checkpoint and answers stay, and this adds the last input."""
    match.audience.outbox, match.write, match.playing = [], None, None
    match.pending().fields["crash"] = encode((report, match.inputs))
    match.record.rated, match.record.result = False, None
    match.record.phase = Phase.PLAYING
    results.finish(
        match, Result(None, "the server met an error in this match, and has recorded it")
    )


def obey(match: Match, order: Order, now: int) -> None:
    clocks.charge(match, now)
    if isinstance(order, End):
        results.call_off(match, order.reason)
    elif not isinstance(order, Command):
        if not games.begin_if_ready(match):
            clocks.enforce(match)
    elif order.request is None:
        seating.dismiss(match, order)
    else:
        try:
            _serve(match, order, order.request)
        except Refused as refusal:
            match.audience.send(order.sender, refusal.reply_to(order.request))


def _serve(match: Match, command: Command, request: AnyRequest) -> None:
    if type(request) is not requests.Answer:  # nearly all are, and each test here takes time
        if isinstance(request, requests.Join):
            return seating.join(match, command, request)
        if isinstance(request, requests.Rejoin):
            return seating.rejoin(match, command, request)
        if isinstance(request, requests.Watch):
            return seating.watch(match, command, request)
        if isinstance(request, community.CommunityRequest):
            return _serve_outsider(match, command, request)
        if isinstance(request, ExtendRound):  # only its tournament can send it here
            return clocks.extend(match, request.seconds)
    seat = match.audience.seat_of.get(command.sender)
    if seat is None or isinstance(request, requests.Resync):
        seat = match.record.seat_of(command.key or "")
        if seat == NOBODY and command.key != SPECTATOR:
            raise Refused(Code.FORBIDDEN, "you have no seat in this match")
        if command.sender[0]:
            seating.admit(match, command, seat)
    reply = _serve_attendee(match, command, request, seat)
    if request.id:
        reply = reply or Ok()
        reply.re = request.id
        match.audience.send(command.sender, reply)
    if isinstance(request, requests.Rematch) and match.record.rematch:
        seating.summon_to_rematch(match)


def _serve_outsider(match: Match, command: Command, request: AnyRequest) -> None:
    """Neither request needs a connection that attends."""
    assert command.person is not None
    if isinstance(request, community.DeclineChallenge):
        admission.decline(match, command.person)
    elif isinstance(request, community.DeleteAccount):
        match.record.erase(command.person.player)
        match.save_record()
        match.show_table()
    if request.id:
        match.audience.send(command.sender, Ok(re=request.id))


def _serve_attendee(
    match: Match, command: Command, request: AnyRequest, seat: int
) -> Message | None:
    if isinstance(request, requests.Answer) and seat != NOBODY:
        _answer(match, seat, request)
    elif isinstance(request, requests.Say):
        _say(match, seat, command, request)
    elif isinstance(request, requests.Leave):
        _leave(match, seat, command)
    elif isinstance(request, requests.Resync):
        pass
    elif isinstance(request, requests.GetLog):
        return logs.whole(match, seat, command.deck)
    elif seat == NOBODY:
        raise Refused(Code.FORBIDDEN, "a spectator may not do that")
    elif isinstance(request, requests.SetFlow):
        _set_flow(match, seat, request.flow)
    elif isinstance(request, requests.Concede):
        if match.decision is None or request.game != len(match.record.games) - 1:
            raise Refused(Code.STALE, "that game is not being played")
        games.concede(match, seat)
    elif isinstance(request, requests.WhyNot):
        return _why_not(match, seat)
    elif isinstance(request, requests.SubmitDeck):
        sideboarding.submit(match, seat, request)
    elif isinstance(request, requests.AddBot):
        seating.add_bot(match, seat, command, request)
    elif isinstance(request, requests.RemovePlayer):
        admission.remove(match, seat, request.seat)
    elif isinstance(request, requests.AllowBots):
        admission.allow_bots(match, seat, allowed=request.allowed)
    elif isinstance(request, requests.Rematch):
        seating.rematch(match, seat)
    return None


def _answer(match: Match, seat: int, request: requests.Answer) -> None:
    decision, progress, picks = match.decision, match.progress, request.picks
    if not 0 < request.number <= progress.asked[seat]:
        raise Refused(Code.ILLEGAL, f"you have not been asked a decision {request.number}")
    latest = request.number == progress.asked[seat] and progress.held is None
    if decision is None or decision.seat != seat or not latest:
        raise Refused(Code.STALE, f"decision {request.number} is no longer pending")
    if progress.clocks and not progress.clocks[seat]:
        return games.forfeit(match, seat, Quit.OUT_OF_TIME)
    if request.number > MAX_DECISIONS:
        return games.forfeit(match, seat, Quit.TOO_MANY_DECISIONS)
    assert match.playing is not None
    referee = match.playing.referee
    problem = referee.problem(picks)
    try:
        picks = checked(match.library, decision, picks)
    except IllegalAnswer as refusal:
        problem = str(refusal)
    if problem is not None:
        if not match.record.at(seat).stock_bot:
            raise Refused(Code.ILLEGAL, problem)
        picks = decision.default
    if request.until_end_of_turn:
        progress.until[seat] = referee.game.turn.number
    if request.hold:
        progress.cast[seat] = 0
        progress.holding |= 1 << seat
    elif decision.kind is Kind.PRIORITY:
        progress.holding &= ~(1 << seat)
        casting = picks[0] > 0 and decision.options[picks[0]].action in ("cast", "activate")
        progress.cast[seat] = passing.moment(referee.game) if casting else 0
    if pacing.hold(match, decision, picks):
        games.show_decision(match, seat)
    else:
        games.answer(match, picks, legal=problem is None)


def _set_flow(match: Match, seat: int, flow: Flow) -> None:
    if not {*(flow.own_stops or ()), *(flow.other_stops or ())} <= {*STEP_NAMES}:
        raise Refused(Code.MALFORMED, f"the steps are {', '.join(STEP_NAMES)}")
    match.record.at(seat).flow, match.progress.until[seat] = flow, 0
    match.save_record()
    games.set_control(match, [seat])
    if pacing.give_back(match, seat):
        games.show_decision(match, seat)


def _why_not(match: Match, seat: int) -> Reasons:
    try:
        playing = match.playing if match.decision else None
        found = playing.referee_for(seat).why_not(seat) if playing else []
    except Exception as error:  # it was asked of a copy, so the game can go on
        raise Refused(Code.INTERNAL, "the server met an error in explaining this") from error
    return Reasons([Reason(option, *why) for option, why in found])


def _say(match: Match, seat: int, command: Command, request: requests.Say) -> None:
    text = filled(request.text, "a line of chat")
    if seat != NOBODY:
        who = match.record.at(seat)
        speaker = command.person.player if command.person else who.player  # a seat's token travels
        match.say(ChatLine(who.name, text, seat, speaker, who.account and speaker == who.player))
    elif command.person is not None and match.record.phase is Phase.OPEN:
        seating.check_welcome(match.record, command.person)
        match.say(command.person.says(text))  # no game yet, so nothing to give away
    elif command.person is not None:
        match.audience.tell(NOBODY, Chat(command.person.says(text)))


def _leave(match: Match, seat: int, command: Command) -> None:
    seating.dismiss(match, command)
    if seat == NOBODY:
        return
    if match.record.phase is Phase.OPEN:
        seating.vacate(match, seat)
    elif match.record.phase is Phase.FINISHED:
        seating.decline_rematch(match, seat)
    elif not match.record.at(seat).left:
        games.forfeit(match, seat, Quit.LEFT)
