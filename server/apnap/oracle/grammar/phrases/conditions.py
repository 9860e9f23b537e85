"""What follows "if", "unless" and "as long as".

A `trait` is a verb phrase about an object, as a `Filter`. A `standing` is one about a player,
as a `Condition` on `ACTOR`.
"""

from __future__ import annotations

from typing import Any

from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.model.kinds import Amount, Condition, Filter, Selector
from apnap.engine.model.node import changed, map_children
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    MAIN1,
    MAIN2,
    NOWHERE,
    STACK,
)
from apnap.engine.phrases.amounts import CountOf, Half, LifeOf, Num, Plus, StatOf
from apnap.engine.phrases.characteristics import Party
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Either,
    Exists,
    Is,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.filters import (
    Among,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.players import (
    HighestOf,
    LowestOf,
    OtherPlayers,
    PlayersWho,
    StartingLife,
)
from apnap.engine.phrases.qualities import HasColor, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, YOU, Actor, All, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Resolutions, TurnsTaken
from apnap.oracle.grammar.phrases.nouns import Noun, Place, any_of
from apnap.oracle.grammar.phrases.qualifiers import Compared
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It

alias("condition", "<fact>")
listing("facts and", "fact", "and [if]")
listing("facts or", "fact", "or [if]")
rule("condition", "<facts and>", preference=Preference.LIST)(Both)
rule("condition", "<facts or>", preference=Preference.LIST)(Either)

# How many of something there are: a noun, and the test of its count.

Stock = tuple[Noun, Compared | None]
rule("stock", "(a|an) <one>", "(one or more|any) <many>")(lambda noun: (noun, None))
rule("stock", "another <one>")(lambda noun: (noun.having(Other()), None))
rule("stock", "no <noun>")(lambda noun: (noun, (Comparison.EXACTLY, Num(0))))
rule("stock", "<comparison> <noun>")(
    lambda test, noun: (
        (noun, test) if test[0] is not Comparison.EXACTLY and isinstance(test[1], Num) else None
    )
)
rule("stock", "exactly <figure> <noun>")(lambda count, noun: (noun, (Comparison.EXACTLY, count)))
rule("stock", "no more than <figure> <noun>")(
    lambda count, noun: (noun, (Comparison.AT_MOST, count))
)


def _there_are(stock: Stock, *traits: Filter, zone: int = NOWHERE) -> Condition | None:
    noun, test = stock
    group = noun.having(*traits).group(zone)
    if group is None:
        return None
    return Exists(group) if test is None else Compare(CountOf(group), *test)


rule("fact", "there (is|'s|are) <stock>")(_there_are)
rule("fact", "<stock> (is|are) on the battlefield")(_there_are)
rule("fact", "<stock> (is|are) in <place>")(
    lambda stock, place: None if stock[0].zone else _there_are((place.holding(stock[0]), stock[1]))
)
rule("fact", "<stock> (is|are) <State:attacking|blocking|tapped>")(
    lambda stock, word: _there_are(stock, Status(word))
)


@rule("fact", "there (is|'s|are) <stock> and <stock> in <place>")
def both_in(one: Stock, other: Stock, place: Place) -> Condition | None:
    parts = [_there_are((place.holding(n), test)) for n, test in (one, other) if not n.zone]
    return Both(tuple([part for part in parts if part])) if len(parts) == 2 else None


rule("fact", "there are <comparison> <measure>")(lambda test, amount: Compare(amount, *test))
rule("fact", "there are no <measure>")(lambda amount: Compare(amount, Comparison.EXACTLY, Num(0)))
rule("fact", "<amount> (is|was) <comparison>")(
    lambda amount, test: None if isinstance(amount, Num) else Compare(amount, *test)
)

# Players


@rule("control", "<stock>")
def controls(stock: Stock) -> Condition | None:
    return _there_are(stock, ControlledBy(ACTOR)) if stock[0].zone else None


@rule("holdings", "creatures named <name> and <name>")
def controls_both(*names: str) -> Condition:
    mine = all_of(HasType(CREATURE), ControlledBy(ACTOR))
    return Both(tuple([Exists(All(all_of(mine, Named(name)))) for name in names]))


listing("controls and", "control", "and")
listing("controls or", "control", "or")
alias("holdings", "<control>")
rule("holdings", "<controls and>")(Both)
rule("holdings", "<controls or>")(Either)
alias("standing", "control(s) <holdings>")
rule("standing", "(don't|doesn't) control <holdings>")(Not)


@rule("holdings", "<particular>")
def controls_that(what: Selector) -> Condition:
    if isinstance(what, It):
        return Is(what, ControlledBy(ACTOR))  # 608.2h: by its last known information
    return Both((Exists(Within(what, BATTLEFIELD)), Is(what, ControlledBy(ACTOR))))


phrases(
    "holdings",
    {
        "your commander": Exists(
            All(all_of(IsA(Sort.COMMANDER), OwnedBy(ACTOR), ControlledBy(ACTOR)))
        )
    },
)


def _cards(zone: int, who: Selector = ACTOR) -> Amount:
    return CountOf(All(all_of(IsA(Sort.CARD), OwnedBy(who)), zone))


@rule("standing", "(have|has) <stock> in (hand|(your|their) <:hand|graveyard|library>)")
def has_cards(stock: Stock, zone: str | None) -> Condition | None:
    where = {"graveyard": GRAVEYARD, "library": LIBRARY}.get(zone or "", HAND)
    return None if stock[0].zone else _there_are(stock, OwnedBy(ACTOR), zone=where)


rule("standing", "(have|has) <comparison> life")(lambda test: Compare(LifeOf(ACTOR), *test))
rule("standing", "(have|has) <comparison> <counter> counters")(
    lambda test, kind: Compare(CountersOn(kind, ACTOR), *test)
)
rule("standing", "(have|has) at least <figure> life more than your starting life total")(
    lambda more: at_least(LifeOf(ACTOR), Plus(StartingLife(), more))
)
phrases("standing", {"is poisoned": at_least(CountersOn("poison", ACTOR))})
phrases("fact", {"you have a full party": at_least(Party(), Num(4))})
rule("fact", "you have <comparison> opponents")(lambda test: Compare(CountOf(OPPONENTS), *test))

# Each gives the amount that is compared, for `ACTOR`.
phrases("having more", {"life": LifeOf(ACTOR), "cards in hand": _cards(HAND)})


def _about(who: Selector, node: Any) -> Any:
    """`node` with `who` for its actor. A survey of players has an actor of its own."""
    if isinstance(node, (HighestOf, PlayersWho)):
        return changed(node, who=_about(who, node.who))
    return who if isinstance(node, Actor) else map_children(node, lambda part: _about(who, part))


def _for(who: Selector, amount: Amount) -> Amount:
    found: Amount = HighestOf(who, amount) if who.is_group() else _about(who, amount)
    return found


@rule("standing", "(have|has) <:more|less|fewer> <having more> than <player> [do|does]")
def has_more(word: str, amount: Amount, other: Selector) -> Condition | None:
    other = OtherPlayers(ACTOR) if isinstance(other, OtherPlayers) else other
    if other.is_group() and word != "more":
        return None
    return Compare(
        amount,
        Comparison.GREATER_THAN if word == "more" else Comparison.LESS_THAN,
        _for(other, amount),
    )


@rule("standing", "control(s) <:more|fewer> <many> than <player> [do|does]")
def controls_more(word: str, noun: Noun, other: Selector) -> Condition | None:
    group = noun.having(ControlledBy(ACTOR)).group()
    return has_more(word, CountOf(group), other) if group else None


listing("standings", "standing", "and")
alias("full standing", "<standing>")
rule("full standing", "<standings>", preference=Preference.LIST)(Both)


@rule("fact", "<player> <full standing>")
def of_player(who: Selector, standing: Condition) -> Condition | None:
    return None if who.is_group() else _about(who, standing)


rule("fact", "your opponents control <control>")(lambda standing: _about(OPPONENTS, standing))
rule("fact", "(a|an|any) <player kind> <full standing>")(lambda *a: Exists(PlayersWho(*a)))
rule("fact", "no <player kind> <full standing>")(lambda *a: Not(Exists(PlayersWho(*a))))
rule("fact", "each <player kind> <full standing>")(
    lambda who, standing: Not(Exists(PlayersWho(who, Not(standing))))
)
rule("third player", "each <player kind> who <standing>")(PlayersWho)
rule("any player", "(a|an) <player kind> who <standing>")(PlayersWho)
rule("qualifier", "whose controller <standing>")(lambda so: ControlledBy(PlayersWho(EVERYONE, so)))
rule("per", "<player kind> who <standing>")(lambda *a: CountOf(PlayersWho(*a)))
rule("counted", "<player kind> who <standing>")(lambda *a: CountOf(PlayersWho(*a)))

# Objects

alias("trait", "(is|'s|was|remains) [still|also] <description>")
rule("trait", "(isn't|'s not|is not|wasn't) <description>")(Non)
alias("trait", "(has|had) <any feature>")
rule("trait", "(doesn't|didn't) have <any feature>")(Non)
listing("traits and", "trait", "and")
listing("traits or", "trait", "or")
alias("full trait", "<trait>")
rule("full trait", "<traits and>", preference=Preference.LIST)(lambda parts: all_of(*parts))
rule("full trait", "<traits or>", preference=Preference.LIST)(lambda parts: any_of(*parts))
rule("fact", "(<particular>|<top>) <full trait>")(lambda one, top, fits: Is(one or top, fits))
rule("qualifier", "that ('s|is) both <color> and <color>")(lambda a, b: _colors(a, b))


def _colors(one: int, other: int) -> Filter:
    return all_of(HasColor(one), HasColor(other))


phrases("whereabouts", {"on the battlefield": BATTLEFIELD, "in the command zone": COMMAND})
phrases("whereabouts", {"in the command zone or on the battlefield": COMMAND | BATTLEFIELD})
phrases("whereabouts", {"exiled": EXILE, "on the stack": STACK})
rule("whereabouts", "in <place>")(
    lambda place: place.zone if place.owner in (YOU, EVERYONE) else None
)


@rule("fact", "<particular> (is|'s|are|remains|remain) [still] <whereabouts>")
def is_in(what: Selector, zone: int) -> Condition:
    return Exists(Within(what, zone))


@rule("fact", "<particular> remains tapped", preference=Preference.SET_PHRASE)
def remains_tapped(what: Selector) -> Condition:
    return Both((Exists(Within(what, BATTLEFIELD)), Is(what, Status(State.TAPPED))))


@rule("fact", "<many> have total <stat> <comparison>")
def total(noun: Noun, stat: Stat, test: Compared) -> Condition | None:
    group = noun.group()
    return Compare(StatOf(stat, group), *test) if group else None


# The turn

rule("fact", "it ('s|is) <whose> turn")(TurnOf)
rule("fact", "it ('s not|isn't) <whose> turn")(lambda who: Not(TurnOf(who)))
phrases("fact", {"it's your main phase": Both((TurnOf(YOU), During((MAIN1, MAIN2))))})
rule(
    "fact",
    "this is the <ordinal> time this ability has resolved this turn",
    "it's the <ordinal> time",
)(lambda place: Compare(Resolutions(), Comparison.EXACTLY, Num(place)))


rule("qualifier", "<any player> controlled")(ControlledBy)
rule("fact", "<player> controlled <pronoun>")(lambda who, what: Is(what, ControlledBy(who)))


@rule("fact", "<:a|your> <zone> has <stock> in it")
def zone_holds(whose: str, zone: int, stock: Stock) -> Condition | None:
    holds = None if stock[0].zone else _there_are(stock, OwnedBy(ACTOR), zone=zone)
    return holds and (
        of_player(YOU, holds) if whose == "your" else Exists(PlayersWho(EVERYONE, holds))
    )


phrases("term", {"half (your|their) starting life total": Half(StartingLife(), up=False)})


def has_standing(name: Designation, who: Selector = ACTOR, level: int = 1) -> Condition:
    """Whether a player has a designation, such as the monarch, or that level of it."""
    return HasStanding(who, name, level)


_EARLY = Both((TurnOf(YOU), Compare(TurnsTaken(), Comparison.AT_MOST, Num(3))))
phrases("early turn", {"your first , second , or third turn(s) of the game": _EARLY})
rule("fact", "there are <many>")(lambda noun: _there_are((noun, None)))
rule("fact", "<stock> (is|are) exiled with <this>")(
    lambda stock, _: None if stock[0].zone else _there_are(stock, Among(ExiledWith()), zone=EXILE)
)
rule("third player", "target <player kind> who <standing>", placed=True)(
    lambda at, kind, standing: Target(at, PlayersWho(kind, standing))
)


rule("fact", "<stock> (is|are) attached to <particular>")(
    lambda stock, host: _there_are(stock, AttachedTo(host))
)


phrases(
    "fact",
    {
        "you have more life than an opponent": Compare(
            LifeOf(YOU), Comparison.GREATER_THAN, LowestOf(OPPONENTS, LifeOf(ACTOR))
        )
    },
)
