"""Entries for cards under P, from Pe to before Pl."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.gift import Promised
from apnap.engine.mechanics.keywords.phasing import PhaseOut
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import PooledReflexive
from apnap.engine.mechanics.replacement.prevention import SHIELDED, Prevent, Redirect, Shield
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.retargeting import ExchangeForSpell
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed, map_children
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLE,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Recalled, StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Is, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On, enters
from apnap.engine.phrases.filters import Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import OwnerOf
from apnap.engine.phrases.positions import Newest, Oldest, TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import OwnTargets, TaggedAbility
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import CREATURES, GROW, IS_CREATURE, THIS_DIES, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import as_part_of_it, damage_to, ruling_for
from apnap.oracle.written.copying_parts import copy_next, others_of, you_activate
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THAT_CARD, THEN_SHUFFLE


@written("Peace Talks", "704ca483774e")
def peace_talks() -> Ability:
    lasts = UntilNext(EVERYONE, through=True)
    safe = (
        Ruling(RuleKey.CANT_BE_TARGETED_BY_SPELL, All(IsA(Sort.SPELL), STACK)),
        Ruling(RuleKey.CANT_BE_TARGETED_BY_ACTIVATED),
    )
    truce = [Apply(what, safe, lasts) for what in (EVERYONE, All(HasType(PERMANENT)))]
    return Spell(sequence(ruling_for(CREATURES, RuleKey.CANT_ATTACK, lasts), *truce))


@written("Pelt Collector", "aec2a126d826")
def pelt_collector() -> Ability:
    bigger = Compare(StatOf(Stat.POWER, SUBJECT), Comparison.GREATER_THAN, StatOf(Stat.POWER, THIS))
    return Triggered(
        said("trigger", "whenever another creature you control enters or dies"), GROW, bigger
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


@written("Perplexing Chimera", "4c147a6fa985")
def perplexing_chimera() -> Ability:
    swap = Attempt(ExchangeForSpell(SUBJECT, THIS), then=Attempt(ChangeTargets(SUBJECT)))
    return Triggered(said("trigger", "whenever an opponent casts a spell"), swap)


@written("Personal Incarnation", "81367367c469")
def personal_incarnation() -> Ability:
    shield = Shield(THIS, ONE, Redirect(damage_to(SHIELDED), OwnerOf(THIS)), THIS_TURN)
    return Activated(said("cost", "{0}"), shield).instructed(
        anyone=True, condition=Is(THIS, OwnedBy(YOU))
    )


@written("Pharika's Spawn", "f96ea66181b7")
def pharikas_spawn() -> tuple[Ability, ...]:
    edict = said("clause", "each opponent sacrifices a non-Gorgon creature of their choice")
    return said("ability", "~ escapes with two +1/+1 counters on it."), Triggered(
        While(THIS_ENTERS, cast_with(WayToCast.ESCAPE)), edict
    )


@written("Phyrexian Dreadnought", "4bee8218e7e3")
def phyrexian_dreadnought() -> Ability:
    twelve = UseTotal(
        Spending.SACRIFICE, said("group", "creatures you control"), Stat.POWER, Num(12)
    )
    return Triggered(enters(THIS), Attempt(Pay(paying(twelve)), otherwise=Sacrifice(YOU, THIS)))


@written("Phyrexian Furnace", "b59ef03c8798")
def phyrexian_furnace() -> Ability:
    bottom = Oldest(cards_in(GRAVEYARD, said("player", "target player")))
    return Activated(said("cost", "{T}"), Put(bottom, EXILE))


@written("Phyrexian Grimoire", "276757334d9e")
def phyrexian_grimoire() -> Ability:
    two = Recall((Memory.THOSE, "top"), "those cards")
    top = Choose(Remember(two.name, Newest(cards_in(GRAVEYARD, YOU), 2)))
    pick = As(said("player", "target opponent"), Choose(Remember(THAT_CARD.name, Some(two))))
    effect = sequence(top, pick, Put(THAT_CARD, EXILE), Put(Within(two, GRAVEYARD), HAND))
    return Activated(said("cost", "{4}, {T}"), effect)


@written("Phyrexian Ingester", "4c9ca8188a34")
def phyrexian_ingester() -> Ability:
    card = Those(ExiledWith(), HasType(CREATURE))
    return Static(THIS, (Pump(StatOf(Stat.POWER, card), StatOf(Stat.TOUGHNESS, card)),))


@written("Phyrexian Portal", "ce3b362b3ec2")
def phyrexian_portal() -> Ability:
    sorting = sequence(Look(Targeted(0), TopCards(YOU, Num(10))), Separate(Targeted(0), PILE))
    taking = sequence(Put(OnePile(), EXILE), Look(YOU, PILE), Put(Some(PILE), HAND), THEN_SHUFFLE)
    ten = at_least(CountOf(cards_in(LIBRARY, YOU)), Num(10))
    return Activated(
        said("cost", "{3}"),
        sequence(Choose(Target(0, OPPONENTS)), If(ten, sequence(sorting, taking))),
    )


@written("Phyrexian Purge", "595c5a843fe4")
def phyrexian_purge() -> tuple[Ability, ...]:
    price = ChangeCost(FREE, CountOf(OwnTargets()), more=True, aimed=True, parts=(PayLife(Num(3)),))
    return OwnCost(price), Spell(said("instructions", "Destroy any number of target creatures."))


@written("Phyrexian Splicer", "d9f708f9914c")
def phyrexian_splicer() -> Ability:
    modes = []
    for place, name in enumerate(("flying", "first strike", "trample", "shadow")):
        loser, gainer = (
            Target(2 * place, All(all_of(IS_CREATURE, HasKeyword(name)))),
            Target(2 * place + 1, CREATURES, distinct=True),
        )
        modes.append(
            sequence(
                Apply(loser, (LoseAbilities((name,)),), THIS_TURN),
                Apply(gainer, said("mods", f"gains {name}"), THIS_TURN),
            )
        )
    return Activated(said("cost", "{2}, {T}"), Modal(tuple(modes)))


@written("Phyrexian Unlife", "9981a79aa8a9")
def phyrexian_unlife() -> Ability:
    return Static(
        YOU,
        (
            Ruling(
                RuleKey.DAMAGED_AS_BY_INFECT,
                condition=Compare(LifeOf(YOU), Comparison.AT_MOST, ZERO),
            ),
        ),
    )


@written("Phyrexian Vindicator", "f3cf23985e9d")
def phyrexian_vindicator() -> Ability:
    blow = DealDamage(
        THIS,
        Target(
            0, Union((All(all_of(HasType(CREATURE | PLANESWALKER | BATTLE), Other())), EVERYONE))
        ),
        Recalled(Verb.PREVENTED),
    )
    answer = If(at_least(Recalled(Verb.PREVENTED)), PooledReflexive(Triggered(WhenDone(), blow)))
    return Finished(own(Prevent(damage_to(THIS), also=as_part_of_it(answer))))


@written("Phytotitan", "3efa072fce09")
def phytotitan() -> Ability:
    back = Put(THIS, BATTLEFIELD, tapped=True, owner_controls=True)
    return Triggered(THIS_DIES, Delay(Triggered(AtStep(UPKEEP, OwnerOf(THIS)), back)))


@written("Pirated Copy", "6d115f94faf0")
def pirated_copy() -> Ability:
    twins = Union((THIS, others_of("creature", Shares(Aspect.NAME, THIS))))
    plunder = Triggered(On(EventKind.DAMAGE, EVERYONE, twins, manner=Manner.COMBAT), Draw(YOU, ONE))
    return own(EnterAsCopy(CREATURES, (AddTypes(subtypes=("Pirate",)), Grant((plunder,)))))


@written("Pit Automaton", "2f8a5499a0e0")
def pit_automaton() -> Ability:
    return Activated(said("cost", "{2}, {T}"), copy_next(you_activate(TaggedAbility(Tag.EXHAUST))))
