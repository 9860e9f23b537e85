"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost, PayLife
from apnap.engine.casting.extras import Aid, CastLimit
from apnap.engine.casting.mana.unspent import WhenManaIsLost
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome, KeepManaAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.game.day_and_night import TimeIs
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.chosen_colors import ChooseColors, ChosenColorsOf
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.granted_actions import AllowForMana
from apnap.engine.mechanics.mana.other_players import AddManaCost, AddManaForAnyone, DoubleMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import (
    LifeForMana,
    SpendAs,
    SpendOnAny,
    SpendOnKeyword,
    SpendOnlyFrom,
    SpendOnlyOfType,
    SpendOnSymbol,
)
from apnap.engine.mechanics.mana.types import ChosenMana, ProducesInstead
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterTapped
from apnap.engine.mechanics.spells.activating import (
    AbilityKind,
    ActivateForFree,
    AtInstantSpeed,
    CantActivate,
    HasAbility,
    HasTapAbility,
    Seasoned,
)
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import CostBan, LegalOnlyIf, Requirement
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.particular_costs import (
    ChangeCostPerSymbol,
    GenericMana,
    ManaCostInAnyType,
)
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay, PayInstead
from apnap.engine.mechanics.spells.retargeting import (
    ChangeAllTargets,
    ChangeSoleTarget,
    ExchangeForSpell,
)
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    CastWay,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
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
    BATTLEFIELD,
    BLACK,
    BLUE,
    COLORLESS,
    CREATURE,
    END,
    GRAVEYARD,
    HAND,
    INSTANT,
    KINDRED,
    LAND,
    LIBRARY,
    MAIN1,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    RED,
    SNOW,
    SORCERY,
    STACK,
    UPKEEP,
    WHITE,
    bits_in,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import (
    Among,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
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
    cast_with,
)
from apnap.engine.phrases.narrowed_events import Except, Nth, While
from apnap.engine.phrases.players import CommanderCasts, ControllerOf, OtherPlayers
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import (
    ColorCount,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Sort,
)
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SOURCE, SUBJECT, Target, Targeted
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
    OnTop,
    OwnTargets,
    SingleTarget,
    Targets,
    TargetsOf,
    TimesTargeting,
)
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import (
    Arrived,
    CastBefore,
    CastInTurn,
    Did,
    SpellsCast,
    SuchThat,
    Tested,
)
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.engine.rules.zones import GoesTo
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.morph import morph
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_DIES, THIS_ENTERS, YOUR_CREATURES
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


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
