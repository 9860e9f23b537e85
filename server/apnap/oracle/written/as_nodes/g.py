"""Entries for cards under G."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice, SacrificeFor
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
)
from apnap.engine.phrases.amounts import CountOf, Num, Tally
from apnap.engine.phrases.characteristics import OwnStats
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, TurnOf
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.players import ControllerOf, LowestOf, PlayersWho
from apnap.engine.phrases.positions import Newest, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    SACRIFICE_SELF,
    THIS_DIES,
    THIS_ENTERS,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Glimpse the Impossible", "b4e701a28d8b")
def glimpse_the_impossible() -> Ability:
    left = Within(ThisWay(Verb.EXILED), EXILE)
    spawn = said("tokens", "a 0/1 colorless Eldrazi Spawn creature token")
    spawn = with_abilities(spawn, said("line", "Sacrifice this token: Add {C}."))
    buried = CountOf(Within(ThisWay(Verb.PUT), GRAVEYARD))
    ending = Triggered(
        AT_END, sequence(Put(left, GRAVEYARD), changed(spawn, amount=buried)), Exists(left)
    )
    return Spell(
        sequence(
            said(
                "instructions",
                "Exile the top three cards of your library. You may play those cards this turn.",
            ),
            Delay(ending),
        )
    )


@written("Goblin Welder", "02e771d19c08")
def goblin_welder() -> Ability:
    artifact = Target(0, All(HasType(ARTIFACT)))
    card = Target(1, cards_in(GRAVEYARD, ControllerOf(Targeted(0)), HasType(ARTIFACT)))
    swap = If(Exists(Targeted(1)), SacrificeFor(Targeted(0), Targeted(1)))
    return Activated(said("cost", "{T}"), sequence(Choose(artifact), Choose(card), swap))


@written("Gilded Drake", "11868c3900a9")
def gilded_drake() -> Ability:
    other = changed(
        said("object", "up to one target creature an opponent controls"), dispensable=True
    )
    return Triggered(
        THIS_ENTERS,
        Attempt(ExchangeControl(Union((THIS, other))), optional=False, otherwise=SACRIFICE_SELF),
    )


@written("Galvanic Relay", "ccdb4796446c")
def galvanic_relay() -> Ability:
    card = Recall(Verb.EXILED)
    later = Both((TurnOf(YOU), Not(Is(card, Arrived()))))
    return Spell(
        sequence(
            Put(TopCards(YOU), EXILE),
            Apply(card, (MayPlay(lands=True, condition=later),), UntilNext(through=True)),
        )
    )


@written("Geode Golem", "c0d04678d052")
def geode_golem() -> Ability:
    commander = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND)
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Attempt(CastNow(commander, FREE_CAST)),
    )


@written("Gyome, Master Chef", "8e636c443cad")
def gyome_master_chef() -> Ability:
    entered = Tally(Moves(said("object", "nontoken creatures"), to=BATTLEFIELD, player=YOU))
    return Triggered(AtStep(END, YOU), changed(said("tokens", "a Food token"), amount=entered))


@written("Gomazoa", "bf9bbcf4996a")
def gomazoa() -> Ability:
    foes = Union((Within(THIS, BATTLEFIELD), said("object", "creatures that ~ is blocking")))
    return Activated(
        said("cost", "{T}"), Put(foes, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    )


@written("Gaea's Balance", "88a726dd3c11")
def gaeas_balance() -> Ability:
    wanted = tuple(
        [Some(All(all_of(HasType(LAND), HasSubtype(name)))) for name in BASIC_LAND_TYPES]
    )
    return Spell(
        sequence(Search(YOU, YOU, wanted), Put(Recall(Verb.FOUND), BATTLEFIELD), Shuffle(YOU))
    )


@written("Garruk, Cursed Huntsman", "6abd1e916b95")
def garruk_cursed_huntsman() -> Ability:
    wolves = said("tokens", "two 2/2 black and green Wolf creature tokens")
    loyal = Triggered(THIS_DIES, AddCounters(All(all_of(HasSubtype("Garruk"), YOURS)), "loyalty"))
    return loyalty(said("loyalty cost", "0"), with_abilities(wolves, (loyal,)))


@written("Ghostfire Blade", "ee92f7f67682")
def ghostfire_blade() -> Ability:
    kind = AbilityKind(Among(THIS), Tag.EQUIP, targets=said("object", "colorless creatures"))
    return Static(EVERYONE, (ChangeCost(ManaCost(2), abilities=kind, aimed=True),))


@written("Gilt-Leaf Winnower", "89236c75fbb1")
def gilt_leaf_winnower() -> Ability:
    uneven = all_of(
        HasType(CREATURE),
        Non(HasSubtype("Elf")),
        Non(OwnStats(Stat.POWER, Comparison.EXACTLY, Stat.TOUGHNESS)),
    )
    return Triggered(THIS_ENTERS, Attempt(Destroy(Target(0, All(uneven)))))


@written("Global Ruin", "c2d71e3c554e")
def global_ruin() -> Ability:
    lands = All(all_of(HasType(LAND), ControlledBy(ACTOR)))
    kept = tuple([Some(All(all_of(lands.what, HasSubtype(name)))) for name in BASIC_LAND_TYPES])
    return Spell(Sacrifice(EVERYONE, AllBut(lands, kept)))


@written("Gnostro, Voice of the Crags", "af9bffcaabde")
def gnostro_voice_of_the_crags() -> Ability:
    count = said("amount", "the number of spells you've cast this turn")
    modes = (
        Scry(YOU, count),
        DealDamage(THIS, said("object", "target creature"), count),
        GainLife(YOU, count),
    )
    return Activated(said("cost", "{T}"), Modal(modes))


@written("Goblin Brawler", "7d19a769489b")
def goblin_brawler() -> Ability:
    return own(Ruling(RuleKey.CANT_BE_ATTACHED, All(HasSubtype("Equipment"))))


@written("Golgari Brownscale", "139a220dfc88")
def golgari_brownscale() -> Ability:
    return Triggered(Moves(THIS, GRAVEYARD, HAND), GainLife(YOU, Num(2)), zone=GRAVEYARD)


@written("Gor Muldrak, Amphinologist", "18660a8b2677")
def gor_muldrak_amphinologist() -> Ability:
    creatures = CountOf(All(all_of(HasType(CREATURE), ControlledBy(ACTOR))))
    fewest = PlayersWho(
        EVERYONE, Compare(creatures, Comparison.AT_MOST, LowestOf(EVERYONE, creatures))
    )
    return Triggered(
        AtStep(END, YOU),
        changed(said("tokens", "a 4/3 blue Salamander Warrior creature token"), who=fewest),
    )


@written("Guiding Spirit", "19e70bb99e63")
def guiding_spirit() -> Ability:
    top = Newest(cards_in(GRAVEYARD, Targeted(0)))
    return Activated(
        said("cost", "{T}"),
        sequence(Choose(Target(0, EVERYONE)), Put(Those(top, HasType(CREATURE)), LIBRARY)),
    )
