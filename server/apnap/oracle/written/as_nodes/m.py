"""Entries for cards under M, before Mi."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import Guess, HasChosen
from apnap.engine.mechanics.instructions.coins import TAILS, FlipForEach
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import HIGH_BIDDER, BidLife, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import LandwalkOfEach
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.mana.other_players import CouldMakeAnyOf
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.mana.types import CouldProduce
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DEALER, DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.shared_damage import DivideDamage
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterChanged, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, HasTapAbility
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay, PayInstead
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    NOWHERE,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.arithmetic import PowerOfTwo
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    at_least,
)
from apnap.engine.phrases.counters import CantGetCounters
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import Nth
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ControllerOf, OtherPlayers
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import ExactColors, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttackedBy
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
from apnap.engine.phrases.stack import SingleTarget, Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import CastBefore, CastInTurn, SpellsCast, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.damage import InExcess
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, SACRIFICE_SELF, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said, surplus
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_EXILED,
    exile_from_top,
    kind_of,
    look_at,
    may_cast_free,
    to_bottom,
)


@written("Maddening Hex", "bb55523f02f2")
def maddening_hex() -> Ability:
    roll = said("instructions", "Roll a d6.")
    onward = Attach(THIS, Some(OtherPlayers(Attached(), OPPONENTS), at_random=True))
    return Triggered(
        said("trigger", "whenever enchanted player casts a noncreature spell"),
        sequence(roll, DealDamage(THIS, PLAYER, Recalled(Verb.ROLLED)), onward),
    )


@written("Mad Dog", "ee19c0d9b3c9")
def mad_dog() -> Ability:
    came = EitherEvent((Moves(THIS, to=BATTLEFIELD, player=YOU), On(EventKind.CONTROL, THIS, YOU)))
    idle = Both((said("condition", "~ didn't attack this turn"), Not(at_least(Tally(came)))))
    return Triggered(AtStep(END, YOU), SACRIFICE_SELF, idle)


@written("Mages' Contest", "517e72ffde31")
def mages_contest() -> Ability:
    rival = ControllerOf(Targeted(0))
    won = If(IsOneOf(HIGH_BIDDER, YOU), Counter(Targeted(0)))
    bidding = BidLife(Union((YOU, rival)), 1), LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER))
    return Spell(sequence(Choose(said("target", "target spell")), *bidding, won))


@written("Magewright's Stone", "5cee75d9f52c")
def magewrights_stone() -> Ability:
    return Activated(
        said("cost", "{1}, {T}"),
        Tap(Target(0, All(all_of(HasType(CREATURE), HasTapAbility()))), untap=True),
    )


@written("Magmatic Galleon", "92a5a3eb20fb")
def magmatic_galleon() -> Ability:
    hit = On(
        EventKind.DAMAGE,
        said("object", "creatures your opponents control"),
        manner=Manner.NONCOMBAT,
        once_per=Per.ALL,
    )
    return Triggered(InExcess(hit), said("instructions", "Create a Treasure token."))


@written("Magnigoth Treefolk", "899a72b8703e")
def magnigoth_treefolk() -> Ability:
    return own(LandwalkOfEach(said("object", "lands you control"), basic=True))


@written("Magus of the Balance", "48699b61dea7")
def magus_of_the_balance() -> Ability:
    lands, creatures = [Sacrifice(EVERYONE, surplus(held(kind))) for kind in ("land", "creature")]
    balance = sequence(lands, Discard(EVERYONE, surplus(cards_in(HAND))), creatures)
    return Activated(said("cost", "{4}{W}, {T}, Sacrifice this creature"), balance)


@written("Make an Example", "0f81ec219b2b")
def make_an_example() -> Ability:
    piles = SeparateEach(OPPONENTS, held("creature"))
    return Spell(sequence(piles, PickPile(OPPONENTS, YOU), Sacrifice(OPPONENTS, Nominees(ACTOR))))


@written("Malcolm, Keen-Eyed Navigator", "4955b1c8376c")
def malcolm_keen_eyed_navigator() -> Ability:
    hits = On(EventKind.DAMAGE, OPPONENTS, held("Pirate", YOU), once_per=Per.ALL)
    return Triggered(
        hits, changed(said("clause", "create a Treasure token"), amount=CountOf(SUBJECT))
    )


@written("Malik, Grim Manipulator", "dad30e511c5c")
def malik_grim_manipulator() -> Ability:
    theirs = Some(All(all_of(IS_CREATURE, ControlledBy(Targeted(0)))))
    picks = Nominate(Union((YOU, Targeted(0))), (theirs,), secret=True)
    return Triggered(
        THIS_ENTERS,
        sequence(
            Choose(said("player", "target opponent")), picks, Sacrifice(Targeted(0), Nominees())
        ),
    )


@written("Mana Clash", "d003f2f5894a")
def mana_clash() -> Ability:
    flips = FlipForEach(Union((YOU, Target(0, OPPONENTS))))
    return Finished(
        Spell(Process(sequence(flips, DealDamage(THIS, TAILS, ONE), If(Exists(TAILS), Again()))))
    )


@written("Mana Maze", "75fe88236215")
def mana_maze() -> Ability:
    latest = SuchThat(
        Compare(
            Plus(CastBefore(None, Tested(), EVERYONE), ONE),
            Comparison.EXACTLY,
            CountOf(SpellsCast(EVERYONE)),
        )
    )
    return Static(
        EVERYONE,
        (
            Ruling(
                RuleKey.CANT_CAST,
                All(Shares(Aspect.COLOR, Those(SpellsCast(EVERYONE), latest)), STACK),
            ),
        ),
    )


@written("Manascape Refractor", "60fcf607ade8")
def manascape_refractor() -> Ability:
    return Static(YOU, (SpendAs(abilities=AbilityKind(Among(THIS))),))


@written("Mana Web", "de63a6841643")
def mana_web() -> Ability:
    alike = all_of(
        HasType(LAND), ControlledBy(PLAYER), CouldMakeAnyOf(CouldProduce(SUBJECT, ANY_TYPE))
    )
    return Triggered(
        said("tapping", "a land an opponent controls is tapped for mana"), Tap(All(alike))
    )


@written("Mangara, the Diplomat", "26a7d3a6adba")
def mangara_the_diplomat() -> Ability:
    victim = AttackedBy(Tested())
    at_you = Either((IsOneOf(victim, YOU), Is(victim, held("planeswalker", YOU).what)))
    two = at_least(CountOf(Those(SUBJECT, SuchThat(at_you))), Num(2))
    return Triggered(said("event", "an opponent attacks"), Draw(YOU, ONE), two)


@written("Manifold Insights", "7403cf053bab")
def manifold_insights() -> Ability:
    pick = InTurn(Choose(Some(Those(REST, Non(HasType(LAND))))), OPPONENTS)
    return Spell(
        sequence(look_at(Num(10), reveal=True), pick, Put(THE_CHOSEN, HAND), to_bottom(PILE))
    )


@written("Marina Vendrell", "d1a04519693e")
def marina_vendrell() -> Ability:
    return Activated(
        said("cost", "{T}"),
        LockOrUnlock(said("target", "target Room you control")),
        activation=AS_A_SORCERY,
    )


@written("Marshland Bloodcaster", "823fefcdcbfb")
def marshland_bloodcaster() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("price", "life equal to its mana value"))
    spells = said("priced", "spell you cast")
    return Activated(
        said("cost", "{1}{B}, {T}"), NextSpell(spells, rules=(PayInstead(CastInTurn(spells), way),))
    )


@written("Master Biomancer", "68f19c94b09e")
def master_biomancer() -> Ability:
    counters = EnterWith(PLUS_ONE, StatOf(Stat.POWER, THIS))
    mutant = EnterChanged((AddTypes(0, ("Mutant",)),))
    return own(
        AsEnters(said("group", "each other creature you control"), sequence(counters, mutant))
    )


@written("Master of Predicaments", "4e8b3a80f91f")
def master_of_predicaments() -> Ability:
    card = Recall(Memory.SET_ASIDE)
    guess = Guess(SUBJECT, card, HasStat(Stat.MANA_VALUE, Comparison.GREATER_THAN, Num(4)))
    wrong = If(said("fact", "they guessed wrong"), Attempt(CastNow(card, FREE_CAST)))
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        sequence(Choose(Some(cards_in(HAND, YOU))), If(Exists(card), sequence(guess, wrong))),
    )


@written("Master of the Wild Hunt", "325052435cdc")
def master_of_the_wild_hunt() -> Ability:
    wolves = Recall(Verb.TAPPED, "those Wolves")
    bites = DealDamage(wolves, said("object", "target creature"), StatOf(Stat.POWER, DEALER))
    back = As(
        ControllerOf(Targeted(0)),
        DivideDamage(Targeted(0), wolves, StatOf(Stat.POWER, Targeted(0))),
    )
    return Activated(
        said("cost", "{T}"),
        sequence(Tap(said("object", "untapped Wolf creatures you control")), bites, back),
    )


@written("Master of Winds", "03d6fa812c71")
def master_of_winds() -> Ability:
    sizes = OneOfMods((SetStats(Num(4), ONE), SetStats(ONE, Num(4))))
    return Triggered(
        said("trigger", "whenever you cast an instant, sorcery, or Wizard spell"),
        Attempt(Apply(THIS, (sizes,), THIS_TURN)),
    )


@written("Master's Guide-Mural // Master's Manufactory", "68531871beda")
def masters_guide_mural() -> Ability:
    entered = Tally(Moves(Union((THIS, All(HasType(ARTIFACT)))), to=BATTLEFIELD, player=YOU))
    return Activated(
        said("cost", "{T}"),
        said("instructions", "Create a 4/4 white and blue Golem artifact creature token."),
    ).instructed(condition=at_least(entered))


@written("Mathemagics", "38bcb1009875")
def mathemagics() -> Ability:
    return Spell(Draw(said("player", "target player"), PowerOfTwo(X())))


@written("Meddle", "12027481ce58")
def meddle() -> Ability:
    single = Is(Targeted(0), all_of(SingleTarget(), Targets(CREATURES)))
    return Spell(
        sequence(
            Choose(said("target", "target spell")),
            If(single, ChangeSoleTarget(Targeted(0), CREATURES)),
        )
    )


@written("Medomai's Prophecy", "140dfc107240")
def medomais_prophecy() -> Ability:
    first = On(EventKind.CAST, All(HasChosen(Chosen.NAME), STACK), player=YOU)
    return Triggered(WhenDone(), Delay(Triggered(Nth(first, 1), Draw(YOU, Num(2))), THIS_TURN))


@written("Meeting of the Five", "36109dbdd897")
def meeting_of_the_five() -> Ability:
    spells = all_of(IsA(Sort.SPELL), ExactColors(3))
    cast = Apply(THE_EXILED, (MayPlay(spells=spells),), THIS_TURN)
    mana = changed(
        said("clause", "add {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"), riders=(SpendOnly(spells=spells),)
    )
    return Spell(sequence(exile_from_top(Num(10)), cast, mana))


@written("Melira, the Living Cure", "87430ec7640e")
def melira_the_living_cure() -> Ability:
    poison = On(EventKind.PUT_COUNTERS, YOU, counter="poison")
    one = sequence(AddCounters(YOU, "poison"), Apply(YOU, (CantGetCounters("poison"),), THIS_TURN))
    return Finished(Static(YOU, (Instead(poison, Triggered(poison, one)),)))


@written("Melira, the Living Cure", "c556fd434a4b")
def melira_the_living_cure_2() -> Ability:
    saved = Choose(Target(0, All(all_of(HasType(CREATURE | ARTIFACT), Other()))))
    back = Triggered(dies(Targeted(0)), Put(SUBJECT, BATTLEFIELD, owner_controls=True))
    return Finished(Activated(said("cost", "Exile ~"), sequence(saved, Delay(back, THIS_TURN))))


@written("Memory Vampire", "b4169600e947")
def memory_vampire() -> Ability:
    mill = Mill(Target(0, EVERYONE, ZERO, None), Recalled(Memory.AMOUNT))
    card = Target(1, cards_in(GRAVEYARD, SUBJECT, kind_of("nonland card")))
    collect = Attempt(
        said("act", "collect evidence 9"),
        then=Reflexive(Triggered(WhenDone(), may_cast_free(card))),
    )
    return Finished(
        Triggered(
            On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), sequence(mill, collect)
        )
    )


@written("Memory Vessel", "fa3cef571222")
def memory_vessel() -> Ability:
    exile = Put(TopCards(ACTOR, Num(7)), EXILE, who=EVERYONE)
    own = As(
        EVERYONE, Apply(Those(PILE, OwnedBy(ACTOR)), (MayPlay(ACTOR, lands=True),), UntilNext())
    )
    spells = Ruling(RuleKey.CANT_CAST, All(CastFrom(HAND), STACK))
    lands = Ruling(RuleKey.CANT_PLAY_LANDS, All(IsA(Sort.CARD), HAND))
    effect = sequence(exile, own, Apply(EVERYONE, (spells, lands), UntilNext()))
    return Activated(said("cost", "{T}, Exile this artifact"), effect, activation=AS_A_SORCERY)


@written("Mercurial Transformation", "5766778ce408")
def mercurial_transformation() -> Ability:
    forms = (
        "Frog creature with base power and toughness 1/1",
        "Octopus creature with base power and toughness 4/4",
    )
    ways = [
        Apply(
            Targeted(0), said("mods", f"loses all abilities and becomes a blue {form}"), THIS_TURN
        )
        for form in forms
    ]
    return Spell(sequence(Choose(said("object", "target nonland permanent")), OneWay(tuple(ways))))
