"""Entries for cards under V, from Vh on."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import EnterAsCopy, ExceptWhen, NoManaCost
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.text import FullText
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.noted_types import NoteTypeOf, TypesNoted
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.other_players import AddManaForAnyone
from apnap.engine.mechanics.one_shot.arrivals import ArrivesUnder
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.tokens import Create, CreateOfChosen
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import OnEntry
from apnap.engine.mechanics.replacement.instead import Adjust
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.particular_costs import PayEcho
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    COLORLESS,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LEGENDARY,
    LIBRARY,
    MAIN1,
    MAIN2,
    PERMANENT,
    PLANESWALKER,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    CountOf,
    Half,
    LifeOf,
    Num,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, enters
from apnap.engine.phrases.exiled_cards import OfLinkedCard
from apnap.engine.phrases.filters import AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import ColorsSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import AnOpponent, OwnerOf
from apnap.engine.phrases.positions import Newest
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stack import OnTop, TaggedAbility, TargetsOf, TimesTargeting
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import GOAD, SINGLED_OUT, pacified_unless_paid, singling_out
from apnap.oracle.written.copying_parts import THAT_SPELL
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_FOUND, THEN_SHUFFLE, kind_of


@written("Vhati il-Dal", "f003d84edb53")
def vhati_il_dal() -> Ability:
    either = OneOfMods((SetStats(ONE, None), SetStats(None, ONE)))
    return Activated(
        said("cost", "{T}"), Apply(said("object", "target creature"), (either,), THIS_TURN)
    )


@written("Vial Smasher the Fierce", "4bd11cbc0fe2")
def vial_smasher_the_fierce() -> Ability:
    planeswalkers = All(all_of(HasType(PLANESWALKER), ControlledBy(ChosenPlayer())))
    hit = DealDamage(
        THIS, Some(Union((ChosenPlayer(), planeswalkers))), StatOf(Stat.MANA_VALUE, SUBJECT)
    )
    first = said("event", "you cast your first spell each turn")
    return Triggered(first, sequence(ChoosePlayer(OPPONENTS, at_random=True), hit))


@written("Victory Chimes", "b831002c8b4b")
def victory_chimes() -> Ability:
    return Activated(said("cost", "{T}"), AddManaForAnyone(YOU, ((COLORLESS,),)))


@written("Vikya, Scorching Stalwart", "67b435fe7e36")
def vikya_scorching_stalwart() -> Ability:
    blow = DealDamage(THIS, said("mixed target", "any target"), StatOf(Stat.POWER, THIS))
    slain = Exists(Those(Recall(Verb.EXCESS_DAMAGE), HasType(CREATURE)))
    return Activated(
        said("cost", "{4}{R}, {Q}, Discard a card"), sequence(blow, If(slain, Draw(YOU, ONE)))
    )


@written("Visions of Dread", "5c2369560b6b")
def visions_of_dread() -> Ability:
    card = Some(cards_in(GRAVEYARD, ACTOR, IS_CREATURE))
    return Spell(
        Put(card, BATTLEFIELD, how=(ArrivesUnder(YOU),), who=said("player", "target opponent"))
    )


@written("Visions of Phyrexia", "faf3aff77f03")
def visions_of_phyrexia() -> Ability:
    played = at_least(Tally(said("event", "you play a card from exile")))
    return Triggered(
        AtStep(END, YOU), said("clause", "create a tapped Powerstone token"), Not(played)
    )


@written("Vislor Turlough", "d3987af2a1c5")
def vislor_turlough() -> Ability:
    gift = As(AnOpponent(), Apply(THIS, (SetController(ACTOR),)))
    goad = Apply(THIS, GOAD, AsLongAs(Is(THIS, ControlledBy(AnOpponent()))))
    return Triggered(enters(THIS), Attempt(gift, then=goad))


@written("Vivien's Stampede", "8da8b767fa9c")
def viviens_stampede() -> Ability:
    charge = said(
        "clause", "each creature you control gains vigilance, trample, and melee until end of turn"
    )
    main = EitherEvent((AtStep(MAIN1, EVERYONE), AtStep(MAIN2, EVERYONE, postcombat=True)))
    hit = Tally(On(EventKind.DAMAGE, EVERYONE, manner=Manner.COMBAT), distinct=True)
    return Spell(sequence(charge, Delay(Triggered(main, Draw(YOU, hit)), THIS_TURN)))


@written("Vizier of Many Faces", "cf5043d41511")
def vizier_of_many_faces() -> Ability:
    embalming = Exists(All(all_of(OnTop(), TaggedAbility(Tag.EMBALM)), STACK))
    mummy = (NoManaCost(), SetColors(WHITE), AddTypes(subtypes=("Zombie",)))
    return own(
        EnterAsCopy(CREATURES, (ExceptWhen(Both((embalming, Is(THIS, IsA(Sort.TOKEN)))), mummy),))
    )


@written("Vizier of the Anointed", "624c1ed84199")
def vizier_of_the_anointed() -> Ability:
    wanted = Some(All(all_of(IS_CREATURE, AnyOf((HasKeyword("eternalize"), HasKeyword("embalm"))))))
    fetch = sequence(Search(YOU, YOU, (wanted,)), Put(THE_FOUND, GRAVEYARD), THEN_SHUFFLE)
    return Triggered(THIS_ENTERS, Attempt(fetch))


@written("Vizier of the Anointed", "6afb1c957141")
def vizier_of_the_anointed_2() -> Ability:
    uses = [On(EventKind.ACTIVATE, player=YOU, tag=tag) for tag in (Tag.ETERNALIZE, Tag.EMBALM)]
    return Triggered(EitherEvent(tuple(uses)), Draw(YOU, ONE))


@written("Vodalian War Machine", "0fbb997435dc")
def vodalian_war_machine() -> Ability:
    crew = Did(On(EventKind.TAP, Tested(), THIS))
    return Triggered(THIS_DIES, Destroy(All(all_of(HasSubtype("Merfolk"), crew))))


@written("Void Mirror", "3b7eba818105")
def void_mirror() -> Ability:
    counter: Triggered = said("triggered", "Whenever a player casts a spell, counter that spell.")
    return changed(counter, condition=Not(at_least(ColorsSpent(said("pronoun", "it")))))


@written("Volatile Stormdrake", "6aab78e1f170")
def volatile_stormdrake() -> tuple[Ability, ...]:
    shield = Keyword(
        "hexproof from",
        (own(Ruling(RuleKey.HEXPROOF_FROM_ABILITIES)),),
        "activated and triggered abilities",
    )
    return Keyword("flying"), shield


@written("Volcano Hellion", "8f135829f270")
def volcano_hellion() -> Ability:
    due, *records = said("keyword", "echo {1}").parts
    due = rewrite(due.ability, PayEcho, lambda pay: changed(pay, times=LifeOf(YOU)))
    return Keyword("echo", (Finished(due), *records), "{X}, where X is your life total")


@written("Volcano Hellion", "2696f72ad854")
def volcano_hellion_2() -> Ability:
    blow = DealDamage(THIS, Union((YOU, Target(0, CREATURES))), X(), preventable=False)
    return Triggered(enters(THIS), sequence(said("clause", "choose a number"), blow))


@written("Volo, Guide to Monsters", "7c84b44270e0")
def volo_guide_to_monsters() -> Ability:
    known = Union((YOUR_CREATURES, cards_in(GRAVEYARD, YOU, IS_CREATURE)))
    spells = All(all_of(kind_of("creature spell"), Non(Shares(Aspect.CREATURE_TYPE, known))), STACK)
    return Triggered(On(EventKind.CAST, spells, player=YOU), CopySpell(YOU, THAT_SPELL))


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


@written("Volrath's Curse", "477f8f64b1de")
def volraths_curse() -> tuple[Ability, ...]:
    return pacified_unless_paid(said("cost", "Sacrifice a permanent"))


@written("Volrath's Laboratory", "95866b4788a5")
def volraths_laboratory() -> Ability:
    return Activated(
        said("cost", "{5}, {T}"), CreateOfChosen(YOU, said("tokens", "a 2/2 creature token").token)
    )


@written("Volrath's Shapeshifter", "aaa1de729e70")
def volraths_shapeshifter() -> Ability:
    top = Newest(cards_in(GRAVEYARD, YOU))
    discard = Finished(Activated(said("cost", "{2}"), Discard(YOU, Some(cards_in(HAND, ACTOR)))))
    return Static(THIS, (FullText(top, (discard,)),), Is(top, IS_CREATURE))


@written("Voltaic Visionary // Volt-Charged Berserker", "a9339532ca64")
def voltaic_visionary() -> Ability:
    return Triggered(OfLinkedCard(said("event", "you play a card")), Transform(THIS))


@written("Voodoo Doll", "81cbad227a56")
def voodoo_doll() -> Ability:
    pins = CountersOn("pin", THIS)
    cost = said("cost", "{X}{X}, {T}").plus(
        paying(Requirement(Compare(X(), Comparison.EXACTLY, pins)))
    )
    return Activated(cost, DealDamage(THIS, said("mixed target", "any target"), pins))


@written("Voracious Bibliophile", "d1632e8c2950")
def voracious_bibliophile() -> Ability:
    cast = While(said("trigger", "whenever you cast a spell"), Exists(TargetsOf(SUBJECT)))
    return Triggered(cast, Draw(YOU, TimesTargeting(SUBJECT)))


@written("Voracious Dragon", "1f32fea7f5b8")
def voracious_dragon() -> Ability:
    goblins = CountOf(Those(OnEntry(sacrificed=True), HasSubtype("Goblin")))
    return Triggered(
        THIS_ENTERS, DealDamage(THIS, said("recipient", "any target"), times(Num(2), goblins))
    )


@written("Vorinclex, Monstrous Raider", "fdcbeccecb76")
def vorinclex_monstrous_raider() -> Ability:
    pattern = On(
        EventKind.PUT_COUNTERS, Union((All(HasType(PERMANENT)), EVERYONE)), player=OPPONENTS
    )
    return Static(YOU, (Adjust(pattern, 0, Half(Recalled(Memory.AMOUNT), up=False)),))


@written("Vortex Elemental", "12a8d0f0b361")
def vortex_elemental() -> Ability:
    all_of_them = singling_out(Union((THIS, said("group", "creatures blocking or blocked by ~"))))
    vanish = sequence(Put(all_of_them, LIBRARY), Shuffle(OwnerOf(SINGLED_OUT)))
    return Activated(said("cost", "{U}"), vanish)


@written("Vren, the Relentless", "6ff2b5db1df1")
def vren_the_relentless() -> Ability:
    rat = said(
        "clause",
        "you create a 1/1 black Rat creature token with “This token gets +1/+1 for each"
        " other Rat you control.”",
    )
    exiled = Tally(Moves(held("creature", OPPONENTS), BATTLEFIELD, EXILE))
    return Triggered(AT_END, rewrite(rat, Create, lambda made: changed(made, amount=exiled)))
