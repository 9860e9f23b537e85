"""The untap step (502)."""

from __future__ import annotations

from apnap.engine.model import ask
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Rule
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ARTIFACT, CREATURE, HAND, LAND, TYPE_NAMES
from apnap.engine.rules.day_and_night import check_time_of_day
from apnap.engine.rules.phasing import phase_for_untap
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.tapping import SetTapped, can_untap
from apnap.engine.rules.triggers import run_immediate
from apnap.engine.rules.zones import Move
from apnap_protocol.decisions import Decision, Kind, Option


def untap_step(game: Game) -> Play[None]:
    active = game.turn.active
    phase_for_untap(game)
    if game.notes:
        check_time_of_day(game)
        if game.waiting:
            yield from run_immediate(game)  # what applies as a permanent transforms
    tapped = [obj.id for obj in game.battlefield if obj.tapped and obj.controller == active]
    leaving: list[Event] = []
    if game.index.rules:
        leaving = _returns(game)
        tapped = [ref for ref in tapped if all(event.subject != ref for event in leaving)]
        tapped = [ref for ref in tapped if not game.ruled(RuleKey.DOESNT_UNTAP, ref)]
        tapped = [ref for ref in tapped if can_untap(game, ref)]
        tapped = yield from _of_chosen_types(game, tapped)
        for ref in [ref for ref in tapped if game.ruled(RuleKey.MAY_STAY_TAPPED, ref)]:
            if not (yield from ask.confirm(game, active, f"Untap {game.name_of(ref)}?", ref)):
                tapped.remove(ref)
        tapped = yield from _within_limits(game, tapped)
        others = game.lookup(sorted(game.index.rules.get(RuleKey.UNTAPS_FOR_OTHERS, {})))
        tapped += [
            obj.id
            for obj in others
            if obj.tapped
            and obj.controller != active
            and game.ruled(RuleKey.UNTAPS_FOR_OTHERS, obj.id)
        ]
    if tapped or leaving:
        untaps: list[Event] = [
            SetTapped(ref, tapped=False, seat=game.controller_of(ref)) for ref in tapped
        ]
        yield from happen(game, untaps + leaving)


def _returns(game: Game) -> list[Event]:
    key = RuleKey.RETURNS_AS_UNTAPPING
    ruled = game.lookup(sorted(game.index.rules.get(key, {})))
    return [
        Move(game, obj, HAND)
        for obj in ruled
        if obj in game.battlefield and game.ruled(key, obj.id)
    ]


def _of_chosen_types(game: Game, tapped: list[int]) -> Play[list[int]]:
    """Each such effect has a choice of its own."""
    active, types = game.turn.active, [LAND, CREATURE, ARTIFACT]
    for bound in game.rules_on(RuleKey.UNTAPS_ONE_TYPE, active):
        if tapped and isinstance(bound.node, Rule) and bound.node.applies(game, bound.ctx, active):
            words, prompt = [TYPE_NAMES[one] for one in types], "Choose the type that untaps"
            place = yield from ask.pick_word(game, active, prompt, words, bound.ctx.source)
            tapped = [obj.id for obj in game.lookup(tapped) if obj.chars.types & types[place]]
    return tapped


def _within_limits(game: Game, tapped: list[int]) -> Play[list[int]]:
    """Rule 502.3: the player chooses what to untap, and leaves nothing that could untap too."""
    active = game.turn.active
    limits: list[tuple[int, list[int]]] = []
    for bound in game.rules_on(RuleKey.UNTAPS_AT_MOST, active):
        rule = bound.node
        assert isinstance(rule, Rule)
        covered = [ref for ref in tapped if rule.applies(game, bound.ctx, active, ref)]
        if len(covered) > rule.number(game, bound.ctx):
            limits.append((rule.number(game, bound.ctx), covered))
    refs = [ref for ref in tapped if any(ref in covered for _, covered in limits)]
    if not refs:
        return tapped

    def fits(picks: list[int]) -> bool:
        return all(sum([refs[n] in covered for n in picks]) <= most for most, covered in limits)

    def check(picks: list[int]) -> str | None:
        if not fits(picks):
            return "an effect forbids untapping that many"
        more = any(n not in picks and fits([*picks, n]) for n in range(len(refs)))
        return "more can untap, and so must (rule 502.3)" if more else None

    default: list[int] = []
    for place in range(len(refs)):
        if fits([*default, place]):
            default.append(place)
    options, most = [Option(game.name_of(ref), ref) for ref in refs], sum([n for n, _ in limits])
    least, most = len(default) if len(limits) == 1 else 0, min(most, len(refs))
    decision = Decision(Kind.CHOOSE, active, "Choose what untaps", options, default, least, most)
    decision.topic = "untap"
    chosen = [refs[pick] for pick in (yield from ask.ask(game, decision, check))]
    return [ref for ref in tapped if ref not in refs or ref in chosen]
