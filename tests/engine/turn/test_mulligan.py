from apnap.cards.builtin.bench import BENCH
from apnap.engine.referee import Referee
from apnap.engine.turn.opening import Deck, new_game, seed_from
from tests.support.table import card, choose


def start(*decks):
    return Referee(new_game(list(decks), seed_from(1), first=0))


def hands(referee):
    return [len(player.hand) for player in referee.game.players]


def test_each_mulligan_puts_one_more_card_on_the_bottom():
    """103.5"""
    referee = start(BENCH, BENCH)
    choose(referee, "Mulligan", "Keep")
    assert (hands(referee), referee.decision.min) == ([7, 7], 1)
    referee.answer([3])
    choose(referee, "Mulligan")
    names = {referee.decision.options[n].label for n in (0, 1)}
    referee.answer([0, 1])
    assert {card.chars.name for card in referee.game.players[0].library[:2]} == names
    choose(referee, "Keep")
    assert hands(referee) == [5, 7]


def test_the_first_mulligan_is_free_with_three_players():
    """103.5c"""
    referee = start(BENCH, BENCH, BENCH)
    choose(referee, "Mulligan", "Keep", "Keep")
    assert (hands(referee), referee.decision.prompt) == ([7, 7, 7], "Keep this hand?")


def test_a_card_may_begin_the_game_on_the_battlefield():
    """103.6a"""
    line = card(
        "Line | {4} | Enchantment | If this card is in your opening hand, you may begin the game"
        " with it on the battlefield."
    )
    referee = start(Deck((line,) * 20), BENCH)
    choose(referee, "Keep", "Keep", "Yes", "No", "Yes")
    assert (len(referee.game.battlefield), hands(referee)[0]) == (2, 5)


def test_a_card_may_begin_in_play_for_a_price_and_only_for_a_later_player():
    cave = card(
        "Cave | Land | If this card is in your opening hand and you're not the starting player, you"
        " may begin the game with it on the battlefield with a luck counter on it. If you do, exile"
        " a card from your hand."
    )
    referee = start(Deck((cave,) * 20), Deck((cave,) * 20))
    choose(referee, "Keep", "Keep", "Yes", "Cave", *["No"] * 5)
    (land,) = referee.game.battlefield
    assert (land.owner, land.counters, hands(referee)) == (1, {"luck": 1}, [7, 5])


def test_a_revealed_card_triggers_once_in_the_first_upkeep():
    """103.6b"""
    herald = card(
        "Herald | {7} | Creature | 1/1 | You may reveal this card from your opening hand. If you"
        " do, at the beginning of the first upkeep, each opponent loses 3 life."
    )
    referee = start(BENCH, Deck((herald,) * 20))
    choose(referee, "Keep", "Keep", "Yes", *["No"] * 6)
    while referee.game.turn.number < 3:
        referee.answer(referee.decision.default)
    assert referee.game.players[0].life == 17


def test_a_revealed_card_can_tax_only_the_first_spell_of_each_opponent():
    """103.6b"""
    warden = card(
        "Warden | {7} | Creature | 1/1 | You may reveal this card from your opening hand. If you"
        " do, when each opponent casts their first spell of the game, counter that spell unless"
        " that player pays {1}."
    )
    referee = start(Deck((card("Trinket | {0} | Artifact"),) * 20), Deck((warden,) * 20))
    choose(referee, "Keep", "Keep", "Yes", *["No"] * 6)
    game = referee.game
    while game.players[0].hand[5:] or game.stack:
        spells = [n for n, one in enumerate(referee.decision.options) if "Trinket" in one.label]
        referee.answer(spells[:1] if spells and not game.stack else referee.decision.default)
    assert (len(game.players[0].graveyard), len(game.battlefield)) == (1, 1)
