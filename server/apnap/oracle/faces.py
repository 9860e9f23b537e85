"""Compiling one face: its type line, cost, numbers and rules text."""

from __future__ import annotations

import re

from apnap.engine.casting.extras import AsCast, CastLimit, NotesAsCast
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import intrinsic_abilities
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.splice import Splice
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import mana_cost
from apnap.engine.model.node import changed, walk
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    EXILE,
    INSTANT,
    LEGENDARY,
    MANA_LETTERS,
    PLANESWALKER,
    SORCERY,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
)
from apnap.engine.phrases.amounts import X
from apnap.engine.phrases.conditions import Exists, Is, Not
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.qualities import HasSupertype, HasType
from apnap.engine.phrases.selectors import THIS, YOU, All, Within
from apnap.oracle.parsing.words import paragraphs, with_self
from apnap.oracle.printed import PrintedFace, Refusal
from apnap.oracle.reading import read_paragraph, read_spell
from apnap.oracle.resolving.ability_zones import defined_colors, defined_subtypes
from apnap.oracle.resolving.discourse import Setting
from apnap.oracle.resolving.linked_choices import with_choice_kept
from apnap.oracle.trees import find

_TYPES = {name: bit for bit, name in TYPE_NAMES.items()} | {"Tribal": 1}
_SUPERTYPES = {name: bit for bit, name in SUPERTYPE_NAMES.items()}
_PAID = {
    "sacrifice": Verb.SACRIFICED,
    "discard": Verb.DISCARDED,
    "exile": Verb.EXILED,
    "reveal": Verb.REVEALED,
}
_YOUR_LEGENDS = All(
    all_of(HasSupertype(LEGENDARY), HasType(CREATURE | PLANESWALKER), ControlledBy(YOU))
)


_DEFEATED = Triggered(  # 310.11b
    While(
        On(EventKind.REMOVE_COUNTERS, THIS, counter="defense"), Not(Is(THIS, HasCounter("defense")))
    ),
    sequence(
        Put(Within(THIS, BATTLEFIELD), EXILE),
        Attempt(CastNow(Within(THIS, EXILE), changed(FREE_CAST, back_face=True))),
    ),
)


_LOYALTY_X = Static(THIS, (AsEnters(THIS, EnterWith("loyalty", X())),))


def colors_of(letters: str) -> int:
    """The mask of the colours among letters such as "WU"."""
    return sum([bit for bit, letter in MANA_LETTERS.items() if letter in letters and letter != "C"])


def type_line(line: str) -> tuple[int, int, tuple[str, ...]]:
    """Supertypes, card types and subtypes (205)."""
    left, _, right = line.replace("’", "'").partition(" — ")
    supertypes = types = 0
    for word in left.split():
        if word not in _TYPES and word not in _SUPERTYPES:
            raise Refusal("this card type is not played", word)
        supertypes, types = supertypes | _SUPERTYPES.get(word, 0), types | _TYPES.get(word, 0)
    if not types:
        raise Refusal("it has no card type")
    return supertypes, types, tuple(re.findall(r"Time Lord|\S+", right))


def lines_of(printed: PrintedFace) -> list[str]:
    """The face's paragraphs, with its name as `~`."""
    names = [printed.name]
    if type_line(printed.type_line)[0] & LEGENDARY:  # 201.5c
        short = re.split(r", | the | of ", printed.name)[0]
        forms = [short, short.split()[0]] if "," not in printed.name or " " in short else [short]
        forms = (
            [printed.name.split(", ")[0], *forms]
            if " of " in printed.name.split(", ")[0]
            else forms
        )
        names += [
            f
            for f in forms
            if f != "The"
            and (CARD_TYPES_OF.get(f, PLANESWALKER) == PLANESWALKER or "," in printed.name)
        ]
    if names[0] in CARD_TYPES_OF:
        # A card called Wall or Assembly-Worker says "this creature" of itself, or starts "Wall's".
        own = rf"^{re.escape(names[0])}(?='s| can be your commander)"
        return [re.sub(own, "~", p) for p in paragraphs(printed.text)]
    return [_own_name(line, names) for line in paragraphs(printed.text)]


def _own_name(line: str, names: list[str]) -> str:
    """A name can also be a verb or a keyword, as "Exile" and "Fear" are."""
    if line in names[1:]:
        return line
    names = [n for n in names if not (n in CARD_TYPES_OF and re.search(rf"\b{n} creature", line))]
    if (
        names
        and " " not in names[0]
        and re.match(rf"{re.escape(names[0])}( target| \d| \{{|$)", line)
    ):
        return names[0] + with_self(line[len(names[0]) :], names)
    return with_self(line, names)


def setting_of(printed: PrintedFace) -> Setting:
    """What the whole face tells each of its paragraphs."""
    extra = " ".join(
        re.findall(r"As an additional cost.*|Kicker.*|Casualty.*", printed.text)
    ).lower()
    return Setting(
        bool(type_line(printed.type_line)[1] & (INSTANT | SORCERY)),
        "{X}" in printed.mana_cost
        or bool(re.search(r"(orph|Disguise|Cycling|Madness|Foretell) \{X\}", printed.text))  # 107.3
        or bool(re.search(r"\bx\b", extra)),
        tuple([done for verb, done in _PAID.items() if verb in extra]),
        " ".join([extra, *re.findall(r"pay \S+ rather than", printed.text.lower())]).strip(),
    )


def read_lines(printed: PrintedFace, lines: list[str]) -> tuple[Ability, ...]:
    """The abilities in some of a face's paragraphs."""
    setting = setting_of(printed)
    if setting.spell:
        return read_spell(lines, setting)
    return tuple([ability for line in lines for ability in read_paragraph(line, setting)])


def compile_face(printed: PrintedFace, abilities: tuple[Ability, ...] | None = None) -> Face:
    """A layout that reads the text in its own way passes the `abilities`."""
    supertypes, types, subtypes = type_line(printed.type_line)
    try:
        cost = mana_cost(printed.mana_cost) if printed.mana_cost else None
    except ValueError:
        raise Refusal("cannot read the mana cost", printed.mana_cost) from None
    if abilities is None:
        abilities = read_lines(printed, lines_of(printed))
    loyalty = printed.loyalty or printed.defense
    if loyalty == "X" and cost is not None and cost.x:  # 107.3m
        abilities, loyalty = (*abilities, _LOYALTY_X), ""
    abilities = with_choice_kept(abilities)
    if "Siege" in subtypes:
        abilities += (_DEFEATED,)
    if supertypes & LEGENDARY and types & (INSTANT | SORCERY):
        abilities += (CastLimit(Exists(_YOUR_LEGENDS)),)  # 205.4e
    colors = colors_of(printed.color_indicator) | (cost.colors() if cost is not None else 0)
    if Keyword("devoid") in abilities:
        colors = 0  # 702.114a
    nodes = [node for ability in abilities for node in walk(ability)]
    if amounts := tuple(dict.fromkeys([node for node in nodes if isinstance(node, AsCast)])):
        abilities += (NotesAsCast(amounts),)
    if {Splice, Modal} <= {type(node) for node in nodes}:
        raise Refusal("spliced text has modes")
    defined = [
        mod
        for ability in abilities
        if isinstance(ability, Static) and ability.affects == THIS
        for mod in find(ability, SetStats)  # 208.2a, 208.2b
    ]
    colors = next((c for c in map(defined_colors, abilities) if c is not None), colors)
    subtypes += tuple([name for ability in abilities for name in defined_subtypes(ability)])
    return Face(
        printed.name,
        cost,
        colors,
        supertypes,
        types,
        subtypes,
        intrinsic_abilities(types, subtypes) + abilities,
        _number(printed.power, defined=any(mod.power is not None for mod in defined)),
        _number(printed.toughness, defined=any(mod.toughness is not None for mod in defined)),
        _number(loyalty, defined=False),
        printed.text,
        printed.image,
    )


def _number(text: str, *, defined: bool) -> int:
    """A star needs an ability that defines it (208.2a). Should that be lost, the star is 0."""
    if re.fullmatch(r"[+-]?\d+", text):
        return int(text)
    if text and not (defined and "*" in text):
        raise Refusal("nothing defines the printed number", text)
    return sum(int(term) for term in re.findall(r"[+-]?[0-9]+", text))
