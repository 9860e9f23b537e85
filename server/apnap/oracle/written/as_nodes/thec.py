"""Entries for cards under T, from Thec to before Them."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant
from apnap.engine.mechanics.continuous.copying import BecomeCopy, EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith, HasActivatedMana
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, CountersAtOnce, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import ArrivesWithCountersIf, EnterWith
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.granted_keywords import CastForKeywordCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    PLANESWALKER,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, times
from apnap.engine.phrases.characteristics import HasX
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import DamagedThisGame
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, dies, enters
from apnap.engine.phrases.excess_damage import ExcessDealtTo
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, PaidBySource, cast_with
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.players import OtherPlayers, OwnerOf
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasActivated, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Arrived, Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.activated import crafting
from apnap.oracle.grammar.keywords.parts import HASTE, IS_CREATURE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import chant_against, held, loyalty_ability, said
from apnap.oracle.written.copying_parts import STILL_EXILED, THAT_SPELL, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    no_more_than,
)


@written("The Capitoline Triad", "955033d1561b")
def the_capitoline_triad() -> Ability:
    cards = UseTotal(
        Spending.EXILE, cards_in(GRAVEYARD, YOU, kind_of("historic card")), Stat.MANA_VALUE, Num(30)
    )
    return Activated(
        paying(cards),
        said(
            "clause",
            "you get an emblem with “Creatures you control have base power and toughness 9/9.”",
        ),
    )


@written("The Caves of Androzani", "12e42a82d035")
def the_caves_of_androzani() -> Ability:
    each = Recall(Memory.EACH, "it")
    more = ForEachKind(each, Attempt(AddCounters(each, THAT_KIND)), chosen=True)
    return Triggered(
        WhenDone(),
        CountersAtOnce(ForEach(Memory.EACH, said("object", "non-Saga permanents"), more)),
    )


@written("The Chain Veil", "aa49706a4312")
def the_chain_veil() -> Ability:
    used = Tally(On(EventKind.ACTIVATE, All(HasType(PLANESWALKER)), player=YOU, tag=Tag.LOYALTY))
    return Triggered(AtStep(END, YOU), LoseLife(YOU, Num(2)), Not(at_least(used)))


@written("The Chain Veil", "cd1c7049bc96")
def the_chain_veil_2() -> Ability:
    return Activated(
        said("cost", "{4}, {T}"),
        Apply(
            said("object", "planeswalkers you control"), (Ruling(RuleKey.EXTRA_LOYALTY),), THIS_TURN
        ),
    )


@written("The Council of Four", "05d7f87e86f0")
def the_council_of_four() -> Ability:
    return Triggered(
        While(Nth(On(EventKind.DRAW, player=EVERYONE), 2), TurnOf(PLAYER)), Draw(YOU, ONE)
    )


@written("The Council of Four", "942bf9dda554")
def the_council_of_four_2() -> Ability:
    return Triggered(
        While(Nth(On(EventKind.CAST, player=EVERYONE), 2), TurnOf(PLAYER)),
        said("instructions", "You create a 2/2 white Knight creature token."),
    )


@written("The Creation of Avacyn", "e4cfef901fb7")
def the_creation_of_avacyn() -> Ability:
    """With several cards exiled, one creature lets them all enter (607.3)."""
    enter = If(
        Exists(Those(ExiledWith(), HasType(CREATURE))), Attempt(Put(ExiledWith(), BATTLEFIELD))
    )
    return Triggered(WhenDone(), sequence(enter, Put(ExiledWith(), HAND)))


@written("The Deck of Many Things", "15b7d1c15c12")
def the_deck_of_many_things() -> Ability:
    result, raised = Recalled(Verb.ROLLED), Recall(Verb.PUT_IN_PLAY, "that creature")
    doom = Delay(Triggered(dies(raised), LoseGame(OwnerOf(SUBJECT))))
    raising = Put(Some(All(said("one", "creature card").what(), GRAVEYARD)), BATTLEFIELD)
    rows = {
        (1, 9): Put(Some(cards_in(GRAVEYARD, YOU), at_random=True), HAND),
        (10, 19): Draw(YOU, Num(2)),
        (20, 20): sequence(raising, If(Exists(raised), doom)),
    }
    roll = RollDice(YOU, 20, bonus=times(Num(-1), CountOf(cards_in(HAND, YOU))))
    ruin = If(Not(at_least(result)), Discard(YOU, cards_in(HAND, YOU)))
    table = [If(at_least(TimesRolled(*span)), effect) for span, effect in rows.items()]
    return Finished(Activated(said("cost", "{2}, {T}"), sequence(roll, ruin, *table)))


@written("The Destined Thief", "05aca0f2fd9c")
def the_destined_thief() -> Ability:
    loot = said("instructions", "Draw a card, then discard a card.")
    hit = said(
        "event", "one or more creatures you control deal combat damage to one or more players"
    )
    return Triggered(hit, If(said("condition", "you have a full party"), Draw(YOU, Num(3)), loot))


@written("The Eighth Doctor", "b685f05f02a9")
def the_eighth_doctor() -> Ability:
    fleeting = Static(THIS, (Reroute(Moves(THIS, BATTLEFIELD), EXILE),))
    way = PERMITTED.provided(gains=(Grant((fleeting,)),))
    may = MayPlay(
        YOU,
        way,
        kind_of("historic permanent spell"),
        TurnOf(YOU),
        which_lands=kind_of("historic land"),
        lands=True,
        once=True,
    )
    return Static(cards_in(GRAVEYARD, YOU), (may,))


@written("The Enigma Jewel // Locus of Enlightenment", "58df86d1cfa0")
def the_enigma_jewel() -> Ability:
    activates = AnyOf((HasActivated(), HasActivatedMana()))
    return crafting(all_of(Non(HasType(LAND)), activates), 4, said("mana", "{8}{U}"), or_more=True)


@written("The Enigma Jewel // Locus of Enlightenment", "8d8f0fe89a9e")
def the_enigma_jewel_2() -> Ability:
    return Static(THIS, (Borrow(CraftedWith(), once=True),))


@written("The Enigma Jewel // Locus of Enlightenment", "f7098551c46c")
def the_enigma_jewel_3() -> Ability:
    ability = All(IsA(Sort.ABILITY), STACK)
    activate = On(EventKind.ACTIVATE, ability, player=YOU, swapped=True)
    return Finished(Triggered(activate, CopySpell(YOU, SUBJECT, new_targets=True)))


@written("The Eternal Wanderer", "f7773d2d1db9")
def the_eternal_wanderer() -> Ability:
    return Static(THIS, (Ruling(RuleKey.MOST_ATTACKERS_AGAINST, amount=ONE),))


@written("The Eternal Wanderer", "27e0353696f3")
def the_eternal_wanderer_2() -> Ability:
    card = Within(THE_EXILED, EXILE)
    later = Delay(
        Triggered(AtStep(END, OwnerOf(card)), Put(card, BATTLEFIELD, owner_controls=True))
    )
    effect = sequence(
        said("clause", "exile up to one target artifact or creature"), If(Exists(card), later)
    )
    return loyalty_ability("+1", effect)


@written("The Eternal Wanderer", "85077939d799")
def the_eternal_wanderer_3() -> Ability:
    spared = Nominate(EVERYONE, (Some(held("creature")),), chooser=YOU)
    rest = Sacrifice(
        EVERYONE, All(all_of(HasType(CREATURE), ControlledBy(ACTOR), Non(Among(Nominees()))))
    )
    return loyalty_ability("−4", sequence(spared, rest))


@written("The Everflowing Well // The Myriad Pools", "500d2fb52a11")
def the_everflowing_well() -> Ability:
    paid = On(
        EventKind.CAST, All(all_of(kind_of("permanent spell"), PaidBySource()), STACK), player=YOU
    )
    other = Target(0, others_of("permanent you control"), ZERO)
    return Triggered(paid, Apply(other, (BecomeCopy(THAT_SPELL),), THIS_TURN))


@written("The Face of Boe", "8184573a4c37")
def the_face_of_boe() -> Ability:
    return Activated(
        said("cost", "{T}"),
        Attempt(CastForKeywordCost(cards_in(HAND, YOU), Tag.SUSPEND)),
        activation=AS_A_SORCERY,
    )


@written("The Fallen", "e21003aa351a")
def the_fallen() -> Ability:
    marked = DamagedThisGame(Union((OPPONENTS, said("group", "planeswalkers"))))
    return Triggered(AtStep(UPKEEP, YOU), DealDamage(THIS, marked, ONE))


@written("The Fifth Doctor", "f146ef0e0ff2")
def the_fifth_doctor() -> Ability:
    idle = All(all_of(IS_CREATURE, YOURS, Non(Did(On(EventKind.ATTACK, Tested()))), Non(Arrived())))
    return Triggered(
        AtStep(END, YOU),
        sequence(
            AddCounters(Remember(Memory.THOSE, idle), PLUS_ONE),
            Tap(Recall(Memory.THOSE), untap=True),
        ),
    )


@written("The First Tyrannic War", "0c243649c397")
def the_first_tyrannic_war() -> Ability:
    counters = ArrivesWithCountersIf(HasX(), EnterWith(PLUS_ONE, CountOf(held("land", YOU))))
    return Triggered(
        WhenDone(),
        Attempt(Put(Some(cards_in(HAND, YOU, IS_CREATURE)), BATTLEFIELD, how=(counters,))),
    )


@written("The Five Doctors", "9468855b65fa")
def the_five_doctors() -> Ability:
    search = Search(
        YOU,
        YOU,
        (no_more_than(5, All(kind_of("Doctor card"))),),
        LIBRARY | GRAVEYARD,
        optional=True,
    )
    place = If(cast_with(ExtraCost.KICKER), Put(THE_FOUND, BATTLEFIELD), Put(THE_FOUND, HAND))
    shuffle = If(said("fact", "you searched your library this way"), THEN_SHUFFLE)
    return Spell(sequence(search, REVEAL_FOUND, place, shuffle))


@written("The Foretold Soldier", "4a0ebf9ee176")
def the_foretold_soldier() -> Ability:
    away = Put(Within(THIS, BATTLEFIELD), EXILE, how=(ExiledFaceDown(owner_looks=True),))
    return Triggered(
        said("event", "this creature deals damage"),
        sequence(away, Mark(STILL_EXILED, Designation.FORETOLD)),
    )


@written("The Fourteenth Doctor", "9c69f07bdcd4")
def the_fourteenth_doctor() -> Ability:
    doctors = cards_in(GRAVEYARD, YOU, all_of(HasSubtype("Doctor"), Arrived(LIBRARY)))
    haste = Triggered(THIS_ENTERS, Apply(THIS, (HASTE,), THIS_TURN), immediate=True)
    return own(EnterAsCopy(doctors, manner=Delay(haste, THIS_TURN)))


@written("The Fourth Doctor", "834311bdb4d8")
def the_fourth_doctor() -> tuple[Ability, ...]:
    historic = said("quality", "historic")
    may = MayPlay(spells=historic, lands=True, once=True, which_lands=historic)
    return Static(LibraryTop(YOU), (may,)), Triggered(
        On(EventKind.PERMITTED, source=THIS), said("instructions", "Create a Food token.")
    )


@written("The Ghoul, Gunslinger", "dfab9b8a03e5")
def the_ghoul_gunslinger() -> Ability:
    treasure = If(IsOneOf(Targeted(0), YOU), said("clause", "create a Treasure token"))
    return Triggered(
        said("trigger", "whenever ~ or another nontoken Zombie or Mutant you control dies"),
        sequence(AddCounters(Target(0, EVERYONE), "rad", Num(2)), treasure),
    )


@written("The Horus Heresy", "efb775c88b8d")
def the_horus_heresy() -> Ability:
    choices = Nominate(EVERYONE, (Some(said("group", "creatures")),), YOU)
    return Triggered(WhenDone(), sequence(choices, Destroy(Nominees())))


@written("The Infamous Cruelclaw", "587c928ef166")
def the_infamous_cruelclaw() -> Ability:
    dig = DigUntil(YOU, kind_of("nonland card"), exile=True)
    cast = CastNow(THE_FOUND, changed(PERMITTED, cost=said("cost", "Discard a card")))
    return Triggered(
        said("event", "~ deals combat damage to a player"), sequence(dig, Attempt(cast))
    )


@written("The Last Agni Kai", "0136f222baea")
def the_last_agni_kai() -> Ability:
    fight = said(
        "instructions", "Target creature you control fights target creature an opponent controls."
    )
    kept = said(
        "instructions",
        "Until end of turn, you don't lose unspent red mana as steps and phases end.",
    )
    return Spell(sequence(fight, AddMana(YOU, ((RED,),), amount=ExcessDealtTo(Targeted(1))), kept))


@written("The Legend of Yangchen // Avatar Yangchen", "8ce5ca2ff9d4")
def the_legend_of_yangchen() -> Ability:
    theirs = held("permanent with mana value 3 or greater", OPPONENTS)
    effect = sequence(Nominate(EVERYONE, (no_more_than(1, theirs),), YOU), Put(Nominees(), EXILE))
    chapter: Ability = changed(said("chapter", "Draw a card."), effect=effect)
    return chapter


@written("Thelon's Chant", "65c71443cbd8")
def thelons_chant() -> Ability:
    return chant_against("Swamp")


@written("The Lord of Pain", "b882bb57be7c")
def the_lord_of_pain() -> Ability:
    first = said("trigger", "whenever a player casts their first spell each turn")
    return Triggered(
        first, DealDamage(THIS, Target(0, OtherPlayers(PLAYER)), StatOf(Stat.MANA_VALUE, SUBJECT))
    )


@written("The Lost and the Damned", "ca2555f3fe0c")
def the_lost_and_the_damned() -> Ability:
    lands = said("object", "lands you control")
    arrives = While(enters(lands), Not(Is(SUBJECT, all_of(Arrived(HAND), OwnedBy(YOU)))))
    cast = While(
        On(EventKind.CAST, player=YOU), Not(Is(SUBJECT, all_of(CastFrom(HAND), OwnedBy(YOU))))
    )
    return Triggered(
        EitherEvent((arrives, cast)), said("instructions", "Create a 3/3 red Spawn creature token.")
    )
