"""What a pronoun needs to know of the things that it might mean."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass

from apnap.engine.model.english import ordinal, plural
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import NOUN, Filter, Selector
from apnap.engine.model.memory import Memory, MemoryKey, stem_of
from apnap.engine.model.node import changed, walk
from apnap.engine.model.roles import NewObjects
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, LIBRARY, NOWHERE, STACK
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.filters import AllOf, AnyOf, ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, DefendingPlayer, OwnerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import THIS, YOU, Actor, All, Everyone, Opponents, You
from apnap.engine.phrases.unions import Union
from apnap.oracle.resolving.pronouns import It, Section, ThatPlayer
from apnap.oracle.trees import contains, find

_PLAYERS = (You, Actor, Opponents, Everyone, ActivePlayer, DefendingPlayer, ControllerOf, OwnerOf)


@dataclass(eq=False)
class Mention:
    """`selector` is how to refer to it again. `each` marks a whole group, named with "each"."""

    selector: Selector
    _: KW_ONLY
    phrase: Selector | None = None  # how the text first named it
    thing: bool = False
    player: bool = False
    plural: bool | None = False
    each: bool = False
    group: All | None = None  # its description, where that is known
    zones: int = NOWHERE  # where the ability has had it, if that is known
    spent: bool = False  # the ability has sacrificed, destroyed or discarded it
    chosen: bool = False
    named: bool = False  # the text has a name for it, such as "equipped creature"
    paid: bool = False  # a cost used it up
    posture: str = ""  # "attacking" or "blocking", if the trigger condition says so
    holder: Selector | None = None  # the player named in its description
    section: Section = Section.OUTSIDE  # where it was last named

    def is_this(self) -> bool:
        return self.selector == THIS

    def stem(self) -> Memory | Verb | None:
        """What it is kept under, such as `Verb.CREATED`, if anything."""
        return _stem(self.selector)

    def may_be(self, it: It) -> bool:
        """Cards say "this creature" of themselves, never "that creature"."""
        return self.fits(it) and not (it.noun and self.is_this())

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
        return set(parts_of(it.noun)) <= set(walk(self.group.what))

    def fits(self, it: It) -> bool:
        """Whether it agrees with the pronoun in number and noun."""
        if None not in (it.plural, self.plural) and it.plural != self.plural:
            return False
        if it.noun and IsA(Sort.SPELL) in parts_of(it.noun) and self.group is None:
            return self.stem() not in (
                Memory.THOSE,
                Verb.FOUND,
                Verb.CREATED,
                Verb.MILLED,
            )  # cards and tokens
        if it.noun is None or self.group is None:
            return True
        if IsA(Sort.SPELL) in parts_of(it.noun):
            return bool(self.group.zone & STACK)
        wanted, have = _types(it.noun), _types(self.group.what)
        if wanted and not have and self.group.zone == ANYWHERE and not contains(self.group, IsA):
            return False  # "a source" is called "that source"
        return not wanted or not have or bool(wanted & have)


def _stem(selector: Selector) -> Memory | Verb | None:
    return stem_of(selector.name) if isinstance(selector, Recall) else None


def parts_of(what: Filter) -> tuple[Filter, ...]:
    """The traits that a description requires."""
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
    """Whether it can mean nothing but players."""
    if isinstance(selector, (Target, Some)):
        return is_players(selector.group)
    if isinstance(selector, Union):
        return all(is_players(part) for part in selector.parts)
    return isinstance(selector, (*_PLAYERS, ThatPlayer)) or selector.names_players()


def describe(phrase: Selector, again: Selector, *, plural: bool | None = False) -> Mention:
    """`plural` is used where the phrase itself does not tell."""
    group, each = phrase, False
    if isinstance(phrase, (Target, Some)):
        group = phrase.group
        plural = False if phrase.most == ONE else None if phrase.most is None else True
    elif isinstance(phrase, TopCards):
        plural = phrase.amount != ONE or phrase.who.is_group()
    elif again not in (SUBJECT, SOURCE, PLAYER) and plural is False:
        each = phrase.is_group() and _stem(again) is not Memory.EACH
        plural = each or isinstance(phrase, Union)
    members = group.parts if isinstance(group, Union) else (group,)
    players = [is_players(member) for member in members]
    mention = Mention(
        again, phrase=phrase, thing=not all(players), player=any(players), plural=plural, each=each
    )
    if isinstance(phrase, TopCards) and phrase.who != YOU and not phrase.who.is_group():
        # A player who has been named is still someone when their library is empty.
        named = phrase.who in (PLAYER, SUBJECT) or isinstance(phrase.who, Targeted)
        mention.holder = phrase.who if named else OwnerOf(again)
    things = [member for member in members if isinstance(member, All)]
    for member in things:
        mention.zones |= member.zone
    if isinstance(phrase, TopCards):
        mention.zones = LIBRARY
    if len(things) == 1 and sum(players) == len(members) - 1:
        mention.group = things[0]
    if isinstance(group, All):
        for part in parts_of(group.what):
            if isinstance(part, (ControlledBy, OwnedBy)) and part.who != YOU:
                on_board = isinstance(part, ControlledBy)
                mention.holder = ControllerOf(again) if on_board else OwnerOf(again)
                if not isinstance(part.who, (Opponents, Everyone, Target)):
                    mention.holder = part.who
    return mention


def worded(mention: Mention, *, several_targets: bool) -> Selector:
    """The mention's selector, with words that tell a reader which thing it means."""
    selector, group = mention.selector, mention.group
    if not isinstance(selector, (Recall, Targeted)) or selector.called:
        return selector
    if isinstance(selector, Targeted) and several_targets:
        return changed(selector, called=f"the {ordinal(selector.slot + 1)} target")
    if group is None:
        one = mention.plural is False and selector not in (SUBJECT, SOURCE)
        if not mention.thing:
            return changed(selector, called="that player")
        if mention.plural:
            return changed(selector, called="them")
        if one:
            return changed(selector, called="that card" if mention.zones & LIBRARY else "it")
        return selector
    if mention.player:
        return changed(selector, called="that permanent or player")
    heads = [part.text() for part in parts_of(group.what) if part.place() == NOUN] or ["object"]
    if selector == SOURCE or mention.plural is None:
        which = "that other" if selector == SOURCE else "each such"
        return changed(selector, called=f"{which} {heads[-1]}")
    called = f"those {plural(heads[-1])}" if mention.plural else f"that {heads[-1]}"
    return changed(selector, called=called)


def introduced(new: NewObjects, name: MemoryKey, *, tokens: bool, for_several: bool) -> Mention:
    """What an instruction finds or makes. There may turn out to be any number of them."""
    thing = "token" if tokens else "card"
    one = new.amount == ONE and not for_several
    again = Recall(name, f"that {thing}" if one else f"those {thing}s")
    group = All(all_of(HasType(new.types), IsA(Sort.TOKEN))) if new.types else None
    return Mention(again, thing=True, plural=None, group=group, zones=new.zone)
