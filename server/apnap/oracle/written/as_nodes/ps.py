"""Entries for cards under P, from Ps on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import IsChosen
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.counted_loss import LoseCountedMana
from apnap.engine.mechanics.mana.other_players import ActivateForMana
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.excess_and_healing import Heal
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    COLORLESS,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    PERMANENT,
    SORCERY,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, Num, Plus, Recalled, StatOf
from apnap.engine.phrases.caused_events import Compelled
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists
from apnap.engine.phrases.durations import THIS_TURN, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import DefendingPlayer
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.face_down import TurnFaceUp
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, IS_CREATURE
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import for_the_turn, ruling_for
from apnap.oracle.written.copying_parts import copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, kind_of, search_into, to_bottom


@written("Psychic Paper", "68cd067c054f")
def psychic_paper() -> Ability:
    choices = sequence(ChooseName(("creature",)), ChooseWord(WordSort.CREATURE_TYPE))
    return Triggered(said("event", "~ becomes attached to a creature"), choices, immediate=True)


@written("Psychic Paper", "e03f4ecfcdc8")
def psychic_paper_2() -> Ability:
    (cloak,) = said("line", "Equipped creature has ward {1} and can't be blocked.")
    alias = IsChosen(HasChosen(Chosen.NAME)), IsChosen(HasChosen(Chosen.TYPE))
    renamed: Ability = changed(cloak, mods=(*cloak.mods, *alias))
    return renamed


@written("Psychic Pickpocket", "bb117499b1d0")
def psychic_pickpocket() -> Ability:
    bounce = said("clause", "return up to one target nonland permanent to its owner's hand")
    return Triggered(
        enters(THIS), sequence(Connive(THIS), Reflexive(Triggered(WhenDone(), bounce)))
    )


@written("Psychic Rebuttal", "c049274507e1")
def psychic_rebuttal() -> Ability:
    counter = said("clause", "counter target instant or sorcery spell that targets you")
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    countered = Recall(Verb.COUNTERED, "the spell countered this way")
    return Spell(
        sequence(counter, If(Both((mastery, Exists(countered))), Attempt(copy_of(countered))))
    )


@written("Psychic Surgery", "2b2e19e546f9")
def psychic_surgery() -> Ability:
    sort = sequence(Attempt(Put(Some(PILE), EXILE)), Put(PILE, LIBRARY, order=Arrangement.ANY))
    look = Attempt(Look(YOU, TopCards(PLAYER, Num(2))), then=sort)
    return Triggered(On(EventKind.SHUFFLE, player=OPPONENTS), look)


@written("Psychic Theft", "e1ca713f2af5")
def psychic_theft() -> Ability:
    card = Within(THE_EXILED, EXILE)
    take = Put(Some(cards_in(HAND, Targeted(0), HasType(INSTANT | SORCERY))), EXILE)
    later = Delay(Triggered(AT_END, Put(card, HAND), Exists(card)))
    shown = said("clause", "target player reveals their hand")
    return Spell(sequence(shown, take, Apply(card, (MayPlay(),), WhileThere()), later))


@written("Psychotic Episode", "d8b48bdf1b74")
def psychotic_episode() -> Ability:
    show = Look(Target(0, EVERYONE), Union((cards_in(HAND), TopCards(ACTOR))), reveal=True)
    return Spell(sequence(show, to_bottom(Some(Recall(Verb.REVEALED)), None)))


@written("Puca's Mischief", "23ab1fa01a82")
def pucas_mischief() -> Ability:
    cheaper = all_of(
        said("object", "nonland permanents your opponents control").what,
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Targeted(0))),
    )
    pair = Union(
        (Target(0, said("object", "nonland permanents you control")), Target(1, All(cheaper)))
    )
    return Triggered(AtStep(UPKEEP, YOU), Attempt(ExchangeControl(pair)))


@written("Pulmonic Sliver", "b34e104aa95c")
def pulmonic_sliver() -> Ability:
    home = own(Reroute(Moves(THIS, BATTLEFIELD, GRAVEYARD), LIBRARY, optional=True))
    return Static(said("object", "Slivers"), (Grant((home,)),))


@written("Puppet Master", "cbba3a403475")
def puppet_master() -> Ability:
    again = Attempt(Pay(said("cost", "{U}{U}{U}")), then=Put(Within(THIS, GRAVEYARD), HAND))
    effect = sequence(
        Put(Within(SUBJECT, GRAVEYARD), HAND), If(Exists(Recall(Verb.PUT_IN_HAND)), again)
    )
    return Finished(Triggered(dies(Attached("enchanted creature")), effect))


@written("Pure Intentions", "ef5a42778b3f")
def pure_intentions() -> Ability:
    discarded = Compelled(
        Moves(All(IsA(Sort.CARD), ANYWHERE), HAND, verb=Verb.DISCARDED, player=YOU, batch=True)
    )
    return Spell(
        Delay(Triggered(discarded, Put(Within(SUBJECT, GRAVEYARD), HAND)), THIS_TURN, once=False)
    )


@written("Purging Scythe", "f9ba9a828d7d")
def purging_scythe() -> Ability:
    frailest = All(all_of(IS_CREATURE, Extreme(Stat.TOUGHNESS, greatest=False, among=CREATURES)))
    return Triggered(AtStep(UPKEEP, YOU), DealDamage(THIS, Some(frailest), Num(2)))


@written("Pygmy Hippo", "ed055409e25a")
def pygmy_hippo() -> Ability:
    foe = DefendingPlayer()
    drain = sequence(ActivateForMana(foe, held("land")), LoseCountedMana(foe))
    mana = AddMana(YOU, ((COLORLESS,),), amount=Recalled(Memory.MANA_LOST))
    later = Delay(
        Triggered(said("later", "at the beginning of your next main phase"), mana), THIS_TURN
    )
    gain = sequence(ruling_for(THIS, RuleKey.ASSIGNS_NO_DAMAGE), later)
    return Triggered(On(EventKind.UNBLOCKED, THIS), Attempt(drain, then=gain))


@written("Pyramids", "3bda83b61706")
def pyramids() -> Ability:
    doom = On(EventKind.DESTROY, Targeted(1))
    save = for_the_turn(Instead(doom, Triggered(On(EventKind.DESTROY), Heal(SUBJECT)), once=True))
    aura = Destroy(Target(0, said("group", "Auras attached to a land")))
    return Activated(
        said("cost", "{2}"), Modal((aura, sequence(Choose(Target(1, All(HasType(LAND)))), save)))
    )


@written("Pyre of Heroes", "55e84d5db08b")
def pyre_of_heroes() -> Ability:
    victim = Recall(Verb.SACRIFICED)
    bigger = HasStat(
        Stat.MANA_VALUE, Comparison.EXACTLY, Plus(ONE, StatOf(Stat.MANA_VALUE, victim))
    )
    kin = all_of(kind_of("creature card"), bigger, Shares(Aspect.CREATURE_TYPE, victim))
    cost = said("cost", "{2}, {T}, Sacrifice a creature")
    return Activated(cost, search_into(kin, BATTLEFIELD), activation=AS_A_SORCERY)


@written("Pyretic Hunter", "8de4d5288791")
def pyretic_hunter() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Pyretic Hunter", "773f12159289")
def pyretic_hunter_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Pyxis of Pandemonium", "9c96f438d191")
def pyxis_of_pandemonium() -> Ability:
    put = Put(Those(ExiledWith(), HasType(PERMANENT)), BATTLEFIELD, owner_controls=True)
    return Activated(
        said("cost", "{7}, {T}, Sacrifice this artifact"), sequence(TurnFaceUp(ExiledWith()), put)
    )
