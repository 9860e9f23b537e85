"""Searching, shuffling, milling, and looking at or revealing cards and choosing among them."""

from __future__ import annotations

from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import ALL_OF_THEM, Search, Searchers, Shuffle
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.zone_changes import Put, PutBeneath
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Condition, Effect, Filter, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.terms import GRAVEYARD, HAND, LIBRARY, NOWHERE
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Half, Num, Plus, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Flagged, Not
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, YOU, All, Those, Within
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.effects.zone_changes import Destination
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.phrases.objects import Quantity
from apnap.oracle.grammar.sentences.clauses import act, by, may
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThisWay
from apnap.oracle.trees import rewrite

act("mill <count> card(s)", "mill [a number of] cards equal to <amount>")(lambda n: Mill(ACTOR, n))
act("scry <figure>")(lambda amount: Scry(ACTOR, amount))
act("surveil <figure>")(lambda amount: Scry(ACTOR, amount, surveil=True))
act("shuffle [(your|their) library]")(lambda: Shuffle(ACTOR))


@act(
    "shuffle [(your|their) library] and put <pronoun> <depth> [of (it|your library)]",
    "shuffle and put <pronoun> <depth> in any order",
    preference=Preference.ONE_ACTION,
)
def shuffle_under(what: Selector, position: int) -> Effect | None:
    return Shuffle(ACTOR, what, position) if position >= 0 else None


# Searching (701.23)


@rule("sought", "<quantity> <noun>")
def sought(quantity: Quantity, noun: Noun) -> Some | None:
    if noun.zone != NOWHERE or noun.plural is not (quantity[1] != ONE):
        return None
    return Some(All(noun.what()), *quantity)


rule("sought", "(a|an) <one>")(lambda noun: sought((ONE, ONE), noun))
rule("sought", "all <many>")(lambda noun: sought((ALL_OF_THEM, None), noun))
listing("soughts", "sought", "(and|and/or)")
rule("search for", "<sought>")(lambda some: (some,))
alias("search for", "<soughts>")


rule("one card", "(a|an) <one>")(lambda noun: noun.what() if noun.zone == NOWHERE else None)
listing("one card or", "one card", "or")
rule("sought", "<one card or>")(lambda kinds: sought((ONE, ONE), Noun(kinds, False, NOWHERE)))


phrases(
    "searched zones",
    {
        "library": (LIBRARY, False),
        "library and/or graveyard|graveyard and/or library": (LIBRARY | GRAVEYARD, True),
        "library and graveyard|graveyard and library": (LIBRARY | GRAVEYARD, False),
        "hand and/or library": (LIBRARY | HAND, True),
        "graveyard , hand [,] and/or library": (LIBRARY | GRAVEYARD | HAND, True),
        "graveyard , hand , and library": (LIBRARY | GRAVEYARD | HAND, False),
    },
)


@act("search <whose> <searched zones> for <search for>")
@act(
    "search <whose> <searched zones> for <search for> , where X is <amount>",
    preference=Preference.INNER_X,
)
def search(
    whose: Selector, zones: tuple[int, bool], wanted: tuple[Some, ...], x: Amount | None = None
) -> Effect:
    searched, optional = zones
    found = Search(ACTOR, whose, wanted, searched, optional=optional)
    return rewrite(found, X, lambda _: x) if x else found


phrases("third player", {"each player who searched (their|a) library this way": Searchers()})
phrases(
    "fact",
    {
        "you (search|searched) your library this way": Flagged(
            Verb.SEARCHED, "you searched your library this way"
        )
    },
)

# Looking and revealing

act("look at <moved>")(lambda what: Look(ACTOR, what))
act("reveal <moved>")(lambda what: Look(ACTOR, what, reveal=True))


@act(
    "reveal cards from the top of (your|their) library until (you|they) reveal <sought>",
    "reveal cards from the top of (your|their) library until <sought> (is|are) revealed",
)
def reveal_until(wanted: Some, exile: bool = False) -> Effect | None:
    if wanted.least != wanted.most or not isinstance(wanted.group, All):
        return None
    return DigUntil(ACTOR, wanted.group.what, wanted.least, exile=exile)


act("exile cards from the top of (your|their) library until (you|they) exile <sought>")(
    lambda wanted: reveal_until(wanted, True)
)

# Choosing among those cards

phrases("pile", {"them|those cards|the (milled|revealed|exiled) cards": PILE})
phrases("pile", {"the cards (milled|revealed|exiled) this way": PILE})
phrases("from pile", {"from it|from that hand": PILE})
alias("from pile", "from among <pile>")


def among(pile: Selector, noun: Noun) -> Selector:
    """The cards of a pile that fit a noun."""
    return pile if noun.what() == IsA(Sort.CARD) else Those(pile, noun.what())


@rule("picked", "<sought> <from pile>")
def picked(some: Some, pile: Selector) -> Selector:
    assert isinstance(some.group, All)
    group = among(pile, Noun((some.group.what,)))
    return group if some.least == ALL_OF_THEM else changed(some, group=group)


@rule("picked", "<sought> <from pile> <qualifier>")
def picked_with(some: Some, pile: Selector, qualifier: Filter) -> Selector:
    assert isinstance(some.group, All)
    return picked(changed(some, group=All(all_of(some.group.what, qualifier))), pile)


@rule("picked", "<sought> <:and|and/or> <sought> <from pile>")
def picked_both(one: Some, joiner: str, other: Some, pile: Selector) -> Selector:
    parts = [changed(some, least=ZERO) if joiner == "and/or" else some for some in (one, other)]
    return Union(tuple([picked(some, pile) for some in parts]))


@rule("picked", "<soughts run> and/or <sought> <from pile>")
def picked_any(earlier: tuple[Some, ...], last: Some, pile: Selector) -> Selector:
    return Union(tuple([picked(changed(some, least=ZERO), pile) for some in (*earlier, last)]))


alias("single", "<picked>")
rule("some", "any number of (them|those cards)", placed=True)(
    lambda at: Some(It(at, True), ZERO, None)
)
phrases("moved", {"the rest of those [exiled] cards": REST})
phrases("moved", {"(the exiled|all revealed) cards (not|that weren't) cast this way": PILE})
phrases("moved", {"the (rest|other|others)|the rest of (them|the [revealed] cards)": REST})
rule("moved", "<number>")(lambda count: Some(PILE, Num(count), Num(count)))
rule("moved", "all other cards (revealed|exiled) this way", preference=Preference.SET_PHRASE)(
    lambda: REST
)
phrases("moved", {"the top card": TopCards(ACTOR)})
rule("moved", "[a number of] cards from the top of <whose> library equal to <amount>")(TopCards)
act("mill half (your|their) library [,] rounded <:up|down>")(
    lambda way: Mill(ACTOR, Half(CountOf(cards_in(LIBRARY)), up=way == "up"))
)
rule("moved", "all cards revealed this way that weren't put onto the battlefield")(lambda: PILE)


@rule("picked", "<sought> (milled|revealed) this way")
def picked_this_way(some: Some) -> Selector | None:
    return picked(some, PILE) if some.least != ALL_OF_THEM else None


@rule("sentences", "<sentences> if you (don't|didn't) put <pronoun> <destination> , <statement> .")
def if_left(
    earlier: Sentences, card: Selector, where: Destination, effect: Effect
) -> Sentences | None:
    """It applies whether the card could not be put there, or the player chose not to."""
    if where.zone == LIBRARY:
        return None
    return (*earlier, If(Not(Exists(Within(card, where.zone))), effect))


phrases(
    "done", {"put into your hand": Verb.PUT_IN_HAND, "put onto the battlefield": Verb.PUT_IN_PLAY}
)
phrases("put where", {"into your hand": Verb.PUT_IN_HAND, "onto the battlefield": Verb.PUT_IN_PLAY})


@rule("fact", "you [<:didn't|don't>] put (a|an) <one> <put where> this way")
def put_this_way(denied: str | None, noun: Noun, verb: Verb) -> Condition:
    done = Exists(Those(ThisWay(verb), noun.what()))
    return Not(done) if denied else done


def _fallen(verb: Verb, where: str, *owned: Filter) -> None:
    """Only the reading whose verb the ability uses is accepted."""
    graves: Selector = Within(ThisWay(verb), GRAVEYARD)
    graves = Those(graves, all_of(*owned)) if owned else graves
    rule("done this way", f"<noun> {where}")(lambda noun: Those(graves, noun.what()))
    rule("fact", f"(a|an) <one> (is|was) {where}")(lambda noun: Exists(Those(graves, noun.what())))
    rule("picked", f"<sought> {where}")(
        lambda some: picked(some, graves) if some.least != ALL_OF_THEM else None
    )


for _verb in (Verb.DESTROYED, Verb.MILLED, Verb.SACRIFICED, Verb.PUT):
    _fallen(
        _verb, "put into ((a|their|its owner's|that player's) graveyard(s)|graveyards) this way"
    )
    _fallen(_verb, "put into your graveyard this way", OwnedBy(YOU))
_DIED = Within(ThisWay(Verb.DESTROYED), GRAVEYARD)
phrases("fact", {"that creature dies this way": Exists(_DIED)})


@rule("clause", "<player> may <act> , then put <placement>", preference=Preference.ONE_PROCESS)
def may_then_the_rest(who: Selector, first: Effect, rest: Put) -> Effect | None:
    """The rest are put away whether or not the player took the option."""
    return sequence(may(who, first), by(who, rest)) if rest.what == REST and who == YOU else None


act(
    "exile cards from the top of (your|their) library until (you|they) (exile|have exiled)"
    " cards with total mana value <number> or greater [this way]"
)(lambda total: DigUntil(ACTOR, IsA(Sort.CARD), Num(total), exile=True, total=Stat.MANA_VALUE))
rule("moved", "all but the bottom (card|<number> cards) of (your|their) library")(
    lambda kept: TopCards(ACTOR, Plus(CountOf(cards_in(LIBRARY)), Num(-(kept or 1))))
)


act("put <object> into its owner 's library just beneath the top <figure> cards of that library")(
    PutBeneath
)
