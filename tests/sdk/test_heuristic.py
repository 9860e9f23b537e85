"""The heuristic bot plays A against a player who takes every default."""

import pytest

from apnap.sim import LocalGame, new_game
from apnap_sdk import Bot, Kind, make_bot
from apnap_sdk.bots.heuristic.fighting import Fighter, fight, traits_of
from tests.engine.properties.games import drawn_decks
from tests.support.table import board

CARDS = (
    "Doom | {B} | Instant | Destroy target creature.",
    "Flood | {W} | Sorcery | Destroy all creatures.",
    "Shackle | {W} | Enchantment - Aura | Enchant creature | "
    "Enchanted creature can't attack or block.",
    "Mantle | {W} | Enchantment - Aura | Enchant creature | Enchanted creature gets +2/+2.",
    "Blade | {1} | Artifact - Equipment | Equipped creature gets +2/+0. | Equip {0}",
    "Gnaw | {G} | Sorcery | Target creature you control fights target creature you don't control.",
    "Blast | {X}{R} | Sorcery | ~ deals X damage to any target.",
    "Fork | {R} | Sorcery | Choose one — | • You gain 1 life. | • Destroy target creature.",
    "Idler | {1} | Artifact | {0}: You gain 1 life.",
    "Prison | {W} | Enchantment | "
    "When ~ enters, exile target creature until ~ leaves the battlefield.",
    "Blink | {W} | Instant | "
    "Exile target creature, then return it to the battlefield under its owner's control.",
    "Tutor | {G} | Sorcery | "
    "Search your library for a basic land card, put it onto the battlefield, then shuffle.",
    "Crossing | Land | {T}, Sacrifice ~: "
    "Search your library for a basic land card, "
    "put it onto the battlefield tapped, then shuffle.",
    "Wagon | {1} | Artifact - Vehicle | 5/5 | Crew 1",
    "Lurker | {7}{G} | Creature - Beast | 6/6 | Morph {3}{G}",
    "Ember | {R} | Sorcery | ~ deals 3 damage to target creature. | Flashback {R}",
)


class Reckless(Bot):
    def choose(self, view, decision):
        if decision.kind is Kind.ATTACK:
            return decision.declare({option: option.targets[0] for option in decision.options})
        if decision.kind is Kind.BLOCK:
            return decision.declare({decision.options[0]: decision.options[0].targets[0]})
        return decision.default


def after(text, turns=1, foe=Bot):
    """The two players once the turns are over."""
    referee = board(text, *[card for card in CARDS if card.split(" |")[0] in text])
    for player in referee.game.players:
        player.full_control = True
    game, bots = LocalGame(referee), [make_bot("heuristic"), foe()]
    while game.decision is not None and game.turn <= turns:
        game.step(bots[game.decision.seat])
    return game.view(0).players


def names(cards):
    return sorted(card.name for card in cards)


def test_it_plays_the_land_that_it_needs_and_uses_all_its_mana():
    me, _ = after("""
        A: {battlefield: [Mountain*3], hand: [Mountain, Forest, Grizzly Bears, Giant Spider]}
    """)
    assert names(me.creatures) == ["Giant Spider"]


def test_two_small_spells_beat_one_that_wastes_mana():
    me, _ = after("A: {battlefield: [Forest*3, Mountain], hand: [Gray Ogre, Grizzly Bears*2]}")
    assert names(me.creatures) == ["Grizzly Bears"] * 2


@pytest.mark.parametrize(
    ("spell", "dead"),
    [
        ("Lightning Bolt", "Hill Giant"),
        ("Doom", "Craw Wurm"),
        ("Fork", "Craw Wurm"),
        ("Blast", "Craw Wurm"),
        ("Gnaw", "Hill Giant"),
    ],
)
def test_removal_takes_the_best_creature_that_it_can(spell, dead):
    me, foe = after(f"""
        A: {{battlefield: [Mountain*3, Swamp, Forest, Craw Wurm], hand: [{spell}]}}
        B: {{battlefield: [Grizzly Bears, Craw Wurm, Hill Giant]}}
    """)
    assert (names(foe.graveyard), names(me.creatures)) == ([dead], ["Craw Wurm"])


@pytest.mark.parametrize("spell", ["Lightning Bolt", "Doom", "Flood", "Shackle", "Giant Growth"])
def test_it_keeps_a_spell_that_has_no_good_use(spell):
    me, _ = after(
        f"A: {{battlefield: [Mountain, Swamp, Plains, Forest, Gray Ogre], hand: [{spell}]}}"
    )
    assert names(me.hand) == [spell]


def test_it_burns_a_player_for_the_win():
    _, foe = after("""
        A: {battlefield: [Mountain], hand: [Lightning Bolt]}
        B: {life: 3, battlefield: [Hill Giant]}
    """)
    assert foe.lost


def test_each_aura_goes_to_the_right_side():
    me, _ = after("""
        A: {battlefield: [Plains*2, Gray Ogre], hand: [Shackle, Mantle]}
        B: {battlefield: [Grizzly Bears, Craw Wurm]}
    """)
    hosts = {card.name: card.attached_to.name for card in me.battlefield if card.attached_to}
    assert hosts == {"Shackle": "Craw Wurm", "Mantle": "Gray Ogre"}


def test_it_equips_and_does_nothing_free_for_ever():
    me, foe = after("A: {battlefield: [Blade, Idler, Gray Ogre, Grizzly Bears]}")
    assert foe.life == 14 and 20 < me.life < 40


def test_a_trick_wins_a_fight():
    me, foe = after(
        """
        A: {battlefield: [Forest, Hill Giant], hand: [Giant Growth]}
        B: {battlefield: [Giant Spider]}
        """,
        foe=Reckless,
    )
    assert (names(foe.graveyard), names(me.creatures)) == (["Giant Spider"], ["Hill Giant"])


def test_it_attacks_in_the_air_and_not_into_a_bigger_blocker():
    me, foe = after(
        "A: {battlefield: [Grizzly Bears, Scryb Sprites]}\nB: {battlefield: [Hill Giant]}",
        foe=Reckless,
    )
    assert (foe.life, me.graveyard) == (19, [])


def test_it_sends_everything_when_that_wins():
    _, foe = after(
        "A: {battlefield: [Grizzly Bears*3]}\nB: {life: 4, battlefield: [Craw Wurm]}", foe=Reckless
    )
    assert foe.lost


@pytest.mark.parametrize(("life", "left", "lost"), [(20, 14, []), (6, 6, ["Grizzly Bears"])])
def test_it_throws_a_creature_away_only_to_live(life, left, lost):
    text = f"A: {{life: {life}, battlefield: [Grizzly Bears]}}\nB: {{battlefield: [Craw Wurm]}}"
    me, _ = after(text, 2, Reckless)
    assert (me.life, names(me.graveyard)) == (left, lost)


def test_it_mulligans_a_hand_with_no_spells_but_not_for_ever(tmp_path):
    (tmp_path / "lands.txt").write_text("40 Forest")
    game, bots = new_game([tmp_path / "lands.txt"] * 2, seed=1), [make_bot("heuristic"), Bot()]
    while not game.turn:
        game.step(bots[game.decision.seat])
    assert game.view(0).me.library_size == 35


@pytest.mark.parametrize(
    ("own", "mine", "theirs", "their_life"),
    [
        ("[Plains], hand: [Prison]", "Plains, Prison", "", 20),
        ("[Plains], hand: [Blink]", "Plains", "Hill Giant", 20),
        ("[Forest], hand: [Tutor]", "Forest, Mountain", "Hill Giant", 20),
        ("[Crossing]", "Mountain", "Hill Giant", 20),
        ("[Wagon, Grizzly Bears]", "Grizzly Bears, Wagon", "Hill Giant", 15),
        ("[Forest*3], hand: [Lurker]", ", Forest, Forest, Forest", "Hill Giant", 20),
        ("[Mountain], graveyard: [Ember]", "Mountain", "", 20),
    ],
)
def test_it_uses_each_kind_of_card_for_what_it_is_for(own, mine, theirs, their_life):
    me, foe = after(f"A: {{battlefield: {own}}}\nB: {{battlefield: [Hill Giant]}}")
    assert [", ".join(names(player.battlefield)) for player in (me, foe)] == [mine, theirs]
    assert foe.life == their_life


def test_it_beats_random_with_decks_drawn_from_all_cards(library):
    wins = 0
    for seed in range(0, 36, 3):
        game = new_game(drawn_decks(library, seed), seed=seed)
        wins += game.play([make_bot("heuristic"), make_bot("random", seed)]).winner == 0
    assert wins >= 8


def fighter(ref, power, toughness, *traits):
    return Fighter(ref, power, toughness, traits_of(list(traits)), power)


@pytest.mark.parametrize(
    ("attacker", "blockers", "dies", "dead", "through"),
    [
        ((2, 2, "first strike"), [(5, 2)], False, 1, 0),
        ((2, 2, "double strike"), [(2, 4)], True, 1, 0),
        ((5, 5, "trample", "deathtouch"), [(1, 9), (1, 9)], False, 2, 3),
        ((6, 6), [(1, 1, "deathtouch", "first strike")], True, 0, 0),
        ((6, 6, "trample"), [(0, 4, "indestructible")], False, 0, 2),
        ((3, 1, "double strike"), [], False, 0, 6),
    ],
)
def test_it_counts_combat(attacker, blockers, dies, dead, through):
    outcome = fight(fighter(0, *attacker), [fighter(n + 1, *b) for n, b in enumerate(blockers)])
    assert (outcome.attacker_dies, len(outcome.dead), outcome.through) == (dies, dead, through)


def test_it_beats_random():
    games = [new_game(["bench", "bench"], seed=seed) for seed in range(20)]
    results = [g.play([make_bot("heuristic"), make_bot("random", n)]) for n, g in enumerate(games)]
    assert sum(result.winner == 0 for result in results) >= 16
