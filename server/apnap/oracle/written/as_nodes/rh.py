"""Entries for cards under R, from Rh to before Ro."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseOut
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.types import ChosenMana
from apnap.engine.mechanics.one_shot.counters import Proliferate
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.tokens import CreateOfChosen
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice
from apnap.engine.mechanics.spells.particular_costs import GenericMana
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Timing, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, END, GRAVEYARD, HAND, LAND, UPKEEP
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, StatOf
from apnap.engine.phrases.card_text import ModesChosen
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import ExcessThisTurn, InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.excess_damage import ExcessDealtTo
from apnap.engine.phrases.filters import Non, all_of
from apnap.engine.phrases.how_cast import OtherCardThan
from apnap.engine.phrases.narrowed_events import Except, ToNewController, While
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.shared_counters import suspended_cards
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.keywords.parts import GROW, IS_CREATURE, YOUR_CREATURES, YOURS, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.combat_parts import creatures_that
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_EXILED,
    exile_from_top,
    may_cast_free,
    search_into,
)


@written("Rhino's Rampage", "77c07bae55d5")
def rhinos_rampage() -> Ability:
    boost = Apply(Target(0, YOUR_CREATURES), (Pump(ONE, ZERO),), THIS_TURN)
    fight = Fight(Targeted(0), Target(1, held("creature", OPPONENTS)))
    wreck = Destroy(
        Target(2, said("group", "noncreature artifacts with mana value 3 or less"), ZERO)
    )
    return Spell(
        sequence(
            boost,
            fight,
            If(at_least(ExcessDealtTo(Targeted(1))), Reflexive(Triggered(WhenDone(), wreck))),
        )
    )


@written("Rhoda, Geist Avenger", "d2f711082b6b")
def rhoda_geist_avenger() -> Ability:
    return Triggered(
        Except(On(EventKind.TAP, held("creature", OPPONENTS)), Manner.AS_ATTACKER), GROW
    )


@written("Rhystic Cave", "549cf986b836")
def rhystic_cave() -> Ability:
    mana = AnyoneMay(
        Pay(said("cost", "{1}")), EVERYONE, otherwise=AddMana(YOU, palette=ChosenMana())
    )
    return Activated(said("cost", "{T}"), sequence(ChooseWord(WordSort.COLOR), mana)).instructed(
        timing=Timing.INSTANT
    )


@written("Rhystic Lightning", "4d896b283874")
def rhystic_lightning() -> Ability:
    toll = Attempt(
        Pay(said("cost", "{2}")),
        ControllerOf(Targeted(0)),
        then=DealDamage(THIS, Targeted(0), Num(2)),
        otherwise=DealDamage(THIS, Targeted(0), Num(4)),
    )
    return Spell(sequence(Choose(said("recipient", "any target")), toll))


@written("Rhystic Syphon", "01cb9dc01888")
def rhystic_syphon() -> Ability:
    drain = sequence(LoseLife(ACTOR, Num(5)), GainLife(YOU, Num(5)))
    return Spell(Attempt(Pay(said("cost", "{3}")), Target(0, EVERYONE), otherwise=drain))


@written("Rhystic Tutor", "f7ce6e528a59")
def rhystic_tutor() -> Ability:
    return Spell(
        AnyoneMay(
            Pay(said("cost", "{2}")), who=EVERYONE, otherwise=search_into(IsA(Sort.CARD), HAND)
        )
    )


@written("Ride Down", "4af068634207")
def ride_down() -> Ability:
    blocked = creatures_that(Did(InThisCombat(On(EventKind.BLOCK, Targeted(0), Tested()))))
    trample = Apply(blocked, said("mods", "gain trample"), THIS_TURN)
    return Spell(sequence(said("clause", "destroy target blocking creature"), trample))


@written("Rift Elemental", "ca2f94b97fee")
def rift_elemental() -> Ability:
    clock = CountersOfChoice(Union((held("permanent", YOU), suspended_cards(YOU))), "time")
    return Activated(said("cost", "{1}{R}").plus(paying(clock)), pump(THIS, Num(2), ZERO))


@written("Riku of Many Paths", "3be1150a1dde")
def riku_of_many_paths() -> Ability:
    modes = (
        sequence(
            exile_from_top(), Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True))
        ),
        sequence(GROW, said("clause", "~ gains trample until end of turn")),
        said("clause", "create a 1/1 blue Bird creature token with flying"),
    )
    cast = While(said("event", "you cast a spell"), at_least(ModesChosen(SUBJECT)))
    return Triggered(cast, Modal(modes, 0, 3, amount=ModesChosen(SUBJECT)))


@written("Ripples of Potential", "c3e8b4910541")
def ripples_of_potential() -> Ability:
    grown = Those(Recall(Verb.COUNTERS_PUT, "what got a counter"), YOURS)
    return Spell(sequence(Proliferate(YOU), PhaseOut(any_of_them(grown))))


@written("Riptide Replicator", "9b474a656215")
def riptide_replicator() -> Ability:
    size = CountersOn("charge", THIS)
    return Activated(
        said("cost", "{4}, {T}"),
        CreateOfChosen(YOU, token_face(0, (), CREATURE), size=(size, size)),
    )


@written("Rise // Fall", "a89bbba03eee")
def rise() -> Ability:
    shown = Look(
        Target(0, EVERYONE), Some(cards_in(HAND), Num(2), Num(2), at_random=True), reveal=True
    )
    return Spell(
        sequence(shown, Discard(Targeted(0), Those(Recall(Verb.REVEALED), Non(HasType(LAND)))))
    )


@written("Risen Executioner", "20347aa01e86")
def risen_executioner() -> Ability:
    others = cards_in(GRAVEYARD, YOU, all_of(HasType(CREATURE), OtherCardThan(THIS)))
    return CastWay(WayToCast.PERMITTED, GRAVEYARD, extra=paying(GenericMana(CountOf(others))))


@written("Risky Move", "bf16606fa260")
def risky_move() -> Ability:
    taken = On(EventKind.CONTROL, THIS)
    mine = Nominate(ACTOR, (Some(held("creature")),))
    give = Apply(Nominees(), (SetController(ChosenPlayer()),))
    gamble = sequence(mine, ChoosePlayer(OPPONENTS), FlipCoins(YOU), If(Flipped(won=False), give))
    return Triggered(ToNewController(taken), gamble)


@written("Rite of Ruin", "0b3de7b16f5f")
def rite_of_ruin() -> Ability:
    kinds = ("artifact", "creature", "land")
    orders = {
        f"{a}, {b}, {c}": (a, b, c)
        for a in kinds
        for b in kinds
        for c in kinds
        if len({a, b, c}) == 3
    }

    def ruin(order: tuple[str, ...]) -> Effect:
        return sequence(
            *[
                Sacrifice(EVERYONE, Some(held(kind), Num(n), Num(n)))
                for n, kind in enumerate(order, 1)
            ]
        )

    cases = [If(WasChosen(word), ruin(order)) for word, order in orders.items()]
    return Spell(sequence(ChooseWord(WordSort.MODE, tuple(orders)), *cases))


@written("Rith, Liberated Primeval", "e2028f1d2be4")
def rith_liberated_primeval() -> Ability:
    dragon = said("clause", "create a 4/4 red Dragon creature token with flying")
    return Triggered(AtStep(END, YOU), dragon, at_least(ExcessThisTurn(OPPONENTS)))


@written("Ritual of the Returned", "6a765207eb8a")
def ritual_of_the_returned() -> Ability:
    exile = said("clause", "exile target creature card from your graveyard")
    size = (StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0)))
    zombie = changed(said("tokens", "a 0/0 black Zombie creature token"), who=YOU, size=size)
    return Spell(sequence(exile, zombie))


@written("Rivals' Duel", "518218592b0f")
def rivals_duel() -> Ability:
    pair = All(all_of(IS_CREATURE, Alike(Aspect.CREATURE_TYPE, differ=True)))
    return Spell(Fight(Target(0, pair, Num(2), Num(2)), None))


@written("River Song", "2afbe8edc453")
def river_song() -> Ability:
    return Static(YOU, (Ruling(RuleKey.DRAWS_FROM_BOTTOM),))


@written("River Song's Diary", "dd33542b49ba")
def river_songs_diary() -> Ability:
    pick = Choose(Some(ExiledWith(), at_random=True))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(pick, may_cast_free(THE_CHOSEN)),
        at_least(CountOf(ExiledWith()), Num(4)),
    )


@written("Riveteers Ascendancy", "78eaba4a3db8")
def riveteers_ascendancy() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    cards = cards_in(GRAVEYARD, YOU, all_of(said("one", "creature card").what(), lesser))
    back = OnceEachTurn(Put(Target(0, cards), BATTLEFIELD, tapped=True))
    return Triggered(said("event", "you sacrifice a creature"), Attempt(back))
