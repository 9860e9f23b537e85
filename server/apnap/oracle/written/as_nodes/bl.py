"""Entries for cards under B, from Bl to before Bo."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.continuous.abilities import GrantWhereX
from apnap.engine.mechanics.continuous.activated_abilities import KeepManaAbilities
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import IfWanted
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.prevention import Prevent, Redirect
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BEGIN_COMBAT,
    BLACK,
    BLUE,
    END,
    GRAVEYARD,
    HAND,
    LAND,
    RED,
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
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, Not, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.qualities import HasSubtype, HasType, Named
from apnap.engine.phrases.references import RECIPIENT, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
)
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import OTHER_PARTY, own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import as_part_of_it, damage_to, for_the_turn
from apnap.oracle.written.copying_parts import while_attached
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import look_at


@written("Black Panther, Wakandan King", "d38953fb9a2e")
def black_panther_wakandan_king() -> Ability:
    moved = Recalled(Verb.COUNTERS_REMOVED)
    move = said(
        "clause", "move all +1/+1 counters from target land you control onto target creature"
    )
    return Activated(
        said("cost", "{3}"),
        sequence(move, If(at_least(moved), sequence(GainLife(YOU, moved), Draw(YOU, ONE)))),
    )


@written("Bladecoil Serpent", "ecb6bfc60310")
def bladecoil_serpent() -> Ability:
    return Triggered(THIS_ENTERS, Draw(YOU, Half(ManaSpent(THIS, BLUE), up=False)))


@written("Bladecoil Serpent", "fa44f5086632")
def bladecoil_serpent_2() -> Ability:
    pairs = Half(ManaSpent(THIS, BLACK), up=False)
    return Triggered(THIS_ENTERS, Discard(OPPONENTS, Some(cards_in(HAND, ACTOR), pairs, pairs)))


@written("Bladecoil Serpent", "097022982b37")
def bladecoil_serpent_3() -> Ability:
    return Triggered(
        THIS_ENTERS,
        Repeat(
            Half(ManaSpent(THIS, RED), up=False),
            said("instructions", "~ gets +1/+0 and gains trample and haste until end of turn."),
        ),
    )


@written("Bladegriff Prototype", "536037e0a26c")
def bladegriff_prototype() -> Ability:
    doomed = Target(0, said("object", "nonland permanents your opponents control"), chooser=SUBJECT)
    return Triggered(said("trigger", "whenever ~ deals combat damage to a player"), Destroy(doomed))


@written("Blade of Shared Souls", "7839264f5bf3")
def blade_of_shared_souls() -> Ability:
    other = Target(0, All(all_of(YOUR_CREATURES.what, Non(Among(SOURCE)))))
    return Triggered(On(EventKind.ATTACH, THIS, CREATURES), Attempt(while_attached(other)))


@written("Blaster Hulk", "9357b1fb4d40")
def blaster_hulk() -> Ability:
    spent = Tally(On(EventKind.REMOVE_COUNTERS, YOU, counter="energy"), total=True)
    return OwnCost(ChangeCost(ManaCost(1), spent))


@written("Blazing Effigy", "2d395a612194")
def blazing_effigy() -> Ability:
    kin = All(all_of(Named("Blazing Effigy"), Non(Among(THIS))), ANYWHERE)
    amount = Plus(Num(3), Tally(On(EventKind.DAMAGE, THIS, kin), total=True))
    return Triggered(THIS_DIES, DealDamage(THIS, said("object", "target creature"), amount))


@written("Blex, Vexing Pest // Search for Blex", "4e3b66c344b5")
def blex_vexing_pest() -> Ability:
    take = Put(Some(PILE, ZERO, None), HAND)
    loss = LoseLife(YOU, times(Num(3), CountOf(Recall(Verb.PUT_IN_HAND))))
    return Spell(sequence(look_at(Num(5)), take, Put(PILE, GRAVEYARD), loss))


@written("Blim, Comedic Genius", "f222b50bde27")
def blim_comedic_genius() -> Ability:
    gift = Apply(Target(0, held("permanent", YOU)), (SetController(SUBJECT),))
    borrowed = CountOf(All(all_of(ControlledBy(ACTOR), Non(OwnedBy(ACTOR)))))
    toll = sequence(
        LoseLife(EVERYONE, borrowed), Discard(EVERYONE, Some(cards_in(HAND), borrowed, borrowed))
    )
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(gift, toll))


@written("Blitzwing, Cruel Tormentor // Blitzwing, Adaptive Assailant", "9d62ad58ac12")
def blitzwing_cruel_tormentor() -> Ability:
    lost = Tally(On(EventKind.LOSE_LIFE, player=Targeted(0)), total=True)
    spared = If(Not(at_least(Recalled(Verb.LIFE_LOST))), Transform(THIS))
    return Triggered(AtStep(END, YOU), sequence(LoseLife(Target(0, OPPONENTS), lost), spared))


@written("Blitzwing, Cruel Tormentor // Blitzwing, Adaptive Assailant", "e81c80902d33")
def blitzwing_cruel_tormentor_2() -> Ability:
    either = OneOfMods(
        (*said("mod", "has flying"), *said("mod", "has indestructible")), at_random=True
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), Apply(THIS, (either,), THIS_TURN))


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


@written("Bloatfly Swarm", "0bf084289d38")
def bloatfly_swarm() -> Ability:
    shed = TakeCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT))
    rest = sequence(shed, AddCounters(EVERYONE, "rad", Recalled(Verb.COUNTERS_REMOVED)))
    return Finished(
        own(
            Prevent(While(damage_to(THIS), Is(THIS, HasCounter("+1/+1"))), also=as_part_of_it(rest))
        )
    )


@written("Blood Lust", "7bfd8db12826")
def blood_lust() -> Ability:
    spare = Plus(StatOf(Stat.TOUGHNESS, Targeted(0)), Num(-1))
    loss = Depending(at_least(spare, Num(4)), Num(4), spare)
    return Spell(pump(said("object", "target creature"), Num(4), Times(Num(-1), loss)))


@written("Blood of the Martyr", "3dbe91fd4b27")
def blood_of_the_martyr() -> Ability:
    return Spell(for_the_turn(IfWanted(Redirect(damage_to(CREATURES), YOU))))


@written("Blood Sun", "49e0d97331ba")
def blood_sun() -> Ability:
    return Static(All(HasType(LAND)), (KeepManaAbilities(),))


@written("Bloodthirster", "88221241c7f7")
def bloodthirster() -> Ability:
    again = at_least(Tally(On(EventKind.ATTACK, THIS, OTHER_PARTY)))
    return own(Ruling(RuleKey.CANT_ATTACK, EVERYONE, again))


@written("Blow Your House Down", "d853bd6a1e29")
def blow_your_house_down() -> Ability:
    walls = Destroy(Those(Targeted(0), HasSubtype("Wall")))
    return Spell(
        sequence(said("instructions", "Up to three target creatures can't block this turn."), walls)
    )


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


@written("Blue, Loyal Raptor", "ce7730b3515f")
def blue_loyal_raptor() -> Ability:
    return own(
        AsEnters(
            All(all_of(HasSubtype("Dinosaur"), YOURS, Other())),
            ForEachKind(THIS, EnterWith(THAT_KIND, ONE)),
        )
    )
