"""Under default settings, what a match sends, and when, says nothing of hidden cards."""

from random import Random

import pytest

from apnap.engine.referee import CONCEDE
from apnap.service.matches import pacing
from apnap_protocol import requests
from apnap_protocol.codec import encode
from apnap_protocol.decisions import CANCEL, IDLE, Kind
from apnap_protocol.messages import Snapshot, Update
from apnap_protocol.views import NOBODY
from apnap_sdk import Client, Code, Flow, Passing, Settings
from tests.engine.properties.games import lively_game
from tests.engine.properties.twins import secretive_decks, unseen_cards_change_no_byte
from tests.support.timed import Timed
from tests.support.venue import starting_from, view_of

CASTER = """
    A: {battlefield: [Mountain*2], hand: [Lightning Bolt, Forest]}
    B: {battlefield: [Island*2, Gray Ogre], hand: [Counterspell]}
"""


class DefaultTable:
    """The messages of a match to one seat."""

    def __init__(self, decks, seed, seat):
        self.timed = Timed(seats=len(decks), new_game=lambda *_: lively_game(decks, seed))
        self.referee, self.seat = self.timed.match.playing.referee, seat

    def give(self, picks):
        if picks[:1] == [CONCEDE]:
            self.timed.send(0, picks[1], requests.Concede(0))
        else:
            self.timed.answer(0, picks)

    def hear(self):
        messages, self.timed.heard[self.seat] = self.timed.heard[self.seat], []
        news = [m if isinstance(m, Update) else getattr(m, "view", None) for _, m in messages]
        lines = [line for m in news if isinstance(m, Update) for line in m.log]
        return news or None, lines


@pytest.mark.parametrize("seed", range(6))
def test_unseen_leylines_miracles_and_free_spells_change_no_message(seed):
    assert unseen_cards_change_no_byte(secretive_decks(seed), seed, DefaultTable) > 50


def responding(card, **options):
    """B, a person who holds the card, has priority in A's main phase."""
    board = f"A: {{hand: [Forest]}}\nB: {{battlefield: [Mountain], hand: [{card}]}}"
    timed = Timed(**{"people": 2, **options}, new_game=starting_from(board))
    timed.send(0, 0, requests.SetFlow(Flow(Passing.FIXED)))
    timed.answer(0)
    return timed


def test_a_person_with_nothing_to_do_is_waited_for_and_need_not_click():
    timed = responding("Craw Wurm")
    assert timed.heard[0][-1][1].waiting == 1
    assert timed.heard[1][-1][1].decision is None is timed.match.snapshot(1).decision
    timed.tick(0.79)
    assert timed.waiting == 1
    assert timed.wait_out() and timed.waiting == 0


def test_a_quick_pass_reaches_the_others_just_as_and_when_an_automatic_one_does(monkeypatch):
    monkeypatch.setattr(pacing, "USUAL_MS", (300,))
    received = []
    for card in ("Craw Wurm", "Lightning Bolt"):
        monkeypatch.setattr(pacing, "_chance", Random(1))
        timed = responding(card, clock=600)
        if timed.match.snapshot(1).decision:
            timed.answer(0.3)
        assert timed.wait_out()
        received.append([timed.heard[0][-2:], timed.heard[NOBODY][-2:]])
    assert received[0] == received[1]


def test_passing_the_turn_looks_like_having_nothing_to_do(monkeypatch):
    """Only one who could act is ever offered it."""
    monkeypatch.setattr(pacing, "USUAL_MS", (300,))
    monkeypatch.setattr(pacing, "SHORTEST_MS", (1000, 1000))
    received = []
    for card in ("Craw Wurm", "Lightning Bolt"):
        timed = responding(card, clock=600)
        timed.heard = {seat: [] for seat in timed.heard}
        if timed.match.snapshot(1).decision:
            timed.answer(0.3, until_end_of_turn=True)
        while timed.match.playing.referee.game.turn.number == 1:
            assert timed.match.snapshot(1).decision is None
            if not timed.wait_out():
                timed.answer(timed.second)
        received.append([timed.heard[0], timed.heard[NOBODY]])
    assert received[0] == received[1]


def test_one_who_stops_passing_the_turn_is_asked_at_once():
    timed = responding("Lightning Bolt")
    timed.answer(2, until_end_of_turn=True)
    timed.answer(2)
    assert timed.waiting == 1 and timed.match.snapshot(1).decision is None
    timed.hand_over()
    timed.send(0, 1, requests.SetFlow(Flow()))
    timed.tick(60)
    assert timed.heard[1][-1][1].decision.kind is Kind.PRIORITY and timed.waiting == 1


def test_one_who_passes_the_turn_is_still_asked_about_a_spell():
    timed = Timed(people=2, new_game=starting_from(CASTER))
    timed.send(0, 0, requests.SetFlow(Flow(Passing.FIXED)))
    timed.match.progress.until[1] = 1
    timed.choose("Lightning Bolt")
    while timed.waiting == 0:
        timed.answer(0)
    timed.tick(60)
    assert "Counterspell" in [option.label for option in timed.match.snapshot(1).decision.options]


def test_automatic_passes_take_as_long_as_the_persons_own():
    timed = responding("Lightning Bolt")
    timed.answer(5)
    assert timed.match.paces[1][-1] == 5000
    idle = responding("Craw Wurm")
    idle.match.paces[1] = (5000,)
    idle.wait_out()
    idle.answer(idle.second)
    assert 4000 <= pacing.due_in(idle.match) <= 6000


def test_a_person_who_could_act_is_never_passed_for():
    timed = responding("Lightning Bolt")
    timed.tick(200)
    assert timed.match.snapshot(1).decision.kind is Kind.PRIORITY


def test_a_held_answer_counts_once_and_outlasts_its_node():
    timed = responding("Lightning Bolt")
    timed.answer(0.1)
    timed.answer(0.2)
    assert timed.heard[1][-1][1].code is Code.STALE
    timed.hand_over()
    assert timed.wait_out() and timed.waiting == 0


def test_taking_full_control_ends_an_automatic_pass():
    timed = responding("Craw Wurm")
    timed.send(0.5, 1, requests.SetFlow(Flow(Passing.FULL)))
    timed.tick(60)
    assert timed.heard[1][-1][1].decision.topic == IDLE and timed.waiting == 1


def test_pauses_cannot_use_up_a_clock():
    assert pacing.due_in(responding("Craw Wurm", clock=2).match) == 20


@pytest.mark.parametrize(
    ("card", "options"),
    [("", {}), ("Craw Wurm", {"fast_passing": True}), ("Craw Wurm", {"people": 1, "stock": 1})],
)
def test_no_cover_for_an_empty_hand_a_fast_table_or_against_the_servers_bots(card, options):
    assert responding(card, **options).waiting == 0


async def test_the_server_passes_for_a_person_over_the_socket(venue):
    node = await venue.node(new_game=starting_from("A: {hand: [Forest]}\nB: {hand: [Forest]}"))
    async with Client(node.url, bot=False) as b:
        a, _ = await venue.seat([await venue.client(), b], settings=Settings())
        await a.answer([0])
        await a.until(lambda: a.mirror.waiting == 1)
        await a.until(lambda: view_of(a).step == "begin_combat")


def aiming():
    timed = Timed(new_game=starting_from(CASTER))
    timed.heard = {seat: [] for seat in timed.heard}
    timed.choose("Lightning Bolt")
    assert timed.match.decision.cancellable
    return timed


def test_a_cancelled_cast_sends_the_others_nothing():
    timed = aiming()
    timed.answer(0, [CANCEL])
    assert timed.heard[1] == timed.heard[NOBODY] == []
    assert "takes that back" in str(timed.heard[0])
    assert "takes that back" not in str(timed.match.snapshot(1))


def test_a_spell_is_shown_once_it_is_cast():
    timed = aiming()
    timed.answer(0)
    ((_, update),) = timed.heard[1]
    assert "Lightning Bolt" in [face.name for face in update.diff.faces]
    assert any("casts Lightning Bolt" in line.text for line in update.log)


@pytest.mark.parametrize("leaver", [0, 1])
def test_no_snapshot_reason_takeover_or_concession_shows_a_half_cast_spell(leaver):
    timed = aiming()
    timed.hand_over()
    timed.send(0, 1, requests.WhyNot(id=1))
    assert "Counterspell" in [reason.option.label for reason in timed.heard[1][-1][1].reasons]
    timed.send(0, leaver, requests.Concede(0))
    assert isinstance(timed.heard[1][-1][1], Snapshot)
    for seat, sees in [(0, True), (1, False), (NOBODY, False)]:
        assert (b"Lightning Bolt" in encode([m for _, m in timed.heard[seat]])) is sees
