"""Entries for cards under Z."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.linked_objects import LastChosen
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import DefineX
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters, CopyCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLUE,
    CREATURE,
    END,
    GRAVEYARD,
    GREEN,
    HAND,
    LEGENDARY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Recalled, StatOf, X
from apnap.engine.phrases.arithmetic import IsPrime
from apnap.engine.phrases.characteristics import Parity
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, During, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.narrowed_events import ByKeyword
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer, OtherPlayers
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import PLAYER, SOURCE, Recall, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.stack import Targets, TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.keywords.parts import THIS_ATTACKS, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.copying_parts import THAT_SPELL, may_cast_copies, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import kind_of, look_at


@written("Zabaz, the Glimmerwasp", "5478efa54b5c")
def zabaz_the_glimmerwasp() -> Ability:
    counters = On(EventKind.PUT_COUNTERS, said("group", "creatures you control"), counter=PLUS_ONE)
    return Static(YOU, (Adjust(ByKeyword(counters, "modular"), 1, ONE),))


@written("Zack Fair", "3cffb6ae2109")
def zack_fair() -> Ability:
    heir, shield = (
        said("target", "target creature you control"),
        said("mods", "gains indestructible"),
    )
    sword = Some(All(all_of(HasSubtype("Equipment"), AttachedTo(THIS))))
    gifts = sequence(
        Apply(heir, shield, THIS_TURN), CopyCounters(THIS, Targeted(0)), Attach(sword, Targeted(0))
    )
    return Activated(said("cost", "{1}, Sacrifice ~"), gifts)


@written("Zada, Hedron Grinder", "0a4e56a000d2")
def zada_hedron_grinder() -> Ability:
    cast = said("event", "you cast an instant or sorcery spell that targets only ~")
    return Triggered(
        cast, CopyAimedAt(YOU, THAT_SPELL, others_of("creature you control"), could=True)
    )


@written("Zaffai, Thunder Conductor", "95fbb57dbead")
def zaffai_thunder_conductor() -> Ability:
    value = StatOf(Stat.MANA_VALUE, THAT_SPELL)
    elemental = If(
        at_least(value, Num(5)),
        said("clause", "create a 4/4 blue and red Elemental creature token"),
    )
    thunder = If(
        at_least(value, Num(10)), DealDamage(THIS, Some(OPPONENTS, at_random=True), Num(10))
    )
    return Triggered(
        said("event", "you cast or copy an instant or sorcery spell"),
        sequence(Scry(YOU, ONE), elemental, thunder),
    )


@written("Zameck Guildmage", "4026bbd21739")
def zameck_guildmage() -> Ability:
    return Activated(
        said("cost", "{G}{U}"),
        Apply(YOU, (AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ONE)),), THIS_TURN),
    )


@written("Zara, Renegade Recruiter", "1c16d6b5f773")
def zara_renegade_recruiter() -> Ability:
    hand = cards_in(HAND, DefendingPlayer())
    card = Some(cards_in(HAND, DefendingPlayer(), said("one", "creature card").what()))
    them = Union((DefendingPlayer(), held("planeswalker", DefendingPlayer())))
    recruit = Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(them),))
    home = Delay(
        Triggered(AtStep(END, EVERYONE), Put(Recall(Verb.PUT_IN_PLAY, "that creature"), HAND))
    )
    return Finished(
        Triggered(
            On(EventKind.ATTACK, THIS), sequence(Look(YOU, hand), Attempt(recruit, then=home))
        )
    )


@written("Zenos yae Galvus // Shinryu, Transcendent Rival", "ee5407d858a9")
def zenos_yae_galvus_2() -> Ability:
    return Triggered(Moves(LastChosen(), BATTLEFIELD), Transform(THIS))


@written("Zethi, Arcane Blademaster", "9f021cbcb67d")
def zethi_arcane_blademaster() -> Ability:
    kicks = said("group", "all exiled cards you own with a kick counter on them")
    return Triggered(THIS_ATTACKS, may_cast_copies(kicks, PERMITTED))


@written("Zevlor, Elturel Exile", "03e804d894ab")
def zevlor_elturel_exile() -> Ability:
    theirs = Union((OPPONENTS, held("permanent", OPPONENTS)))
    spells = All(all_of(kind_of("instant or sorcery spell"), Targets(theirs, only=True)), STACK)
    victim = Union((TargetsOf(THAT_SPELL), ControllerOf(TargetsOf(THAT_SPELL))))
    choices = Nominate(
        OtherPlayers(victim, OPPONENTS), (Some(Union((ACTOR, held("permanent")))),), chooser=YOU
    )
    echo = Triggered(
        On(EventKind.CAST, spells, player=YOU),
        sequence(choices, CopyAimedAt(YOU, THAT_SPELL, Nominees())),
    )
    return Activated(said("cost", "{2}, {T}"), Delay(echo, THIS_TURN))


@written("Ziatora's Envoy", "f15e17fb60d3")
def ziatoras_envoy() -> Ability:
    cheap = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Recalled(Memory.AMOUNT))
    play = Attempt(CastNow(PILE, FREE_CAST, cheap, lands=True), otherwise=Put(PILE, HAND))
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(look_at(), play))


@written("Zidane, Tantalus Thief", "6a80c509b122")
def zidane_tantalus_thief() -> Ability:
    return Triggered(
        On(EventKind.CONTROL, said("object", "permanents"), OPPONENTS, YOU),
        said("instructions", "Create a Treasure token."),
    )


@written("Zilortha, Strength Incarnate", "98a44677552a")
def zilortha_strength_incarnate() -> Ability:
    return Static(YOUR_CREATURES, (Ruling(RuleKey.LETHAL_BY_POWER),))


@written("Zimone, All-Questioning", "8975296fb6b5")
def zimone_all_questioning() -> Ability:
    lands = CountOf(held("land", YOU))
    token = changed(
        token_face(GREEN | BLUE, ("Fractal",), CREATURE),
        name="Primo, the Indivisible",
        supertypes=LEGENDARY,
    )
    prime = Both(
        (
            said("condition", "a land entered the battlefield under your control this turn"),
            IsPrime(lands),
        )
    )
    return Triggered(
        AtStep(END, YOU),
        sequence(
            DefineX(lands), Create(YOU, token), AddCounters(Recall(Verb.CREATED), PLUS_ONE, X())
        ),
        prime,
    )


@written("Zimone's Hypothesis", "1acb36249976")
def zimones_hypothesis() -> Ability:
    odd, even = [
        Put(All(all_of(HasType(CREATURE), Parity(Stat.POWER, odd=is_odd))), HAND)
        for is_odd in (True, False)
    ]
    counter = said("instructions", "You may put a +1/+1 counter on a creature.")
    return Spell(
        sequence(
            counter, ChooseWord(WordSort.MODE, ("odd", "even")), If(WasChosen("odd"), odd, even)
        )
    )


@written("Zoyowa Lava-Tongue", "ce400ffcd466")
def zoyowa_lava_tongue() -> Ability:
    ways = OneWay((Discard(ACTOR, Some(cards_in(HAND))), Sacrifice(ACTOR, Some(held("permanent")))))
    offer = Attempt(ways, OPPONENTS, otherwise=CountAs("neither"))
    burn = DealDamage(THIS, Answered("neither"), Num(3))
    return Triggered(
        AtStep(END, YOU), sequence(offer, burn), said("condition", "you descended this turn")
    )


@written("Zurgo, Thunder's Decree", "4d5e97c3e1da")
def zurgo_thunders_decree() -> Ability:
    safe = Grant((own(Ruling(RuleKey.CANT_BE_SACRIFICED)),))
    return Static(
        said("object", "Warrior tokens you control"), (safe,), Both((TurnOf(YOU), During((END,))))
    )


@written("Zur's Weirding", "1feb2b657704")
def zurs_weirding() -> Ability:
    drawing, card = On(EventKind.DRAW, player=EVERYONE), TopCards(PLAYER)
    denial = AnyoneMay(
        Pay(paying(PayLife(Num(2)))),
        OtherPlayers(PLAYER),
        then=Put(card, GRAVEYARD),
        otherwise=Draw(PLAYER, ONE),
    )
    return Static(
        YOU,
        (Instead(drawing, Triggered(drawing, sequence(Look(PLAYER, card, reveal=True), denial))),),
    )


@written("Zurzoth, Chaos Rider", "7f2bbec36763")
def zurzoth_chaos_rider() -> Ability:
    players = Union((YOU, SOURCE))
    loot = sequence(Draw(players, ONE), Discard(players, Some(cards_in(HAND), at_random=True)))
    return Triggered(On(EventKind.ATTACK, held("Devil", YOU), EVERYONE, once_per=Per.ALL), loot)
