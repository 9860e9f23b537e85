"""What a pronoun needs to know of the things that it might mean."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import events
from apnap.engine.model.card import Face
from apnap.engine.model.english import ordinal, plural
from apnap.engine.model.kinds import NOUN, Condition, Effect, Filter, Selector, Trigger
from apnap.engine.model.node import changed, children, walk
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, GRAVEYARD, HAND, LIBRARY, NOWHERE, STACK
from apnap.engine.phrases.amounts import ONE, Noted, Num
from apnap.engine.phrases.conditions import Compare, Not, TurnOf
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, WhenState
from apnap.engine.phrases.filters import (
    AllOf,
    AnyOf,
    ControlledBy,
    HasSubtype,
    HasType,
    IsA,
    Other,
    OwnedBy,
    Sort,
    all_of,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    OPPONENTS,
    THIS,
    YOU,
    ActivePlayer,
    Actor,
    All,
    Attached,
    ControllerOf,
    DefendingPlayer,
    Everyone,
    Opponents,
    OwnerOf,
    Some,
    This,
    TopCards,
    Union,
    You,
)
from apnap.oracle.resolving.pronouns import It, ThatPlayer
from apnap.oracle.trees import contains, find, rewrite

_PLAYERS = (You, Actor, Opponents, Everyone, ActivePlayer, DefendingPlayer, ControllerOf, OwnerOf)
_OUTCOME_ZONES = {"found": LIBRARY, "milled": GRAVEYARD, "drawn": HAND, "copied": STACK}
_OUTCOME_ZONES |= {"created": BATTLEFIELD, "manifested": BATTLEFIELD, "amassed": BATTLEFIELD}
_ROLES = {events.BLOCK: ("blocking", "attacking")}  # of an event's subject and its source
_ROLES |= dict.fromkeys((events.ATTACK, events.BLOCKED, events.UNBLOCKED), ("attacking", ""))
_MEASURED = (events.DAMAGE, events.GAIN_LIFE, events.LOSE_LIFE, events.PUT_COUNTERS, "prevent")


@dataclass(eq=False)
class Mention:
    """`selector` is how to refer to it again. `each` marks a whole group, named with "each"."""

    selector: Selector
    thing: bool = False
    player: bool = False
    plural: bool | None = False
    each: bool = False
    group: All | None = None  # its description, where that is known
    zones: int = NOWHERE  # where the ability has had it, if that is known
    spent: bool = False  # the ability has sacrificed, destroyed or discarded it
    chosen: bool = False
    named: bool = False  # the text has a name for it, such as "equipped creature"
    role: str = ""  # "attacking" or "blocking", if the trigger condition says so
    holder: Selector | None = None  # the player named in its description

    def is_this(self) -> bool:
        return self.selector == THIS

    def is_placed_like(self, noun: Filter) -> bool:
        """Rule 109.2: "that card" is not "that creature", though a creature spell may be."""
        sorts = {part.sort for part in find(noun, IsA)}
        if not self.zones or noun == AllOf(()):
            return True
        if sorts & {"spell", "ability"}:
            return bool(self.zones & STACK)
        if Sort.CARD in sorts:
            return self.zones != BATTLEFIELD
        typed = self.group is not None and _types(self.group.what)
        return bool(self.zones & (BATTLEFIELD | STACK if typed else BATTLEFIELD))

    def is_called(self, it: It) -> bool:
        """Whether its description has the pronoun's very noun, as far as is known."""
        if self.group is None or it.noun is None:
            return True
        return set(_parts(it.noun)) <= set(walk(self.group.what))

    def fits(self, it: It) -> bool:
        if None not in (it.plural, self.plural) and it.plural != self.plural:
            return False
        if it.noun and IsA(Sort.SPELL) in _parts(it.noun) and self.group is None:
            made = isinstance(self.selector, Recall) and self.selector.name.split()[0]
            return made not in ("those", "found", "created", "milled")  # cards and tokens
        if it.noun is None or self.group is None:
            return True
        if IsA(Sort.SPELL) in _parts(it.noun):
            return bool(self.group.zone & STACK)
        wanted, have = _types(it.noun), _types(self.group.what)
        if wanted and not have and self.group.zone == ANYWHERE and not contains(self.group, IsA):
            return False  # "a source" is called "that source"
        return not wanted or not have or bool(wanted & have)


def _parts(what: Filter) -> tuple[Filter, ...]:
    return what.parts if isinstance(what, AllOf) else (what,)


def _types(what: Filter) -> int:
    """The card types that a description names or implies."""
    if isinstance(what, (AllOf, AnyOf)):
        mask = 0
        for part in what.parts:
            mask |= _types(part)
        return mask
    if isinstance(what, HasSubtype):
        return CARD_TYPES_OF[what.name]
    return what.types if isinstance(what, HasType) else 0


def is_players(selector: Selector) -> bool:
    if isinstance(selector, (Target, Some)):
        return is_players(selector.group)
    if isinstance(selector, Union):
        return all(is_players(part) for part in selector.parts)
    return isinstance(selector, (*_PLAYERS, ThatPlayer)) or selector.names_players()


def describe(phrase: Selector, again: Selector, plural: bool | None = False) -> Mention:
    """`plural` is used where the phrase itself does not tell."""
    group, each = phrase, False
    if isinstance(phrase, (Target, Some)):
        group = phrase.group
        plural = False if phrase.most == ONE else None if phrase.most is None else True
    elif isinstance(phrase, TopCards):
        plural = phrase.amount != ONE or phrase.who.is_group()
    elif again not in (SUBJECT, SOURCE, PLAYER) and plural is False:
        each = phrase.is_group() and not getattr(again, "name", "").startswith("each")
        plural = each or isinstance(phrase, Union)
    members = group.parts if isinstance(group, Union) else (group,)
    players = [is_players(member) for member in members]
    mention = Mention(again, not all(players), any(players), plural, each)
    if isinstance(phrase, TopCards) and phrase.who != YOU and not phrase.who.is_group():
        mention.holder = OwnerOf(again)
    things = [member for member in members if isinstance(member, All)]
    for member in things:
        mention.zones |= member.zone
    if isinstance(phrase, TopCards):
        mention.zones = LIBRARY
    if len(things) == 1 and sum(players) == len(members) - 1:
        mention.group = things[0]
    if isinstance(group, All):
        for part in _parts(group.what):
            if isinstance(part, (ControlledBy, OwnedBy)) and part.who != YOU:
                on_board = isinstance(part, ControlledBy)
                mention.holder = ControllerOf(again) if on_board else OwnerOf(again)
                if not isinstance(part.who, (Opponents, Everyone, Target)):
                    mention.holder = part.who
    return mention


def without_other(group: Selector) -> Selector:
    def drop(what: AllOf) -> Filter:
        return all_of(*[part for part in what.parts if part != Other()])

    return rewrite(group, AllOf, drop)


def trigger_mentions(trigger: Trigger, outermost: bool) -> tuple[list[Mention], bool]:
    """What a trigger condition mentions, the likeliest "it" last, and whether it has an amount."""
    if isinstance(trigger, While) and trigger.condition == TurnOf(OPPONENTS):
        mentions, has_amount = trigger_mentions(trigger.pattern, outermost)
        named = any(mention.player or mention.holder for mention in mentions)
        return [Mention(ActivePlayer(), player=True)] * (not named) + mentions, has_amount
    while hasattr(trigger, "pattern"):
        trigger = trigger.pattern
    if isinstance(trigger, EitherEvent):
        each = [trigger_mentions(part, outermost) for part in trigger.parts]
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
        return [describe(THIS, THIS)] * contains(trigger, This), False
    if isinstance(trigger, Moves):
        moved = _parts_of([(trigger.player, PLAYER), (trigger.what, SUBJECT)], trigger.batch)
        for mention in [mention for mention in moved if mention.thing]:
            mention.zones |= trigger.to
        if trigger.owner not in (None, YOU) and trigger.player is None and not trigger.batch:
            moved.insert(0, Mention(OwnerOf(SUBJECT), player=True))
        return moved, trigger.batch
    if not isinstance(trigger, On):
        return [], False
    parts: list[tuple[Selector | None, Selector]]
    parts = [(trigger.player, PLAYER), (trigger.source, SOURCE), (trigger.subject, SUBJECT)]
    if trigger.kind == events.DAMAGE and trigger.source is not None:
        parts = [parts[0], parts[2], parts[1]]  # "whenever ~ deals damage to a creature, it..."
    batch = trigger.once_per in (Per.ALL, Per.PLAYER)
    several = batch or (trigger.once_per is Per.SUBJECT and trigger.source is not None)
    several = several or (trigger.once_per is Per.SOURCE and trigger.kind == events.ATTACK)
    mentions = _parts_of(parts, several)
    roles = _ROLES.get(trigger.kind, ("", ""))[:: -1 if trigger.swapped else 1]
    for mention in mentions:
        if mention.selector in (SUBJECT, SOURCE):
            mention.role = roles[mention.selector == SOURCE]
    return mentions, batch or trigger.kind in _MEASURED


def _vague(mention: Mention) -> Mention:
    mention.group, mention.role = None, ""
    return mention


def _parts_of(parts: list[tuple[Selector | None, Selector]], batch: bool) -> list[Mention]:
    found: list[Mention] = []
    for phrase, role in parts:
        if phrase is not None and phrase != YOU:
            mention = describe(phrase, THIS if phrase == THIS else role)
            mention.plural = None if batch and mention.thing and phrase != THIS else False
            mention.named = isinstance(phrase, Attached)
            found.append(mention)
    return found


def is_announced(condition: Condition) -> bool:
    """Whether it asks only about choices made in casting, which come before targets (601.2b)."""
    parts = walk(condition)
    plain = all(isinstance(part, (Compare, Not, Noted, Num)) for part in parts)
    return plain and all("spent" not in part.name for part in parts if isinstance(part, Noted))


def worded(mention: Mention, several_targets: bool) -> Selector:
    """The mention's selector, with words that tell a reader which thing it means."""
    selector, group = mention.selector, mention.group
    if not isinstance(selector, (Recall, Targeted)) or selector.called:
        return selector
    if isinstance(selector, Targeted) and several_targets:
        return changed(selector, called=f"the {ordinal(selector.slot + 1)} target")
    if group is None:
        one = mention.plural is False and selector not in (SUBJECT, SOURCE)
        single = "that card" if mention.zones & LIBRARY else "it"
        called = "that player" if not mention.thing else "them" if mention.plural else single * one
        return changed(selector, called=called)
    if mention.player:
        return changed(selector, called="that permanent or player")
    heads = [part.text() for part in _parts(group.what) if part.place() == NOUN] or ["object"]
    if selector == SOURCE or mention.plural is None:
        which = "that other" if selector == SOURCE else "each such"
        return changed(selector, called=f"{which} {heads[-1]}")
    called = f"those {plural(heads[-1])}" if mention.plural else f"that {heads[-1]}"
    return changed(selector, called=called)


def introduced(effect: Effect, name: str) -> Mention:
    """What an instruction finds or makes. There may turn out to be any number of them."""
    wanted = getattr(effect, "wanted", ())
    counts = [some.most for some in wanted] if isinstance(wanted, tuple) else []
    one = (counts or [getattr(effect, "amount", None)]) == [ONE]
    one = one and not getattr(effect, "who", YOU).is_group()
    thing = "token" if effect.outcome() == "created" else "card"
    again = Recall(name, f"that {thing}" if one else f"those {thing}s")
    faces = [face for face in children(effect) if isinstance(face, Face)]
    group = All(all_of(HasType(faces[0].types), IsA(Sort.TOKEN))) if len(faces) == 1 else None
    zones = _OUTCOME_ZONES.get(effect.outcome(), NOWHERE)
    return Mention(again, True, plural=None, group=group, zones=zones)
