"""Choosing a card name (201.4), and what has the chosen name."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.model.abilities import Static
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Effect, Filter
from apnap.engine.model.notes import Chosen
from apnap.engine.model.terms import ANYWHERE, HAND, TYPE_NAMES
from apnap.engine.phrases.filters import Among
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, All, CameFrom, Those
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import ThatName, ThisWay

_NAMED = HasChosen(Chosen.NAME)

rule("name limit", "<type>")(lambda bit: TYPE_NAMES[bit].lower())
rule("name limit", "non- <type>")(lambda bit: f"non{TYPE_NAMES[bit].lower()}")
phrases("name limit", {"non- basic": "nonbasic"})
rule("name limits", "<name limit>")(lambda limit: (limit,))
rule("name limits", "<name limits> [,] <name limit>")(lambda earlier, last: (*earlier, last))

rule("word choice", "(a|an|any) [<name limits>] card name")(lambda limits: ChooseName(limits or ()))
phrases("word choice", {"a card name other than a basic land card name": ChooseName(("nonbasic",))})

phrases("chosen name", {"the chosen name(s)": _NAMED, "that name": ThatName()})
alias("qualifier", "with <chosen name>")
alias("trait", "has <chosen name>")


@rule(
    "plain static",
    "activated abilities of sources with <chosen name> can't be activated"
    " [<:unless they 're mana abilities>]",
    preference=Preference.SET_PHRASE,
)
def silenced(sources: Filter, unless_mana: str | None) -> tuple[Static, ...]:
    """A source can be in any zone (109.2c), so the ban is put on the players."""
    return (
        Static(
            EVERYONE,
            (CantActivate(AbilityKind(Among(All(sources, ANYWHERE)), mana=not unless_mana)),),
        ),
    )


@act("look at an opponent 's hand", preference=Preference.SET_PHRASE)
def look_at_a_hand() -> Effect:
    return sequence(Choose(AnOpponent()), Look(ACTOR, cards_in(HAND, AnOpponent())))


rule("picked", "all of them with <chosen name>")(lambda named: Those(PILE, named))


rule("done this way", "card(s) exiled from (their|your) <zone> this way")(
    lambda zone: CameFrom(ThisWay(Verb.EXILED), zone)
)
