"""Equip, enchant, ward and cycling."""

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.instructions.flow import Attempt
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.model.abilities import Activated, Costs, Enchant, Keyword, Triggered
from apnap.engine.model.events import TARGET
from apnap.engine.model.kinds import Selector
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, HAND, LAND, PLANESWALKER
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import ControlledBy, HasType
from apnap.engine.phrases.references import PLAYER, SOURCE, Target
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All
from apnap.oracle.grammar.casting.costs import DISCARD_THIS
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.parser import rule


def attaching(name: str, cost: Costs, hosts: Noun) -> Activated:
    target = Target(0, All(hosts.having(ControlledBy(YOU)).what()))
    return Activated(cost, Attach(THIS, target), sorcery=True, tag=name)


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
    return enchant(All(noun.what())) if noun.zone == BATTLEFIELD else None


@rule("keyword", "ward <keyword cost>")
def ward(cost: Costs) -> Keyword | None:
    """Rule 702.21a."""
    if cost.mana.x:
        return None
    toll = Attempt(Pay(cost), PLAYER, otherwise=Counter(SOURCE))
    return Keyword("ward", (Triggered(On(TARGET, THIS, player=OPPONENTS), toll),), cost.text())


@rule("keyword", "cycling <keyword cost>")
def cycling(cost: Costs) -> Keyword:
    """Rule 702.29a."""
    ability = Activated(cost.plus(DISCARD_THIS), Draw(YOU, ONE), HAND, tag="cycling")
    return Keyword("cycling", (ability,), cost.text())
