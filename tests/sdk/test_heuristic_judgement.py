"""Blunders that the heuristic bot must not make, each with a made-up card of its kind."""

import pytest

from apnap.sim import LocalGame
from apnap_sdk import Bot, make_bot
from tests.support.table import board

CARDS = (
    "Mire | Land | When ~ enters, exile target player's graveyard. | {T}: Add {B}.",
    "Heckler | {U} | Creature - Faerie | 1/1 | Flash | When ~ enters, counter target spell "
    "with mana value X or less, where X is the number of Faeries you control.",
    "Snuff | {3}{B} | Instant | If you control a Swamp, you may pay 4 life "
    "rather than pay this spell's mana cost. | Destroy target creature.",
    "Serpent | {6}{U} | Creature - Serpent | 5/5 | Ward {2}",
    "Stinger | {2} | Enchantment | "
    "Whenever a creature an opponent controls enters, ~ deals 2 damage to that player.",
    "Tithe | {G} | Sorcery | As an additional cost to cast this spell, sacrifice a land. | "
    "Draw three cards.",
    "Sage | {3}{U} | Creature - Wizard | 4/4",
    "Raise | {B} | Sorcery | Return target creature card from your graveyard to the battlefield.",
    "Troll | {5}{B} | Creature - Troll | 8/8",
    "Reaper | {6}{B} | Creature - Zombie | 2/2 | When ~ enters, "
    "it deals 1 damage to target opponent for each creature card in your graveyard.",
    "Font | {B} | Artifact | {3}{B}, {T}, Sacrifice ~: "
    "Return up to two target creature cards from your graveyard to your hand.",
    "Bomb | {1} | Artifact | {T}, Sacrifice ~: Exile target player's graveyard. | "
    "When ~ is put into a graveyard from the battlefield, you may pay {B}. If you do, draw a card.",
    "Banish | {W} | Instant | Exile target creature. Its controller may search their library for a "
    "basic land card, put that card onto the battlefield tapped, then shuffle.",
    "Sift | {U} | Sorcery | Reveal the top four cards of your library. Put all land cards "
    "revealed this way into your hand and the rest into your graveyard.",
    "Mist | {G} | Instant | Prevent all combat damage that would be dealt this turn.",
    "Blade | {B} | Artifact | When ~ enters, each opponent sacrifices a creature of their choice.",
    "Bargain | {B} | Sorcery | Put target creature card from a graveyard onto the battlefield "
    "under your control. You lose life equal to that card's mana value.",
)


def after(text, turns=1, rival=Bot, seat=0):
    referee = board(text, *[card for card in CARDS if card.split(" |")[0] in text])
    game, bots = LocalGame(referee), [make_bot("heuristic"), make_bot(rival)]
    while game.decision is not None and game.turn <= turns:
        game.step(bots[game.decision.seat])
    return game.view(seat).players


def names(cards):
    return sorted(card.name for card in cards)


def test_it_exiles_the_other_graveyard():
    me, foe = after("A: {hand: [Mire], graveyard: [Craw Wurm]}\nB: {graveyard: [Gray Ogre]}")
    assert (names(me.graveyard), foe.graveyard) == (["Craw Wurm"], [])


def test_it_keeps_a_creature_that_counters_for_a_spell():
    me, _ = after("A: {battlefield: [Island], hand: [Heckler]}\nB: {hand: [Forest*3]}", 2)
    assert names(me.hand) == ["Heckler"]


@pytest.mark.parametrize(("lands", "life", "left"), [(1, 20, ["Serpent"]), (2, 16, [])])
def test_it_aims_at_ward_only_with_the_mana_for_it(lands, life, left):
    me, foe = after(
        f"A: {{battlefield: [Swamp*{lands}], hand: [Snuff]}}\nB: {{battlefield: [Serpent]}}"
    )
    assert (me.life, names(foe.creatures)) == (life, left)


@pytest.mark.parametrize(("life", "cast"), [(2, []), (20, ["Gray Ogre"])])
def test_it_casts_no_creature_into_a_lethal_trigger(life, cast):
    me, _ = after(f"""
        A: {{life: {life}, battlefield: [Mountain*3], hand: [Gray Ogre]}}
        B: {{battlefield: [Stinger]}}
    """)
    assert (names(me.creatures), me.lost) == (cast, False)


def test_it_sacrifices_a_land_whose_colour_it_can_spare():
    me, _ = after("A: {battlefield: [Island, Forest*2], hand: [Tithe, Sage]}")
    assert names(me.graveyard) == ["Forest", "Tithe"]


@pytest.mark.parametrize(("life", "raised"), [(3, "Reaper"), (20, "Troll")])
def test_it_brings_back_what_wins_over_what_is_biggest(life, raised):
    me, foe = after(f"""
        A: {{battlefield: [Swamp], hand: [Raise], graveyard: [Troll, Reaper, Grizzly Bears*2]}}
        B: {{life: {life}}}
    """)
    assert (names(me.creatures), foe.lost) == ([raised], life == 3)


def test_it_cashes_in_an_artifact_for_cards_in_its_graveyard():
    me, _ = after("A: {battlefield: [Swamp*4, Font], graveyard: [Craw Wurm, Hill Giant]}", 2)
    assert names(me.hand) == ["Craw Wurm", "Hill Giant"]


def test_it_cashes_in_an_artifact_that_draws_as_it_goes():
    me, foe = after("A: {battlefield: [Swamp, Bomb]}\nB: {graveyard: [Craw Wurm]}", 2)
    assert (me.hand_size + len(me.lands), names(me.graveyard), foe.graveyard) == (2, ["Bomb"], [])


def test_it_exiles_a_creature_whose_controller_gets_a_land_for_it():
    _, foe = after("A: {battlefield: [Plains], hand: [Banish]}\nB: {battlefield: [Craw Wurm]}")
    assert foe.creatures == []


def test_it_casts_what_puts_revealed_cards_into_its_hand():
    me, _ = after("A: {battlefield: [Island], hand: [Sift], library: [Forest*30]}")
    assert names(me.graveyard) == ["Sift"]


@pytest.mark.parametrize(("victim", "kept"), [("Forest", ["Blade"]), ("Craw Wurm", [])])
def test_it_keeps_an_edict_until_there_is_a_victim(victim, kept):
    me, _ = after(f"A: {{battlefield: [Swamp], hand: [Blade]}}\nB: {{battlefield: [{victim}]}}")
    assert names(me.hand) == kept


@pytest.mark.parametrize(("life", "raised"), [(6, []), (20, ["Troll"])])
def test_it_brings_back_only_what_it_has_the_life_for(life, raised):
    me, _ = after(f"A: {{life: {life}, battlefield: [Swamp], hand: [Bargain], graveyard: [Troll]}}")
    assert (names(me.creatures), me.lost) == (raised, False)


@pytest.mark.parametrize(("life", "left", "kept"), [(6, 6, 1), (20, 14, 2)])
def test_it_spends_one_fog_on_an_attack_that_matters(life, left, kept):
    text = f"""
        A: {{battlefield: [Craw Wurm]}}
        B: {{life: {life}, battlefield: [Forest*2], hand: [Mist*2]}}
    """
    _, defender = after(text, rival="heuristic", seat=1)
    assert (defender.life, names(defender.hand).count("Mist")) == (left, kept)
