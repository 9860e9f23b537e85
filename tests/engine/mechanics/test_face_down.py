"""Face-down spells and permanents (708)."""

from tests.support.table import board, choose, play

CARDS = (
    "Lurker | {5} | Creature | 4/4 | When this creature enters, you lose 5 life. | Morph {G} |"
    " When this creature is turned face up, you gain 2 life.",
    "Hulk | {5} | Creature | 4/4 | Megamorph {G}",
    "Spy | {5} | Creature | 4/4 | Disguise {G}",
    "Bane | {5} | Creature | 4/4 | Morph {X}{G} | When this creature is turned face up, you"
    " gain X life.",
    "Conjure | {0} | Sorcery | Manifest the top card of your library.",
    "Dread | {0} | Sorcery | Manifest dread.",
    "Ox | {G} | Creature | 3/3",
    "Slay | {0} | Instant | Destroy target creature.",
)


def test_morph_is_a_special_action_and_nothing_enters():
    """702.37a, 702.37e, 708.8"""
    play(
        """
        A: {battlefield: [Forest*4], hand: [Lurker]}
        script:
        - {cast: Lurker, using: morph}
        - wait
        - {check: {count: battlefield, card: Lurker, is: 0}}
        - {activate: Morph}
        - {check: {pt: Lurker, is: [4, 4]}}
        expect: [{life: A, is: 22}]
        """,
        *CARDS,
    )


def test_megamorph():
    """702.37b"""
    play(
        """
        A: {battlefield: [Forest*4], hand: [Hulk]}
        script: [{cast: Hulk}, wait, {activate: Megamorph}]
        expect: [{pt: Hulk, is: [5, 5]}]
        """,
        *CARDS,
    )


def test_the_x_of_a_morph_cost_is_seen_by_the_trigger():
    """702.37f"""
    play(
        """
        A: {battlefield: [Forest*6], hand: [Bane]}
        script: [{cast: Bane, using: morph}, wait, {activate: Morph, x: 2}]
        expect: [{life: A, is: 22}]
        """,
        *CARDS,
    )


def test_a_disguised_creature_has_ward():
    """702.168a"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Spy]}
        B: {hand: [Slay]}
        script: [{cast: Spy}, {cast: Slay, player: B, step: main2}]
        expect: [{count: graveyard, player: A, is: 0}]
        """,
        *CARDS,
    )


def test_a_manifested_creature_card_turns_up_for_its_mana_cost():
    """701.40b"""
    play(
        """
        A: {battlefield: [Forest], hand: [Conjure], library: [Ox]}
        script: [{cast: Conjure}, wait, {activate: "{G}: Turn"}]
        expect: [{pt: Ox, is: [3, 3]}]
        """,
        *CARDS,
    )


def test_manifest_dread():
    """701.62a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Dread], library: [Ox, Slay]}
        script: [{cast: Dread}, wait, {check: {can_activate: "{G}: Turn", is: false}}]
        answers: [{pick: [Slay]}]
        expect: [{count: graveyard, card: Ox, is: 1}]
        """,
        *CARDS,
    )


def test_an_opponent_never_learns_what_it_is():
    """708.5"""
    referee = board("A: {battlefield: [Forest*3], hand: [Lurker]}", *CARDS)
    for label in ("Lurker", "Pass"):
        choose(referee, label)
        assert "Lurker" in repr(referee.view(0))
        assert "Lurker" not in repr(referee.view(1))
    assert not [line for seats, line in referee.take_log() if seats & 2 and "Lurker" in line.text]


def test_a_manifested_sorcery_cannot_be_turned_face_up_as_a_cost():
    """701.40g, 118.12"""
    play(
        """
        A: {hand: [Veil, Unveil], library: [Veil]}
        script: [{cast: Veil}, wait, {cast: Unveil}]
        expect: [{life: A, is: 17}]
        """,
        "Veil | {0} | Sorcery | Manifest the top card of your library.",
        "Unveil | {0} | Sorcery | Turn target face-down creature face up. If you can't, you lose 3"
        " life.",
    )
