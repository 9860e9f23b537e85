"""Mana symbols in costs (107.4), where spent mana came from, and having a mana ability."""

from apnap.engine.mechanics.spells.activating import HasManaAbility
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.mana_symbols import ManaSymbols
from apnap.engine.phrases.stack import ThisAbility
from apnap.oracle.parsing.parser import alias, phrases, rule

alias("mana costs", "<object's> mana cost(s)", "the mana cost(s) of <object>")
rule("per", "<color> mana symbol in <mana costs>")(ManaSymbols)
rule("counted", "<color> mana symbols in <mana costs>")(ManaSymbols)


def _snow(what: Selector) -> Amount:
    """Rule 107.4h."""
    return ManaSpent(what, source="Snow")


rule("per", "{S} spent <spent on>")(_snow)
rule("term", "the amount of {S} spent <spent on>")(_snow)
rule("fact", "{S} was spent <spent on>")(lambda what: at_least(_snow(what)))
rule("spent on", "to activate this ability")(ThisAbility)

phrases("feature", {"a mana ability|mana abilities": HasManaAbility()})
