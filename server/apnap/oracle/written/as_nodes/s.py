"""Entries for cards under S, before Sc."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import ReverseTapped
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.counted_uses import CountUse, TimesUsed
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.game.turn_structure import ExtraTurns, InExtraTurn, ThroughExtraTurn
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.damage_changes import PooledReflexive
from apnap.engine.mechanics.replacement.entering import AsEnters, WillEnterWith
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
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
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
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
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Half, Num, Recalled, StatOf, Tally
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, Provided, all_of
from apnap.engine.phrases.mana_symbols import ManaSymbols
from apnap.engine.phrases.narrowed_events import ByOpponent
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, Neighbor
from apnap.engine.phrases.qualities import HasAdventure, HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.quotients import Quotient
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import YOURS, has_counter, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said, token_sized_by_counters
from apnap.oracle.written.combat_parts import and_if_prevented, at_next
from apnap.oracle.written.copying_parts import STILL_EXILED, THAT_SPELL, may_cast_copies, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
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


@written("Sacred Boon", "8361e485bd2a")
def sacred_boon() -> Ability:
    shield = said(
        "clause", "prevent the next 3 damage that would be dealt to target creature this turn"
    )
    counted_shield = and_if_prevented(shield, Repeat(Recalled(Verb.PREVENTED), CountUse()))
    return Spell(
        sequence(counted_shield, at_next(END, AddCounters(Targeted(0), "+0/+1", TimesUsed())))
    )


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


@written("Sage of Hours", "9042ba1ca758")
def sage_of_hours() -> Ability:
    return Activated(
        said("cost", "Remove all +1/+1 counters from ~"),
        ExtraTurns(YOU, Quotient(Recalled(Verb.COUNTERS_REMOVED), Num(5))),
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


@written("Sakashima of a Thousand Faces", "479a6f6e1267")
def sakashima_of_a_thousand_faces() -> Ability:
    exempt = Static(held("permanent", YOU), (Ruling(RuleKey.NO_LEGEND_RULE),))
    kept = Grant((exempt, said("keyword", "partner")))
    return own(EnterAsCopy(others_of("creature you control"), (kept,)))


@written("Samite Ministration", "4c45695cfe97")
def samite_ministration() -> Ability:
    shield = said(
        "clause",
        "prevent all damage that would be dealt to you this turn by a source of your choice",
    )
    gain = PooledReflexive(Triggered(WhenDone(), GainLife(YOU, Recalled(Verb.PREVENTED))))
    return Finished(Spell(and_if_prevented(shield, If(Is(SOURCE, HasColor(BLACK | RED)), gain))))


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


@written("Saproling Burst", "da51546a7ab3")
def saproling_burst() -> Ability:
    return Activated(
        said("cost", "Remove a fade counter from ~"),
        token_sized_by_counters(GREEN, "Saproling", "fade"),
    )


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


@written("Sarulf, Realm Eater", "4af26823988e")
def sarulf_realm_eater() -> Ability:
    small = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Recalled(Verb.COUNTERS_REMOVED))
    exile = Put(All(all_of(kind_of("nonland permanent"), Non(Among(THIS)), small)), EXILE)
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(TakeCounters(THIS, "+1/+1", None), then=exile),
        has_counter("+1/+1"),
    )


@written("Saruman of Many Colors", "ef0644c3c893")
def saruman_of_many_colors() -> Ability:
    cheap = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, THAT_SPELL))
    card = Target(
        0, cards_in(GRAVEYARD, OPPONENTS, all_of(HasType(ENCHANTMENT | INSTANT | SORCERY), cheap))
    )
    theft = Reflexive(
        Triggered(WhenDone(), sequence(Put(card, EXILE), may_cast_copies(STILL_EXILED)))
    )
    effect = sequence(Mill(OPPONENTS, Num(2)), If(Exists(Recall(Verb.MILLED)), theft))
    return Triggered(said("event", "you cast your second spell each turn"), effect)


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


@written("Savior of Ollenbock", "a025304bcbcb")
def savior_of_ollenbock() -> Ability:
    either = Union((All(kind_of("other creature")), All(kind_of("creature card"), GRAVEYARD)))
    return Triggered(On(EventKind.TRAIN, THIS), Put(Target(0, either, ZERO), EXILE))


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
