"""Entries for cards under Z."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import AnyoneMay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import CopyCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import CREATURE, GRAVEYARD, HAND
from apnap.engine.phrases.amounts import ONE, Num
from apnap.engine.phrases.characteristics import Parity
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.narrowed_events import ByKeyword
from apnap.engine.phrases.players import OtherPlayers
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import PLAYER, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All
from apnap.engine.phrases.stats import Stat
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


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
