"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import MillUntil
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.abilities import Borrow, BorrowKeywords, Grant
from apnap.engine.mechanics.continuous.control import PassControl
from apnap.engine.mechanics.continuous.copying import BecomeCopy, EnterAsCopy, StartingLoyalty
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.text import (
    ChangeText,
    EnterExchangingText,
    ExchangeText,
    FullText,
)
from apnap.engine.mechanics.continuous.types_and_colors import IsChosen, RemoveTypes, SetColors
from apnap.engine.mechanics.game.turn_structure import InAddedPhase
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChosenPlayer,
    HasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.linked_objects import LastChosen
from apnap.engine.mechanics.instructions.noting import (
    NotedNumber,
    NotedPlayers,
    NoteNumber,
    NoteTarget,
    TriggeredBy,
)
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.craft import CraftedWith, HasActivatedMana
from apnap.engine.mechanics.keywords.protected import ProtectedFromColor
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.noting import NotedMana, NoteManaTypes
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.mana.spending_bans import SpendNoMana, SpendOthersAsColorless
from apnap.engine.mechanics.mana.types import CommanderIdentity
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterWith
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, ActivateForFree
from apnap.engine.mechanics.spells.chosen_costs import UseSome, Worth
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf, LifeBan
from apnap.engine.mechanics.spells.granted_keywords import GrantAtManaCost, ItsManaCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PayInstead
from apnap.engine.mechanics.spells.values_of_x import ActivatedWithX, DoubleX
from apnap.engine.mechanics.spells.varied_costs import UseVaried
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    NO_COST,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BASIC,
    BATTLEFIELD,
    BLACK,
    COLOR_NAMES,
    CREATURE,
    DRAW,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LEGENDARY,
    LIBRARY,
    MAIN1,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    RED,
    SORCERY,
    STACK,
    WHITE,
    bits_in,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Plus,
    Recalled,
    Share,
    StatOf,
    Tally,
    Times,
    X,
)
from apnap.engine.phrases.arithmetic import Least, PowerOfTwo
from apnap.engine.phrases.caused_events import ByOwnEffect
from apnap.engine.phrases.characteristics import Aspect, HasX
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
from apnap.engine.phrases.counters import CantGetCounters, CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, dies, enters
from apnap.engine.phrases.excess_damage import ExcessDealtTo, LethalDamage
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import CastFrom, ManaSpent, OtherCardThan, TimesPaid
from apnap.engine.phrases.narrowed_events import ByKeyword, While
from apnap.engine.phrases.off_battlefield import OffBattlefield
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import CommanderCasts, ControllerOf, OwnerOf
from apnap.engine.phrases.positions import Newest, TopCards
from apnap.engine.phrases.qualities import (
    HasActivated,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import (
    AbilityOfKind,
    FromSource,
    SourceOf,
    Targets,
    TargetsOf,
    ThisAbility,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import JustDiscarded
from apnap.engine.phrases.triggerings import CausesTriggering, ThatTriggered
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.face_down import TurnFaceUp
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.activated import crafting
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    HASTE,
    IS_CREATURE,
    SACRIFICE_SELF,
    YOUR_CREATURES,
    YOURS,
    activated_keyword,
    cast_way,
    keyword,
)
from apnap.oracle.grammar.layouts.merging import melding
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.every_zone import ALL_IN_EVERY_ZONE, everywhere
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Opal Palace", "b17069af999a")
def opal_palace() -> Ability:
    counters = EnterWith(PLUS_ONE, CommanderCasts(SUBJECT))
    rider = WhenSpent(IsA(Sort.COMMANDER), (AsEnters(Becoming(SUBJECT), counters),), THIS_TURN)
    rider = changed(rider, spells=all_of(rider.spells, OwnedBy(YOU)))
    return Finished(
        Activated(
            said("cost", "{1}, {T}"), AddMana(YOU, palette=CommanderIdentity(), riders=(rider,))
        )
    )


@written("Hogaak, Arisen Necropolis", "e741cbeac8e0")
def hogaak_arisen_necropolis() -> Ability:
    return OwnCost(SpendNoMana())


@written("Unbound Flourishing", "58cbfda48687")
def unbound_flourishing() -> Ability:
    spell = All(all_of(HasType(PERMANENT), HasX()), STACK)
    return Finished(Triggered(On(EventKind.CAST, spell, player=YOU), DoubleX(SUBJECT)))


@written("Unbound Flourishing", "46a9addb526e")
def unbound_flourishing_2() -> Ability:
    cast = On(EventKind.CAST, All(all_of(HasType(INSTANT | SORCERY), HasX()), STACK), player=YOU)
    ability = All(all_of(IsA(Sort.ABILITY), ActivatedWithX()), STACK)
    activate = On(EventKind.ACTIVATE, ability, player=YOU, swapped=True)
    return Finished(
        Triggered(EitherEvent((cast, activate)), CopySpell(YOU, SUBJECT, new_targets=True))
    )


@written("Teferi, Mage of Zhalfir", "a6447ab2a260")
def teferi_mage_of_zhalfir() -> tuple[Ability, ...]:
    cards = all_of(HasType(CREATURE), IsA(Sort.CARD), OwnedBy(YOU))
    offered = Static(EVERYONE, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(cards, STACK)),))
    return (*everywhere((OffBattlefield(cards),), said("mod", "have flash")), offered)


@written("Cursed Mirror", "d451aeaabae8")
def cursed_mirror() -> Ability:
    return Static(THIS, (EnterAsCopy(CREATURES, (HASTE,), duration=THIS_TURN),))


@written("Nowhere to Run", "6ad77777e04d")
def nowhere_to_run() -> tuple[Ability, ...]:
    theirs = said("group", "creatures your opponents control")
    no_ward = Retrigger(theirs, None, never=True, keyword="ward")
    return Static(theirs, (Ruling(RuleKey.TARGETABLE_DESPITE_HEXPROOF),)), Static(
        EVERYONE, (no_ward,)
    )


@written("New Blood", "389f608d71ca")
def new_blood() -> Ability:
    vampire = Apply(Targeted(0), (ChangeText((WordSort.CREATURE_TYPE,), "Vampire"),))
    return Spell(sequence(said("instructions", "Gain control of target creature."), vampire))


@written("Ram Through", "45f875961b14")
def ram_through() -> Ability:
    mine, other = Target(0, YOUR_CREATURES), Target(1, said("group", "creatures you don't control"))
    dealer, victim, power = Targeted(0), Targeted(1), StatOf(Stat.POWER, Targeted(0))
    lethal = Least((power, LethalDamage(victim, dealer)))
    rest = DealDamage(dealer, ControllerOf(victim), Plus(power, Times(Num(-1), lethal)))
    spills = Together((DealDamage(dealer, victim, lethal), rest))
    blow = If(Is(dealer, HasKeyword("trample")), spills, DealDamage(dealer, victim, power))
    return Finished(Spell(sequence(Choose(mine), Choose(other), blow)))


@written("Drain Life", "a71a7bbd3d69")
def drain_life() -> Ability:
    victim, dealt = Targeted(0), Recalled(Verb.DAMAGED)
    before = Plus(LifeOf(victim), CountersOn("loyalty", victim))
    limited = Either((IsOneOf(victim, EVERYONE), Is(victim, HasType(PLANESWALKER))))
    toughness = Depending(Is(victim, IS_CREATURE), StatOf(Stat.TOUGHNESS, victim), dealt)
    gain = GainLife(YOU, Least((dealt, Depending(limited, NotedNumber(), dealt), toughness)))
    target = Choose(changed(said("recipient", "any target"), slot=0))
    return Finished(
        Spell(sequence(target, NoteNumber(before), DealDamage(THIS, victim, X()), gain))
    )


@written("Niv-Mizzet Reborn", "6fca37de87ee")
def niv_mizzet_reborn() -> Ability:
    colors = bits_in(ANY_COLOR)
    pairs = [(one, other) for one in colors for other in colors if one < other]
    exact = [all_of(HasColor(a), HasColor(b), Non(HasColor(ANY_COLOR - a - b))) for a, b in pairs]
    chosen = Union(tuple([Some(Those(PILE, fits)) for fits in exact]))
    rest = Put(REST, LIBRARY, position=-1, order=Arrangement.RANDOM)
    reveal = Look(YOU, TopCards(YOU, Num(10)), reveal=True)
    return Finished(Triggered(enters(THIS), sequence(reveal, Put(chosen, HAND), rest)))


@written("Volrath's Shapeshifter", "aaa1de729e70")
def volraths_shapeshifter() -> Ability:
    top = Newest(cards_in(GRAVEYARD, YOU))
    discard = Finished(Activated(said("cost", "{2}"), Discard(YOU, Some(cards_in(HAND, ACTOR)))))
    return Static(THIS, (FullText(top, (discard,)),), Is(top, IS_CREATURE))


@written("Ob Nixilis, the Adversary", "fbcf6daadc10")
def ob_nixilis_the_adversary() -> Ability:
    victim = UseObjects(
        Spending.SACRIFICE, All(all_of(IS_CREATURE, HasStat(Stat.POWER, Comparison.EXACTLY, X())))
    )
    cost = AdditionalCost((Costs(parts=(victim,)),), ExtraCost.CASUALTY, optional=True)
    copy = CopySpell(
        YOU, THIS, exceptions=(RemoveTypes(supertypes=LEGENDARY), StartingLoyalty(X()))
    )
    paid = at_least(TimesPaid(ExtraCost.CASUALTY))
    return keyword(
        "casualty", cost, Triggered(On(EventKind.CAST, THIS), copy, paid, STACK), detail="X"
    )


@written("Forge Anew", "caec6c597c09")
def forge_anew() -> Ability:
    first = Not(at_least(Tally(On(EventKind.ACTIVATE, player=YOU, tag=Tag.EQUIP))))
    return Static(YOU, (ActivateForFree(AbilityKind(tag=Tag.EQUIP), Both((TurnOf(YOU), first))),))


@written("Curie, Emergent Intelligence", "7917f54116de")
def curie_emergent_intelligence() -> Ability:
    hit = said("event", "~ deals combat damage to a player")
    return Triggered(hit, Draw(YOU, StatOf(Stat.BASE_POWER, THIS)))


@written("Curie, Emergent Intelligence", "a44afec0cd93")
def curie_emergent_intelligence_2() -> Ability:
    hit = said("event", "~ deals combat damage to a player")
    draws = Grant((Triggered(hit, Draw(YOU, StatOf(Stat.BASE_POWER, THIS))),))
    cost = said("cost", "{1}{U}, Exile another nontoken artifact creature you control")
    return Finished(Activated(cost, Apply(THIS, (BecomeCopy(Recall(Verb.EXILED), (draws,)),))))


@written("Mathemagics", "38bcb1009875")
def mathemagics() -> Ability:
    return Spell(Draw(said("player", "target player"), PowerOfTwo(X())))


@written("Professor Hojo", "5dfeaf213050")
def professor_hojo() -> Ability:
    aimed = All(all_of(AbilityOfKind(triggered=False), Targets(YOUR_CREATURES)), STACK)
    first = Not(at_least(Tally(On(EventKind.ACTIVATE, source=aimed, player=YOU))))
    kind = AbilityKind(targets=YOUR_CREATURES)
    return Static(
        YOU,
        (
            ChangeCost(
                ManaCost(2), abilities=kind, condition=Both((TurnOf(YOU), first)), aimed=True
            ),
        ),
    )


@written("Karn's Sylex", "c142cf657238")
def karns_sylex() -> Ability:
    return Static(EVERYONE, (LifeBan(HasType(0)),))


@written("Omni-Changeling", "be55d666d468")
def omni_changeling() -> Ability:
    return Static(THIS, (EnterAsCopy(CREATURES, (Grant((Keyword("changeling"),)),)),))


@written("Doc Aurlock, Grizzled Genius", "a2ace2aba6b0")
def doc_aurlock_grizzled_genius() -> Ability:
    in_hand = Among(cards_in(HAND, YOU))
    return Static(YOU, (ChangeCost(ManaCost(2), abilities=AbilityKind(in_hand, Tag.PLOT)),))


@written("Mistbind Clique", "e8a57945952f")
def mistbind_clique() -> Ability:
    exiled = ByKeyword(Moves(All(HasSubtype("Faerie")), BATTLEFIELD, EXILE), "champion")
    return Triggered(
        While(exiled, Is(SOURCE, Among(THIS))),
        said("instructions", "Tap all lands target player controls."),
    )


@written("Strict Proctor", "3d665019c3cf")
def strict_proctor() -> Ability:
    toll = Attempt(
        Pay(Costs(ManaCost(2))), ControllerOf(ThatTriggered()), otherwise=Counter(ThatTriggered())
    )
    return Finished(Triggered(CausesTriggering(All(HasType(PERMANENT))), toll))


@written("Aboleth Spawn", "a0efddc49476")
def aboleth_spawn() -> Ability:
    entering = CausesTriggering(said("group", "creatures your opponents control"), own=True)
    return Finished(Triggered(entering, Attempt(CopySpell(YOU, ThatTriggered(), new_targets=True))))


@written("Oblivious Bookworm", "807ab7fc0998")
def oblivious_bookworm() -> Ability:
    came = Moves(All(Status(State.FACE_DOWN)), to=BATTLEFIELD, player=YOU)
    turned = On(EventKind.TURN_FACE_UP, player=YOU)
    excused = Either((at_least(Tally(came)), at_least(Tally(turned))))
    discard = If(Not(excused), said("instructions", "Discard a card."))
    return Triggered(AtStep(END, YOU), Attempt(Draw(YOU, ONE), then=discard))


@written("Helm of Obedience", "fe9a15eb1be5")
def helm_of_obedience() -> Ability:
    found = Recall(Verb.FOUND)
    mill = MillUntil(Target(0, OPPONENTS), all_of(IS_CREATURE, IsA(Sort.CARD)), X())
    take = If(Exists(found), sequence(SACRIFICE_SELF, Put(Some(found), BATTLEFIELD)))
    return Finished(Activated(said("cost", "{X}, {T}"), sequence(mill, take)).instructed(least_x=1))


@written("Pyxis of Pandemonium", "9c96f438d191")
def pyxis_of_pandemonium() -> Ability:
    put = Put(Those(ExiledWith(), HasType(PERMANENT)), BATTLEFIELD, owner_controls=True)
    return Activated(
        said("cost", "{7}, {T}, Sacrifice this artifact"), sequence(TurnFaceUp(ExiledWith()), put)
    )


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


@written("Clown Car", "3eabbe944f0a")
def clown_car() -> Ability:
    odd, even = [
        Plus(Plus(TimesRolled(n, n), TimesRolled(n + 2, n + 2)), TimesRolled(n + 4, n + 4))
        for n in (1, 2)
    ]
    robots = changed(
        said("instructions", "Create a 1/1 white Clown Robot artifact creature token."), amount=odd
    )
    return Triggered(
        enters(THIS), sequence(RollDice(YOU, 6, X()), robots, AddCounters(THIS, PLUS_ONE, even))
    )


@written("Pox", "8781cceb771e")
def pox() -> Ability:
    def third(group: Selector) -> Selector:
        return Some(group, Share(CountOf(group), 3), Share(CountOf(group), 3))

    own = [All(all_of(HasType(kind), ControlledBy(ACTOR))) for kind in (CREATURE, LAND)]
    life = LoseLife(EVERYONE, Share(LifeOf(ACTOR), 3))
    return Finished(
        Spell(
            sequence(
                life,
                Discard(EVERYONE, third(cards_in(HAND, ACTOR))),
                *[Sacrifice(EVERYONE, third(group)) for group in own],
            )
        )
    )


@written("Rain of Gore", "41a0a3d49d64")
def rain_of_gore() -> Ability:
    gain = ByOwnEffect(On(EventKind.GAIN_LIFE, player=EVERYONE))
    loss = Triggered(gain, LoseLife(PLAYER, Recalled(Memory.AMOUNT)))
    return Finished(Static(YOU, (Instead(gain, loss),)))


@written("One with the Multiverse", "0776bbd344fe")
def one_with_the_multiverse() -> Ability:
    spells = all_of(IsA(Sort.SPELL), CastFrom(HAND | LIBRARY))
    return Static(YOU, (PayInstead(spells, FREE_CAST, once=True),), TurnOf(YOU))


@written("Vanille, Cheerful l'Cie", "e1c379168856")
def vanille_cheerful_lcie() -> Ability:
    both_yours, meld = melding(IS_CREATURE, "Fang, Fearless l'Cie", "Ragnarok, Divine Deliverance")
    return Triggered(
        AtStep(MAIN1, YOU), Attempt(Pay(said("cost", "{3}{B}{G}")), then=meld), both_yours
    )


@written("Melira, the Living Cure", "87430ec7640e")
def melira_the_living_cure() -> Ability:
    poison = On(EventKind.PUT_COUNTERS, YOU, counter="poison")
    one = sequence(AddCounters(YOU, "poison"), Apply(YOU, (CantGetCounters("poison"),), THIS_TURN))
    return Finished(Static(YOU, (Instead(poison, Triggered(poison, one)),)))


@written("Melira, the Living Cure", "c556fd434a4b")
def melira_the_living_cure_2() -> Ability:
    saved = Choose(Target(0, All(all_of(HasType(CREATURE | ARTIFACT), Other()))))
    back = Triggered(dies(Targeted(0)), Put(SUBJECT, BATTLEFIELD, owner_controls=True))
    return Finished(Activated(said("cost", "Exile ~"), sequence(saved, Delay(back, THIS_TURN))))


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


@written("Lim-Dûl's Vault", "b8e988c0aedf")
def lim_duls_vault() -> Ability:
    five = TopCards(YOU, Num(5))
    again = sequence(Put(five, LIBRARY, position=-1, order=Arrangement.ANY), Again())
    dig = Process(sequence(Look(YOU, five), Attempt(Pay(said("cost", "Pay 1 life")), then=again)))
    return Finished(Spell(sequence(dig, Shuffle(YOU, five))))


@written("Koh, the Face Stealer", "a85d63e46cae")
def koh_the_face_stealer() -> Ability:
    return Static(THIS, (Borrow(LastChosen(), triggers=True),))


@written("Dauntless Bodyguard", "831219e0ffd5")
def dauntless_bodyguard() -> Ability:
    return Activated(
        said("cost", "Sacrifice this creature"),
        Apply(LastChosen(), said("mod", "gains indestructible"), THIS_TURN),
    )


@written("Éowyn, Fearless Knight", "dab7cd8919dc")
def eowyn_fearless_knight() -> Ability:
    bigger = all_of(
        IS_CREATURE,
        ControlledBy(OPPONENTS),
        HasStat(Stat.POWER, Comparison.GREATER_THAN, StatOf(Stat.POWER, THIS)),
    )
    gains = [
        If(
            Is(Targeted(0), HasColor(bit)),
            said(
                "instructions",
                f"Legendary creatures you control gain protection from {name} until end of turn.",
            ),
        )
        for bit, name in COLOR_NAMES.items()
    ]
    return Triggered(enters(THIS), sequence(Put(Target(0, All(bigger)), EXILE), *gains))


@written("Keeper of the Dead", "a296da19dd7c")
def keeper_of_the_dead() -> Ability:
    theirs, yours = [CountOf(cards_in(GRAVEYARD, who, IS_CREATURE)) for who in (Targeted(0), YOU)]
    behind = OwnCost(LegalOnlyIf(at_least(yours, Plus(theirs, Num(2)))))
    victim = Target(1, All(all_of(Non(HasColor(BLACK)), IS_CREATURE, ControlledBy(Targeted(0)))))
    return Finished(
        Activated(
            said("cost", "{B}, {T}"),
            sequence(Choose(Target(0, OPPONENTS)), Destroy(victim)),
            modifiers=(behind,),
        )
    )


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


@written("Mercurial Transformation", "5766778ce408")
def mercurial_transformation() -> Ability:
    forms = (
        "Frog creature with base power and toughness 1/1",
        "Octopus creature with base power and toughness 4/4",
    )
    ways = [
        Apply(
            Targeted(0), said("mods", f"loses all abilities and becomes a blue {form}"), THIS_TURN
        )
        for form in forms
    ]
    return Spell(sequence(Choose(said("object", "target nonland permanent")), OneWay(tuple(ways))))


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


@written("Ward of Bones", "ea36ca41bff5")
def ward_of_bones() -> Ability:
    kinds = [HasType(kind) for kind in (CREATURE, ARTIFACT, ENCHANTMENT)]
    bans = []
    for kind in kinds:
        theirs, yours = [
            CountOf(All(all_of(kind, ControlledBy(who)))) for who in (Recall(Memory.RULED), YOU)
        ]
        bans.append(
            Ruling(
                RuleKey.CANT_CAST, All(kind, STACK), Compare(theirs, Comparison.GREATER_THAN, yours)
            )
        )
    return Finished(Static(OPPONENTS, tuple(bans)))


@written("Escaped Shapeshifter", "bc20ac864ad9")
def escaped_shapeshifter() -> tuple[Ability, ...]:
    lender = all_of(IS_CREATURE, ControlledBy(OPPONENTS), Non(Named("Escaped Shapeshifter")))
    protections = [
        Static(
            THIS,
            said("mod", f"has protection from {name}"),
            Exists(All(all_of(lender, ProtectedFromColor(bit)))),
        )
        for bit, name in COLOR_NAMES.items()
    ]
    return (
        Static(THIS, (BorrowKeywords(All(lender), ("flying", "first strike", "trample")),)),
        *protections,
    )


@written("Indominus Rex, Alpha", "e42353540819")
def indominus_rex_alpha() -> Ability:
    names = (
        "flying, first strike, double strike, deathtouch, hexproof, haste, indestructible,"
        " lifelink, menace, reach, trample, vigilance"
    )
    cards = Some(cards_in(HAND, ACTOR, all_of(IS_CREATURE, OtherCardThan(THIS))), ZERO, None)
    having = {name: HasKeyword(name) for name in names.split(", ")} | {
        "hexproof": AnyOf((HasKeyword("hexproof"), HasKeyword("hexproof from")))
    }
    counters = [
        If(Is(Recall(Verb.DISCARDED), fits), EnterWith(name, ONE)) for name, fits in having.items()
    ]
    return Finished(Static(THIS, (AsEnters(THIS, sequence(Discard(YOU, cards), *counters)),)))


@written("Deadpool, Trading Card", "78805c10cf2f")
def deadpool_trading_card() -> Ability:
    return Static(THIS, (EnterExchangingText(All(all_of(IS_CREATURE, Other()))),))


@written("Exchange of Words", "da20c74eeeaa")
def exchange_of_words() -> Ability:
    two = said("object", "two target creatures")
    return Triggered(
        enters(THIS),
        ExchangeText(two, said("duration", "for as long as ~ remains on the battlefield")),
    )


@written("Artificial Evolution", "5fa8108b5165")
def artificial_evolution() -> Ability:
    change = ChangeText((WordSort.CREATURE_TYPE,), barred=("Wall",))
    return Spell(Apply(said("object", "target spell or permanent"), (change,)))


@written("Balduvian Shaman", "a7c3fd299d21")
def balduvian_shaman() -> Ability:
    fits = all_of(
        HasColor(WHITE), HasType(ENCHANTMENT), YOURS, Non(HasKeyword("cumulative upkeep"))
    )
    mods = (ChangeText((WordSort.COLOR,)), Grant((said("keyword", "cumulative upkeep {1}"),)))
    return Activated(said("cost", "{T}"), Apply(Target(0, All(fits)), mods))


@written("Herigast, Erupting Nullkite", "2d0e89dc9c61")
def herigast_erupting_nullkite() -> Ability:
    victim = UseSome(Spending.SACRIFICE, CREATURES, 1, 1, worth=Worth.MANA_VALUE)
    way = CastWay(WayToCast.EMERGE, NOWHERE, extra=Costs(parts=(victim,)))
    return Static(YOU, (PayInstead(all_of(IS_CREATURE, IsA(Sort.SPELL)), way),))


@written("Falkenrath Gorger", "5aed7da3aa45")
def falkenrath_gorger() -> Ability:
    madness = rewrite(
        said("keyword", "madness {0}"), Costs, lambda _: Costs(parts=(ItsManaCost(),))
    )
    cards = OffBattlefield(all_of(HasSubtype("Vampire"), IS_CREATURE, IsA(Sort.CARD), OwnedBy(YOU)))
    return everywhere((cards,), (GrantAtManaCost((changed(madness, detail="(its mana cost)"),)),))


@written("Nethergoyf", "07af1de1fe91")
def nethergoyf() -> Ability:
    exile = UseVaried(Spending.EXILE, cards_in(GRAVEYARD, YOU, Other()), Aspect.CARD_TYPE, 4)
    return cast_way("escape", Costs(said("mana", "{2}{B}"), (exile,)), zone=GRAVEYARD)


@written("Celestial Dawn", "5e77d977ffad")
def celestial_dawn() -> Ability:
    return Static(YOU, (SpendOthersAsColorless(WHITE),))


@written("Bumi, Unleashed", "44102fc31e20")
def bumi_unleashed() -> Ability:
    more = said(
        "instructions",
        "Untap all lands you control. After this phase, there is an additional combat phase.",
    )
    ban = Apply(
        said("group", "nonland creatures"),
        (Ruling(RuleKey.CANT_ATTACK, condition=InAddedPhase()),),
        THIS_TURN,
    )
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(more, ban))


@written("Interdict", "f65c96a61866")
def interdict() -> Ability:
    source = FromSource(
        all_of(HasType(ARTIFACT | CREATURE | ENCHANTMENT | LAND), Among(All(HasType(PERMANENT))))
    )
    ability = Target(
        0, All(all_of(IsA(Sort.ABILITY), AbilityOfKind(triggered=False), source), STACK)
    )
    ban = Apply(SourceOf(Targeted(0)), (Ruling(RuleKey.CANT_ACTIVATE),), THIS_TURN)
    return Finished(Spell(sequence(Counter(ability), ban, Draw(YOU, ONE))))


@written("Island Sanctuary", "fea6afa3f6fc")
def island_sanctuary() -> Ability:
    draw = While(On(EventKind.DRAW, player=YOU), Both((TurnOf(YOU), During((DRAW,)))))
    grounded = All(all_of(IS_CREATURE, Non(HasKeyword("flying")), Non(HasKeyword("islandwalk"))))
    safe = Apply(grounded, (Ruling(RuleKey.CANT_ATTACK, YOU),), UntilNext())
    return Finished(Static(YOU, (Instead(draw, Triggered(draw, safe), optional=True),)))


@written("Laquatus's Champion", "9c6100886dea")
def laquatuss_champion() -> tuple[Ability, ...]:
    own = All(all_of(TriggeredBy(enters(THIS)), FromSource(Among(THIS))), STACK)
    note = Triggered(On(EventKind.TARGET, EVERYONE, own), NoteTarget(), immediate=True)
    gain = GainLife(Union((NotedPlayers(), TargetsOf(own))), Num(6))
    return Finished(note), Finished(Triggered(Moves(THIS, BATTLEFIELD), gain))


@written("Mycosynth Lattice", "25efff507252")
def mycosynth_lattice() -> tuple[Ability, ...]:
    return (*everywhere(ALL_IN_EVERY_ZONE, (SetColors(0),)),)


@written("Mycosynth Lattice", "3b37e0b60c0f")
def mycosynth_lattice_2() -> Ability:
    return Static(EVERYONE, (SpendAs(),))


@written("Painter's Servant", "a1fd9e058204")
def painters_servant() -> tuple[Ability, ...]:
    return (*everywhere(ALL_IN_EVERY_ZONE, (IsChosen(HasChosen(Chosen.COLOR), add=True),)),)


@written("Ojer Axonil, Deepest Might // Temple of Power", "58cf31d30aa4")
def ojer_axonil_deepest_might() -> Ability:
    power, red = StatOf(Stat.POWER, THIS), All(all_of(HasColor(RED), ControlledBy(YOU)), ANYWHERE)
    harm = On(EventKind.DAMAGE, OPPONENTS, red, manner=Manner.NONCOMBAT)
    small = Compare(Recalled(Memory.AMOUNT), Comparison.LESS_THAN, power)
    return Finished(Static(YOU, (Adjust(While(harm, small), 0, power),)))


@written("Ojer Axonil, Deepest Might // Temple of Power", "c7acbe675555")
def ojer_axonil_deepest_might_2() -> Ability:
    harm = On(
        EventKind.DAMAGE, source=All(HasColor(RED), ANYWHERE), player=YOU, manner=Manner.NONCOMBAT
    )
    transform = said("ability", "{2}{R}, {T}: Transform this land. Activate only as a sorcery.")
    ability: Ability = transform.instructed(condition=at_least(Tally(harm, total=True), Num(4)))
    return ability


@written("Oscorp Industries", "47fa96e837f7")
def oscorp_industries() -> Ability:
    return keyword("mayhem", CastWay(WayToCast.MAYHEM, GRAVEYARD, condition=JustDiscarded()))


@written("Aminatou, the Fateshifter", "2b9c5079d26a")
def aminatou_the_fateshifter() -> Ability:
    others = All(all_of(Non(HasType(LAND)), HasType(PERMANENT), Other()))
    ways = OneWay((PassControl(others), PassControl(others, right=True)))
    ability: Ability = changed(said("ability", "−6: Draw a card."), effect=ways)
    return ability


@written("Battlefield Scrounger", "af13a5ad2e6a")
def battlefield_scrounger() -> Ability:
    cards = Some(cards_in(GRAVEYARD, YOU), Num(3), Num(3))
    pump = said(
        "ability",
        "{0}: This creature gets +3/+3 until end of turn. Activate only once each turn"
        " and only if there are seven or more cards in your graveyard.",
    )
    ability: Ability = changed(
        pump, cost=Costs(parts=(DoAsCost(Put(cards, LIBRARY, position=-1)),))
    )
    return ability


@written("Littjara Mirrorlake", "ca7052915505")
def littjara_mirrorlake() -> Ability:
    copy = said(
        "ability",
        "{2}{G}{G}{U}, {T}, Sacrifice this land: Create a token that's a copy of target"
        " creature you control. Activate only as a sorcery.",
    )
    ability: Ability = rewrite(
        copy, CreateCopy, lambda made: changed(made, how=(ArrivesWithCounters(PLUS_ONE),))
    )
    return ability


@written("Jeweled Amulet", "7152dbf27bed")
def jeweled_amulet() -> Ability:
    charge = said(
        "ability",
        "{1}, {T}: Put a charge counter on this artifact. Activate only if there are no"
        " charge counters on this artifact.",
    )
    spent = tuple([ManaSpent(ThisAbility(), color) for color in bits_in(ANY_TYPE)])
    ability: Ability = changed(charge, effect=sequence(charge.effect, NoteManaTypes(spent)))
    return ability


@written("Jeweled Amulet", "50b5b97a40cd")
def jeweled_amulet_2() -> Ability:
    return Activated(
        said("cost", "{T}, Remove a charge counter from this artifact"),
        AddMana(YOU, palette=NotedMana()),
    )


@written("Mishra, Claimed by Gix", "6bc68e316250")
def mishra_claimed_by_gix() -> Ability:
    drain = said(
        "ability",
        "Whenever you attack, each opponent loses X life and you gain X life, where X is"
        " the number of attacking creatures.",
    )
    attack, meld = melding(
        IS_CREATURE, "Phyrexian Dragon Engine", "Mishra, Lost to Phyrexia", Status(State.ATTACKING)
    )
    ability: Ability = changed(
        drain,
        effect=sequence(
            drain.effect, If(attack, changed(meld, tapped=True, how=(ArrivesAttacking(None),)))
        ),
    )
    return ability


@written("Urza, Lord Protector", "9cdf826fc50c")
def urza_lord_protector() -> Ability:
    pair, meld = melding(HasType(ARTIFACT), "The Mightstone and Weakstone", "Urza, Planeswalker")
    ability: Ability = changed(
        said("ability", "{7}: Draw a card. Activate only as a sorcery."), effect=If(pair, meld)
    )
    return ability
