"""Entries for cards under T, before Taz."""

from __future__ import annotations

from apnap.engine.casting.extras import OnResolving
from apnap.engine.mechanics.actions.attach import CanBear
from apnap.engine.mechanics.actions.enchanting import HasEnchant
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.abilities import Grant, GrantSettled, LoseAbilities
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    AddTypes,
    RemoveTypes,
    SetName,
    SetTypes,
)
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.chosen_colors import ChosenColorsOf
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.bushido import PointsOfBushido
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs, ArrivesAttached
from apnap.engine.mechanics.one_shot.combat import SetAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.returning import ArrivesWithCountersOf
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.mechanics.spells.granted_keywords import RestOfKeyword
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.casting import ExtraCost, Occasion, WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    LEGENDARY,
    LIBRARY,
    MAIN1,
    PLANESWALKER,
    SORCERY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    Times,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Extreme, OwnStats, SomeAlike, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat, UntilNext
from apnap.engine.phrases.earlier_turns import AttackedLastTurn
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.how_cast import CastWith, TimesPaid, cast_with
from apnap.engine.phrases.narrowed_events import LookingBack, Nth, While
from apnap.engine.phrases.notes import MarkedEarlier
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, Attacked, ControllerOf, HighestOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import AttachmentsOf, CombatRelation, InCombatWith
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
from apnap.engine.phrases.set_limits import OnePerPlayer
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    OTHER_CREATURES,
    YOUR_CREATURES,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.permitted_entry import entering_so
from apnap.oracle.resolving.pronouns import Finished, ThisWay
from apnap.oracle.written.building import held, loyalty_ability, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    may_cast_free,
)


@written("Tablet of the Guilds", "61f27a69a1b9")
def tablet_of_the_guilds() -> Ability:
    colors = ChosenColorsOf(SUBJECT)
    return Triggered(
        said("trigger", "whenever you cast a spell"), GainLife(YOU, colors), at_least(colors)
    )


@written("Tahngarth, First Mate", "1d9934c206a0")
def tahngarth_first_mate() -> Ability:
    besieged = SuchThat(Exists(All(InCombatWith(CombatRelation.ATTACKING, Tested()))))
    whom = Union((Attacked(), All(all_of(HasType(PLANESWALKER), besieged))))
    lend = Attempt(
        Apply(THIS, (SetController(PLAYER),), ThisCombat()),
        then=SetAttacking(THIS, whom, joins=True),
    )
    return Triggered(
        On(EventKind.ATTACK, player=OPPONENTS, once_per=Per.PLAYER),
        lend,
        said("condition", "~ is tapped"),
    )


@written("Taii Wakeen, Perfect Shot", "47e74d43e7c6")
def taii_wakeen_perfect_shot() -> Ability:
    damage = said("event", "a source you control deals noncombat damage to a creature")
    exact = Compare(Recalled(Memory.AMOUNT), Comparison.EXACTLY, StatOf(Stat.TOUGHNESS, SUBJECT))
    return Triggered(LookingBack(While(damage, exact)), Draw(YOU, ONE))


@written("Tail Swipe", "b6a6c79e1f12")
def tail_swipe() -> Ability:
    mine = said("target", "target creature you control")
    theirs = said("target", "target creature you don't control")
    bonus = If(
        cast_with(Occasion.IN_OWN_MAIN_PHASE), Apply(Targeted(0), (Pump(ONE, ONE),), THIS_TURN)
    )
    return Spell(sequence(Choose(mine), Choose(theirs), bonus, Fight(Targeted(0), Targeted(1))))


@written("Tainted Pact", "f10f90486225")
def tainted_pact() -> Ability:
    exiled = ThisWay(Verb.EXILED)
    is_new = Both((Exists(exiled), Not(SomeAlike(ExiledWith(), Aspect.NAME))))
    take = Attempt(Put(exiled, HAND), otherwise=Again())
    return Spell(
        sequence(said("instructions", "Exile the top card of your library."), If(is_new, take))
    )


@written("Tainted Sigil", "791027da7a11")
def tainted_sigil() -> Ability:
    lost = Tally(On(EventKind.LOSE_LIFE), total=True)
    return Activated(said("cost", "{T}, Sacrifice this artifact"), GainLife(YOU, lost))


@written("Tainted Specter", "b298de8ab1b1")
def tainted_specter() -> Ability:
    card = Some(cards_in(HAND, ACTOR))
    blast = If(
        Exists(Recall(Verb.DISCARDED)),
        said("instructions", "~ deals 1 damage to each creature and each player."),
    )
    choice = Attempt(
        Put(card, LIBRARY, who=ACTOR), Target(0, EVERYONE), otherwise=Discard(ACTOR, card)
    )
    return Activated(
        said("cost", "{1}{B}{B}, {T}"), sequence(choice, blast), activation=AS_A_SORCERY
    )


@written("Takeno, Samurai General", "f1bc16d1acb7")
def takeno_samurai_general() -> Ability:
    points = PointsOfBushido(RECIPIENT)
    return Static(said("object", "other Samurai creatures you control"), (Pump(points, points),))


@written("Takklemaggot", "5529981f30f8")
def takklemaggot() -> Ability:
    holder = ControllerOf(SUBJECT)
    sting = Triggered(AtStep(UPKEEP, ChosenPlayer()), DealDamage(THIS, ChosenPlayer(), ONE))
    loose = ArrivesAs(
        (RemoveTypes(subtype="Aura"), LoseAbilities(("enchant",)), GrantSettled((sting,)))
    )
    host = Choose(Some(All(all_of(IS_CREATURE, CanBear(THIS)))))
    stuck = Put(THIS, BATTLEFIELD, how=(ArrivesAttached(Recall(Memory.SET_ASIDE, "those chosen")),))
    back = Attempt(
        host,
        holder,
        optional=False,
        then=stuck,
        otherwise=sequence(ChoosePlayer(holder), Put(THIS, BATTLEFIELD, how=(loose,))),
    )
    return Triggered(dies(Attached("enchanted creature")), back)


@written("Talent of the Telepath", "0de16076b37a")
def talent_of_the_telepath() -> Ability:
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    cast = Repeat(Depending(mastery, Num(2), ONE), may_cast_free(PILE, HasType(INSTANT | SORCERY)))
    return Spell(
        sequence(
            Look(Target(0, OPPONENTS), TopCards(ACTOR, Num(7)), reveal=True),
            cast,
            Put(PILE, GRAVEYARD),
        )
    )


@written("Tale of Katara and Toph", "2a8c5f6c1c44")
def tale_of_katara_and_toph() -> Ability:
    first = While(Nth(On(EventKind.TAP, THIS), 1, by_subject=True), TurnOf(YOU))
    return Static(YOUR_CREATURES, (Grant((Triggered(first, GROW),)),))


@written("Tales of the Ancestors", "61b105550261")
def tales_of_the_ancestors() -> Ability:
    hand = CountOf(cards_in(HAND))
    draws = Draw(EVERYONE, Plus(X(), times(Num(-1), hand)))
    return Finished(Spell(sequence(DefineX(HighestOf(EVERYONE, hand)), draws)))


@written("Talion, the Kindly Lord", "720ae73c84f7")
def talion_the_kindly_lord() -> Ability:
    equal = [
        HasStat(stat, Comparison.EXACTLY, ChosenNumber())
        for stat in (Stat.MANA_VALUE, Stat.POWER, Stat.TOUGHNESS)
    ]
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), any_of(*equal)), STACK), player=OPPONENTS)
    return Triggered(cast, sequence(LoseLife(PLAYER, Num(2)), Draw(YOU, ONE)))


@written("Tallowisp", "f4b0062ced86")
def tallowisp() -> Ability:
    wanted = Some(All(all_of(HasSubtype("Aura"), HasEnchant(CREATURES))))
    fetch = sequence(Search(YOU, YOU, (wanted,)), REVEAL_FOUND, Put(THE_FOUND, HAND), THEN_SHUFFLE)
    return Triggered(said("trigger", "whenever you cast a Spirit or Arcane spell"), Attempt(fetch))


@written("Tameshi, Reality Architect", "fc440eac9923")
def tameshi_reality_architect() -> Ability:
    bounced = Moves(said("group", "noncreature permanents"), BATTLEFIELD, HAND, batch=True)
    return Triggered(bounced, Draw(YOU, ONE), per_turn=1)


@written("Tamiyo, Collector of Tales", "8d47d79f8848")
def tamiyo_collector_of_tales() -> Ability:
    return Static(
        YOU, (Ruling(RuleKey.CANT_BE_MADE_TO_DISCARD), Ruling(RuleKey.CANT_BE_MADE_TO_SACRIFICE))
    )


@written("Tamiyo, Compleated Sage", "3f3ffb5f2a3c")
def tamiyo_compleated_sage() -> Ability:
    book = said(
        "instructions",
        'Create a legendary colorless Book artifact token with "Spells you cast cost {2}'
        ' less to cast" and "{T}: Draw a card."',
    )
    return loyalty(
        said("loyalty cost", "-7"),
        changed(book, token=changed(book.token, name="Tamiyo's Notebook")),
    )


@written("Tamiyo, Field Researcher", "ffb1971b8c91")
def tamiyo_field_researcher() -> Ability:
    creatures = said("target", "up to two target creatures")
    hits = On(EventKind.DAMAGE, None, Targeted(0), manner=Manner.COMBAT, once_per=Per.SOURCE)
    watch = Delay(Triggered(hits, Draw(YOU, ONE)), UntilNext(), once=False)
    return loyalty(said("loyalty cost", "+1"), sequence(Choose(creatures), watch))


@written("Tam, Mindful First-Year", "3dd643f2e17a")
def tam_mindful_first_year() -> Ability:
    return Static(OTHER_CREATURES, (ShieldFromEach("hexproof from", Aspect.COLOR, RECIPIENT),))


@written("Tanazir Quandrix", "fe1d802f6a23")
def tanazir_quandrix() -> Ability:
    size = SetStats(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS))
    grow = Apply(said("group", "other creatures you control"), (size,), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), Attempt(grow))


@written("Tangle Kelp", "b7578c4dc663")
def tangle_kelp() -> Ability:
    frozen = Ruling(RuleKey.DOESNT_UNTAP, condition=Is(Attached(), AttackedLastTurn()))
    return Static(Attached(), (frozen,))


@written("Tannuk, Steadfast Second", "7a832ba47496")
def tannuk_steadfast_second() -> Ability:
    later = CastWay(WayToCast.PERMITTED, EXILE, condition=MarkedEarlier(Designation.WARPED))
    away = sequence(
        Put(THIS, EXILE), Mark(THIS, Designation.WARPED), Apply(THIS, (Grant((later,)),))
    )
    ending = OnResolving(
        Delay(Triggered(AtStep(END, EVERYONE), away)), Is(THIS, CastWith(WayToCast.WARP))
    )
    way = CastWay(WayToCast.WARP, HAND, Costs(said("mana", "{2}{R}")))
    way = way.provided(gains=(RestOfKeyword(Keyword("warp", (ending,))),))
    cards = any_of(said("one", "artifact card").what(), said("one", "red creature card").what())
    return Finished(
        Static(cards_in(HAND, YOU, cards), (Grant((Keyword("warp", (way,), "{2}{R}"),)),))
    )


@written("Tapestry Warden", "6aafd195c17a")
def tapestry_warden() -> Ability:
    tough = All(
        all_of(YOUR_CREATURES.what, OwnStats(Stat.TOUGHNESS, Comparison.GREATER_THAN, Stat.POWER))
    )
    return Static(YOU, (Ruling(RuleKey.STATIONS_BY_TOUGHNESS, tough),))


@written("Tariff", "32f2fb19bd2d")
def tariff() -> Ability:
    theirs = held("creature")
    dearest = All(all_of(theirs.what, Extreme(Stat.MANA_VALUE, greatest=True, among=theirs)))
    toll = Attempt(PayManaCost(Nominees(ACTOR)), ACTOR, otherwise=CountAs("not to pay"))
    each = ForEach(Memory.EACH, EVERYONE, sequence(Nominate(ACTOR, (Some(dearest),)), toll))
    return Finished(Spell(sequence(each, Sacrifice(Answered("not to pay"), Nominees(ACTOR)))))


@written("Tarmogoyf Nest", "2c484670240c")
def tarmogoyf_nest() -> Ability:
    types = Variety(Aspect.CARD_TYPE, All(IsA(Sort.CARD), GRAVEYARD))
    size = Static(THIS, (SetStats(types, Plus(types, ONE), defines=True),), zone=ANYWHERE)
    token = Face(
        "Tarmogoyf", said("cost", "{1}{G}").mana, GREEN, 0, CREATURE, ("Lhurgoyf",), (size,), 0, 1
    )
    return Static(
        Attached("enchanted land"),
        (Grant((Activated(said("cost", "{1}{G}, {T}"), Create(YOU, token)),)),),
    )


@written("Tarrian's Journal // The Tomb of Aclazotz", "f84662ed2b07")
def tarrians_journal() -> Ability:
    undead = PERMITTED.provided(gains=(AddTypes(subtypes=("Vampire",)),))
    may = MayPlay(
        YOU, entering_so(undead, EnterWith("finality", ONE)), kind_of("creature spell"), once=True
    )
    return Activated(said("cost", "{T}"), Apply(cards_in(GRAVEYARD, YOU), (may,), THIS_TURN))


@written("Tasha, the Witch Queen", "c673f981fac8")
def tasha_the_witch_queen() -> Ability:
    cards = cards_in(
        GRAVEYARD, OPPONENTS, all_of(kind_of("instant or sorcery card"), OnePerPlayer())
    )
    mark = AddCounters(Within(THE_EXILED, EXILE), "page")
    effect = sequence(Draw(YOU, ONE), Put(Target(0, cards, ZERO, None), EXILE), mark)
    return loyalty_ability("+1", effect)


@written("Tasigur, the Golden Fang", "6a3cd1dd8a24")
def tasigur_the_golden_fang() -> Ability:
    back = Put(Some(said("group", "nonland cards in your graveyard")), HAND, who=AnOpponent())
    return Activated(said("cost", "{2}{G/U}{G/U}"), sequence(Mill(YOU, Num(2)), back))


@written("Taskmaster, Mercenary Mimic", "31725964b133")
def taskmaster_mercenary_mimic() -> Ability:
    model = Target(0, Union((CREATURES, said("group", "each creature card in a graveyard"))), ZERO)
    kept = (
        SetName("Taskmaster, Mercenary Mimic"),
        SetTypes(CREATURE, ("Human", "Mercenary", "Villain")),
        AddTypes(supertypes=LEGENDARY),
    )
    return Triggered(AtStep(MAIN1, YOU), Apply(THIS, (BecomeCopy(model, kept),), UntilNext()))


@written("Taste of Paradise", "990c3520c9de")
def taste_of_paradise() -> tuple[Ability, ...]:
    more = AdditionalCost((said("cost", "{1}{G}"),), optional=True, repeatable=True)
    return more, Spell(GainLife(YOU, Times(Num(3), Plus(ONE, TimesPaid(ExtraCost.ADDITIONAL)))))


@written("Tatsumasa, the Dragon's Fang", "90d304258662")
def tatsumasa_the_dragons_fang() -> Ability:
    token = said("clause", "you create a 5/5 blue Dragon Spirit creature token with flying")
    back = Put(Within(THIS, EXILE), BATTLEFIELD, owner_controls=True)
    later = Delay(Triggered(dies(Recall(Verb.CREATED)), back))
    return Activated(said("cost", "{6}, Exile ~"), sequence(token, later))


@written("Tawnos's Coffin", "10e09e922448")
def tawnoss_coffin() -> Ability:
    card, auras = (
        Recall((Memory.THOSE, "host"), "that card"),
        Recall((Memory.THOSE, "auras"), "the Auras"),
    )
    worn = Remember(auras.name, Those(AttachmentsOf(Targeted(0)), HasSubtype("Aura")))
    away = Put(Union((Remember(card.name, said("object", "target creature")), worn)), EXILE)
    back = Put(
        Within(card, EXILE),
        BATTLEFIELD,
        tapped=True,
        owner_controls=True,
        how=(ArrivesWithCountersOf(card),),
    )
    onto = Put(Within(auras, EXILE), BATTLEFIELD, owner_controls=True, how=(ArrivesAttached(card),))
    opened = said("event", "~ leaves the battlefield or becomes untapped")
    later = Triggered(opened, sequence(back, If(Exists(Within(card, BATTLEFIELD)), onto)))
    return Activated(said("cost", "{3}, {T}"), sequence(away, Delay(later)))
