"""Kicker and other additional costs (118.8, 601.2b)."""

from tests.support.table import play

CARDS = (
    "Quake | {0} | Sorcery | Kicker {0} | If this spell was kicked, it has split second. | You"
    " gain 1 life.",
    "Jolt | {R} | Instant | Kicker {2} | ~ deals 1 damage to any target. If this spell was"
    " kicked, it deals 3 damage instead.",
    "Swarm | {G} | Creature | 1/1 | Multikicker {G} | This creature enters with a +1/+1 counter"
    " on it for each time it was kicked.",
    "Envoy | {G} | Creature | 1/1 | Kicker {R} and/or {W} | When this creature enters, if it"
    " was kicked with its {R} kicker, you lose 1 life. | When this creature enters, if it was"
    " kicked with its {W} kicker, you gain 5 life.",
    "Glutton | {2}{G} | Creature | 3/3 | Bargain | This spell costs {2} less to cast if it's"
    " bargained.",
    "Rend | {G} | Instant | Kicker {G} | Destroy target artifact. If this spell was kicked,"
    " destroy target creature instead.",
    "Loop | {G} | Instant | Buyback {1} | You gain 1 life.",
    "Both Ways | {G} | Instant | Choose one — | • You gain 1 life. | • Draw a card. | Entwine {1}",
    "Ladder | {G} | Instant | Escalate {1} | Choose one or more — | • You gain 1 life. | • You"
    " gain 2 life. | • You gain 4 life.",
    "Binge | {G} | Instant | Spree | + {1} — You gain 1 life. | + {2} — You gain 4 life.",
    "Hurl | {0} | Instant | As an additional cost to cast this spell, sacrifice a creature. |"
    " You gain life equal to the sacrificed creature's power.",
    "Feast | {0} | Sorcery | As an additional cost to cast this spell, sacrifice any number of"
    " creatures. | Draw a card for each creature sacrificed this way.",
    "March | {4}{G} | Instant | As an additional cost to cast this spell, you may exile any"
    " number of green cards from your hand. This spell costs {2} less to cast for each card"
    " exiled this way. | You gain 1 life.",
    "Favor | {G} | Instant | Gift a Treasure | You gain 1 life. If the gift was promised, draw"
    " a card.",
    "Chant | {G} | Instant - Arcane | Tap target creature.",
    "Refrain | {5} | Instant - Arcane | ~ deals 2 damage to any target. | Splice onto Arcane {G}",
    "Relic | {0} | Artifact",
    "Ox | {3} | Creature | 3/3",
)


def test_kicker():
    """702.33a, 702.33d"""
    play(
        """
        A: {battlefield: [Mountain*4], hand: [Jolt*2]}
        script: [{cast: Jolt, targets: [B]}, {cast: Jolt, targets: [B]}]
        answers: [{confirm: true}]
        expect: [{life: B, is: 16}]
        """,
        *CARDS,
    )


def test_multikicker_is_asked_while_it_can_be_paid():
    """702.33c"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Swarm]}
        script: [{cast: Swarm}]
        answers: [{confirm: true}, {confirm: true}, {confirm: true}]
        expect: [{pt: Swarm, is: [3, 3]}]
        """,
        *CARDS,
    )


def test_each_of_two_kickers_has_its_own_effect():
    """702.33f"""
    play(
        """
        A: {battlefield: [Forest, Plains], hand: [Envoy]}
        script: [{cast: Envoy}]
        answers: [{confirm: false}, {confirm: true}]
        expect: [{life: A, is: 25}]
        """,
        *CARDS,
    )


def test_an_optional_cost_that_makes_a_spell_affordable_must_be_paid():
    """601.2f, 702.166a"""
    play(
        """
        A: {battlefield: [Forest, Relic], hand: [Glutton]}
        script: [{cast: Glutton}]
        expect: [{count: battlefield, card: Glutton, is: 1}, {count: graveyard, card: Relic, is: 1}]
        """,
        *CARDS,
    )


def test_a_kicked_spell_needs_only_the_targets_of_its_kicked_part():
    """601.2c"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Rend]}
        B: {battlefield: [Ox]}
        script: [{cast: Rend, targets: [Ox]}]
        expect: [{count: graveyard, card: Ox, is: 1}]
        """,
        *CARDS,
    )


def test_buyback():
    """702.27a"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Loop]}
        script: [{cast: Loop}, wait, {cast: Loop}]
        answers: [{confirm: true}]
        expect: [{life: A, is: 22}, {count: graveyard, card: Loop, is: 1}]
        """,
        *CARDS,
    )


def test_entwine():
    """702.42a"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Both Ways]}
        script: [{cast: Both Ways}]
        answers: [{confirm: true}]
        expect: [{life: A, is: 21}, {count: hand, player: A, is: 1}]
        """,
        *CARDS,
    )


def test_escalate():
    """702.120a"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Ladder]}
        script: [{cast: Ladder, modes: [1, 3]}]
        expect: [{life: A, is: 25}, {count: battlefield, tapped: true, is: 2}]
        """,
        *CARDS,
    )


def test_spree():
    """702.172a"""
    play(
        """
        A: {battlefield: [Forest*5], hand: [Binge]}
        script: [{cast: Binge, modes: [1, 2]}]
        expect: [{life: A, is: 25}, {count: battlefield, tapped: true, is: 4}]
        """,
        *CARDS,
    )


def test_a_sacrifice_is_required_and_remembered():
    """118.8, 608.2h"""
    play(
        """
        A: {battlefield: [Ox], hand: [Hurl*2]}
        script: [{cast: Hurl}, {check: {can_cast: Hurl, is: false}}]
        expect: [{life: A, is: 23}]
        """,
        *CARDS,
    )


def test_any_number_may_be_sacrificed():
    """601.2b"""
    play(
        """
        A: {battlefield: [Ox*3], hand: [Feast]}
        script: [{cast: Feast}]
        answers: [{pick: [Ox, Ox]}]
        expect: [{count: hand, player: A, is: 2}, {count: battlefield, card: Ox, is: 1}]
        """,
        *CARDS,
    )


def test_cards_exiled_for_a_cost_reduce_it():
    """601.2f"""
    play(
        """
        A: {battlefield: [Forest], hand: [March, Loop, Ox]}
        B: {battlefield: [Forest], hand: [March, Loop*2]}
        script:
        - {check: {can_cast: March, is: false}}
        - {cast: March, player: B}
        expect: [{count: exile, card: Loop, is: 2}, {life: B, is: 21}]
        """,
        *CARDS,
    )


def test_a_gift_is_given_first():
    """702.174a, 702.174b"""
    play(
        """
        A: {battlefield: [Forest], hand: [Favor]}
        script: [{cast: Favor}]
        answers: [{confirm: true}]
        expect:
        - {count: battlefield, player: B, card: Treasure Token, is: 1}
        - {count: hand, player: A, is: 1}
        """,
        *CARDS,
    )


def test_a_spliced_card_adds_its_text_and_stays_in_hand():
    """702.47a, 702.47d"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Chant, Refrain]}
        B: {battlefield: [Ox]}
        script: [{cast: Chant, targets: [Ox, B]}]
        answers: [{confirm: true}]
        expect: [{tapped: Ox, is: true}, {life: B, is: 18}, {count: hand, card: Refrain, is: 1}]
        """,
        *CARDS,
    )


def test_a_kicked_spell_may_have_an_ability_on_the_stack():
    """702.33d, 702.61a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Quake, Loop]}
        script: [{cast: Quake}, {check: {can_cast: Loop, is: false}}]
        answers: [{confirm: true}]
        """,
        *CARDS,
    )
