"""Creating tokens (111)."""

import pytest

from apnap.oracle.grammar.instructions.dungeons import DUNGEONS, dungeon
from apnap.oracle.grammar.instructions.predefined import ARTIFACTS, ROLES, predefined
from tests.instructions.spells import cast, names, run


@pytest.mark.parametrize("name", [*ARTIFACTS, *ROLES, "Shard"])
def test_every_predefined_token_is_read(name):
    assert predefined(name).abilities


@pytest.mark.parametrize("name", DUNGEONS)
def test_every_dungeon_is_read(name):
    assert len(dungeon(name).abilities) == len(DUNGEONS[name])


def test_a_size_is_worked_out_once():
    cast(
        "Create an X/X green Ooze creature token, where X is the number of creatures you control.",
        "A: {battlefield: [Elf*2]}\nexpect: [{pt: Ooze Token, is: [2, 2]}]",
    )


def test_a_following_sentence_gives_the_token_an_ability():
    cast(
        "Create a 0/1 colorless Eldrazi Spawn creature token. "
        'It has "Sacrifice this token: Add {C}."',
        "expect: [{pool: A, is: 0}, {count: battlefield, is: 0}]",
        then='{activate: "Sacrifice"}',
    )


def test_tokens_enter_attacking():
    run(
        """
        A: {battlefield: [Captain]}
        script: [{attack: Captain}]
        expect: [{life: B, is: 17}, {count: battlefield, tapped: true, is: 3}]
        """,
        "Captain | Creature - Knight | 1/1 | Whenever ~ attacks, create two 1/1 white Soldier "
        "creature tokens that are tapped and attacking.",
    )


def test_a_new_role_replaces_the_old():
    cast(
        "Create a Cursed Role token attached to target creature. Create a Monster Role token "
        "attached to that creature.",
        "A: {battlefield: [Ox]}\nexpect: [{pt: Ox, is: [4, 6]}, {count: battlefield, is: 2}]",
        targets="Ox",
    )


def test_a_copy_has_the_exceptions_but_not_the_counters():
    cast(
        "Create a token that's a copy of target creature, except it has haste. Populate.",
        """
        B: {battlefield: [{card: Bear, counters: {"+1/+1": 1}}]}
        expect:
        - {count: battlefield, card: Bear, player: A, is: 2}
        - {pt: Bear, player: A, is: [2, 2]}
        - {has: Bear, player: A, keyword: haste, is: true}
        """,
        targets="Bear",
    )


def test_an_emblem_works_from_the_command_zone():
    out = cast(
        'You get an emblem with "Creatures you control get +1/+1."',
        "A: {battlefield: [Elf]}\nexpect: [{pt: Elf, is: [2, 2]}]",
    )
    assert names(out, "command") == ["Emblem"]
