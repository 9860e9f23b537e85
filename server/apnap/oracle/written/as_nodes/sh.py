"""Entries for cards under S, from Sh to before Sk."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import UnattachCost
from apnap.engine.mechanics.continuous.abilities import Granter, GrantOwn, LoseAbilities
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noting import ChosenNumber, NotedNumber, NoteNumber
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import KeptUntil
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesWithCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.mechanics.spells.used_permissions import PermissionUsed
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    BATTLEFIELD,
    CLEANUP,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    MAIN2,
    NOWHERE,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    Times,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies
from apnap.engine.phrases.filters import Among, AnyOf, Non, Other, State, Status, all_of
from apnap.engine.phrases.how_cast import CastBy, ManaSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, StartingLife
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Within,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.casting_later import gains_suspend
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    look_at,
    search_for,
    search_into,
)


@written("Shadow of Mortality", "04b739063537")
def shadow_of_mortality() -> Ability:
    return OwnCost(ChangeCost(ManaCost(1), Plus(StartingLife(), Times(Num(-1), LifeOf(YOU)))))


@written("Shadow of the Grave", "eafc8de09894")
def shadow_of_the_grave() -> Ability:
    discarded = Did(Moves(Tested(), HAND, verb=Verb.DISCARDED, player=YOU))
    return Spell(Put(cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), discarded)), HAND))


@written("Shadow of the Second Sun", "57e0cd3bd19a")
def shadow_of_the_second_sun() -> Ability:
    main = AtStep(MAIN2, Attached("enchanted player"), postcombat=True)
    return Triggered(
        main, said("instructions", "There is an additional beginning phase after this phase.")
    )


@written("Shadow the Hedgehog", "1921cb371312")
def shadow_the_hedgehog() -> Ability:
    paid = SuchThat(at_least(ManaSpent(Tested(), source="Artifact")))
    return Static(
        All(all_of(IsA(Sort.SPELL), CastBy(YOU), paid), STACK), said("mod", "has split second")
    )


@written("Shah of Naar Isle", "608dfcbfc558")
def shah_of_naar_isle() -> Ability:
    return Triggered(
        On(EventKind.ECHO, THIS), said("instructions", "Each opponent may draw up to three cards.")
    )


@written("Shanna, Purifying Blade", "04c8e4c8408c")
def shanna_purifying_blade() -> Ability:
    gained = said("amount", "the amount of life you gained this turn")
    pay = PayChosenAmount(YOU, Currency.MANA, most=gained)
    return Triggered(AtStep(END, YOU), Attempt(pay, then=Draw(YOU, Recalled(Verb.PAID))))


@written("Shanna, Sisay's Legacy", "27d9cf811f3e")
def shanna_sisays_legacy() -> Ability:
    return own(Ruling(RuleKey.CANT_BE_TARGETED_BY_ABILITIES, OPPONENTS))


@written("Shapeshifter", "8bc306b00611")
def shapeshifter() -> Ability:
    size = SetStats(ChosenNumber(), Plus(Num(7), times(Num(-1), ChosenNumber())), defines=True)
    return Static(THIS, (size,), zone=ANYWHERE)


@written("Sharae of Numbing Depths", "8655d4cf7fc2")
def sharae_of_numbing_depths() -> Ability:
    tapping = On(EventKind.TAP, held("creature", OPPONENTS), player=YOU, once_per=Per.ALL)
    return Triggered(tapping, Draw(YOU, ONE), per_turn=1)


@written("Share the Spoils", "274c90cdfaa2")
def share_the_spoils() -> tuple[Ability, ...]:
    way = PERMITTED.provided(any_mana=ANY_TYPE)
    may = MayPlay(ActivePlayer(), way, lands=True, once=True)
    spell = On(EventKind.CAST, player=ActivePlayer())
    land = Moves(All(HasType(LAND)), to=BATTLEFIELD, verb=Verb.PLAYED, player=ActivePlayer())
    used = While(EitherEvent((spell, land)), PermissionUsed())
    refill = Triggered(used, exile_from_top(whose=ActivePlayer()), per_turn=1)
    return Static(All(Among(ExiledWith()), EXILE), (may,)), refill


@written("Sharkey, Tyrant of the Shire", "ad7794d9dcc9")
def sharkey_tyrant_of_the_shire() -> Ability:
    return Static(
        THIS, (BorrowSome(said("object", "lands your opponents control"), AbilityKind(mana=False)),)
    )


@written("Sharkey, Tyrant of the Shire", "7fac894ba8b1")
def sharkey_tyrant_of_the_shire_2() -> Ability:
    return Static(YOU, (SpendAs(ANY_TYPE, ANY_TYPE, AbilityKind(Among(THIS))),))


@written("Shark Shredder, Killer Clone", "6965df8ca5e0")
def shark_shredder_killer_clone() -> Ability:
    card = Target(0, cards_in(GRAVEYARD, SUBJECT, IS_CREATURE), ZERO)
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(SUBJECT),)),
    )


@written("Shatterskull Smashing // Shatterskull, the Hammer Pass", "ab8b9aa4aa3b")
def shatterskull_smashing() -> Ability:
    total = Depending(at_least(X(), Num(6)), times(Num(2), X()), X())
    targets = said("target", "up to two target creatures and/or planeswalkers")
    return Spell(DealDamage(THIS, changed(targets, divide=total), total))


@written("Shelkin Brownie", "e9ea1876292c")
def shelkin_brownie() -> Ability:
    return Activated(
        said("cost", "{T}"),
        Apply(
            said("object", "target creature"), (LoseAbilities(("bands with other",)),), THIS_TURN
        ),
    )


@written("Shield of Kaldra", "46cf376a5aa1")
def shield_of_kaldra() -> Ability:
    names = AnyOf(tuple([Named(f"{piece} of Kaldra") for piece in ("Sword", "Shield", "Helm")]))
    return Static(All(all_of(HasSubtype("Equipment"), names)), said("mods", "has indestructible"))


@written("Shizuko, Caller of Autumn", "5b574ff26206")
def shizuko_caller_of_autumn() -> Ability:
    return Triggered(
        AtStep(UPKEEP, EVERYONE), AddMana(PLAYER, ((GREEN,) * 3,), riders=(KeptUntil(CLEANUP),))
    )


@written("Shrouded Lore", "79f5a5c6d3d5")
def shrouded_lore() -> Ability:
    fresh = Some(cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), Non(Among(Nominees())))))
    again = Attempt(Pay(said("cost", "{B}")), then=Again())
    offers = Process(sequence(Nominate(Target(0, OPPONENTS), (fresh,)), again))
    return Finished(Spell(sequence(offers, Put(Nominees(last=True), HAND))))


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


@written("Siege Behemoth", "244298c8b247")
def siege_behemoth() -> Ability:
    attacking = Is(THIS, Status(State.ATTACKING))
    through = Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED, condition=attacking)
    return Static(said("group", "creatures you control"), (through,))


@written("Sift Through Sands", "c1127c5f82b6")
def sift_through_sands() -> Ability:
    names = ("Peer Through Depths", "Reach Through Mists")
    casts = [
        On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), Named(name)), STACK), player=YOU)
        for name in names
    ]
    both = Both(tuple([at_least(Tally(cast), ONE) for cast in casts]))
    summon = Attempt(search_into(all_of(IsA(Sort.CARD), Named("The Unspeakable")), BATTLEFIELD))
    return Spell(sequence(Draw(YOU, Num(2)), said("clause", "discard a card"), If(both, summon)))


@written("Sigarda's Splendor", "822cb9e4eb19")
def sigardas_splendor() -> Ability:
    return own(AsEnters(THIS, NoteNumber(LifeOf(YOU))))


@written("Sigarda's Splendor", "658ae188aebb")
def sigardas_splendor_2() -> Ability:
    reward = If(at_least(LifeOf(YOU), NotedNumber()), Draw(YOU, ONE))
    return Triggered(AtStep(UPKEEP, YOU), sequence(reward, NoteNumber(LifeOf(YOU))))


@written("Signal the Clans", "8bf7b59b15ba")
def signal_the_clans() -> Ability:
    names = at_least(Variety(Aspect.NAME, PILE), Num(3))
    take = If(names, Put(Some(PILE, at_random=True), HAND))
    return Spell(
        sequence(search_for("creature card", Num(3), Num(3)), REVEAL_FOUND, take, THEN_SHUFFLE)
    )


@written("Silver Scrutiny", "a2ce68a3c439")
def silver_scrutiny() -> tuple[Ability, ...]:
    small = Requirement(Compare(X(), Comparison.AT_MOST, Num(3)))
    return CastWay(WayToCast.FLASH, NOWHERE, extra=paying(small), flash=True), Spell(Draw(YOU, X()))


@written("Silver Wyvern", "c26b5063dd92")
def silver_wyvern() -> Ability:
    return Activated(
        said("cost", "{U}"),
        ChangeSoleTarget(said("target", "target spell or ability that targets only ~"), CREATURES),
    )


@written("Sinister Concierge", "762ec019be02")
def sinister_concierge() -> Ability:
    waiting = (ArrivesWithCounters("time", Num(3)),)
    other = Put(said("target", "up to one target creature"), EXILE, how=waiting)
    both = sequence(other, gains_suspend(Recall(Verb.EXILED)))
    return Triggered(dies(THIS), Attempt(Put(THIS, EXILE, how=waiting), then=both))


@written("Sinister Waltz", "f203da7fe6d5")
def sinister_waltz() -> Ability:
    cards = said("object", "three target creature cards in your graveyard")
    two = Put(Some(Targeted(0), Num(2), Num(2), at_random=True), BATTLEFIELD)
    return Spell(
        sequence(Choose(cards), two, Put(Within(Targeted(0), GRAVEYARD), LIBRARY, position=-1))
    )


@written("Sin Prodder", "1d8c67969064")
def sin_prodder() -> Ability:
    bin_it = sequence(
        Put(PILE, GRAVEYARD),
        DealDamage(THIS, ACTOR, StatOf(Stat.MANA_VALUE, Recall(Verb.REVEALED))),
    )
    offer = AnyoneMay(bin_it, OPPONENTS, otherwise=Put(PILE, HAND))
    return Triggered(AtStep(UPKEEP, YOU), sequence(look_at(reveal=True), offer))
