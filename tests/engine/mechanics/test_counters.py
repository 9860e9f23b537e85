"""Putting, removing and moving counters (122)."""

from tests.support.spells import cast, run
from tests.support.table import attempt, play

GROWN = 'A: {battlefield: [{card: Bear, counters: {"+1/+1": 2, oil: 1}}, Elf]}\n'


def test_removing_counters():
    cast(
        "Remove all counters from target creature. You gain 1 life for each counter removed "
        "this way.",
        GROWN + "expect: [{pt: Bear, is: [2, 2]}, {life: A, is: 23}]",
        targets="Bear",
    )
    cast(
        "Remove a counter from target creature.",
        GROWN + "answers: [{pick: [oil]}]\n"
        "expect: [{pt: Bear, is: [4, 4]}, {counters: Bear, kind: oil, is: 0}]",
        targets="Bear",
    )


def test_moving_counters():
    cast(
        "Move a +1/+1 counter from target creature onto another target creature.",
        GROWN + "expect: [{pt: Bear, is: [3, 3]}, {pt: Elf, is: [2, 2]}]",
        targets="Bear, Elf",
    )


def test_each_creature_doubles_its_own():
    expect = "expect: [{pt: Bear, is: [6, 6]}, {pt: Elf, is: [1, 1]}]"
    cast("Double the number of +1/+1 counters on each creature you control.", GROWN + expect)
    text = "Double the number of each kind of counter on target creature."
    cast(text, GROWN + "expect: [{counters: Bear, kind: oil, is: 2}]", targets="Bear")


def test_proliferate_reaches_players():
    cast(
        "Target player gets a poison counter. You get {E}{E}. Proliferate.",
        GROWN + "expect: [{counters: B, kind: poison, is: 2}, {counters: A, kind: energy, is: 3}, "
        "{pt: Bear, is: [5, 5]}]",
        targets="B",
    )


def test_support_bolster_and_a_choice_of_counter():
    cast("Support 2.", GROWN + "expect: [{pt: Elf, is: [2, 2]}, {pt: Bear, is: [5, 5]}]")
    cast("Bolster 2.", GROWN + "expect: [{pt: Elf, is: [3, 3]}, {pt: Bear, is: [4, 4]}]")
    cast(
        "Put your choice of a flying counter or a reach counter on target creature.",
        GROWN + "answers: [{pick: [reach]}]\nexpect: [{has: Elf, keyword: reach, is: true}]",
        targets="Elf",
    )


def test_a_dead_creatures_counters_are_passed_on():
    """Rule 122.8."""
    cast(
        "Destroy target Bird.",
        """
        A: {battlefield: [{card: Heir, counters: {"+1/+1": 2}}, Elf]}
        expect: [{pt: Elf, is: [3, 3]}]
        """,
        "Heir | Creature - Bird | 1/1 | When ~ dies, put its counters on target creature.",
    )


def test_a_granted_ability_knows_which_object_grants_it():
    """Rule 201.5a."""
    run(
        """
        A: {battlefield: [Ox, Rod]}
        script: [{activate: Equip, targets: [Ox]}, wait, {activate: "{T}", source: Ox}]
        expect: [{counters: Rod, kind: bait, is: 1}, {tapped: Rod, is: true}]
        """,
        'Rod | Artifact - Equipment | Equipped creature has "{T}, Tap ~: Put a bait counter on ~."'
        " | Equip {0}",
    )


def test_counters_put_this_turn_count_for_the_controller_at_the_time():
    cast(
        "Put a +1/+1 counter on target creature. Gain control of it. If a +1/+1 counter was put "
        "on a permanent under your control this turn, you gain 1 life.",
        "B: {battlefield: [Ox]}\nexpect: [{life: A, is: 20}]",
    )


def test_a_decayed_counter_forbids_blocking_and_dooms_an_attacker():
    """Rules 122.1b and 702.147a."""
    rot = "Rot | {R} | Instant | Put a decayed counter on target creature."
    board = "A: {battlefield: [Mountain, Ox], hand: [Rot]}\nB: {battlefield: [Yak]}\n"
    beasts = "Ox | Creature | 2/4", "Yak | Creature | 2/4"
    doomed = "script: [{cast: Rot, targets: [Ox]}, {attack: Ox}]\n"
    play(
        board + doomed + "expect: [{life: B, is: 18}, {count: graveyard, card: Ox, is: 1}]",
        rot,
        *beasts,
    )
    blocks = "script: [{cast: Rot, targets: [Yak]}, {attack: Ox}, {block: Yak, attacker: Ox}]"
    assert "block: Yak" in attempt(board + blocks, rot, *beasts).detail


def test_each_exalted_counter_is_an_instance_of_exalted():
    play(
        """
        A: {battlefield: [Mountain, {card: Ox, counters: {exalted: 1}}], hand: [Praise]}
        script: [{cast: Praise}, {attack: Ox}]
        expect: [{life: B, is: 16}]
        """,
        "Praise | {R} | Instant | Put an exalted counter on target creature.",
        "Ox | Creature | 2/4",
    )
