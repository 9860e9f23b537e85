"""Entries for cards under I."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.types import CouldProduce
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Spell, Static
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    EXILE,
    HAND,
    LIBRARY,
    RED,
)
from apnap.engine.phrases.amounts import CountOf, Num, Plus, Tally, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import ControlledBy, Non, all_of
from apnap.engine.phrases.players import ControllerOf, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasType
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stats import Comparison
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import has_counter
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Irencrag Feat", "d43b2609ce12")
def irencrag_feat() -> Ability:
    cast = Tally(On(EventKind.CAST, player=YOU))
    limit = Ruling(RuleKey.CANT_CAST, condition=Compare(cast, Comparison.GREATER_THAN, X()))
    return Finished(
        Spell(sequence(AddMana(YOU, ((RED,) * 7,)), DefineX(cast), Apply(YOU, (limit,), THIS_TURN)))
    )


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


@written("Indomitable Might", "fc38cf55bd06")
def indomitable_might() -> Ability:
    return Static(Attached(), (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))


@written("Incubation Druid", "37392a337191")
def incubation_druid() -> Ability:
    types = CouldProduce(said("object", "lands you control"), ANY_TYPE)
    three, one = AddMana(YOU, palette=types, amount=Num(3)), AddMana(YOU, palette=types)
    return Activated(said("cost", "{T}"), If(has_counter(PLUS_ONE), three, one))


@written("Izzet Chemister", "fab5744a441f")
def izzet_chemister() -> Ability:
    return Activated(
        said("cost", "{1}{R}, {T}, Sacrifice ~"),
        Attempt(CastNow(ExiledWith(), FREE_CAST, several=True)),
    )


@written("Incriminate", "83f0cccc0b6e")
def incriminate() -> Ability:
    pair = said("object", "two target creatures controlled by the same player")
    return Spell(sequence(Choose(pair), Sacrifice(ControllerOf(Targeted(0)), Some(Targeted(0)))))


@written("Iridian Maelstrom", "39ecd03d7bb6")
def iridian_maelstrom() -> Ability:
    every_color = all_of(*[HasColor(bit) for bit in COLOR_NAMES])
    return Spell(Destroy(All(all_of(HasType(CREATURE), Non(every_color)))))


@written("Isildur's Fateful Strike", "5fdc583dca94")
def isildurs_fateful_strike() -> Ability:
    over = Plus(CountOf(cards_in(HAND)), Num(-4))
    return Spell(
        sequence(
            said("instructions", "Destroy target creature."),
            Put(Some(cards_in(HAND), over, over), EXILE, who=ControllerOf(Targeted(0))),
        )
    )


@written("Invasion of Ikoria // Zilortha, Apex of Ikoria", "d0137f16a4d9")
def zilortha() -> Ability:
    creatures = said("object", "non-Human creatures you control")
    return Static(creatures, (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))
