"""Mana symbols, and the choices of the automatic payer (107.4, 601.2g)."""

from tests.support.table import play

CARDS = (
    "Either | {R/G}{R/G} | Creature | 1/1",
    "Bleed | {G/P} | Creature | 1/1",
    "Twofold | {2/G} | Creature | 1/1",
    "Frost | {S} | Creature | 1/1",
    "Void | {C} | Creature | 1/1",
    "Plain | {1} | Creature | 1/1",
    "Cub | {G} | Creature | 1/1",
    "Pair | {W}{U} | Creature | 1/1",
    "Glacier | Snow Land | {T}: Add {U}.",
    "Waste | Land | {T}: Add {C}.",
    "Petal | Artifact | {T}, Sacrifice this artifact: Add one mana of any color.",
    "Thorn | Land | {T}, Pay 1 life: Add {G}.",
    "Signet | Artifact | {1}, {T}: Add {W}{U}.",
    "Surge | {X}{1}{B} | Sorcery | Spend only black mana on X. | You gain X life.",
    "Rebate | Artifact | Sorcery spells you cast cost {1} less to cast.",
)


def test_hybrid_symbols_take_either_color():
    """107.4e"""
    play(
        """
        A: {battlefield: [Forest, Mountain], hand: [Either, Twofold]}
        script: [{cast: Either}]
        expect: [{count: battlefield, card: Either, is: 1}]
        """,
        *CARDS,
    )


def test_a_monocolored_hybrid_symbol_takes_two_of_anything():
    """107.4e"""
    play(
        """
        A: {battlefield: [Island*3], hand: [Twofold]}
        script: [{cast: Twofold}]
        expect: [{count: battlefield, card: Island, tapped: true, is: 2}]
        """,
        *CARDS,
    )


def test_life_pays_a_phyrexian_symbol_only_when_mana_cannot():
    """107.4f"""
    play(
        """
        A: {battlefield: [Forest], hand: [Bleed*2]}
        script: [{cast: Bleed}, wait, {check: {life: A, is: 20}}, {cast: Bleed}]
        expect: [{life: A, is: 18}]
        """,
        *CARDS,
    )


def test_snow_and_colorless_symbols_need_their_own_mana():
    """107.4c, 107.4h"""
    play(
        """
        A: {battlefield: [Island], hand: [Frost, Void, Glacier]}
        B: {battlefield: [Waste]}
        script:
        - {check: {can_cast: Frost, is: false}}
        - {play: Glacier}
        - {check: {can_cast: Frost, is: true}}
        - {check: {can_cast: Void, is: false}}
        """,
        *CARDS,
    )


def test_plain_mana_is_used_before_life_or_a_sacrifice():
    """601.2g"""
    play(
        """
        A: {battlefield: [Petal, Thorn, Forest], hand: [Cub*2]}
        script: [{cast: Cub}, wait, {check: {life: A, is: 20}}, {cast: Cub}]
        expect: [{life: A, is: 19}, {count: battlefield, card: Petal, is: 1}]
        """,
        *CARDS,
    )


def test_a_color_that_the_hand_needs_stays_open():
    """601.2g"""
    play(
        """
        A: {battlefield: [Forest, Island], hand: [Plain, Cub]}
        script: [{cast: Plain}]
        expect: [{tapped: Forest, is: false}]
        """,
        *CARDS,
    )


def test_one_mana_ability_pays_for_another():
    """605.3a"""
    play(
        """
        A: {battlefield: [Signet, Mountain], hand: [Pair]}
        script: [{cast: Pair}]
        expect: [{count: battlefield, card: Pair, is: 1}]
        """,
        *CARDS,
    )


def test_only_the_named_color_is_spent_on_x():
    """107.3a"""
    play(
        """
        A: {battlefield: [Swamp*3, Island*3], hand: [Surge]}
        script: [{cast: Surge, x: 2}]
        expect: [{count: battlefield, card: Swamp, tapped: true, is: 3}, {life: A, is: 22}]
        """,
        *CARDS,
    )


def test_a_reduction_comes_off_the_restricted_part():
    """601.2f"""
    play(
        """
        A: {battlefield: [Swamp*2, Island, Rebate], hand: [Surge]}
        script: [{cast: Surge, x: 2}]
        expect: [{life: A, is: 22}]
        """,
        *CARDS,
    )
