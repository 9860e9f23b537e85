"""What causes a trigger, for the effects that double or stop triggers (603.2d)."""

import pytest

from tests.support.table import play

ECHO = (
    "Echo | Artifact | If a permanent entering or dying causes a triggered ability of a permanent"
    " you control to trigger, that ability triggers an additional time."
)
HUSH = "Hush | Artifact | Permanents entering or dying don't cause abilities to trigger."
OFFER = "Offer | {0} | Instant | Sacrifice a creature."
RAISE = "Raise | {0} | Instant | Create a 1/1 white Soldier creature token."
BOARD = """
    A: {{battlefield: [{effect}, Watcher, Gray Ogre], hand: [Offer, Raise, Plains]}}
    script: [{line}]
    expect: [{{life: A, is: {life}}}]
    """


@pytest.mark.parametrize("effect", ["Echo", "Hush"])
@pytest.mark.parametrize(
    ("event", "line", "affected"),
    [
        ("you sacrifice a creature", "{cast: Offer}", False),
        ("a creature dies", "{cast: Offer}", True),
        ("a creature leaves the battlefield", "{cast: Offer}", True),
        ("you play a land", "{play: Plains}", False),
        ("a land you control enters", "{play: Plains}", True),
        ("you create a token", "{cast: Raise}", False),
        ("a token you control enters", "{cast: Raise}", True),
    ],
)
def test_an_action_is_not_the_zone_change_that_it_leads_to(effect, event, line, affected):
    life = {"Echo": 22, "Hush": 20}[effect] if affected else 21
    watcher = f"Watcher | Artifact | Whenever {event}, you gain 1 life."
    play(BOARD.format(effect=effect, line=line, life=life), ECHO, HUSH, OFFER, RAISE, watcher)


def test_the_end_of_an_until_is_no_trigger():
    """610.3"""
    play(
        """
        A: {battlefield: [Plains], hand: [Cage, Hush, Smash]}
        B: {battlefield: [Gray Ogre]}
        script: [{cast: Cage}, wait, {cast: Hush}, wait, {cast: Smash, targets: [Cage]}]
        expect: [{count: battlefield, player: B, is: 1}]
        """,
        "Cage | {0} | Artifact | When ~ enters, exile target creature until ~ leaves the"
        " battlefield.",
        "Smash | {0} | Instant | Destroy target artifact.",
        HUSH.replace("| Artifact", "| {0} | Enchantment"),
    )


def test_a_batch_leaves_out_the_events_that_are_stopped():
    play(
        """
        A: {battlefield: [Orb, Tally], hand: [Muster], graveyard: [Gray Ogre, Plains]}
        script: [{cast: Muster}]
        expect: [{tapped: Plains, is: true}, {tapped: Gray Ogre, is: false}]
        """,
        "Orb | Artifact | Creatures entering don't cause abilities to trigger.",
        "Tally | Artifact | Whenever one or more permanents enter, tap them.",
        "Muster | {0} | Sorcery | Return all permanent cards from your graveyard to the"
        " battlefield.",
    )


def test_a_state_trigger_can_trigger_an_additional_time():
    play(
        """
        A: {battlefield: [Throne, Lonely, Gray Ogre], hand: [Offer]}
        script: [{cast: Offer}]
        expect: [{life: A, is: 22}]
        """,
        OFFER,
        "Throne | Artifact | If a triggered ability of an enchantment you control triggers, that"
        " ability triggers an additional time.",
        "Lonely | Enchantment | When you control no creatures, sacrifice ~ and you gain 1 life.",
    )
