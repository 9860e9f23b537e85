"""Entries for cards under B, from Be to before Bl."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.extras import CastLimit
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.declaring import Directed
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import SetColors, SetTypes
from apnap.engine.mechanics.instructions.chosen_players import ChoosePlayers, ChosenPlayers
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.turn_notes import GreatestNoted, NoteForTurn
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.types import CouldProduce
from apnap.engine.mechanics.one_shot.counters import AddCounters, MoveCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt, CouldBeTargetOf
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Condition
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    COLORLESS,
    CREATURE,
    DECLARE_BLOCKERS,
    EXILE,
    HAND,
    MAIN2,
    UNTAP,
)
from apnap.engine.phrases.amounts import CountOf, Num, Recalled, StatOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, During, Exists, IsOneOf, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers
from apnap.engine.phrases.qualities import HasType, IsA, Sort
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
from apnap.engine.phrases.stack import OwnTargets, Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.attaching import attaching
from apnap.oracle.grammar.keywords.parts import CREATURES, pump
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import any_of_them, held, said, yours_and_another
from apnap.oracle.written.combat_parts import damage_to, ruling_for
from apnap.oracle.written.copying_parts import (
    THAT_SPELL,
    THAT_STACKED,
    copy_of,
    others_of,
    you_activate,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import exile_from_top, in_pile


@written("Beamsplitter Mage", "73ec2d5be16e")
def beamsplitter_mage() -> Ability:
    others = others_of("creature you control", CouldBeTargetOf(THAT_SPELL))
    cast = said("event", "you cast an instant or sorcery spell that targets only this creature")
    return Triggered(cast, CopyAimedAt(YOU, THAT_SPELL, Some(others)), Exists(others))


@written("Beastie Beatdown", "ec70c1931b85")
def beastie_beatdown() -> Ability:
    delirium = said("condition", "there are four or more card types among cards in your graveyard")
    bite = DealDamage(Targeted(0), Targeted(1), StatOf(Stat.POWER, Targeted(0)))
    return Spell(
        sequence(
            yours_and_another("target creature an opponent controls"),
            If(delirium, AddCounters(Targeted(0), PLUS_ONE, Num(2))),
            bite,
        )
    )


@written("Belbe, Corrupted Observer", "c74ffaf0a7c4")
def belbe_corrupted_observer() -> Ability:
    hurt = said("amount", "the number of opponents who lost life this turn")
    return Triggered(
        AtStep(MAIN2, EVERYONE, postcombat=True),
        AddMana(ActivePlayer(), ((COLORLESS, COLORLESS),), amount=hurt),
    )


@written("Bell Borca, Spectral Sergeant", "a02d0b4a8f1f")
def bell_borca_spectral_sergeant() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), EXILE), to=EXILE)
    return Triggered(exiled, NoteForTurn(StatOf(Stat.MANA_VALUE, SUBJECT)), immediate=True)


@written("Bell Borca, Spectral Sergeant", "e5b9c72803d5")
def bell_borca_spectral_sergeant_2() -> Ability:
    return Static(THIS, (SetStats(GreatestNoted(), None, defines=True),), zone=ANYWHERE)


@written("Belligerent Yearling", "59045fcd738d")
def belligerent_yearling() -> Ability:
    return Triggered(
        said("trigger", "whenever another Dinosaur you control enters"),
        Attempt(Apply(THIS, (SetStats(StatOf(Stat.POWER, SUBJECT), None),), THIS_TURN)),
    )


@written("Belt of Giant Strength", "3d2982de8daf")
def belt_of_giant_strength() -> Ability:
    less = ChangeCost(ManaCost(1), StatOf(Stat.POWER, OwnTargets()), aimed=True)
    ability = attaching("equip", said("cost", "{10}"), Noun((HasType(CREATURE),)))
    return Keyword("equip", (changed(ability, modifiers=(OwnCost(less),)),), "{10}")


@written("Bend or Break", "291c10d725cc")
def bend_or_break() -> Ability:
    piles = sequence(
        SeparateEach(EVERYONE, held("nontoken land")), PickPile(EVERYONE, Some(OtherPlayers(ACTOR)))
    )
    others = All(all_of(said("one", "nontoken land").what(), Non(Among(Nominees()))))
    return Spell(sequence(piles, Destroy(Nominees()), Tap(others)))


@written("Benthic Anomaly", "3a601521180d")
def benthic_anomaly() -> Ability:
    each = Nominate(OPPONENTS, (Some(held("creature")),), chooser=YOU)
    size = SetStats(StatOf(Stat.POWER, Nominees()), StatOf(Stat.TOUGHNESS, Nominees()))
    blend = CreateCopy(
        YOU, Some(Nominees()), (size, SetColors(0), SetTypes(CREATURE, ("Eldrazi",)))
    )
    return Triggered(On(EventKind.CAST, THIS), sequence(each, blend))


@written("Benthic Explorers", "a0db545075cb")
def benthic_explorers() -> Ability:
    land = UseObjects(Spending.UNTAP, said("object", "lands your opponents control"))
    untapped = Activated(
        said("cost", "{T}").plus(paying(land)),
        AddMana(YOU, palette=CouldProduce(Recall(Verb.UNTAPPED), ANY_TYPE)),
    )
    return untapped


@written("Berserker's Frenzy", "68a645c85e8b")
def berserkers_frenzy() -> tuple[Ability, ...]:
    def rolled(least: int, most: int) -> Condition:
        result = Recalled(Verb.ROLLED)
        return Both((at_least(result, Num(least)), Compare(result, Comparison.AT_MOST, Num(most))))

    low = If(rolled(1, 14), ruling_for(any_of_them(CREATURES), RuleKey.MUST_BLOCK))
    high = If(rolled(15, 20), Apply(EVERYONE, (Directed(),), THIS_TURN))
    spell = Spell(sequence(RollDice(YOU, 20, Num(2), 1), low, high))
    return CastLimit(During(tuple(range(DECLARE_BLOCKERS)))), Finished(spell)


@written("Beseech the Mirror", "f908a0ace949")
def beseech_the_mirror() -> Ability:
    search = said(
        "instructions", "Search your library for a card, exile it face down, then shuffle."
    )
    card = Within(Recall(Verb.FOUND), EXILE)
    casting = CastNow(card, FREE_CAST, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4)))
    return Spell(
        sequence(search, If(cast_with(ExtraCost.BARGAIN), Attempt(casting)), Put(card, HAND))
    )


@written("Bewitching Leechcraft", "546a94b6d424")
def bewitching_leechcraft() -> Ability:
    untaps = While(On(EventKind.UNTAP, THIS), Both((During((UNTAP,)), TurnOf(YOU))))
    price = Attempt(TakeCounters(THIS, PLUS_ONE), optional=False, then=Tap(THIS, untap=True))
    return Static(
        Attached("enchanted creature"),
        (Grant((Static(YOU, (Instead(untaps, Triggered(untaps, price)),)),)),),
    )


@written("Bigger on the Inside", "988df13441c0")
def bigger_on_the_inside() -> Ability:
    cascade = NextSpell(
        all_of(IsA(Sort.SPELL), ControlledBy(Targeted(0))), said("mod", "has cascade")
    )
    mana = AddMana(Target(0, EVERYONE), palette=Colors(), amount=Num(2))
    return Static(Attached(), (Grant((Activated(said("cost", "{T}"), sequence(mana, cascade)),)),))


@written("Bill Potts", "c568011721f0")
def bill_potts() -> Ability:
    cast = said("event", "you cast an instant or sorcery spell that targets only ~")
    return Triggered(
        EitherEvent((cast, you_activate(Targets(THIS, only=True)))),
        copy_of(THAT_STACKED),
        per_turn=1,
    )


@written("Bioessence Hydra", "9638c9af6115")
def bioessence_hydra() -> Ability:
    loyal = On(
        EventKind.PUT_COUNTERS,
        said("object", "planeswalkers you control"),
        counter="loyalty",
        once_per=Per.ALL,
    )
    return Triggered(loyal, AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)))


@written("Biomancer's Familiar", "429e4f54e3d1")
def biomancers_familiar() -> Ability:
    return Activated(
        said("cost", "{T}"),
        Apply(said("target", "target creature"), (Ruling(RuleKey.ADAPTS_ANEW),), THIS_TURN),
    )


@written("Biomantic Mastery", "c6a52b9de809")
def biomantic_mastery() -> Ability:
    players = [Target(0, EVERYONE), Target(1, EVERYONE, distinct=True)]
    counts = [CountOf(All(all_of(HasType(CREATURE), ControlledBy(player)))) for player in players]
    return Spell(sequence(*[Draw(YOU, count) for count in counts]))


@written("Bioplasm", "50b6ed1db7cf")
def bioplasm() -> Ability:
    card = in_pile("creature card")
    grow = If(Exists(card), pump(THIS, StatOf(Stat.POWER, card), StatOf(Stat.TOUGHNESS, card)))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(exile_from_top(), grow))


@written("Bioshift", "f181580e7181")
def bioshift() -> Ability:
    other = Target(
        1, All(all_of(HasType(CREATURE), ControlledBy(ControllerOf(Targeted(0))))), distinct=True
    )
    return Spell(MoveCounters(Target(0, CREATURES), other, PLUS_ONE, None, up_to=True))


@written("Birgi, God of Storytelling // Harnfel, Horn of Bounty", "3ce8d84a345a")
def birgi_god_of_storytelling() -> Ability:
    return Static(held("creature", YOU), (Ruling(RuleKey.BOASTS_TWICE, condition=TurnOf(YOU)),))


@written("Bitter Feud", "42f3dc659250")
def bitter_feud() -> Ability:
    return own(AsEnters(THIS, ChoosePlayers(2)))


@written("Bitter Feud", "9155d8fb17b7")
def bitter_feud_2() -> Ability:
    feud = Both(
        (
            IsOneOf(PLAYER, ChosenPlayers()),
            IsOneOf(ControllerOf(SUBJECT), OtherPlayers(PLAYER, ChosenPlayers())),
        )
    )
    return Static(YOU, (Adjust(While(damage_to(None), feud), 2),))
