"""Entries for cards under D, from De to before Di."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy, Regenerate
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.text import EnterExchangingText
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import PayInstead
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, StatOf, times
from apnap.engine.phrases.characteristics import Aspect, Shares, SomeAlike, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, dies
from apnap.engine.phrases.filters import ControlledBy, Non, Other, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.mana_symbols import TappedLand
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, ControllerOf, PlayersWho
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.abilities.casting_later import gains_suspend
from apnap.oracle.grammar.keywords.parts import AT_END, IS_CREATURE, SACRIFICE_SELF
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import kind_of, search_into


@written("Deadpool, Trading Card", "78805c10cf2f")
def deadpool_trading_card() -> Ability:
    return Static(THIS, (EnterExchangingText(All(all_of(IS_CREATURE, Other()))),))


@written("Dead Ringers", "58418ba9c1a3")
def dead_ringers() -> Ability:
    pair = said("object", "two target nonblack creatures")
    colors = Variety(Aspect.COLOR, Targeted(0))
    odd_one = Those(
        Targeted(0),
        SuchThat(Compare(Variety(Aspect.COLOR, Tested()), Comparison.LESS_THAN, colors)),
    )
    return Spell(
        sequence(Choose(pair), If(Not(Exists(odd_one)), Destroy(Targeted(0), regeneration=False)))
    )


@written("Death's Oasis", "19d758b9eacb")
def deaths_oasis() -> Ability:
    cheaper = all_of(
        IS_CREATURE,
        HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT)),
    )
    back = Put(Some(cards_in(GRAVEYARD, YOU, cheaper)), HAND)
    return Triggered(
        said("event", "a nontoken creature you control dies"), sequence(Mill(YOU, Num(2)), back)
    )


@written("Debt of Loyalty", "780b785ebc05")
def debt_of_loyalty() -> Ability:
    taken = Triggered(WhenDone(), Apply(Targeted(0), (SetController(YOU),)), immediate=True)
    return Spell(Regenerate(said("object", "target creature"), taken))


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


@written("Decoy Gambit", "d4a9e0e2ccf2")
def decoy_gambit() -> Ability:
    targets = said(
        "statement", "for each opponent, choose up to one target creature that player controls"
    )
    chosen_ones = Targeted(0, "those creatures")
    offer = Attempt(Draw(YOU, ONE), ControllerOf(chosen_ones), otherwise=CountAs("not to"))
    return Spell(
        sequence(targets, offer, Put(Those(chosen_ones, ControlledBy(Answered("not to"))), HAND))
    )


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


@written("Deep Gnome Terramancer", "b4de33bfdad0")
def deep_gnome_terramancer() -> Ability:
    played = Did(Moves(Tested(), to=BATTLEFIELD, verb=Verb.PLAYED))
    lands = All(all_of(HasType(LAND), ControlledBy(OPPONENTS), Non(played)))
    plains = OnceEachTurn(search_into(kind_of("Plains card"), BATTLEFIELD, tapped=True))
    return Triggered(Moves(lands, to=BATTLEFIELD, batch=True), Attempt(plains))


@written("Delay", "8592094fcff1")
def delay() -> Ability:
    card = Within(Recall(Verb.COUNTERED), EXILE)
    countering = Counter(said("object", "target spell"), EXILE)
    return Spell(sequence(countering, AddCounters(card, "time", Num(3)), gains_suspend(card)))


@written("Demonic Covenant", "d2d1c83b9064")
def demonic_covenant() -> Ability:
    demon = said("clause", "create a 5/5 black Demon creature token with flying")
    twins = If(SomeAlike(PILE, Aspect.CARD_TYPES), SACRIFICE_SELF)
    return Triggered(AtStep(END, YOU), sequence(demon, Mill(YOU, Num(2)), twins))


@written("Demonic Hordes", "64c8e3bd9f91")
def demonic_hordes() -> Ability:
    land = As(AnOpponent(), Choose(Some(said("object", "lands you control"))))
    penalty = sequence(Tap(THIS), land, Sacrifice(YOU, Recall(Memory.SET_ASIDE, "those chosen")))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(said("cost", "{B}{B}{B}")), otherwise=penalty)
    )


@written("Demon of Fate's Design", "7ca5f6e7ba17")
def demon_of_fates_design() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("price", "life equal to its mana value"))
    return Static(
        YOU, (PayInstead(said("priced", "enchantment spell during your turn"), way, once=True),)
    )


@written("Depth Defiler", "b6928f1b9061")
def depth_defiler() -> Ability:
    modes = said(
        "modal",
        "choose one — • Return target creature to its owner's hand. • Target player draws"
        " two cards, then discards a card.",
    )
    return Triggered(
        On(EventKind.CAST, THIS), changed(modes, when=cast_with(ExtraCost.KICKER), instead=(2, 2))
    )


@written("Derevi, Empyrial Tactician", "b9ae2ad7a162")
def derevi_empyrial_tactician() -> Ability:
    return Activated(said("cost", "{1}{G}{W}{U}"), Put(Within(THIS, COMMAND), BATTLEFIELD), COMMAND)


@written("Desertion", "bf62ebbb85d6")
def desertion() -> Ability:
    taken = Counter(Targeted(0), BATTLEFIELD)
    return Spell(
        sequence(
            Choose(said("target", "target spell")),
            If(Is(Targeted(0), HasType(ARTIFACT | CREATURE)), taken, Counter(Targeted(0))),
        )
    )


@written("Desert Warfare", "9b6f55fba86f")
def desert_warfare() -> Ability:
    buried = Moves(All(HasSubtype("Desert"), GRAVEYARD), HAND | LIBRARY, GRAVEYARD, owner=YOU)
    lost = EitherEvent((said("event", "you sacrifice a Desert"), buried))
    return Finished(Triggered(lost, Delay(Triggered(AtStep(END, YOU), Put(SUBJECT, BATTLEFIELD)))))


@written("Desert Warfare", "30ce3c364a48")
def desert_warfare_2() -> Ability:
    deserts = CountOf(held("Desert", YOU))
    token = said("clause", "create a 1/1 red, green, and white Sand Warrior creature token")
    haste = Apply(Recall(Verb.CREATED), said("mod", "gains haste"))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU),
        sequence(changed(token, amount=deserts), haste),
        at_least(deserts, Num(5)),
    )


@written("Desolation", "eb2b5ca4f4b8")
def desolation() -> Ability:
    lands = Sacrifice(
        PlayersWho(EVERYONE, TappedLand()), Some(All(all_of(HasType(LAND), ControlledBy(ACTOR))))
    )
    plains = ControllerOf(Those(Recall(Verb.SACRIFICED), HasSubtype("Plains")))
    return Triggered(AT_END, sequence(lands, DealDamage(THIS, plains, Num(2))))


@written("Desperate Measures", "08ad44ae3be4")
def desperate_measures() -> Ability:
    death = Moves(Targeted(0), BATTLEFIELD, GRAVEYARD, player=YOU)
    reward = Delay(Triggered(death, Draw(YOU, Num(2))), THIS_TURN)
    return Spell(sequence(said("clause", "target creature gets +1/-1 until end of turn"), reward))


@written("Devouring Greed", "0944e562ea41")
def devouring_greed() -> Ability:
    loss = times(Num(2), Plus(ONE, CountOf(Recall(Verb.SACRIFICED))))
    return Spell(
        sequence(LoseLife(Target(0, EVERYONE), loss), GainLife(YOU, Recalled(Verb.LIFE_LOST)))
    )


@written("Devouring Tendrils", "aa6ddb4ab648")
def devouring_tendrils() -> Ability:
    prey = Target(1, All(all_of(HasType(CREATURE | PLANESWALKER), Non(ControlledBy(YOU)))))
    bite = DealDamage(Target(0, held("creature", YOU)), prey, StatOf(Stat.POWER, Targeted(0)))
    later = Delay(Triggered(dies(Targeted(1)), GainLife(YOU, Num(2))), THIS_TURN)
    return Finished(Spell(sequence(bite, later)))
