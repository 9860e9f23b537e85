"""Requests about an account: making it, signing in and out, its password, and its bots' tokens."""

import time

from msgspec.structs import replace

from apnap.service.accounts import names, passwords
from apnap.service.accounts.directory import Directory
from apnap.service.accounts.guesses import Guesses
from apnap.service.accounts.identities import Identities, new_player
from apnap.service.accounts.registry import Account, Registry, name_taken
from apnap.service.accounts.tokens import hashed, same
from apnap.service.cluster.commands import Person
from apnap.service.edge.session import Session
from apnap.service.lobby.personal_data import PersonalData
from apnap.service.lobby.presence import Presence
from apnap.service.lobby.quotas import Quotas
from apnap.service.refusals import Refused, one_line
from apnap.service.storage.link import Link
from apnap_protocol import community
from apnap_protocol.community import Credentials
from apnap_protocol.messages import Code


def _wrong_password() -> Refused:
    return Refused(Code.PASSWORD, "the password is wrong")


class Signing:
    def __init__(self, link: Link, presence: Presence, data: PersonalData, quotas: Quotas) -> None:
        self._presence, self._data, self._quotas = presence, data, quotas
        self._identities, self._registry = Identities(link), Registry(link)
        self._directory, self._guesses = Directory(link), Guesses(link)
        self.hasher = passwords.Hasher()

    # Getting in

    async def register(
        self, session: Session, person: Person, request: community.Register
    ) -> Credentials:
        if person.account:
            raise Refused(Code.CONFLICT, "you have an account already")
        passwords.check_new(request.password, request.name)
        account = await self._new_account(session, person.player, request.name)
        account, code = await self._rekeyed(replace(account, bot=person.bot), request.password)
        await self._registry.add(account)
        await self._identities.visit(
            replace(person, name=account.name, account=True),
            session.credential,
            one_line(request.device),
        )
        await self._data.keep_for_good(account)
        await self._guesses.note_address(person.player, session.origin.id)
        await self._presence.changed(person.player, *account.looks)
        return Credentials(recovery_code=code)

    async def sign_in(self, session: Session, request: community.SignIn) -> Credentials:
        account = await self._named(request.name)
        async with await self._guesses.at_password(account.player, session.origin.id):
            if not await self.hasher.verify(account.password, request.password):
                raise _wrong_password()
        await self._check_not_banned(account)
        token = await self._identities.add_token(account.player, one_line(request.device))
        now = await self._registry.get(account.player)
        if now is None or now.password != account.password:  # changed while it was being checked
            await self._identities.revoke(account.player, hashed(token))
            raise _wrong_password()
        return Credentials(token)

    async def recover(self, session: Session, request: community.Recover) -> Credentials:
        account = await self._named(request.name)
        passwords.check_new(request.password, account.name)
        async with self._guesses.at_recovery_code(account.player, session.origin.id):
            wrong = Refused(Code.PASSWORD, "the recovery code is wrong, or has been used")
            if not same(passwords.recovery_hash(request.code), account.recovery):
                raise wrong
            await self._check_not_banned(account)
            rekeyed, code = await self._rekeyed(account, request.password)
            if not await self._registry.swap(account, rekeyed):
                raise wrong
        token = await self._identities.add_token(account.player, one_line(request.device))
        await self._identities.revoke_others(account.player, hashed(token))
        await self._presence.changed(account.player)
        return Credentials(token, code)

    # Once in

    async def show(self, session: Session, person: Person) -> community.Account:
        bots = await self._directory.describe(await self._registry.bots_of(person.player))
        devices = await self._identities.devices(person.player, session.credential)
        return community.Account(devices, sorted(bots, key=lambda bot: bot.name))

    async def change_password(
        self, session: Session, person: Person, password: str, new: str | None
    ) -> Credentials:
        """With no `new` one, only the recovery code changes. That always does, since whoever knew
        the old password could have taken a code."""
        account = await self._own(session, person)
        if new is not None:
            passwords.check_new(new, account.name)
        await self._confirm(session, account, password)
        rekeyed, code = await self._rekeyed(account, new)
        if not await self._registry.swap(account, rekeyed):
            raise Refused(Code.CONFLICT, "the account has just been changed elsewhere")
        if new is not None:
            await self._identities.revoke_others(person.player, session.credential)
            await self._presence.changed(person.player)
        return Credentials(recovery_code=code)

    async def end_session(
        self, session: Session, person: Person, request: community.EndSession
    ) -> None:
        await self._own(session, person)
        if request.others:
            await self._identities.revoke_others(person.player, session.credential)
        elif not request.session:
            await self._identities.revoke(person.player, session.credential)
        else:
            for credential in await self._identities.credentials(person.player):
                if credential.public_id == request.session:
                    await self._identities.revoke(person.player, credential.id)
        await self._presence.changed(person.player)

    async def delete(
        self, session: Session, person: Person, request: community.DeleteAccount
    ) -> None:
        await self._identities.check(person.player, session.credential)
        if await self._registry.get(person.player) is not None:
            await self._confirm(session, await self._own(session, person), request.password)
        touched = await self._data.erase(
            [*await self._registry.bots_of(person.player), person.player]
        )
        await self._presence.changed(*touched)

    # Bots

    async def make_bot(self, session: Session, person: Person, name: str) -> Credentials:
        await self._own(session, person)
        bot = await self._registry.named(name)
        if bot is None or bot.owner != person.player:
            bot = await self._new_account(session, new_player(), name)
            bot = replace(bot, bot=True, owner=person.player)
            token = await self._identities.create(Person(bot.player, bot.name, True))
            try:
                await self._registry.add(bot)
            except Refused:
                await self._identities.delete(bot.player)
                raise
            await self._identities.visit(Person(bot.player, bot.name, True, True))
        else:
            token = await self._identities.add_token(bot.player, "")
            await self._identities.revoke_others(bot.player, hashed(token))
        await self._presence.changed(bot.player, *bot.looks)
        return Credentials(token)

    async def delete_bot(self, session: Session, person: Person, name: str) -> None:
        await self._own(session, person)
        bot = await self._registry.named(name)
        if bot is None or bot.owner != person.player:
            raise Refused(Code.NOT_FOUND, f"you have no bot called {one_line(name)}")
        await self._presence.changed(*await self._data.erase([bot.player]))

    # Checks

    async def _new_account(self, session: Session, player: str, wish: str) -> Account:
        name = names.account_name(wish)
        if await self._registry.is_taken(name) or await self._registry.named(name):
            raise name_taken(name)
        await self._quotas.add_account(session.origin)
        return Account(player, name, names.looks(name), int(time.time()))

    async def _rekeyed(self, account: Account, password: str | None) -> tuple[Account, str]:
        """With a new recovery code, which is returned too, and with any new password."""
        code = passwords.new_recovery_code()
        stored = account.password if password is None else await self.hasher.hash(password)
        return replace(account, password=stored, recovery=passwords.recovery_hash(code)), code

    async def _named(self, name: str) -> Account:
        """Names are public, so there is no use in hiding which exist."""
        account = await self._registry.named(name)
        if account is None:
            raise Refused(Code.NOT_FOUND, f"there is no account called {one_line(name)}")
        if account.owner:
            raise Refused(Code.FORBIDDEN, "a bot has no password: its owner makes its token")
        return account

    async def _own(self, session: Session, person: Person) -> Account:
        """The session is read afresh, since another node may have ended it a moment ago."""
        await self._identities.check(person.player, session.credential)
        account = await self._registry.get(person.player)
        if account is None:
            raise Refused(Code.FORBIDDEN, "that needs an account")
        if account.owner:
            raise Refused(Code.FORBIDDEN, "only a bot's owner may do that")
        return account

    async def _confirm(self, session: Session, account: Account, password: str) -> None:
        async with self._guesses.in_session(account.player, session.credential):
            if not await self.hasher.verify(account.password, password):
                raise _wrong_password()

    async def _check_not_banned(self, account: Account) -> None:
        if (await self._directory.resolve(account.player)).banned:
            raise Refused(Code.BANNED, "this account has been banned")
