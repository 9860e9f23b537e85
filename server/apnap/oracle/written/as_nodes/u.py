"""Entries for cards under U."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import RemoveTypes
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import AsEntersBy
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.exilers import ExiledByPlayer, ExilerMayPlay
from apnap.engine.mechanics.spells.permission_costs import Discount
from apnap.engine.mechanics.spells.permissions import PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.values_of_x import ActivatedWithX, DoubleX
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BLUE,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    HAND,
    INSTANT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    STACK,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, Num, Recalled, StatOf, times
from apnap.engine.phrases.characteristics import Aspect, HasX, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import CastBy, CastWith, TimesPaid, cast_with
from apnap.engine.phrases.narrowed_events import ByKeyword, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import Attacked, ControllerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasManaCost, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SUBJECT,
    Recall,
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
from apnap.engine.phrases.stack import OwnTargets, SourceOf, ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.keywords.abilities.casting_later import last_counter_removed
from apnap.oracle.grammar.keywords.actions.as_costs import collect_evidence
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, THIS_ATTACKS, YOURS
from apnap.oracle.grammar.layouts.merging import melding
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, players_to_whom, said
from apnap.oracle.written.combat_parts import (
    SPARES_YOU,
    YOU_OR_YOUR_PLANESWALKERS,
    creatures_that,
    for_the_turn,
)
from apnap.oracle.written.copying_parts import STILL_EXILED, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THE_FOUND,
    kind_of,
    may_cast_free,
    to_bottom,
)


@written("Uba Mask", "b4a0444c0c09")
def uba_mask() -> Ability:
    draw = On(EventKind.DRAW, player=EVERYONE)
    exile = Put(TopCards(PLAYER), EXILE, how=(ExiledByPlayer(PLAYER),))
    return own(Instead(draw, Triggered(draw, exile)))


@written("Uba Mask", "6c3a4d8165cb")
def uba_mask_2() -> Ability:
    return Static(Those(ExiledWith(), Arrived()), (ExilerMayPlay(EVERYONE, lands=True),))


@written("Ugin's Mastery", "1bd67a566df2")
def ugins_mastery() -> Ability:
    strong = at_least(StatOf(Stat.POWER, ATTACKERS), Num(6))
    turn = said("instructions", "You may turn a face-down creature you control face up.")
    return Triggered(While(said("event", "you attack"), strong), turn)


@written("Ulalek, Fused Atrocity", "adb59cea572d")
def ulalek_fused_atrocity() -> Ability:
    spells = All(all_of(IsA(Sort.SPELL), YOURS), STACK)
    abilities = All(all_of(IsA(Sort.ABILITY), YOURS, Non(Among(ThisAbility()))), STACK)
    paid = Attempt(Pay(said("cost", "{C}{C}")), then=sequence(copy_of(spells), copy_of(abilities)))
    return Triggered(said("event", "you cast an Eldrazi spell"), paid)


@written("Ulamog, the Defiler", "b8468af596d8")
def ulamog_the_defiler() -> Ability:
    toll = said(
        "ability",
        "Whenever ~ attacks, defending player sacrifices X permanents of their choice,"
        " where X is the number of +1/+1 counters on ~.",
    )
    return Keyword("annihilator", (toll,), "X")


@written("Ultima, Origin of Oblivion", "6cfbd1ebd4b3")
def ultima_origin_of_oblivion() -> Ability:
    mods = (
        RemoveTypes(subtypes_of=LAND),
        LoseAbilities(),
        Grant((said("activated", "{T}: Add {C}."),)),
    )
    blight = Apply(Targeted(0), mods, AsLongAs(Is(Targeted(0), HasCounter("blight"))))
    return Triggered(
        THIS_ATTACKS, sequence(AddCounters(said("target", "target land"), "blight"), blight)
    )


@written("Ultra Magnus, Tactician // Ultra Magnus, Armored Carrier", "6839c62fbd16")
def ultra_magnus_tactician() -> Ability:
    attackers = said("object", "attacking creatures you control")
    strong = at_least(StatOf(Stat.POWER, attackers), Num(8))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            Apply(attackers, said("mods", "gains indestructible"), THIS_TURN),
            If(strong, Transform(THIS)),
        ),
    )


@written("Umbra Mystic", "531c563bb661")
def umbra_mystic() -> Ability:
    auras = All(all_of(HasSubtype("Aura"), AttachedTo(said("group", "permanents you control"))))
    return Static(auras, said("mod", "have umbra armor"))


@written("Unblinking Observer", "554a5abee452")
def unblinking_observer() -> Ability:
    only = SpendOnly(any_of(HasType(INSTANT | SORCERY), CastWith(WayToCast.DISTURB)))
    return Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,),), riders=(only,)))


@written("Unbound Flourishing", "58cbfda48687")
def unbound_flourishing() -> Ability:
    spell = All(all_of(HasType(PERMANENT), HasX()), STACK)
    return Finished(Triggered(On(EventKind.CAST, spell, player=YOU), DoubleX(SUBJECT)))


@written("Unbound Flourishing", "46a9addb526e")
def unbound_flourishing_2() -> Ability:
    cast = On(EventKind.CAST, All(all_of(HasType(INSTANT | SORCERY), HasX()), STACK), player=YOU)
    ability = All(all_of(IsA(Sort.ABILITY), ActivatedWithX()), STACK)
    activate = On(EventKind.ACTIVATE, ability, player=YOU, swapped=True)
    return Finished(
        Triggered(EitherEvent((cast, activate)), CopySpell(YOU, SUBJECT, new_targets=True))
    )


@written("Undercellar Sweep", "dbf23707d3e8")
def undercellar_sweep() -> Ability:
    holder = HasStanding(Union((YOU, Attacked())), Designation.INITIATIVE)
    soldiers = said(
        "clause", "create two 1/1 white Soldier creature tokens that are tapped and attacking"
    )
    return Triggered(said("trigger", "whenever you attack"), soldiers, holder)


@written("Undercover Operative", "63e680db2f32")
def undercover_operative() -> Ability:
    shield = If(Is(Recall(Verb.COPIED, "that creature"), YOURS), EnterWith("shield", ONE))
    return own(EnterAsCopy(CREATURES, manner=shield))


@written("Undiscovered Paradise", "c2f50faf2056")
def undiscovered_paradise() -> Ability:
    returns = Ruling(RuleKey.RETURNS_AS_UNTAPPING, condition=TurnOf(YOU))
    later = Apply(THIS, (returns,), UntilNext(YOU, UNTAP, through=True))
    return Activated(
        said("cost", "{T}"), sequence(said("instructions", "Add one mana of any color."), later)
    )


@written("Unforge", "28088ae51b89")
def unforge() -> Ability:
    host = Choose(All(all_of(IS_CREATURE, SuchThat(Is(Targeted(0), AttachedTo(Tested()))))))
    return Spell(
        sequence(
            host,
            said("instructions", "Destroy target Equipment."),
            DealDamage(THIS, Recall(Memory.SET_ASIDE, "those chosen"), Num(2)),
        )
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


@written("Unnatural Aggression", "7a2e82057cb1")
def unnatural_aggression() -> Ability:
    fight = said(
        "clause", "target creature you control fights target creature an opponent controls"
    )
    return Spell(sequence(fight, Apply(Targeted(1), (Reroute(dies(RECIPIENT), EXILE),), THIS_TURN)))


@written("Unnatural Hunger", "266a2cf1ca73")
def unnatural_hunger() -> Ability:
    host = Attached("enchanted creature")
    food = Some(All(all_of(IS_CREATURE, ControlledBy(ACTOR), Non(Among(host)))))
    hunger = Attempt(
        Sacrifice(ACTOR, food), PLAYER, otherwise=DealDamage(THIS, ACTOR, StatOf(Stat.POWER, host))
    )
    return Triggered(AtStep(UPKEEP, ControllerOf(host)), hunger)


@written("Unpredictable Cyclone", "fc57ad0293fe")
def unpredictable_cyclone() -> Ability:
    cycled = all_of(Non(HasType(LAND)), Non(Among(THIS)))
    draw = ByKeyword(On(EventKind.DRAW, player=YOU), "cycling", cycled)
    dig = DigUntil(YOU, Shares(Aspect.CARD_TYPE, SourceOf(ThisAbility())), exile=True)
    instead = sequence(dig, may_cast_free(THE_FOUND), to_bottom(PILE))
    return Static(YOU, (Instead(draw, Triggered(draw, instead)),))


@written("Unruly Krasis", "9e4254f8d969")
def unruly_krasis() -> Ability:
    power = StatOf(Stat.POWER, THIS)
    return Triggered(
        THIS_ATTACKS,
        Attempt(
            Apply(
                said("object", "another target creature you control"),
                (SetStats(power, power),),
                THIS_TURN,
            )
        ),
    )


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


@written("Uphill Battle", "ac7941233f82")
def uphill_battle() -> Ability:
    cast = Moves(All(all_of(IS_CREATURE, CastBy(OPPONENTS))), STACK, BATTLEFIELD)
    played = Moves(CREATURES, to=BATTLEFIELD, verb=Verb.PLAYED, player=OPPONENTS)
    return own(AsEntersBy(CREATURES, EnterTapped(), EitherEvent((cast, played))))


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


@written("Urborg", "0d2465a05b06")
def urborg() -> Ability:
    either = OneOfMods((LoseAbilities(("first strike",)), LoseAbilities(("swampwalk",))))
    return Activated(
        said("cost", "{T}"), Apply(said("object", "target creature"), (either,), THIS_TURN)
    )


@written("Urborg Lhurgoyf", "fe13ab7c41a5")
def urborg_lhurgoyf() -> Ability:
    return Static(THIS, (AsEnters(THIS, Mill(YOU, times(Num(3), TimesPaid(ExtraCost.KICKER)))),))


@written("Urgent Necropsy", "6ac1dc26d090")
def urgent_necropsy() -> tuple[Ability, ...]:
    evidence = changed(collect_evidence(0).parts[0], amount=StatOf(Stat.MANA_VALUE, OwnTargets()))
    destroy = said(
        "spell",
        "Destroy up to one target artifact, up to one target creature, up to one target"
        " enchantment, and up to one target planeswalker.",
    )
    return OwnCost(ChangeCost(FREE, more=True, aimed=True, parts=(evidence,))), destroy


@written("Urianger Augurelt", "ef76f05acc33")
def urianger_augurelt() -> Ability:
    way = changed(PERMITTED, extra=paying(Discount(ManaCost(2))))
    cards = All(Among(ExiledWith()), EXILE)
    return Activated(said("cost", "{T}"), Apply(cards, (MayPlay(how=way, lands=True),), THIS_TURN))


@written("Urza, Lord Protector", "9cdf826fc50c")
def urza_lord_protector() -> Ability:
    pair, meld = melding(HasType(ARTIFACT), "The Mightstone and Weakstone", "Urza, Planeswalker")
    ability: Ability = changed(
        said("ability", "{7}: Draw a card. Activate only as a sorcery."), effect=If(pair, meld)
    )
    return ability


@written("Urza's Miter", "81180196fb36")
def urzas_miter() -> Ability:
    sacrificed = Is(SUBJECT, Did(Moves(Tested(), BATTLEFIELD, verb=Verb.SACRIFICED)))
    study = said("instructions", "You may pay {3}. If you do, draw a card.")
    return Triggered(dies(held("artifact", YOU)), study, Not(sacrificed))


@written("Urza's Rage", "411c56554a8d")
def urzas_rage() -> Ability:
    more, less = (
        DealDamage(THIS, Targeted(0), Num(10), preventable=False),
        DealDamage(THIS, Targeted(0), Num(3)),
    )
    return Spell(
        sequence(
            Choose(said("recipient", "any target")), If(cast_with(ExtraCost.KICKER), more, less)
        )
    )


@written("Urza's Saga", "14aab1eb6ea1")
def urzas_saga() -> Ability:
    cheap = AnyOf((HasManaCost(ManaCost(0)), HasManaCost(ManaCost(1))))
    search = Search(YOU, YOU, (Some(All(said("one", "artifact card").having(cheap).what())),))
    return Triggered(
        WhenDone(), sequence(search, said("effect", "put it onto the battlefield, then shuffle"))
    )


@written("Uvilda, Dean of Perfection // Nassari, Dean of Expression", "6b2a9f09607e")
def uvilda_dean_of_perfection() -> Ability:
    exiled = Exists(Within(THIS, EXILE))
    hone = Triggered(AtStep(UPKEEP, YOU), TakeCounters(THIS, "hone"), exiled, EXILE)
    cast = Attempt(CastNow(THIS, changed(PERMITTED, extra=paying(Discount(ManaCost(4))))))
    card = Within(THE_EXILED, EXILE)
    gains = Apply(card, (Grant((hone, last_counter_removed("hone", cast, exiled))),))
    exile = Put(Some(cards_in(HAND, YOU, kind_of("instant or sorcery card"))), EXILE)
    return Activated(
        said("cost", "{T}"), Attempt(exile, then=sequence(AddCounters(card, "hone", Num(3)), gains))
    )
