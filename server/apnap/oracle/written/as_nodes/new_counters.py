"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.activations import PaidWith
from apnap.engine.casting.costs import TAP_SELF, CounterCost, DoAsCost, PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy, Regenerate
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import Vote, VotesFor
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn, LoseAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    AddTypes,
    RemoveTypes,
    SetColors,
    SetTypes,
)
from apnap.engine.mechanics.game.ending import DrawGame, WinGame
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If, OnlyIf
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import (
    MayNudgeEachRoll,
    ResultsOfParity,
    RollDice,
    TimesRolled,
)
from apnap.engine.mechanics.instructions.linked_objects import MarkedForSource, MarkForSource
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noted_types import NoteNewType
from apnap.engine.mechanics.instructions.noting import NotedNumber, NoteNumber
from apnap.engine.mechanics.instructions.optional_modes import OptionalModal
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, NameNumbers, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.produced import ByManaAbility, OfProducedColor
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs, ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counter_kinds import (
    THAT_KIND,
    CountersAtOnce,
    CountersForKeyword,
    ForEachKind,
    NewCounterAtRandom,
)
from apnap.engine.mechanics.one_shot.counters import (
    AddCounters,
    CopyCounters,
    CounterOfChoice,
    MoveCounters,
    Proliferate,
    TakeCounters,
)
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.shared_counters import (
    DistributeCounters,
    GatherCounters,
    LendCounters,
    ScatterCounters,
)
from apnap.engine.mechanics.one_shot.tokens import Create, CreateOfChosen
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import (
    ArrivesWithCountersIf,
    AsEnters,
    EnterChanged,
    EnterTapped,
    EnterWith,
    WillEnterWith,
)
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, HasAbility
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.derived_costs import ActivateOtherwise, ManaCostOf, UsedForSpell
from apnap.engine.mechanics.spells.particular_costs import GenericMana
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay, PayInstead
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
from apnap.engine.model.casting import ExtraCost, Occasion, WayToCast
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.mana_pool import symbols
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLUE,
    COLOR_NAMES,
    COMMAND,
    CREATURE,
    DRAW,
    ENCHANTMENT,
    END,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LEGENDARY,
    MAIN1,
    MAIN2,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    SNOW,
    STACK,
    UNTAP,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Gap,
    Half,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.arithmetic import IsPrime
from apnap.engine.phrases.characteristics import (
    Aspect,
    Extreme,
    HasX,
    OwnStats,
    Shares,
    SomeAlike,
    Variety,
)
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import (
    CanGetCounter,
    CantLoseCounters,
    CounterKinds,
    CountersOn,
    HasCounter,
    MostCounters,
    ToxicValue,
)
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, Soonest, UntilMove, UntilNext
from apnap.engine.phrases.earlier_turns import DamagedThisGame, HadToAttack
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import (
    CastBy,
    CastFrom,
    ColorsSpent,
    ManaSpent,
    OtherCardThan,
    TimesPaid,
    cast_with,
)
from apnap.engine.phrases.narrowed_events import (
    ByKeyword,
    EachUnit,
    Except,
    LookingBack,
    Nth,
    While,
)
from apnap.engine.phrases.players import (
    ControllerOf,
    DefendingPlayer,
    HighestOf,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
)
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import (
    ExactColors,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Sort,
)
from apnap.engine.phrases.quotients import Quotient
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import AttachedTo, Bearing, Carrying, ProtectedBy
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    CameFrom,
    Those,
    Within,
)
from apnap.engine.phrases.set_limits import OnePerPlayer
from apnap.engine.phrases.stack import Targets, TargetsOf, ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, CastBefore, Did, Resolutions, SuchThat, Tested
from apnap.engine.phrases.turn_start import BeganUntapped
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.choosing_words import anchored
from apnap.oracle.grammar.effects.shared_counters import suspended_cards
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.keywords.abilities.activated import exhaust
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    HASTE,
    IS_CREATURE,
    OTHER_CREATURES,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    has_counter,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.permitted_entry import entering_so
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import (
    another_of_each_kind,
    any_of_them,
    chant_against,
    first_counters_on,
    give_away,
    held,
    minus,
    one_more_or_less,
    said,
    sole_leader,
    token_sized_by_counters,
    ward_for,
    yours_and_another,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THAT_CARD, kind_of


@written("Forgotten Ancient", "5d22a2fe5c1e")
def forgotten_ancient() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(ScatterCounters(All(all_of(IS_CREATURE, Other())), PLUS_ONE))
    )


@written("Agent Maria Hill", "28d212d881b7")
def agent_maria_hill() -> Ability:
    return Triggered(On(EventKind.TEAMWORK, THIS), sequence(GROW, Draw(YOU, ONE)))


@written("Pelt Collector", "aec2a126d826")
def pelt_collector() -> Ability:
    bigger = Compare(StatOf(Stat.POWER, SUBJECT), Comparison.GREATER_THAN, StatOf(Stat.POWER, THIS))
    return Triggered(
        said("trigger", "whenever another creature you control enters or dies"), GROW, bigger
    )


@written("Lae'zel, Vlaakith's Champion", "d71c92a35f18")
def laezel_vlaakiths_champion() -> Ability:
    yours = Union((held("creature or planeswalker", YOU), YOU))
    return Static(YOU, (Adjust(On(EventKind.PUT_COUNTERS, yours, player=YOU), more=ONE),))


@written("Fangs of Kalonia", "6d7e0d38dd5c")
def fangs_of_kalonia() -> Ability:
    double = AddCounters(
        Recall(Verb.COUNTERS_PUT, "each that got one"), PLUS_ONE, CountersOn(PLUS_ONE, RECIPIENT)
    )
    return Spell(
        sequence(AddCounters(said("target", "target creature you control"), PLUS_ONE), double)
    )


@written("C.A.M.P.", "7ae99c66425f")
def c_a_m_p() -> Ability:
    junk = If(Is(Targeted(0), OfProducedColor()), said("clause", "create a Junk token"))
    grow = AddCounters(said("target", "target creature you control"), PLUS_ONE)
    return Triggered(
        On(EventKind.MANA, Attached("fortified land"), manner=Manner.TAPPED), sequence(grow, junk)
    )


@written("Sovereign Okinec Ahau", "38a023d1c6cf")
def sovereign_okinec_ahau() -> Ability:
    grown = All(
        all_of(IS_CREATURE, YOURS, OwnStats(Stat.POWER, Comparison.GREATER_THAN, Stat.BASE_POWER))
    )
    difference = Gap(StatOf(Stat.POWER, RECIPIENT), StatOf(Stat.BASE_POWER, RECIPIENT))
    return Triggered(THIS_ATTACKS, AddCounters(grown, PLUS_ONE, difference))


@written("Meathook Massacre II", "9e32510adabb")
def meathook_massacre_ii() -> Ability:
    back = Put(SUBJECT, BATTLEFIELD, how=(ArrivesWithCounters("finality"),))
    toll = Attempt(Pay(paying(PayLife(Num(3)))), ControllerOf(SUBJECT), otherwise=back)
    return Triggered(dies(held("creature", OPPONENTS)), toll)


@written("Tekuthal, Inquiry Dominus", "87ebb3a40aec")
def tekuthal_inquiry_dominus() -> Ability:
    return Static(YOU, (Adjust(On(EventKind.PROLIFERATE, player=YOU), 2),))


@written("Blaster Hulk", "9357b1fb4d40")
def blaster_hulk() -> Ability:
    spent = Tally(On(EventKind.REMOVE_COUNTERS, YOU, counter="energy"), total=True)
    return OwnCost(ChangeCost(ManaCost(1), spent))


@written("Izzet Generatorium", "8c95dfc9bb21")
def izzet_generatorium() -> Ability:
    spent = Tally(On(EventKind.REMOVE_COUNTERS, YOU, counter="energy"), total=True)
    ability: Ability = said("activated", "{T}: Draw a card.").instructed(
        condition=at_least(spent, Num(4))
    )
    return ability


@written("Rhoda, Geist Avenger", "d2f711082b6b")
def rhoda_geist_avenger() -> Ability:
    return Triggered(
        Except(On(EventKind.TAP, held("creature", OPPONENTS)), Manner.AS_ATTACKER), GROW
    )


@written("Inspirit, Flagship Vessel", "b69781c7fa50")
def inspirit_flagship_vessel() -> Ability:
    gift = OneWay((AddCounters(Targeted(0), PLUS_ONE), AddCounters(Targeted(0), "charge", Num(2))))
    other = Target(0, All(all_of(HasType(ARTIFACT), Non(Among(THIS)))), ZERO)
    return Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(Choose(other), gift))


@written("Denry Klin, Editor in Chief", "21b1c8a11dff")
def denry_klin_editor_in_chief() -> Ability:
    return Triggered(
        enters(held("nontoken creature", YOU)), CopyCounters(THIS, SUBJECT), has_counter("")
    )


@written("Oft-Nabbed Goat", "8517ee3cfbf3")
def oft_nabbed_goat() -> Ability:
    count, owner = CountersOn(MINUS_ONE, THIS), OwnerOf(THIS)
    return Triggered(
        THIS_DIES,
        sequence(Draw(owner, count), LoseLife(OtherPlayers(owner), count)),
        has_counter(MINUS_ONE),
    )


@written("Eventide's Shadow", "942613534340")
def eventides_shadow() -> Ability:
    count = Recalled(Verb.COUNTERS_REMOVED)
    return Spell(
        sequence(
            GatherCounters(All(HasType(PERMANENT)), "", None, up_to=True),
            Draw(YOU, count),
            LoseLife(YOU, count),
        )
    )


@written("Chorus of the Conclave", "7c784e0e3ec2")
def chorus_of_the_conclave() -> Ability:
    each = Costs(ManaCost(1), (DoAsCost(WillEnterWith(THIS, PLUS_ONE, ONE)),))
    extra = AdditionalCost((each,), ExtraCost.GRANTED, optional=True, repeatable=True)
    return Static(All(all_of(IS_CREATURE, IsA(Sort.SPELL), YOURS), STACK), (Grant((extra,)),))


@written("Bribe Taker", "f4f136d1c411")
def bribe_taker() -> Ability:
    return Triggered(
        THIS_ENTERS,
        ForEachKind(held("permanent", YOU), Attempt(OneWay((GROW, AddCounters(THIS, THAT_KIND))))),
    )


@written("Reyhan, Last of the Abzan", "99788b5ee56d")
def reyhan_last_of_the_abzan() -> Ability:
    heir = AddCounters(said("target", "target creature"), PLUS_ONE, CountersOn(PLUS_ONE, SUBJECT))
    return Triggered(
        Moves(YOUR_CREATURES, BATTLEFIELD, GRAVEYARD | COMMAND),
        Attempt(heir),
        Is(SUBJECT, HasCounter(PLUS_ONE)),
    )


@written("Skyship Plunderer", "8207c43a3018")
def skyship_plunderer() -> Ability:
    target = Choose(said("mixed target", "target permanent or player"))
    hit = said("trigger", "whenever ~ deals combat damage to a player")
    return Triggered(hit, sequence(target, another_of_each_kind(Targeted(0))))


@written("Maulfist Revolutionary", "3563337f1590")
def maulfist_revolutionary() -> Ability:
    target = Choose(said("mixed target", "target permanent or player"))
    return Triggered(
        said("trigger", "when ~ enters or dies"),
        sequence(target, another_of_each_kind(Targeted(0))),
    )


@written("Razorfield Ripper", "e669cc2b35ba")
def razorfield_ripper() -> Ability:
    attacks = On(EventKind.ATTACK, Union((THIS, Attached("equipped creature"))))
    return Triggered(
        attacks, sequence(AddCounters(YOU, "energy"), pump(SUBJECT, CountersOn("energy", YOU)))
    )


@written("Razorfield Ripper", "709fc73892d4")
def razorfield_ripper_2() -> Ability:
    plain = said("keyword", "reconfigure {2}")
    other = ActivateOtherwise(
        AbilityKind(Among(THIS), Tag.RECONFIGURE), said("cost", "Pay {E}{E}{E}")
    )
    ability: Ability = changed(
        plain, parts=(*plain.parts, Static(YOU, (other,))), detail="{2} or {E}{E}{E}"
    )
    return ability


@written("Aven Courier", "bbd9c9be9aa1")
def aven_courier() -> Ability:
    gift = If(Not(Is(Targeted(0), HasCounter(THAT_KIND))), AddCounters(Targeted(0), THAT_KIND))
    target = Choose(said("target", "target permanent you control"))
    return Triggered(
        THIS_ATTACKS, sequence(target, ForEachKind(held("permanent", YOU), gift, chosen=True))
    )


@written("Trap the Trespassers", "936a75942867")
def trap_the_trespassers() -> Ability:
    theirs = said("object", "creatures you don't control")
    voted = All(all_of(IS_CREATURE, SuchThat(at_least(VotesFor(Tested())))))
    return Spell(
        sequence(
            Vote((), theirs, secret=True),
            AddCounters(voted, "stun", VotesFor(RECIPIENT)),
            Tap(voted),
        )
    )


@written("Bounty of the Luxa", "5c15c61779ec")
def bounty_of_the_luxa() -> Ability:
    ebb = If(
        at_least(Recalled(Verb.COUNTERS_REMOVED)),
        said("clause", "add {C}{G}{U}"),
        sequence(AddCounters(THIS, "flood"), Draw(YOU, ONE)),
    )
    return Triggered(AtStep(MAIN1, YOU), sequence(TakeCounters(THIS, "flood", None), ebb))


@written("Contractual Safeguard", "8e15aa96679b")
def contractual_safeguard() -> Ability:
    shield = If(cast_with(Occasion.IN_OWN_MAIN_PHASE), AddCounters(Some(YOUR_CREATURES), "shield"))
    model = Recall(Memory.EACH, "that creature")
    others = All(all_of(IS_CREATURE, YOURS, Non(Among(model))))
    spread = ForEachKind(model, AddCounters(others, THAT_KIND), chosen=True)
    return Spell(
        sequence(
            shield, ForEach(Memory.EACH, Some(held("creature with a counter on it", YOU)), spread)
        )
    )


@written("Conformer Shuriken", "f0da90e4de77")
def conformer_shuriken() -> Ability:
    theirs, own = StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.POWER, THIS)
    grow = If(
        Compare(theirs, Comparison.GREATER_THAN, own), AddCounters(THIS, PLUS_ONE, Gap(theirs, own))
    )
    attack = Triggered(
        THIS_ATTACKS,
        sequence(Tap(said("target", "target creature defending player controls")), grow),
    )
    return Static(Attached("equipped creature"), (Grant((attack,)),))


@written("Zimone, All-Questioning", "8975296fb6b5")
def zimone_all_questioning() -> Ability:
    lands = CountOf(held("land", YOU))
    token = changed(
        token_face(GREEN | BLUE, ("Fractal",), CREATURE),
        name="Primo, the Indivisible",
        supertypes=LEGENDARY,
    )
    prime = Both(
        (
            said("condition", "a land entered the battlefield under your control this turn"),
            IsPrime(lands),
        )
    )
    return Triggered(
        AtStep(END, YOU),
        sequence(
            DefineX(lands), Create(YOU, token), AddCounters(Recall(Verb.CREATED), PLUS_ONE, X())
        ),
        prime,
    )


@written("Crystalline Giant", "224d47b91e7a")
def crystalline_giant() -> Ability:
    kinds = (
        "flying",
        "first strike",
        "deathtouch",
        "hexproof",
        "lifelink",
        "menace",
        "reach",
        "trample",
        "vigilance",
        PLUS_ONE,
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), NewCounterAtRandom(kinds))


@written("Kathril, Aspect Warper", "5a92f0efd886")
def kathril_aspect_warper() -> Ability:
    keywords = (
        "flying",
        "first strike",
        "double strike",
        "deathtouch",
        "hexproof",
        "indestructible",
        "lifelink",
        "menace",
        "reach",
        "trample",
        "vigilance",
    )
    dead = cards_in(GRAVEYARD, YOU, IS_CREATURE)
    gifts = [CountersForKeyword(Some(YOUR_CREATURES), name, dead) for name in keywords]
    return Triggered(
        THIS_ENTERS, sequence(*gifts, AddCounters(THIS, PLUS_ONE, Recalled(Verb.COUNTERS_PUT)))
    )


@written("Gluttonous Hellkite", "8580af075177")
def gluttonous_hellkite() -> Ability:
    meal = Sacrifice(EVERYONE, Some(held("creature"), X(), X()))
    grow = WillEnterWith(THIS, PLUS_ONE, times(Num(2), Recalled(Verb.SACRIFICED)))
    return Triggered(On(EventKind.CAST, THIS), sequence(meal, grow))


@written("Garnet, Princess of Alexandria", "9ab553f8a90c")
def garnet_princess_of_alexandria() -> Ability:
    sagas = any_of_them(held("Saga with a lore counter on it", YOU))
    grow = AddCounters(THIS, PLUS_ONE, Recalled(Verb.COUNTERS_REMOVED))
    return Triggered(THIS_ATTACKS, sequence(Attempt(TakeCounters(sagas, "lore")), grow))


@written("Jade Orb of Dragonkind", "66b495a18743")
def jade_orb_of_dragonkind() -> Ability:
    dragon = kind_of("Dragon creature spell")
    safe = Apply(SUBJECT, said("mods", "gains hexproof"), UntilNext())
    gift = Triggered(
        On(EventKind.CAST, All(dragon, STACK)),
        sequence(WillEnterWith(SUBJECT, PLUS_ONE, ONE), safe),
    )
    return Activated(
        said("cost", "{T}"), AddMana(YOU, ((GREEN,),), riders=(WhenSpent(dragon, ability=gift),))
    )


@written("Feast of the Victorious Dead", "60fa5b8b2a17")
def feast_of_the_victorious_dead() -> Ability:
    dead = Tally(dies(CREATURES))
    return Triggered(
        AtStep(END, YOU),
        sequence(GainLife(YOU, dead), DistributeCounters(YOUR_CREATURES, PLUS_ONE, dead)),
        at_least(dead),
    )


@written("Cyclone", "31f10975c3c2")
def cyclone() -> Ability:
    wind = CountersOn("wind", THIS)
    storm = DealDamage(THIS, Union((CREATURES, EVERYONE)), wind)
    toll = Attempt(Pay(said("cost", "{G}"), wind), then=storm, otherwise=SACRIFICE_SELF)
    return Triggered(AtStep(UPKEEP, YOU), sequence(AddCounters(THIS, "wind"), toll))


@written("Omo, Queen of Vesuva", "de2513767a8a")
def omo_queen_of_vesuva() -> Ability:
    return Static(
        said("object", "each land with an everything counter on it"),
        (AddTypes(subtypes=tuple(sorted(LAND_TYPES))),),
    )


@written("Bewitching Leechcraft", "546a94b6d424")
def bewitching_leechcraft() -> Ability:
    untaps = While(On(EventKind.UNTAP, THIS), Both((During((UNTAP,)), TurnOf(YOU))))
    price = Attempt(TakeCounters(THIS, PLUS_ONE), optional=False, then=Tap(THIS, untap=True))
    return Static(
        Attached("enchanted creature"),
        (Grant((Static(YOU, (Instead(untaps, Triggered(untaps, price)),)),)),),
    )


@written("Dyadrine, Synthesis Amalgam", "3991961f3056")
def dyadrine_synthesis_amalgam() -> Ability:
    two = Some(held("creature with a +1/+1 counter on it", YOU), Num(2), Num(2))
    gain = said(
        "instructions", "Draw a card and create a 2/2 colorless Robot artifact creature token."
    )
    return Triggered(
        said("trigger", "whenever you attack"), Attempt(TakeCounters(two, PLUS_ONE), then=gain)
    )


@written("Mariposa Military Base", "841d640dc59d")
def mariposa_military_base() -> Ability:
    return own(AsEnters(THIS, Attempt(EnterTapped(), then=AddCounters(YOU, "rad", Num(2)))))


@written("Matopi Golem", "f2b40a98276f")
def matopi_golem() -> Ability:
    return Activated(
        said("cost", "{1}"), Regenerate(THIS, Triggered(WhenDone(), AddCounters(THIS, MINUS_ONE)))
    )


@written("Selfless Police Captain", "37b5be26aabc")
def selfless_police_captain() -> Ability:
    return Triggered(
        Moves(THIS, BATTLEFIELD),
        AddCounters(
            said("target", "target creature you control"), PLUS_ONE, CountersOn(PLUS_ONE, THIS)
        ),
    )


@written("The Millennium Calendar", "48959ca71f97")
def the_millennium_calendar() -> Ability:
    untaps = While(
        On(EventKind.UNTAP, player=YOU, once_per=Per.PLAYER), Both((During((UNTAP,)), TurnOf(YOU)))
    )
    return Triggered(untaps, AddCounters(THIS, "time", Recalled(Memory.AMOUNT)))


@written("Protean Hydra", "9dcfb73fb989")
def protean_hydra() -> Ability:
    regrow = Delay(Triggered(AT_END, AddCounters(THIS, PLUS_ONE, Num(2))))
    return Triggered(EachUnit(On(EventKind.REMOVE_COUNTERS, THIS, counter=PLUS_ONE)), regrow)


@written("Madame Null, Power Broker", "41647745b514")
def madame_null_power_broker() -> Ability:
    offer = Attempt(Pay(paying(PayLife(X()))), then=AddCounters(SUBJECT, PLUS_ONE, X()))
    return Triggered(enters(OTHER_CREATURES), sequence(DefineX(StatOf(Stat.POWER, SUBJECT)), offer))


@written("Hydradoodle", "fcf3548fba01")
def hydradoodle() -> Ability:
    return own(
        AsEnters(THIS, sequence(RollDice(YOU, 6, X()), EnterWith(PLUS_ONE, Recalled(Verb.ROLLED))))
    )


@written("Silumgar Scavenger", "a7e206392b9f")
def silumgar_scavenger() -> Ability:
    haste = If(
        at_least(Tally(On(EventKind.EXPLOIT, THIS, SUBJECT))), Apply(THIS, (HASTE,), THIS_TURN)
    )
    return Triggered(dies(OTHER_CREATURES), sequence(GROW, haste))


@written("Kraven the Hunter", "e8076a933f68")
def kraven_the_hunter() -> Ability:
    greatest = StatOf(Stat.POWER, held("creature", ControllerOf(Tested())), greatest=True)
    prey = All(
        all_of(
            IS_CREATURE,
            ControlledBy(OPPONENTS),
            SuchThat(at_least(StatOf(Stat.POWER, Tested()), greatest)),
        )
    )
    return Triggered(dies(prey), sequence(Draw(YOU, ONE), GROW))


@written("Primal Prayers", "89d232e784cc")
def primal_prayers() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("cost", "Pay {E}"), flash=True)
    return Static(YOU, (PayInstead(kind_of("creature spell with mana value 3 or less"), way),))


@written("Goldberry, River-Daughter", "ed852bbe2d20")
def goldberry_river_daughter() -> Ability:
    move = If(Not(has_counter(THAT_KIND)), MoveCounters(Targeted(0), THIS, THAT_KIND))
    return Activated(
        said("cost", "{T}"),
        sequence(
            Choose(said("target", "another target permanent you control")),
            ForEachKind(Targeted(0), move),
        ),
    )


@written("Goldberry, River-Daughter", "299e71672b03")
def goldberry_river_daughter_2() -> Ability:
    other = Target(0, All(all_of(HasType(PERMANENT), YOURS, Non(Among(THIS)))))
    move = MoveCounters(THIS, other, "", None, up_to=True, least=1)
    return Activated(
        said("cost", "{U}, {T}"),
        sequence(move, If(at_least(Recalled(Verb.COUNTERS_REMOVED)), Draw(YOU, ONE))),
    )


@written("Hundred-Battle Veteran", "3ebb3d9f5621")
def hundred_battle_veteran() -> Ability:
    return Static(THIS, said("mods", "gets +2/+4"), at_least(CounterKinds(YOUR_CREATURES), Num(3)))


@written("Tyvar the Bellicose", "68bfaa656769")
def tyvar_the_bellicose() -> Ability:
    grow = Triggered(
        ByManaAbility(On(EventKind.MANA, THIS)),
        AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)),
        per_turn=1,
    )
    return Static(YOUR_CREATURES, (Grant((grow,)),))


@written("Beastie Beatdown", "ec70c1931b85")
def beastie_beatdown() -> Ability:
    delirium = said("condition", "there are four or more card types among cards in your graveyard")
    bite = DealDamage(Targeted(0), Targeted(1), StatOf(Stat.POWER, Targeted(0)))
    return Spell(
        sequence(
            yours_and_another("target creature an opponent controls"),
            If(delirium, AddCounters(Targeted(0), PLUS_ONE, Num(2))),
            bite,
        )
    )


@written("The Serpent Society", "d911b7bba4e9")
def the_serpent_society() -> Ability:
    ability: Ability = changed(
        said("keyword", "ward {1}"),
        parts=ward_for(Pay(paying(CounterCost(ACTOR, "poison", Num(5), put=True)))),
        detail="Get five poison counters",
    )
    return ability


@written("Minthara, Merciless Soul", "d9c086a11ca4")
def minthara_merciless_soul() -> Ability:
    toll = Pay(Costs(ManaCost(1)), CountersOn("experience", YOU), as_x=True)
    return Static(THIS, (Grant((Keyword("ward", ward_for(toll), "{X}"),)),))


@written("Sheltering Ancient", "91518fda1c05")
def sheltering_ancient() -> Ability:
    theirs, age = (
        All(all_of(IS_CREATURE, ControlledBy(OPPONENTS), CanGetCounter(PLUS_ONE))),
        CountersOn("age", THIS),
    )
    gifts = CountersAtOnce(Repeat(age, AddCounters(Some(theirs), PLUS_ONE)))
    return upkeep_of(
        OnlyIf(Either((Exists(theirs), Not(at_least(age)))), gifts),
        "Put a +1/+1 counter on a creature an opponent controls",
    )


@written("Atomwheel Acrobats", "d752784cc2e4")
def atomwheel_acrobats() -> Ability:
    low = EitherEvent(tuple([On(EventKind.ROLL, player=YOU, amount=result) for result in (1, 2)]))
    return Triggered(low, AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)))


@written("Lumbering Megasloth", "7e55897128d4")
def lumbering_megasloth() -> Ability:
    return OwnCost(
        ChangeCost(ManaCost(1), CountersOn("", Union((EVERYONE, All(HasType(PERMANENT))))))
    )


@written("Leeches", "3c518d635e6c")
def leeches() -> Ability:
    return Spell(
        sequence(
            TakeCounters(Target(0, EVERYONE), "poison", None),
            DealDamage(THIS, Targeted(0), Recalled(Verb.COUNTERS_REMOVED)),
        )
    )


@written("Resolute Veggiesaur", "d2165248cead")
def resolute_veggiesaur() -> Ability:
    return Triggered(Nth(On(EventKind.ROLL, player=YOU), 3), GROW)


@written("Nuclear Fallout", "9d21fc5dab73")
def nuclear_fallout() -> Ability:
    return Spell(sequence(pump(CREATURES, times(Num(-2), X())), AddCounters(EVERYONE, "rad", X())))


@written("Tizerus Charger", "1c435ac788fa")
def tizerus_charger() -> Ability:
    choice = said("manner", "with your choice of a +1/+1 counter or a flying counter on it")
    return Static(THIS, (AsEnters(THIS, choice),), cast_with(WayToCast.ESCAPE))


@written("Aegis of the Legion", "a15edd6c8fd6")
def aegis_of_the_legion() -> Ability:
    mentors = LookingBack(
        ByKeyword(On(EventKind.PUT_COUNTERS, source=Attached("equipped creature")), "mentor")
    )
    return Triggered(mentors, AddCounters(SUBJECT, "shield"))


@written("Price of Betrayal", "7ad180cc5af8")
def price_of_betrayal() -> Ability:
    target = Target(0, Union((All(HasType(ARTIFACT | CREATURE | PLANESWALKER)), OPPONENTS)))
    return Spell(TakeCounters(target, "", Num(5), up_to=True))


@written("Divine Intervention", "5573f955506c")
def divine_intervention() -> Ability:
    last = While(
        On(EventKind.REMOVE_COUNTERS, THIS, player=YOU, counter="intervention"),
        Not(has_counter("intervention")),
    )
    return Triggered(last, DrawGame())


@written("Zameck Guildmage", "4026bbd21739")
def zameck_guildmage() -> Ability:
    return Activated(
        said("cost", "{G}{U}"),
        Apply(YOU, (AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ONE)),), THIS_TURN),
    )


@written("Polukranos, Unchained", "790284176397")
def polukranos_unchained() -> Ability:
    return own(
        AsEnters(THIS, EnterWith(PLUS_ONE, Depending(cast_with(WayToCast.ESCAPE), Num(12), Num(6))))
    )


@written("Venerated Teacher", "0181ae85ed83")
def venerated_teacher() -> Ability:
    return Triggered(
        THIS_ENTERS,
        AddCounters(All(all_of(IS_CREATURE, YOURS, HasKeyword("level up"))), "level", Num(2)),
    )


@written("Whirlwind Denial", "5144655b34df")
def whirlwind_denial() -> Ability:
    theirs, one = (
        All(all_of(ControlledBy(ACTOR), ControlledBy(OPPONENTS)), STACK),
        Recall((Memory.EACH, 1), "it"),
    )
    toll = ForEach(
        one.name, theirs, Attempt(Pay(said("cost", "{4}")), ACTOR, otherwise=Choose(one))
    )
    return Spell(
        sequence(
            ForEach(Memory.EACH, EVERYONE, toll),
            Counter(Recall(Memory.SET_ASIDE, "those unpaid for")),
        )
    )


@written("Heart of Kiran", "8f1ab27b60f6")
def heart_of_kiran() -> Ability:
    loyal = paying(CountersOfChoice(held("planeswalker", YOU), "loyalty"))
    return Static(YOU, (ActivateOtherwise(AbilityKind(Among(THIS), Tag.CREW), loyal),))


@written("Parallax Inhibitor", "ab421667aaee")
def parallax_inhibitor() -> Ability:
    fading = All(all_of(HasType(PERMANENT), YOURS, HasKeyword("fading")))
    return Activated(said("cost", "{1}, {T}, Sacrifice ~"), AddCounters(fading, "fade"))


@written("Blue, Loyal Raptor", "ce7730b3515f")
def blue_loyal_raptor() -> Ability:
    return own(
        AsEnters(
            All(all_of(HasSubtype("Dinosaur"), YOURS, Other())),
            ForEachKind(THIS, EnterWith(THAT_KIND, ONE)),
        )
    )


@written("Vexing Puzzlebox", "e80fcd7b15ff")
def vexing_puzzlebox() -> Ability:
    return Triggered(
        said("trigger", "whenever you roll one or more dice"),
        AddCounters(THIS, "charge", Recalled(Memory.AMOUNT)),
    )


@written("Steel Exemplar", "ea6bffe717ed")
def steel_exemplar() -> Ability:
    return Static(
        THIS,
        (AsEnters(THIS, EnterWith(PLUS_ONE, Num(2))),),
        Not(at_least(ColorsSpent(THIS), Num(2))),
    )


@written("Winding Constrictor", "b1a828f6a524")
def winding_constrictor() -> Ability:
    return Static(YOU, (Adjust(On(EventKind.PUT_COUNTERS, YOU), more=ONE),))


@written("Wicked Slumber", "3e33c8266d3d")
def wicked_slumber() -> Ability:
    stun = AddCounters(Some(Targeted(0, "them")), "stun")
    return Spell(sequence(Tap(said("target", "up to two target creatures")), stun, stun))


@written("Codespell Cleric", "15b9fda65351")
def codespell_cleric() -> Ability:
    second = While(
        On(EventKind.CAST, Tested(), player=YOU),
        Compare(CastBefore(None, SUBJECT), Comparison.EXACTLY, ONE),
    )
    return Triggered(
        THIS_ENTERS, said("clause", "put a +1/+1 counter on target creature"), Is(THIS, Did(second))
    )


@written("Flowstone Sculpture", "7c7a3791daa2")
def flowstone_sculpture() -> Ability:
    gains = [
        Apply(THIS, said("mods", f"gains {name}")) for name in ("flying", "first strike", "trample")
    ]
    return Activated(said("cost", "{2}, Discard a card"), OneWay((GROW, *gains)))


@written("Grimdancer", "4cd2023ed01f")
def grimdancer() -> Ability:
    pairs = (("menace", "deathtouch"), ("menace", "lifelink"), ("deathtouch", "lifelink"))
    return own(
        AsEnters(
            THIS,
            OneWay(tuple([sequence(*[EnterWith(kind, ONE) for kind in pair]) for pair in pairs])),
        )
    )


@written("Embodiment of Agonies", "28fb08ea11f2")
def embodiment_of_agonies() -> Ability:
    return own(
        AsEnters(
            THIS,
            EnterWith(
                PLUS_ONE,
                Variety(Aspect.MANA_COST, said("object", "nonland cards in your graveyard")),
            ),
        )
    )


@written("Animation Module", "3acee366ba66")
def animation_module() -> Ability:
    target = Choose(said("mixed target", "target permanent or player"))
    return Activated(
        said("cost", "{3}, {T}"),
        sequence(target, changed(another_of_each_kind(Targeted(0)), chosen=True)),
    )


@written("The Caves of Androzani", "12e42a82d035")
def the_caves_of_androzani() -> Ability:
    each = Recall(Memory.EACH, "it")
    more = ForEachKind(each, Attempt(AddCounters(each, THAT_KIND)), chosen=True)
    return Triggered(
        WhenDone(),
        CountersAtOnce(ForEach(Memory.EACH, said("object", "non-Saga permanents"), more)),
    )


@written("Nature's Blessing", "d8868c9e5f0b")
def natures_blessing() -> Ability:
    gains = [
        Apply(Targeted(0), said("mods", f"gains {name}"))
        for name in ("banding", "first strike", "trample")
    ]
    gift = OneWay((AddCounters(Targeted(0), PLUS_ONE), *gains))
    return Activated(
        said("cost", "{G}{W}, Discard a card"),
        sequence(Choose(said("target", "target creature")), gift),
    )


@written("Valgavoth, Harrower of Souls", "dbe8d1fbbcae")
def valgavoth_harrower_of_souls() -> Ability:
    return Triggered(
        While(Nth(On(EventKind.LOSE_LIFE, player=OPPONENTS), 1), TurnOf(PLAYER)),
        sequence(GROW, Draw(YOU, ONE)),
    )


@written("Sage of Hours", "9042ba1ca758")
def sage_of_hours() -> Ability:
    return Activated(
        said("cost", "Remove all +1/+1 counters from ~"),
        ExtraTurns(YOU, Quotient(Recalled(Verb.COUNTERS_REMOVED), Num(5))),
    )


@written("Xenosquirrels", "404a9f5c45ab")
def xenosquirrels() -> Ability:
    return Static(YOU, (MayNudgeEachRoll(TakeCounters(THIS, PLUS_ONE)),))


@written("Coin of Mastery", "4de5c1dce80d")
def coin_of_mastery() -> Ability:
    return own(
        AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ManaSpent(RECIPIENT, source="Artifact")))
    )


@written("Dralnu's Pet", "f925e6fe7274")
def dralnus_pet() -> Ability:
    counters = EnterWith(PLUS_ONE, StatOf(Stat.MANA_VALUE, UsedForSpell(Verb.DISCARDED)))
    return Static(
        THIS,
        (AsEnters(THIS, sequence(EnterChanged(said("mods", "has flying")), counters)),),
        cast_with(ExtraCost.KICKER),
    )


@written("Riptide Replicator", "9b474a656215")
def riptide_replicator() -> Ability:
    size = CountersOn("charge", THIS)
    return Activated(
        said("cost", "{4}, {T}"),
        CreateOfChosen(YOU, token_face(0, (), CREATURE), size=(size, size)),
    )


@written("Freyalise's Winds", "4f93c9b4c3ae")
def freyalises_winds() -> Ability:
    untaps = While(
        On(EventKind.UNTAP, All(HasCounter("wind"))),
        Both((During((UNTAP,)), TurnOf(ControllerOf(SUBJECT)))),
    )
    return Static(YOU, (Instead(untaps, Triggered(untaps, TakeCounters(SUBJECT, "wind", None))),))


@written("Orcish Mine", "534940a8c075")
def orcish_mine() -> Ability:
    last, land = (
        While(On(EventKind.REMOVE_COUNTERS, THIS, counter="ore"), Not(has_counter("ore"))),
        Attached("enchanted land"),
    )
    return Triggered(last, sequence(Destroy(land), DealDamage(THIS, ControllerOf(land), Num(2))))


@written("Skeleton Scavengers", "c19a9f41da7e")
def skeleton_scavengers() -> Ability:
    return Activated(
        paying(GenericMana(CountersOn(PLUS_ONE, THIS))),
        Regenerate(THIS, Triggered(WhenDone(), GROW)),
    )


@written("The Red Terror", "c94246e836b6")
def the_red_terror() -> Ability:
    return Triggered(
        changed(
            said("trigger", "whenever a red source you control deals damage"), once_per=Per.SOURCE
        ),
        GROW,
    )


@written("Dramatist's Puppet", "567c8a21b539")
def dramatists_puppet() -> Ability:
    return Triggered(
        THIS_ENTERS,
        sequence(
            Choose(said("target", "target permanent")),
            ForEachKind(Targeted(0), one_more_or_less(Targeted(0), THAT_KIND)),
        ),
    )


@written("Elspeth Resplendent", "65b8806f8892")
def elspeth_resplendent() -> Ability:
    gifts = sequence(
        AddCounters(Targeted(0), PLUS_ONE),
        CounterOfChoice(Targeted(0), ("flying", "first strike", "lifelink", "vigilance")),
    )
    return loyalty(
        said("loyalty cost", "+1"),
        sequence(Choose(said("target", "up to one target creature")), CountersAtOnce(gifts)),
    )


@written("Strength of the Tajuru", "fbee18b6efe8")
def strength_of_the_tajuru() -> Ability:
    count = Plus(ONE, TimesPaid(ExtraCost.KICKER))
    return Spell(AddCounters(Target(0, CREATURES, count, count), PLUS_ONE, X()))


@written("Protocol Knight", "c420dda17ef8")
def protocol_knight() -> Ability:
    stun = If(
        Exists(All(all_of(HasSubtype("Knight"), YOURS, Non(Among(THIS))))),
        AddCounters(Targeted(0), "stun"),
    )
    return Triggered(
        THIS_ENTERS, sequence(Tap(said("target", "target creature an opponent controls")), stun)
    )


@written("Yes Man, Personal Securitron", "70db081aafea")
def yes_man_personal_securitron() -> Ability:
    gift = give_away(THIS, Targeted(0), sequence(Draw(YOU, Num(2)), AddCounters(THIS, "quest")))
    return Activated(said("cost", "{T}"), sequence(Choose(Target(0, OPPONENTS)), gift)).instructed(
        condition=TurnOf(YOU)
    )


@written("Dismantle", "fc221e22e5da")
def dismantle() -> Ability:
    count, heir = CountersOn("", Targeted(0)), Some(held("artifact", YOU))
    gift = OneWay((AddCounters(heir, PLUS_ONE, count), AddCounters(heir, "charge", count)))
    return Spell(sequence(Destroy(said("target", "target artifact")), If(at_least(count), gift)))


@written("Wakandan Royal Guard", "11d2bdbf91a2")
def wakandan_royal_guard() -> Ability:
    hero = Is(Targeted(0), all_of(HasSubtype("Hero"), Non(Among(THIS))))
    return Triggered(
        THIS_ENTERS,
        AddCounters(said("target", "target creature"), PLUS_ONE, Depending(hero, Num(2), ONE)),
    )


@written("Falco Spara, Pactweaver", "37051aa76ac5")
def falco_spara_pactweaver() -> Ability:
    way = changed(PERMITTED, extra=paying(CountersOfChoice(YOUR_CREATURES, "")))
    return Static(LibraryTop(YOU), (MayPlay(YOU, way),))


@written("Neerdiv, Devious Diver", "fe21a23e4c10")
def neerdiv_devious_diver() -> Ability:
    cast = said("trigger", "whenever you cast a spell from your graveyard")
    return Triggered(
        EitherEvent((cast, On(EventKind.ACTIVATE, cards_in(GRAVEYARD, YOU), player=YOU))),
        sequence(Draw(YOU, ONE), GROW),
    )


@written("Tale of Katara and Toph", "2a8c5f6c1c44")
def tale_of_katara_and_toph() -> Ability:
    first = While(Nth(On(EventKind.TAP, THIS), 1, by_subject=True), TurnOf(YOU))
    return Static(YOUR_CREATURES, (Grant((Triggered(first, GROW),)),))


@written("Pharika's Spawn", "f96ea66181b7")
def pharikas_spawn() -> tuple[Ability, ...]:
    edict = said("clause", "each opponent sacrifices a non-Gorgon creature of their choice")
    return said("ability", "~ escapes with two +1/+1 counters on it."), Triggered(
        While(THIS_ENTERS, cast_with(WayToCast.ESCAPE)), edict
    )


@written("Nuka-Nuke Launcher", "b14c18078736")
def nuka_nuke_launcher() -> Ability:
    victim = Recall(Memory.THOSE, "that player")
    fallout = Triggered(On(EventKind.CAST, player=victim), AddCounters(victim, "rad", Num(2)))
    lasting = Delay(fallout, UntilNext(victim, through=True), once=False)
    return Triggered(
        On(EventKind.ATTACK, Attached("equipped creature")),
        sequence(Choose(Remember(Memory.THOSE, DefendingPlayer())), lasting),
    )


@written("Scarlet Spider, Ben Reilly", "94f55061404a")
def scarlet_spider_ben_reilly() -> Ability:
    counters = EnterWith(PLUS_ONE, StatOf(Stat.MANA_VALUE, UsedForSpell(Verb.RETURNED)))
    return Static(THIS, (AsEnters(THIS, counters),), cast_with(WayToCast.WEB_SLINGING))


@written("Voodoo Doll", "81cbad227a56")
def voodoo_doll() -> Ability:
    pins = CountersOn("pin", THIS)
    cost = said("cost", "{X}{X}, {T}").plus(
        paying(Requirement(Compare(X(), Comparison.EXACTLY, pins)))
    )
    return Activated(cost, DealDamage(THIS, said("mixed target", "any target"), pins))


@written("Evolving Adaptive", "612d9f02bab0")
def evolving_adaptive() -> Ability:
    bigger = [
        Compare(StatOf(stat, SUBJECT), Comparison.GREATER_THAN, StatOf(stat, THIS))
        for stat in (Stat.POWER, Stat.TOUGHNESS)
    ]
    return Triggered(enters(OTHER_CREATURES), AddCounters(THIS, "oil"), Either(tuple(bigger)))


@written("Haphazard Bombardment", "13399887f1bc")
def haphazard_bombardment() -> Ability:
    aimed = all_of(HasType(PERMANENT), Non(YOURS), HasCounter("aim"))
    victim = Some(All(all_of(aimed, Non(HasKeyword("indestructible")))), at_random=True)
    return Triggered(AtStep(END, YOU), Destroy(victim), at_least(CountOf(All(aimed)), Num(2)))


@written("The Ghoul, Gunslinger", "dfab9b8a03e5")
def the_ghoul_gunslinger() -> Ability:
    treasure = If(IsOneOf(Targeted(0), YOU), said("clause", "create a Treasure token"))
    return Triggered(
        said("trigger", "whenever ~ or another nontoken Zombie or Mutant you control dies"),
        sequence(AddCounters(Target(0, EVERYONE), "rad", Num(2)), treasure),
    )


@written("Vexing Radgull", "b3ab4bf3cadb")
def vexing_radgull() -> Ability:
    victim = Recall(Memory.SUBJECT, "that player")
    effect = If(
        at_least(CountersOn("rad", victim)), Proliferate(YOU), AddCounters(victim, "rad", Num(2))
    )
    return Triggered(said("trigger", "whenever ~ deals combat damage to a player"), effect)


@written("Paragon of Modernity", "7f1aabff7c76")
def paragon_of_modernity() -> Ability:
    three = Compare(ColorsSpent(ThisAbility()), Comparison.EXACTLY, Num(3))
    return Activated(said("cost", "{3}"), If(three, GROW, pump(THIS, ONE), instead=True))


@written("Retribution", "ada3045e9a1f")
def retribution() -> Ability:
    pair, owner = (
        said("target", "two target creatures controlled by the same opponent"),
        ControllerOf(Targeted(0)),
    )
    pick = As(owner, Choose(Remember(Memory.THOSE, Some(Targeted(0, "them")))))
    other = All(all_of(Among(Targeted(0, "them")), Non(Among(THAT_CARD))))
    return Spell(
        sequence(Choose(pair), pick, Sacrifice(owner, THAT_CARD), AddCounters(other, MINUS_ONE))
    )


@written("Boreal Outrider", "e263fcf3d379")
def boreal_outrider() -> Ability:
    snowy = [
        Both(
            (
                Is(SUBJECT, HasColor(color)),
                at_least(ManaSpent(SUBJECT, source=f"snow {symbols((color,))}")),
            )
        )
        for color in COLOR_NAMES
    ]
    return Triggered(
        said("trigger", "whenever you cast a creature spell"),
        WillEnterWith(SUBJECT, PLUS_ONE, ONE),
        Either(tuple(snowy)),
    )


@written("Bazaar of Wonders", "364a7a9d0c41")
def bazaar_of_wonders() -> Ability:
    named = Shares(Aspect.NAME, SUBJECT)
    known = Either(
        (
            Exists(All(all_of(IsA(Sort.CARD), named), GRAVEYARD)),
            Exists(All(all_of(Non(IsA(Sort.TOKEN)), named))),
        )
    )
    return Triggered(
        said("trigger", "whenever a player casts a spell"), If(known, Counter(SUBJECT))
    )


@written("Dragon's Disciple", "bbe9dd92d129")
def dragons_disciple() -> Ability:
    counter = EnterWith(PLUS_ONE, ONE)
    shown = Look(YOU, Some(cards_in(HAND, YOU, HasSubtype("Dragon"))), reveal=True)
    return own(
        AsEnters(
            THIS, Attempt(shown, then=counter, otherwise=If(Exists(held("Dragon", YOU)), counter))
        )
    )


@written("Kotis, Sibsig Champion", "8ec0bf7dedbf")
def kotis_sibsig_champion() -> Ability:
    risen = Is(SUBJECT, any_of(Arrived(GRAVEYARD), CastFrom(GRAVEYARD)))
    return Triggered(
        said("trigger", "whenever one or more creatures you control enter"),
        AddCounters(THIS, PLUS_ONE, Num(2)),
        risen,
    )


@written("Portent Tracker", "65c68db1ad35")
def portent_tracker() -> Ability:
    shift = If(
        Is(Targeted(0), ProtectedBy(OPPONENTS)),
        TakeCounters(Targeted(0), "defense"),
        AddCounters(Targeted(0), "defense"),
    )
    return Activated(
        said("cost", "{T}"),
        sequence(Choose(said("target", "target battle")), shift),
        activation=AS_A_SORCERY,
    )


@written("Arlinn, the Pack's Hope // Arlinn, the Moon's Fury", "37274132e759")
def arlinn_the_packs_hope() -> Ability:
    flash = said("player mod", "may cast creature spells as though they had flash")
    return loyalty(
        said("loyalty cost", "+1"),
        Apply(YOU, (*flash, AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ONE))), UntilNext()),
    )


@written("Emiel the Blessed", "516d974e03c4")
def emiel_the_blessed() -> Ability:
    gift = AddCounters(
        SUBJECT, PLUS_ONE, Depending(Is(SUBJECT, HasSubtype("Unicorn")), Num(2), ONE)
    )
    return Triggered(enters(OTHER_CREATURES), Attempt(Pay(said("cost", "{G/W}")), then=gift))


@written("Trade Route Envoy", "e03020ea01e2")
def trade_route_envoy() -> Ability:
    draw = said("clause", "draw a card if you control a creature with a counter on it")
    return Triggered(THIS_ENTERS, sequence(draw, If(Not(at_least(Recalled(Verb.DRAWN))), GROW)))


@written("Tourach's Chant", "e55cc724b0d7")
def tourachs_chant() -> Ability:
    return chant_against("Forest")


@written("Thelon's Chant", "65c71443cbd8")
def thelons_chant() -> Ability:
    return chant_against("Swamp")


@written("Diseased Vermin", "3697ec93b422")
def diseased_vermin() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU),
        DealDamage(THIS, Target(0, DamagedThisGame(OPPONENTS)), CountersOn("infection", THIS)),
    )


@written("Marcus, Mutant Mayor", "fae8d66e8c2e")
def marcus_mutant_mayor() -> Ability:
    effect = If(Is(SOURCE, HasCounter(PLUS_ONE)), Draw(YOU, ONE), AddCounters(SOURCE, PLUS_ONE))
    return Triggered(On(EventKind.DAMAGE, EVERYONE, YOUR_CREATURES, manner=Manner.COMBAT), effect)


@written("Etched Slith", "016c0325fa23")
def etched_slith() -> Ability:
    other = Target(0, Union((All(all_of(HasType(PERMANENT), Non(Among(THIS)))), OPPONENTS)))
    then = Reflexive(Triggered(WhenDone(), Attempt(TakeCounters(other, ""))))
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Attempt(GROW, optional=False, then=then),
    )


@written("Spoils of War", "db444a53ab14")
def spoils_of_war() -> tuple[Ability, ...]:
    spoils = CountOf(cards_in(GRAVEYARD, ACTOR, HasType(ARTIFACT | CREATURE)))
    fixed = Requirement(Exists(PlayersWho(OPPONENTS, Compare(X(), Comparison.EXACTLY, spoils))))
    return AdditionalCost((paying(fixed),)), Spell(
        said("clause", "distribute X +1/+1 counters among any number of target creatures")
    )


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


@written("Vastwood Hydra", "be27975f01b7")
def vastwood_hydra() -> Ability:
    return Triggered(
        THIS_DIES, Attempt(DistributeCounters(YOUR_CREATURES, PLUS_ONE, CountersOn(PLUS_ONE, THIS)))
    )


@written("Goliath Hatchery", "ee4a0b60f962")
def goliath_hatchery() -> Ability:
    draw = sequence(
        Choose(Remember(Memory.THOSE, Some(YOUR_CREATURES))),
        Draw(YOU, ToxicValue(Recall(Memory.THOSE, "it"))),
    )
    return Triggered(
        AtStep(UPKEEP, YOU),
        draw,
        said("condition", "an opponent has three or more poison counters"),
    )


@written("Breathless Knight", "028d9e531d99")
def breathless_knight() -> Ability:
    risen = Is(SUBJECT, any_of(Arrived(GRAVEYARD), all_of(CastFrom(GRAVEYARD), CastBy(YOU))))
    return Triggered(
        said("trigger", "whenever ~ or another creature you control enters"), GROW, risen
    )


@written("Regna's Sanction", "18d42c066367")
def regnas_sanction() -> Ability:
    sides = said(
        "instructions",
        "For each player, choose friend or foe. Each friend puts a +1/+1 counter on each"
        " creature they control.",
    )
    rest = All(all_of(IS_CREATURE, ControlledBy(Answered("foe")), Non(Among(Nominees()))))
    return Spell(
        sequence(sides, Nominate(Answered("foe"), (Some(held("untapped creature")),)), Tap(rest))
    )


@written("Stalwart Successor", "8f63dbf3cc55")
def stalwart_successor() -> Ability:
    return Triggered(first_counters_on(YOUR_CREATURES.what), AddCounters(SUBJECT, PLUS_ONE))


@written("Botanical Brawler", "657e7208342c")
def botanical_brawler() -> Ability:
    return Triggered(first_counters_on(all_of(YOURS, Non(Among(THIS))), PLUS_ONE), GROW)


@written("Call the Spirit Dragons", "d9dc36423adb")
def call_the_spirit_dragons() -> Ability:
    gifts = [
        AddCounters(Some(All(all_of(HasSubtype("Dragon"), YOURS, HasColor(color)))), PLUS_ONE)
        for color in COLOR_NAMES
    ]
    five = at_least(
        CountOf(All(Among(Recall(Verb.COUNTERS_PUT, "those that got counters")))), Num(5)
    )
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(CountersAtOnce(sequence(*gifts)), If(five, WinGame(YOU)))
    )


@written("Rowdy Crew", "fbf9d1b0456e")
def rowdy_crew() -> Ability:
    grow = If(
        SomeAlike(Recall(Verb.DISCARDED), Aspect.CARD_TYPE), AddCounters(THIS, PLUS_ONE, Num(2))
    )
    return Triggered(
        THIS_ENTERS,
        sequence(said("instructions", "Draw three cards, then discard two cards at random."), grow),
    )


@written("Gimli, Mournful Avenger", "0a130abb5317")
def gimli_mournful_avenger() -> Ability:
    fight = Reflexive(
        Triggered(
            WhenDone(), Fight(THIS, said("target", "up to one target creature you don't control"))
        )
    )
    return Triggered(
        dies(OTHER_CREATURES),
        sequence(GROW, If(Compare(Resolutions(), Comparison.EXACTLY, Num(3)), fight)),
    )


@written("Nissa of Shadowed Boughs", "6b44ae742d1f")
def nissa_of_shadowed_boughs() -> Ability:
    small = all_of(
        IS_CREATURE, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, CountOf(held("land", YOU)))
    )
    put = Put(
        Some(cards_in(HAND | GRAVEYARD, YOU, small)),
        BATTLEFIELD,
        how=(ArrivesWithCounters(PLUS_ONE, Num(2)),),
    )
    return loyalty(said("loyalty cost", "-5"), Attempt(put))


@written("Yuna, Grand Summoner", "a8fcb402ef12")
def yuna_grand_summoner() -> Ability:
    heir = AddCounters(said("target", "target creature"), PLUS_ONE, CountersOn("", SUBJECT))
    return Triggered(
        dies(All(all_of(HasType(PERMANENT), YOURS, Other()))),
        Attempt(heir),
        Is(SUBJECT, HasCounter()),
    )


@written("Malamet Battle Glyph", "f1bc5946421b")
def malamet_battle_glyph() -> Ability:
    grow = If(Is(Targeted(0), Arrived()), AddCounters(Targeted(0), PLUS_ONE))
    return Spell(
        sequence(
            yours_and_another("target creature you don't control"),
            grow,
            Fight(Targeted(0), Targeted(1)),
        )
    )


@written("Thunderous Velocipede", "6974bccfe253")
def thunderous_velocipede() -> Ability:
    count = Depending(
        Is(RECIPIENT, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4))), ONE, Num(3)
    )
    return own(
        AsEnters(
            All(all_of(any_of(HasSubtype("Vehicle"), IS_CREATURE), YOURS, Other())),
            EnterWith(PLUS_ONE, count),
        )
    )


@written("Black Panther, Wakandan King", "d38953fb9a2e")
def black_panther_wakandan_king() -> Ability:
    moved = Recalled(Verb.COUNTERS_REMOVED)
    move = said(
        "clause", "move all +1/+1 counters from target land you control onto target creature"
    )
    return Activated(
        said("cost", "{3}"),
        sequence(move, If(at_least(moved), sequence(GainLife(YOU, moved), Draw(YOU, ONE)))),
    )


@written("Sin, Unending Cataclysm", "92e25408dd3c")
def sin_unending_cataclysm() -> Ability:
    laden = any_of_them(All(all_of(HasType(ARTIFACT | CREATURE | ENCHANTMENT), HasCounter())))
    return own(
        AsEnters(
            THIS,
            sequence(
                TakeCounters(laden, "", None),
                EnterWith(PLUS_ONE, times(Num(2), Recalled(Verb.COUNTERS_REMOVED))),
            ),
        )
    )


@written("Xathrid Gorgon", "d1510d23dad1")
def xathrid_gorgon() -> Ability:
    mods = (
        *said("mods", "gains defender"),
        SetColors(0),
        AddTypes(ARTIFACT),
        *said("mod", "its activated abilities can't be activated"),
    )
    stone = AddCounters(said("target", "target creature"), "petrification")
    return Activated(said("cost", "{2}{B}, {T}"), sequence(stone, Apply(Targeted(0), mods)))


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


@written("All Will Be One", "13ad15b5e5d7")
def all_will_be_one() -> Ability:
    put = On(
        EventKind.PUT_COUNTERS,
        Union((All(HasType(PERMANENT)), EVERYONE)),
        player=YOU,
        once_per=Per.SUBJECT,
    )
    victim = Target(0, Union((OPPONENTS, held("creature or planeswalker", OPPONENTS))))
    return Triggered(put, DealDamage(THIS, victim, Recalled(Memory.AMOUNT)))


@written("Jhoira's Timebug", "ff5891f052a9")
def jhoiras_timebug() -> Ability:
    target = Choose(Target(0, Union((held("permanent", YOU), suspended_cards(YOU)))))
    shift = If(Is(Targeted(0), HasCounter("time")), Attempt(one_more_or_less(Targeted(0), "time")))
    return Activated(said("cost", "{T}"), sequence(target, shift))


@written("Musician", "21ab225cd1df")
def musician() -> Ability:
    toll = Attempt(Pay(said("cost", "{1}"), CountersOn("music", THIS)), otherwise=Destroy(THIS))
    upkeep = Triggered(AtStep(UPKEEP, YOU), toll)
    gift = If(Not(Is(Targeted(0), HasAbility(upkeep))), Apply(Targeted(0), (Grant((upkeep,)),)))
    return Activated(
        said("cost", "{T}"), sequence(AddCounters(said("target", "target creature"), "music"), gift)
    )


@written("Hog-Monkey Rampage", "93d2191e4a7a")
def hog_monkey_rampage() -> Ability:
    grow = If(at_least(StatOf(Stat.POWER, Targeted(0)), Num(4)), AddCounters(Targeted(0), PLUS_ONE))
    return Spell(
        sequence(
            yours_and_another("target creature an opponent controls"),
            grow,
            Fight(Targeted(0), Targeted(1)),
        )
    )


@written("Isu the Abominable", "6829eabedab1")
def isu_the_abominable() -> Ability:
    snow = HasSupertype(SNOW)
    return Static(
        LibraryTop(YOU), (MayPlay(spells=kind_of("snow spell"), lands=True, which_lands=snow),)
    )


@written("Isu the Abominable", "4bff058b9f96")
def isu_the_abominable_2() -> Ability:
    price = OneWay(tuple([Pay(said("cost", mana)) for mana in ("{G}", "{W}", "{U}")]))
    return Triggered(
        said("trigger", "whenever another snow permanent you control enters"),
        Attempt(price, then=GROW),
    )


@written("Kosei, Penitent Warlord", "94afb12f4460")
def kosei_penitent_warlord() -> Ability:
    amount, hit = (
        Recalled(Memory.AMOUNT),
        On(EventKind.DAMAGE, OPPONENTS, THIS, manner=Manner.COMBAT),
    )
    spoils = Triggered(
        hit, sequence(Draw(YOU, amount), DealDamage(THIS, OtherPlayers(SUBJECT, OPPONENTS), amount))
    )
    laden = all_of(Carrying(Bearing.ENCHANTED), Carrying(Bearing.EQUIPPED), HasCounter())
    return Static(THIS, (Grant((spoils,)),), Is(THIS, laden))


@written("Attempted Murder", "650d6266515e")
def attempted_murder() -> Ability:
    crow = said("tokens", "a 1/2 blue Bird creature token with flying named Storm Crow")
    wounds = AddCounters(Targeted(0), MINUS_ONE, times(Num(2), ResultsOfParity(odd=False)))
    return Spell(
        sequence(
            Choose(said("target", "target creature")),
            RollDice(YOU, 6, X()),
            wounds,
            changed(crow, amount=ResultsOfParity(odd=True)),
        )
    )


@written("Call of the Death-Dweller", "44d3335e0579")
def call_of_the_death_dweller() -> Ability:
    back = said(
        "clause",
        "return up to two target creature cards with total mana value 3 or less from your"
        " graveyard to the battlefield",
    )
    either = Some(Within(Targeted(0, "them"), BATTLEFIELD))
    return Spell(sequence(back, AddCounters(either, "deathtouch"), AddCounters(either, "menace")))


@written("Imminent Doom", "2709deb42b7e")
def imminent_doom() -> Ability:
    cast = said(
        "trigger",
        "whenever you cast a spell with mana value equal to the number of doom counters on ~",
    )
    doom = DealDamage(THIS, said("mixed target", "any target"), StatOf(Stat.MANA_VALUE, SUBJECT))
    return Triggered(cast, sequence(doom, AddCounters(THIS, "doom")))


@written("Simic Guildmage", "abf051b879ea")
def simic_guildmage() -> Ability:
    taker = Target(1, held("creature", ControllerOf(Targeted(0))), distinct=True)
    return Activated(said("cost", "{1}{G}"), MoveCounters(Target(0, CREATURES), taker, PLUS_ONE))


@written("Simic Guildmage", "335d9dfcd78b")
def simic_guildmage_2() -> Ability:
    aura = Target(0, All(all_of(HasSubtype("Aura"), AttachedTo(All(HasType(PERMANENT))))))
    host = All(SuchThat(Is(Targeted(0), AttachedTo(Tested()))))
    other = All(all_of(ControlledBy(ControllerOf(host)), Non(Among(host)), CanBear(Targeted(0))))
    return Activated(
        said("cost", "{1}{U}"), sequence(Choose(aura), Attach(Targeted(0), Some(other)))
    )


@written("Gluntch, the Bestower", "4f49dd341d53")
def gluntch_the_bestower() -> Ability:
    first, second = Recall(Memory.THOSE, "that player"), Recall((Memory.THOSE, 0), "the second")
    grow = As(first, AddCounters(Some(held("creature")), PLUS_ONE, Num(2)))
    treasures = changed(
        said("tokens", "two Treasure tokens"), who=Some(OtherPlayers(Union((first, second))))
    )
    choices = [
        Choose(Remember(first.name, Some(EVERYONE))),
        grow,
        Choose(Remember(second.name, Some(OtherPlayers(first)))),
    ]
    return Triggered(AtStep(END, YOU), sequence(*choices, Draw(second, ONE), treasures))


@written("Cait, Cage Brawler", "9c0da16a0f01")
def cait_cage_brawler() -> Ability:
    cards = Recall(Verb.DISCARDED)
    won = Is(cards, all_of(OwnedBy(YOU), Extreme(Stat.MANA_VALUE, cards, greatest=True)))
    loot = said("instructions", "You and defending player each draw a card, then discard a card.")
    return Triggered(THIS_ATTACKS, sequence(loot, If(won, AddCounters(THIS, PLUS_ONE, Num(2)))))


@written("Osteomancer Adept", "45fb8fb6b608")
def osteomancer_adept() -> Ability:
    others = All(all_of(IsA(Sort.CARD), OwnedBy(ACTOR), OtherCardThan(THIS)), GRAVEYARD)
    forage = rewrite(
        said("cost act", "forage"), All, lambda group: others if group.zone == GRAVEYARD else group
    )
    way = entering_so(changed(PERMITTED, extra=forage), EnterWith("finality", ONE))
    return Activated(
        said("cost", "{T}"),
        Apply(cards_in(GRAVEYARD, YOU), (MayPlay(YOU, way, kind_of("creature spell")),), THIS_TURN),
    )


@written("Hierophant Bio-Titan", "305b3c3d2eb2")
def hierophant_bio_titan() -> tuple[Ability, ...]:
    counters = paying(CountersOfChoice(YOUR_CREATURES, PLUS_ONE, X(), spread=True))
    return AdditionalCost((counters,)), OwnCost(ChangeCost(ManaCost(2), X()))


@written("Cycle of Life", "e57b7b4b6831")
def cycle_of_life() -> Ability:
    cast = Target(0, All(all_of(IS_CREATURE, Did(On(EventKind.CAST, Tested(), player=YOU)))))
    later = Delay(Triggered(AtStep(UPKEEP, YOU), AddCounters(Targeted(0), PLUS_ONE)))
    return Activated(
        said("cost", "Return ~ to its owner's hand"),
        sequence(Apply(cast, (SetStats(ZERO, ONE),), UntilNext(YOU, UPKEEP)), later),
    )


@written("Lily Bowen, Raging Grandma", "70034396ff08")
def lily_bowen_raging_grandma() -> Ability:
    count = CountersOn(PLUS_ONE, THIS)
    shrink = sequence(
        TakeCounters(THIS, PLUS_ONE, minus(count, ONE)),
        GainLife(YOU, Recalled(Verb.COUNTERS_REMOVED)),
    )
    return Triggered(
        AtStep(UPKEEP, YOU),
        If(
            Compare(StatOf(Stat.POWER, THIS), Comparison.AT_MOST, Num(16)),
            AddCounters(THIS, PLUS_ONE, count),
            shrink,
        ),
    )


@written("Immard, the Stormcleaver", "58f3e3f007d3")
def immard_the_stormcleaver() -> Ability:
    modes = Modal(
        (
            said("clause", "~ deals 4 damage to any target"),
            said("clause", "~ gains lifelink and indestructible until end of turn"),
        )
    )
    spent = If(at_least(Recalled(Verb.COUNTERS_REMOVED)), Reflexive(Triggered(WhenDone(), modes)))
    return Triggered(
        said("trigger", "whenever ~ enters or attacks"),
        sequence(one_more_or_less(THIS, "charge"), spent),
    )


@written("Gutter Grime", "0ccbffee8bc1")
def gutter_grime() -> Ability:
    return Triggered(
        dies(held("nontoken creature", YOU)),
        sequence(AddCounters(THIS, "slime"), token_sized_by_counters(GREEN, "Ooze", "slime")),
    )


@written("Churning Reservoir", "c5eb5577f80c")
def churning_reservoir() -> Ability:
    drained = Tally(On(EventKind.REMOVE_COUNTERS, held("permanent", YOU), counter="oil"))
    spilled = Tally(dies(All(HasCounter("oil"))))
    make = said("activated", "{2}, {T}: Create a 1/1 red Phyrexian Goblin creature token.")
    ability: Ability = make.instructed(condition=Either((at_least(drained), at_least(spilled))))
    return ability


@written("Magnanimous Magistrate", "1e70d98e4cf3")
def magnanimous_magistrate() -> Ability:
    value = StatOf(Stat.MANA_VALUE, SUBJECT)
    pardon = Attempt(
        TakeCounters(THIS, "reprieve", value), then=Put(SUBJECT, BATTLEFIELD, owner_controls=True)
    )
    return Triggered(
        said("trigger", "whenever another nontoken creature you control dies"),
        pardon,
        at_least(value),
    )


@written("Malignant Growth", "b298c87afa49")
def malignant_growth() -> Ability:
    return Triggered(
        AtStep(DRAW, OPPONENTS),
        sequence(
            Draw(PLAYER, CountersOn("growth", THIS)), DealDamage(THIS, PLAYER, Recalled(Verb.DRAWN))
        ),
    )


@written("Etched Host Doombringer", "c6b0f924dc5e")
def etched_host_doombringer() -> Ability:
    drain, battle = (
        said("instructions", "Target opponent loses 2 life and you gain 2 life."),
        Targeted(1, "it"),
    )
    shift = If(
        Is(battle, ProtectedBy(OPPONENTS)),
        TakeCounters(battle, "defense", Num(3)),
        AddCounters(battle, "defense", Num(3)),
    )
    return Triggered(
        THIS_ENTERS, Modal((drain, sequence(Choose(said("target", "target battle")), shift)))
    )


@written("Menacing Ogre", "477f8460ab11")
def menacing_ogre() -> Ability:
    highest = PlayersWho(EVERYONE, at_least(NumberOf(ACTOR), HighestOf(EVERYONE, NumberOf(ACTOR))))
    grow = If(IsOneOf(YOU, highest), AddCounters(THIS, PLUS_ONE, Num(2)))
    return Triggered(
        THIS_ENTERS, sequence(NameNumbers(EVERYONE), LoseLife(highest, NumberOf(ACTOR)), grow)
    )


@written("Ichormoon Gauntlet", "a24e7a71b8f9")
def ichormoon_gauntlet() -> Ability:
    another = changed(another_of_each_kind(Targeted(0)), chosen=True)
    return Triggered(
        said("trigger", "whenever you cast a noncreature spell"),
        sequence(Choose(said("target", "target permanent")), another),
    )


@written("Arcee, Sharpshooter // Arcee, Acrobatic Coupe", "e2cfdd455804")
def arcee_sharpshooter() -> Ability:
    crew = all_of(any_of(IS_CREATURE, HasSubtype("Vehicle")), YOURS)
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), Targets(All(crew))), STACK), player=YOU)
    count = CountOf(Those(CameFrom(TargetsOf(SUBJECT), BATTLEFIELD), crew))
    return Triggered(cast, sequence(AddCounters(THIS, PLUS_ONE, count), Transform(THIS)))


@written("Mikey & Mona, Mutant Sitters", "efd46f2a5e3e")
def mikey_mona_mutant_sitters() -> Ability:
    grow = As(Target(0, EVERYONE), AddCounters(Some(held("creature")), PLUS_ONE, Num(2)))
    back = As(
        Target(1, EVERYONE, distinct=True),
        Put(Some(cards_in(GRAVEYARD, ACTOR, HasType(CREATURE | LAND))), HAND, who=ACTOR),
    )
    return Triggered(THIS_ENTERS, Modal((grow, back), 1, 2))


@written("Mila, Crafty Companion // Lukka, Wayward Bonder", "2efb4fb54fde")
def mila_crafty_companion() -> Ability:
    walkers = held("planeswalker", YOU)
    return Triggered(
        On(EventKind.ATTACK, None, walkers, OPPONENTS, once_per=Per.PLAYER),
        AddCounters(walkers, "loyalty"),
    )


@written("Mila, Crafty Companion // Lukka, Wayward Bonder", "eae549f2e3f5")
def mila_crafty_companion_2() -> Ability:
    count = Depending(Is(Recall(Verb.DISCARDED), IS_CREATURE), Num(2), ONE)
    return loyalty(
        said("loyalty cost", "+1"),
        Attempt(Discard(YOU, Some(cards_in(HAND, YOU))), then=Draw(YOU, count)),
    )


@written("Wurmquake", "118a818c0866")
def wurmquake() -> Ability:
    spent = ManaSpent()
    wurm = changed(
        said("tokens", "a 0/0 green Phyrexian Wurm creature token with trample and toxic 1"),
        size=(spent, spent),
    )
    return Spell(
        sequence(
            wurm,
            changed(
                wurm,
                amount=CountOf(
                    said("player", "each opponent who has three or more poison counters")
                ),
            ),
        )
    )


@written("Duel for Dominance", "c643d77b1800")
def duel_for_dominance() -> Ability:
    grow = If(
        said("condition", "you control three or more creatures with different powers"),
        AddCounters(Targeted(0), PLUS_ONE),
    )
    return Spell(
        sequence(
            yours_and_another("target creature you don't control"),
            grow,
            Fight(Targeted(0), Targeted(1)),
        )
    )


@written("Harold and Bob, First Numens", "a6d89437743e")
def harold_and_bob_first_numens() -> Ability:
    sap = said("activated", "{T}: Add three mana of any one color. You get two rad counters.")
    abilities = (
        said("keyword", "enchant Forest you control"),
        Static(Attached("enchanted Forest"), (Grant((sap,)),)),
    )
    aura = ArrivesAs((LoseAbilities(), SetTypes(ENCHANTMENT, ("Aura",)), Grant(abilities)))
    return Triggered(THIS_DIES, Put(THIS, BATTLEFIELD, how=(aura,)), Is(THIS, IS_CREATURE))


@written("Corrosion", "0ec88f419d79")
def corrosion() -> Ability:
    rusted = SuchThat(at_least(CountersOn("rust", Tested()), StatOf(Stat.MANA_VALUE, Tested())))
    rust = said("clause", "put a rust counter on each artifact target opponent controls")
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(rust, Destroy(All(all_of(HasType(ARTIFACT), rusted)), regeneration=False)),
    )


@written("Messenger Jays", "0e405f2f559e")
def messenger_jays() -> Ability:
    vote = said(
        "instructions",
        "Starting with you, each player votes for feather or quill. Put a +1/+1 counter"
        " on ~ for each feather vote and draw a card for each quill vote.",
    )
    drawn = Recalled(Verb.DRAWN)
    return Triggered(
        THIS_ENTERS, sequence(vote, Discard(YOU, Some(cards_in(HAND, YOU), drawn, drawn)))
    )


@written("Clay Champion", "4bfd1a51258e")
def clay_champion() -> Ability:
    return own(
        AsEnters(THIS, EnterWith(PLUS_ONE, times(Num(3), Half(ManaSpent(color=GREEN), up=False))))
    )


@written("Clay Champion", "de3aa2ea1621")
def clay_champion_2() -> Ability:
    others = said("target", "up to two other target creatures you control")
    return Triggered(
        THIS_ENTERS, AddCounters(others, PLUS_ONE, Half(ManaSpent(color=WHITE), up=False))
    )


@written("Triassic Egg", "f08ee835150d")
def triassic_egg() -> Ability:
    modes = (
        "You may put a creature card from your hand onto the battlefield.",
        "Return target creature card from your graveyard to the battlefield.",
    )
    hatch = Activated(
        said("cost", "Sacrifice ~"), Modal(tuple([said("instructions", mode) for mode in modes]))
    )
    return hatch.instructed(condition=at_least(CountersOn("hatchling", THIS), Num(2)))


@written("Noble Heritage", "19b1e8e37cc8")
def noble_heritage() -> Ability:
    player = Recall(Memory.EACH, "that player")
    safe = Apply(
        YOU, (Ruling(RuleKey.PROTECTION, other=All(ControlledBy(player), ANYWHERE)),), UntilNext()
    )
    offer = Attempt(
        AddCounters(Some(held("creature")), PLUS_ONE, Num(2)),
        ACTOR,
        then=If(IsOneOf(player, OPPONENTS), safe),
    )
    gift = Triggered(
        said("trigger", "when this creature enters and at the beginning of your upkeep"),
        ForEach(Memory.EACH, EVERYONE, offer),
    )
    return Static(said("object", "commander creatures you own"), (Grant((gift,)),))


@written("Storyweave", "5bd0d0f61f72")
def storyweave() -> Ability:
    creatures = held("enchantment creature", YOU)
    boon = Apply(
        YOU,
        (AsEnters(creatures, EnterWith(PLUS_ONE, Num(2))),),
        Soonest((THIS_TURN, UntilMove(enters(creatures)))),
    )
    lore = sequence(said("clause", "put two lore counters on target Saga you control"), boon)
    grow = said("clause", "put two +1/+1 counters on target creature you control")
    return Spell(Modal((grow, lore)))


@written("Iroh, Tea Master", "7d26a5635867")
def iroh_tea_master() -> Ability:
    lent = CountOf(All(all_of(HasType(PERMANENT), OwnedBy(YOU), ControlledBy(OPPONENTS))))
    ally = sequence(
        said("clause", "create a 1/1 white Ally creature token"),
        AddCounters(Recall(Verb.CREATED), PLUS_ONE, lent),
    )
    targets = Choose(Union((Target(0, OPPONENTS), Target(1, held("permanent", YOU)))))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU),
        sequence(targets, Attempt(give_away(Targeted(1), Targeted(0), ally))),
    )


@written("Celestial Convergence", "a88a8250c872")
def celestial_convergence() -> Ability:
    leader = sole_leader(LifeOf(ACTOR))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(
            TakeCounters(THIS, "omen"),
            If(Not(has_counter("omen")), If(Exists(leader), WinGame(leader), DrawGame())),
        ),
    )


@written("Super-Adaptoid", "011ab3453f13")
def super_adaptoid() -> Ability:
    keywords = (
        "haste",
        "flying",
        "first strike",
        "double strike",
        "deathtouch",
        "indestructible",
        "lifelink",
        "menace",
        "reach",
        "trample",
        "vigilance",
    )
    gains = [
        If(
            Both((Is(Targeted(0), HasKeyword(name)), Not(Is(THIS, HasKeyword(name))))),
            AddCounters(THIS, name),
        )
        for name in keywords
    ]
    return Triggered(
        said("trigger", "whenever ~ enters or attacks"),
        sequence(Choose(said("target", "another target creature")), *gains),
    )


@written("Emissary Green", "3ad8f5d8f33a")
def emissary_green() -> Ability:
    profit, security = Recalled((Memory.VOTE, "profit")), Recalled((Memory.VOTE, "security"))
    treasures = changed(said("tokens", "a Treasure token"), amount=times(Num(2), profit))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            Vote(("profit", "security")), treasures, AddCounters(YOUR_CREATURES, PLUS_ONE, security)
        ),
    )


@written("Jared Carthalion", "312ca0465961")
def jared_carthalion() -> Ability:
    return loyalty(
        said("loyalty cost", "-3"),
        AddCounters(
            said("target", "up to two target creatures"), PLUS_ONE, Variety(Aspect.COLOR, RECIPIENT)
        ),
    )


@written("Jared Carthalion", "d282880cb557")
def jared_carthalion_2() -> Ability:
    back = said("clause", "return target multicolored card from your graveyard to your hand")
    prize = If(
        Is(Targeted(0), ExactColors(5)),
        said("instructions", "Draw a card and create two Treasure tokens."),
    )
    return loyalty(said("loyalty cost", "-6"), sequence(back, prize))


@written("Geth's Summons", "1c3a937f3ffa")
def geths_summons() -> Ability:
    own = Put(Target(0, cards_in(GRAVEYARD, YOU, IS_CREATURE), ZERO), BATTLEFIELD)
    corrupted = said("player", "each opponent who has three or more poison counters")
    chosen = any_of(OwnedBy(corrupted), Among(Targeted(1, "those chosen as it was cast")))
    theirs = Target(
        1, All(all_of(IS_CREATURE, IsA(Sort.CARD), OnePerPlayer(), chosen), GRAVEYARD), ZERO, None
    )
    return Spell(sequence(own, Put(theirs, BATTLEFIELD)))


@written("Struggle for Project Purity", "4012e313ef3b")
def struggle_for_project_purity() -> tuple[Ability, ...]:
    gift = Triggered(
        AtStep(UPKEEP, YOU), sequence(Draw(OPPONENTS, ONE), Draw(YOU, Recalled(Verb.DRAWN)))
    )
    attack = On(EventKind.ATTACK, CREATURES, YOU, EVERYONE, once_per=Per.PLAYER)
    fallout = Triggered(attack, AddCounters(PLAYER, "rad", times(Num(2), Recalled(Memory.AMOUNT))))
    return anchored(THIS, "Brotherhood", "Enclave", (gift,), (fallout,))


@written("Giant Oyster", "a2bcc477f6fb")
def giant_oyster() -> Ability:
    held_fast, victim = (
        said("duration", "for as long as ~ remains tapped"),
        Targeted(0, "that creature"),
    )
    grip = Apply(
        said("target", "target tapped creature"),
        said("mod", "doesn't untap during its controller's untap step"),
        held_fast,
    )
    wither = Delay(
        Triggered(AtStep(DRAW, YOU), AddCounters(victim, MINUS_ONE)), held_fast, once=False
    )
    release = Triggered(
        EitherEvent((Moves(THIS, BATTLEFIELD), On(EventKind.UNTAP, THIS))),
        TakeCounters(victim, MINUS_ONE, None),
    )
    return Activated(said("cost", "{T}"), sequence(grip, wither, Delay(release)))


@written("Comet, Stellar Pup", "01b388624332")
def comet_stellar_pup() -> Ability:
    def row(least: int, most: int, *effects: Effect) -> Effect:
        return If(at_least(TimesRolled(least, most)), sequence(*effects))

    squirrels = said(
        "instructions",
        "Create two 1/1 green Squirrel creature tokens. They gain haste until end of turn.",
    )
    fetch = said(
        "clause", "return a card with mana value 2 or less from your graveyard to your hand"
    )
    bite = DealDamage(THIS, Some(Union((CREATURES, EVERYONE))), CountersOn("loyalty", THIS))
    again = Apply(THIS, (Ruling(RuleKey.EXTRA_LOYALTY, amount=Num(2)),), THIS_TURN)
    rows = (
        row(1, 2, AddCounters(THIS, "loyalty", Num(2)), squirrels),
        row(3, 3, TakeCounters(THIS, "loyalty"), fetch),
        row(4, 5, bite, TakeCounters(THIS, "loyalty", Num(2))),
        row(6, 6, AddCounters(THIS, "loyalty"), again),
    )
    return loyalty(said("loyalty cost", "0"), sequence(RollDice(YOU), *rows))


@written("Vorinclex, Monstrous Raider", "fdcbeccecb76")
def vorinclex_monstrous_raider() -> Ability:
    pattern = On(
        EventKind.PUT_COUNTERS, Union((All(HasType(PERMANENT)), EVERYONE)), player=OPPONENTS
    )
    return Static(YOU, (Adjust(pattern, 0, Half(Recalled(Memory.AMOUNT), up=False)),))


@written("Ultima, Origin of Oblivion", "6cfbd1ebd4b3")
def ultima_origin_of_oblivion() -> Ability:
    mods = (
        RemoveTypes(subtypes_of=LAND),
        LoseAbilities(),
        Grant((said("activated", "{T}: Add {C}."),)),
    )
    blight = Apply(Targeted(0), mods, AsLongAs(Is(Targeted(0), HasCounter("blight"))))
    return Triggered(
        THIS_ATTACKS, sequence(AddCounters(said("target", "target land"), "blight"), blight)
    )


@written("Lightning Storm", "43eaafdee0d1")
def lightning_storm() -> Ability:
    charge = sequence(
        AddCounters(Within(THIS, STACK), "charge", Num(2)),
        Attempt(ChangeTargets(Within(THIS, STACK))),
    )
    return Activated(said("cost", "Discard a land card"), charge, STACK).instructed(anyone=True)


@written("Stumpsquall Hydra", "7fcffb6ab5b2")
def stumpsquall_hydra() -> Ability:
    return Triggered(
        THIS_ENTERS, DistributeCounters(Union((THIS, All(IsA(Sort.COMMANDER)))), PLUS_ONE, X())
    )


@written("Rift Elemental", "ca2f94b97fee")
def rift_elemental() -> Ability:
    clock = CountersOfChoice(Union((held("permanent", YOU), suspended_cards(YOU))), "time")
    return Activated(said("cost", "{1}{R}").plus(paying(clock)), pump(THIS, Num(2), ZERO))


@written("Mana Cache", "6e9645b9cb2b")
def mana_cache() -> Ability:
    early = Both((TurnOf(YOU), During(tuple(range(UNTAP, END)))))
    ability: Ability = said("activated", "Remove a charge counter from ~: Add {C}.").instructed(
        condition=early, anyone=True
    )
    return ability


@written("Clockspinning", "aac1d8a711a1")
def clockspinning() -> Ability:
    target = Choose(said("target", "target permanent or suspended card"))
    return Spell(
        sequence(
            target, ForEachKind(Targeted(0), one_more_or_less(Targeted(0), THAT_KIND), chosen=True)
        )
    )


@written("Merseine", "0ec3572b05d5")
def merseine() -> Ability:
    host = Attached("enchanted creature")
    return Activated(paying(ManaCostOf(host)), TakeCounters(THIS, "net")).instructed(
        condition=Is(host, YOURS), anyone=True
    )


@written("Closing Statement", "52ab935175bc")
def closing_statement() -> Ability:
    return OwnCost(ChangeCost(ManaCost(2), condition=Both((TurnOf(YOU), During((END,))))))


@written("Sita Varma, Masked Racer", "9e71e62b7201")
def sita_varma_masked_racer() -> Ability:
    power = StatOf(Stat.POWER, THIS)
    match = Attempt(
        Apply(
            All(all_of(IS_CREATURE, YOURS, Non(Among(THIS)))), (SetStats(power, power),), THIS_TURN
        )
    )
    return exhaust(
        Activated(said("cost", "{X}{G}{G}{U}"), sequence(AddCounters(THIS, PLUS_ONE, X()), match))
    )


@written("Triumph of Gerrard", "133220863051")
def triumph_of_gerrard() -> Ability:
    strongest = said(
        "target", "target creature you control with the greatest power among creatures you control"
    )
    return Triggered(
        WhenDone(),
        Apply(strongest, said("mods", "gains flying, first strike, and lifelink"), THIS_TURN),
    )


@written("Saproling Burst", "da51546a7ab3")
def saproling_burst() -> Ability:
    return Activated(
        said("cost", "Remove a fade counter from ~"),
        token_sized_by_counters(GREEN, "Saproling", "fade"),
    )


@written("Outmuscle", "126fbeb7f836")
def outmuscle() -> Ability:
    grow = AddCounters(said("target", "target creature you control"), PLUS_ONE)
    fight = sequence(grow, Fight(Targeted(0), said("target", "target creature you don't control")))
    adamant = said("condition", "at least three green mana was spent to cast this spell")
    return Spell(
        sequence(
            fight, If(adamant, Apply(Targeted(0), said("mods", "gains indestructible"), THIS_TURN))
        )
    )


@written("Shambling Swarm", "8da3092bbb65")
def shambling_swarm() -> Ability:
    victims = Target(0, CREATURES, ONE, Num(3), divide=Num(3))
    return Triggered(THIS_DIES, LendCounters(victims, MINUS_ONE, Num(3)))


@written("The First Tyrannic War", "0c243649c397")
def the_first_tyrannic_war() -> Ability:
    counters = ArrivesWithCountersIf(HasX(), EnterWith(PLUS_ONE, CountOf(held("land", YOU))))
    return Triggered(
        WhenDone(),
        Attempt(Put(Some(cards_in(HAND, YOU, IS_CREATURE)), BATTLEFIELD, how=(counters,))),
    )


@written("Shadrix Silverquill", "58f2e0bee9c1")
def shadrix_silverquill() -> Ability:
    inkling = said("tokens", "a 2/1 white and black Inkling creature token with flying")
    players = [Target(slot, EVERYONE, distinct=slot > 0) for slot in range(3)]
    modes = (
        changed(inkling, who=players[0]),
        sequence(Draw(players[1], ONE), LoseLife(Targeted(1), ONE)),
        As(players[2], AddCounters(held("creature"), PLUS_ONE)),
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), OptionalModal(modes, 0, 2))


@written("Font of Agonies", "bb063cedc733")
def font_of_agonies() -> Ability:
    return Triggered(
        On(EventKind.LOSE_LIFE, player=YOU, manner=Manner.PAID),
        AddCounters(THIS, "blood", Recalled(Memory.AMOUNT)),
    )


@written("Acrobatic Cheerleader", "4cc22ab39d00")
def acrobatic_cheerleader() -> tuple[Ability, ...]:
    first, tapped = (
        While(AtStep(MAIN2, YOU), Not(at_least(NotedNumber()))),
        said("condition", "~ is tapped"),
    )
    return Triggered(first, AddCounters(THIS, "flying"), tapped, per_turn=1), Triggered(
        first, NoteNumber(ONE), tapped, immediate=True
    )


@written("Vazi, Keen Negotiator", "8a51a32624b4")
def vazi_keen_negotiator() -> Ability:
    made = Tally(
        Moves(
            All(all_of(HasSubtype("Treasure"), IsA(Sort.TOKEN))),
            to=BATTLEFIELD,
            verb=Verb.CREATED,
            owner=YOU,
        )
    )
    return Activated(
        said("cost", "{T}"),
        changed(said("tokens", "a Treasure token"), who=Target(0, OPPONENTS), amount=made),
    )


@written("Vazi, Keen Negotiator", "e2030219fceb")
def vazi_keen_negotiator_2() -> Ability:
    uses = EitherEvent(
        (On(EventKind.CAST, player=OPPONENTS), On(EventKind.ACTIVATE, player=OPPONENTS))
    )
    return Triggered(
        PaidWith(uses, "Treasure"),
        said("instructions", "Put a +1/+1 counter on target creature, then draw a card."),
    )


@written("Fear of Sleep Paralysis", "dec14bc605bd")
def fear_of_sleep_paralysis() -> Ability:
    return Static(held("permanent", OPPONENTS), (CantLoseCounters("stun"),))


@written("Lathiel, the Bounteous Dawn", "9ee5fe849f93")
def lathiel_the_bounteous_dawn() -> Ability:
    gained = Tally(On(EventKind.GAIN_LIFE, player=YOU), total=True)
    others = Target(
        0,
        All(all_of(IS_CREATURE, Non(Among(THIS)))),
        ZERO,
        None,
        divide=gained,
        may_divide_less=True,
    )
    return Triggered(AT_END, AddCounters(others, PLUS_ONE, gained), at_least(gained))


@written("Biomancer's Familiar", "429e4f54e3d1")
def biomancers_familiar() -> Ability:
    return Activated(
        said("cost", "{T}"),
        Apply(said("target", "target creature"), (Ruling(RuleKey.ADAPTS_ANEW),), THIS_TURN),
    )


@written("Tarrian's Journal // The Tomb of Aclazotz", "f84662ed2b07")
def tarrians_journal() -> Ability:
    undead = PERMITTED.provided(gains=(AddTypes(subtypes=("Vampire",)),))
    may = MayPlay(
        YOU, entering_so(undead, EnterWith("finality", ONE)), kind_of("creature spell"), once=True
    )
    return Activated(said("cost", "{T}"), Apply(cards_in(GRAVEYARD, YOU), (may,), THIS_TURN))


@written("Rasputin Dreamweaver", "9e3535c746ba")
def rasputin_dreamweaver() -> Ability:
    return Triggered(AtStep(UPKEEP, YOU), AddCounters(THIS, "dream"), Is(THIS, BeganUntapped()))


@written("Rasputin Dreamweaver", "1bf547261b3f")
def rasputin_dreamweaver_2() -> Ability:
    return Static(THIS, (MostCounters("dream", 7),))


@written("Long List of the Ents", "2c2eff91e344")
def long_list_of_the_ents() -> Ability:
    cast = On(EventKind.CAST, All(all_of(IS_CREATURE, HasChosen(Chosen.TYPE)), STACK), player=YOU)
    return Triggered(
        WhenDone(),
        sequence(
            NoteNewType(), Delay(Triggered(cast, WillEnterWith(SUBJECT, PLUS_ONE, ONE)), THIS_TURN)
        ),
    )


@written("Cyclopean Tomb", "5c6ccf06bda9")
def cyclopean_tomb() -> tuple[Ability, ...]:
    mired = Triggered(
        On(EventKind.PUT_COUNTERS, source=THIS, counter="mire"),
        MarkForSource(SUBJECT),
        immediate=True,
    )
    land = Remember(
        Memory.THOSE, Some(All(all_of(HasType(LAND), HasCounter("mire"), MarkedForSource())))
    )
    dry = sequence(
        TakeCounters(land, "mire", None), MarkForSource(Recall(Memory.THOSE, "it"), undone=True)
    )
    later = [Delay(one, once=False) for one in (mired, Triggered(AtStep(UPKEEP, YOU), dry))]
    return mired, Triggered(THIS_DIES, sequence(*later))


@written("Firkraag, Cunning Instigator", "efdd7d6b5fd4")
def firkraag_cunning_instigator() -> Ability:
    hit = On(EventKind.DAMAGE, OPPONENTS, CREATURES, manner=Manner.COMBAT)
    return Triggered(hit, sequence(GROW, Draw(YOU, ONE)), Is(SOURCE, HadToAttack()))
