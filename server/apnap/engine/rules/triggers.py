"""Noticing that abilities have triggered (603.2, 603.10)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import RULES_LAYER, Effect, Mod
from apnap.engine.model.lasting import Bound, Crowd
from apnap.engine.model.limits import MAX_STACK, meet_limit, spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import SEES_OTHER, Node, Play, alike, sight
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY, STACK
from apnap.engine.phrases.event_patterns import WhenAny
from apnap.engine.phrases.narrowed_events import ToNewController
from apnap.engine.rules.additional_triggers import is_cause_by_entering, is_stopped, times_triggered

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


_FEW: Final = 16
"""So many listeners are quicker to ask one by one."""


@dataclass(frozen=True)
class Awaiting(Mod):
    """A delayed triggered ability (603.7), kept as a lasting effect."""

    ability: Triggered
    once: bool = field(default=True, kw_only=True)

    def layer(self) -> int:
        return RULES_LAYER

    def reads(self) -> int:
        return 0

    def text(self) -> str:
        return self.ability.text().rstrip(".")


class Undoing(Effect):
    """The second one-shot effect of an "until" (610.3). It acts on what is recalled as held."""


class Match:
    """One triggering: an ability, and the simultaneous events that set it off."""

    __slots__ = ("bound", "events", "times")

    def __init__(self, bound: Bound, event: Event) -> None:
        self.bound = bound
        self.events = [event]
        self.times = 1


def ability_of(bound: Bound) -> Triggered:
    ability = bound.node
    assert isinstance(ability, Triggered)
    return ability


def look_back(game: Game, events: list[Event]) -> list[Match]:
    return _matches(game, events, before=True)


def collect(game: Game, events: list[Event], earlier: list[Match] | None) -> None:
    """Queue what the committed `events` trigger, with the matches made before they happened."""
    later = _matches(game, events, before=False)
    if not (earlier or later):
        return
    moves: dict[int, list[Event]] = {}
    for event in events:
        if event.kind is EventKind.MOVE:
            moves.setdefault(event.subject, []).append(event)
    if earlier:
        happened = {id(event) for event in events}
        for match in earlier:
            match.events = [event for event in match.events if id(event) in happened]
    watched = EventKind.TRIGGER in game.index.triggers
    for match in earlier + later if earlier else later:
        if match.events:
            count = len(game.waiting)
            _trigger(game, match, moves.get(match.bound.ctx.source, []))
            if watched:
                _tell_watchers(game, match, game.waiting[count:])


def _tell_watchers(game: Game, match: Match, triggered: list[Bound]) -> None:
    """Rule 603.3b: some abilities trigger when entering or attacking triggers another."""
    source = NOBODY if match.bound.effect else match.bound.ctx.source  # a delayed one has none
    attacks = any(e.kind is EventKind.ATTACK and e.subject == source for e in match.events)
    entered = [e.new for e in match.events if is_cause_by_entering(game, match.bound, e)]
    for bound in (
        triggered if (entered or attacks) and not ability_of(match.bound).immediate else []
    ):
        ctx, mark = bound.ctx, game.new_id()
        ctx.set_number(Memory.TRIGGERING, mark)
        subject = source if attacks or source in entered else entered[0]
        manner = Manner.AS_ATTACKER if attacks else None
        collect(
            game, [Event(EventKind.TRIGGER, subject, ctx.controller, source, mark, manner)], None
        )


def _matches(game: Game, events: list[Event], *, before: bool) -> list[Match]:
    found: list[Match] = []
    groups: dict[tuple[int, int], Match] = {}
    for event in events:
        listeners = game.index.triggers.get(event.kind)
        if listeners is None:
            continue
        if len(listeners) > _FEW:
            listeners = _concerned(
                game, listeners, event, before=before, full=len(found) > MAX_STACK
            )
        for bound in listeners:
            trigger = ability_of(bound).trigger
            if trigger.looks_back(event) != before:
                continue
            if event.kind is EventKind.CONTROL and event.subject == bound.ctx.source:
                bound = _before_control_changed(bound, event)
            if not trigger.matches(game, bound.ctx, event):
                begun = bool(groups) and (id(bound), trigger.group(event)) in groups
                if not (begun and trigger.joins(game, bound.ctx, event)):
                    continue
            group = trigger.group(event)
            if group is not None and (id(bound), group) in groups:
                groups[id(bound), group].events.append(event)
                continue
            found.append(Match(bound, event))
            for _ in range(min(trigger.times(event) - 1, MAX_STACK + 1 - len(found))):
                spend_work(game, 1)
                found.append(Match(bound, event))
            if group is not None:
                groups[id(bound), group] = found[-1]
    if RuleKey.RETRIGGER in game.index.rules:
        for match in found:
            _count(game, match)
    return found


def _count(game: Game, match: Match) -> None:
    """Apply the effects that stop abilities from triggering, or make them trigger again."""
    ability = ability_of(match.bound)
    if ability.immediate and match.events[0].kind is not EventKind.MANA:
        return  # it stands for a static ability or a one-shot effect, not a triggered ability
    unstopped = [event for event in match.events if not is_stopped(game, match.bound, event)]
    match.events = unstopped or match.events
    match.times = times_triggered(game, match.bound, unstopped) if unstopped else 0


def _before_control_changed(bound: Bound, event: Event) -> Bound:
    """Rule 603.10d: the permanent's own ability is still that of the player who lost it."""
    if bound.effect or isinstance(ability_of(bound).trigger, ToNewController):
        return bound
    ctx = bound.ctx.copy()
    ctx.controller = ctx.actor = event.player
    return Bound(bound.node, ctx)


def _concerned(
    game: Game, listeners: list[Bound], event: Event, *, before: bool, full: bool
) -> list[Bound]:
    """Of many listeners, in order, those that the event may trigger.

    Like abilities of one player differ only in their sources. So one answers for all whose
    sources the event does not mention, unless the ability looks further than that.
    If the stack will be `full`, one of each is enough.
    """
    crowd = game.index.crowds.get(event.kind)
    if crowd is None:
        crowd = game.index.crowds[event.kind] = Crowd()
        for bound in listeners:
            crowd.add(bound)
    mentioned = {event.subject, event.source, event.new}
    found = [bound for ref in mentioned for bound in crowd.by_source.get(ref, ())]
    about_spell = any(game.objects[ref].zone == STACK for ref in mentioned if ref in game.objects)
    for bounds in crowd.alike.values():
        for bound in bounds:
            if bound.ctx.source in mentioned:
                continue
            ability = ability_of(bound)
            trigger, facts = ability.trigger, ability.facts
            if facts.sight < 0:
                facts.sight = sight(trigger)
            blind = 0 if about_spell or bound.effect else SEES_OTHER
            if trigger.looks_back(event) == before and (
                facts.sight & ~blind or trigger.matches(game, bound.ctx, event)
            ):
                found += [bound] if full else [b for b in bounds if b.ctx.source not in mentioned]
            break
    spend_work(game, 1 + (len(crowd.alike) + len(found)) // 8)
    found.sort(key=rank_of)
    return found


def rank_of(bound: Bound) -> int:
    return bound.rank


def context_for(game: Game, match: Match) -> Bound:
    """The ability with a context that knows the event's "subject", "source", "player", "amount"."""
    ability, events = ability_of(match.bound), match.events
    ctx = match.bound.ctx.copy()
    if match.bound.effect and events[0].kind is EventKind.STEP:
        return Bound(ability, ctx)  # it still means the event that set off its maker
    pattern = ability.trigger.matching(game, ctx, events[0])
    ctx.remember(Memory.SUBJECT, _distinct([pattern.subject_of(event) for event in events]))
    ctx.remember(Memory.SOURCE, _distinct([pattern.source_of(event) for event in events]))
    ctx.remember(Memory.PLAYER, _distinct([event.player for event in events]))
    ctx.set_number(Memory.AMOUNT, sum([ability.trigger.amount_of(event) for event in events]))
    first = events[0]
    first.tell(ctx)
    if first.kind is EventKind.PUT_COUNTERS:
        for event in events:
            kind = (Memory.COUNTERS, event.counter)
            ctx.set_number(kind, ctx.numbers.get(kind, 0) + event.amount)
    source = game.objects.get(ctx.source)
    if source is not None and not match.bound.effect and ctx.source in (first.new, first.subject):
        ctx.x = source.notes.get(Note.X, 0)  # 107.3m
    return Bound(ability, ctx)


def _distinct(refs: list[int]) -> list[int]:
    return [ref for ref in dict.fromkeys(refs) if ref != NOBODY]


def _trigger(game: Game, match: Match, own: list[Event]) -> None:
    """`own` is how the ability's source moved at the same time."""
    spend_work(game, 1)
    effect = match.bound.effect
    if not match.times or (effect and effect not in game.effects):
        return  # 603.7b: it has already triggered
    room = MAX_STACK - len(game.waiting) - len(game.stack)
    if room < match.times and _is_pending(game, match.bound):
        meet_limit(game, f"An ability triggers no more: the limit is {MAX_STACK:,} on the stack")
        return
    bound = context_for(game, match)
    ability, ctx = ability_of(bound), bound.ctx
    if match.events[0].kind is EventKind.MOVE:
        host = game.objects[ctx.source].attached_to if own else NOBODY
        with_host = any(event.subject == host for event in match.events)  # 400.7f
        for event in match.events + own if with_host else match.events:
            if event.kind is EventKind.MOVE and event.new != NOBODY:
                ctx.follow(event.subject, event.new)  # 400.7e
    if ability.condition is not None and not ability.condition.holds(game, ctx):
        return  # 603.4
    if ability.per_turn:
        known_as = f"{ability.text()} ({ability.origin})" if ability.origin else ability.text()
        tally = (TurnNote.TRIGGERED, ctx.source, known_as)
        source = game.objects.get(ctx.source)
        instances = source.chars.kit.triggered.count(ability) if source is not None else 1
        if game.uses.get(tally, 0) >= ability.per_turn * max(1, instances):  # 113.2c
            return
        game.use(tally)
    if effect and any(isinstance(m, Awaiting) and m.once for m in game.effects[effect].mods):
        game.end_effect(effect)
    game.waiting.append(bound)
    if not ability.per_turn:
        game.waiting += [Bound(ability, ctx.copy()) for _ in range(1, match.times)]


def _is_pending(game: Game, bound: Bound) -> bool:
    """Whether the same ability of the same player is waiting, or on the stack."""
    seat, others = bound.ctx.controller, set[int]()
    for waiting in reversed(game.waiting):
        if waiting.ctx.controller == seat and _is_same(waiting.node, bound.node, others):
            return True
    spend_work(game, len(game.waiting) // 8)
    for obj in reversed(game.stack):
        if obj.controller == seat and _is_same(obj.ability, bound.node, others):
            return True
    return False


def _is_same(node: Node | None, ability: Node, others: set[int]) -> bool:
    """`others` remembers what has been found to differ."""
    if id(node) in others:
        return False
    others.add(id(node))
    return node is ability or alike(node, ability)


def check_states(game: Game) -> None:
    """Rule 603.8: a state trigger waits until its last triggering has left the stack."""
    for bound in game.index.triggers.get(EventKind.STATE, []):
        trigger = ability_of(bound).trigger
        subjects = trigger.what.live(game, bound.ctx) if isinstance(trigger, WhenAny) else [NOBODY]
        for subject in subjects:
            event = Event(EventKind.STATE, subject)
            if trigger.matches(game, bound.ctx, event) and not _is_under_way(game, bound, subject):
                match = Match(bound, event)
                _count(game, match)
                _trigger(game, match, [])


def _is_under_way(game: Game, bound: Bound, subject: int) -> bool:
    """Whether a state trigger is waiting or on the stack: about `subject`, if there is one."""
    contexts = [other.ctx for other in game.waiting if _is_twin(other.node, other.ctx, bound)]
    contexts += [o.ctx for o in game.stack if o.ctx and _is_twin(o.ability, o.ctx, bound)]
    return any(subject == NOBODY or subject in ctx.recall(Memory.SUBJECT) for ctx in contexts)


def _is_twin(ability: Node | None, ctx: Ctx, bound: Bound) -> bool:
    return ctx.source == bound.ctx.source and alike(ability, bound.node)


def run_immediate(game: Game) -> Play[None]:
    """Rule 605.4a: some triggered abilities resolve at once, without the stack."""
    immediate = [bound for bound in game.waiting if ability_of(bound).immediate]
    if immediate:
        game.waiting = [bound for bound in game.waiting if not ability_of(bound).immediate]
        for bound in _pooled(immediate) if len(immediate) > 1 else immediate:
            yield from ability_of(bound).effect.run(game, bound.ctx)


def _pooled(immediate: list[Bound]) -> list[Bound]:
    """Rule 610.3d: what was held until simultaneous events comes back simultaneously."""
    pooled: list[Bound] = []
    firsts: dict[Effect, Ctx] = {}
    for bound in immediate:
        effect, ctx = ability_of(bound).effect, bound.ctx
        first = firsts.setdefault(effect, ctx) if isinstance(effect, Undoing) else ctx
        if first is ctx:
            pooled.append(bound)
        else:
            first.remember(Memory.HELD, first.recall(Memory.HELD) + ctx.recall(Memory.HELD))
    return pooled
