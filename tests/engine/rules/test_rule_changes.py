"""Static abilities that change the rules (613.11), and bans (101.2, 602.5)."""

import pytest

from tests.support.boards import aura, casts, creature, instant, is_legal, run, static

PRIEST = creature("Priest", "When ~ enters, you gain 1 life. | When ~ dies, you gain 10 life.")
AGAIN = (
    "If a creature {} causes a triggered ability of a permanent you control to trigger, that "
    "ability triggers an additional time."
)


@pytest.mark.parametrize(
    ("text", "life"),
    [
        (AGAIN.format("entering"), 32),
        (f"{AGAIN.format('entering')} | {AGAIN.format('entering')}", 33),
        (AGAIN.format("dying"), 41),
        (
            "If a triggered ability of a Human you control triggers, "
            "it triggers an additional time.",
            42,
        ),
        ("Creatures entering don't cause abilities to trigger.", 30),
        (
            "Creatures entering or dying don't cause abilities to trigger. | "
            + AGAIN.format("dying"),
            20,
        ),
    ],
)
def test_abilities_trigger_more_often_or_not_at_all(text, life):
    """603.2d."""
    run(
        f"""
        A: {{battlefield: [Law], hand: [Priest, Kill]}}
        script: [{casts("Priest", "Kill > Priest")}]
        expect: [{{life: A, is: {life}}}]
        """,
        PRIEST,
        static("Law", text),
    )


@pytest.mark.parametrize(
    ("text", "expect"),
    [
        ("Players can't gain life.", "{life: A, is: 17}"),
        ("Your opponents can't gain life.", "{life: A, is: 20}"),
        ("Your life total can't change.", "{life: A, is: 20}"),
        ("Each player can't draw more than one card each turn.", "{count: hand, player: A, is: 1}"),
        ("Players can't draw cards.", "{count: hand, player: A, is: 0}"),
        ("You can't get poison counters.", "{counters: A, kind: poison, is: 0}"),
    ],
)
def test_cant_wins(text, expect):
    """101.2, 119.7, 121.2b."""
    run(
        f"""
        A: {{battlefield: [Law], hand: [Binge, Zap]}}
        script: [{casts("Binge", "Zap > A")}]
        expect: [{expect}]
        """,
        static("Law", text),
        instant("Binge", "You gain 3 life. Draw two cards. You get a poison counter."),
    )


@pytest.mark.parametrize(("lands", "legal"), [(3, True), (4, False)])
def test_additional_lands_add_up(lands, legal):
    """305.2."""
    script = f"""
        A: {{battlefield: [Law], hand: [Roam, Forest*4]}}
        script: [{casts("Roam")}{", {play: Forest}" * lands}]
    """
    law = static("Law", "You may play an additional land on each of your turns.")
    roam = instant("Roam", "You may play an additional land this turn.")
    assert is_legal(script, law, roam) == legal


def test_a_ban_on_activating_stops_mana_abilities_but_not_triggers():
    """602.5."""
    run(
        f"""
        A: {{battlefield: [Druid], hand: [Cuffs, Heal]}}
        script:
          [{casts("Cuffs > Druid", "Heal")}, {{check: {{can_activate: "{{T}}: Add", is: false}}}}]
        expect: [{{pt: Druid, is: [4, 4]}}]
        """,
        creature("Druid", "Prowess | {T}: Add {G}."),
        aura("Cuffs", "Enchanted creature's activated abilities can't be activated."),
    )


def test_a_ban_on_casting():
    """601.3."""
    run(
        """
        A: {hand: [Heal, Cub]}
        B: {battlefield: [Law]}
        script: [{check: {can_cast: Heal, is: false}}, {check: {can_cast: Cub, is: true}}]
        """,
        static("Law", "Your opponents can't cast noncreature spells."),
    )


def test_the_legend_rule_can_be_lifted():
    """704.5j."""
    run(
        """
        A: {battlefield: [Law, Walker*2]}
        B: {battlefield: [Walker*2]}
        expect: [{count: graveyard, player: A, is: 0}, {count: graveyard, player: B, is: 1}]
        """,
        static("Law", 'The "legend rule" doesn\'t apply to permanents you control.'),
    )
