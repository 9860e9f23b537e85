import pytest

from tests.support.table import play


def spell(text):
    return f"Spell | {{0}} | Instant | {text}"


def turns(outcome):
    return "".join(line[-1] for line in outcome.log if line.startswith("Turn "))


@pytest.mark.parametrize(("third", "cards"), [("", 0), ("C: {}", 1)])
def test_only_a_two_player_game_skips_the_first_draw(third, cards):
    """103.8a, 103.8c"""
    play(f"{third}\nexpect: [{{count: hand, player: A, is: {cards}}}]")


def test_mana_empties_as_a_step_ends():
    """500.5"""
    play("""
        A: {battlefield: [Forest]}
        script:
        - {step: upkeep, activate: '{t}: add'}
        - {check: {pool: A, is: 1}}
        - {step: main1, check: {pool: A, is: 0}}
    """)


def test_one_land_a_turn():
    """305.2"""
    play("""
        A: {hand: [Forest, Mountain]}
        script:
        - {play: Forest}
        - {check: {can_play: Mountain, is: false}}
        - {turn: 2, check: {can_play: Mountain, is: false}}
        - {turn: 3, play: Mountain}
    """)


def test_the_latest_extra_turn_comes_first():
    """500.7"""
    text = """
        A: {hand: [Spell*2]}
        C: {}
        script: [{cast: Spell, targets: [A]}, wait, {cast: Spell, targets: [C]}]
        stop: {turn: 5}
    """
    assert turns(play(text, spell("Target player takes an extra turn after this one."))) == "ACABC"


def test_two_skips_skip_two_turns():
    """614.10a"""
    text = "A: {hand: [Spell*2]}\nscript: [{cast: Spell}, {cast: Spell}]\nstop: {turn: 5}"
    assert turns(play(text, spell("You skip your next turn."))) == "ABBBA"


def test_skipping_a_draw_step_and_a_combat():
    """500.11"""
    play(
        """
        A: {hand: [Spell], battlefield: [Bell]}
        script: [{cast: Spell}]
        stop: {turn: 3, step: end}
        expect: [{count: hand, player: A, is: 0}, {life: A, is: 21}]
        """,
        spell("You skip your next combat phase."),
        "Bell | Artifact | Skip your draw step."
        "| At the beginning of combat on your turn, you gain 1 life.",
    )


def test_an_additional_combat_follows_this_phase():
    """500.8"""
    play(
        """
        A: {battlefield: [Captain]}
        script: [{attack: Captain}, {attack: Captain}]
        expect: [{life: B, is: 14}]
        """,
        "Captain | Creature | 3/3 | Vigilance | Whenever ~ attacks, if it's the first combat phase"
        " of the turn, after this phase, there is an additional combat phase.",
    )


def test_ending_the_turn_exiles_the_stack_and_skips_to_cleanup():
    """724.1"""
    play(
        """
        A: {battlefield: [Gray Ogre, Forest, Bell], hand: [Giant Growth, Spell]}
        script:
        - {attack: Gray Ogre}
        - {step: declare_attackers, cast: Giant Growth}
        - {cast: Spell}
        stop: {step: cleanup}
        expect: [{count: exile, is: 2}, {life: B, is: 20}, {life: A, is: 20}]
        """,
        spell("End the turn."),
        "Bell | Artifact | At the beginning of your end step, you gain 1 life.",
    )


@pytest.mark.parametrize(("also", "turn"), [("", 2), (", {cast: Again}", 3)])
def test_that_turn_is_the_extra_turn_that_the_spell_made(also, turn):
    """500.7"""
    outcome = play(
        f"A: {{hand: [Gamble, Again]}}\nscript: [{{cast: Gamble}}, wait{also}]\nstop: {{turn: 5}}",
        "Gamble | {0} | Sorcery | Take an extra turn after this one. At the beginning of that"
        " turn's end step, you lose the game.",
        "Again | {0} | Sorcery | Take an extra turn after this one.",
    )
    assert (outcome.game.result.winner, outcome.game.turn.number) == (1, turn)


@pytest.mark.parametrize(
    ("moment", "life"),
    [("your second main phase", 21), ("each of your postcombat main phases", 22)],
)
def test_a_third_main_phase_is_postcombat_but_not_second(moment, life):
    """505.1a, 505.1b"""
    play(
        f"""
        A: {{battlefield: [Bell], hand: [Again]}}
        script: [{{cast: Again}}]
        stop: {{step: end}}
        expect: [{{life: A, is: {life}}}]
        """,
        f"Bell | Artifact | At the beginning of {moment}, you gain 1 life.",
        "Again | {0} | Sorcery | After this main phase, there is an additional combat phase"
        " followed by an additional main phase.",
    )


@pytest.mark.parametrize(("dredges", "life"), [("true", 20), ("false", 21)])
def test_a_draw_that_is_replaced_is_not_the_first_of_the_step(dredges, life):
    """614.6"""
    play(
        f"""
        A: {{battlefield: [Thief]}}
        B: {{graveyard: [Moss], hand: [Peek]}}
        script: [{{turn: 2, step: draw, player: B, cast: Peek}}]
        answers: {{B: [{{confirm: {dredges}}}, {{confirm: false}}]}}
        expect: [{{life: A, is: {life}}}]
        """,
        "Moss | Creature | 1/1 | Dredge 1",
        "Peek | {0} | Instant | Draw a card.",
        "Thief | Artifact | If an opponent would draw a card except the first one they draw in"
        " each of their draw steps, instead you gain 1 life.",
    )
