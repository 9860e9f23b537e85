"""Entries for cards under K, from Ke to before Ko."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import BecomeCopy, KeepAbility
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import SetName
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import shield
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import ModifyDamage
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.particular_costs import GenericMana
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay, PayInstead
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
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LEGENDARY,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, StatOf, Tally
from apnap.engine.phrases.characteristics import Parity
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import AsTurnBegan, HeldAllTurn, Holding
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import ControlledBy, Non, Other, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo, AttackedBy, CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import CREATURES, GROW, IS_CREATURE, THIS_ATTACKS, cast_way
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import as_part_of_it, damage_to, for_the_turn
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_CHOSEN, THE_EXILED, no_more_than


@written("Keen Duelist", "2c092ec9315c")
def keen_duelist() -> Ability:
    both = Look(Union((YOU, Target(0, OPPONENTS))), TopCards(ACTOR), reveal=True)
    loss = LoseLife(
        Union((YOU, Targeted(0))), StatOf(Stat.MANA_VALUE, Those(PILE, Non(OwnedBy(ACTOR))))
    )
    return Triggered(AtStep(UPKEEP, YOU), sequence(both, loss, Put(PILE, HAND)))


@written("Keen-Eared Sentry", "4fe620307e8e")
def keen_eared_sentry() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.VENTURES_ONCE),))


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


@written("Kefka, Dancing Mad", "d9bc27bbf03a")
def kefka_dancing_mad() -> Ability:
    exile = Put(Some(cards_in(GRAVEYARD, ACTOR), at_random=True), EXILE, who=OPPONENTS)
    cast = Attempt(CastNow(Within(THE_EXILED, EXILE), FREE_CAST, several=True))
    loss = LoseLife(OPPONENTS, StatOf(Stat.MANA_VALUE, Those(Recall(Verb.CAST), OwnedBy(ACTOR))))
    return Triggered(AtStep(END, YOU), sequence(exile, cast, loss))


@written("Keldon Twilight", "55ac1d32a009")
def keldon_twilight() -> Ability:
    veteran = Some(All(all_of(held("creature").what, HeldAllTurn())))
    return Triggered(
        AtStep(END, EVERYONE),
        Sacrifice(PLAYER, veteran),
        Not(at_least(Tally(On(EventKind.ATTACK)))),
    )


@written("Kellan, the Kid", "30b8e410b89d")
def kellan_the_kid() -> Ability:
    cheap = all_of(
        HasType(PERMANENT),
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, SUBJECT)),
    )
    land = said("instructions", "You may put a land card from your hand onto the battlefield.")
    cast = While(
        On(EventKind.CAST, player=YOU), Not(Is(SUBJECT, all_of(CastFrom(HAND), OwnedBy(YOU))))
    )
    return Triggered(cast, Attempt(CastNow(cards_in(HAND, YOU), FREE_CAST, cheap), otherwise=land))


@written("Kemba's Legion", "e02f8074bc62")
def kembas_legion() -> Ability:
    return own(
        Ruling(RuleKey.EXTRA_BLOCKS, amount=said("amount", "the number of Equipment attached to ~"))
    )


@written("Kentaro, the Smiling Cat", "d1db4618c87d")
def kentaro_the_smiling_cat() -> Ability:
    price = paying(GenericMana(StatOf(Stat.MANA_VALUE, THIS)))
    return Static(
        YOU,
        (
            PayInstead(
                said("priced", "Samurai spell"), CastWay(WayToCast.ALTERNATIVE, NOWHERE, price)
            ),
        ),
    )


@written("Kethis, the Hidden Hand", "185106662b9b")
def kethis_the_hidden_hand() -> Ability:
    legends = Those(cards_in(GRAVEYARD, YOU), HasSupertype(LEGENDARY))
    return Activated(
        said("cost", "Exile two legendary cards from your graveyard"),
        Apply(legends, (MayPlay(lands=True),), THIS_TURN),
    )


@written("Ketramose, the New Dawn", "d4bb597ed5d8")
def ketramose_the_new_dawn() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), ANYWHERE), GRAVEYARD | BATTLEFIELD, EXILE, batch=True)
    return Triggered(
        While(exiled, TurnOf(YOU)), said("instructions", "You draw a card and lose 1 life.")
    )


@written("Keys to the House", "346f6dc2f46c")
def keys_to_the_house() -> Ability:
    door = LockOrUnlock(said("target", "target Room you control"))
    return Activated(said("cost", "{3}, {T}, Sacrifice ~"), door, activation=AS_A_SORCERY)


@written("Khârn the Betrayer", "6b908a9956c0")
def kharn_the_betrayer() -> Ability:
    defects = As(AnOpponent(), Apply(THIS, (SetController(ACTOR),)))
    return own(Prevent(damage_to(THIS), also=as_part_of_it(defects)))


@written("Kher Keep", "3a7c7e3a6ef1")
def kher_keep() -> Ability:
    kobold = said("tokens", "a 0/1 red Kobold creature token")
    return Activated(
        said("cost", "{1}{R}, {T}"),
        changed(kobold, token=changed(kobold.token, name="Kobolds of Kher Keep")),
    )


@written("Khorvath's Fury", "4a9b456c48b0")
def khorvaths_fury() -> Ability:
    friends, gone = Answered("friend"), CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR)))
    fresh = sequence(Discard(friends, cards_in(HAND)), Draw(friends, Plus(gone, ONE)))
    burn = DealDamage(THIS, Answered("foe"), CountOf(cards_in(HAND, RECIPIENT)))
    return Spell(sequence(said("statement", "for each player, choose friend or foe"), fresh, burn))


@written("Kianne, Corrupted Memory", "6c550d917d4e")
def kianne_corrupted_memory() -> Ability:
    return Static(
        YOU,
        said("player mod", "may cast noncreature spells as though they had flash"),
        Is(THIS, Parity(Stat.POWER, odd=False)),
    )


@written("Kianne, Corrupted Memory", "207173eb57a2")
def kianne_corrupted_memory_2() -> Ability:
    return Static(
        YOU,
        said("player mod", "may cast creature spells as though they had flash"),
        Is(THIS, Parity(Stat.POWER, odd=True)),
    )


@written("Kill-Suit Cultist", "089d30bed65c")
def kill_suit_cultist() -> Ability:
    doom = ModifyDamage(damage_to(Targeted(0)), 0, as_part_of_it(Destroy(SUBJECT)), once=True)
    return Activated(
        said("cost", "{B}, Sacrifice ~"), sequence(Choose(Target(0, CREATURES)), for_the_turn(doom))
    )


@written("Kimahri, Valiant Guardian", "52179cfb7b12")
def kimahri_valiant_guardian() -> Ability:
    kept = (SetName("Kimahri, Valiant Guardian"), Grant((Keyword("vigilance"),)), KeepAbility())
    mimic = Attempt(Apply(THIS, (BecomeCopy(Targeted(0, "that creature"), kept),)))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU),
        sequence(GROW, Tap(Target(0, held("creature", OPPONENTS))), mimic),
    )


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


@written("King Narfi's Betrayal", "b4afce862f4f")
def king_narfis_betrayal() -> Ability:
    each = Memory.EACH
    one = As(
        YOU,
        Choose(
            no_more_than(1, cards_in(GRAVEYARD, Recall(each), HasType(CREATURE | PLANESWALKER)))
        ),
    )
    return Triggered(
        WhenDone(),
        sequence(Mill(EVERYONE, Num(4)), ForEach(each, EVERYONE, one), Put(THE_CHOSEN, EXILE)),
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


@written(
    "Kitsune Mystic // Autumn-Tail, Kitsune Sage",
    "36bb8269a3ac",
    overrides='"another" would be other than the Aura',
)
def autumn_tail_kitsune_sage() -> Ability:
    host = SuchThat(Is(Targeted(0), AttachedTo(Tested())))
    other = Some(All(all_of(HasType(CREATURE), Non(host))))
    return Activated(
        said("cost", "{1}"), Attach(said("target", "target Aura attached to a creature"), other)
    )


@written("Kitsune Riftwalker", "725be5bed359")
def kitsune_riftwalker() -> tuple[Ability, ...]:
    return shield("protection", HasSubtype("Spirit")), shield("protection", HasSubtype("Arcane"))


@written("Knights of the Black Rose", "6288670ef9d9")
def knights_of_the_black_rose() -> Ability:
    drain = sequence(LoseLife(PLAYER, Num(2)), GainLife(YOU, Num(2)))
    reigned = at_least(AsTurnBegan(YOU, Holding.MONARCHY))
    return Triggered(On(EventKind.MONARCH, player=OPPONENTS), drain, reigned)
