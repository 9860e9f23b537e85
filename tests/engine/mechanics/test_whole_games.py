"""Mechanics that reshape objects or the game, in views, checkpoints, redeals and bots' games."""

import pytest

from apnap.engine.model.notes import Note
from apnap.engine.model.terms import NOBODY
from apnap.engine.referee import Referee, resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.turn.opening import Deck, cover_hidden_cards, new_game, seed_from
from apnap.sim.batch import seat_bots
from apnap.sim.invariants import check_layers, check_zones
from apnap.sim.local import step
from apnap_protocol.decisions import IDLE, Kind
from tests.support.table import board, choose, known_card, play

LANDS = ["City of Brass"] * 6 + ["Gilded Lotus", "Black Lotus"] * 3
DECKS = {
    "mutate": "Gemrazer; Vulpikeet; Dreamtail Heron; Parcelbeast; Young Wolf; Willbender;"
    " Servo Exhibition; Unsummon; Cloudshift; Clone; Time Ebb; Auspicious Starrix",
    "meld": "Graf Rats; Midnight Scavengers; Graf Rats; Midnight Scavengers; Cloudshift;"
    " Hanweir Battlements; Hanweir Garrison; Gemrazer; Unsummon",
    "every zone": "Painter's Servant; Maskwood Nexus; Goblin Matron;"
    " Evolving Wilds; Mycosynth Lattice; Preordain; Shatter; Biotransference",
    "text": "Mind Bend; Artificial Evolution; White Knight; Goblin King; Crusade; Clone;"
    " Volrath's Shapeshifter; Deadpool, Trading Card; Exchange of Words; Triskelion",
    "standing changes": "Swirl the Mists; Grist, the Hunger Tide; Space Beleren; Library of Leng;"
    " Mind Rot; White Knight; Scrambleverse; Camouflage; Psychic Paper; Doom Blade; Bomb Squad",
}


def inspected(referee, cards):
    if referee.at_priority():
        check_zones(referee.game, cards)
        check_layers(referee.game)
    checkpoint, inputs = referee.checkpoint()
    stored = resume(load_game(dump_game(checkpoint)), inputs)
    assert stored.view(0) == referee.view(0)
    assert referee.redealt(0, 1).view(0).objects == referee.view(0).objects


def play_on(referee, bots, decisions):
    objects = referee.game.objects.values()
    cards = {obj.serial: (obj.owner, obj.card.name) for obj in objects if not obj.gone}
    for count in range(decisions):
        if referee.decision is None:
            break
        if count % 25 == 0:
            inspected(referee, cards)
        step(referee, bots[referee.decision.seat])
    return [line.text for _, line in referee.take_log()]


@pytest.mark.parametrize(
    ("name", "sign"),
    [
        ("mutate", " goes "),
        ("meld", "Chittering Host"),
        ("every zone", "casts"),
        ("text", "replaces"),
        ("standing changes", "Swirl the Mists enters"),
    ],
)
def test_bots_play_it_and_every_position_can_be_stored_and_redealt(name, sign):
    deck = Deck(tuple(map(known_card, DECKS[name].split("; ") * 2 + LANDS)))
    game = new_game([deck, deck], seed_from(3), life=200)
    cover_hidden_cards(game)
    referee = Referee(game, log=True)
    log = play_on(referee, seat_bots(["fuzz", "heuristic"], b"3"), 300)
    assert any(sign in line for line in log)


def test_a_restarted_game_can_be_stored_and_played_on():
    """727.1"""
    referee = board("""
        A: {battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}], library: [Forest*30]}
        B: {battlefield: [Season of the Witch], graveyard: [Grizzly Bears*10]}
        """)
    labels = [option.label for option in referee.decision.options]
    referee.answer([next(place for place, label in enumerate(labels) if "Restart" in label)])
    while referee.decision.kind is not Kind.MULLIGAN:
        referee.answer(referee.decision.default)
    checkpoint, inputs = referee.checkpoint()
    assert resume(load_game(dump_game(checkpoint)), inputs).view(1) == referee.view(1)
    assert Note.KEEPS_LEDGER in referee.game.notes
    play_on(referee, seat_bots(["fuzz", "heuristic"], b"3"), 60)
    assert referee.game.turn.number > 1


def test_control_at_random_reaches_every_player():
    outcome = play("""
        A: {battlefield: [Mountain*8, Memnite*40]}
        C: {}
        script: [Scrambleverse]
        expect: [{count: battlefield, player: A, card: Mountain, is: 8}]
        """)
    assert {obj.controller for obj in outcome.game.battlefield} == {0, 1, 2}


def test_a_card_that_is_discarded_to_the_library_stays_hidden():
    """701.9c"""
    referee = board("""
        A: {battlefield: [Library of Leng, Island], hand: [Careful Study], library: [Shock*9]}
        B: {battlefield: [Megrim]}
        """)
    choose(referee, "Careful Study")
    while referee.game.stack or not referee.at_priority():
        assert "Shock" not in repr(referee.view(1))
        referee.answer(referee.decision.default)
    assert (len(referee.game.players[0].library), referee.game.players[0].life) == (9, 16)
    assert not [line for seats, line in referee.take_log() if seats & 2 and "Shock" in line.text]


def covered_morph():
    referee = board("""
        A: {battlefield: [Forest*6], hand: [Gemrazer, Exalted Angel], library: [Island*20]}
        """)
    for way in ("morph", "mutate"):
        referee.answer([[o.way for o in referee.decision.options].index(way)])
        referee.answer(referee.decision.default)
        while not referee.at_priority() or referee.game.stack:
            referee.answer(referee.decision.default)
    return referee


def test_a_view_tells_what_a_permanent_is_made_of_but_for_a_face_down_card():
    """730.2e"""
    referee = covered_morph()
    for seat in (1, NOBODY):
        view = referee.view(seat)
        notes = [note for obj in view.objects.values() for note in obj.notes]
        assert notes == ["made of Gemrazer + a face-down card"]
        assert "Angel" not in repr(view)


def test_an_effect_on_libraries_does_not_reach_a_clone():
    referee = board("A: {battlefield: [Island*2], hand: [Painter's Servant]}")
    before = referee.clone()
    choose(referee, "Painter's Servant", "Pass", "blue")
    assert all(card.chars.colors for card in referee.game.players[1].library)
    assert not any(card.chars.colors for card in before.game.players[1].library)


@pytest.mark.parametrize("side", ["Lurrus of the Dream-Den", "Shock"])
def test_declining_a_companion_looks_like_having_none(side):
    """103.2b"""
    main = (known_card("Swamp"),) * 60
    game = new_game([Deck(main), Deck(main, (known_card(side),))], seed_from(1), first=0)
    cover_hidden_cards(game)
    referee = Referee(game, log=True)
    assert referee.decision.seat == 1
    referee.answer([0] if referee.decision.topic == IDLE else [])
    assert (referee.decision.seat, referee.decision.kind) == (0, Kind.MULLIGAN)
    assert [line.text for _, line in referee.take_log()] == ["$0 plays first"]


def test_a_commander_game_can_start_at_another_life_total():
    """103.4"""
    deck = Deck((known_card("Swamp"),) * 60, commanders=(known_card("Grizzly Bears"),))
    assert [new_game([deck, deck], seed_from(1), n).starting_life() for n in (20, 40)] == [20, 40]


def test_a_copy_of_a_room_keeps_its_exceptions_as_its_doors_are_unlocked():
    """707.9b"""
    outcome = play(
        """
        A: {battlefield: [Island*9], hand: [Bottomless Pool]}
        script:
        - {cast: Bottomless Pool}
        - wait
        - Twin > Bottomless Pool
        - Clear
        - {activate: Unlock Bottomless Pool}
        - wait
        answers: [{target: []}, {target: []}]
        """,
        "Twin | {0} | Sorcery | Create a token that's a copy of target enchantment, except it's a"
        " 4/4 Spirit creature in addition to its other types and it has flying.",
        "Clear | {0} | Sorcery | Destroy all nontoken enchantments.",
    )
    [chars] = [obj.chars for obj in outcome.game.battlefield if obj.token]
    assert (chars.name, chars.power, chars.toughness) == ("Bottomless Pool", 4, 4)
    assert "flying" in chars.kit.keywords
