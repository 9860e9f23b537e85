"""Instructions that several players carry out, or that are about each of them (101.4)."""

import pytest

from tests.support.spells import cast, names, run
from tests.support.table import play

WATCHER = "Watcher | Creature - Bird | 1/1 | Whenever another creature enters, you gain 1 life."


def test_a_target_for_each_opponent():
    out = cast(
        "For each opponent, destroy up to one target creature that player controls.",
        "A: {battlefield: [Bear]}\nB: {battlefield: [Ox, Bear]}\nC: {battlefield: [Elf]}",
    )
    assert [len(names(out, "graveyard", seat)) for seat in range(3)] == [1, 1, 1]
    assert names(out, "battlefield") == ["Bear"]


def test_a_target_for_one_opponent_is_lost_when_another_takes_it():
    """Rule 608.2b."""
    run(
        """
        A: {hand: [Purge]}
        B: {battlefield: [Ox]}
        C: {hand: [Steal]}
        script: [{cast: Purge, targets: [Ox]}, {player: C, cast: Steal, targets: [Ox]}]
        expect: [{count: battlefield, card: Ox, is: 1}]
        """,
        "Purge | {0} | Sorcery | For each opponent, destroy target creature that player controls.",
        "Steal | {0} | Instant | Gain control of target creature.",
    )


def test_what_each_player_may_put_enters_together():
    """Rules 101.4 and 603.6a: the second player's creature sees the first's enter."""
    cast(
        "Each player may put a creature card from their hand onto the battlefield.",
        "A: {hand: [Ox]}\nB: {hand: [Watcher]}\nexpect: [{life: B, is: 21}]",
        WATCHER,
    )


def test_those_who_cannot_sacrifice_discard():
    out = cast(
        "Each opponent sacrifices a creature of their choice. Each opponent who can't discards "
        "a card.",
        "B: {battlefield: [Ox], hand: [Field]}\nC: {hand: [Relic]}",
    )
    assert (names(out, "graveyard", 1), names(out, "graveyard", 2)) == (["Ox"], ["Relic"])


def test_a_draw_for_each_opponent_who_cannot_discard():
    cast(
        "Each opponent discards a card. For each opponent who can't, you gain 2 life.",
        "B: {hand: [Ox]}\nC: {}\nD: {}\nexpect: [{life: A, is: 24}]",
    )


def test_those_cards_are_what_every_player_chose():
    out = cast(
        "Each opponent chooses a creature card in their graveyard. Put those cards onto the "
        "battlefield under your control.",
        "B: {graveyard: [Ox]}\nC: {graveyard: [Elf]}",
    )
    assert names(out, "battlefield") == ["Elf", "Ox"]


def test_a_chosen_player_is_that_player():
    cast(
        "Choose an opponent. That player loses 3 life.",
        "C: {}\nanswers: [{pick: [C]}]\nexpect: [{life: B, is: 20}, {life: C, is: 17}]",
    )


def test_a_random_target_for_each_card_drawn():
    """Rule 603.12a."""
    out = cast(
        "Draw a card, then each other player may draw a card. Whenever a card is drawn this way, "
        "~ deals 5 damage to target opponent chosen at random from among your opponents.",
        "C: {}",
    )
    assert [player.life for player in out.game.players][0] == 20
    assert sum(player.life for player in out.game.players) == 45


def test_attackers_are_counted_for_each_defender():
    run(
        """
        A: {battlefield: [Eagle, Bear, Elf]}
        script: [{attack: Bear}, {attack: Elf}]
        expect: [{life: A, is: 21}]
        """,
        "Eagle | Creature - Bird | 1/1 | Whenever two or more creatures you control attack a "
        "player, you gain 1 life.",
    )


def test_several_players_lose_life_at_once():
    """608.2f"""
    play(
        """
        A: {battlefield: [Bell], hand: [Drain]}
        C: {}
        script: [{cast: Drain}]
        expect: [{life: A, is: 21}, {life: C, is: 19}]
        """,
        "Drain | {0} | Sorcery | Each opponent loses 1 life.",
        "Bell | Artifact | Whenever one or more opponents lose life, you gain 1 life.",
    )


@pytest.mark.parametrize(("whom", "life"), [("a player", 22), ("one or more players", 21)])
def test_damage_to_one_or_more_players_is_one_event(whom, life):
    """603.2c"""
    play(
        f"""
        A: {{battlefield: [Bell, Gray Ogre*2]}}
        C: {{}}
        script: [{{attack: Gray Ogre, defender: B}}, {{attack: Gray Ogre, defender: C}}]
        expect: [{{life: A, is: {life}}}]
        """,
        "Bell | Artifact | Whenever one or more creatures you control deal combat damage to"
        f" {whom}, you gain 1 life.",
    )
