"""Entries for cards under H, from He to before Ho."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.extras import Aid
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.tolls import Toll
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import MillUntil
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.activated_abilities import Caster, GrantNamingCaster
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.ending import LoseGame, WinGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice, UseSome, Worth
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.derived_costs import ActivateOtherwise
from apnap.engine.mechanics.spells.permissions import PERMITTED, CastNow, MayPlay, PayInstead
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Spell,
    Static,
    Triggered,
)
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
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    Times,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Extreme
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Is, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, Non, OwnedBy, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import OtherPlayers
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Target,
    Targeted,
)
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
from apnap.engine.phrases.stack import TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    HASTE,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.copying_parts import THAT_SPELL, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import you_exile
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    in_pile,
    kind_of,
    look_at,
    search_into,
    to_bottom,
)


@written("Heart of Kiran", "8f1ab27b60f6")
def heart_of_kiran() -> Ability:
    loyal = paying(CountersOfChoice(held("planeswalker", YOU), "loyalty"))
    return Static(YOU, (ActivateOtherwise(AbilityKind(Among(THIS), Tag.CREW), loyal),))


@written("Heat Stroke", "6aa020619fd5")
def heat_stroke() -> Ability:
    fought = any_of(Did(On(EventKind.BLOCK, Tested())), Did(On(EventKind.BLOCKED, Tested())))
    return Triggered(AtStep(END_COMBAT, EVERYONE), Destroy(All(all_of(HasType(CREATURE), fought))))


@written("Heat Wave", "4adc29d7c5d5")
def heat_wave() -> Ability:
    toll = Toll(RuleKey.BLOCK_COST, YOUR_CREATURES, cost=said("cost", "Pay 1 life"))
    return Static(said("group", "nonblue creatures"), (toll,))


@written("Hedron Alignment", "a0e39490fa79")
def hedron_alignment() -> Ability:
    own = all_of(IsA(Sort.CARD), Named("Hedron Alignment"), OwnedBy(YOU))
    aligned = Both(
        tuple([Exists(All(own, zone)) for zone in (EXILE, HAND, GRAVEYARD, BATTLEFIELD)])
    )
    shown = Look(YOU, cards_in(HAND, YOU), reveal=True)
    return Triggered(AtStep(UPKEEP, YOU), Attempt(shown, then=If(aligned, WinGame(YOU))))


@written("Hedron Blade", "d383b1097de1")
def hedron_blade() -> Ability:
    blocked = On(
        EventKind.BLOCK,
        Attached(),
        said("object", "colorless creatures"),
        once_per=Per.SUBJECT,
        swapped=True,
    )
    return Triggered(blocked, Apply(SUBJECT, said("mod", "gains deathtouch"), THIS_TURN))


@written("Heirloom Epic", "4d54558f2cc3")
def heirloom_epic() -> Ability:
    return Activated(
        said("cost", "{4}, {T}"),
        Draw(YOU, ONE),
        activation=AS_A_SORCERY,
        modifiers=(Aid(YOUR_CREATURES),),
    )


@written("Hellfire", "9b3c0ccc873d")
def hellfire() -> Ability:
    died = CountOf(Within(Recall(Verb.DESTROYED), GRAVEYARD))
    return Spell(
        sequence(
            said("instructions", "Destroy all nonblack creatures."),
            DealDamage(THIS, YOU, Plus(died, Num(3))),
        )
    )


@written("Hellish Rebuke", "e45d12395d54")
def hellish_rebuke() -> Ability:
    rebuke = Triggered(
        On(EventKind.DAMAGE, Caster(), THIS), sequence(SACRIFICE_SELF, LoseLife(YOU, Num(2)))
    )
    return Spell(
        Apply(
            said("object", "permanents your opponents control"),
            (GrantNamingCaster((rebuke,)),),
            THIS_TURN,
        )
    )


@written("Hellkite Courser", "e9a381f49260")
def hellkite_courser() -> Ability:
    commander = Some(All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND))
    guest = Within(Recall(Verb.PUT_IN_PLAY), BATTLEFIELD)
    visit = sequence(Apply(guest, (HASTE,)), Delay(Triggered(AT_END, Put(guest, COMMAND))))
    return Triggered(THIS_ENTERS, Attempt(Put(commander, BATTLEFIELD), then=visit))


@written("Helm of Kaldra", "f4e1c276e47f")
def helm_of_kaldra() -> Ability:
    pieces = [
        All(all_of(HasSubtype("Equipment"), Named(f"{piece} of Kaldra"), YOURS))
        for piece in ("Helm", "Sword", "Shield")
    ]
    avatar = said("tokens", "Kaldra, a legendary 4/4 colorless Avatar creature token")
    arm = Attach(Union(tuple([Some(piece) for piece in pieces])), Recall(Verb.CREATED))
    return Activated(
        said("cost", "{1}"),
        If(Both(tuple([Exists(piece) for piece in pieces])), sequence(avatar, arm)),
    )


@written("Helm of Obedience", "fe9a15eb1be5")
def helm_of_obedience() -> Ability:
    found = Recall(Verb.FOUND)
    mill = MillUntil(Target(0, OPPONENTS), all_of(IS_CREATURE, IsA(Sort.CARD)), X())
    take = If(Exists(found), sequence(SACRIFICE_SELF, Put(Some(found), BATTLEFIELD)))
    return Finished(Activated(said("cost", "{X}, {T}"), sequence(mill, take)).instructed(least_x=1))


@written("Helmut Zemo, Mastermind", "b29639658cdf")
def helmut_zemo_mastermind() -> Ability:
    card = said(
        "object",
        "target instant or sorcery card with mana value less than or equal to ~'s power from"
        " your graveyard",
    )
    return Triggered(
        THIS_ATTACKS, Attempt(CastNow(card, PERMITTED.provided(spent_to=EXILE)), then=GROW)
    )


@written("Henry Wu, InGen Geneticist", "6c047b962838")
def henry_wu_ingen_geneticist() -> Ability:
    big = If(
        at_least(StatOf(Stat.POWER, SOURCE), Num(3)), said("clause", "create a Treasure token")
    )
    exploit = On(EventKind.EXPLOIT, held("creature", YOU), said("group", "non-Human creatures"))
    return Triggered(exploit, sequence(Draw(YOU, ONE), big))


@written("Herald of Anafenza", "2831fb16c4d5")
def herald_of_anafenza() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, THIS, player=YOU, tag=Tag.OUTLAST),
        said("instructions", "Create a 1/1 white Warrior creature token."),
    )


@written("Herald of Leshrac", "361a29c09c3b")
def herald_of_leshrac() -> Ability:
    age = CountersOn("age", THIS)
    lands = Some(said("group", "lands you don't control"), age, age)
    return upkeep_of(
        Apply(lands, (SetController(YOU),)), "Gain control of a land you don't control"
    )


@written("Herald of Leshrac", "fbcbfa19ea91")
def herald_of_leshrac_2() -> Ability:
    home = Apply(All(all_of(held("land", YOU).what, OwnedBy(ACTOR))), (SetController(ACTOR),))
    return Triggered(Moves(THIS, BATTLEFIELD), As(EVERYONE, home))


@written("Herigast, Erupting Nullkite", "2d0e89dc9c61")
def herigast_erupting_nullkite() -> Ability:
    victim = UseSome(Spending.SACRIFICE, CREATURES, 1, 1, worth=Worth.MANA_VALUE)
    way = CastWay(WayToCast.EMERGE, NOWHERE, extra=Costs(parts=(victim,)))
    return Static(YOU, (PayInstead(all_of(IS_CREATURE, IsA(Sort.SPELL)), way),))


@written("Heroes' Podium", "7e7867ecfad3")
def heroes_podium() -> Ability:
    legends = said("object", "legendary creatures you control")
    others = Times(ONE, Plus(CountOf(legends), Num(-1)))
    return Static(legends, (Pump(others, others),))


@written("Hero of Bretagard", "020191977b7c")
def hero_of_bretagard() -> Ability:
    return Triggered(you_exile(), AddCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)))


@written("Hew the Entwood", "a901ce84c4e3")
def hew_the_entwood() -> Ability:
    picks = Choose(Some(in_pile("artifact or land card"), ZERO, None))
    chosen = Within(THE_CHOSEN, LIBRARY)
    waves = sequence(
        Put(Those(chosen, Non(HasType(LAND))), BATTLEFIELD),
        Put(Those(chosen, HasType(LAND)), BATTLEFIELD, tapped=True),
    )
    show = look_at(Recalled(Verb.SACRIFICED), reveal=True)
    return Spell(
        sequence(
            said("clause", "sacrifice any number of lands"), show, picks, waves, to_bottom(PILE)
        )
    )


@written("Hibernation's End", "abc239e56915")
def hibernations_end() -> Ability:
    age = said("amount", "the number of age counters on this enchantment")
    creature = all_of(kind_of("creature card"), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, age))
    return Triggered(
        On(EventKind.PAY_UPKEEP, THIS, player=YOU), Attempt(search_into(creature, BATTLEFIELD))
    )


@written("Hidetsugu Consumes All // Vessel of the All-Consuming", "c34574aa98d1")
def hidetsugu_consumes_all() -> Ability:
    dealt = Tally(On(EventKind.DAMAGE, SUBJECT, THIS), total=True)
    return Triggered(
        On(EventKind.DAMAGE, EVERYONE, THIS), LoseGame(SUBJECT), at_least(dealt, Num(10))
    )


@written("Hierophant Bio-Titan", "305b3c3d2eb2")
def hierophant_bio_titan() -> tuple[Ability, ...]:
    counters = paying(CountersOfChoice(YOUR_CREATURES, PLUS_ONE, X(), spread=True))
    return AdditionalCost((counters,)), OwnCost(ChangeCost(ManaCost(2), X()))


@written("Hildibrand Manderville // Gentleman's Rise", "4d3cf310d55e")
def hildibrand_manderville() -> Ability:
    may = MayPlay(spells=HasSubtype("Adventure"))
    return Triggered(
        THIS_DIES, Apply(Within(THIS, GRAVEYARD), (may,), UntilNext(YOU, through=True))
    )


@written("Hinata, Dawn-Crowned", "2327133b7751")
def hinata_dawn_crowned() -> Ability:
    return Static(
        YOU,
        (
            ChangeCost(
                ManaCost(1), CountOf(TargetsOf(RECIPIENT)), spells=IsA(Sort.SPELL), aimed=True
            ),
        ),
    )


@written("Hinata, Dawn-Crowned", "7adad2420ecc")
def hinata_dawn_crowned_2() -> Ability:
    return Static(
        OPPONENTS,
        (
            ChangeCost(
                ManaCost(1),
                CountOf(TargetsOf(RECIPIENT)),
                more=True,
                spells=IsA(Sort.SPELL),
                aimed=True,
            ),
        ),
    )


@written("Hinder", "ba50dfbbb48c")
def hinder() -> Ability:
    ends = OneWay((Counter(Targeted(0), LIBRARY), Counter(Targeted(0), LIBRARY, BOTTOM)))
    return Spell(sequence(said("clause", "choose target spell"), ends))


@written("Hipparion", "9055f34ac419")
def hipparion() -> Ability:
    return own(
        Ruling(RuleKey.BLOCK_COST, said("group", "creatures with power 3 or greater"), amount=ONE)
    )


@written("Historian's Boon", "d1a5c32e2cf8")
def historians_boon() -> Ability:
    return Triggered(
        On(EventKind.FINAL_CHAPTER_TRIGGERS, said("object", "Sagas you control")),
        said("instructions", "Create a 4/4 white Angel creature token with flying and vigilance."),
    )


@written("Historian's Wisdom", "4f652521f3a4")
def historians_wisdom() -> Ability:
    strongest = Extreme(Stat.POWER, greatest=True, among=said("group", "creatures"))
    return Triggered(enters(THIS), Draw(YOU, ONE), Is(Attached("enchanted permanent"), strongest))


@written("Hit the Mother Lode", "ab8d3ab04d87")
def hit_the_mother_lode() -> Ability:
    short = Plus(Num(10), times(Num(-1), Recalled(Verb.DISCOVERED)))
    treasures = changed(said("tokens", "a tapped Treasure token"), amount=short)
    found = Exists(Recall(Verb.DISCOVERED, "discovered card"))
    return Spell(sequence(said("instructions", "Discover 10."), If(found, As(YOU, treasures))))


@written("Hive Mind", "a7fe188b57fe")
def hive_mind() -> Ability:
    return Triggered(
        said("event", "a player casts an instant or sorcery spell"),
        copy_of(THAT_SPELL, who=OtherPlayers(PLAYER)),
    )
