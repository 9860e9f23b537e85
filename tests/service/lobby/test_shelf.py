"""What the lobby says of its cards and formats."""

from apnap.cards.library import Library
from apnap_sdk import Code, Settings
from tests.support.card_records import NONSENSE, record
from tests.support.venue import finish, refused, view_of

CARDS = [
    record("Ursa", "Legendary Creature — Bear", "This creature can't block."),
    record("Wastes", "Basic Land", "{T}: Add {C}."),
    record("Odd Bear", text=NONSENSE),
]
LED = "1 Ursa\n99 Wastes"


async def test_the_welcome_counts_only_the_cards_that_can_be_played(venue):
    library = Library(CARDS)
    node = await venue.node(library)
    assert (await venue.client("Early", node)).welcome.cards == 0
    library.compile_all()
    assert (await venue.client("Late", node)).welcome.cards == 2


async def test_duel_commander_is_for_two_players(venue):
    host = await venue.client("A", await venue.node(Library(CARDS)))
    with refused(Code.MALFORMED, "Duel Commander is for two players"):
        await host.create(LED, Settings(format="duel-commander", seats=3))


async def test_duel_commander_counts_no_commander_damage(venue):
    node = await venue.node(Library(CARDS))
    players = [await venue.client(name, node) for name in "AB"]
    table = await players[0].create(LED, Settings(format="duel-commander", seed=1))
    await players[1].join(table.match, LED)
    await finish(*players)
    seats = view_of(players[0]).players
    assert min(seat.life for seat in seats) <= 0  # only a commander could deal it
    assert not any(seat.raw.commander_damage for seat in seats)
