"""Entries for cards under P, before Pe."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import WhileSearching
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.imposed_copies import ChooseToCopy, IsCopyOfChosen
from apnap.engine.mechanics.continuous.types_and_colors import IsChosen
from apnap.engine.mechanics.game.turn_structure import ExtraSteps
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import (
    HIGH_BIDDER,
    BidLife,
    NumberOf,
    OfAnsweredType,
    Poll,
)
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen, Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BEGIN_COMBAT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import FirstUpkeep
from apnap.engine.phrases.event_patterns import AtStep, On, Per, enters
from apnap.engine.phrases.filters import Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ColorsSpent
from apnap.engine.phrases.narrowed_events import AmountAtLeast, While
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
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
from apnap.engine.phrases.set_limits import Totalling
from apnap.engine.phrases.stack import ThisAbility
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import CREATURES, GROW, IS_CREATURE, YOURS, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.every_zone import ALL_IN_EVERY_ZONE, everywhere
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.combat_parts import damage_to
from apnap.oracle.written.copying_parts import (
    THAT_SPELL,
    copy_of,
    draw_from_pile,
    pile_from_library,
)
from apnap.oracle.written.entries import written


@written("Pain Magnification", "0f5330b66e89")
def pain_magnification() -> Ability:
    return Triggered(
        AmountAtLeast(damage_to(OPPONENTS), 3), said("clause", "that player discards a card")
    )


@written("Pain's Reward", "49977d9c7100")
def pains_reward() -> Ability:
    prize = sequence(LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER)), Draw(HIGH_BIDDER, Num(4)))
    return Spell(sequence(BidLife(EVERYONE), prize))


@written("Painter's Servant", "a1fd9e058204")
def painters_servant() -> tuple[Ability, ...]:
    return (*everywhere(ALL_IN_EVERY_ZONE, (IsChosen(HasChosen(Chosen.COLOR), add=True),)),)


@written("Pair o' Dice Lost", "8fdb1e828079")
def pair_o_dice_lost() -> Ability:
    cards = cards_in(
        GRAVEYARD, YOU, all_of(IsA(Sort.CARD), Totalling(Stat.MANA_VALUE, Recalled(Verb.ROLLED)))
    )
    return Spell(
        sequence(RollDice(YOU, 6, Num(2)), Put(any_of_them(cards), HAND), Put(THIS, EXILE))
    )


@written("Palace Jailer", "2a562a778d63")
def palace_jailer() -> Ability:
    creature = said("target", "target creature an opponent controls")
    crowned = said("event", "an opponent becomes the monarch")
    return Triggered(enters(THIS), ExileUntil(creature, ends=crowned))


@written("Palani's Hatcher", "98b5179319cd")
def palanis_hatcher() -> Ability:
    hatch = sequence(
        said("clause", "sacrifice an Egg"),
        said("clause", "create a 3/3 green Dinosaur creature token"),
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), hatch, Exists(held("Egg", YOU)))


@written("Paleontologist's Pick-Axe // Dinosaur Headdress", "29f561073e2c")
def paleontologists_pick_axe() -> Ability:
    choice = ChooseToCopy(Some(Those(CraftedWith(), IS_CREATURE)))
    return Triggered(On(EventKind.ATTACH, THIS, CREATURES), choice, immediate=True)


@written("Paleontologist's Pick-Axe // Dinosaur Headdress", "580ffa14cb02")
def paleontologists_pick_axe_2() -> Ability:
    return Static(Attached("equipped creature"), (IsCopyOfChosen(),))


@written("Pale Wayfarer", "dc3b23d32273")
def pale_wayfarer() -> Ability:
    color = As(ControllerOf(Targeted(0)), ChooseWord(WordSort.COLOR))
    gain = Apply(Targeted(0), said("mods", "gains protection from the chosen color"), THIS_TURN)
    return Activated(
        said("cost", "{2}{W}{W}, {Q}"),
        sequence(Choose(said("object", "target creature")), color, gain),
    )


@written("Paliano Vanguard", "1291b0fefdb1")
def paliano_vanguard() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Paliano Vanguard", "45f304782c6f")
def paliano_vanguard_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Palladia-Mors, the Ruiner", "5d36f6bb4669")
def palladia_mors_the_ruiner() -> Ability:
    return Static(THIS, said("mods", "has hexproof"), Not(at_least(Noted(Note.DEALT_DAMAGE))))


@written("Panglacial Wurm", "7ef4a70fcbee")
def panglacial_wurm() -> Ability:
    return WhileSearching(CastNow(THIS))


@written("Panoptic Mirror", "e52505b22fa9")
def panoptic_mirror() -> Ability:
    return Triggered(AtStep(UPKEEP, YOU), Attempt(CastNow(ExiledWith(), FREE_CAST, copies=True)))


@written("Panoptic Projektor", "ecf8334e6c23")
def panoptic_projektor() -> Ability:
    permanents = All(HasType(PERMANENT))
    return Static(YOU, (Retrigger(held("permanent", YOU), On(EventKind.TURN_FACE_UP, permanents)),))


@written("Paradox Haze", "bc8c1fe9a79d")
def paradox_haze() -> Ability:
    first = While(said("trigger", "at the beginning of enchanted player's upkeep"), FirstUpkeep())
    return Triggered(first, ExtraSteps((UPKEEP,), after_step=True))


@written("Paradoxical Outcome", "541947f29627")
def paradoxical_outcome() -> Ability:
    bounce = said(
        "clause",
        "return any number of target nonland, nontoken permanents you control to their"
        " owners' hands",
    )
    yours = Those(ThisWay(Verb.PUT_IN_HAND), all_of(IsA(Sort.CARD), OwnedBy(YOU)))
    return Spell(sequence(bounce, Draw(YOU, Times(ONE, CountOf(yours)))))


@written("Paragon of Modernity", "7f1aabff7c76")
def paragon_of_modernity() -> Ability:
    three = Compare(ColorsSpent(ThisAbility()), Comparison.EXACTLY, Num(3))
    return Activated(said("cost", "{3}"), If(three, GROW, pump(THIS, ONE), instead=True))


@written("Parallax Inhibitor", "ab421667aaee")
def parallax_inhibitor() -> Ability:
    fading = All(all_of(HasType(PERMANENT), YOURS, HasKeyword("fading")))
    return Activated(said("cost", "{1}, {T}, Sacrifice ~"), AddCounters(fading, "fade"))


@written("Parallel Thoughts", "9363fd366a6c")
def parallel_thoughts() -> Ability:
    return pile_from_library(7)


@written("Parallel Thoughts", "6d689baabd97")
def parallel_thoughts_2() -> Ability:
    return Static(YOU, (draw_from_pile(once=False),))


@written("Paranormal Analyst", "e01de9fcb2bd")
def paranormal_analyst() -> Ability:
    buried = Within(Recall(Memory.PILE, "what was not manifested"), GRAVEYARD)
    return Triggered(said("event", "you manifest dread"), Put(Some(buried), HAND))


@written("Pardic Firecat", "6cd3393450aa")
def pardic_firecat() -> Ability:
    return Static(
        THIS,
        (Ruling(RuleKey.COUNTS_AS_NAMESAKE, All(Named("Flame Burst"), STACK)),),
        zone=GRAVEYARD,
    )


@written("Parker Luck", "98baa1f0683e")
def parker_luck() -> Ability:
    both = Look(Target(0, EVERYONE, Num(2), Num(2)), TopCards(ACTOR), reveal=True)
    loss = LoseLife(Targeted(0), StatOf(Stat.MANA_VALUE, Those(PILE, Non(OwnedBy(ACTOR)))))
    return Triggered(AtStep(END, YOU), sequence(both, loss, Put(PILE, HAND)))


@written("Parnesse, the Subtle Brush", "ecaa5666014b")
def parnesse_the_subtle_brush() -> Ability:
    gift = Attempt(copy_of(THAT_SPELL, who=ACTOR), Target(0, OPPONENTS, ZERO))
    return Triggered(said("event", "you copy a spell"), gift)


@written("Party Dude", "e3000c69b4f2")
def party_dude() -> Ability:
    boost = said(
        "statement",
        "up to one target attacking creature gets +X/+X until end of turn, where X is the"
        " number of cards in your hand",
    )
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.ALL), boost)


@written("Path of Mettle // Metzali, Tower of Triumph", "dfe412307a42")
def path_of_mettle() -> Ability:
    victim = Some(said("object", "creatures that attacked this turn"), at_random=True)
    return Activated(said("cost", "{2}{W}, {T}"), Destroy(victim))


@written("Patriarch's Bidding", "4eb19a708e9c")
def patriarchs_bidding() -> Ability:
    called = cards_in(
        GRAVEYARD, ACTOR, all_of(said("one", "creature card").what(), OfAnsweredType())
    )
    return Spell(sequence(Poll(EVERYONE), Put(called, BATTLEFIELD, who=EVERYONE)))
