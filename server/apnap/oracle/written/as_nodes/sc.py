"""Entries for cards under S, from Sc to before Se."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.control import ControlAtRandom
from apnap.engine.mechanics.continuous.counted_uses import CountUse, TimesUsed
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.polls import ANY_NUMBER
from apnap.engine.mechanics.instructions.remembering import ChooseNumber, Noting
from apnap.engine.mechanics.instructions.repetition import Again, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import OnEntry
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.derived_costs import UsedForSpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    INSTANT,
    LAND,
    SORCERY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, times
from apnap.engine.phrases.characteristics import Aspect, Extreme, SomeAlike
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.event_patterns import Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import HighestOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Named, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.turn_events import FirstDraw
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, ThisWay
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import SINGLED_OUT, and_if_prevented, at_next, singling_out
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_FOUND, kind_of, look_at


@written("Scalpelexis", "094906e57f22")
def scalpelexis() -> Ability:
    four = Noting(Memory.THOSE, Verb.EXILED, Put(TopCards(ACTOR, Num(4)), EXILE, who=SUBJECT))
    pair = SomeAlike(Recall(Memory.THOSE, "those cards"), Aspect.NAME)
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, sequence(four, If(pair, Again())))


@written("Scarlet Spider, Ben Reilly", "94f55061404a")
def scarlet_spider_ben_reilly() -> Ability:
    counters = EnterWith(PLUS_ONE, StatOf(Stat.MANA_VALUE, UsedForSpell(Verb.RETURNED)))
    return Static(THIS, (AsEnters(THIS, counters),), cast_with(WayToCast.WEB_SLINGING))


@written("Scarred Puma", "c7a5d288c9f6")
def scarred_puma() -> Ability:
    return own(Ruling(RuleKey.CANT_ATTACK_UNESCORTED, said("group", "black or green creatures")))


@written("Scars of the Veteran", "17a4eb867127")
def scars_of_the_veteran() -> Ability:
    shield = said("clause", "prevent the next 7 damage that would be dealt to any target this turn")
    counted_shield = and_if_prevented(shield, Repeat(Recalled(Verb.PREVENTED), CountUse()))
    scars = at_next(END, AddCounters(Targeted(0), "+0/+1", TimesUsed()))
    return Spell(sequence(counted_shield, If(Is(Targeted(0), HasType(CREATURE)), scars)))


@written("Scarwood Bandits", "9d55944a4188")
def scarwood_bandits() -> Ability:
    steal = said(
        "instructions",
        "Gain control of target artifact for as long as ~ remains on the battlefield.",
    )
    return Activated(
        said("cost", "{2}{G}, {T}"), AnyoneMay(Pay(said("cost", "{2}")), OPPONENTS, otherwise=steal)
    )


@written("Scepter of Empires", "d621a02a47ce")
def scepter_of_empires() -> Ability:
    regalia = [
        Exists(All(all_of(HasType(ARTIFACT), YOURS, Named(f"{name} of Empires"))))
        for name in ("Crown", "Throne")
    ]
    amount = Depending(Both(tuple(regalia)), Num(3), ONE)
    return Activated(
        said("cost", "{T}"),
        DealDamage(THIS, said("mixed target", "target player or planeswalker"), amount),
    )


@written("Scheming Fence", "388d7e9b5804")
def scheming_fence() -> Ability:
    return Static(Within(OnEntry(), BATTLEFIELD), (Ruling(RuleKey.CANT_ACTIVATE),))


@written("Scheming Fence", "87c85c94e36a")
def scheming_fence_2() -> Ability:
    taken = BorrowSome(
        Within(OnEntry(), BATTLEFIELD), AbilityKind(but=Tag.LOYALTY), (OwnCost(SpendAs()),)
    )
    return own(taken)


@written("Scheming Symmetry", "3ada731fd912")
def scheming_symmetry() -> Ability:
    search = Search(Target(0, EVERYONE, Num(2), Num(2)), ACTOR, (Some(All(IsA(Sort.CARD))),))
    return Spell(sequence(search, Shuffle(Targeted(0), then_put=THE_FOUND)))


@written("Scholar of the Lost Trove", "ce9ae3d964ea")
def scholar_of_the_lost_trove() -> Ability:
    spell = All(all_of(Among(THIS), HasType(INSTANT | SORCERY)), STACK)
    way = FREE_CAST.provided(gains=(Reroute(Moves(spell, STACK, GRAVEYARD), EXILE),))
    card = said("object", "target instant, sorcery, or artifact card from your graveyard")
    return Triggered(THIS_ENTERS, Attempt(CastNow(card, way)))


@written("Scholarship Sponsor", "be031729a4ab")
def scholarship_sponsor() -> Ability:
    own = CountOf(All(all_of(HasType(LAND), ControlledBy(ACTOR))))
    gap = Plus(HighestOf(EVERYONE, own), times(Num(-1), own))
    behind = Remember(Memory.THOSE, PlayersWho(EVERYONE, at_least(gap)))
    search = Search(behind, ACTOR, (Some(All(kind_of("basic land card")), ZERO, gap),))
    put = Put(THE_FOUND, BATTLEFIELD, tapped=True, owner_controls=True)
    return Finished(Triggered(THIS_ENTERS, sequence(search, put, Shuffle(Recall(Memory.THOSE)))))


@written("Scion of Halaster", "8bacdec37743")
def scion_of_halaster() -> Ability:
    draw = FirstDraw(On(EventKind.DRAW, player=YOU))
    sift = sequence(look_at(Num(2)), Put(Some(PILE), GRAVEYARD), Draw(YOU, ONE))
    granted = Static(YOU, (Instead(draw, Triggered(draw, sift)),))
    return Static(All(all_of(IS_CREATURE, IsA(Sort.COMMANDER), OwnedBy(YOU))), (Grant((granted,)),))


@written("Scrambleverse", "681c1a6f6c2f")
def scrambleverse() -> Ability:
    nonlands = singling_out(said("object", "nonland permanents"))
    return Spell(sequence(ControlAtRandom(nonlands), Tap(SINGLED_OUT, untap=True)))


@written("Scrying Glass", "f1b31c353320")
def scrying_glass() -> Ability:
    seen = CountOf(Those(Recall(Verb.REVEALED), HasChosen(Chosen.COLOR)))
    right = If(Compare(seen, Comparison.EXACTLY, ChosenNumber()), Draw(YOU, ONE))
    guess = sequence(ChooseNumber(ANY_NUMBER, 1), ChooseWord(WordSort.COLOR))
    return Activated(
        said("cost", "{3}, {T}"),
        sequence(guess, said("clause", "target opponent reveals their hand"), right),
    )


@written("Sculpted Sunburst", "2af7c8c85433")
def sculpted_sunburst() -> Ability:
    weaker = HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, Nominees(YOU)))
    theirs = Nominate(
        OPPONENTS, (Some(All(all_of(HasType(CREATURE), ControlledBy(ACTOR), weaker))),)
    )
    exile = Put(All(all_of(HasType(CREATURE), Non(Among(Nominees())))), EXILE)
    yours = Nominate(YOU, (Some(held("creature", YOU)),))
    return Spell(sequence(yours, If(Exists(Nominees(YOU)), sequence(theirs, exile))))


@written("Scythe Specter", "c87007999c34")
def scythe_specter() -> Ability:
    discarded = ThisWay(Verb.DISCARDED)
    dearest = Extreme(Stat.MANA_VALUE, greatest=True, among=discarded)
    theirs = Those(discarded, all_of(IsA(Sort.CARD), ControlledBy(ACTOR), dearest))
    loss = LoseLife(
        PlayersWho(EVERYONE, Exists(theirs)), StatOf(Stat.MANA_VALUE, discarded, greatest=True)
    )
    hit = said("trigger", "whenever ~ deals combat damage to a player")
    return Triggered(hit, sequence(said("clause", "each opponent discards a card"), loss))
