"""Choices among several objects: limits on sets, piles, and keeping some."""

from __future__ import annotations

from dataclasses import replace

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    OfChosenKind,
    WordSort,
)
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.exiling import ExileUntil
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put, TopOrBottom
from apnap.engine.mechanics.spells.permissions import CastNow
from apnap.engine.model.kinds import Amount, Effect, Filter, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import EXILE, GRAVEYARD, NOWHERE
from apnap.engine.phrases.amounts import ONE, ZERO, Num
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Flagged, Not
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, OPPONENTS, YOU, All, Those
from apnap.engine.phrases.set_limits import Alike, OnePerPlayer, OnePerType, Totalling
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.effects.zone_changes import Destination
from apnap.oracle.grammar.phrases.nouns import Noun, Place
from apnap.oracle.grammar.phrases.objects import Quantity
from apnap.oracle.grammar.sentences.clauses import act, by
from apnap.oracle.grammar.sentences.verbs import given
from apnap.oracle.parsing.parser import listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThatPlayer
from apnap.oracle.trees import contains, find, rewrite

# Limits on a set of targets or choices

phrases(
    "limit",
    {
        "controlled by the same player": Alike(Aspect.CONTROLLER),
        "controlled by the same opponent": all_of(
            Alike(Aspect.CONTROLLER), ControlledBy(OPPONENTS)
        ),
        "controlled by different players|with different controllers": Alike(
            Aspect.CONTROLLER, differ=True
        ),
        "(with|that each have) different names": Alike(Aspect.NAME, differ=True),
        "with different mana values": Alike(Aspect.MANA_VALUE, differ=True),
        "with different powers": Alike(Aspect.POWER, differ=True),
    },
)
rule("limit", "that share a <Aspect:creature type|land type|card type|color>")(Alike)
rule("limit", "with total <stat> <comparison>")(
    lambda stat, test: Totalling(stat, test[1]) if test[0] is Comparison.AT_MOST else None
)
rule("noun", "<noun> <limit>", preference=Preference.TRAILING)(
    lambda noun, limit: noun.having(limit) if noun.plural else None
)


@rule("noun", "<noun> (from|in) a single graveyard")
def single_graveyard(noun: Noun) -> Noun | None:
    return (
        replace(noun.having(Alike(Aspect.OWNER)), zone=GRAVEYARD) if noun.zone == NOWHERE else None
    )


# Cards whose zone is named after something else


@rule("some", "<sought> at random (from|in) <place>")
def at_random(some: Some, place: Place) -> Some | None:
    group = _placed(some.group, place)
    return changed(some, group=group, at_random=True)


def _placed(group: Selector, place: Place) -> All:
    assert isinstance(group, All)
    return All(place.holding(Noun((group.what,))).what(), place.zone)


@rule("card target", "[<quantity>] target <noun>", placed=True)
def card_target(at: int, quantity: Quantity | None, noun: Noun) -> Target | None:
    least, most = quantity or (ONE, ONE)
    if noun.zone != NOWHERE or noun.plural is not (most != ONE):
        return None
    return Target(at, All(noun.what()), least, most)


listing("card targets", "card target", "and")


@rule("moved", "<card targets> from <place>")
def several_from(targets: tuple[Target, ...], place: Place) -> Selector:
    return Union(tuple([changed(target, group=_placed(target.group, place)) for target in targets]))


@rule("moved", "[a number of] cards from <place> equal to <amount>")
def so_many_from(place: Place, amount: Amount) -> Selector:
    return Some(_placed(All(IsA(Sort.CARD)), place), amount, amount)


rule("some", "<some> of (your|their) choice <qualifier>")(
    lambda some, fits: _narrowed(some, fits) if isinstance(some.group, All) else None
)


def _narrowed(some: Some, fits: Filter) -> Some:
    assert isinstance(some.group, All)
    return changed(some, group=All(all_of(some.group.what, fits), some.group.zone))


# An opponent chooses

rule("clause", "an opponent chooses <object>")(
    lambda what: As(AnOpponent(), Choose(what)) if isinstance(what, (Some, OnePile)) else None
)

# Keeping some

listing("kinds kept", "kind kept", "and")
rule("kind kept", "(a|an) <kind>")(lambda noun: noun.what() if noun.plural is False else None)


@rule("kept", "<some>")
def kept(some: Some) -> AllBut | None:
    return AllBut(some.group, (some,)) if isinstance(some.group, All) else None


@rule("kept", "<kinds kept> from among the <many>")
def one_of_each(kinds: tuple[Filter, ...], noun: Noun) -> AllBut | None:
    group = noun.group()
    if group is None:
        return None
    return AllBut(group, tuple([_narrowed(Some(group), kind) for kind in kinds]))


@act(
    "choose <kept> (, then|and) <:sacrifice|sacrifices|discard|discards|exile|exiles|destroy> "
    "the rest",
    preference=Preference.ONE_ACTION,
)
def keep(rest: AllBut, verb: str) -> Effect:
    if verb.startswith("exile"):
        return Put(rest, EXILE, who=ACTOR)
    if verb == "destroy":
        return Destroy(rest)
    return Sacrifice(ACTOR, rest) if verb.startswith("sacrifice") else Discard(ACTOR, rest)


# Piles (700.3)

act("separate <object> into two piles")(lambda what: Separate(ACTOR, what))
rule("clause", "an opponent separates <object> into two piles")(
    lambda what: Separate(AnOpponent(), what)
)
phrases("moved", {"(one|that|the chosen) pile": OnePile()})
phrases("object", {"one of (those|the) piles": OnePile()})


# Either end of a library


@act("put <object> on (your|their) choice of the top or bottom of <owner's> library")
def top_or_bottom(what: Selector, _: bool) -> Effect:
    return TopOrBottom(ACTOR, what)


@act("put <object> into <owner's> library <depth> or on the bottom")
def deep_or_bottom(what: Selector, _: bool, depth: int) -> Effect:
    return TopOrBottom(ACTOR, what, depth)


# A target for each player


@rule(
    "statement",
    "for each (<player kind>|<:other player>) , <effect>",
    preference=Preference.SET_PHRASE,
)
def target_for_each(kind: Selector | None, _: str | None, effect: Effect) -> Effect | None:
    """The targets are one instance of the word, and the instruction acts on them together."""
    targets = find(effect, Target)
    if len(targets) != 1 or targets[0].most != ONE or not isinstance(targets[0].group, All):
        return None
    one, group = targets[0], targets[0].group
    if not contains(one, ThatPlayer) or len(find(effect, ThatPlayer) + find(effect, It)) != 1:
        return None
    fits = all_of(group.what, OnePerPlayer(required=one.least == ONE))
    several = rewrite(All(fits, group.zone), ThatPlayer, lambda _: kind or OPPONENTS)
    return _on_each(effect, changed(one, group=several, least=ZERO, most=None))


def _on_each(effect: Effect, targets: Target) -> Effect | None:
    inner = effect.effect if isinstance(effect, As) and effect.who == YOU else effect
    if isinstance(inner, Attempt) and inner.who == YOU and not (inner.then or inner.otherwise):
        if isinstance(inner.effect, CastNow):
            return changed(inner, effect=changed(inner.effect, what=targets, several=True))
        optional = Some(targets, ZERO, None)
        return changed(inner.effect, what=optional) if isinstance(inner.effect, Put) else None
    if not isinstance(
        inner, (Put, ExileUntil, Destroy, Tap, Choose, Apply, AddCounters, DealDamage, CreateCopy)
    ):
        return None
    return rewrite(effect, Target, lambda _: targets)


@rule("third player", "<third player> chosen at random [from among your opponents]")
@rule("target", "<target> chosen at random")
@rule("mixed target", "<mixed target> chosen at random")
def random_target(target: Selector) -> Selector | None:
    return (
        changed(target, at_random=True)
        if isinstance(target, Target) and target.most == ONE
        else None
    )


# Choosing a player, and guessing

rule(
    "clause",
    "[you] choose (a|an) <player kind> [<:at random>]",
    preference=Preference.GENERAL_WORDING,
)(lambda group, chance: ChoosePlayer(group, at_random=bool(chance)))
act("choose <number>", preference=Preference.GENERAL_WORDING)(
    lambda count: Choose(Some(PILE, Num(count), Num(count)))
)
phrases("word choice", {"land or nonland": ChooseWord(WordSort.KIND, ("land", "nonland"))})
phrases("chosen quality", {"the chosen kind": OfChosenKind()})
phrases("fact", {"they guessed wrong": Not(Flagged(Memory.GUESSED_RIGHT, "they guessed right"))})
act("separate <object> into a face-down pile and a face-up pile")(
    lambda what: Separate(ACTOR, what, face_down=True)
)


@rule(
    "statement",
    "for each card type , you may (exile a card of that type <from pile>"
    "|put a card of that type <from pile> <destination>)",
)
def one_per_type(exiled: Selector | None, pile: Selector | None, to: Destination | None) -> Effect:
    cards = Some(Those(given(exiled, pile), OnePerType()), ZERO, None)
    return by(YOU, (to or Destination(EXILE)).take(cards))
