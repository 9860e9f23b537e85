"""The client's calls about accounts and other players. A *who* is a player's name or id."""

from __future__ import annotations

import json
from functools import partial
from typing import Any, cast

from apnap_protocol import community, messages, requests
from apnap_protocol.people import Sanction, Someone, Tie
from apnap_protocol.tables import Table
from apnap_sdk.connection import Connection

DEVICE = "Python client"


class Community(Connection):
    """What could count twice is not sent again after a lost connection."""

    async def register(self, name: str, password: str, device: str = DEVICE) -> str:
        """Make this identity an account. Returns its recovery code, which is shown only now."""
        return (await self._credentials(community.Register(name, password, device))).recovery_code

    async def sign_in(self, name: str, password: str, device: str = DEVICE) -> None:
        """Become that account. `welcome.token` is then the new session's, for later clients."""
        await self._become(
            (await self._credentials(community.SignIn(name, password, device))).token
        )

    async def recover(self, name: str, code: str, password: str, device: str = DEVICE) -> str:
        """Set a new password, end every session and sign in. Returns the next recovery code."""
        reply = await self._credentials(community.Recover(name, code, password, device))
        await self._become(reply.token)
        return reply.recovery_code

    async def change_password(self, password: str, new_password: str) -> str:
        """It ends the other sessions. Returns a new recovery code."""
        reply = await self._credentials(community.ChangePassword(password, new_password))
        return reply.recovery_code

    async def renew_recovery_code(self, password: str) -> str:
        return (await self._credentials(community.RenewRecoveryCode(password))).recovery_code

    async def account(self) -> community.Account:
        return cast(community.Account, await self.request(community.GetAccount()))

    async def end_session(self, session: str = "", *, others: bool = False) -> None:
        """One of `account().sessions`, or all the `others`, or else this client's own."""
        await self.request(community.EndSession(session, others))

    async def make_bot(self, name: str) -> str:
        """A token for this account's bot of that name, which is made if need be.

        Any earlier token of that bot stops working.
        """
        return (await self._credentials(community.MakeBot(name))).token

    async def delete_bot(self, name: str) -> None:
        await self.request(community.DeleteBot(name), repeatable=False)

    async def export_data(self) -> dict[str, Any]:
        return cast(dict[str, Any], json.loads((await self.request(community.ExportData())).json))

    async def delete_account(self, password: str = "") -> None:
        """For good, with its bots. A guest needs no password."""
        await self.request(community.DeleteAccount(password), repeatable=False)

    async def _credentials(self, request: requests.Request) -> community.Credentials:
        return cast(community.Credentials, await self.request(request, repeatable=False))

    # Other players

    async def online(self) -> community.People:
        return cast(community.People, await self.request(community.ListOnline()))

    async def find_players(self, text: str) -> list[Someone]:
        return cast(community.People, await self.request(community.FindPlayers(text))).people

    async def player(self, who: str) -> community.PlayerPage:
        return cast(community.PlayerPage, await self.request(community.GetPlayer(who)))

    async def leaders(self, format_name: str = "freeform") -> community.Leaders:
        return cast(community.Leaders, await self.request(community.GetLeaders(format_name)))

    async def circle(self) -> community.Circle:
        return cast(community.Circle, await self.request(community.GetCircle()))

    async def relate(self, who: str, action: Tie | str) -> community.Circle:
        """`friend`, `unfriend`, `mute`, `unmute`, `block` or `unblock`."""
        return cast(community.Circle, await self.request(community.Relate(who, Tie(action))))

    async def moderate(self, who: str, action: Sanction | str) -> None:
        """`mute`, `unmute`, `ban` or `unban`, for everyone."""
        await self.request(community.Moderate(who, Sanction(action)))

    async def next_challenge(self) -> Table:
        """Wait for one. Accept it with `join(table.match, deck, table.invite)`."""
        news: list[messages.Message] = []
        self.listeners.append(news.append)
        try:
            while True:
                welcome = self.welcome
                if waiting := (await self.circle()).challenges:
                    return waiting[0]
                await self.until(partial(self._may_be_challenged, news, welcome))
                news.clear()
        finally:
            self.listeners.remove(news.append)

    def _may_be_challenged(self, news: list[messages.Message], welcome: messages.Welcome) -> bool:
        news[:] = [each for each in news if isinstance(each, community.Circle) and each.challenges]
        return bool(news) or self.welcome is not welcome  # one may have come while it was away

    async def decline_challenge(self, match: str) -> None:
        await self.request(community.DeclineChallenge(match), repeatable=False)
