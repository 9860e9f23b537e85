"""Entries for cards under C, from Cu on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import MostVoted
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import TradeControl
from apnap.engine.mechanics.continuous.copying import BecomeCopy, EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.linked_objects import MarkedForSource, MarkForSource
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import SpendOnAny, SpendOnSymbol
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    COLORLESS,
    CREATURE,
    GRAVEYARD,
    HAND,
    LAND,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On, Per
from apnap.engine.phrases.filters import Among, ControlledBy, Non, State, Status, all_of
from apnap.engine.phrases.how_cast import CastBy
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ControllerOf, OtherPlayers, OwnerOf
from apnap.engine.phrases.qualities import ColorCount, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, OpponentsAttacked, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    HASTE,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOURS,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.copying_parts import THAT_SPELL, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    kind_of,
)


@written("Cultivator Drone", "4f39b71b630f")
def cultivator_drone() -> Ability:
    uses = (
        SpendOnly(ColorCount(0), AbilityKind(Among(said("object", "colorless permanents")))),
        SpendOnSymbol(COLORLESS),
    )
    return Activated(said("cost", "{T}"), AddMana(YOU, ((COLORLESS,),), riders=(SpendOnAny(uses),)))


@written("Cultural Exchange", "a947fc9f65c0")
def cultural_exchange() -> Ability:
    players = Union((Target(0, EVERYONE), Target(1, EVERYONE, distinct=True)))
    first, second = [All(all_of(IS_CREATURE, ControlledBy(Targeted(n)))) for n in range(2)]
    count = CountOf(Those(Recall(Memory.SET_ASIDE, "those chosen"), ControlledBy(Targeted(0))))
    choices = sequence(
        Choose(Some(first, ZERO, CountOf(second))), Choose(Some(second, count, count))
    )
    return Spell(
        sequence(
            Choose(players),
            choices,
            TradeControl(
                Those(Recall(Memory.SET_ASIDE, "those chosen"), IS_CREATURE),
                Union((Targeted(0), Targeted(1))),
            ),
        )
    )


@written("Cunning Giant", "30e039eb79a5")
def cunning_giant() -> Ability:
    return own(Ruling(RuleKey.MAY_ASSIGN_DAMAGE_TO_A_CREATURE))


@written("Cunning Nightbonder", "dadacb02451a")
def cunning_nightbonder() -> tuple[Ability, ...]:
    spells = all_of(IsA(Sort.SPELL), HasKeyword("flash"))
    safe = Static(All(all_of(spells, CastBy(YOU)), STACK), (Ruling(RuleKey.CANT_BE_COUNTERED),))
    return Static(YOU, (ChangeCost(ManaCost(1), spells=spells),)), safe


@written("Cunning Rhetoric", "319fa69b0e8b")
def cunning_rhetoric() -> Ability:
    yours = Union((YOU, All(all_of(HasType(PLANESWALKER), YOURS))))
    attack = On(EventKind.ATTACK, source=yours, player=OPPONENTS, once_per=Per.PLAYER)
    may = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    return Triggered(
        attack, sequence(exile_from_top(whose=PLAYER), Apply(THE_EXILED, (may,), WhileThere()))
    )


@written("Curator of Sun's Creation", "82da001a4d61")
def curator_of_suns_creation() -> Ability:
    again = rewrite(said("clause", "discover X"), X, lambda _: Recalled(Memory.AMOUNT))
    return Triggered(said("event", "you discover"), again, per_turn=1)


@written("Curie, Emergent Intelligence", "7917f54116de")
def curie_emergent_intelligence() -> Ability:
    hit = said("event", "~ deals combat damage to a player")
    return Triggered(hit, Draw(YOU, StatOf(Stat.BASE_POWER, THIS)))


@written("Curie, Emergent Intelligence", "a44afec0cd93")
def curie_emergent_intelligence_2() -> Ability:
    hit = said("event", "~ deals combat damage to a player")
    draws = Grant((Triggered(hit, Draw(YOU, StatOf(Stat.BASE_POWER, THIS))),))
    cost = said("cost", "{1}{U}, Exile another nontoken artifact creature you control")
    return Finished(Activated(cost, Apply(THIS, (BecomeCopy(Recall(Verb.EXILED), (draws,)),))))


@written("Cursed Mirror", "d451aeaabae8")
def cursed_mirror() -> Ability:
    return Static(THIS, (EnterAsCopy(CREATURES, (HASTE,), duration=THIS_TURN),))


@written("Curse of Echoes", "b3ab9bc72979")
def curse_of_echoes() -> Ability:
    cast = said("event", "enchanted player casts an instant or sorcery spell")
    return Triggered(cast, Attempt(copy_of(THAT_SPELL, who=ACTOR), OtherPlayers(PLAYER)))


@written("Curse of Leeches // Leeching Lurker", "7ec45a473446")
def curse_of_leeches() -> Ability:
    return Triggered(On(EventKind.TRANSFORM, THIS), Attach(THIS, Some(EVERYONE)), immediate=True)


@written("Curse of Misfortunes", "abecda776e38")
def curse_of_misfortunes() -> Ability:
    cursed = ControllerOf(Attached())
    there = All(all_of(HasSubtype("Curse"), AttachedTo(cursed)))
    new = All(all_of(kind_of("Curse card"), Non(Shares(Aspect.NAME, there))))
    attach = Put(THE_FOUND, BATTLEFIELD, how=(ArrivesAttached(cursed),))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(sequence(Search(YOU, YOU, (Some(new),)), attach, THEN_SHUFFLE))
    )


@written("Curse of Shaken Faith", "bf458a02747a")
def curse_of_shaken_faith() -> Ability:
    cursed = Attached("enchanted player")
    cast = On(EventKind.CAST, player=cursed)
    copies = On(EventKind.COPY, All(IsA(Sort.SPELL), STACK), player=cursed)
    return Triggered(
        EitherEvent((While(cast, at_least(Tally(cast), Num(2))), copies)),
        DealDamage(THIS, PLAYER, Num(2)),
    )


@written("Curse of Surveillance", "1c2c74f3c7fa")
def curse_of_surveillance() -> Ability:
    curses = CountOf(All(all_of(HasSubtype("Curse"), AttachedTo(PLAYER))))
    watchers = Target(0, OtherPlayers(PLAYER), ZERO, None)
    return Triggered(
        said("trigger", "at the beginning of enchanted player's upkeep"), Draw(watchers, curses)
    )


@written("Curse of the Pierced Heart", "f10a713a71f3")
def curse_of_the_pierced_heart() -> Ability:
    victims = Union((PLAYER, All(all_of(HasType(PLANESWALKER), ControlledBy(PLAYER)))))
    return Triggered(
        said("trigger", "at the beginning of enchanted player's upkeep"),
        DealDamage(THIS, Some(victims), ONE),
    )


@written("Custodi Peacekeeper", "59daae43b632")
def custodi_peacekeeper() -> Ability:
    undrafted = said(
        "target", "target creature with power 0 or less"
    )  # no number was noted (107.2)
    return Activated(said("cost", "{W}, {T}"), Tap(undrafted))


@written("Custodi Soulcaller", "329e3c2947a2")
def custodi_soulcaller() -> Ability:
    card = cards_in(
        GRAVEYARD,
        YOU,
        all_of(IS_CREATURE, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, OpponentsAttacked())),
    )
    return Triggered(THIS_ATTACKS, Put(Target(0, card), BATTLEFIELD))


@written("Custodi Squire", "a804e8f89657")
def custodi_squire() -> Ability:
    return Triggered(
        THIS_ENTERS,
        Put(
            MostVoted(said("object", "artifact, creature, or enchantment cards in your graveyard")),
            HAND,
        ),
    )


@written("Cut a Deal", "eaeb13ded792")
def cut_a_deal() -> Ability:
    return Spell(sequence(Draw(OPPONENTS, ONE), Draw(YOU, CountOf(OwnerOf(Recall(Verb.DRAWN))))))


@written("Cut Short", "b2246d1aa0df")
def cut_short() -> Ability:
    used = all_of(HasType(PLANESWALKER), Did(On(EventKind.ACTIVATE, Tested())))
    return Spell(
        Destroy(Target(0, All(any_of(used, all_of(HasType(CREATURE), Status(State.TAPPED))))))
    )


@written("Cybernetica Datasmith", "d814c5f73f57")
def cybernetica_datasmith() -> Ability:
    robot = said("token", "4/4 colorless Robot artifact creature token")
    robot = with_abilities(robot, said("line", "This token can't block."))
    other = Target(1, EVERYONE, distinct=True)
    return Activated(
        said("cost", "{U}, {T}"),
        sequence(Draw(Target(0, EVERYONE), ONE), changed(robot, who=other)),
    )


@written("Cycle of Life", "e57b7b4b6831")
def cycle_of_life() -> Ability:
    cast = Target(0, All(all_of(IS_CREATURE, Did(On(EventKind.CAST, Tested(), player=YOU)))))
    later = Delay(Triggered(AtStep(UPKEEP, YOU), AddCounters(Targeted(0), PLUS_ONE)))
    return Activated(
        said("cost", "Return ~ to its owner's hand"),
        sequence(Apply(cast, (SetStats(ZERO, ONE),), UntilNext(YOU, UPKEEP)), later),
    )


@written("Cyclone", "31f10975c3c2")
def cyclone() -> Ability:
    wind = CountersOn("wind", THIS)
    storm = DealDamage(THIS, Union((CREATURES, EVERYONE)), wind)
    toll = Attempt(Pay(said("cost", "{G}"), wind), then=storm, otherwise=SACRIFICE_SELF)
    return Triggered(AtStep(UPKEEP, YOU), sequence(AddCounters(THIS, "wind"), toll))


@written("Cyclopean Tomb", "5c6ccf06bda9")
def cyclopean_tomb() -> tuple[Ability, ...]:
    mired = Triggered(
        On(EventKind.PUT_COUNTERS, source=THIS, counter="mire"),
        MarkForSource(SUBJECT),
        immediate=True,
    )
    land = Remember(
        Memory.THOSE, Some(All(all_of(HasType(LAND), HasCounter("mire"), MarkedForSource())))
    )
    dry = sequence(
        TakeCounters(land, "mire", None), MarkForSource(Recall(Memory.THOSE, "it"), undone=True)
    )
    later = [Delay(one, once=False) for one in (mired, Triggered(AtStep(UPKEEP, YOU), dry))]
    return mired, Triggered(THIS_DIES, sequence(*later))
