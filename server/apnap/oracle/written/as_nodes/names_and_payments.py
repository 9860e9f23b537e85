"""Cards that choose several names, or that cap a payment of any amount."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, YOU
from apnap.engine.phrases.unions import Union
from apnap.oracle.trees import find, rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Nameless Race", "19d4280b4a5d")
def nameless_race() -> Ability:
    most = said(
        "amount",
        "the number of white nontoken permanents your opponents control"
        " plus the number of white cards in your opponents' graveyards",
    )
    return Static(THIS, (AsEnters(THIS, PayChosenAmount(YOU, Currency.LIFE, most=most)),))


@written("Null Chamber", "e72011d963b6")
def null_chamber() -> Ability:
    name = ChooseName(("nonbasic",), adds=True)
    both = sequence(Choose(AnOpponent()), As(Union((YOU, AnOpponent())), name))
    return Static(THIS, (AsEnters(THIS, both),))


@written("Day of the Moon", "aea168962e36")
def day_of_the_moon() -> Ability:
    chapter: Ability = said(
        "chapter", "Choose a creature card name, then goad all creatures with that name."
    )
    return rewrite(chapter, ChooseName, lambda choice: changed(choice, adds=True))


@written("Vexing Arcanix", "fa53f38b7940", overrides="an empty library would spare the player")
def vexing_arcanix() -> Ability:
    ability: Ability = said(
        "ability",
        "{3}, {T}: Target player chooses a card name, then reveals the top card of their library."
        " If that card has the chosen name, put it into its owner's hand."
        " Otherwise, put it into its owner's graveyard and ~ deals 2 damage to you.",
    )
    return rewrite(ability, DealDamage, lambda damage: changed(damage, to=find(ability, Target)[0]))
