"""What can be attached to what, and creatures that become Auras."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.continuous.abilities import Grant, LoseThisAbility
from apnap.engine.mechanics.continuous.endings import ApplyUntilPaid
from apnap.engine.mechanics.continuous.types_and_colors import SetTypes
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.aura_swap import SwapAura
from apnap.engine.model.abilities import Activated, Costs, Keyword
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.terms import ENCHANTMENT
from apnap.engine.rules.attachments import AttachesOnlyTo
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import rule


@rule("ability", "<this> can be attached only to (a|an) <one> .")
def attaches_only_to(this: Selector, noun: Noun) -> Ability | None:
    hosts = noun.group()
    return AttachesOnlyTo(hosts) if hosts else None


@rule(
    "instructions",
    "<this> loses this ability and becomes an Aura enchantment with <keyword> . "
    "attach it to <target> . you may pay <mana> to end this effect .",
)
def becomes_an_aura(this: Selector, enchant: Ability, host: Selector, mana: ManaCost) -> Effect:
    """Rule 116.2c."""
    mods = (LoseThisAbility(), SetTypes(ENCHANTMENT, ("Aura",)), Grant((enchant,)))
    return sequence(ApplyUntilPaid(mods, Costs(mana)), Attach(this, host))


@rule("keyword", "aura swap <keyword cost>")
def aura_swap(cost: Costs) -> Keyword:
    """Rule 702.65a."""
    return keyword("aura swap", Activated(cost, Attempt(SwapAura())), detail=cost.text())
