"""Copying permanents (707)."""

from tests.support.boards import casts, creature, instant, run

ANY = "You may have ~ enter as a copy of any creature on the battlefield"
TWIN = creature("Twin", f"{ANY}.", "0/0")
GHOST = creature("Ghost", f"{ANY}, except it's a Spirit in addition to its other types.", "0/0")
MIRROR = instant(
    "Mirror", "Target creature becomes a copy of another target creature until end of turn."
)


def test_counters_status_and_other_effects_are_not_copied():
    """707.2."""
    run(
        f"""
        A: {{hand: [Twin, Grow]}}
        B: {{battlefield: [{{card: Ox, tapped: true, counters: {{+1/+1: 2}}}}, Anthem]}}
        script: [{casts("Grow > Ox", "Twin")}]
        expect:
        - {{pt: Ox, player: A, is: [3, 5]}}
        - {{count: battlefield, player: A, tapped: false, is: 1}}
        """,
        TWIN,
    )


def test_it_enters_with_the_copied_replacements_and_triggers():
    """707.5."""
    run(
        f"""
        A: {{hand: [Twin]}}
        B: {{battlefield: [Priest]}}
        script: [{casts("Twin")}]
        expect: [{{pt: Priest, player: A, is: [4, 4]}}, {{life: A, is: 22}}]
        """,
        TWIN,
        creature(
            "Priest", "~ enters with two +1/+1 counters on it. | When ~ enters, you gain 2 life."
        ),
    )


def test_exceptions_become_copiable_values():
    """707.9b, 707.3."""
    run(
        f"""
        A: {{battlefield: [Ox], hand: [Ghost, Kill*2, Twin]}}
        script: [{casts("Ghost", "Kill > Ox", "Twin", "Kill > Ox")}]
        expect: [{{has: Ox, subtype: Spirit, is: true}}, {{count: graveyard, card: Ghost, is: 1}}]
        """,
        *(TWIN, GHOST),
    )


def test_declining_leaves_it_as_printed():
    run(
        f"""
        A: {{battlefield: [Ox], hand: [Twin]}}
        script: [{casts("Twin")}]
        answers: [{{confirm: false}}]
        expect: [{{count: graveyard, card: Twin, is: 1}}]
        """,
        TWIN,
    )


def test_becoming_a_copy_keeps_other_effects_and_ends_with_its_duration():
    """707.4, 613.1a: the copied static ability applies, and the old one does not."""
    run(
        f"""
        A: {{battlefield: [Chief, Elf], hand: [Grow, Mirror]}}
        B: {{battlefield: [Lord]}}
        script:
          [{casts("Grow > Chief", "Mirror > Chief, Lord")},
           {{check: {{pt: Lord, player: A, is: [7, 7]}}}}, {{check: {{pt: Elf, is: [3, 1]}}}}]
        stop: {{turn: 2}}
        expect: [{{pt: Chief, is: [2, 2]}}, {{pt: Elf, is: [1, 4]}}]
        """,
        MIRROR,
        creature("Chief", "Other creatures you control get +0/+3."),
        creature("Lord", "Other creatures you control get +2/+0.", "4/4"),
    )


def test_a_copy_does_not_follow_its_original():
    """707.2b."""
    run(
        f"""
        A: {{battlefield: [Ox], hand: [Twin, Mirror]}}
        B: {{battlefield: [Elf]}}
        script: [{casts("Twin", "Mirror > Ox, Elf")}]
        expect: [{{count: battlefield, card: Ox, is: 1}}, {{count: battlefield, card: Elf, is: 2}}]
        """,
        *(TWIN, MIRROR),
    )


def test_a_copy_may_keep_the_ability_that_made_it():
    """707.9a."""
    run(
        """
        A: {battlefield: [Shifter, Ox, Hawk]}
        script: [{activate: "{0}", targets: [Ox]}, wait, {activate: "{0}", targets: [Hawk]}, wait]
        expect: [{count: battlefield, card: Hawk, is: 2}, {count: battlefield, card: Ox, is: 1}]
        """,
        creature(
            "Shifter", "{0}: ~ becomes a copy of target creature, except it has this ability."
        ),
    )


def test_a_group_copies_the_one_that_was_named():
    run(
        f"""
        A: {{battlefield: [Elf, Ox, Hawk], hand: [Echo]}}
        script: [{casts("Echo > Ox")}]
        expect: [{{count: battlefield, card: Ox, is: 3}}]
        """,
        instant(
            "Echo",
            "Choose target creature you control. Each other creature you control becomes a copy "
            "of that creature until end of turn.",
        ),
    )


def test_a_copy_is_itself_again_in_the_graveyard():
    """400.7."""
    run(
        f"""
        A: {{hand: [{{card: Twin, as: twin}}, Kill]}}
        B: {{battlefield: [Ox]}}
        script: [{casts("Twin")}, {{cast: Kill, targets: ["@twin"]}}, wait]
        expect: [{{count: graveyard, card: Twin, is: 1}}]
        """,
        TWIN,
    )
