"""Replacement effects and their order (614, 616)."""

import pytest

from tests.support.boards import casts, creature, instant, run, static

TWICE = "If a source would deal damage to an opponent, it deals double that damage instead."
DOUBLE = static("Double", TWICE)
MORE = static(
    "More",
    "If a source would deal damage to an opponent, it deals that much damage plus 1 instead.",
)
VOID = static(
    "Void", "If a card or token would be put into a graveyard from anywhere, exile it instead."
)
STUDY = static("Study", "If you would draw a card, draw two cards instead.")


@pytest.mark.parametrize(("first", "life"), [("Double", 13), ("More", 12)])
def test_the_affected_player_orders_them(first, life):
    """616.1: B chooses, though both effects are A's."""
    other = "More" if first == "Double" else "Double"
    run(
        f"""
        A: {{battlefield: [Double, More], hand: [Zap]}}
        script: [{casts("Zap > B")}]
        answers: {{A: [{{pick: [{other}]}}], B: [{{pick: [{first}]}}]}}
        expect: [{{life: B, is: {life}}}]
        """,
        *(DOUBLE, MORE),
    )


@pytest.mark.parametrize(("copies", "drawn"), [(1, 2), (2, 4), (3, 8)])
def test_each_applies_once_to_an_event_and_to_what_replaces_it(copies, drawn):
    """614.5."""
    run(
        f"""
        A: {{battlefield: [Study*{copies}], hand: [Peek]}}
        script: [{casts("Peek")}]
        expect: [{{count: hand, player: A, is: {drawn}}}]
        """,
        STUDY,
    )


def test_self_replacement_comes_first():
    """614.15, 616.1a."""
    run(
        f"""
        A: {{battlefield: [Double, Relic], hand: [Blast]}}
        script: [{casts("Blast > B")}]
        expect: [{{life: B, is: 12}}]
        """,
        DOUBLE,
        instant(
            "Blast",
            "~ deals 2 damage to any target. If you control an artifact, ~ deals 4 damage instead.",
        ),
    )


def test_one_effect_can_make_another_apply():
    """616.2."""
    run(
        f"""
        A: {{battlefield: [Study, Pact], hand: [Heal]}}
        script: [{casts("Heal")}]
        expect: [{{count: hand, player: A, is: 6}}, {{life: A, is: 20}}]
        """,
        STUDY,
        static("Pact", "If you would gain life, draw that many cards instead."),
    )


def test_a_replaced_event_triggers_nothing():
    """614.6."""
    run(
        f"""
        A: {{battlefield: [Void, Martyr], hand: [Kill]}}
        script: [{casts("Kill > Martyr")}]
        expect: [{{life: A, is: 20}}, {{count: exile, is: 2}}]
        """,
        VOID,
        creature("Martyr", "When ~ dies, you gain 5 life."),
    )


def test_it_applies_to_what_leaves_together_with_its_source():
    run(
        f"""
        A: {{battlefield: [Void, Bear], hand: [Ruin]}}
        script: [{casts("Ruin")}]
        expect: [{{count: exile, is: 2}}, {{count: graveyard, card: Ruin, is: 1}}]
        """,
        VOID,
        instant("Ruin", "Destroy all permanents."),
    )


def test_what_cant_happen_is_not_replaced():
    """614.17c."""
    run(
        f"""
        A: {{battlefield: [Pact, Drought], hand: [Heal]}}
        script: [{casts("Heal")}]
        expect: [{{count: hand, player: A, is: 0}}, {{life: A, is: 20}}]
        """,
        static("Pact", "If you would gain life, draw that many cards instead."),
        static("Drought", "Players can't gain life."),
    )


def test_that_creature_is_the_one_damaged():
    run(
        f"""
        A: {{battlefield: [Scar], hand: [Zap]}}
        B: {{battlefield: [Ox]}}
        script: [{casts("Zap > Ox")}]
        expect: [{{pt: Ox, is: [0, 2]}}, {{damage: Ox, is: 0}}]
        """,
        static(
            "Scar",
            "If a source you control would deal noncombat damage to a creature an opponent "
            "controls, put that many -1/-1 counters on that creature instead.",
        ),
    )


def test_an_event_is_replaced_before_the_events_within_it():
    """616.1g, 614.16: twice the tokens, each with twice the counters."""
    run(
        f"""
        A: {{battlefield: [Season, Nurse], hand: [Muster]}}
        script: [{casts("Muster")}]
        expect: [{{count: battlefield, token: true, is: 2}}, {{pt: Soldier Token, is: [3, 3]}}]
        """,
        static(
            "Season",
            "If an effect would create one or more tokens under your control, it creates twice "
            "that many of those tokens instead. | If an effect would put one or more counters on "
            "a permanent you control, it puts twice that many of those counters on that permanent "
            "instead.",
        ),
        static("Nurse", "Each creature you control enters with an additional +1/+1 counter on it."),
        instant("Muster", "Create a 1/1 white Soldier creature token."),
    )


def test_the_next_time_is_only_once():
    run(
        f"""
        A: {{hand: [Vow, Peek*2]}}
        script: [{casts("Vow", "Peek", "Peek")}]
        expect: [{{life: A, is: 25}}, {{count: hand, player: A, is: 1}}]
        """,
        instant("Vow", "The next time you would draw a card this turn, you gain 5 life instead."),
    )


def test_exile_instead_lasts_for_what_was_damaged():
    run(
        f"""
        A: {{hand: [Scorch, Kill*2]}}
        B: {{battlefield: [Ox, Bear]}}
        script: [{casts("Scorch > Ox", "Kill > Ox", "Kill > Bear")}]
        expect: [{{count: exile, card: Ox, is: 1}}, {{count: graveyard, card: Bear, is: 1}}]
        """,
        instant(
            "Scorch",
            "~ deals 2 damage to target creature. If a permanent dealt damage by ~ would die this "
            "turn, exile it instead.",
        ),
    )


@pytest.mark.parametrize(("caster", "zone"), [("A", "graveyard"), ("B", "battlefield")])
def test_a_replacement_that_works_from_the_hand(caster, zone):
    """113.6."""
    hands = {"A": "[Liege, Rot]", "B": "[]"} if caster == "A" else {"A": "[Liege]", "B": "[Rot]"}
    run(
        f"""
        A: {{hand: {hands["A"]}}}
        B: {{hand: {hands["B"]}}}
        script: [{{cast: Rot, targets: [A], player: {caster}}}]
        expect: [{{count: {zone}, card: Liege, is: 1}}]
        """,
        instant("Rot", "Target player discards a card."),
        creature(
            "Liege",
            "If a spell or ability an opponent controls causes you to discard this card, put it "
            "onto the battlefield instead of putting it into your graveyard.",
        ),
    )
