"""The monarch, the initiative, dungeons, the city's blessing, speed, emblems and the Ring."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.the_ring import Tempt
from apnap.engine.mechanics.actions.venture import Venture
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.designations import (
    Accelerate,
    Ascend,
    Crown,
    Designate,
    Designated,
    HasStanding,
    LevelOf,
)
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.flow import ForEach, sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.model import events
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.kinds import Ability, Condition, Effect, Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.terms import COMMAND, CREATURE, END, END_COMBAT, HAND, LEGENDARY, UPKEEP
from apnap.engine.phrases.amounts import ONE, Num, StatOf
from apnap.engine.phrases.conditions import Both, Is, Not, TurnOf
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On, enters
from apnap.engine.phrases.filters import ControlledBy, HasStat, HasType, Other, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import PlayersWho
from apnap.engine.phrases.references import SUBJECT, Recall
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    ControllerOf,
    Some,
)
from apnap.engine.rules.designations import BLESSED, INITIATIVE, MONARCH, SPEED, StartsEngines
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.instructions.dungeons import DUNGEONS, dungeon
from apnap.oracle.grammar.instructions.keywords import keyword
from apnap.oracle.grammar.instructions.verbs import cards_in
from apnap.oracle.parser import phrases, rule
from apnap.oracle.pronouns import HOLE, Finished

_CREATURES = All(HasType(CREATURE))


def _is(name: str, who: Selector = ACTOR, level: int = 1) -> Condition:
    return HasStanding(who, name, level)


def _complete(*abilities: Ability) -> tuple[Ability, ...]:
    return tuple([Finished(ability) for ability in abilities])


def _taken_by_combat(name: str, once_per: str = "") -> Triggered:
    hit = On(events.DAMAGE, YOU, _CREATURES, verb="combat", once_per=once_per)
    return Triggered(hit, Crown(ControllerOf(Recall("source")), name, ()))


# The monarch (725) and the initiative (726)

_REIGN = _complete(Triggered(AtStep(END, YOU), Draw(YOU, ONE)), _taken_by_combat(MONARCH))
act("become the monarch")(lambda: Crown(ACTOR, MONARCH, _REIGN))
phrases("standing", {"(are|'re|is) the monarch": _is(MONARCH)})
phrases("standing", {"(aren't|'re not|isn't) the monarch": Not(_is(MONARCH))})
phrases("fact", {"there is no monarch": Not(_is(MONARCH, EVERYONE))})
phrases("third player", {"the monarch": PlayersWho(EVERYONE, _is(MONARCH))})
phrases("deed", {"become(s) the monarch": On(MONARCH, player=HOLE)})
phrases("standing", {"(have|has) the initiative": _is(INITIATIVE)})


@act("take the initiative")
def take_the_initiative() -> Effect | None:
    undercity = dungeon("Undercity")
    if undercity is None:
        return None
    rooms = tuple([room.ability for room in undercity.abilities if isinstance(room, Finished)])
    venture = Venture(YOU, (changed(undercity, abilities=rooms),))
    either = EitherEvent((AtStep(UPKEEP, YOU), On(INITIATIVE, player=YOU)))
    inherent = _complete(Triggered(either, venture), _taken_by_combat(INITIATIVE, "player"))
    return Crown(ACTOR, INITIATIVE, inherent)


@act("venture into the dungeon")
def venture() -> Effect | None:
    faces = [dungeon(name) for name in DUNGEONS if name != "Undercity"]
    return Venture(ACTOR, tuple([face for face in faces if face])) if all(faces) else None


phrases("standing", {"('ve|have|has) completed a dungeon": _is("through a dungeon")})
phrases("deed", {"complete(s) a dungeon": On("complete dungeon", player=HOLE)})
phrases("deed", {"venture(s) into the dungeon": On("venture", player=HOLE)})

# Ascend (702.131) and speed (702.178, 702.179)

_ASCEND = keyword(
    "ascend",
    Static(YOU, (Ruling("ascend"),)),
    Triggered(enters(All(ControlledBy(YOU))), Ascend(YOU), immediate=True),
)
phrases("keyword", {"ascend": _ASCEND})
rule("spell", "ascend <instructions>")(lambda effect: Spell(sequence(Ascend(YOU), effect)))
phrases("standing", {"(have|has) the city's blessing": _is(BLESSED)})

_MAX_SPEED = _is(SPEED, YOU, 4)
_HURT = While(On(events.LOSE_LIFE, player=OPPONENTS, once_per="all"), TurnOf(YOU))
_FASTER = Triggered(_HURT, Accelerate(YOU), Not(_MAX_SPEED), per_turn=1)
_ENGINES = keyword("start your engines!", Static(YOU, (StartsEngines(_FASTER),)))
phrases("keyword", {"start your engines!": _ENGINES})
phrases("standing", {"(have|has) max speed": _is(SPEED, level=4)})
phrases("standing", {"(don't|doesn't) have max speed": Not(_is(SPEED, level=4))})
rule("term", "<whose> speed")(lambda who: None if who.is_group() else LevelOf(SPEED, who))


def _only_while(ability: Ability, condition: Condition) -> Ability | None:
    if isinstance(ability, Triggered):
        return changed(ability, trigger=While(ability.trigger, condition))
    if isinstance(ability, (Static, Activated)):
        both = Both((condition, ability.condition)) if ability.condition else condition
        return changed(ability, condition=both)
    return Static(THIS, (Grant((ability,)),), condition) if isinstance(ability, Keyword) else None


@rule("ability", "max speed — <line>")
def max_speed(abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    limited = [_only_while(ability, _MAX_SPEED) for ability in abilities]
    return tuple([ability for ability in limited if ability]) if all(limited) else None


@rule("ability", "∞ — <line>")
def harnessed(abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    limited = [_only_while(ability, Is(THIS, Designated("harnessed"))) for ability in abilities]
    return tuple([ability for ability in limited if ability]) if all(limited) else None


# Emblems (114) and the Ring (701.54)


@act("get an emblem with <token abilities>")
def emblem(abilities: tuple[Ability, ...]) -> Effect | None:
    if not all(isinstance(ability, (Static, Triggered, Activated)) for ability in abilities):
        return None
    working = tuple([changed(ability, zone=COMMAND) for ability in abilities])
    return GetEmblem(ACTOR, Face("Emblem", abilities=working))


_BEARS = all_of(Designated("Ring-bearer"), ControlledBy(YOU))
_BEARER = All(_BEARS)


def _ring_ability(level: int, trigger: Trigger, effect: Effect) -> Triggered:
    return Triggered(While(trigger, _is("tempted", YOU, level)), effect, zone=COMMAND)


_STRONGER = All(HasStat("power", "greater than", StatOf("power", Recall("ruled"))))
_LOOT = sequence(Draw(YOU, ONE), Discard(YOU, Some(cards_in(HAND))))
_BLOCKER = Recall("blocker")
_DOOM = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(ControllerOf(_BLOCKER), _BLOCKER)))
_LOST = On(events.CONTROL, All(Designated("Ring-bearer")), player=YOU)
_RING = _complete(
    Static(
        _BEARER,
        (AddTypes(supertypes=LEGENDARY), Ruling("can't be blocked", _STRONGER)),
        zone=COMMAND,
    ),
    _ring_ability(2, On(events.ATTACK, _BEARER), _LOOT),
    _ring_ability(3, On(events.BLOCK, source=_BEARER), ForEach("blocker", SUBJECT, _DOOM)),
    _ring_ability(
        4, On(events.DAMAGE, EVERYONE, _BEARER, verb="combat"), LoseLife(OPPONENTS, Num(3))
    ),
    Triggered(_LOST, Designate(SUBJECT, "Ring-bearer", remove=True), zone=COMMAND, immediate=True),
)
phrases("clause", {"the Ring tempts you": Tempt(YOU, Face("The Ring", abilities=_RING))})
phrases("event", {"the Ring tempts you": On("tempt", player=YOU)})
phrases("event", {"you choose a creature as your Ring-bearer": On("tempt", _CREATURES, None, YOU)})
phrases("particular", {"your Ring-bearer": _BEARER})
phrases("description", {"your Ring-bearer": _BEARS})
rule("fact", "you chose a creature other than <this> as your Ring-bearer")(
    lambda this: Is(SUBJECT, Other())
)
