"""Entries for cards under I, before Inc."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, Spending
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Borrow
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, IsChosen
from apnap.engine.mechanics.game.turn_structure import COMBAT_PHASE, ExtraSteps
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WasChosen, WordSort
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.linked_objects import LastChosen
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import HIGH_BIDDER, BidLife, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.noting import AddNotedMana, NoteManaAmounts
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import SpendOnlyFrom
from apnap.engine.mechanics.one_shot.combat import LeaveCombat
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import ModifyDamage
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, MayPlay
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import GENERIC, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_TYPE, BATTLEFIELD, COMMAND, EXILE, HAND, INSTANT, bits_in
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, Not, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, ThisCombat, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import Among, AnyOf, Non, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ActivePlayer, OtherPlayers
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import Targets, ThisAbility
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import BySource, CastBefore, SpellsCast, TallySources
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import CREATURES, YOUR_CREATURES, YOURS, has_counter
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import another_of_each_kind, one_more_or_less, said
from apnap.oracle.written.combat_parts import (
    GOAD,
    SINGLED_OUT,
    SPARES_YOU,
    damage_to,
    for_the_turn,
    in_that_combat,
    singling_out,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THE_FOUND, exile_from_top, kind_of


@written("Ian Malcolm, Chaotician", "b3621e44af99")
def ian_malcolm_chaotician() -> Ability:
    cards = All(all_of(Among(ExiledWith()), Non(OwnedBy(ActivePlayer()))), EXILE)
    way = PERMITTED.provided(any_mana=ANY_TYPE | GENERIC)
    return Static(cards, (MayPlay(ActivePlayer(), way, once=True),))


@written("Ice Cauldron", "81c99bc22133")
def ice_cauldron() -> Ability:
    card = Within(THE_EXILED, EXILE)
    exile = Put(Some(cards_in(HAND, YOU, kind_of("nonland card"))), EXILE)
    store = Attempt(exile, then=sequence(Apply(card, (MayPlay(),), WhileThere()), Choose(card)))
    note = NoteManaAmounts(tuple([ManaSpent(ThisAbility(), bit) for bit in bits_in(ANY_TYPE)]))
    ability = Activated(
        said("cost", "{X}, {T}"), sequence(store, AddCounters(THIS, "charge"), note)
    )
    return ability.instructed(condition=Not(has_counter("charge")))


@written("Ice Cauldron", "eb9f61bcb2a4")
def ice_cauldron_2() -> Ability:
    only = SpendOnly(all_of(IsA(Sort.SPELL), SpellFrom(LastChosen(gone=True))))
    return Activated(
        said("cost", "{T}, Remove a charge counter from ~"), AddNotedMana(YOU, riders=(only,))
    )


@written("Ice Cave", "52ead1b90002")
def ice_cave() -> Ability:
    return Triggered(
        said("trigger", "whenever a player casts a spell"),
        AnyoneMay(PayManaCost(SUBJECT), OtherPlayers(PLAYER), then=Counter(SUBJECT)),
    )


@written("Ichneumon Druid", "8f306e696b51")
def ichneumon_druid() -> Ability:
    later = While(
        said("trigger", "whenever an opponent casts an instant spell"),
        at_least(CastBefore(HasType(INSTANT), SUBJECT, PLAYER)),
    )
    return Triggered(later, DealDamage(THIS, PLAYER, Num(4)))


@written("Ichor Elixir", "10896595542f")
def ichor_elixir() -> Ability:
    return OnlyIn(Variant.PLANECHASE)


@written("Ichormoon Gauntlet", "a24e7a71b8f9")
def ichormoon_gauntlet() -> Ability:
    another = changed(another_of_each_kind(Targeted(0)), chosen=True)
    return Triggered(
        said("trigger", "whenever you cast a noncreature spell"),
        sequence(Choose(said("target", "target permanent")), another),
    )


@written("Idris, Soul of the TARDIS", "aad561f497f2")
def idris_soul_of_the_tardis() -> Ability:
    value = StatOf(Stat.MANA_VALUE, ExiledWith())
    return Static(THIS, (Borrow(ExiledWith(), triggers=True), Pump(value, value)))


@written("Ignite the Future", "8429c998beff")
def ignite_the_future() -> Ability:
    plain, lasts = MayPlay(lands=True), UntilNext(through=True)
    free = Apply(THE_EXILED, (plain, MayPlay(YOU, FREE_CAST)), lasts)
    play = If(
        said("condition", "this spell was cast from a graveyard"),
        free,
        Apply(THE_EXILED, (plain,), lasts),
    )
    return Spell(sequence(exile_from_top(Num(3)), play))


@written("Illicit Auction", "4bc090cb0398")
def illicit_auction() -> Ability:
    lot = Choose(said("target", "target creature"))
    prize = Apply(Targeted(0, "that creature"), (SetController(HIGH_BIDDER),))
    return Spell(
        sequence(lot, BidLife(EVERYONE, 0), LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER)), prize)
    )


@written("Illuminated Folio", "4c9ee509d009")
def illuminated_folio() -> Ability:
    pair = UseMatched(Spending.REVEAL, cards_in(HAND, YOU), 2, Aspect.COLOR)
    cost = Costs(ManaCost(1), (TAP_SELF, pair))
    return Activated(cost, Draw(YOU, ONE))


@written("Illuna, Apex of Wishes", "56676ca9813b")
def illuna_apex_of_wishes() -> Ability:
    dig = DigUntil(YOU, kind_of("nonland permanent card"), exile=True)
    ways = OneWay((Put(THE_FOUND, BATTLEFIELD), Put(THE_FOUND, HAND)))
    return Triggered(On(EventKind.MUTATE, THIS), sequence(dig, ways))


@written("Illusionary Informant", "fab60eace00e")
def illusionary_informant() -> Ability:
    return OnlyIn(Variant.DRAFT)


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


@written("Illusionist's Gambit", "3a6f4e596fe1")
def illusionists_gambit() -> Ability:
    attackers = singling_out(said("group", "attacking creatures"))
    orders = Apply(SINGLED_OUT, (Ruling(RuleKey.MUST_ATTACK), SPARES_YOU), ThisCombat())
    retreat = LeaveCombat(attackers), Tap(SINGLED_OUT, untap=True)
    return Spell(sequence(*retreat, ExtraSteps(COMBAT_PHASE), in_that_combat(orders)))


@written("Illusion of Choice", "a00a21c15b0b")
def illusion_of_choice() -> Ability:
    return Spell(
        sequence(Apply(EVERYONE, (Ruling(RuleKey.VOTES_AS_TOLD),), THIS_TURN), Draw(YOU, ONE))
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


@written("Imminent Doom", "2709deb42b7e")
def imminent_doom() -> Ability:
    cast = said(
        "trigger",
        "whenever you cast a spell with mana value equal to the number of doom counters on ~",
    )
    doom = DealDamage(THIS, said("mixed target", "any target"), StatOf(Stat.MANA_VALUE, SUBJECT))
    return Triggered(cast, sequence(doom, AddCounters(THIS, "doom")))


@written("Immortal Obligation", "135a4847d460")
def immortal_obligation() -> Ability:
    back = said(
        "instructions",
        "Return target creature card from an opponent's graveyard to the battlefield"
        " under its owner's control with a duty counter on it.",
    )
    bans = (
        Ruling(RuleKey.CANT_ATTACK, Union((YOU, All(YOURS)))),
        Ruling(RuleKey.CANT_BLOCK, YOUR_CREATURES),
    )
    return Spell(
        sequence(
            back, Apply(Targeted(0), (*GOAD, *bans), AsLongAs(Is(Targeted(0), HasCounter("duty"))))
        )
    )


@written("Imodane, the Pyrohammer", "bcecce8f83dc")
def imodane_the_pyrohammer() -> Ability:
    dealt = On(EventKind.DAMAGE, CREATURES, said("object", "instant or sorcery spells you control"))
    return Triggered(
        While(dealt, Is(SOURCE, Targets(SUBJECT, only=True))),
        DealDamage(THIS, OPPONENTS, Recalled(Memory.AMOUNT)),
    )


@written("Impact Resonance", "a1fad1791640")
def impact_resonance() -> Ability:
    most = TallySources(On(EventKind.DAMAGE), BySource.GREATEST_EVENT)
    return Spell(DealDamage(THIS, Target(0, CREATURES, ZERO, None, divide=most), most))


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


@written("Imperiosaur", "438ec85646d0")
def imperiosaur() -> Ability:
    return OwnCost(SpendOnlyFrom(Among(said("object", "basic lands"))))


@written("Imposing Grandeur", "d0d2e33d34b9")
def imposing_grandeur() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(ACTOR)), BATTLEFIELD | COMMAND)
    draws = Draw(ACTOR, StatOf(Stat.MANA_VALUE, commanders, greatest=True))
    return Spell(Attempt(Discard(ACTOR, cards_in(HAND)), EVERYONE, then=draws))


@written("Impulsive Maneuvers", "2f72df12e25e")
def impulsive_maneuvers() -> Ability:
    blow = damage_to(None, SUBJECT, combat=True)
    won, lost = (
        for_the_turn(ModifyDamage(blow, 2, once=True)),
        for_the_turn(Prevent(blow, once=True)),
    )
    return Triggered(
        said("event", "a creature attacks"),
        sequence(FlipCoins(YOU), If(Flipped(won=True), won, lost)),
    )
