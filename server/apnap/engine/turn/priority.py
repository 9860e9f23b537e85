"""Priority (117)."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.activating import activate, stack_triggers
from apnap.engine.casting.listing import listing_for
from apnap.engine.casting.offers import Offer
from apnap.engine.casting.resolving import resolve_top
from apnap.engine.casting.spells import cast, play_land
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, without
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY
from apnap.engine.rules import triggers
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.shown_cards import show_cards
from apnap.engine.rules.state_based import perform_state_based_actions
from apnap.engine.turn import loops
from apnap_protocol.decisions import BY_HAND, IDLE, REVERSIBLY, Decision, Kind

CUT_SHORT: Final = -1
"""As the count of passes: the step ends with the resolution under way (724.1d)."""


def settle(game: Game) -> Play[bool]:
    """Rule 117.5: state-based actions, then triggers, until neither. Returns whether any were."""
    happened, rounds, mark = False, 0, b""
    while True:
        if game.waiting:  # what stands for a static ability does not wait for these checks
            yield from triggers.run_immediate(game)
        refresh(game)
        if EventKind.STATE in game.index.triggers:
            triggers.check_states(game)
        if game.unsettled and (yield from perform_state_based_actions(game)):
            game.unsettled = happened = True
        elif game.waiting:
            yield from stack_triggers(game)
            happened = True
        else:
            return happened
        rounds += 1
        mark = loops.after_round(game, rounds, mark)


def priority_round(game: Game) -> Play[None]:
    """Players get priority until all pass in succession with the stack empty (117.4).

    Each time round, all that matters is in the state, so a game can start again from here.
    """
    turn = game.turn
    while True:
        refresh(game)
        if game.unsettled or game.waiting or EventKind.STATE in game.index.triggers:
            if (yield from settle(game)):
                turn.passes = 0
        seat = turn.priority
        if game.players[seat].lost:
            seat = turn.priority = game.next_player(seat)  # 800.4a
        if RuleKey.SHOWN in game.index.rules:
            show_cards(game)
        listing = listing_for(game, seat)
        tapping = Note.TAPPING in game.notes
        idle = listing.idle and not tapping
        if not idle or game.players[seat].full_control or loops.needs_breather(game):
            decision = Decision(
                Kind.PRIORITY, seat, "You have priority", listing.options(game), [0]
            )
            if idle:
                decision.topic = IDLE
            picks = yield decision
            if tapping:
                game.notes = without(game.notes, Note.TAPPING)
            if picks[0]:
                turn.passes = 0  # 117.3c
                turn.quiet, turn.mark = 0, b""
                yield from _take(
                    game, seat, listing.offer(picks[0]), picks[1] if len(picks) > 1 else 0
                )
                continue
        turn.passes += 1
        if turn.passes < 2 or (len(game.players) > 2 and turn.passes < len(game.apnap())):
            turn.priority = game.next_player(seat)
        elif game.stack:
            turn.priority = NOBODY
            loops.before_resolution(game)
            yield from resolve_top(game)
            if turn.passes == CUT_SHORT:
                return
            turn.give_priority(turn.active)  # 117.3b
        else:
            turn.priority = NOBODY
            return


def _take(game: Game, seat: int, offer: Offer, manner: int) -> Play[None]:
    by_hand = manner == BY_HAND
    if manner == REVERSIBLY and offer.action == "mana":
        game.note(Note.TAPPING)
    if offer.ability is not None:
        yield from activate(game, seat, offer.obj, offer.ability, by_hand=by_hand)
    elif offer.action == "land":
        yield from play_land(game, seat, offer.obj, offer.side, offer.way)
    else:
        yield from cast(game, seat, offer.obj, offer.side, offer.way, by_hand=by_hand)
