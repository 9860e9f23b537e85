"""Entries for cards under D."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import MayPlay, PayInstead
from apnap.engine.model.abilities import (
    Activated,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, StatOf, X, times
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, Not
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, dies
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import PutWith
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
from apnap.engine.phrases.stack import OwnTargets, TargetsOf
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.attaching import attaching, reanimating_aura
from apnap.oracle.grammar.keywords.abilities.casting_later import gains_suspend
from apnap.oracle.grammar.keywords.parts import GROW, SACRIFICE_SELF, THIS_ENTERS, YOURS
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Drown in the Loch", "65d5f87f27d2")
def drown_in_the_loch() -> Ability:
    graveyard = CountOf(cards_in(GRAVEYARD, ControllerOf(Tested())))
    cheap = SuchThat(Compare(StatOf(Stat.MANA_VALUE, Tested()), Comparison.AT_MOST, graveyard))
    spell = Target(0, All(all_of(IsA(Sort.SPELL), cheap), STACK))
    creature = Target(1, All(all_of(HasType(CREATURE), cheap)))
    return Spell(Modal((Counter(spell), Destroy(creature))))


@written("Dance of the Dead", "0a6a3d5aedd4")
def dance_of_the_dead() -> Ability:
    return reanimating_aura(Within(Attached(), GRAVEYARD), LoseAbilities(("enchant",)), tapped=True)


@written("Dream Halls", "f8a84970d25c")
def dream_halls() -> Ability:
    cards = cards_in(HAND, ACTOR, all_of(Other(), Shares(Aspect.COLOR, THIS)))
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, paying(UseObjects(Spending.DISCARD, cards)))
    return Static(EVERYONE, (PayInstead(IsA(Sort.SPELL), way),))


@written("Dack Fayden", "1e13066c8e24")
def dack_fayden() -> Ability:
    taking = Apply(Within(TargetsOf(SUBJECT), BATTLEFIELD), (SetController(YOU),))
    ability = Triggered(
        said("trigger", "whenever you cast a spell that targets one or more permanents"), taking
    )
    return loyalty(
        said("loyalty cost", "−6"),
        GetEmblem(YOU, Face("Emblem", abilities=(changed(ability, zone=COMMAND),))),
    )


@written("Dragonhawk, Fate's Tempest", "213eac449dd3")
def dragonhawk_fates_tempest() -> Ability:
    exile = Put(
        TopCards(
            YOU, said("amount", "the number of creatures you control with power 4 or greater")
        ),
        EXILE,
    )
    cards = Recall(Verb.EXILED)
    damage = DealDamage(THIS, OPPONENTS, times(Num(2), CountOf(Within(cards, EXILE))))
    effect = sequence(
        exile,
        Apply(cards, (MayPlay(lands=True),), UntilNext(YOU, END)),
        Delay(Triggered(AtStep(END, YOU), damage)),
    )
    return Triggered(said("trigger", "whenever ~ enters or attacks"), effect)


@written("Domri, Anarch of Bolas", "ea3dc8f185e3")
def domri_anarch_of_bolas() -> Ability:
    spells = All(all_of(HasType(CREATURE), CastBy(YOU)), STACK)
    safe = Apply(spells, (Ruling(RuleKey.CANT_BE_COUNTERED),), THIS_TURN)
    return loyalty(
        said("loyalty cost", "+1"), sequence(said("instructions", "Add {R} or {G}."), safe)
    )


@written("Delay", "8592094fcff1")
def delay() -> Ability:
    card = Within(Recall(Verb.COUNTERED), EXILE)
    countering = Counter(said("object", "target spell"), EXILE)
    return Spell(sequence(countering, AddCounters(card, "time", Num(3)), gains_suspend(card)))


@written("Diabolic Servitude", "eb5131b31f53")
def diabolic_servitude() -> Ability:
    servant = All(all_of(HasType(CREATURE), PutWith()))
    return Triggered(
        dies(servant), sequence(Put(SUBJECT, EXILE), Put(Within(THIS, BATTLEFIELD), HAND))
    )


@written("Diabolic Servitude", "b470bcfe4761")
def diabolic_servitude_2() -> Ability:
    return Triggered(
        Moves(THIS, BATTLEFIELD), Put(All(all_of(HasType(CREATURE), PutWith())), EXILE)
    )


@written("Dragonlord Kolaghan", "15ec2dff935a")
def dragonlord_kolaghan() -> Ability:
    cast = said("trigger", "whenever an opponent casts a creature or planeswalker spell")
    return Triggered(
        While(cast, Is(SUBJECT, Shares(Aspect.NAME, cards_in(GRAVEYARD, PLAYER)))),
        LoseLife(PLAYER, Num(10)),
    )


@written("Dragonfire Blade", "ae9e5edb789e")
def dragonfire_blade() -> Ability:
    less = ChangeCost(ManaCost(1), Variety(Aspect.COLOR, OwnTargets()), aimed=True)
    ability = attaching("equip", said("cost", "{4}"), Noun((HasType(CREATURE),)))
    return Keyword("equip", (changed(ability, modifiers=(OwnCost(less),)),), "{4}")


@written("Draco", "cc5079f7b4b2")
def draco() -> Ability:
    missing = Plus(
        Num(5),
        times(Num(-1), said("amount", "the number of basic land types among lands you control")),
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(Costs(ManaCost(2)), missing), otherwise=SACRIFICE_SELF)
    )


@written("Derevi, Empyrial Tactician", "b9ae2ad7a162")
def derevi_empyrial_tactician() -> Ability:
    return Activated(said("cost", "{1}{G}{W}{U}"), Put(Within(THIS, COMMAND), BATTLEFIELD), COMMAND)


@written("Druid of Purification", "44db20573ee9")
def druid_of_purification() -> Ability:
    choosing = InTurn(
        Attempt(Choose(Some(said("object", "artifacts and enchantments you don't control"))), ACTOR)
    )
    return Triggered(THIS_ENTERS, sequence(choosing, Destroy(Recall(Memory.SET_ASIDE))))


@written("Djinn of Infinite Deceits", "0eb49576029a")
def djinn_of_infinite_deceits() -> Ability:
    ability: Activated = said(
        "activated", "{T}: Exchange control of two target nonlegendary creatures."
    )
    return ability.instructed(condition=Not(said("window", "during combat")))


@written("Declaration in Stone", "ada1b75f03ce")
def declaration_in_stone() -> Ability:
    namesakes = All(
        all_of(
            HasType(CREATURE),
            ControlledBy(ControllerOf(Targeted(0))),
            Shares(Aspect.NAME, Targeted(0)),
        )
    )
    exile = Put(Union((said("object", "target creature"), namesakes)), EXILE)
    clues = changed(
        said("act", "investigate"),
        who=ControllerOf(Targeted(0)),
        amount=CountOf(Those(Recall(Verb.EXILED), Non(IsA(Sort.TOKEN)))),
    )
    return Spell(sequence(exile, clues))


@written("Due Respect", "163f73c19b4b")
def due_respect() -> Ability:
    return Spell(
        sequence(
            Apply(YOU, (AsEnters(All(HasType(PERMANENT)), EnterTapped()),), THIS_TURN),
            Draw(YOU, ONE),
        )
    )


@written("Daretti, Ingenious Iconoclast", "fa678fd356e9")
def daretti_ingenious_iconoclast() -> Ability:
    artifact = Target(
        0, Union((said("object", "artifacts"), said("object", "artifact cards in graveyards")))
    )
    return loyalty(said("loyalty cost", "−6"), CreateCopy(YOU, artifact, amount=Num(3)))


@written("Dark Deal", "bbe38fd13f29")
def dark_deal() -> Ability:
    fewer = Plus(CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR))), Num(-1))
    return Spell(
        sequence(said("instructions", "Each player discards their hand."), Draw(EVERYONE, fewer))
    )


@written("Dark Knight's Greatsword", "b2953b82d344")
def dark_knights_greatsword() -> Ability:
    ability = attaching("equip", said("cost", "Pay 3 life"), Noun((HasType(CREATURE),)))
    return Keyword("equip", (ability.instructed(per_turn=1),), "pay 3 life, once each turn")


@written("Decree of Annihilation", "94d7defc764e")
def decree_of_annihilation() -> Ability:
    return Spell(
        Put(
            Union(
                (All(HasType(ARTIFACT | CREATURE | LAND)), All(IsA(Sort.CARD), GRAVEYARD | HAND))
            ),
            EXILE,
        )
    )


@written("Devouring Greed", "0944e562ea41")
def devouring_greed() -> Ability:
    loss = times(Num(2), Plus(ONE, CountOf(Recall(Verb.SACRIFICED))))
    return Spell(
        sequence(LoseLife(Target(0, EVERYONE), loss), GainLife(YOU, Recalled(Verb.LIFE_LOST)))
    )


@written("Divine Reckoning", "622f4478ee48")
def divine_reckoning() -> Ability:
    creatures = All(all_of(HasType(CREATURE), ControlledBy(ACTOR)))
    spared = Non(Among(Recall(Memory.SET_ASIDE)))
    return Spell(
        sequence(
            As(EVERYONE, Choose(Some(creatures))), Destroy(All(all_of(HasType(CREATURE), spared)))
        )
    )


@written("Doppelgang", "3016cdb290b6")
def doppelgang() -> Ability:
    return Spell(CreateCopy(YOU, said("object", "X target permanents"), amount=X()))


@written("Dose of Dawnglow", "8e9ea316c083")
def dose_of_dawnglow() -> Ability:
    return Spell(
        sequence(
            said(
                "instructions",
                "Return target creature card from your graveyard to the battlefield.",
            ),
            If(Not(said("condition", "it's your main phase")), said("instructions", "Blight 2.")),
        )
    )


@written("Dutiful Knowledge Seeker", "3d1cd99cc778")
def dutiful_knowledge_seeker() -> Ability:
    return Triggered(Moves(All(IsA(Sort.CARD), ANYWHERE), to=LIBRARY, batch=True), GROW)


@written("Dúnedain Rangers", "df7632859c8d")
def dunedain_rangers() -> Ability:
    bearer = All(all_of(Designated(Designation.RING_BEARER), YOURS))
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        said("instructions", "The Ring tempts you."),
        Not(Exists(bearer)),
    )


@written("Drizzt Do'Urden", "17c1a588cefa")
def drizzt_dourden() -> Ability:
    theirs, his = StatOf(Stat.POWER, SUBJECT), StatOf(Stat.POWER, THIS)
    growth = AddCounters(THIS, PLUS_ONE, Plus(theirs, times(Num(-1), his)))
    return Triggered(
        said("trigger", "whenever a creature dies"),
        growth,
        Compare(theirs, Comparison.GREATER_THAN, his),
    )


@written("Day of the Moon", "aea168962e36")
def day_of_the_moon() -> Ability:
    chapter: Ability = said(
        "chapter", "Choose a creature card name, then goad all creatures with that name."
    )
    return rewrite(chapter, ChooseName, lambda choice: changed(choice, adds=True))


@written("Doomsday", "a61c539963a1")
def doomsday() -> Ability:
    search = said("instructions", "Search your library and graveyard for five cards.")
    rest = All(all_of(OwnedBy(YOU), Non(Among(PILE))), LIBRARY | GRAVEYARD)
    after = said(
        "instructions",
        "Put the rest on top of your library in any order. You lose half your life, rounded up.",
    )
    return Spell(sequence(search, Put(rest, EXILE), after))
