"""Entries for cards under D, from Di to before Dr."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.ending import DrawGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseOut
from apnap.engine.mechanics.keywords.soulbond import PartnerOf
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.other_players import DoubleMana
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.returning import CouldEnter
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Plus, Recalled, Share, X
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, UntilNext
from apnap.engine.phrases.earlier_turns import DamagedThisGame
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy, CastFrom
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import PutWith
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_ENTERS,
    YOURS,
    has_counter,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, loyalty_ability, said
from apnap.oracle.written.combat_parts import and_if_prevented
from apnap.oracle.written.copying_parts import others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_ENTERED,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    in_pile,
    kind_of,
    look_at,
    no_more_than,
    search_for,
)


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


@written("Diligent Farmhand", "8291cd0e45f9")
def diligent_farmhand() -> Ability:
    burst = All(Named("Muscle Burst"), STACK)
    return Static(THIS, (Ruling(RuleKey.COUNTS_AS_NAMESAKE, burst),), zone=GRAVEYARD)


@written("Diligent Zookeeper", "63470a7314b2")
def diligent_zookeeper() -> Ability:
    types = Variety(Aspect.CREATURE_TYPE, RECIPIENT)
    bonus = Depending(at_least(types, Num(10)), Num(10), types)
    return Static(said("object", "non-Human creatures you control"), (Pump(bonus, bonus),))


@written("Dimensional Breach", "22f0c8de4857")
def dimensional_breach() -> Ability:
    cards = Within(THE_EXILED, EXILE)
    own = Some(Those(cards, all_of(OwnedBy(ACTOR), CouldEnter())))
    each = Triggered(AtStep(UPKEEP, EVERYONE), Put(own, BATTLEFIELD, who=ActivePlayer()))
    exile = said("clause", "exile all permanents")
    return Spell(sequence(exile, Delay(each, AsLongAs(Exists(cards)), once=False)))


@written("Dire Fleet Ravager", "f3eb4645ca76")
def dire_fleet_ravager() -> Ability:
    return Triggered(enters(THIS), LoseLife(EVERYONE, Share(LifeOf(ACTOR), 3)))


@written("Disa the Restless", "7b021a372191")
def disa_the_restless() -> Ability:
    types = Variety(Aspect.CARD_TYPE, All(IsA(Sort.CARD), GRAVEYARD))
    size = Static(THIS, (SetStats(types, Plus(types, ONE), defines=True),), zone=ANYWHERE)
    token = Face(
        "Tarmogoyf", said("cost", "{1}{G}").mana, GREEN, 0, CREATURE, ("Lhurgoyf",), (size,), 0, 1
    )
    return Triggered(
        said(
            "trigger", "whenever one or more creatures you control deal combat damage to a player"
        ),
        Create(YOU, token),
    )


@written("Disciple of Caelus Nin", "cff096421b5e")
def disciple_of_caelus_nin() -> Ability:
    kept = Nominate(EVERYONE, (no_more_than(5, held("permanent")),), YOU)
    return Triggered(
        THIS_ENTERS, sequence(kept, PhaseOut(others_of("permanent", Non(Among(Nominees())))))
    )


@written("Disciple of Caelus Nin", "2b0779a005da")
def disciple_of_caelus_nin_2() -> Ability:
    return Static(EVERYONE, (Ruling(RuleKey.NOTHING_PHASES_IN),))


@written("Diseased Vermin", "3697ec93b422")
def diseased_vermin() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU),
        DealDamage(THIS, Target(0, DamagedThisGame(OPPONENTS)), CountersOn("infection", THIS)),
    )


@written("Dismantle", "fc221e22e5da")
def dismantle() -> Ability:
    count, heir = CountersOn("", Targeted(0)), Some(held("artifact", YOU))
    gift = OneWay((AddCounters(heir, PLUS_ONE, count), AddCounters(heir, "charge", count)))
    return Spell(sequence(Destroy(said("target", "target artifact")), If(at_least(count), gift)))


@written("Disorienting Choice", "e51f9cbd2431")
def disorienting_choice() -> Ability:
    choice = said(
        "statement",
        "for each opponent, choose up to one target artifact or enchantment that player controls",
    )
    exile = Attempt(
        Put(Those(Within(Targeted(0), BATTLEFIELD), ControlledBy(ACTOR)), EXILE, who=ACTOR),
        OPPONENTS,
    )
    left = CountOf(Within(Targeted(0), BATTLEFIELD))
    fetch = sequence(
        search_for("land card", ZERO, left), Put(THE_FOUND, BATTLEFIELD, tapped=True), THEN_SHUFFLE
    )
    return Spell(sequence(choice, exile, If(at_least(left), fetch)))


@written("Displaced Dinosaurs", "4e9b46ebc25b")
def displaced_dinosaurs() -> Ability:
    dinosaur = EnterDefined((AddTypes(CREATURE, ("Dinosaur",)), SetStats(Num(7), Num(7))))
    return own(AsEnters(said("object", "historic permanents you control"), dinosaur))


@written("Distant Memories", "5aae5c1f2003")
def distant_memories() -> Ability:
    offer = AnyoneMay(Put(Within(THE_FOUND, EXILE), HAND), OPPONENTS, otherwise=Draw(YOU, Num(3)))
    return Spell(sequence(search_for("card"), Put(THE_FOUND, EXILE), THEN_SHUFFLE, offer))


@written("Distended Mindbender", "00635137ebf9")
def distended_mindbender() -> Ability:
    hand, cards = cards_in(HAND, Targeted(0)), []
    for fits in (
        all_of(Non(HasType(LAND)), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(3))),
        HasStat(Stat.MANA_VALUE, Comparison.AT_LEAST, Num(4)),
    ):
        cards.append(Choose(Some(cards_in(HAND, Targeted(0), fits))))
    shown = Look(Target(0, OPPONENTS), hand, reveal=True)
    return Triggered(
        On(EventKind.CAST, THIS),
        sequence(shown, *cards, Discard(Targeted(0), Recall(Memory.SET_ASIDE))),
    )


@written("Divine Deflection", "fb4cb4fda43d")
def divine_deflection() -> Ability:
    shield = said(
        "clause",
        "prevent the next X damage that would be dealt to you and/or permanents you"
        " control this turn",
    )
    back = DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED))
    return Spell(
        sequence(Choose(said("mixed target", "any target")), and_if_prevented(shield, back))
    )


@written("Divine Intervention", "5573f955506c")
def divine_intervention() -> Ability:
    last = While(
        On(EventKind.REMOVE_COUNTERS, THIS, player=YOU, counter="intervention"),
        Not(has_counter("intervention")),
    )
    return Triggered(last, DrawGame())


@written("Divine Reckoning", "622f4478ee48")
def divine_reckoning() -> Ability:
    creatures = All(all_of(HasType(CREATURE), ControlledBy(ACTOR)))
    spared = Non(Among(Recall(Memory.SET_ASIDE)))
    return Spell(
        sequence(
            As(EVERYONE, Choose(Some(creatures))), Destroy(All(all_of(HasType(CREATURE), spared)))
        )
    )


@written("Djinn of Infinite Deceits", "0eb49576029a")
def djinn_of_infinite_deceits() -> Ability:
    ability: Activated = said(
        "activated", "{T}: Exchange control of two target nonlegendary creatures."
    )
    return ability.instructed(condition=Not(said("window", "during combat")))


@written("Doc Aurlock, Grizzled Genius", "a2ace2aba6b0")
def doc_aurlock_grizzled_genius() -> Ability:
    in_hand = Among(cards_in(HAND, YOU))
    return Static(YOU, (ChangeCost(ManaCost(2), abilities=AbilityKind(in_hand, Tag.PLOT)),))


@written("Dominaria's Judgment", "378247478b6d")
def dominarias_judgment() -> Ability:
    lands = {
        "a Plains": "white",
        "an Island": "blue",
        "a Swamp": "black",
        "a Mountain": "red",
        "a Forest": "green",
    }
    gains = [
        said(
            "instructions",
            f"If you control {land}, creatures you control gain protection from {color}"
            f" until end of turn.",
        )
        for land, color in lands.items()
    ]
    return Spell(sequence(*gains))


@written("Domri, Anarch of Bolas", "ea3dc8f185e3")
def domri_anarch_of_bolas() -> Ability:
    spells = All(all_of(HasType(CREATURE), CastBy(YOU)), STACK)
    safe = Apply(spells, (Ruling(RuleKey.CANT_BE_COUNTERED),), THIS_TURN)
    return loyalty(
        said("loyalty cost", "+1"), sequence(said("instructions", "Add {R} or {G}."), safe)
    )


@written("Domri, Chaos Bringer", "c18a4f917dbf")
def domri_chaos_bringer() -> Ability:
    riot = WhenSpent(kind_of("creature spell"), said("mod", "has riot"))
    return loyalty_ability("+1", AddMana(YOU, ((RED,), (GREEN,)), riders=(riot,)))


@written("Donna Noble", "2b4f8b39dbbf")
def donna_noble() -> Ability:
    hurt = On(EventKind.DAMAGE, Union((THIS, PartnerOf(THIS))), once_per=Per.SUBJECT)
    return Triggered(hurt, DealDamage(THIS, Target(0, OPPONENTS), Recalled(Memory.AMOUNT)))


@written("Don't Blink", "092e83072a86")
def dont_blink() -> Ability:
    direct = Moves(CREATURES, EXILE, BATTLEFIELD)
    cast = Moves(All(all_of(IS_CREATURE, CastFrom(EXILE))), STACK, BATTLEFIELD)
    return Spell(
        Apply(YOU, (Reroute(EitherEvent((direct, cast)), LIBRARY, shuffled=True),), THIS_TURN)
    )


@written("Doomsday", "a61c539963a1")
def doomsday() -> Ability:
    search = said("instructions", "Search your library and graveyard for five cards.")
    rest = All(all_of(OwnedBy(YOU), Non(Among(PILE))), LIBRARY | GRAVEYARD)
    after = said(
        "instructions",
        "Put the rest on top of your library in any order. You lose half your life, rounded up.",
    )
    return Spell(sequence(search, Put(rest, EXILE), after))


@written("Doomsday Confluence", "127596e75c09")
def doomsday_confluence() -> Ability:
    modes = (
        "• Each player sacrifices a nonartifact creature of their choice. • Create a 3/3"
        " black Dalek artifact creature token with menace. • Each opponent discards a card."
    )
    modal = said("modal", f"choose one . You may choose the same mode more than once . {modes}")
    return Spell(changed(modal, amount=X()))


@written("Do or Die", "63c026cd2797")
def do_or_die() -> Ability:
    piles = Separate(YOU, said("object", "creatures target player controls"))
    return Spell(
        sequence(
            piles,
            As(Targeted(0), Choose(OnePile())),
            Destroy(Recall(Memory.SET_ASIDE, "those chosen"), regeneration=False),
        )
    )


@written("Doors of Durin", "75c206baa7b1")
def doors_of_durin() -> Ability:
    enter = Put(in_pile("creature card"), BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),))
    gifts = [
        If(
            Exists(All(all_of(HasSubtype(folk), YOURS))),
            Apply(THE_ENTERED, (Grant((said("keyword", gift),)),), UntilNext()),
        )
        for folk, gift in (("Dwarf", "trample"), ("Elf", "hexproof"))
    ]
    show = Attempt(look_at(reveal=True), then=sequence(enter, *gifts))
    return Triggered(said("event", "you attack"), sequence(Scry(YOU, Num(2)), show))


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


@written("Doubling Cube", "7361bf5bd762")
def doubling_cube() -> Ability:
    return Activated(said("cost", "{3}, {T}"), DoubleMana(YOU))
