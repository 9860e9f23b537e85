"""Objects that pay in place of mana: convoke, delve, improvise, emerge and harmonize."""

from tests.support.table import play

CARDS = (
    "Host | {2}{G} | Creature | 1/1 | Convoke | This creature enters with a +1/+1 counter on it"
    " for each creature that convoked it.",
    "Cub | {G} | Creature | 3/3",
    "Ox | {3} | Creature | 3/3",
    "Elf | {G} | Creature | 1/1 | {T}: Add {G}.",
    "Dig | {3}{U} | Sorcery | Delve | Draw a card.",
    "Rig | {2}{U} | Sorcery | Improvise | Draw a card.",
    "Relic | {0} | Artifact",
    "Horror | {9} | Creature | 5/5 | Emerge {4}{U}",
    "Hymn | {9} | Sorcery | You gain 1 life. | Harmonize {3}{U}",
    "Choir | Enchantment | Creature spells you cast have convoke.",
    "Fox | {1}{G} | Creature - Fox | 1/1",
    "Patron | {3}{G} | Creature | 4/4 | Fox offering",
)


def test_convoke_pays_generic_mana_or_the_creatures_own_color():
    """702.51a, 702.51c"""
    play(
        """
        A: {battlefield: [Ox*2, Cub], hand: [Host]}
        B: {battlefield: [Ox*3], hand: [Host]}
        script: [{cast: Host}, {check: {can_cast: Host, is: false}, player: B, turn: 2}]
        expect: [{pt: Host, is: [4, 4]}]
        """,
        *CARDS,
    )


def test_a_creature_cannot_both_make_mana_and_convoke():
    """702.51a"""
    play(
        """
        A: {battlefield: [Elf, Ox], hand: [Host]}
        script: [{check: {can_cast: Host, is: false}}]
        """,
        *CARDS,
    )


def test_a_granted_convoke_is_foreseen():
    """601.3e, 702.51a"""
    play(
        """
        A: {battlefield: [Choir, Cub*3], hand: [Ox]}
        script: [{cast: Ox}]
        expect: [{count: battlefield, card: Cub, tapped: true, is: 3}]
        """,
        *CARDS,
    )


def test_delve_pays_only_generic_mana():
    """702.66a"""
    play(
        """
        A: {battlefield: [Island*2], graveyard: [Ox*4], hand: [Dig*2]}
        script: [{cast: Dig}, wait, {check: {can_cast: Dig, is: false}}]
        expect: [{count: exile, is: 2}]
        """,
        *CARDS,
    )


def test_improvise():
    """702.126a"""
    play(
        """
        A: {battlefield: [Island, Relic*2], hand: [Rig]}
        script: [{cast: Rig}]
        expect: [{count: battlefield, card: Relic, tapped: true, is: 2}]
        """,
        *CARDS,
    )


def test_emerge_offers_only_a_sacrifice_that_is_enough():
    """702.119a"""
    play(
        """
        A: {battlefield: [Island*2, Cub, Ox], hand: [Horror]}
        script: [{cast: Horror, using: emerge}]
        expect: [{count: graveyard, card: Ox, is: 1}, {count: battlefield, card: Horror, is: 1}]
        """,
        *CARDS,
    )


def test_an_offering_pays_colored_mana_and_gives_flash():
    """702.48a, 702.48c"""
    play(
        """
        A: {battlefield: [Island*2, Fox], hand: [Patron]}
        script: [{cast: Patron, step: upkeep}]
        expect: [{count: battlefield, card: Patron, is: 1}]
        """,
        *CARDS,
    )


def test_harmonize_taps_one_creature_for_its_power():
    """702.180a"""
    play(
        """
        A: {battlefield: [Island, Ox], graveyard: [Hymn]}
        script: [{cast: Hymn}]
        expect: [{tapped: Ox, is: true}, {count: exile, card: Hymn, is: 1}]
        """,
        *CARDS,
    )


def test_creatures_that_convoke_become_tapped_together():
    """603.2c"""
    play(
        """
        A: {battlefield: [Bell, Cub*3]}
        script: [Host]
        expect: [{life: A, is: 21}, {count: battlefield, card: Cub, tapped: true, is: 3}]
        """,
        *CARDS,
        "Bell | {0} | Artifact | Whenever one or more creatures you control become tapped, you gain"
        " 1 life.",
    )
