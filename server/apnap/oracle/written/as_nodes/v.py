"""Entries for cards under V."""

from __future__ import annotations

from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PLANESWALKER,
    STACK,
)
from apnap.engine.phrases.amounts import CountOf, Num, Recalled, StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, at_least
from apnap.engine.phrases.event_patterns import AtStep, enters
from apnap.engine.phrases.filters import Among, ControlledBy, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import SUBJECT, Recall, Target
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stack import FromSource, TaggedAbility
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.trees import find, rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Valakut Exploration", "5a03c8748905")
def valakut_exploration() -> Ability:
    burn = sequence(Put(ExiledWith(), GRAVEYARD), DealDamage(THIS, OPPONENTS, Recalled(Verb.PUT)))
    return Triggered(AtStep(END, YOU), burn, Exists(ExiledWith()))


@written("Valki, God of Lies // Tibalt, Cosmic Impostor", "80103b87200a")
def valki_god_of_lies() -> Ability:
    creature = Some(cards_in(HAND, Recall(Memory.EACH), said("one", "creature card").what()))
    reveal = said("instructions", "Each opponent reveals their hand.")
    return Triggered(
        enters(THIS), sequence(reveal, ForEach(Memory.EACH, OPPONENTS, ExileUntil(creature)))
    )


@written("Valki, God of Lies // Tibalt, Cosmic Impostor", "9d79df46d843")
def tibalt_cosmic_impostor() -> Ability:
    """Nothing can affect an emblem, so its ability is kept as an effect that knows this Tibalt."""
    playable = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    permission = Apply(All(Among(ExiledWith()), EXILE), (playable,))
    emblem = GetEmblem(
        YOU,
        Face("Emblem", oracle="You may play the cards that Tibalt exiled, with mana of any color."),
    )
    return own(AsEnters(THIS, sequence(emblem, permission)))


@written("Vault 13: Dweller's Journey", "e972d2a62ece")
def vault_13_dwellers_journey() -> Ability:
    two = Put(Some(ExiledWith(), Num(2), Num(2)), BATTLEFIELD, owner_controls=True)
    return Triggered(WhenDone(), sequence(two, Put(ExiledWith(), LIBRARY, position=BOTTOM)))


@written("Vault 21: House Gambit", "8791381c4278")
def vault_21_house_gambit() -> Ability:
    reveal = said("instructions", "Reveal up to five nonland cards from your hand.")
    alike = CountOf(Those(PILE, Shares(Aspect.MANA_VALUE, Tested())))
    matched = CountOf(Those(PILE, SuchThat(at_least(alike, Num(2)))))
    treasures = changed(said("tokens", "a Treasure token"), who=YOU, amount=matched)
    return Triggered(WhenDone(), sequence(reveal, treasures))


@written("Verdant Command", "119099fcf8fc")
def verdant_command() -> Ability:
    loyalty_ability = all_of(TaggedAbility(Tag.LOYALTY), FromSource(HasType(PLANESWALKER)))
    squirrels = said(
        "instructions", "Target player creates two tapped 1/1 green Squirrel creature tokens."
    )
    counter = Counter(changed(said("target", "target ability"), group=All(loyalty_ability, STACK)))
    exile = said("instructions", "Exile target card from a graveyard.")
    return Spell(
        Modal(
            (squirrels, counter, exile, said("instructions", "Target player gains 3 life.")), 2, 2
        )
    )


@written("Veyran, Voice of Duality", "9f0b063eecd2")
def veyran_voice_of_duality() -> Ability:
    cause = said("event", "you cast or copy an instant or sorcery spell")
    return Static(EVERYONE, (Retrigger(said("group", "permanents you control"), cause),))


@written("Vial Smasher the Fierce", "4bd11cbc0fe2")
def vial_smasher_the_fierce() -> Ability:
    planeswalkers = All(all_of(HasType(PLANESWALKER), ControlledBy(ChosenPlayer())))
    hit = DealDamage(
        THIS, Some(Union((ChosenPlayer(), planeswalkers))), StatOf(Stat.MANA_VALUE, SUBJECT)
    )
    first = said("event", "you cast your first spell each turn")
    return Triggered(first, sequence(ChoosePlayer(OPPONENTS, at_random=True), hit))


@written("Vexing Arcanix", "fa53f38b7940", overrides="an empty library would spare the player")
def vexing_arcanix() -> Ability:
    ability: Ability = said(
        "ability",
        "{3}, {T}: Target player chooses a card name, then reveals the top card of their library."
        " If that card has the chosen name, put it into its owner's hand."
        " Otherwise, put it into its owner's graveyard and ~ deals 2 damage to you.",
    )
    return rewrite(ability, DealDamage, lambda damage: changed(damage, to=find(ability, Target)[0]))
