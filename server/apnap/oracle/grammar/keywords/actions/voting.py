"""Voting (701.38), taking turns, and villainous choices (701.55)."""

from __future__ import annotations

from apnap.engine.mechanics.actions.voting import InTurn, VillainousChoice, Vote, VotedAsYou
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.memory import Memory, stem_of
from apnap.engine.phrases.amounts import Num, Recalled, times
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.selectors import ACTOR, YOU
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.grammar.effects.zone_changes import one_for_each
from apnap.oracle.grammar.sentences.clauses import by
from apnap.oracle.grammar.sentences.repetition import that_often
from apnap.oracle.parsing.parser import alias, phrases, rule, word_class
from apnap.oracle.resolving.scaling import scaled
from apnap.oracle.trees import find


@word_class("ballot")
def ballot(word: str) -> str | None:
    return word.lower() if word.isalpha() else None


def _votes(word: str) -> Recalled:
    return Recalled((Memory.VOTE, word))


def _leads(word: str, or_tied: str | None) -> Condition:
    """There are two words, so one leads if it has more than half of the votes."""
    comparison = Comparison.AT_LEAST if or_tied else Comparison.GREATER_THAN
    return Compare(times(Num(2), _votes(word)), comparison, Recalled(Memory.VOTES_CAST))


rule("vote result", "if <ballot> gets more votes [<:or the vote is tied>] , <statement> .")(
    lambda word, or_tied, effect: If(_leads(word, or_tied), effect)
)


@rule("vote result", "for each <ballot> vote , <effect> .")
def for_each_vote(word: str, effect: Effect) -> Effect | None:
    return that_often(_votes(word), effect)


@rule("per vote", "<effect> for each <ballot> vote", "<acts> for each <ballot> vote")
def per_vote(effect: Effect, word: str) -> Effect | None:
    effect = by(YOU, effect) if effect.roles().actor == ACTOR else effect
    inner = effect.effect if isinstance(effect, As) and effect.who == YOU else effect
    return scaled(inner, _votes(word)) or one_for_each(effect, _votes(word))


alias("vote result", "<per vote> .")
rule("vote result", "<per vote> [,] (and|then) <per vote> .")(sequence)


@rule(
    "instructions",
    "starting with you , each player votes for <ballot> or <ballot> . <vote result> "
    "[<vote result>]",
)
def vote(one: str, other: str, first: Effect, second: Effect | None) -> Effect | None:
    results = sequence(first, second) if second else first
    counted = {
        tally.name for tally in find(results, Recalled) if stem_of(tally.name) is Memory.VOTE
    }
    words = {_votes(one).name, _votes(other).name}
    return sequence(Vote((one, other)), results) if counted == words else None


rule("statement", "starting with you , each player may <acts>")(
    lambda effect: InTurn(Attempt(effect, ACTOR))
)
rule("statement", "<third player> faces a villainous choice — <effect> , or <effect>")(
    lambda who, *options: VillainousChoice(who, options)
)


# Rule 701.31a: this is no Planechase game, so the vote is all that happens.
rule(
    "sentence",
    "starting with you , each player votes for planeswalk or chaos . if planeswalk gets more"
    " votes , planeswalk . if chaos gets more votes or the vote is tied , chaos ensues .",
)(lambda: Vote(("planeswalk", "chaos")))

phrases("event", {"players finish voting": On(EventKind.VOTE)})
rule("standing", "voted for a choice you (voted|<:didn't vote>) for")(
    lambda other: VotedAsYou(alike=not other)
)
