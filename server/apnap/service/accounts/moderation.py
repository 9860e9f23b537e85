"""Muting and banning, by a moderator or by an operator."""

from apnap.service.accounts.identities import Flag, Identities
from apnap.service.accounts.registry import Registry
from apnap.service.accounts.reviews import Reviews
from apnap.service.storage.link import Link
from apnap_protocol.people import Sanction


async def impose(link: Link, player: str, sanction: Sanction) -> None:
    """It covers an account's bots too, and reaches their connections on every node."""
    flag: Flag = "muted" if sanction in (Sanction.MUTE, Sanction.UNMUTE) else "banned"
    await Identities(link).set_flag(player, flag, on=sanction in (Sanction.MUTE, Sanction.BAN))
    await Reviews(link).ask(player, *await Registry(link).bots_of(player))
