"""Entries for cards under C, from Ch to before Ci."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost, Spending, UseObjects
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import NameNumbers, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.roll_off import RollOff
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.other_players import AddManaCost
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.arrivals import ArrivesTransformed
from apnap.engine.mechanics.one_shot.counters import TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import WillEnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    Costs,
    Spell,
    Static,
    Timing,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    HAND,
    INSTANT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    RED,
    SORCERY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    Num,
    Recalled,
    StatOf,
    Tally,
    Times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares, SomeAlike
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Either, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.filters import AllOf, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.narrowed_events import LaterDraw
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, HighestOf, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import any_of_them, held, loyalty_ability, said
from apnap.oracle.written.combat_parts import SINGLED_OUT, and_if_prevented, damage_to, singling_out
from apnap.oracle.written.copying_parts import STILL_EXILED
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top, spells_gain


@written("Chains of Mephistopheles", "2c15d9428c20")
def chains_of_mephistopheles() -> Ability:
    discard = Discard(PLAYER, Some(cards_in(HAND)))
    effect = Attempt(
        discard, PLAYER, optional=False, then=Draw(PLAYER, ONE), otherwise=Mill(PLAYER, ONE)
    )
    extra_draw = LaterDraw(On(EventKind.DRAW, player=EVERYONE))
    return Static(YOU, (Instead(extra_draw, Triggered(extra_draw, effect)),))


@written("Chandra Ablaze", "5358d5962910")
def chandra_ablaze() -> Ability:
    cards = said("object", "red instant or sorcery cards in your graveyard")
    return loyalty(said("loyalty cost", "−7"), Attempt(CastNow(cards, FREE_CAST, several=True)))


@written("Chandra, Dressed to Kill", "ebce5b80db90")
def chandra_dressed_to_kill() -> Ability:
    damage = DealDamage(
        THIS, changed(said("mixed target", "target player or planeswalker"), least=ZERO), ONE
    )
    return loyalty(said("loyalty cost", "+1"), sequence(said("instructions", "Add {R}."), damage))


@written("Chandra, Fire Artisan", "8d094719969d")
def chandra_fire_artisan() -> Ability:
    damage = DealDamage(
        THIS, said("mixed target", "target opponent or planeswalker"), Recalled(Memory.AMOUNT)
    )
    return Triggered(On(EventKind.REMOVE_COUNTERS, THIS, counter="loyalty"), damage)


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


@written("Chandra, Legacy of Fire", "be9f89d648ad")
def chandra_legacy_of_fire() -> Ability:
    loyal = All(all_of(HasCounter("loyalty"), ControlledBy(YOU)))
    exile = exile_from_top(Recalled(Verb.COUNTERS_REMOVED))
    play = Apply(THE_EXILED, (MayPlay(lands=True),), THIS_TURN)
    effect = sequence(TakeCounters(any_of_them(loyal), "loyalty"), exile, play)
    return loyalty_ability("0", effect)


@written("Chandra's Incinerator", "f622447b050d")
def chandras_incinerator() -> Ability:
    burned = Tally(On(EventKind.DAMAGE, OPPONENTS, manner=Manner.NONCOMBAT), total=True)
    return OwnCost(ChangeCost(ManaCost(1), burned))


@written("Chandra's Phoenix", "e1545e339287")
def chandras_phoenix() -> Ability:
    spell = All(all_of(HasColor(RED), HasType(INSTANT | SORCERY), IsA(Sort.SPELL), YOURS), STACK)
    hurt = damage_to(OPPONENTS, Union((spell, said("group", "red planeswalkers you control"))))
    return Triggered(hurt, said("clause", "return this card from your graveyard to your hand"))


@written("Chandra's Regulator", "7f66c2b4b43e")
def chandras_regulator() -> Ability:
    cost = UseObjects(
        Spending.DISCARD, cards_in(HAND, YOU, AnyOf((HasSubtype("Mountain"), HasColor(RED))))
    )
    return Activated(said("cost", "{1}, {T}").plus(paying(cost)), Draw(YOU, ONE))


@written("Channel Harm", "010b83d4ac41")
def channel_harm() -> Ability:
    shield = said(
        "clause",
        "prevent all damage that would be dealt to you and permanents you control this"
        " turn by sources you don't control",
    )
    back = Attempt(DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED)))
    return Spell(sequence(Choose(Target(0, CREATURES)), and_if_prevented(shield, back)))


@written("Chaos Defiler", "1a43c520e0ee")
def chaos_defiler() -> Ability:
    chosen = (Memory.THOSE, 0)
    theirs = Remember(
        chosen, Some(All(all_of(Non(HasType(LAND)), ControlledBy(Recall(Memory.EACH)))))
    )
    choices = ForEach(Memory.EACH, OPPONENTS, As(YOU, Choose(theirs)))
    effect = sequence(choices, Destroy(Some(Recall(chosen), at_random=True)))
    return Finished(Triggered(said("trigger", "when ~ enters or dies"), effect))


@written("Chaos Dragon", "e288df235c8e")
def chaos_dragon() -> Ability:
    highest = at_least(NumberOf(ACTOR), HighestOf(EVERYONE, NumberOf(ACTOR)))
    lucky = Choose(singling_out(PlayersWho(OPPONENTS, highest)))
    ban = Ruling(RuleKey.CANT_ATTACK, Union((SINGLED_OUT, held("planeswalker", SINGLED_OUT))))
    chaos = sequence(RollOff(EVERYONE, 20), lucky, Apply(THIS, (ban,), ThisCombat()))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), chaos)


@written("Chaos Lord", "b51fef3f0bd1")
def chaos_lord() -> Ability:
    count = CountOf(said("object", "permanents"))
    even = Compare(Half(count, up=True), Comparison.EXACTLY, Half(count, up=False))
    return Triggered(
        AtStep(UPKEEP, YOU),
        If(even, Apply(THIS, (SetController(said("player", "target opponent")),))),
    )


@written("Chaos Moon", "7f12a84e7283")
def chaos_moon() -> Ability:
    count = CountOf(All(HasType(PERMANENT)))
    odd = said("instructions", "Red creatures get +1/+1 until end of turn.")
    more = Delay(
        said(
            "mana trigger",
            "whenever a player taps a Mountain for mana, that player adds an additional {R}.",
        ),
        THIS_TURN,
        once=False,
    )
    even = said("instructions", "Red creatures get -1/-1 until end of turn.")
    dull = Apply(
        YOU,
        said(
            "global mod",
            "if a player taps a Mountain for mana, it produces colorless mana instead of"
            " any other type",
        ),
        THIS_TURN,
    )
    is_odd = Compare(Half(count, up=True), Comparison.GREATER_THAN, Half(count, up=False))
    return Triggered(
        AtStep(UPKEEP, EVERYONE), If(is_odd, sequence(odd, more), sequence(even, dull))
    )


@written("Chaotic Transformation", "92c8c6d4cc63")
def chaotic_transformation() -> Ability:
    each, kinds = Memory.EACH, (ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER, LAND)
    targets = Union(
        tuple([Target(slot, All(HasType(kind)), ZERO) for slot, kind in enumerate(kinds)])
    )
    dig = DigUntil(ACTOR, Shares(Aspect.CARD_TYPE, Recall(each)))
    enter = Put(Those(PILE, Shares(Aspect.CARD_TYPE, Recall(each))), BATTLEFIELD, who=ACTOR)
    anew = As(ControllerOf(Recall(each)), sequence(dig, enter, Shuffle(ACTOR)))
    return Spell(sequence(Put(targets, EXILE), ForEach(each, THE_EXILED, anew)))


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


@written("Charmed Pendant", "d54283212703")
def charmed_pendant() -> Ability:
    mana = AddManaCost(YOU, of=Recall(Verb.MILLED), colored=True)
    return Activated(said("cost", "{T}, Mill a card"), mana).instructed(timing=Timing.INSTANT)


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


@written("Cherished Hatchling", "45170099b54e")
def cherished_hatchling() -> Ability:
    fights = Grant(
        (
            said(
                "triggered",
                "When this creature enters, you may have it fight another target creature.",
            ),
        )
    )
    later = Delay(
        Triggered(said("trigger", "whenever you cast a Dinosaur spell"), Apply(SUBJECT, (fights,))),
        THIS_TURN,
        once=False,
    )
    return Triggered(
        THIS_DIES,
        sequence(
            said(
                "instructions", "You may cast Dinosaur spells this turn as though they had flash."
            ),
            later,
        ),
    )


@written("Chiss-Goria, Forge Tyrant", "60a8616f148f")
def chiss_goria_forge_tyrant() -> Ability:
    may = Apply(THE_EXILED, (MayPlay(spells=HasType(ARTIFACT), once=True),), THIS_TURN)
    spells = all_of(HasType(ARTIFACT), SpellFrom(THE_EXILED))
    gain = spells_gain(spells, said("keyword", "affinity for artifacts"), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), sequence(exile_from_top(Num(5)), may, gain))


@written("Chocobo Kick", "0e18b38e46e0")
def chocobo_kick() -> Ability:
    factor = Depending(said("condition", "this spell was kicked"), Num(2), ONE)
    amount = Times(factor, StatOf(Stat.POWER, Targeted(0)))
    return Spell(
        DealDamage(Target(0, YOUR_CREATURES), Target(1, held("creature", OPPONENTS)), amount)
    )


@written("Choice of Damnations", "3dc3f16da46b")
def choice_of_damnations() -> Ability:
    victim = Targeted(0, "that player")
    number, theirs = NumberOf(victim), held("permanent")
    purge = Sacrifice(victim, AllBut(theirs, (Some(theirs, number, number),)))
    damnation = Attempt(LoseLife(victim, number), otherwise=purge)
    return Spell(sequence(NameNumbers(Target(0, OPPONENTS)), damnation))


@written("Chorus of the Conclave", "7c784e0e3ec2")
def chorus_of_the_conclave() -> Ability:
    each = Costs(ManaCost(1), (DoAsCost(WillEnterWith(THIS, PLUS_ONE, ONE)),))
    extra = AdditionalCost((each,), ExtraCost.GRANTED, optional=True, repeatable=True)
    return Static(All(all_of(IS_CREATURE, IsA(Sort.SPELL), YOURS), STACK), (Grant((extra,)),))


@written("Chromatic Orrery", "3c6bb6846194")
def chromatic_orrery() -> Ability:
    return Static(YOU, (SpendAs(),))


@written("Chrome Replicator", "0eb78d7b8cef")
def chrome_replicator() -> Ability:
    twins = SomeAlike(said("object", "nonland, nontoken permanents you control"), Aspect.NAME)
    return Triggered(
        THIS_ENTERS,
        said("instructions", "Create a 4/4 colorless Construct artifact creature token."),
        twins,
    )


@written("Churning Reservoir", "c5eb5577f80c")
def churning_reservoir() -> Ability:
    drained = Tally(On(EventKind.REMOVE_COUNTERS, held("permanent", YOU), counter="oil"))
    spilled = Tally(dies(All(HasCounter("oil"))))
    make = said("activated", "{2}, {T}: Create a 1/1 red Phyrexian Goblin creature token.")
    ability: Ability = make.instructed(condition=Either((at_least(drained), at_least(spilled))))
    return ability
