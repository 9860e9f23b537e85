"""What forbids beginning to cast, play or activate something, and by which rule."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.abilities import Activated, Timing
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Rule
from apnap.engine.model.lasting import Bound
from apnap.engine.model.notes import Note, TurnKey, TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag

Obstacle = tuple[str, str]
"""Why something is not offered, and the number of the rule."""

SORCERY_TIMING: Final = ("it needs your own main phase and an empty stack", "307.1")
NO_TARGETS: Final = ("it lacks legal targets", "601.2c")
NO_MANA: Final = ("you cannot make the mana for it", "601.2h")
NO_PARTS: Final = ("you cannot pay its cost", "118.3")


class ActivationRule(Rule):
    """A rule on a source or a player that covers only some abilities."""

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated, seat: int) -> bool:
        raise NotImplementedError


class ActivationBan(ActivationRule):
    def key(self) -> RuleKey:
        return RuleKey.CANT_ACTIVATE


def _is_hastened(game: Game, seat: int, obj: Obj, ability: Activated) -> bool:
    for bound in game.rules_on(RuleKey.MAY_ACTIVATE_ANY_TIME, seat):
        rule = bound.node
        if isinstance(rule, ActivationRule) and rule.covers(game, bound.ctx, obj, ability, seat):
            return True
    return False


def forbidden_by(game: Game, bound: Bound, rule: str = "101.2") -> Obstacle:
    return f"{game.name_of(bound.ctx.source)} forbids it", rule


def _turn_key(obj: Obj, ability: Activated) -> TurnKey:
    """Rule 606.3 counts a permanent's loyalty abilities together."""
    if ability.tag is Tag.LOYALTY:
        return TurnNote.LOYALTY_ACTIVATED, obj.id
    return TurnNote.ACTIVATED, obj.id, _known_as(ability)


def _known_as(ability: Activated) -> str:
    """Rule 602.5c."""
    return f"{ability.text()} ({ability.origin})" if ability.origin else ability.text()


def _times_ever(obj: Obj, ability: Activated) -> int:
    return obj.notes.get((Note.ACTIVATED, _known_as(ability)), 0)


def _is_used_up(game: Game, obj: Obj, ability: Activated) -> bool:
    """Rule 602.5c: each of several abilities that are worded alike has a limit of its own."""
    limits, kit = ability.activation, obj.chars.kit
    instances = max(1, kit.activated.count(ability) + kit.mana.count(ability))
    if 0 < limits.per_game * instances <= _times_ever(obj, ability):
        if not (ability.tag is Tag.EXHAUST and game.ruled(RuleKey.EXHAUSTS_ANEW, obj.controller)):
            return True
    if limits.most_per_turn is not None:
        most = limits.most_per_turn.count(game, obj.context())
        return most * instances <= game.uses.get(_turn_key(obj, ability), 0)
    if ability.tag is Tag.BOAST and game.ruled(RuleKey.BOASTS_TWICE, obj.id):
        instances *= 2
    return 0 < limits.per_turn * instances <= game.uses.get(_turn_key(obj, ability), 0)


def exhausted_sources(game: Game, seat: int) -> tuple[int, ...]:
    """Those whose mana ability the player can use again only before another exhaust ability."""
    return tuple(
        obj.id
        for obj in game.index.makers
        for ability in obj.chars.kit.mana
        if obj.controller == seat and ability.tag is Tag.EXHAUST and _times_ever(obj, ability)
    )


def _loyalty_limit(game: Game, obj: Obj) -> int:
    """Rule 606.3, as effects change it."""
    twice = game.ruled(RuleKey.LOYALTY_TWICE, obj.id) is not None
    return 1 + int(twice) + sum(game.rule_numbers(RuleKey.EXTRA_LOYALTY, obj.id))


def count_activation(game: Game, obj: Obj, ability: Activated) -> None:
    """Note an activation against the ability's limits (602.5b, 606.3)."""
    if ability.activation.per_turn or ability.tag is Tag.LOYALTY:
        game.use(_turn_key(obj, ability))
    if ability.activation.per_game:
        obj.note((Note.ACTIVATED, _known_as(ability)), _times_ever(obj, ability) + 1)


def activation_obstacle(game: Game, seat: int, obj: Obj, ability: Activated) -> Obstacle | None:
    """Everything but costs and targets (602.5)."""
    limits = ability.activation
    if obj.controller != seat and not limits.anyone:
        return "you do not control it", "602.2"
    loyalty = ability.tag is Tag.LOYALTY
    if (limits.timing is Timing.SORCERY or loyalty) and not game.sorcery_timing(seat):
        if not _is_hastened(game, seat, obj, ability):
            return SORCERY_TIMING
    if loyalty and game.uses.get(_turn_key(obj, ability), 0) >= _loyalty_limit(game, obj):
        return "one of its loyalty abilities has been activated this turn", "606.3"
    if (limits.per_turn or limits.per_game) and _is_used_up(game, obj, ability):
        return "it has been activated as often as it allows", "602.5b"
    if ability.tag is Tag.FORETELL and _is_hastened(game, seat, obj, ability):
        return None  # its only condition is whose turn it is (702.143a)
    if limits.condition is not None and not limits.condition.holds(game, Ctx(obj.id, seat)):
        if not ability.facts.unmet:  # wording a condition takes far longer than testing it
            ability.facts.unmet = f"it can be activated only if {limits.condition.text()}"
        return ability.facts.unmet, "602.5"
    if RuleKey.CANT_ACTIVATE in game.index.rules and not ability.special:
        for bound in game.rules_on(RuleKey.CANT_ACTIVATE, obj.id) + game.rules_on(
            RuleKey.CANT_ACTIVATE, seat
        ):
            ban = bound.node
            if isinstance(ban, ActivationBan):
                if ban.covers(game, bound.ctx, obj, ability, seat):
                    return forbidden_by(game, bound, "602.5")
            elif isinstance(ban, Rule) and ban.applies(game, bound.ctx, obj.id, seat):
                return forbidden_by(game, bound, "602.5")
    return None


def is_source_ruled(game: Game, obj: Obj) -> bool:
    """Whether some effect might stop its controller activating its abilities or sacrificing it."""
    return bool(
        game.rules_on(RuleKey.CANT_ACTIVATE, obj.id)
        or game.rules_on(RuleKey.CANT_ACTIVATE, obj.controller)
        or game.rules_on(RuleKey.CANT_BE_SACRIFICED, obj.id)
    )


def land_obstacle(
    game: Game, seat: int, card: Obj, side: int, *, timed: bool = True
) -> Obstacle | None:
    """Rule 305. Even where timing does not matter, it must be the player's turn (305.3)."""
    if not (game.sorcery_timing(seat) if timed else game.turn.active == seat):
        return SORCERY_TIMING[0], "305.1"
    if game.players[seat].lands_played >= 1 + sum(game.rule_numbers(RuleKey.EXTRA_LANDS, seat)):
        return "you have played all your lands for this turn", "305.2"
    if side:  # 712.12: it is the chosen face that is played
        land = game.objects[card.id] = card.clone()
        land.set_printed(card.card.faces[side].chars())
    try:
        ban = game.ruled(RuleKey.CANT_PLAY_LANDS, seat, card.id)
    finally:
        game.objects[card.id] = card
    return forbidden_by(game, ban) if ban is not None else None
