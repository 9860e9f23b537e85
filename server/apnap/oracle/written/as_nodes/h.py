"""Entries for cards under H."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    LAND,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, StatOf, Tally, Times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, Per
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All, Attached, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.oracle.grammar.keywords.parts import AT_END, GROW, HASTE, THIS_ATTACKS, THIS_ENTERS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Hidetsugu Consumes All // Vessel of the All-Consuming", "c34574aa98d1")
def hidetsugu_consumes_all() -> Ability:
    dealt = Tally(On(EventKind.DAMAGE, SUBJECT, THIS), total=True)
    return Triggered(
        On(EventKind.DAMAGE, EVERYONE, THIS), LoseGame(SUBJECT), at_least(dealt, Num(10))
    )


@written("Halo Forager", "073edabffc3e")
def halo_forager() -> Ability:
    card = said("object", "target instant or sorcery card with mana value X from a graveyard")
    casting = Attempt(CastNow(card, FREE_CAST.provided(spent_to=EXILE)))
    paid = changed(
        said("instructions", "You may pay {X}."), then=Reflexive(Triggered(WhenDone(), casting))
    )
    return Triggered(THIS_ENTERS, paid)


@written("Heroes' Podium", "7e7867ecfad3")
def heroes_podium() -> Ability:
    legends = said("object", "legendary creatures you control")
    others = Times(ONE, Plus(CountOf(legends), Num(-1)))
    return Static(legends, (Pump(others, others),))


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


@written("Hellkite Courser", "e9a381f49260")
def hellkite_courser() -> Ability:
    commander = Some(All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND))
    guest = Within(Recall(Verb.PUT_IN_PLAY), BATTLEFIELD)
    visit = sequence(Apply(guest, (HASTE,)), Delay(Triggered(AT_END, Put(guest, COMMAND))))
    return Triggered(THIS_ENTERS, Attempt(Put(commander, BATTLEFIELD), then=visit))


@written("Hazezon, Shaper of Sand", "3a27c6549e55")
def hazezon_shaper_of_sand() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, HasSubtype("Desert")), (MayPlay(spells=HasType(LAND), lands=True),)
    )


@written("Heat Stroke", "6aa020619fd5")
def heat_stroke() -> Ability:
    fought = any_of(Did(On(EventKind.BLOCK, Tested())), Did(On(EventKind.BLOCKED, Tested())))
    return Triggered(AtStep(END_COMBAT, EVERYONE), Destroy(All(all_of(HasType(CREATURE), fought))))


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


@written("Hellfire", "9b3c0ccc873d")
def hellfire() -> Ability:
    died = CountOf(Within(Recall(Verb.DESTROYED), GRAVEYARD))
    return Spell(
        sequence(
            said("instructions", "Destroy all nonblack creatures."),
            DealDamage(THIS, YOU, Plus(died, Num(3))),
        )
    )


@written("Herald of Anafenza", "2831fb16c4d5")
def herald_of_anafenza() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, THIS, player=YOU, tag=Tag.OUTLAST),
        said("instructions", "Create a 1/1 white Warrior creature token."),
    )


@written("Hulkling, Burgeoning Bruiser", "9132a365c1f7")
def hulkling_burgeoning_bruiser() -> Ability:
    bigger = [
        Compare(StatOf(stat, SUBJECT), Comparison.GREATER_THAN, StatOf(stat, THIS))
        for stat in (Stat.POWER, Stat.TOUGHNESS)
    ]
    return Triggered(
        said("trigger", "whenever another creature you control enters"), GROW, Either(tuple(bigger))
    )
