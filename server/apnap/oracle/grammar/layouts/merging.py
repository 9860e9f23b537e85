"""Cards that become one permanent with others: meld (701.42) and mutate (702.140)."""

from __future__ import annotations

from apnap.engine.mechanics.actions.meld import Meld
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.model.abilities import Costs, Keyword, Triggered
from apnap.engine.model.card import Card, Layout
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Condition, Filter, Trigger
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import walk
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.conditions import Both, Exists, Is
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import ControlledBy, Other, OwnedBy, all_of
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.qualities import Named
from apnap.engine.phrases.selectors import THIS, YOU, All, Within
from apnap.oracle.compiler import layout
from apnap.oracle.faces import colors_of
from apnap.oracle.grammar.costs.activated_abilities import both
from apnap.oracle.grammar.keywords.parts import cast_way
from apnap.oracle.grammar.layouts.frames import framed_face
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.printed import PrintedCard, Refusal
from apnap.oracle.resolving.pronouns import HOLE

_YOURS = all_of(OwnedBy(YOU), ControlledBy(YOU))


@layout(Layout.MELD, Layout.MUTATE)
def merging(printed: PrintedCard) -> Card:
    """The card that melds a pair has the result as its second face."""
    faces = tuple([framed_face(face) for face in printed.faces])
    for meld in [node for node in walk(faces[0]) if isinstance(node, Meld)]:
        if faces[-1].name != meld.into:
            raise Refusal("the card data lacks what it melds into", meld.into)
    return Card(printed.name, faces, Layout(printed.layout), colors_of(printed.identity))


def melding(kind: Filter, name: str, into: str, *traits: Filter) -> tuple[Condition, Meld]:
    """That you own and control the source and its partner, both with the `traits`; and the meld."""
    partner = All(all_of(kind, Named(name), _YOURS, Other(), *traits))
    this = Is(Within(THIS, BATTLEFIELD), all_of(_YOURS, *traits))
    return Both((this, Exists(partner))), Meld(partner, name, into)


rule(
    "melding",
    "you both own and control <this> and (a|an) <sort> named <name> , exile them , then meld them"
    " into <name>",
)(lambda _, kind, name, into: melding(kind, name, into))
rule("statement", "if <melding>")(lambda parts: If(*parts))


@rule("triggered", "<trigger> , if [<fact> and] <melding> .")
def melds_when(trigger: Trigger, also: Condition | None, parts: tuple[Condition, Meld]) -> Ability:
    return Triggered(trigger, parts[1], both(also, parts[0]))


@rule("keyword", "mutate <mana>")
def mutate(mana: ManaCost) -> Keyword:
    """Rule 702.140a."""
    return cast_way("mutate", Costs(mana))


alias("keyword name", "<:mutate>")
phrases("happening", {"mutates": On(EventKind.MUTATE, HOLE)})
rule("counted", "times <this> has mutated")(lambda this: Noted(Note.MUTATIONS, this))
