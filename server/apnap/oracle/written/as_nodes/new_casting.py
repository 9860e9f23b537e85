"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.extras import Aid, CastLimit
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.instructions.chosen_colors import ChooseColors, ChosenColorsOf
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.granted_actions import AllowForMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import (
    LifeForMana,
    SpendAs,
    SpendOnAny,
    SpendOnlyFrom,
    SpendOnSymbol,
)
from apnap.engine.mechanics.mana.types import ProducesInstead
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterTapped
from apnap.engine.mechanics.spells.activating import AbilityKind, ActivateForFree
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import CostBan, LegalOnlyIf
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.particular_costs import GenericMana, ManaCostInAnyType
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay, PayInstead
from apnap.engine.mechanics.spells.retargeting import ExchangeForSpell
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    CastWay,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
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
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    RED,
    SORCERY,
    STACK,
    UPKEEP,
    WHITE,
    bits_in,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import (
    CastBy,
    CastFrom,
    ColorsSpent,
    ManaSpent,
    OtherCardThan,
    PaidBySource,
    cast_with,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import CommanderCasts, ControllerOf, OtherPlayers
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import ColorCount, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SOURCE, SUBJECT, Target, Targeted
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
from apnap.engine.phrases.stack import AimsAt, Targets, TargetsOf
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.this_turn import (
    Arrived,
    CastBefore,
    CastInTurn,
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
