"""Keyword abilities (702) that stand for triggers with one-shot effects."""

import pytest

from tests.support.spells import run
from tests.support.table import play

CAST = "A: {hand: [It], battlefield: [%s]}\nscript: [{cast: It}, wait]\n"
DIES = (
    "A: {hand: [Kill], battlefield: [It, %s], graveyard: [Ghost]}\n"
    "script: [{cast: Kill, targets: [It]}, wait]\n"
)
ATTACKS = "A: {battlefield: [It, Elf]}\nB: {battlefield: [Relic]}\nscript: [{attack: It}%s]\n"
WAITS = "A: {battlefield: [It, Field*2]}\nstop: {turn: %d, step: main1}\n"
GHOST = "Ghost | {1} | Creature - Spirit | 1/1"
DROID = "Droid | {1} | Artifact Creature - Construct | 1/1"
YES = "answers: [{confirm: true}, {confirm: true}]\n"


def creature(keyword):
    return f"It | {{0}} | Creature - Beast | 2/2 | {keyword}"


def there(name, count, zone="battlefield"):
    return f"{{count: {zone}, card: {name}, is: {count}}}"


@pytest.mark.parametrize(
    ("keyword", "scenario", "expected"),
    [
        ("Persist", DIES % "Elf", "{pt: It, is: [1, 1]}"),
        ("Undying", DIES % "Elf", "{pt: It, is: [3, 3]}"),
        ("Afterlife 2", DIES % "Elf", there("Spirit Token", 2)),
        ("Modular 2", DIES % "Droid", "{pt: Droid, is: [3, 3]}"),
        ("Soulshift 1", DIES % "Elf", there("Ghost", 1, "hand")),
        ("Fabricate 2", CAST % "", "{pt: It, is: [4, 4]}"),
        ("Fabricate 2", CAST % "" + "answers: [{confirm: false}]\n", there("Servo Token", 2)),
        ("Backup 1 | Flying", CAST % "Elf", "{has: Elf, keyword: flying, is: true}"),
        ("Flying | Backup 1", CAST % "Elf", "{has: Elf, keyword: flying, is: false}"),
        ("Champion an Elf", CAST % "Elf", there("Elf", 1, "exile")),
        ("Champion an Elf", CAST % "Bear", there("It", 0)),
        ("Devour 2", CAST % "Elf, Bear", "{pt: It, is: [6, 6]}"),
        ("Hideaway 4", CAST % "", "{count: exile, is: 1}"),
        ("Exploit | When ~ exploits a creature, you gain 1 life.", CAST % "", "{life: A, is: 21}"),
        (
            "Soulbond | As long as ~ is paired with another creature, both creatures have flying.",
            CAST % "Elf",
            "{has: Elf, keyword: flying, is: true}",
        ),
        ("Renown 2", ATTACKS % "", "{pt: It, is: [4, 4]}"),
        ("Mobilize 2", ATTACKS % "" + "stop: {step: end}\n", "{life: B, is: 16}"),
        ("Mobilize 2", ATTACKS % "" + "stop: {step: end}\n", there("Warrior Token", 0)),
        ("Annihilator 1", ATTACKS % "", there("Relic", 0)),
        ("Poisonous 2", ATTACKS % "", "{counters: B, kind: poison, is: 2}"),
        ("Ingest", ATTACKS % "", "{count: exile, player: B, is: 1}"),
        ("Decayed", ATTACKS % "", there("It", 0)),
        ("Mentor", ATTACKS % ", {attack: Elf}", "{pt: Elf, is: [2, 2]}"),
        ("Training", ATTACKS % ", {attack: Elf}", "{pt: It, is: [2, 2]}"),
        ("Myriad", ATTACKS % "" + "C: {}\n", "{life: C, is: 18}, " + there("It", 1)),
        ("Fading 1", WAITS % 2, there("It", 1)),
        ("Fading 1", WAITS % 3, there("It", 0)),
        ("Vanishing 1", WAITS % 1, there("It", 0)),
        ("Echo {1}", WAITS % 1, there("It", 0)),
        ("Echo {1}", WAITS % 3 + "answers: [{confirm: true}]\n", there("It", 1)),
        ("Cumulative upkeep—Pay 2 life.", WAITS % 3 + YES, "{life: A, is: 14}"),
    ],
)
def test_keyword(keyword, scenario, expected):
    run(f"{scenario}expect: [{expected}]", creature(keyword), GHOST, DROID)


@pytest.mark.parametrize(
    ("keyword", "expected"),
    [
        ("Evolve", "{pt: It, is: [3, 3]}"),
        ("Graft 1", "{pt: Giant, is: [2, 5]}, {pt: It, is: [2, 2]}"),
        ("Extort", "{life: A, is: 21}, {life: B, is: 19}"),
    ],
)
def test_keywords_that_watch_another_creature(keyword, expected):
    board = "A: {battlefield: [It, Field], hand: [Giant]}\nscript: [{cast: Giant}, wait]\n"
    giant = "Giant | {0} | Creature - Giant | 1/4"
    run(f"{board}{YES}expect: [{expected}]", creature(keyword), giant)


def test_afflict():
    board = "A: {battlefield: [It]}\nB: {battlefield: [Ox]}\n"
    script = "script: [{attack: It}, {block: Ox, attacker: It}]\n"
    run(board + script + "expect: [{life: B, is: 17}]", creature("Afflict 3"))


def test_living_weapon():
    axe = "It | {0} | Artifact - Equipment | Living weapon | Equipped creature gets +1/+1."
    run(CAST % "" + "expect: [{pt: Phyrexian Germ Token, is: [1, 1]}]", axe)


def test_dredge_replaces_a_draw():
    run(
        "B: {graveyard: [It]}\nstop: {turn: 2, step: draw}\n"
        "expect: [{count: hand, player: B, is: 1}, {count: graveyard, card: Mountain, is: 3}]",
        creature("Dredge 3"),
    )


def test_recover_exiles_the_card_if_unpaid():
    run(
        "A: {battlefield: [Elf], hand: [Kill], graveyard: [It]}\nscript: [{cast: Kill}, wait]\n"
        "expect: [{count: exile, card: It, is: 1}]",
        creature("Recover {1}"),
    )


def test_training_beside_a_stronger_attacker():
    """Rule 702.149a."""
    board = "A: {battlefield: [It, Ox]}\nscript: [{attack: It}, {attack: Ox}]\n"
    run(board + "expect: [{pt: It, is: [3, 3]}]", creature("Training"))


def test_echo_is_owed_again_after_a_change_of_control():
    """Rule 702.30a."""
    run(
        """
        A: {battlefield: [It, Field]}
        B: {hand: [Steal]}
        script: [{cast: Steal, player: B, turn: 1, step: end}]
        answers: [{confirm: true}]
        stop: {turn: 2, step: main1}
        expect: [{count: graveyard, card: It, is: 1}, {tapped: Field, is: true}]
        """,
        creature("Echo {1}"),
        "Steal | {0} | Instant | Gain control of target creature.",
    )


@pytest.mark.parametrize(("lands", "life"), [(9, 21), (10, 25)])
def test_ascend_on_a_spell_is_its_first_instruction(lands, life):
    """702.131a"""
    play(
        f"""
        A: {{battlefield: [Plains*{lands}], hand: [Hymn]}}
        script: [{{cast: Hymn}}]
        expect: [{{life: A, is: {life}}}]
        """,
        "Hymn | {0} | Instant | Ascend | You gain 1 life. If you have the city's blessing, you"
        " gain 5 life instead.",
    )


def test_a_discarded_card_is_found_after_madness_is_declined():
    """400.7k"""
    play(
        """
        A: {battlefield: [Sieve], hand: [Rave]}
        script: [{activate: Discard}]
        answers: [{pick: [Sieve]}, {confirm: false}]
        expect: [{count: hand, card: Rave, is: 1}]
        """,
        "Rave | {9} | Instant | Draw a card. | Madness {0}",
        "Sieve | Artifact | Discard a card: You gain 1 life. | Whenever you discard a card, return"
        " that card from your graveyard to your hand.",
    )
