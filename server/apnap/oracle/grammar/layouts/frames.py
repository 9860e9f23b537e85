"""Faces with a frame of their own: Sagas, Classes, levelers, Cases and others (711 to 721)."""

import re

from msgspec.structs import replace

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.read_ahead import ReadAhead
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.permissions import AsFace
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    CastWay,
    Costs,
    Keyword,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face, Kit
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Condition
from apnap.engine.model.mana_cost import mana_cost
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, END, LAND, NOWHERE
from apnap.engine.phrases.amounts import ONE, ZERO, Num
from apnap.engine.phrases.conditions import Both, Compare, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.notes import Designated, Noted
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import THIS, YOU, All
from apnap.engine.phrases.stats import Comparison
from apnap.engine.rules.sagas import Chapter
from apnap.oracle.faces import compile_face, lines_of, read_lines
from apnap.oracle.grammar.costs.activated_abilities import both
from apnap.oracle.grammar.keywords.parts import HASTE
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.printed import PrintedFace, Refusal
from apnap.oracle.reading import read_paragraph
from apnap.oracle.resolving.discourse import Setting
from apnap.oracle.trees import find


def with_more(face: Face, *abilities: Ability) -> Face:
    """The face, with abilities that its layout gives it."""
    return changed(face, abilities=face.abilities + abilities)


def framed_face(printed: PrintedFace) -> Face:
    """Compiles a face by the frame that its text shows, if it shows one."""
    for marker, build in _FRAMES:
        if marker.search(printed.text):
            return build(printed, lines_of(printed))
    return compile_face(printed)


def gated(abilities: tuple[Ability, ...], condition: Condition) -> tuple[Ability, ...]:
    """Abilities that the source has only while a condition holds.

    A static one takes the condition itself, so that it applies in its own layer.
    """
    statics = [a for a in abilities if isinstance(a, Static)]
    others = tuple([a for a in abilities if not isinstance(a, Static)])
    if Kit(others).zones & ~BATTLEFIELD:
        raise Refusal("an ability of a level works off the battlefield")
    own = [changed(static, condition=both(static.condition, condition)) for static in statics]
    if others:
        own.append(Static(THIS, (Grant(others),), condition))
    return tuple(own)


def _sections(
    lines: list[str], heading: str
) -> tuple[list[str], list[tuple[re.Match[str], list[str]]]]:
    """The lines before the first heading, and each heading with the lines under it."""
    first: list[str] = []
    sections: list[tuple[re.Match[str], list[str]]] = []
    for line in lines:
        if found := re.match(heading, line):
            rest = line[found.end() :]
            sections.append((found, [rest] if rest else []))
        else:
            (sections[-1][1] if sections else first).append(line)
    return first, sections


# Sagas (714)

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII")
_LORE = Static(THIS, (AsEnters(THIS, EnterWith("lore", ONE)),))  # 714.3a
_READ_AHEAD = Keyword("read ahead")
rule("chapter", "<instructions>")(lambda effect: Triggered(WhenDone(), effect))


def _saga(printed: PrintedFace, lines: list[str]) -> Face:
    abilities: list[Ability] = [_LORE]
    for line in lines:
        found = re.match(r"([IV]+(?:, [IV]+)*) — ", line)
        if found is None:
            abilities += [_READ_AHEAD] if line == "Read ahead" else read_lines(printed, [line])
            continue
        (told,) = read_paragraph(line[found.end() :], Setting(), "chapter")
        for numeral in found[1].split(", "):
            if numeral not in _NUMERALS:
                raise Refusal("cannot read the chapter number", numeral)
            number = _NUMERALS.index(numeral) + 1
            abilities.append(changed(told, trigger=Chapter(number), printed=line))
    if _READ_AHEAD in abilities:
        final = max([chapter.number for one in abilities for chapter in find(one, Chapter)])
        abilities[0] = Static(THIS, (AsEnters(THIS, ReadAhead(final)),))
    return compile_face(printed, tuple(abilities))


# Classes (716)

rule("event", "<this> becomes level <number>")(
    lambda this, level: On(EventKind.LEVEL, THIS, amount=level)
)


def _class(printed: PrintedFace, lines: list[str]) -> Face:
    first, sections = _sections(lines, r"((?:\{[^}]+\})+): Level (\d)$")
    abilities = read_lines(printed, first)
    for heading, body in sections:
        level = int(heading[2])
        before = Compare(
            Noted(Designation.LEVEL), Comparison.EXACTLY, Num(level - 1 if level > 2 else 0)
        )
        cost, gain = Costs(mana_cost(heading[1])), Mark(THIS, Designation.LEVEL, level)
        abilities += (
            Activated(cost, gain, activation=AS_A_SORCERY, printed=heading[0]).instructed(
                condition=before
            ),
        )
        abilities += gated(
            read_lines(printed, body), at_least(Noted(Designation.LEVEL), Num(level))
        )
    return compile_face(printed, abilities)


def _leveler(printed: PrintedFace, lines: list[str]) -> Face:
    """Rule 711.2."""
    first, sections = _sections(lines, r"LEVEL (\d+)(?:-(\d+)|\+)$")
    abilities, level = read_lines(printed, first), CountersOn("level", THIS)
    for heading, body in sections:
        size = re.fullmatch(r"(\d+)/(\d+)", body[0] if body else "")
        if size is None:
            raise Refusal("a level has no power and toughness", heading[0])
        within = at_least(level, Num(int(heading[1])))
        if heading[2]:
            within = Both((within, Compare(level, Comparison.AT_MOST, Num(int(heading[2])))))
        stats = Static(THIS, (SetStats(Num(int(size[1])), Num(int(size[2]))),))
        abilities += gated((stats, *read_lines(printed, body[1:])), within)
    return compile_face(printed, abilities)


def _station(printed: PrintedFace, lines: list[str]) -> Face:
    """Rule 721.2: the last symbol makes a Spacecraft with a power and toughness a creature."""
    first, sections = _sections(
        [part for line in lines for part in re.split(r"\n(?=\d+\+ \|)", line)], r"(\d+)\+ \| "
    )
    abilities = read_lines(printed, first)
    for heading, body in sections:
        own = read_lines(printed, body)
        if printed.power and heading is sections[-1][0]:
            own += (Static(THIS, (AddTypes(CREATURE),)),)
        abilities += gated(own, at_least(CountersOn("charge", THIS), Num(int(heading[1]))))
    return compile_face(printed, abilities)


_SOLVED = at_least(Noted(Designation.SOLVED))
phrases("quality", {"solved": Designated(Designation.SOLVED)})


@rule("ability", "to solve — <condition> .")
def to_solve(condition: Condition) -> Ability:
    """Rule 719.3a."""
    return Triggered(
        AtStep(END, YOU), Mark(THIS, Designation.SOLVED), Both((condition, Not(_SOLVED)))
    )


def _case(printed: PrintedFace, lines: list[str]) -> Face:
    """Rule 719.3c."""
    first, sections = _sections(lines, "Solved — ")
    solved = read_lines(printed, [line for _, body in sections for line in body])
    return compile_face(printed, read_lines(printed, first) + gated(solved, _SOLVED))


def _prototype(printed: PrintedFace, lines: list[str]) -> Face:
    """Rule 718.3."""
    found = re.fullmatch(r"Prototype ((?:\{[^}]+\})+) — (\d+)/(\d+)", lines[0])
    if found is None:
        raise Refusal("cannot read", lines[0])
    face, cost = compile_face(printed, read_lines(printed, lines[1:])), mana_cost(found[1])
    small = changed(
        face, cost=cost, colors=cost.colors(), power=int(found[2]), toughness=int(found[3])
    )
    way = CastWay(WayToCast.PROTOTYPE, NOWHERE, guise=AsFace(small))
    return with_more(face, Keyword("prototype", (way,), lines[0].removeprefix("Prototype ")))


def _cleave(printed: PrintedFace, lines: list[str]) -> Face:
    """Rule 702.148a."""
    found = re.fullmatch(r"Cleave ((?:\{[^}]+\})+)", lines[0])
    if found is None:
        raise Refusal("cannot read", lines[0])
    cleaved = replace(printed, mana_cost=found[1])  # its X is the cleave cost's
    whole, cut = [
        compile_face(
            printed, read_lines(face, [re.sub(out, "", line).strip() for line in lines[1:]])
        )
        for face, out in ((printed, r"[\[\]]"), (cleaved, r" ?\[[^\]]*\]"))
    ]
    way = CastWay(WayToCast.CLEAVE, NOWHERE, Costs(mana_cost(found[1])), guise=AsFace(cut))
    return with_more(whole, Keyword("cleave", (way,), found[1]))


def _awaken(printed: PrintedFace, lines: list[str]) -> Face:
    """Rule 702.113a."""
    found = re.fullmatch(r"Awaken (\d+)—((?:\{[^}]+\})+)", lines[-1])
    face = compile_face(printed, read_lines(printed, lines[:-1]))
    spell = face.chars().kit.spell
    if found is None or spell is None:
        raise Refusal("cannot read", lines[-1])
    slot, paid = len(find(spell, Target)), cast_with(WayToCast.AWAKEN)
    land = Target(slot, All(all_of(HasType(LAND), ControlledBy(YOU))), when=paid)
    alive = (AddTypes(CREATURE, ("Elemental",)), SetStats(ZERO, ZERO), HASTE)
    woken = sequence(AddCounters(land, PLUS_ONE, Num(int(found[1]))), Apply(Targeted(slot), alive))
    longer = changed(spell, effect=sequence(spell.effect, If(paid, woken)))
    way = CastWay(WayToCast.AWAKEN, NOWHERE, Costs(mana_cost(found[2])))
    abilities = [longer if ability is spell else ability for ability in face.abilities]
    return changed(face, abilities=(*abilities, Keyword("awaken", (way,), lines[-1][7:])))


_FRAMES = [
    (re.compile(marker, re.MULTILINE), build)
    for marker, build in {
        r"^I(, [IV]+)* — ": _saga,
        r": Level 2$": _class,
        r"^LEVEL \d": _leveler,
        r"^Station\b": _station,
        r"^Solved — ": _case,
        r"^Prototype \{": _prototype,
        r"^Cleave \{": _cleave,
        r"^Awaken \d": _awaken,
    }.items()
]
