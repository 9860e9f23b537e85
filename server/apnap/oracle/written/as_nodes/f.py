"""Entries for cards under F."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.model.abilities import Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, HAND, LAND, LIBRARY
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Tally
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.filters import OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastFrom, CastWith
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Recall, Targeted
from apnap.engine.phrases.selectors import THIS, YOU, All, Attached, Those
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Full Bore", "193ff9d53512")
def full_bore() -> Ability:
    boost = said("instructions", "Target creature you control gets +3/+2 until end of turn.")
    rush = Apply(Targeted(0), said("mods", "gains trample and haste"), THIS_TURN)
    return Spell(sequence(boost, If(Is(Targeted(0), CastWith(WayToCast.WARP)), rush)))


@written("Fblthp, the Lost", "de042876b867")
def fblthp_the_lost() -> Ability:
    from_library = all_of(OwnedBy(YOU), any_of(Arrived(LIBRARY), CastFrom(LIBRARY)))
    return Triggered(THIS_ENTERS, If(Is(THIS, from_library), Draw(YOU, Num(2)), Draw(YOU, ONE)))


@written("Firespout", "d9680a59c782")
def firespout() -> Ability:
    def if_spent(mana: str, creatures: str) -> Selector:
        return Those(
            said("object", creatures),
            Provided(said("condition", f"{mana} was spent to cast this spell")),
        )

    both = (if_spent("{R}", "creatures without flying"), if_spent("{G}", "creatures with flying"))
    return Spell(DealDamage(THIS, Union(both), Num(3)))


@written("Fastbond", "c08b65f8447f")
def fastbond() -> Ability:
    return Static(YOU, (Ruling(RuleKey.EXTRA_LANDS, amount=Num(1_000_000)),))


@written("Fastbond", "437031105411")
def fastbond_2() -> Ability:
    played = Moves(All(HasType(LAND)), to=BATTLEFIELD, verb=Verb.PLAYED, player=YOU)
    return Triggered(While(played, at_least(Tally(played), Num(2))), DealDamage(THIS, YOU, ONE))


@written("Follow the Lumarets", "f379160104fc")
def follow_the_lumarets() -> Ability:
    look, two, one = (
        said("instructions", "Look at the top four cards of your library."),
        Num(2),
        ONE,
    )
    wanted = Those(PILE, HasType(CREATURE | LAND))
    shown = If(
        said("condition", "you gained life this turn"),
        Look(YOU, Some(wanted, ZERO, two), reveal=True),
        Look(YOU, Some(wanted, ZERO, one), reveal=True),
    )
    rest = Put(REST, LIBRARY, position=BOTTOM, order=Arrangement.RANDOM)
    return Spell(sequence(look, shown, Put(Recall(Verb.REVEALED), HAND), rest))


@written("Fealty to the Realm", "e3587ca59e79")
def fealty_to_the_realm() -> Ability:
    return Static(Attached(), (SetController(said("third player", "the monarch")),))
