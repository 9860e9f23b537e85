"""What must hold at every decision of every game. Each check watches one fuzzed game."""

from collections import Counter

import msgspec

from apnap.engine.model.terms import EXILE, HAND, HIDDEN
from apnap.engine.referee import resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.views.viewers import Viewers
from apnap_protocol.decisions import CANCEL, Kind
from apnap_protocol.diffs import Diff, apply, diff
from apnap_protocol.views import NOBODY
from tests.engine.properties.games import Fuzzed, state_of
from tests.engine.properties.twins import unseen_cards_change_no_byte


def diffs_add_up_to_the_view(decks, seed):
    game = Fuzzed(decks, seed)
    viewers = Viewers(game.referee.game, game.referee.decision)
    mirrors = [viewers.view(seat) for seat in game.viewers]
    compared = game.referee.view(0)
    for referee in game:
        changes = viewers.advance(referee.game, referee.decision)
        for seat in game.viewers:
            sent = msgspec.msgpack.encode(changes[seat])
            apply(mirrors[seat], msgspec.msgpack.decode(sent, type=Diff))
            assert mirrors[seat] == referee.view(seat) == viewers.view(seat)
        apply(compared, diff(compared, mirrors[0]))
        assert compared == mirrors[0]


def a_checkpoint_and_its_answers_rebuild_the_state(decks, seed):
    """Returns the steps in which there was a priority."""
    steps = set()
    for referee in Fuzzed(decks, seed):
        checkpoint, inputs = referee.checkpoint()
        rebuilt = resume(load_game(dump_game(checkpoint)), inputs)
        assert rebuilt.decision == referee.decision
        assert state_of(rebuilt) == state_of(referee)
        if referee.at_priority():
            steps.add(referee.view(0).moment.step)
    return steps


def copies_play_on_alike_and_apart(decks, seed):
    """What a checkpoint leaves out would show only later, so the copies follow for a while."""
    game, copies = Fuzzed(decks, seed), []
    for count, referee in enumerate(game):
        state = state_of(referee)
        for copy in copies:
            copy.apply(game.last)
            assert (copy.decision, state_of(copy)) == (referee.decision, state)
        if count % 13 == 0:
            checkpoint, inputs = referee.checkpoint()
            copies = [referee.clone(), resume(load_game(dump_game(checkpoint)), inputs)]
        if copies:
            assert state_of(referee) == state


def a_span_changes_nothing_but_the_cloning(decks, seed):
    """Returns how many cancellations there were."""
    game, twin, cancelled = Fuzzed(decks, seed), Fuzzed(decks, seed).referee, 0
    twin.span = 12
    for referee in game:
        if game.last is not None:
            twin.apply(game.last)
        cancelled += game.last == [CANCEL]
        assert (twin.decision, state_of(twin)) == (referee.decision, state_of(referee))
        assert twin.take_log() == referee.take_log()
        (base, inputs), (twin_base, twin_inputs) = referee.checkpoint(), twin.checkpoint()
        assert (dump_game(twin_base), twin_inputs) == (dump_game(base), inputs)
    return cancelled


def every_option_can_be_completed(decks, seed):
    """Returns the answers given, by kind."""
    game, asked = Fuzzed(decks, seed), None
    for referee in game:
        decision = referee.decision
        assert not _reversed(referee), f"{game.last} to {asked}"
        asked = decision
        if decision is not None:
            assert referee.problem(decision.default) is None
        if referee.at_priority():
            for index, option in enumerate(decision.options):
                if option.action not in ("pass", "mana") and game.rng.random() < 0.3:
                    _complete(referee.clone(), index)
    return game.bot.counts


def _complete(referee, index):
    referee.game.journal, option = [], referee.decision.options[index]
    referee.answer([index])
    while referee.decision is not None and referee.game.proposing:
        referee.answer(referee.decision.default)
    assert not _reversed(referee), option


def _reversed(referee):
    return any(line.kind == "reverse" for _, line in referee.take_log())


def cancelling_restores_the_state(decks, seed):
    """Returns how many cancellations there were."""
    game, before, cancelled = Fuzzed(decks, seed), None, 0
    for referee in game:
        if game.last == [CANCEL] and before is not None:
            assert (referee.decision, state_of(referee)) == before
            cancelled += 1
        if not referee.game.proposing:
            before = referee.decision, state_of(referee)
        elif game.last[:1] < [CANCEL] or not referee.decision.cancellable:
            before = None  # a concession or a change of stops outlives the cancelling
    return cancelled


def views_hold_only_what_may_be_known(decks, seed):
    game = Fuzzed(decks, seed)
    for referee in game:
        state, decision = referee.game, referee.decision
        for seat in game.viewers:
            view = referee.view(seat)
            deciding = decision is not None and decision.seat == seat
            offered = [option.ref for option in decision.options] if deciding else []
            for ref, shown in view.objects.items():
                obj, mask = state.objects[ref], state.seen.get(ref, 0)
                told = mask < 0 if seat == NOBODY else mask >> seat & 1
                if obj.zone & HIDDEN:
                    assert told or ref in offered or (obj.zone, obj.owner) == (HAND, seat)
                elif obj.face_down and not told and (obj.controller != seat or obj.zone == EXILE):
                    assert not shown.other_face
                    assert not shown.face or not view.faces[shown.face].name
            used = {key for obj in view.objects.values() for key in (obj.face, obj.other_face)}
            assert set(view.faces) == used - {0}


def logs_name_only_cards_in_sight(decks, seed):
    """A line may name a card that its reader could see before the answer, or after it."""
    game = Fuzzed(decks, seed, full_control=True)
    names = {card.name for deck in decks for card in deck.main}
    sighted = {seat: set() for seat in game.viewers}
    for referee in game:
        lines = referee.take_log()
        for seat in game.viewers:
            now = {face.name for face in referee.view(seat).faces.values()}
            known, sighted[seat] = sighted[seat] | now, now
            for mask, line in lines:
                if mask < 0 if seat == NOBODY else mask >> seat & 1:
                    named = {name for name in names if name in line.text}
                    if line.kind in ("reveal", "look"):
                        known |= named
                    assert all(any(name in other for other in known) for name in named), line


def redealing_changes_nothing_that_the_seat_sees(decks, seed):
    """Returns how many redeals changed something that it does not see."""
    game, changed = Fuzzed(decks, seed, full_control=seed % 2 == 0), 0
    for count, referee in enumerate(game):
        decision = referee.decision
        if decision is None or (decision.kind is Kind.PRIORITY and count % 8):
            continue
        state = state_of(referee)
        for seat in {decision.seat, game.rng.randrange(len(decks))}:
            other = referee.redealt(seat, count)
            if seat == decision.seat:
                assert other.decision == decision
            if seat == decision.seat or game.steady or decision.kind is not Kind.PRIORITY:
                assert other.view(seat) == referee.view(seat)
                assert _cards(other.game) == _cards(referee.game)
            changed += _libraries(other.game) != _libraries(referee.game)
            assert state_of(other.clone()) == state_of(other) or other.at_priority()
            for _ in range(3):
                if other.decision is not None:
                    other.answer(other.decision.default)
        assert state_of(referee) == state
    return changed


def _cards(game):
    return Counter((obj.owner, obj.card.name) for obj in game.objects.values() if not obj.gone)


def _libraries(game):
    return [[obj.card.name for obj in player.library] for player in game.players]


ALL = [
    diffs_add_up_to_the_view,
    a_checkpoint_and_its_answers_rebuild_the_state,
    copies_play_on_alike_and_apart,
    a_span_changes_nothing_but_the_cloning,
    every_option_can_be_completed,
    cancelling_restores_the_state,
    views_hold_only_what_may_be_known,
    logs_name_only_cards_in_sight,
    unseen_cards_change_no_byte,
    redealing_changes_nothing_that_the_seat_sees,
]
