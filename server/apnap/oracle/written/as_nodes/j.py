"""Entries for cards under J."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, Spending, UseObjects
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.copying import StartingLoyalty
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If, OnlyIf
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.soulbond import PartnerOf
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.noting import NotedMana, NoteManaTypes
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DEALER, DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import (
    AsEnters,
    Becoming,
    EnterTapped,
    WillEnterWith,
)
from apnap.engine.mechanics.replacement.newcomers import OtherTokens
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    EXILE,
    GRAVEYARD,
    GREEN,
    LIBRARY,
    PERMANENT,
    RED,
    STACK,
    UPKEEP,
    bits_in,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Half, Num, Recalled, StatOf
from apnap.engine.phrases.characteristics import Aspect, Extreme, OwnStats, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, State, Status, all_of
from apnap.engine.phrases.how_cast import ManaSpent, cast_with
from apnap.engine.phrases.keywords import HasNoAbilities
from apnap.engine.phrases.players import ControllerOf, SumOf
from apnap.engine.phrases.positions import LastDrawn
from apnap.engine.phrases.qualities import (
    ExactColors,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasType,
    IsA,
    Sort,
)
from apnap.engine.phrases.references import (
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import AttackedBy, CombatRelation, InCombatWith, ProtectedBy
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import TaggedAbility, ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.shared_counters import suspended_cards
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, one_more_or_less, said
from apnap.oracle.written.combat_parts import (
    SINGLED_OUT,
    and_if_prevented,
    creatures_that,
    ruling_for,
    singling_out,
)
from apnap.oracle.written.copying_parts import (
    NOT_LEGENDARY,
    STILL_EXILED,
    copy_next,
    may_cast_copies,
    you_activate,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import exile_from_top, in_pile, kind_of


@written("Jace, Mirror Mage", "46f84cd542f8")
def jace_mirror_mage() -> Ability:
    twin = CreateCopy(YOU, THIS, (NOT_LEGENDARY, StartingLoyalty(ONE)))
    return Triggered(THIS_ENTERS, twin, cast_with(ExtraCost.KICKER))


@written("Jacob Frye", "6027d3ab8b24")
def jacob_frye() -> Ability:
    card = Target(
        0,
        cards_in(GRAVEYARD, YOU, AnyOf((HasSubtype("Assassin"), HasKeyword("freerunning")))),
        ZERO,
    )
    hit = said("event", "one or more Assassins you control deal combat damage to a player")
    return Triggered(hit, sequence(Put(card, EXILE), may_cast_copies(STILL_EXILED, PERMITTED)))


@written("Jacob Hauken, Inspector // Hauken's Insight", "620591075c16")
def jacob_hauken_inspector() -> Ability:
    cards = All(Among(ExiledWith()), EXILE)
    return Static(cards, (MayPlay(how=FREE_CAST, lands=True, condition=TurnOf(YOU), once=True),))


@written("Jade Orb of Dragonkind", "66b495a18743")
def jade_orb_of_dragonkind() -> Ability:
    dragon = kind_of("Dragon creature spell")
    safe = Apply(SUBJECT, said("mods", "gains hexproof"), UntilNext())
    gift = Triggered(
        On(EventKind.CAST, All(dragon, STACK)),
        sequence(WillEnterWith(SUBJECT, PLUS_ONE, ONE), safe),
    )
    return Activated(
        said("cost", "{T}"), AddMana(YOU, ((GREEN,),), riders=(WhenSpent(dragon, ability=gift),))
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


@written("Jandor's Ring", "e613a0e84a32")
def jandors_ring() -> Ability:
    cost = Costs(ManaCost(2), (TAP_SELF, UseObjects(Spending.DISCARD, LastDrawn())))
    return Activated(cost, Draw(YOU, ONE))


@written("Jared Carthalion", "312ca0465961")
def jared_carthalion() -> Ability:
    return loyalty(
        said("loyalty cost", "-3"),
        AddCounters(
            said("target", "up to two target creatures"), PLUS_ONE, Variety(Aspect.COLOR, RECIPIENT)
        ),
    )


@written("Jared Carthalion", "d282880cb557")
def jared_carthalion_2() -> Ability:
    back = said("clause", "return target multicolored card from your graveyard to your hand")
    prize = If(
        Is(Targeted(0), ExactColors(5)),
        said("instructions", "Draw a card and create two Treasure tokens."),
    )
    return loyalty(said("loyalty cost", "-6"), sequence(back, prize))


@written("Jared Carthalion, True Heir", "6ef63aea3873")
def jared_carthalion_true_heir() -> Ability:
    ban = Apply(YOU, (Ruling(RuleKey.CANT_BECOME_MONARCH),), THIS_TURN)
    return Triggered(
        THIS_ENTERS, sequence(said("instructions", "Target opponent becomes the monarch."), ban)
    )


@written("Jasmine Boreal of the Seven", "9a7b3a990916")
def jasmine_boreal_of_the_seven() -> Ability:
    ban = Ruling(RuleKey.CANT_BE_BLOCKED, creatures_that(Non(HasNoAbilities())))
    return Static(said("group", "creatures you control with no abilities"), (ban,))


@written("Jason Bright, Glowing Prophet", "2f6c914b0937")
def jason_bright_glowing_prophet() -> Ability:
    altered = Not(Is(SUBJECT, OwnStats(Stat.POWER, Comparison.EXACTLY, Stat.BASE_POWER)))
    return Triggered(said("event", "a Zombie or Mutant you control dies"), Draw(YOU, ONE), altered)


@written("Jaws, Relentless Predator", "de6fac9a65f3")
def jaws_relentless_predator() -> Ability:
    loot = said("group", "noncreature artifacts")
    lost = EitherEvent(
        tuple([Moves(loot, BATTLEFIELD, verb=verb) for verb in (Verb.SACRIFICED, Verb.DESTROYED)])
    )
    return Triggered(lost, DealDamage(THIS, OPPONENTS, ONE))


@written("Jaya's Phoenix", "d05cf14863dd")
def jayas_phoenix() -> Ability:
    hit = said("event", "this creature deals combat damage to a player or planeswalker")
    return Triggered(hit, copy_next(you_activate(TaggedAbility(Tag.LOYALTY))))


@written("Jester's Scepter", "710efbe4cb03")
def jesters_scepter() -> Ability:
    cost = said("cost", "{2}, {T}, Put a card exiled with ~ into its owner's graveyard")
    spell, card = said("target", "target spell"), Within(Recall(Verb.PUT), GRAVEYARD)
    return Activated(cost, If(Is(spell, Shares(Aspect.NAME, card)), Counter(spell)))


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


@written("Jhoira's Timebug", "ff5891f052a9")
def jhoiras_timebug() -> Ability:
    target = Choose(Target(0, Union((held("permanent", YOU), suspended_cards(YOU)))))
    shift = If(Is(Targeted(0), HasCounter("time")), Attempt(one_more_or_less(Targeted(0), "time")))
    return Activated(said("cost", "{T}"), sequence(target, shift))


@written("Jinnie Fay, Jetmir's Second", "8421e0c30023")
def jinnie_fay_jetmirs_second() -> Ability:
    pets = (
        said("tokens", "a 2/2 green Cat creature token with haste").token,
        said("tokens", "a 3/1 green Dog creature token with vigilance").token,
    )
    return Static(YOU, (OtherTokens(On(EventKind.CREATE, player=YOU), pets, optional=True),))


@written("Jin Sakai, Ghost of Tsushima", "022cdd17c8da")
def jin_sakai_ghost_of_tsushima() -> Ability:
    others = creatures_that(InCombatWith(CombatRelation.ATTACKING, SOURCE), Non(Among(SUBJECT)))
    standoff = Apply(SUBJECT, said("mods", "gains double strike"), THIS_TURN)
    modes = Modal((standoff, ruling_for(SUBJECT, RuleKey.CANT_BE_BLOCKED)))
    return Triggered(On(EventKind.ATTACK, YOUR_CREATURES, EVERYONE), modes, Not(Exists(others)))


@written("Johan", "92ecec7aee58")
def johan() -> Ability:
    rests = Apply(THIS, (Grant((own(Ruling(RuleKey.CANT_ATTACK)),)),), ThisCombat())
    ready = Is(Within(THIS, BATTLEFIELD), Non(Status(State.TAPPED)))
    watch = Apply(
        YOUR_CREATURES, (Ruling(RuleKey.ATTACKS_UNTAPPED, condition=ready),), ThisCombat()
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), Attempt(rests, then=watch))


@written("Joint Assault", "ced489de0ead")
def joint_assault() -> Ability:
    return Spell(
        sequence(
            said("instructions", "Target creature gets +2/+2 until end of turn."),
            pump(PartnerOf(Targeted(0)), Num(2)),
        )
    )


@written("Jolene, the Plunder Queen", "b7d1d7659819")
def jolene_the_plunder_queen() -> Ability:
    attack = On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.ALL)
    return Triggered(attack, said("instructions", "The attacking player creates a Treasure token."))


@written("Jolly Gerbils", "4a3f524053a3")
def jolly_gerbils() -> Ability:
    return Triggered(On(EventKind.GIFT, player=YOU), Draw(YOU, ONE))


@written("Jorn, God of Winter // Kaldring, the Rimestaff", "7bec891d35c0")
def jorn_god_of_winter() -> Ability:
    tapped = AsEnters(Union((THIS, Becoming(THIS))), EnterTapped())
    may = MayPlay(how=PERMITTED.provided(gains=(tapped,), gains_for=THIS_TURN), lands=True)
    return Activated(
        said("cost", "{T}"),
        Apply(said("object", "target snow permanent card in your graveyard"), (may,), THIS_TURN),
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


@written("Journey to the Lost City", "e03e483c9f6b")
def journey_to_the_lost_city() -> Ability:
    rolled = Recalled(Verb.ROLLED)
    land = Attempt(Put(Some(in_pile("land card")), BATTLEFIELD))
    wolf = said("clause", "create a 2/2 green Wolf creature token")
    wolf = sequence(
        wolf, AddCounters(Recall(Verb.CREATED), PLUS_ONE, CountOf(in_pile("creature card")))
    )
    city = sequence(Put(Those(ExiledWith(), HasType(PERMANENT)), BATTLEFIELD), SACRIFICE_SELF)
    result = If(at_least(rolled, Num(20)), city, If(at_least(rolled, Num(10)), wolf, land))
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(exile_from_top(Num(4)), RollDice(YOU, 20), result)
    )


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


@written("Joyful Stormsculptor", "1e51ff958167")
def joyful_stormsculptor() -> Ability:
    battles = All(all_of(HasType(BATTLE), ProtectedBy(OPPONENTS)))
    return Triggered(
        On(EventKind.CAST, All(HasKeyword("convoke"), STACK), player=YOU),
        DealDamage(THIS, Union((OPPONENTS, battles)), ONE),
    )


@written("Judgment of Alexander", "fea48bf89008")
def judgment_of_alexander() -> Ability:
    shield = said(
        "clause",
        "prevent all damage that would be dealt to you this turn by sources your opponents control",
    )
    blow = DealDamage(
        said("group", "commander creatures you control"), SOURCE, StatOf(Stat.POWER, DEALER)
    )
    answer = If(
        Is(Within(SOURCE, BATTLEFIELD), HasType(CREATURE)), Reflexive(Triggered(WhenDone(), blow))
    )
    return Finished(Spell(and_if_prevented(shield, answer)))


@written("Jurin, Leading the Charge", "5855fd7f3927")
def jurin_leading_the_charge() -> Ability:
    attackers = All(all_of(YOUR_CREATURES.what, InCombatWith(CombatRelation.ATTACKING, EVERYONE)))
    theirs = CountOf(All(all_of(IS_CREATURE, ControlledBy(AttackedBy(RECIPIENT)))))
    return Triggered(THIS_ATTACKS, pump(attackers, theirs, ZERO))


@written("Justice", "a3320fbb5eda")
def justice() -> Ability:
    red = All(
        all_of(HasColor(RED), any_of(HasType(CREATURE), IsA(Sort.SPELL))), BATTLEFIELD | STACK
    )
    return Triggered(
        On(EventKind.DAMAGE, source=red, once_per=Per.SOURCE),
        DealDamage(THIS, ControllerOf(SOURCE), Recalled(Memory.AMOUNT)),
    )


@written("Juxtapose", "b30268a11661")
def juxtapose() -> Ability:
    steps: list[Effect] = [Choose(Target(0, EVERYONE))]
    for kind in ("creature", "artifact"):
        theirs = held(kind)
        dearest = Some(
            All(all_of(theirs.what, Extreme(Stat.MANA_VALUE, greatest=True, among=theirs)))
        )
        steps += [
            Choose(singling_out(dearest)),
            As(Targeted(0), Choose(Remember(Memory.OTHER, dearest))),
        ]
        steps.append(ExchangeControl(Union((SINGLED_OUT, Recall(Memory.OTHER, "theirs")))))
    return Finished(Spell(sequence(*steps)))
