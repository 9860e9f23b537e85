"""Damage (120), fighting (701.14), destroying (701.8), countering (701.6) and life (119)."""

import pytest

from tests.support.spells import cast, names, run
from tests.support.table import play


def test_two_amounts_are_dealt_at_once_so_lifelink_gains_once():
    run(
        """
        A: {battlefield: [Pinger, Priest]}
        B: {battlefield: [Ox]}
        script: [{activate: "{T}", source: Pinger, targets: [Ox, B]}, wait]
        expect: [{life: A, is: 23}, {life: B, is: 19},
                 {damage: Ox, is: 2}, {pt: Priest, is: [2, 2]}]
        """,
        "Pinger | Creature - Imp | 1/1 | Lifelink | {T}: This creature deals 2 damage to target "
        "creature and 1 damage to target player.",
        "Priest | Creature - Cleric | 1/1 | Whenever you gain life, put a +1/+1 counter on ~.",
    )


def test_each_source_uses_its_own_power():
    cast(
        "Each creature deals damage to itself equal to its power.",
        """
        A: {battlefield: [Ox, Bear]}
        expect: [{damage: Ox, is: 3}, {count: battlefield, card: Bear, is: 0}]
        """,
    )
    cast(
        "Each creature you control deals damage equal to its power to target creature.",
        "A: {battlefield: [Elf, Bear]}\nB: {battlefield: [Ox]}\nexpect: [{damage: Ox, is: 3}]",
        targets="Ox",
    )


def test_divided_damage():
    cast(
        "~ deals 4 damage divided as you choose among one or two targets.",
        """
        B: {battlefield: [Ox]}
        answers: [{divide: Ox, amount: 1}, {divide: B, amount: 3}]
        expect: [{damage: Ox, is: 1}, {life: B, is: 17}]
        """,
        targets="Ox, B",
    )


def test_a_larger_amount_instead_goes_to_the_same_target():
    text = "~ deals 2 damage to any target. ~ deals 4 damage instead if you control an artifact."
    cast(text, "A: {battlefield: [Relic]}\nexpect: [{life: B, is: 16}]", targets="B")
    cast(text, "expect: [{life: B, is: 18}]", targets="B")


def test_excess_damage():
    cast(
        "~ deals 5 damage to target creature. You gain life equal to the excess damage dealt "
        "this way.",
        "B: {battlefield: [Bear]}\nexpect: [{life: A, is: 23}]",
        targets="Bear",
    )


def test_creatures_fight_each_other():
    cast(
        "Choose two target creatures. They fight each other.",
        "B: {battlefield: [Bear, Ox]}\nexpect: [{damage: Ox, is: 2}, {count: battlefield, is: 1}]",
        targets="Bear, Ox",
    )


def test_a_token_is_no_card_put_into_a_graveyard():
    out = cast(
        "Create a 1/1 white Soldier creature token. Destroy all creatures. You gain 1 life for "
        "each creature card put into a graveyard this way.",
        "B: {battlefield: [Bear, Ox]}\nexpect: [{life: A, is: 22}]",
    )
    assert names(out, "graveyard", 1) == ["Bear", "Ox"]


def test_a_countered_spell_can_go_elsewhere():
    out = run(
        """
        A: {hand: [Gift, Nope]}
        script: [{cast: Gift}, {cast: Nope, targets: [Gift]}, wait]
        expect: [{life: A, is: 20}]
        """,
        "Gift | {0} | Instant | You gain 3 life.",
        "Nope | {0} | Instant | Counter target spell. If that spell is countered this way, exile "
        "it instead of putting it into its owner's graveyard.",
    )
    assert names(out, "exile") == ["Gift"]


def test_only_the_named_kind_of_ability_can_be_countered():
    script = """
        A: {battlefield: [Well], hand: [Hush, Halt]}
        script:
        - {activate: "{T}", source: Well}
        - {check: {can_cast: Hush, is: false}}
        - {cast: Halt}
        - wait
        expect: [{life: A, is: 20}]
    """
    run(
        script,
        "Well | Artifact | {T}: You gain 1 life.",
        "Hush | {0} | Instant | Counter target triggered ability.",
        "Halt | {0} | Instant | Counter target activated ability from an artifact source.",
    )


def test_life_totals_are_set_doubled_and_exchanged():
    cast("Each player's life total becomes 7.", "expect: [{life: A, is: 7}, {life: B, is: 7}]")
    cast("Double your life total.", "expect: [{life: A, is: 40}]")
    cast(
        "Exchange life totals with target opponent.",
        "B: {life: 3}\nexpect: [{life: A, is: 3}, {life: B, is: 20}]",
        targets="B",
    )


def test_excess_damage_to_a_planeswalker():
    """Rule 120.4a."""
    cast(
        "~ deals 5 damage to target planeswalker. You gain life equal to the excess damage.",
        "B: {battlefield: [Sage]}\nexpect: [{life: A, is: 22}]",
        "Sage | Planeswalker - Jace | 3",
    )


def test_a_second_target_belongs_to_the_first():
    cast(
        "~ deals 1 damage to target player or planeswalker and 1 damage to target creature that "
        "player or that planeswalker's controller controls.",
        "A: {battlefield: [Bear]}\nB: {battlefield: [Ox]}\n"
        "expect: [{life: B, is: 19}, {damage: Ox, is: 1}]",
        targets="B, Ox",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Destroy target creature and it can't be regenerated.",
        "Destroy target creature. The creature can't be regenerated.",
        "Destroy target creature and you gain 1 life. It can't be regenerated.",
    ],
)
def test_destruction_that_regeneration_cannot_replace(text):
    """Rule 701.19c."""
    cast(
        f"Regenerate each creature. {text}",
        "B: {battlefield: [Ox]}\nexpect: [{count: battlefield, is: 0}]",
    )


def test_combat_damage_from_several_creatures_is_one_loss_of_life():
    """120.4c"""
    play(
        """
        A: {battlefield: [Gray Ogre*2, Leech]}
        script: [{attack: Gray Ogre}, {attack: Gray Ogre}]
        expect: [{life: B, is: 16}, {life: A, is: 21}]
        """,
        "Leech | Artifact | Whenever an opponent loses life, you gain 1 life.",
    )


def test_infect_damage_from_several_creatures_puts_its_counters_at_once():
    """120.4c"""
    play(
        """
        A: {battlefield: [Wall, Ward]}
        B: {battlefield: [Mite*2]}
        script: [{attack: Wall}, {block: Mite, attacker: Wall}, {block: Mite, attacker: Wall}]
        expect: [{pt: Wall, is: [-2, 7]}, {life: A, is: 21}]
        """,
        "Wall | Creature | 0/9",
        "Mite | Creature | 1/1 | Infect",
        "Ward | Artifact | Whenever one or more -1/-1 counters are put on a creature, you gain 1"
        " life.",
    )


@pytest.mark.parametrize(("power", "life"), [(4, 2), (9, 1)])
def test_a_floor_on_life_looks_at_the_whole_damage_event(power, life):
    """120.4d"""
    play(
        f"""
        A: {{battlefield: [Brute, Gray Ogre]}}
        B: {{battlefield: [Saint], life: 3}}
        script: [{{attack: Brute}}, {{attack: Gray Ogre}}, {{block: Saint, attacker: Gray Ogre}}]
        expect: [{{life: B, is: {life}}}]
        """,
        f"Brute | Creature | {power}/1",
        "Saint | Creature | 3/3 | Lifelink | Damage that would reduce your life total to less than"
        " 1 reduces it to 1 instead.",
    )
