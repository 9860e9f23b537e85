"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.activations import PaidWithAtLeast
from apnap.engine.casting.costs import PayLife, Spending, UseObjects
from apnap.engine.casting.extras import NonzeroX
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.explore import Explore
from apnap.engine.mechanics.actions.manifest import ArrivesFaceDown, Manifest, TurnFaceDown
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.performing import Perform
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import VillainousChoice, Vote, WonTheVote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import (
    BecomeCopy,
    EnterAsCopy,
    ExceptIfItIs,
    ExceptWhen,
    KeepAbility,
    KeepColors,
    NoManaCost,
    StartingLoyalty,
)
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.imposed_copies import (
    ChooseToCopy,
    EnterAsCopyOf,
    IsCopyOfChosen,
)
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    BASIC_LAND_TYPES,
    AddTypes,
    SetColors,
    SetName,
    SetTypes,
)
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.last_known_choices import ChooseLastKnown
from apnap.engine.mechanics.instructions.linked_objects import LastChosen
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay, OpenOffer
from apnap.engine.mechanics.instructions.piles import ExileInPile, OnePile, Separate
from apnap.engine.mechanics.instructions.polls import Answered, CountAs, Poll
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.cascade import Cascade
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.keywords.gift import Promised
from apnap.engine.mechanics.keywords.phasing import PhasedOut, PhaseIn, PhaseOut
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.restrictions import SpendOnly, WhenSpent, WhenSpentOnAbility
from apnap.engine.mechanics.mana.spending import SpendOnManifested
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ArrivesBlocking,
    ArrivesTransformed,
    ArrivesWithCounters,
    ExiledFaceDown,
)
from apnap.engine.mechanics.one_shot.counters import (
    AddCounters,
    CopyCounters,
    Proliferate,
    TakeCounters,
)
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.linked_tokens import ArrivesLinked, LinkedCard
from apnap.engine.mechanics.one_shot.shared_counters import DistributeCounters
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put, TopOrBottom
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt, CouldBeTargetOf
from apnap.engine.mechanics.spells.card_copies import (
    ArrivesNoted,
    CastCopyByName,
    CastCopyOfLastKnown,
    PutBackAsCopy,
)
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.copying import ChangeTargets, CopySpell, Uncopiable
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.exilers import ExiledByPlayer, ExilerMayPlay
from apnap.engine.mechanics.spells.particular_costs import ReducedManaCost
from apnap.engine.mechanics.spells.permission_costs import Discount
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.mechanics.spells.unusual_costs import ExileAndPayFor
from apnap.engine.mechanics.spells.values_of_x import ActivatedWithX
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
from apnap.engine.model.card import FACE_DOWN, Card, Face
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import GENERIC, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed, map_children
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import PLANESWALKER_TYPES
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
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
    HAND,
    INSTANT,
    LEGENDARY,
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
    X,
)
from apnap.engine.phrases.characteristics import Aspect, HasX, MostAlike, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Either, Exists, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies
from apnap.engine.phrases.exiled_cards import OfLinkedCard
from apnap.engine.phrases.filters import (
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import CastFrom, OtherCardThan, PaidBySource, cast_with
from apnap.engine.phrases.narrowed_events import FromZone, Nth, While
from apnap.engine.phrases.notes import MarkedEarlier
from apnap.engine.phrases.ordering import InChosenOrder
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import (
    AnOpponent,
    ControllerOf,
    HighestOf,
    Neighbor,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
)
from apnap.engine.phrases.positions import BottomCards, TopCards
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    AsCard,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import (
    AttachedTo,
    AttachmentsOf,
    CombatRelation,
    InCombatWith,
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
from apnap.engine.phrases.set_limits import OnePerPlayer
from apnap.engine.phrases.stack import (
    AimsAt,
    FromSource,
    OfKeyword,
    OnTop,
    PaidFor,
    TaggedAbility,
    Targets,
    TargetsOf,
    ThisAbility,
    TimesTargeting,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, BySource, Did, SuchThat, TallySources, Tested
from apnap.engine.phrases.triggerings import CausesTriggering, ThatTriggered
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.face_down import FaceDown, TurnFaceUp
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.events.patterns import ON_STACK
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    HASTE,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    cast_way,
    pump,
)
from apnap.oracle.grammar.phrases.objects import ANY_TARGET
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import any_of_them, held, minus, said
from apnap.oracle.written.copying_parts import (
    NOT_LEGENDARY,
    NOT_THIS,
    STILL_EXILED,
    THAT_ABILITY,
    THAT_SPELL,
    THAT_STACKED,
    THE_TOKENS,
    UNTIL_FACE_DOWN,
    copy_for_each_other,
    copy_next,
    copy_of,
    draw_from_pile,
    first_tokens_are_copies,
    hands_set_aside,
    imprinted_for_x,
    kept_phased_out,
    mana_only_for,
    may_cast_copies,
    others_of,
    pile_from_library,
    radiate,
    while_attached,
    you_activate,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    look_at,
    may_cast_free,
    no_more_than,
    to_bottom,
)


@written("Time and Tide", "8c9c81e53244")
def time_and_tide() -> Ability:
    gone = PhasedOut(IS_CREATURE)
    return Spell(PhaseIn(gone, said("group", "creatures with phasing")))


@written("Teferi, Timeless Voyager", "cb9502e909ce")
def teferi_timeless_voyager() -> Ability:
    theirs = held("creature", Targeted(0))
    out = kept_phased_out(theirs, UntilNext(through=True))
    return Activated(
        said("loyalty cost", "-8"),
        sequence(Choose(Target(0, OPPONENTS)), out),
        activation=AS_A_SORCERY,
        tag=Tag.LOYALTY,
    )


@written("The Pandorica", "e3af897e1eb0")
def the_pandorica() -> Ability:
    it = Targeted(0, "that permanent")
    wake = Tap(said("target", "another target nonland permanent"), untap=True)
    out = kept_phased_out(it, said("duration", "for as long as ~ remains tapped"))
    ends = EitherEvent((On(EventKind.UNTAP, THIS), Moves(THIS, BATTLEFIELD)))
    effect = sequence(wake, out, Delay(Triggered(ends, PhaseIn(it))))
    return Activated(said("cost", "{1}{W}, {T}"), effect, activation=AS_A_SORCERY)


@written("The Phasing of Zhalfir", "b89b599e3aef")
def the_phasing_of_zhalfir() -> Ability:
    target = said("target", "another target nonland permanent")
    lasts = said("duration", "for as long as you control this Saga")
    chapter: Ability = changed(
        said("chapter", "Draw a card."), effect=kept_phased_out(target, lasts)
    )
    return chapter


@written("Disciple of Caelus Nin", "cff096421b5e")
def disciple_of_caelus_nin() -> Ability:
    kept = Nominate(EVERYONE, (no_more_than(5, held("permanent")),), YOU)
    return Triggered(
        THIS_ENTERS, sequence(kept, PhaseOut(others_of("permanent", Non(Among(Nominees())))))
    )


@written("Disciple of Caelus Nin", "2b0779a005da")
def disciple_of_caelus_nin_2() -> Ability:
    return Static(EVERYONE, (Ruling(RuleKey.NOTHING_PHASES_IN),))


@written("Equipoise", "9179598c47ef")
def equipoise() -> Ability:
    def level(kind: str) -> Effect:
        theirs = held(kind, Targeted(0))
        excess = minus(CountOf(theirs), CountOf(held(kind, YOU)))
        return PhaseOut(Some(theirs, excess, excess))

    rounds = [level(kind) for kind in ("land", "artifact", "creature")]
    return Triggered(AtStep(UPKEEP, YOU), sequence(Choose(Target(0, EVERYONE)), *rounds))


@written("Ripples of Potential", "c3e8b4910541")
def ripples_of_potential() -> Ability:
    grown = Those(Recall(Verb.COUNTERS_PUT, "what got a counter"), YOURS)
    return Spell(sequence(Proliferate(YOU), PhaseOut(any_of_them(grown))))


@written("The War Doctor", "ee790827f9e1")
def the_war_doctor() -> Ability:
    phasing = On(EventKind.PHASE_OUT, others_of("permanent"), once_per=Per.ALL)
    exiling = Moves(All(all_of(IsA(Sort.CARD), NOT_THIS), ANYWHERE), to=EXILE, batch=True)
    return Triggered(EitherEvent((phasing, exiling)), AddCounters(THIS, "time"))


@written("Deathmist Raptor", "2112452769ad")
def deathmist_raptor() -> Ability:
    card = Within(THIS, GRAVEYARD)
    back = OneWay((Put(card, BATTLEFIELD), Put(card, BATTLEFIELD, how=(ArrivesFaceDown(),))))
    return Triggered(said("event", "a permanent you control is turned face up"), Attempt(back))


@written("Missy", "357ffd5ce720")
def missy() -> Ability:
    hurt = DealDamage(held("artifact creature", YOU), ACTOR, ONE)
    card = Draw(YOU, ONE)  # with no planar deck, chaos ensuing does nothing
    return Triggered(AtStep(END, YOU), VillainousChoice(OPPONENTS, (hurt, card)))


@written("Primordial Mist", "887491cd25d2")
def primordial_mist() -> Ability:
    cost = UseObjects(Spending.EXILE, held("face-down permanent", YOU))
    return Activated(
        paying(cost), Apply(Within(THE_EXILED, EXILE), (MayPlay(lands=True),), THIS_TURN)
    )


@written("Panoptic Projektor", "ecf8334e6c23")
def panoptic_projektor() -> Ability:
    permanents = All(HasType(PERMANENT))
    return Static(YOU, (Retrigger(held("permanent", YOU), On(EventKind.TURN_FACE_UP, permanents)),))


@written("Printlifter Ooze", "fe37a1e85a16")
def printlifter_ooze() -> Ability:
    ooze = said("tokens", "a 0/0 green Ooze creature token with trample")
    counters = ArrivesWithCounters(
        PLUS_ONE, CountOf(YOUR_CREATURES)
    )  # all are other than the token
    turned = said("event", "this creature or another creature you control is turned face up")
    return Triggered(turned, changed(ooze, who=YOU, how=(counters,)))


@written("Boltbender", "07c5126ad4e1")
def boltbender() -> Ability:
    others = All(all_of(ON_STACK, Non(Among(ThisAbility()))), STACK)
    return Triggered(On(EventKind.TURN_FACE_UP, THIS), Attempt(ChangeTargets(any_of_them(others))))


@written("Aquamorph Entity", "6c0e124d1521")
def aquamorph_entity() -> tuple[Ability, ...]:
    sizes = [(SetStats(Num(power), Num(6 - power)),) for power in (5, 1)]
    entering = OneWay(tuple([EnterDefined(size) for size in sizes]))
    turning = OneWay(
        tuple([Apply(THIS, (BecomeCopy(THIS, size),), UNTIL_FACE_DOWN) for size in sizes])
    )
    return own(AsEnters(THIS, entering)), Triggered(
        On(EventKind.TURN_FACE_UP, THIS), turning, immediate=True
    )


@written("Vesuvan Shapeshifter", "81b8819a0adf")
def vesuvan_shapeshifter() -> tuple[Ability, ...]:
    hide = (Grant((Triggered(AtStep(UPKEEP, YOU), Attempt(TurnFaceDown(THIS))),)),)
    others = others_of("creature")
    mimic = Attempt(
        Choose(Some(others)), then=Apply(THIS, (BecomeCopy(THE_CHOSEN, hide),), UNTIL_FACE_DOWN)
    )
    return own(EnterAsCopy(others, hide, duration=UNTIL_FACE_DOWN)), Triggered(
        On(EventKind.TURN_FACE_UP, THIS), mimic, immediate=True
    )


@written("Overgrown Zealot", "0ec9a8d04856")
def overgrown_zealot() -> Ability:
    return mana_only_for(
        "add two mana of any one color", SpendOnly(abilities=AbilityKind(tag=Tag.FACE_UP))
    )


@written("Tin Street Gossip", "0319d74ee7cd")
def tin_street_gossip() -> Ability:
    turning = SpendOnly(abilities=AbilityKind(IS_CREATURE, Tag.FACE_UP))
    return mana_only_for("add {R}{G}", SpendOnly(kind_of("face-down spell")), turning)


@written("Creeping Peeper", "ce24fe48dd4e")
def creeping_peeper() -> Ability:
    actions = [SpendOnly(abilities=AbilityKind(tag=tag)) for tag in (Tag.UNLOCK, Tag.FACE_UP)]
    return mana_only_for("add {U}", SpendOnly(kind_of("enchantment spell")), *actions)


@written("Qarsi Deceiver", "af8f595e967a")
def qarsi_deceiver() -> Ability:
    morphing = SpendOnly(abilities=AbilityKind(tag=Tag.FACE_UP, keyword="morph"))
    hiding = SpendOnly(kind_of("face-down creature spell"))
    return mana_only_for("add {C}", hiding, SpendOnManifested(), morphing)


@written("Paranormal Analyst", "e01de9fcb2bd")
def paranormal_analyst() -> Ability:
    buried = Within(Recall(Memory.PILE, "what was not manifested"), GRAVEYARD)
    return Triggered(said("event", "you manifest dread"), Put(Some(buried), HAND))


@written("Write into Being", "8106681556cf")
def write_into_being() -> Ability:
    return Spell(sequence(look_at(Num(2)), Manifest(Some(PILE)), TopOrBottom(YOU, PILE)))


@written("Kozilek, the Broken Reality", "239e242cf6a1")
def kozilek_the_broken_reality() -> Ability:
    two = Nominate(Target(0, EVERYONE, ZERO, Num(2)), (Some(cards_in(HAND), Num(2), Num(2)),))
    effect = sequence(
        two, Manifest(Nominees(), by_owners=True), Draw(YOU, Recalled(Verb.MANIFESTED))
    )
    return Triggered(On(EventKind.CAST, THIS), effect)


@written("Ethereal Valkyrie", "11891c1ea8c4")
def ethereal_valkyrie() -> Ability:
    away = Put(Some(cards_in(HAND, YOU)), EXILE, how=(ExiledFaceDown(owner_looks=True),))
    way = CastWay(WayToCast.FORETELL, NOWHERE, extra=paying(ReducedManaCost(2)))
    later = MayPlay(
        OwnerOf(STILL_EXILED), way, condition=MarkedEarlier(Designation.FORETOLD, STILL_EXILED)
    )
    foretold = sequence(
        Mark(STILL_EXILED, Designation.FORETOLD), Apply(STILL_EXILED, (later,), WhileThere())
    )
    return Triggered(
        said("trigger", "whenever this creature enters or attacks"),
        sequence(Draw(YOU, ONE), away, foretold),
    )


@written("The Foretold Soldier", "4a0ebf9ee176")
def the_foretold_soldier() -> Ability:
    away = Put(Within(THIS, BATTLEFIELD), EXILE, how=(ExiledFaceDown(owner_looks=True),))
    return Triggered(
        said("event", "this creature deals damage"),
        sequence(away, Mark(STILL_EXILED, Designation.FORETOLD)),
    )


@written("Brass's Tunnel-Grinder // Tecutlan, the Searing Rift", "9defcd670023")
def brasss_tunnel_grinder() -> Ability:
    paid = On(
        EventKind.CAST, All(all_of(kind_of("permanent spell"), PaidBySource()), STACK), player=YOU
    )
    return Triggered(paid, Cascade(StatOf(Stat.MANA_VALUE, THAT_SPELL), discovers=True))


@written("The Everflowing Well // The Myriad Pools", "500d2fb52a11")
def the_everflowing_well() -> Ability:
    paid = On(
        EventKind.CAST, All(all_of(kind_of("permanent spell"), PaidBySource()), STACK), player=YOU
    )
    other = Target(0, others_of("permanent you control"), ZERO)
    return Triggered(paid, Apply(other, (BecomeCopy(THAT_SPELL),), THIS_TURN))


@written("Voltaic Visionary // Volt-Charged Berserker", "a9339532ca64")
def voltaic_visionary() -> Ability:
    return Triggered(OfLinkedCard(said("event", "you play a card")), Transform(THIS))


@written("Havengul Laboratory // Havengul Mystery", "3e7b78aa907e")
def havengul_laboratory() -> Ability:
    raised = All(all_of(PutWith(), Non(IsA(Sort.TOKEN))))  # its Clues are not meant
    return Triggered(Moves(raised, BATTLEFIELD), Transform(THIS))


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


@written("Sidequest: Play Blitzball // World Champion, Celestial Weapon", "49c0fbf14b0c")
def sidequest_play_blitzball() -> Ability:
    hits = On(EventKind.DAMAGE, source=EVERYONE, manner=Manner.COMBAT, swapped=True)
    effect = sequence(Transform(THIS), Attach(THIS, Some(YOUR_CREATURES)))
    return Triggered(
        AtStep(END_COMBAT, YOU),
        effect,
        at_least(TallySources(hits, BySource.GREATEST_TOTAL), Num(6)),
    )


@written("Afflicted Deserter // Werewolf Ransacker", "e56e2369de3c")
def afflicted_deserter() -> Ability:
    buried = Exists(Within(Recall(Verb.DESTROYED), GRAVEYARD))
    hurt = If(buried, DealDamage(THIS, ControllerOf(Targeted(0)), Num(3)))
    smash = Attempt(Destroy(said("target", "target artifact")), then=hurt)
    return Triggered(On(EventKind.TRANSFORM, THIS), smash)


@written("The Legend of Yangchen // Avatar Yangchen", "8ce5ca2ff9d4")
def the_legend_of_yangchen() -> Ability:
    theirs = held("permanent with mana value 3 or greater", OPPONENTS)
    effect = sequence(Nominate(EVERYONE, (no_more_than(1, theirs),), YOU), Put(Nominees(), EXILE))
    chapter: Ability = changed(said("chapter", "Draw a card."), effect=effect)
    return chapter


@written("Jacob Hauken, Inspector // Hauken's Insight", "620591075c16")
def jacob_hauken_inspector() -> Ability:
    cards = All(Among(ExiledWith()), EXILE)
    return Static(cards, (MayPlay(how=FREE_CAST, lands=True, condition=TurnOf(YOU), once=True),))


@written("Three Wishes", "1b7de0ee554a")
def three_wishes() -> Ability:
    away = Put(TopCards(YOU, Num(3)), EXILE, how=(ExiledFaceDown(),))
    play = Apply(STILL_EXILED, (MayPlay(lands=True),), UntilNext())
    bury = Delay(Triggered(AtStep(UPKEEP, YOU), Put(STILL_EXILED, GRAVEYARD)))
    return Spell(sequence(away, Look(YOU, STILL_EXILED), play, bury))


@written("Arvinox, the Mind Flail", "215c9fdb5942")
def arvinox_the_mind_flail() -> Ability:
    away = Put(BottomCards(OPPONENTS), EXILE, how=(ExiledFaceDown(),))
    cast = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), spells=kind_of("permanent spell"))
    effect = sequence(away, Look(YOU, STILL_EXILED), Apply(STILL_EXILED, (cast,), WhileThere()))
    return Triggered(AtStep(END, YOU), effect)


@written("Apple of Eden, Isu Relic", "e5e65eb92757")
def apple_of_eden_isu_relic() -> Ability:
    hand = cards_in(HAND, Targeted(0))
    away = sequence(
        Choose(Target(0, OPPONENTS)),
        Look(YOU, hand),
        Put(hand, EXILE, how=(ExiledFaceDown(),)),
        Look(YOU, STILL_EXILED),
    )
    play = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE | GENERIC), lands=True, linked=True)
    amends = Triggered(On(EventKind.PERMITTED, source=THIS), Draw(OwnerOf(SUBJECT), ONE))
    back = Delay(Triggered(AtStep(END, EVERYONE), Put(STILL_EXILED, HAND)))
    effect = sequence(
        away, Apply(STILL_EXILED, (play,), THIS_TURN), Delay(amends, THIS_TURN, once=False), back
    )
    return Activated(said("cost", "{T}, Pay 4 life, Sacrifice ~"), effect, activation=AS_A_SORCERY)


@written("Memory Jar", "02670702bb95")
def memory_jar() -> Ability:
    return hands_set_aside("{T}, Sacrifice this artifact")


@written("Magus of the Jar", "fe0144a0c458")
def magus_of_the_jar() -> Ability:
    return hands_set_aside("{T}, Sacrifice this creature")


@written("Suppress", "8dfe6ad02e9d")
def suppress() -> Ability:
    them = Targeted(0, "that player")
    away = Put(cards_in(HAND), EXILE, how=(ExiledFaceDown(),), who=Target(0, EVERYONE))
    on_a_later_turn = While(AtStep(END, them), Not(Is(STILL_EXILED, Arrived())))
    return Spell(
        sequence(away, Delay(Triggered(on_a_later_turn, Put(STILL_EXILED, HAND, who=them))))
    )


@written("Expert-Level Safe", "70d45067e897")
def expert_level_safe() -> Ability:
    words = ("1", "2", "3")
    match = Either(tuple([at_least(CountOf(Answered(word)), Num(2)) for word in words]))
    opened = sequence(SACRIFICE_SELF, Put(ExiledWith(), HAND))
    shut = Put(TopCards(YOU), EXILE, how=(ExiledFaceDown(),))
    guess = Poll(Union((YOU, Target(0, OPPONENTS))), words, secret=True)
    return Activated(said("cost", "{1}, {T}"), sequence(guess, If(match, opened, shut)))


@written("Grimoire Thief", "0755f1c762d9")
def grimoire_thief() -> Ability:
    named = All(all_of(IsA(Sort.SPELL), Shares(Aspect.NAME, ExiledWith())), STACK)
    return Activated(
        said("cost", "{U}, Sacrifice this creature"),
        sequence(TurnFaceUp(ExiledWith()), Counter(named)),
    )


@written("Hostile Negotiations", "77a53b03fee0")
def hostile_negotiations() -> Ability:
    pile, both = ExileInPile(TopCards(YOU, Num(3))), Recall(Memory.PILE, "the two piles")
    first = Recall(Memory.FIRST_PILE, "the first pile")
    show = OneWay((TurnFaceUp(first), TurnFaceUp(Those(both, Non(Among(first))))))
    choice = As(AnOpponent(), Choose(OnePile()))
    split = sequence(Put(OnePile(), HAND), Put(PILE, GRAVEYARD))
    return Spell(sequence(pile, pile, Look(YOU, both), show, choice, split, LoseLife(YOU, Num(3))))


@written("Abstract Performance", "dd1a9f02af55")
def abstract_performance() -> Ability:
    four = TopCards(YOU, Num(4))
    piles = sequence(ExileInPile(four), ExileInPile(four, face_down=False))
    choice = sequence(As(AnOpponent(), Choose(OnePile())), Put(OnePile(), GRAVEYARD))
    return Spell(sequence(piles, choice, Look(YOU, PILE), may_cast_free(PILE), Put(PILE, HAND)))


@written("Phyrexian Portal", "ce3b362b3ec2")
def phyrexian_portal() -> Ability:
    sorting = sequence(Look(Targeted(0), TopCards(YOU, Num(10))), Separate(Targeted(0), PILE))
    taking = sequence(Put(OnePile(), EXILE), Look(YOU, PILE), Put(Some(PILE), HAND), THEN_SHUFFLE)
    ten = at_least(CountOf(cards_in(LIBRARY, YOU)), Num(10))
    return Activated(
        said("cost", "{3}"),
        sequence(Choose(Target(0, OPPONENTS)), If(ten, sequence(sorting, taking))),
    )


@written("Perch Protection", "540df8663f4e")
def perch_protection() -> tuple[Ability, ...]:
    gift = changed(said("keyword", "gift a card"), detail="an extra turn")
    gift = map_children(gift, lambda part: rewrite(part, Draw, lambda _: ExtraTurns(Promised())))
    birds = said("clause", "create four 2/2 blue Bird creature tokens with flying")
    safe = said(
        "statement",
        "until your next turn, your life total can't change and you gain protection from"
        " everything",
    )
    promised = sequence(PhaseOut(held("permanent", YOU)), safe)
    return gift, Spell(sequence(birds, If(cast_with(ExtraCost.GIFT), promised), Put(THIS, EXILE)))


@written("The Mimeoplasm", "9ae19a3a639c")
def the_mimeoplasm() -> Ability:
    cards = All(all_of(kind_of("creature card"), OtherCardThan(THIS)), GRAVEYARD)
    other = Those(STILL_EXILED, Non(Among(Recall(Verb.COPIED, "the copied card"))))
    counters = EnterWith(PLUS_ONE, StatOf(Stat.POWER, other))
    return own(
        EnterAsCopy(STILL_EXILED, manner=counters, price=Put(Some(cards, Num(2), Num(2)), EXILE))
    )


@written("Vizier of Many Faces", "cf5043d41511")
def vizier_of_many_faces() -> Ability:
    embalming = Exists(All(all_of(OnTop(), TaggedAbility(Tag.EMBALM)), STACK))
    mummy = (NoManaCost(), SetColors(WHITE), AddTypes(subtypes=("Zombie",)))
    return own(
        EnterAsCopy(CREATURES, (ExceptWhen(Both((embalming, Is(THIS, IsA(Sort.TOKEN)))), mummy),))
    )


@written("Moritte of the Frost", "f56a20e3c11f")
def moritte_of_the_frost() -> Ability:
    changeling = ExceptIfItIs(IS_CREATURE, (Grant((Keyword("changeling"),)),))
    counters = If(Is(RECIPIENT, IS_CREATURE), EnterWith(PLUS_ONE, Num(2)))
    return own(
        EnterAsCopy(
            held("permanent", YOU), (AddTypes(supertypes=LEGENDARY | SNOW), changeling), counters
        )
    )


@written("Hulking Metamorph", "59b08a2bddec")
def hulking_metamorph() -> Ability:
    size = SetStats(StatOf(Stat.BASE_POWER, THIS), StatOf(Stat.BASE_TOUGHNESS, THIS))
    return own(
        EnterAsCopy(held("artifact or creature", YOU), (AddTypes(ARTIFACT | CREATURE), size))
    )


@written("Sakashima of a Thousand Faces", "479a6f6e1267")
def sakashima_of_a_thousand_faces() -> Ability:
    exempt = Static(held("permanent", YOU), (Ruling(RuleKey.NO_LEGEND_RULE),))
    kept = Grant((exempt, said("keyword", "partner")))
    return own(EnterAsCopy(others_of("creature you control"), (kept,)))


@written("Flesh Duplicate", "2d52fe4b188a")
def flesh_duplicate() -> Ability:
    lasting = Not(Is(Recall(Verb.COPIED, "that creature"), HasKeyword("vanishing")))
    return own(EnterAsCopy(CREATURES, (ExceptWhen(lasting, said("mod", "has vanishing 3")),)))


@written("Undercover Operative", "63e680db2f32")
def undercover_operative() -> Ability:
    shield = If(Is(Recall(Verb.COPIED, "that creature"), YOURS), EnterWith("shield", ONE))
    return own(EnterAsCopy(CREATURES, manner=shield))


@written("The Fourteenth Doctor", "9c69f07bdcd4")
def the_fourteenth_doctor() -> Ability:
    doctors = cards_in(GRAVEYARD, YOU, all_of(HasSubtype("Doctor"), Arrived(LIBRARY)))
    haste = Triggered(THIS_ENTERS, Apply(THIS, (HASTE,), THIS_TURN), immediate=True)
    return own(EnterAsCopy(doctors, manner=Delay(haste, THIS_TURN)))


@written("Wall of Stolen Identity", "6e1dcd139647")
def wall_of_stolen_identity() -> Ability:
    copied = Recall(Verb.COPIED, "the copied creature")
    held_down = Apply(
        copied,
        (Ruling(RuleKey.DOESNT_UNTAP),),
        said("duration", "for as long as you control this creature"),
    )
    theft = Reflexive(Triggered(WhenDone(), sequence(Tap(copied), held_down)))
    wall = (AddTypes(subtypes=("Wall",)), Grant((Keyword("defender"),)))
    return own(EnterAsCopy(CREATURES, wall, theft))


@written("Pirated Copy", "6d115f94faf0")
def pirated_copy() -> Ability:
    twins = Union((THIS, others_of("creature", Shares(Aspect.NAME, THIS))))
    plunder = Triggered(On(EventKind.DAMAGE, EVERYONE, twins, manner=Manner.COMBAT), Draw(YOU, ONE))
    return own(EnterAsCopy(CREATURES, (AddTypes(subtypes=("Pirate",)), Grant((plunder,)))))


@written("Vesuvan Doppelganger", "7973b55269b2")
def vesuvan_doppelganger() -> Ability:
    shift = Apply(THIS, (BecomeCopy(Target(0, CREATURES), (KeepColors(), KeepAbility())),))
    again = Grant((Triggered(AtStep(UPKEEP, YOU), Attempt(shift)),))
    return own(EnterAsCopy(CREATURES, (KeepColors(), again)))


@written("Essence of the Wild", "e0b0dbb26493")
def essence_of_the_wild() -> Ability:
    return own(EnterAsCopyOf(YOUR_CREATURES, THIS))


@written("Mystic Reflection", "2e151859a024")
def mystic_reflection() -> Ability:
    next_ones = EnterAsCopyOf(
        said("group", "each creature or planeswalker"),
        Targeted(0, "the chosen creature"),
        once=True,
    )
    return Spell(
        sequence(
            Choose(said("target", "target nonlegendary creature")),
            Apply(YOU, (next_ones,), THIS_TURN),
        )
    )


@written("Assimilation Aegis", "19aff4d6b0fe")
def assimilation_aegis() -> Ability:
    choice = Choose(Some(Those(ExiledWith(), IS_CREATURE)))
    return Triggered(
        On(EventKind.ATTACH, THIS, CREATURES), sequence(choice, while_attached(THE_CHOSEN))
    )


@written("Blade of Shared Souls", "7839264f5bf3")
def blade_of_shared_souls() -> Ability:
    other = Target(0, All(all_of(YOUR_CREATURES.what, Non(Among(SOURCE)))))
    return Triggered(On(EventKind.ATTACH, THIS, CREATURES), Attempt(while_attached(other)))


@written("Spirit of Resilience", "0cf9f029c9be")
def spirit_of_resilience() -> Ability:
    cards = AsCard(Those(AsCard(SUBJECT), HasType(ARTIFACT | CREATURE)))
    mimic = Attempt(
        ChooseLastKnown(cards), then=Apply(THIS, (BecomeCopy(AsCard(THE_CHOSEN)),), THIS_TURN)
    )
    return Triggered(said("event", "one or more cards leave your graveyard"), sequence(GROW, mimic))


@written("Taskmaster, Mercenary Mimic", "31725964b133")
def taskmaster_mercenary_mimic() -> Ability:
    model = Target(0, Union((CREATURES, said("group", "each creature card in a graveyard"))), ZERO)
    kept = (
        SetName("Taskmaster, Mercenary Mimic"),
        SetTypes(CREATURE, ("Human", "Mercenary", "Villain")),
        AddTypes(supertypes=LEGENDARY),
    )
    return Triggered(AtStep(MAIN1, YOU), Apply(THIS, (BecomeCopy(model, kept),), UntilNext()))


@written("Deepfathom Echo", "d0f0fc21de4a")
def deepfathom_echo() -> Ability:
    mimic = Attempt(
        Choose(Some(others_of("creature you control"))),
        then=Apply(THIS, (BecomeCopy(THE_CHOSEN),), THIS_TURN),
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(Explore(THIS), mimic))


@written("Kaya, Spirits' Justice", "b19e8466479e")
def kaya_spirits_justice() -> Ability:
    from_play = Moves(YOUR_CREATURES, BATTLEFIELD, EXILE, batch=True)
    from_graveyard = Moves(cards_in(GRAVEYARD, YOU, IS_CREATURE), GRAVEYARD, EXILE, batch=True)
    choice = Choose(Some(Those(Within(SUBJECT, EXILE), kind_of("creature card"))))
    winged = BecomeCopy(THE_CHOSEN, (Grant((Keyword("flying"),)),))
    mimic = Apply(said("target", "target token you control"), (winged,), THIS_TURN)
    return Triggered(EitherEvent((from_play, from_graveyard)), Attempt(choice, then=mimic))


@written("Polymorphous Rush", "59f0fffd62e0")
def polymorphous_rush() -> Ability:
    mimics = Target(0, YOUR_CREATURES, ZERO, None)
    return Spell(
        sequence(Choose(Some(CREATURES)), Apply(mimics, (BecomeCopy(THE_CHOSEN),), THIS_TURN))
    )


@written("Augmenter Pugilist // Echoing Equation", "48fe500d783b")
def augmenter_pugilist() -> Ability:
    model = Targeted(0, "that creature")
    others = All(all_of(YOUR_CREATURES.what, Non(Among(model))))
    return Spell(
        sequence(
            Choose(Target(0, YOUR_CREATURES)),
            Apply(others, (BecomeCopy(model, (NOT_LEGENDARY,)),), THIS_TURN),
        )
    )


@written("Naga Fleshcrafter", "d41f73ba3c05")
def naga_fleshcrafter() -> Ability:
    model = Targeted(0, "that creature")
    grow = said("clause", "put a +1/+1 counter on target nonlegendary creature you control")
    mimic = Apply(
        All(all_of(YOUR_CREATURES.what, Non(Among(model)))), (BecomeCopy(model),), THIS_TURN
    )
    cost = said("cost", "{2}{U}, Exile this card from your graveyard")
    return Activated(cost, sequence(grow, mimic), GRAVEYARD, AS_A_SORCERY)


@written("March from Velis Vel", "8654d699bdaa")
def march_from_velis_vel() -> Ability:
    kind = ChooseWord(WordSort.LAND_TYPE, barred=tuple(BASIC_LAND_TYPES))
    lands = All(all_of(kind_of("land you control"), HasChosen(Chosen.TYPE)))
    return Spell(
        sequence(kind, Apply(lands, (BecomeCopy(Target(0, YOUR_CREATURES)), HASTE), THIS_TURN))
    )


@written("Niko, Light of Hope", "f6aa7da0824f")
def niko_light_of_hope() -> Ability:
    away = Put(said("target", "target nonlegendary creature you control"), EXILE)
    mimic = Apply(held("Shard", YOU), (BecomeCopy(Targeted(0)),), UntilNext(EVERYONE, END))
    back = Delay(Triggered(AT_END, Put(STILL_EXILED, BATTLEFIELD, owner_controls=True)))
    return Activated(said("cost", "{2}, {T}"), sequence(away, mimic, back))


@written("Lazav, Dimir Mastermind", "ff82fce2706f")
def lazav_dimir_mastermind() -> Ability:
    kept = (
        SetName("Lazav, Dimir Mastermind"),
        AddTypes(supertypes=LEGENDARY),
        Grant((Keyword("hexproof"),)),
        KeepAbility(),
    )
    buried = said("event", "a creature card is put into an opponent's graveyard from anywhere")
    return Triggered(
        buried, Attempt(Apply(THIS, (BecomeCopy(Recall(Memory.SUBJECT, "that card"), kept),)))
    )


@written("Kimahri, Valiant Guardian", "52179cfb7b12")
def kimahri_valiant_guardian() -> Ability:
    kept = (SetName("Kimahri, Valiant Guardian"), Grant((Keyword("vigilance"),)), KeepAbility())
    mimic = Attempt(Apply(THIS, (BecomeCopy(Targeted(0, "that creature"), kept),)))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU),
        sequence(GROW, Tap(Target(0, held("creature", OPPONENTS))), mimic),
    )


@written("Moonlit Meditation", "b17440f9e847")
def moonlit_meditation() -> Ability:
    return first_tokens_are_copies(Attached("enchanted permanent"))


@written("Mirrormind Crown", "49642f69219a")
def mirrormind_crown() -> Ability:
    return first_tokens_are_copies(Those(Attached("equipped creature"), IS_CREATURE))


@written("Esix, Fractal Bloom", "ca5f2828073f")
def esix_fractal_bloom() -> Ability:
    return first_tokens_are_copies(others_of("creature"), TurnOf(YOU))


@written("Prototype Portal", "210a973b34d0")
def prototype_portal() -> Ability:
    return imprinted_for_x(CreateCopy(YOU, ExiledWith()))


@written("Elite Arcanist", "d65c3b558f4e")
def elite_arcanist() -> Ability:
    return imprinted_for_x(may_cast_copies(ExiledWith()))


@written("Jace, Mirror Mage", "46f84cd542f8")
def jace_mirror_mage() -> Ability:
    twin = CreateCopy(YOU, THIS, (NOT_LEGENDARY, StartingLoyalty(ONE)))
    return Triggered(THIS_ENTERS, twin, cast_with(ExtraCost.KICKER))


@written("Mechanized Production", "fc78486080b6")
def mechanized_production() -> Ability:
    eight = at_least(MostAlike(Aspect.NAME, held("artifact", YOU)), Num(8))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(CreateCopy(YOU, Attached("enchanted artifact")), If(eight, WinGame(YOU))),
    )


@written("Echoing Assault", "c0580d1593f5")
def echoing_assault() -> Ability:
    attacked = Recall(Memory.SOURCE, "that player")
    model = Target(
        0,
        All(all_of(kind_of("nontoken creature"), InCombatWith(CombatRelation.ATTACKING, attacked))),
    )
    echo = CreateCopy(
        YOU, model, (SetStats(ONE, ONE),), tapped=True, how=(ArrivesAttacking(attacked),)
    )
    return Triggered(
        said("event", "you attack a player"),
        sequence(echo, Delay(Triggered(AT_END, Sacrifice(YOU, THE_TOKENS)))),
    )


@written("Shredder, Shadow Master", "e0cd5dbfe3bd")
def shredder_shadow_master() -> Ability:
    each = Recall(Memory.EACH, "that player")
    twin = CreateCopy(YOU, THIS, (NOT_LEGENDARY,), tapped=True, how=(ArrivesAttacking(each),))
    twins = ForEach(Memory.EACH, OtherPlayers(SOURCE, OPPONENTS), twin)
    later = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(YOU, THE_TOKENS)))
    return Triggered(said("event", "~ attacks a player"), sequence(twins, later))


@written("Benthic Anomaly", "3a601521180d")
def benthic_anomaly() -> Ability:
    each = Nominate(OPPONENTS, (Some(held("creature")),), chooser=YOU)
    size = SetStats(StatOf(Stat.POWER, Nominees()), StatOf(Stat.TOUGHNESS, Nominees()))
    blend = CreateCopy(
        YOU, Some(Nominees()), (size, SetColors(0), SetTypes(CREATURE, ("Eldrazi",)))
    )
    return Triggered(On(EventKind.CAST, THIS), sequence(each, blend))


@written("Orvar, the All-Form", "587fa298062b")
def orvar_the_all_form() -> Ability:
    aimed = Those(Within(TargetsOf(THAT_SPELL), BATTLEFIELD), all_of(YOURS, NOT_THIS))
    return Triggered(
        said("event", "you cast an instant or sorcery spell"),
        CreateCopy(YOU, Some(aimed)),
        Exists(aimed),
    )


@written("Life of the Party", "2ccb2a01f1e3")
def life_of_the_party() -> Ability:
    guests = sequence(CreateCopy(OPPONENTS, THIS), Apply(THE_TOKENS, (Ruling(RuleKey.GOADED),)))
    return Triggered(THIS_ENTERS, guests, Not(Is(THIS, IsA(Sort.TOKEN))))


@written("Espers to Magicite", "bd7b85624d6a")
def espers_to_magicite() -> Ability:
    looks = said("copy exceptions", "except it's an artifact and it loses all other card types")
    card = Target(0, All(all_of(kind_of("creature card"), Among(THE_EXILED)), EXILE), ZERO)
    later = Reflexive(Triggered(WhenDone(), CreateCopy(YOU, card, looks)))
    return Spell(sequence(Put(cards_in(GRAVEYARD, OPPONENTS), EXILE), later))


@written("Shelob, Child of Ungoliant", "9dd365117a34")
def shelob_child_of_ungoliant() -> Ability:
    bitten = Did(On(EventKind.DAMAGE, Tested(), held("Spider", YOU)))
    food = said(
        "copy exceptions",
        "except it's a Food artifact with \"{2}, {T}, Sacrifice this token: You gain 3"
        ' life," and it loses all other card types',
    )
    return Triggered(
        dies(others_of("creature", bitten)),
        CreateCopy(YOU, Recall(Memory.SUBJECT, "that creature"), food),
    )


@written("The Master, Gallifrey's End", "ad549a06b023")
def the_master_gallifreys_end() -> Ability:
    richest = PlayersWho(OPPONENTS, at_least(LifeOf(ACTOR), HighestOf(OPPONENTS, LifeOf(ACTOR))))
    choice = VillainousChoice(
        Some(richest), (LoseLife(ACTOR, Num(4)), CreateCopy(YOU, STILL_EXILED))
    )
    exile = Attempt(Put(Within(SUBJECT, GRAVEYARD), EXILE), then=choice)
    return Triggered(said("event", "a nontoken artifact creature you control dies"), exile)


@written("Back from the Brink", "3763224eda44")
def back_from_the_brink() -> Ability:
    cost = paying(ExileAndPayFor(cards_in(GRAVEYARD, YOU, IS_CREATURE)))
    return Activated(cost, CreateCopy(YOU, THE_EXILED), activation=AS_A_SORCERY)


@written("Flash Photography", "caa33eec936d")
def flash_photography() -> tuple[Ability, ...]:
    limit = Either((Not(cast_with(WayToCast.FLASH)), AimsAt(held("permanent", YOU))))
    copy = said("spell", "Create a token that's a copy of target permanent.")
    return CastWay(WayToCast.FLASH, NOWHERE, flash=True), OwnCost(LegalOnlyIf(limit)), copy


@written("Kindle the Inner Flame", "92d6bf30ce71")
def kindle_the_inner_flame() -> tuple[Ability, ...]:
    elementals = said("cost", "behold an Elemental").parts[0]
    price = said("cost", "{1}{R}").plus(paying(changed(elementals, amount=Num(3))))
    flashback = cast_way("flashback", price, zone=GRAVEYARD, leaves_to=EXILE)
    copy = said(
        "spell",
        "Create a token that's a copy of target creature you control, except it has"
        ' haste and "At the beginning of the end step, sacrifice this token."',
    )
    return copy, flashback


@written("Ochre Jelly", "1a9a2532e1de")
def ochre_jelly() -> Ability:
    half = ArrivesWithCounters(PLUS_ONE, Half(CountersOn(PLUS_ONE, THIS), up=False))
    later = Delay(Triggered(AT_END, CreateCopy(YOU, THIS, how=(half,))))
    return Triggered(THIS_DIES, later, at_least(CountersOn(PLUS_ONE, THIS), Num(2)))


@written("Firion, Wild Rose Warrior", "71885c5d1608")
def firion_wild_rose_warrior() -> Ability:
    cheaper = Static(
        EVERYONE, (ChangeCost(ManaCost(2), abilities=AbilityKind(Among(THIS), Tag.EQUIP)),)
    )
    copy = CreateCopy(YOU, SUBJECT, (Grant((cheaper,)),))
    later = Delay(Triggered(AtStep(UPKEEP, EVERYONE), Sacrifice(YOU, THE_TOKENS)))
    return Triggered(
        said("event", "a nontoken Equipment you control enters"), sequence(copy, later)
    )


@written("Arna Kennerüd, Skycaptain", "736890c7fc63")
def arna_kennerud_skycaptain() -> Ability:
    it = Recall(Memory.SUBJECT, "that creature")
    gear = CreateCopy(
        YOU, Those(AttachmentsOf(it), Non(IsA(Sort.TOKEN))), how=(ArrivesAttached(it),)
    )
    return Triggered(
        said("event", "a modified creature you control attacks"),
        sequence(CopyCounters(it, None), gear),
    )


@written("Three Dog, Galaxy News DJ", "08cdf6e1c266")
def three_dog_galaxy_news_dj() -> Ability:
    aura = UseObjects(
        Spending.SACRIFICE, All(all_of(kind_of("Aura you control"), AttachedTo(THIS)))
    )
    copy = CreateCopy(
        YOU, Recall(Verb.SACRIFICED, "that Aura"), how=(ArrivesAttached(Recall(Memory.EACH)),)
    )
    spread = ForEach(Memory.EACH, others_of("attacking creature you control"), copy)
    paid = Attempt(Pay(Costs(ManaCost(2), (aura,))), then=Reflexive(Triggered(WhenDone(), spread)))
    return Triggered(said("event", "you attack"), paid)


@written("Stangg, Echo Warrior", "838388178494")
def stangg_echo_warrior() -> Ability:
    twin = said("tokens", "Stangg Twin, a legendary 3/4 red and green Human Warrior creature token")
    twin = changed(twin, who=YOU, tapped=True, how=(ArrivesAttacking(),))
    gear = Those(AttachmentsOf(THIS), kind_of("Aura or Equipment"))
    copies = CreateCopy(YOU, gear, how=(ArrivesAttached(Recall(Verb.CREATED, "Stangg Twin")),))
    return Triggered(
        THIS_ATTACKS, sequence(twin, copies, Delay(Triggered(AT_END, Sacrifice(YOU, THE_TOKENS))))
    )


@written("Soul Separator", "4f591ee9da0a")
def soul_separator() -> Ability:
    card = Targeted(0, "that card")
    away = Put(said("target", "target creature card from your graveyard"), EXILE)
    soul = CreateCopy(
        YOU, card, (SetStats(ONE, ONE), AddTypes(subtypes=("Spirit",)), Grant((Keyword("flying"),)))
    )
    size = (StatOf(Stat.POWER, card), StatOf(Stat.TOUGHNESS, card))
    body = changed(said("tokens", "a 0/0 black Zombie creature token"), who=YOU, size=size)
    return Activated(said("cost", "{5}, {T}, Sacrifice this artifact"), sequence(away, soul, body))


@written("Twilight Diviner", "ba9bf0d426d0")
def twilight_diviner() -> Ability:
    risen = others_of("creature you control", AnyOf((Arrived(GRAVEYARD), CastFrom(GRAVEYARD))))
    effect = sequence(ChooseLastKnown(SUBJECT), CreateCopy(YOU, THE_CHOSEN))
    return Triggered(Moves(risen, to=BATTLEFIELD, batch=True), effect, per_turn=1)


@written("Lucy MacLean, Positively Armed", "138f47183f55")
def lucy_maclean_positively_armed() -> Ability:
    gift = OnceEachTurn(CreateCopy(Target(0, OtherPlayers(ControllerOf(SUBJECT))), SUBJECT))
    generous = Both((Exists(THE_TOKENS), IsOneOf(Targeted(0), OPPONENTS)))
    return Triggered(
        said("event", "a token enters"), Attempt(gift, then=If(generous, Draw(YOU, ONE)))
    )


@written("Invasion of Alara // Awaken the Maelstrom", "fecade761a91")
def invasion_of_alara() -> Ability:
    dig = DigUntil(YOU, kind_of("nonland card with mana value 4 or less"), Num(2), exile=True)
    found = Within(THE_FOUND, EXILE)
    return Triggered(
        THIS_ENTERS, sequence(dig, may_cast_free(found), Put(Some(found), HAND), to_bottom(REST))
    )


@written("Invasion of Alara // Awaken the Maelstrom", "f9bbacdfeb20")
def invasion_of_alara_2() -> Ability:
    before = said(
        "instructions",
        "Target player draws two cards. You may put an artifact card from your hand onto"
        " the battlefield.",
    )
    copy = CreateCopy(YOU, Some(held("permanent", YOU)))
    grow = DistributeCounters(YOUR_CREATURES, PLUS_ONE, Num(3))
    return Spell(
        sequence(
            before, copy, grow, said("clause", "destroy target permanent an opponent controls")
        )
    )


@written("Chandra's Regulator", "7f66c2b4b43e")
def chandras_regulator() -> Ability:
    cost = UseObjects(
        Spending.DISCARD, cards_in(HAND, YOU, AnyOf((HasSubtype("Mountain"), HasColor(RED))))
    )
    return Activated(said("cost", "{1}, {T}").plus(paying(cost)), Draw(YOU, ONE))


@written("Verrak, Warped Sengir", "86d1c6350d5e")
def verrak_warped_sengir() -> Ability:
    paid = PaidFor(Verb.LIFE_LOST, THAT_STACKED)
    return Triggered(
        you_activate(),
        Attempt(Pay(paying(PayLife(paid))), then=copy_of(THAT_STACKED)),
        at_least(paid),
    )


@written("Ashnod the Uncaring", "50d301b31501")
def ashnod_the_uncaring() -> Ability:
    ability = you_activate(
        FromSource(all_of(HasType(ARTIFACT | CREATURE), Among(All(HasType(PERMANENT)))))
    )
    return Triggered(
        ability, Attempt(copy_of(THAT_STACKED)), at_least(PaidFor(Verb.SACRIFICED, THAT_STACKED))
    )


@written("Ertha Jo, Frontier Mentor", "7905c5b652d8")
def ertha_jo_frontier_mentor() -> Ability:
    return Triggered(you_activate(Targets(Union((CREATURES, EVERYONE)))), copy_of(THAT_STACKED))


@written("Leori, Sparktouched Hunter", "9c40aabd51a9")
def leori_sparktouched_hunter() -> Ability:
    kind = ChooseWord(WordSort.TYPE, tuple(sorted(PLANESWALKER_TYPES)))
    walkers = All(all_of(HasType(PLANESWALKER), HasChosen(Chosen.TYPE)))
    echo = Triggered(you_activate(FromSource(Among(walkers))), copy_of(THAT_STACKED))
    return Triggered(
        said("event", "~ deals combat damage to a player"),
        sequence(kind, Delay(echo, THIS_TURN, once=False)),
    )


@written("Jaya's Phoenix", "d05cf14863dd")
def jayas_phoenix() -> Ability:
    hit = said("event", "this creature deals combat damage to a player or planeswalker")
    return Triggered(hit, copy_next(you_activate(TaggedAbility(Tag.LOYALTY))))


@written("Pit Automaton", "2f8a5499a0e0")
def pit_automaton() -> Ability:
    return Activated(said("cost", "{2}, {T}"), copy_next(you_activate(TaggedAbility(Tag.EXHAUST))))


@written("Dynaheir, Invoker Adept", "08aac52c6c28")
def dynaheir_invoker_adept() -> Ability:
    return Activated(said("cost", "{T}"), copy_next(PaidWithAtLeast(you_activate(), 4)))


@written("Repeated Reverberation", "abb03cb01eab")
def repeated_reverberation() -> Ability:
    either_one = EitherEvent(
        (
            said("event", "you cast an instant or sorcery spell"),
            you_activate(TaggedAbility(Tag.LOYALTY)),
        )
    )
    return Spell(copy_next(either_one, Num(2)))


@written("Magus Lucea Kane", "d35e0b5a50e6")
def magus_lucea_kane() -> Ability:
    either_one = EitherEvent(
        (On(EventKind.CAST, All(HasX(), STACK), player=YOU), you_activate(ActivatedWithX()))
    )
    return Activated(
        said("cost", "{T}"), sequence(said("clause", "add {C}{C}"), copy_next(either_one))
    )


@written("Bill Potts", "c568011721f0")
def bill_potts() -> Ability:
    cast = said("event", "you cast an instant or sorcery spell that targets only ~")
    return Triggered(
        EitherEvent((cast, you_activate(Targets(THIS, only=True)))),
        copy_of(THAT_STACKED),
        per_turn=1,
    )


@written("Mirror-Shield Hoplite", "996f5f732e9f")
def mirror_shield_hoplite() -> Ability:
    backing = On(EventKind.TARGET, YOUR_CREATURES, All(OfKeyword("backup"), STACK))
    return Triggered(backing, copy_of(THAT_ABILITY), per_turn=1)


@written("Agrus Kos, Eternal Soldier", "8d754df7b228")
def agrus_kos_eternal_soldier() -> Ability:
    aimed = On(
        EventKind.TARGET, THIS, All(all_of(IsA(Sort.ABILITY), Targets(THIS, only=True)), STACK)
    )
    copies = CopyAimedAt(YOU, THAT_ABILITY, others_of("creature you control"), could=True)
    return Triggered(aimed, Attempt(Pay(said("cost", "{1}{R/W}")), then=copies))


@written("Gogo, Master of Mimicry", "f68cec11ea5b")
def gogo_master_of_mimicry() -> Ability:
    copies = copy_of(said("target", "target activated or triggered ability you control"), X())
    return Activated(said("cost", "{X}{X}, {T}"), copies, modifiers=(Uncopiable(),)).instructed(
        least_x=1
    )


@written("Firebender Ascension", "882cb50f7e6a")
def firebender_ascension() -> Ability:
    four = at_least(CountersOn("quest", THIS), Num(4))
    effect = sequence(AddCounters(THIS, "quest"), If(four, Attempt(copy_of(ThatTriggered()))))
    return Triggered(CausesTriggering(YOUR_CREATURES, own=True, attacking=True), effect)


@written("Sunken Palace", "d986e5f02138")
def sunken_palace() -> Ability:
    echo = Triggered(WhenDone(), copy_of(THAT_STACKED))
    riders = (WhenSpent(IsA(Sort.SPELL), ability=echo), WhenSpentOnAbility(echo))
    cost = said("cost", "{1}{U}, {T}, Exile seven cards from your graveyard")
    return Activated(cost, AddMana(YOU, ((BLUE,),), riders=riders))


@written("Parnesse, the Subtle Brush", "ecaa5666014b")
def parnesse_the_subtle_brush() -> Ability:
    gift = Attempt(copy_of(THAT_SPELL, who=ACTOR), Target(0, OPPONENTS, ZERO))
    return Triggered(said("event", "you copy a spell"), gift)


@written("Twinning Staff", "b6d31ff1c906")
def twinning_staff() -> Ability:
    return Static(YOU, (Ruling(RuleKey.EXTRA_SPELL_COPY),))


@written("Plumb the Forbidden", "dcc93e21f090")
def plumb_the_forbidden() -> tuple[Ability, ...]:
    offering = AdditionalCost(
        (paying(UseSome(Spending.SACRIFICE, YOUR_CREATURES, 1)),), optional=True
    )
    copies = CopySpell(YOU, THIS, PaidFor(Verb.SACRIFICED, THIS))
    echo = Triggered(While(On(EventKind.CAST, THIS), cast_with(ExtraCost.ADDITIONAL)), copies)
    return offering, echo, said("spell", "You draw a card and lose 1 life.")


@written("Ulalek, Fused Atrocity", "adb59cea572d")
def ulalek_fused_atrocity() -> Ability:
    spells = All(all_of(IsA(Sort.SPELL), YOURS), STACK)
    abilities = All(all_of(IsA(Sort.ABILITY), YOURS, Non(Among(ThisAbility()))), STACK)
    paid = Attempt(Pay(said("cost", "{C}{C}")), then=sequence(copy_of(spells), copy_of(abilities)))
    return Triggered(said("event", "you cast an Eldrazi spell"), paid)


@written("Gandalf, Westward Voyager", "87c8176c8927")
def gandalf_westward_voyager() -> Ability:
    alike_one = Is(Recall(Verb.REVEALED), Shares(Aspect.CARD_TYPE, THAT_SPELL))
    outcome = If(alike_one, sequence(copy_of(THAT_SPELL), Draw(OPPONENTS, ONE)), Draw(YOU, ONE))
    cast = said("event", "you cast a spell with mana value 5 or greater")
    return Triggered(cast, sequence(Look(OPPONENTS, TopCards(ACTOR), reveal=True), outcome))


@written("Barroom Brawl", "51ba3e1e2cb0")
def barroom_brawl() -> Ability:
    left = Neighbor(right=False)
    fight = Fight(Target(0, YOUR_CREATURES), Target(1, held("creature", left)))
    return Spell(sequence(fight, Attempt(copy_of(THIS, who=ACTOR), left)))


@written("Zada, Hedron Grinder", "0a4e56a000d2")
def zada_hedron_grinder() -> Ability:
    cast = said("event", "you cast an instant or sorcery spell that targets only ~")
    return Triggered(
        cast, CopyAimedAt(YOU, THAT_SPELL, others_of("creature you control"), could=True)
    )


@written("Ink-Treader Nephilim", "e28f2e1c4085")
def ink_treader_nephilim() -> Ability:
    copies = CopyAimedAt(YOU, THAT_SPELL, others_of("creature"), could=True)
    return Triggered(
        said("event", "a player casts an instant or sorcery spell"),
        copies,
        Is(THAT_SPELL, Targets(THIS, only=True)),
    )


@written("Mirrorwing Dragon", "7a9673e982ed")
def mirrorwing_dragon() -> Ability:
    cast = said(
        "event", "a player casts an instant or sorcery spell that targets only this creature"
    )
    return Triggered(
        cast,
        CopyAimedAt(PLAYER, THAT_SPELL, others_of("creature", ControlledBy(PLAYER)), could=True),
    )


@written("Precursor Golem", "0d77e580e316")
def precursor_golem() -> Ability:
    cast = said(
        "event", "a player casts an instant or sorcery spell that targets only a single Golem"
    )
    return Triggered(cast, copy_for_each_other(THAT_SPELL, HasSubtype("Golem"), PLAYER))


@written("Radiate", "271949847c6a")
def radiate_card() -> Ability:
    return Spell(
        radiate("target instant or sorcery spell that targets only a single permanent or player")
    )


@written("Radiant Performer", "cea52e72aeb0")
def radiant_performer() -> Ability:
    effect = radiate("target spell or ability that targets only a single permanent or player")
    return Triggered(
        THIS_ENTERS, effect, said("condition", "you cast this creature from your hand")
    )


@written("Ivy, Gleeful Spellthief", "6198bc473aec")
def ivy_gleeful_spellthief() -> Ability:
    spells = All(all_of(IsA(Sort.SPELL), Targets(others_of("creature"), only=True)), STACK)
    return Triggered(On(EventKind.CAST, spells), Attempt(CopyAimedAt(YOU, THAT_SPELL, THIS)))


@written("Beamsplitter Mage", "73ec2d5be16e")
def beamsplitter_mage() -> Ability:
    others = others_of("creature you control", CouldBeTargetOf(THAT_SPELL))
    cast = said("event", "you cast an instant or sorcery spell that targets only this creature")
    return Triggered(cast, CopyAimedAt(YOU, THAT_SPELL, Some(others)), Exists(others))


@written("Feather, Radiant Arbiter", "0686a0023e76")
def feather_radiant_arbiter() -> Ability:
    choice = Choose(any_of_them(others_of("creature", CouldBeTargetOf(THAT_SPELL))))
    paid = Attempt(
        Pay(Costs(ManaCost(2)), CountOf(THE_CHOSEN)), then=CopyAimedAt(YOU, THAT_SPELL, THE_CHOSEN)
    )
    return Triggered(
        said("event", "you cast a noncreature spell that targets only ~"), sequence(choice, paid)
    )


@written("Frontline Heroism", "b64aaccd5fa1")
def frontline_heroism() -> Ability:
    soldier = said("clause", "create a 1/1 red Soldier creature token with haste")
    cast = said("event", "you cast a spell that targets only a single creature you control")
    return Triggered(cast, sequence(soldier, CopyAimedAt(YOU, THAT_SPELL, Some(THE_TOKENS))))


@written("Exterminator Magmarch", "40fe0179ed99")
def exterminator_magmarch() -> Ability:
    rivals = OtherPlayers(ControllerOf(TargetsOf(THAT_SPELL)), OPPONENTS)
    others = All(all_of(held("nonland permanent", rivals).what, CouldBeTargetOf(THAT_SPELL)))
    cast = said(
        "event",
        "you cast an instant or sorcery spell that targets only a single nonland"
        " permanent an opponent controls",
    )
    return Triggered(cast, CopyAimedAt(YOU, THAT_SPELL, Some(others)), Exists(others))


@written("Zevlor, Elturel Exile", "03e804d894ab")
def zevlor_elturel_exile() -> Ability:
    theirs = Union((OPPONENTS, held("permanent", OPPONENTS)))
    spells = All(all_of(kind_of("instant or sorcery spell"), Targets(theirs, only=True)), STACK)
    victim = Union((TargetsOf(THAT_SPELL), ControllerOf(TargetsOf(THAT_SPELL))))
    choices = Nominate(
        OtherPlayers(victim, OPPONENTS), (Some(Union((ACTOR, held("permanent")))),), chooser=YOU
    )
    echo = Triggered(
        On(EventKind.CAST, spells, player=YOU),
        sequence(choices, CopyAimedAt(YOU, THAT_SPELL, Nominees())),
    )
    return Activated(said("cost", "{2}, {T}"), Delay(echo, THIS_TURN))


@written("Chef's Kiss", "8f0147599083")
def chefs_kiss() -> Ability:
    theft = Apply(
        said("target", "target spell that targets only a single permanent or player"),
        (SetController(YOU),),
    )
    allowed = Union((OPPONENTS, All(Non(YOURS)), All(AllOf(()), ANYWHERE & ~BATTLEFIELD)))
    both = Union((Targeted(0), Recall(Verb.COPIED, "the copy")))
    return Spell(
        sequence(
            theft, CopySpell(YOU, Targeted(0)), ChangeSoleTarget(both, allowed, at_random=True)
        )
    )


@written("Spider-Verse", "611f53d054af")
def spider_verse() -> Ability:
    haste = Apply(Those(Recall(Verb.COPIED, "the copy"), HasType(PERMANENT)), (HASTE,))
    cast = said("event", "you cast a spell from anywhere other than your hand")
    return Triggered(cast, Attempt(OnceEachTurn(copy_of(THAT_SPELL)), then=haste))


@written("Curse of Shaken Faith", "bf458a02747a")
def curse_of_shaken_faith() -> Ability:
    cursed = Attached("enchanted player")
    cast = On(EventKind.CAST, player=cursed)
    copies = On(EventKind.COPY, All(IsA(Sort.SPELL), STACK), player=cursed)
    return Triggered(
        EitherEvent((While(cast, at_least(Tally(cast), Num(2))), copies)),
        DealDamage(THIS, PLAYER, Num(2)),
    )


@written("Sevinne, the Chronoclasm", "487a363d0430")
def sevinne_the_chronoclasm() -> Ability:
    spells = All(all_of(kind_of("instant or sorcery spell"), OwnedBy(YOU)), STACK)
    return Triggered(
        Nth(FromZone(On(EventKind.CAST, spells, player=YOU), GRAVEYARD), 1), copy_of(THAT_SPELL)
    )


@written("Volo, Guide to Monsters", "7c84b44270e0")
def volo_guide_to_monsters() -> Ability:
    known = Union((YOUR_CREATURES, cards_in(GRAVEYARD, YOU, IS_CREATURE)))
    spells = All(all_of(kind_of("creature spell"), Non(Shares(Aspect.CREATURE_TYPE, known))), STACK)
    return Triggered(On(EventKind.CAST, spells, player=YOU), CopySpell(YOU, THAT_SPELL))


@written("Sea Gate Stormcaller", "3a73e2c736d8")
def sea_gate_stormcaller() -> Ability:
    cheap = said("event", "you cast an instant or sorcery spell with mana value 2 or less")
    return Triggered(
        THIS_ENTERS, If(cast_with(ExtraCost.KICKER), copy_next(cheap, Num(2)), copy_next(cheap))
    )


@written("Howl of the Horde", "52a2977cc06d")
def howl_of_the_horde() -> Ability:
    echo = copy_next(said("event", "you cast an instant or sorcery spell"))
    return Spell(sequence(echo, If(said("condition", "you attacked this turn"), echo)))


@written("Shiko and Narset, Unified", "bf7f97d3fd34")
def shiko_and_narset_unified() -> Ability:
    aimed = Is(THAT_SPELL, Targets(Union((All(HasType(PERMANENT)), EVERYONE))))
    effect = sequence(
        If(aimed, copy_of(THAT_SPELL)),
        If(Not(Exists(Recall(Verb.COPIED, "a copy"))), Draw(YOU, ONE)),
    )
    return Triggered(said("event", "you cast your second spell each turn"), effect)


@written("Psychic Rebuttal", "c049274507e1")
def psychic_rebuttal() -> Ability:
    counter = said("clause", "counter target instant or sorcery spell that targets you")
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    countered = Recall(Verb.COUNTERED, "the spell countered this way")
    return Spell(
        sequence(counter, If(Both((mastery, Exists(countered))), Attempt(copy_of(countered))))
    )


@written("Zaffai, Thunder Conductor", "95fbb57dbead")
def zaffai_thunder_conductor() -> Ability:
    value = StatOf(Stat.MANA_VALUE, THAT_SPELL)
    elemental = If(
        at_least(value, Num(5)),
        said("clause", "create a 4/4 blue and red Elemental creature token"),
    )
    thunder = If(
        at_least(value, Num(10)), DealDamage(THIS, Some(OPPONENTS, at_random=True), Num(10))
    )
    return Triggered(
        said("event", "you cast or copy an instant or sorcery spell"),
        sequence(Scry(YOU, ONE), elemental, thunder),
    )


@written("Breeches, the Blastmaker", "9eb6ad159523")
def breeches_the_blastmaker() -> Ability:
    blast = DealDamage(THIS, Target(0, ANY_TARGET), StatOf(Stat.MANA_VALUE, THAT_SPELL))
    won, lost = [
        Reflexive(Triggered(WhenDone(), effect)) for effect in (copy_of(THAT_SPELL), blast)
    ]
    flip = sequence(FlipCoins(YOU), If(Flipped(won=True), won), If(Flipped(won=False), lost))
    return Triggered(
        said("event", "you cast your second spell each turn"),
        Attempt(Sacrifice(YOU, Some(held("artifact", YOU))), then=flip),
    )


@written("Split Decision", "681593ed9ba2")
def split_decision() -> Ability:
    spell = Targeted(0, "the spell")
    verdict = If(WonTheVote("duplication"), copy_of(spell), Counter(spell))
    return Spell(
        sequence(
            Choose(said("target", "target instant or sorcery spell")),
            Vote(("denial", "duplication")),
            verdict,
        )
    )


@written("Wyll's Reversal", "cd55cff8d556")
def wylls_reversal() -> Ability:
    aimed = Target(0, All(all_of(ON_STACK, SuchThat(at_least(TimesTargeting(Tested())))), STACK))
    roll = RollDice(YOU, 20, bonus=StatOf(Stat.POWER, YOUR_CREATURES, greatest=True))
    turn = If(said("results", "1+"), Attempt(ChangeTargets(Targeted(0))))
    return Spell(
        sequence(Choose(aimed), roll, turn, If(said("results", "15+"), copy_of(Targeted(0))))
    )


@written("Ertai's Meddling", "e711cfc4046b")
def ertais_meddling() -> tuple[Ability, ...]:
    spell, them = Targeted(0, "the original spell"), ControllerOf(Targeted(0))
    away = Put(
        Target(0, All(IsA(Sort.SPELL), STACK)), EXILE, how=(ArrivesWithCounters("delay", X()),)
    )
    due = If(Not(Is(STILL_EXILED, HasCounter("delay"))), PutBackAsCopy(them, STILL_EXILED, spell))
    waiting = Exists(STILL_EXILED)
    countdown = Triggered(
        AtStep(UPKEEP, them), sequence(TakeCounters(STILL_EXILED, "delay"), due), waiting
    )
    return NonzeroX(), Spell(sequence(away, Delay(countdown, AsLongAs(waiting), once=False)))


@written("Jacob Frye", "6027d3ab8b24")
def jacob_frye() -> Ability:
    card = Target(
        0,
        cards_in(GRAVEYARD, YOU, AnyOf((HasSubtype("Assassin"), HasKeyword("freerunning")))),
        ZERO,
    )
    hit = said("event", "one or more Assassins you control deal combat damage to a player")
    return Triggered(hit, sequence(Put(card, EXILE), may_cast_copies(STILL_EXILED, PERMITTED)))


@written("Spelltwine", "66b5f949f911")
def spelltwine() -> Ability:
    away = said(
        "clause",
        "exile target instant or sorcery card from your graveyard and target instant or"
        " sorcery card from an opponent's graveyard",
    )
    each = ForEach(
        Memory.EACH,
        InChosenOrder(STILL_EXILED),
        CastNow(Recall(Memory.EACH), FREE_CAST, copies=True),
    )
    return Spell(sequence(away, each, Put(THIS, EXILE)))


@written("Zethi, Arcane Blademaster", "9f021cbcb67d")
def zethi_arcane_blademaster() -> Ability:
    kicks = said("group", "all exiled cards you own with a kick counter on them")
    return Triggered(THIS_ATTACKS, may_cast_copies(kicks, PERMITTED))


@written("Reversal of Fortune", "9bae1f8a5877")
def reversal_of_fortune() -> Ability:
    hand = cards_in(HAND, Targeted(0))
    cast = CastNow(Those(hand, HasType(INSTANT | SORCERY)), FREE_CAST, copies=True)
    return Spell(sequence(Look(Target(0, OPPONENTS), cards_in(HAND), reveal=True), Attempt(cast)))


@written("Spellweaver Volute", "f81c5e8844e9")
def spellweaver_volute() -> Ability:
    card = Attached("the enchanted card")
    move_on = sequence(
        Put(card, EXILE),
        Attach(THIS, Some(All(all_of(kind_of("instant card"), CanBear(THIS)), GRAVEYARD))),
    )
    cast = Attempt(CastNow(card, FREE_CAST, copies=True), then=move_on)
    return Triggered(said("event", "you cast a sorcery spell"), cast)


@written("Spellweaver Helix", "5a5647e4e706")
def spellweaver_helix() -> Ability:
    named = Those(ExiledWith(), Shares(Aspect.NAME, THAT_SPELL))
    other = Those(ExiledWith(), SuchThat(Exists(Those(named, Non(Among(Tested()))))))
    cast = On(EventKind.CAST, All(Non(IsA(Sort.TOKEN)), STACK))
    return Triggered(cast, Attempt(CastNow(other, FREE_CAST, copies=True)), Exists(named))


@written("Panoptic Mirror", "e52505b22fa9")
def panoptic_mirror() -> Ability:
    return Triggered(AtStep(UPKEEP, YOU), Attempt(CastNow(ExiledWith(), FREE_CAST, copies=True)))


@written("Eye of the Storm", "70582d82a917")
def eye_of_the_storm() -> Ability:
    cast = On(EventKind.CAST, All(all_of(HasType(INSTANT | SORCERY), Non(IsA(Sort.TOKEN))), STACK))
    copies = changed(may_cast_copies(Those(ExiledWith(), HasType(INSTANT | SORCERY))), who=PLAYER)
    return Triggered(cast, sequence(Put(Within(SUBJECT, STACK), EXILE), copies))


@written("God-Eternal Kefnet", "2b42c874ffbb")
def god_eternal_kefnet() -> Ability:
    cheaper = changed(PERMITTED, extra=paying(Discount(ManaCost(2))))
    ability = said(
        "ability",
        "You may reveal the first card you draw each turn as you draw it. Whenever you"
        " reveal an instant or sorcery card this way, draw a card.",
    )
    copying = Reflexive(
        Triggered(WhenDone(), CastCopyOfLastKnown(Recall(Memory.SUBJECT, "that card"), cheaper))
    )
    result: Ability = rewrite(ability, Reflexive, lambda _: copying)
    return result


@written("Mysterious Stranger", "1d06476e678d")
def mysterious_stranger() -> Ability:
    cards = Target(
        0,
        All(all_of(kind_of("instant or sorcery card"), OnePerPlayer(required=True)), GRAVEYARD),
        ZERO,
        None,
    )
    lucky = sequence(Choose(Some(STILL_EXILED, at_random=True)), may_cast_copies(THE_CHOSEN))
    return Triggered(
        THIS_ENTERS, sequence(Put(cards, EXILE), If(at_least(CountOf(STILL_EXILED), Num(2)), lucky))
    )


@written("Surge to Victory", "10bb94d23278")
def surge_to_victory() -> Ability:
    away = Put(said("target", "target instant or sorcery card from your graveyard"), EXILE)
    boost = pump(YOUR_CREATURES, StatOf(Stat.MANA_VALUE, Targeted(0, "that card")), ZERO)
    hit = Triggered(
        said("event", "a creature you control deals combat damage to a player"),
        may_cast_copies(STILL_EXILED),
    )
    return Spell(sequence(away, boost, Delay(hit, THIS_TURN, once=False)))


@written("Saruman of Many Colors", "ef0644c3c893")
def saruman_of_many_colors() -> Ability:
    cheap = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, THAT_SPELL))
    card = Target(
        0, cards_in(GRAVEYARD, OPPONENTS, all_of(HasType(ENCHANTMENT | INSTANT | SORCERY), cheap))
    )
    theft = Reflexive(
        Triggered(WhenDone(), sequence(Put(card, EXILE), may_cast_copies(STILL_EXILED)))
    )
    effect = sequence(Mill(OPPONENTS, Num(2)), If(Exists(Recall(Verb.MILLED)), theft))
    return Triggered(said("event", "you cast your second spell each turn"), effect)


@written("Wizard's Spellbook", "9ab4c33f45c0")
def wizards_spellbook() -> Ability:
    away = Put(said("target", "target instant or sorcery card from a graveyard"), EXILE)
    rows = {
        "1—9": may_cast_copies(STILL_EXILED, PERMITTED),
        "10—19": may_cast_copies(STILL_EXILED, changed(PERMITTED, cost=Costs(ManaCost(1)))),
        "20": may_cast_copies(ExiledWith()),
    }
    table = [If(said("results", results), effect) for results, effect in rows.items()]
    return Activated(
        said("cost", "{T}"), sequence(away, RollDice(YOU, 20), *table), activation=AS_A_SORCERY
    )


@written("Coveted Falcon", "25c81a5725f4")
def coveted_falcon() -> Ability:
    lost = All(all_of(kind_of("permanent you own"), Non(ControlledBy(YOU))))
    return Triggered(THIS_ATTACKS, Apply(Target(0, lost), (SetController(YOU),)))


@written("Coveted Falcon", "a0dafea121b1")
def coveted_falcon_2() -> Ability:
    them, gifts = Targeted(0), Target(1, held("permanent", YOU), ZERO, None)
    given = CountOf(Those(Within(Targeted(1), BATTLEFIELD), ControlledBy(them)))
    effect = sequence(
        Choose(Target(0, OPPONENTS)), Apply(gifts, (SetController(them),)), Draw(YOU, given)
    )
    return Triggered(On(EventKind.TURN_FACE_UP, THIS), effect)


@written("Curse of Leeches // Leeching Lurker", "7ec45a473446")
def curse_of_leeches() -> Ability:
    return Triggered(On(EventKind.TRANSFORM, THIS), Attach(THIS, Some(EVERYONE)), immediate=True)


@written("Chandra, Fire of Kaladesh // Chandra, Roaring Flame", "d80f8e006caf")
def chandra_fire_of_kaladesh() -> Ability:
    ping = said("clause", "~ deals 1 damage to target player or planeswalker")
    back = Put(STILL_EXILED, BATTLEFIELD, owner_controls=True, how=(ArrivesTransformed(),))
    spark = sequence(Put(Within(THIS, BATTLEFIELD), EXILE), back)
    enough = at_least(Tally(On(EventKind.DAMAGE, source=THIS), total=True), Num(3))
    return Activated(said("cost", "{T}"), sequence(ping, If(enough, spark)))


@written("Chandra, Fire of Kaladesh // Chandra, Roaring Flame", "21644c9c8d4a")
def chandra_fire_of_kaladesh_2() -> Ability:
    ability = said("ability", "-7: ~ deals 6 damage to each opponent.")
    hurt = Triggered(AtStep(UPKEEP, YOU), DealDamage(THIS, YOU, Num(3)), zone=COMMAND)
    burnt = Recall(Verb.DAMAGED, "each player dealt damage this way")
    result: Ability = changed(
        ability,
        effect=sequence(ability.effect, GetEmblem(burnt, Face("Emblem", abilities=(hurt,)))),
    )
    return result


@written("Grub, Storied Matriarch // Grub, Notorious Auntie", "0524ffdc653e")
def grub_storied_matriarch() -> Ability:
    wither = AddCounters(Remember(Memory.THOSE, Some(YOUR_CREATURES)), MINUS_ONE)
    fleeting = (
        Grant((said("ability", "At the beginning of the end step, sacrifice this token."),)),
    )
    copy = CreateCopy(
        YOU,
        Recall(Memory.THOSE, "the blighted creature"),
        fleeting,
        tapped=True,
        how=(ArrivesAttacking(),),
    )
    return Triggered(THIS_ATTACKS, Attempt(Perform(YOU, EventKind.BLIGHT, wither), then=copy))


@written("Parallel Thoughts", "9363fd366a6c")
def parallel_thoughts() -> Ability:
    return pile_from_library(7)


@written("Parallel Thoughts", "6d689baabd97")
def parallel_thoughts_2() -> Ability:
    return Static(YOU, (draw_from_pile(once=False),))


@written("Mangara's Tome", "e2d5ba854adc")
def mangaras_tome() -> Ability:
    return pile_from_library(5)


@written("Mangara's Tome", "7d27336d9736")
def mangaras_tome_2() -> Ability:
    return Activated(said("cost", "{2}"), Apply(YOU, (draw_from_pile(once=True),), THIS_TURN))


@written("Infinite Reflection", "7e207d8dc7df")
def infinite_reflection() -> Ability:
    host = Recall(Memory.SOURCE, "that creature")
    arrives = On(EventKind.ATTACH, THIS, CREATURES, manner=Manner.ON_ENTRY)
    others = All(all_of(kind_of("nontoken creature you control"), Non(Among(host))))
    return Triggered(arrives, Apply(others, (BecomeCopy(host),)))


@written("Infinite Reflection", "6bdbd19a014f")
def infinite_reflection_2() -> Ability:
    return own(EnterAsCopyOf(held("nontoken creature", YOU), Attached("enchanted creature")))


@written("Paleontologist's Pick-Axe // Dinosaur Headdress", "29f561073e2c")
def paleontologists_pick_axe() -> Ability:
    choice = ChooseToCopy(Some(Those(CraftedWith(), IS_CREATURE)))
    return Triggered(On(EventKind.ATTACH, THIS, CREATURES), choice, immediate=True)


@written("Paleontologist's Pick-Axe // Dinosaur Headdress", "580ffa14cb02")
def paleontologists_pick_axe_2() -> Ability:
    return Static(Attached("equipped creature"), (IsCopyOfChosen(),))


@written("Aurora Shifter", "8adc9ba39bc6")
def aurora_shifter() -> Ability:
    charging = Grant(
        (
            said(
                "ability",
                "Whenever this creature deals combat damage to a player, you get that many {E}.",
            ),
        )
    )
    mimic = Apply(
        THIS, (BecomeCopy(Target(0, others_of("creature you control")), (KeepAbility(), charging)),)
    )
    paid = Attempt(Pay(said("cost", "Pay {E}{E}")), then=Reflexive(Triggered(WhenDone(), mimic)))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), paid)


@written("Delina, Wild Mage", "1b6b6a490ebe")
def delina_wild_mage() -> Ability:
    looks = (NOT_LEGENDARY, Grant((said("ability", "At end of combat, exile this token."),)))
    copy = CreateCopy(
        YOU, Targeted(0, "that creature"), looks, tapped=True, how=(ArrivesAttacking(),)
    )
    table = (If(said("results", "1—20"), copy), If(said("results", "15—20"), Again(optional=True)))
    return Triggered(
        THIS_ATTACKS, sequence(Choose(Target(0, YOUR_CREATURES)), RollDice(YOU, 20), *table)
    )


@written("Curse of Echoes", "b3ab9bc72979")
def curse_of_echoes() -> Ability:
    cast = said("event", "enchanted player casts an instant or sorcery spell")
    return Triggered(cast, Attempt(copy_of(THAT_SPELL, who=ACTOR), OtherPlayers(PLAYER)))


@written("Hive Mind", "a7fe188b57fe")
def hive_mind() -> Ability:
    return Triggered(
        said("event", "a player casts an instant or sorcery spell"),
        copy_of(THAT_SPELL, who=OtherPlayers(PLAYER)),
    )


@written("Tempt with Mayhem", "9787def9d79d")
def tempt_with_mayhem() -> Ability:
    spell = Targeted(0, "that spell")
    offer = OpenOffer(sequence(copy_of(spell, who=ACTOR), CountAs("a copy")), OPPONENTS)
    yours = copy_of(spell, Plus(ONE, CountOf(Answered("a copy"))))
    return Spell(sequence(Choose(said("target", "target instant or sorcery spell")), offer, yours))


@written("Capricious Hellraiser", "8750c95fefc6")
def capricious_hellraiser() -> Ability:
    three = said("clause", "exile three cards at random from your graveyard")
    spells = Those(STILL_EXILED, kind_of("noncreature, nonland card"))
    cast = Attempt(CastNow(THE_CHOSEN, FREE_CAST, copies=True))
    return Triggered(THIS_ENTERS, sequence(three, Choose(Some(spells)), cast))


@written("Finale of Promise", "7b21d2aa8d32")
def finale_of_promise() -> Ability:
    cards = [
        Target(
            slot, cards_in(GRAVEYARD, YOU, kind_of(f"{kind} card with mana value X or less")), ZERO
        )
        for slot, kind in enumerate(("instant", "sorcery"))
    ]
    cast = CastNow(Union(tuple(cards)), FREE_CAST.provided(spent_to=EXILE), several=True)
    return Spell(
        sequence(
            Attempt(cast),
            If(at_least(X(), Num(10)), copy_of(Recall(Verb.CAST, "those spells"), Num(2))),
        )
    )


@written("Uba Mask", "b4a0444c0c09")
def uba_mask() -> Ability:
    draw = On(EventKind.DRAW, player=EVERYONE)
    exile = Put(TopCards(PLAYER), EXILE, how=(ExiledByPlayer(PLAYER),))
    return own(Instead(draw, Triggered(draw, exile)))


@written("Uba Mask", "6c3a4d8165cb")
def uba_mask_2() -> Ability:
    return Static(Those(ExiledWith(), Arrived()), (ExilerMayPlay(EVERYONE, lands=True),))


@written("Magar of the Magic Strings", "fcf699af600e")
def magar_of_the_magic_strings() -> Ability:
    hit = said("event", "this creature deals combat damage to a player")
    leaving = said(
        "ability",
        "If this creature would leave the battlefield, exile it instead of putting it"
        " anywhere else.",
    )
    abilities = (Triggered(hit, CastCopyByName(how=FREE_CAST)), *leaving)
    puppet = Face("", types=CREATURE, abilities=abilities, power=3, toughness=3)
    card = said("target", "target instant or sorcery card in your graveyard")
    return Activated(said("cost", "{1}{B}{R}"), Put(card, BATTLEFIELD, how=(ArrivesNoted(puppet),)))


@written("Azor's Gateway // Sanctum of the Sun", "224fbb7aad30")
def azors_gateway() -> Ability:
    five = at_least(Variety(Aspect.MANA_VALUE, ExiledWith()), Num(5))
    opened = sequence(GainLife(YOU, Num(5)), Tap(THIS, untap=True), Transform(THIS))
    effect = sequence(Draw(YOU, ONE), Put(Some(cards_in(HAND, YOU)), EXILE), If(five, opened))
    return Activated(said("cost", "{1}, {T}"), effect)


@written("Garth One-Eye", "e3532e32104f")
def garth_one_eye() -> Ability:
    def card(name: str, cost: str, types: int, *abilities: Ability) -> Card:
        mana = said("mana", cost)
        finished = tuple([Finished(ability) for ability in abilities])
        return Card(name, (Face(name, mana, mana.colors(), 0, types, abilities=finished),))

    def destroy(words: str, *, regeneration: bool = True) -> Ability:
        return Spell(Destroy(Target(0, All(kind_of(words))), regeneration=regeneration))

    breath = Activated(said("cost", "{R}"), pump(THIS, ONE, ZERO))
    lotus = Activated(
        said("cost", "{T}, Sacrifice this artifact"), AddMana(YOU, palette=Colors(), amount=Num(3))
    )
    dragon = card("Shivan Dragon", "{4}{R}{R}", CREATURE, Keyword("flying"), breath)
    cards = (
        card("Disenchant", "{1}{W}", INSTANT, destroy("artifact or enchantment")),
        card("Braingeyser", "{X}{U}{U}", SORCERY, Spell(Draw(Target(0, EVERYONE), X()))),
        card(
            "Terror",
            "{1}{B}",
            INSTANT,
            destroy("nonartifact, nonblack creature", regeneration=False),
        ),
        Card(dragon.name, (changed(dragon.faces[0], subtypes=("Dragon",), power=5, toughness=5),)),
        card("Regrowth", "{1}{G}", SORCERY, Spell(Put(Target(0, cards_in(GRAVEYARD, YOU)), HAND))),
        card("Black Lotus", "{0}", ARTIFACT, lotus),
    )
    return Activated(said("cost", "{T}"), CastCopyByName(cards, once=True))


@written("Spy Network", "6a7f5db6d01c")
def spy_network() -> Ability:
    them = Targeted(0)
    seen = (cards_in(HAND, them), TopCards(them), held("face-down creature", them))
    sort = said(
        "instructions",
        "Look at the top four cards of your library, then put them back in any order.",
    )
    return Spell(sequence(Choose(Target(0, EVERYONE)), *[Look(YOU, cards) for cards in seen], sort))


@written("Expose the Culprit", "368c269c590a")
def expose_the_culprit() -> Ability:
    up = said("clause", "turn target face-down creature face up")
    hidden = All(
        all_of(
            kind_of("creature you control"), HasKeyword("disguise"), Non(Status(State.FACE_DOWN))
        )
    )
    cloak = Manifest(PILE, FaceDown(changed(FACE_DOWN, abilities=(ward(Costs(ManaCost(2))),))))
    return Spell(
        Modal((up, sequence(ExileInPile(Some(hidden, ZERO, None), shuffled=True), cloak)), 1, 2)
    )


@written("Shared Fate", "7b67b01908f1")
def shared_fate() -> Ability:
    draw, theirs = On(EventKind.DRAW, player=EVERYONE), ExiledByPlayer(PLAYER, face_down=True)
    victim = Nominate(PLAYER, (Some(OtherPlayers(ACTOR)),))
    return own(
        Instead(
            draw, Triggered(draw, sequence(victim, Put(TopCards(Nominees()), EXILE, how=(theirs,))))
        )
    )


@written("Shared Fate", "beb6ac6b29c9")
def shared_fate_2() -> Ability:
    return Static(ExiledWith(), (ExilerMayPlay(EVERYONE, lands=True),))


@written("Mirror Match", "a98db4de2fc9")
def mirror_match() -> Ability:
    attackers = said("group", "each creature that's attacking you or a planeswalker you control")
    one = Recall(Memory.EACH, "that creature")
    copies = ForEach(Memory.EACH, attackers, CreateCopy(YOU, one, how=(ArrivesBlocking(one),)))
    return Spell(
        sequence(copies, Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Put(THE_TOKENS, EXILE))))
    )


@written("Enduring Angel // Angelic Enforcer", "02e1aaa2cf13")
def enduring_angel() -> Ability:
    loss = On(EventKind.LOSE_LIFE, player=YOU)
    turns = Tally(On(EventKind.TRANSFORM, THIS))
    lost = If(at_least(X(), turns), said("clause", "you lose the game"))
    effect = sequence(
        DefineX(turns), Transform(THIS), said("clause", "your life total becomes 3"), lost
    )
    return own(
        Instead(
            While(loss, at_least(Recalled(Memory.AMOUNT), LifeOf(YOU))), Triggered(loss, effect)
        )
    )


@written("Hofri Ghostforge", "4dadef838867")
def hofri_ghostforge() -> Ability:
    back = Triggered(
        said("event", "this token leaves the battlefield"), Put(LinkedCard(), GRAVEYARD)
    )
    looks = (AddTypes(0, ("Spirit",)), Grant((back,)))
    copy = CreateCopy(
        YOU, Recall(Memory.SUBJECT, "that creature"), looks, how=(ArrivesLinked(STILL_EXILED),)
    )
    exile = sequence(Put(Within(SUBJECT, GRAVEYARD), EXILE), If(Exists(STILL_EXILED), copy))
    return Triggered(said("event", "another nontoken creature you control dies"), exile)


@written("Zenos yae Galvus // Shinryu, Transcendent Rival", "ee5407d858a9")
def zenos_yae_galvus_2() -> Ability:
    return Triggered(Moves(LastChosen(), BATTLEFIELD), Transform(THIS))


@written("Metamorphic Alteration", "67d41c0270ad")
def metamorphic_alteration_2() -> Ability:
    return Static(Attached("enchanted creature"), (IsCopyOfChosen(),))
