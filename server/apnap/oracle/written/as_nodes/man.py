"""Entries for cards under M, from Man to before Mat."""

from __future__ import annotations

from apnap.engine.combat.declaring import Directed
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.counted_uses import CountUse, TimesUsed
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.granting_controller import Granting, GrantNamingController
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, AddTypes
from apnap.engine.mechanics.game.turn_structure import EndCombat
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, Guess, HasChosen, WordSort
from apnap.engine.mechanics.instructions.coins import TAILS, FlipForEach
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.mana.other_players import CouldMakeAnyOf
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.mana.types import CouldProduce
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DEALER, DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import SetLife
from apnap.engine.mechanics.one_shot.shared_damage import DivideDamage
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import (
    AsEnters,
    EnterChanged,
    EnterTapped,
    EnterWith,
)
from apnap.engine.mechanics.replacement.prevention import SHIELDED, Redirect, Shield
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay, PayInstead
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    HAND,
    LAND,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Either,
    Exists,
    Is,
    IsOneOf,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttackedBy
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import (
    Arrived,
    CastBefore,
    CastInTurn,
    SpellsCast,
    SuchThat,
    Tested,
)
from apnap.engine.phrases.under_way import BeingActivated
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import HASTE, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import EACH_ONE, damage_to, ruling_for
from apnap.oracle.written.copying_parts import (
    STILL_EXILED,
    THE_TOKENS,
    draw_from_pile,
    pile_from_library,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    exile_from_top,
    kind_of,
    look_at,
    to_bottom,
)


@written("Mana Cache", "6e9645b9cb2b")
def mana_cache() -> Ability:
    early = Both((TurnOf(YOU), During(tuple(range(UNTAP, END)))))
    ability: Ability = said("activated", "Remove a charge counter from ~: Add {C}.").instructed(
        condition=early, anyone=True
    )
    return ability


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


@written("Mandate of Peace", "01922a63754f")
def mandate_of_peace() -> Ability:
    return Spell(
        sequence(said("instructions", "Your opponents can't cast spells this turn."), EndCombat())
    )


@written("Mangara's Tome", "e2d5ba854adc")
def mangaras_tome() -> Ability:
    return pile_from_library(5)


@written("Mangara's Tome", "7d27336d9736")
def mangaras_tome_2() -> Ability:
    return Activated(said("cost", "{2}"), Apply(YOU, (draw_from_pile(once=True),), THIS_TURN))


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


@written("Maralen, Fae Ascendant", "9d7b3819b4a4")
def maralen_fae_ascendant() -> Ability:
    cards = All(all_of(Among(ExiledWith()), Arrived()), EXILE)
    kin = CountOf(All(all_of(AnyOf((HasSubtype("Elf"), HasSubtype("Faerie"))), ControlledBy(YOU))))
    cheap = all_of(IsA(Sort.SPELL), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, kin))
    return Static(cards, (MayPlay(how=FREE_CAST, spells=cheap, once=True),))


@written("March from Velis Vel", "8654d699bdaa")
def march_from_velis_vel() -> Ability:
    kind = ChooseWord(WordSort.LAND_TYPE, barred=tuple(BASIC_LAND_TYPES))
    lands = All(all_of(kind_of("land you control"), HasChosen(Chosen.TYPE)))
    return Spell(
        sequence(kind, Apply(lands, (BecomeCopy(Target(0, YOUR_CREATURES)), HASTE), THIS_TURN))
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


@written("Marcus, Mutant Mayor", "fae8d66e8c2e")
def marcus_mutant_mayor() -> Ability:
    effect = If(Is(SOURCE, HasCounter(PLUS_ONE)), Draw(YOU, ONE), AddCounters(SOURCE, PLUS_ONE))
    return Triggered(On(EventKind.DAMAGE, EVERYONE, YOUR_CREATURES, manner=Manner.COMBAT), effect)


@written("Mardu Siegebreaker", "a492d811b130")
def mardu_siegebreaker() -> Ability:
    copy = CreateCopy(YOU, ExiledWith(), tapped=True, how=(ArrivesAttacking(EACH_ONE),))
    ending = Delay(Triggered(AtStep(END, YOU), Sacrifice(YOU, THE_TOKENS)))
    return Triggered(
        On(EventKind.ATTACK, THIS), sequence(ForEach(Memory.EACH, OPPONENTS, copy), ending)
    )


@written("Marina Vendrell", "d1a04519693e")
def marina_vendrell() -> Ability:
    return Activated(
        said("cost", "{T}"),
        LockOrUnlock(said("target", "target Room you control")),
        activation=AS_A_SORCERY,
    )


@written("Mariposa Military Base", "841d640dc59d")
def mariposa_military_base() -> Ability:
    return own(AsEnters(THIS, Attempt(EnterTapped(), then=AddCounters(YOU, "rad", Num(2)))))


@written("Market Gnome", "667db7eaa729")
def market_gnome() -> Ability:
    exiled = While(Moves(THIS, BATTLEFIELD, EXILE), BeingActivated(Tag.CRAFT, YOU))
    return Triggered(exiled, said("instructions", "You gain 1 life and draw a card."))


@written("Marshland Bloodcaster", "823fefcdcbfb")
def marshland_bloodcaster() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("price", "life equal to its mana value"))
    spells = said("priced", "spell you cast")
    return Activated(
        said("cost", "{1}{B}, {T}"), NextSpell(spells, rules=(PayInstead(CastInTurn(spells), way),))
    )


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


@written("Masako the Humorless", "de305dec9bad")
def masako_the_humorless() -> Ability:
    return Static(YOUR_CREATURES, (Ruling(RuleKey.BLOCKS_WHILE_TAPPED),))


@written("Master Biomancer", "68f19c94b09e")
def master_biomancer() -> Ability:
    counters = EnterWith(PLUS_ONE, StatOf(Stat.POWER, THIS))
    mutant = EnterChanged((AddTypes(0, ("Mutant",)),))
    return own(
        AsEnters(said("group", "each other creature you control"), sequence(counters, mutant))
    )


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


@written("Master of Cruelties", "c3519fad6ef5")
def master_of_cruelties() -> Ability:
    return own(Ruling(RuleKey.CAN_ONLY_ATTACK_ALONE))


@written("Master of Cruelties", "ed33f21c207e")
def master_of_cruelties_2() -> Ability:
    through = While(On(EventKind.UNBLOCKED, THIS), IsOneOf(AttackedBy(THIS), EVERYONE))
    mercy = ruling_for(THIS, RuleKey.ASSIGNS_NO_DAMAGE, ThisCombat())
    return Triggered(through, sequence(SetLife(DefendingPlayer(), ONE), mercy))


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


@written("Master Warcraft", "393c94ee8505")
def master_warcraft() -> Ability:
    return Spell(Apply(EVERYONE, (Directed(attacks=True), Directed()), THIS_TURN))
