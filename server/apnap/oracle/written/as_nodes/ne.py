"""Entries for cards under N, from Ne to before Ni."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.text import ChangeText
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import Natural, RollDice
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import PooledReflexive
from apnap.engine.mechanics.replacement.discarding import MayRevealOnTop
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.exiling import ExileInstead
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, ActivateForFree
from apnap.engine.mechanics.spells.varied_costs import UseVaried
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLE,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    PLANESWALKER,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Recalled, StatOf, X
from apnap.engine.phrases.caused_events import Compelled
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import TurnOf, at_least
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies
from apnap.engine.phrases.filters import ControlledBy, Other, all_of
from apnap.engine.phrases.players import ControllerOf, OtherPlayers
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.abilities.attaching import reanimating_aura
from apnap.oracle.grammar.keywords.parts import GROW, IS_CREATURE, YOUR_CREATURES, cast_way
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, ThatMuch
from apnap.oracle.written.building import held, players_to_whom, said
from apnap.oracle.written.combat_parts import (
    and_if_prevented,
    as_part_of_it,
    attack_or_die,
    damage_to,
    veterans,
)
from apnap.oracle.written.entries import written


@written("Nebuchadnezzar", "aeda237357f2")
def nebuchadnezzar() -> Ability:
    shown = As(
        Target(0, OPPONENTS),
        Look(ACTOR, Some(cards_in(HAND, ACTOR), X(), X(), at_random=True), reveal=True),
    )
    named = Discard(Targeted(0), Those(Recall(Verb.REVEALED), HasChosen(Chosen.NAME)))
    return Activated(said("cost", "{X}, {T}"), sequence(ChooseName(), shown, named)).instructed(
        condition=TurnOf(YOU)
    )


@written("Necromancy", "51b276cfd392")
def necromancy() -> Ability:
    return reanimating_aura(
        said("object", "target creature card from a graveyard"), AddTypes(subtypes=("Aura",))
    )


@written("Necrotic Plague", "3226f7479abf")
def necrotic_plague() -> Ability:
    holder = ControllerOf(SUBJECT)
    host = Target(0, All(all_of(IS_CREATURE, ControlledBy(OtherPlayers(holder)))), chooser=holder)
    return Triggered(
        dies(Attached("enchanted creature")),
        sequence(Choose(host), Put(THIS, BATTLEFIELD, how=(ArrivesAttached(Targeted(0)),))),
    )


@written("Needle Drop", "27f91bf4318a")
def needle_drop() -> Ability:
    hurt = Did(On(EventKind.DAMAGE, Tested()))
    permanents = All(all_of(HasType(CREATURE | PLANESWALKER | BATTLE), hurt))
    wounded = Union((permanents, players_to_whom(EVERYONE, On(EventKind.DAMAGE, ACTOR))))
    return Finished(Spell(sequence(DealDamage(THIS, Target(0, wounded), ONE), Draw(YOU, ONE))))


@written("Neerdiv, Devious Diver", "fe21a23e4c10")
def neerdiv_devious_diver() -> Ability:
    cast = said("trigger", "whenever you cast a spell from your graveyard")
    return Triggered(
        EitherEvent((cast, On(EventKind.ACTIVATE, cards_in(GRAVEYARD, YOU), player=YOU))),
        sequence(Draw(YOU, ONE), GROW),
    )


@written("Nefarious Lich", "83fecb975e75")
def nefarious_lich() -> Ability:
    amount, cards = Recalled(Memory.AMOUNT), cards_in(GRAVEYARD, YOU)
    price = Put(Some(cards, amount, amount), EXILE)
    rest = If(at_least(CountOf(cards), amount), price, sequence(price, LoseGame(YOU)))
    return Static(YOU, (Instead(damage_to(YOU), as_part_of_it(rest)),))


@written("Nelly Borca, Impulsive Accuser", "cab3f9224f3e")
def nelly_borca_impulsive_accuser() -> Ability:
    hits = On(
        EventKind.DAMAGE,
        OPPONENTS,
        held("creature", OPPONENTS),
        manner=Manner.COMBAT,
        once_per=Per.PLAYER,
    )
    return Triggered(hits, Draw(Union((YOU, PLAYER)), ONE))


@written("Nemata, Primeval Warden", "5a16a85f62cd")
def nemata_primeval_warden() -> Ability:
    falls = dies(held("creature", OPPONENTS))
    grow = Triggered(WhenDone(), said("clause", "create a 1/1 green Saproling creature token"))
    return Static(YOU, (ExileInstead(falls, then=Triggered(falls, Reflexive(grow))),))


@written("Nephalia Academy", "67a06afc507f")
def nephalia_academy() -> Ability:
    return Static(
        YOU,
        (
            MayRevealOnTop(
                Compelled(
                    Moves(All(IsA(Sort.CARD), ANYWHERE), HAND, verb=Verb.DISCARDED, player=YOU)
                )
            ),
        ),
    )


@written("Netherese Puzzle-Ward", "929474456fff")
def netherese_puzzle_ward() -> Ability:
    return Triggered(Natural(On(EventKind.ROLL, player=YOU)), Draw(YOU, ONE))


@written("Nethergoyf", "07af1de1fe91")
def nethergoyf() -> Ability:
    exile = UseVaried(Spending.EXILE, cards_in(GRAVEYARD, YOU, Other()), Aspect.CARD_TYPE, 4)
    return cast_way("escape", Costs(said("mana", "{2}{B}"), (exile,)), zone=GRAVEYARD)


@written("Nettling Imp", "032af042043a")
def nettling_imp() -> Ability:
    orders = sequence(Choose(Target(0, veterans())), attack_or_die(Targeted(0)))
    when = said("window or if", "during an opponent's turn, before attackers are declared")
    return Activated(said("cost", "{T}"), orders).instructed(condition=when)


@written("Neverwinter Hydra", "05d2bfb3bb54")
def neverwinter_hydra() -> Ability:
    counters = EnterWith(PLUS_ONE, ThatMuch(Verb.ROLLED))
    return own(AsEnters(THIS, sequence(RollDice(YOU, 6, X()), counters)))


@written("New Blood", "389f608d71ca")
def new_blood() -> Ability:
    vampire = Apply(Targeted(0), (ChangeText((WordSort.CREATURE_TYPE,), "Vampire"),))
    return Spell(sequence(said("instructions", "Gain control of target creature."), vampire))


@written("New Perspectives", "af97d6b316a3")
def new_perspectives() -> Ability:
    return Static(
        YOU,
        (
            ActivateForFree(
                AbilityKind(tag=Tag.CYCLING),
                said("condition", "you have seven or more cards in hand"),
            ),
        ),
    )


@written("New Way Forward", "b0204e73953b")
def new_way_forward() -> Ability:
    amount = Recalled(Verb.PREVENTED)
    answer = sequence(DealDamage(THIS, ControllerOf(SOURCE), amount), Draw(YOU, amount))
    shield = said(
        "clause",
        "the next time a source of your choice would deal damage to you this turn,"
        " prevent that damage",
    )
    return Finished(Spell(and_if_prevented(shield, PooledReflexive(Triggered(WhenDone(), answer)))))


@written("Next of Kin", "b34cee1eb27f")
def next_of_kin() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    heir = Some(cards_in(HAND | COMMAND, YOU, all_of(said("one", "creature card").what(), lesser)))
    back = Put(
        Within(THIS, GRAVEYARD), BATTLEFIELD, how=(ArrivesAttached(Recall(Verb.PUT_IN_PLAY)),)
    )
    later = Delay(Triggered(AtStep(END, EVERYONE), back))
    return Finished(Triggered(dies(Attached()), Attempt(Put(heir, BATTLEFIELD), then=later)))


@written("Neyith of the Dire Hunt", "3a6b3db6b569")
def neyith_of_the_dire_hunt() -> Ability:
    events = [
        On(kind, YOUR_CREATURES, once_per=Per.ALL) for kind in (EventKind.FIGHT, EventKind.BLOCKED)
    ]
    return Triggered(EitherEvent(tuple(events)), Draw(YOU, ONE))
