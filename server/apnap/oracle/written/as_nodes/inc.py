"""Entries for cards under I, from Inc to before Int."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import PayAnyAmount
from apnap.engine.mechanics.actions.attach import CanBear
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.imposed_copies import EnterAsCopyOf
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.types import CouldProduce
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Adjust
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    CREATURE,
    ENCHANTMENT,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, at_least
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import ManaSpent, OtherCardThan
from apnap.engine.phrases.players import AnOpponent, ControllerOf, Neighbor, PlayersWho
from apnap.engine.phrases.qualities import HasKeyword, HasType
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import Bearing, Carrying
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All, Attached, Those, Within
from apnap.engine.phrases.stack import Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, EverOnBattlefield, Resolutions, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.hand_size import HandSize
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.combat import mobilize
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    YOUR_CREATURES,
    has_counter,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import at_next, creatures_that, damage_to, for_the_turn
from apnap.oracle.written.copying_parts import THAT_SPELL, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import kind_of


@written("Incinerator of the Guilty", "6f55ff8d1b5b")
def incinerator_of_the_guilty() -> Ability:
    evidence = UseTotal(
        Spending.EXILE, cards_in(GRAVEYARD, YOU), Stat.MANA_VALUE, X(), EventKind.COLLECT_EVIDENCE
    )
    theirs = All(all_of(HasType(CREATURE | PLANESWALKER), ControlledBy(SUBJECT)))
    burn = Reflexive(Triggered(WhenDone(), DealDamage(THIS, theirs, X())))
    return Finished(
        Triggered(
            said("trigger", "whenever ~ deals combat damage to a player"),
            Attempt(PayAnyAmount(paying(evidence)), then=burn),
        )
    )


@written("Incriminate", "83f0cccc0b6e")
def incriminate() -> Ability:
    pair = said("object", "two target creatures controlled by the same player")
    return Spell(sequence(Choose(pair), Sacrifice(ControllerOf(Targeted(0)), Some(Targeted(0)))))


@written("Incubation Druid", "37392a337191")
def incubation_druid() -> Ability:
    types = CouldProduce(said("object", "lands you control"), ANY_TYPE)
    three, one = AddMana(YOU, palette=types, amount=Num(3)), AddMana(YOU, palette=types)
    return Activated(said("cost", "{T}"), If(has_counter(PLUS_ONE), three, one))


@written("Indominus Rex, Alpha", "e42353540819")
def indominus_rex_alpha() -> Ability:
    names = (
        "flying, first strike, double strike, deathtouch, hexproof, haste, indestructible,"
        " lifelink, menace, reach, trample, vigilance"
    )
    cards = Some(cards_in(HAND, ACTOR, all_of(IS_CREATURE, OtherCardThan(THIS))), ZERO, None)
    having = {name: HasKeyword(name) for name in names.split(", ")} | {
        "hexproof": AnyOf((HasKeyword("hexproof"), HasKeyword("hexproof from")))
    }
    counters = [
        If(Is(Recall(Verb.DISCARDED), fits), EnterWith(name, ONE)) for name, fits in having.items()
    ]
    return Finished(Static(THIS, (AsEnters(THIS, sequence(Discard(YOU, cards), *counters)),)))


@written("Indomitable Creativity", "64e2e6eaa721")
def indomitable_creativity() -> Ability:
    lost, found = Those(Recall(Verb.DESTROYED), ControlledBy(ACTOR)), Recall(Verb.FOUND)
    dig = sequence(
        DigUntil(ACTOR, HasType(ARTIFACT | CREATURE)), Put(Within(found, LIBRARY), EXILE)
    )
    doomed = Target(0, All(HasType(ARTIFACT | CREATURE)), X(), X())
    arrive = Put(Within(found, EXILE), BATTLEFIELD, owner_controls=True)
    return Finished(
        Spell(
            sequence(
                Destroy(doomed),
                As(EVERYONE, Repeat(CountOf(lost), dig)),
                arrive,
                Shuffle(PlayersWho(EVERYONE, Exists(lost))),
            )
        )
    )


@written("Indomitable Might", "fc38cf55bd06")
def indomitable_might() -> Ability:
    return Static(Attached(), (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))


@written("Infantry Shield", "4c2e3f63b865")
def infantry_shield() -> Ability:
    return Static(
        Attached("equipped creature"),
        (Grant((said("keyword", "menace"), mobilize(StatOf(Stat.POWER, THIS)))),),
    )


@written("Infectious Rage", "5b1b0945390b")
def infectious_rage() -> Ability:
    host = Choose(Some(All(all_of(IS_CREATURE, CanBear(THIS))), at_random=True))
    return Triggered(
        dies(Attached("enchanted creature")),
        sequence(
            host,
            Put(
                THIS, BATTLEFIELD, how=(ArrivesAttached(Recall(Memory.SET_ASIDE, "those chosen")),)
            ),
        ),
    )


@written("Infernal Denizen", "25283037cb96")
def infernal_denizen() -> Ability:
    steal = Apply(
        Some(YOUR_CREATURES),
        (SetController(ACTOR),),
        said("duration", "for as long as ~ remains on the battlefield"),
    )
    penalty = sequence(Tap(THIS), As(AnOpponent(), Attempt(steal, ACTOR)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(said("instructions", "Sacrifice two Swamps."), optional=False, otherwise=penalty),
    )


@written("Infernal Tutor", "afcbf6ad2bb2")
def infernal_tutor() -> Ability:
    tutor = said(
        "instructions",
        "Reveal a card from your hand. Search your library for a card with the same name as"
        " that card, reveal it, put it into your hand, then shuffle.",
    )
    return Spell(
        If(
            said("condition", "you have no cards in hand"),
            said(
                "instructions",
                "Search your library for a card, put it into your hand, then shuffle.",
            ),
            tutor,
        )
    )


@written("Inferno of the Star Mounts", "5b8b3b830a24")
def inferno_of_the_star_mounts() -> Ability:
    blast = Reflexive(
        Triggered(WhenDone(), said("instructions", "~ deals 20 damage to any target."))
    )
    twenty = Is(Within(THIS, BATTLEFIELD), HasStat(Stat.POWER, Comparison.EXACTLY, Num(20)))
    return Activated(said("cost", "{R}"), sequence(pump(THIS, ONE, ZERO), If(twenty, blast)))


@written("Inferno Trap", "a5e3cdda1a87")
def inferno_trap() -> tuple[Ability, ...]:
    hit = EverOnBattlefield(Did(On(EventKind.DAMAGE, YOU, Those(Tested(), HasType(CREATURE)))))
    return CastWay(
        WayToCast.ALTERNATIVE, NOWHERE, said("cost", "{R}"), condition=at_least(hit, Num(2))
    ), Spell(said("instructions", "~ deals 4 damage to target creature."))


@written("Infinite Authority", "11c4b893734c")
def infinite_authority() -> Ability:
    meets = said(
        "event",
        "enchanted creature blocks or becomes blocked by a creature with toughness 3 or less",
    )
    reward = If(Exists(Recall(Verb.DESTROYED)), at_next(END, AddCounters(SUBJECT, "+1/+1")))
    return Finished(Triggered(meets, at_next(END_COMBAT, sequence(Destroy(SOURCE), reward))))


@written("Infinite Reflection", "7e207d8dc7df")
def infinite_reflection() -> Ability:
    host = Recall(Memory.SOURCE, "that creature")
    arrives = On(EventKind.ATTACH, THIS, CREATURES, manner=Manner.ON_ENTRY)
    others = All(all_of(kind_of("nontoken creature you control"), Non(Among(host))))
    return Triggered(arrives, Apply(others, (BecomeCopy(host),)))


@written("Infinite Reflection", "6bdbd19a014f")
def infinite_reflection_2() -> Ability:
    return own(EnterAsCopyOf(held("nontoken creature", YOU), Attached("enchanted creature")))


@written("Inga and Esika", "ccf6aaeb6a1f")
def inga_and_esika() -> Ability:
    return Triggered(
        said("trigger", "whenever you cast a creature spell"),
        Draw(YOU, ONE),
        at_least(ManaSpent(SUBJECT, source="Creature"), Num(3)),
    )


@written("Initiates of the Ebon Hand", "9149843f095a")
def initiates_of_the_ebon_hand() -> Ability:
    doom = If(at_least(Resolutions(), Num(4)), Delay(Triggered(AT_END, SACRIFICE_SELF)))
    return Activated(said("cost", "{1}"), sequence(AddMana(YOU, ((BLACK,),)), doom))


@written("Ink-Treader Nephilim", "e28f2e1c4085")
def ink_treader_nephilim() -> Ability:
    copies = CopyAimedAt(YOU, THAT_SPELL, others_of("creature"), could=True)
    return Triggered(
        said("event", "a player casts an instant or sorcery spell"),
        copies,
        Is(THAT_SPELL, Targets(THIS, only=True)),
    )


@written("Inniaz, the Gale Force", "091e9778e2bf")
def inniaz_the_gale_force() -> Ability:
    theirs = Some(held("nonland permanent", Neighbor(right=True, of=ACTOR)))
    handed_on = As(EVERYONE, Apply(Nominees(ACTOR), (SetController(ACTOR),)))
    attack = said("event", "three or more creatures you control with flying attack")
    return Triggered(attack, sequence(Nominate(EVERYONE, (theirs,), chooser=YOU), handed_on))


@written("Innocent Bystander", "2944c5b1410c")
def innocent_bystander() -> Ability:
    return Triggered(
        said("event", "~ is dealt damage"),
        said("clause", "investigate"),
        at_least(Recalled(Memory.AMOUNT), Num(3)),
    )


@written("Inquisitor's Flail", "50fa8b5a3fa6")
def inquisitors_flail() -> Ability:
    host = Attached()
    return Static(YOU, (Adjust(damage_to(host, creatures_that(Non(Among(host))), combat=True), 2),))


@written("Inspire Awe", "303a9f38848c")
def inspire_awe() -> Ability:
    mundane = All(Non(AnyOf((Carrying(Bearing.ENCHANTED), HasType(ENCHANTMENT)))))
    return Spell(
        sequence(for_the_turn(Prevent(damage_to(None, mundane, combat=True))), Scry(YOU, Num(2)))
    )


@written("Inspired Idea", "e44b70fc6b6b")
def inspired_idea() -> Ability:
    smaller = Apply(YOU, (HandSize(Num(-3), relative=True),))
    return Spell(sequence(Draw(YOU, Num(3)), smaller))


@written("Inspirit, Flagship Vessel", "b69781c7fa50")
def inspirit_flagship_vessel() -> Ability:
    gift = OneWay((AddCounters(Targeted(0), PLUS_ONE), AddCounters(Targeted(0), "charge", Num(2))))
    other = Target(0, All(all_of(HasType(ARTIFACT), Non(Among(THIS)))), ZERO)
    return Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(Choose(other), gift))
