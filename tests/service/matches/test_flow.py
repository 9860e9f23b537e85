"""When the server passes for a player, and when it must not."""

from apnap_protocol.decisions import Kind
from apnap_sdk import Code, Decision, Flow, Passing
from tests.support.venue import log_of, refused, view_of

IDLE = "A: {hand: [Forest]}"
ARMED = """
    A: {battlefield: [Mountain*3, Gray Ogre], hand: [Lightning Bolt*3]}
    B: {battlefield: [Mountain*3], hand: [Lightning Bolt*3]}
"""
NO_STOPS = Flow(own_stops=("main1",), other_stops=())
CLOCK = "Clock | Artifact | At the beginning of each upkeep, you gain 1 life."


async def stops(players, seat, turn):
    """The steps at which the seat has priority, if all pass, from now until that turn's main."""
    found = []

    def note(client):
        view = view_of(client)
        if (view.turn, view.step) == (turn, "main1"):
            return True
        if client.mirror.seat == seat and client.mirror.decision.kind is Kind.PRIORITY:
            found.append(view.step)

    await players.default_until(note)
    return found


async def bolt(players, seat, **flags):
    """The player who has priority casts Lightning Bolt at a seat."""
    await players.choose("Lightning Bolt", **flags)
    client = await players.asked()
    await client.answer([[option.ref for option in client.mirror.decision.options].index(seat)])


async def test_with_fast_passing_a_player_with_nothing_to_do_is_not_asked(venue):
    players = await venue.board(IDLE)
    await players.choose("Forest")
    assert await players.where() == (1, 2, "main1")


async def test_by_default_a_player_who_could_act_is_asked_at_every_step(venue):
    steps = await stops(await venue.board(ARMED), 1, 2)
    assert steps[:2] == ["main1", "begin_combat"] and steps[-4:] == [
        "main2",
        "end",
        "upkeep",
        "draw",
    ]


async def test_fixed_stops_ask_a_player_who_has_nothing_to_do(venue):
    _, b = players = await venue.board(IDLE)
    await b.set_flow(Flow(Passing.FIXED, ("upkeep", "main1"), ("end",)))
    assert await stops(players, 1, 2) == ["end", "upkeep"]


async def test_full_control_asks_at_every_priority_and_can_be_given_up(venue):
    _, b = players = await venue.board(IDLE)
    await b.set_flow(Flow(Passing.FULL, (), ()))
    await players.choose("Forest")
    assert await players.where() == (1, 1, "main1")
    await players.choose("Pass")
    assert await players.where() == (1, 1, "begin_combat")
    await b.set_flow(Flow())
    assert await players.where() == (1, 2, "main1")


async def test_a_change_of_flow_keeps_the_pending_decision_and_outlasts_the_socket(venue):
    a, b = await venue.board(ARMED)
    number = a.mirror.number
    for client in (a, b):
        await client.set_flow(Flow(Passing.FIXED, ("end",)))
    again = await venue.client(token=a.welcome.token)
    await again.rejoin(a.mirror.match)
    assert (again.mirror.number, again.mirror.flow) == (number, Flow(Passing.FIXED, ("end",)))
    with refused(Code.MALFORMED, "main1"):
        await a.set_flow(Flow(own_stops=("main",)))


async def test_with_no_stops_a_player_can_still_respond_to_a_spell_or_an_attack(venue):
    a, b = players = await venue.board(ARMED)
    for client in players:
        await client.set_flow(NO_STOPS)
    await bolt(players, 1)
    await players.choose("Pass")
    assert await players.asked() is b and len(view_of(b).stack) == 1
    await players.default_until(lambda client: client.mirror.decision.kind is Kind.ATTACK)
    await a.answer([0, 0])
    assert await stops(players, 1, 2) == ["declare_attackers", "declare_blockers"]


async def test_no_setting_skips_priority_in_the_cleanup_step(venue):
    a, b = players = await venue.board(
        ARMED.replace("Gray Ogre], hand: [", "Diary], hand: [Forest*5, "),
        "Diary | Artifact | Whenever you discard a card, you gain 1 life.",
    )
    await b.set_flow(NO_STOPS)
    await a.answer([0], until_end_of_turn=True)
    await players.choose("Forest")
    assert await players.where() == (0, 1, "cleanup")
    await players.choose("Pass")
    assert await players.where() == (1, 1, "cleanup")


async def test_passing_until_end_of_turn_lasts_for_that_turn(venue):
    _, b = players = await venue.board(ARMED)
    await players.choose("Pass")
    await b.answer([0], until_end_of_turn=True)
    assert await stops(players, 1, 2) == ["upkeep", "draw"]


async def test_passing_until_end_of_turn_stops_for_an_opponents_spell(venue):
    _, b = players = await venue.board(ARMED)
    await players.choose("Pass")
    await b.answer([0], until_end_of_turn=True)
    await bolt(players, 1)
    assert (await stops(players, 1, 2))[:2] == ["begin_combat", "begin_combat"]


async def test_passing_until_end_of_turn_stops_for_an_attack(venue):
    a, b = players = await venue.board(ARMED)
    await players.choose("Pass")
    await b.answer([0], until_end_of_turn=True)
    await players.choose("Pass")
    await a.answer([0, 0])
    assert (await stops(players, 1, 2))[0] == "declare_attackers"


async def test_a_player_passes_after_their_own_spell_unless_they_hold_priority(venue):
    a, b = players = await venue.board(ARMED)
    await a.set_flow(Flow(pass_own=True))
    await bolt(players, 1, hold=True)
    assert await players.asked() is a
    await bolt(players, 1)
    assert await players.asked() is b and len(view_of(b).stack) == 2
    await players.choose("Pass")
    assert await players.asked() is a and len(view_of(a).stack) == 1


async def test_the_pass_after_a_spell_is_not_saved_for_a_later_trigger(venue):
    a, _ = players = await venue.board(
        """
        A: {battlefield: [Mountain, Clock], hand: [Lightning Bolt*2]}
        B: {library: [Craw Wurm*5]}
        """,
        CLOCK,
    )
    await a.set_flow(Flow(pass_own=True))
    await bolt(players, 1)
    assert await players.where() == (0, 3, "upkeep") and view_of(a).stack


async def test_a_player_passes_on_their_own_triggers_and_on_no_others(venue):
    a, b = players = await venue.board(ARMED.replace("Gray Ogre", "Clock"), CLOCK)
    for client in (a, b):
        await client.set_flow(Flow(own_stops=("main1",), other_stops=(), pass_triggers=True))
    await players.choose("Pass")
    assert await players.asked() is b and await players.where() == (1, 2, "upkeep")
    await players.choose("Pass")
    assert await players.where() == (1, 2, "main1") and view_of(a).me.life == 22


async def test_holding_priority_covers_the_triggers_that_follow(venue):
    a, _ = players = await venue.board(
        "A: {battlefield: [Mountain*3], hand: [Friar*2, Lightning Bolt]}",
        "Friar | {R} | Creature — Monk | 1/1 | When ~ enters, you gain 1 life.",
    )
    await a.set_flow(Flow(pass_own=True, pass_triggers=True))
    await players.choose("Friar")
    assert await players.asked() is a and view_of(a).me.life == 21
    await players.choose("Friar", "Pass", hold=True)
    assert await players.asked() is a and view_of(a).me.life == 21 and view_of(a).stack


async def test_a_loop_of_ones_own_triggers_is_not_passed_into_a_draw(venue):
    a, _ = players = await venue.board(
        "A: {battlefield: [Mountain*2, Hoop], hand: [Nudge, Lightning Bolt]}",
        "Hoop | Artifact | Whenever you gain life, you lose 1 life."
        " | Whenever you lose life, you gain 1 life.",
        "Nudge | {R} | Sorcery | You gain 1 life.",
    )
    await a.set_flow(Flow(pass_own=True, pass_triggers=True))
    await players.choose("Nudge")
    assert await players.asked() is a and view_of(a).stack


async def test_a_land_that_leaves_nothing_to_do_can_still_be_untapped(venue):
    a, b = players = await venue.board(
        "A: {battlefield: [Crag], hand: [Lightning Bolt]}",
        "Crag | Land | {T}: Add {G}. | {T}: Add {R}.",
    )

    def decision():
        return Decision(view_of(a), a.mirror.decision)

    green = next(option for option in decision().options if "{G}" in option.label)
    await a.answer(green.reversibly.picks)
    assert await players.asked() is a and decision().untaps.name == "Crag"
    await a.answer(decision().untap.picks)
    await players.catch_up()
    assert decision().spells and not view_of(b).battlefield[0].tapped
    assert log_of(b)[-1] == "$0 takes back tapping Crag"


async def test_a_player_can_always_yield_to_one_trigger(venue):
    _, b = players = await venue.board(ARMED.replace("Gray Ogre", "Clock"), CLOCK)
    await b.set_flow(NO_STOPS)
    await players.default_until(lambda client: client is b)
    (trigger,) = view_of(b).stack
    await b.set_flow(Flow(own_stops=("main1",), other_stops=(), yields=(trigger.face.key,)))
    await players.default_until(lambda client: view_of(client).step == "main2")
    assert await stops(players, 1, 4) == [] and view_of(b).players[0].life == 24


async def test_with_no_stops_a_player_is_asked_after_first_strike_damage(venue):
    fencer = "Fencer | {1} | Creature — Human | 1/1 | First strike"
    a, b = players = await venue.board(ARMED.replace("Gray Ogre", "Fencer"), fencer)
    await b.set_flow(NO_STOPS)
    await players.default_until(lambda client: client.mirror.decision.kind is Kind.ATTACK)
    await a.answer([0, 0])
    assert await stops(players, 1, 2) == ["declare_attackers", "declare_blockers", "first_damage"]
