"""Entries for cards under S, before Se."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.tap import ReverseTapped
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.game.turn_structure import ExtraTurns, InExtraTurn, ThroughExtraTurn
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.polls import ANY_NUMBER
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber, Noting
from apnap.engine.mechanics.instructions.repetition import Again
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, WillEnterWith
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BLACK,
    BLUE,
    COLOR_NAMES,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    MAIN1,
    RED,
    SORCERY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Half, Num, Plus, StatOf, Tally, times
from apnap.engine.phrases.characteristics import Aspect, SomeAlike, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, Provided, all_of
from apnap.engine.phrases.mana_symbols import ManaSymbols
from apnap.engine.phrases.narrowed_events import ByOpponent
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, HighestOf, Neighbor, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasAdventure, HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.turn_events import FirstDraw
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, THIS_ENTERS, YOURS, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    in_place_of,
    kind_of,
    look_at,
    no_more_than,
    take_one_of,
    to_bottom,
)


@written("Sabertooth Cobra", "466a6f5ebda6")
def sabertooth_cobra() -> Ability:
    poison = AddCounters(SUBJECT, "poison")
    debt = UnlessPaidBefore(SUBJECT, said("cost", "{2}"), UPKEEP, poison)
    return Triggered(said("trigger", "whenever ~ deals damage to a player"), sequence(poison, debt))


@written("Sacred Ground", "bb9d0c9dafcc")
def sacred_ground() -> Ability:
    dying = Moves(All(HasType(LAND)), BATTLEFIELD, GRAVEYARD, owner=YOU)
    return Triggered(ByOpponent(dying), Put(Within(SUBJECT, GRAVEYARD), BATTLEFIELD))


@written("Sadistic Shell Game", "cf1b852d131e")
def sadistic_shell_game() -> Ability:
    victim = Some(said("group", "creatures you don't control"))
    return Spell(
        sequence(Nominate(EVERYONE, (victim,), Neighbor(right=False)), Destroy(Nominees()))
    )


@written("Sages of the Anima", "e2113939b23d")
def sages_of_the_anima() -> Ability:
    words = (
        "Reveal the top three cards of your library. Put all creature cards from among them into"
    )
    words += " your hand and the rest on the bottom of your library in any order."
    return in_place_of(On(EventKind.DRAW, player=YOU), words)


@written("Sailors' Bane", "2b5911299675")
def sailors_bane() -> Ability:
    fits = all_of(IsA(Sort.CARD), AnyOf((HasType(INSTANT | SORCERY), HasAdventure())))
    return OwnCost(ChangeCost(ManaCost(1), CountOf(cards_in(EXILE | GRAVEYARD, YOU, fits))))


@written("Sanar, Innovative First-Year", "5c9626df1c42")
def sanar_innovative_first_year() -> Ability:
    yours = All(YOURS)
    dig = DigUntil(YOU, Non(HasType(LAND)), Variety(Aspect.COLOR, yours))
    colors = [
        all_of(HasColor(bit), Provided(Exists(Those(yours, HasColor(bit))))) for bit in COLOR_NAMES
    ]
    exile = Put(Union(tuple([no_more_than(1, Those(PILE, color)) for color in colors])), EXILE)
    effect = sequence(dig, exile, THEN_SHUFFLE, Apply(THE_EXILED, (MayPlay(),), THIS_TURN))
    return Triggered(AtStep(MAIN1, YOU), effect)


@written("Sanctifier en-Vec", "2888973effae")
def sanctifier_en_vec() -> Ability:
    dark = All(HasColor(BLACK | RED), ANYWHERE)
    return Static(YOU, (Reroute(Moves(dark, to=GRAVEYARD), EXILE),))


@written("Sanctuary Blade", "ec61c4df615d")
def sanctuary_blade() -> Ability:
    attached = said("event", "~ becomes attached to a creature")
    return Triggered(attached, ChooseWord(WordSort.COLOR), immediate=True)


@written("Sands of Time", "024dd854b82f")
def sands_of_time() -> Ability:
    theirs = All(all_of(HasType(ARTIFACT | CREATURE | LAND), ControlledBy(ACTOR)))
    return Triggered(AtStep(UPKEEP, EVERYONE), As(PLAYER, ReverseTapped(theirs)))


@written("Sanity Grinding", "e61b7a9b8c08")
def sanity_grinding() -> Ability:
    shown = Within(Recall(Verb.REVEALED), LIBRARY)
    mill = Mill(Target(0, OPPONENTS), ManaSymbols(BLUE, shown))
    return Spell(sequence(look_at(Num(10), reveal=True), mill, to_bottom(shown, Arrangement.ANY)))


@written("Sarkhan, Dragon Ascendant", "4f98c9143b3d")
def sarkhan_dragon_ascendant() -> Ability:
    dragons = Union(
        (said("group", "Dragons you control"), cards_in(HAND, YOU, HasSubtype("Dragon")))
    )
    treasure = said("instructions", "Create a Treasure token.")
    return Triggered(enters(THIS), Attempt(Look(YOU, Some(dragons), reveal=True), then=treasure))


@written("Sarkhan's Whelp", "6c176fbb28de")
def sarkhans_whelp() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, said("any object", "a Sarkhan planeswalker"), player=YOU),
        said("instructions", "~ deals 1 damage to any target."),
    )


@written("Sarpadian Empires, Vol. VII", "5ba9e69ea343")
def sarpadian_empires_vol_vii() -> Ability:
    kinds = ("white Citizen", "blue Camarid", "black Thrull", "red Goblin", "green Saproling")
    return own(AsEnters(THIS, ChooseWord(WordSort.MODE, kinds)))


@written("Sarpadian Empires, Vol. VII", "07002ec9a969")
def sarpadian_empires_vol_vii_2() -> Ability:
    token = said("tokens", "a 1/1 creature token")
    for kind in ("white Citizen", "blue Camarid", "black Thrull", "red Goblin", "green Saproling"):
        token = If(WasChosen(kind), said("tokens", f"a 1/1 {kind} creature token"), token)
    return Activated(said("cost", "{3}, {T}"), token)


@written("Satoru Umezawa", "10a8b4ce429a")
def satoru_umezawa() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, player=YOU, tag=Tag.NINJUTSU), take_one_of(3), per_turn=1
    )


@written("Savage Punch", "008843579629")
def savage_punch() -> Ability:
    pair = Union(
        (
            said("object", "target creature you control"),
            said("object", "target creature you don't control"),
        )
    )
    boost = If(
        said("condition", "you control a creature with power 4 or greater"),
        pump(Targeted(0), Num(2)),
    )
    return Spell(sequence(Choose(pair), boost, Fight(Targeted(0), Targeted(1))))


@written("Savage Summoning", "ecc041799524")
def savage_summoning() -> Ability:
    spells = said("next spell", "the next creature spell you cast this turn")
    flash = said(
        "clause", "the next creature spell you cast this turn can be cast as though it had flash"
    )
    cast = On(EventKind.CAST, All(spells, STACK), player=YOU)
    grows = Triggered(cast, WillEnterWith(SUBJECT, PLUS_ONE, ONE), immediate=True)
    uncounterable = changed(flash, mods=(Ruling(RuleKey.CANT_BE_COUNTERED),))
    return Spell(sequence(uncounterable, Delay(grows, THIS_TURN)))


@written("Savor the Moment", "199111c496b6")
def savor_the_moment() -> Ability:
    skip = Ruling(RuleKey.SKIPS_UNTAP, condition=InExtraTurn(own=True))
    return Spell(sequence(ExtraTurns(YOU), Apply(YOU, (skip,), ThroughExtraTurn())))


@written("Saw", "dfe121e4caa0")
def saw() -> Ability:
    others = All(all_of(ControlledBy(YOU), Non(Among(SUBJECT)), Non(Among(THIS))))
    offer = Attempt(Sacrifice(YOU, Some(others)), then=Draw(YOU, ONE))
    return Triggered(said("event", "equipped creature attacks"), offer)


@written("Sawblade Skinripper", "44e2420ee1fc")
def sawblade_skinripper() -> Ability:
    count = Tally(
        Moves(said("object", "permanents"), BATTLEFIELD, verb=Verb.SACRIFICED, player=YOU)
    )
    return Triggered(
        AtStep(END, YOU), DealDamage(THIS, said("recipient", "any target"), count), at_least(count)
    )


@written("Saw in Half", "aadbe09c1257")
def saw_in_half() -> Ability:
    creature = said("target", "target creature")
    power, toughness = [
        Half(StatOf(stat, Targeted(0)), up=True) for stat in (Stat.POWER, Stat.TOUGHNESS)
    ]
    halves = CreateCopy(
        ControllerOf(Targeted(0)), Targeted(0), (SetStats(power, toughness),), Num(2)
    )
    return Spell(
        sequence(Destroy(creature), If(said("fact", "that creature dies this way"), halves))
    )


@written("Scalpelexis", "094906e57f22")
def scalpelexis() -> Ability:
    four = Noting(Memory.THOSE, Verb.EXILED, Put(TopCards(ACTOR, Num(4)), EXILE, who=SUBJECT))
    pair = SomeAlike(Recall(Memory.THOSE, "those cards"), Aspect.NAME)
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, sequence(four, If(pair, Again())))


@written("Scarwood Bandits", "9d55944a4188")
def scarwood_bandits() -> Ability:
    steal = said(
        "instructions",
        "Gain control of target artifact for as long as ~ remains on the battlefield.",
    )
    return Activated(
        said("cost", "{2}{G}, {T}"), AnyoneMay(Pay(said("cost", "{2}")), OPPONENTS, otherwise=steal)
    )


@written("Scheming Symmetry", "3ada731fd912")
def scheming_symmetry() -> Ability:
    search = Search(Target(0, EVERYONE, Num(2), Num(2)), ACTOR, (Some(All(IsA(Sort.CARD))),))
    return Spell(sequence(search, Shuffle(Targeted(0), then_put=THE_FOUND)))


@written("Scholarship Sponsor", "be031729a4ab")
def scholarship_sponsor() -> Ability:
    own = CountOf(All(all_of(HasType(LAND), ControlledBy(ACTOR))))
    gap = Plus(HighestOf(EVERYONE, own), times(Num(-1), own))
    behind = Remember(Memory.THOSE, PlayersWho(EVERYONE, at_least(gap)))
    search = Search(behind, ACTOR, (Some(All(kind_of("basic land card")), ZERO, gap),))
    put = Put(THE_FOUND, BATTLEFIELD, tapped=True, owner_controls=True)
    return Finished(Triggered(THIS_ENTERS, sequence(search, put, Shuffle(Recall(Memory.THOSE)))))


@written("Scion of Halaster", "8bacdec37743")
def scion_of_halaster() -> Ability:
    draw = FirstDraw(On(EventKind.DRAW, player=YOU))
    sift = sequence(look_at(Num(2)), Put(Some(PILE), GRAVEYARD), Draw(YOU, ONE))
    granted = Static(YOU, (Instead(draw, Triggered(draw, sift)),))
    return Static(All(all_of(IS_CREATURE, IsA(Sort.COMMANDER), OwnedBy(YOU))), (Grant((granted,)),))


@written("Scrying Glass", "f1b31c353320")
def scrying_glass() -> Ability:
    seen = CountOf(Those(Recall(Verb.REVEALED), HasChosen(Chosen.COLOR)))
    right = If(Compare(seen, Comparison.EXACTLY, ChosenNumber()), Draw(YOU, ONE))
    guess = sequence(ChooseNumber(ANY_NUMBER, 1), ChooseWord(WordSort.COLOR))
    return Activated(
        said("cost", "{3}, {T}"),
        sequence(guess, said("clause", "target opponent reveals their hand"), right),
    )
