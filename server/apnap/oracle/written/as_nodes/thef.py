"""Entries for cards under T, from Thef to before Thet."""

from __future__ import annotations

from apnap.engine.casting.costs import CounterCost
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, Guess
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseIn
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import ArrivesWithCountersIf, EnterWith
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.granted_keywords import CastForKeywordCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.used_permissions import PermissionUsed, SpellFrom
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
    ANY_TYPE,
    BATTLEFIELD,
    COMMAND,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LEGENDARY,
    LIBRARY,
    RED,
    STACK,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, LifeOf, Num, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import HasX
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, During, Exists, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import DamagedThisGame
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.excess_damage import ExcessDealtTo
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, OtherCardThan, cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import (
    DefendingPlayer,
    HighestOf,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
)
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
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
from apnap.engine.phrases.stack import FromSource
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    HASTE,
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Hole
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import chant_against, held, said, ward_for
from apnap.oracle.written.copying_parts import STILL_EXILED, kept_phased_out
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    kind_of,
    no_more_than,
)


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


@written("The Masamune", "aebc07240fa6")
def the_masamune() -> Ability:
    sources = Union((THIS, All(all_of(Non(IsA(Sort.COMMANDER)), OwnedBy(YOU)), COMMAND)))
    return Static(
        Attached("equipped creature"),
        (Grant((Static(YOU, (Retrigger(sources, dies(CREATURES)),)),)),),
    )


@written("The Master, Gallifrey's End", "ad549a06b023")
def the_master_gallifreys_end() -> Ability:
    richest = PlayersWho(OPPONENTS, at_least(LifeOf(ACTOR), HighestOf(OPPONENTS, LifeOf(ACTOR))))
    choice = VillainousChoice(
        Some(richest), (LoseLife(ACTOR, Num(4)), CreateCopy(YOU, STILL_EXILED))
    )
    exile = Attempt(Put(Within(SUBJECT, GRAVEYARD), EXILE), then=choice)
    return Triggered(said("event", "a nontoken artifact creature you control dies"), exile)


@written("The Master, Multiplied", "db17ab286957")
def the_master_multiplied() -> Ability:
    return Static(held("creature token", YOU), (Ruling(RuleKey.SAFE_FROM_OWN_TRIGGERS),))


@written("The Millennium Calendar", "48959ca71f97")
def the_millennium_calendar() -> Ability:
    untaps = While(
        On(EventKind.UNTAP, player=YOU, once_per=Per.PLAYER), Both((During((UNTAP,)), TurnOf(YOU)))
    )
    return Triggered(untaps, AddCounters(THIS, "time", Recalled(Memory.AMOUNT)))


@written("The Mimeoplasm", "9ae19a3a639c")
def the_mimeoplasm() -> Ability:
    cards = All(all_of(kind_of("creature card"), OtherCardThan(THIS)), GRAVEYARD)
    other = Those(STILL_EXILED, Non(Among(Recall(Verb.COPIED, "the copied card"))))
    counters = EnterWith(PLUS_ONE, StatOf(Stat.POWER, other))
    return own(
        EnterAsCopy(STILL_EXILED, manner=counters, price=Put(Some(cards, Num(2), Num(2)), EXILE))
    )


@written("The Mycotyrant", "ec5ff16fce29")
def the_mycotyrant() -> Ability:
    descents = Tally(rewrite(said("deed done", "descended"), Hole, lambda _: YOU))
    fungi = said(
        "clause", "create a 1/1 black Fungus creature token with “This token can't block.”"
    )
    return Triggered(AtStep(END, YOU), changed(fungi, amount=descents))


@written("The Ninth Doctor", "281f6eb9e620")
def the_ninth_doctor() -> Ability:
    untaps = While(On(EventKind.UNTAP, THIS), Both((TurnOf(YOU), During((UNTAP,)))))
    return Triggered(
        untaps, said("instructions", "You get an additional upkeep step after this step.")
    )


@written("The Pandorica", "e3af897e1eb0")
def the_pandorica() -> Ability:
    it = Targeted(0, "that permanent")
    wake = Tap(said("target", "another target nonland permanent"), untap=True)
    out = kept_phased_out(it, said("duration", "for as long as ~ remains tapped"))
    ends = EitherEvent((On(EventKind.UNTAP, THIS), Moves(THIS, BATTLEFIELD)))
    effect = sequence(wake, out, Delay(Triggered(ends, PhaseIn(it))))
    return Activated(said("cost", "{1}{W}, {T}"), effect, activation=AS_A_SORCERY)


@written("The Peregrine Dynamo", "4e9d3a61b362")
def the_peregrine_dynamo() -> Ability:
    source = all_of(HasSupertype(LEGENDARY), Non(Among(THIS)), Non(IsA(Sort.COMMANDER)))
    abilities = All(all_of(IsA(Sort.ABILITY), ControlledBy(YOU), FromSource(source)), STACK)
    return Activated(
        said("cost", "{1}, {T}"), CopySpell(YOU, Target(0, abilities), new_targets=True)
    )


@written("The Phasing of Zhalfir", "b89b599e3aef")
def the_phasing_of_zhalfir() -> Ability:
    target = said("target", "another target nonland permanent")
    lasts = said("duration", "for as long as you control this Saga")
    chapter: Ability = changed(
        said("chapter", "Draw a card."), effect=kept_phased_out(target, lasts)
    )
    return chapter


@written("The Red Terror", "c94246e836b6")
def the_red_terror() -> Ability:
    return Triggered(
        changed(
            said("trigger", "whenever a red source you control deals damage"), once_per=Per.SOURCE
        ),
        GROW,
    )


@written("The Ruinous Powers", "40d8009f17df")
def the_ruinous_powers() -> Ability:
    way = PERMITTED.provided(any_mana=ANY_TYPE)
    play = Apply(THE_EXILED, (MayPlay(YOU, way, lands=True, once=True),), THIS_TURN)
    cast = While(
        On(EventKind.CAST, All(SpellFrom(THE_EXILED), STACK), player=YOU), PermissionUsed()
    )
    drain = Delay(
        Triggered(cast, LoseLife(OwnerOf(SUBJECT), StatOf(Stat.MANA_VALUE, SUBJECT))), THIS_TURN
    )
    exile = sequence(ChoosePlayer(OPPONENTS, at_random=True), exile_from_top(whose=ChosenPlayer()))
    return Triggered(AtStep(UPKEEP, YOU), sequence(exile, play, drain))


@written("The Ruinous Wrecking Crew", "cb610ee621a3")
def the_ruinous_wrecking_crew() -> Ability:
    modes = (
        "• Discard a card, then draw a card. • Target opponent loses 2 life. • Destroy target"
        " token. • Each player sacrifices a creature of their choice."
    )
    return Triggered(
        enters(THIS), changed(said("modal", f"choose any number — {modes}"), amount=X())
    )


@written("The Second Doctor", "a18738b52a65")
def the_second_doctor() -> Ability:
    ban = Ruling(RuleKey.CANT_ATTACK, Union((YOU, All(YOURS))))
    peace = If(IsOneOf(ACTOR, OPPONENTS), DuringNextTurn(ACTOR, CREATURES, (ban,)))
    return Triggered(AtStep(END, YOU), Attempt(Draw(ACTOR, ONE), EVERYONE, then=peace))


@written("The Serpent Society", "d911b7bba4e9")
def the_serpent_society() -> Ability:
    ability: Ability = changed(
        said("keyword", "ward {1}"),
        parts=ward_for(Pay(paying(CounterCost(ACTOR, "poison", Num(5), put=True)))),
        detail="Get five poison counters",
    )
    return ability


@written("The Seventh Doctor", "8aa1f89edee0")
def the_seventh_doctor() -> Ability:
    card = Recall(Memory.SET_ASIDE)
    guess = Guess(
        DefendingPlayer(),
        card,
        HasStat(
            Stat.MANA_VALUE,
            Comparison.GREATER_THAN,
            said("amount", "the number of artifacts you control"),
        ),
    )
    wrong = If(said("fact", "they guessed wrong"), Attempt(CastNow(card, FREE_CAST)))
    clue = If(Not(Exists(Recall(Verb.CAST))), said("instructions", "Investigate."))
    return Triggered(
        THIS_ATTACKS,
        sequence(Choose(Some(cards_in(HAND, YOU))), If(Exists(card), sequence(guess, wrong)), clue),
    )


@written("The Space Family Goblinson", "b6dd250b6357")
def the_space_family_goblinson() -> Ability:
    return Static(
        THIS, said("mods", "has trample"), at_least(Tally(On(EventKind.ROLL, player=YOU)), Num(3))
    )
