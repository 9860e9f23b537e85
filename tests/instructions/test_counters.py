"""Putting, removing and moving counters (122)."""

from tests.instructions.spells import cast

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
