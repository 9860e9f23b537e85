"""Creating tokens (111)."""

import pytest

from apnap.engine.model.terms import BLACK
from apnap.oracle.grammar.effects.predefined_tokens import ARTIFACTS, ROLES, predefined
from apnap.oracle.grammar.keywords.actions.venture import DUNGEONS, dungeon
from tests.support.spells import cast, names, run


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


def test_every_round_of_a_loop_adds_to_those_tokens():
    cast(
        "For each creature you control, create a token that's a copy of that creature. Exile "
        "those tokens at the beginning of the next end step.",
        "A: {battlefield: [Ox, Elf]}\nstop: {turn: 2}\nexpect: [{count: battlefield, is: 2}]",
    )


def test_other_tokens_are_not_the_new_one():
    out = cast(
        "Create a 1/1 red Imp creature token. Create a 2/2 red Imp creature token. Then exile all "
        "other Imp tokens you control.",
        "expect: [{pt: Imp Token, is: [2, 2]}]",
    )
    assert names(out, "battlefield") == ["Imp Token"]


def test_offspring():
    """Rule 702.175a."""
    out = run(
        """
        A: {battlefield: [Field], hand: [Otter]}
        script: [{cast: Otter}]
        answers: [{confirm: true}]
        """,
        "Otter | {0} | Creature - Otter | 3/3 | Offspring {1}",
    )
    assert [obj.chars.power for obj in out.game.battlefield if obj.is_creature()] == [3, 1]


def test_encore_sends_a_token_at_each_opponent():
    """Rule 702.141a."""
    run(
        """
        A: {graveyard: [Bard]}
        C: {}
        script: [{activate: Encore}]
        stop: {turn: 2}
        expect: [{life: B, is: 17}, {life: C, is: 17}, {count: battlefield, is: 0}]
        """,
        "Bard | {5} | Creature - Bard | 3/3 | Encore {0}",
    )


def test_eternalize():
    """Rule 702.129a."""
    out = run(
        """
        A: {graveyard: [Cat]}
        script: [{activate: Eternalize}]
        expect: [{pt: Cat, is: [4, 4]}, {has: Cat, subtype: Zombie, is: true}]
        """,
        "Cat | {W} | Creature - Cat | 1/1 | Eternalize {0}",
    )
    (token,) = out.game.battlefield
    assert (token.mana_value(), token.chars.colors) == (0, BLACK)
