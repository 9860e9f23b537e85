"""Entries for cards under T, from Thu to before Tr."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import UnattachCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.endings import Lingers
from apnap.engine.mechanics.continuous.from_cards import GrantRecalling
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import ChooseNumber
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhasedOut, PhaseIn
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.mechanics.spells.unusual_costs import PutSelfOnBottom
from apnap.engine.model.abilities import (
    Activated,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLE,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, X, times
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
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
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import HeldAllTurn
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.filters import Among, Non, Other, State, Status, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import AttackedBy, CombatRelation, InCombatWith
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
    You,
)
from apnap.engine.phrases.stack import AimsAt
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.engine.turn.optional_skips import MaySkipTurn
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.additional_costs import spree
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, YOURS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import chant_against, held, said
from apnap.oracle.written.combat_parts import EACH_ONE, creatures_that
from apnap.oracle.written.copying_parts import mana_only_for
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_FOUND,
    exile_from_top,
    kind_of,
    take_one_of,
    to_bottom,
)


@written("Thundermane Dragon", "974251422942")
def thundermane_dragon() -> Ability:
    how = PERMITTED.provided(gains=(Grant((Keyword("haste"),)),), gains_for=THIS_TURN)
    return Static(
        LibraryTop(YOU),
        (MayPlay(YOU, how, said("spells", "creature spells with power 4 or greater")),),
    )


@written("Thunderous Velocipede", "6974bccfe253")
def thunderous_velocipede() -> Ability:
    count = Depending(
        Is(RECIPIENT, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4))), ONE, Num(3)
    )
    return own(
        AsEnters(
            All(all_of(any_of(HasSubtype("Vehicle"), IS_CREATURE), YOURS, Other())),
            EnterWith(PLUS_ONE, count),
        )
    )


@written("Thunderwave", "cfe4ca0b5246")
def thunderwave() -> Ability:
    creatures, result = said("group", "creatures"), Recalled(Verb.ROLLED)
    exposed = All(all_of(HasType(CREATURE), Non(Among(Nominees()))))
    spare = If(at_least(result, Num(10)), Nominate(YOU, (Some(creatures, ZERO),)))
    low = Both((at_least(result), Compare(result, Comparison.AT_MOST, Num(19))))
    top = If(
        Compare(result, Comparison.EXACTLY, Num(20)),
        DealDamage(THIS, held("creature", OPPONENTS), Num(6)),
    )
    return Spell(
        sequence(
            RollDice(YOU, 20), If(low, sequence(spare, DealDamage(THIS, exposed, Num(3)))), top
        )
    )


@written("Tibalt's Trickery", "8dc03c85fee9")
def tibalts_trickery() -> Ability:
    spell, victim = said("target", "target spell"), ControllerOf(Targeted(0))
    other = all_of(IsA(Sort.CARD), Non(HasType(LAND)), Non(Shares(Aspect.NAME, Targeted(0))))
    return Spell(
        sequence(
            Counter(spell),
            ChooseNumber(3, 1, at_random=True),
            Mill(victim, X()),
            DigUntil(victim, other, exile=True),
            Attempt(CastNow(Recall(Verb.FOUND), FREE_CAST), victim),
            Put(PILE, LIBRARY, position=BOTTOM, order=Arrangement.RANDOM),
        )
    )


@written("Tidal Flats", "7f8c8e6826ad")
def tidal_flats() -> Ability:
    blockers = creatures_that(YOURS, InCombatWith(CombatRelation.BLOCKING, EACH_ONE))
    edge = Apply(blockers, said("mods", "gain first strike"), THIS_TURN)
    toll = Attempt(Pay(said("cost", "{1}")), ControllerOf(EACH_ONE), otherwise=edge)
    walkers = said("group", "attacking creatures without flying")
    return Activated(said("cost", "{U}{U}"), ForEach(Memory.EACH, walkers, toll))


@written("Tifa's Limit Break", "55527a50e218")
def tifas_limit_break() -> tuple[Ability, ...]:
    twice = [times(Num(2), StatOf(stat, RECIPIENT)) for stat in (Stat.POWER, Stat.TOUGHNESS)]
    triple = Apply(
        said("object", "target creature"), (Pump(twice[0], twice[1], signed=True),), THIS_TURN
    )
    return spree(
        "tiered",
        (
            (
                said("cost", "{0}"),
                said("instructions", "Target creature gets +2/+2 until end of turn."),
            ),
            (
                said("cost", "{2}"),
                said(
                    "instructions",
                    "Double target creature's power and toughness until end of turn.",
                ),
            ),
            (said("cost", "{6}{G}"), triple),
        ),
    )


@written("Time and Tide", "8c9c81e53244")
def time_and_tide() -> Ability:
    gone = PhasedOut(IS_CREATURE)
    return Spell(PhaseIn(gone, said("group", "creatures with phasing")))


@written("Timely Ward", "24d64bed80b4")
def timely_ward() -> tuple[Ability, ...]:
    limit = Either((Not(cast_with(WayToCast.FLASH)), AimsAt(All(IsA(Sort.COMMANDER)))))
    return CastWay(WayToCast.FLASH, NOWHERE, flash=True), OwnCost(LegalOnlyIf(limit))


@written("Timesifter", "695368c57e23")
def timesifter() -> Ability:
    best = OwnerOf(Those(PILE, Extreme(Stat.MANA_VALUE, greatest=True, among=PILE)))
    tied = If(at_least(CountOf(best), Num(2)), sequence(exile_from_top(whose=best), Again()))
    effect = sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), Process(tied), ExtraTurns(best))
    return Finished(Triggered(AtStep(UPKEEP, EVERYONE), effect))


@written("Timestream Navigator", "65262d201c41")
def timestream_navigator() -> Ability:
    turn: Activated = said(
        "whole activated",
        "{2}{U}{U}, {T}: Take an extra turn after this one. Activate only if you have the"
        " city's blessing.",
    )
    return changed(turn, cost=turn.cost.plus(paying(PutSelfOnBottom())))


@written("Time Vault", "cdb0a0c9eae1")
def time_vault() -> Ability:
    return Static(YOU, (MaySkipTurn(Tap(THIS, untap=True)),), Is(THIS, Status(State.TAPPED)))


@written("Timothar, Baron of Bats", "1dd160f4419f")
def timothar_baron_of_bats() -> Ability:
    card = Recall(Memory.HELD, "the exiled card")
    swap = sequence(Sacrifice(YOU, THIS), Put(card, BATTLEFIELD, tapped=True))
    hit = Triggered(said("event", "~ deals combat damage to a player"), swap)
    bat = said("clause", "you create a 1/1 black Bat creature token with flying")
    gains = Apply(Recall(Verb.CREATED), (GrantRecalling((hit,), card.name),))
    rest = sequence(Put(Remember(card.name, SUBJECT), EXILE), bat, gains)
    offer = If(Exists(Within(SUBJECT, GRAVEYARD)), Attempt(Pay(Costs(ManaCost(1))), then=rest))
    return Triggered(said("event", "another nontoken Vampire you control dies"), offer)


@written("Tin Street Gossip", "0319d74ee7cd")
def tin_street_gossip() -> Ability:
    turning = SpendOnly(abilities=AbilityKind(IS_CREATURE, Tag.FACE_UP))
    return mana_only_for("add {R}{G}", SpendOnly(kind_of("face-down spell")), turning)


@written("Titania, Nature's Force", "3765c16b604f")
def titania_natures_force() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, HasSubtype("Forest")), (MayPlay(lands=True, spells=HasType(LAND)),)
    )


@written("Titania, Rugged Rumbler", "4651515db9a5")
def titania_rugged_rumbler() -> Ability:
    ways = OneWay(tuple([Pay(said("cost", one)) for one in ("Discard a card", "{2}")]))
    ways = rewrite(ways, You, lambda _: ACTOR)
    toll = Attempt(ways, PLAYER, otherwise=Counter(SOURCE))
    ward = Triggered(On(EventKind.TARGET, THIS, player=OPPONENTS), toll)
    return Keyword("ward", (ward,), "Discard a card or pay {2}")


@written("Titania's Song", "f4485d8baf8a")
def titanias_song() -> Ability:
    alive = said("mods", "lose all abilities and become artifact creatures")
    value = StatOf(Stat.MANA_VALUE, RECIPIENT)
    return Static(
        said("object", "noncreature artifacts"), (*alive, SetStats(value, value), Lingers())
    )


@written("Tizerus Charger", "1c435ac788fa")
def tizerus_charger() -> Ability:
    choice = said("manner", "with your choice of a +1/+1 counter or a flying counter on it")
    return Static(THIS, (AsEnters(THIS, choice),), cast_with(WayToCast.ESCAPE))


@written("Toggo, Goblin Weaponsmith", "39788c38fea9")
def toggo_goblin_weaponsmith() -> Ability:
    cost = said("cost", "{1}, {T}").plus(paying(UseObjects(Spending.SACRIFICE, Granter())))
    printed = "{1}, {T}, Sacrifice Rock: This creature deals 2 damage to any target."
    throw = Activated(
        cost, said("instructions", "~ deals 2 damage to any target."), printed=printed
    )
    armed = Static(Attached("equipped creature"), (GrantOwn((throw,)),))
    rock = Face(
        "Rock",
        types=ARTIFACT,
        subtypes=("Equipment",),
        abilities=(armed, said("keyword", "equip {1}")),
    )
    return Triggered(said("trigger", "whenever a land you control enters"), Create(YOU, rock))


@written("Tom Bombadil", "a5a6abc9320f")
def tom_bombadil() -> Ability:
    final = On(EventKind.FINAL_CHAPTER, All(all_of(HasSubtype("Saga"), YOURS)))
    dig = sequence(DigUntil(YOU, HasSubtype("Saga")), Put(THE_FOUND, BATTLEFIELD), to_bottom(REST))
    return Triggered(final, dig, per_turn=1)


@written("Tomik, Distinguished Advokist", "373ad72932df")
def tomik_distinguished_advokist() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.CANT_PLAY_LANDS, All(HasType(LAND), GRAVEYARD)),))


@written("Tomik, Wielder of Law", "6f846191f8c1")
def tomik_wielder_of_law() -> Ability:
    victim = AttackedBy(Tested())
    at_you = Either((IsOneOf(victim, YOU), Is(victim, held("planeswalker", YOU).what)))
    two = at_least(CountOf(Those(SUBJECT, SuchThat(at_you))), Num(2))
    toll = sequence(LoseLife(PLAYER, Num(3)), Draw(YOU, ONE))
    return Triggered(said("event", "an opponent attacks"), toll, two)


@written("Tomorrow, Azami's Familiar", "df51c91996c8")
def tomorrow_azamis_familiar() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(YOU, (Instead(draw, Triggered(draw, take_one_of(3))),))


@written("Toralf, God of Fury // Toralf's Hammer", "9e172fd6de9f")
def toralf_god_of_fury() -> Ability:
    excess = said(
        "event", "a creature or planeswalker an opponent controls is dealt excess noncombat damage"
    )
    others = All(all_of(HasType(CREATURE | PLANESWALKER | BATTLE), Non(Among(SUBJECT))))
    return Triggered(
        excess, DealDamage(THIS, Target(0, Union((others, EVERYONE))), Recalled(Memory.AMOUNT))
    )


@written("Toralf, God of Fury // Toralf's Hammer", "59aaa69925cf")
def toralf_god_of_fury_2() -> Ability:
    throw = sequence(
        DealDamage(
            Granter(),
            Target(0, Union((All(HasType(CREATURE | PLANESWALKER | BATTLE)), EVERYONE))),
            Num(3),
        ),
        Put(Granter(), HAND),
    )
    cost = said("cost", "{1}{R}, {T}").plus(Costs(parts=(UnattachCost(Granter()),)))
    return Finished(Static(Attached(), (GrantOwn((Activated(cost, throw),)),)))


@written("Torchling", "fbf78864e461")
def torchling() -> Ability:
    return Activated(
        said("cost", "{R}"), ChangeSoleTarget(said("target", "target spell that targets only ~"))
    )


@written("Total War", "65d09826b0f4")
def total_war() -> Ability:
    idle_ones = all_of(
        held("untapped non-Wall creature", PLAYER).what,
        Non(Did(On(EventKind.ATTACK, Tested()))),
        HeldAllTurn(),
    )
    return Triggered(said("event", "a player attacks"), Destroy(All(idle_ones)))


@written("Touch of Moonglove", "da525450a536")
def touch_of_moonglove() -> Ability:
    boost = said(
        "clause", "target creature you control gets +1/+0 and gains deathtouch until end of turn"
    )
    hurt = All(all_of(HasType(CREATURE), Did(On(EventKind.DAMAGE, Tested(), Targeted(0)))))
    watch = Triggered(dies(hurt), LoseLife(ControllerOf(SUBJECT), Num(2)))
    return Spell(sequence(boost, Delay(watch, THIS_TURN, once=False)))


@written("Tourach's Chant", "e55cc724b0d7")
def tourachs_chant() -> Ability:
    return chant_against("Forest")
