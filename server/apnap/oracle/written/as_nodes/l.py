"""Entries for cards under L, before Li."""

from __future__ import annotations

from apnap.engine.casting.extras import AsCast
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.copying import BecomeCopy, KeepAbility
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.ignoring import IgnoreEffect, Ignores
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetName
from apnap.engine.mechanics.game.turn_structure import COMBAT_PHASE, MAIN_PHASES, ExtraSteps
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.choices import (
    ChoiceMade,
    ChooseWord,
    HasChosen,
    OfChosenParity,
    WordSort,
)
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.noting import NotedPlayers, NoteTarget, TriggeredBy
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import shield
from apnap.engine.mechanics.one_shot.blocks import ManyAtOnce
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import Putter
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.model.abilities import (
    Activated,
    ActivationInstructions,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import PLANESWALKER_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    LAND,
    LEGENDARY,
    LIBRARY,
    PLANESWALKER,
    STACK,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Num,
    Recalled,
    Share,
    StatOf,
    Tally,
    Times,
)
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Flagged,
    Is,
    IsOneOf,
    Not,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat, UntilNext
from apnap.engine.phrases.event_patterns import Moves, On, Per, enters
from apnap.engine.phrases.exiled_cards import ComingBack
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, Provided, all_of
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import FromSource, TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, IS_CREATURE, THIS_ENTERS, pump
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.restrictions import rulings
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import (
    RULED,
    SINGLED_OUT,
    creatures_that,
    in_that_combat,
    ruling_for,
    singling_out,
)
from apnap.oracle.written.copying_parts import THAT_STACKED, copy_of, you_activate
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import kind_of


@written("Laccolith Rig", "3722234bdbc8")
def laccolith_rig() -> Ability:
    blow = DealDamage(SUBJECT, Target(0, CREATURES), StatOf(Stat.POWER, SUBJECT))
    spent = ruling_for(SUBJECT, RuleKey.ASSIGNS_NO_DAMAGE)
    return Triggered(said("event", "enchanted creature becomes blocked"), Attempt(blow, then=spent))


@written("Laelia, the Blade Reforged", "e4cfd5386399")
def laelia_the_blade_reforged() -> Ability:
    cards = All(IsA(Sort.CARD), ANYWHERE)
    exiled = Moves(cards, LIBRARY | GRAVEYARD, EXILE, batch=True, owner=YOU)
    return Triggered(exiled, AddCounters(THIS, PLUS_ONE))


@written("Lae'zel's Acrobatics", "9009f8f3c47c")
def laezels_acrobatics() -> Ability:
    them = Recall(Memory.THOSE, "those cards")
    back = Put(Within(them, EXILE), BATTLEFIELD, owner_controls=True)
    away = Put(Remember(them.name, held("nontoken creature", YOU)), EXILE)
    later, result = Delay(Triggered(AT_END, back)), Recalled(Verb.ROLLED)
    again = If(at_least(result, Num(10)), sequence(back, Put(Within(them, BATTLEFIELD), EXILE)))
    listed = Both((at_least(result), Compare(result, Comparison.AT_MOST, Num(20))))
    return Spell(sequence(away, RollDice(YOU, 20), If(listed, sequence(again, later))))


@written("Lae'zel, Vlaakith's Champion", "d71c92a35f18")
def laezel_vlaakiths_champion() -> Ability:
    yours = Union((held("creature or planeswalker", YOU), YOU))
    return Static(YOU, (Adjust(On(EventKind.PUT_COUNTERS, yours, player=YOU), more=ONE),))


@written("Lagrella, the Magpie", "9a269085789f")
def lagrella_the_magpie() -> Ability:
    exile = ExileUntil(
        said("object", "any number of other target creatures controlled by different players")
    )
    back = ComingBack(Moves(held("permanent", YOU), EXILE, BATTLEFIELD))
    grow = Delay(Triggered(back, AddCounters(SUBJECT, "+1/+1", Num(2))), once=False)
    return Triggered(THIS_ENTERS, sequence(exile, grow))


@written("Lairwatch Giant", "129f2f3ee09c")
def lairwatch_giant() -> Ability:
    blocks = ManyAtOnce(On(EventKind.BLOCK, THIS, CREATURES, once_per=Per.SUBJECT), 2)
    return Triggered(blocks, said("clause", "~ gains first strike until end of turn"))


@written("Land Equilibrium", "676690f10b95")
def land_equilibrium() -> Ability:
    putter = Putter(Tested())
    theirs = CountOf(All(all_of(HasType(LAND), ControlledBy(putter))))
    ahead = SuchThat(
        Both(
            (
                IsOneOf(putter, OPPONENTS),
                at_least(theirs, said("amount", "the number of lands you control")),
            )
        )
    )
    price = Sacrifice(Putter(SUBJECT), Some(All(all_of(HasType(LAND), ControlledBy(ACTOR)))))
    after = Delay(Triggered(enters(Recall(Memory.ENTERING)), price, immediate=True), THIS_TURN)
    return own(AsEnters(All(all_of(HasType(LAND), ahead)), after))


@written("Laquatus's Champion", "9c6100886dea")
def laquatuss_champion() -> tuple[Ability, ...]:
    own = All(all_of(TriggeredBy(enters(THIS)), FromSource(Among(THIS))), STACK)
    note = Triggered(On(EventKind.TARGET, EVERYONE, own), NoteTarget(), immediate=True)
    gain = GainLife(Union((NotedPlayers(), TargetsOf(own))), Num(6))
    return Finished(note), Finished(Triggered(Moves(THIS, BATTLEFIELD), gain))


@written("Last Night Together", "3a49d6d089fa")
def last_night_together() -> Ability:
    gains = Apply(Targeted(0), said("mods", "gain vigilance, indestructible, and haste"), THIS_TURN)
    pair = sequence(
        Tap(said("object", "two target creatures"), untap=True),
        AddCounters(Targeted(0), "+1/+1", Num(2)),
        gains,
    )
    only = ruling_for(creatures_that(Non(Among(Targeted(0)))), RuleKey.CANT_ATTACK, ThisCombat())
    return Spell(
        sequence(
            pair, If(During(MAIN_PHASES), sequence(ExtraSteps(COMBAT_PHASE), in_that_combat(only)))
        )
    )


@written("Lathiel, the Bounteous Dawn", "9ee5fe849f93")
def lathiel_the_bounteous_dawn() -> Ability:
    gained = Tally(On(EventKind.GAIN_LIFE, player=YOU), total=True)
    others = Target(
        0,
        All(all_of(IS_CREATURE, Non(Among(THIS)))),
        ZERO,
        None,
        divide=gained,
        may_divide_less=True,
    )
    return Triggered(AT_END, AddCounters(others, PLUS_ONE, gained), at_least(gained))


@written("Lavabrink Venturer", "0980dbc61dbb")
def lavabrink_venturer() -> Ability:
    return Static(
        THIS, (Grant((shield("protection", OfChosenParity()),)),), ChoiceMade(Chosen.KIND)
    )


@written("Lava Burst", "1bb451fe6984")
def lava_burst() -> tuple[Ability, ...]:
    sure = Static(CREATURES, (Ruling(RuleKey.DAMAGED_UNAVOIDABLY, THIS),), zone=STACK)
    return sure, Spell(said("clause", "~ deals X damage to any target"))


@written("Lava Storm", "d22ea9aa0680")
def lava_storm() -> Ability:
    ways = [
        said("clause", f"~ deals 2 damage to each {word} creature")
        for word in ("attacking", "blocking")
    ]
    return Spell(OneWay(tuple(ways)))


@written("Lavinia, Azorius Renegade", "21ae1660e104")
def lavinia_azorius_renegade() -> Ability:
    lands = CountOf(All(all_of(HasType(LAND), ControlledBy(Recall(Memory.RULED)))))
    dear = all_of(Non(HasType(CREATURE)), HasStat(Stat.MANA_VALUE, Comparison.GREATER_THAN, lands))
    return Static(
        OPPONENTS, (Ruling(RuleKey.CANT_CAST, All(all_of(IsA(Sort.SPELL), dear), STACK)),)
    )


@written("Lavinia of the Tenth", "ad8eea50b4bf")
def lavinia_of_the_tenth() -> Ability:
    present = Choose(
        said("object", "nonland permanents your opponents control with mana value 4 or less")
    )
    detained = rulings(RuleKey.CANT_ATTACK, RuleKey.CANT_BLOCK, RuleKey.CANT_ACTIVATE)
    held = Apply(Recall(Memory.SET_ASIDE, "those chosen"), detained, UntilNext())
    return Triggered(THIS_ENTERS, sequence(present, held))


@written("Lazav, Dimir Mastermind", "ff82fce2706f")
def lazav_dimir_mastermind() -> Ability:
    kept = (
        SetName("Lazav, Dimir Mastermind"),
        AddTypes(supertypes=LEGENDARY),
        Grant((Keyword("hexproof"),)),
        KeepAbility(),
    )
    buried = said("event", "a creature card is put into an opponent's graveyard from anywhere")
    return Triggered(
        buried, Attempt(Apply(THIS, (BecomeCopy(Recall(Memory.SUBJECT, "that card"), kept),)))
    )


@written("Lazav, Wearer of Faces", "75ae7b527f50")
def lazav_wearer_of_faces() -> Ability:
    card = Choose(singling_out(Some(Those(ExiledWith(), kind_of("creature card")))))
    copy = Attempt(card, then=Apply(THIS, (BecomeCopy(SINGLED_OUT),), THIS_TURN))
    return Triggered(said("trigger", "whenever you sacrifice a Clue"), copy)


@written("Leadership Vacuum", "9e48b5d0ca47")
def leadership_vacuum() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), ControlledBy(ACTOR)))
    back = Put(commanders, COMMAND, who=said("player", "target player"))
    return Spell(sequence(back, Draw(YOU, ONE)))


@written("Leader, Super-Genius", "0bce6de6cf33")
def leader_super_genius() -> Ability:
    conniving = On(EventKind.CONNIVE, held("creature", YOU))
    first = sequence(Draw(YOU, ONE), Connive(SUBJECT, Recalled(Memory.AMOUNT)))
    return own(Instead(conniving, Triggered(conniving, first)))


@written("Leeches", "3c518d635e6c")
def leeches() -> Ability:
    return Spell(
        sequence(
            TakeCounters(Target(0, EVERYONE), "poison", None),
            DealDamage(THIS, Targeted(0), Recalled(Verb.COUNTERS_REMOVED)),
        )
    )


@written("Legate Lanius, Caesar's Ace", "a4bc5a06ade6")
def legate_lanius_caesars_ace() -> Ability:
    tenth = Share(CountOf(held("creature")), 10)
    return Triggered(enters(THIS), Sacrifice(OPPONENTS, Some(held("creature"), tenth, tenth)))


@written("Legerdemain", "ff011c0953a5")
def legerdemain() -> Ability:
    first = Target(0, All(HasType(ARTIFACT | CREATURE)))
    shared = [
        all_of(HasType(kind), Provided(Is(Targeted(0), HasType(kind))))
        for kind in (ARTIFACT, CREATURE)
    ]
    return Spell(
        ExchangeControl(Union((first, Target(1, All(AnyOf(tuple(shared))), distinct=True))))
    )


@written("Leonin Arbiter", "e036f001677a")
def leonin_arbiter() -> tuple[Ability, ...]:
    ban = Static(EVERYONE, (Ruling(RuleKey.CANT_SEARCH, condition=Not(Ignores(RULED))),))
    anyone = ActivationInstructions(condition=Not(Ignores(YOU)), anyone=True)
    return ban, Activated(Costs(ManaCost(2)), IgnoreEffect(), activation=anyone, special=True)


@written("Leori, Sparktouched Hunter", "9c40aabd51a9")
def leori_sparktouched_hunter() -> Ability:
    kind = ChooseWord(WordSort.TYPE, tuple(sorted(PLANESWALKER_TYPES)))
    walkers = All(all_of(HasType(PLANESWALKER), HasChosen(Chosen.TYPE)))
    echo = Triggered(you_activate(FromSource(Among(walkers))), copy_of(THAT_STACKED))
    return Triggered(
        said("event", "~ deals combat damage to a player"),
        sequence(kind, Delay(echo, THIS_TURN, once=False)),
    )


@written("Leovold's Operative", "ec1500ffe455")
def leovolds_operative() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Lethal Exploit", "13c0a2a509e4")
def lethal_exploit() -> Ability:
    more = Times(Num(-1), AsCast(CountOf(said("object", "modified creatures you control"))))
    return Spell(
        sequence(pump(said("target", "target creature"), Num(-2)), pump(Targeted(0), more))
    )


@written("Lethal Throwdown", "efe0298061af")
def lethal_throwdown() -> Ability:
    modified = Flagged((Memory.COST_CHOSEN, 1), "the modified creature was sacrificed")
    return Spell(
        sequence(
            said("clause", "destroy target creature or planeswalker"), If(modified, Draw(YOU, ONE))
        )
    )


@written("Leyline of Combustion", "5076b1d5d133")
def leyline_of_combustion() -> Ability:
    aimed = On(
        EventKind.TARGET,
        Union((YOU, All(ControlledBy(YOU)))),
        player=OPPONENTS,
        once_per=Per.SOURCE,
    )
    return Triggered(aimed, DealDamage(THIS, PLAYER, Num(2)))
