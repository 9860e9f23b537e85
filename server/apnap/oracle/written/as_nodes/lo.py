"""Entries for cards under L, from Lo on."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    AddTypes,
    SetColors,
    SetName,
    SetTypes,
)
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.noted_types import NoteNewType
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach, OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import shield
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, SetLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import WillEnterWith
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    NO_COST,
    Activated,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Condition
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.terms import (
    BASIC,
    BATTLEFIELD,
    BLACK,
    BLUE,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LEGENDARY,
    LIBRARY,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, IsOneOf, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, Per, enters
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.how_cast import CastWith, OtherCardThan
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.players import (
    ControllerOf,
    LowestOf,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
    StartingLife,
)
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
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
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    THIS_ENTERS,
    YOUR_CREATURES,
    activated_keyword,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import minus, said
from apnap.oracle.written.combat_parts import SINGLED_OUT, pacified_unless_paid, singling_out
from apnap.oracle.written.copying_parts import THE_TOKENS
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_CHOSEN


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


@written("Locket of Yesterdays", "d9e3208029c2")
def locket_of_yesterdays() -> Ability:
    same = cards_in(
        GRAVEYARD, YOU, all_of(Shares(Aspect.NAME, RECIPIENT), OtherCardThan(RECIPIENT))
    )
    return Static(YOU, (ChangeCost(ManaCost(1), CountOf(same), spells=IsA(Sort.SPELL)),))


@written("Lodestone Bauble", "c13e92a8e830")
def lodestone_bauble() -> Ability:
    lands = All(
        all_of(HasSupertype(BASIC), HasType(LAND), IsA(Sort.CARD), Alike(Aspect.OWNER)), GRAVEYARD
    )
    later = said("instructions", "You draw a card at the beginning of the next turn's upkeep.")
    owner, other = [
        changed(later, ability=changed(later.ability, effect=Draw(who, ONE)))
        for who in (OwnerOf(Targeted(0)), ChosenPlayer())
    ]
    back = sequence(Put(Targeted(0), LIBRARY, order=Arrangement.ANY), owner)
    effect = sequence(
        Choose(Target(0, lands, ZERO, Num(4))),
        If(Exists(Targeted(0)), back, sequence(ChoosePlayer(EVERYONE), other)),
    )
    return Finished(Activated(said("cost", "{1}, {T}, Sacrifice this artifact"), effect))


@written("Loki, God of Mischief", "6066b6cd9a25")
def loki_god_of_mischief() -> Ability:
    ability = All(IsA(Sort.ABILITY), STACK)
    aimed = On(EventKind.TARGET, Union((EVERYONE, said("group", "permanents"))), ability, YOU)
    return Triggered(aimed, Draw(YOU, ONE), per_turn=1)


@written("Lolth, Spider Queen", "415864801908")
def lolth_spider_queen() -> Ability:
    hit = On(
        EventKind.DAMAGE, OPPONENTS, YOUR_CREATURES, manner=Manner.COMBAT, once_per=Per.SUBJECT
    )
    lost = Tally(On(EventKind.LOSE_LIFE, player=SUBJECT), total=True)
    drain = Triggered(
        hit,
        LoseLife(SUBJECT, minus(Num(8), lost)),
        Compare(lost, Comparison.LESS_THAN, Num(8)),
        COMMAND,
    )
    emblem = GetEmblem(YOU, Face("Emblem", abilities=(drain,)))
    return loyalty(said("loyalty cost", "-8"), emblem)


@written("Long List of the Ents", "2c2eff91e344")
def long_list_of_the_ents() -> Ability:
    cast = On(EventKind.CAST, All(all_of(IS_CREATURE, HasChosen(Chosen.TYPE)), STACK), player=YOU)
    return Triggered(
        WhenDone(),
        sequence(
            NoteNewType(), Delay(Triggered(cast, WillEnterWith(SUBJECT, PLUS_ONE, ONE)), THIS_TURN)
        ),
    )


@written("Long Rest", "09a86b9e3228")
def long_rest() -> Ability:
    back = said(
        "clause",
        "return X target cards with different mana values from your graveyard to your hand",
    )
    rested = If(at_least(CountOf(Recall(Verb.PUT_IN_HAND)), Num(8)), SetLife(YOU, StartingLife()))
    return Spell(sequence(back, rested, Put(THIS, EXILE)))


@written("Longstalk Brawl", "f3dbe0f9bd5a")
def longstalk_brawl() -> Ability:
    mine = said("target", "target creature you control")
    theirs = said("target", "target creature you don't control")
    gift = Is(THIS, CastWith(ExtraCost.GIFT))
    return Spell(
        sequence(
            Choose(mine), Choose(theirs), If(gift, AddCounters(mine, PLUS_ONE)), Fight(mine, theirs)
        )
    )


@written("Loot Dispute", "4c75dcd8f6fe")
def loot_dispute() -> Ability:
    holder = PlayersWho(EVERYONE, HasStanding(ACTOR, Designation.INITIATIVE))
    attack = On(EventKind.ATTACK, source=holder, player=YOU, once_per=Per.ALL)
    return Triggered(attack, said("clause", "create a Treasure token"))


@written("Lord of the Nazgûl", "578b36fc095c")
def lord_of_the_nazgul() -> Ability:
    bearers = Designated(Designation.RING_BEARER)
    return Static(said("object", "Wraiths you control"), (Grant((shield("protection", bearers),)),))


@written("Lore Seeker", "12962d130602")
def lore_seeker() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Lost in Thought", "366a4878a66c")
def lost_in_thought() -> tuple[Ability, ...]:
    return pacified_unless_paid(said("cost", "Exile three cards from your graveyard"))


@written("Loxodon Lifechanter", "78a2930cb063")
def loxodon_lifechanter() -> Ability:
    total = said("amount", "the total toughness of creatures you control")
    return Triggered(enters(THIS), Attempt(SetLife(YOU, total)))


@written("Loxodon Peacekeeper", "652b5bffa216")
def loxodon_peacekeeper() -> Ability:
    lowest = PlayersWho(EVERYONE, at_least(LowestOf(EVERYONE, LifeOf(ACTOR)), LifeOf(ACTOR)))
    give = Apply(THIS, (SetController(ChosenPlayer()),))
    return Triggered(AtStep(UPKEEP, YOU), sequence(ChoosePlayer(lowest), give))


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


@written("Lucy MacLean, Positively Armed", "138f47183f55")
def lucy_maclean_positively_armed() -> Ability:
    gift = OnceEachTurn(CreateCopy(Target(0, OtherPlayers(ControllerOf(SUBJECT))), SUBJECT))
    generous = Both((Exists(THE_TOKENS), IsOneOf(Targeted(0), OPPONENTS)))
    return Triggered(
        said("event", "a token enters"), Attempt(gift, then=If(generous, Draw(YOU, ONE)))
    )


@written("Ludevic, Necrogenius // Olag, Ludevic's Hubris", "c4afcfd4370b")
def ludevic_necrogenius() -> Ability:
    cards = Those(ExiledWith(), IS_CREATURE)
    looks = (
        SetName("Olag, Ludevic's Hubris"),
        SetStats(Num(4), Num(4)),
        SetColors(BLUE | BLACK, add=True),
        AddTypes(subtypes=("Zombie",), supertypes=LEGENDARY),
    )
    mimic = Apply(THIS, (BecomeCopy(THE_CHOSEN, looks),))
    effect = sequence(
        DefineX(CountOf(cards)), Choose(Some(cards)), mimic, AddCounters(THIS, PLUS_ONE, X())
    )
    return Triggered(On(EventKind.TRANSFORM, THIS), effect, immediate=True)


@written("Lumbering Megasloth", "7e55897128d4")
def lumbering_megasloth() -> Ability:
    return OwnCost(
        ChangeCost(ManaCost(1), CountersOn("", Union((EVERYONE, All(HasType(PERMANENT))))))
    )


@written("Luminate Primordial", "709bca28f6fa")
def luminate_primordial() -> Ability:
    exile = said(
        "statement", "for each opponent, exile up to one target creature that player controls"
    )
    one = Recall(Memory.EACH)
    gain = GainLife(ControllerOf(one), StatOf(Stat.POWER, one))
    return Triggered(
        THIS_ENTERS, sequence(exile, ForEach(one.name, Those(Targeted(0), HasType(CREATURE)), gain))
    )


@written("Lurking Automaton", "90d36ccd49df")
def lurking_automaton() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Lush Growth", "6398cc0d621e")
def lush_growth() -> Ability:
    return Static(Attached("enchanted land"), (SetTypes(0, ("Mountain", "Forest", "Plains")),))


@written("Luxior, Giada's Gift", "51d9210859d6")
def luxior_giadas_gift() -> Ability:
    walker = Target(0, said("group", "planeswalkers you control"))
    made = activated_keyword(
        "equip",
        Costs(ManaCost(1)),
        NO_COST,
        Attach(THIS, walker, CREATURE),
        activation=AS_A_SORCERY,
    )
    return changed(made, detail="planeswalker {1}")


@written("Lynde, Cheerful Tormentor", "805976471f2d")
def lynde_cheerful_tormentor() -> Ability:
    curse = Choose(singling_out(Some(All(all_of(HasSubtype("Curse"), AttachedTo(YOU))))))
    draw = If(Is(SINGLED_OUT, AttachedTo(OPPONENTS)), Draw(YOU, Num(2)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(curse, then=sequence(Attach(SINGLED_OUT, Some(OPPONENTS)), draw)),
    )
