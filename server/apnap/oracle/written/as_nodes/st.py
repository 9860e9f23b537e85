"""Entries for cards under S, from St on."""

from __future__ import annotations

from apnap.engine.casting.extras import CastLimit
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, AddTypes, SetName
from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife, SetLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.past_spells import LastSource
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.mechanics.spells.retargeting import ExchangeForSpell
from apnap.engine.model.abilities import (
    NO_COST,
    Activated,
    CastWay,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    PERMANENT,
    RED,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Extreme, SomeAlike
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Exists, Is, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.earlier_turns import InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import CommanderCasts, ControllerOf, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.this_turn import Did, SpellsCast, Tested
from apnap.engine.phrases.triggerings import CausesTriggering, ThatTriggered
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, THIS_ENTERS, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, minus, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    may_cast_free,
    search_for,
)


@written("Stabilizer", "3d737f610e2c")
def stabilizer() -> Ability:
    return Static(EVERYONE, (CantActivate(AbilityKind(tag=Tag.CYCLING)),))


@written("Starlight Spectacular", "ca54b97890c0")
def starlight_spectacular() -> Ability:
    waiting = All(all_of(held("creature", YOU).what, Non(Among(Nominees()))))
    earlier = minus(CountOf(Nominees()), ONE)
    boost = Apply(Nominees(last=True), (Pump(earlier, earlier),), THIS_TURN)
    parade = Process(If(Exists(waiting), sequence(Nominate(YOU, (Some(waiting),)), boost, Again())))
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), parade))


@written("Starving Revenant", "9bea18dd50c4")
def starving_revenant() -> Ability:
    each = Repeat(Recalled(Memory.KEPT_ON_TOP), sequence(Draw(YOU, ONE), LoseLife(YOU, Num(3))))
    return Triggered(THIS_ENTERS, sequence(Scry(YOU, Num(2), surveil=True), each))


@written("Stench of Evil", "809913003801")
def stench_of_evil() -> Ability:
    holder = ControllerOf(Recall(Memory.EACH))
    toll = Attempt(Pay(said("cost", "{2}")), holder, otherwise=DealDamage(THIS, ACTOR, ONE))
    lands = Those(Recall(Verb.DESTROYED), HasType(LAND))
    return Spell(
        sequence(said("instructions", "Destroy all Plains."), ForEach(Memory.EACH, lands, toll))
    )


@written("Stenn, Paranoid Partisan", "7c4864733319")
def stenn_paranoid_partisan() -> Ability:
    return own(AsEnters(THIS, ChooseWord(WordSort.CARD_TYPE, barred=("creature", "land"))))


@written("Stick Together", "eea1efa42a60")
def stick_together() -> Ability:
    creatures = all_of(HasType(CREATURE), ControlledBy(ACTOR))
    roles = ("Cleric", "Rogue", "Warrior", "Wizard")  # 700.8
    party = tuple([Some(All(all_of(creatures, HasSubtype(role))), ZERO) for role in roles])
    return Spell(Sacrifice(EVERYONE, AllBut(All(creatures), party)))


@written("Stinging Study", "73ef8fb5524e")
def stinging_study() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), BATTLEFIELD | COMMAND)
    size = DefineX(StatOf(Stat.MANA_VALUE, Nominees()))
    return Finished(
        Spell(
            sequence(Nominate(YOU, (Some(commanders),)), size, Draw(YOU, X()), LoseLife(YOU, X()))
        )
    )


@written("Stolen Uniform", "e39fc2974a03")
def stolen_uniform() -> Ability:
    pair = Union(
        (said("object", "target creature you control"), said("object", "target Equipment"))
    )
    worn = Is(Targeted(1), AttachedTo(YOUR_CREATURES))
    lost = Delay(
        Triggered(On(EventKind.CONTROL, Targeted(1), player=YOU), Attach(Targeted(1), None), worn),
        UntilNext(EVERYONE),
    )
    return Spell(
        sequence(
            Choose(pair),
            Apply(Targeted(1), (SetController(YOU),), THIS_TURN),
            Attach(Targeted(1), Targeted(0)),
            lost,
        )
    )


@written("Storage Matrix", "400c1716f211")
def storage_matrix() -> Ability:
    return Static(
        EVERYONE, (Ruling(RuleKey.UNTAPS_ONE_TYPE, condition=said("condition", "~ is untapped")),)
    )


@written("Storrev, Devkarin Lich", "3cc4935695cf")
def storrev_devkarin_lich() -> Ability:
    fresh = Did(InThisCombat(Moves(Tested(), to=GRAVEYARD)))
    cards = cards_in(
        GRAVEYARD, YOU, all_of(said("one", "creature or planeswalker card").what(), Non(fresh))
    )
    hit = said("event", "~ deals combat damage to a player or planeswalker")
    return Triggered(hit, Put(Target(0, cards), HAND))


@written("Strength-Testing Hammer", "a84fee03166b")
def strength_testing_hammer() -> Ability:
    strongest = Extreme(Stat.POWER, greatest=True, among=said("group", "creatures"))
    swing = Apply(SUBJECT, (Pump(Recalled(Verb.ROLLED), ZERO),), THIS_TURN)
    effect = sequence(RollDice(YOU), swing, If(Is(SUBJECT, strongest), Draw(YOU, ONE)))
    return Triggered(said("event", "equipped creature attacks"), effect)


@written("Strict Proctor", "3d665019c3cf")
def strict_proctor() -> Ability:
    toll = Attempt(
        Pay(Costs(ManaCost(2))), ControllerOf(ThatTriggered()), otherwise=Counter(ThatTriggered())
    )
    return Finished(Triggered(CausesTriggering(All(HasType(PERMANENT))), toll))


@written("Stronghold Gambit", "197374822e0b")
def stronghold_gambit() -> Ability:
    creatures = Those(PILE, HasType(CREATURE))
    cheapest = Those(PILE, Extreme(Stat.MANA_VALUE, greatest=False, among=creatures))
    shown = Look(EVERYONE, Some(cards_in(HAND)), reveal=True)
    return Spell(sequence(shown, Put(cheapest, BATTLEFIELD, owner_controls=True)))


@written("Strong, the Brutish Thespian", "2dbba6a0bc40")
def strong_the_brutish_thespian() -> Ability:
    return Static(YOU, (Ruling(RuleKey.GAINS_FROM_RADIATION),))


@written("Study Hall", "4f7e45be6e1c")
def study_hall() -> Ability:
    commander = said("spells", "your commander")
    scry = Triggered(On(EventKind.CAST, All(commander, STACK)), Scry(YOU, CommanderCasts(SUBJECT)))
    mana = AddMana(YOU, palette=Colors(), riders=(WhenSpent(commander, ability=scry),))
    return Activated(said("cost", "{1}, {T}"), mana)


@written("Sudden Salvation", "06efc7c6f166")
def sudden_salvation() -> Ability:
    cards = said(
        "target",
        "up to three target permanent cards in graveyards that were put there"
        " from the battlefield this turn",
    )
    back = Put(cards, BATTLEFIELD, tapped=True, owner_controls=True)
    helped = PlayersWho(OPPONENTS, Is(Recall(Verb.PUT_IN_PLAY), ControlledBy(ACTOR)))
    return Spell(sequence(back, Draw(YOU, CountOf(helped))))


@written("Sudden Substitution", "c3c81c1cabbc")
def sudden_substitution() -> Ability:
    swap = ExchangeForSpell(
        said("target", "target noncreature spell"), said("target", "target creature")
    )
    return Spell(sequence(swap, Attempt(ChangeTargets(Targeted(0)), ControllerOf(Targeted(0)))))


@written("Suffocation", "ab7d86d43085")
def suffocation() -> tuple[Ability, ...]:
    burn = On(EventKind.DAMAGE, YOU, All(said("priced", "red instant or sorcery spell"), STACK))
    later = said("instructions", "Draw a card at the beginning of the next turn's upkeep.")
    return CastLimit(at_least(Tally(burn))), Spell(
        sequence(DealDamage(THIS, ControllerOf(LastSource(burn)), Num(4)), later)
    )


@written("Summon: Brynhildr", "98eb80a13248")
def summon_brynhildr() -> Ability:
    lore = at_least(Tally(On(EventKind.PUT_COUNTERS, THIS, player=YOU, counter="lore")))
    play = Apply(THE_EXILED, (MayPlay(lands=True, condition=lore),), WhileThere())
    return Triggered(WhenDone(), sequence(exile_from_top(), play))


@written("Summoner's Grimoire", "f2e4561e2207")
def summoners_grimoire() -> Ability:
    card = Recall(Memory.SET_ASIDE, "that card")
    charging = Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),))
    choice = Choose(Some(cards_in(HAND, YOU, said("one", "creature card").what())))
    summon = sequence(choice, If(Is(card, HasType(ENCHANTMENT)), charging, Put(card, BATTLEFIELD)))
    granted = Grant((Triggered(On(EventKind.ATTACK, THIS), Attempt(summon)),))
    return Static(Attached("equipped creature"), (AddTypes(subtypes=("Shaman",)), granted))


@written("Summoning Trap", "86933a6c47af")
def summoning_trap() -> tuple[Ability, ...]:
    yours = All(all_of(HasType(CREATURE), CastBy(YOU)), STACK)
    sprung = at_least(Tally(On(EventKind.COUNTER, yours, player=OPPONENTS)))
    look = said(
        "instructions",
        "Look at the top seven cards of your library. You may put a creature card from among them"
        " onto the battlefield. Put the rest on the bottom of your library in any order.",
    )
    return CastWay(WayToCast.ALTERNATIVE, NOWHERE, NO_COST, condition=sprung), Spell(look)


@written("Sundering Titan", "fff683dedfab")
def sundering_titan() -> Ability:
    choices = [Choose(Some(All(HasSubtype(name)))) for name in BASIC_LAND_TYPES]
    chosen = All(Among(Recall(Memory.SET_ASIDE, "the chosen lands")))
    moves = said("event", "~ enters or leaves the battlefield")
    return Triggered(moves, sequence(*choices, Destroy(chosen)))


@written("Sunforger", "e362fe92c085")
def sunforger() -> Ability:
    search = said(
        "instructions",
        "Search your library for a red or white instant card with mana value 4 or less.",
    )
    return Activated(
        said("cost", "{R}{W}, Unattach ~"), sequence(search, CastNow(PILE, FREE_CAST), Shuffle(YOU))
    )


@written("Sunglasses of Urza", "2841305ceeb9")
def sunglasses_of_urza() -> Ability:
    return Static(YOU, (SpendAs(WHITE, RED),))


@written("Superior Spider-Man", "53b223676f22")
def superior_spider_man() -> Ability:
    himself = (
        SetName("Superior Spider-Man"),
        SetStats(Num(4), Num(4)),
        AddTypes(0, ("Spider", "Human", "Hero")),
    )
    exile = Reflexive(Triggered(WhenDone(), Put(Recall(Verb.COPIED), EXILE)))
    return own(EnterAsCopy(said("group", "creature cards in graveyards"), himself, exile))


@written("Surge of Brilliance", "67710169f152")
def surge_of_brilliance() -> Ability:
    return Spell(
        Draw(
            YOU,
            CountOf(
                Those(SpellsCast(YOU), said("cast from", "from anywhere other than your hand"))
            ),
        )
    )


@written("Surge of Salvation", "43b93f7aa556")
def surge_of_salvation() -> Ability:
    hexproof = said(
        "instructions", "You and permanents you control gain hexproof until end of turn."
    )
    dark = All(HasColor(BLACK | RED), ANYWHERE)
    harm = On(EventKind.DAMAGE, said("group", "creatures you control"), dark)
    return Spell(sequence(hexproof, Apply(YOU, (Prevent(harm),), THIS_TURN)))


@written("Sway of the Stars", "4fe4b064fc8b")
def sway_of_the_stars() -> Ability:
    owned = All(OwnedBy(ACTOR), BATTLEFIELD | HAND | GRAVEYARD)
    away = Put(owned, LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    return Spell(sequence(away, Draw(EVERYONE, Num(7)), SetLife(EVERYONE, Num(7))))


@written("Sword of Hearth and Home", "81f8da49f8e0")
def sword_of_hearth_and_home() -> Ability:
    exile = Put(Target(0, All(all_of(IS_CREATURE, OwnedBy(YOU))), ZERO), EXILE)
    both = Put(Union((Within(THE_EXILED, EXILE), THE_FOUND)), BATTLEFIELD)
    hit = said("event", "equipped creature deals combat damage to a player")
    return Triggered(hit, sequence(exile, search_for("basic land card"), both, THEN_SHUFFLE))


@written("Sycorax Commander", "8d368486b364")
def sycorax_commander() -> Ability:
    fewer = minus(CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR))), ONE)
    wheel = sequence(Discard(ACTOR, cards_in(HAND)), Draw(ACTOR, fewer))
    return Triggered(
        enters(THIS),
        VillainousChoice(OPPONENTS, (wheel, DealDamage(THIS, ACTOR, CountOf(cards_in(HAND))))),
    )


@written("Synchronized Eviction", "1aa0e1443fd5")
def synchronized_eviction() -> tuple[Ability, ...]:
    less = OwnCost(
        ChangeCost(ManaCost(2), condition=SomeAlike(YOUR_CREATURES, Aspect.CREATURE_TYPE))
    )
    return less, Spell(
        said(
            "instructions",
            "Put target nonland permanent into its owner's library second from the top.",
        )
    )


@written("Synthesis Pod", "d51f33a2abc3")
def synthesis_pod() -> Ability:
    value = Plus(ONE, StatOf(Stat.MANA_VALUE, THE_EXILED))
    dig = DigUntil(Target(0, OPPONENTS), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, value))
    effect = sequence(dig, Put(THE_FOUND, EXILE), Shuffle(Targeted(0)), may_cast_free(THE_FOUND))
    return Activated(said("cost", "{1}{U/P}, {T}, Exile a spell you control"), effect)
