"""What a trigger condition gives the pronouns after it to refer to."""

from __future__ import annotations

from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Selector, Trigger
from apnap.engine.phrases.conditions import TurnOf
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, WhenState
from apnap.engine.phrases.narrowed_events import Narrowed, While
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OwnerOf
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All, Attached, This
from apnap.engine.phrases.stack import Targets, TargetsOf
from apnap.oracle.resolving.mentions import Mention, describe
from apnap.oracle.trees import contains, find

_POSTURES = {EventKind.BLOCK: ("blocking", "attacking")}  # of an event's subject and its source
_POSTURES |= dict.fromkeys(
    (EventKind.ATTACK, EventKind.BLOCKED, EventKind.UNBLOCKED), ("attacking", "")
)
_MEASURED = (
    EventKind.DAMAGE,
    EventKind.GAIN_LIFE,
    EventKind.LOSE_LIFE,
    EventKind.PUT_COUNTERS,
    "prevent",
)


def trigger_mentions(trigger: Trigger, *, outermost: bool) -> tuple[list[Mention], bool]:
    """What a trigger condition mentions, the likeliest "it" last, and whether it has an amount."""
    if isinstance(trigger, While) and trigger.condition == TurnOf(OPPONENTS):
        mentions, has_amount = trigger_mentions(trigger.pattern, outermost=outermost)
        named = any(mention.player or mention.holder for mention in mentions)
        if not named:
            mentions.insert(0, Mention(ActivePlayer(), player=True))
        return mentions, has_amount
    while isinstance(trigger, Narrowed):
        trigger = trigger.pattern
    if isinstance(trigger, EitherEvent):
        each = [trigger_mentions(part, outermost=outermost) for part in trigger.parts]
        shapes = [[mention.selector for mention in mentions] for mentions, _ in each]
        if any(shape != shapes[0] for shape in shapes):
            if all(shape[-1:] in ([SUBJECT], [THIS]) for shape in shapes):
                return [Mention(SUBJECT, thing=True)], False
            return [], False
        return [_vague(mention) for mention in each[0][0]], all(amount for _, amount in each)
    if isinstance(trigger, AtStep):
        if trigger.who == YOU or not outermost:
            return [], False
        hosts = [describe(part.what, part.what) for part in find(trigger, ControllerOf)]
        return [*hosts, Mention(PLAYER, player=True)], False
    if isinstance(trigger, WhenState):
        return [describe(THIS, THIS)] if contains(trigger, This) else [], False
    if isinstance(trigger, Moves):
        moved = _parts_of([(trigger.player, PLAYER), (trigger.what, SUBJECT)], batch=trigger.batch)
        for mention in [mention for mention in moved if mention.thing]:
            mention.zones |= trigger.to
        if trigger.owner not in (None, YOU) and trigger.player is None and not trigger.batch:
            moved.insert(0, Mention(OwnerOf(SUBJECT), player=True))
        return moved, trigger.batch
    if not isinstance(trigger, On):
        return [], False
    parts: list[tuple[Selector | None, Selector]]
    parts = [(trigger.player, PLAYER), (trigger.source, SOURCE), (trigger.subject, SUBJECT)]
    if trigger.kind is EventKind.DAMAGE and trigger.source is not None:
        parts = [parts[0], parts[2], parts[1]]  # "whenever ~ deals damage to a creature, it..."
    batch = trigger.once_per in (Per.ALL, Per.PLAYER)
    several = batch or (trigger.once_per is Per.SUBJECT and trigger.source is not None)
    several = several or (trigger.once_per is Per.SOURCE and trigger.kind is EventKind.ATTACK)
    mentions = _parts_of(parts, batch=several)
    postures = _POSTURES.get(trigger.kind, ("", ""))[:: -1 if trigger.swapped else 1]
    for mention in mentions:
        if mention.selector in (SUBJECT, SOURCE):
            mention.posture = postures[mention.selector == SOURCE]
    return [*_sole_target(trigger.subject), *mentions], batch or trigger.kind in _MEASURED


def _sole_target(spell: Selector | None) -> list[Mention]:
    """After "a spell that targets only a single creature", "that creature" is its target."""
    aims = [part.what for part in find(spell, Targets) if part.only] if spell else []
    found = [describe(aim, SUBJECT) for aim in aims if isinstance(aim, All)]
    for mention in found:
        mention.selector = TargetsOf(SUBJECT)
    return found


def _vague(mention: Mention) -> Mention:
    mention.group, mention.posture = None, ""
    return mention


def _parts_of(parts: list[tuple[Selector | None, Selector]], *, batch: bool) -> list[Mention]:
    found: list[Mention] = []
    for phrase, role in parts:
        if phrase is not None and phrase != YOU:
            mention = describe(phrase, THIS if phrase == THIS else role)
            mention.plural = None if batch and mention.thing and phrase != THIS else False
            mention.named = isinstance(phrase, Attached)
            found.append(mention)
    return found
