"""Changes of control (613.1b) and their durations (611.2)."""

import pytest

from tests.support.boards import aura, casts, creature, instant, is_legal, run

TRADE = instant("Trade", "Exchange control of two target creatures.")


def owns(name, seat):
    return f"{{count: battlefield, player: {seat}, card: {name}, is: 1}}"


@pytest.mark.parametrize(
    ("duration", "turn", "step", "seat"),
    [
        ("", 5, "main1", "A"),
        (" until end of turn", 1, "end", "A"),
        (" until end of turn", 1, "cleanup", "B"),
        (" until your next turn", 2, "cleanup", "A"),
        (" until your next turn", 3, "untap", "B"),
        (" until the end of your next turn", 3, "end", "A"),
        (" until the end of your next turn", 3, "cleanup", "B"),
    ],
)
def test_durations(duration, turn, step, seat):
    """611.2a, 514.2."""
    run(
        f"""
        A: {{hand: [Take]}}
        B: {{battlefield: [Bear]}}
        script: [{casts("Take > Bear")}]
        stop: {{turn: {turn}, step: {step}}}
        expect: [{owns("Bear", seat)}]
        """,
        instant("Take", f"Gain control of target creature{duration}."),
    )


def test_for_as_long_as_does_not_resume():
    """611.2b."""
    run(
        f"""
        A: {{hand: [Thief]}}
        B: {{battlefield: [Bear], hand: [Take]}}
        script:
          [{casts("Thief")}, {{check: {owns("Bear", "A")}}},
           {{cast: Take, targets: [Thief], player: B, step: main2}}]
        answers: [{{target: [Bear]}}]
        stop: {{turn: 2}}
        expect: [{owns("Thief", "A")}, {owns("Bear", "B")}]
        """,
        creature(
            "Thief", "When ~ enters, gain control of target creature for as long as you control ~."
        ),
        instant("Take", "Gain control of target creature until end of turn."),
    )


def test_an_aura_gives_control_only_while_it_is_there():
    run(
        f"""
        A: {{battlefield: [Anthem], hand: [Leash, Kill]}}
        B: {{battlefield: [Bear]}}
        script:
          [{casts("Leash > Bear")}, {{check: {{pt: Bear, is: [3, 3]}}}}, {casts("Kill > Leash")}]
        expect: [{owns("Bear", "B")}, {{pt: Bear, is: [2, 2]}}]
        """,
        aura("Leash", "You control enchanted creature."),
    )


@pytest.mark.parametrize(("more", "legal"), [("", False), (" It gains haste.", True)])
def test_a_stolen_creature_is_summoning_sick(more, legal):
    """302.6."""
    script = f"""
        A: {{hand: [Take]}}
        B: {{battlefield: [Bear]}}
        script: [{casts("Take > Bear")}, {{attack: Bear}}]
    """
    assert is_legal(script, instant("Take", f"Gain control of target creature.{more}")) == legal


def test_an_exchange():
    """701.12b."""
    run(
        f"""
        A: {{battlefield: [Elf], hand: [Trade]}}
        B: {{battlefield: [Ox]}}
        script: [{casts("Trade > Elf, Ox")}]
        expect: [{owns("Ox", "A")}, {owns("Elf", "B")}]
        """,
        TRADE,
    )


def test_half_an_exchange_does_not_happen():
    """701.12a."""
    run(
        f"""
        A: {{battlefield: [Elf], hand: [Trade, Kill]}}
        B: {{battlefield: [Ox]}}
        script: [{{cast: Trade, targets: [Elf, Ox]}}, {casts("Kill > Elf")}]
        expect: [{owns("Ox", "B")}]
        """,
        TRADE,
    )


@pytest.mark.parametrize(
    ("spell", "result"), [("Heal", "{life: B, is: 23}"), ("Cub", owns("Cub", "B"))]
)
def test_a_stolen_spell_resolves_for_its_new_controller(spell, result):
    """608.2, 110.2b."""
    run(
        f"""
        A: {{hand: [{spell}]}}
        B: {{hand: [Hijack]}}
        script: [{{cast: {spell}}}, {{cast: Hijack, targets: [{spell}], player: B}}]
        expect: [{result}]
        """,
        instant("Hijack", "Gain control of target spell."),
    )
