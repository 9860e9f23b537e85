"""Entries for cards under H, before He."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, CounterCost
from apnap.engine.casting.extras import CastLimit
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.tap import Freeze, Tap
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn, LoseAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import RemoveTypes, SetTypes
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.instructions.choices import ChoiceMade
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import OfAnsweredType, Poll
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import shield
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.types import ChosenMana, ProducesInstead
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs, ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exchanging_zones import ExchangeHandAndGraveyard
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.priced_permissions import MayWaterbend
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    PERMANENT,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import CountOf, LifeOf, Num, Recalled, StatOf
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Is, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import AttackedLastTurn
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.exiled_cards import ExiledBy
from apnap.engine.phrases.filters import ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import Except
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import DefendingPlayer, StartingLife
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Target, Targeted
from apnap.engine.phrases.relations import AttachmentsOf, Bearing, Carrying, PutWith
from apnap.engine.phrases.selectors import (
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
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.dungeons import HasRooms
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import RULED
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_ENTERED,
    THE_EXILED,
    exile_from_top,
    in_pile,
    kind_of,
    look_at,
    no_more_than,
)


@written("Haakon, Stromgald Scourge", "d802ac0b0827")
def haakon_stromgald_scourge() -> tuple[Ability, ...]:
    return CastWay(WayToCast.PERMITTED, GRAVEYARD), CastLimit(
        Is(THIS, all_of(CastFrom(GRAVEYARD), OwnedBy(YOU)))
    )


@written("Haktos the Unscarred", "a2d0d35b85da")
def haktos_the_unscarred() -> Ability:
    return own(AsEnters(THIS, ChooseNumber(4, 2, at_random=True)))


@written("Haktos the Unscarred", "99cda8741259")
def haktos_the_unscarred_2() -> Ability:
    others = shield("protection", Non(HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, ChosenNumber())))
    return Static(THIS, (Grant((others,)),), ChoiceMade(Chosen.NUMBER))


@written("Haldan, Avid Arcanist", "ecd59f07946d")
def haldan_avid_arcanist() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), HasCounter("fetch"), ExiledBy(YOU)), EXILE)
    may = MayPlay(
        how=PERMITTED.provided(any_mana=ANY_TYPE), spells=kind_of("noncreature spell"), lands=True
    )
    return Static(cards, (may,))


@written("Halfdane", "952088f58ed6")
def halfdane() -> Ability:
    size = SetStats(StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0)))
    lasts = UntilNext(YOU, UPKEEP, through=True)
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(Choose(said("object", "another target creature")), Apply(THIS, (size,), lasts)),
    )


@written("Halimar Tidecaller", "566c2828d7f4")
def halimar_tidecaller() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), HasKeyword("awaken")))
    return Triggered(enters(THIS), Attempt(Put(Target(0, cards), HAND)))


@written("Hall of Gemstone", "9e81b8a768ef")
def hall_of_gemstone() -> Ability:
    recolored = ProducesInstead(
        said("tapping", "a land is tapped for mana"), ChosenMana(), ANY_COLOR
    )
    effect = sequence(
        said("clause", "that player chooses a color"), Apply(YOU, (recolored,), THIS_TURN)
    )
    return Triggered(AtStep(UPKEEP, EVERYONE), effect)


@written("Hallowed Respite", "24f45a1a1bc6")
def hallowed_respite() -> Ability:
    flicker = sequence(
        said("clause", "exile target nonlegendary creature"),
        Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True),
    )
    yours = Is(THE_ENTERED, Did(Moves(Tested(), to=BATTLEFIELD, player=YOU)))
    return Spell(sequence(flicker, If(yours, AddCounters(THE_ENTERED, "+1/+1"), Tap(THE_ENTERED))))


@written("Halls of Mist", "90757ae219b7")
def halls_of_mist() -> Ability:
    return Static(
        CREATURES, (Ruling(RuleKey.CANT_ATTACK, condition=Is(RULED, AttackedLastTurn())),)
    )


@written("Halo Forager", "073edabffc3e")
def halo_forager() -> Ability:
    card = said("object", "target instant or sorcery card with mana value X from a graveyard")
    casting = Attempt(CastNow(card, FREE_CAST.provided(spent_to=EXILE)))
    paid = changed(
        said("instructions", "You may pay {X}."), then=Reflexive(Triggered(WhenDone(), casting))
    )
    return Triggered(THIS_ENTERS, paid)


@written("Hama Pashar, Ruin Seeker", "ed65378b02c0")
def hama_pashar_ruin_seeker() -> Ability:
    dungeons = All(all_of(HasRooms(), OwnedBy(YOU)), COMMAND)
    return Static(YOU, (Retrigger(dungeons, None),))


@written("Hama, the Bloodbender", "330685a609c2")
def hama_the_bloodbender() -> Ability:
    card = no_more_than(1, cards_in(GRAVEYARD, Targeted(0), kind_of("noncreature, nonland card")))
    may = Apply(
        THE_EXILED,
        (MayWaterbend(condition=TurnOf(YOU)),),
        said("duration", "for as long as you control ~"),
    )
    return Triggered(
        THIS_ENTERS, sequence(Mill(Target(0, OPPONENTS), Num(3)), Put(card, EXILE), may)
    )


@written("Hand of Vecna", "213c8816b0c9")
def hand_of_vecna() -> Ability:
    vecna = All(all_of(held("creature", YOU).what, Named("Vecna")))
    cards = CountOf(cards_in(HAND, YOU))
    boost = Apply(
        Some(Union((Attached("equipped creature"), vecna))), (Pump(cards, cards),), THIS_TURN
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), boost)


@written("Hand to Hand", "d2e77fb37b49")
def hand_to_hand() -> Ability:
    return Static(
        EVERYONE,
        said(
            "player mods",
            "can't cast instant spells or activate abilities that aren't mana abilities",
        ),
        said("window part", "during combat"),
    )


@written("Hankyu", "8db406a982a0")
def hankyu() -> Ability:
    bow = Granter()
    aim = Activated(said("cost", "{T}"), AddCounters(bow, "aim"))
    arrows = paying(TAP_SELF, CounterCost(bow, "aim", CountersOn("aim", bow)))
    shoot = Activated(
        arrows,
        DealDamage(THIS, said("mixed target", "any target"), Recalled(Verb.COUNTERS_REMOVED)),
    )
    return Static(Attached("equipped creature"), (GrantOwn((aim, shoot)),))


@written("Hans Eriksson", "efbc08a0cf12")
def hans_eriksson() -> Ability:
    foes = Union(
        (DefendingPlayer(), All(all_of(HasType(PLANESWALKER), ControlledBy(DefendingPlayer()))))
    )
    enter = Put(PILE, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(foes),))
    fight = If(Exists(THE_ENTERED), Reflexive(Triggered(WhenDone(), Fight(THE_ENTERED, THIS))))
    sort = If(Exists(in_pile("creature card")), sequence(enter, fight), Put(PILE, HAND))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(look_at(reveal=True), sort))


@written("Haphazard Bombardment", "13399887f1bc")
def haphazard_bombardment() -> Ability:
    aimed = all_of(HasType(PERMANENT), Non(YOURS), HasCounter("aim"))
    victim = Some(All(all_of(aimed, Non(HasKeyword("indestructible")))), at_random=True)
    return Triggered(AtStep(END, YOU), Destroy(victim), at_least(CountOf(All(aimed)), Num(2)))


@written("Happily Ever After", "2178243d193e")
def happily_ever_after() -> Ability:
    yours = held("permanent", YOU)
    colors = at_least(Variety(Aspect.COLOR, yours), Num(5))
    types = at_least(Variety(Aspect.CARD_TYPE, Union((yours, cards_in(GRAVEYARD, YOU)))), Num(6))
    return Triggered(
        AtStep(UPKEEP, YOU),
        WinGame(YOU),
        Both((colors, types, at_least(LifeOf(YOU), StartingLife()))),
    )


@written("Harness Infinity", "a15e68285ae0")
def harness_infinity() -> Ability:
    return Spell(sequence(ExchangeHandAndGraveyard(YOU), Put(THIS, EXILE)))


@written("Harold and Bob, First Numens", "a6d89437743e")
def harold_and_bob_first_numens() -> Ability:
    sap = said("activated", "{T}: Add three mana of any one color. You get two rad counters.")
    abilities = (
        said("keyword", "enchant Forest you control"),
        Static(Attached("enchanted Forest"), (Grant((sap,)),)),
    )
    aura = ArrivesAs((LoseAbilities(), SetTypes(ENCHANTMENT, ("Aura",)), Grant(abilities)))
    return Triggered(THIS_DIES, Put(THIS, BATTLEFIELD, how=(aura,)), Is(THIS, IS_CREATURE))


@written("Harsh Mentor", "9c6257737a90")
def harsh_mentor() -> Ability:
    used = Except(
        On(EventKind.ACTIVATE, All(HasType(ARTIFACT | CREATURE | LAND)), player=OPPONENTS),
        Manner.FOR_MANA,
    )
    return Triggered(used, DealDamage(THIS, PLAYER, Num(2)))


@written("Harsh Mercy", "d415fe6da8d5")
def harsh_mercy() -> Ability:
    doomed = All(all_of(HasType(CREATURE), Non(OfAnsweredType())))
    return Spell(sequence(Poll(EVERYONE), Destroy(doomed, regeneration=False)))


@written("Hateful Eidolon", "506347e4376b")
def hateful_eidolon() -> Ability:
    auras = Those(AttachmentsOf(SUBJECT), held("Aura", YOU).what)
    return Triggered(
        dies(All(all_of(HasType(CREATURE), Carrying(Bearing.ENCHANTED)))), Draw(YOU, CountOf(auras))
    )


@written("Haunted Plate Mail", "2e744c132a0e")
def haunted_plate_mail() -> Ability:
    form = (
        RemoveTypes(subtypes_of=ARTIFACT),
        *said("mod", "becomes a 4/4 Spirit artifact creature"),
    )
    return Activated(said("cost", "{0}"), Apply(THIS, form, THIS_TURN)).instructed(
        condition=said("condition", "you control no creatures")
    )


@written("Havengul Laboratory // Havengul Mystery", "3e7b78aa907e")
def havengul_laboratory() -> Ability:
    raised = All(all_of(PutWith(), Non(IsA(Sort.TOKEN))))  # its Clues are not meant
    return Triggered(Moves(raised, BATTLEFIELD), Transform(THIS))


@written("Havoc Eater", "a66331448592")
def havoc_eater() -> Ability:
    goad = said(
        "statement", "for each opponent, goad up to one target creature that player controls"
    )
    return Triggered(
        enters(THIS), sequence(goad, AddCounters(THIS, "+1/+1", StatOf(Stat.POWER, Targeted(0))))
    )


@written("Hazezon, Shaper of Sand", "3a27c6549e55")
def hazezon_shaper_of_sand() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, HasSubtype("Desert")), (MayPlay(spells=HasType(LAND), lands=True),)
    )


@written("Hazezon Tamar", "f64e61ca2b1a")
def hazezon_tamar() -> Ability:
    warriors = changed(
        said("tokens", "a 1/1 red, green, and white Sand Warrior creature token"),
        amount=said("amount", "the number of lands you control"),
    )
    return Triggered(THIS_ENTERS, Delay(Triggered(AtStep(UPKEEP, YOU), warriors)))


@written("Hazoret's Undying Fury", "4c261676df0e")
def hazorets_undying_fury() -> Ability:
    cheap = all_of(IsA(Sort.SPELL), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(5)))
    cast = Attempt(CastNow(THE_EXILED, FREE_CAST, cheap, several=True))
    rest = Freeze(All(all_of(HasType(LAND), YOURS)), whose=YOU)
    return Spell(sequence(Shuffle(YOU), exile_from_top(Num(4)), cast, rest))
