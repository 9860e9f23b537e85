"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost, PayLife, Spending, UseObjects
from apnap.engine.casting.extras import Aid, AsCast, CastLimit
from apnap.engine.casting.mana.unspent import WhenManaIsLost
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.activated_abilities import (
    BorrowSome,
    Caster,
    GrantNamingCaster,
    KeepManaAbilities,
)
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes, SetTypes
from apnap.engine.mechanics.game.day_and_night import TimeIs
from apnap.engine.mechanics.game.designations import HasStanding, Proclaim
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    Guess,
    HasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.chosen_colors import ChooseColors, ChosenColorsOf
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import HIGH_BIDDER, BidLife, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.mana.adding import AddMana, Colors, LoseMana
from apnap.engine.mechanics.mana.granted_actions import AllowForMana
from apnap.engine.mechanics.mana.land_types import ProducesByLandType
from apnap.engine.mechanics.mana.other_players import (
    ActivateForMana,
    AddManaCost,
    AddManaForAnyone,
    CouldMakeAnyOf,
    DoubleMana,
    TakeMana,
)
from apnap.engine.mechanics.mana.restrictions import KeptUntil, SpendOnly
from apnap.engine.mechanics.mana.spending import (
    LifeForMana,
    SpendAs,
    SpendOnAny,
    SpendOnKeyword,
    SpendOnLevels,
    SpendOnlyFrom,
    SpendOnlyOfType,
    SpendOnSymbol,
)
from apnap.engine.mechanics.mana.types import ChosenMana, CouldProduce, ProducesInstead
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.discarding import MayRevealOnTop
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterTapped
from apnap.engine.mechanics.spells.activating import (
    AbilityKind,
    ActivateForFree,
    AtInstantSpeed,
    CantActivate,
    HasAbility,
    HasManaAbility,
    HasTapAbility,
    Seasoned,
)
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import (
    CastableFromPool,
    CostBan,
    LegalOnlyIf,
    Requirement,
)
from apnap.engine.mechanics.spells.granted_keywords import CastForKeywordCost, GainAsCast
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.particular_costs import (
    ChangeCostPerSymbol,
    ChangeFirstCost,
    GenericMana,
    ManaCostInAnyType,
    TaxPaidOtherwise,
)
from apnap.engine.mechanics.spells.past_spells import ChoosePastSpell, LastSource, SacrificedToCast
from apnap.engine.mechanics.spells.permissions import (
    FREE_CAST,
    PERMITTED,
    CastNow,
    MayPlay,
    PayInstead,
)
from apnap.engine.mechanics.spells.retargeting import (
    ChangeAllTargets,
    ChangeSoleTarget,
    ExchangeForSpell,
)
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost, PutSelfOnBottom
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    NO_COST,
    Activated,
    AdditionalCost,
    CastWay,
    Keyword,
    Spell,
    Static,
    Timing,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Condition, Effect
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BATTLE,
    BATTLEFIELD,
    BLACK,
    BLUE,
    CLEANUP,
    COLOR_NAMES,
    COLORLESS,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    END,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    KINDRED,
    LAND,
    LIBRARY,
    MAIN1,
    NOWHERE,
    OUTSIDE,
    PERMANENT,
    PLANESWALKER,
    RED,
    SNOW,
    SORCERY,
    STACK,
    UNTAP,
    UPKEEP,
    WHITE,
    bits_in,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    Times,
    X,
)
from apnap.engine.phrases.caused_events import BySpecialAction, Compelled, UntilCast
from apnap.engine.phrases.characteristics import Aspect, Parity, Shares, SomeAlike, Variety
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
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import (
    AtStep,
    EitherEvent,
    Moves,
    On,
    Per,
    WhenState,
    dies,
    enters,
)
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    Provided,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import (
    CastBy,
    CastFrom,
    CastWith,
    ColorsSpent,
    ManaSpent,
    OtherCardThan,
    PaidBySource,
    SplicedOnto,
    TimesPaid,
    cast_with,
)
from apnap.engine.phrases.mana_symbols import HasPhyrexian, TappedLand
from apnap.engine.phrases.narrowed_events import AmountAtLeast, Except, Nth, While
from apnap.engine.phrases.players import (
    ActivePlayer,
    CommanderCasts,
    ControllerOf,
    DefendingPlayer,
    OtherPlayers,
    PlayersWho,
    StartingLife,
)
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import (
    ColorCount,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import CombatRelation, InCombatWith, ProtectedBy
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
from apnap.engine.phrases.stack import (
    AimsAt,
    FromSource,
    OnTop,
    OwnTargets,
    SingleTarget,
    SourceOf,
    Targets,
    TargetsOf,
    ThisAbility,
    TimesTargeting,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import (
    Arrived,
    CastBefore,
    CastInTurn,
    Did,
    EverOnBattlefield,
    Resolutions,
    SpellsCast,
    SuchThat,
    Tested,
)
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.engine.rules.zones import GoesTo
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.morph import morph
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    OTHER_CREATURES,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.expansions import ARABIAN_NIGHTS


@written("Rain of Riches", "f65cbb149c46")
def rain_of_riches() -> Ability:
    treasure = SuchThat(at_least(ManaSpent(Tested(), source="Treasure")))
    first = CastInTurn(all_of(IsA(Sort.SPELL), CastBy(YOU), treasure))
    return Static(All(first, STACK), said("mod", "has cascade"))


@written("Angel of Jubilation", "895f3780d3c0")
def angel_of_jubilation() -> Ability:
    return Static(EVERYONE, (CostBan(HasType(CREATURE)),))


@written("Soulfire Grand Master", "d84fa7267700")
def soulfire_grand_master() -> Ability:
    back = Static(THIS, (GoesTo(HAND, GRAVEYARD, Verb.RESOLVED),), zone=STACK)
    spells = said("priced", "instant or sorcery spell you cast from your hand")
    return Activated(said("cost", "{2}{U/R}{U/R}"), NextSpell(spells, (Grant((back,)),)))


@written("Timely Ward", "24d64bed80b4")
def timely_ward() -> tuple[Ability, ...]:
    limit = Either((Not(cast_with(WayToCast.FLASH)), AimsAt(All(IsA(Sort.COMMANDER)))))
    return CastWay(WayToCast.FLASH, NOWHERE, flash=True), OwnCost(LegalOnlyIf(limit))


@written("Commander's Insight", "3a33577d8200")
def commanders_insight() -> Ability:
    theirs = All(all_of(IsA(Sort.COMMANDER), OwnedBy(Targeted(0))), ANYWHERE)
    return Spell(Draw(Target(0, EVERYONE), Plus(X(), CommanderCasts(theirs))))


@written("Marshland Bloodcaster", "823fefcdcbfb")
def marshland_bloodcaster() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("price", "life equal to its mana value"))
    spells = said("priced", "spell you cast")
    return Activated(
        said("cost", "{1}{B}, {T}"), NextSpell(spells, rules=(PayInstead(CastInTurn(spells), way),))
    )


@written("Thousand Moons Smithy // Barracks of the Thousand", "fe53588a0f59")
def thousand_moons_smithy() -> Ability:
    spells = all_of(said("priced", "artifact or creature spell"), PaidBySource())
    gnome = said(
        "instructions",
        "Create a white Gnome Soldier artifact creature token with \"This token's power"
        ' and toughness are each equal to the number of artifacts and/or creatures you control."',
    )
    return Triggered(On(EventKind.CAST, All(spells, STACK), player=YOU), gnome)


@written("Gavi, Nest Warden", "b452ba4b7f57")
def gavi_nest_warden() -> Ability:
    first = Not(at_least(Tally(On(EventKind.CYCLE, player=YOU))))
    return Static(YOU, (ActivateForFree(AbilityKind(tag=Tag.CYCLING), first),))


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


@written("Bruenor Battlehammer", "0d6e1d0b9f5b")
def bruenor_battlehammer() -> Ability:
    first = Not(at_least(Tally(On(EventKind.ACTIVATE, player=YOU, tag=Tag.EQUIP))))
    return Static(YOU, (ActivateForFree(AbilityKind(tag=Tag.EQUIP), first),))


@written("Yavimaya Bloomsage // Channel", "e5c35e41d51c")
def yavimaya_bloomsage() -> Ability:
    return Spell(AllowForMana(Activated(said("cost", "Pay 1 life"), AddMana(YOU, ((COLORLESS,),)))))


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


@written("Seal of the Guildpact", "f58a9294a497")
def seal_of_the_guildpact() -> Ability:
    return Static(THIS, (AsEnters(THIS, ChooseColors(2)),))


@written("Seal of the Guildpact", "2b4e6dbc16e9")
def seal_of_the_guildpact_2() -> Ability:
    return Static(
        YOU, (ChangeCost(ManaCost(1), ChosenColorsOf(RECIPIENT), spells=IsA(Sort.SPELL)),)
    )


@written("Tablet of the Guilds", "61f27a69a1b9")
def tablet_of_the_guilds() -> Ability:
    colors = ChosenColorsOf(SUBJECT)
    return Triggered(
        said("trigger", "whenever you cast a spell"), GainLife(YOU, colors), at_least(colors)
    )


@written("Sudden Substitution", "c3c81c1cabbc")
def sudden_substitution() -> Ability:
    swap = ExchangeForSpell(
        said("target", "target noncreature spell"), said("target", "target creature")
    )
    return Spell(sequence(swap, Attempt(ChangeTargets(Targeted(0)), ControllerOf(Targeted(0)))))


@written("Perplexing Chimera", "4c147a6fa985")
def perplexing_chimera() -> Ability:
    swap = Attempt(ExchangeForSpell(SUBJECT, THIS), then=Attempt(ChangeTargets(SUBJECT)))
    return Triggered(said("trigger", "whenever an opponent casts a spell"), swap)


@written("The Fourth Doctor", "834311bdb4d8")
def the_fourth_doctor() -> tuple[Ability, ...]:
    historic = said("quality", "historic")
    may = MayPlay(spells=historic, lands=True, once=True, which_lands=historic)
    return Static(LibraryTop(YOU), (may,)), Triggered(
        On(EventKind.PERMITTED, source=THIS), said("instructions", "Create a Food token.")
    )


@written("Crystal Skull, Isu Spyglass", "27b7c24c65b6")
def crystal_skull_isu_spyglass() -> Ability:
    historic = said("quality", "historic")
    return Static(LibraryTop(YOU), (MayPlay(spells=historic, lands=True, which_lands=historic),))


@written("Elsha of the Infinite", "ab8cdcc94a3a")
def elsha_of_the_infinite() -> Ability:
    return Static(
        LibraryTop(YOU),
        (MayPlay(how=changed(PERMITTED, flash=True), spells=said("priced", "noncreature spell")),),
    )


@written("Edgar, Master Machinist", "fdb1e7dd1af5")
def edgar_master_machinist() -> Ability:
    how = PERMITTED.provided(gains=(AsEnters(Becoming(THIS), EnterTapped()),), gains_for=THIS_TURN)
    may = MayPlay(
        how=how, spells=said("priced", "artifact spell"), condition=TurnOf(YOU), once=True
    )
    return Static(cards_in(GRAVEYARD, YOU), (may,))


@written("Coram, the Undertaker", "d3fc42bef301")
def coram_the_undertaker() -> Ability:
    land = MayPlay(
        spells=HasType(LAND), lands=True, condition=TurnOf(YOU), once=True, card_type=LAND
    )
    return Static(
        All(all_of(IsA(Sort.CARD), Arrived(LIBRARY)), GRAVEYARD),
        (land, MayPlay(condition=TurnOf(YOU), once=True)),
    )


@written("Kagha, Shadow Archdruid", "34502943e27f")
def kagha_shadow_archdruid() -> Ability:
    may = MayPlay(spells=HasType(PERMANENT), lands=True, condition=TurnOf(YOU), once=True)
    return Static(cards_in(GRAVEYARD, YOU, Arrived(LIBRARY)), (may,))


@written("Banon, the Returners' Leader", "3f2fb0342570")
def banon_the_returners_leader() -> Ability:
    fresh = cards_in(GRAVEYARD, YOU, all_of(Arrived(), Non(Arrived(BATTLEFIELD))))
    return Static(fresh, (MayPlay(spells=HasType(CREATURE), condition=TurnOf(YOU), once=True),))


@written("Hildibrand Manderville // Gentleman's Rise", "4d3cf310d55e")
def hildibrand_manderville() -> Ability:
    may = MayPlay(spells=HasSubtype("Adventure"))
    return Triggered(
        THIS_DIES, Apply(Within(THIS, GRAVEYARD), (may,), UntilNext(YOU, through=True))
    )


@written("Ninja Teen", "78a948e5d5f1")
def ninja_teen() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU),
        (MayPlay(how=PERMITTED.provided(using=WayToCast.SNEAK), spells=HasType(CREATURE)),),
    )


@written("Haakon, Stromgald Scourge", "d802ac0b0827")
def haakon_stromgald_scourge() -> tuple[Ability, ...]:
    return CastWay(WayToCast.PERMITTED, GRAVEYARD), CastLimit(
        Is(THIS, all_of(CastFrom(GRAVEYARD), OwnedBy(YOU)))
    )


@written("Risen Executioner", "20347aa01e86")
def risen_executioner() -> Ability:
    others = cards_in(GRAVEYARD, YOU, all_of(HasType(CREATURE), OtherCardThan(THIS)))
    return CastWay(WayToCast.PERMITTED, GRAVEYARD, extra=paying(GenericMana(CountOf(others))))


@written("Lightwheel Enhancements", "38ed229e9164")
def lightwheel_enhancements() -> Ability:
    return CastWay(WayToCast.PERMITTED, GRAVEYARD, condition=HasStanding(YOU, Designation.SPEED, 4))


@written("Maddening Hex", "bb55523f02f2")
def maddening_hex() -> Ability:
    roll = said("instructions", "Roll a d6.")
    onward = Attach(THIS, Some(OtherPlayers(Attached(), OPPONENTS), at_random=True))
    return Triggered(
        said("trigger", "whenever enchanted player casts a noncreature spell"),
        sequence(roll, DealDamage(THIS, PLAYER, Recalled(Verb.ROLLED)), onward),
    )


@written("Cobra Trap", "826850291172")
def cobra_trap() -> tuple[Ability, ...]:
    lost = Tally(
        On(
            EventKind.DESTROY,
            said("object", "noncreature permanents you control"),
            player=OPPONENTS,
        )
    )
    return CastWay(
        WayToCast.ALTERNATIVE, NOWHERE, said("cost", "{G}"), condition=at_least(lost)
    ), Spell(said("instructions", "Create four 1/1 green Snake creature tokens."))


@written("Volatile Stormdrake", "6aab78e1f170")
def volatile_stormdrake() -> tuple[Ability, ...]:
    shield = Keyword(
        "hexproof from",
        (own(Ruling(RuleKey.HEXPROOF_FROM_ABILITIES)),),
        "activated and triggered abilities",
    )
    return Keyword("flying"), shield


@written("Demon of Fate's Design", "7ca5f6e7ba17")
def demon_of_fates_design() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("price", "life equal to its mana value"))
    return Static(
        YOU, (PayInstead(said("priced", "enchantment spell during your turn"), way, once=True),)
    )


@written("Imodane, the Pyrohammer", "bcecce8f83dc")
def imodane_the_pyrohammer() -> Ability:
    dealt = On(EventKind.DAMAGE, CREATURES, said("object", "instant or sorcery spells you control"))
    return Triggered(
        While(dealt, Is(SOURCE, Targets(SUBJECT, only=True))),
        DealDamage(THIS, OPPONENTS, Recalled(Memory.AMOUNT)),
    )


@written("Second Guess", "a9128678c4c6")
def second_guess() -> Ability:
    return Spell(Counter(Target(0, All(CastInTurn(IsA(Sort.SPELL), 2), STACK))))


@written("K'rrik, Son of Yawgmoth", "fca2270c456d")
def krrik_son_of_yawgmoth() -> Ability:
    return Static(YOU, (LifeForMana(BLACK),))


@written("Quicksilver Elemental", "e12351a39abc")
def quicksilver_elemental() -> Ability:
    return Static(YOU, (SpendAs(BLUE, abilities=AbilityKind(Among(THIS))),))


@written("Sharkey, Tyrant of the Shire", "ad7794d9dcc9")
def sharkey_tyrant_of_the_shire() -> Ability:
    return Static(
        THIS, (BorrowSome(said("object", "lands your opponents control"), AbilityKind(mana=False)),)
    )


@written("Sharkey, Tyrant of the Shire", "7fac894ba8b1")
def sharkey_tyrant_of_the_shire_2() -> Ability:
    return Static(YOU, (SpendAs(ANY_TYPE, ANY_TYPE, AbilityKind(Among(THIS))),))


@written("Drana and Linvala", "c75949f431d3")
def drana_and_linvala() -> Ability:
    return Static(
        THIS,
        (
            BorrowSome(
                said("object", "creatures your opponents control"), modifiers=(OwnCost(SpendAs()),)
            ),
        ),
    )


@written("Grell Philosopher", "8cf833b0c06a")
def grell_philosopher() -> Ability:
    borrow = BorrowSome(
        said("target", "target artifact an opponent controls"), modifiers=(OwnCost(SpendAs(BLUE)),)
    )
    return Triggered(
        said("trigger", "when ~ enters and at the beginning of your upkeep"),
        Apply(said("object", "each Horror you control"), (borrow,), THIS_TURN),
    )


@written("Sunglasses of Urza", "2841305ceeb9")
def sunglasses_of_urza() -> Ability:
    return Static(YOU, (SpendAs(WHITE, RED),))


@written("Chromatic Orrery", "3c6bb6846194")
def chromatic_orrery() -> Ability:
    return Static(YOU, (SpendAs(),))


@written("False Dawn", "6bebec4b6ee7")
def false_dawn() -> Ability:
    white = ProducesInstead(
        On(EventKind.MANA, All(ControlledBy(YOU), ANYWHERE)), Colors(WHITE), ANY_COLOR
    )
    return Spell(sequence(Apply(YOU, (white, SpendAs(WHITE)), THIS_TURN), Draw(YOU, ONE)))


@written("North Star", "01e94394cc06")
def north_star() -> Ability:
    way = CastWay(WayToCast.PERMITTED_THIS_WAY, NOWHERE, extra=paying(ManaCostInAnyType()))
    return Activated(
        said("cost", "{4}, {T}"),
        Apply(YOU, (PayInstead(IsA(Sort.SPELL), way, once=True),), THIS_TURN),
    )


@written("Cultivator Drone", "4f39b71b630f")
def cultivator_drone() -> Ability:
    uses = (
        SpendOnly(ColorCount(0), AbilityKind(Among(said("object", "colorless permanents")))),
        SpendOnSymbol(COLORLESS),
    )
    return Activated(said("cost", "{T}"), AddMana(YOU, ((COLORLESS,),), riders=(SpendOnAny(uses),)))


@written("Xu-Ifit, Osteoharmonist", "2368bfcb4b22")
def xu_ifit_osteoharmonist() -> Ability:
    bones = ArrivesAs((AddTypes(subtypes=("Skeleton",)), LoseAbilities()))
    back = Put(
        said("target", "target creature card from your graveyard"), BATTLEFIELD, how=(bones,)
    )
    return Activated(said("cost", "{T}"), back, activation=AS_A_SORCERY)


@written("Transcendent Archaic", "a16b716c767a")
def transcendent_archaic() -> Ability:
    draw = Attempt(Draw(YOU, ColorsSpent(THIS)))
    return Triggered(
        THIS_ENTERS,
        sequence(
            draw, If(at_least(Recalled(Verb.DRAWN)), said("instructions", "You discard two cards."))
        ),
    )


@written("Myr Superion", "10315927aa3b")
def myr_superion() -> Ability:
    return OwnCost(SpendOnlyFrom(Among(CREATURES)))


@written("Imperiosaur", "438ec85646d0")
def imperiosaur() -> Ability:
    return OwnCost(SpendOnlyFrom(Among(said("object", "basic lands"))))


@written("Security Rhox", "07f9f22cec0a")
def security_rhox() -> tuple[Ability, ...]:
    price = said("cost", "{R}{G}")
    return CastWay(WayToCast.ALTERNATIVE, NOWHERE, price), OwnCost(
        SpendOnlyFrom(Among(said("object", "Treasures")), price)
    )


@written("The Balrog, Durin's Bane", "bbc81ede93dd")
def the_balrog_durins_bane() -> Ability:
    return OwnCost(
        ChangeCost(
            ManaCost(1), Tally(Moves(All(HasType(PERMANENT)), BATTLEFIELD, verb=Verb.SACRIFICED))
        )
    )


@written("Korvold, Gleeful Glutton", "de4d730c5a14")
def korvold_gleeful_glutton() -> Ability:
    gone = [
        Tally(Moves(All(HasType(bit)), BATTLEFIELD, verb=Verb.SACRIFICED, player=YOU))
        for bit in bits_in(PERMANENT | KINDRED)
    ]
    return tuple([OwnCost(ChangeCost(ManaCost(1), condition=at_least(one))) for one in gone])


@written("Mana Maze", "75fe88236215")
def mana_maze() -> Ability:
    latest = SuchThat(
        Compare(
            Plus(CastBefore(None, Tested(), EVERYONE), ONE),
            Comparison.EXACTLY,
            CountOf(SpellsCast(EVERYONE)),
        )
    )
    return Static(
        EVERYONE,
        (
            Ruling(
                RuleKey.CANT_CAST,
                All(Shares(Aspect.COLOR, Those(SpellsCast(EVERYONE), latest)), STACK),
            ),
        ),
    )


@written("Battlefield Thaumaturge", "4ef1db7fe365")
def battlefield_thaumaturge() -> Ability:
    aimed = CountOf(Those(TargetsOf(RECIPIENT), Among(CREATURES)))
    return Static(
        YOU, (ChangeCost(ManaCost(1), aimed, spells=HasType(INSTANT | SORCERY), aimed=True),)
    )


@written("Hinata, Dawn-Crowned", "2327133b7751")
def hinata_dawn_crowned() -> Ability:
    return Static(
        YOU,
        (
            ChangeCost(
                ManaCost(1), CountOf(TargetsOf(RECIPIENT)), spells=IsA(Sort.SPELL), aimed=True
            ),
        ),
    )


@written("Hinata, Dawn-Crowned", "7adad2420ecc")
def hinata_dawn_crowned_2() -> Ability:
    return Static(
        OPPONENTS,
        (
            ChangeCost(
                ManaCost(1),
                CountOf(TargetsOf(RECIPIENT)),
                more=True,
                spells=IsA(Sort.SPELL),
                aimed=True,
            ),
        ),
    )


@written("Fugitive Codebreaker", "3a9a6f4e3162")
def fugitive_codebreaker() -> Ability:
    hidden, turning = morph("disguise", said("cost", "{5}{R}")).parts
    less = OwnCost(
        ChangeCost(ManaCost(1), said("per", "instant and sorcery card in your graveyard"))
    )
    return Keyword(
        "disguise", (hidden, Finished(changed(turning.ability, modifiers=(less,)))), "{5}{R}"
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


@written("Master's Guide-Mural // Master's Manufactory", "68531871beda")
def masters_guide_mural() -> Ability:
    entered = Tally(Moves(Union((THIS, All(HasType(ARTIFACT)))), to=BATTLEFIELD, player=YOU))
    return Activated(
        said("cost", "{T}"),
        said("instructions", "Create a 4/4 white and blue Golem artifact creature token."),
    ).instructed(condition=at_least(entered))


@written("Desertion", "bf62ebbb85d6")
def desertion() -> Ability:
    taken = Counter(Targeted(0), BATTLEFIELD)
    return Spell(
        sequence(
            Choose(said("target", "target spell")),
            If(Is(Targeted(0), HasType(ARTIFACT | CREATURE)), taken, Counter(Targeted(0))),
        )
    )


@written("Heirloom Epic", "4d54558f2cc3")
def heirloom_epic() -> Ability:
    return Activated(
        said("cost", "{4}, {T}"),
        Draw(YOU, ONE),
        activation=AS_A_SORCERY,
        modifiers=(Aid(YOUR_CREATURES),),
    )


@written("Autumn Willow", "7e6ef1400f2f")
def autumn_willow() -> Ability:
    exposed = Ruling(RuleKey.TARGETABLE_DESPITE_SHROUD, Targeted(0))
    return Activated(
        said("cost", "{G}"),
        sequence(Choose(Target(0, EVERYONE)), Apply(THIS, (exposed,), THIS_TURN)),
    )


@written("Sen Triplets", "2cdf19f4e0a3")
def sen_triplets() -> Ability:
    bans = said("player mods", "can't cast spells or activate abilities")
    hand = Apply(
        cards_in(HAND, Targeted(0)), (Shown(publicly=True), MayPlay(lands=True)), THIS_TURN
    )
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(Apply(Target(0, OPPONENTS), bans, THIS_TURN), hand)
    )


@written("Niko Defies Destiny", "d79b5a02cfb7")
def niko_defies_destiny() -> Ability:
    only = SpendOnly(HasKeyword("foretell"), AbilityKind(tag=Tag.FORETELL))
    return Triggered(WhenDone(), AddMana(YOU, ((WHITE, BLUE),), riders=(only,)))


@written("Niko Defies Destiny", "36892212cf2c")
def niko_defies_destiny_2() -> Ability:
    return Triggered(
        WhenDone(), Put(Target(0, cards_in(GRAVEYARD, YOU, HasKeyword("foretell"))), HAND)
    )


@written("Galea, Kindler of Hope", "5b5aae5c4c02")
def galea_kindler_of_hope() -> tuple[Ability, ...]:
    spells = said("priced", "Aura or Equipment spell")
    gains = (
        Grant(
            (
                said(
                    "triggered",
                    "When this Equipment enters, attach it to target creature you control.",
                ),
            )
        ),
    )
    used = On(EventKind.PERMITTED, All(HasSubtype("Equipment"), STACK), THIS)
    return Static(LibraryTop(YOU), (MayPlay(spells=spells, linked=True),)), Triggered(
        used, Apply(SUBJECT, gains)
    )


@written("Autumn's Veil", "f4d0fda1e785")
def autumns_veil() -> Ability:
    foes = All(all_of(said("priced", "blue or black spell"), OnTop()), STACK)
    safe = Apply(
        said("object", "spells you control"), (Ruling(RuleKey.CANT_BE_COUNTERED, foes),), THIS_TURN
    )
    return Spell(
        sequence(
            safe,
            said(
                "instructions",
                "Creatures you control can't be the targets of blue or black spells this turn.",
            ),
        )
    )


@written("Manascape Refractor", "60fcf607ade8")
def manascape_refractor() -> Ability:
    return Static(YOU, (SpendAs(abilities=AbilityKind(Among(THIS))),))


@written("Captured by the Consulate", "a0039258508d")
def captured_by_the_consulate() -> Ability:
    return Triggered(
        said("trigger", "whenever an opponent casts a spell"),
        ChangeSoleTarget(SUBJECT, Attached()),
        Is(SUBJECT, SingleTarget()),
    )


@written("Rocket Launcher", "349482d32623")
def rocket_launcher() -> Ability:
    shot = said(
        "instructions",
        "~ deals 1 damage to any target. Destroy ~ at the beginning of the next end step.",
    )
    return Activated(said("cost", "{2}"), shot).instructed(condition=Is(THIS, Seasoned()))


@written("Smoky Lounge // Misty Salon", "27197c24755c")
def smoky_lounge() -> Ability:
    only = SpendOnly(HasSubtype("Room"), AbilityKind(tag=Tag.UNLOCK))
    return Triggered(AtStep(MAIN1, YOU), AddMana(YOU, ((RED, RED),), riders=(only,)))


@written("Anti-Magic Aura", "1658f3ad4f82")
def anti_magic_aura() -> Ability:
    others = All(all_of(HasSubtype("Aura"), Other()), ANYWHERE)
    return Static(
        Attached(),
        (*said("mod", "can't be the target of spells"), Ruling(RuleKey.CANT_BE_ATTACHED, others)),
    )


@written("Victory Chimes", "b831002c8b4b")
def victory_chimes() -> Ability:
    return Activated(said("cost", "{T}"), AddManaForAnyone(YOU, ((COLORLESS,),)))


@written("Spectral Searchlight", "036c60f29369")
def spectral_searchlight() -> Ability:
    return Activated(said("cost", "{T}"), AddManaForAnyone(YOU, palette=Colors()))


@written("Blood Sun", "49e0d97331ba")
def blood_sun() -> Ability:
    return Static(All(HasType(LAND)), (KeepManaAbilities(),))


@written("Multani's Presence", "fa75a97e37f7")
def multanis_presence() -> Ability:
    return Triggered(
        On(EventKind.COUNTER, All(all_of(IsA(Sort.SPELL), CastBy(YOU)), STACK)), Draw(YOU, ONE)
    )


@written("Caller of the Hunt", "46d832ae7864")
def caller_of_the_hunt() -> Ability:
    return AdditionalCost((paying(DoAsCost(ChooseWord(WordSort.CREATURE_TYPE))),))


@written("Doubling Cube", "7361bf5bd762")
def doubling_cube() -> Ability:
    return Activated(said("cost", "{3}, {T}"), DoubleMana(YOU))


@written("Thran Portal", "12260a4eb96c")
def thran_portal() -> Ability:
    life = ChangeCost(
        FREE, more=True, abilities=AbilityKind(Among(THIS), only_mana=True), parts=(PayLife(ONE),)
    )
    return Static(EVERYONE, (life,))


@written("Torchling", "fbf78864e461")
def torchling() -> Ability:
    return Activated(
        said("cost", "{R}"), ChangeSoleTarget(said("target", "target spell that targets only ~"))
    )


@written("Rebound", "5b80c802ecc3")
def rebound() -> Ability:
    return Spell(
        ChangeSoleTarget(said("target", "target spell that targets only a player"), EVERYONE)
    )


@written("Silver Wyvern", "c26b5063dd92")
def silver_wyvern() -> Ability:
    return Activated(
        said("cost", "{U}"),
        ChangeSoleTarget(said("target", "target spell or ability that targets only ~"), CREATURES),
    )


@written("Meddle", "12027481ce58")
def meddle() -> Ability:
    single = Is(Targeted(0), all_of(SingleTarget(), Targets(CREATURES)))
    return Spell(
        sequence(
            Choose(said("target", "target spell")),
            If(single, ChangeSoleTarget(Targeted(0), CREATURES)),
        )
    )


@written("Quicksilver Dragon", "3c96078594ce")
def quicksilver_dragon() -> Ability:
    single = Is(Targeted(0), all_of(SingleTarget(), Targets(THIS)))
    return Activated(
        said("cost", "{U}"),
        sequence(
            Choose(said("target", "target spell")),
            If(single, ChangeSoleTarget(Targeted(0), CREATURES)),
        ),
    )


@written("Muck Drubb", "45b24787315a")
def muck_drubb() -> Ability:
    return Triggered(
        THIS_ENTERS,
        ChangeSoleTarget(said("target", "target spell that targets only a creature"), THIS),
    )


@written("Reflecting Mirror", "23dc17eb2539")
def reflecting_mirror() -> Ability:
    spell = said("target", "target spell with a single target")
    turned = sequence(
        Choose(spell), If(Is(Targeted(0), Targets(YOU)), ChangeSoleTarget(Targeted(0), EVERYONE))
    )
    price = ChangeCost(ManaCost(2), StatOf(Stat.MANA_VALUE, OwnTargets()), more=True, aimed=True)
    return Activated(said("cost", "{T}"), turned, modifiers=(OwnCost(price),))


@written("Goblin Flectomancer", "91c59b769790")
def goblin_flectomancer() -> Ability:
    return Activated(
        said("cost", "Sacrifice ~"),
        Attempt(ChangeAllTargets(said("target", "target instant or sorcery spell"))),
    )


@written("Grip of Chaos", "5a764385f7e1")
def grip_of_chaos() -> Ability:
    stacked = Except(On(EventKind.TARGET, once_per=Per.SOURCE), Manner.REDIRECTED)
    return Triggered(stacked, ChangeSoleTarget(SOURCE, at_random=True), Is(SOURCE, SingleTarget()))


@written("Yurlok of Scorch Thrash", "1c9955ca99fd")
def yurlok_of_scorch_thrash() -> Ability:
    burn = Triggered(WhenDone(), LoseLife(PLAYER, Recalled(Memory.AMOUNT)), immediate=True)
    return Static(EVERYONE, (WhenManaIsLost(burn),))


@written("Cunning Nightbonder", "dadacb02451a")
def cunning_nightbonder() -> tuple[Ability, ...]:
    spells = all_of(IsA(Sort.SPELL), HasKeyword("flash"))
    safe = Static(All(all_of(spells, CastBy(YOU)), STACK), (Ruling(RuleKey.CANT_BE_COUNTERED),))
    return Static(YOU, (ChangeCost(ManaCost(1), spells=spells),)), safe


@written("Thryx, the Sudden Storm", "32a5fba1c450")
def thryx_the_sudden_storm() -> tuple[Ability, ...]:
    spells = said("priced", "spell with mana value 5 or greater")
    safe = Static(All(all_of(spells, CastBy(YOU)), STACK), (Ruling(RuleKey.CANT_BE_COUNTERED),))
    return Static(YOU, (ChangeCost(ManaCost(1), spells=spells),)), safe


@written("Rootwater Shaman", "21765cb3dab3")
def rootwater_shaman() -> Ability:
    auras = all_of(HasSubtype("Aura"), HasAbility(said("keyword", "enchant creature")))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(auras, STACK)),))


@written("Thick-Skinned Goblin", "00465531cb1e")
def thick_skinned_goblin() -> Ability:
    return Static(said("object", "permanents you control"), (Ruling(RuleKey.FREE_ECHO),))


@written("Shah of Naar Isle", "608dfcbfc558")
def shah_of_naar_isle() -> Ability:
    return Triggered(
        On(EventKind.ECHO, THIS), said("instructions", "Each opponent may draw up to three cards.")
    )


@written("Voracious Bibliophile", "d1632e8c2950")
def voracious_bibliophile() -> Ability:
    cast = While(said("trigger", "whenever you cast a spell"), Exists(TargetsOf(SUBJECT)))
    return Triggered(cast, Draw(YOU, TimesTargeting(SUBJECT)))


@written("Nullstone Gargoyle", "1a4c01cdfa4f")
def nullstone_gargoyle() -> Ability:
    first = All(CastInTurn(said("priced", "noncreature spell")), STACK)
    return Triggered(On(EventKind.CAST, first), Counter(SUBJECT))


@written("Adarkar Unicorn", "98c3be381674")
def adarkar_unicorn() -> Ability:
    mana = AddMana(YOU, ((BLUE,), (COLORLESS, BLUE)), riders=(SpendOnKeyword("cumulative upkeep"),))
    return Activated(said("cost", "{T}"), mana)


@written("Snowfall", "e30d5a23748b")
def snowfall() -> Ability:
    riders = (SpendOnKeyword("cumulative upkeep"),)
    one, two = [AddMana(ControllerOf(SUBJECT), ((BLUE,) * n, ()), riders=riders) for n in (1, 2)]
    return Triggered(
        said("tapping", "an Island is tapped for mana"),
        If(Is(SUBJECT, HasSupertype(SNOW)), two, one),
        immediate=True,
    )


@written("Cut Short", "b2246d1aa0df")
def cut_short() -> Ability:
    used = all_of(HasType(PLANESWALKER), Did(On(EventKind.ACTIVATE, Tested())))
    return Spell(
        Destroy(Target(0, All(any_of(used, all_of(HasType(CREATURE), Status(State.TAPPED))))))
    )


@written("Enthralling Hold", "d48d6cf2236a")
def enthralling_hold() -> Ability:
    return OwnCost(LegalOnlyIf(Not(AimsAt(said("object", "untapped creatures")))))


@written("Dream Leash", "3204f48427bd")
def dream_leash() -> Ability:
    return OwnCost(LegalOnlyIf(Not(AimsAt(said("object", "untapped permanents")))))


@written("Silver Scrutiny", "a2ce68a3c439")
def silver_scrutiny() -> tuple[Ability, ...]:
    small = Requirement(Compare(X(), Comparison.AT_MOST, Num(3)))
    return CastWay(WayToCast.FLASH, NOWHERE, extra=paying(small), flash=True), Spell(Draw(YOU, X()))


@written("Moonrager's Slash", "0b7456e05244")
def moonragers_slash() -> tuple[Ability, ...]:
    return OwnCost(ChangeCost(ManaCost(2), condition=TimeIs(Designation.NIGHT))), Spell(
        said("instructions", "~ deals 3 damage to any target.")
    )


@written("The Blue Spirit", "fe97b0578cf7")
def the_blue_spirit() -> Ability:
    first = CastInTurn(said("priced", "creature spell you cast"))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(first, STACK)),))


@written("Thrull Wizard", "d11418a10441")
def thrull_wizard() -> Ability:
    either = OneWay((Pay(said("cost", "{B}")), Pay(said("cost", "{3}"))))
    spell = said("target", "target black spell")
    return Activated(
        said("cost", "{1}{B}"), Attempt(either, ControllerOf(spell), otherwise=Counter(Targeted(0)))
    )


@written("Magewright's Stone", "5cee75d9f52c")
def magewrights_stone() -> Ability:
    return Activated(
        said("cost", "{1}, {T}"),
        Tap(Target(0, All(all_of(HasType(CREATURE), HasTapAbility()))), untap=True),
    )


@written("Cosmos Charger", "ce6709a80e21")
def cosmos_charger() -> Ability:
    foretelling = AbilityKind(tag=Tag.FORETELL)
    return Static(
        YOU, (ChangeCost(ManaCost(1), abilities=foretelling), AtInstantSpeed(foretelling))
    )


@written("Hum of the Radix", "9660a418e2ba")
def hum_of_the_radix() -> Ability:
    theirs = CountOf(All(all_of(HasType(ARTIFACT), ControlledBy(ACTOR))))
    return Static(
        EVERYONE,
        (ChangeCost(ManaCost(1), theirs, more=True, spells=said("priced", "artifact spell")),),
    )


@written("Throne of Eldraine", "cd05f9c0169e")
def throne_of_eldraine() -> Ability:
    return Activated(
        said("cost", "{3}, {T}"),
        Draw(YOU, Num(2)),
        modifiers=(OwnCost(SpendOnlyOfType(ChosenMana())),),
    )


@written("Medomai's Prophecy", "140dfc107240")
def medomais_prophecy() -> Ability:
    first = On(EventKind.CAST, All(HasChosen(Chosen.NAME), STACK), player=YOU)
    return Triggered(WhenDone(), Delay(Triggered(Nth(first, 1), Draw(YOU, Num(2))), THIS_TURN))


@written("Brutal Suppression", "5906492b9244")
def brutal_suppression() -> Ability:
    rebels = AbilityKind(Among(said("object", "nontoken Rebels")))
    return Static(
        EVERYONE,
        (
            ChangeCost(
                FREE, more=True, abilities=rebels, parts=said("cost", "Sacrifice a land").parts
            ),
        ),
    )


@written("Drought", "9edeaa99c590")
def drought() -> Ability:
    swamp = said("cost", "Sacrifice a Swamp").parts
    return Static(
        EVERYONE,
        (ChangeCostPerSymbol(FREE, more=True, spells=IsA(Sort.SPELL), parts=swamp, color=BLACK),),
    )


@written("Drought", "1bc855e3ffcb")
def drought_2() -> Ability:
    swamp = said("cost", "Sacrifice a Swamp").parts
    return Static(
        EVERYONE,
        (ChangeCostPerSymbol(FREE, more=True, abilities=AbilityKind(), parts=swamp, color=BLACK),),
    )


@written("Overwhelming Splendor", "d5432ee97608")
def overwhelming_splendor() -> Ability:
    return Static(Attached(), (CantActivate(AbilityKind(mana=False, but=Tag.LOYALTY)),))


@written("Quarum Trench Gnomes", "9eb405dcc941")
def quarum_trench_gnomes() -> Ability:
    tapped = On(EventKind.MANA, Targeted(0), manner=Manner.TAPPED)
    colorless = Apply(Targeted(0), (ProducesInstead(tapped, Colors(COLORLESS), WHITE),))
    return Activated(
        said("cost", "{T}"), sequence(Choose(said("target", "target Plains")), colorless)
    )


@written("Elemental Resonance", "06f6437f6604")
def elemental_resonance() -> Ability:
    return Triggered(AtStep(MAIN1, YOU), AddManaCost(YOU, of=Attached()))


@written("Phyrexian Purge", "595c5a843fe4")
def phyrexian_purge() -> tuple[Ability, ...]:
    price = ChangeCost(FREE, CountOf(OwnTargets()), more=True, aimed=True, parts=(PayLife(Num(3)),))
    return OwnCost(price), Spell(said("instructions", "Destroy any number of target creatures."))


@written("Unblinking Observer", "554a5abee452")
def unblinking_observer() -> Ability:
    only = SpendOnly(any_of(HasType(INSTANT | SORCERY), CastWith(WayToCast.DISTURB)))
    return Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,),), riders=(only,)))


@written("Karfell Harbinger", "f615e90beb6d")
def karfell_harbinger() -> Ability:
    only = SpendOnly(HasType(INSTANT | SORCERY), AbilityKind(tag=Tag.FORETELL))
    return Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,),), riders=(only,)))


@written("Surge of Brilliance", "67710169f152")
def surge_of_brilliance() -> Ability:
    return Spell(
        Draw(
            YOU,
            CountOf(
                Those(SpellsCast(YOU), said("cast from", "from anywhere other than your hand"))
            ),
        )
    )


@written("Impending Flux", "b59e4c1816a8")
def impending_flux() -> Ability:
    count = Plus(
        ONE,
        CountOf(Those(SpellsCast(YOU), said("cast from", "from anywhere other than your hand"))),
    )
    return Spell(
        DealDamage(
            THIS, said("recipient", "each opponent and each creature your opponents control"), count
        )
    )


@written("Talion, the Kindly Lord", "720ae73c84f7")
def talion_the_kindly_lord() -> Ability:
    equal = [
        HasStat(stat, Comparison.EXACTLY, ChosenNumber())
        for stat in (Stat.MANA_VALUE, Stat.POWER, Stat.TOUGHNESS)
    ]
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), any_of(*equal)), STACK), player=OPPONENTS)
    return Triggered(cast, sequence(LoseLife(PLAYER, Num(2)), Draw(YOU, ONE)))


@written("Vexing Shusher", "dccce2046d27")
def vexing_shusher() -> Ability:
    return Activated(
        said("cost", "{R/G}"),
        Apply(said("target", "target spell"), (Ruling(RuleKey.CANT_BE_COUNTERED),), THIS_TURN),
    )


@written("Hulk, Gamma Goliath", "b58b22e0515c")
def hulk_gamma_goliath() -> Ability:
    others = AbilityKind(Among(OTHER_CREATURES), Tag.POWER_UP)
    return Static(EVERYONE, (ChangeCost(ManaCost(3), abilities=others),))


@written("Tezzeret, Betrayer of Flesh", "f85544b348c3")
def tezzeret_betrayer_of_flesh() -> Ability:
    return Static(
        YOU, (ChangeFirstCost(ManaCost(2), abilities=AbilityKind(Among(All(HasType(ARTIFACT))))),)
    )


@written("Dream Devourer", "82f40a8b6299")
def dream_devourer() -> Ability:
    foretells = BySpecialAction(On(EventKind.FORETOLD, player=YOU))
    return Triggered(foretells, pump(THIS, Num(2), ZERO))


@written("Benthic Explorers", "a0db545075cb")
def benthic_explorers() -> Ability:
    land = UseObjects(Spending.UNTAP, said("object", "lands your opponents control"))
    untapped = Activated(
        said("cost", "{T}").plus(paying(land)),
        AddMana(YOU, palette=CouldProduce(Recall(Verb.UNTAPPED), ANY_TYPE)),
    )
    return untapped


@written("Guidelight Matrix", "a26121a0d3a2")
def guidelight_matrix() -> Ability:
    saddled = Apply(
        said("target", "target Mount you control"), (Ruling(RuleKey.SADDLED),), THIS_TURN
    )
    return Activated(
        said("cost", "{2}, {T}"),
        sequence(saddled, Proclaim(EventKind.SADDLED, Targeted(0))),
        activation=AS_A_SORCERY,
    )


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


@written("Dawnglow Infusion", "98f1db97962f")
def dawnglow_infusion() -> Ability:
    green, white = [
        Depending(at_least(ManaSpent(THIS, color)), X(), ZERO) for color in (GREEN, WHITE)
    ]
    return Spell(GainLife(YOU, Plus(green, white)))


@written("Shadow the Hedgehog", "1921cb371312")
def shadow_the_hedgehog() -> Ability:
    paid = SuchThat(at_least(ManaSpent(Tested(), source="Artifact")))
    return Static(
        All(all_of(IsA(Sort.SPELL), CastBy(YOU), paid), STACK), said("mod", "has split second")
    )


@written("Reset", "86f4e8d6f1df")
def reset() -> tuple[Ability, ...]:
    late = Both((TurnOf(OPPONENTS), Not(During((UNTAP, UPKEEP)))))
    return CastLimit(late), Spell(said("instructions", "Untap all lands you control."))


@written("Skyblade's Boon", "40580a12ef12")
def skyblades_boon() -> Ability:
    return Activated(said("cost", "{2}{W}"), Put(THIS, HAND), BATTLEFIELD | GRAVEYARD)


@written("Pure Intentions", "ef5a42778b3f")
def pure_intentions() -> Ability:
    discarded = Compelled(
        Moves(All(IsA(Sort.CARD), ANYWHERE), HAND, verb=Verb.DISCARDED, player=YOU, batch=True)
    )
    return Spell(
        Delay(Triggered(discarded, Put(Within(SUBJECT, GRAVEYARD), HAND)), THIS_TURN, once=False)
    )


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


@written("Tamiyo, Collector of Tales", "8d47d79f8848")
def tamiyo_collector_of_tales() -> Ability:
    return Static(
        YOU, (Ruling(RuleKey.CANT_BE_MADE_TO_DISCARD), Ruling(RuleKey.CANT_BE_MADE_TO_SACRIFICE))
    )


@written("Weftwalking", "72bd7ed160b7")
def weftwalking() -> Ability:
    first = Provided(Not(at_least(Tally(On(EventKind.CAST, player=ActivePlayer())))))
    return Static(
        EVERYONE,
        (PayInstead(all_of(IsA(Sort.SPELL), first, ControlledBy(ActivePlayer())), FREE_CAST),),
    )


@written("Locket of Yesterdays", "d9e3208029c2")
def locket_of_yesterdays() -> Ability:
    same = cards_in(
        GRAVEYARD, YOU, all_of(Shares(Aspect.NAME, RECIPIENT), OtherCardThan(RECIPIENT))
    )
    return Static(YOU, (ChangeCost(ManaCost(1), CountOf(same), spells=IsA(Sort.SPELL)),))


@written("Sarkhan's Whelp", "6c176fbb28de")
def sarkhans_whelp() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, said("any object", "a Sarkhan planeswalker"), player=YOU),
        said("instructions", "~ deals 1 damage to any target."),
    )


@written("Rhystic Cave", "549cf986b836")
def rhystic_cave() -> Ability:
    mana = AnyoneMay(
        Pay(said("cost", "{1}")), EVERYONE, otherwise=AddMana(YOU, palette=ChosenMana())
    )
    return Activated(said("cost", "{T}"), sequence(ChooseWord(WordSort.COLOR), mana)).instructed(
        timing=Timing.INSTANT
    )


@written("Inga and Esika", "ccf6aaeb6a1f")
def inga_and_esika() -> Ability:
    return Triggered(
        said("trigger", "whenever you cast a creature spell"),
        Draw(YOU, ONE),
        at_least(ManaSpent(SUBJECT, source="Creature"), Num(3)),
    )


@written("Pardic Firecat", "6cd3393450aa")
def pardic_firecat() -> Ability:
    return Static(
        THIS,
        (Ruling(RuleKey.COUNTS_AS_NAMESAKE, All(Named("Flame Burst"), STACK)),),
        zone=GRAVEYARD,
    )


@written("Yidris, Maelstrom Wielder", "d7302a9afa00")
def yidris_maelstrom_wielder() -> Ability:
    gain = GainAsCast(
        said("priced", "spell you cast from your hand"), (said("keyword", "cascade"),)
    )
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Apply(YOU, (gain,), THIS_TURN),
    )


@written("Kentaro, the Smiling Cat", "d1db4618c87d")
def kentaro_the_smiling_cat() -> Ability:
    price = paying(GenericMana(StatOf(Stat.MANA_VALUE, THIS)))
    return Static(
        YOU,
        (
            PayInstead(
                said("priced", "Samurai spell"), CastWay(WayToCast.ALTERNATIVE, NOWHERE, price)
            ),
        ),
    )


@written("Marina Vendrell", "d1a04519693e")
def marina_vendrell() -> Ability:
    return Activated(
        said("cost", "{T}"),
        LockOrUnlock(said("target", "target Room you control")),
        activation=AS_A_SORCERY,
    )


@written("Soldevi Adnate", "bf2a1b7bafb8")
def soldevi_adnate() -> Ability:
    victim = UseObjects(
        Spending.SACRIFICE,
        All(all_of(HasType(CREATURE), any_of(HasColor(BLACK), HasType(ARTIFACT)))),
    )
    return Activated(
        said("cost", "{T}").plus(paying(victim)),
        AddMana(YOU, ((BLACK,),), amount=StatOf(Stat.MANA_VALUE, Recall(Verb.SACRIFICED))),
    )


@written("Firesong and Sunspeaker", "f9af6a35c8ff")
def firesong_and_sunspeaker() -> Ability:
    resolving = Exists(
        All(all_of(said("priced", "white instant or sorcery spell"), OnTop()), STACK)
    )
    by_mana_ability = Is(SOURCE, all_of(HasManaAbility(), Non(HasKeyword("lifelink"))))
    gain = While(On(EventKind.GAIN_LIFE, player=YOU), Both((resolving, Not(by_mana_ability))))
    return Triggered(gain, said("instructions", "~ deals 3 damage to target creature or player."))


@written("Reckless Blaze", "73701e06f48f")
def reckless_blaze() -> Ability:
    hit = All(all_of(YOUR_CREATURES.what, Among(Recall(Verb.DAMAGED))))
    later = Delay(Triggered(dies(hit), AddMana(YOU, ((RED,),))), THIS_TURN, once=False)
    return Spell(sequence(DealDamage(THIS, CREATURES, Num(5)), later))


@written("Soul Sculptor", "ec834005672d")
def soul_sculptor() -> Ability:
    still = Apply(
        said("target", "target creature"),
        (SetTypes(ENCHANTMENT), LoseAbilities()),
        UntilCast(said("priced", "creature spell")),
    )
    return Activated(said("cost", "{1}{W}, {T}"), still)


@written("Obscura Interceptor", "d0c628104195")
def obscura_interceptor() -> Ability:
    back = Reflexive(Triggered(WhenDone(), Put(said("target", "up to one target spell"), HAND)))
    return Triggered(THIS_ENTERS, sequence(Connive(THIS), back))


@written("Ice Cave", "52ead1b90002")
def ice_cave() -> Ability:
    return Triggered(
        said("trigger", "whenever a player casts a spell"),
        AnyoneMay(PayManaCost(SUBJECT), OtherPlayers(PLAYER), then=Counter(SUBJECT)),
    )


@written("Joyful Stormsculptor", "1e51ff958167")
def joyful_stormsculptor() -> Ability:
    battles = All(all_of(HasType(BATTLE), ProtectedBy(OPPONENTS)))
    return Triggered(
        On(EventKind.CAST, All(HasKeyword("convoke"), STACK), player=YOU),
        DealDamage(THIS, Union((OPPONENTS, battles)), ONE),
    )


@written("Reinterpret", "607690cf348a")
def reinterpret() -> Ability:
    cheap = all_of(
        IsA(Sort.SPELL),
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Targeted(0))),
    )
    return Spell(
        sequence(
            Counter(said("target", "target spell")),
            Attempt(CastNow(cards_in(HAND, YOU), FREE_CAST, cheap)),
        )
    )


@written("Shadow of Mortality", "04b739063537")
def shadow_of_mortality() -> Ability:
    return OwnCost(ChangeCost(ManaCost(1), Plus(StartingLife(), Times(Num(-1), LifeOf(YOU)))))


@written("Rune Snag", "1788c60de325")
def rune_snag() -> Ability:
    snags = CountOf(All(Named("Rune Snag"), GRAVEYARD))
    spell = said("target", "target spell")
    return Spell(
        Attempt(
            Pay(said("cost", "{2}"), Plus(ONE, snags)),
            ControllerOf(spell),
            otherwise=Counter(Targeted(0)),
        )
    )


@written("Bigger on the Inside", "988df13441c0")
def bigger_on_the_inside() -> Ability:
    cascade = NextSpell(
        all_of(IsA(Sort.SPELL), ControlledBy(Targeted(0))), said("mod", "has cascade")
    )
    mana = AddMana(Target(0, EVERYONE), palette=Colors(), amount=Num(2))
    return Static(Attached(), (Grant((Activated(said("cost", "{T}"), sequence(mana, cascade)),)),))


@written("Liesa, Shroud of Dusk", "42f2f0d16d7d")
def liesa_shroud_of_dusk() -> Ability:
    return OwnCost(TaxPaidOtherwise(PayLife(Num(2))))


@written("Rage Extractor", "eab345e1f409")
def rage_extractor() -> Ability:
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), HasPhyrexian()), STACK), player=YOU)
    return Triggered(
        cast, DealDamage(THIS, said("mixed target", "any target"), StatOf(Stat.MANA_VALUE, SUBJECT))
    )


@written("Justice", "a3320fbb5eda")
def justice() -> Ability:
    red = All(
        all_of(HasColor(RED), any_of(HasType(CREATURE), IsA(Sort.SPELL))), BATTLEFIELD | STACK
    )
    return Triggered(
        On(EventKind.DAMAGE, source=red, once_per=Per.SOURCE),
        DealDamage(THIS, ControllerOf(SOURCE), Recalled(Memory.AMOUNT)),
    )


@written("Power Sink", "720bae6fbd8e")
def power_sink() -> Ability:
    drained = sequence(
        Tap(All(all_of(HasType(LAND), HasManaAbility(), ControlledBy(ACTOR)))), LoseMana(ACTOR)
    )
    toll = Pay(said("cost", "{1}"), X(), as_x=True)
    return Spell(
        Attempt(
            toll,
            ControllerOf(said("target", "target spell")),
            otherwise=sequence(Counter(Targeted(0)), drained),
        )
    )


@written("Sorcerer Class", "fda8a282ac5d")
def sorcerer_class() -> Ability:
    only = SpendOnAny((SpendOnly(said("priced", "instant or sorcery spell")), SpendOnLevels()))
    return Static(
        YOUR_CREATURES,
        (
            Grant(
                (Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,), (RED,)), riders=(only,))),)
            ),
        ),
    )


@written("Twinning Glass", "0ca5abef0a3d")
def twinning_glass() -> Ability:
    twin = all_of(IsA(Sort.SPELL), Shares(Aspect.NAME, SpellsCast(EVERYONE)))
    return Activated(
        said("cost", "{1}, {T}"), Attempt(CastNow(cards_in(HAND, YOU), FREE_CAST, twin))
    )


@written("Wishmonger", "3d2ba7733fd5")
def wishmonger() -> Ability:
    color = As(ControllerOf(said("target", "target creature")), ChooseWord(WordSort.COLOR))
    shield = Apply(Targeted(0), said("mod", "gains protection from the chosen color"), THIS_TURN)
    return Activated(said("cost", "{2}"), sequence(color, shield)).instructed(anyone=True)


@written("Power Artifact", "1737dd10a76d")
def power_artifact() -> Ability:
    return Static(
        EVERYONE, (ChangeCost(ManaCost(2), abilities=AbilityKind(Among(Attached())), floor=1),)
    )


@written("Game Over", "c7ef182f6336")
def game_over() -> tuple[Ability, ...]:
    low = Exists(
        PlayersWho(
            EVERYONE, Compare(LifeOf(ACTOR), Comparison.AT_MOST, Half(StartingLife(), up=False))
        )
    )
    return OwnCost(ChangeCost(ManaCost(2), condition=low)), Spell(
        said("instructions", "Destroy all creatures.")
    )


@written("Geralf, the Fleshwright", "441f59532f84")
def geralf_the_fleshwright() -> Ability:
    later = While(
        said("trigger", "whenever you cast a spell during your turn"),
        at_least(CastBefore(None, SUBJECT)),
    )
    return Triggered(
        later, said("instructions", "Create a 2/2 blue and black Zombie Rogue creature token.")
    )


@written("Ichneumon Druid", "8f306e696b51")
def ichneumon_druid() -> Ability:
    later = While(
        said("trigger", "whenever an opponent casts an instant spell"),
        at_least(CastBefore(HasType(INSTANT), SUBJECT, PLAYER)),
    )
    return Triggered(later, DealDamage(THIS, PLAYER, Num(4)))


@written("Sentinel Tower", "3eeae59a2b47")
def sentinel_tower() -> Ability:
    spells = said("priced", "instant or sorcery spell")
    cast = While(On(EventKind.CAST, All(spells, STACK)), TurnOf(YOU))
    return Triggered(
        cast,
        DealDamage(
            THIS,
            said("mixed target", "any target"),
            Plus(ONE, CastBefore(spells, SUBJECT, EVERYONE)),
        ),
    )


@written("Shizuko, Caller of Autumn", "5b574ff26206")
def shizuko_caller_of_autumn() -> Ability:
    return Triggered(
        AtStep(UPKEEP, EVERYONE), AddMana(PLAYER, ((GREEN,) * 3,), riders=(KeptUntil(CLEANUP),))
    )


@written("Ouphe Vandals", "6ee8c2207fee")
def ouphe_vandals() -> Ability:
    ability = said("target", "target activated ability from an artifact source")
    return Activated(
        said("cost", "{G}, Sacrifice ~"),
        sequence(Counter(ability), Destroy(Within(SourceOf(Targeted(0)), BATTLEFIELD))),
    )


@written("Drain Power", "bcaa5e59ae83")
def drain_power() -> Ability:
    lands = All(all_of(HasType(LAND), ControlledBy(Targeted(0))))
    return Spell(sequence(ActivateForMana(Target(0, EVERYONE), lands), TakeMana(Targeted(0))))


@written("Farrelite Priest", "5992906fc80a")
def farrelite_priest() -> Ability:
    doom = If(at_least(Resolutions(), Num(4)), Delay(Triggered(AT_END, SACRIFICE_SELF)))
    return Activated(said("cost", "{1}"), sequence(AddMana(YOU, ((WHITE,),)), doom))


@written("Initiates of the Ebon Hand", "9149843f095a")
def initiates_of_the_ebon_hand() -> Ability:
    doom = If(at_least(Resolutions(), Num(4)), Delay(Triggered(AT_END, SACRIFICE_SELF)))
    return Activated(said("cost", "{1}"), sequence(AddMana(YOU, ((BLACK,),)), doom))


@written("The Face of Boe", "8184573a4c37")
def the_face_of_boe() -> Ability:
    return Activated(
        said("cost", "{T}"),
        Attempt(CastForKeywordCost(cards_in(HAND, YOU), Tag.SUSPEND)),
        activation=AS_A_SORCERY,
    )


@written("Minamo's Meddling", "8b5a4d51a61b")
def minamos_meddling() -> Ability:
    victim = ControllerOf(Targeted(0))
    shown = As(victim, Look(ACTOR, cards_in(HAND, ACTOR), reveal=True))
    return Spell(
        sequence(
            Counter(said("target", "target spell")),
            shown,
            Discard(victim, cards_in(HAND, ACTOR, SplicedOnto(Targeted(0)))),
        )
    )


@written("Master of Winds", "03d6fa812c71")
def master_of_winds() -> Ability:
    sizes = OneOfMods((SetStats(Num(4), ONE), SetStats(ONE, Num(4))))
    return Triggered(
        said("trigger", "whenever you cast an instant, sorcery, or Wizard spell"),
        Attempt(Apply(THIS, (sizes,), THIS_TURN)),
    )


@written("Withering Wisps", "06bc0716dd5f")
def withering_wisps() -> Ability:
    blast = said("activated", "{B}: ~ deals 1 damage to each creature and each player.")
    return blast.instructed(
        per_turn=1, most_per_turn=said("amount", "the number of snow Swamps you control")
    )


@written("Veteran's Voice", "318b960d07f9")
def veterans_voice() -> Ability:
    other = Target(0, All(all_of(HasType(CREATURE), Non(Among(Recall(Verb.TAPPED))))))
    limit = OwnCost(LegalOnlyIf(Not(AimsAt(Attached()))))
    return Activated(
        paying(UseObjects(Spending.TAP, Attached())), pump(other, Num(2), ONE), modifiers=(limit,)
    )


@written("Trouble in Pairs", "9617484528d9")
def trouble_in_pairs() -> Ability:
    attackers = All(all_of(HasType(CREATURE), InCombatWith(CombatRelation.ATTACKING, YOU)))
    attack = While(
        On(EventKind.ATTACK, source=YOU, player=OPPONENTS, once_per=Per.SOURCE),
        at_least(CountOf(attackers), Num(2)),
    )
    others = said(
        "trigger",
        "whenever an opponent draws their second card each turn or casts their second"
        " spell each turn",
    )
    return Triggered(EitherEvent((attack, *others.parts)), Draw(YOU, ONE))


@written("Mana Web", "de63a6841643")
def mana_web() -> Ability:
    alike = all_of(
        HasType(LAND), ControlledBy(PLAYER), CouldMakeAnyOf(CouldProduce(SUBJECT, ANY_TYPE))
    )
    return Triggered(
        said("tapping", "a land an opponent controls is tapped for mana"), Tap(All(alike))
    )


@written("The Lord of Pain", "b882bb57be7c")
def the_lord_of_pain() -> Ability:
    first = said("trigger", "whenever a player casts their first spell each turn")
    return Triggered(
        first, DealDamage(THIS, Target(0, OtherPlayers(PLAYER)), StatOf(Stat.MANA_VALUE, SUBJECT))
    )


@written("Qasali Ambusher", "c82bba2857a7")
def qasali_ambusher() -> Ability:
    attacked = Exists(All(all_of(HasType(CREATURE), InCombatWith(CombatRelation.ATTACKING, YOU))))
    return CastWay(
        WayToCast.FREE,
        NOWHERE,
        NO_COST,
        condition=Both((attacked, said("condition", "you control a Forest and a Plains"))),
        flash=True,
    )


@written("Timestream Navigator", "65262d201c41")
def timestream_navigator() -> Ability:
    turn = said(
        "whole activated",
        "{2}{U}{U}, {T}: Take an extra turn after this one. Activate only if you have the"
        " city's blessing.",
    )
    return changed(turn, cost=turn.cost.plus(paying(PutSelfOnBottom())))


@written("Elvish Refueler", "03d43129bd64")
def elvish_refueler() -> Ability:
    unused = Not(at_least(Tally(On(EventKind.ACTIVATE, player=YOU, tag=Tag.EXHAUST))))
    return Static(YOU, (Ruling(RuleKey.EXHAUSTS_ANEW, condition=Both((TurnOf(YOU), unused))),))


@written("Barbarian Bully", "3520cea82e8d")
def barbarian_bully() -> Ability:
    bully = AnyoneMay(DealDamage(THIS, ACTOR, Num(4)), EVERYONE, otherwise=pump(THIS, Num(2)))
    return Activated(said("cost", "Discard a card at random"), bully).instructed(per_turn=1)


@written("Inferno Trap", "a5e3cdda1a87")
def inferno_trap() -> tuple[Ability, ...]:
    hit = EverOnBattlefield(Did(On(EventKind.DAMAGE, YOU, Those(Tested(), HasType(CREATURE)))))
    return CastWay(
        WayToCast.ALTERNATIVE, NOWHERE, said("cost", "{R}"), condition=at_least(hit, Num(2))
    ), Spell(said("instructions", "~ deals 4 damage to target creature."))


@written("Lethal Exploit", "13c0a2a509e4")
def lethal_exploit() -> Ability:
    more = Times(Num(-1), AsCast(CountOf(said("object", "modified creatures you control"))))
    return Spell(
        sequence(pump(said("target", "target creature"), Num(-2)), pump(Targeted(0), more))
    )


@written("Rowan, Scion of War", "c12f8f792cf1")
def rowan_scion_of_war() -> Ability:
    less = ChangeCost(
        ManaCost(1),
        said("amount", "the amount of life you lost this turn"),
        spells=all_of(IsA(Sort.SPELL), HasColor(BLACK | RED)),
    )
    return Activated(said("cost", "{T}"), Apply(YOU, (less,), THIS_TURN), activation=AS_A_SORCERY)


@written("Will, Scion of Peace", "80c9335f3a09")
def will_scion_of_peace() -> Ability:
    less = ChangeCost(
        ManaCost(1),
        said("amount", "the amount of life you gained this turn"),
        spells=all_of(IsA(Sort.SPELL), HasColor(WHITE | BLUE)),
    )
    return Activated(said("cost", "{T}"), Apply(YOU, (less,), THIS_TURN), activation=AS_A_SORCERY)


@written("Opal Titan", "f6872ef7d001")
def opal_titan() -> Ability:
    shields = [
        If(Is(SUBJECT, HasColor(bit)), Apply(THIS, said("mod", f"gains protection from {name}")))
        for bit, name in COLOR_NAMES.items()
    ]
    giant = Apply(THIS, said("mod", "becomes a 4/4 Giant creature"))
    return Triggered(
        said("trigger", "when an opponent casts a creature spell"),
        sequence(giant, *shields),
        Is(THIS, HasType(ENCHANTMENT)),
    )


@written("Brotherhood Headquarters", "e261a19cbc95")
def brotherhood_headquarters() -> Ability:
    only = SpendOnly(
        any_of(HasSubtype("Assassin"), HasKeyword("freerunning")),
        AbilityKind(HasSubtype("Assassin")),
    )
    return Activated(said("cost", "{T}"), AddMana(YOU, palette=Colors(), riders=(only,)))


@written("Taste of Paradise", "990c3520c9de")
def taste_of_paradise() -> tuple[Ability, ...]:
    more = AdditionalCost((said("cost", "{1}{G}"),), optional=True, repeatable=True)
    return more, Spell(GainLife(YOU, Times(Num(3), Plus(ONE, TimesPaid(ExtraCost.ADDITIONAL)))))


@written("Primitive Justice", "7b54a7dfa54e")
def primitive_justice() -> tuple[Ability, ...]:
    red, green = [
        AdditionalCost((said("cost", mana),), optional=True, repeatable=True, label=mana)
        for mana in ("{1}{R}", "{1}{G}")
    ]
    count = Plus(ONE, TimesPaid(ExtraCost.ADDITIONAL))
    life = Repeat(TimesPaid(ExtraCost.ADDITIONAL, label=green.label), GainLife(YOU, ONE))
    return (
        red,
        green,
        Spell(sequence(Destroy(Target(0, All(HasType(ARTIFACT)), count, count)), life)),
    )


@written("Hellish Rebuke", "e45d12395d54")
def hellish_rebuke() -> Ability:
    rebuke = Triggered(
        On(EventKind.DAMAGE, Caster(), THIS), sequence(SACRIFICE_SELF, LoseLife(YOU, Num(2)))
    )
    return Spell(
        Apply(
            said("object", "permanents your opponents control"),
            (GrantNamingCaster((rebuke,)),),
            THIS_TURN,
        )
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


@written("Valiant Changeling", "14db9fa6cec3")
def valiant_changeling() -> Ability:
    types = Variety(Aspect.CREATURE_TYPE, YOUR_CREATURES)
    return OwnCost(ChangeCost(ManaCost(1), Depending(at_least(types, Num(5)), Num(5), types)))


@written("Leyline of Combustion", "5076b1d5d133")
def leyline_of_combustion() -> Ability:
    aimed = On(
        EventKind.TARGET,
        Union((YOU, All(ControlledBy(YOU)))),
        player=OPPONENTS,
        once_per=Per.SOURCE,
    )
    return Triggered(aimed, DealDamage(THIS, PLAYER, Num(2)))


@written("Harsh Mentor", "9c6257737a90")
def harsh_mentor() -> Ability:
    used = Except(
        On(EventKind.ACTIVATE, All(HasType(ARTIFACT | CREATURE | LAND)), player=OPPONENTS),
        Manner.FOR_MANA,
    )
    return Triggered(used, DealDamage(THIS, PLAYER, Num(2)))


@written("Kianne, Corrupted Memory", "6c550d917d4e")
def kianne_corrupted_memory() -> Ability:
    return Static(
        YOU,
        said("player mod", "may cast noncreature spells as though they had flash"),
        Is(THIS, Parity(Stat.POWER, odd=False)),
    )


@written("Kianne, Corrupted Memory", "207173eb57a2")
def kianne_corrupted_memory_2() -> Ability:
    return Static(
        YOU,
        said("player mod", "may cast creature spells as though they had flash"),
        Is(THIS, Parity(Stat.POWER, odd=True)),
    )


@written("Synchronized Eviction", "1aa0e1443fd5")
def synchronized_eviction() -> tuple[Ability, ...]:
    less = OwnCost(
        ChangeCost(ManaCost(2), condition=SomeAlike(YOUR_CREATURES, Aspect.CREATURE_TYPE))
    )
    return less, Spell(
        said(
            "instructions",
            "Put target nonland permanent into its owner's library second from the top.",
        )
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


@written("Backdraft", "2dd84486a94e")
def backdraft() -> Ability:
    casters = PlayersWho(EVERYONE, Exists(Those(SpellsCast(ACTOR), HasType(SORCERY))))
    spell = ChoosePastSpell(Those(SpellsCast(ChosenPlayer()), HasType(SORCERY)))
    dealt = Tally(On(EventKind.DAMAGE, source=Recall(Memory.CHOSEN_SOURCE)), total=True)
    return Spell(
        sequence(
            ChoosePlayer(casters), spell, DealDamage(THIS, ChosenPlayer(), Half(dealt, up=False))
        )
    )


@written("Suffocation", "ab7d86d43085")
def suffocation() -> tuple[Ability, ...]:
    burn = On(EventKind.DAMAGE, YOU, All(said("priced", "red instant or sorcery spell"), STACK))
    later = said("instructions", "Draw a card at the beginning of the next turn's upkeep.")
    return CastLimit(at_least(Tally(burn))), Spell(
        sequence(DealDamage(THIS, ControllerOf(LastSource(burn)), Num(4)), later)
    )


@written("Myth Unbound", "3c17c3b74c58")
def myth_unbound() -> Ability:
    yours = all_of(IsA(Sort.COMMANDER), OwnedBy(YOU))
    return Static(EVERYONE, (ChangeCost(ManaCost(1), CommanderCasts(RECIPIENT), spells=yours),))


@written("Myth Unbound", "4d32b9c92ad9")
def myth_unbound_2() -> Ability:
    return Triggered(
        Moves(All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND), to=COMMAND), Draw(YOU, ONE)
    )


@written("Eon Frolicker", "d0131d8a6069")
def eon_frolicker() -> Ability:
    turn = ExtraTurns(Target(0, OPPONENTS))
    shield = said(
        "statement",
        "you and planeswalkers you control gain protection from the chosen player until"
        " your next turn",
    )
    return Triggered(
        THIS_ENTERS,
        sequence(turn, ChoosePlayer(Targeted(0)), shield),
        said("condition", "you cast ~"),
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


@written("Conduit of Storms // Conduit of Emrakul", "a797481d1c74")
def conduit_of_storms() -> Ability:
    return Triggered(
        THIS_ATTACKS,
        Delay(
            Triggered(
                said("later", "at the beginning of your next main phase"), AddMana(YOU, ((RED,),))
            ),
            THIS_TURN,
        ),
    )


@written("Conduit of Storms // Conduit of Emrakul", "b1b6ab46a06a")
def conduit_of_storms_2() -> Ability:
    return Triggered(
        THIS_ATTACKS,
        Delay(
            Triggered(
                said("later", "at the beginning of your next main phase"),
                AddMana(YOU, ((COLORLESS,) * 2,)),
            ),
            THIS_TURN,
        ),
    )


@written("Adipose Offspring", "0da8e1ba60af")
def adipose_offspring() -> Ability:
    count = Depending(cast_with(WayToCast.EMERGE), StatOf(Stat.TOUGHNESS, SacrificedToCast()), ONE)
    return Triggered(
        THIS_ENTERS, changed(said("tokens", "a 2/2 white Alien creature token"), amount=count)
    )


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


@written("Sidisi, Regent of the Mire", "334e27a7d5ee")
def sidisi_regent_of_the_mire() -> Ability:
    victim = All(
        all_of(YOUR_CREATURES.what, Other(), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, X()))
    )
    card = cards_in(
        GRAVEYARD,
        YOU,
        all_of(HasType(CREATURE), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, Plus(X(), ONE))),
    )
    return Activated(
        said("cost", "{T}").plus(paying(UseObjects(Spending.SACRIFICE, victim))),
        Put(Target(0, card), BATTLEFIELD),
        activation=AS_A_SORCERY,
    )


@written("Soul Immolation", "80f65ad919c6")
def soul_immolation() -> tuple[Ability, ...]:
    most = Requirement(
        Compare(X(), Comparison.AT_MOST, StatOf(Stat.TOUGHNESS, YOUR_CREATURES, greatest=True))
    )
    return AdditionalCost((said("cost act", "blight X").plus(paying(most)),)), Spell(
        said("instructions", "~ deals X damage to each opponent and each creature they control.")
    )


@written("Distended Mindbender", "00635137ebf9")
def distended_mindbender() -> Ability:
    hand, cards = cards_in(HAND, Targeted(0)), []
    for fits in (
        all_of(Non(HasType(LAND)), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(3))),
        HasStat(Stat.MANA_VALUE, Comparison.AT_LEAST, Num(4)),
    ):
        cards.append(Choose(Some(cards_in(HAND, Targeted(0), fits))))
    shown = Look(Target(0, OPPONENTS), hand, reveal=True)
    return Triggered(
        On(EventKind.CAST, THIS),
        sequence(shown, *cards, Discard(Targeted(0), Recall(Memory.SET_ASIDE))),
    )


@written("Goblin Artisans", "9e5676af1362")
def goblin_artisans() -> Ability:
    rival = all_of(HasType(CREATURE), Named("Goblin Artisans"), Other())
    taken = SuchThat(
        Exists(All(all_of(IsA(Sort.ABILITY), FromSource(rival), Targets(Tested())), STACK))
    )
    spell = Target(0, All(all_of(said("priced", "artifact spell you control"), Non(taken)), STACK))
    return Activated(
        said("cost", "{T}"),
        sequence(
            Choose(spell),
            FlipCoins(YOU),
            If(Flipped(won=True), Draw(YOU, ONE), Counter(Targeted(0))),
        ),
    )


@written("Desolation", "eb2b5ca4f4b8")
def desolation() -> Ability:
    lands = Sacrifice(
        PlayersWho(EVERYONE, TappedLand()), Some(All(all_of(HasType(LAND), ControlledBy(ACTOR))))
    )
    plains = ControllerOf(Those(Recall(Verb.SACRIFICED), HasSubtype("Plains")))
    return Triggered(AT_END, sequence(lands, DealDamage(THIS, plains, Num(2))))


@written("Loathsome Troll", "ad4d303fdcce")
def loathsome_troll() -> Ability:
    def at_most(number: int) -> Condition:
        return Compare(Recalled(Verb.ROLLED), Comparison.AT_MOST, Num(number))

    card = Within(THIS, GRAVEYARD)
    table = If(
        at_most(9),
        Put(card, LIBRARY),
        If(at_most(19), Put(card, HAND), Put(card, BATTLEFIELD, tapped=True)),
    )
    return Activated(said("cost", "{3}{G}"), sequence(RollDice(YOU, 20), table), GRAVEYARD)


@written("Woodcaller Automaton", "597fa6d4cea3")
def woodcaller_automaton() -> Ability:
    form = (
        *said("mod", "becomes a Treefolk creature with haste in addition to its other types"),
        SetStats(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS)),
    )
    return Triggered(
        THIS_ENTERS,
        sequence(
            Tap(said("target", "target land you control"), untap=True), Apply(Targeted(0), form)
        ),
        said("condition", "you cast ~"),
    )


@written("Boxing Ring", "3a6bf3a77c82")
def boxing_ring() -> Ability:
    rivals = all_of(HasType(CREATURE), Non(YOURS), Shares(Aspect.MANA_VALUE, SUBJECT))
    return Triggered(enters(YOUR_CREATURES), Fight(SUBJECT, Target(0, All(rivals), ZERO)))


@written("Boxing Ring", "3f61bc6f9ab2")
def boxing_ring_2() -> Ability:
    fought = Exists(All(all_of(YOUR_CREATURES.what, Did(On(EventKind.FIGHT, Tested())))))
    return said("activated", "{T}: Create a Treasure token.").instructed(condition=fought)


@written("Back for Seconds", "95b50cdca4d0")
def back_for_seconds() -> Ability:
    cards = said("target", "up to two target creature cards from your graveyard")
    small = Some(Those(Targeted(0), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4))))
    return Spell(
        sequence(
            Choose(cards),
            If(cast_with(ExtraCost.BARGAIN), Attempt(Put(small, BATTLEFIELD))),
            Put(Within(Targeted(0), GRAVEYARD), HAND),
        )
    )


@written("Cherished Hatchling", "45170099b54e")
def cherished_hatchling() -> Ability:
    fights = Grant(
        (
            said(
                "triggered",
                "When this creature enters, you may have it fight another target creature.",
            ),
        )
    )
    later = Delay(
        Triggered(said("trigger", "whenever you cast a Dinosaur spell"), Apply(SUBJECT, (fights,))),
        THIS_TURN,
        once=False,
    )
    return Triggered(
        THIS_DIES,
        sequence(
            said(
                "instructions", "You may cast Dinosaur spells this turn as though they had flash."
            ),
            later,
        ),
    )


@written("Wild Evocation", "08ae21e48863")
def wild_evocation() -> Ability:
    card = Recall(Verb.REVEALED)
    casting = CastNow(card, FREE_CAST)
    spell = If(CastableFromPool(card), casting, Attempt(casting, ACTOR))
    shown = Look(ACTOR, Some(cards_in(HAND, ACTOR), at_random=True), reveal=True)
    return Triggered(
        AtStep(UPKEEP, EVERYONE),
        As(
            PLAYER,
            sequence(shown, If(Is(card, HasType(LAND)), Put(card, BATTLEFIELD, who=ACTOR), spell)),
        ),
    )


@written("Master of Predicaments", "4e8b3a80f91f")
def master_of_predicaments() -> Ability:
    card = Recall(Memory.SET_ASIDE)
    guess = Guess(SUBJECT, card, HasStat(Stat.MANA_VALUE, Comparison.GREATER_THAN, Num(4)))
    wrong = If(said("fact", "they guessed wrong"), Attempt(CastNow(card, FREE_CAST)))
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        sequence(Choose(Some(cards_in(HAND, YOU))), If(Exists(card), sequence(guess, wrong))),
    )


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


@written("Kellan, the Kid", "30b8e410b89d")
def kellan_the_kid() -> Ability:
    cheap = all_of(
        HasType(PERMANENT),
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, SUBJECT)),
    )
    land = said("instructions", "You may put a land card from your hand onto the battlefield.")
    cast = While(
        On(EventKind.CAST, player=YOU), Not(Is(SUBJECT, all_of(CastFrom(HAND), OwnedBy(YOU))))
    )
    return Triggered(cast, Attempt(CastNow(cards_in(HAND, YOU), FREE_CAST, cheap), otherwise=land))


@written("Mythos of Snapdax", "f41ca0b26ad6")
def mythos_of_snapdax() -> Ability:
    each, kept = Recall(Memory.EACH), Recall(Memory.SET_ASIDE)
    picks = sequence(
        *[
            Choose(Some(All(all_of(HasType(bit), Non(HasType(LAND)), ControlledBy(each)))))
            for bit in (ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER)
        ]
    )
    choosing = ForEach(
        each.name,
        EVERYONE,
        If(
            said("condition", "{B}{R} was spent to cast this spell"),
            As(ControllerOf(THIS), picks),
            picks,
        ),
    )
    return Spell(
        sequence(choosing, Sacrifice(EVERYONE, All(all_of(Non(HasType(LAND)), Non(Among(kept))))))
    )


@written("Dargo, the Shipwrecker", "85b02986d6cf")
def dargo_the_shipwrecker() -> tuple[Ability, ...]:
    fodder = All(HasType(ARTIFACT | CREATURE))
    earlier = Tally(Moves(fodder, BATTLEFIELD, verb=Verb.SACRIFICED, player=YOU))
    return AdditionalCost(
        (paying(UseSome(Spending.SACRIFICE, fodder, less=ManaCost(2))),)
    ), OwnCost(ChangeCost(ManaCost(2), earlier))


@written("Danse Macabre", "2085384ea738")
def danse_macabre() -> Ability:
    fall = said("instructions", "Each player sacrifices a nontoken creature of their choice.")
    roll = RollDice(YOU, 20, bonus=StatOf(Stat.TOUGHNESS, Those(Recall(Verb.SACRIFICED), YOURS)))
    fallen = Those(Within(Recall(Verb.SACRIFICED), GRAVEYARD), HasType(CREATURE))
    back = If(
        at_least(Recalled(Verb.ROLLED), Num(15)),
        Put(Some(fallen, ZERO, Num(2)), BATTLEFIELD),
        Put(Some(fallen), BATTLEFIELD),
    )
    return Spell(sequence(fall, roll, back))


@written("Skinshifter", "1d6e381dc352")
def skinshifter() -> Ability:
    modes = said(
        "modal",
        "choose one — • Until end of turn, this creature becomes a Rhino with base power"
        " and toughness 4/4 and gains trample. • Until end of turn, this creature becomes"
        " a Bird with base power and toughness 2/2 and gains flying. • Until end of turn,"
        " this creature becomes a Plant with base power and toughness 0/8.",
    )
    return Activated(said("cost", "{G}"), modes).instructed(per_turn=1)


@written("Bladecoil Serpent", "ecb6bfc60310")
def bladecoil_serpent() -> Ability:
    return Triggered(THIS_ENTERS, Draw(YOU, Half(ManaSpent(THIS, BLUE), up=False)))


@written("Bladecoil Serpent", "fa44f5086632")
def bladecoil_serpent_2() -> Ability:
    pairs = Half(ManaSpent(THIS, BLACK), up=False)
    return Triggered(THIS_ENTERS, Discard(OPPONENTS, Some(cards_in(HAND, ACTOR), pairs, pairs)))


@written("Bladecoil Serpent", "097022982b37")
def bladecoil_serpent_3() -> Ability:
    return Triggered(
        THIS_ENTERS,
        Repeat(
            Half(ManaSpent(THIS, RED), up=False),
            said("instructions", "~ gets +1/+0 and gains trample and haste until end of turn."),
        ),
    )


@written("Moonhold", "5507d1f772c8")
def moonhold() -> Ability:
    def barred(color: str, ban: str) -> Effect:
        paid = said("condition", f"{color} was spent to cast this spell")
        return If(paid, Apply(Targeted(0), said("player mod", ban), THIS_TURN))

    bans = barred("{R}", "can't play lands"), barred("{W}", "can't cast creature spells")
    return Spell(sequence(Choose(Target(0, EVERYONE)), *bans))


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


@written("Brood Birthing", "22c82b06df6e")
def brood_birthing() -> Ability:
    one = said(
        "instructions",
        'Create a 0/1 colorless Eldrazi Spawn creature token with "Sacrifice this token: Add {C}."',
    )
    return Spell(
        changed(
            one, amount=Depending(said("condition", "you control an Eldrazi Spawn"), Num(3), ONE)
        )
    )


@written("Liquid Fire", "49627d576897")
def liquid_fire() -> tuple[Ability, ...]:
    number = AdditionalCost((paying(Requirement(Compare(X(), Comparison.AT_MOST, Num(5)))),))
    blows = Together(
        (
            DealDamage(THIS, Target(0, All(HasType(CREATURE))), X()),
            DealDamage(THIS, ControllerOf(Targeted(0)), Plus(Num(5), Times(Num(-1), X()))),
        )
    )
    return Finished(number), Finished(Spell(blows))


@written("Chaos Moon", "7f12a84e7283")
def chaos_moon() -> Ability:
    count = CountOf(All(HasType(PERMANENT)))
    odd = said("instructions", "Red creatures get +1/+1 until end of turn.")
    more = Delay(
        said(
            "mana trigger",
            "whenever a player taps a Mountain for mana, that player adds an additional {R}.",
        ),
        THIS_TURN,
        once=False,
    )
    even = said("instructions", "Red creatures get -1/-1 until end of turn.")
    dull = Apply(
        YOU,
        said(
            "global mod",
            "if a player taps a Mountain for mana, it produces colorless mana instead of"
            " any other type",
        ),
        THIS_TURN,
    )
    is_odd = Compare(Half(count, up=True), Comparison.GREATER_THAN, Half(count, up=False))
    return Triggered(
        AtStep(UPKEEP, EVERYONE), If(is_odd, sequence(odd, more), sequence(even, dull))
    )


@written("City in a Bottle", "18b6512598dd")
def city_in_a_bottle() -> Ability:
    old = All(
        all_of(
            Other(), Non(IsA(Sort.TOKEN)), AnyOf(tuple([Named(name) for name in ARABIAN_NIGHTS]))
        )
    )
    return Triggered(WhenState(Exists(old)), Sacrifice(EVERYONE, old))


@written("City in a Bottle", "9371c1d62745")
def city_in_a_bottle_2() -> Ability:
    names = AnyOf(tuple([Named(name) for name in ARABIAN_NIGHTS]))
    bans = (
        Ruling(RuleKey.CANT_CAST, All(names, STACK)),
        Ruling(RuleKey.CANT_PLAY_LANDS, All(names, ANYWHERE)),
    )
    return Static(EVERYONE, bans)


@written("Spawnsire of Ulamog", "f9ef1ba8cbc1")
def spawnsire_of_ulamog() -> Ability:
    kin = CastNow(
        cards_in(OUTSIDE, YOU),
        FREE_CAST,
        all_of(IsA(Sort.SPELL), HasSubtype("Eldrazi")),
        several=True,
    )
    return Activated(said("cost", "{20}"), Attempt(kin))


@written("Naked Singularity", "d2283971ce51")
def naked_singularity() -> Ability:
    pairs = (
        ("Plains", RED),
        ("Island", GREEN),
        ("Swamp", WHITE),
        ("Mountain", BLUE),
        ("Forest", BLACK),
    )
    return Static(YOU, (ProducesByLandType(pairs),))


@written("Mages' Contest", "517e72ffde31")
def mages_contest() -> Ability:
    rival = ControllerOf(Targeted(0))
    won = If(IsOneOf(HIGH_BIDDER, YOU), Counter(Targeted(0)))
    bidding = BidLife(Union((YOU, rival)), 1), LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER))
    return Spell(sequence(Choose(said("target", "target spell")), *bidding, won))


@written("Mr. House, President and CEO", "136eb932eea1")
def mr_house_president_and_ceo() -> Ability:
    robot = said("tokens", "a 3/3 colorless Robot artifact creature token")
    both = said(
        "instructions", "Create a 3/3 colorless Robot artifact creature token and a Treasure token."
    )
    return Triggered(
        AmountAtLeast(On(EventKind.ROLL, player=YOU), 4),
        If(at_least(Recalled(Memory.AMOUNT), Num(6)), both, robot),
    )


@written("Mr. House, President and CEO", "c4001510e7c5")
def mr_house_president_and_ceo_2() -> Ability:
    dice = Plus(ONE, ManaSpent(ThisAbility(), source="Treasure"))
    return Activated(said("cost", "{4}, {T}"), RollDice(YOU, 6, dice))


@written("Reality Twist", "fd3b90b3007a")
def reality_twist() -> Ability:
    pairs = (("Plains", RED), ("Swamp", GREEN), ("Mountain", WHITE), ("Forest", BLACK))
    return Static(YOU, (ProducesByLandType(pairs),))


@written("Emissary of Grudges", "03b93a994069")
def emissary_of_grudges() -> Ability:
    aimed = all_of(ControlledBy(ChosenPlayer()), Targets(Union((YOU, All(ControlledBy(YOU))))))
    turn = sequence(
        Choose(said("target", "target spell or ability")),
        If(Is(Targeted(0), aimed), ChangeTargets(Targeted(0))),
    )
    return Activated(said("cost", "Reveal the player you chose"), turn).instructed(per_game=1)
