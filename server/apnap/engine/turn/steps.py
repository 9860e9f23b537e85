"""The turn structure (500 to 514)."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.mana.unspent import empty_pool
from apnap.engine.casting.paying import Pay
from apnap.engine.combat.attacking import begin_combat, declare_attackers
from apnap.engine.combat.blocking import declare_blockers
from apnap.engine.combat.damage import deal_combat_damage, needs_first_damage
from apnap.engine.model import ask
from apnap.engine.model.combat import NO_COMBAT
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import BeginStep
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Moment
from apnap.engine.model.lasting import Bound
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import Play
from apnap.engine.model.notes import NO_TURN_NOTES, Note, TurnNote
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BEGIN_COMBAT,
    CLEANUP,
    DAMAGE,
    DECLARE_ATTACKERS,
    DECLARE_BLOCKERS,
    DRAW,
    END,
    END_COMBAT,
    FIRST_DAMAGE,
    MAIN1,
    MAIN2,
    NOBODY,
    STEP_NAMES,
    UNTAP,
    UPKEEP,
    Term,
)
from apnap.engine.rules import actions
from apnap.engine.rules.counters import PutCounters
from apnap.engine.rules.day_and_night import count_spells
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.sagas import final_chapter
from apnap.engine.turn import loops
from apnap.engine.turn.controlled_players import (
    begin_controlled_combat,
    begin_controlled_turn,
    end_controlled_combat,
)
from apnap.engine.turn.hand_size import maximum_hand_size
from apnap.engine.turn.last_known import forget
from apnap.engine.turn.ledger import close_turn, open_step, open_turn
from apnap.engine.turn.opening import begin_game
from apnap.engine.turn.optional_skips import offer_to_skip, offer_to_skip_draw, reward_skips
from apnap.engine.turn.priority import CUT_SHORT, priority_round, settle
from apnap.engine.turn.radiation import trigger_radiation
from apnap.engine.turn.shortcuts import supervise
from apnap.engine.turn.untap_step import untap_step

_ALL_STEPS: Final = tuple(range(len(STEP_NAMES)))


class Skipped(Term):
    """What an effect can have a player skip (614.10)."""

    TURN = "turn"
    COMBAT = "combat"
    UNTAP = "untap"
    UPKEEP = "upkeep"
    DRAW = "draw"
    MAIN = "main phase"


_SKIPPED_FROM: Final = {
    UNTAP: Skipped.UNTAP,
    UPKEEP: Skipped.UPKEEP,
    DRAW: Skipped.DRAW,
    BEGIN_COMBAT: Skipped.COMBAT,
    MAIN1: Skipped.MAIN,
    MAIN2: Skipped.MAIN,
}
ALWAYS_SKIPS: Final = {
    Skipped.COMBAT: RuleKey.SKIPS_COMBAT,
    Skipped.UNTAP: RuleKey.SKIPS_UNTAP,
    Skipped.UPKEEP: RuleKey.SKIPS_UPKEEP,
    Skipped.DRAW: RuleKey.SKIPS_DRAW,
    Skipped.MAIN: RuleKey.SKIPS_MAIN,
}


def play(game: Game) -> Play[None]:
    """Play on from the start, or from a priority, until `GameOver` is raised."""
    return supervise(game, _take_turns)


def _take_turns(game: Game) -> Play[None]:
    turn = game.turn
    if turn.number == 0:
        yield from begin_game(game)
    while True:
        if turn.priority == NOBODY:
            if not turn.steps:
                yield from _begin_turn(game)
            if not _next_step(game):
                continue
            if turn.step == DRAW and RuleKey.MAY_SKIP_DRAW in game.index.rules:
                if (yield from offer_to_skip_draw(game)):
                    continue
            yield from _begin_step(game)
        if turn.priority != NOBODY:
            yield from priority_round(game)
        _end_step(game)


def _begin_turn(game: Game) -> Play[None]:
    turn = game.turn
    if game.observer is not None:
        game.observer.before_step(game, turn.number + 1, UNTAP)
    spend_work(game, 20)
    game.usage.repetitions = 0
    count_spells(game)
    if turn.number and Note.KEEPS_LEDGER in game.notes:
        close_turn(game)
    previous, is_extra = turn.regular, False
    accepted: list[Bound] = []
    while turn.number:
        spend_work(game, 1)
        is_extra = bool(turn.extra)
        if is_extra:
            turn.active, turn.extra = turn.extra[-1], turn.extra[:-1]
        else:
            loops.before_turn(game)
            turn.active = turn.regular = game.next_player(turn.regular)
        if game.players[turn.active].lost:
            continue  # 800.4k
        if game.rules_on(RuleKey.MAY_SKIP_TURN, turn.active):
            if (yield from offer_to_skip(game, accepted)):
                continue
        if is_extra and game.ruled(RuleKey.SKIPS_EXTRA_TURNS, turn.active):
            game.log("skip", f"${turn.active} skips an extra turn", "614.10")
        elif not _skips(game, Skipped.TURN):
            break
    turn.number += 1
    active = game.players[turn.active]
    active.note(Note.TURNS, active.notes.get(Note.TURNS, 0) + 1)
    turn.steps = _ALL_STEPS
    game.last_turn, game.history, game.uses = game.history, [], NO_TURN_NOTES
    if is_extra:
        game.use(TurnNote.EXTRA_TURN, len(turn.extra) + 1)
    for player in game.players:
        player.lands_played = 0
        if player.lost and _comes_between(game, previous, player.seat, turn.regular):
            game.use((TurnNote.TURN_MISSED, player.seat))  # 800.4m
    for obj in game.battlefield + game.phased_out:
        if obj.controller == turn.active:
            obj.sick = False  # 302.6
    if Note.KEEPS_LEDGER in game.notes:
        open_turn(game)
    game.log("turn", f"Turn {turn.number}: ${turn.active}")
    begin_controlled_turn(game)
    _expire(game, Moment.TURN_BEGINS)
    forget(game)
    if accepted:
        yield from reward_skips(game, accepted)


def _comes_between(game: Game, first: int, seat: int, last: int) -> bool:
    seats, way = len(game.players), game.direction()
    return 0 < way * (seat - first) % seats < way * (last - first) % seats


def _next_step(game: Game) -> bool:
    """Move to the next step. False if it is skipped."""
    turn = game.turn
    step = turn.steps[0]
    if game.observer is not None and step != UNTAP:
        game.observer.before_step(game, turn.number, step)
    turn.step, turn.steps = step, turn.steps[1:]
    game.cache.state_changed()
    refresh(game)
    if DECLARE_BLOCKERS <= step <= DAMAGE:
        if not game.combat.defenders:
            return False  # 508.8
        return step != FIRST_DAMAGE or needs_first_damage(game)
    if step == DRAW and turn.number == 1 and len(game.players) == 2:
        return False  # 103.8a
    if step not in _SKIPPED_FROM or not _skips(game, _SKIPPED_FROM[step]):
        return True
    if step == BEGIN_COMBAT:
        turn.steps = turn.steps[turn.steps.index(END_COMBAT) + 1 :]
    return False


def _skips(game: Game, what: Skipped) -> bool:
    """Rule 614.10: whether the active player skips this one."""
    player = game.players[game.turn.active]
    owed = player.notes.get((Note.SKIPS_NEXT, what), 0)
    if what not in ALWAYS_SKIPS or not game.ruled(ALWAYS_SKIPS[what], player.seat):
        once = game.ruled(RuleKey.SKIPS_ONE_COMBAT, player.seat) if what is Skipped.COMBAT else None
        if once is not None:
            game.end_effect(once.effect)
        elif owed:
            player.note((Note.SKIPS_NEXT, what), owed - 1)
        else:
            return False
    game.log("skip", f"${player.seat} skips their {what}", "614.10")
    return True


def _begin_step(game: Game) -> Play[None]:
    """The turn-based actions (703.4), and priority if the step has it."""
    turn = game.turn
    step, active = turn.step, turn.active
    if Note.KEEPS_LEDGER in game.notes:
        open_step(game, step)
    if step == BEGIN_COMBAT:
        game.use(TurnNote.COMBATS)
        begin_combat(game)
        if Note.CONTROLLED_IN_COMBAT in game.players[active].notes:
            begin_controlled_combat(game)
    elif step == MAIN2:
        game.use(TurnNote.POSTCOMBAT_MAINS)
    elif step == END:
        game.use(TurnNote.END_STEPS)
    elif step == DRAW and TurnNote.FIRST_DRAWN in game.uses:
        game.uses = {**game.uses, TurnNote.FIRST_DRAWN: 0}  # an additional draw step
    if EventKind.STEP in game.index.triggers:
        announce(game, BeginStep(step, active))
    if step == UNTAP:
        yield from untap_step(game)
        return
    if step == CLEANUP:
        yield from _clean_up(game)
        return
    if step == DRAW and game.exists(active):
        yield from actions.draw(game, active, 1)
    elif step == MAIN1:
        trigger_radiation(game, active)
        sagas = [
            o for o in game.battlefield if "Saga" in o.chars.subtypes and o.controller == active
        ]
        if sagas:  # 714.3c
            sagas = [o for o in sagas if final_chapter(o)]
            yield from happen(game, [PutCounters(o.id, "lore", 1, active, None) for o in sagas])
    elif step == DECLARE_ATTACKERS:
        yield from declare_attackers(game, Pay)
    elif step == DECLARE_BLOCKERS:
        yield from declare_blockers(game, Pay)
    elif step == FIRST_DAMAGE or step == DAMAGE:
        yield from deal_combat_damage(game, first=step == FIRST_DAMAGE)
    turn.give_priority(active)


def _clean_up(game: Game) -> Play[None]:
    """Rule 514: nobody gets priority here unless something happens."""
    turn = game.turn
    hand = game.players[turn.active].hand
    excess = len(hand) - maximum_hand_size(game, turn.active)
    if excess > 0:
        refs, prompt = [card.id for card in hand], "Discard to your maximum hand size"
        refs = yield from ask.pick_refs(
            game, turn.active, prompt, refs, excess, excess, topic="discard"
        )
        yield from actions.discard(game, game.lookup(refs))
    for obj in game.battlefield + game.phased_out:
        if obj.damage and not game.ruled(RuleKey.KEEPS_DAMAGE, obj.id):
            obj.damage = 0  # 514.2: at the same moment as effects end
    game.cache.state_changed()
    _expire(game, Moment.CLEANUP)
    if (yield from settle(game)):
        game.log("cleanup", "Something happened in cleanup, so another cleanup follows", "514.3a")
        turn.add_step(CLEANUP)
        turn.give_priority(turn.active)


def _end_step(game: Game) -> None:
    turn = game.turn
    step = turn.step
    turn.quiet, turn.mark, turn.tape = 0, b"", b""
    for player in game.players:
        if player.pool:  # 500.5
            empty_pool(game, player, step)
    if game.combat is not NO_COMBAT and (step == END_COMBAT or turn.passes == CUT_SHORT):
        game.combat = NO_COMBAT  # 511.3, 724.1d
        if Note.CONTROLLER_AFTER_COMBAT in game.notes:
            end_controlled_combat(game)
        game.cache.state_changed()
        if step != END_COMBAT:
            _expire(game, Moment.COMBAT_ENDS)
    if game.effects:
        _expire(game, Moment.COMBAT_ENDS if step == END_COMBAT else Moment.STEP_ENDS)


def _expire(game: Game, moment: Moment) -> None:
    for effect in list(game.effects.values()):
        if effect.duration is not None and effect.duration.ends(game, effect, moment):
            game.end_effect(effect.id)
