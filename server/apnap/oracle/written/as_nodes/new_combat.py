"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.extras import CastLimit
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.as_though import BlocksAsThough
from apnap.engine.combat.declaring import Directed
from apnap.engine.combat.tolls import BeingDeclared, Toll
from apnap.engine.mechanics.actions.attach import Attach, UnattachCost
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.enchanting import CouldEnchant
from apnap.engine.mechanics.actions.exert import Exert
from apnap.engine.mechanics.actions.goad import EndGoad
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.tap import Freeze, Tap
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.counted_uses import CountUse, TimesUsed
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.continuous.granting_controller import Granting, GrantNamingController
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.quoted_losses import LoseQuoted
from apnap.engine.mechanics.game.allowed_actions import AllowAction
from apnap.engine.mechanics.game.controlling_players import ControlNextCombat, ControlNextTurn
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.game.turn_structure import (
    COMBAT_PHASE,
    MAIN_PHASES,
    EndCombat,
    ExtraSteps,
    FirstCombat,
    SecondMainPhase,
)
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    ChosenSource,
    WordSort,
)
from apnap.engine.mechanics.instructions.chosen_players import ChoosePlayers, ChosenPlayers
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.roll_off import RollOff
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.attacking_copies import SendAtOpponents
from apnap.engine.mechanics.keywords.soulbond import PartnerOf
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.counted_loss import LoseCountedMana
from apnap.engine.mechanics.mana.other_players import ActivateForMana
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ArrivesBlocking,
)
from apnap.engine.mechanics.one_shot.blocks import ExchangeBlocks, ManyAtOnce, StartBlocking
from apnap.engine.mechanics.one_shot.combat import LeaveCombat, SetAttacking
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DEALER, DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.excess_and_healing import Heal, SpillDamage
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, SetLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.damage_changes import (
    CausedByTargeter,
    IfWanted,
    ModifyDamage,
    PickedSource,
    PickSource,
    PooledReflexive,
)
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Adjust, Instead, Reroute
from apnap.engine.mechanics.replacement.prevention import SHIELDED, Prevent, Redirect, Shield
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.mechanics.spells.cost_changes import ChangeCost, PayXWith
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.particular_costs import PayEcho
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Condition, Filter, Mod, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation, Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import PLANESWALKER_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    COLOR_NAMES,
    COLORLESS,
    COMMAND,
    CREATURE,
    DECLARE_ATTACKERS,
    DECLARE_BLOCKERS,
    ENCHANTMENT,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    MAIN1,
    MAIN2,
    PERMANENT,
    PLANESWALKER,
    RED,
    SORCERY,
    STACK,
    UNTAP,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    Times,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Devotion, MostAlike, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, ThisCombat, UntilNext
from apnap.engine.phrases.earlier_turns import (
    AttackedLastCombat,
    AttackedLastTurn,
    ExcessThisTurn,
    FoughtSinceUpkeep,
    InThisCombat,
    StirredLastTurn,
)
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.excess_damage import ExcessDealtTo, LethalDamage
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    Provided,
    Ruled,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.keywords import HasNoAbilities
from apnap.engine.phrases.narrowed_events import AmountAtLeast, While
from apnap.engine.phrases.notes import Designated, Noted
from apnap.engine.phrases.players import (
    ActivePlayer,
    AnOpponent,
    Attacked,
    ControllerOf,
    DefendingPlayer,
    HighestOf,
    OtherPlayers,
    OwnerOf,
    PlayersLost,
    PlayersWho,
)
from apnap.engine.phrases.qualities import (
    HasColor,
    HasKeyword,
    HasSubtype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import (
    AttackedBy,
    Bearing,
    Carrying,
    CombatRelation,
    InCombatWith,
)
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stack import ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, Did, SubjectsOf, TallySources, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import CREATURES, SACRIFICE_SELF, YOUR_CREATURES, YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import OTHER_PARTY, own
from apnap.oracle.resolving.pronouns import Finished, Hole
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import any_of_them, held, minus, players_to_whom, said
from apnap.oracle.written.combat_parts import (
    EACH_ONE,
    GOAD,
    IDLE_THIS_TURN,
    RULED,
    SINGLED_OUT,
    SPARES_YOU,
    YOU_OR_YOUR_PLANESWALKERS,
    and_if_prevented,
    as_part_of_it,
    at_next,
    attack_or_die,
    attacks_next_combat,
    creatures_that,
    damage_to,
    for_the_turn,
    in_that_combat,
    leaking,
    pacified_unless_paid,
    ruling_for,
    singling_out,
    stand_down,
    veterans,
)
from apnap.oracle.written.entries import written


@written("Agitator Ant", "6cdaa4db59eb")
def agitator_ant() -> Ability:
    choices = Nominate(EVERYONE, (Some(held("creature"), ZERO),))
    gifts = As(EVERYONE, AddCounters(Nominees(ACTOR), "+1/+1", Num(2)))
    goad = Apply(Recall(Verb.COUNTERS_PUT, "each creature that got them"), GOAD, UntilNext())
    return Finished(Triggered(AtStep(END, YOU), sequence(choices, gifts, goad)))


@written("Illusionist's Gambit", "3a6f4e596fe1")
def illusionists_gambit() -> Ability:
    attackers = singling_out(said("group", "attacking creatures"))
    orders = Apply(SINGLED_OUT, (Ruling(RuleKey.MUST_ATTACK), SPARES_YOU), ThisCombat())
    retreat = LeaveCombat(attackers), Tap(SINGLED_OUT, untap=True)
    return Spell(sequence(*retreat, ExtraSteps(COMBAT_PHASE), in_that_combat(orders)))


@written("Promise of Loyalty", "c3af9a269415")
def promise_of_loyalty() -> Ability:
    choices = Nominate(EVERYONE, (Some(held("creature")),))
    vows = As(EVERYONE, AddCounters(Nominees(ACTOR), "vow"))
    rest = Sacrifice(EVERYONE, creatures_that(ControlledBy(ACTOR), Non(Among(Nominees()))))
    peace = Apply(EACH_ONE, (SPARES_YOU,), AsLongAs(Is(EACH_ONE, HasCounter("vow"))))
    return Finished(Spell(sequence(choices, vows, rest, ForEach(Memory.EACH, Nominees(), peace))))


@written("Thijarian Witness", "161810ecf358")
def thijarian_witness() -> Ability:
    def alone(state: State) -> Condition:
        only = Compare(CountOf(All(Status(state))), Comparison.EXACTLY, ONE)
        return Both((Is(SUBJECT, Status(state)), only))

    lonely = Either((alone(State.ATTACKING), alone(State.BLOCKING)))
    death = While(said("event", "another creature dies"), lonely)
    return Triggered(death, sequence(Put(SUBJECT, EXILE), said("clause", "investigate")))


@written("Nacatl War-Pride", "6bcd1c6fd2f6")
def nacatl_war_pride() -> Ability:
    return own(Ruling(RuleKey.MUST_BE_BLOCKED_BY_ONE))


@written("Hooded Horror", "48f1a8e57cef")
def hooded_horror() -> Ability:
    theirs = CountOf(held("creature", ControllerOf(OTHER_PARTY)))
    most = at_least(theirs, HighestOf(EVERYONE, CountOf(held("creature"))))
    return own(Ruling(RuleKey.CANT_BE_BLOCKED, condition=most))


@written("Master Warcraft", "393c94ee8505")
def master_warcraft() -> Ability:
    return Spell(Apply(EVERYONE, (Directed(attacks=True), Directed()), THIS_TURN))


@written("Norn's Annex", "e9a878e826dd")
def norns_annex() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, YOU_OR_YOUR_PLANESWALKERS, cost=said("cost", "{W/P}"))
    return Static(CREATURES, (toll,))


@written("Ruxa, Patient Professor", "8de6d8b9d0c3")
def ruxa_patient_professor() -> Ability:
    plain = said("group", "creatures you control with no abilities")
    return Static(plain, (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))


@written("Combat Celebrant", "d41cc1efabd5")
def combat_celebrant() -> Ability:
    again = sequence(
        said("clause", "untap all other creatures you control"), ExtraSteps(COMBAT_PHASE)
    )
    fresh = Not(Is(THIS, Did(On(EventKind.EXERT, Tested()))))
    return Static(THIS, (Exert(Triggered(On(EventKind.EXERT, THIS), again)),), fresh)


@written("Moraug, Fury of Akoum", "61ad7cf105a5")
def moraug_fury_of_akoum() -> Ability:
    return Static(YOUR_CREATURES, (Pump(Tally(On(EventKind.ATTACK, RECIPIENT)), ZERO),))


@written("Moraug, Fury of Akoum", "f9fcad11a16f")
def moraug_fury_of_akoum_2() -> Ability:
    untap = in_that_combat(Tap(YOUR_CREATURES, untap=True), immediate=False)
    landfall = said("trigger", "whenever a land you control enters")
    return Triggered(
        landfall,
        sequence(ExtraSteps(COMBAT_PHASE), untap),
        said("condition", "it's your main phase"),
    )


@written("Berserker's Frenzy", "68a645c85e8b")
def berserkers_frenzy() -> tuple[Ability, ...]:
    def rolled(least: int, most: int) -> Condition:
        result = Recalled(Verb.ROLLED)
        return Both((at_least(result, Num(least)), Compare(result, Comparison.AT_MOST, Num(most))))

    low = If(rolled(1, 14), ruling_for(any_of_them(CREATURES), RuleKey.MUST_BLOCK))
    high = If(rolled(15, 20), Apply(EVERYONE, (Directed(),), THIS_TURN))
    spell = Spell(sequence(RollDice(YOU, 20, Num(2), 1), low, high))
    return CastLimit(During(tuple(range(DECLARE_BLOCKERS)))), Finished(spell)


@written("Kang Dynasty", "7458508e6479")
def kang_dynasty() -> Ability:
    tap = said("statement", "for each opponent, tap up to one target creature that player controls")
    hit = Triggered(damage_to(EVERYONE, Targeted(0), combat=True), Draw(YOU, ONE))
    goad = Apply(Targeted(0), GOAD, UntilNext())
    return Triggered(WhenDone(), sequence(tap, goad, Delay(hit, UntilNext(), once=False)))


@written("Elrond of the White Council", "5569e93f4e22")
def elrond_of_the_white_council() -> Ability:
    voters = Recall((Memory.VOTE, "fellowship"), "each fellowship vote's voter")
    choices = ForEach(Memory.EACH, voters, Nominate(ACTOR, (Some(held("creature")),)))
    loyal = Grant((own(Ruling(RuleKey.CANT_ATTACK, OwnerOf(THIS))),))
    aid = AddCounters(YOUR_CREATURES, "+1/+1", Recalled((Memory.VOTE, "aid")))
    vote = Vote(("fellowship", "aid"), secret=True)
    taking = Apply(Nominees(), (SetController(YOU), loyal))
    return Finished(Triggered(enters(THIS), sequence(vote, choices, taking, aid)))


@written("Venom", "e113b2b518b1")
def venom() -> Ability:
    meets = said("event", "enchanted creature blocks or becomes blocked by a non-Wall creature")
    return Triggered(meets, at_next(END_COMBAT, Destroy(SOURCE)))


@written("Infinite Authority", "11c4b893734c")
def infinite_authority() -> Ability:
    meets = said(
        "event",
        "enchanted creature blocks or becomes blocked by a creature with toughness 3 or less",
    )
    reward = If(Exists(Recall(Verb.DESTROYED)), at_next(END, AddCounters(SUBJECT, "+1/+1")))
    return Finished(Triggered(meets, at_next(END_COMBAT, sequence(Destroy(SOURCE), reward))))


@written("Mammoth Harness", "5b2a7285ed41")
def mammoth_harness() -> Ability:
    meets = said("event", "enchanted creature blocks or becomes blocked by a creature")
    return Triggered(meets, Apply(SOURCE, said("mods", "gains first strike"), THIS_TURN))


@written("Nettling Imp", "032af042043a")
def nettling_imp() -> Ability:
    orders = sequence(Choose(Target(0, veterans())), attack_or_die(Targeted(0)))
    when = said("window or if", "during an opponent's turn, before attackers are declared")
    return Activated(said("cost", "{T}"), orders).instructed(condition=when)


@written("Norritt", "f8792a02c330")
def norritt() -> Ability:
    orders = sequence(Choose(Target(0, veterans())), attack_or_die(Targeted(0)))
    when = said("window or if", "before attackers are declared")
    return Activated(said("cost", "{T}"), orders).instructed(condition=when)


@written("Arcum's Whistle", "c4a15b061885")
def arcums_whistle() -> Ability:
    ransom = Pay(said("cost", "{1}"), StatOf(Stat.MANA_VALUE, Targeted(0)))
    orders = Attempt(ransom, ActivePlayer(), otherwise=attack_or_die(Targeted(0)))
    whistle = Activated(said("cost", "{3}, {T}"), sequence(Choose(Target(0, veterans())), orders))
    return whistle.instructed(condition=said("window or if", "before attackers are declared"))


@written("Maddening Imp", "94cadbddf726")
def maddening_imp() -> Ability:
    theirs = singling_out(held("non-Wall creature", ActivePlayer()))
    doom = at_next(END, Destroy(Those(SINGLED_OUT, IDLE_THIS_TURN)))
    imp = Activated(said("cost", "{T}"), sequence(ruling_for(theirs, RuleKey.MUST_ATTACK), doom))
    return imp.instructed(condition=Both((TurnOf(OPPONENTS), During(tuple(range(BEGIN_COMBAT))))))


@written("Siren's Call", "16497feae2f1")
def sirens_call() -> Ability:
    must = ruling_for(held("creature", ActivePlayer()), RuleKey.MUST_ATTACK)
    return Spell(sequence(must, at_next(END, Destroy(Those(veterans(), IDLE_THIS_TURN)))))


@written("Trial of Agony", "7b804fb23eed")
def trial_of_agony() -> Ability:
    pair = Choose(said("object", "two target creatures controlled by the same opponent"))
    choice = As(ControllerOf(Targeted(0)), Choose(singling_out(Some(Targeted(0)))))
    other = ruling_for(Those(Targeted(0), Non(Among(SINGLED_OUT))), RuleKey.CANT_BLOCK)
    return Spell(sequence(pair, choice, DealDamage(THIS, SINGLED_OUT, Num(5)), other))


@written("Sab-Sunen, Luxa Embodied", "5b7fb7e1dc35")
def sab_sunen_luxa_embodied() -> Ability:
    count = CountersOn("", THIS)
    odd = Compare(Half(count, up=True), Comparison.GREATER_THAN, Half(count, up=False))
    return own(
        Ruling(RuleKey.CANT_ATTACK, condition=odd), Ruling(RuleKey.CANT_BLOCK, condition=odd)
    )


@written("Sab-Sunen, Luxa Embodied", "230808dc4acd")
def sab_sunen_luxa_embodied_2() -> Ability:
    count = CountersOn("", THIS)
    odd = Compare(Half(count, up=True), Comparison.GREATER_THAN, Half(count, up=False))
    return Triggered(
        AtStep(MAIN1, YOU), sequence(AddCounters(THIS, "+1/+1"), If(odd, Draw(YOU, Num(2))))
    )


@written("Capricopian", "37dd87c6ca17")
def capricopian() -> Ability:
    turn = Attempt(SetAttacking(THIS, EVERYONE))
    goat = Activated(said("cost", "{2}"), sequence(AddCounters(THIS, "+1/+1"), turn))
    attacked = Is(THIS, InCombatWith(CombatRelation.ATTACKING, YOU))
    return goat.instructed(anyone=True, condition=Both((attacked, During((DECLARE_ATTACKERS,)))))


@written("Pygmy Hippo", "ed055409e25a")
def pygmy_hippo() -> Ability:
    foe = DefendingPlayer()
    drain = sequence(ActivateForMana(foe, held("land")), LoseCountedMana(foe))
    mana = AddMana(YOU, ((COLORLESS,),), amount=Recalled(Memory.MANA_LOST))
    later = Delay(
        Triggered(said("later", "at the beginning of your next main phase"), mana), THIS_TURN
    )
    gain = sequence(ruling_for(THIS, RuleKey.ASSIGNS_NO_DAMAGE), later)
    return Triggered(On(EventKind.UNBLOCKED, THIS), Attempt(drain, then=gain))


@written("Bothersome Quasit", "f712b3abf0fb")
def bothersome_quasit() -> Ability:
    ban = Ruling(RuleKey.CANT_BLOCK, condition=Is(RULED, Ruled(RuleKey.GOADED)))
    return Static(held("creature", OPPONENTS), (ban,))


@written("Street Savvy", "96552f85b6a9")
def street_savvy() -> Ability:
    return Static(Attached(), (Pump(ZERO, Num(2)), BlocksAsThough("landwalk", CREATURES)))


@written("Staff of the Ages", "ad48a4ed4f16")
def staff_of_the_ages() -> Ability:
    return Static(CREATURES, (BlocksAsThough("landwalk", CREATURES),))


@written("Flooded Woodlands", "ba0d440343e5")
def flooded_woodlands() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, cost=said("cost", "Sacrifice a land"))
    return Static(said("group", "green creatures"), (toll,))


@written("Reclamation", "ef8821989959")
def reclamation() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, cost=said("cost", "Sacrifice a land"))
    return Static(said("group", "black creatures"), (toll,))


@written("Hollow Warrior", "99c25455e0bc")
def hollow_warrior() -> Ability:
    fought = InThisCombat(said("event", "a creature attacks or blocks"))
    idle = creatures_that(YOURS, Non(BeingDeclared()), Non(Among(SubjectsOf(fought))))
    cost = Costs(parts=(UseObjects(Spending.TAP, idle),))
    return own(Toll(RuleKey.ATTACK_COST, cost=cost), Toll(RuleKey.BLOCK_COST, cost=cost))


@written("Sivitri, Dragon Master", "200bc16e9396")
def sivitri_dragon_master() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, YOU_OR_YOUR_PLANESWALKERS, cost=said("cost", "Pay 2 life"))
    return loyalty(said("loyalty cost", "+1"), Apply(CREATURES, (toll,), UntilNext()))


@written("Heat Wave", "4adc29d7c5d5")
def heat_wave() -> Ability:
    toll = Toll(RuleKey.BLOCK_COST, YOUR_CREATURES, cost=said("cost", "Pay 1 life"))
    return Static(said("group", "nonblue creatures"), (toll,))


@written("Hipparion", "9055f34ac419")
def hipparion() -> Ability:
    return own(
        Ruling(RuleKey.BLOCK_COST, said("group", "creatures with power 3 or greater"), amount=ONE)
    )


@written("Awesome Presence", "b9914eca7818")
def awesome_presence() -> Ability:
    return Static(CREATURES, (Ruling(RuleKey.BLOCK_COST, Attached(), amount=Num(3)),))


@written("Serra Bestiary", "03d95449e4be")
def serra_bestiary() -> tuple[Ability, ...]:
    bans = Static(Attached(), said("mods", "can't attack or block"))
    return bans, Static(EVERYONE, (CantActivate(AbilityKind(Among(Attached()), tapping=True)),))


@written("Katabatic Winds", "e32d83054b4c")
def katabatic_winds() -> tuple[Ability, ...]:
    fliers = said("group", "creatures with flying")
    bans = Static(fliers, said("mods", "can't attack or block"))
    return bans, Static(EVERYONE, (CantActivate(AbilityKind(Among(fliers), tapping=True)),))


@written("Giant Turtle", "ac2e40e95728")
def giant_turtle() -> Ability:
    return own(Ruling(RuleKey.CANT_ATTACK, condition=Is(THIS, AttackedLastTurn())))


@written("Halls of Mist", "90757ae219b7")
def halls_of_mist() -> Ability:
    return Static(
        CREATURES, (Ruling(RuleKey.CANT_ATTACK, condition=Is(RULED, AttackedLastTurn())),)
    )


@written("Mandate of Peace", "01922a63754f")
def mandate_of_peace() -> Ability:
    return Spell(
        sequence(said("instructions", "Your opponents can't cast spells this turn."), EndCombat())
    )


@written("Invasion Plans", "d1ea039ad6ce")
def invasion_plans() -> Ability:
    return Static(EVERYONE, (Directed(ActivePlayer()),))


@written("Brutal Hordechief", "ea5d8aac8fe7")
def brutal_hordechief() -> Ability:
    must = ruling_for(held("creature", OPPONENTS), RuleKey.MUST_BLOCK)
    told = Apply(OPPONENTS, (Directed(),), THIS_TURN)
    return Activated(said("cost", "{3}{R/W}{R/W}"), sequence(must, told))


@written("Pompous Gadabout", "90158b429a7c")
def pompous_gadabout() -> Ability:
    return own(Ruling(RuleKey.CANT_BE_BLOCKED, creatures_that(Named(""))))


@written("Masako the Humorless", "de305dec9bad")
def masako_the_humorless() -> Ability:
    return Static(YOUR_CREATURES, (Ruling(RuleKey.BLOCKS_WHILE_TAPPED),))


@written("Bloodthirster", "88221241c7f7")
def bloodthirster() -> Ability:
    again = at_least(Tally(On(EventKind.ATTACK, THIS, OTHER_PARTY)))
    return own(Ruling(RuleKey.CANT_ATTACK, EVERYONE, again))


@written("Slayer's Cleaver", "ca0846ad732c")
def slayers_cleaver() -> Ability:
    duel = Ruling(RuleKey.MUST_BE_BLOCKED_BY_SOME, All(HasSubtype("Eldrazi")))
    return Static(Attached(), (Pump(Num(3), ONE), duel))


@written("Ace's Baseball Bat", "cdf5eb9d0bcb")
def aces_baseball_bat() -> Ability:
    duel = Ruling(RuleKey.MUST_BE_BLOCKED_BY_SOME, All(HasSubtype("Dalek")))
    attacking = Is(Attached(), Status(State.ATTACKING))
    return Static(Attached(), (*said("mods", "has first strike"), duel), attacking)


@written("Gorm the Great", "c55bc6810ce6")
def gorm_the_great() -> Ability:
    return own(
        Ruling(RuleKey.MUST_BE_BLOCKED), Ruling(RuleKey.MUST_BE_BLOCKED_BY_SOME, amount=Num(2))
    )


@written("Scarred Puma", "c7a5d288c9f6")
def scarred_puma() -> Ability:
    return own(Ruling(RuleKey.CANT_ATTACK_UNESCORTED, said("group", "black or green creatures")))


@written("Orcish Conscripts", "a591126de192")
def orcish_conscripts() -> Ability:
    return own(Ruling(RuleKey.CANT_ATTACK_UNESCORTED, amount=Num(2)))


@written("Orcish Conscripts", "eade3169992c")
def orcish_conscripts_2() -> Ability:
    return own(Ruling(RuleKey.CANT_BLOCK_UNESCORTED, amount=Num(2)))


@written("Okk", "c7ad0d0d1c88")
def okk() -> Ability:
    bigger = said("group", "creatures with power greater than ~'s power")
    return own(Ruling(RuleKey.CANT_ATTACK_UNESCORTED, bigger))


@written("Okk", "f64fdf547260")
def okk_2() -> Ability:
    bigger = said("group", "creatures with power greater than ~'s power")
    return own(Ruling(RuleKey.CANT_BLOCK_UNESCORTED, bigger))


@written("Ratonhnhaké꞉ton", "e2848faa0a7d")
def ratonhnhaketon() -> Ability:
    return Static(
        THIS,
        said("mods", "has hexproof and can't be blocked"),
        Not(at_least(Noted(Note.DEALT_DAMAGE))),
    )


@written("Tromokratis", "0a5ff006c0e8")
def tromokratis() -> Ability:
    return own(Ruling(RuleKey.FEWEST_BLOCKERS, amount=CountOf(held("creature", DefendingPlayer()))))


@written("Rashka the Slayer", "4a432f77e575")
def rashka_the_slayer() -> Ability:
    blocks = On(EventKind.BLOCK, THIS, said("group", "black creatures"), once_per=Per.SUBJECT)
    return Triggered(blocks, said("clause", "~ gets +1/+2 until end of turn"))


@written("Neyith of the Dire Hunt", "3a6b3db6b569")
def neyith_of_the_dire_hunt() -> Ability:
    events = [
        On(kind, YOUR_CREATURES, once_per=Per.ALL) for kind in (EventKind.FIGHT, EventKind.BLOCKED)
    ]
    return Triggered(EitherEvent(tuple(events)), Draw(YOU, ONE))


@written("Fell Beast's Shriek", "3c5654566ad6")
def fell_beasts_shriek() -> Ability:
    choices = Nominate(OPPONENTS, (Some(held("creature")),))
    return Spell(sequence(choices, Tap(Nominees()), Apply(Nominees(), GOAD, UntilNext())))


@written("Flowering Lumberknot", "6cec641cd06d")
def flowering_lumberknot() -> Ability:
    alone = Not(Is(PartnerOf(THIS), HasKeyword("soulbond")))
    return own(
        Ruling(RuleKey.CANT_ATTACK, condition=alone), Ruling(RuleKey.CANT_BLOCK, condition=alone)
    )


@written("Jasmine Boreal of the Seven", "9a7b3a990916")
def jasmine_boreal_of_the_seven() -> Ability:
    ban = Ruling(RuleKey.CANT_BE_BLOCKED, creatures_that(Non(HasNoAbilities())))
    return Static(said("group", "creatures you control with no abilities"), (ban,))


@written("Lava Storm", "d22ea9aa0680")
def lava_storm() -> Ability:
    ways = [
        said("clause", f"~ deals 2 damage to each {word} creature")
        for word in ("attacking", "blocking")
    ]
    return Spell(OneWay(tuple(ways)))


@written("Lairwatch Giant", "129f2f3ee09c")
def lairwatch_giant() -> Ability:
    blocks = ManyAtOnce(On(EventKind.BLOCK, THIS, CREATURES, once_per=Per.SUBJECT), 2)
    return Triggered(blocks, said("clause", "~ gains first strike until end of turn"))


@written("Seifer, Balamb Rival", "713b569319b0")
def seifer_balamb_rival() -> Ability:
    attackers = creatures_that(InCombatWith(CombatRelation.ATTACKING, OPPONENTS))
    blocked = On(EventKind.BLOCK, attackers, CREATURES, once_per=Per.SUBJECT, swapped=True)
    return Triggered(
        ManyAtOnce(blocked, 2), Apply(SUBJECT, said("mods", "gains deathtouch"), THIS_TURN)
    )


@written("Seeker of Slaanesh", "ab2cbe6bd074")
def seeker_of_slaanesh() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.MUST_ATTACK_WITH_ONE),))


@written("Trove of Temptation", "2d269d52f0ee")
def trove_of_temptation() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.MUST_ATTACK_WITH_ONE, YOU_OR_YOUR_PLANESWALKERS),))


@written("Cathedral Membrane", "7490d67865ce")
def cathedral_membrane() -> Ability:
    blocked = creatures_that(Did(InThisCombat(On(EventKind.BLOCK, THIS, Tested()))))
    return Triggered(
        said("trigger", "when ~ dies during combat"), DealDamage(THIS, blocked, Num(6))
    )


@written("Flash Foliage", "bd35a2a439db")
def flash_foliage() -> Ability:
    attacker = Choose(said("object", "target creature attacking you"))
    token = said("clause", "create a 1/1 green Saproling creature token")
    return Spell(
        sequence(attacker, changed(token, how=(ArrivesBlocking(Targeted(0)),)), Draw(YOU, ONE))
    )


@written("Aetherplasm", "9c197b6f3068")
def aetherplasm() -> Ability:
    put = said("clause", "put a creature card from your hand onto the battlefield")
    swap = Attempt(Put(THIS, HAND), then=Attempt(changed(put, how=(ArrivesBlocking(SOURCE),))))
    return Triggered(said("event", "~ blocks a creature"), swap)


@written("Canal Courier", "a4b3fecbf3d7")
def canal_courier() -> Ability:
    elsewhere = Exists(creatures_that(InCombatWith(CombatRelation.ATTACKING, OtherPlayers(SOURCE))))
    attack = While(On(EventKind.ATTACK, THIS, EVERYONE), elsewhere)
    return Triggered(attack, ruling_for(THIS, RuleKey.CANT_BE_BLOCKED, ThisCombat()))


@written("Graxiplon", "1026003a545d")
def graxiplon() -> Ability:
    tribe = MostAlike(Aspect.CREATURE_TYPE, held("creature", ControllerOf(OTHER_PARTY)))
    return own(Ruling(RuleKey.CANT_BE_BLOCKED, condition=Not(at_least(tribe, Num(3)))))


@written("Serene Master", "79ea0db6798a")
def serene_master() -> Ability:
    foe = Choose(Target(0, creatures_that(InCombatWith(CombatRelation.BLOCKED_BY, THIS))))
    mine, theirs = StatOf(Stat.POWER, THIS), StatOf(Stat.POWER, Targeted(0))
    other = SetStats(Depending(Is(RECIPIENT, Other()), mine, theirs), None)
    swap = Apply(Union((THIS, Targeted(0))), (other,), ThisCombat())
    return Triggered(
        said("event", "~ blocks"), sequence(foe, If(Exists(Within(THIS, BATTLEFIELD)), swap))
    )


@written("Fast Forward", "61ac58488bc8")
def fast_forward() -> tuple[Ability, ...]:
    attacked = TallySources(On(EventKind.ATTACK, source=OPPONENTS, player=YOU))
    goad = said("instructions", "Goad all creatures your opponents control.")
    return OwnCost(ChangeCost(ManaCost(1), attacked)), Spell(goad)


@written("Ride Down", "4af068634207")
def ride_down() -> Ability:
    blocked = creatures_that(Did(InThisCombat(On(EventKind.BLOCK, Targeted(0), Tested()))))
    trample = Apply(blocked, said("mods", "gain trample"), THIS_TURN)
    return Spell(sequence(said("clause", "destroy target blocking creature"), trample))


@written("Spectacular Showdown", "f263a07b9490")
def spectacular_showdown() -> Ability:
    put = said("clause", "put a double strike counter on target creature")
    goad = Apply(Recall(Verb.COUNTERS_PUT, "each creature that got one"), GOAD, UntilNext())
    return Spell(sequence(put, goad))


@written("The Brothers' War", "b5dce9f1b757")
def the_brothers_war() -> Ability:
    rival = Ruling(RuleKey.MUST_ATTACK, OtherPlayers(ControllerOf(RULED), Targeted(0)))
    war = Apply(held("creature", Targeted(0)), (rival,), UntilNext())
    return Triggered(WhenDone(), sequence(Choose(said("player", "two target players")), war))


@written("Vortex Elemental", "12a8d0f0b361")
def vortex_elemental() -> Ability:
    all_of_them = singling_out(Union((THIS, said("group", "creatures blocking or blocked by ~"))))
    vanish = sequence(Put(all_of_them, LIBRARY), Shuffle(OwnerOf(SINGLED_OUT)))
    return Activated(said("cost", "{U}"), vanish)


@written("Hold for Ransom", "fcc0b28332cb")
def hold_for_ransom() -> Ability:
    freed = As(ControllerOf(Granter()), sequence(Sacrifice(ACTOR, Granter()), Draw(ACTOR, ONE)))
    ransom = Activated(said("cost", "{7}"), freed, activation=AS_A_SORCERY)
    return Finished(
        Static(Attached(), (*said("mods", "can't attack or block"), GrantOwn((ransom,))))
    )


@written("Fickle Efreet", "502aa60cab31")
def fickle_efreet() -> Ability:
    defects = If(Flipped(won=False), As(AnOpponent(), Apply(THIS, (SetController(ACTOR),))))
    return Triggered(
        said("event", "~ attacks or blocks"), at_next(END_COMBAT, sequence(FlipCoins(YOU), defects))
    )


@written("Skeletal Swarming", "418800fb2796")
def skeletal_swarming() -> Ability:
    skeletons = said("group", "Skeletons you control")
    mods = said("mods", "has trample and attacks each combat if able")
    return Static(skeletons, (*mods, Pump(Plus(CountOf(skeletons), Num(-1)), ZERO)))


@written("Angelic Arbiter", "300aa5f17f1d")
def angelic_arbiter() -> Ability:
    casters = players_to_whom(OPPONENTS, On(EventKind.CAST, player=ACTOR))
    return Static(
        CREATURES, (Ruling(RuleKey.CANT_ATTACK, condition=IsOneOf(ControllerOf(RULED), casters)),)
    )


@written("Angelic Arbiter", "abf3575490fe")
def angelic_arbiter_2() -> Ability:
    attackers = players_to_whom(OPPONENTS, On(EventKind.ATTACK, player=ACTOR))
    return Static(attackers, said("player mod", "can't cast spells"))


@written("Serene Sleuth", "56d6c23142f9")
def serene_sleuth() -> Ability:
    goaded = CountOf(creatures_that(YOURS, Ruled(RuleKey.GOADED)))
    clues = Repeat(goaded, said("clause", "investigate"))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(clues, EndGoad(YOUR_CREATURES)))


@written("Trench Behemoth", "3783b87ca7f5")
def trench_behemoth() -> Ability:
    foe = Choose(said("object", "target creature an opponent controls"))
    landfall = said("trigger", "whenever a land you control enters")
    return Triggered(landfall, sequence(foe, attacks_next_combat(Targeted(0))))


@written("Sizzling Soloist", "781a0d80603f")
def sizzling_soloist() -> Ability:
    second = said("condition", "this is the second time this ability has resolved this turn")
    ban = said("clause", "target creature an opponent controls can't block this turn")
    arrival = said("trigger", "whenever another creature you control enters")
    return Triggered(arrival, sequence(ban, If(second, attacks_next_combat(Targeted(0)))))


@written("Vislor Turlough", "d3987af2a1c5")
def vislor_turlough() -> Ability:
    gift = As(AnOpponent(), Apply(THIS, (SetController(ACTOR),)))
    goad = Apply(THIS, GOAD, AsLongAs(Is(THIS, ControlledBy(AnOpponent()))))
    return Triggered(enters(THIS), Attempt(gift, then=goad))


@written("The Black Gate", "499e1e0ce9b3")
def the_black_gate() -> Ability:
    leaders = PlayersWho(EVERYONE, at_least(LifeOf(ACTOR), HighestOf(EVERYONE, LifeOf(ACTOR))))
    ban = Ruling(RuleKey.CANT_BE_BLOCKED, held("creature", ChosenPlayer()))
    sneak = Apply(Target(0, CREATURES), (ban,), THIS_TURN)
    return Activated(said("cost", "{1}{B}, {T}"), sequence(ChoosePlayer(leaders), sneak))


@written("Full Throttle", "b4159c2efae9")
def full_throttle() -> Ability:
    more = said("clause", "after this main phase, there are two additional combat phases")
    untap = Triggered(
        AtStep(BEGIN_COMBAT, EVERYONE),
        said("clause", "untap all creatures that attacked this turn"),
    )
    return Spell(sequence(more, Delay(untap, THIS_TURN, once=False)))


@written("Kookus", "d3fafd28b5de")
def kookus() -> Ability:
    rage = sequence(DealDamage(THIS, YOU, Num(3)), ruling_for(THIS, RuleKey.MUST_ATTACK))
    return Triggered(
        AtStep(UPKEEP, YOU), rage, Not(Exists(creatures_that(YOURS, Named("Keeper of Kookus"))))
    )


@written("Furygale Flocking", "c952cddf634d")
def furygale_flocking() -> Ability:
    flock = said("clause", "create two 3/3 blue and red Elemental creature tokens with flying")
    tokens = Recall(Verb.CREATED)
    haste = Apply(tokens, said("mods", "gain haste"), THIS_TURN)
    made = changed(flock, who=YOU, amount=times(Num(2), CountOf(OPPONENTS)))
    return Finished(Spell(sequence(made, SendAtOpponents(tokens), haste)))


@written("The Second Doctor", "a18738b52a65")
def the_second_doctor() -> Ability:
    ban = Ruling(RuleKey.CANT_ATTACK, Union((YOU, All(YOURS))))
    peace = If(IsOneOf(ACTOR, OPPONENTS), DuringNextTurn(ACTOR, CREATURES, (ban,)))
    return Triggered(AtStep(END, YOU), Attempt(Draw(ACTOR, ONE), EVERYONE, then=peace))


@written("Kaima, the Fractured Calm", "a5195bdb9d9d")
def kaima_the_fractured_calm() -> Ability:
    hosts = said(
        "group", "each creature your opponents control that's enchanted by an Aura you control"
    )
    grow = AddCounters(THIS, "+1/+1", CountOf(SINGLED_OUT))
    return Triggered(
        AtStep(END, YOU), sequence(Apply(singling_out(hosts), GOAD, UntilNext()), grow)
    )


@written("Laccolith Rig", "3722234bdbc8")
def laccolith_rig() -> Ability:
    blow = DealDamage(SUBJECT, Target(0, CREATURES), StatOf(Stat.POWER, SUBJECT))
    spent = ruling_for(SUBJECT, RuleKey.ASSIGNS_NO_DAMAGE)
    return Triggered(said("event", "enchanted creature becomes blocked"), Attempt(blow, then=spent))


@written("Gaze of Pain", "9261953866ed")
def gaze_of_pain() -> Ability:
    blow = DealDamage(SUBJECT, Target(0, CREATURES), StatOf(Stat.POWER, SUBJECT))
    swap = Attempt(blow, then=ruling_for(SUBJECT, RuleKey.ASSIGNS_NO_DAMAGE))
    return Spell(
        Delay(Triggered(On(EventKind.UNBLOCKED, YOUR_CREATURES), swap), THIS_TURN, once=False)
    )


@written("Goblin Flotilla", "369cd62336e1")
def goblin_flotilla() -> Ability:
    meets = said("event", "~ blocks or becomes blocked by a creature")
    edge = Triggered(meets, Apply(SOURCE, said("mods", "gains first strike"), THIS_TURN))
    toll = Attempt(Pay(said("cost", "{R}")), otherwise=Delay(edge, ThisCombat(), once=False))
    return Triggered(AtStep(BEGIN_COMBAT, EVERYONE), toll)


@written("Balthier and Fran", "cf7d48b00067")
def balthier_and_fran() -> Ability:
    crewed = All(all_of(HasSubtype("Vehicle"), Did(On(EventKind.CREW, THIS, Tested()))))
    more = Attempt(Pay(said("cost", "{1}{R}{G}")), then=ExtraSteps(COMBAT_PHASE))
    return Triggered(On(EventKind.ATTACK, crewed), more, FirstCombat())


@written("Master of Cruelties", "c3519fad6ef5")
def master_of_cruelties() -> Ability:
    return own(Ruling(RuleKey.CAN_ONLY_ATTACK_ALONE))


@written("Master of Cruelties", "ed33f21c207e")
def master_of_cruelties_2() -> Ability:
    through = While(On(EventKind.UNBLOCKED, THIS), IsOneOf(AttackedBy(THIS), EVERYONE))
    mercy = ruling_for(THIS, RuleKey.ASSIGNS_NO_DAMAGE, ThisCombat())
    return Triggered(through, sequence(SetLife(DefendingPlayer(), ONE), mercy))


@written("Tidal Flats", "7f8c8e6826ad")
def tidal_flats() -> Ability:
    blockers = creatures_that(YOURS, InCombatWith(CombatRelation.BLOCKING, EACH_ONE))
    edge = Apply(blockers, said("mods", "gain first strike"), THIS_TURN)
    toll = Attempt(Pay(said("cost", "{1}")), ControllerOf(EACH_ONE), otherwise=edge)
    walkers = said("group", "attacking creatures without flying")
    return Activated(said("cost", "{U}{U}"), ForEach(Memory.EACH, walkers, toll))


@written("No Quarter", "640d9493d4ba")
def no_quarter() -> Ability:
    weaker = Compare(StatOf(Stat.POWER, SOURCE), Comparison.LESS_THAN, StatOf(Stat.POWER, SUBJECT))
    return Triggered(
        While(said("event", "a creature becomes blocked by a creature"), weaker), Destroy(SOURCE)
    )


@written("No Quarter", "ab9be3a537fd")
def no_quarter_2() -> Ability:
    weaker = Compare(StatOf(Stat.POWER, SOURCE), Comparison.LESS_THAN, StatOf(Stat.POWER, SUBJECT))
    return Triggered(While(said("event", "a creature blocks a creature"), weaker), Destroy(SOURCE))


@written("Rumbling Ruin", "24baa9afbcc7")
def rumbling_ruin() -> Ability:
    small = creatures_that(ControlledBy(OPPONENTS), HasStat(Stat.POWER, Comparison.AT_MOST, X()))
    count = DefineX(CountersOn("+1/+1", YOUR_CREATURES))
    return Triggered(enters(THIS), sequence(count, ruling_for(small, RuleKey.CANT_BLOCK)))


@written("World at War", "6b8b70f322e1")
def world_at_war() -> Ability:
    untap = in_that_combat(
        said("clause", "untap all creatures that attacked this turn"), immediate=False
    )
    more = sequence(ExtraSteps((MAIN2,)), ExtraSteps(COMBAT_PHASE), untap)
    later = Delay(Triggered(AtStep(MAIN2, EVERYONE), more, immediate=True), THIS_TURN)
    return Spell(If(SecondMainPhase(), more, later))


@written("Rendmaw, Creaking Nest", "4b3addecc858")
def rendmaw_creaking_nest() -> Ability:
    varied = While(
        said("event", "you play a card"), at_least(Variety(Aspect.CARD_TYPE, SUBJECT), Num(2))
    )
    birds = said("clause", "each player creates a tapped 2/2 black Bird creature token with flying")
    return Triggered(
        EitherEvent((enters(THIS), varied)), sequence(birds, Apply(Recall(Verb.CREATED), GOAD))
    )


@written("Johan", "92ecec7aee58")
def johan() -> Ability:
    rests = Apply(THIS, (Grant((own(Ruling(RuleKey.CANT_ATTACK)),)),), ThisCombat())
    ready = Is(Within(THIS, BATTLEFIELD), Non(Status(State.TAPPED)))
    watch = Apply(
        YOUR_CREATURES, (Ruling(RuleKey.ATTACKS_UNTAPPED, condition=ready),), ThisCombat()
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), Attempt(rests, then=watch))


@written("Defensive Formation", "ab51599aaac9")
def defensive_formation() -> Ability:
    return Static(YOU, (Ruling(RuleKey.ASSIGNS_FOR_ATTACKERS),))


@written("Havoc Eater", "a66331448592")
def havoc_eater() -> Ability:
    goad = said(
        "statement", "for each opponent, goad up to one target creature that player controls"
    )
    return Triggered(
        enters(THIS), sequence(goad, AddCounters(THIS, "+1/+1", StatOf(Stat.POWER, Targeted(0))))
    )


@written("Concussive Bolt", "ffa6c7236cb6")
def concussive_bolt() -> Ability:
    bolt = said("clause", "~ deals 4 damage to target player or planeswalker")
    ban = ruling_for(held("creature", SINGLED_OUT), RuleKey.CANT_BLOCK)
    stun = sequence(Choose(singling_out(ControllerOf(Targeted(0)))), ban)
    return Spell(sequence(bolt, If(said("condition", "you control three or more artifacts"), stun)))


@written("Noctis, Heir Apparent", "82f49a6d3918")
def noctis_heir_apparent() -> Ability:
    back = Put(THIS, BATTLEFIELD, tapped=True, owner_controls=True, how=(ArrivesAttacking(),))
    strike = sequence(back, ruling_for(THIS, RuleKey.CANT_BE_BLOCKED, ThisCombat()))
    later = Delay(Triggered(AtStep(DECLARE_ATTACKERS, OwnerOf(THIS)), strike))
    return Activated(said("cost", "{3}"), sequence(Put(THIS, EXILE), later))


@written("Lost in Thought", "366a4878a66c")
def lost_in_thought() -> tuple[Ability, ...]:
    return pacified_unless_paid(said("cost", "Exile three cards from your graveyard"))


@written("Volrath's Curse", "477f8f64b1de")
def volraths_curse() -> tuple[Ability, ...]:
    return pacified_unless_paid(said("cost", "Sacrifice a permanent"))


@written("Wall of Caltrops", "ef761254c4d5")
def wall_of_caltrops() -> Ability:
    with_it, wall = InCombatWith(CombatRelation.BLOCKING, SOURCE), HasSubtype("Wall")
    walls = Both(
        (
            Exists(creatures_that(with_it, wall, Other())),
            Not(Exists(creatures_that(with_it, Non(wall)))),
        )
    )
    return Triggered(
        said("event", "~ blocks a creature"),
        said("clause", "~ gains banding until end of turn"),
        walls,
    )


@written("Jin Sakai, Ghost of Tsushima", "022cdd17c8da")
def jin_sakai_ghost_of_tsushima() -> Ability:
    others = creatures_that(InCombatWith(CombatRelation.ATTACKING, SOURCE), Non(Among(SUBJECT)))
    standoff = Apply(SUBJECT, said("mods", "gains double strike"), THIS_TURN)
    modes = Modal((standoff, ruling_for(SUBJECT, RuleKey.CANT_BE_BLOCKED)))
    return Triggered(On(EventKind.ATTACK, YOUR_CREATURES, EVERYONE), modes, Not(Exists(others)))


@written("Raging River", "db25bf2ac49a")
def raging_river() -> Ability:
    walkers = creatures_that(ControlledBy(OPPONENTS), Non(HasKeyword("flying")))
    left = Nominate(OPPONENTS, (any_of_them(held("creature without flying")),))
    right = Choose(singling_out(Those(walkers, Non(Among(Nominees())))))
    attackers, key = said("group", "attacking creatures you control"), (Memory.THOSE, "left")
    sent = Remember(key, any_of_them(attackers))

    def only(pile: Selector) -> tuple[Mod, ...]:
        return (
            Ruling(
                RuleKey.CANT_BE_BLOCKED, creatures_that(Non(HasKeyword("flying")), Non(Among(pile)))
            ),
        )

    rest = Those(attackers, Non(Among(Recall(key))))
    banks = (
        Apply(sent, only(Nominees()), ThisCombat()),
        Apply(rest, only(SINGLED_OUT), ThisCombat()),
    )
    return Finished(
        Triggered(
            said("event", "one or more creatures you control attack"), sequence(left, right, *banks)
        )
    )


@written("Call for Aid", "0cc5951b1ac8")
def call_for_aid() -> Ability:
    taken = singling_out(held("creature", Target(0, OPPONENTS)))
    haste = Apply(SINGLED_OUT, said("mods", "gain haste"), THIS_TURN)
    truce = Apply(YOUR_CREATURES, (Ruling(RuleKey.CANT_ATTACK, Targeted(0)),), THIS_TURN)
    kept = Apply(
        SINGLED_OUT, (Ruling(RuleKey.CANT_BE_SACRIFICED, condition=Is(RULED, YOURS)),), THIS_TURN
    )
    control = Apply(taken, (SetController(YOU),), THIS_TURN)
    return Spell(sequence(control, Tap(SINGLED_OUT, untap=True), haste, truce, kept))


@written("Bruna, Light of Alabaster", "4d9bcc3cac14")
def bruna_light_of_alabaster() -> Ability:
    aura = all_of(HasSubtype("Aura"), CouldEnchant(THIS))
    cards = any_of_them(All(all_of(aura, IsA(Sort.CARD), OwnedBy(YOU)), GRAVEYARD | HAND))
    gather = (
        Attach(any_of_them(All(aura)), THIS),
        Put(cards, BATTLEFIELD, how=(ArrivesAttached(THIS),)),
    )
    return Triggered(said("event", "~ attacks or blocks"), sequence(*gather))


@written("Agility Bobblehead", "48858b903eb4")
def agility_bobblehead() -> Ability:
    most = CountOf(said("group", "Bobbleheads you control"))
    mods = said("mods", "gain haste and can't be blocked except by creatures with haste")
    return Activated(
        said("cost", "{3}, {T}"), Apply(Target(0, YOUR_CREATURES, ZERO, most), mods, THIS_TURN)
    )


@written("False Orders", "35637c875ffd")
def false_orders() -> Ability:
    blocker = Choose(Target(0, held("creature", OtherPlayers(ActivePlayer()))))
    return Spell(sequence(blocker, stand_down(Targeted(0)), Attempt(StartBlocking(Targeted(0)))))


@written("Balduvian Warlord", "34c93b892084")
def balduvian_warlord() -> Ability:
    blocker = Choose(said("object", "target blocking creature"))
    orders = Activated(
        said("cost", "{T}"), sequence(blocker, stand_down(Targeted(0)), StartBlocking(Targeted(0)))
    )
    return orders.instructed(condition=During((DECLARE_BLOCKERS,)))


@written("Ydwen Efreet", "ffa15680512d")
def ydwen_efreet() -> Ability:
    flees = sequence(stand_down(THIS), ruling_for(THIS, RuleKey.CANT_BLOCK))
    return Triggered(
        said("event", "~ blocks"), sequence(FlipCoins(YOU), If(Flipped(won=False), flees))
    )


@written("Sorrow's Path", "92ef8f352e36")
def sorrows_path() -> Ability:
    pair = said("object", "two target blocking creatures controlled by the same opponent")
    return Activated(said("cost", "{T}"), ExchangeBlocks(pair))


@written("General Jarkeld", "59184848bf17")
def general_jarkeld() -> Ability:
    swap = Activated(
        said("cost", "{T}"),
        ExchangeBlocks(said("object", "two target blocked attacking creatures")),
    )
    return swap.instructed(condition=During((DECLARE_BLOCKERS,)))


@written("Acidic Dagger", "5cb59e43c8db")
def acidic_dagger() -> Ability:
    wound = damage_to(said("group", "non-Wall creatures"), Targeted(0), combat=True)
    acid = Delay(Triggered(wound, Destroy(SUBJECT)), THIS_TURN, once=False)
    lost = Delay(Triggered(Moves(Targeted(0), BATTLEFIELD), SACRIFICE_SELF), THIS_TURN)
    dagger = Activated(said("cost", "{4}, {T}"), sequence(Choose(Target(0, CREATURES)), acid, lost))
    return dagger.instructed(condition=said("window or if", "before blockers are declared"))


@written("Broken Visage", "f15ec6655af1")
def broken_visage() -> Ability:
    kill = said(
        "instructions", "Destroy target nonartifact attacking creature. It can't be regenerated."
    )
    size = StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0))
    spirit = changed(said("clause", "create a 0/0 black Spirit creature token"), size=size)
    return Spell(sequence(kill, spirit, at_next(END, Sacrifice(YOU, Recall(Verb.CREATED)))))


@written("Immortal Obligation", "135a4847d460")
def immortal_obligation() -> Ability:
    back = said(
        "instructions",
        "Return target creature card from an opponent's graveyard to the battlefield"
        " under its owner's control with a duty counter on it.",
    )
    bans = (
        Ruling(RuleKey.CANT_ATTACK, Union((YOU, All(YOURS)))),
        Ruling(RuleKey.CANT_BLOCK, YOUR_CREATURES),
    )
    return Spell(
        sequence(
            back, Apply(Targeted(0), (*GOAD, *bans), AsLongAs(Is(Targeted(0), HasCounter("duty"))))
        )
    )


@written("Oracle en-Vec", "9e2d9d348b21")
def oracle_en_vec() -> Ability:
    foe, others = Targeted(0), creatures_that(Non(Among(Nominees())))
    choice = Nominate(Target(0, OPPONENTS), (any_of_them(held("creature")),))
    must = DuringNextTurn(foe, Nominees(), (Ruling(RuleKey.MUST_ATTACK),))
    cant = DuringNextTurn(foe, others, (Ruling(RuleKey.CANT_ATTACK),))
    doom = Triggered(AtStep(END, foe), Destroy(Those(Nominees(), IDLE_THIS_TURN)))
    orders = sequence(choice, must, cant, Delay(doom, UntilNext(foe, through=True)))
    return Activated(said("cost", "{T}"), orders).instructed(condition=TurnOf(YOU))


@written("Hot Pursuit", "9f96555756a7")
def hot_pursuit() -> Ability:
    wanted = creatures_that(AnyOf((Ruled(RuleKey.GOADED), Designated(Designation.SUSPECTED))))
    control = Apply(singling_out(wanted), (SetController(YOU),), THIS_TURN)
    haste = Apply(SINGLED_OUT, said("mods", "gain haste"), THIS_TURN)
    arrest = sequence(control, Tap(SINGLED_OUT, untap=True), haste)
    return Triggered(AtStep(BEGIN_COMBAT, YOU), arrest, at_least(PlayersLost(), Num(2)))


@written("Unstable Glyphbridge // Sandswirl Wanderglyph", "11ba4de36927")
def unstable_glyphbridge() -> Ability:
    choices = Nominate(EVERYONE, (Some(held("creature with power 2 or less")),), chooser=YOU)
    rest = Destroy(creatures_that(Non(Among(Nominees()))))
    return Triggered(enters(THIS), sequence(choices, rest), said("condition", "you cast ~"))


@written("Unstable Glyphbridge // Sandswirl Wanderglyph", "ed32751fd9a2")
def unstable_glyphbridge_2() -> Ability:
    cast = While(On(EventKind.CAST, player=OPPONENTS), TurnOf(PLAYER))
    return Triggered(cast, Apply(held("creature", PLAYER), (SPARES_YOU,), THIS_TURN))


@written("Unstable Glyphbridge // Sandswirl Wanderglyph", "e72998634861")
def unstable_glyphbridge_3() -> Ability:
    attack = On(EventKind.ATTACK, source=YOU_OR_YOUR_PLANESWALKERS, player=ACTOR)
    return Static(players_to_whom(OPPONENTS, attack), said("player mod", "can't cast spells"))


@written("Fatespinner", "8944934c7a47")
def fatespinner() -> Ability:
    keys = RuleKey.SKIPS_DRAW, RuleKey.SKIPS_MAIN, RuleKey.SKIPS_COMBAT
    skip = OneWay(tuple([ruling_for(ACTOR, key) for key in keys]))
    return Triggered(AtStep(UPKEEP, OPPONENTS), As(PLAYER, skip))


@written("Chaos Dragon", "e288df235c8e")
def chaos_dragon() -> Ability:
    highest = at_least(NumberOf(ACTOR), HighestOf(EVERYONE, NumberOf(ACTOR)))
    lucky = Choose(singling_out(PlayersWho(OPPONENTS, highest)))
    ban = Ruling(RuleKey.CANT_ATTACK, Union((SINGLED_OUT, held("planeswalker", SINGLED_OUT))))
    chaos = sequence(RollOff(EVERYONE, 20), lucky, Apply(THIS, (ban,), ThisCombat()))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), chaos)


@written("Orzhov Advokist", "106635ccd365")
def orzhov_advokist() -> Ability:
    choices = Nominate(EVERYONE, (Some(held("creature"), ZERO),))
    gifts = As(EVERYONE, AddCounters(Nominees(ACTOR), "+1/+1", Num(2)))
    takers = PlayersWho(EVERYONE, Exists(Nominees(ACTOR)))
    peace = ForEach(
        Memory.EACH, takers, Apply(held("creature", EACH_ONE), (SPARES_YOU,), UntilNext())
    )
    return Finished(Triggered(AtStep(UPKEEP, YOU), sequence(choices, gifts, peace)))


@written("Faerie Slumber Party", "7e7ef0d0d86c")
def faerie_slumber_party() -> Ability:
    returned = all_of(ControlledBy(ACTOR), Did(Moves(Tested(), BATTLEFIELD, HAND)))
    losers = CountOf(PlayersWho(OPPONENTS, Exists(Those(SINGLED_OUT, returned))))
    faeries = said(
        "clause",
        "create two 1/1 blue Faerie creature tokens with flying and “This token can block"
        " only creatures with flying.”",
    )
    bounce = Put(singling_out(CREATURES), HAND)
    return Spell(sequence(bounce, changed(faeries, amount=times(Num(2), losers))))


@written("Triton Tactics", "486a6bd7e2df")
def triton_tactics() -> Ability:
    boost = sequence(
        said("clause", "up to two target creatures each get +0/+3 until end of turn"),
        Tap(Targeted(0), untap=True),
    )
    blocked = singling_out(creatures_that(Did(On(EventKind.BLOCK, Targeted(0), Tested()))))
    return Spell(
        sequence(boost, at_next(END_COMBAT, sequence(Tap(blocked), Freeze(SINGLED_OUT)), THIS_TURN))
    )


@written("Mirri, Weatherlight Duelist", "ee5579f01946")
def mirri_weatherlight_duelist() -> Ability:
    limit = Ruling(RuleKey.MOST_BLOCKERS_IN_ALL, amount=ONE)
    return Triggered(On(EventKind.ATTACK, THIS), Apply(OPPONENTS, (limit,), ThisCombat()))


@written("Peace Talks", "704ca483774e")
def peace_talks() -> Ability:
    lasts = UntilNext(EVERYONE, through=True)
    safe = (
        Ruling(RuleKey.CANT_BE_TARGETED_BY_SPELL, All(IsA(Sort.SPELL), STACK)),
        Ruling(RuleKey.CANT_BE_TARGETED_BY_ACTIVATED),
    )
    truce = [Apply(what, safe, lasts) for what in (EVERYONE, All(HasType(PERMANENT)))]
    return Spell(sequence(ruling_for(CREATURES, RuleKey.CANT_ATTACK, lasts), *truce))


@written("The Mycotyrant", "ec5ff16fce29")
def the_mycotyrant() -> Ability:
    descents = Tally(rewrite(said("deed done", "descended"), Hole, lambda _: YOU))
    fungi = said(
        "clause", "create a 1/1 black Fungus creature token with “This token can't block.”"
    )
    return Triggered(AtStep(END, YOU), changed(fungi, amount=descents))


@written("Ozox, the Clattering King", "2197e48e9270")
def ozox_the_clattering_king() -> Ability:
    made = said(
        "clause",
        "create Jumblebones, a legendary 2/1 black Skeleton creature token with “This"
        " token can't block.”",
    )
    king = Target(0, cards_in(GRAVEYARD, YOU, Named("Ozox, the Clattering King")))
    back = Triggered(Moves(THIS, BATTLEFIELD), Put(king, HAND))
    token = changed(made.token, abilities=(*made.token.abilities, back))
    return Triggered(dies(THIS), changed(made, token=token))


@written("Wan Shi Tong, All-Knowing", "27d739ce466f")
def wan_shi_tong_all_knowing() -> Ability:
    shelved = Moves(All(IsA(Sort.CARD), ANYWHERE), ANYWHERE & ~LIBRARY, LIBRARY, batch=True)
    text = (
        "create two 1/1 colorless Spirit creature tokens with “This token can't block or be"
        " blocked by non-Spirit creatures.”"
    )
    return Triggered(shelved, said("clause", text))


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


@written("Secret of Bloodbending", "ee04b213957e")
def secret_of_bloodbending() -> Ability:
    whom = Choose(Target(0, OPPONENTS))
    paid = said("condition", "this spell's additional cost was paid")
    control = If(paid, ControlNextTurn(Targeted(0)), ControlNextCombat(Targeted(0)))
    return Spell(sequence(whom, control, said("clause", "exile ~")))


@written("Exotic Pets", "836ca5ba520f")
def exotic_pets() -> Ability:
    fish = said(
        "clause", "create two 1/1 blue Fish creature tokens with “This token can't be blocked.”"
    )
    return Spell(
        sequence(
            fish, ForEachKind(YOUR_CREATURES, AddCounters(Some(Recall(Verb.CREATED)), THAT_KIND))
        )
    )


@written("Wolverine, Fierce Fighter", "9778e467456c")
def wolverine_fierce_fighter() -> Ability:
    return own(ModifyDamage(damage_to(THIS), also=as_part_of_it(Heal(THIS))))


@written("New Way Forward", "b0204e73953b")
def new_way_forward() -> Ability:
    amount = Recalled(Verb.PREVENTED)
    answer = sequence(DealDamage(THIS, ControllerOf(SOURCE), amount), Draw(YOU, amount))
    shield = said(
        "clause",
        "the next time a source of your choice would deal damage to you this turn,"
        " prevent that damage",
    )
    return Finished(Spell(and_if_prevented(shield, PooledReflexive(Triggered(WhenDone(), answer)))))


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


@written("Magma Pummeler", "7cae06e8376d")
def magma_pummeler() -> Ability:
    removed = Recalled(Verb.COUNTERS_REMOVED)
    blow = PooledReflexive(
        Triggered(WhenDone(), DealDamage(THIS, said("mixed target", "any target"), removed))
    )
    rest = sequence(
        TakeCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)), If(at_least(removed), blow)
    )
    armored = While(damage_to(THIS), Is(THIS, HasCounter("+1/+1")))
    return Finished(
        own(
            Prevent(
                armored, also=as_part_of_it(rewrite(rest, Target, lambda one: changed(one, slot=0)))
            )
        )
    )


@written("Bloatfly Swarm", "0bf084289d38")
def bloatfly_swarm() -> Ability:
    shed = TakeCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT))
    rest = sequence(shed, AddCounters(EVERYONE, "rad", Recalled(Verb.COUNTERS_REMOVED)))
    return Finished(
        own(
            Prevent(While(damage_to(THIS), Is(THIS, HasCounter("+1/+1"))), also=as_part_of_it(rest))
        )
    )


@written("Sekki, Seasons' Guide", "b060e9566ddb")
def sekki_seasons_guide() -> Ability:
    amount = Recalled(Memory.AMOUNT)
    spirits = changed(said("clause", "create a 1/1 colorless Spirit creature token"), amount=amount)
    return own(
        Prevent(
            damage_to(THIS),
            also=as_part_of_it(sequence(TakeCounters(THIS, "+1/+1", amount), spirits)),
        )
    )


@written("Rock Hydra", "dde026bb714d")
def rock_hydra() -> Ability:
    shed = as_part_of_it(TakeCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)))
    return own(Prevent(damage_to(THIS), CountersOn("+1/+1", THIS), shed))


@written("Deification", "bda7bd7cff8d")
def deification() -> Ability:
    return own(AsEnters(THIS, ChooseWord(WordSort.TYPE, tuple(sorted(PLANESWALKER_TYPES)))))


@written("Deification", "2b8f122d8543")
def deification_2() -> Ability:
    walkers = said("group", "planeswalkers you control of the chosen type")
    loss = On(EventKind.REMOVE_COUNTERS, walkers, manner=Manner.BY_DAMAGE, counter="loyalty")
    held_now = CountersOn("loyalty", SUBJECT)
    fatal = While(loss, at_least(Recalled(Memory.AMOUNT), held_now))
    return Static(YOU, (Adjust(fatal, 0, Plus(held_now, Num(-1))),), Exists(YOUR_CREATURES))


@written("Everlasting Torment", "7c747ca2cab2")
def everlasting_torment() -> Ability:
    return Static(CREATURES, (Ruling(RuleKey.DAMAGED_AS_BY_WITHER),))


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


@written("Sower of Discord", "b7caa451affd")
def sower_of_discord() -> Ability:
    return own(AsEnters(THIS, ChoosePlayers(2)))


@written("Sower of Discord", "c036b2bdbb0a")
def sower_of_discord_2() -> Ability:
    hurt = On(EventKind.DAMAGE, ChosenPlayers(), once_per=Per.SUBJECT)
    return Triggered(
        hurt, LoseLife(OtherPlayers(SUBJECT, ChosenPlayers()), Recalled(Memory.AMOUNT))
    )


@written("Overclocked Electromancer", "b5923271525a")
def overclocked_electromancer() -> Ability:
    excess = ExcessThisTurn(SUBJECT)
    return Triggered(
        damage_to(CREATURES, THIS, combat=True),
        AddCounters(YOU, "energy", excess),
        at_least(excess),
    )


@written("Maarika, Brutal Gladiator", "3b109a3266f9")
def maarika_brutal_gladiator() -> Ability:
    loser = ControllerOf(SUBJECT)
    spoils = Sacrifice(loser, Some(held("noncreature, nonland permanent")))
    return Triggered(damage_to(CREATURES, THIS), spoils, at_least(ExcessThisTurn(SUBJECT)))


@written("Rith, Liberated Primeval", "e2028f1d2be4")
def rith_liberated_primeval() -> Ability:
    dragon = said("clause", "create a 4/4 red Dragon creature token with flying")
    return Triggered(AtStep(END, YOU), dragon, at_least(ExcessThisTurn(OPPONENTS)))


@written("Aegar, the Freezing Flame", "f532f5c72843")
def aegar_the_freezing_flame() -> Ability:
    kin = AnyOf((HasSubtype("Giant"), HasSubtype("Wizard"), IsA(Sort.SPELL)))
    hurt = Tally(On(EventKind.DAMAGE, SUBJECT, All(kin, BATTLEFIELD | STACK), YOU))
    excess = said("event", "a creature or planeswalker an opponent controls is dealt excess damage")
    return Triggered(excess, Draw(YOU, ONE), at_least(hurt))


@written("Toralf, God of Fury // Toralf's Hammer", "9e172fd6de9f")
def toralf_god_of_fury() -> Ability:
    excess = said(
        "event", "a creature or planeswalker an opponent controls is dealt excess noncombat damage"
    )
    others = All(all_of(HasType(CREATURE | PLANESWALKER | BATTLE), Non(Among(SUBJECT))))
    return Triggered(
        excess, DealDamage(THIS, Target(0, Union((others, EVERYONE))), Recalled(Memory.AMOUNT))
    )


@written("Toralf, God of Fury // Toralf's Hammer", "59aaa69925cf")
def toralf_god_of_fury_2() -> Ability:
    throw = sequence(
        DealDamage(
            Granter(),
            Target(0, Union((All(HasType(CREATURE | PLANESWALKER | BATTLE)), EVERYONE))),
            Num(3),
        ),
        Put(Granter(), HAND),
    )
    cost = said("cost", "{1}{R}, {T}").plus(Costs(parts=(UnattachCost(Granter()),)))
    return Finished(Static(Attached(), (GrantOwn((Activated(cost, throw),)),)))


@written("Impulsive Maneuvers", "2f72df12e25e")
def impulsive_maneuvers() -> Ability:
    blow = damage_to(None, SUBJECT, combat=True)
    won, lost = (
        for_the_turn(ModifyDamage(blow, 2, once=True)),
        for_the_turn(Prevent(blow, once=True)),
    )
    return Triggered(
        said("event", "a creature attacks"),
        sequence(FlipCoins(YOU), If(Flipped(won=True), won, lost)),
    )


@written("Desperate Gambit", "2c27ebfc419a")
def desperate_gambit() -> Ability:
    source = ChosenSource(All(YOURS, ANYWHERE))
    blow = damage_to(None, PickedSource())
    won, lost = (
        for_the_turn(ModifyDamage(blow, 2, once=True)),
        for_the_turn(Prevent(blow, once=True)),
    )
    return Spell(sequence(PickSource(source), FlipCoins(YOU), If(Flipped(won=True), won, lost)))


@written("Weeping Angel", "1c6b7ab7ffd6")
def weeping_angel() -> Ability:
    banish = as_part_of_it(Put(SUBJECT, LIBRARY, order=Arrangement.SHUFFLED))
    return own(Prevent(damage_to(CREATURES, THIS, combat=True), also=banish))


@written("Test of Faith", "93c53b360988")
def test_of_faith() -> Ability:
    shield = said(
        "clause", "prevent the next 3 damage that would be dealt to target creature this turn"
    )
    return Spell(and_if_prevented(shield, AddCounters(SUBJECT, "+1/+1", Recalled(Verb.PREVENTED))))


@written("Temper", "11b250901b02")
def temper() -> Ability:
    shield = said(
        "clause", "prevent the next X damage that would be dealt to target creature this turn"
    )
    return Spell(and_if_prevented(shield, AddCounters(SUBJECT, "+1/+1", Recalled(Verb.PREVENTED))))


@written("Brace for Impact", "8b89f030cced")
def brace_for_impact() -> Ability:
    shield = said(
        "clause", "prevent all damage that would be dealt to target multicolored creature this turn"
    )
    return Spell(and_if_prevented(shield, AddCounters(SUBJECT, "+1/+1", Recalled(Verb.PREVENTED))))


@written("Gatta and Luzzu", "dcf27e86d43c")
def gatta_and_luzzu() -> Ability:
    grow = as_part_of_it(AddCounters(SUBJECT, "+1/+1", Recalled(Memory.AMOUNT)))
    ward = for_the_turn(Prevent(damage_to(Targeted(0)), also=grow))
    return Triggered(enters(THIS), sequence(Choose(Target(0, YOUR_CREATURES)), ward))


@written("Sacred Boon", "8361e485bd2a")
def sacred_boon() -> Ability:
    shield = said(
        "clause", "prevent the next 3 damage that would be dealt to target creature this turn"
    )
    counted_shield = and_if_prevented(shield, Repeat(Recalled(Verb.PREVENTED), CountUse()))
    return Spell(
        sequence(counted_shield, at_next(END, AddCounters(Targeted(0), "+0/+1", TimesUsed())))
    )


@written("Scars of the Veteran", "17a4eb867127")
def scars_of_the_veteran() -> Ability:
    shield = said("clause", "prevent the next 7 damage that would be dealt to any target this turn")
    counted_shield = and_if_prevented(shield, Repeat(Recalled(Verb.PREVENTED), CountUse()))
    scars = at_next(END, AddCounters(Targeted(0), "+0/+1", TimesUsed()))
    return Spell(sequence(counted_shield, If(Is(Targeted(0), HasType(CREATURE)), scars)))


@written("Chandra's Phoenix", "e1545e339287")
def chandras_phoenix() -> Ability:
    spell = All(all_of(HasColor(RED), HasType(INSTANT | SORCERY), IsA(Sort.SPELL), YOURS), STACK)
    hurt = damage_to(OPPONENTS, Union((spell, said("group", "red planeswalkers you control"))))
    return Triggered(hurt, said("clause", "return this card from your graveyard to your hand"))


@written("Lava Burst", "1bb451fe6984")
def lava_burst() -> tuple[Ability, ...]:
    sure = Static(CREATURES, (Ruling(RuleKey.DAMAGED_UNAVOIDABLY, THIS),), zone=STACK)
    return sure, Spell(said("clause", "~ deals X damage to any target"))


@written("Whippoorwill", "dad8a26f9c93")
def whippoorwill() -> Ability:
    bans = Apply(
        Target(0, CREATURES),
        (Ruling(RuleKey.CANT_BE_REGENERATED), Ruling(RuleKey.DAMAGED_UNAVOIDABLY)),
        THIS_TURN,
    )
    gone = Delay(Triggered(dies(Targeted(0)), Put(SUBJECT, EXILE)), THIS_TURN)
    return Activated(said("cost", "{G}{G}, {T}"), sequence(bans, gone))


@written("Shower of Coals", "c48383ebef2c")
def shower_of_coals() -> Ability:
    blow = said("clause", "~ deals 2 damage to each of up to three targets")
    return Spell(
        changed(
            blow,
            source=THIS,
            amount=Depending(
                said("condition", "there are seven or more cards in your graveyard"), Num(4), Num(2)
            ),
        )
    )


@written("Vengeful Pharaoh", "96cc7de99fdd")
def vengeful_pharaoh() -> Ability:
    hit = On(
        EventKind.DAMAGE, YOU_OR_YOUR_PLANESWALKERS, manner=Manner.COMBAT, once_per=Per.SUBJECT
    )
    curse = sequence(said("clause", "destroy target attacking creature"), Put(THIS, LIBRARY))
    return Triggered(hit, curse, Exists(Within(THIS, GRAVEYARD)))


@written("Innocent Bystander", "2944c5b1410c")
def innocent_bystander() -> Ability:
    return Triggered(
        said("event", "~ is dealt damage"),
        said("clause", "investigate"),
        at_least(Recalled(Memory.AMOUNT), Num(3)),
    )


@written("Treacherous Link", "cee41ae31d48")
def treacherous_link() -> Ability:
    return Static(YOU, (Redirect(damage_to(Attached()), ControllerOf(Attached())),))


@written("Pain Magnification", "0f5330b66e89")
def pain_magnification() -> Ability:
    return Triggered(
        AmountAtLeast(damage_to(OPPONENTS), 3), said("clause", "that player discards a card")
    )


@written("Well-Laid Plans", "c763d25e62ed")
def well_laid_plans() -> Ability:
    kin = Is(SUBJECT, all_of(Shares(Aspect.COLOR, SOURCE), Non(Among(SOURCE))))
    return Static(YOU, (Prevent(While(damage_to(CREATURES, CREATURES), kin)),))


@written("Terrifying Presence", "e22759da089b")
def terrifying_presence() -> Ability:
    others = Prevent(damage_to(None, creatures_that(Non(Among(Targeted(0)))), combat=True))
    return Spell(sequence(Choose(Target(0, CREATURES)), for_the_turn(others)))


@written("Donna Noble", "2b4f8b39dbbf")
def donna_noble() -> Ability:
    hurt = On(EventKind.DAMAGE, Union((THIS, PartnerOf(THIS))), once_per=Per.SUBJECT)
    return Triggered(hurt, DealDamage(THIS, Target(0, OPPONENTS), Recalled(Memory.AMOUNT)))


@written("Words of War", "2022ac56d79f")
def words_of_war() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    strike = Instead(draw, Triggered(draw, DealDamage(THIS, Targeted(0), Num(2))), once=True)
    return Activated(
        said("cost", "{1}"),
        sequence(Choose(said("mixed target", "any target")), for_the_turn(strike)),
    )


@written("Blood of the Martyr", "3dbe91fd4b27")
def blood_of_the_martyr() -> Ability:
    return Spell(for_the_turn(IfWanted(Redirect(damage_to(CREATURES), YOU))))


@written("Battletide Alchemist", "0926c4e2f8e5")
def battletide_alchemist() -> Ability:
    clerics = CountOf(said("group", "Clerics you control"))
    return Static(YOU, (IfWanted(Prevent(damage_to(EVERYONE), clerics)),))


@written("Reverberation", "1d55bb27ff5c")
def reverberation() -> Ability:
    back = Redirect(damage_to(None, Targeted(0)), ControllerOf(SOURCE))
    return Spell(sequence(Choose(said("object", "target sorcery spell")), for_the_turn(back)))


@written("Woolly Razorback", "cae60a6b9ceb")
def woolly_razorback() -> Ability:
    iced = (Prevent(damage_to(None, THIS, combat=True)), *said("mods", "has defender"))
    return Static(THIS, iced, Is(THIS, HasCounter("ice")))


@written("Protective Sphere", "88c06745848d")
def protective_sphere() -> Ability:
    def paid_with(color: int) -> Filter:
        return all_of(HasColor(color), Provided(at_least(ManaSpent(ThisAbility(), color))))

    source = ChosenSource(All(AnyOf(tuple([paid_with(color) for color in COLOR_NAMES])), ANYWHERE))
    return Activated(said("cost", "{1}, Pay 1 life"), for_the_turn(Prevent(damage_to(YOU, source))))


@written("Nefarious Lich", "83fecb975e75")
def nefarious_lich() -> Ability:
    amount, cards = Recalled(Memory.AMOUNT), cards_in(GRAVEYARD, YOU)
    price = Put(Some(cards, amount, amount), EXILE)
    rest = If(at_least(CountOf(cards), amount), price, sequence(price, LoseGame(YOU)))
    return Static(YOU, (Instead(damage_to(YOU), as_part_of_it(rest)),))


@written("Khârn the Betrayer", "6b908a9956c0")
def kharn_the_betrayer() -> Ability:
    defects = As(AnOpponent(), Apply(THIS, (SetController(ACTOR),)))
    return own(Prevent(damage_to(THIS), also=as_part_of_it(defects)))


@written("Inquisitor's Flail", "50fa8b5a3fa6")
def inquisitors_flail() -> Ability:
    host = Attached()
    return Static(YOU, (Adjust(damage_to(host, creatures_that(Non(Among(host))), combat=True), 2),))


@written("Kill-Suit Cultist", "089d30bed65c")
def kill_suit_cultist() -> Ability:
    doom = ModifyDamage(damage_to(Targeted(0)), 0, as_part_of_it(Destroy(SUBJECT)), once=True)
    return Activated(
        said("cost", "{B}, Sacrifice ~"), sequence(Choose(Target(0, CREATURES)), for_the_turn(doom))
    )


@written("Fighting Chance", "6597147aed85")
def fighting_chance() -> Ability:
    luck = If(Flipped(won=True), for_the_turn(Prevent(damage_to(None, EACH_ONE, combat=True))))
    return Spell(
        ForEach(Memory.EACH, said("group", "blocking creatures"), sequence(FlipCoins(YOU), luck))
    )


@written("Elvish Healer", "52002dda1617")
def elvish_healer() -> Ability:
    shield = said("clause", "prevent the next 1 damage that would be dealt to any target this turn")
    green = Is(Targeted(0), all_of(HasColor(GREEN), HasType(CREATURE)))
    return Activated(said("cost", "{T}"), changed(shield, amount=Depending(green, Num(2), ONE)))


@written("Glittering Lion", "406cc4098cb7")
def glittering_lion() -> Ability:
    (ward,) = said("ability", "Prevent all damage that would be dealt to ~.")
    return Finished(
        Activated(said("cost", "{3}"), Apply(THIS, (LoseQuoted(ward),), THIS_TURN)).instructed(
            anyone=True
        )
    )


@written("Glittering Lynx", "61bf7bf6ba8b")
def glittering_lynx() -> Ability:
    (ward,) = said("ability", "Prevent all damage that would be dealt to ~.")
    return Finished(
        Activated(said("cost", "{2}"), Apply(THIS, (LoseQuoted(ward),), THIS_TURN)).instructed(
            anyone=True
        )
    )


@written("Armament of Nyx", "c6db76a998f4")
def armament_of_nyx() -> tuple[Ability, ...]:
    host = Attached("enchanted creature")
    divine = Is(host, HasType(ENCHANTMENT))
    return Static(host, said("mods", "has double strike"), divine), Static(
        YOU, (Prevent(damage_to(None, host)),), Not(divine)
    )


@written("Vikya, Scorching Stalwart", "67b435fe7e36")
def vikya_scorching_stalwart() -> Ability:
    blow = DealDamage(THIS, said("mixed target", "any target"), StatOf(Stat.POWER, THIS))
    slain = Exists(Those(Recall(Verb.EXCESS_DAMAGE), HasType(CREATURE)))
    return Activated(
        said("cost", "{4}{R}, {Q}, Discard a card"), sequence(blow, If(slain, Draw(YOU, ONE)))
    )


@written("Mechanized Warfare", "6bd4aeb6e107")
def mechanized_warfare() -> Ability:
    sources = All(all_of(AnyOf((HasColor(RED), HasType(ARTIFACT))), YOURS), ANYWHERE)
    return Static(
        YOU, (Adjust(damage_to(Union((OPPONENTS, All(ControlledBy(OPPONENTS)))), sources), 1, ONE),)
    )


@written("Invasion of Regatha // Disciples of the Inferno", "3dc77966f486")
def invasion_of_regatha() -> Ability:
    foes = Union((All(all_of(HasType(BATTLE), Other())), OPPONENTS))
    blows = (
        DealDamage(THIS, Target(0, foes), Num(4)),
        DealDamage(THIS, Target(1, CREATURES, ZERO), ONE),
    )
    return Triggered(enters(THIS), Together(blows))


@written("Invasion of Regatha // Disciples of the Inferno", "b03ee9cc3251")
def invasion_of_regatha_2() -> Ability:
    sources = All(all_of(Non(HasType(CREATURE)), YOURS), ANYWHERE)
    return Static(
        YOU,
        (
            Adjust(
                damage_to(Union((All(HasType(CREATURE | BATTLE)), OPPONENTS)), sources), 1, Num(2)
            ),
        ),
    )


@written("Shield Dancer", "15611e9309fa")
def shield_dancer() -> Ability:
    back = Redirect(damage_to(THIS, Targeted(0), combat=True), SOURCE, once=True)
    foe = Choose(said("object", "target attacking creature"))
    return Activated(said("cost", "{2}{W}"), sequence(foe, for_the_turn(back)))


@written("Lightning Surge", "f9a7104c0241")
def lightning_surge() -> Ability:
    threshold = said("condition", "there are seven or more cards in your graveyard")
    blow = If(
        threshold,
        DealDamage(THIS, Targeted(0), Num(6), preventable=False),
        DealDamage(THIS, Targeted(0), Num(4)),
    )
    return Spell(sequence(Choose(said("mixed target", "any target")), blow))


@written("Personal Incarnation", "81367367c469")
def personal_incarnation() -> Ability:
    shield = Shield(THIS, ONE, Redirect(damage_to(SHIELDED), OwnerOf(THIS)), THIS_TURN)
    return Activated(said("cost", "{0}"), shield).instructed(
        anyone=True, condition=Is(THIS, OwnedBy(YOU))
    )


@written("Inspire Awe", "303a9f38848c")
def inspire_awe() -> Ability:
    mundane = All(Non(AnyOf((Carrying(Bearing.ENCHANTED), HasType(ENCHANTMENT)))))
    return Spell(
        sequence(for_the_turn(Prevent(damage_to(None, mundane, combat=True))), Scry(YOU, Num(2)))
    )


@written("Cautery Sliver", "1a88ba3b9d8d")
def cautery_sliver() -> Ability:
    things = All(AnyOf((HasType(PLANESWALKER), all_of(HasType(CREATURE), HasSubtype("Sliver")))))
    shield = Shield(
        Target(0, Union((things, EVERYONE))), ONE, Prevent(damage_to(SHIELDED)), THIS_TURN
    )
    return Static(
        All(HasSubtype("Sliver")), (Grant((Activated(said("cost", "{1}, Sacrifice ~"), shield),)),)
    )


@written("Captain's Maneuver", "66575384a181")
def captains_maneuver() -> Ability:
    anyone = Union((All(HasType(CREATURE | PLANESWALKER)), EVERYONE))
    turn = Redirect(damage_to(SHIELDED), Target(1, anyone, distinct=True))
    return Spell(Shield(Target(0, anyone), X(), turn, THIS_TURN))


@written("Martyrdom", "9ebe70a2aa8b")
def martyrdom() -> Ability:
    anyone = Union((All(HasType(CREATURE | PLANESWALKER)), EVERYONE))
    shield = Shield(Target(0, anyone), ONE, Redirect(damage_to(SHIELDED), THIS), THIS_TURN)
    martyr = Activated(said("cost", "{0}"), shield).instructed(
        anyone=True, condition=IsOneOf(YOU, Granting())
    )
    return Finished(
        Spell(Apply(Target(0, YOUR_CREATURES), (GrantNamingController((martyr,)),), THIS_TURN))
    )


@written("Pyramids", "3bda83b61706")
def pyramids() -> Ability:
    doom = On(EventKind.DESTROY, Targeted(1))
    save = for_the_turn(Instead(doom, Triggered(On(EventKind.DESTROY), Heal(SUBJECT)), once=True))
    aura = Destroy(Target(0, said("group", "Auras attached to a land")))
    return Activated(
        said("cost", "{2}"), Modal((aura, sequence(Choose(Target(1, All(HasType(LAND)))), save)))
    )


@written("Silhouette", "ee1c01c547a2")
def silhouette() -> Ability:
    ward = for_the_turn(Prevent(CausedByTargeter(damage_to(Targeted(0)))))
    return Spell(sequence(Choose(Target(0, CREATURES)), ward))


@written("Telekinesis", "a918eee8d191")
def telekinesis() -> Ability:
    it = Targeted(0)
    again = Delay(Triggered(AtStep(UNTAP, ControllerOf(it)), Freeze(it), immediate=True))
    harmless = for_the_turn(Prevent(damage_to(None, it, combat=True)))
    return Spell(sequence(Tap(Target(0, CREATURES)), harmless, Freeze(it), again))


@written("Suppressor Skyguard", "d106250a8d2e")
def suppressor_skyguard() -> Ability:
    spared = Exists(OtherPlayers(Union((PLAYER, YOU, Attacked()))))
    fog = Apply(YOU, (Prevent(damage_to(YOU, combat=True)),), ThisCombat())
    return Triggered(said("event", "a player attacks you"), fog, spared)


@written("Gideon's Sacrifice", "273c4ce7c5c3")
def gideons_sacrifice() -> Ability:
    martyr = Choose(singling_out(Some(held("creature or planeswalker", YOU))))
    others = Union((YOU, All(YOURS)))
    return Spell(sequence(martyr, for_the_turn(Redirect(damage_to(others), SINGLED_OUT))))


@written("Scepter of Empires", "d621a02a47ce")
def scepter_of_empires() -> Ability:
    regalia = [
        Exists(All(all_of(HasType(ARTIFACT), YOURS, Named(f"{name} of Empires"))))
        for name in ("Crown", "Throne")
    ]
    amount = Depending(Both(tuple(regalia)), Num(3), ONE)
    return Activated(
        said("cost", "{T}"),
        DealDamage(THIS, said("mixed target", "target player or planeswalker"), amount),
    )


@written("Divine Deflection", "fb4cb4fda43d")
def divine_deflection() -> Ability:
    shield = said(
        "clause",
        "prevent the next X damage that would be dealt to you and/or permanents you"
        " control this turn",
    )
    back = DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED))
    return Spell(
        sequence(Choose(said("mixed target", "any target")), and_if_prevented(shield, back))
    )


@written("Vengeful Archon", "e00dc92198e7")
def vengeful_archon() -> Ability:
    shield = said("clause", "prevent the next X damage that would be dealt to you this turn")
    foe = Choose(said("mixed target", "target player or planeswalker"))
    back = DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED))
    return Activated(said("cost", "{X}"), sequence(foe, and_if_prevented(shield, back)))


@written("Acolyte's Reward", "61e37d9d216a")
def acolytes_reward() -> Ability:
    back = as_part_of_it(DealDamage(THIS, Targeted(1), Recalled(Verb.PREVENTED)))
    shield = Shield(
        Target(0, CREATURES), Devotion(WHITE), Prevent(damage_to(SHIELDED), also=back), THIS_TURN
    )
    return Spell(sequence(shield, Choose(said("mixed target", "any target"))))


@written("Refraction Trap", "8219949a922d")
def refraction_trap() -> Ability:
    shield = said(
        "clause",
        "prevent the next 3 damage that a source of your choice would deal to you and/or"
        " permanents you control this turn",
    )
    back = DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED))
    return Spell(
        sequence(Choose(said("mixed target", "any target")), and_if_prevented(shield, back))
    )


@written("Channel Harm", "010b83d4ac41")
def channel_harm() -> Ability:
    shield = said(
        "clause",
        "prevent all damage that would be dealt to you and permanents you control this"
        " turn by sources you don't control",
    )
    back = Attempt(DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED)))
    return Spell(sequence(Choose(Target(0, CREATURES)), and_if_prevented(shield, back)))


@written("Samite Ministration", "4c45695cfe97")
def samite_ministration() -> Ability:
    shield = said(
        "clause",
        "prevent all damage that would be dealt to you this turn by a source of your choice",
    )
    gain = PooledReflexive(Triggered(WhenDone(), GainLife(YOU, Recalled(Verb.PREVENTED))))
    return Finished(Spell(and_if_prevented(shield, If(Is(SOURCE, HasColor(BLACK | RED)), gain))))


@written("Flaming Gambit", "c1919a5a82a2")
def flaming_gambit() -> Ability:
    foe = Choose(said("mixed target", "target player or planeswalker"))
    cover = Choose(singling_out(Some(held("creature"))))
    gambit = Attempt(
        cover,
        ControllerOf(Targeted(0)),
        then=DealDamage(THIS, SINGLED_OUT, X()),
        otherwise=DealDamage(THIS, Targeted(0), X()),
    )
    return Spell(sequence(foe, gambit))


@written("Pollen Remedy", "d58353fe002b")
def pollen_remedy() -> Ability:
    size = Depending(said("condition", "this spell was kicked"), Num(6), Num(3))
    shield = said(
        "clause",
        "prevent the next 3 damage that would be dealt this turn to any number of"
        " targets, divided as you choose",
    )
    return Spell(changed(shield, to=changed(shield.to, divide=size), amount=size))


@written("Avacyn's Judgment", "fcfcb7a7e218")
def avacyns_judgment() -> Ability:
    size = Depending(said("condition", "this spell's madness cost was paid"), X(), Num(2))
    blow = said("clause", "~ deals 2 damage divided as you choose among any number of targets")
    return Spell(changed(blow, to=changed(blow.to, divide=size), amount=size))


@written("Sundering Stroke", "63f4505391be")
def sundering_stroke() -> Ability:
    blow = said("clause", "~ deals 7 damage divided as you choose among one, two, or three targets")
    return Spell(
        If(
            Not(said("condition", "at least seven red mana was spent to cast this spell")),
            blow,
            DealDamage(THIS, Targeted(0), Num(7)),
        )
    )


@written("Atalya, Samite Master", "9a0c4f603dd3")
def atalya_samite_master() -> Ability:
    modes = (
        said(
            "clause", "prevent the next X damage that would be dealt to target creature this turn"
        ),
        GainLife(YOU, X()),
    )
    return Activated(said("cost", "{X}, {T}"), Modal(modes), modifiers=(OwnCost(PayXWith(WHITE)),))


@written("Eye for an Eye", "e1e5f74849ff")
def eye_for_an_eye() -> Ability:
    back = as_part_of_it(DealDamage(THIS, ControllerOf(SOURCE), Recalled(Memory.AMOUNT)))
    hurt = damage_to(YOU, said("dealer", "a source of your choice"))
    return Spell(for_the_turn(ModifyDamage(hurt, also=back, once=True)))


@written("Delirium", "0683ddf42234")
def delirium() -> Ability:
    it = Targeted(0)
    blow = DealDamage(it, ActivePlayer(), StatOf(Stat.POWER, it))
    daze = for_the_turn(
        Prevent(damage_to(it, combat=True)), Prevent(damage_to(None, it, combat=True))
    )
    return Spell(sequence(Tap(Target(0, held("creature", ActivePlayer()))), blow, daze))


@written("Karai, Future of the Foot", "50fad1d64cfd")
def karai_future_of_the_foot() -> Ability:
    sneaked = Both((said("condition", "her sneak cost was paid"), Is(THIS, Arrived())))
    card = Choose(said("object", "target creature card from your graveyard"))
    back = If(sneaked, Put(Targeted(0), BATTLEFIELD), Put(Targeted(0), HAND))
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(card, back))


@written("Chocobo Kick", "0e18b38e46e0")
def chocobo_kick() -> Ability:
    factor = Depending(said("condition", "this spell was kicked"), Num(2), ONE)
    amount = Times(factor, StatOf(Stat.POWER, Targeted(0)))
    return Spell(
        DealDamage(Target(0, YOUR_CREATURES), Target(1, held("creature", OPPONENTS)), amount)
    )


@written("Flames of the Blood Hand", "15654c58fdd6")
def flames_of_the_blood_hand() -> Ability:
    blow = said(
        "instructions",
        "~ deals 4 damage to target player or planeswalker. The damage can't be prevented.",
    )
    victim = Choose(singling_out(ControllerOf(Targeted(0))))
    return Spell(
        sequence(blow, victim, for_the_turn(Instead(On(EventKind.GAIN_LIFE, player=SINGLED_OUT))))
    )


@written("Unleash the Inferno", "7350ecc9f53b")
def unleash_the_inferno() -> Ability:
    excess = Recalled(Verb.EXCESS_DAMAGE)
    small = all_of(
        HasType(ARTIFACT | ENCHANTMENT),
        ControlledBy(OPPONENTS),
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, excess),
    )
    blow = DealDamage(THIS, Target(0, All(HasType(CREATURE | PLANESWALKER))), Num(7))
    return Spell(
        sequence(
            blow,
            If(at_least(excess), Reflexive(Triggered(WhenDone(), Destroy(Target(1, All(small)))))),
        )
    )


@written("Rhino's Rampage", "77c07bae55d5")
def rhinos_rampage() -> Ability:
    boost = Apply(Target(0, YOUR_CREATURES), (Pump(ONE, ZERO),), THIS_TURN)
    fight = Fight(Targeted(0), Target(1, held("creature", OPPONENTS)))
    wreck = Destroy(
        Target(2, said("group", "noncreature artifacts with mana value 3 or less"), ZERO)
    )
    return Spell(
        sequence(
            boost,
            fight,
            If(at_least(ExcessDealtTo(Targeted(1))), Reflexive(Triggered(WhenDone(), wreck))),
        )
    )


@written("Surtland Flinger", "07ea7e1a6cfb")
def surtland_flinger() -> Ability:
    flung = Recall(Verb.SACRIFICED)
    amount = Times(
        Depending(Is(flung, HasSubtype("Giant")), Num(2), ONE), StatOf(Stat.POWER, flung)
    )
    throw = Reflexive(
        Triggered(WhenDone(), DealDamage(THIS, said("mixed target", "any target"), amount))
    )
    return Triggered(
        On(EventKind.ATTACK, THIS),
        Attempt(said("clause", "sacrifice another creature"), then=throw),
    )


@written("Errant Minion", "87063a93ff10")
def errant_minion() -> Ability:
    return leaking("enchanted creature")


@written("Power Leak", "19f82ce9c276")
def power_leak() -> Ability:
    return leaking("enchanted enchantment")


@written("Sokrates, Athenian Teacher", "e4ea0fd386c4")
def sokrates_athenian_teacher() -> Ability:
    half = Half(Recalled(Memory.AMOUNT), up=False)
    talk = Prevent(
        damage_to(EVERYONE, THIS, combat=True),
        also=as_part_of_it(Draw(Union((YOU, SUBJECT)), half)),
    )
    return Activated(
        said("cost", "{T}"), Apply(Target(0, CREATURES), (Grant((own(talk),)),), THIS_TURN)
    )


@written("Guardian Angel", "75e022ee323c")
def guardian_angel() -> Ability:
    shield = said("clause", "prevent the next X damage that would be dealt to any target this turn")
    more = Shield(Targeted(0), ONE, Prevent(damage_to(SHIELDED)), THIS_TURN)
    return Spell(sequence(shield, AllowAction(Activated(said("cost", "{1}"), more, special=True))))


@written("Light Up the Night", "e03647575126")
def light_up_the_night() -> tuple[Ability, ...]:
    amount = Plus(X(), Depending(Is(Targeted(0), HasType(CREATURE | PLANESWALKER)), ONE, ZERO))
    flashback = said(
        "keyword",
        "Flashback—{3}{R}, Remove X loyalty counters from among planeswalkers you control",
    )
    limit = Costs(parts=(Requirement(at_least(X())),))
    flashback = rewrite(flashback, Costs, lambda cost: cost.plus(limit) if cost.parts else cost)
    return Spell(DealDamage(THIS, said("mixed target", "any target"), amount)), flashback


@written("Soul Echo", "d7c4150e2c35")
def soul_echo() -> Ability:
    fade = Instead(
        damage_to(YOU), as_part_of_it(TakeCounters(THIS, "echo", Recalled(Memory.AMOUNT)))
    )
    offer = Attempt(Apply(YOU, (fade,), UntilNext(YOU, UPKEEP)), Target(0, OPPONENTS))
    return Triggered(AtStep(UPKEEP, YOU), If(Is(THIS, HasCounter("echo")), offer, SACRIFICE_SELF))


@written("Dragon's Fire", "fefd13748865")
def dragons_fire() -> tuple[Ability, ...]:
    cost = AdditionalCost((said("cost", "behold a Dragon"),), optional=True)
    dragon = Recall(Verb.REVEALED)
    amount = Depending(
        said("condition", "this spell's additional cost was paid"),
        StatOf(Stat.POWER, dragon),
        Num(3),
    )
    return cost, Spell(DealDamage(THIS, said("object", "target creature or planeswalker"), amount))


@written("Winter's Chill", "9c7be0b83337")
def winters_chill() -> tuple[Ability, ...]:
    limit = Requirement(at_least(CountOf(said("group", "snow lands you control")), X()))
    it = EACH_ONE
    frozen = Apply(
        YOU,
        (Prevent(damage_to(it, combat=True)), Prevent(damage_to(None, it, combat=True))),
        ThisCombat(),
    )
    half = Attempt(
        Pay(said("cost", "{1}")),
        ControllerOf(it),
        then=frozen,
        otherwise=at_next(END_COMBAT, Destroy(it)),
    )
    chill = Attempt(Pay(said("cost", "{2}")), ControllerOf(it), otherwise=half)
    attackers = said("object", "X target attacking creatures")
    return AdditionalCost((Costs(parts=(limit,)),)), Spell(ForEach(Memory.EACH, attackers, chill))


@written("Runesword", "63759a70d82f")
def runesword() -> Ability:
    it = Targeted(0)
    boost = said("clause", "target attacking creature gets +2/+0 until end of turn")
    lost = Delay(Triggered(Moves(it, BATTLEFIELD), SACRIFICE_SELF), THIS_TURN)
    wound = Triggered(
        damage_to(CREATURES, it), ruling_for(SUBJECT, RuleKey.CANT_BE_REGENERATED), immediate=True
    )
    exiled = for_the_turn(Reroute(dies(creatures_that(Did(damage_to(Tested(), it)))), EXILE))
    return Activated(
        said("cost", "{3}, {T}"), sequence(boost, lost, Delay(wound, THIS_TURN, once=False), exiled)
    )


@written("Burden of Proof", "a2653ed6618d")
def burden_of_proof() -> tuple[Ability, ...]:
    friend = Is(Attached("enchanted creature"), all_of(HasSubtype("Detective"), YOURS))
    burden = said("mods", "has base power and toughness 1/1 and can't block Detectives")
    return Static(Attached("enchanted creature"), said("mods", "gets +2/+2"), friend), Static(
        Attached("enchanted creature"), burden, Not(friend)
    )


@written("Stromgald Spy", "707c588b8f41")
def stromgald_spy() -> Ability:
    shown = Apply(
        cards_in(HAND, Recall(Memory.THOSE, "that player")),
        (Shown(publicly=True),),
        AsLongAs(Exists(Within(THIS, BATTLEFIELD))),
    )
    spying = sequence(Choose(singling_out(DefendingPlayer())), shown)
    return Triggered(
        On(EventKind.UNBLOCKED, THIS),
        Attempt(spying, then=ruling_for(THIS, RuleKey.ASSIGNS_NO_DAMAGE)),
    )


@written("Glyph of Reincarnation", "492e8a6358fb")
def glyph_of_reincarnation() -> Ability:
    blocked = creatures_that(Did(On(EventKind.BLOCK, Targeted(0), Tested())))
    dead = CountOf(Those(Recall(Verb.DESTROYED), Did(dies(Tested()))))
    cards = Some(
        cards_in(GRAVEYARD, ActivePlayer(), all_of(HasType(CREATURE), IsA(Sort.CARD))), dead, dead
    )
    wall, back = Choose(said("object", "target Wall")), Put(cards, BATTLEFIELD, owner_controls=True)
    return Spell(sequence(wall, Destroy(blocked, regeneration=False), back))


@written("Feral Encounter", "da2f13f60b07")
def feral_encounter() -> Ability:
    dig = said(
        "instructions",
        "Look at the top five cards of your library. You may exile a creature card from"
        " among them. Put the rest on the bottom of your library in a random order. You"
        " may cast the exiled card this turn.",
    )
    bite = DealDamage(
        Target(0, YOUR_CREATURES),
        Target(1, said("group", "creatures you don't control"), ZERO),
        StatOf(Stat.POWER, Targeted(0)),
    )
    return Spell(sequence(dig, at_next(BEGIN_COMBAT, bite, THIS_TURN)))


@written("Glyph of Delusion", "a23babd9195d")
def glyph_of_delusion() -> Ability:
    blocked = Target(1, creatures_that(Did(On(EventKind.BLOCK, Targeted(0), Tested()))))
    glyphs = AddCounters(blocked, "glyph", StatOf(Stat.POWER, Targeted(1)))
    stuck = own(
        Ruling(RuleKey.DOESNT_UNTAP, condition=Both((TurnOf(YOU), Is(THIS, HasCounter("glyph")))))
    )
    fading = Triggered(AtStep(UPKEEP, YOU), TakeCounters(THIS, "glyph"))
    wall = Choose(Target(0, All(HasSubtype("Wall"))))
    return Spell(sequence(wall, glyphs, Apply(Targeted(1), (Grant((stuck, fading)),))))


@written("Moment of Silence", "4a63c1eef85d")
def moment_of_silence() -> Ability:
    return Spell(ruling_for(Target(0, EVERYONE), RuleKey.SKIPS_ONE_COMBAT))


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


@written("Pollen Lullaby", "aa99816e841e")
def pollen_lullaby() -> Ability:
    fog = said("clause", "prevent all combat damage that would be dealt this turn")
    sleep = If(said("condition", "you win"), Freeze(held("creature", AnOpponent()), AnOpponent()))
    return Spell(sequence(fog, Choose(AnOpponent()), Clash(YOU, AnOpponent()), sleep))


@written("Demonfire", "2ac006b9f6b7")
def demonfire() -> tuple[Ability, ...]:
    hellbent = said("condition", "you have no cards in hand")
    blow = DealDamage(THIS, Targeted(0), X())
    burn = If(hellbent, changed(blow, preventable=False), blow)
    victims = creatures_that(Among(Recall(Verb.DAMAGED)))
    spell = Spell(
        sequence(
            Choose(said("mixed target", "any target")),
            burn,
            for_the_turn(Reroute(dies(victims), EXILE)),
        )
    )
    return Static(THIS, (Ruling(RuleKey.CANT_BE_COUNTERED, condition=hellbent),), zone=STACK), spell


@written("Ascent of the Worthy", "5ec756f92eb3")
def ascent_of_the_worthy() -> Ability:
    martyr = Choose(singling_out(Some(YOUR_CREATURES)))
    shelter = Apply(YOU, (Redirect(damage_to(YOUR_CREATURES), SINGLED_OUT),), UntilNext())
    return Triggered(WhenDone(), sequence(martyr, shelter))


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


@written("The Destined Thief", "05aca0f2fd9c")
def the_destined_thief() -> Ability:
    loot = said("instructions", "Draw a card, then discard a card.")
    hit = said(
        "event", "one or more creatures you control deal combat damage to one or more players"
    )
    return Triggered(hit, If(said("condition", "you have a full party"), Draw(YOU, Num(3)), loot))


@written("Sunfire Balm", "d1ce7e8064de")
def sunfire_balm() -> tuple[Ability, ...]:
    shield = said("clause", "prevent the next 1 damage that would be dealt to any target this turn")
    cycled = changed(
        said("ability", "When you cycle this card, draw a card."), effect=Attempt(shield)
    )
    return Spell(
        said("clause", "prevent the next 4 damage that would be dealt to any target this turn")
    ), cycled


@written("Lolth, Spider Queen", "415864801908")
def lolth_spider_queen() -> Ability:
    hit = On(
        EventKind.DAMAGE, OPPONENTS, YOUR_CREATURES, manner=Manner.COMBAT, once_per=Per.SUBJECT
    )
    lost = Tally(On(EventKind.LOSE_LIFE, player=SUBJECT), total=True)
    drain = Triggered(
        hit,
        LoseLife(SUBJECT, minus(Num(8), lost)),
        Compare(lost, Comparison.LESS_THAN, Num(8)),
        COMMAND,
    )
    emblem = GetEmblem(YOU, Face("Emblem", abilities=(drain,)))
    return loyalty(said("loyalty cost", "-8"), emblem)


@written("Megatron, Tyrant // Megatron, Destructive Force", "eba711d26577")
def megatron_tyrant() -> Ability:
    amount = StatOf(Stat.MANA_VALUE, Recall(Verb.SACRIFICED))
    blow = SpillDamage(THIS, Targeted(0), amount)
    shot = If(
        Compare(amount, Comparison.GREATER_THAN, LethalDamage(Targeted(0), THIS)),
        sequence(blow, Transform(THIS)),
        blow,
    )
    fire = Reflexive(Triggered(WhenDone(), sequence(Choose(Target(0, CREATURES)), shot)))
    return Triggered(
        On(EventKind.ATTACK, THIS), Attempt(said("clause", "sacrifice another artifact"), then=fire)
    )


@written("Volcano Hellion", "8f135829f270")
def volcano_hellion() -> Ability:
    due, *records = said("keyword", "echo {1}").parts
    due = rewrite(due.ability, PayEcho, lambda pay: changed(pay, times=LifeOf(YOU)))
    return Keyword("echo", (Finished(due), *records), "{X}, where X is your life total")


@written("Volcano Hellion", "2696f72ad854")
def volcano_hellion_2() -> Ability:
    blow = DealDamage(THIS, Union((YOU, Target(0, CREATURES))), X(), preventable=False)
    return Triggered(enters(THIS), sequence(said("clause", "choose a number"), blow))


@written("Territorial Hellkite", "d6c9237c90ce")
def territorial_hellkite() -> Ability:
    others = OtherPlayers(AttackedLastCombat(), OPPONENTS)
    must = Apply(THIS, (Ruling(RuleKey.MUST_ATTACK, ChosenPlayer()),), ThisCombat())
    hunt = If(Exists(others), sequence(ChoosePlayer(others, at_random=True), must), Tap(THIS))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), hunt)


@written("Arboria", "beead2e0198a")
def arboria() -> Ability:
    return Static(
        CREATURES, (Ruling(RuleKey.CANT_ATTACK, EVERYONE, Not(StirredLastTurn(OTHER_PARTY))),)
    )


@written("Wiitigo", "e92aa1bbd5fc")
def wiitigo() -> Ability:
    fought = Is(THIS, FoughtSinceUpkeep((State.BLOCKING, State.BLOCKED)))
    return Triggered(
        AtStep(UPKEEP, YOU), If(fought, AddCounters(THIS, "+1/+1"), TakeCounters(THIS, "+1/+1"))
    )


@written("Shape of the Wiitigo", "29de8a60f17a")
def shape_of_the_wiitigo() -> Ability:
    host = Attached()
    fought = Is(host, FoughtSinceUpkeep((State.ATTACKING, State.BLOCKING)))
    return Triggered(
        AtStep(UPKEEP, YOU), If(fought, AddCounters(host, "+1/+1"), TakeCounters(host, "+1/+1"))
    )
