"""The keyword actions of rule 701, and designations."""

from apnap.engine.model.notes import Designation
from apnap.engine.rules import designations
from tests.support.spells import cast, names, run


def test_explore():
    board = "A: {battlefield: [Elf], library: [Field, Ox]}\nexpect: [{pt: Elf, is: [2, 2]}]"
    out = cast("Target creature explores, then it explores again.", board, targets="Elf")
    assert (names(out, "hand"), names(out, "graveyard")) == (["Field"], ["Ox", "Spell"])


def test_connive_counts_nonland_cards():
    board = "A: {battlefield: [Elf], library: [Field, Ox]}\nexpect: [{pt: Elf, is: [2, 2]}]"
    cast("Target creature connives 2.", board, targets="Elf")


def test_endure():
    board = "A: {battlefield: [Elf]}\nanswers: [{confirm: false}]\n"
    cast("Target creature endures 3.", board + "expect: [{pt: Spirit Token, is: [3, 3]}]")


def test_amass_grows_one_army():
    cast(
        "Amass Orcs 2. Amass Zombies 1.",
        "expect: [{pt: Orc Army Token, is: [3, 3]}, "
        "{has: Orc Army Token, subtype: Zombie, is: true}]",
    )


def test_investigating_twice_triggers_twice():
    cast(
        "Investigate twice.",
        "A: {battlefield: [Sleuth]}\n"
        "expect: [{life: A, is: 22}, {count: battlefield, card: Clue Token, is: 2}]",
        "Sleuth | Creature - Detective | 1/1 | Whenever you investigate, you gain 1 life.",
    )


def test_clash():
    text = "Clash with an opponent. If you win, you gain 2 life."
    cast(text, "A: {library: [Ox]}\nB: {library: [Elf]}\nexpect: [{life: A, is: 22}]")
    cast(text, "A: {library: [Ox]}\nB: {library: [Ox]}\nexpect: [{life: A, is: 20}]")


def test_learn_and_fateseal():
    out = cast("Learn.", "A: {hand: [Elf], library: [Ox]}")
    assert names(out, "hand") == ["Ox"]
    out = cast("Fateseal 1.", "B: {library: [Ox, Elf]}\nanswers: [{pick: [Ox]}]")
    assert names(out, "library", 1) == ["Elf", "Ox"]


def test_monstrosity_happens_once():
    run(
        """
        A: {battlefield: [Brute]}
        script: [{activate: "{0}"}, {activate: "{0}"}, wait]
        expect: [{pt: Brute, is: [3, 3]}, {life: A, is: 21}]
        """,
        "Brute | Creature - Beast | 1/1 | {0}: Monstrosity 2. | When ~ becomes monstrous, you "
        "gain 1 life.",
    )


def test_an_earthbent_land_comes_back():
    cast(
        "Earthbend 2.",
        "A: {battlefield: [Field], hand: [Kill]}\n"
        "expect: [{tapped: Field, is: true}, {has: Field, type: Creature, is: false}]",
        then="{check: {pt: Field, is: [2, 2]}}, {cast: Kill}, wait",
    )


def test_suspicion_can_be_lifted():
    board = "A: {battlefield: [Elf]}\nexpect: [{has: Elf, keyword: menace, is: %s}]"
    cast("Suspect target creature.", board % "true")
    cast("Suspect target creature. It's no longer suspected.", board % "false")


def test_votes():
    cast(
        "Starting with you, each player votes for feast or famine. If feast gets more votes, you "
        "gain 5 life. If famine gets more votes or the vote is tied, you lose 1 life.",
        "answers: {A: [{pick: [feast]}], B: [{pick: [famine]}]}\nexpect: [{life: A, is: 19}]",
    )


def test_a_villainous_choice():
    cast(
        "Each opponent faces a villainous choice — That player loses 2 life, or you gain 3 life.",
        "expect: [{life: B, is: 18}, {life: A, is: 20}]",
    )


def test_the_monarch_draws_and_is_deposed():
    """Rule 725.2."""
    out = cast(
        "You become the monarch.",
        """
        B: {battlefield: [Bear]}
        stop: {turn: 2, step: end}
        expect: [{count: hand, player: A, is: 1}, {count: hand, player: B, is: 2}]
        """,
        then="{attack: Bear, player: B, turn: 2}",
    )
    assert [designations.level(out.game, seat, Designation.MONARCH) for seat in (0, 1)] == [0, 1]


def test_the_crown_passes_when_the_monarch_leaves():
    """Rule 725.4."""
    out = cast(
        "Target player becomes the monarch. That player loses 20 life.", "C: {}", targets="C"
    )
    assert designations.level(out.game, 0, Designation.MONARCH)


def test_the_initiative_ventures_each_upkeep():
    """Rule 726.2."""
    cast(
        "You take the initiative.",
        """
        A: {battlefield: [Elf]}
        stop: {turn: 3, step: upkeep}
        expect: [{count: hand, player: A, is: 1}, {pt: Elf, is: [3, 3]}]
        """,
    )


def test_a_dungeon_is_completed_after_its_last_room():
    """Rule 309.6."""
    out = cast(
        "Venture into the dungeon. " * 4,
        "A: {battlefield: [Elf]}\nexpect: [{count: battlefield, card: Goblin Token, is: 1}]",
    )
    assert names(out, "command") == []
    assert designations.level(out.game, 0, Designation.THROUGH_A_DUNGEON)


def test_the_ring():
    """Rule 701.54c."""
    cast(
        "The Ring tempts you. " * 4,
        "A: {battlefield: [Elf]}\n"
        "expect: [{life: B, is: 16}, {count: graveyard, player: A, is: 2}]",
        then="{attack: Elf}",
    )


def test_the_citys_blessing_is_kept():
    """Rule 702.131b."""
    cast(
        "Destroy all lands.",
        "A: {battlefield: [Field*9, Rex]}\nexpect: [{pt: Rex, is: [3, 3]}]",
        "Rex | Creature - Dinosaur | 1/1 | Ascend | ~ gets +2/+2 as long as you have the "
        "city's blessing.",
    )


def test_speed_rises_once_a_turn():
    """Rule 702.179d."""
    out = cast(
        "Each opponent loses 1 life. Each opponent loses 1 life.",
        "A: {battlefield: [Racer]}\nexpect: [{pt: Racer, is: [1, 1]}]",
        "Racer | Creature - Pilot | 1/1 | Start your engines! | Max speed — ~ gets +1/+1.",
    )
    assert designations.level(out.game, 0, Designation.SPEED) == 2


def test_it_never_means_what_a_keyword_action_used_up():
    """Rule 701.61a."""
    run(
        """
        A: {battlefield: [Cake], hand: [Guard]}
        script: [{cast: Guard}]
        expect: [{pt: Guard, is: [3, 3]}]
        """,
        "Cake | Artifact - Food",
        "Guard | {0} | Creature - Squirrel | 1/1 | When ~ enters, you may forage. If you do, put "
        "two +1/+1 counters on it.",
    )
