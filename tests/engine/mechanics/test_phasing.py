from tests.support.table import play

FADE = "Fade | {0} | Instant | Target creature phases out."


def test_phasing_alternates_in_its_controllers_untap_steps():
    """702.26a"""
    play(
        """
        A: {battlefield: [Wisp]}
        script:
        - {turn: 2, check: {count: battlefield, is: 0}}
        - {turn: 3, attack: Wisp}
        expect: [{life: B, is: 19}]
        """,
        "Wisp | Creature | 1/1 | Phasing | When ~ enters, you gain 5 life.",
    )


def test_it_leaves_combat_and_takes_its_aura_with_it():
    """702.26b, 702.26g"""
    play(
        """
        A: {battlefield: [Gray Ogre], hand: [Fade]}
        B: {battlefield: [Curse]}
        script:
        - {attack: Gray Ogre}
        - {step: declare_blockers, cast: Fade}
        - {turn: 2, check: {count: battlefield, is: 0}}
        stop: {turn: 3}
        expect: [{life: B, is: 20}, {pt: Gray Ogre, is: [1, 2]}]
        """,
        FADE,
        "Curse | Enchantment - Aura | Enchant creature | Enchanted creature gets -1/-0.",
    )
