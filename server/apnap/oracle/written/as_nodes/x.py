"""Entries for cards under X."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.instructions.dice import MayNudgeEachRoll
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_TYPE, ARTIFACT, BATTLEFIELD, PLANESWALKER, UPKEEP
from apnap.engine.phrases.amounts import Num, StatOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.players import OwnerOf
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written


@written("Xanathar, Guild Kingpin", "ae60b8afe0c2")
def xanathar_guild_kingpin() -> Ability:
    silence = Apply(Target(0, OPPONENTS), said("player mod", "can't cast spells"), THIS_TURN)
    may = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    top = Apply(LibraryTop(Targeted(0)), (Shown(), may), THIS_TURN)
    return Triggered(AtStep(UPKEEP, YOU), sequence(silence, top))


@written("Xantcha, Sleeper Agent", "f20c62ddf4da")
def xantcha_sleeper_agent() -> Ability:
    home = Union((OwnerOf(THIS), All(all_of(HasType(PLANESWALKER), ControlledBy(OwnerOf(THIS))))))
    return own(Ruling(RuleKey.MUST_ATTACK), Ruling(RuleKey.CANT_ATTACK, home))


@written("Xathrid Demon", "4170c3ca0cc7")
def xathrid_demon() -> Ability:
    meal = Sacrifice(YOU, Some(All(all_of(held("creature", YOU).what, Non(Among(THIS))))))
    fed = LoseLife(OPPONENTS, StatOf(Stat.POWER, Recall(Verb.SACRIFICED)))
    hungry = sequence(Tap(THIS), LoseLife(YOU, Num(7)))
    return Triggered(AtStep(UPKEEP, YOU), Attempt(meal, optional=False, then=fed, otherwise=hungry))


@written("Xathrid Gorgon", "d1510d23dad1")
def xathrid_gorgon() -> Ability:
    mods = (
        *said("mods", "gains defender"),
        SetColors(0),
        AddTypes(ARTIFACT),
        *said("mod", "its activated abilities can't be activated"),
    )
    stone = AddCounters(said("target", "target creature"), "petrification")
    return Activated(said("cost", "{2}{B}, {T}"), sequence(stone, Apply(Targeted(0), mods)))


@written("Xenosquirrels", "404a9f5c45ab")
def xenosquirrels() -> Ability:
    return Static(YOU, (MayNudgeEachRoll(TakeCounters(THIS, PLUS_ONE)),))


@written("Xu-Ifit, Osteoharmonist", "2368bfcb4b22")
def xu_ifit_osteoharmonist() -> Ability:
    bones = ArrivesAs((AddTypes(subtypes=("Skeleton",)), LoseAbilities()))
    back = Put(
        said("target", "target creature card from your graveyard"), BATTLEFIELD, how=(bones,)
    )
    return Activated(said("cost", "{T}"), back, activation=AS_A_SORCERY)
