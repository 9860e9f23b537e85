"""Casting by way of exile."""

from tests.support.table import play

CARDS = (
    "Titan | {9} | Creature | 9/9 | Suspend 2—{0} | {0}: Remove a time counter from this card."
    " Activate only if this card is suspended.",
    "Fit | {5} | Instant | You gain 3 life. | Madness {G}",
    "Purge | {0} | Instant | Discard a card.",
    "Augury | {5} | Instant | You gain 3 life. | Foretell {G}",
    "Scheme | {5} | Creature | 1/1 | When this card becomes plotted, you gain 1 life. | Plot {G}",
    "Sleeper | {5} | Creature | 3/3 | Suspend 2—{G}",
    "Delay | {0} | Instant | Exile target creature and put a time counter on it. If it doesn't"
    " have suspend, it gains suspend.",
    "Bounce | {G} | Sorcery | You gain 2 life. | Rebound",
    "Torrent | {2} | Sorcery | Cascade | You gain 1 life.",
    "Seek | {0} | Sorcery | Discover 1.",
    "Cub | {G} | Creature | 1/1",
    "Ox | {2} | Creature | 3/3",
    "Glimpse | {0} | Sorcery | Exile the top two cards of your library. Until the end of your"
    " next turn, you may play those cards.",
    "Wonder | {5} | Sorcery | You gain 5 life. | Miracle {G}",
    "Code | {0} | Sorcery | You gain 1 life. | Cipher",
)


def test_madness():
    """702.35a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Purge, Fit]}
        script: [{cast: Purge}]
        expect: [{life: A, is: 23}]
        """,
        *CARDS,
    )


def test_a_madness_card_that_is_not_cast_goes_to_the_graveyard():
    """702.35a"""
    play(
        """
        A: {hand: [Purge, Fit]}
        script: [{cast: Purge}]
        expect: [{count: graveyard, card: Fit, is: 1}]
        """,
        *CARDS,
    )


def test_a_foretold_card_waits_for_a_later_turn():
    """702.143a"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Augury]}
        script:
        - {activate: Foretell}
        - {check: {can_cast: Augury, is: false}}
        - {cast: Augury, turn: 2}
        expect: [{life: A, is: 23}]
        """,
        *CARDS,
    )


def test_a_plotted_card_is_free_on_a_later_turn_as_a_sorcery():
    """702.170a, 702.170d"""
    play(
        """
        A: {battlefield: [Forest], hand: [Scheme]}
        script:
        - {activate: Plot}
        - wait
        - {check: {can_cast: Scheme, is: false}}
        - {check: {can_cast: Scheme, is: false}, turn: 2}
        - {cast: Scheme, turn: 3}
        expect: [{life: A, is: 21}, {tapped: Forest, is: false}]
        """,
        *CARDS,
    )


def test_suspend():
    """702.62a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Sleeper]}
        script:
        - {activate: Suspend}
        - {check: {count: exile, is: 1}, turn: 4}
        - {attack: Sleeper, turn: 5}
        expect: [{life: B, is: 17}]
        """,
        *CARDS,
    )


def test_suspend_may_be_gained():
    """702.62a"""
    play(
        """
        A: {hand: [Delay]}
        B: {battlefield: [Ox]}
        script: [{cast: Delay}, {attack: Ox, player: B, turn: 2}]
        expect: [{life: A, is: 17}]
        """,
        *CARDS,
    )


def test_rebound_works_once():
    """702.88a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Bounce]}
        script: [{cast: Bounce}]
        stop: {turn: 5}
        expect: [{life: A, is: 24}, {count: graveyard, card: Bounce, is: 1}]
        """,
        *CARDS,
    )


def test_cascade_finds_a_cheaper_nonland_card():
    """702.85a"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Torrent], library: [Forest, Ox, Cub, Island]}
        script: [{cast: Torrent}]
        expect: [{count: battlefield, card: Cub, is: 1}, {count: library, player: A, is: 3}]
        """,
        *CARDS,
    )


def test_a_discovered_card_may_go_to_the_hand():
    """701.57a"""
    play(
        """
        A: {hand: [Seek], library: [Ox, Cub]}
        script: [{cast: Seek}]
        answers: [{confirm: false}]
        expect: [{count: hand, card: Cub, is: 1}]
        """,
        *CARDS,
    )


def test_a_permission_lasts_as_long_as_it_says():
    """601.3, 611.2a"""
    play(
        """
        A: {hand: [Glimpse], library: [Forest, Cub, Island*5]}
        script:
        - {cast: Glimpse}
        - wait
        - {play: Forest}
        - {check: {can_cast: Cub, is: true}, turn: 3}
        - {check: {can_cast: Cub, is: false}, turn: 5}
        """,
        *CARDS,
    )


def test_miracle():
    """702.94a"""
    play(
        """
        A: {battlefield: [Forest], library: [Wonder, Island]}
        stop: {turn: 3}
        expect: [{life: A, is: 25}]
        """,
        *CARDS,
    )


def test_cipher():
    """702.99a"""
    play(
        """
        A: {battlefield: [Ox], hand: [Code]}
        script: [{cast: Code}, {attack: Ox}]
        expect: [{life: A, is: 22}, {count: exile, is: 1}]
        """,
        *CARDS,
    )


def test_an_ability_may_work_while_its_card_is_suspended():
    """113.6b, 702.62b"""
    play(
        """
        A: {hand: [Titan]}
        script: [{activate: Suspend}, {activate: "{0}"}, wait, {activate: "{0}"}]
        expect: [{count: battlefield, card: Titan, is: 1}]
        """,
        *CARDS,
    )
