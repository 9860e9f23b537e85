"""The runner, sentence by sentence of docs/scenarios.md."""

import pytest

from tests.support.table import attempt, play

ZAP = "Zap | {R} | Instant | ~ deals 2 damage to any target."
BOLT = "A: {battlefield: [Mountain], hand: [Lightning Bolt, Craw Wurm]}\nscript:\n- "


def test_the_board_is_set_out_as_written():
    play(
        """
        A: {library: [Forest, Mountain], graveyard: [Gray Ogre], exile: [Hill Giant], life: 7}
        B: {battlefield: [{card: Gray Ogre, tapped: true, counters: {+1/+1: 2}, as: b}, Gray Ogre]}
        script: [{check: {tapped: '@b', is: true}}, {check: {count: hand, player: A, is: 0}}]
        stop: {turn: 3, step: draw}
        expect:
        - {life: A, is: 7}
        - {count: hand, player: A, card: Forest, is: 1}
        - {count: library, player: B, card: Mountain, is: 39}
        - {count: exile, is: 1}
        - {pt: '@b', is: [4, 4]}
        - {pt: Gray Ogre, is: [2, 2]}
        """
    )


def test_only_a_permanents_own_entering_abilities_apply_at_set_up():
    play(
        """
        A: {battlefield: [Gatekeeper, Seedling]}
        B: {battlefield: [Gray Ogre, Sleeper]}
        expect:
        - {counters: Seedling, kind: +1/+1, is: 2}
        - {tapped: Gray Ogre, is: false}
        - {tapped: Sleeper, is: true}
        - {life: A, is: 20}
        """,
        "Gatekeeper | Enchantment | Creatures your opponents control enter tapped.",
        "Seedling | Creature | 0/0 | ~ enters with two +1/+1 counters on it."
        "| When ~ enters, you gain 3 life.",
        "Sleeper | Creature | 1/1 | ~ enters tapped.",
    )


def test_expectations_come_before_the_next_untap_step():
    play("""
        B: {battlefield: [{card: Forest, tapped: true}]}
        stop: {step: cleanup}
        expect: [{tapped: Forest, is: true}]
    """)


def test_play_stops_where_a_skipped_step_would_have_ended():
    bell = "Bell | Artifact | At end of combat, you gain 1 life."
    play("{A: {battlefield: [Bell]}, stop: {step: damage}, expect: [{life: A, is: 20}]}", bell)
    play("{A: {battlefield: [Bell]}, stop: {step: end_combat}, expect: [{life: A, is: 21}]}", bell)


def test_a_line_keeps_priority_unless_it_waits():
    play(
        """
        A: {battlefield: [Mountain*3], hand: [Zap*3]}
        script:
        - {cast: Zap, targets: [B]}
        - {cast: Zap, targets: [B]}
        - {cast: Zap, targets: [B]}
        - {check: {count: stack, card: Zap, is: 3}}
        - {wait: one}
        - {check: {life: B, is: 18}}
        - {wait: stack}
        - {check: {life: B, is: 14}}
        """,
        ZAP,
    )


def test_a_response_waits_for_the_spell_that_it_names():
    play(
        """
        A: {battlefield: [Gray Ogre, Forest], hand: [Giant Growth]}
        B: {battlefield: [Mountain], hand: [Zap]}
        script:
        - {cast: Giant Growth, targets: [Gray Ogre], when_on_stack: Zap}
        - {cast: Zap, targets: [Gray Ogre], player: B}
        expect: [{damage: Gray Ogre, is: 2}]
        """,
        ZAP,
    )


def test_the_first_source_for_which_the_action_is_legal_is_used():
    play(
        """
        A: {battlefield: [{card: Nurse, as: old}, {card: Nurse, as: new}]}
        script: [{activate: '{t}: another', targets: ['@old']}]
        expect: [{tapped: '@old', is: false}, {tapped: '@new', is: true}, {pt: '@old', is: [1, 3]}]
        """,
        "Nurse | Creature | 1/1 | {T}: Another target creature gets +0/+2 until end of turn.",
    )


def test_a_repeated_target_name_prefers_an_object_not_yet_chosen():
    play(
        """
        A: {battlefield: [Gray Ogre*2], hand: [Gifts]}
        script: [{cast: Gifts, targets: [Gray Ogre, Gray Ogre]}]
        expect: [{pt: Gray Ogre, is: [3, 2]}, {pt: Gray Ogre, is: [2, 3]}]
        """,
        "Gifts | {0} | Instant | Target creature gets +1/+0 until end of turn."
        "| Target creature gets +0/+1 until end of turn.",
    )


@pytest.mark.parametrize(
    "text", ["-1: ~ deals", "−1: Vex, the Unready deals", "-1: this planeswalker DEALS", "-1"]
)
def test_an_ability_is_found_by_the_start_of_its_text(text):
    play(
        f"""
        A: {{battlefield: ['Vex, the Unready']}}
        script: [{{activate: '{text}', targets: [B]}}]
        expect: [{{life: B, is: 18}}, {{counters: 'Vex, the Unready', kind: loyalty, is: 2}}]
        """,
        "Vex, the Unready | Legendary Planeswalker | 3 | +1: You gain 1 life."
        "| −1: Vex deals 2 damage to any target.",
    )


SPRAY = "Spray | {0} | Sorcery | ~ deals 1 damage to each of up to two target creatures."


@pytest.mark.parametrize(
    ("answers", "hit"),
    [
        ("", "Gray Ogre, Hill Giant"),
        ("{target: [Craw Wurm]}", "Craw Wurm"),
        ("{target: []}", ""),
        ("{target: [Craw Wurm]}, {target: [Hill Giant]}", "Hill Giant, Craw Wurm"),
        ("{target: [Craw Wurm]}, {target: []}, {target: [Hill Giant]}", "Craw Wurm"),
        ("{pick: [Gray Ogre]}, {target: [Hill Giant, Craw Wurm]}", "Hill Giant, Craw Wurm"),
        ("{target: [Forest]}, {confirm: false}, {pick: [Hill Giant]}", "Hill Giant"),
    ],
)
def test_answers_and_defaults_fill_a_choice(answers, hit):
    text = f"""
        A: {{hand: [Spray]}}
        B: {{battlefield: [Gray Ogre, Hill Giant, Craw Wurm, Forest]}}
        script: [{{cast: Spray}}]
        answers: [{answers}]
    """
    assert ", ".join(o.chars.name for o in play(text, SPRAY).game.battlefield if o.damage) == hit


def test_a_decision_with_one_outcome_uses_up_its_answer():
    play(
        """
        A: {battlefield: [Mountain*4, Forest*2], hand: [Giant Growth*2, Gray Ogre]}
        B: {battlefield: [Hill Giant]}
        script: [{cast: Giant Growth}, wait, {cast: Gray Ogre}, wait, {cast: Giant Growth}]
        answers: [{target: [Hill Giant]}, {target: [Gray Ogre]}]
        expect: [{pt: Gray Ogre, is: [5, 5]}, {pt: Hill Giant, is: [6, 6]}]
        """
    )


def test_divided_damage_takes_answers_until_it_is_all_given_out():
    play(
        """
        A: {hand: [Fork*2]}
        B: {battlefield: [Craw Wurm]}
        script: [{cast: Fork}, {cast: Fork}]
        answers: [{divide: A, amount: 3}, {divide: B, amount: 1}, {divide: Craw Wurm, amount: 2}]
        expect: [{life: A, is: 17}, {life: B, is: 19}, {damage: Craw Wurm, is: 2}]
        """,
        "Fork | {0} | Instant | ~ deals 3 damage divided as you choose among one, two, or three"
        " targets.",
    )


@pytest.mark.parametrize(
    ("said", "answers", "lives"),
    [("", "", (21, 20)), (", modes: [2]", "", (20, 18)), ("", "{mode: 1}, {mode: 2}", (21, 18))],
)
def test_modes_come_from_the_line_then_the_answers(said, answers, lives):
    outcome = play(
        f"A: {{hand: [Charm]}}\nscript: [{{cast: Charm{said}}}]\nanswers: [{answers}]",
        "Charm | {0} | Instant | Choose one or both — | • You gain 1 life."
        "| • Each opponent loses 2 life.",
    )
    assert tuple(player.life for player in outcome.game.players) == lives


def test_defaults_are_yes_to_may_no_to_paying_and_zero_for_x():
    play(
        """
        A: {battlefield: [Forest*3], hand: [Boon]}
        script: [{cast: Boon}]
        expect: [{life: A, is: 21}, {count: battlefield, tapped: true, is: 0}]
        """,
        "Boon | {X} | Instant | You gain X life. You may gain 1 life. You may pay {1}. If you do,"
        " you gain 10 life.",
    )


@pytest.mark.parametrize(("first", "life"), [("Doubler", 42), ("at the beginning of your", 41)])
def test_the_trigger_picked_goes_on_the_stack_first(first, life):
    play(
        f"""
        A: {{battlefield: [Adder, Doubler]}}
        answers: [{{pick: [{first}]}}]
        expect: [{{life: A, is: {life}}}]
        """,
        "Adder | Artifact | At the beginning of your upkeep, you gain 1 life.",
        "Doubler | Artifact | At the beginning of each upkeep, you gain life equal to your life"
        " total.",
    )


def test_amounts_follow_the_order_of_the_blocks_and_the_rest_tramples():
    play("""
        A: {battlefield: [{card: War Mammoth, counters: {+1/+1: 4}}]}
        B: {battlefield: [Scryb Sprites, Giant Spider]}
        script:
        - {attack: War Mammoth}
        - {block: Giant Spider, attacker: War Mammoth}
        - {block: Scryb Sprites, attacker: War Mammoth}
        answers: [{amounts: [5, 1]}]
        expect: [{life: B, is: 19}, {count: graveyard, player: B, is: 2}]
    """)


def test_a_rule_adds_the_attackers_that_the_script_leaves_out():
    play(
        """
        A: {battlefield: [Gray Ogre, Zealot, Craw Wurm]}
        script: [{attack: Gray Ogre}]
        expect: [{life: B, is: 17}]
        """,
        "Zealot | Creature | 1/1 | ~ attacks each combat if able.",
    )


@pytest.mark.parametrize(
    ("line", "detail"),
    [
        ("{check: {life: A, is: 3}}", "life: A: expected 3, found 20"),
        ("{check: {tapped: Forest, is: false}}", "expected false, found no such permanent"),
        ("{cast: Lightning Bolt, targets: [Mountain]}", "Mountain is not a legal target"),
        ("{cast: Lightning Bolt, targets: [A, B]}", "B is not a legal target"),
        ("{cast: Lightning Bolt, x: 2}", "there is no X"),
        ("{cast: Lightning Bolt, modes: [1]}", "mode 1 cannot be chosen"),
        ("{cast: Lightning Bolt, using: flashback}", "nothing like that to cast"),
        ("{cast: Craw Wurm}", "(rule 601.2h)"),
        ("{cast: Lightning Bolt, step: untap}", "never happened"),
        ("{cast: Lightning Bolt, when_on_stack: Craw Wurm}", "never happened"),
        ("{attack: Mountain}", "never happened"),
    ],
)
def test_a_failure_gives_the_line_and_the_cause(line, detail):
    outcome = attempt(BOLT + line)
    assert outcome.result == "fail"
    assert outcome.detail.startswith("scenario:3 (script 1): ")
    assert detail in outcome.detail


@pytest.mark.parametrize(("pick", "life"), [("Wyrm", 23), ("Ox", 20)])
def test_picking_what_only_an_optional_cost_can_use_agrees_to_that_cost(pick, life):
    play(
        f"""
        A: {{battlefield: [Ox], hand: [Roar, Wyrm]}}
        script: [{{cast: Roar}}]
        answers: [{{pick: [{pick}]}}]
        expect: [{{life: A, is: {life}}}]
        """,
        "Roar | {0} | Instant | As an additional cost to cast this spell, you may reveal a Dragon "
        "card from your hand. | If you revealed a Dragon card or controlled a Dragon as you cast "
        "this spell, you gain 3 life.",
        "Wyrm | Creature - Dragon | 4/4",
        "Ox | Creature | 2/4",
    )


def test_a_pick_for_a_required_cost_does_not_agree_to_an_optional_one():
    play(
        """
        A: {battlefield: [Ox], hand: [Rite]}
        script: [{cast: Rite}]
        answers: [{pick: [Ox]}]
        expect: [{life: A, is: 20}, {count: graveyard, card: Ox, is: 1}]
        """,
        "Rite | {0} | Instant | Kicker {0} | As an additional cost to cast this spell, sacrifice "
        "a creature. | If this spell was kicked, you gain 3 life.",
        "Ox | Creature | 2/4",
    )


def test_a_cost_with_one_way_to_pay_it_uses_up_its_answer():
    play(
        """
        A: {battlefield: [Ox], hand: [Rite], graveyard: [Yak]}
        script: [{cast: Rite}]
        answers: [{pick: [Ox]}, {pick: [Yak]}]
        expect: [{count: hand, card: Yak, is: 1}]
        """,
        "Rite | {0} | Instant | As an additional cost to cast this spell, sacrifice a creature. | "
        "Return a creature card from your graveyard to your hand.",
        "Ox | Creature | 2/4",
        "Yak | Creature | 2/4",
    )


@pytest.mark.parametrize(("lands", "detail"), [(1, ""), (0, "it cannot be paid")])
def test_using_can_name_an_additional_cost(lands, detail):
    outcome = attempt(
        f"""
        A: {{battlefield: {["Forest"] * lands}, hand: [Rite]}}
        script: [{{cast: Rite, using: kicker}}]
        expect: [{{life: A, is: 23}}]
        """,
        "Rite | {0} | Instant | Kicker {1} | If this spell was kicked, you gain 3 life.",
    )
    assert outcome.result == ("fail" if detail else "pass") and detail in outcome.detail
