"""Keywords of Auras, Equipment and Fortifications."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import RemoveTypes
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    Costs,
    Enchant,
    Keyword,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Mod, Selector
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLACK,
    CREATURE,
    GRAVEYARD,
    LAND,
    PLANESWALKER,
    RED,
)
from apnap.engine.phrases.conditions import Exists, Is
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Recall, Target
from apnap.engine.phrases.relations import AttachedTo, PutWith
from apnap.engine.phrases.selectors import THIS, YOU, All, Within
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.keywords.parts import OTHER_CREATURES, THIS_ENTERS, keyword, plain_keyword
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import rule


def attaching(name: str, cost: Costs, hosts: Noun) -> Activated:
    """An ability like equip (702.6a)."""
    target = Target(0, All(hosts.having(ControlledBy(YOU)).what()))
    return Activated(cost, Attach(THIS, target), activation=AS_A_SORCERY, tag=Tag(name))


@rule("keyword", "equip [<one>] <keyword cost>")
def equip(quality: Noun | None, cost: Costs) -> Keyword | None:
    """Rules 702.6a and 702.6c."""
    hosts = Noun((HasType(CREATURE),))
    if quality is None:
        return Keyword("equip", (attaching("equip", cost, hosts),), cost.text())
    if quality.what() == HasType(PLANESWALKER):
        return None
    ability = attaching("equip", cost, hosts.having(quality.what()))
    return Keyword("equip", (ability,), f"{quality.what().text()} {cost.text()}")


@rule("keyword", "fortify <keyword cost>")
def fortify(cost: Costs) -> Keyword:
    """Rule 702.67a."""
    return Keyword("fortify", (attaching("fortify", cost, Noun((HasType(LAND),))),), cost.text())


@rule("keyword", "enchant <player kind>")
def enchant(what: Selector) -> Keyword:
    """Rule 702.5a."""
    return Keyword("enchant", (Enchant(what),), what.text().removeprefix("each "))


@rule("keyword", "enchant <one>")
def enchant_permanent(noun: Noun) -> Keyword | None:
    return enchant(All(noun.what(), noun.zone)) if noun.zone in (BATTLEFIELD, GRAVEYARD) else None


@rule("keyword", "reconfigure <keyword cost>")
def reconfigure(cost: Costs) -> Keyword:
    """Rules 702.151a and 702.151b."""
    attached = Is(THIS, AttachedTo(All(HasType(CREATURE))))
    on = Activated(
        cost, Attach(THIS, Target(0, OTHER_CREATURES)), activation=AS_A_SORCERY, tag=Tag.RECONFIGURE
    )
    off = Activated(cost, Attach(THIS, None), activation=AS_A_SORCERY, tag=Tag.RECONFIGURE)
    off = off.instructed(condition=attached)
    return keyword(
        "reconfigure", on, off, Static(THIS, (RemoveTypes(CREATURE),), attached), detail=cost.text()
    )


def _comes_with(token: Face) -> Triggered:
    """Rules 702.92a, 702.163a and 702.182a."""
    return Triggered(THIS_ENTERS, sequence(Create(YOU, token), Attach(THIS, Recall(Verb.CREATED))))


plain_keyword("living weapon", _comes_with(token_face(BLACK, ("Phyrexian", "Germ"), CREATURE)))
plain_keyword("for Mirrodin!", _comes_with(token_face(RED, ("Rebel",), CREATURE, 2)))
plain_keyword("job select", _comes_with(token_face(0, ("Hero",), CREATURE, 1)))


def reanimating_aura(card: Selector, *becomes: Mod, tapped: bool = False) -> Triggered:
    """An Aura that returns a creature card, enchants only that, and takes it along as it leaves."""
    risen = Recall(Verb.PUT_IN_PLAY)
    ending = Triggered(
        Moves(THIS, BATTLEFIELD), Sacrifice(ControllerOf(risen), Within(risen, BATTLEFIELD))
    )
    effect = sequence(
        Apply(THIS, (*becomes, Grant((enchant(All(all_of(HasType(CREATURE), PutWith()))),)))),
        Put(card, BATTLEFIELD, tapped=tapped),
        Attach(THIS, risen),
        Delay(ending),
    )
    return Triggered(THIS_ENTERS, effect, Exists(Within(THIS, BATTLEFIELD)))
