"""Entries for cards under A, from At on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search, Searchers, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import BecomeCopy, KeepAbility
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import ResultsOfParity, RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.cascade import AsCascading
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import ExchangeLife, GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.cost_changes import PayXWith
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import GENERIC
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    STACK,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Recalled, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import PlayersWho
from apnap.engine.phrases.qualities import HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import OnTop
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.combat import mobilize
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.keywords.actions.as_costs import collect_evidence
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
    keyword,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.copying_parts import NOT_LEGENDARY, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THE_FOUND, in_pile, kind_of


@written("Atalya, Samite Master", "9a0c4f603dd3")
def atalya_samite_master() -> Ability:
    modes = (
        said(
            "clause", "prevent the next X damage that would be dealt to target creature this turn"
        ),
        GainLife(YOU, X()),
    )
    return Activated(said("cost", "{X}, {T}"), Modal(modes), modifiers=(OwnCost(PayXWith(WHITE)),))


@written("Atemsis, All-Seeing", "4da9dc2634cc")
def atemsis_all_seeing() -> Ability:
    varied = at_least(Variety(Aspect.MANA_VALUE, Recall(Verb.REVEALED)), Num(6))
    show = Attempt(Look(YOU, cards_in(HAND, YOU), reveal=True), then=If(varied, LoseGame(SUBJECT)))
    return Triggered(said("event", "~ deals damage to an opponent"), show)


@written("Athreos, Shroud-Veiled", "a3cb7e67a6a7")
def athreos_shroud_veiled() -> Ability:
    leaves = Moves(
        said("object", "creatures with a coin counter on them"), BATTLEFIELD, GRAVEYARD | EXILE
    )
    return Triggered(leaves, Put(SUBJECT, BATTLEFIELD))


@written("Atomwheel Acrobats", "d752784cc2e4")
def atomwheel_acrobats() -> Ability:
    low = EitherEvent(tuple([On(EventKind.ROLL, player=YOU, amount=result) for result in (1, 2)]))
    return Triggered(low, AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)))


@written("Attempted Murder", "650d6266515e")
def attempted_murder() -> Ability:
    crow = said("tokens", "a 1/2 blue Bird creature token with flying named Storm Crow")
    wounds = AddCounters(Targeted(0), MINUS_ONE, times(Num(2), ResultsOfParity(odd=False)))
    return Spell(
        sequence(
            Choose(said("target", "target creature")),
            RollDice(YOU, 6, X()),
            wounds,
            changed(crow, amount=ResultsOfParity(odd=True)),
        )
    )


@written("Auditore Ambush", "2a8a0514b130")
def auditore_ambush() -> Ability:
    who = Targeted(1)
    wanted = Some(All(Named("Ezio, Blade of Vengeance")))
    search = Search(Target(1, EVERYONE), ACTOR, (wanted,), LIBRARY | GRAVEYARD, optional=True)
    fetch = sequence(
        search, Look(who, THE_FOUND, reveal=True), Put(THE_FOUND, HAND), Shuffle(Searchers())
    )
    return Spell(Modal((Put(Target(0, CREATURES), HAND), fetch), 1, 2))


@written("Augmenter Pugilist // Echoing Equation", "48fe500d783b")
def augmenter_pugilist() -> Ability:
    model = Targeted(0, "that creature")
    others = All(all_of(YOUR_CREATURES.what, Non(Among(model))))
    return Spell(
        sequence(
            Choose(Target(0, YOUR_CREATURES)),
            Apply(others, (BecomeCopy(model, (NOT_LEGENDARY,)),), THIS_TURN),
        )
    )


@written("Aura Barbs", "ecb330ba7e2a")
def aura_barbs() -> Ability:
    aura = Recall(Memory.EACH)
    host = All(all_of(IS_CREATURE, SuchThat(Is(aura, AttachedTo(Tested())))))
    auras = ForEach(Memory.EACH, said("object", "Auras"), DealDamage(aura, host, Num(2)))
    return Spell(
        sequence(said("instructions", "Each enchantment deals 2 damage to its controller."), auras)
    )


@written("Aura Graft", "24090e8ff725")
def aura_graft() -> Ability:
    aura = Target(0, All(all_of(HasSubtype("Aura"), AttachedTo(said("object", "permanents")))))
    hosts = All(
        all_of(
            HasType(PERMANENT),
            SuchThat(Not(Is(Targeted(0), AttachedTo(Tested())))),
            CanBear(Targeted(0)),
        )
    )
    return Spell(sequence(Apply(aura, (SetController(YOU),)), Attach(Targeted(0), Some(hosts))))


@written("Aurelia's Fury", "79085618926b")
def aurelias_fury() -> Ability:
    fury = said(
        "instructions",
        "~ deals X damage divided as you choose among any number of targets. Tap each"
        " creature dealt damage this way.",
    )
    hurt = PlayersWho(EVERYONE, IsOneOf(ACTOR, Recall(Verb.DAMAGED, "those dealt damage this way")))
    return Spell(
        sequence(fury, Apply(hurt, said("player mod", "can't cast noncreature spells"), THIS_TURN))
    )


@written("Aurelia's Vindicator", "a02ee2bb9f5f")
def aurelias_vindicator() -> Ability:
    creatures = Union(
        (said("object", "other creatures"), said("object", "creature cards in graveyards"))
    )
    return Triggered(
        said("trigger", "when ~ is turned face up"), Put(Target(0, creatures, ZERO, X()), EXILE)
    )


@written("Aurora Shifter", "8adc9ba39bc6")
def aurora_shifter() -> Ability:
    charging = Grant(
        (
            said(
                "ability",
                "Whenever this creature deals combat damage to a player, you get that many {E}.",
            ),
        )
    )
    mimic = Apply(
        THIS, (BecomeCopy(Target(0, others_of("creature you control")), (KeepAbility(), charging)),)
    )
    paid = Attempt(Pay(said("cost", "Pay {E}{E}")), then=Reflexive(Triggered(WhenDone(), mimic)))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), paid)


@written("Author of Shadows", "e009e27855dc")
def author_of_shadows() -> Ability:
    card = Some(Those(Within(THE_EXILED, EXILE), kind_of("nonland card")))
    may = Apply(card, (MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE)),), WhileThere())
    return Triggered(THIS_ENTERS, sequence(Put(cards_in(GRAVEYARD, OPPONENTS), EXILE), may))


@written("Autumn's Veil", "f4d0fda1e785")
def autumns_veil() -> Ability:
    foes = All(all_of(said("priced", "blue or black spell"), OnTop()), STACK)
    safe = Apply(
        said("object", "spells you control"), (Ruling(RuleKey.CANT_BE_COUNTERED, foes),), THIS_TURN
    )
    return Spell(
        sequence(
            safe,
            said(
                "instructions",
                "Creatures you control can't be the targets of blue or black spells this turn.",
            ),
        )
    )


@written("Autumn Willow", "7e6ef1400f2f")
def autumn_willow() -> Ability:
    exposed = Ruling(RuleKey.TARGETABLE_DESPITE_SHROUD, Targeted(0))
    return Activated(
        said("cost", "{G}"),
        sequence(Choose(Target(0, EVERYONE)), Apply(THIS, (exposed,), THIS_TURN)),
    )


@written("Avacyn's Judgment", "fcfcb7a7e218")
def avacyns_judgment() -> Ability:
    size = Depending(said("condition", "this spell's madness cost was paid"), X(), Num(2))
    blow = said("clause", "~ deals 2 damage divided as you choose among any number of targets")
    return Spell(changed(blow, to=changed(blow.to, divide=size), amount=size))


@written("Avalanche of Sector 7", "931614335d70")
def avalanche_of_sector_() -> Ability:
    activating = On(EventKind.ACTIVATE, All(HasType(ARTIFACT)), player=OPPONENTS)
    return Triggered(
        While(activating, Is(SUBJECT, ControlledBy(PLAYER))), DealDamage(THIS, PLAYER, ONE)
    )


@written("Avatar Aang // Aang, Master of Elements", "6e1be4141c24")
def avatar_aang() -> Ability:
    kinds = EventKind.WATERBEND, EventKind.EARTHBEND, EventKind.FIREBEND, EventKind.AIRBEND
    bends = tuple([On(kind, player=YOU) for kind in kinds])
    master = If(Both(tuple([at_least(Tally(bend)) for bend in bends])), Transform(THIS))
    return Triggered(EitherEvent(bends), sequence(Draw(YOU, ONE), master))


@written("Aven Courier", "bbd9c9be9aa1")
def aven_courier() -> Ability:
    gift = If(Not(Is(Targeted(0), HasCounter(THAT_KIND))), AddCounters(Targeted(0), THAT_KIND))
    target = Choose(said("target", "target permanent you control"))
    return Triggered(
        THIS_ATTACKS, sequence(target, ForEachKind(held("permanent", YOU), gift, chosen=True))
    )


@written("Avenger of the Fallen", "60cb15583bca")
def avenger_of_the_fallen() -> Ability:
    return mobilize(said("amount", "the number of creature cards in your graveyard"))


@written("Aven Mindcensor", "e4efb4550433")
def aven_mindcensor() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.SEARCHES_TOP, amount=Num(4)),))


@written("Averna, the Chaos Bloom", "b0bbbd8e77db")
def averna_the_chaos_bloom() -> Ability:
    land = Attempt(Put(Some(in_pile("land card")), BATTLEFIELD, tapped=True))
    return Finished(Static(YOU, (AsCascading(land),)))


@written("Awesome Presence", "b9914eca7818")
def awesome_presence() -> Ability:
    return Static(CREATURES, (Ruling(RuleKey.BLOCK_COST, Attached(), amount=Num(3)),))


@written("Axebane Ferox", "7fead0b443f6")
def axebane_ferox() -> Ability:
    warded = ward(collect_evidence(4))
    assert warded is not None
    return keyword("ward", *warded.parts, detail="— collect evidence 4")


@written("Axis of Mortality", "c21571c8c39c")
def axis_of_mortality() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(ExchangeLife(Target(0, EVERYONE, Num(2), Num(2))))
    )


@written("Azor's Gateway // Sanctum of the Sun", "224fbb7aad30")
def azors_gateway() -> Ability:
    five = at_least(Variety(Aspect.MANA_VALUE, ExiledWith()), Num(5))
    opened = sequence(GainLife(YOU, Num(5)), Tap(THIS, untap=True), Transform(THIS))
    effect = sequence(Draw(YOU, ONE), Put(Some(cards_in(HAND, YOU)), EXILE), If(five, opened))
    return Activated(said("cost", "{1}, {T}"), effect)


@written("Azor, the Lawbringer", "83d2608749a2")
def azor_the_lawbringer() -> Ability:
    ban = Ruling(RuleKey.CANT_CAST, said("object", "instant or sorcery spells"))
    foe = Recall(Memory.EACH)
    return Triggered(THIS_ENTERS, ForEach(Memory.EACH, OPPONENTS, DuringNextTurn(foe, foe, (ban,))))


@written("Azula, Cunning Usurper", "5a09303de831")
def azula_cunning_usurper() -> Ability:
    way = changed(PERMITTED, flash=True).provided(any_mana=ANY_TYPE | GENERIC)
    return Static(All(Among(ExiledWith()), EXILE), (MayPlay(how=way, condition=TurnOf(YOU)),))
