"""Entries for cards under P, from Pl to before Pr."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Freeze, Tap
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, AddTypes
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.open_payments import PaidBy
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.mana.adding import LoseMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesUnder
from apnap.engine.mechanics.one_shot.combat import SetAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, HasManaAbility
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    SORCERY,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Share, StatOf, Times, X
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, WhileThere
from apnap.engine.phrases.earlier_turns import AsTurnBegan, Holding
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, ControllerOf, OtherPlayers
from apnap.engine.phrases.qualities import HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import ProtectedBy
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
from apnap.engine.phrases.stack import PaidFor
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import creatures_that, leaking
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import opponent_picks
from apnap.oracle.written.library_parts import (
    THAT_CARD,
    THE_CHOSEN,
    THE_EXILED,
    kind_of,
    look_at,
    may_cast_free,
)


@written("Plagiarize", "3f5f42d0ee65")
def plagiarize() -> Ability:
    drawing = On(EventKind.DRAW, player=Targeted(0))
    theft = Apply(YOU, (Instead(drawing, Triggered(drawing, Draw(YOU, ONE))),), THIS_TURN)
    return Finished(Spell(sequence(Choose(Target(0, EVERYONE)), theft)))


@written("Plague of Vermin", "21407acfc9ae")
def plague_of_vermin() -> Ability:
    bidding = said(
        "instructions",
        "Starting with you, each player may pay any amount of life. Repeat this process"
        " until no one pays life.",
    )
    rat = said("clause", "each player creates a 1/1 black Rat creature token")
    return Spell(sequence(bidding, changed(rat, amount=Times(ONE, PaidBy(ACTOR)))))


@written("Plague Reaver", "e39a106c0447")
def plague_reaver() -> Ability:
    victim = Targeted(0, "that player")
    back = Put(Within(THIS, GRAVEYARD), BATTLEFIELD, how=(ArrivesUnder(victim),))
    effect = sequence(Choose(Target(0, OPPONENTS)), Delay(Triggered(AtStep(UPKEEP, victim), back)))
    return Finished(Activated(said("cost", "Discard two cards, Sacrifice this creature"), effect))


@written("Planar Nexus", "fe22203bb239")
def planar_nexus() -> Ability:
    nonbasic = sorted(set(LAND_TYPES) - set(BASIC_LAND_TYPES))
    return Static(THIS, (AddTypes(0, tuple(nonbasic)),), zone=ANYWHERE)


@written("Planar Overlay", "c22fdbb12258")
def planar_overlay() -> Ability:
    kinds = tuple(
        [Some(All(all_of(HasSubtype(name), ControlledBy(ACTOR)))) for name in BASIC_LAND_TYPES]
    )
    return Spell(sequence(Nominate(EVERYONE, kinds), Put(Nominees(), HAND)))


@written("Planeswalker's Mischief", "edd90a63a074")
def planeswalkers_mischief() -> Ability:
    card = Within(THE_EXILED, EXILE)
    shown = said("clause", "target opponent reveals a card at random from their hand")
    take = Put(Those(Recall(Verb.REVEALED), HasType(INSTANT | SORCERY)), EXILE)
    free = Apply(card, (MayPlay(how=FREE_CAST),), WhileThere())
    later = Delay(Triggered(AT_END, Put(card, HAND), Exists(card)))
    return Activated(
        said("cost", "{3}{U}"), sequence(shown, take, free, later), activation=AS_A_SORCERY
    )


@written("Planetarium of Wan Shi Tong", "6e6d496c0e64")
def planetarium_of_wan_shi_tong() -> Ability:
    cast = Attempt(OnceEachTurn(CastNow(PILE, FREE_CAST)))
    return Triggered(said("trigger", "whenever you scry or surveil"), sequence(look_at(), cast))


@written("Plargg and Nassari", "16d04418dab7")
def plargg_and_nassari() -> Ability:
    cards = Within(THE_EXILED, EXILE)
    dig = DigUntil(EVERYONE, kind_of("nonland card"), exile=True)
    cast = may_cast_free(Those(cards, Non(Among(THAT_CARD))))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(
            dig, opponent_picks(Those(cards, kind_of("nonland card"))), changed(cast, then=cast)
        ),
    )


@written("Pledge of Loyalty", "eb71db108b24")
def pledge_of_loyalty() -> Ability:
    shields = ShieldFromEach(
        "protection", Aspect.COLOR, said("object", "permanents you control"), spares_source=True
    )
    return Static(Attached("enchanted creature"), (shields,))


@written("Plumb the Forbidden", "dcc93e21f090")
def plumb_the_forbidden() -> tuple[Ability, ...]:
    offering = AdditionalCost(
        (paying(UseSome(Spending.SACRIFICE, YOUR_CREATURES, 1)),), optional=True
    )
    copies = CopySpell(YOU, THIS, PaidFor(Verb.SACRIFICED, THIS))
    echo = Triggered(While(On(EventKind.CAST, THIS), cast_with(ExtraCost.ADDITIONAL)), copies)
    return offering, echo, said("spell", "You draw a card and lose 1 life.")


@written("Pollen Lullaby", "aa99816e841e")
def pollen_lullaby() -> Ability:
    fog = said("clause", "prevent all combat damage that would be dealt this turn")
    sleep = If(said("condition", "you win"), Freeze(held("creature", AnOpponent()), AnOpponent()))
    return Spell(sequence(fog, Choose(AnOpponent()), Clash(YOU, AnOpponent()), sleep))


@written("Pollen Remedy", "d58353fe002b")
def pollen_remedy() -> Ability:
    size = Depending(said("condition", "this spell was kicked"), Num(6), Num(3))
    shield = said(
        "clause",
        "prevent the next 3 damage that would be dealt this turn to any number of"
        " targets, divided as you choose",
    )
    return Spell(changed(shield, to=changed(shield.to, divide=size), amount=size))


@written("Polukranos, Unchained", "790284176397")
def polukranos_unchained() -> Ability:
    return own(
        AsEnters(THIS, EnterWith(PLUS_ONE, Depending(cast_with(WayToCast.ESCAPE), Num(12), Num(6))))
    )


@written("Polymorphous Rush", "59f0fffd62e0")
def polymorphous_rush() -> Ability:
    mimics = Target(0, YOUR_CREATURES, ZERO, None)
    return Spell(
        sequence(Choose(Some(CREATURES)), Apply(mimics, (BecomeCopy(THE_CHOSEN),), THIS_TURN))
    )


@written("Pompous Gadabout", "90158b429a7c")
def pompous_gadabout() -> Ability:
    return own(Ruling(RuleKey.CANT_BE_BLOCKED, creatures_that(Named(""))))


@written("Portal Manipulator", "f2ce91e3b188")
def portal_manipulator() -> Ability:
    attackers = All(
        all_of(said("object", "attacking creatures").what, ControlledBy(OtherPlayers(Targeted(0))))
    )
    turn = sequence(
        Choose(Target(0, EVERYONE)), SetAttacking(Target(1, attackers, ZERO, None), Targeted(0))
    )
    return Triggered(said("trigger", "when ~ enters during the declare attackers step"), turn)


@written("Portcullis", "3b45601dfc3c")
def portcullis() -> Ability:
    crowd = at_least(CountOf(All(all_of(HasType(CREATURE), Non(Among(SUBJECT))))), Num(2))
    back = Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True)
    effect = sequence(Put(SUBJECT, EXILE), Delay(Triggered(Moves(THIS, BATTLEFIELD), back)))
    return Triggered(enters(CREATURES), effect, crowd)


@written("Portent Tracker", "65c68db1ad35")
def portent_tracker() -> Ability:
    shift = If(
        Is(Targeted(0), ProtectedBy(OPPONENTS)),
        TakeCounters(Targeted(0), "defense"),
        AddCounters(Targeted(0), "defense"),
    )
    return Activated(
        said("cost", "{T}"),
        sequence(Choose(said("target", "target battle")), shift),
        activation=AS_A_SORCERY,
    )


@written("Power Artifact", "1737dd10a76d")
def power_artifact() -> Ability:
    return Static(
        EVERYONE, (ChangeCost(ManaCost(2), abilities=AbilityKind(Among(Attached())), floor=1),)
    )


@written("Powerbalance", "b35a6238d616")
def powerbalance() -> Ability:
    same = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, StatOf(Stat.MANA_VALUE, SUBJECT))
    show = Attempt(look_at(reveal=True), then=may_cast_free(PILE, same))
    return Triggered(said("event", "an opponent casts a spell"), show)


@written("Power Leak", "19f82ce9c276")
def power_leak() -> Ability:
    return leaking("enchanted enchantment")


@written("Power Sink", "720bae6fbd8e")
def power_sink() -> Ability:
    drained = sequence(
        Tap(All(all_of(HasType(LAND), HasManaAbility(), ControlledBy(ACTOR)))), LoseMana(ACTOR)
    )
    toll = Pay(said("cost", "{1}"), X(), as_x=True)
    return Spell(
        Attempt(
            toll,
            ControllerOf(said("target", "target spell")),
            otherwise=sequence(Counter(Targeted(0)), drained),
        )
    )


@written("Power Surge", "d7dffa0ef662")
def power_surge() -> Ability:
    idle = AsTurnBegan(PLAYER, Holding.UNTAPPED_LANDS)
    return Triggered(AtStep(UPKEEP, EVERYONE), DealDamage(THIS, PLAYER, idle))


@written("Pox", "8781cceb771e")
def pox() -> Ability:
    def third(group: Selector) -> Selector:
        return Some(group, Share(CountOf(group), 3), Share(CountOf(group), 3))

    own = [All(all_of(HasType(kind), ControlledBy(ACTOR))) for kind in (CREATURE, LAND)]
    life = LoseLife(EVERYONE, Share(LifeOf(ACTOR), 3))
    return Finished(
        Spell(
            sequence(
                life,
                Discard(EVERYONE, third(cards_in(HAND, ACTOR))),
                *[Sacrifice(EVERYONE, third(group)) for group in own],
            )
        )
    )
