"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost, Spending, UseObjects
from apnap.engine.casting.paying import Pay, PayAnyAmount
from apnap.engine.mechanics.actions.attach import ArrivesOnOneOf, Attach, CanBear, UnattachCost
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.actions.destroy import Destroy, Regenerate
from apnap.engine.mechanics.actions.performing import Perform
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.suspect import Suspect
from apnap.engine.mechanics.actions.tap import ReverseTapped, Tap
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.abilities import (
    Grant,
    Granter,
    GrantOwn,
    GrantSettled,
    GrantWhereX,
    LoseAbilities,
)
from apnap.engine.mechanics.continuous.control import ExchangeControl, SetController, TradeControl
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.endings import Lingers
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    BASIC_LAND_TYPES,
    AddTypes,
    IsChosen,
    RemoveTypes,
    SetColors,
    SetTypes,
)
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.game.designations import HasStanding, Proclaim
from apnap.engine.mechanics.game.ending import LoseGame, WinGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoiceMade,
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    HasChosen,
    OfChosenParity,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.color_choices import ChosenColorLeads
from apnap.engine.mechanics.instructions.conditional import If, OnlyIf
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.bushido import PointsOfBushido
from apnap.engine.mechanics.keywords.entering import Devour
from apnap.engine.mechanics.keywords.protection import (
    LandwalkOfEach,
    LoseProtection,
    ProtectionOutsideIdentity,
    ShieldFromEach,
    shield,
)
from apnap.engine.mechanics.keywords.read_ahead import ReadFurther
from apnap.engine.mechanics.keywords.soulbond import PartnerOf
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.layouts.flip import ArrivesFlipped
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAs,
    ArrivesAttached,
    ArrivesAttacking,
    ArrivesUnder,
)
from apnap.engine.mechanics.one_shot.combat import SetAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DEALER, DealDamage, Fight
from apnap.engine.mechanics.one_shot.shared_damage import DivideDamage, FightInPairs
from apnap.engine.mechanics.one_shot.tokens import Create, CreateOfChosen
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import (
    AsEntersBy,
    EnterAttached,
    EnterDefined,
    OnEntry,
    Putter,
)
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterTapped, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead, OfTokens, Reroute
from apnap.engine.mechanics.replacement.newcomers import ComesToYou, OtherTokens
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.mechanics.spells.chosen_costs import UseSome, UseTotal
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Amount
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation, Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BASIC,
    BATTLE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    BLUE,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    MAIN2,
    PERMANENT,
    PLANESWALKER,
    RED,
    SNOW,
    SORCERY,
    STACK,
    UNTAP,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    Times,
    X,
    times,
)
from apnap.engine.phrases.characteristics import (
    Aspect,
    Extreme,
    MoreDevotion,
    MostAlike,
    OwnStats,
    Shares,
    SomeAlike,
    Variety,
)
from apnap.engine.phrases.choosing import AllBut, Some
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
from apnap.engine.phrases.counters import CantGetCounters, CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, ThisCombat, UntilNext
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
from apnap.engine.phrases.how_cast import CastBy, CastWith, ColorsSpent
from apnap.engine.phrases.keywords import KeywordsAmong
from apnap.engine.phrases.narrowed_events import AmountAtLeast, While
from apnap.engine.phrases.notes import Designated, Noted
from apnap.engine.phrases.players import (
    AnOpponent,
    Attacked,
    ControllerOf,
    DefendingPlayer,
    HighestOf,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
    SumOf,
)
from apnap.engine.phrases.positions import BottomCards
from apnap.engine.phrases.qualities import (
    HasAdventure,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.quotients import Quotient
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import (
    AttachedTo,
    AttackedBy,
    Bearing,
    Carrying,
    CombatRelation,
    InCombatWith,
    ProtectedBy,
    PutWith,
)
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
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import FromSource
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import (
    BuriedAs,
    BySource,
    DeclaredAttackers,
    Did,
    OpponentsAttacked,
    Resolutions,
    SuchThat,
    TallySources,
    Tested,
)
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.damage import InExcess
from apnap.engine.rules.dungeons import HasRooms
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import CantEnter
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.abilities.additional_costs import optional, spree
from apnap.oracle.grammar.keywords.abilities.combat import mobilize
from apnap.oracle.grammar.keywords.abilities.dying import modular
from apnap.oracle.grammar.keywords.abilities.partner import partner_with
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    HASTE,
    IS_CREATURE,
    OTHER_CREATURES,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    keyword,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.restrictions import rulings
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.expansions import ANTIQUITIES, HOMELANDS


@written("Hama Pashar, Ruin Seeker", "ed65378b02c0")
def hama_pashar_ruin_seeker() -> Ability:
    dungeons = All(all_of(HasRooms(), OwnedBy(YOU)), COMMAND)
    return Static(YOU, (Retrigger(dungeons, None),))


@written("Felix Five-Boots", "871298f78dcf")
def felix_five_boots() -> Ability:
    hit = On(EventKind.DAMAGE, EVERYONE, YOUR_CREATURES, manner=Manner.COMBAT)
    return Static(YOU, (Retrigger(said("object", "permanents you control"), hit),))


@written("Krang, the All-Powerful", "28674c535856")
def krang_the_all_powerful() -> Ability:
    return Static(
        YOU,
        (Retrigger(said("object", "permanents you control"), On(EventKind.DRAW, player=EVERYONE)),),
    )


@written("The Masamune", "aebc07240fa6")
def the_masamune() -> Ability:
    sources = Union((THIS, All(all_of(Non(IsA(Sort.COMMANDER)), OwnedBy(YOU)), COMMAND)))
    return Static(
        Attached("equipped creature"),
        (Grant((Static(YOU, (Retrigger(sources, dies(CREATURES)),)),)),),
    )


@written("Mirkwood Trapper", "4aead35612a5")
def mirkwood_trapper() -> Ability:
    at_you = Exists(All(all_of(IS_CREATURE, InCombatWith(CombatRelation.ATTACKING, YOU))))
    boost = As(PLAYER, pump(Some(said("object", "attacking creatures")), Num(2), ZERO))
    return Triggered(said("trigger", "whenever a player attacks"), boost, Not(at_you))


@written("Celestial Judgment", "408e659f6248")
def celestial_judgment() -> Ability:
    powers = Variety(Aspect.POWER, CREATURES)
    kept = Some(All(all_of(IS_CREATURE, Alike(Aspect.POWER, differ=True))), powers, powers)
    return Spell(Destroy(AllBut(CREATURES, (kept,))))


@written("Acorn Catapult", "a780fce1cb87")
def acorn_catapult() -> Ability:
    squirrel = changed(
        said("tokens", "a 1/1 green Squirrel creature token"), who=ControllerOf(Targeted(0))
    )
    return Activated(
        said("cost", "{1}, {T}"),
        sequence(said("instructions", "~ deals 1 damage to any target."), squirrel),
    )


@written("Roar of Resistance", "374bd49a3ceb")
def roar_of_resistance() -> Ability:
    foes = Union((OPPONENTS, said("object", "planeswalkers your opponents control")))
    attackers = All(all_of(IS_CREATURE, InCombatWith(CombatRelation.ATTACKING, foes)))
    return Triggered(
        said("trigger", "whenever one or more creatures attack"),
        Attempt(Pay(said("cost", "{1}{R}")), then=pump(attackers, Num(2), ZERO)),
    )


@written("Dawnbreak Reclaimer", "6d920757eca7")
def dawnbreak_reclaimer() -> Ability:
    theirs, yours = (
        cards_in(GRAVEYARD, OPPONENTS, IS_CREATURE),
        Choose(Some(cards_in(GRAVEYARD, YOU, IS_CREATURE))),
    )
    choices = If(
        Exists(theirs),
        sequence(
            Choose(Some(theirs)), As(OwnerOf(Recall(Memory.SET_ASIDE, "those chosen")), yours)
        ),
        As(AnOpponent(), yours),
    )
    return Triggered(
        AtStep(END, YOU),
        sequence(
            choices,
            Attempt(
                Put(Recall(Memory.SET_ASIDE, "those chosen"), BATTLEFIELD, owner_controls=True)
            ),
        ),
    )


@written("Jailbreak", "d47a7d534bfd")
def jailbreak() -> Ability:
    freed = Put(
        Target(0, cards_in(GRAVEYARD, OPPONENTS, HasType(PERMANENT))),
        BATTLEFIELD,
        owner_controls=True,
    )
    value = StatOf(Stat.MANA_VALUE, Recall(Verb.PUT_IN_PLAY, "that permanent"))
    card = cards_in(
        GRAVEYARD,
        YOU,
        all_of(HasType(PERMANENT), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, value)),
    )
    back = Reflexive(Triggered(WhenDone(), Put(Target(1, card, ZERO), BATTLEFIELD)))
    return Spell(sequence(freed, If(Exists(Recall(Verb.PUT_IN_PLAY)), back)))


@written("Rose Room Treasurer", "a346f5a26bba")
def rose_room_treasurer() -> Ability:
    early = Compare(Resolutions(), Comparison.AT_MOST, Num(2))
    later = said("instructions", "You may pay {X}. When you do, ~ deals X damage to any target.")
    return Triggered(
        enters(OTHER_CREATURES), If(early, said("instructions", "Create a Treasure token."), later)
    )


@written("Legerdemain", "ff011c0953a5")
def legerdemain() -> Ability:
    first = Target(0, All(HasType(ARTIFACT | CREATURE)))
    shared = [
        all_of(HasType(kind), Provided(Is(Targeted(0), HasType(kind))))
        for kind in (ARTIFACT, CREATURE)
    ]
    return Spell(
        ExchangeControl(Union((first, Target(1, All(AnyOf(tuple(shared))), distinct=True))))
    )


@written("Consecrate Land", "edeadeb77f6e")
def consecrate_land() -> Ability:
    others = All(all_of(HasSubtype("Aura"), Non(Among(THIS))), ANYWHERE)
    return Static(
        Attached("enchanted land"),
        (*said("mods", "has indestructible"), Ruling(RuleKey.CANT_BE_ATTACHED, others)),
    )


@written("Kolodin, Triumph Caster", "81afa1498429")
def kolodin_triumph_caster() -> Ability:
    return Triggered(
        enters(said("object", "Mounts you control")),
        sequence(
            Apply(SUBJECT, (Ruling(RuleKey.SADDLED),), THIS_TURN),
            Proclaim(EventKind.SADDLED, SUBJECT),
        ),
    )


@written("Sawblade Skinripper", "44e2420ee1fc")
def sawblade_skinripper() -> Ability:
    count = Tally(
        Moves(said("object", "permanents"), BATTLEFIELD, verb=Verb.SACRIFICED, player=YOU)
    )
    return Triggered(
        AtStep(END, YOU), DealDamage(THIS, said("recipient", "any target"), count), at_least(count)
    )


@written("Erg Raiders", "e68f864a976c")
def erg_raiders() -> Ability:
    came = EitherEvent((Moves(THIS, to=BATTLEFIELD, player=YOU), On(EventKind.CONTROL, THIS, YOU)))
    hurt = If(Not(at_least(Tally(came))), DealDamage(THIS, YOU, Num(2)))
    return Triggered(AtStep(END, YOU), hurt, said("condition", "~ didn't attack this turn"))


@written("Mad Dog", "ee19c0d9b3c9")
def mad_dog() -> Ability:
    came = EitherEvent((Moves(THIS, to=BATTLEFIELD, player=YOU), On(EventKind.CONTROL, THIS, YOU)))
    idle = Both((said("condition", "~ didn't attack this turn"), Not(at_least(Tally(came)))))
    return Triggered(AtStep(END, YOU), SACRIFICE_SELF, idle)


@written("Necrotic Plague", "3226f7479abf")
def necrotic_plague() -> Ability:
    holder = ControllerOf(SUBJECT)
    host = Target(0, All(all_of(IS_CREATURE, ControlledBy(OtherPlayers(holder)))), chooser=holder)
    return Triggered(
        dies(Attached("enchanted creature")),
        sequence(Choose(host), Put(THIS, BATTLEFIELD, how=(ArrivesAttached(Targeted(0)),))),
    )


@written("Orcish Farmer", "4c3130b3594e")
def orcish_farmer() -> Ability:
    swamp = Apply(
        said("object", "target land"), said("mods", "becomes a Swamp"), UntilNext(None, UNTAP)
    )
    return Activated(said("cost", "{T}"), swamp)


@written("Zidane, Tantalus Thief", "6a80c509b122")
def zidane_tantalus_thief() -> Ability:
    return Triggered(
        On(EventKind.CONTROL, said("object", "permanents"), OPPONENTS, YOU),
        said("instructions", "Create a Treasure token."),
    )


@written("Rivals' Duel", "518218592b0f")
def rivals_duel() -> Ability:
    pair = All(all_of(IS_CREATURE, Alike(Aspect.CREATURE_TYPE, differ=True)))
    return Spell(Fight(Target(0, pair, Num(2), Num(2)), None))


@written("Skulking Killer", "0b5ee6591570")
def skulking_killer() -> Ability:
    others = All(
        all_of(IS_CREATURE, ControlledBy(ControllerOf(Targeted(0))), Non(Among(Targeted(0))))
    )
    shrink = If(Not(Exists(others)), pump(Targeted(0), Num(-2)))
    return Triggered(
        THIS_ENTERS,
        sequence(Choose(said("object", "target creature an opponent controls")), shrink),
    )


@written("Bladegriff Prototype", "536037e0a26c")
def bladegriff_prototype() -> Ability:
    doomed = Target(0, said("object", "nonland permanents your opponents control"), chooser=SUBJECT)
    return Triggered(said("trigger", "whenever ~ deals combat damage to a player"), Destroy(doomed))


@written("Mossbridge Troll", "f4fafc6c0416")
def mossbridge_troll() -> Ability:
    return Activated(
        paying(UseTotal(Spending.TAP, OTHER_CREATURES, Stat.POWER, Num(10))), pump(THIS, Num(20))
    )


@written("Arm the Cathars", "ad52c62cc837")
def arm_the_cathars() -> Ability:
    boosts = [
        pump(Target(n, CREATURES, ZERO if n else ONE, distinct=n > 0), Num(3 - n)) for n in range(3)
    ]
    return Spell(
        sequence(
            *boosts,
            Apply(
                Union((Targeted(0), Targeted(1), Targeted(2))),
                said("mods", "gains vigilance"),
                THIS_TURN,
            ),
        )
    )


@written("Kalitas, Bloodchief of Ghet", "1930f4475719")
def kalitas_bloodchief_of_ghet() -> Ability:
    size = (StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0)))
    vampire = changed(said("tokens", "a 0/0 black Vampire creature token"), size=size)
    died = at_least(Tally(dies(Targeted(0))))
    return Activated(
        said("cost", "{B}{B}{B}, {T}"),
        sequence(said("instructions", "Destroy target creature."), If(died, vampire)),
    )


@written("Cinder Cloud", "5bce717524e9")
def cinder_cloud() -> Ability:
    burn = DealDamage(THIS, ControllerOf(Targeted(0)), StatOf(Stat.POWER, Targeted(0)))
    died = Both((at_least(Tally(dies(Targeted(0)))), Is(Targeted(0), HasColor(WHITE))))
    return Spell(sequence(said("instructions", "Destroy target creature."), If(died, burn)))


@written("Tuktuk Scrapper", "1263df7fa76a")
def tuktuk_scrapper() -> Ability:
    burn = DealDamage(
        THIS, ControllerOf(Targeted(0)), said("amount", "the number of Allies you control")
    )
    scrap = Attempt(
        Destroy(said("object", "target artifact")),
        then=If(at_least(Tally(dies(Targeted(0)))), burn),
    )
    return Triggered(said("trigger", "whenever ~ or another Ally you control enters"), scrap)


@written("Mogg Infestation", "4f9910654229")
def mogg_infestation() -> Ability:
    dead = CountOf(Those(Recall(Verb.DESTROYED), Did(dies(Tested()))))
    goblins = changed(
        said("tokens", "a 1/1 red Goblin creature token"),
        who=Targeted(0),
        amount=times(Num(2), dead),
    )
    return Spell(
        sequence(said("instructions", "Destroy all creatures target player controls."), goblins)
    )


@written("Thorin, Mountain-king", "0295980f652b")
def thorin_mountain_king() -> Ability:
    gear = Target(0, said("object", "Equipment you control"), ZERO, None)
    bearer = Target(1, YOUR_CREATURES)
    strike = Reflexive(
        Triggered(
            WhenDone(),
            DealDamage(Targeted(1), Target(2, CREATURES, ZERO), StatOf(Stat.POWER, Targeted(1))),
        )
    )
    attached = If(Exists(Those(Recall(Memory.SET_ASIDE), AttachedTo(Targeted(1)))), strike)
    loose = Choose(Those(Targeted(0), Non(AttachedTo(Targeted(1)))))
    return Triggered(THIS_ENTERS, sequence(loose, Attach(gear, bearer), attached))


@written("Akroma, Vision of Ixidor", "211af2eaa1a8")
def akroma_vision_of_ixidor() -> Ability:
    names = (
        "flying, first strike, double strike, deathtouch, haste, hexproof, indestructible,"
        " lifelink, menace, protection, reach, trample, vigilance, partner"
    )
    count = KeywordsAmong(tuple(names.split(", ")), RECIPIENT)
    return Triggered(AtStep(BEGIN_COMBAT, EVERYONE), pump(OTHER_CREATURES, count))


@written("Odric, Blood-Cursed", "8b86f0240778")
def odric_blood_cursed() -> Ability:
    names = (
        "flying, first strike, double strike, deathtouch, haste, hexproof, indestructible,"
        " lifelink, menace, reach, trample, vigilance"
    )
    count = KeywordsAmong(tuple(names.split(", ")), YOUR_CREATURES)
    return Triggered(THIS_ENTERS, changed(said("tokens", "a Blood token"), amount=count))


@written("Transmogrant's Crown", "4af1e8896aa6")
def transmogrants_crown() -> Ability:
    return Keyword(
        "equip",
        (said("keyword", "equip {2}").parts + said("keyword", "equip {B}").parts),
        "{2} or {B}",
    )


@written("Stabilizer", "3d737f610e2c")
def stabilizer() -> Ability:
    return Static(EVERYONE, (CantActivate(AbilityKind(tag=Tag.CYCLING)),))


@written("Mirror Gallery", "b403b344836a")
def mirror_gallery() -> Ability:
    return Static(said("object", "permanents"), (Ruling(RuleKey.NO_LEGEND_RULE),))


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


@written("Disa the Restless", "7b021a372191")
def disa_the_restless() -> Ability:
    types = Variety(Aspect.CARD_TYPE, All(IsA(Sort.CARD), GRAVEYARD))
    size = Static(THIS, (SetStats(types, Plus(types, ONE), defines=True),), zone=ANYWHERE)
    token = Face(
        "Tarmogoyf", said("cost", "{1}{G}").mana, GREEN, 0, CREATURE, ("Lhurgoyf",), (size,), 0, 1
    )
    return Triggered(
        said(
            "trigger", "whenever one or more creatures you control deal combat damage to a player"
        ),
        Create(YOU, token),
    )


@written("Rocksteady, Mutant Marauder", "6a81796abe1d")
def rocksteady_mutant_marauder() -> Ability:
    return partner_with("Bebop, Skull & Crossbones")


@written("Kitsune Riftwalker", "725be5bed359")
def kitsune_riftwalker() -> tuple[Ability, ...]:
    return shield("protection", HasSubtype("Spirit")), shield("protection", HasSubtype("Arcane"))


@written("Titania, Nature's Force", "3765c16b604f")
def titania_natures_force() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, HasSubtype("Forest")), (MayPlay(lands=True, spells=HasType(LAND)),)
    )


@written("Lush Growth", "6398cc0d621e")
def lush_growth() -> Ability:
    return Static(Attached("enchanted land"), (SetTypes(0, ("Mountain", "Forest", "Plains")),))


@written("Tomik, Distinguished Advokist", "373ad72932df")
def tomik_distinguished_advokist() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.CANT_PLAY_LANDS, All(HasType(LAND), GRAVEYARD)),))


@written("Cornered Market", "575ea994f60d")
def cornered_market() -> Ability:
    twin = all_of(
        HasType(LAND),
        Non(HasSupertype(BASIC)),
        Shares(Aspect.NAME, said("object", "nontoken permanents")),
    )
    return Static(EVERYONE, (Ruling(RuleKey.CANT_PLAY_LANDS, All(twin, ANYWHERE)),))


@written("Lord of the Nazgûl", "578b36fc095c")
def lord_of_the_nazgul() -> Ability:
    bearers = Designated(Designation.RING_BEARER)
    return Static(said("object", "Wraiths you control"), (Grant((shield("protection", bearers),)),))


@written("Narfi, Betrayer King", "13e42cd52445")
def narfi_betrayer_king() -> Ability:
    kin = all_of(OTHER_CREATURES.what, AnyOf((HasSupertype(SNOW), HasSubtype("Zombie"))))
    return Static(All(kin), (Pump(ONE, ONE),))


@written("Stenn, Paranoid Partisan", "7c4864733319")
def stenn_paranoid_partisan() -> Ability:
    return own(AsEnters(THIS, ChooseWord(WordSort.CARD_TYPE, barred=("creature", "land"))))


@written("Thromok the Insatiable", "20702a29e6ee")
def thromok_the_insatiable() -> Ability:
    meal = sequence(
        Devour(IS_CREATURE), EnterWith(PLUS_ONE, times(Noted(Note.DEVOURED), Noted(Note.DEVOURED)))
    )
    return keyword("devour", own(AsEnters(THIS, meal)), detail="X")


@written("Tundra Kavu", "bdd30af1878b")
def tundra_kavu() -> Ability:
    forms = OneOfMods((SetTypes(0, ("Plains",)), SetTypes(0, ("Island",))))
    return Activated(said("cost", "{T}"), Apply(said("object", "target land"), (forms,), THIS_TURN))


@written("Common Cause", "14b853bfefa1")
def common_cause() -> Ability:
    group = said("object", "nonartifact creatures")
    return Static(
        group,
        (Pump(Num(2), Num(2)),),
        Compare(MostAlike(Aspect.COLOR, group), Comparison.EXACTLY, CountOf(group)),
    )


@written("Role Reversal", "4a92850f6445")
def role_reversal() -> Ability:
    pair = All(all_of(HasType(PERMANENT), Alike(Aspect.PERMANENT_TYPE)))
    return Spell(ExchangeControl(Target(0, pair, Num(2), Num(2))))


@written("Solemnity", "67c962d44bed")
def solemnity() -> Ability:
    return Static(All(HasType(ARTIFACT | CREATURE | ENCHANTMENT | LAND)), (CantGetCounters(),))


@written("Urborg", "0d2465a05b06")
def urborg() -> Ability:
    either = OneOfMods((LoseAbilities(("first strike",)), LoseAbilities(("swampwalk",))))
    return Activated(
        said("cost", "{T}"), Apply(said("object", "target creature"), (either,), THIS_TURN)
    )


@written("Walking Sponge", "d50ac172de17")
def walking_sponge() -> Ability:
    losses = [LoseAbilities((name,)) for name in ("flying", "first strike", "trample")]
    return Activated(
        said("cost", "{T}"),
        Apply(said("object", "target creature"), (OneOfMods(tuple(losses)),), THIS_TURN),
    )


@written("Vhati il-Dal", "f003d84edb53")
def vhati_il_dal() -> Ability:
    either = OneOfMods((SetStats(ONE, None), SetStats(None, ONE)))
    return Activated(
        said("cost", "{T}"), Apply(said("object", "target creature"), (either,), THIS_TURN)
    )


@written("Sliver Legion", "3ad9376e21be")
def sliver_legion() -> Ability:
    others = CountOf(All(all_of(HasSubtype("Sliver"), Non(Among(RECIPIENT)))))
    return Static(said("object", "Sliver creatures"), (Pump(others, others),))


@written("Mirror Box", "b6762d3d178d")
def mirror_box() -> Ability:
    twins = CountOf(
        All(all_of(YOUR_CREATURES.what, Non(Among(RECIPIENT)), Shares(Aspect.NAME, RECIPIENT)))
    )
    return Static(said("object", "nontoken creatures you control"), (Pump(twins, twins),))


@written("Favor of the Mighty", "f344aab5c698")
def favor_of_the_mighty() -> Ability:
    greatest = All(all_of(IS_CREATURE, Extreme(Stat.MANA_VALUE, greatest=True, among=CREATURES)))
    return Static(greatest, said("mods", "has protection from each color"))


@written("Shield of Kaldra", "46cf376a5aa1")
def shield_of_kaldra() -> Ability:
    names = AnyOf(tuple([Named(f"{piece} of Kaldra") for piece in ("Sword", "Shield", "Helm")]))
    return Static(All(all_of(HasSubtype("Equipment"), names)), said("mods", "has indestructible"))


@written("Helm of Kaldra", "f4e1c276e47f")
def helm_of_kaldra() -> Ability:
    pieces = [
        All(all_of(HasSubtype("Equipment"), Named(f"{piece} of Kaldra"), YOURS))
        for piece in ("Helm", "Sword", "Shield")
    ]
    avatar = said("tokens", "Kaldra, a legendary 4/4 colorless Avatar creature token")
    arm = Attach(Union(tuple([Some(piece) for piece in pieces])), Recall(Verb.CREATED))
    return Activated(
        said("cost", "{1}"),
        If(Both(tuple([Exists(piece) for piece in pieces])), sequence(avatar, arm)),
    )


@written("Winter Blast", "62c90e9d12d0")
def winter_blast() -> Ability:
    return Spell(
        sequence(
            said("instructions", "Tap X target creatures."),
            DealDamage(THIS, Those(Targeted(0), HasKeyword("flying")), Num(2)),
        )
    )


@written("Venomous Fangs", "13abdd2b38f3")
def venomous_fangs() -> Ability:
    return Triggered(
        said("trigger", "whenever enchanted creature deals damage to a creature"), Destroy(SUBJECT)
    )


@written("Charisma", "816611fd2ba4")
def charisma() -> Ability:
    steal = Apply(
        SUBJECT,
        (SetController(YOU),),
        said("duration", "for as long as ~ remains on the battlefield"),
    )
    return Triggered(
        said("trigger", "whenever enchanted creature deals damage to a creature"), steal
    )


@written("Enkira, Hostile Scavenger", "17973d724156")
def enkira_hostile_scavenger() -> Ability:
    horde = at_least(CountOf(said("object", "attacking Zombies")), Num(2))
    return Triggered(
        While(THIS_ATTACKS, horde),
        said("instructions", "~ gains indestructible until end of turn."),
    )


@written("Zurgo, Thunder's Decree", "4d5e97c3e1da")
def zurgo_thunders_decree() -> Ability:
    safe = Grant((own(Ruling(RuleKey.CANT_BE_SACRIFICED)),))
    return Static(
        said("object", "Warrior tokens you control"), (safe,), Both((TurnOf(YOU), During((END,))))
    )


@written("Path of Mettle // Metzali, Tower of Triumph", "dfe412307a42")
def path_of_mettle() -> Ability:
    victim = Some(said("object", "creatures that attacked this turn"), at_random=True)
    return Activated(said("cost", "{2}{W}, {T}"), Destroy(victim))


@written("V.A.T.S.", "facce320a23c")
def v_a_t_s() -> Ability:
    return Spell(Destroy(Target(0, All(all_of(IS_CREATURE, Alike(Aspect.TOUGHNESS))), ZERO, None)))


@written("Tropical Storm", "935fb70618f9")
def tropical_storm() -> Ability:
    hit = All(all_of(IS_CREATURE, AnyOf((HasKeyword("flying"), HasColor(BLUE)))))
    amount = Plus(
        Depending(Is(RECIPIENT, HasKeyword("flying")), X(), ZERO),
        Depending(Is(RECIPIENT, HasColor(BLUE)), ONE, ZERO),
    )
    return Spell(DealDamage(THIS, hit, amount))


@written("Lavinia of the Tenth", "ad8eea50b4bf")
def lavinia_of_the_tenth() -> Ability:
    present = Choose(
        said("object", "nonland permanents your opponents control with mana value 4 or less")
    )
    detained = rulings(RuleKey.CANT_ATTACK, RuleKey.CANT_BLOCK, RuleKey.CANT_ACTIVATE)
    held = Apply(Recall(Memory.SET_ASIDE, "those chosen"), detained, UntilNext())
    return Triggered(THIS_ENTERS, sequence(present, held))


@written("Ashes of the Fallen", "b3eccd481291")
def ashes_of_the_fallen() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, IS_CREATURE), (IsChosen(HasChosen(Chosen.TYPE), add=True),)
    )


@written("Dungeon Delver", "8dbfcf3ce024")
def dungeon_delver() -> Ability:
    again = Static(YOU, (Retrigger(All(all_of(HasRooms(), OwnedBy(YOU)), COMMAND), None),))
    return Static(said("object", "commander creatures you own"), (Grant((again,)),))


@written("Diligent Zookeeper", "63470a7314b2")
def diligent_zookeeper() -> Ability:
    types = Variety(Aspect.CREATURE_TYPE, RECIPIENT)
    bonus = Depending(at_least(types, Num(10)), Num(10), types)
    return Static(said("object", "non-Human creatures you control"), (Pump(bonus, bonus),))


@written("Inferno of the Star Mounts", "5b8b3b830a24")
def inferno_of_the_star_mounts() -> Ability:
    blast = Reflexive(
        Triggered(WhenDone(), said("instructions", "~ deals 20 damage to any target."))
    )
    twenty = Is(Within(THIS, BATTLEFIELD), HasStat(Stat.POWER, Comparison.EXACTLY, Num(20)))
    return Activated(said("cost", "{R}"), sequence(pump(THIS, ONE, ZERO), If(twenty, blast)))


@written("Unforge", "28088ae51b89")
def unforge() -> Ability:
    host = Choose(All(all_of(IS_CREATURE, SuchThat(Is(Targeted(0), AttachedTo(Tested()))))))
    return Spell(
        sequence(
            host,
            said("instructions", "Destroy target Equipment."),
            DealDamage(THIS, Recall(Memory.SET_ASIDE, "those chosen"), Num(2)),
        )
    )


@written("Pale Wayfarer", "dc3b23d32273")
def pale_wayfarer() -> Ability:
    color = As(ControllerOf(Targeted(0)), ChooseWord(WordSort.COLOR))
    gain = Apply(Targeted(0), said("mods", "gains protection from the chosen color"), THIS_TURN)
    return Activated(
        said("cost", "{2}{W}{W}, {Q}"),
        sequence(Choose(said("object", "target creature")), color, gain),
    )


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


@written("Combustion Man", "c49531ae5f5d")
def combustion_man() -> Ability:
    burn = DealDamage(THIS, ACTOR, StatOf(Stat.POWER, THIS))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            Choose(said("object", "target permanent")),
            Attempt(burn, ControllerOf(Targeted(0)), otherwise=Destroy(Targeted(0))),
        ),
    )


@written("Ramses, Assassin Lord", "a3f5d37c8294")
def ramses_assassin_lord() -> Ability:
    attack = On(EventKind.ATTACK, said("object", "Assassins you control"), PLAYER)
    return Triggered(
        On(EventKind.LOSE_GAME, player=EVERYONE), WinGame(YOU), at_least(Tally(attack))
    )


@written("Visions of Dread", "5c2369560b6b")
def visions_of_dread() -> Ability:
    card = Some(cards_in(GRAVEYARD, ACTOR, IS_CREATURE))
    return Spell(
        Put(card, BATTLEFIELD, how=(ArrivesUnder(YOU),), who=said("player", "target opponent"))
    )


@written("Life and Limb", "4c22078b30bf")
def life_and_limb() -> Ability:
    both = AddTypes(CREATURE | LAND, ("Saproling", "Forest"))
    return Static(
        All(AnyOf((HasSubtype("Forest"), HasSubtype("Saproling")))),
        (both, SetColors(GREEN), SetStats(ONE, ONE)),
    )


@written("Chaos Lord", "b51fef3f0bd1")
def chaos_lord() -> Ability:
    count = CountOf(said("object", "permanents"))
    even = Compare(Half(count, up=True), Comparison.EXACTLY, Half(count, up=False))
    return Triggered(
        AtStep(UPKEEP, YOU),
        If(even, Apply(THIS, (SetController(said("player", "target opponent")),))),
    )


@written("Stench of Evil", "809913003801")
def stench_of_evil() -> Ability:
    holder = ControllerOf(Recall(Memory.EACH))
    toll = Attempt(Pay(said("cost", "{2}")), holder, otherwise=DealDamage(THIS, ACTOR, ONE))
    lands = Those(Recall(Verb.DESTROYED), HasType(LAND))
    return Spell(
        sequence(said("instructions", "Destroy all Plains."), ForEach(Memory.EACH, lands, toll))
    )


@written("Crackling Emergence", "3df802c965ee")
def crackling_emergence() -> Ability:
    doom = On(EventKind.DESTROY, Attached("enchanted land"))
    save = sequence(SACRIFICE_SELF, Apply(SUBJECT, said("mods", "gains indestructible"), THIS_TURN))
    return own(Instead(doom, Triggered(doom, save)))


@written("The Ninth Doctor", "281f6eb9e620")
def the_ninth_doctor() -> Ability:
    untaps = While(On(EventKind.UNTAP, THIS), Both((TurnOf(YOU), During((UNTAP,)))))
    return Triggered(
        untaps, said("instructions", "You get an additional upkeep step after this step.")
    )


@written("Thirsting Axe", "3796b5223513")
def thirsting_axe() -> Ability:
    bearer = Attached("equipped creature")
    fed = at_least(Tally(On(EventKind.DAMAGE, CREATURES, bearer, manner=Manner.COMBAT)))
    return Triggered(AtStep(END, YOU), Sacrifice(YOU, bearer), Both((Exists(bearer), Not(fed))))


@written("Officious Interrogation", "d0d46a298ad8")
def officious_interrogation() -> Ability:
    count = CountOf(All(all_of(IS_CREATURE, ControlledBy(Targeted(0)))))
    return Spell(
        sequence(
            Choose(Target(0, EVERYONE, ZERO, None)),
            changed(said("instructions", "Investigate."), amount=count),
        )
    )


@written("Demonic Hordes", "64c8e3bd9f91")
def demonic_hordes() -> Ability:
    land = As(AnOpponent(), Choose(Some(said("object", "lands you control"))))
    penalty = sequence(Tap(THIS), land, Sacrifice(YOU, Recall(Memory.SET_ASIDE, "those chosen")))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(said("cost", "{B}{B}{B}")), otherwise=penalty)
    )


@written("Phytotitan", "3efa072fce09")
def phytotitan() -> Ability:
    back = Put(THIS, BATTLEFIELD, tapped=True, owner_controls=True)
    return Triggered(THIS_DIES, Delay(Triggered(AtStep(UPKEEP, OwnerOf(THIS)), back)))


@written("Bone Shaman", "27abfe80b9ef")
def bone_shaman() -> Ability:
    doomed = Static(
        said("object", "creatures dealt damage by ~ this turn"),
        (Ruling(RuleKey.CANT_BE_REGENERATED),),
    )
    return Activated(said("cost", "{B}"), Apply(THIS, (Grant((doomed,)),), THIS_TURN))


@written("Seizures", "22afadb8bbaa")
def seizures() -> Ability:
    toll = Attempt(
        Pay(said("cost", "{3}")), ControllerOf(SUBJECT), otherwise=DealDamage(THIS, ACTOR, Num(3))
    )
    return Triggered(said("trigger", "whenever enchanted creature becomes tapped"), toll)


@written("Shadow of the Second Sun", "57e0cd3bd19a")
def shadow_of_the_second_sun() -> Ability:
    main = AtStep(MAIN2, Attached("enchanted player"), postcombat=True)
    return Triggered(
        main, said("instructions", "There is an additional beginning phase after this phase.")
    )


@written("Kitesail Skirmisher", "7fefdda5b3bd")
def kitesail_skirmisher() -> Ability:
    foe = AttackedBy(THIS)
    beside = all_of(
        IS_CREATURE,
        Other(),
        InCombatWith(CombatRelation.ATTACKING, foe),
        Provided(Not(Is(foe, HasType(BATTLE)))),
    )
    return Triggered(
        THIS_ATTACKS, Apply(Target(0, All(beside)), said("mods", "gains flying"), THIS_TURN)
    )


@written("Rapid Fire", "3b4518ff525a")
def rapid_fire() -> Ability:
    rampage = If(
        Not(Is(Targeted(0), HasKeyword("rampage"))),
        Apply(Targeted(0), said("mods", "gains rampage 2"), THIS_TURN),
    )
    return Spell(
        sequence(
            said("instructions", "Target creature gains first strike until end of turn."), rampage
        )
    )


@written("Scarwood Bandits", "9d55944a4188")
def scarwood_bandits() -> Ability:
    steal = said(
        "instructions",
        "Gain control of target artifact for as long as ~ remains on the battlefield.",
    )
    return Activated(
        said("cost", "{2}{G}, {T}"), AnyoneMay(Pay(said("cost", "{2}")), OPPONENTS, otherwise=steal)
    )


@written("Yotia Declares War", "e51f42d1454b")
def yotia_declares_war() -> Ability:
    burn = DealDamage(
        THIS, said("object", "target creature or planeswalker"), Recalled(Verb.TAPPED)
    )
    tapping = said("instructions", "Tap any number of untapped artifacts you control.")
    return Triggered(WhenDone(), sequence(tapping, Reflexive(Triggered(WhenDone(), burn))))


@written("Jurin, Leading the Charge", "5855fd7f3927")
def jurin_leading_the_charge() -> Ability:
    attackers = All(all_of(YOUR_CREATURES.what, InCombatWith(CombatRelation.ATTACKING, EVERYONE)))
    theirs = CountOf(All(all_of(IS_CREATURE, ControlledBy(AttackedBy(RECIPIENT)))))
    return Triggered(THIS_ATTACKS, pump(attackers, theirs, ZERO))


@written("Aura Barbs", "ecb330ba7e2a")
def aura_barbs() -> Ability:
    aura = Recall(Memory.EACH)
    host = All(all_of(IS_CREATURE, SuchThat(Is(aura, AttachedTo(Tested())))))
    auras = ForEach(Memory.EACH, said("object", "Auras"), DealDamage(aura, host, Num(2)))
    return Spell(
        sequence(said("instructions", "Each enchantment deals 2 damage to its controller."), auras)
    )


@written("Eternal Flame", "95eb3fb75d4d")
def eternal_flame() -> Ability:
    count = said("amount", "the number of Mountains you control")
    return Spell(
        Together(
            (
                DealDamage(THIS, said("recipient", "target opponent or planeswalker"), count),
                DealDamage(THIS, YOU, Half(count, up=True)),
            )
        )
    )


@written("Akiri, Fearless Voyager", "96cd1790f347")
def akiri_fearless_voyager() -> Ability:
    gear = All(all_of(HasSubtype("Equipment"), AttachedTo(YOUR_CREATURES)))
    worn = Those(Recall(Memory.SET_ASIDE, "those chosen"), HasSubtype("Equipment"))
    bearer = Those(Recall(Memory.SET_ASIDE, "those chosen"), IS_CREATURE)
    host = Choose(All(all_of(IS_CREATURE, SuchThat(Is(worn, AttachedTo(Tested()))))))
    rest = sequence(
        host,
        Attach(worn, None),
        Tap(bearer),
        Apply(bearer, said("mods", "gains indestructible"), THIS_TURN),
    )
    return Activated(said("cost", "{W}"), Attempt(Choose(Some(gear)), then=rest))


@written("Traveling Plague", "b4bea5a13d3a")
def traveling_plague() -> Ability:
    host = As(ControllerOf(SUBJECT), Put(THIS, BATTLEFIELD, who=ACTOR))
    return Triggered(said("trigger", "when enchanted creature leaves the battlefield"), host)


@written("Ghired's Belligerence", "c7dd661c6f97")
def ghireds_belligerence() -> Ability:
    burn = said(
        "instructions",
        "~ deals X damage divided as you choose among any number of target creatures.",
    )
    watch = Delay(
        Triggered(dies(Recall(Verb.DAMAGED)), said("instructions", "Populate.")),
        THIS_TURN,
        once=False,
    )
    return Spell(sequence(burn, watch))


@written("Skeletonize", "d551e3e3f5ba")
def skeletonize() -> Ability:
    skeleton = with_abilities(
        said("tokens", "a 1/1 black Skeleton creature token"),
        (said("ability", "{B}: Regenerate ~."),),
    )
    watch = Delay(Triggered(dies(Those(Recall(Verb.DAMAGED), IS_CREATURE)), skeleton), THIS_TURN)
    return Spell(sequence(said("instructions", "~ deals 3 damage to target creature."), watch))


@written("Thalisse, Reverent Medium", "24ebbfcb652a")
def thalisse_reverent_medium() -> Ability:
    made = Tally(Moves(said("object", "tokens"), to=BATTLEFIELD, verb=Verb.CREATED, owner=YOU))
    return Triggered(
        AtStep(END, EVERYONE),
        changed(said("tokens", "a 1/1 white Spirit creature token with flying"), amount=made),
    )


@written("Mob Mentality", "82e8a4846652")
def mob_mentality() -> Ability:
    idle = Exists(said("object", "nonattacking non-Wall creatures you control"))
    attack = While(
        On(EventKind.ATTACK, said("object", "non-Wall creatures you control"), once_per=Per.ALL),
        Not(idle),
    )
    return Triggered(
        attack,
        pump(
            Attached("enchanted creature"),
            said("amount", "the number of attacking creatures"),
            ZERO,
        ),
    )


@written("Bonny Pall, Clearcutter", "d5a145b92195")
def bonny_pall_clearcutter() -> Ability:
    size = said(
        "ability", "~'s power and toughness are each equal to the number of lands you control."
    )
    return Triggered(
        THIS_ENTERS,
        with_abilities(said("tokens", "Beau, a legendary blue Ox creature token"), (size,)),
    )


@written("Do or Die", "63c026cd2797")
def do_or_die() -> Ability:
    piles = Separate(YOU, said("object", "creatures target player controls"))
    return Spell(
        sequence(
            piles,
            As(Targeted(0), Choose(OnePile())),
            Destroy(Recall(Memory.SET_ASIDE, "those chosen"), regeneration=False),
        )
    )


@written("Rhystic Lightning", "4d896b283874")
def rhystic_lightning() -> Ability:
    toll = Attempt(
        Pay(said("cost", "{2}")),
        ControllerOf(Targeted(0)),
        then=DealDamage(THIS, Targeted(0), Num(2)),
        otherwise=DealDamage(THIS, Targeted(0), Num(4)),
    )
    return Spell(sequence(Choose(said("recipient", "any target")), toll))


@written("Ghyrson Starn, Kelermorph", "3349cdb8b8e7")
def ghyrson_starn_kelermorph() -> Ability:
    ping = On(
        EventKind.DAMAGE,
        Union((said("object", "permanents"), EVERYONE)),
        All(all_of(Other(), YOURS), ANYWHERE),
        amount=1,
    )
    return Triggered(ping, DealDamage(THIS, SUBJECT, Num(2)))


@written("Cosmic Horror", "57317c99bfc7")
def cosmic_horror() -> Ability:
    doom = sequence(
        Destroy(THIS), If(Exists(Recall(Verb.DESTROYED)), DealDamage(THIS, YOU, Num(7)))
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(said("cost", "{3}{B}{B}{B}")), otherwise=doom)
    )


@written("Minion of Leshrac", "42486e8b4b8f")
def minion_of_leshrac() -> Ability:
    hurt = sequence(
        DealDamage(THIS, YOU, Num(5)), If(IsOneOf(YOU, Recall(Verb.DAMAGED)), Tap(THIS))
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Sacrifice(YOU, Some(OTHER_CREATURES)), otherwise=hurt)
    )


@written("Bronze Bombshell", "d37ff3447779")
def bronze_bombshell() -> Ability:
    strayed = Is(THIS, Non(ControlledBy(OwnerOf(THIS))))
    boom = Attempt(SACRIFICE_SELF, optional=False, then=DealDamage(THIS, YOU, Num(7)))
    return Triggered(WhenState(strayed), boom)


@written("Grim Contest", "79d608b3573c")
def grim_contest() -> Ability:
    pair = Union(
        (
            said("object", "target creature you control"),
            said("object", "target creature an opponent controls"),
        )
    )
    blows = Together(
        (
            DealDamage(Targeted(0), Targeted(1), StatOf(Stat.TOUGHNESS, Targeted(0))),
            DealDamage(Targeted(1), Targeted(0), StatOf(Stat.TOUGHNESS, Targeted(1))),
        )
    )
    return Spell(sequence(Choose(pair), blows))


@written("Sinister Waltz", "f203da7fe6d5")
def sinister_waltz() -> Ability:
    cards = said("object", "three target creature cards in your graveyard")
    two = Put(Some(Targeted(0), Num(2), Num(2), at_random=True), BATTLEFIELD)
    return Spell(
        sequence(Choose(cards), two, Put(Within(Targeted(0), GRAVEYARD), LIBRARY, position=-1))
    )


@written("Iridescent Hornbeetle", "f95906a7dc26")
def iridescent_hornbeetle() -> Ability:
    put = Tally(
        On(EventKind.PUT_COUNTERS, CREATURES, player=YOU, counter=PLUS_ONE, controller=YOU),
        total=True,
    )
    return Triggered(
        AtStep(END, YOU), changed(said("tokens", "a 1/1 green Insect creature token"), amount=put)
    )


@written("Faces of the Past", "e3c4243b034e")
def faces_of_the_past() -> Ability:
    kin = All(all_of(IS_CREATURE, Shares(Aspect.CREATURE_TYPE, SUBJECT)))
    return Triggered(dies(CREATURES), OneWay((Tap(kin), Tap(kin, untap=True))))


@written("One with the Kami", "eda18262072e")
def one_with_the_kami() -> Ability:
    dying = Union(
        (Attached("enchanted creature"), said("object", "modified creatures you control"))
    )
    return Triggered(
        dies(dying),
        changed(
            said("tokens", "a 1/1 colorless Spirit creature token"),
            amount=StatOf(Stat.POWER, SUBJECT),
        ),
    )


@written("Aspect of Wolf", "d277856bd14a")
def aspect_of_wolf() -> Ability:
    forests = said("amount", "the number of Forests you control")
    return Static(
        Attached("enchanted creature"), (Pump(Half(forests, up=False), Half(forests, up=True)),)
    )


@written("Skophos Maze-Warden", "88e27431e832")
def skophos_maze_warden() -> Ability:
    labyrinth = FromSource(all_of(HasType(LAND), YOURS, Named("Labyrinth of Skophos")))
    aimed = On(EventKind.TARGET, said("object", "other creatures"), All(labyrinth, STACK))
    return Triggered(aimed, Attempt(Fight(THIS, SUBJECT)))


@written("Blood Lust", "7bfd8db12826")
def blood_lust() -> Ability:
    spare = Plus(StatOf(Stat.TOUGHNESS, Targeted(0)), Num(-1))
    loss = Depending(at_least(spare, Num(4)), Num(4), spare)
    return Spell(pump(said("object", "target creature"), Num(4), Times(Num(-1), loss)))


@written("Dancing Sword", "34d66addbeb3")
def dancing_sword() -> Ability:
    form = (
        RemoveTypes(subtype="Equipment"),
        *said("mods", "becomes a 2/1 Construct artifact creature with flying and ward {1}"),
    )
    return Triggered(
        said("trigger", "when equipped creature dies"),
        Attempt(Apply(Within(THIS, BATTLEFIELD), form)),
    )


@written("Frantic Firebolt", "012f569228b6")
def frantic_firebolt() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, AnyOf((HasType(INSTANT | SORCERY), HasAdventure())))
    return Spell(DealDamage(THIS, said("object", "target creature"), Plus(Num(2), CountOf(cards))))


@written("Groom's Finery", "fb391d2fed45")
def grooms_finery() -> tuple[Ability, ...]:
    bearer = Attached("equipped creature")
    gown = All(all_of(HasSubtype("Equipment"), Named("Bride's Gown"), AttachedTo(YOUR_CREATURES)))
    return Static(bearer, said("mods", "gets +2/+0")), Static(
        bearer, said("mods", "gets +0/+2 and has deathtouch"), Exists(gown)
    )


@written("Bride's Gown", "57209794d53d")
def brides_gown() -> tuple[Ability, ...]:
    bearer = Attached("equipped creature")
    finery = All(
        all_of(HasSubtype("Equipment"), Named("Groom's Finery"), AttachedTo(YOUR_CREATURES))
    )
    return Static(bearer, said("mods", "gets +2/+0")), Static(
        bearer, said("mods", "gets +0/+2 and has first strike"), Exists(finery)
    )


@written("Tribal Golem", "91ee54064714")
def tribal_golem() -> tuple[Ability, ...]:
    gifts = {
        "Beast": said("keyword", "trample"),
        "Goblin": said("keyword", "haste"),
        "Soldier": said("keyword", "first strike"),
        "Wizard": said("keyword", "flying"),
        "Zombie": said("ability", "{B}: Regenerate ~."),
    }
    return (
        *[
            Static(THIS, (Grant((gift,)),), Exists(All(all_of(HasSubtype(kin), YOURS))))
            for kin, gift in gifts.items()
        ],
    )


@written("Dominaria's Judgment", "378247478b6d")
def dominarias_judgment() -> Ability:
    lands = {
        "a Plains": "white",
        "an Island": "blue",
        "a Swamp": "black",
        "a Mountain": "red",
        "a Forest": "green",
    }
    gains = [
        said(
            "instructions",
            f"If you control {land}, creatures you control gain protection from {color}"
            f" until end of turn.",
        )
        for land, color in lands.items()
    ]
    return Spell(sequence(*gains))


@written("Gruesome Menagerie", "a97bf48dd1c1")
def gruesome_menagerie() -> Ability:
    cards = [
        Some(
            cards_in(
                GRAVEYARD,
                YOU,
                all_of(IS_CREATURE, HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, Num(n))),
            )
        )
        for n in (1, 2, 3)
    ]
    return Spell(Put(Union(tuple(cards)), BATTLEFIELD))


@written("Tombstone Stairwell", "cc7ca3943ba7")
def tombstone_stairwell() -> Ability:
    when = EitherEvent((AT_END, Moves(THIS, BATTLEFIELD)))
    return Triggered(when, Destroy(All(all_of(IsA(Sort.TOKEN), PutWith())), regeneration=False))


@written("Thoughtbound Primoc", "f809e695e9e6")
def thoughtbound_primoc() -> Ability:
    count = CountOf(All(all_of(HasSubtype("Wizard"), ControlledBy(ACTOR))))
    leaders = PlayersWho(EVERYONE, at_least(count, HighestOf(EVERYONE, count)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Apply(THIS, (SetController(leaders),)),
        Compare(CountOf(leaders), Comparison.EXACTLY, ONE),
    )


@written("Wild Mammoth", "0c3a73981782")
def wild_mammoth() -> Ability:
    count = CountOf(All(all_of(IS_CREATURE, ControlledBy(ACTOR))))
    leaders = PlayersWho(EVERYONE, at_least(count, HighestOf(EVERYONE, count)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Apply(THIS, (SetController(leaders),)),
        Compare(CountOf(leaders), Comparison.EXACTLY, ONE),
    )


@written("Campsite Cuisine", "3be8593f6e8e")
def campsite_cuisine() -> Ability:
    eaten = Recalled(Verb.SACRIFICED)
    boost = Apply(
        Target(0, said("object", "attacking creatures"), ZERO, eaten),
        said("mods", "gets +3/+3 and gains trample and indestructible"),
        THIS_TURN,
    )
    meal = Attempt(
        Sacrifice(YOU, Some(said("object", "Foods you control"), ZERO, None)),
        then=Reflexive(Triggered(WhenDone(), boost)),
    )
    return Triggered(said("trigger", "whenever you attack"), meal)


@written("Captivating Glance", "92c0d869542a")
def captivating_glance() -> Ability:
    host = Attached("enchanted creature")
    prize = If(
        said("condition", "you win"),
        Apply(host, (SetController(YOU),)),
        Apply(host, (SetController(AnOpponent()),)),
    )
    return Triggered(
        AtStep(END, YOU), sequence(As(AnOpponent(), Choose(ACTOR)), Clash(YOU, AnOpponent()), prize)
    )


@written("Emrakul's Evangel", "18bdb2787b96")
def emrakuls_evangel() -> Ability:
    others = UseSome(Spending.SACRIFICE, said("object", "other non-Eldrazi creatures you control"))
    cost = said("cost", "{T}, Sacrifice ~").plus(paying(others))
    return Activated(
        cost,
        changed(
            said("tokens", "a 3/2 colorless Eldrazi Horror creature token"),
            amount=Recalled(Verb.SACRIFICED),
        ),
    )


@written("Profaner of the Dead", "4ab19be03b3e")
def profaner_of_the_dead() -> Ability:
    frail = all_of(
        said("object", "creatures your opponents control").what,
        HasStat(Stat.TOUGHNESS, Comparison.LESS_THAN, StatOf(Stat.TOUGHNESS, SOURCE)),
    )
    return Triggered(said("trigger", "when ~ exploits a creature"), Put(All(frail), HAND))


@written("Reincarnation", "b51d3034f656")
def reincarnation() -> Ability:
    card = Some(cards_in(GRAVEYARD, OwnerOf(SUBJECT), IS_CREATURE))
    back = Delay(
        Triggered(dies(Targeted(0)), Put(card, BATTLEFIELD, owner_controls=True)), THIS_TURN
    )
    return Spell(sequence(Choose(said("object", "target creature")), back))


@written("Blazing Effigy", "2d395a612194")
def blazing_effigy() -> Ability:
    kin = All(all_of(Named("Blazing Effigy"), Non(Among(THIS))), ANYWHERE)
    amount = Plus(Num(3), Tally(On(EventKind.DAMAGE, THIS, kin), total=True))
    return Triggered(THIS_DIES, DealDamage(THIS, said("object", "target creature"), amount))


@written("Lifeline", "b0131df5233b")
def lifeline() -> Ability:
    back = Delay(Triggered(AT_END, Put(SUBJECT, BATTLEFIELD, owner_controls=True)))
    return Triggered(dies(CREATURES), back, Exists(CREATURES))


@written("Chrome Replicator", "0eb78d7b8cef")
def chrome_replicator() -> Ability:
    twins = SomeAlike(said("object", "nonland, nontoken permanents you control"), Aspect.NAME)
    return Triggered(
        THIS_ENTERS,
        said("instructions", "Create a 4/4 colorless Construct artifact creature token."),
        twins,
    )


@written("Creepy Puppeteer", "72c361255c10")
def creepy_puppeteer() -> Ability:
    other = Those(DeclaredAttackers(), Non(Among(THIS)))
    grow = Attempt(Apply(other, (SetStats(Num(4), Num(3)),), THIS_TURN))
    return Triggered(THIS_ATTACKS, grow, Compare(CountOf(other), Comparison.EXACTLY, ONE))


@written("Unruly Krasis", "9e4254f8d969")
def unruly_krasis() -> Ability:
    power = StatOf(Stat.POWER, THIS)
    return Triggered(
        THIS_ATTACKS,
        Attempt(
            Apply(
                said("object", "another target creature you control"),
                (SetStats(power, power),),
                THIS_TURN,
            )
        ),
    )


@written("Frantic Scapegoat", "f6c6f73aadf7")
def frantic_scapegoat() -> Ability:
    blame = Attempt(
        Suspect(Some(Within(SUBJECT, BATTLEFIELD))),
        then=said("instructions", "~ is no longer suspected."),
    )
    return Triggered(
        said("trigger", "whenever one or more other creatures you control enter"),
        blame,
        said("condition", "~ is suspected"),
    )


@written("Puca's Mischief", "23ab1fa01a82")
def pucas_mischief() -> Ability:
    cheaper = all_of(
        said("object", "nonland permanents your opponents control").what,
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Targeted(0))),
    )
    pair = Union(
        (Target(0, said("object", "nonland permanents you control")), Target(1, All(cheaper)))
    )
    return Triggered(AtStep(UPKEEP, YOU), Attempt(ExchangeControl(pair)))


@written("Hazezon Tamar", "f64e61ca2b1a")
def hazezon_tamar() -> Ability:
    warriors = changed(
        said("tokens", "a 1/1 red, green, and white Sand Warrior creature token"),
        amount=said("amount", "the number of lands you control"),
    )
    return Triggered(THIS_ENTERS, Delay(Triggered(AtStep(UPKEEP, YOU), warriors)))


@written("Purging Scythe", "f9ba9a828d7d")
def purging_scythe() -> Ability:
    frailest = All(all_of(IS_CREATURE, Extreme(Stat.TOUGHNESS, greatest=False, among=CREATURES)))
    return Triggered(AtStep(UPKEEP, YOU), DealDamage(THIS, Some(frailest), Num(2)))


@written("Custodi Soulcaller", "329e3c2947a2")
def custodi_soulcaller() -> Ability:
    card = cards_in(
        GRAVEYARD,
        YOU,
        all_of(IS_CREATURE, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, OpponentsAttacked())),
    )
    return Triggered(THIS_ATTACKS, Put(Target(0, card), BATTLEFIELD))


@written("Joust", "104238cda8cf")
def joust() -> Ability:
    pair = Union(
        (
            said("object", "target creature you control"),
            said("object", "target creature you don't control"),
        )
    )
    boost = If(Is(Targeted(0), HasSubtype("Knight")), pump(Targeted(0), Num(2), ONE))
    return Spell(sequence(Choose(pair), boost, Fight(Targeted(0), Targeted(1))))


@written("Savage Punch", "008843579629")
def savage_punch() -> Ability:
    pair = Union(
        (
            said("object", "target creature you control"),
            said("object", "target creature you don't control"),
        )
    )
    boost = If(
        said("condition", "you control a creature with power 4 or greater"),
        pump(Targeted(0), Num(2)),
    )
    return Spell(sequence(Choose(pair), boost, Fight(Targeted(0), Targeted(1))))


@written("Blizzard Brawl", "9df03f71a764")
def blizzard_brawl() -> Ability:
    pair = Union(
        (
            said("object", "target creature you control"),
            said("object", "target creature you don't control"),
        )
    )
    boost = If(
        said("condition", "you control three or more snow permanents"),
        Apply(Targeted(0), said("mods", "gets +1/+0 and gains indestructible"), THIS_TURN),
    )
    return Spell(sequence(Choose(pair), boost, Fight(Targeted(0), Targeted(1))))


@written("Fortunate Few", "7a11fbed07f9")
def fortunate_few() -> Ability:
    free = all_of(
        said("object", "nonland permanents").what,
        Non(Among(Recall(Memory.SET_ASIDE, "those chosen"))),
    )
    save = Choose(Some(All(all_of(free, Non(ControlledBy(ACTOR))))))
    return Spell(sequence(save, As(OPPONENTS, save), Destroy(All(free))))


@written("Confusion in the Ranks", "9721408cd92e")
def confusion_in_the_ranks() -> Ability:
    holder = ControllerOf(SUBJECT)
    like = all_of(HasType(PERMANENT), Non(ControlledBy(holder)), Shares(Aspect.CARD_TYPE, SUBJECT))
    swap = ExchangeControl(Union((SUBJECT, Target(0, All(like), chooser=holder))))
    return Triggered(said("trigger", "whenever an artifact, creature, or enchantment enters"), swap)


@written("Unnatural Hunger", "266a2cf1ca73")
def unnatural_hunger() -> Ability:
    host = Attached("enchanted creature")
    food = Some(All(all_of(IS_CREATURE, ControlledBy(ACTOR), Non(Among(host)))))
    hunger = Attempt(
        Sacrifice(ACTOR, food), PLAYER, otherwise=DealDamage(THIS, ACTOR, StatOf(Stat.POWER, host))
    )
    return Triggered(AtStep(UPKEEP, ControllerOf(host)), hunger)


@written("Shark Shredder, Killer Clone", "6965df8ca5e0")
def shark_shredder_killer_clone() -> Ability:
    card = Target(0, cards_in(GRAVEYARD, SUBJECT, IS_CREATURE), ZERO)
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(SUBJECT),)),
    )


@written("Endless Whispers", "e208d6050ee4")
def endless_whispers() -> Ability:
    back = Delay(Triggered(AT_END, Put(THIS, BATTLEFIELD, who=Targeted(0))))
    whisper = Triggered(THIS_DIES, sequence(Choose(Target(0, OPPONENTS)), back))
    return Static(CREATURES, (Grant((whisper,)),))


@written("Krovikan Vampire", "af1abcefa08f")
def krovikan_vampire() -> Ability:
    was = all_of(IS_CREATURE, Did(On(EventKind.DAMAGE, Tested(), THIS)))
    taken = Recall(Verb.PUT_IN_PLAY, "those creatures")
    lost = EitherEvent(
        (
            On(EventKind.CONTROL, THIS, player=YOU),
            Moves(All(all_of(Among(THIS), YOURS)), BATTLEFIELD),
        )
    )
    back = sequence(Put(BuriedAs(was), BATTLEFIELD), Delay(Triggered(lost, Sacrifice(YOU, taken))))
    return Triggered(AT_END, back, at_least(Tally(dies(All(was)))))


@written("Old Man of the Sea", "06126a6ba357")
def old_man_of_the_sea() -> Ability:
    weak = HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, THIS))
    held = AsLongAs(Both((said("condition", "~ remains tapped"), Is(Targeted(0), weak))))
    return Activated(
        said("cost", "{T}"),
        Apply(Target(0, All(all_of(IS_CREATURE, weak))), (SetController(YOU),), held),
    )


@written("Infernal Denizen", "25283037cb96")
def infernal_denizen() -> Ability:
    steal = Apply(
        Some(YOUR_CREATURES),
        (SetController(ACTOR),),
        said("duration", "for as long as ~ remains on the battlefield"),
    )
    penalty = sequence(Tap(THIS), As(AnOpponent(), Attempt(steal, ACTOR)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(said("instructions", "Sacrifice two Swamps."), optional=False, otherwise=penalty),
    )


@written("Reptilian Recruiter", "dd6d38adbad0")
def reptilian_recruiter() -> Ability:
    small = Is(Targeted(0), HasStat(Stat.POWER, Comparison.AT_MOST, Num(2)))
    kin = Exists(All(all_of(HasSubtype("Lizard"), YOURS, Non(Among(THIS)))))
    theft = sequence(
        Apply(Targeted(0), (SetController(YOU),), THIS_TURN),
        Tap(Targeted(0), untap=True),
        Apply(Targeted(0), (HASTE,), THIS_TURN),
    )
    return Triggered(
        THIS_ENTERS,
        sequence(Choose(said("object", "target creature")), If(Either((small, kin)), theft)),
    )


@written("Seraph", "942fa48c78c8")
def seraph() -> Ability:
    taken = Recall(Verb.PUT_IN_PLAY, "that creature")
    lost = EitherEvent(
        (
            On(EventKind.CONTROL, THIS, player=YOU),
            Moves(All(all_of(Among(THIS), YOURS)), BATTLEFIELD),
        )
    )
    back = sequence(Put(SUBJECT, BATTLEFIELD), Delay(Triggered(lost, Sacrifice(YOU, taken))))
    return Triggered(
        said("trigger", "whenever a creature dealt damage by ~ this turn dies"),
        Delay(Triggered(AT_END, back)),
    )


@written("Dance of the Manse", "f3801d139b26")
def dance_of_the_manse() -> Ability:
    kinds = AnyOf((HasType(ARTIFACT), all_of(HasType(ENCHANTMENT), Non(HasSubtype("Aura")))))
    cards = Target(
        0,
        cards_in(GRAVEYARD, YOU, all_of(kinds, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, X()))),
        ZERO,
        X(),
    )
    alive = ArrivesAs((AddTypes(CREATURE), SetStats(Num(4), Num(4))))
    return Spell(
        sequence(
            Choose(cards),
            If(
                at_least(X(), Num(6)),
                Put(Targeted(0), BATTLEFIELD, how=(alive,)),
                Put(Targeted(0), BATTLEFIELD),
            ),
        )
    )


@written("Worms of the Earth", "9196b871f98a")
def worms_of_the_earth() -> tuple[Ability, ...]:
    lands = All(HasType(LAND))
    spell = Reroute(Moves(lands, STACK, BATTLEFIELD), GRAVEYARD)
    token = Instead(
        Moves(All(all_of(HasType(LAND), IsA(Sort.TOKEN))), to=BATTLEFIELD, verb=Verb.CREATED)
    )
    return Static(EVERYONE, (CantEnter(HasType(LAND), ANYWHERE),)), own(spell, token)


@written("Worms of the Earth", "e5fce5b05815")
def worms_of_the_earth_2() -> Ability:
    price = OneWay(
        (
            Sacrifice(ACTOR, Some(All(all_of(HasType(LAND), ControlledBy(ACTOR))), Num(2), Num(2))),
            DealDamage(THIS, ACTOR, Num(5)),
        )
    )
    return Triggered(AtStep(UPKEEP, EVERYONE), AnyoneMay(price, EVERYONE, then=Destroy(THIS)))


@written("Eriette, the Beguiler", "e5e313c85d13")
def eriette_the_beguiler() -> Ability:
    cheap = all_of(
        said("object", "nonland permanents your opponents control").what,
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Tested())),
    )
    aura = All(all_of(HasSubtype("Aura"), YOURS, SuchThat(Is(Tested(), AttachedTo(All(cheap))))))
    steal = Apply(
        SOURCE,
        (SetController(YOU),),
        AsLongAs(Is(Within(SUBJECT, BATTLEFIELD), AttachedTo(SOURCE))),
    )
    return Triggered(On(EventKind.ATTACH, aura, said("object", "permanents")), steal)


@written("Frodo, Sauron's Bane", "bfa3f62e74a1")
def frodo_saurons_bane() -> Ability:
    doom = If(
        HasStanding(YOU, Designation.TEMPTED, 4),
        LoseGame(SUBJECT),
        said("instructions", "The Ring tempts you."),
    )
    bane = Grant((Triggered(said("trigger", "whenever ~ deals combat damage to a player"), doom),))
    return Activated(
        said("cost", "{B}{B}{B}"),
        If(
            said("condition", "~ is a Scout"),
            Apply(THIS, (SetTypes(0, ("Halfling", "Rogue")), bane)),
        ),
    )


@written("Gargantuan Gorilla", "c00f7c5e6455")
def gargantuan_gorilla() -> Ability:
    snow = If(
        Is(Recall(Verb.SACRIFICED), HasSupertype(SNOW)),
        Apply(THIS, said("mods", "gains trample"), THIS_TURN),
    )
    revolt = sequence(SACRIFICE_SELF, DealDamage(THIS, YOU, Num(7)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(said("instructions", "Sacrifice a Forest."), then=snow, otherwise=revolt),
    )


@written("Optimus Prime, Hero // Optimus Prime, Autobot Leader", "dbf51ee23705")
def optimus_prime_hero() -> Ability:
    weakest = All(
        all_of(YOUR_CREATURES.what, Extreme(Stat.TOUGHNESS, greatest=False, among=YOUR_CREATURES))
    )
    bolstered = Perform(
        YOU,
        EventKind.BOLSTER,
        sequence(
            Choose(Some(weakest)),
            AddCounters(Recall(Memory.SET_ASIDE, "those chosen"), PLUS_ONE, Num(2)),
        ),
    )
    hit = Delay(
        Triggered(
            On(
                EventKind.DAMAGE,
                EVERYONE,
                Recall(Memory.SET_ASIDE, "those chosen"),
                manner=Manner.COMBAT,
            ),
            Transform(THIS),
        ),
        THIS_TURN,
    )
    return Triggered(
        said("trigger", "whenever you attack"),
        sequence(
            bolstered,
            Apply(
                Recall(Memory.SET_ASIDE, "those chosen"), said("mods", "gains trample"), THIS_TURN
            ),
            hit,
        ),
    )


@written("Gemini Engine", "310a66f64d68")
def gemini_engine() -> Ability:
    twin = changed(
        said("tokens", "a 0/0 colorless Construct artifact creature token named Twin"),
        size=(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS)),
        how=(ArrivesAttacking(),),
    )
    later = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(YOU, Recall(Verb.CREATED))))
    return Triggered(THIS_ATTACKS, sequence(twin, later))


@written("Gauntlets of Chaos", "3e608819399b")
def gauntlets_of_chaos() -> Ability:
    kinds = (ARTIFACT, CREATURE, LAND)
    shared = AnyOf(
        tuple([all_of(HasType(kind), Provided(Is(Targeted(0), HasType(kind)))) for kind in kinds])
    )
    pair = Union(
        (
            Target(0, All(all_of(HasType(sum(kinds)), YOURS))),
            Target(1, All(all_of(shared, ControlledBy(OPPONENTS)))),
        )
    )
    auras = All(all_of(HasSubtype("Aura"), AttachedTo(Union((Targeted(0), Targeted(1))))))
    return Activated(
        said("cost", "{5}, Sacrifice ~"),
        Attempt(ExchangeControl(pair), optional=False, then=Destroy(auras)),
    )


@written("Snowblind", "0aebe22dddfd")
def snowblind() -> Ability:
    host = Attached("enchanted creature")
    counts = [
        CountOf(All(all_of(HasType(LAND), HasSupertype(SNOW), ControlledBy(who))))
        for who in (DefendingPlayer(), ControllerOf(host))
    ]
    x = Depending(Is(host, Status(State.ATTACKING)), counts[0], counts[1])
    spare = Plus(StatOf(Stat.TOUGHNESS, RECIPIENT), Num(-1))
    y = Depending(at_least(spare, x), x, spare)
    return Static(host, (Pump(Times(Num(-1), x), Times(Num(-1), y)),))


@written("Eye of Singularity", "4cb292a560da")
def eye_of_singularity() -> Ability:
    twin = Exists(All(all_of(Non(Among(Tested())), Shares(Aspect.NAME, Tested()))))
    doomed = All(
        all_of(HasType(PERMANENT), Non(all_of(HasType(LAND), HasSupertype(BASIC))), SuchThat(twin))
    )
    return Triggered(THIS_ENTERS, Destroy(doomed, regeneration=False))


@written("Eye of Singularity", "1ff5b13c9444")
def eye_of_singularity_2() -> Ability:
    arrival = All(all_of(HasType(PERMANENT), Non(all_of(HasType(LAND), HasSupertype(BASIC)))))
    twins = All(all_of(HasType(PERMANENT), Non(Among(SUBJECT)), Shares(Aspect.NAME, SUBJECT)))
    return Triggered(enters(arrival), Destroy(twins, regeneration=False))


@written("Cass, Hand of Vengeance", "09a012a3befc")
def cass_hand_of_vengeance() -> Ability:
    auras = Some(
        BuriedAs(all_of(HasSubtype("Aura"), OwnedBy(YOU), AttachedTo(SUBJECT))), ZERO, None
    )
    gear = Some(All(all_of(HasSubtype("Equipment"), AttachedTo(SUBJECT))), ZERO, None)
    heir = sequence(
        Choose(said("object", "target creature")),
        Put(auras, BATTLEFIELD, how=(ArrivesAttached(Targeted(0)),)),
        Attach(gear, Targeted(0)),
    )
    laden = Is(SUBJECT, AnyOf((Carrying(Bearing.ENCHANTED), Carrying(Bearing.EQUIPPED))))
    return Triggered(
        said("trigger", "whenever ~ or another creature you control dies"), heir, laden
    )


@written("Call to Arms", "a86e5638c9e2")
def call_to_arms() -> Ability:
    return own(AsEnters(THIS, sequence(ChooseWord(WordSort.COLOR), ChoosePlayer(OPPONENTS))))


@written("Call to Arms", "4a87c1eb294d")
def call_to_arms_2() -> Ability:
    theirs = said("object", "nontoken permanents the chosen player controls")
    return Static(said("object", "white creatures"), (Pump(ONE, ONE),), ChosenColorLeads(theirs))


@written("Call to Arms", "5eabb5be7de2")
def call_to_arms_3() -> Ability:
    theirs = said("object", "nontoken permanents the chosen player controls")
    return Triggered(WhenState(Not(ChosenColorLeads(theirs))), SACRIFICE_SELF)


@written("Reins of Power", "11544f52b110")
def reins_of_power() -> Ability:
    both = Union((YOUR_CREATURES, said("object", "creatures target opponent controls")))
    trade = TradeControl(
        Recall(Memory.SET_ASIDE, "those chosen"), Union((YOU, Targeted(0))), THIS_TURN
    )
    return Spell(
        sequence(
            Choose(both),
            Tap(Recall(Memory.SET_ASIDE, "those chosen"), untap=True),
            trade,
            Apply(Recall(Memory.SET_ASIDE, "those chosen"), (HASTE,), THIS_TURN),
        )
    )


@written("Twist Allegiance", "ab5d55082b1a")
def twist_allegiance() -> Ability:
    both = Union((YOUR_CREATURES, said("object", "creatures target opponent controls")))
    trade = TradeControl(
        Recall(Memory.SET_ASIDE, "those chosen"), Union((YOU, Targeted(0))), THIS_TURN
    )
    return Spell(
        sequence(
            Choose(both),
            trade,
            Tap(Recall(Memory.SET_ASIDE, "those chosen"), untap=True),
            Apply(Recall(Memory.SET_ASIDE, "those chosen"), (HASTE,), THIS_TURN),
        )
    )


@written("Cultural Exchange", "a947fc9f65c0")
def cultural_exchange() -> Ability:
    players = Union((Target(0, EVERYONE), Target(1, EVERYONE, distinct=True)))
    first, second = [All(all_of(IS_CREATURE, ControlledBy(Targeted(n)))) for n in range(2)]
    count = CountOf(Those(Recall(Memory.SET_ASIDE, "those chosen"), ControlledBy(Targeted(0))))
    choices = sequence(
        Choose(Some(first, ZERO, CountOf(second))), Choose(Some(second, count, count))
    )
    return Spell(
        sequence(
            Choose(players),
            choices,
            TradeControl(
                Those(Recall(Memory.SET_ASIDE, "those chosen"), IS_CREATURE),
                Union((Targeted(0), Targeted(1))),
            ),
        )
    )


@written("Academy Manufactor", "a661c55830e2")
def academy_manufactor() -> Ability:
    kinds = ("Clue", "Food", "Treasure")
    made = OfTokens(
        On(EventKind.CREATE, player=YOU), AnyOf(tuple([HasSubtype(kind) for kind in kinds]))
    )
    return Static(
        YOU,
        (OtherTokens(made, tuple([said("tokens", f"a {kind} token").token for kind in kinds])),),
    )


@written("Jinnie Fay, Jetmir's Second", "8421e0c30023")
def jinnie_fay_jetmirs_second() -> Ability:
    pets = (
        said("tokens", "a 2/2 green Cat creature token with haste").token,
        said("tokens", "a 3/1 green Dog creature token with vigilance").token,
    )
    return Static(YOU, (OtherTokens(On(EventKind.CREATE, player=YOU), pets, optional=True),))


@written("Gather Specimens", "b36ef619d7ff")
def gather_specimens() -> Ability:
    return Spell(
        Apply(YOU, (ComesToYou(Moves(CREATURES, to=BATTLEFIELD, player=OPPONENTS)),), THIS_TURN)
    )


@written("Portal Manipulator", "f2ce91e3b188")
def portal_manipulator() -> Ability:
    attackers = All(
        all_of(said("object", "attacking creatures").what, ControlledBy(OtherPlayers(Targeted(0))))
    )
    turn = sequence(
        Choose(Target(0, EVERYONE)), SetAttacking(Target(1, attackers, ZERO, None), Targeted(0))
    )
    return Triggered(said("trigger", "when ~ enters during the declare attackers step"), turn)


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


@written("Zilortha, Strength Incarnate", "98a44677552a")
def zilortha_strength_incarnate() -> Ability:
    return Static(YOUR_CREATURES, (Ruling(RuleKey.LETHAL_BY_POWER),))


@written("Ogre Enforcer", "f1ea13c51123")
def ogre_enforcer() -> Ability:
    return own(Ruling(RuleKey.LETHAL_FROM_ONE_SOURCE))


@written("Butcher Orgg", "40324b58c1f1")
def butcher_orgg() -> Ability:
    return own(Ruling(RuleKey.MAY_DIVIDE_DAMAGE))


@written("Cunning Giant", "30e039eb79a5")
def cunning_giant() -> Ability:
    return own(Ruling(RuleKey.MAY_ASSIGN_DAMAGE_TO_A_CREATURE))


@written("Retether", "82cb540ce7dd")
def retether() -> Ability:
    auras = cards_in(GRAVEYARD, YOU, HasSubtype("Aura"))
    return Spell(Put(auras, BATTLEFIELD, how=(ArrivesOnOneOf(CREATURES),)))


@written("Commander's Plate", "a346bcddfbe6")
def commanders_plate() -> Ability:
    return Static(
        Attached("equipped creature"), (Pump(Num(3), Num(3)), ProtectionOutsideIdentity())
    )


@written("Ezuri's Predation", "050a861444fc")
def ezuris_predation() -> Ability:
    prey = said("object", "creatures your opponents control")
    beasts = changed(
        said("tokens", "a 4/4 green Phyrexian Beast creature token"),
        amount=CountOf(Recall(Memory.SET_ASIDE, "those chosen")),
    )
    return Spell(
        sequence(
            Choose(prey),
            beasts,
            FightInPairs(
                Recall(Verb.CREATED, "those tokens"), Recall(Memory.SET_ASIDE, "those chosen")
            ),
        )
    )


@written("Impact Resonance", "a1fad1791640")
def impact_resonance() -> Ability:
    most = TallySources(On(EventKind.DAMAGE), BySource.GREATEST_EVENT)
    return Spell(DealDamage(THIS, Target(0, CREATURES, ZERO, None, divide=most), most))


@written("Dragon Cultist", "a820dbc80bbc")
def dragon_cultist() -> Ability:
    most = TallySources(On(EventKind.DAMAGE, player=YOU), BySource.GREATEST_TOTAL)
    dragon = Triggered(
        AtStep(END, YOU),
        said("instructions", "Create a 4/4 red Dragon creature token with flying."),
        at_least(most, Num(5)),
    )
    return Static(said("object", "commander creatures you own"), (Grant((dragon,)),))


@written("Militant Angel", "e6c6d12a4940")
def militant_angel() -> Ability:
    attacked = TallySources(On(EventKind.ATTACK, source=OPPONENTS, player=YOU))
    return Triggered(
        THIS_ENTERS,
        changed(
            said("tokens", "a 2/2 white Knight creature token with vigilance"), amount=attacked
        ),
    )


@written("Admiral Beckett Brass", "0105cbf095e0")
def admiral_beckett_brass() -> Ability:
    raid = On(
        EventKind.DAMAGE, ControllerOf(Tested()), said("object", "Pirates"), manner=Manner.COMBAT
    )
    loot = All(
        all_of(
            said("object", "nonland permanents").what,
            SuchThat(at_least(TallySources(raid), Num(3))),
        )
    )
    return Triggered(AtStep(END, YOU), Apply(Target(0, loot), (SetController(YOU),)))


@written("Haktos the Unscarred", "a2d0d35b85da")
def haktos_the_unscarred() -> Ability:
    return own(AsEnters(THIS, ChooseNumber(4, 2, at_random=True)))


@written("Haktos the Unscarred", "99cda8741259")
def haktos_the_unscarred_2() -> Ability:
    others = shield("protection", Non(HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, ChosenNumber())))
    return Static(THIS, (Grant((others,)),), ChoiceMade(Chosen.NUMBER))


@written("Lavabrink Venturer", "0980dbc61dbb")
def lavabrink_venturer() -> Ability:
    return Static(
        THIS, (Grant((shield("protection", OfChosenParity()),)),), ChoiceMade(Chosen.KIND)
    )


@written("Pulmonic Sliver", "b34e104aa95c")
def pulmonic_sliver() -> Ability:
    home = own(Reroute(Moves(THIS, BATTLEFIELD, GRAVEYARD), LIBRARY, optional=True))
    return Static(said("object", "Slivers"), (Grant((home,)),))


@written("Wheel of Sun and Moon", "34bf11c50dcc")
def wheel_of_sun_and_moon() -> Ability:
    cards = Moves(All(IsA(Sort.CARD), ANYWHERE), to=GRAVEYARD, owner=Attached("enchanted player"))
    return own(Reroute(cards, LIBRARY, -1, revealed=True))


@written("Skyshroud Lookout", "7e5d81030ddf")
def skyshroud_lookout() -> Ability:
    return Triggered(
        THIS_ENTERS, Put(Some(cards_in(LIBRARY, YOU, HasSubtype("Elf")), at_random=True), HAND)
    )


@written("Karakyk Guardian", "cd27cab1d461")
def karakyk_guardian() -> Ability:
    return Static(THIS, said("mods", "has hexproof"), Not(at_least(Noted(Note.DEALT_DAMAGE))))


@written("Palladia-Mors, the Ruiner", "5d36f6bb4669")
def palladia_mors_the_ruiner() -> Ability:
    return Static(THIS, said("mods", "has hexproof"), Not(at_least(Noted(Note.DEALT_DAMAGE))))


@written("Tapestry Warden", "6aafd195c17a")
def tapestry_warden() -> Ability:
    tough = All(
        all_of(YOUR_CREATURES.what, OwnStats(Stat.TOUGHNESS, Comparison.GREATER_THAN, Stat.POWER))
    )
    return Static(YOU, (Ruling(RuleKey.STATIONS_BY_TOUGHNESS, tough),))


@written("Magmatic Galleon", "92a5a3eb20fb")
def magmatic_galleon() -> Ability:
    hit = On(
        EventKind.DAMAGE,
        said("object", "creatures your opponents control"),
        manner=Manner.NONCOMBAT,
        once_per=Per.ALL,
    )
    return Triggered(InExcess(hit), said("instructions", "Create a Treasure token."))


@written("Glamer Spinners", "c58d19ace669")
def glamer_spinners() -> Ability:
    auras = All(all_of(HasSubtype("Aura"), AttachedTo(Targeted(0))))
    hosts = All(
        all_of(
            HasType(PERMANENT),
            Non(Among(Targeted(0))),
            ControlledBy(ControllerOf(Targeted(0))),
            CanBear(auras),
        )
    )
    return Triggered(
        THIS_ENTERS,
        sequence(
            Choose(said("object", "target permanent")),
            If(Exists(auras), Attach(auras, Some(hosts))),
        ),
    )


@written("Infectious Rage", "5b1b0945390b")
def infectious_rage() -> Ability:
    host = Choose(Some(All(all_of(IS_CREATURE, CanBear(THIS))), at_random=True))
    return Triggered(
        dies(Attached("enchanted creature")),
        sequence(
            host,
            Put(
                THIS, BATTLEFIELD, how=(ArrivesAttached(Recall(Memory.SET_ASIDE, "those chosen")),)
            ),
        ),
    )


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


@written("Grifter's Blade", "e4a238188930")
def grifters_blade() -> Ability:
    return own(AsEnters(THIS, EnterAttached(Some(All(all_of(YOUR_CREATURES.what, CanBear(THIS)))))))


@written("Joint Assault", "ced489de0ead")
def joint_assault() -> Ability:
    return Spell(
        sequence(
            said("instructions", "Target creature gets +2/+2 until end of turn."),
            pump(PartnerOf(Targeted(0)), Num(2)),
        )
    )


@written("Earnest Fellowship", "dbba9ee77e78")
def earnest_fellowship() -> Ability:
    return Static(CREATURES, (ShieldFromEach("protection", Aspect.COLOR, RECIPIENT),))


@written("Tam, Mindful First-Year", "3dd643f2e17a")
def tam_mindful_first_year() -> Ability:
    return Static(OTHER_CREATURES, (ShieldFromEach("hexproof from", Aspect.COLOR, RECIPIENT),))


@written("Pledge of Loyalty", "eb71db108b24")
def pledge_of_loyalty() -> Ability:
    shields = ShieldFromEach(
        "protection", Aspect.COLOR, said("object", "permanents you control"), spares_source=True
    )
    return Static(Attached("enchanted creature"), (shields,))


@written("Rebbec, Architect of Ascension", "7989a2a0af0d")
def rebbec_architect_of_ascension() -> Ability:
    yours = said("object", "artifacts you control")
    return Static(yours, (ShieldFromEach("protection", Aspect.MANA_VALUE, yours),))


@written("Cephalid Snitch", "9b207afb58cb")
def cephalid_snitch() -> Ability:
    return Activated(
        said("cost", "Sacrifice ~"),
        Apply(said("object", "target creature"), (LoseProtection(BLACK),), THIS_TURN),
    )


@written("Magnigoth Treefolk", "899a72b8703e")
def magnigoth_treefolk() -> Ability:
    return own(LandwalkOfEach(said("object", "lands you control"), basic=True))


@written("Excavator", "8676f1f9dd5b")
def excavator() -> Ability:
    walks = LandwalkOfEach(Recall(Verb.SACRIFICED))
    return Activated(
        said("cost", "{T}, Sacrifice a basic land"),
        Apply(said("object", "target creature"), (walks,), THIS_TURN),
    )


@written("Uphill Battle", "ac7941233f82")
def uphill_battle() -> Ability:
    cast = Moves(All(all_of(IS_CREATURE, CastBy(OPPONENTS))), STACK, BATTLEFIELD)
    played = Moves(CREATURES, to=BATTLEFIELD, verb=Verb.PLAYED, player=OPPONENTS)
    return own(AsEntersBy(CREATURES, EnterTapped(), EitherEvent((cast, played))))


@written("Homura, Human Ascendant // Homura's Essence", "db94911dfc3b")
def homura_human_ascendant() -> Ability:
    return Triggered(THIS_DIES, Put(THIS, BATTLEFIELD, how=(ArrivesFlipped(),)))


@written("Barbara Wright", "9e7999639f57")
def barbara_wright() -> Ability:
    return Static(
        said("object", "Sagas you control"),
        (Grant((keyword("read ahead", own(AsEnters(THIS, ReadFurther()))),)),),
    )


@written("Errantry", "1daafadca41b")
def errantry() -> Ability:
    return Static(
        Attached("enchanted creature"), (Pump(Num(3), ZERO), Ruling(RuleKey.CAN_ONLY_ATTACK_ALONE))
    )


@written("Shanna, Sisay's Legacy", "27d9cf811f3e")
def shanna_sisays_legacy() -> Ability:
    return own(Ruling(RuleKey.CANT_BE_TARGETED_BY_ABILITIES, OPPONENTS))


@written("Artifact Ward", "2b8c2c3e032b")
def artifact_ward() -> Ability:
    return Static(
        Attached("enchanted creature"),
        (Ruling(RuleKey.CANT_BE_TARGETED_BY_ABILITIES, All(HasType(ARTIFACT), ANYWHERE)),),
    )


@written("Kodama of the Center Tree", "95520aa1f664")
def kodama_of_the_center_tree() -> Ability:
    back = Put(
        Target(
            0,
            cards_in(
                GRAVEYARD,
                YOU,
                all_of(HasSubtype("Spirit"), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, X())),
            ),
        ),
        HAND,
    )
    shift = keyword("soulshift", Triggered(THIS_DIES, Attempt(back)), detail="X")
    return own(GrantWhereX((shift,), said("amount", "the number of Spirits you control")))


@written("Graywater's Fixer", "fe1f9d305991")
def graywaters_fixer() -> Ability:
    outlaws = said("object", "outlaw creature cards in your graveyard")
    return Static(
        outlaws,
        (GrantWhereX((said("keyword", "encore {X}"),), StatOf(Stat.MANA_VALUE, RECIPIENT)),),
    )


@written("Sliver Gravemother", "4cdd82516720")
def sliver_gravemother() -> Ability:
    slivers = said("object", "Sliver creature cards in your graveyard")
    return Static(
        slivers,
        (GrantWhereX((said("keyword", "encore {X}"),), StatOf(Stat.MANA_VALUE, RECIPIENT)),),
    )


@written("Infantry Shield", "4c2e3f63b865")
def infantry_shield() -> Ability:
    return Static(
        Attached("equipped creature"),
        (Grant((said("keyword", "menace"), mobilize(StatOf(Stat.POWER, THIS)))),),
    )


@written("Avenger of the Fallen", "60cb15583bca")
def avenger_of_the_fallen() -> Ability:
    return mobilize(said("amount", "the number of creature cards in your graveyard"))


@written("Volrath's Laboratory", "95866b4788a5")
def volraths_laboratory() -> Ability:
    return Activated(
        said("cost", "{5}, {T}"), CreateOfChosen(YOU, said("tokens", "a 2/2 creature token").token)
    )


@written("Sarpadian Empires, Vol. VII", "5ba9e69ea343")
def sarpadian_empires_vol_vii() -> Ability:
    kinds = ("white Citizen", "blue Camarid", "black Thrull", "red Goblin", "green Saproling")
    return own(AsEnters(THIS, ChooseWord(WordSort.MODE, kinds)))


@written("Sarpadian Empires, Vol. VII", "07002ec9a969")
def sarpadian_empires_vol_vii_2() -> Ability:
    token = said("tokens", "a 1/1 creature token")
    for kind in ("white Citizen", "blue Camarid", "black Thrull", "red Goblin", "green Saproling"):
        token = If(WasChosen(kind), said("tokens", f"a 1/1 {kind} creature token"), token)
    return Activated(said("cost", "{3}, {T}"), token)


@written("Greymond, Avacyn's Stalwart", "6a382b79c132")
def greymond_avacyns_stalwart() -> Ability:
    pairs = ("first strike and vigilance", "first strike and lifelink", "vigilance and lifelink")
    return own(AsEnters(THIS, ChooseWord(WordSort.MODE, pairs)))


@written("Greymond, Avacyn's Stalwart", "6a0fbb686399")
def greymond_avacyns_stalwart_2() -> tuple[Ability, ...]:
    pairs = ("first strike and vigilance", "first strike and lifelink", "vigilance and lifelink")
    return (
        *[
            Static(
                said("object", "Humans you control"), said("mods", f"have {pair}"), WasChosen(pair)
            )
            for pair in pairs
        ],
    )


@written("Illusionary Terrain", "1ffd73a674e3")
def illusionary_terrain() -> Ability:
    seconds = [
        If(WasChosen(name), ChooseWord(WordSort.BASIC_LAND_TYPE, barred=(name,)))
        for name in BASIC_LAND_TYPES
    ]
    return own(
        AsEnters(THIS, sequence(ChooseWord(WordSort.MODE, tuple(BASIC_LAND_TYPES)), *seconds))
    )


@written("Illusionary Terrain", "9942560f18a5")
def illusionary_terrain_2() -> Ability:
    first = AnyOf(
        tuple([all_of(HasSubtype(name), Provided(WasChosen(name))) for name in BASIC_LAND_TYPES])
    )
    return Static(
        All(all_of(said("object", "basic lands").what, first)), (IsChosen(HasChosen(Chosen.TYPE)),)
    )


@written("Halfdane", "952088f58ed6")
def halfdane() -> Ability:
    size = SetStats(StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0)))
    lasts = UntilNext(YOU, UPKEEP, through=True)
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(Choose(said("object", "another target creature")), Apply(THIS, (size,), lasts)),
    )


@written("Belligerent Yearling", "59045fcd738d")
def belligerent_yearling() -> Ability:
    return Triggered(
        said("trigger", "whenever another Dinosaur you control enters"),
        Attempt(Apply(THIS, (SetStats(StatOf(Stat.POWER, SUBJECT), None),), THIS_TURN)),
    )


@written("Breaking Wave", "921be8650af8")
def breaking_wave() -> Ability:
    return Spell(ReverseTapped(CREATURES))


@written("Fireball", "a0adf5cf5113")
def fireball() -> Ability:
    targets = Target(0, said("recipient", "any target").group, ZERO, None)
    return Spell(DealDamage(THIS, targets, Quotient(X(), CountOf(Targeted(0)))))


@written("Dwarven Catapult", "d7dca21fcad0")
def dwarven_catapult() -> Ability:
    share = Quotient(X(), CountOf(All(all_of(IS_CREATURE, ControlledBy(Targeted(0))))))
    return Spell(DealDamage(THIS, said("object", "creatures target opponent controls"), share))


@written("Shelkin Brownie", "e9ea1876292c")
def shelkin_brownie() -> Ability:
    return Activated(
        said("cost", "{T}"),
        Apply(
            said("object", "target creature"), (LoseAbilities(("bands with other",)),), THIS_TURN
        ),
    )


@written("Altar of the Pantheon", "df2063b44d3d")
def altar_of_the_pantheon() -> Ability:
    return MoreDevotion()


@written("Takeno, Samurai General", "f1bc16d1acb7")
def takeno_samurai_general() -> Ability:
    points = PointsOfBushido(RECIPIENT)
    return Static(said("object", "other Samurai creatures you control"), (Pump(points, points),))


@written("Wood Elemental", "c9030c2f4c0f")
def wood_elemental() -> Ability:
    count = CountOf(OnEntry(sacrificed=True))
    return Static(THIS, (SetStats(count, count, defines=True),), zone=ANYWHERE)


@written("Voracious Dragon", "1f32fea7f5b8")
def voracious_dragon() -> Ability:
    goblins = CountOf(Those(OnEntry(sacrificed=True), HasSubtype("Goblin")))
    return Triggered(
        THIS_ENTERS, DealDamage(THIS, said("recipient", "any target"), times(Num(2), goblins))
    )


@written("Tyrannical Pitlord", "6e1d70f120ad")
def tyrannical_pitlord() -> Ability:
    return Static(OnEntry(), said("mods", "gets +3/+3 and has flying"))


@written("Tyrannical Pitlord", "ce5ce9d1a534")
def tyrannical_pitlord_2() -> Ability:
    return Triggered(Moves(THIS, BATTLEFIELD), Sacrifice(YOU, OnEntry()))


@written("Jared Carthalion, True Heir", "6ef63aea3873")
def jared_carthalion_true_heir() -> Ability:
    ban = Apply(YOU, (Ruling(RuleKey.CANT_BECOME_MONARCH),), THIS_TURN)
    return Triggered(
        THIS_ENTERS, sequence(said("instructions", "Target opponent becomes the monarch."), ban)
    )


@written("Displaced Dinosaurs", "4e9b46ebc25b")
def displaced_dinosaurs() -> Ability:
    dinosaur = EnterDefined((AddTypes(CREATURE, ("Dinosaur",)), SetStats(Num(7), Num(7))))
    return own(AsEnters(said("object", "historic permanents you control"), dinosaur))


@written("Dracoplasm", "61b8d7feff5e")
def dracoplasm() -> Ability:
    eaten = Recall(Verb.SACRIFICED)
    size = EnterDefined((SetStats(StatOf(Stat.POWER, eaten), StatOf(Stat.TOUGHNESS, eaten)),))
    return own(
        AsEnters(THIS, sequence(said("instructions", "Sacrifice any number of creatures."), size))
    )


@written("Retriever Phoenix", "9b9810d7effd")
def retriever_phoenix() -> Ability:
    learning = On(EventKind.LEARN, player=YOU)
    return Static(
        YOU,
        (Instead(learning, Triggered(learning, Put(THIS, BATTLEFIELD)), optional=True),),
        zone=GRAVEYARD,
    )


@written("Historian's Boon", "d1a5c32e2cf8")
def historians_boon() -> Ability:
    return Triggered(
        On(EventKind.FINAL_CHAPTER_TRIGGERS, said("object", "Sagas you control")),
        said("instructions", "Create a 4/4 white Angel creature token with flying and vigilance."),
    )


@written("Shuriken", "67186bceea37")
def shuriken() -> Ability:
    ninja = DoAsCost(If(Is(THIS, HasSubtype("Ninja")), Choose(THIS)))
    cost = said("cost", "{T}").plus(paying(ninja, UnattachCost(Granter())))
    keep = Apply(Granter(), (SetController(ControllerOf(Targeted(0))),))
    throw = sequence(
        DealDamage(Granter(), Target(0, CREATURES), Num(2)),
        If(Not(Exists(Recall(Memory.SET_ASIDE, "those chosen"))), keep),
    )
    return Static(Attached("equipped creature"), (GrantOwn((Activated(cost, throw),)),))


@written("Phyrexian Splicer", "d9f708f9914c")
def phyrexian_splicer() -> Ability:
    modes = []
    for place, name in enumerate(("flying", "first strike", "trample", "shadow")):
        loser, gainer = (
            Target(2 * place, All(all_of(IS_CREATURE, HasKeyword(name)))),
            Target(2 * place + 1, CREATURES, distinct=True),
        )
        modes.append(
            sequence(
                Apply(loser, (LoseAbilities((name,)),), THIS_TURN),
                Apply(gainer, said("mods", f"gains {name}"), THIS_TURN),
            )
        )
    return Activated(said("cost", "{2}, {T}"), Modal(tuple(modes)))


@written("Land Equilibrium", "676690f10b95")
def land_equilibrium() -> Ability:
    putter = Putter(Tested())
    theirs = CountOf(All(all_of(HasType(LAND), ControlledBy(putter))))
    ahead = SuchThat(
        Both(
            (
                IsOneOf(putter, OPPONENTS),
                at_least(theirs, said("amount", "the number of lands you control")),
            )
        )
    )
    price = Sacrifice(Putter(SUBJECT), Some(All(all_of(HasType(LAND), ControlledBy(ACTOR)))))
    after = Delay(Triggered(enters(Recall(Memory.ENTERING)), price, immediate=True), THIS_TURN)
    return own(AsEnters(All(all_of(HasType(LAND), ahead)), after))


@written("Nature's Wrath", "1e838c9884db")
def natures_wrath() -> Ability:
    kind = all_of(HasType(PERMANENT), AnyOf((HasSubtype("Island"), HasColor(BLUE))))
    return Triggered(
        enters(All(kind)), Sacrifice(Putter(SUBJECT), Some(All(all_of(kind, ControlledBy(ACTOR)))))
    )


@written("Nature's Wrath", "73d15a925f2f")
def natures_wrath_2() -> Ability:
    kind = all_of(HasType(PERMANENT), AnyOf((HasSubtype("Swamp"), HasColor(BLACK))))
    return Triggered(
        enters(All(kind)), Sacrifice(Putter(SUBJECT), Some(All(all_of(kind, ControlledBy(ACTOR)))))
    )


@written("Titania's Song", "f4485d8baf8a")
def titanias_song() -> Ability:
    alive = said("mods", "lose all abilities and become artifact creatures")
    value = StatOf(Stat.MANA_VALUE, RECIPIENT)
    return Static(
        said("object", "noncreature artifacts"), (*alive, SetStats(value, value), Lingers())
    )


@written("Sabertooth Cobra", "466a6f5ebda6")
def sabertooth_cobra() -> Ability:
    poison = AddCounters(SUBJECT, "poison")
    debt = UnlessPaidBefore(SUBJECT, said("cost", "{2}"), UPKEEP, poison)
    return Triggered(said("trigger", "whenever ~ deals damage to a player"), sequence(poison, debt))


@written("Quenchable Fire", "a7ca8f4d9454")
def quenchable_fire() -> Ability:
    debt = UnlessPaidBefore(
        ControllerOf(Targeted(0)),
        said("cost", "{U}"),
        UPKEEP,
        DealDamage(THIS, Targeted(0), Num(3)),
        YOU,
    )
    return Spell(
        sequence(said("instructions", "~ deals 3 damage to target player or planeswalker."), debt)
    )


@written("Master of the Wild Hunt", "325052435cdc")
def master_of_the_wild_hunt() -> Ability:
    wolves = Recall(Verb.TAPPED, "those Wolves")
    bites = DealDamage(wolves, said("object", "target creature"), StatOf(Stat.POWER, DEALER))
    back = As(
        ControllerOf(Targeted(0)),
        DivideDamage(Targeted(0), wolves, StatOf(Stat.POWER, Targeted(0))),
    )
    return Activated(
        said("cost", "{T}"),
        sequence(Tap(said("object", "untapped Wolf creatures you control")), bites, back),
    )


@written("Thought Dissector", "53e9bd124a75")
def thought_dissector() -> Ability:
    enough = Provided(at_least(Recalled(Verb.REVEALED), X()))
    dig = If(at_least(X()), DigUntil(Targeted(0), AnyOf((HasType(ARTIFACT), enough))))
    found = Those(Recall(Verb.FOUND), HasType(ARTIFACT))
    prize = If(Exists(found), sequence(Put(found, BATTLEFIELD), SACRIFICE_SELF))
    return Activated(
        said("cost", "{X}, {T}"),
        sequence(
            Choose(said("player", "target opponent")),
            dig,
            prize,
            Put(Within(Recall(Verb.REVEALED), LIBRARY), GRAVEYARD),
        ),
    )


@written("Cellar Door", "69e7a063e417")
def cellar_door() -> Ability:
    zombie = If(
        Is(Recall(Verb.PUT), all_of(IS_CREATURE, IsA(Sort.CARD))),
        said("instructions", "Create a 2/2 black Zombie creature token."),
    )
    return Activated(
        said("cost", "{3}, {T}"),
        sequence(Put(BottomCards(said("player", "target player")), GRAVEYARD), zombie),
    )


@written("Grenzo, Dungeon Warden", "906876bbd594")
def grenzo_dungeon_warden() -> Ability:
    card = Within(Recall(Verb.PUT), GRAVEYARD | EXILE)
    weak = Those(
        card, all_of(IS_CREATURE, HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, THIS)))
    )
    return Activated(
        said("cost", "{2}"), sequence(Put(BottomCards(YOU), GRAVEYARD), Put(weak, BATTLEFIELD))
    )


@written("Body Launderer", "6c29a85c42bf")
def body_launderer() -> Ability:
    weaker = all_of(
        IS_CREATURE,
        Other(),
        Non(HasSubtype("Rogue")),
        HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, THIS)),
    )
    return Triggered(THIS_DIES, Put(Target(0, cards_in(GRAVEYARD, YOU, weaker)), BATTLEFIELD))


@written("Golgothian Sylex", "4e716f128bc5")
def golgothian_sylex() -> Ability:
    names = AnyOf(tuple([Named(name) for name in ANTIQUITIES]))
    return Activated(
        said("cost", "{1}, {T}"),
        Sacrifice(
            EVERYONE,
            All(all_of(said("object", "nontoken permanents").what, names, ControlledBy(ACTOR))),
        ),
    )


@written("Apocalypse Chime", "83ffccf95f9f")
def apocalypse_chime() -> Ability:
    names = AnyOf(tuple([Named(name) for name in HOMELANDS]))
    return Activated(
        said("cost", "{2}, {T}, Sacrifice ~"),
        Destroy(All(all_of(said("object", "nontoken permanents").what, names)), regeneration=False),
    )


@written("Rampaging Raptor", "0879e3e8a374")
def rampaging_raptor() -> Ability:
    walker = all_of(HasType(PLANESWALKER), ControlledBy(SUBJECT))
    victim = Target(0, All(AnyOf((walker, all_of(HasType(BATTLE), ProtectedBy(SUBJECT))))))
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to an opponent"),
        DealDamage(THIS, victim, Recalled(Memory.AMOUNT)),
    )


@written("Jötun Grunt", "8883b0f3f54e")
def jotun_grunt() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), Alike(Aspect.OWNER)), GRAVEYARD)
    pairs = SumOf(EVERYONE, Half(CountOf(cards_in(GRAVEYARD, ACTOR)), up=False))
    age = CountersOn("age", THIS)
    price = OnlyIf(
        at_least(pairs, age), Repeat(age, Put(Some(cards, Num(2), Num(2)), LIBRARY, position=-1))
    )
    return upkeep_of(
        price, "put two cards from a single graveyard on the bottom of their owner's library"
    )


@written("Varchild's War-Riders", "7dcd94332723")
def varchilds_war_riders() -> Ability:
    gift = sequence(
        ChoosePlayer(OPPONENTS),
        changed(said("tokens", "a 1/1 red Survivor creature token"), who=ChosenPlayer()),
    )
    return upkeep_of(
        Repeat(CountersOn("age", THIS), gift),
        "have an opponent create a 1/1 red Survivor creature token",
    )


@written("Outlaws' Merriment", "0076c568a396")
def outlaws_merriment() -> Ability:
    kinds = (
        "3/1 red and white Human Warrior creature token with trample and haste",
        "2/1 red and white Human Cleric creature token with lifelink and haste",
    )
    rogue = with_abilities(
        said("tokens", "a 1/2 red and white Human Rogue creature token with haste"),
        (said("ability", "When ~ enters, it deals 1 damage to any target."),),
    )
    return Triggered(
        AtStep(UPKEEP, YOU),
        Modal((*[said("tokens", f"a {kind}") for kind in kinds], rogue), at_random=True),
    )


@written("Circuits Act", "9299eea262a4")
def circuits_act() -> Ability:
    results = [Depending(at_least(TimesRolled(n, n)), ONE, ZERO) for n in range(1, 7)]
    count: Amount = results[0]
    for result in results[1:]:
        count = Plus(count, result)
    return Spell(
        sequence(
            RollDice(YOU, 6, Num(3)),
            changed(
                said("tokens", "a 1/1 white Clown Robot artifact creature token"), amount=count
            ),
        )
    )


@written("Luck Bobblehead", "9e1efce3f63c")
def luck_bobblehead() -> Ability:
    even = Plus(Plus(TimesRolled(2, 2), TimesRolled(4, 4)), TimesRolled(6, 6))
    treasures = changed(said("tokens", "a tapped Treasure token"), amount=even)
    jackpot = If(Compare(TimesRolled(6, 6), Comparison.EXACTLY, Num(7)), WinGame(YOU))
    return Activated(
        said("cost", "{1}, {T}"),
        sequence(
            RollDice(YOU, 6, said("amount", "the number of Bobbleheads you control")),
            treasures,
            jackpot,
        ),
    )


@written("The Space Family Goblinson", "b6dd250b6357")
def the_space_family_goblinson() -> Ability:
    return Static(
        THIS, said("mods", "has trample"), at_least(Tally(On(EventKind.ROLL, player=YOU)), Num(3))
    )


@written("Monoxa, Midway Manager", "dbcaa0c59f9a")
def monoxa_midway_manager() -> Ability:
    roll = Recalled(Memory.AMOUNT)
    gifts = [
        If(at_least(roll, Num(n)), Apply(THIS, (Grant((Keyword(name),)),), THIS_TURN))
        for n, name in ((4, "menace"), (5, "lifelink"))
    ]
    return Triggered(
        AmountAtLeast(On(EventKind.ROLL, player=YOU), 3),
        sequence(Apply(THIS, said("mods", "gains first strike"), THIS_TURN), *gifts),
    )


@written("Smoke Spirits' Aid", "f9d7308d217d")
def smoke_spirits_aid() -> Ability:
    host = Attached("enchanted creature")
    burst = Triggered(
        dies(host),
        sequence(
            DealDamage(SUBJECT, ControllerOf(SUBJECT), ONE),
            said("instructions", "Create a Treasure token."),
        ),
    )
    blessing = Face(
        "Smoke Blessing",
        None,
        RED,
        0,
        ENCHANTMENT,
        ("Aura",),
        (said("keyword", "enchant creature"), burst),
    )
    bless = Create(YOU, blessing, how=(ArrivesAttached(Recall(Memory.EACH)),))
    return Spell(ForEach(Memory.EACH, said("object", "up to X target creatures"), bless))


@written("Murderous Spoils", "e71209f2ca06")
def murderous_spoils() -> Ability:
    gear = Choose(All(all_of(HasSubtype("Equipment"), AttachedTo(Targeted(0)))))
    kill = said("instructions", "Destroy target nonblack creature. It can't be regenerated.")
    return Spell(
        sequence(gear, kill, Apply(Recall(Memory.SET_ASIDE, "those chosen"), (SetController(YOU),)))
    )


@written("Guul Draz Overseer", "2610600b0976")
def guul_draz_overseer() -> Ability:
    swamp = Is(SUBJECT, HasSubtype("Swamp"))
    others = All(all_of(IS_CREATURE, YOURS, Non(Among(THIS))))
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        pump(others, Depending(swamp, Num(2), ONE), ZERO),
    )


@written("Ultra Magnus, Tactician // Ultra Magnus, Armored Carrier", "6839c62fbd16")
def ultra_magnus_tactician() -> Ability:
    attackers = said("object", "attacking creatures you control")
    strong = at_least(StatOf(Stat.POWER, attackers), Num(8))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            Apply(attackers, said("mods", "gains indestructible"), THIS_TURN),
            If(strong, Transform(THIS)),
        ),
    )


@written("Toggo, Goblin Weaponsmith", "39788c38fea9")
def toggo_goblin_weaponsmith() -> Ability:
    cost = said("cost", "{1}, {T}").plus(paying(UseObjects(Spending.SACRIFICE, Granter())))
    printed = "{1}, {T}, Sacrifice Rock: This creature deals 2 damage to any target."
    throw = Activated(
        cost, said("instructions", "~ deals 2 damage to any target."), printed=printed
    )
    armed = Static(Attached("equipped creature"), (GrantOwn((throw,)),))
    rock = Face(
        "Rock",
        types=ARTIFACT,
        subtypes=("Equipment",),
        abilities=(armed, said("keyword", "equip {1}")),
    )
    return Triggered(said("trigger", "whenever a land you control enters"), Create(YOU, rock))


@written("Stolen Uniform", "e39fc2974a03")
def stolen_uniform() -> Ability:
    pair = Union(
        (said("object", "target creature you control"), said("object", "target Equipment"))
    )
    worn = Is(Targeted(1), AttachedTo(YOUR_CREATURES))
    lost = Delay(
        Triggered(On(EventKind.CONTROL, Targeted(1), player=YOU), Attach(Targeted(1), None), worn),
        UntilNext(EVERYONE),
    )
    return Spell(
        sequence(
            Choose(pair),
            Apply(Targeted(1), (SetController(YOU),), THIS_TURN),
            Attach(Targeted(1), Targeted(0)),
            lost,
        )
    )


@written("Crafty Cutpurse", "548c3b63282a")
def crafty_cutpurse() -> Ability:
    return Triggered(
        THIS_ENTERS, Apply(YOU, (ComesToYou(On(EventKind.CREATE, player=OPPONENTS)),), THIS_TURN)
    )


@written("Midnight Crusader Shuttle", "f66614f103c5")
def midnight_crusader_shuttle() -> Ability:
    foe = DefendingPlayer()
    prize = Choose(Some(All(all_of(IS_CREATURE, ControlledBy(foe)))))
    taken = Those(Recall(Memory.SET_ASIDE, "those chosen"), YOURS)
    theft = sequence(
        prize,
        Apply(Recall(Memory.SET_ASIDE, "those chosen"), (SetController(YOU),), THIS_TURN),
        Tap(taken),
        SetAttacking(taken, foe, joins=True),
    )
    options = (
        Sacrifice(ACTOR, Some(All(all_of(IS_CREATURE, ControlledBy(ACTOR))))),
        As(YOU, theft),
    )
    return Triggered(THIS_ATTACKS, VillainousChoice(foe, options))


@written("The Valeyard", "feda257f19d4")
def the_valeyard() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.FACES_CHOICES_AGAIN),))


@written("Shapeshifter", "8bc306b00611")
def shapeshifter() -> Ability:
    size = SetStats(ChosenNumber(), Plus(Num(7), times(Num(-1), ChosenNumber())), defines=True)
    return Static(THIS, (size,), zone=ANYWHERE)


@written("Aura Graft", "24090e8ff725")
def aura_graft() -> Ability:
    aura = Target(0, All(all_of(HasSubtype("Aura"), AttachedTo(said("object", "permanents")))))
    hosts = All(
        all_of(
            HasType(PERMANENT),
            SuchThat(Not(Is(Targeted(0), AttachedTo(Tested())))),
            CanBear(Targeted(0)),
        )
    )
    return Spell(sequence(Apply(aura, (SetController(YOU),)), Attach(Targeted(0), Some(hosts))))


@written("Arcbound Wanderer", "e5b49bfecafa")
def arcbound_wanderer() -> Ability:
    entry = own(AsEnters(THIS, EnterWith(PLUS_ONE, ColorsSpent(THIS))))
    return Keyword("modular", (entry, *modular(1).parts[1:]), "sunburst")


@written("Bludgeon Brawl", "ddccd478058c")
def bludgeon_brawl() -> Ability:
    bonus = Static(Attached("equipped creature"), (Pump(X(), ZERO),))
    arms = GrantWhereX((said("keyword", "equip {X}"), bonus), StatOf(Stat.MANA_VALUE, RECIPIENT))
    return Finished(
        Static(
            All(all_of(HasType(ARTIFACT), Non(IS_CREATURE), Non(HasSubtype("Equipment")))),
            (AddTypes(0, ("Equipment",)), arms),
        )
    )


@written("Vodalian War Machine", "0fbb997435dc")
def vodalian_war_machine() -> Ability:
    crew = Did(On(EventKind.TAP, Tested(), THIS))
    return Triggered(THIS_DIES, Destroy(All(all_of(HasSubtype("Merfolk"), crew))))


@written("Primal Plasma", "5a8fa518f2b7")
def primal_plasma() -> Ability:
    forms = [
        ((3, 3), ()),
        ((2, 2), said("mods", "has flying")),
        ((1, 6), said("mods", "has defender")),
    ]
    ways = [
        EnterDefined((SetStats(Num(power), Num(toughness)), *more))
        for (power, toughness), more in forms
    ]
    return own(AsEnters(THIS, OneWay(tuple(ways))))


@written("Corrupted Shapeshifter", "665753ab1e97")
def corrupted_shapeshifter() -> Ability:
    forms = [(3, 3, "flying"), (2, 5, "vigilance"), (0, 12, "defender")]
    ways = [
        EnterDefined((SetStats(Num(p), Num(t)), Grant((Keyword(name),)))) for p, t, name in forms
    ]
    return own(AsEnters(THIS, OneWay(tuple(ways))))


@written("Primal Clay", "ce6998283dc6")
def primal_clay() -> Ability:
    wall = (AddTypes(0, ("Wall",)), *said("mods", "has defender"))
    forms = [(3, 3, ()), (2, 2, said("mods", "has flying")), (1, 6, wall)]
    ways = [
        EnterDefined((AddTypes(ARTIFACT | CREATURE), SetStats(Num(p), Num(t)), *more))
        for p, t, more in forms
    ]
    return own(AsEnters(THIS, OneWay(tuple(ways))))


@written("Guardian Beast", "d8e7f3b0e370")
def guardian_beast() -> Ability:
    on_it = all_of(
        AttachedTo(Recall(Memory.RULED)), SuchThat(Exists(Within(Tested(), BATTLEFIELD)))
    )
    fresh = Ruling(RuleKey.CANT_BE_ATTACHED, All(all_of(HasSubtype("Aura"), Non(on_it)), ANYWHERE))
    mods = (fresh, *said("mods", "have indestructible"), Ruling(RuleKey.CANT_CHANGE_CONTROL))
    return Static(
        said("object", "noncreature artifacts you control"),
        mods,
        said("condition", "~ is untapped"),
    )


@written("Incinerator of the Guilty", "6f55ff8d1b5b")
def incinerator_of_the_guilty() -> Ability:
    evidence = UseTotal(
        Spending.EXILE, cards_in(GRAVEYARD, YOU), Stat.MANA_VALUE, X(), EventKind.COLLECT_EVIDENCE
    )
    theirs = All(all_of(HasType(CREATURE | PLANESWALKER), ControlledBy(SUBJECT)))
    burn = Reflexive(Triggered(WhenDone(), DealDamage(THIS, theirs, X())))
    return Finished(
        Triggered(
            said("trigger", "whenever ~ deals combat damage to a player"),
            Attempt(PayAnyAmount(paying(evidence)), then=burn),
        )
    )


@written("Debt of Loyalty", "780b785ebc05")
def debt_of_loyalty() -> Ability:
    taken = Triggered(WhenDone(), Apply(Targeted(0), (SetController(YOU),)), immediate=True)
    return Spell(Regenerate(said("object", "target creature"), taken))


@written("Frenzied Saddlebrute", "4c2221f26f3a")
def frenzied_saddlebrute() -> Ability:
    theirs = Union((OPPONENTS, said("object", "planeswalkers your opponents control")))
    return Static(
        said("object", "creatures"), (Ruling(RuleKey.CAN_ATTACK_AS_THOUGH_IT_HAD_HASTE, theirs),)
    )


@written("Malik, Grim Manipulator", "dad30e511c5c")
def malik_grim_manipulator() -> Ability:
    theirs = Some(All(all_of(IS_CREATURE, ControlledBy(Targeted(0)))))
    picks = Nominate(Union((YOU, Targeted(0))), (theirs,), secret=True)
    return Triggered(
        THIS_ENTERS,
        sequence(
            Choose(said("player", "target opponent")), picks, Sacrifice(Targeted(0), Nominees())
        ),
    )


@written("Squall, Gunblade Duelist", "9335801b4feb")
def squall_gunblade_duelist() -> Ability:
    sized = AnyOf(
        tuple(
            [
                HasStat(stat, Comparison.EXACTLY, ChosenNumber())
                for stat in (Stat.POWER, Stat.TOUGHNESS)
            ]
        )
    )
    attack = said("trigger", "whenever one or more creatures attack one of your opponents")
    return Triggered(
        attack,
        DealDamage(THIS, DefendingPlayer(), StatOf(Stat.POWER, THIS)),
        Exists(Those(SUBJECT, sized)),
    )


@written("Tifa's Limit Break", "55527a50e218")
def tifas_limit_break() -> Ability:
    twice = [times(Num(2), StatOf(stat, RECIPIENT)) for stat in (Stat.POWER, Stat.TOUGHNESS)]
    triple = Apply(
        said("object", "target creature"), (Pump(twice[0], twice[1], signed=True),), THIS_TURN
    )
    return spree(
        "tiered",
        (
            (
                said("cost", "{0}"),
                said("instructions", "Target creature gets +2/+2 until end of turn."),
            ),
            (
                said("cost", "{2}"),
                said(
                    "instructions",
                    "Double target creature's power and toughness until end of turn.",
                ),
            ),
            (said("cost", "{6}{G}"), triple),
        ),
    )


@written("Spiny Starfish", "81e7551d588b")
def spiny_starfish() -> Ability:
    often = Tally(On(EventKind.REGENERATE, THIS))
    brood = changed(said("tokens", "a 0/1 blue Starfish creature token"), amount=often, who=YOU)
    return Triggered(AtStep(END, EVERYONE), brood, at_least(often))


@written("Jorn, God of Winter // Kaldring, the Rimestaff", "7bec891d35c0")
def jorn_god_of_winter() -> Ability:
    tapped = AsEnters(Union((THIS, Becoming(THIS))), EnterTapped())
    may = MayPlay(how=PERMITTED.provided(gains=(tapped,), gains_for=THIS_TURN), lands=True)
    return Activated(
        said("cost", "{T}"),
        Apply(said("object", "target snow permanent card in your graveyard"), (may,), THIS_TURN),
    )


@written("Ghostly Keybearer", "d4e6a62e5f45")
def ghostly_keybearer() -> Ability:
    room = said("object", "up to one target Room you control")
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        LockOrUnlock(room, locks=False),
    )


@written("Hit the Mother Lode", "ab8d3ab04d87")
def hit_the_mother_lode() -> Ability:
    short = Plus(Num(10), times(Num(-1), Recalled(Verb.DISCOVERED)))
    treasures = changed(said("tokens", "a tapped Treasure token"), amount=short)
    found = Exists(Recall(Verb.DISCOVERED, "discovered card"))
    return Spell(sequence(said("instructions", "Discover 10."), If(found, As(YOU, treasures))))


@written("Thieving Skydiver", "beb9824ed181")
def thieving_skydiver() -> Ability:
    cost = said("cost", "{X}")
    return Keyword("kicker", (changed(optional(ExtraCost.KICKER, cost), least_x=1),), "{X}")


@written("Thieving Skydiver", "84ac56384c33")
def thieving_skydiver_2() -> Ability:
    prize = Target(
        0, All(all_of(HasType(ARTIFACT), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, X())))
    )
    worn = If(Is(Targeted(0), HasSubtype("Equipment")), Attach(Targeted(0), THIS))
    kicked = Is(THIS, CastWith(ExtraCost.KICKER))
    return Finished(
        Triggered(THIS_ENTERS, sequence(Apply(prize, (SetController(YOU),)), worn), kicked)
    )
