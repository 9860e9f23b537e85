"""Words that only repeat what the card says elsewhere. Where the two differ, it is refused."""

from __future__ import annotations

from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Cost, Effect
from apnap.engine.model.node import walk
from apnap.engine.phrases.filters import Non, State, Status
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.discourse import Discourse
from apnap.oracle.resolving.mentions import parts_of
from apnap.oracle.resolving.pronouns import It, Restating, ThatMuch

_TAPPED = Status(State.TAPPED)


def check_counters(said: Discourse, amount: ThatMuch) -> None:
    """ "Each charge counter removed this way" needs those, and only those, to be removed."""
    if not amount.counter:
        return
    kinds = {
        getattr(node, "kind", "")
        for node in walk(said.root)
        if isinstance(node, (Cost, Effect)) and node.outcome() is Verb.COUNTERS_REMOVED
    }
    if kinds != {amount.counter}:
        raise Refusal(f'what is removed "this way" is not just {amount.counter} counters')


def check_cost(said: Discourse, restating: Restating) -> None:
    """Rule 607.2i: a question about a cost is linked to the ability that offers it."""
    if restating.cost.lower() not in said.setting.costs:
        raise Refusal("the card has no such cost", restating.cost)


def check_adjectives(said: Discourse, it: It) -> None:
    """ "The nonland card" needs a nonland card, and "the tapped creature" a tapped one."""
    if it.noun is None:
        return
    adjectives = [part for part in parts_of(it.noun) if part == _TAPPED or isinstance(part, Non)]
    if not adjectives:
        return
    elsewhere = walk(said.root, It)
    if said.outcomes.has(Verb.TAPPED):
        elsewhere = [_TAPPED, *[node for node in elsewhere if node != Non(_TAPPED)]]
    for adjective in adjectives:
        if adjective not in elsewhere:
            raise Refusal("nothing has been described as its pronoun describes it", it.text())
