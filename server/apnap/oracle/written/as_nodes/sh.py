"""Entries for cards under S, from Sh to before Si."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import UnattachCost
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Granter, GrantOwn, LoseAbilities
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If, OnlyIf
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.optional_modes import OptionalModal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import KeptUntil
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counter_kinds import CountersAtOnce
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.shared_counters import LendCounters
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.prevention import Redirect
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.exilers import ExiledByPlayer, ExilerMayPlay
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.mechanics.spells.used_permissions import PermissionUsed
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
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
    BEGIN_COMBAT,
    CLEANUP,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    MAIN2,
    PERMANENT,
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
    Times,
    X,
    times,
)
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Either, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CanGetCounter, CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import FoughtSinceUpkeep
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, State, all_of
from apnap.engine.phrases.how_cast import CastBy, ManaSpent, cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers, StartingLife
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    SOURCE,
    SUBJECT,
    AsCard,
    Recall,
    Target,
    Targeted,
)
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Attached
from apnap.engine.phrases.stack import Targets
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, THIS_DIES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import damage_to, for_the_turn
from apnap.oracle.written.copying_parts import (
    NOT_LEGENDARY,
    THAT_SPELL,
    THE_TOKENS,
    copy_of,
    others_of,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top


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


@written("Shadow Urchin", "f8861aefa428")
def shadow_urchin() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(YOU, END))
    death = said("event", "a creature you control with one or more counters on it dies")
    return Triggered(death, sequence(exile_from_top(CountersOn("", SUBJECT)), play))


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


@written("Shah of Naar Isle", "608dfcbfc558")
def shah_of_naar_isle() -> Ability:
    return Triggered(
        On(EventKind.ECHO, THIS), said("instructions", "Each opponent may draw up to three cards.")
    )


@written("Shambling Swarm", "8da3092bbb65")
def shambling_swarm() -> Ability:
    victims = Target(0, CREATURES, ONE, Num(3), divide=Num(3))
    return Triggered(THIS_DIES, LendCounters(victims, MINUS_ONE, Num(3)))


@written("Shanna, Purifying Blade", "04c8e4c8408c")
def shanna_purifying_blade() -> Ability:
    gained = said("amount", "the amount of life you gained this turn")
    pay = PayChosenAmount(YOU, Currency.MANA, most=gained)
    return Triggered(AtStep(END, YOU), Attempt(pay, then=Draw(YOU, Recalled(Verb.PAID))))


@written("Shanna, Sisay's Legacy", "27d9cf811f3e")
def shanna_sisays_legacy() -> Ability:
    return own(Ruling(RuleKey.CANT_BE_TARGETED_BY_ABILITIES, OPPONENTS))


@written("Shape of the Wiitigo", "29de8a60f17a")
def shape_of_the_wiitigo() -> Ability:
    host = Attached()
    fought = Is(host, FoughtSinceUpkeep((State.ATTACKING, State.BLOCKING)))
    return Triggered(
        AtStep(UPKEEP, YOU), If(fought, AddCounters(host, "+1/+1"), TakeCounters(host, "+1/+1"))
    )


@written("Shapeshifter", "8bc306b00611")
def shapeshifter() -> Ability:
    size = SetStats(ChosenNumber(), Plus(Num(7), times(Num(-1), ChosenNumber())), defines=True)
    return Static(THIS, (size,), zone=ANYWHERE)


@written("Sharae of Numbing Depths", "8655d4cf7fc2")
def sharae_of_numbing_depths() -> Ability:
    tapping = On(EventKind.TAP, held("creature", OPPONENTS), player=YOU, once_per=Per.ALL)
    return Triggered(tapping, Draw(YOU, ONE), per_turn=1)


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


@written("Sheoldred's Restoration", "a92f3aa75760")
def sheoldreds_restoration() -> Ability:
    back = said("clause", "return target creature card from your graveyard to the battlefield")
    value = StatOf(Stat.MANA_VALUE, AsCard(Targeted(0)))
    life = If(cast_with(ExtraCost.KICKER), GainLife(YOU, value), LoseLife(YOU, value))
    return Spell(sequence(back, life, Put(THIS, EXILE)))


@written("Shield Dancer", "15611e9309fa")
def shield_dancer() -> Ability:
    back = Redirect(damage_to(THIS, Targeted(0), combat=True), SOURCE, once=True)
    foe = Choose(said("object", "target attacking creature"))
    return Activated(said("cost", "{2}{W}"), sequence(foe, for_the_turn(back)))


@written("Shield of Kaldra", "46cf376a5aa1")
def shield_of_kaldra() -> Ability:
    names = AnyOf(tuple([Named(f"{piece} of Kaldra") for piece in ("Sword", "Shield", "Helm")]))
    return Static(All(all_of(HasSubtype("Equipment"), names)), said("mods", "has indestructible"))


@written("Shiko and Narset, Unified", "bf7f97d3fd34")
def shiko_and_narset_unified() -> Ability:
    aimed = Is(THAT_SPELL, Targets(Union((All(HasType(PERMANENT)), EVERYONE))))
    effect = sequence(
        If(aimed, copy_of(THAT_SPELL)),
        If(Not(Exists(Recall(Verb.COPIED, "a copy"))), Draw(YOU, ONE)),
    )
    return Triggered(said("event", "you cast your second spell each turn"), effect)


@written("Shizuko, Caller of Autumn", "5b574ff26206")
def shizuko_caller_of_autumn() -> Ability:
    return Triggered(
        AtStep(UPKEEP, EVERYONE), AddMana(PLAYER, ((GREEN,) * 3,), riders=(KeptUntil(CLEANUP),))
    )


@written("Shower of Coals", "c48383ebef2c")
def shower_of_coals() -> Ability:
    blow = said("clause", "~ deals 2 damage to each of up to three targets")
    return Spell(
        changed(
            blow,
            source=THIS,
            amount=Depending(
                said("condition", "there are seven or more cards in your graveyard"), Num(4), Num(2)
            ),
        )
    )


@written("Shredder, Shadow Master", "e0cd5dbfe3bd")
def shredder_shadow_master() -> Ability:
    each = Recall(Memory.EACH, "that player")
    twin = CreateCopy(YOU, THIS, (NOT_LEGENDARY,), tapped=True, how=(ArrivesAttacking(each),))
    twins = ForEach(Memory.EACH, OtherPlayers(SOURCE, OPPONENTS), twin)
    later = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(YOU, THE_TOKENS)))
    return Triggered(said("event", "~ attacks a player"), sequence(twins, later))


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
