"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.extras import NonzeroX
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.random_blocks import BlocksByPiles
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.tap import Freeze, Tap
from apnap.engine.mechanics.actions.venture import DungeonsCompleted
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import BorrowKeywords, BorrowTagged
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.control import (
    ControlAtRandom,
    ExchangeControl,
    SetController,
)
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.counted_uses import CountUse, TimesUsed
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn, OneOfMods
from apnap.engine.mechanics.continuous.ignoring import IgnoreEffect, Ignores
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.text import AllColorWords
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, IsChosen
from apnap.engine.mechanics.game.designations import HasStanding, Mark, UpkeepMana
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.restarting import Restart
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    HasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import MayExchangeRoll, Natural, RollDice, TimesRolled
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.noted_types import NoteTypeOf, TypesNoted
from apnap.engine.mechanics.instructions.noting import NotedNumber, NoteNumber
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, CountAs, Poll
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.keywords.phasing import PhaseOutUntilLeaves
from apnap.engine.mechanics.keywords.protection import LandwalkOfEach
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.layouts.rooms import UnlockedDoors
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counter_kinds import PutSameCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, CounterOfChoice, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.shared_counters import LendCounters
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined, OnEntry
from apnap.engine.mechanics.replacement.discarding import MayHideOnTop
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.prevention import PreventFromEach
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_limits import CostBan
from apnap.engine.mechanics.spells.particular_costs import MoreLoyalty
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    ActivationInstructions,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    CLEANUP,
    COMMAND,
    CREATURE,
    DRAW,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LEGENDARY,
    PERMANENT,
    PLANESWALKER,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.arithmetic import Least
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Either,
    Exists,
    Flagged,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.earlier_turns import CouldAttack
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, WhenAny
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.how_cast import SpentOnX
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated, Noted
from apnap.engine.phrases.off_battlefield import ELSEWHERE_IN_GAME, OffBattlefield
from apnap.engine.phrases.players import Attacked, ControllerOf, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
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
    Within,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, TallySources, Tested, TurnsTaken
from apnap.engine.phrases.under_way import BeingCast
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.sectors import SCULPTOR, SECTORS, OneSector
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.every_zone import everywhere
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, loyalty_ability, minus, said, sole_leader
from apnap.oracle.written.combat_parts import (
    EACH_ONE,
    IDLE_THIS_TURN,
    RULED,
    SINGLED_OUT,
    creatures_that,
    damage_to,
    for_the_turn,
    ruling_for,
    singling_out,
)
from apnap.oracle.written.copying_parts import STILL_EXILED, THE_TOKENS, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    in_place_of,
    kind_of,
)


@written("Grist, the Hunger Tide", "11ce2a70d36c")
def grist_the_hunger_tide() -> Ability:
    insect = (AddTypes(CREATURE, ("Insect",)), SetStats(ONE, ONE))
    return Static(THIS, insect, zone=ELSEWHERE_IN_GAME, everywhere=True)


@written("Birgi, God of Storytelling // Harnfel, Horn of Bounty", "3ce8d84a345a")
def birgi_god_of_storytelling() -> Ability:
    return Static(held("creature", YOU), (Ruling(RuleKey.BOASTS_TWICE, condition=TurnOf(YOU)),))


@written("Mutated Cultist", "e7a526282b33")
def mutated_cultist() -> Ability:
    holder = Target(0, Union((held("permanent", EVERYONE), OPPONENTS)), ZERO)
    less = said(
        "clause",
        "the next spell you cast this turn costs {1} less to cast for each counter"
        " removed this way",
    )
    cast = said("trigger", "when you cast this spell")
    return Triggered(cast, sequence(TakeCounters(holder, "", None), less))


@written("Karn Liberated", "2cef4ac27c31")
def karn_liberated() -> Ability:
    kept = Those(ExiledWith(), all_of(HasType(PERMANENT), Non(HasSubtype("Aura"))))
    return Finished(
        loyalty_ability("−14", sequence(Restart(singling_out(kept)), Put(SINGLED_OUT, BATTLEFIELD)))
    )


@written("March of Reckless Joy", "5cac0c39f72b")
def march_of_reckless_joy() -> Ability:
    lasts = said("duration", "until the end of your next turn")
    two = MayPlay(
        lands=True, condition=Compare(TimesUsed(), Comparison.LESS_THAN, Num(2)), linked=True
    )
    count = Triggered(On(EventKind.PERMITTED, source=THIS), CountUse(), immediate=True)
    return Spell(
        sequence(
            exile_from_top(X()), Apply(STILL_EXILED, (two,), lasts), Delay(count, lasts, once=False)
        )
    )


@written("Lazav, Wearer of Faces", "75ae7b527f50")
def lazav_wearer_of_faces() -> Ability:
    card = Choose(singling_out(Some(Those(ExiledWith(), kind_of("creature card")))))
    copy = Attempt(card, then=Apply(THIS, (BecomeCopy(SINGLED_OUT),), THIS_TURN))
    return Triggered(said("trigger", "whenever you sacrifice a Clue"), copy)


@written("Out of Time", "235472a644dd")
def out_of_time() -> Ability:
    untap = sequence(Tap(singling_out(CREATURES), untap=True), DefineX(CountOf(SINGLED_OUT)))
    gone = minus(X(), CountOf(Within(SINGLED_OUT, BATTLEFIELD)))
    return Triggered(
        THIS_ENTERS,
        sequence(untap, PhaseOutUntilLeaves(SINGLED_OUT), AddCounters(THIS, "time", gone)),
    )


@written("Mardu Siegebreaker", "a492d811b130")
def mardu_siegebreaker() -> Ability:
    copy = CreateCopy(YOU, ExiledWith(), tapped=True, how=(ArrivesAttacking(EACH_ONE),))
    ending = Delay(Triggered(AtStep(END, YOU), Sacrifice(YOU, THE_TOKENS)))
    return Triggered(
        On(EventKind.ATTACK, THIS), sequence(ForEach(Memory.EACH, OPPONENTS, copy), ending)
    )


@written("Fateful Tempest", "fcf849f95f3e")
def fateful_tempest() -> Ability:
    past, present = [Recalled((Memory.VOTE, word)) for word in ("past", "present")]
    burn = DealDamage(THIS, OPPONENTS, StatOf(Stat.MANA_VALUE, Recall(Verb.MILLED)))
    play = Apply(
        STILL_EXILED, (MayPlay(lands=True),), said("duration", "until the end of your next turn")
    )
    return Spell(
        sequence(Vote(("past", "present")), Mill(YOU, past), burn, exile_from_top(present), play)
    )


@written("Netherese Puzzle-Ward", "929474456fff")
def netherese_puzzle_ward() -> Ability:
    return Triggered(Natural(On(EventKind.ROLL, player=YOU)), Draw(YOU, ONE))


@written("Nihiloor", "510e296bd25b")
def nihiloor() -> Ability:
    free = all_of(IS_CREATURE, YOURS, Non(Status(State.TAPPED)), Non(Among(Nominees())))
    tapped = Nominees(EACH_ONE)
    weaker = HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, tapped))
    prey = Target(0, All(all_of(IS_CREATURE, ControlledBy(EACH_ONE), weaker)))
    steal = Apply(prey, (SetController(YOU),), said("duration", "for as long as you control ~"))
    each = If(
        Exists(Those(tapped, Among(Recall(Verb.TAPPED)))), Reflexive(Triggered(WhenDone(), steal))
    )
    choice = Nominate(OPPONENTS, (Some(All(free), ZERO),), chooser=YOU)
    return Triggered(
        THIS_ENTERS, sequence(choice, Tap(Nominees()), ForEach(Memory.EACH, OPPONENTS, each))
    )


@written("Nihiloor", "7091fb5d6fbe")
def nihiloor_2() -> Ability:
    attack = On(EventKind.ATTACK, All(all_of(IS_CREATURE, OwnedBy(OPPONENTS))), player=YOU)
    return Triggered(attack, sequence(GainLife(YOU, Num(2)), LoseLife(OwnerOf(SUBJECT), Num(2))))


@written("Yasharn, Implacable Earth", "f49aadde5be0")
def yasharn_implacable_earth() -> Ability:
    return Static(EVERYONE, (CostBan(Non(HasType(LAND))),))


@written("Carth the Lion", "adc628782cdf")
def carth_the_lion() -> Ability:
    return Static(YOU, (MoreLoyalty(1),))


@written("Domri, Chaos Bringer", "c18a4f917dbf")
def domri_chaos_bringer() -> Ability:
    riot = WhenSpent(kind_of("creature spell"), said("mod", "has riot"))
    return loyalty_ability("+1", AddMana(YOU, ((RED,), (GREEN,)), riders=(riot,)))


@written("Sphinx's Decree", "6e59fa464d1b")
def sphinxs_decree() -> Ability:
    ban = Ruling(RuleKey.CANT_CAST, said("object", "instant or sorcery spells"))
    return Spell(ForEach(Memory.EACH, OPPONENTS, DuringNextTurn(EACH_ONE, EACH_ONE, (ban,))))


@written("Gonti, Night Minister", "92ddb6a8ecfe")
def gonti_night_minister() -> Ability:
    borrowed_spell = SuchThat(Not(IsOneOf(OwnerOf(Tested()), ControllerOf(Tested()))))
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), borrowed_spell), STACK))
    return Triggered(cast, changed(said("act", "create a Treasure token"), who=PLAYER))


@written("Narset Transcendent", "33fdec288ece")
def narset_transcendent() -> Ability:
    cast = said("trigger", "whenever you cast an instant or sorcery spell from your hand")
    return loyalty_ability(
        "−2", Delay(Triggered(cast, Apply(SUBJECT, said("mod", "has rebound"))), THIS_TURN)
    )


@written("Diligent Farmhand", "8291cd0e45f9")
def diligent_farmhand() -> Ability:
    burst = All(Named("Muscle Burst"), STACK)
    return Static(THIS, (Ruling(RuleKey.COUNTS_AS_NAMESAKE, burst),), zone=GRAVEYARD)


@written("Keys to the House", "346f6dc2f46c")
def keys_to_the_house() -> Ability:
    door = LockOrUnlock(said("target", "target Room you control"))
    return Activated(said("cost", "{3}, {T}, Sacrifice ~"), door, activation=AS_A_SORCERY)


@written("Nathan Drake, Treasure Hunter", "739582b7e02e")
def nathan_drake_treasure_hunter() -> Ability:
    spells = Ruling(RuleKey.SPENDS_MANA_AS_ANY_COLOR, said("object", "spells you don't own"))
    sources = said("object", "permanents you control but don't own")
    return Static(YOU, (spells, Ruling(RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES, sources)))


@written("Rakdos Augermage", "c0a3a9619403")
def rakdos_augermage() -> Ability:
    foe, yours, theirs = Targeted(0), cards_in(HAND, YOU), cards_in(HAND, Targeted(0))
    first = (
        Look(YOU, yours, reveal=True),
        As(foe, Choose(singling_out(Some(yours)))),
        Discard(YOU, SINGLED_OUT),
    )
    second = (
        Look(foe, theirs, reveal=True),
        Choose(singling_out(Some(theirs))),
        Discard(foe, SINGLED_OUT),
    )
    effect = sequence(Choose(Target(0, OPPONENTS)), *first, *second)
    return Finished(Activated(said("cost", "{T}"), effect, activation=AS_A_SORCERY))


@written("Aurelia's Fury", "79085618926b")
def aurelias_fury() -> Ability:
    fury = said(
        "instructions",
        "~ deals X damage divided as you choose among any number of targets. Tap each"
        " creature dealt damage this way.",
    )
    hurt = PlayersWho(EVERYONE, IsOneOf(ACTOR, Recall(Verb.DAMAGED, "those dealt damage this way")))
    return Spell(
        sequence(fury, Apply(hurt, said("player mod", "can't cast noncreature spells"), THIS_TURN))
    )


@written("Tariff", "32f2fb19bd2d")
def tariff() -> Ability:
    theirs = held("creature")
    dearest = All(all_of(theirs.what, Extreme(Stat.MANA_VALUE, greatest=True, among=theirs)))
    toll = Attempt(PayManaCost(Nominees(ACTOR)), ACTOR, otherwise=CountAs("not to pay"))
    each = ForEach(Memory.EACH, EVERYONE, sequence(Nominate(ACTOR, (Some(dearest),)), toll))
    return Finished(Spell(sequence(each, Sacrifice(Answered("not to pay"), Nominees(ACTOR)))))


@written("Scheming Fence", "388d7e9b5804")
def scheming_fence() -> Ability:
    return Static(Within(OnEntry(), BATTLEFIELD), (Ruling(RuleKey.CANT_ACTIVATE),))


@written("Scheming Fence", "87c85c94e36a")
def scheming_fence_2() -> Ability:
    taken = BorrowSome(
        Within(OnEntry(), BATTLEFIELD), AbilityKind(but=Tag.LOYALTY), (OwnCost(SpendAs()),)
    )
    return own(taken)


@written("Queen Kayla bin-Kroog", "c7d93a731aff")
def queen_kayla_bin_kroog() -> Ability:
    cards = Within(Recall(Verb.DISCARDED), GRAVEYARD | EXILE)
    kinds = [kind_of(f"artifact or creature card with mana value {value}") for value in (1, 2, 3)]
    back = Put(Union(tuple([Some(Those(cards, kind), ZERO) for kind in kinds])), BATTLEFIELD)
    effect = sequence(Discard(YOU, cards_in(HAND)), Draw(YOU, Recalled(Verb.DISCARDED)), back)
    return Activated(said("cost", "{4}, {T}"), effect, activation=AS_A_SORCERY)


@written("Urabrask, Heretic Praetor", "621f68a526ff")
def urabrask_heretic_praetor() -> Ability:
    draw = On(EventKind.DRAW, player=PLAYER)
    exile = Put(TopCards(PLAYER), EXILE, who=PLAYER)
    impulse = sequence(exile, Apply(STILL_EXILED, (MayPlay(PLAYER, lands=True),), THIS_TURN))
    return Finished(
        Triggered(
            AtStep(UPKEEP, OPPONENTS),
            for_the_turn(Instead(draw, Triggered(draw, impulse), once=True)),
        )
    )


@written("Dune Chanter", "c74d2505c3da")
def dune_chanter() -> tuple[Ability, ...]:
    cards = OffBattlefield(all_of(kind_of("land card"), OwnedBy(YOU)))
    return tuple(everywhere((held("land", YOU), cards), (AddTypes(0, ("Desert",)),)))


@written("Illuna, Apex of Wishes", "56676ca9813b")
def illuna_apex_of_wishes() -> Ability:
    dig = DigUntil(YOU, kind_of("nonland permanent card"), exile=True)
    ways = OneWay((Put(THE_FOUND, BATTLEFIELD), Put(THE_FOUND, HAND)))
    return Triggered(On(EventKind.MUTATE, THIS), sequence(dig, ways))


@written("Altar of the Wretched // Wretched Bonemass", "a092d311bfa9")
def altar_of_the_wretched() -> Ability:
    names = "flying, first strike, double strike, deathtouch, haste, hexproof, indestructible"
    names += ", lifelink, menace, protection, reach, trample, vigilance"
    return own(BorrowKeywords(CraftedWith(), tuple(names.split(", "))))


@written("Airtight Alibi", "45996e05c670")
def airtight_alibi() -> Ability:
    return Static(
        Attached("enchanted creature"),
        (*said("mod", "gets +2/+2"), Ruling(RuleKey.CANT_BE_SUSPECTED)),
    )


@written("Ral and the Implicit Maze", "dabb6a49dfd7")
def ral_and_the_implicit_maze() -> Ability:
    grow = Triggered(
        said("trigger", "whenever you cast a noncreature spell"), AddCounters(THIS, "+1/+1")
    )
    weird = Face(
        "Spellgorger Weird", said("mana", "{2}{R}"), RED, 0, CREATURE, ("Weird",), (grow,), 2, 2
    )
    return Triggered(WhenDone(), Create(YOU, weird))


@written("Kasmina, Enigma Sage", "55c94e013cac")
def kasmina_enigma_sage() -> Ability:
    return Static(held("other planeswalker", YOU), (BorrowTagged(THIS, Tag.LOYALTY),))


@written("Case of the Burning Masks", "2cb9ae191e77")
def case_of_the_burning_masks() -> Ability:
    sources = at_least(TallySources(On(EventKind.DAMAGE, player=YOU)), Num(3))
    unsolved = Not(at_least(Noted(Designation.SOLVED)))
    return Triggered(AtStep(END, YOU), Mark(THIS, Designation.SOLVED), Both((sources, unsolved)))


@written("Loot Dispute", "4c75dcd8f6fe")
def loot_dispute() -> Ability:
    holder = PlayersWho(EVERYONE, HasStanding(ACTOR, Designation.INITIATIVE))
    attack = On(EventKind.ATTACK, source=holder, player=YOU, once_per=Per.ALL)
    return Triggered(attack, said("clause", "create a Treasure token"))


@written("Nicol Bolas, God-Pharaoh", "fcdd08c94514")
def nicol_bolas_god_pharaoh() -> Ability:
    victim = Target(0, Union((OPPONENTS, held("creature or planeswalker", OPPONENTS))))
    return loyalty_ability("−4", DealDamage(THIS, victim, Num(7)))


@written("Tevesh Szat, Doom of Fools", "efc721ed9075")
def tevesh_szat_doom_of_fools() -> Ability:
    commander = IsA(Sort.COMMANDER)
    seize = Apply(All(commander), (SetController(YOU),))
    return loyalty_ability("−10", sequence(seize, Put(All(commander, COMMAND), BATTLEFIELD)))


@written("Balduvian Fallen", "492651a60ea8")
def balduvian_fallen() -> Ability:
    return Triggered(
        On(EventKind.PAY_UPKEEP, THIS),
        Apply(THIS, (Pump(UpkeepMana(BLACK | RED), ZERO),), THIS_TURN),
    )


@written("Season of the Witch", "3f9518cac280")
def season_of_the_witch() -> Ability:
    idle = creatures_that(Non(Status(State.TAPPED)), IDLE_THIS_TURN, CouldAttack())
    return Triggered(AtStep(END, EVERYONE), Destroy(idle))


@written("Ellywick Tumblestrum", "15503190c1ea")
def ellywick_tumblestrum() -> Ability:
    bonus = times(Num(2), DungeonsCompleted())
    mods = (*said("mod", "have trample and haste"), Pump(bonus, bonus))
    emblem = Face("Emblem", abilities=(Static(held("creature", YOU), mods, zone=COMMAND),))
    return loyalty_ability("−7", GetEmblem(YOU, emblem))


@written("Rat King, Verminister", "39ef3f5793f2")
def rat_king_verminister() -> Ability:
    card = Choose(Target(0, cards_in(GRAVEYARD, YOU, kind_of("creature card"))))
    kin = cards_in(GRAVEYARD, YOU, any_of(Among(Targeted(0)), Shares(Aspect.NAME, Targeted(0))))
    return Activated(
        said("cost", "{T}, Sacrifice three Rats"),
        sequence(card, Put(kin, BATTLEFIELD, tapped=True)),
    )


@written("Undercellar Sweep", "dbf23707d3e8")
def undercellar_sweep() -> Ability:
    holder = HasStanding(Union((YOU, Attacked())), Designation.INITIATIVE)
    soldiers = said(
        "clause", "create two 1/1 white Soldier creature tokens that are tapped and attacking"
    )
    return Triggered(said("trigger", "whenever you attack"), soldiers, holder)


@written("Bamboozling Beeble", "bb3601200ce9")
def bamboozling_beeble() -> Ability:
    return Activated(
        said("cost", "{1}, {T}"), ruling_for(Target(0, EVERYONE), RuleKey.EXTRA_DIE_ONCE)
    )


@written("Juxtapose", "b30268a11661")
def juxtapose() -> Ability:
    steps: list[Effect] = [Choose(Target(0, EVERYONE))]
    for kind in ("creature", "artifact"):
        theirs = held(kind)
        dearest = Some(
            All(all_of(theirs.what, Extreme(Stat.MANA_VALUE, greatest=True, among=theirs)))
        )
        steps += [
            Choose(singling_out(dearest)),
            As(Targeted(0), Choose(Remember(Memory.OTHER, dearest))),
        ]
        steps.append(ExchangeControl(Union((SINGLED_OUT, Recall(Memory.OTHER, "theirs")))))
    return Finished(Spell(sequence(*steps)))


@written("Farideh, Devil's Chosen", "7dd3485848f6")
def farideh_devils_chosen() -> Ability:
    wings = said("clause", "~ gains flying and menace until end of turn")
    luck = If(at_least(TimesRolled(10)), Draw(YOU, ONE))
    return Triggered(said("trigger", "whenever you roll one or more dice"), sequence(wings, luck))


@written("Kav Landseeker", "5e2a7206cb77")
def kav_landseeker() -> Ability:
    later = While(AtStep(END, YOU), Compare(TurnsTaken(), Comparison.GREATER_THAN, X()))
    ending = Delay(Triggered(later, Sacrifice(YOU, THE_TOKENS)), UntilNext(through=True))
    return Triggered(
        THIS_ENTERS,
        sequence(said("clause", "create a Lander token"), DefineX(TurnsTaken()), ending),
    )


@written("Soul Burn", "e05c53b9a41a")
def soul_burn() -> Ability:
    victim, dealt = Targeted(0), Recalled(Verb.DAMAGED)
    before = Plus(LifeOf(victim), CountersOn("loyalty", victim))
    limited = Either((IsOneOf(victim, EVERYONE), Is(victim, HasType(PLANESWALKER))))
    toughness = Depending(Is(victim, IS_CREATURE), StatOf(Stat.TOUGHNESS, victim), dealt)
    gain = Least((dealt, SpentOnX(BLACK), Depending(limited, NotedNumber(), dealt), toughness))
    target = Choose(changed(said("recipient", "any target"), slot=0))
    return Finished(
        Spell(
            sequence(target, NoteNumber(before), DealDamage(THIS, victim, X()), GainLife(YOU, gain))
        )
    )


@written("Rose, Cutthroat Raider", "bf48eefae8b2")
def rose_cutthroat_raider() -> Ability:
    attacked = TallySources(On(EventKind.ATTACK, source=OPPONENTS, player=YOU))
    junk = changed(said("act", "create a Junk token"), who=YOU, amount=attacked)
    return Triggered(
        said("trigger", "at end of combat on your turn"),
        junk,
        said("condition", "you attacked this turn"),
    )


@written("Lynde, Cheerful Tormentor", "805976471f2d")
def lynde_cheerful_tormentor() -> Ability:
    curse = Choose(singling_out(Some(All(all_of(HasSubtype("Curse"), AttachedTo(YOU))))))
    draw = If(Is(SINGLED_OUT, AttachedTo(OPPONENTS)), Draw(YOU, Num(2)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(curse, then=sequence(Attach(SINGLED_OUT, Some(OPPONENTS)), draw)),
    )


@written("Seeds of Innocence", "8d0a583af47d")
def seeds_of_innocence() -> Ability:
    wreck = Destroy(singling_out(said("object", "all artifacts")), regeneration=False)
    amends = GainLife(ControllerOf(EACH_ONE), StatOf(Stat.MANA_VALUE, EACH_ONE))
    return Spell(sequence(wreck, ForEach(Memory.EACH, SINGLED_OUT, amends)))


@written("Giant Slug", "f5a847f5188f")
def giant_slug() -> Ability:
    walk_there = sequence(
        ChooseWord(WordSort.BASIC_LAND_TYPE), Apply(THIS, (LandwalkOfEach(),), THIS_TURN)
    )
    return Activated(said("cost", "{5}"), Delay(Triggered(AtStep(UPKEEP, YOU), walk_there)))


@written("Nahiri's Lithoforming", "54f4e8a0a0de")
def nahiris_lithoforming() -> Ability:
    words = (
        "Sacrifice X lands. For each land sacrificed this way, draw a card. You may play X"
        " additional lands this turn."
    )
    return Spell(
        sequence(
            said("instructions", words), for_the_turn(AsEnters(held("land", YOU), EnterTapped()))
        )
    )


@written("Mind Grind", "89cf7bfcd7c7")
def mind_grind() -> tuple[Ability, ...]:
    dig = DigUntil(OPPONENTS, kind_of("land card"), X())
    return NonzeroX(), Spell(sequence(dig, Put(Recall(Verb.REVEALED), GRAVEYARD)))


@written("Eiganjo Uprising", "a3ce18854f13")
def eiganjo_uprising() -> Ability:
    samurai = said("act", "create X 2/2 white Samurai creature tokens with vigilance")
    rush = Apply(THE_TOKENS, said("mod", "gain menace and haste"), THIS_TURN)
    theirs = changed(samurai, who=OPPONENTS, amount=minus(X(), ONE))
    return Spell(sequence(changed(samurai, who=YOU), rush, theirs))


@written("Molten Sentry", "bfb783a5ab57")
def molten_sentry() -> Ability:
    heads = EnterDefined((SetStats(Num(5), Num(2)), *said("mod", "has haste")))
    tails = EnterDefined((SetStats(Num(2), Num(5)), *said("mod", "has defender")))
    flip = sequence(FlipCoins(YOU, called=False), If(Flipped(won=True), heads, tails))
    return own(AsEnters(THIS, flip))


@written("Truth or Consequences", "06830de97321")
def truth_or_consequences() -> Ability:
    truth, consequences = [Recalled((Memory.VOTE, word)) for word in ("truth", "consequences")]
    vote = Vote(("truth", "consequences"), secret=True)
    blow = DealDamage(THIS, ChosenPlayer(), times(Num(3), consequences))
    return Spell(sequence(vote, Draw(YOU, truth), ChoosePlayer(OPPONENTS, at_random=True), blow))


@written("Vedalken Squirrel-Whacker", "f3b40d071964")
def vedalken_squirrel_whacker() -> Ability:
    rolled = Recalled(Verb.ROLLED)
    size = EnterDefined((SetStats(X(), minus(rolled, X())),))
    return Finished(
        own(AsEnters(THIS, sequence(RollDice(YOU), DefineX(rolled), RollDice(YOU), size)))
    )


@written("Vedalken Squirrel-Whacker", "30987aaf9697")
def vedalken_squirrel_whacker_2() -> Ability:
    return Static(YOU, (MayExchangeRoll(),))


@written("Teferi, Who Slows the Sunset", "0474262e226f")
def teferi_who_slows_the_sunset() -> Ability:
    kinds = (ARTIFACT, CREATURE, LAND)
    targets = Union(
        tuple([Target(slot, All(HasType(kind)), ZERO) for slot, kind in enumerate(kinds)])
    )
    each = Union(tuple([Targeted(slot) for slot in range(len(kinds))]))
    turn = Tap(Those(each, YOURS), untap=True), Tap(Those(each, Non(YOURS)))
    return Finished(loyalty_ability("+1", sequence(Choose(targets), *turn, GainLife(YOU, Num(2)))))


@written("Teferi, Who Slows the Sunset", "39739fdfda40")
def teferi_who_slows_the_sunset_2() -> Ability:
    untap = Static(held("permanent", YOU), (Ruling(RuleKey.UNTAPS_FOR_OTHERS),), zone=COMMAND)
    draw = Triggered(AtStep(DRAW, OPPONENTS), Draw(YOU, ONE), zone=COMMAND, immediate=True)
    return loyalty_ability("−7", GetEmblem(YOU, Face("Emblem", abilities=(untap, draw))))


@written("Master of Ceremonies", "aa22a9ce7527")
def master_of_ceremonies() -> Ability:
    gifts = {
        "money": "create a Treasure token",
        "friends": "create a 1/1 green and white Citizen creature token",
        "secrets": "draw a card",
    }
    both = Union((YOU, EACH_ONE))
    rounds = [
        ForEach(Memory.EACH, Answered(word), changed(said("act", gift), who=both))
        for word, gift in gifts.items()
    ]
    return Triggered(AtStep(UPKEEP, YOU), sequence(Poll(OPPONENTS, tuple(gifts)), *rounds))


@written("Cone of Cold", "ac6c221c0f4e")
def cone_of_cold() -> Ability:
    theirs = held("creature", OPPONENTS)
    tap = If(at_least(TimesRolled(1, 20)), Tap(theirs))
    freeze = If(at_least(TimesRolled(10, 20)), Freeze(theirs))
    chill = If(
        at_least(TimesRolled(20, 20)), Apply(YOU, (AsEnters(theirs, EnterTapped()),), UntilNext())
    )
    return Spell(sequence(RollDice(YOU, 20), tap, freeze, chill))


@written('"Name Sticker" Goblin', "db353cd3a70d")
def name_sticker_goblin() -> Ability:
    few = Compare(
        CountOf(All(all_of(IS_CREATURE, YOURS, Named('"Name Sticker" Goblin')))),
        Comparison.AT_MOST,
        Num(9),
    )
    rows = {(1, 6): 4, (7, 14): 5, (15, 20): 6}
    mana = [
        If(at_least(TimesRolled(*span)), AddMana(YOU, ((RED,),), amount=Num(n)))
        for span, n in rows.items()
    ]
    arrives = Moves(THIS, ANYWHERE & ~(GRAVEYARD | EXILE), BATTLEFIELD)
    return Triggered(
        arrives, sequence(RollDice(YOU, 20), *mana), Both((Exists(Within(THIS, BATTLEFIELD)), few))
    )


@written("Lightstall Inquisitor", "25e96f5dd1d5")
def lightstall_inquisitor() -> Ability:
    owner = OwnerOf(RECIPIENT)
    spell = MayPlay(owner, changed(PERMITTED, extra=Costs(ManaCost(1))))
    slowly = PERMITTED.provided(gains=(AsEnters(All(Among(THIS)), EnterTapped()),))
    land = MayPlay(owner, slowly, HasType(LAND), lands=True)
    exile = Put(Some(cards_in(HAND)), EXILE, who=OPPONENTS)
    return Triggered(THIS_ENTERS, sequence(exile, Apply(STILL_EXILED, (spell, land), WhileThere())))


@written("Leonin Arbiter", "e036f001677a")
def leonin_arbiter() -> tuple[Ability, ...]:
    ban = Static(EVERYONE, (Ruling(RuleKey.CANT_SEARCH, condition=Not(Ignores(RULED))),))
    anyone = ActivationInstructions(condition=Not(Ignores(YOU)), anyone=True)
    return ban, Activated(Costs(ManaCost(2)), IgnoreEffect(), activation=anyone, special=True)


@written("Damping Engine", "35e0a801ccdb")
def damping_engine() -> tuple[Ability, ...]:
    leader = sole_leader(CountOf(held("permanent")))
    ruled, yours = [Both((IsOneOf(who, leader), Not(Ignores(who)))) for who in (RULED, YOU)]
    spells = said("object", "artifact, creature, or enchantment spells")
    bans = (
        Ruling(RuleKey.CANT_PLAY_LANDS, condition=ruled),
        Ruling(RuleKey.CANT_CAST, spells, ruled),
    )
    limits = ActivationInstructions(condition=yours, anyone=True)
    way_out = Activated(
        said("cost", "Sacrifice a permanent"), IgnoreEffect(), activation=limits, special=True
    )
    return Static(EVERYONE, bans), way_out


@written("Central Elevator // Promising Stairs", "4e99b5055d5c")
def central_elevator() -> Ability:
    names = at_least(Variety(Aspect.NAME, held("Room", YOU)), Num(8))
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(said("clause", "surveil 1"), If(names, WinGame(YOU)))
    )


@written("Enduring Renewal", "170d92e01e1c")
def enduring_renewal() -> Ability:
    words = (
        "Reveal the top card of your library. If it's a creature card, put it into your"
        " graveyard. Otherwise, draw a card."
    )
    return in_place_of(On(EventKind.DRAW, player=YOU), words)


@written("Critical Hit", "a5e16ffddf15")
def critical_hit() -> tuple[Ability, ...]:
    twenty = Natural(On(EventKind.ROLL, player=YOU), 20)
    back = Triggered(twenty, Put(Within(THIS, GRAVEYARD), HAND), zone=GRAVEYARD)
    return Spell(said("clause", "target creature gains double strike until end of turn")), back


@written("Angry Mob", "2ea936707aa5")
def angry_mob() -> tuple[Ability, ...]:
    size = Plus(Num(2), CountOf(held("Swamp", OPPONENTS)))
    yours, others = SetStats(size, size), SetStats(Num(2), Num(2))
    return Static(THIS, (yours,), TurnOf(YOU)), Static(THIS, (others,), Not(TurnOf(YOU)))


@written("Capital Punishment", "3cf1b3de0d89")
def capital_punishment() -> Ability:
    death, taxes = [Recalled((Memory.VOTE, word)) for word in ("death", "taxes")]
    creatures, cards = Some(held("creature"), death, death), Some(cards_in(HAND), taxes, taxes)
    return Spell(
        sequence(
            Vote(("death", "taxes")), Sacrifice(OPPONENTS, creatures), Discard(OPPONENTS, cards)
        )
    )


@written("Bounty of the Hunt", "7c0e161f97d1")
def bounty_of_the_hunt() -> Ability:
    hunters = Target(0, CREATURES, ONE, Num(3), divide=Num(3))
    return Spell(LendCounters(hunters, PLUS_ONE, Num(3), CLEANUP))


@written("Scrambleverse", "681c1a6f6c2f")
def scrambleverse() -> Ability:
    nonlands = singling_out(said("object", "nonland permanents"))
    return Spell(sequence(ControlAtRandom(nonlands), Tap(SINGLED_OUT, untap=True)))


@written("Foul Emissary", "f36bd08f3427")
def foul_emissary() -> Ability:
    casting = BeingCast(all_of(IsA(Sort.SPELL), HasKeyword("emerge"), YOURS))
    horror = said("clause", "create a 3/2 colorless Eldrazi Horror creature token")
    return Triggered(While(said("trigger", "when you sacrifice ~"), casting), horror)


@written("Volo, Itinerant Scholar", "a060edee6c61")
def volo_itinerant_scholar() -> Ability:
    noting = Triggered(said("trigger", "whenever you cast a creature spell"), NoteTypeOf(SUBJECT))
    journal = Face(
        "Volo's Journal", None, 0, LEGENDARY, ARTIFACT, ("Book",), (Keyword("hexproof"), noting)
    )
    return Triggered(THIS_ENTERS, Create(YOU, journal))


@written("Volo, Itinerant Scholar", "057f8dfeba01")
def volo_itinerant_scholar_2() -> Ability:
    journal = Target(0, All(all_of(YOURS, Named("Volo's Journal"))))
    return Activated(
        said("cost", "{2}, {T}"), sequence(Choose(journal), Draw(YOU, TypesNoted(Targeted(0))))
    )


@written("Bold Plagiarist", "e3590a0be3f0")
def bold_plagiarist() -> Ability:
    own_creature = IsOneOf(ControllerOf(SUBJECT), PLAYER)
    put = On(EventKind.PUT_COUNTERS, CREATURES, player=OPPONENTS, once_per=Per.SUBJECT)
    return Triggered(While(put, own_creature), As(PLAYER, PutSameCounters(THIS)))


@written("Aragorn, Company Leader", "bf98109edb00")
def aragorn_company_leader() -> Ability:
    words = (
        "whenever the Ring tempts you, if you chose a creature other than ~ as your"
        " Ring-bearer, draw a card."
    )
    tempted: Triggered = said("triggered", words)
    return changed(
        tempted,
        effect=CounterOfChoice(THIS, ("first strike", "vigilance", "deathtouch", "lifelink")),
    )


@written("Aragorn, Company Leader", "03f2bb396fed")
def aragorn_company_leader_2() -> Ability:
    put = On(EventKind.PUT_COUNTERS, THIS, player=YOU, once_per=Per.SUBJECT)
    return Triggered(put, PutSameCounters(Target(0, others_of("creature"), ZERO), single=True))


@written("Bomb Squad", "c82b3703843e")
def bomb_squad() -> Ability:
    primed = WhenAny(creatures_that(HasCounter("fuse", amount=Num(4))))
    blast = DealDamage(SUBJECT, ControllerOf(SUBJECT), Num(4))
    return Triggered(primed, sequence(TakeCounters(SUBJECT, "fuse", None), Destroy(SUBJECT), blast))


@written("Ghostly Dancers", "5247980c03e5")
def ghostly_dancers() -> Ability:
    locked = SuchThat(Compare(UnlockedDoors(Tested()), Comparison.LESS_THAN, Num(2)))
    door = LockOrUnlock(Some(All(all_of(HasSubtype("Room"), YOURS, locked))), locks=False)
    back = Put(Some(cards_in(GRAVEYARD, YOU, kind_of("enchantment card"))), HAND)
    return Triggered(THIS_ENTERS, OneWay((back, door)))


@written("Lethal Throwdown", "efe0298061af")
def lethal_throwdown() -> Ability:
    modified = Flagged((Memory.COST_CHOSEN, 1), "the modified creature was sacrificed")
    return Spell(
        sequence(
            said("clause", "destroy target creature or planeswalker"), If(modified, Draw(YOU, ONE))
        )
    )


@written("The Master, Multiplied", "db17ab286957")
def the_master_multiplied() -> Ability:
    return Static(held("creature token", YOU), (Ruling(RuleKey.SAFE_FROM_OWN_TRIGGERS),))


@written("Swirl the Mists", "d5d663194e7a")
def swirl_the_mists() -> tuple[Ability, ...]:
    return tuple(
        everywhere((All(IsA(Sort.SPELL), STACK), All(HasType(PERMANENT))), (AllColorWords(),))
    )


@written("Avatar Aang // Aang, Master of Elements", "6e1be4141c24")
def avatar_aang() -> Ability:
    kinds = EventKind.WATERBEND, EventKind.EARTHBEND, EventKind.FIREBEND, EventKind.AIRBEND
    bends = tuple([On(kind, player=YOU) for kind in kinds])
    master = If(Both(tuple([at_least(Tally(bend)) for bend in bends])), Transform(THIS))
    return Triggered(EitherEvent(bends), sequence(Draw(YOU, ONE), master))


@written("Cover of Winter", "6c736bfc8f73")
def cover_of_winter() -> Ability:
    mine = Union((YOU, held("creature", YOU)))
    age = said("amount", "the number of age counters on ~")
    return own(PreventFromEach(damage_to(mine, CREATURES, combat=True), age))


@written("Camouflage", "9b98781cc9c4")
def camouflage() -> Ability:
    return Spell(Apply(EVERYONE, (BlocksByPiles(),), THIS_TURN))


@written("Psychic Paper", "68cd067c054f")
def psychic_paper() -> Ability:
    choices = sequence(ChooseName(("creature",)), ChooseWord(WordSort.CREATURE_TYPE))
    return Triggered(said("event", "~ becomes attached to a creature"), choices, immediate=True)


@written("Psychic Paper", "e03f4ecfcdc8")
def psychic_paper_2() -> Ability:
    (cloak,) = said("line", "Equipped creature has ward {1} and can't be blocked.")
    alias = IsChosen(HasChosen(Chosen.NAME)), IsChosen(HasChosen(Chosen.TYPE))
    renamed: Ability = changed(cloak, mods=(*cloak.mods, *alias))
    return renamed


@written("Ransack, the Lab", "6a1ecc6fa384")
def ransack_the_lab() -> tuple[Ability, ...]:
    look = (
        "Look at the top three cards of your library. Put one of them into your hand and the"
        " rest into your graveyard."
    )
    return Keyword("can be your commander"), Spell(said("instructions", look))


@written("Stand or Fall", "b8815c0bef5e")
def stand_or_fall() -> Ability:
    piles = SeparateEach(OPPONENTS, held("creature"), chooser=YOU), PickPile(OPPONENTS, ACTOR)
    ban = ruling_for(creatures_that(Non(Among(Nominees()))), RuleKey.CANT_BLOCK)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(*piles, ban)))


@written("Library of Leng", "036fac6f46ca")
def library_of_leng() -> Ability:
    discard = Moves(All(IsA(Sort.CARD), ANYWHERE), HAND, verb=Verb.DISCARDED, player=YOU)
    return Static(YOU, (MayHideOnTop(discard),))


@written("Space Beleren", "3c126ad29988")
def space_beleren() -> Ability:
    return Keyword(SCULPTOR, (own(Ruling(RuleKey.SCULPTS_SPACE)),))


@written("Space Beleren", "16bf65df2434")
def space_beleren_2() -> Ability:
    bans = [
        Apply(
            creatures_that(inside),
            (Ruling(RuleKey.CANT_BE_BLOCKED, creatures_that(Non(inside))),),
            THIS_TURN,
        )
        for inside in map(Designated, SECTORS)
    ]
    return loyalty_ability("+1", sequence(*bans))


@written("Space Beleren", "e96ca39badf2")
def space_beleren_3() -> Ability:
    return loyalty_ability("−1", AddCounters(OneSector(), PLUS_ONE))


@written("Space Beleren", "81f97d78b202")
def space_beleren_4() -> Ability:
    return loyalty_ability("−5", Destroy(OneSector()))


@written("Agent of Acquisitions", "8c00330a3cc2")
def agent_of_acquisitions() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Agent of Acquisitions", "eb2052c03c9b")
def agent_of_acquisitions_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Spy", "a040399242bf")
def cogwork_spy() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Lore Seeker", "12962d130602")
def lore_seeker() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Canal Dredger", "b5e8af593a5d")
def canal_dredger() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Illusionary Informant", "fab60eace00e")
def illusionary_informant() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Librarian", "2853e3327a64")
def cogwork_librarian() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Whispergear Sneak", "1628a906ef6c")
def whispergear_sneak() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Deal Broker", "9d9b821b1a8e")
def deal_broker() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Archdemon of Paliano", "1e5f153dd630")
def archdemon_of_paliano() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Leovold's Operative", "ec1500ffe455")
def leovolds_operative() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Tracker", "3170685543d0")
def cogwork_tracker() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Tracker", "dcf369ed5824")
def cogwork_tracker_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Paliano Vanguard", "1291b0fefdb1")
def paliano_vanguard() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Paliano Vanguard", "45f304782c6f")
def paliano_vanguard_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Noble Banneret", "07a9a302d9ee")
def noble_banneret() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Noble Banneret", "f9e549eacf0c")
def noble_banneret_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Animus of Predation", "2dc9955c84c6")
def animus_of_predation() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Animus of Predation", "7abde311bb30")
def animus_of_predation_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Spire Phantasm", "466fa8f456fd")
def spire_phantasm() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Spire Phantasm", "a9d4e3431d6b")
def spire_phantasm_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Pyretic Hunter", "8de4d5288791")
def pyretic_hunter() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Pyretic Hunter", "773f12159289")
def pyretic_hunter_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Lurking Automaton", "90d36ccd49df")
def lurking_automaton() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Grinder", "f67ab8347e2b")
def cogwork_grinder() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Grinder", "65230bc26f2e")
def cogwork_grinder_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Smuggler Captain", "2485c67a0d8d")
def smuggler_captain() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Aether Searcher", "e00c8d288fe4")
def aether_searcher() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Steamflogger Boss", "6940018ae3b6")
def steamflogger_boss() -> Ability:
    return OnlyIn(Variant.CONTRAPTIONS)


@written("Ichor Elixir", "10896595542f")
def ichor_elixir() -> Ability:
    return OnlyIn(Variant.PLANECHASE)


@written("Susan Foreman", "7d83f1a0c3d2")
def susan_foreman() -> Ability:
    return OnlyIn(Variant.PLANECHASE)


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


@written("Custodi Peacekeeper", "59daae43b632")
def custodi_peacekeeper() -> Ability:
    undrafted = said(
        "target", "target creature with power 0 or less"
    )  # no number was noted (107.2)
    return Activated(said("cost", "{W}, {T}"), Tap(undrafted))


@written("Smuggler Captain", "b8bbb282bc99")
def smuggler_captain_2() -> Ability:
    search = Search(YOU, YOU, ())  # undrafted, no name was noted
    return Triggered(THIS_ENTERS, Attempt(sequence(search, THEN_SHUFFLE)))


@written("Aether Searcher", "122e71752862")
def aether_searcher_2() -> Ability:
    search = Search(YOU, YOU, ())  # undrafted, no name was noted
    return Triggered(THIS_ENTERS, Attempt(sequence(search, THEN_SHUFFLE)))
