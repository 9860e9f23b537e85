"""Rule 723."""

from apnap.engine.referee import resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap_protocol.decisions import Kind
from tests.support.table import board, choose

YOKE = "Yoke | {0} | Sorcery | You control target opponent during their next turn."
BOARD = "A: {hand: [Yoke]}\nB: {battlefield: [Mountain], hand: [Lightning Bolt, Craw Wurm]}"


def names_seen(referee, seat):
    return {face.name for face in referee.view(seat).faces.values()}


def controlled(text=BOARD, *cards):
    referee = board(text, YOKE, *cards)
    choose(referee, "Yoke")
    while referee.decision.acts_for != 1:
        assert "Craw Wurm" not in names_seen(referee, 0) or referee.game.turn.number == 2
        referee.answer(referee.decision.default)
    return referee


def test_the_controller_sees_the_hand_and_spends_the_others_cards():
    """723.4, 723.5"""
    referee = controlled()
    assert (referee.game.turn.number, referee.decision.seat) == (2, 0)
    assert "Craw Wurm" in names_seen(referee, 0) - names_seen(referee, -1)
    choose(referee, "Lightning Bolt")
    assert (referee.decision.kind, referee.decision.seat) == (Kind.TARGET, 0)
    choose(referee, "$1")
    while referee.game.stack:
        referee.answer([0])
    assert [player.life for player in referee.game.players] == [20, 17]


def test_control_outlasts_a_checkpoint_and_a_redeal_but_not_the_turn():
    stored = resume(load_game(dump_game(controlled().checkpoint()[0])), [])
    referee = stored.redealt(0, 7)
    assert referee.decision == stored.decision
    assert "Craw Wurm" in names_seen(referee, 0)
    while referee.game.turn.number < 5:
        assert referee.decision.acts_for == -1 or referee.game.turn.number == 2
        assert referee.decision.seat == 0 or referee.game.turn.number > 2
        referee.answer(referee.decision.default)


def test_when_the_controller_leaves_the_player_is_free():
    referee = controlled(BOARD + "\nC: {}")
    referee.concede(0)
    assert (referee.decision.seat, referee.decision.acts_for) == (1, -1)


def test_the_controller_declares_the_attack():
    """723.5"""
    referee = controlled("A: {hand: [Yoke]}\nB: {battlefield: [Gray Ogre]}")
    while referee.decision.kind is not Kind.ATTACK:
        referee.answer(referee.decision.default)
    assert (referee.game.turn.number, referee.decision.seat) == (2, 0)


def test_a_cost_is_paid_from_the_controlled_players_hand():
    """723.5a"""
    rite = (
        "Rite | {0} | Instant | As an additional cost to cast this spell, discard a card. | Scry 1."
    )
    referee = controlled("A: {hand: [Yoke, Forest]}\nB: {hand: [Rite, Craw Wurm]}", rite)
    choose(referee, "Rite")
    assert [card.card.name for card in referee.game.players[1].graveyard] == ["Craw Wurm"]
    assert [card.card.name for card in referee.game.players[0].hand] == ["Forest"]
