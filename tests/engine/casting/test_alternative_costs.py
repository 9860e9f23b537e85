"""Keywords that replace the mana cost (118.9)."""

from tests.support.table import board, play

CARDS = (
    "Wisp | {5} | Creature | 2/2 | When this creature enters, you gain 2 life. | Evoke {G}",
    "Rider | {5} | Creature | 2/2 | Dash {G}",
    "Daredevil | {5} | Creature | 2/2 | Blitz {G}",
    "Comet | {2} | Creature | 2/2 | Warp {G}",
    "Sweep | {G} | Instant | Tap target creature you don't control. | Overload {1}{G}",
    "Nymph | {5} | Enchantment Creature - Nymph | 2/2 | Bestow {G} | Enchanted creature gets"
    " +2/+2.",
    "Show | {5} | Sorcery | Spectacle {0} | Draw a card.",
    "Pitch | {5} | Instant | You may exile a green card from your hand rather than pay this"
    " spell's mana cost. | You gain 3 life.",
    "Titan | {7} | Artifact Creature | 7/7 | Prototype {G} — 1/2",
    "Trim | {5} | Instant | Cleave {G} | Destroy target [attacking] creature.",
    "Omen Beast | {5} | Enchantment Creature | 4/4 | Impending 2—{G}",
    "Ox | {G} | Creature | 3/3",
    "Ward Ox | Creature | 3/3 | Hexproof",
    "Slay | {0} | Instant | Destroy target creature.",
    "Zap | {0} | Instant | ~ deals 1 damage to any target.",
    "Blink | {0} | Instant | Exile target creature, then return it to the battlefield under its"
    " owner's control.",
)


def test_evoke():
    """702.74a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Wisp]}
        script: [{cast: Wisp, using: evoke}]
        expect: [{life: A, is: 22}, {count: graveyard, card: Wisp, is: 1}]
        """,
        *CARDS,
    )


def test_a_new_object_forgets_how_it_was_cast():
    """400.7, 702.109a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Rider, Blink]}
        script: [{cast: Rider, using: dash}, wait, {cast: Blink}]
        stop: {turn: 2}
        expect: [{has: Rider, keyword: haste, is: false}]
        """,
        *CARDS,
    )


def test_dash():
    """702.109a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Rider]}
        script: [{cast: Rider, using: dash}, {attack: Rider}]
        stop: {step: end}
        expect: [{life: B, is: 18}, {count: hand, card: Rider, is: 1}]
        """,
        *CARDS,
    )


def test_blitz():
    """702.152a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Daredevil]}
        script: [{cast: Daredevil, using: blitz}, {attack: Daredevil}]
        stop: {step: end}
        expect: [{count: graveyard, card: Daredevil, is: 1}, {count: hand, player: A, is: 1}]
        """,
        *CARDS,
    )


def test_warp():
    """702.185a"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Comet]}
        script: [{cast: Comet, using: warp}, {check: {count: exile, is: 1}, turn: 3}, {cast: Comet}]
        stop: {turn: 4}
        expect: [{count: battlefield, card: Comet, is: 1}]
        """,
        *CARDS,
    )


def test_an_overloaded_spell_has_no_targets():
    """702.96a, 702.96b"""
    play(
        """
        A: {battlefield: [Forest*2, Wisp], hand: [Sweep]}
        B: {battlefield: [Ox, Ward Ox]}
        script: [{cast: Sweep, using: overload}]
        expect: [{count: battlefield, player: B, tapped: true, is: 2}, {tapped: Wisp, is: false}]
        """,
        *CARDS,
    )


def test_a_bestowed_aura_becomes_a_creature_when_its_host_leaves():
    """702.103b, 702.103f"""
    play(
        """
        A: {battlefield: [Forest, Ox], hand: [Nymph, Slay]}
        script:
        - {cast: Nymph, using: bestow, targets: [Ox]}
        - wait
        - {check: {pt: Ox, is: [5, 5]}}
        - {check: {has: Nymph, type: Creature, is: false}}
        - {cast: Slay, targets: [Ox]}
        expect: [{has: Nymph, type: Creature, is: true}]
        """,
        *CARDS,
    )


def test_a_bestowed_spell_gains_enchant_creature_once():
    """702.103b"""
    referee = board("A: {battlefield: [Forest*5, Ox], hand: [Nymph]}", *CARDS)
    referee.answer([[option.way for option in referee.decision.options].index("bestow")])
    while not referee.at_priority():
        referee.answer(referee.decision.default)
    (spell,) = referee.game.stack
    assert [ability.text() for ability in spell.chars.abilities].count("Enchant creature") == 1


def test_a_bestowed_aura_with_no_target_resolves_as_a_creature():
    """702.103e"""
    play(
        """
        A: {battlefield: [Forest, Ox], hand: [Nymph, Slay]}
        script: [{cast: Nymph, using: bestow, targets: [Ox]}, {cast: Slay, targets: [Ox]}]
        expect: [{pt: Nymph, is: [2, 2]}]
        """,
        *CARDS,
    )


def test_spectacle_needs_its_condition():
    """702.137a"""
    play(
        """
        A: {hand: [Show, Zap]}
        script:
        - {check: {can_cast: Show, is: false}}
        - {cast: Zap, targets: [B]}
        - wait
        - {check: {can_cast: Show, is: true}}
        """,
        *CARDS,
    )


def test_a_card_may_be_exiled_instead():
    """118.9"""
    play(
        """
        A: {hand: [Pitch, Slay, Ox]}
        script: [{cast: Pitch}]
        expect: [{count: exile, card: Ox, is: 1}, {life: A, is: 23}]
        """,
        *CARDS,
    )


def test_prototype():
    """718.3"""
    play(
        """
        A: {battlefield: [Forest], hand: [Titan]}
        script: [{cast: Titan}]
        expect: [{pt: Titan, is: [1, 2]}, {has: Titan, color: Green, is: true}]
        """,
        *CARDS,
    )


def test_cleave():
    """702.148a"""
    play(
        """
        A: {battlefield: [Forest, Ox], hand: [Trim]}
        script: [{cast: Trim, targets: [Ox]}]
        expect: [{count: graveyard, card: Ox, is: 1}]
        """,
        *CARDS,
    )


def test_impending():
    """702.176a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Omen Beast]}
        script:
        - {cast: Omen Beast}
        - {check: {has: Omen Beast, type: Creature, is: false}, turn: 3}
        - {check: {has: Omen Beast, type: Creature, is: true}, turn: 4}
        """,
        *CARDS,
    )
