"""What a pronoun means.

It is the latest thing mentioned that agrees with it in kind, number and noun, with the
exceptions stated below.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from apnap.engine.model.abilities import Spell
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import walk
from apnap.engine.model.terms import LEGENDARY, LIBRARY
from apnap.engine.phrases.filters import Status
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.references import RECIPIENT, SOURCE, SUBJECT
from apnap.engine.phrases.selectors import ACTOR, OPPONENTS, THIS, This
from apnap.engine.phrases.unions import Union
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.discourse import Discourse, Place
from apnap.oracle.resolving.mentions import Mention, describe
from apnap.oracle.resolving.pronouns import It, Section, ThatPlayer
from apnap.oracle.resolving.restatements import check_adjectives
from apnap.oracle.trees import contains, find


def settled(said: Discourse, it: It) -> Selector | None:
    """A subject is repeated for each of its verbs, and means the same every time."""
    for binding in said.bindings.made:
        if binding.pronoun == it and binding.meaning not in (ACTOR, RECIPIENT):
            return binding.meaning
    return None


def bind_it(said: Discourse, it: It, place: Place, *, of_another: bool = False) -> Selector:
    """`of_another` is for "its controller", which would be "you" if "it" were the source."""
    if meaning := settled(said, it):
        return meaning
    check_adjectives(said, it)
    things = [mention for mention in said.before(it.at, place) if mention.thing]
    if it.implied:  # a card from a library is what is being measured
        things = [mention for mention in things if not mention.zones & LIBRARY]
    agreeing = [mention for mention in things if mention.fits(it)]

    def bind(meaning: Selector, origin: Section = Section.OUTSIDE) -> Selector:
        options = {m.selector: m.phrase or m.selector for m in agreeing if m.may_be(it)}
        return said.bindings.bind(it, meaning, origin, options)

    if it.personal and not (_has_made_a_character(said) or said.setting.spell):
        return bind(THIS)
    chosen = list(dict.fromkeys([mention for mention in things if mention.chosen]))
    if it.chosen and it.plural and len(chosen) > 1 and not any(m.plural for m in chosen):
        return bind(Union(tuple([said.refer(mention) for mention in chosen])), chosen[-1].section)
    own = [mention for mention in place.arguments if mention in agreeing]
    if it.possessive and own and not of_another and not (said.setting.spell and own[0].is_this()):
        return bind(said.refer(own[0]), own[0].section)  # "deals damage equal to its power"
    fitting = agreeing
    if it is place.direct:  # if it were another of the instruction's own, it would be "itself"
        fitting = [mention for mention in fitting if mention not in own]
        if it.noun and not fitting:
            fitting = agreeing
    elif not it.possessive and said.words[it.at - 1 : it.at] == [
        "blocks"
    ]:  # it never blocks itself
        fitting = [mention for mention in fitting if mention not in own]
    others = [mention for mention in fitting if not mention.is_this()]
    if it.noun or ((of_another or isinstance(said.root, Spell)) and others):
        fitting = others
    if it is place.direct and place.roles.needs_permanent:
        fitting = [mention for mention in fitting if not mention.spent] or fitting
    fitting = _likeliest(it, fitting)
    if _is_each_recipient(it, fitting, place, said.words):
        return bind(RECIPIENT)
    if fitting:
        if things[-1].each and not (it.plural or it.noun or things[-1] in place.arguments):
            raise Refusal('"it" could mean each of several objects')
        return bind(said.refer(fitting[-1]), fitting[-1].section)
    if not (things or it.noun or it.plural) and contains(said.root, This):
        return bind(THIS)  # the condition is read before the instruction that it follows
    counted = said.mentions.counted
    if it.plural and it.noun and counted and describe(counted, counted).fits(it):
        return bind(counted)  # "for each creature you control. Those creatures"
    if it.plural and not it.noun and it.prefers is None:
        return bind_player(said, it, place)  # "them" is a player too
    raise Refusal("a pronoun has nothing to refer to")


def _has_made_a_character(said: Discourse) -> bool:
    """Only a legendary token is called "he" or "she"."""
    tokens = [node for node in walk(said.root) if isinstance(node, Face)]
    legendary = any(token.supertypes & LEGENDARY for token in tokens)
    return legendary and said.outcomes.last_verb() is Verb.CREATED


def bind_player(said: Discourse, pronoun: It | ThatPlayer, place: Place) -> Selector:
    """The latest player who was named, outright or as the holder of an object."""
    named = [(m, who) for m in said.before(pronoun.at, place) if (who := _player_in(m))]
    options = {who: (m.phrase or who) if m.player else who for m, who in named}
    for (_, subject), (_, following) in pairwise(named):
        if following == ACTOR and subject != ACTOR:  # one player, under two names
            options.pop(subject, None)
    recipients = _recipients(place)
    if recipients and recipients.player:
        return said.bindings.bind(pronoun, RECIPIENT, Section.OUTSIDE)
    things = [m for m in said.before(pronoun.at, place) if m.thing and not (m.plural or m.each)]
    if not named and things and "owner" in said.words[: pronoun.at]:  # "to its owner's hand"
        return said.bindings.bind(pronoun, OwnerOf(said.refer(things[-1])), things[-1].section)
    if not named:
        raise Refusal('"that player" has no one to refer to')
    mention, who = named[-1]
    if isinstance(pronoun, ThatPlayer) and pronoun.opponent:
        if isinstance(mention.phrase or who, ControllerOf):  # the words never called them one
            called = [pair for pair in named if pair[0].player and pair[0].phrase == OPPONENTS]
            mention, who = called[-1] if called else named[-1]
    elif said.words[pronoun.at] == "They" and not mention.player:
        players = [pair for pair in named if pair[0].player]
        if players and isinstance(players[-1][1], ControllerOf):
            mention, who = players[-1]  # "its controller exiles that opponent's card. They may"
    if mention.player and mention.each:
        raise Refusal('"that player" could mean each of several players')
    again = said.refer(mention)
    return said.bindings.bind(pronoun, again if mention.player else who, mention.section, options)


def _player_in(mention: Mention) -> Selector | None:
    if mention.player:
        return mention.selector
    holder = mention.holder
    return None if holder is None or contains(holder, It, ThatPlayer) else holder


def _recipients(place: Place) -> Mention | None:
    """The group whose members the instruction takes one by one, if there is one."""
    if place.roles.each_in_turn and place.arguments and place.arguments[-1].each:
        return place.arguments[-1]
    return None


def _is_each_recipient(it: It, fitting: list[Mention], place: Place, words: list[str]) -> bool:
    """In "each creature gets +1/+1 for each counter on it", it is each in turn."""
    recipients = _recipients(place)
    if not (recipients and recipients.thing) or it.plural or it is place.direct:
        return False
    if it.noun or not fitting:
        return not fitting
    sentence = " ".join(words[: it.at]).rpartition(".")[2].lower()
    return "each" in sentence.replace("for each", "").split()


def _likeliest(it: It, fitting: list[Mention]) -> list[Mention]:
    """Each preference narrows the candidates, unless it would leave none."""

    def prefer(wanted: Callable[[Mention], object]) -> list[Mention]:
        return [mention for mention in fitting if wanted(mention)] or fitting

    if it.prefers is not None:
        fitting = prefer(lambda mention: not mention.player)
        return prefer(lambda mention: mention.is_called(It(it.at, noun=it.prefers)))
    if it.noun is None:  # with no number either, it is "that permanent or player"
        return prefer(lambda mention: mention.player) if it.plural is None else fitting
    noun, postures = it.noun, [status.word.value for status in find(it.noun, Status)]
    fitting = list(dict.fromkeys(fitting[::-1]))[::-1]
    fitting = prefer(lambda mention: mention.chosen and it.chosen)
    fitting = prefer(lambda mention: mention.posture in postures)
    fitting = prefer(lambda mention: mention.is_placed_like(noun))
    fitting = prefer(lambda mention: not mention.player)
    if {mention.selector for mention in fitting[-2:]} == {SUBJECT, SOURCE}:
        fitting = prefer(lambda mention: not mention.named)
        fitting = prefer(lambda mention: mention.is_called(it))
        if [mention.selector for mention in fitting[-2:]] == [SUBJECT, SOURCE]:
            return fitting[:-1]  # the text has the damaged one last
        if fitting[-2:] and fitting[-1].posture and SOURCE in [m.selector for m in fitting]:
            return prefer(lambda mention: mention.selector == SOURCE)  # "blocks a creature"
    return fitting
