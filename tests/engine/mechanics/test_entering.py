"""How permanents enter the battlefield (614.1c, 614.12)."""

import pytest

from tests.support.boards import casts, creature, instant, run, static
from tests.support.table import play

TOLL = static("Toll", "Creatures enter tapped.")
BAN = static("Ban", "Creatures can't have counters put on them.")
HYDRA = creature("Hydra", "~ enters with two +1/+1 counters on it.")


def test_an_effect_on_others_does_not_apply_to_its_own_source():
    """614.12."""
    run(
        f"""
        A: {{hand: [Warden, Cub]}}
        script: [{casts("Warden", "Cub")}]
        expect: [{{tapped: Warden, is: false}}, {{tapped: Cub, is: true}}]
        """,
        creature("Warden", "Creatures enter tapped."),
    )


@pytest.mark.parametrize(("others", "tapped"), [("Elf", False), ("Elf*2", True)])
def test_its_own_static_abilities_count_but_it_is_not_there_yet(others, tapped):
    """614.12."""
    run(
        f"""
        A: {{battlefield: [{others}, Toll, Forest], hand: [Idol]}}
        script: [{casts("Idol")}]
        expect: [{{tapped: Idol, is: {tapped}}}]
        """,
        TOLL,
        "Idol | {G} | Enchantment Creature - God | 5/5 | As long as your devotion to green is "
        "less than two, ~ isn't a creature.",
    )


@pytest.mark.parametrize(("board", "counters"), [("Relic", 2), ("Meek", 0), ("Ban", 0)])
def test_effects_that_will_apply_to_it_count(board, counters):
    """614.12, 614.17d."""
    run(
        f"""
        A: {{battlefield: [{board}], hand: [Hydra]}}
        script: [{casts("Hydra")}]
        expect: [{{counters: Hydra, kind: +1/+1, is: {counters}}}]
        """,
        *(HYDRA, BAN),
    )


def test_tokens_that_enter_together_are_each_affected():
    run(
        f"""
        A: {{battlefield: [Chrome, Rust], hand: [Muster]}}
        script: [{casts("Muster")}]
        expect: [{{count: battlefield, token: true, tapped: true, is: 3}}]
        """,
        static("Chrome", "All creatures are artifacts in addition to their other types."),
        static("Rust", "Artifacts enter tapped."),
        instant("Muster", "Create three 1/1 white Soldier creature tokens."),
    )


def test_a_choice_is_made_first_and_linked():
    """614.12a, 607.2d."""
    run(
        """
        A: {battlefield: [Elf, Hawk], hand: [Haven]}
        script: [{play: Haven}]
        answers: [{pick: [White]}]
        expect: [{tapped: Haven, is: true}, {pt: Hawk, is: [2, 1]}, {pt: Elf, is: [1, 1]}]
        """,
        "Haven | Land | This land enters tapped. As it enters, choose a color other than blue. | "
        "Creatures you control of the chosen color get +1/+0.",
    )


@pytest.mark.parametrize(("word", "power", "life"), [("War", 3, 20), ("Peace", 2, 22)])
def test_anchor_words(word, power, life):
    """614.12c."""
    run(
        f"""
        A: {{hand: [Siege, Cub]}}
        script: [{casts("Siege", "Cub")}]
        answers: [{{pick: [{word}]}}]
        expect: [{{pt: Cub, is: [{power}, 2]}}, {{life: A, is: {life}}}]
        """,
        static(
            "Siege",
            "As ~ enters, choose War or Peace. | • War — Creatures you control get +1/+0. | "
            "• Peace — Whenever a creature enters, you gain 2 life.",
        ),
    )


def test_who_controls_it_is_settled_first():
    """616.1b."""
    run(
        f"""
        A: {{battlefield: [Gate], hand: [Horse]}}
        script: [{casts("Horse")}]
        expect: [{{tapped: Horse, player: B, is: true}}]
        """,
        static("Gate", "Creatures your opponents control enter tapped."),
        creature("Horse", "~ enters under the control of an opponent of your choice."),
    )


@pytest.mark.parametrize(
    ("keyword", "answers", "counters", "haste"),
    [
        ("Riot", "A: [{confirm: true}]", 1, False),
        ("Riot", "A: [{confirm: false}]", 0, True),
        ("Riot, riot", "A: [{confirm: false}, {confirm: true}]", 1, True),
        ("Unleash", "A: [{confirm: true}]", 1, False),
        ("Bloodthirst 2", "", 2, False),
        ("Bloodthirst X", "", 3, False),
        ("Amplify 2", "", 4, False),
        ("Tribute 3 | When ~ enters, if tribute wasn't paid, it gains haste.", "", 3, False),
        (
            "Tribute 3 | When ~ enters, if tribute wasn't paid, it gains haste.",
            "B: [{confirm: false}]",
            0,
            True,
        ),
    ],
)
def test_keywords(keyword, answers, counters, haste):
    """702.136a, 702.98a, 702.54, 702.38a, 702.104."""
    run(
        f"""
        A: {{hand: [Zap, Hydra*2, Elf, Rookie]}}
        script: [{casts("Zap > B", "Rookie")}]
        answers: {{{answers}}}
        expect:
        - {{counters: Rookie, kind: +1/+1, is: {counters}}}
        - {{has: Rookie, keyword: haste, is: {haste}}}
        """,
        HYDRA,
        creature("Rookie", keyword),
    )


def test_a_granted_keyword_works_as_it_enters():
    run(
        f"""
        A: {{battlefield: [Rhythm], hand: [Cub]}}
        script: [{casts("Cub")}]
        expect: [{{pt: Cub, is: [3, 3]}}]
        """,
        static("Rhythm", "Nontoken creatures you control have riot."),
    )


@pytest.mark.parametrize(("x", "drawn"), [(4, 0), (5, 1)])
def test_ravenous(x, drawn):
    """702.156a, 107.3m."""
    run(
        f"""
        A: {{battlefield: [Mountain*5], hand: [Maw]}}
        script: [{{cast: Maw, x: {x}}}, wait]
        expect: [{{pt: Maw, is: [{x}, {x}]}}, {{count: hand, player: A, is: {drawn}}}]
        """,
        "Maw | {X} | Creature - Beast | 0/0 | Ravenous",
    )


@pytest.mark.parametrize(("ban", "size"), [("~", 1), ("Creatures you control", 2)])
def test_only_a_ban_about_itself_alone_applies_as_a_permanent_enters(ban, size):
    """614.17d"""
    play(
        f"""
        A: {{hand: [Raise], graveyard: [Kite]}}
        script: [{{cast: Raise}}]
        expect: [{{pt: Kite, is: [{size}, {size}]}}]
        """,
        f"Kite | Creature | 1/1 | {ban} can't have counters put on "
        f"{'it' if size == 1 else 'them'}.",
        "Raise | {0} | Sorcery | Return target creature card from your graveyard to the"
        " battlefield with a +1/+1 counter on it.",
    )
