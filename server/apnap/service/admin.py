"""What an operator does to a running service. Access to its Redis is the only credential."""

import asyncio

from msgspec.msgpack import decode

from apnap.engine.referee import resume
from apnap.engine.storage.checkpoints import has_fingerprint, load_game
from apnap.service.accounts.directory import Directory
from apnap.service.accounts.identities import Identities
from apnap.service.accounts.moderation import impose
from apnap.service.accounts.reviews import Reviews
from apnap.service.cluster.commands import End
from apnap.service.cluster.mesh import Batch, Letter, inbox_of
from apnap.service.drafts.draft import OVER
from apnap.service.drafts.store import DraftStore
from apnap.service.matches.records import Checkpoint, Incident
from apnap.service.matches.store import MatchStore
from apnap.service.refusals import Refused, one_line
from apnap.service.storage.link import Link
from apnap.service.storage.nodes import NodeStore
from apnap.service.tournaments.sheet import standings_csv
from apnap.service.tournaments.store import TournamentStore
from apnap_protocol.codec import encode
from apnap_protocol.messages import Code
from apnap_protocol.people import Sanction, Someone
from apnap_protocol.tables import Phase

END_SECONDS = 15


async def _post(link: Link, nodes: list[str], letter: Letter) -> None:
    for node in nodes:
        await link.publish(inbox_of(node), encode(Batch("", 0, [letter])))


async def _is_over(link: Link, hosted: str) -> bool | None:
    """Of a match, a draft or a tournament. None if there is none."""
    if tournament := await TournamentStore(link).record(hosted):
        return tournament.stage.is_over
    record = await DraftStore(link).record(hosted) or await MatchStore(link).record(hosted)
    return None if record is None else record.phase in (Phase.FINISHED, *OVER)


async def standings(link: Link, tournament: str) -> str:
    """As CSV."""
    if (record := await TournamentStore(link).record(tournament)) is None:
        raise Refused(Code.NOT_FOUND, f"there is no tournament {tournament}")
    return standings_csv(record.entrants, record.standings())


async def end_match(link: Link, match: str, reason: str) -> None:
    """Any node passes the order to the owner. Returns once the end has been stored."""
    if await _is_over(link, match) is None:
        raise Refused(Code.NOT_FOUND, f"there is no match {match}")
    for _ in range(END_SECONDS * 4):
        if await _is_over(link, match) is not False:  # some leave nothing
            return
        await _post(link, (await NodeStore(link).known())[:1], End(match, one_line(reason)))
        await asyncio.sleep(0.25)
    raise Refused(Code.UNAVAILABLE, "no server ended the match: is one running?")


async def sanction(link: Link, who: str, action: Sanction) -> Someone:
    """`who` is a name or an id, here and below."""
    player = await Directory(link).resolve(who)
    await impose(link, player.player, action)
    return player


async def set_moderator(link: Link, who: str, *, on: bool) -> Someone:
    player = await Directory(link).resolve(who)
    if not player.account:
        raise Refused(Code.CONFLICT, f"{player.name} is a guest: a moderator needs an account")
    await Identities(link).set_flag(player.player, "moderator", on=on)
    await Reviews(link).ask(player.player)
    return player


def reproduce(incident: Incident) -> str:
    """Replay an incident under today's rules. If the exception is still there, this raises it."""
    if not incident.checkpoint:
        return "The match had no checkpoint yet, so there is nothing to replay."
    saved = decode(incident.checkpoint, type=Checkpoint)
    referee = resume(load_game(saved.game), [], log=True)
    for count, entry in enumerate([saved.entry, *incident.entries]):
        for picks in entry.inputs:
            referee.apply(picks)
        for seat in range(len(referee.game.players)):
            referee.view(seat)
        if entry.fingerprint and not has_fingerprint(referee.game, entry.fingerprint):
            return f"Answer {count} since the checkpoint leads to another state than it did."
    return f"All {len(incident.entries)} answers since the checkpoint replay without a fault."
