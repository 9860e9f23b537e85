"""Exporting and deleting all that is kept about a player."""

import re

from apnap.service.storage import lobby, ratings
from apnap.service.storage.players import lobby_key
from apnap_sdk import Code, Settings
from tests.support.accounts import PASSWORD, closed_with, member, names, rated_match, signed_in
from tests.support.stack import eventually
from tests.support.venue import SHORT, Players, finish, refused


def mentions(store, *words):
    """The keys that have any of the words, but for those that have only an id, and not for long."""
    store.config_set("rdbcompression", "no")
    keys = [key for key in store.scan_iter() if not re.search(b":(erased|reviews|guesses)", key)]
    return [k for k in keys if any(w.encode() in k + (store.dump(k) or b"") for w in words)]


async def test_the_export_has_decks_matches_and_people(venue):
    ann, bob = await member(venue, "Ann"), await member(venue, "Bob")
    await ann.save_deck("Ogres", SHORT)
    await ann.relate("Bob", "friend")
    table = await rated_match(ann, bob)
    data = await ann.export_data()
    assert (data["name"], data["decks"]) == ("Ann", [{"title": "Ogres", "text": SHORT}])
    assert data["sent"] == [{"player": bob.welcome.player, "name": "Bob"}]
    assert [each["match"] for each in data["history"]] == [table.match]
    assert data["graphs"]["freeform"][0][1] == round(data["ratings"]["freeform"]["rating"])
    assert table.games[0].seed not in str(data)


async def test_deleting_leaves_nothing(venue, there, store, monkeypatch):
    monkeypatch.setattr(lobby, "ESTABLISHED", 1)
    monkeypatch.setattr(ratings, "ESTABLISHED", 1)
    ann, bob = await venue.client("Zebedee", bot=False), await member(venue, "Bob", there)
    await ann.online()
    await ann.register("Quillon", PASSWORD)
    phone = await signed_in(venue, "Quillon", at=there)
    bot = await venue.client(token=await ann.make_bot("Clockwork"))
    await ann.save_deck("Secret tech", SHORT)
    await ann.relate("Bob", "friend")
    await bob.relate("Quillon", "friend")
    await ann.relate("Clockwork", "mute")
    await rated_match(ann, bob)
    await venue.seat([ann, bob], settings=Settings("Quillon's table", fast_passing=True))
    await ann.say("My address is")
    with refused(Code.CONFLICT, "finish or leave"):
        await ann.delete_account(PASSWORD)
    await ann.leave()

    async def free():
        return not (await ann.profile()).playing

    await eventually(free)
    words = ["Quillon", "quillon", "zebedee", "Clockwork", "Secret tech", "My address is"]
    words += [ann.welcome.player, bot.welcome.player]
    assert len(mentions(store, *words)) > 15
    with refused(Code.PASSWORD):
        await ann.delete_account("not the one")
    await ann.delete_account(PASSWORD)
    assert [await closed_with(client) for client in (ann, phone, bot)] == [True] * 3
    await bob.say("Bob is still at the table")
    with refused(Code.CONFLICT, "deleted"):
        await bob.rematch()
    await eventually(lambda: not mentions(store, *words), 10)
    assert {seat.name for t in (await bob.profile()).history for seat in t.seats} == {
        "Bob",
        "Deleted player",
    }
    assert (await bob.circle()).friends == []
    assert names(leader.who for leader in (await bob.leaders()).people) == ["Bob"]
    assert (await (await member(venue, "Quillon")).profile()).history == []


async def test_a_guest_who_left_a_pod_is_not_brought_back_when_it_ends(venue, store):
    a, b, c = await venue.match(settings=Settings(seats=3, fast_passing=True))
    await a.leave()

    async def free():
        return not (await a.profile()).playing

    await eventually(free)
    await a.delete_account()
    await finish(b, c)

    async def history():
        return (await b.profile()).history

    assert (await eventually(history))[0].seats[0].name == "Deleted player"
    await eventually(lambda: not mentions(store, a.welcome.player), 10)


async def test_deleting_reaches_matches_that_the_history_no_longer_has(venue, store):
    guest, bob = await venue.client("Zebedee", bot=False), await member(venue, "Bob")
    player = guest.welcome.player
    await rated_match(guest, bob)
    await guest.create(SHORT)
    await guest.add_bot("random", SHORT)
    await guest.concede()

    async def counted():
        return len((await guest.profile()).history) == 2

    await eventually(counted)
    store.delete(lobby_key("history", player))  # as after a hundred more matches
    await guest.delete_account()
    await eventually(lambda: not mentions(store, "Zebedee", player), 10)


async def test_deleting_takes_back_what_was_said_at_a_table_without_playing(venue, there, store):
    bob, guest = await member(venue, "Bob"), await venue.client("Zebedee", there, bot=False)
    table = await bob.create(SHORT)
    await guest.watch(table.match)
    await guest.say("My address is")
    await bob.say("Thank you")
    await guest.delete_account()
    await eventually(lambda: not mentions(store, "Zebedee", "My address is"), 10)
    cat = await venue.client(bot=False)
    await cat.join(table.match, SHORT)
    assert await Players([bob, cat]).asked() and mentions(store, "Thank you")


async def test_a_deleted_player_leaves_room_on_a_list_of_the_blocked(venue, store):
    ann, pest = await member(venue, "Ann"), await venue.client("Pest")
    await ann.relate(pest.welcome.player, "block")
    await pest.delete_account()
    assert (await ann.circle()).blocked == []
    assert not store.exists(lobby_key("blocked", ann.welcome.player))
