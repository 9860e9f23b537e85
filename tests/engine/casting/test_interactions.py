"""Where ways of casting meet one another, and other rules."""

from tests.support.table import card, play

CARDS = (
    card(
        "Squire | {G} | Creature | 1/1 // Errand | {0} | Instant - Adventure | You gain 1 life.",
        "adventure",
    ),
    "Torrent | {3} | Sorcery | Cascade | You gain 1 life.",
    "Blaze | {X} | Sorcery | You gain X life. | Draw a card.",
    "Toll | Artifact | Spells cost {1} more to cast.",
    "Hurl | {0} | Instant | As an additional cost to cast this spell, sacrifice a creature. |"
    " You gain 5 life.",
    "Smelt | {1} | Instant | As an additional cost to cast this spell, sacrifice an artifact. |"
    " You gain 5 life.",
    "Petal | Artifact | {T}, Sacrifice this artifact: Add one mana of any color.",
    "Stone | Artifact | {T}: Add {C}.",
    "Bleed | {G/P} | Creature | 1/1",
    "Clock | Enchantment | Each opponent can cast spells only any time they could cast a sorcery.",
    "Heal | {0} | Instant | You gain 2 life.",
    "Deny | {0} | Instant | Counter target spell.",
    "Drain | {0} | Instant | Counter target spell. At the beginning of your next main phase,"
    " add an amount of {C} equal to that spell's mana value.",
    "Chief | {2} | Legendary Creature | 2/2 | Dash {0}",
    "Slay | {0} | Instant | Destroy target creature.",
    "Citadel | Artifact | You may play lands and cast spells from the top of your library. If"
    " you cast a spell this way, pay life equal to its mana value rather than pay its mana cost.",
    "Swarm | {0} | Creature | 1/1 | Kicker {0} | When this creature enters, if it was kicked,"
    " you gain 3 life. | When this creature enters, if you cast it, you gain 10 life.",
    "Double | {0} | Instant | Copy target creature spell you control.",
    "Shrine | Land | {2}, {T}: Choose a color. Add an amount of mana of that color equal to"
    " your devotion to that color.",
    "Idol | {G}{G}{G} | Enchantment",
    "Rays | Enchantment | Activated abilities of creatures cost {1} more to activate.",
    "Elf | Creature | 1/1 | {T}: Add {G}.",
    "Cub | {G} | Creature | 1/1",
    "Walker | {G/P} | Planeswalker | 5 | Compleated | +1: You gain 1 life.",
    "Saga of Ages | {0} | Sorcery | You gain 1 life. | Epic",
    "Surge | {G} | Instant | Ripple 4 | You gain 1 life.",
    "Peek | {0} | Sorcery | Reveal the top card of your library. You may cast it without paying"
    " its mana cost if it's an instant spell.",
    "Thief | {0} | Sorcery | Exile the top card of target opponent's library. You may cast it"
    " this turn, and mana of any type can be spent to cast it.",
    "Void | {C}{U} | Creature | 1/1",
    "Scorch | {0} | Instant | You gain X life, where X is the number of creatures you control"
    " as you cast this spell.",
    "Oasis | Land | {T}, Exert this land: Add {G}.",
)


def test_x_is_zero_in_a_spell_that_is_cast_for_free():
    """107.3b"""
    play(
        """
        A: {battlefield: [Forest*9], hand: [Torrent], library: [Blaze, Forest]}
        script: [{cast: Torrent}]
        answers: [{number: 3}]
        expect: [{life: A, is: 21}, {count: hand, player: A, is: 1}]
        """,
        *CARDS,
    )


def test_a_free_spell_still_has_its_additional_costs():
    """118.9d"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Torrent], library: [Hurl]}
        script: [{cast: Torrent}]
        expect: [{life: A, is: 21}, {count: library, player: A, is: 1}]
        """,
        *CARDS,
    )


def test_a_free_spell_still_pays_an_increase():
    """118.9d"""
    play(
        """
        A: {battlefield: [Forest*5, Toll], hand: [Torrent], library: [Heal]}
        script: [{cast: Torrent}]
        expect: [{life: A, is: 23}, {count: battlefield, tapped: true, is: 5}]
        """,
        *CARDS,
    )


def test_an_artifact_is_tapped_and_sacrificed_but_not_sacrificed_twice():
    """601.2g, 601.2h"""
    play(
        """
        A: {battlefield: [Petal], hand: [Smelt]}
        B: {battlefield: [Stone], hand: [Smelt]}
        script: [{check: {can_cast: Smelt, is: false}}, {cast: Smelt, player: B}]
        expect: [{life: B, is: 25}]
        """,
        *CARDS,
    )


def test_life_that_a_player_lacks_cannot_be_paid():
    """119.4"""
    play(
        """
        A: {life: 1, hand: [Bleed]}
        script: [{check: {can_cast: Bleed, is: false}}]
        """,
        *CARDS,
    )


def test_sorcery_timing_stops_a_cast_during_a_resolution():
    """307.5, 608.2g"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Torrent], library: [Heal]}
        B: {battlefield: [Clock]}
        script: [{cast: Torrent}]
        expect: [{life: A, is: 21}]
        """,
        *CARDS,
    )


def test_a_countered_adventure_goes_to_the_graveyard():
    """715.3d"""
    play(
        """
        A: {hand: [Squire, Deny]}
        script: [{cast: Errand}, {cast: Deny, targets: [Errand]}]
        expect: [{count: graveyard, card: Squire, is: 1}]
        """,
        *CARDS,
    )


def test_commander_tax_is_added_to_an_alternative_cost():
    """903.8"""
    play(
        """
        format: commander
        A: {battlefield: [Forest*3], command: [Chief], hand: [Slay]}
        script: [{cast: Chief, using: dash}, wait, {cast: Slay}, wait, {cast: Chief, using: dash}]
        expect: [{count: battlefield, tapped: true, is: 2}]
        """,
        *CARDS,
    )


def test_a_permission_may_bring_its_own_price():
    """118.9"""
    play(
        """
        A: {battlefield: [Citadel], library: [Idol]}
        script: [{cast: Idol}]
        expect: [{life: A, is: 17}]
        """,
        *CARDS,
    )


def test_a_copy_is_kicked_but_was_not_cast():
    """707.10"""
    play(
        """
        A: {hand: [Swarm, Double]}
        script: [{cast: Swarm}, {cast: Double}]
        answers: [{confirm: true}]
        expect: [{life: A, is: 36}]
        """,
        *CARDS,
    )


def test_the_payer_counts_devotion():
    """700.5"""
    play(
        """
        A: {battlefield: [Shrine, Idol, Island*2], hand: [Idol]}
        script: [{cast: Idol}]
        expect: [{count: battlefield, card: Idol, is: 2}]
        """,
        *CARDS,
    )


def test_an_increase_reaches_mana_abilities():
    """602.2b"""
    play(
        """
        A: {battlefield: [Rays, Elf], hand: [Cub]}
        script:
        - {check: {can_cast: Cub, is: false}}
        - {check: {can_activate: "{T}: Add", is: false}}
        """,
        *CARDS,
    )


def test_mana_comes_at_the_next_main_phase():
    """603.7"""
    play(
        """
        A: {battlefield: [Forest*3], hand: [Idol, Drain]}
        script:
        - {cast: Idol}
        - {cast: Drain}
        - {wait: stack, step: main2}
        - {check: {pool: A, mana: C, is: 3}}
        """,
        *CARDS,
    )


def test_compleated():
    """702.150a"""
    play(
        """
        A: {hand: [Walker]}
        script: [{cast: Walker}]
        expect: [{counters: Walker, kind: loyalty, is: 3}]
        """,
        *CARDS,
    )


def test_epic():
    """702.50a, 702.50b"""
    play(
        """
        A: {hand: [Saga of Ages, Heal]}
        script: [{cast: Saga of Ages}, {check: {can_cast: Heal, is: false}, turn: 5}]
        stop: {turn: 7}
        expect: [{life: A, is: 24}]
        """,
        *CARDS,
    )


def test_ripple():
    """702.60a"""
    play(
        """
        A: {battlefield: [Forest], hand: [Surge], library: [Heal, Surge]}
        script: [{cast: Surge}]
        expect: [{life: A, is: 22}, {count: library, player: A, is: 1}]
        """,
        *CARDS,
    )


def test_a_card_is_judged_as_the_spell_that_it_would_be():
    """601.3e"""
    play(
        """
        A: {hand: [Peek], library: [Squire]}
        script: [{cast: Peek}]
        expect: [{life: A, is: 21}]
        """,
        *CARDS,
    )


def test_mana_of_any_type_pays_a_colorless_symbol():
    """609.4b"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Thief]}
        B: {library: [Void, Forest]}
        script: [{cast: Thief}, wait, {cast: Void}]
        expect: [{count: battlefield, player: A, card: Void, is: 1}]
        """,
        *CARDS,
    )


def test_an_amount_may_be_fixed_as_the_spell_is_cast():
    """601.2"""
    play(
        """
        A: {battlefield: [Cub*2], hand: [Scorch, Slay]}
        script: [{cast: Scorch}, {cast: Slay}]
        expect: [{life: A, is: 22}]
        """,
        *CARDS,
    )


def test_exerting_as_a_cost():
    """701.43a"""
    play(
        """
        A: {battlefield: [Oasis], hand: [Cub]}
        script: [{cast: Cub}, {check: {tapped: Oasis, is: true}, turn: 3}]
        stop: {turn: 5}
        expect: [{tapped: Oasis, is: false}]
        """,
        *CARDS,
    )
