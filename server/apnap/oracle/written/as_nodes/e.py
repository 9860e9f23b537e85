"""Entries for cards under E."""

from __future__ import annotations

from apnap.engine.casting.extras import CastLimit
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.flip import Flip
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.life import SetLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
)
from apnap.engine.phrases.amounts import CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ActivePlayer, AnOpponent, ControllerOf, LowestOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SOURCE, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, OPPONENTS, THIS, YOU, All, Attached, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.parts import GROW, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.power_and_toughness import double
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Embiggen", "5d35f6404efa")
def embiggen() -> Ability:
    kinds = [
        Variety(aspect, Targeted(0))
        for aspect in (Aspect.SUPERTYPE, Aspect.CARD_TYPE, Aspect.SUBTYPE)
    ]
    creature = Target(0, All(all_of(HasType(CREATURE), Non(HasSubtype("Brushwagg")))))
    return Spell(pump(creature, Plus(Plus(kinds[0], kinds[1]), kinds[2])))


@written("Emergent Ultimatum", "7c11a718974d")
def emergent_ultimatum() -> Ability:
    search = said(
        "instructions",
        "Search your library for up to three monocolored cards with different names and exile"
        " them.",
    )
    cards = Within(Recall(Verb.FOUND), EXILE)
    back = Put(Within(Recall(Memory.SET_ASIDE), EXILE), LIBRARY, order=Arrangement.SHUFFLED)
    casting = Attempt(CastNow(cards, FREE_CAST, several=True))
    return Spell(
        sequence(
            search,
            As(AnOpponent(), Choose(Some(Recall(Verb.FOUND)))),
            back,
            casting,
            Put(THIS, EXILE),
        )
    )


@written("Extinction Event", "e6c0b016919c")
def extinction_event() -> Ability:
    odd, even = [
        said("instructions", f"Exile each creature with an {word} mana value.")
        for word in ("odd", "even")
    ]
    return Spell(
        sequence(ChooseWord(WordSort.MODE, ("odd", "even")), If(WasChosen("odd"), odd, even))
    )


@written("Expropriate", "1906bfae09aa")
def expropriate() -> Ability:
    turns = ExtraTurns(YOU, Recalled((Memory.VOTE, "time")))
    taking = Apply(Some(All(OwnedBy(Recall(Memory.EACH)))), (SetController(YOU),))
    money = ForEach(Memory.EACH, Recall((Memory.VOTE, "money")), As(YOU, taking))
    return Finished(Spell(sequence(Vote(("time", "money")), turns, money, Put(THIS, EXILE))))


@written("Erayo, Soratami Ascendant // Erayo's Essence", "c881a4fb9c30")
def erayo_soratami_ascendant() -> Ability:
    fourth = Compare(Tally(On(EventKind.CAST)), Comparison.EXACTLY, Num(4))
    return Triggered(While(On(EventKind.CAST), fourth), Flip(THIS))


@written("Eladamri, Korvecdal", "2fcfd7fd7db1")
def eladamri_korvecdal() -> Ability:
    reveals = [Look(YOU, what, reveal=True) for what in (Some(cards_in(HAND, YOU)), TopCards(YOU))]
    creature = Those(Recall(Verb.REVEALED), HasType(CREATURE))
    ability = Activated(
        said("cost", "{G}, {T}, Tap two untapped creatures you control"),
        sequence(OneWay(tuple(reveals)), Put(creature, BATTLEFIELD)),
    )
    return ability.instructed(condition=TurnOf(YOU))


@written("Expel the Interlopers", "0c2bcbe55887")
def expel_the_interlopers() -> Ability:
    return Spell(
        sequence(
            ChooseNumber(10), said("instructions", "Destroy all creatures with power X or greater.")
        )
    )


@written("Enchanter's Bane", "6079fa7e5e1e")
def enchanters_bane() -> Ability:
    enchantment = Targeted(0)
    owner = ControllerOf(enchantment)
    damage = DealDamage(enchantment, owner, StatOf(Stat.MANA_VALUE, enchantment))
    effect = sequence(
        Choose(said("object", "target enchantment")),
        Attempt(Sacrifice(owner, enchantment), owner, otherwise=damage),
    )
    return Triggered(AtStep(END, YOU), effect)


@written("Eidolon of Countless Battles", "d36f8ceb9e44")
def eidolon_of_countless_battles() -> Ability:
    bonus = said(
        "amount", "the number of creatures you control plus the number of Auras you control"
    )
    return Static(Union((THIS, Attached())), (Pump(bonus, bonus),))


@written("Echoing Return", "5f1bf16d1e8e")
def echoing_return() -> Ability:
    card = said("object", "target creature card from your graveyard")
    return Spell(
        Put(Union((card, cards_in(GRAVEYARD, YOU, Shares(Aspect.NAME, Targeted(0))))), HAND)
    )


@written("Eliminate the Impossible", "4d183c38a195")
def eliminate_the_impossible() -> Ability:
    theirs = said("object", "creatures your opponents control")
    return Spell(
        sequence(
            said(
                "instructions",
                "Investigate. Creatures your opponents control get -2/-0 until end of turn.",
            ),
            Mark(theirs, Designation.SUSPECTED, 0),
        )
    )


@written("Ennis, Debate Moderator", "82b414c9d4e5")
def ennis_debate_moderator() -> Ability:
    return Triggered(
        AtStep(END, YOU), GROW, at_least(Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=EXILE)))
    )


@written("Eruth, Tormented Prophet", "e70bdf57647a")
def eruth_tormented_prophet() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(
        YOU,
        (
            Instead(
                draw,
                Triggered(
                    draw,
                    said(
                        "instructions",
                        "Exile the top two cards of your library. You may play those cards this"
                        " turn.",
                    ),
                ),
            ),
        ),
    )


@written("Essence Filter", "08401afc569e")
def essence_filter() -> Ability:
    choice = ChooseWord(WordSort.MODE, ("all enchantments", "nonwhite enchantments"))
    return Spell(
        sequence(
            choice,
            If(
                WasChosen("all enchantments"),
                said("instructions", "Destroy all enchantments."),
                said("instructions", "Destroy all nonwhite enchantments."),
            ),
        )
    )


@written("Eternity Vessel", "78faa7bff5a5")
def eternity_vessel() -> Ability:
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        Attempt(SetLife(YOU, CountersOn("charge", THIS))),
    )


@written("Even the Odds", "2d58d1d09810")
def even_the_odds() -> tuple[Ability, ...]:
    creatures = CountOf(All(all_of(HasType(CREATURE), ControlledBy(ACTOR))))
    behind = Compare(
        said("amount", "the number of creatures you control"),
        Comparison.LESS_THAN,
        LowestOf(OPPONENTS, creatures),
    )
    return (
        CastLimit(behind),
        Spell(said("instructions", "Create three 1/1 white Soldier creature tokens.")),
    )


@written("Exponential Growth", "649fe70fca95")
def exponential_growth() -> Ability:
    return Spell(
        sequence(
            Choose(said("object", "target creature")),
            Repeat(X(), double(Targeted(0), "power", THIS_TURN)),
        )
    )


@written("Ellie, Brick Master", "ccbbefdbe19b", overrides='"that opponent" as the attacking player')
def ellie_brick_master() -> Ability:
    token = said(
        "tokens", "a tapped 1/1 black Fungus Zombie creature token named Cordyceps Infected"
    )
    create = changed(arriving(token, ArrivesAttacking(SOURCE)), who=ActivePlayer())
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE), create)
