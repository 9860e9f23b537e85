"""Keywords that stand for activated abilities, and limits on activating."""

from tests.support.table import play

CARDS = (
    "Drifter | {5} | Creature | 1/1 | Cycling {G} | When you cycle this card, you gain 2 life.",
    "Ranger | {5} | Creature | 1/1 | Islandcycling {G}",
    "Scribe | Enchantment | Whenever you cycle or discard a card, you gain 1 life.",
    "Shade | {5} | Creature | 3/3 | Ninjutsu {G}",
    "Cub | {G} | Creature | 1/1",
    "Ox | {G} | Creature | 3/3",
    "Cart | Artifact - Vehicle | 4/4 | Crew 2",
    "Steed | Creature - Mount | 2/2 | Whenever this creature attacks while saddled, you gain 3"
    " life. | Saddle 1",
    "Blade | Artifact - Equipment | Equipped creature gets +1/+1. | Equip {0}",
    "Shikari | {0} | Enchantment | Flash | You may activate equip abilities any time you could"
    " cast an instant.",
    "Limb | Artifact Creature - Equipment | 1/1 | Equipped creature gets +1/+1. | Reconfigure {0}",
    "Brag | Creature | 1/1 | Boast — {0}: You gain 1 life.",
    "Spent | Creature | 1/1 | Exhaust — {0}: You gain 1 life.",
    "Walker | Planeswalker | 2 | +1: You gain 1 life. | −3: Draw a card.",
    "Muzzle | Artifact | Activated abilities of creatures can't be activated.",
    "Last Word | {0} | Instant | Split second | You gain 1 life.",
)


def test_cycling_triggers_once_from_the_graveyard():
    """702.29c, 702.29d"""
    play(
        """
        A: {battlefield: [Forest, Scribe], hand: [Drifter]}
        script: [{activate: Cycling}]
        expect: [{life: A, is: 23}, {count: hand, player: A, is: 1}]
        """,
        *CARDS,
    )


def test_typecycling():
    """702.29e"""
    play(
        """
        A: {battlefield: [Forest], hand: [Ranger], library: [Forest, Island]}
        script: [{activate: Islandcycling}]
        expect: [{count: hand, card: Island, is: 1}]
        """,
        *CARDS,
    )


def test_ninjutsu():
    """702.49a"""
    play(
        """
        A: {battlefield: [Forest, Cub], hand: [Shade]}
        script:
        - {attack: Cub}
        - {check: {can_activate: Ninjutsu, is: false}, step: declare_attackers}
        - {activate: Ninjutsu, step: declare_blockers}
        stop: {step: main2}
        expect: [{life: B, is: 17}, {count: hand, card: Cub, is: 1}]
        """,
        *CARDS,
    )


def test_crew_adds_up_the_power_of_creatures_that_may_be_summoning_sick():
    """702.122a"""
    play(
        """
        A: {battlefield: [Forest, Cart, Cub], hand: [Cub]}
        script:
        - {check: {can_activate: Crew, is: false}}
        - {cast: Cub}
        - wait
        - {activate: Crew}
        - {attack: Cart}
        expect: [{life: B, is: 16}]
        """,
        *CARDS,
    )


def test_saddle():
    """702.171a"""
    play(
        """
        A: {battlefield: [Steed, Cub]}
        script: [{activate: Saddle}, {attack: Steed}]
        expect: [{life: A, is: 23}]
        """,
        *CARDS,
    )


def test_equip_is_a_sorcery_unless_an_effect_says_otherwise():
    """702.6a"""
    play(
        """
        A: {battlefield: [Blade, Cub], hand: [Shikari]}
        script:
        - {check: {can_activate: Equip, is: false}, step: upkeep}
        - {cast: Shikari}
        - wait
        - {activate: Equip}
        expect: [{pt: Cub, is: [2, 2]}]
        """,
        *CARDS,
    )


def test_reconfigure():
    """702.151a, 702.151b"""
    play(
        """
        A: {battlefield: [Limb, Ox]}
        script: [{activate: Reconfigure, targets: [Ox]}]
        expect: [{pt: Ox, is: [4, 4]}, {has: Limb, type: Creature, is: false}]
        """,
        *CARDS,
    )


def test_boast():
    """702.142a"""
    play(
        """
        A: {battlefield: [Brag]}
        script:
        - {check: {can_activate: Boast, is: false}}
        - {attack: Brag}
        - {activate: Boast}
        - {check: {can_activate: Boast, is: false}}
        """,
        *CARDS,
    )


def test_exhaust():
    """702.177a"""
    play(
        """
        A: {battlefield: [Spent]}
        script: [{activate: Exhaust}, {check: {can_activate: Exhaust, is: false}, turn: 3}]
        """,
        *CARDS,
    )


def test_one_loyalty_ability_a_turn_if_its_cost_can_be_paid():
    """606.3, 606.6"""
    play(
        """
        A: {battlefield: [Walker]}
        script:
        - {check: {can_activate: "-3", is: false}}
        - {activate: "+1"}
        - wait
        - {check: {can_activate: "-3", is: false}}
        - {check: {can_activate: "-3", is: true}, turn: 3}
        """,
        *CARDS,
    )


def test_a_ban_covers_only_what_it_names():
    """602.5"""
    play(
        """
        A: {battlefield: [Muzzle, Spent, Forest], hand: [Drifter]}
        script:
        - {check: {can_activate: Exhaust, is: false}}
        - {check: {can_activate: Cycling, is: true}}
        """,
        *CARDS,
    )


def test_split_second_allows_only_mana_abilities():
    """702.61a"""
    play(
        """
        A: {battlefield: [Spent, Forest], hand: [Last Word*2]}
        script:
        - {cast: Last Word}
        - {check: {can_cast: Last Word, is: false}}
        - {check: {can_activate: Exhaust, is: false}}
        - {check: {can_activate: "{T}: Add", is: true}}
        """,
        *CARDS,
    )
