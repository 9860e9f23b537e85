"""Cards with two faces or halves (709 to 722)."""

from __future__ import annotations

from apnap.engine.casting.extras import OnResolving
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.day_and_night import BecomeTime, TimeIs
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.daybound import EntersTransformed, FollowsTime
from apnap.engine.mechanics.keywords.splice import joined_spells
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.layouts.flip import Flip
from apnap.engine.mechanics.layouts.preparation import Prepare
from apnap.engine.mechanics.layouts.rooms import Doors, Unlock, UnlockedDoors
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.permissions import AsFace, MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Card, Face, Layout
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.mana_cost import FREE
from apnap.engine.model.node import Node, changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ARTIFACT, CREATURE, EXILE, HAND, LIBRARY, PERMANENT
from apnap.engine.phrases.card_text import DoubleFaced, Transformed
from apnap.engine.phrases.conditions import Is, TurnOf
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.qualities import HasSubtype
from apnap.engine.phrases.references import SUBJECT, Target
from apnap.engine.phrases.selectors import THIS, YOU, All
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.compiler import layout
from apnap.oracle.faces import colors_of
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.grammar.layouts.frames import framed_face, with_more
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.verbs import predicate
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.printed import PrintedCard, Refusal
from apnap.oracle.resolving.pronouns import HOLE
from apnap.oracle.trees import contains, rewrite

act("(transform|convert) <object>")(Transform)
predicate("transform")(lambda: Transform(HOLE))
rule("happening", "transforms into (~|<name>)")(
    lambda name: On(EventKind.TRANSFORM, HOLE) if name is None else None
)
phrases("happening", {"transforms": On(EventKind.TRANSFORM, HOLE)})
phrases("quality", {"transformed": Transformed(), "double-faced": DoubleFaced()})
rule("happening", "transforms into (a|an) <one>")(  # 701.27e
    lambda noun: While(On(EventKind.TRANSFORM, HOLE), Is(SUBJECT, noun.what()))
)


@rule("ability", "as <this> transforms into ~ , <instructions>")
def as_it_transforms(this: Selector, effect: Effect) -> Triggered | None:
    own = Triggered(On(EventKind.TRANSFORM, this), effect, immediate=True)
    return None if contains(effect, Target) else own


phrases("mod", {"can't transform": (Ruling(RuleKey.CANT_TRANSFORM),)})
_FOLLOWS_TIME = Static(THIS, (FollowsTime(),))
_AT_NIGHT = Static(THIS, (EntersTransformed(),), TimeIs(Designation.NIGHT))
phrases("keyword", {"daybound": keyword("daybound", _AT_NIGHT, _FOLLOWS_TIME)})  # 702.145b
phrases("keyword", {"nightbound": keyword("nightbound", _FOLLOWS_TIME)})  # 702.145e
_ALIVE = Static(THIS, (AddTypes(ARTIFACT | CREATURE),), TurnOf(YOU))
phrases("keyword", {"living metal": keyword("living metal", _ALIVE)})  # 702.161a


def _card(printed: PrintedCard, *faces: Face, whole: Face | None = None) -> Card:
    return Card(printed.name, faces, Layout(printed.layout), colors_of(printed.identity), whole)


def _two(printed: PrintedCard) -> tuple[Face, Face]:
    if len(printed.faces) != 2:
        raise Refusal("this layout needs two faces", printed.layout)
    first, second = [framed_face(face) for face in printed.faces]
    return first, second


@layout(Layout.TRANSFORM, Layout.MODAL_DFC, Layout.PREPARE)
def double_faced(printed: PrintedCard) -> Card:
    return _card(printed, *_two(printed))


@layout(Layout.ADVENTURE)
def adventure(printed: PrintedCard) -> Card:
    """Rules 715.3d and 720.3d."""
    front, inset = _two(printed)
    if "Omen" in inset.subtypes:
        return _card(
            printed,
            front,
            with_more(inset, OnResolving(Put(THIS, LIBRARY, order=Arrangement.SHUFFLED))),
        )
    waiting = Apply(THIS, (MayPlay(lands=True, front=True),))
    return _card(printed, front, with_more(inset, OnResolving(sequence(Put(THIS, EXILE), waiting))))


def _both_halves(name: str, left: Face, right: Face, abilities: tuple[Ability, ...]) -> Face:
    """Rule 709.4."""
    return Face(
        name,
        (left.cost or FREE).plus(right.cost or FREE),
        left.colors | right.colors,
        left.supertypes | right.supertypes,
        left.types | right.types,
        tuple(dict.fromkeys(left.subtypes + right.subtypes)),
        abilities,
        oracle="\n".join(
            [f"{half.name} {(half.cost or FREE).text()}\n{half.oracle}" for half in (left, right)]
        ),
        image=left.image,
    )


_FUSE = Keyword("fuse")
phrases("keyword", {"fuse": _FUSE})


@layout(Layout.SPLIT)
def split(printed: PrintedCard) -> Card:
    left, right = _two(printed)
    if (left.types | right.types) & PERMANENT:
        return _room(printed, left, right)
    others = tuple([a for a in left.abilities + right.abilities if not isinstance(a, Spell)])
    first, second = left.chars().kit.spell, right.chars().kit.spell
    if _FUSE in others and first and second:  # 702.102
        if contains(first, Modal) and contains(second, Modal):
            raise Refusal("both halves of a fused spell have modes")
        fused = _both_halves(printed.name, left, right, (joined_spells(first, second), *others))
        way = Keyword("fuse", (CastWay(WayToCast.FUSE, HAND, guise=AsFace(fused)),))
        left = changed(left, abilities=tuple([way if a == _FUSE else a for a in left.abilities]))
    return _card(printed, left, right, whole=_both_halves(printed.name, left, right, others))


# Rooms (709.5)
phrases("event", {"you unlock this door": On(EventKind.UNLOCK, THIS)})
phrases("deed", {"fully unlock a Room": On(EventKind.FULLY_UNLOCK, player=HOLE)})
_YOUR_ROOMS = All(all_of(HasSubtype("Room"), ControlledBy(YOU)))
phrases("measure", {"unlocked doors among Rooms you control": UnlockedDoors(_YOUR_ROOMS)})


def _door(half: Face, side: int) -> Face:
    def own(event: On) -> Node:
        return changed(event, amount=side + 1) if event.kind is EventKind.UNLOCK else event

    return changed(half, abilities=tuple([rewrite(a, On, own) for a in half.abilities]))


def _room(printed: PrintedCard, left: Face, right: Face) -> Card:
    halves = [_door(left, 0), _door(right, 1)]
    keys = [
        Activated(
            Costs(half.cost or FREE),
            Unlock(side),
            activation=AS_A_SORCERY,
            tag=Tag.UNLOCK,
            special=True,
            printed=f"Unlock {half.name} {(half.cost or FREE).text()}",
        )
        for side, half in enumerate(halves)
    ]
    whole = _both_halves(printed.name, left, right, halves[0].abilities + halves[1].abilities)
    locked = Face("", None, 0, whole.supertypes, whole.types, whole.subtypes, tuple(keys))
    states = (locked, with_more(halves[0], keys[1]), with_more(halves[1], keys[0]), whole)
    doors = Static(THIS, (Doors(tuple([changed(face, oracle="") for face in states])),))
    spells = [
        with_more(half, doors, OnResolving(Unlock(side, entering=True)))
        for side, half in enumerate(halves)
    ]
    return _card(printed, *spells, whole=whole)


@layout(
    Layout.NORMAL,
    Layout.SAGA,
    Layout.CLASS,
    Layout.LEVELER,
    Layout.PROTOTYPE,
    Layout.CASE,
)
def framed(printed: PrintedCard) -> Card:
    return _card(printed, *[framed_face(face) for face in printed.faces])


@layout(Layout.FLIP)
def flip(printed: PrintedCard) -> Card:
    """Rule 710.1c."""
    top, bottom = _two(printed)
    return _card(printed, top, changed(bottom, cost=top.cost, colors=top.colors))


act("flip <particular>")(Flip)

# Preparation cards (722)

rule("predicate", "becomes <:prepared|unprepared>")(
    lambda word: Prepare(HOLE, prepared=word == "prepared")
)
phrases("quality", {"prepared": Designated(Designation.PREPARED)})
rule("ability", "<this> enters prepared .")(
    lambda this: Static(THIS, (AsEnters(THIS, Prepare(THIS)),))
)


rule("clause", "it becomes <Designation:day|night>")(BecomeTime)
