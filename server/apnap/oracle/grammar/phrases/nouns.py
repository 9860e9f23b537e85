"""Descriptions of objects, without their determiner: "nontoken creatures you control"."""

from __future__ import annotations

from dataclasses import dataclass, replace

from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BASIC,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LEGENDARY,
    LIBRARY,
    NOWHERE,
    PERMANENT,
    STACK,
)
from apnap.engine.phrases.filters import (
    AllOf,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.qualities import (
    ColorCount,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Sort,
)
from apnap.engine.phrases.selectors import EVERYONE, YOU, All
from apnap.engine.phrases.stats import HasStat, Stat
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.trees import contains


@dataclass(frozen=True)
class Noun:
    """Any of `kinds`, with all of `traits`. A card's `zone` is NOWHERE until the text gives one."""

    kinds: tuple[Filter, ...]
    plural: bool | None = False
    zone: int = BATTLEFIELD
    traits: tuple[Filter, ...] = ()

    def what(self) -> Filter:
        return all_of(any_of(*self.kinds), *self.traits)

    def having(self, *traits: Filter) -> Noun:
        return replace(self, traits=self.traits + traits)

    def group(self, zone: int = NOWHERE) -> All | None:
        """Everything that fits. `zone` says where to look for cards if the text does not."""
        return All(self.what(), self.zone or zone) if self.zone or zone else None


def any_of(*options: Filter) -> Filter:
    """The word "or", in its simplest form, so that equal meanings are equal nodes."""
    parts = tuple(dict.fromkeys(options))
    if all(isinstance(part, HasType) for part in parts):
        return HasType(sum({part.types for part in parts if isinstance(part, HasType)}))
    if all(isinstance(part, HasColor) for part in parts):
        return HasColor(sum({part.colors for part in parts if isinstance(part, HasColor)}))
    return parts[0] if len(parts) == 1 else AnyOf(parts)


def one_of(*names: str) -> Filter:
    """Having any of some subtypes."""
    return any_of(*[HasSubtype(name) for name in names])


_OUTLAW = one_of("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")  # 700.12
_HISTORIC = AnyOf((HasSupertype(LEGENDARY), HasType(ARTIFACT), HasSubtype("Saga")))  # 700.6

# Adjectives

rule("quality", "<color>")(HasColor)
rule("quality", "<supertype>")(HasSupertype)
rule("quality", "<State:tapped|attacking|blocking|blocked|unblocked|face-down>")(Status)
rule("quality", "non- (<quality>|<sort>)")(lambda quality, sort: Non(quality or sort))
phrases(
    "quality",
    {
        "colorless": ColorCount(0),
        "monocolored": ColorCount(1),
        "multicolored": ColorCount(2),
        "untapped": Non(Status(State.TAPPED)),
        "face-up": Non(Status(State.FACE_DOWN)),
        "historic": _HISTORIC,
    },
)
listing("qualities", "quality", "(or|and/or)")
alias("adjective", "<quality>")
rule("adjective", "<qualities>")(lambda options: any_of(*options))
phrases("adjective", {"other": Other()})
rule("adjectives", "<adjective>")(lambda first: (first,))
rule("adjectives", "<adjectives> <adjective>")(lambda earlier, last: (*earlier, last))


@rule("adjectives", "<adjectives> , <adjective>")
def comma(earlier: tuple[Filter, ...], last: Filter) -> tuple[Filter, ...] | None:
    return (*earlier, last) if isinstance(earlier[-1], Non) and isinstance(last, Non) else None


# A sort is a word that can be the noun or stand before one: "artifact", "Elf".

rule("sort", "<type>")(HasType)
rule("sort", "<subtype>")(HasSubtype)
phrases("sort", {"token": IsA(Sort.TOKEN), "permanent": HasType(PERMANENT), "outlaw": _OUTLAW})
phrases("sort", {"commander": IsA(Sort.COMMANDER)})
rule("sort plural", "<types>")(HasType)
rule("sort plural", "<subtypes>")(HasSubtype)
phrases("sort plural", {"tokens": IsA(Sort.TOKEN), "permanents": HasType(PERMANENT)})
phrases("sort plural", {"outlaws": _OUTLAW, "commanders": IsA(Sort.COMMANDER)})
alias("sorts", "<sort>")
rule("sorts", "<sorts> <sort>")(all_of)
rule("head", "<sorts>")(lambda sort: Noun((sort,)))


@rule("head", "[<sorts>] <sort plural>")
def plural_head(sorts: Filter | None, last: Filter) -> Noun:
    return Noun((all_of(sorts, last) if sorts else last,), True)


@rule("member", "[<adjectives>] <head>")
def member(adjectives: tuple[Filter, ...] | None, head: Noun) -> Noun:
    return head.having(*adjectives or ())


listing("members", "member", "(or|and/or)")
listing("members and", "member", "and")


def _either(members: tuple[Noun, ...]) -> Noun | None:
    """The first member's adjectives cover the rest, unless those have their own."""
    first = members[0]
    if len({(noun.plural, noun.zone) for noun in members}) > 1:
        return None
    shared = first.traits
    if any(noun.traits for noun in members[1:]) or (
        HasSupertype(BASIC) in shared and HasType(LAND) in first.kinds
    ):
        shared = tuple([trait for trait in shared if trait == Other()])
    kinds = [
        all_of(any_of(*noun.kinds), *[trait for trait in noun.traits if trait not in shared])
        for noun in members
    ]
    return Noun(tuple(kinds), first.plural, first.zone, shared)


alias("sorted", "<member>")
rule("sorted", "<members>")(_either)
rule("sorted and", "<members and>")(_either)
alias("kind", "<sorted>")


@rule("kind", "<sorted and>")
def plural_and(noun: Noun) -> Noun | None:
    """ "Artifacts and enchantments" are the objects that are either."""
    return noun if noun.plural else None


rule("kind", "<sorted and>", preference=Preference.OUTER_LIST)(
    lambda n: None if n.plural else replace(n, plural=None)
)


_CLASSES = {"card": NOWHERE, "spell": STACK, "source": ANYWHERE}


@rule("classed", "[<adjectives>|<sorted>|<sorted and>] <:card|cards|spell|spells|source|sources>")
def classed(
    adjectives: tuple[Filter, ...] | None, sorts: Noun | None, both: Noun | None, word: str
) -> Noun | None:
    """ "Creature card", "instant or sorcery spell" (109.2a, 109.2b)."""
    name, before = word.removesuffix("s"), sorts or both
    if before is not None and before.plural:
        return None
    sort = IsA(Sort(name)) if name != "source" else AllOf(())
    if before is None:
        return Noun((sort,), word != name, _CLASSES[name], adjectives or ())
    return Noun(before.kinds, word != name, _CLASSES[name], (*before.traits, sort))


alias("kind", "<classed>")
listing("classeds", "classed", "(or|and/or)")
listing("classeds and", "classed", "and")


@rule("kind", "<classeds>")
def either_classed(members: tuple[Noun, ...]) -> Noun | None:
    if len({(noun.plural, noun.zone) for noun in members}) > 1:
        return None
    return Noun(tuple([noun.what() for noun in members]), members[0].plural, members[0].zone)


rule("kind", "<classeds and>")(lambda nouns: either_classed(nouns) if nouns[0].plural else None)

# What follows the noun

alias("noun", "<kind>")


# A qualifier belongs to the nearest noun, so one that follows another is penalised.
@rule("noun", "<kind> <qualifier>")
@rule("noun", "<noun> <qualifier>", preference=Preference.TRAILING)
def qualified(noun: Noun, qualifier: Filter) -> Noun | None:
    """In "artifact or creature with flying", only the creature needs what creatures have."""
    if isinstance(qualifier, ControlledBy) and any(type(t) is ControlledBy for t in noun.traits):
        return None  # a second "they control" belongs to a noun in between
    creaturely = contains(qualifier, HasKeyword) or (
        isinstance(qualifier, HasStat) and qualifier.stat is not Stat.MANA_VALUE
    )
    if creaturely and len(noun.kinds) > 1 and noun.kinds[-1] == HasType(CREATURE):
        return replace(noun, kinds=(*noun.kinds[:-1], all_of(noun.kinds[-1], qualifier)))
    return noun.having(qualifier)


@dataclass(frozen=True)
class Place:
    """A zone, and whose it is."""

    zone: int
    owner: Selector = EVERYONE

    def holding(self, noun: Noun) -> Noun:
        placed = replace(noun, zone=self.zone)
        return placed if self.owner == EVERYONE else placed.having(OwnedBy(self.owner))


phrases("zone", {"graveyard(s)": GRAVEYARD, "hand(s)": HAND, "library|libraries": LIBRARY})
rule("place", "<whose> <zone>")(lambda owner, zone: Place(zone, owner))
phrases("place", {"((a|any) graveyard|[all] graveyards)": Place(GRAVEYARD), "exile": Place(EXILE)})


@rule("noun", "<noun> (in|from) <place>")
def located(noun: Noun, place: Place) -> Noun | None:
    return place.holding(noun) if noun.zone == NOWHERE else None


rule("noun", "<noun> in each graveyard")(lambda noun: located(noun, Place(GRAVEYARD)))
rule("noun", "<noun> on the battlefield")(lambda noun: noun if noun.zone == BATTLEFIELD else None)
rule("one", "<noun>")(lambda noun: noun if noun.plural is False else None)
rule("many", "<noun>")(lambda noun: noun if noun.plural else None)
rule("every", "<noun>")(lambda noun: None if noun.plural else noun)


@rule("noun", "<noun> in exile and in your graveyard")
def owned_in_both(noun: Noun) -> Noun | None:
    fits = noun.zone == NOWHERE and OwnedBy(YOU) in noun.traits
    return replace(noun, zone=EXILE | GRAVEYARD) if fits else None
