"""Entries for cards under F."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.one_shot.counters import TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.model.abilities import Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Recalled, Tally, X, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, During, Exists, Is, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastFrom, CastWith
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import PLAYER, Recall, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import (
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.this_turn import Arrived, DeclaredAttackers
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.keywords.parts import THIS_ATTACKS, THIS_DIES, THIS_ENTERS, keyword, pump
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


@written("Fumiko the Lowblood", "1b0ca88af793")
def fumiko_the_lowblood() -> Ability:
    engages = said("trigger", "whenever ~ blocks or becomes blocked")
    return keyword(
        "bushido",
        Triggered(engages, pump(THIS, said("amount", "the number of attacking creatures"))),
        detail="X",
    )


@written("Frodo, Adventurous Hobbit", "00aaf07c61f1")
def frodo_adventurous_hobbit() -> Ability:
    bearer = Both(
        (said("condition", "~ is your Ring-bearer"), HasStanding(YOU, Designation.TEMPTED, 2))
    )
    effect = sequence(said("instructions", "The Ring tempts you."), If(bearer, Draw(YOU, ONE)))
    return Triggered(THIS_ATTACKS, effect, said("condition", "you gained 3 or more life this turn"))


@written("Final-Word Phantom", "17025cf9891a")
def final_word_phantom() -> Ability:
    ending = Both((TurnOf(OPPONENTS), During((END,))))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, condition=ending),))


@written("Final Act", "4168d0cd7757")
def final_act() -> Ability:
    modes = [
        said("instructions", text)
        for text in (
            "Destroy all creatures.",
            "Destroy all planeswalkers.",
            "Destroy all battles.",
            "Exile all graveyards.",
        )
    ]
    return Spell(Modal((*modes, TakeCounters(OPPONENTS, "", None)), 1, 5))


@written("False Cure", "6c560d1a0571")
def false_cure() -> Ability:
    gain = On(EventKind.GAIN_LIFE, player=EVERYONE)
    return Spell(
        Delay(
            Triggered(gain, LoseLife(PLAYER, times(Num(2), Recalled(Memory.AMOUNT)))),
            THIS_TURN,
            once=False,
        )
    )


@written("Fear, Fire, Foes!", "4207b2d82501")
def fear_fire_foes_() -> Ability:
    others = All(
        all_of(HasType(CREATURE), ControlledBy(ControllerOf(Targeted(0))), Non(Among(Targeted(0))))
    )
    blows = Together(
        (DealDamage(THIS, said("object", "target creature"), X()), DealDamage(THIS, others, ONE))
    )
    return Spell(sequence(said("instructions", "Damage can't be prevented this turn."), blows))


@written("Fearless Swashbuckler", "c63597263173")
def fearless_swashbuckler() -> Ability:
    both = [Exists(Those(DeclaredAttackers(), HasSubtype(name))) for name in ("Pirate", "Vehicle")]
    return Triggered(
        said("trigger", "whenever you attack"),
        said("instructions", "Draw three cards, then discard two cards."),
        Both(tuple(both)),
    )


@written("Firemane Angel", "2592c691e1ae")
def firemane_angel() -> Ability:
    here = Exists(Within(THIS, GRAVEYARD | BATTLEFIELD))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(GainLife(YOU, ONE)), here, GRAVEYARD | BATTLEFIELD
    )


@written("Flamescroll Celebrant // Revel in Silence", "b3a45ca18db0")
def flamescroll_celebrant() -> Ability:
    silence = (
        Ruling(RuleKey.CANT_CAST),
        CantActivate(AbilityKind(HasType(PLANESWALKER), Tag.LOYALTY)),
    )
    return Spell(sequence(Apply(OPPONENTS, silence, THIS_TURN), Put(THIS, EXILE)))


@written("Forbidden Crypt", "da046258923b")
def forbidden_crypt() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(
        YOU,
        (
            Instead(
                draw,
                Triggered(
                    draw,
                    said(
                        "instructions",
                        "Return a card from your graveyard to your hand. If you can't, you lose"
                        " the game.",
                    ),
                ),
            ),
        ),
    )


@written("Fulgent Distraction", "941d306bc28a")
def fulgent_distraction() -> Ability:
    equipment = All(all_of(HasSubtype("Equipment"), AttachedTo(Targeted(0))))
    return Spell(
        sequence(said("instructions", "Tap two target creatures."), Attach(equipment, None))
    )


@written("Fyndhorn Druid", "b7b8c6ec5ae7")
def fyndhorn_druid() -> Ability:
    return Triggered(THIS_DIES, GainLife(YOU, Num(4)), at_least(Tally(On(EventKind.BLOCKED, THIS))))
