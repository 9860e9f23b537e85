"""Which players, objects and abilities a scenario's names and texts mean."""

import re

from apnap.engine.model.abilities import Keyword
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Replacement
from apnap.engine.model.node import walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COLOR_NAMES,
    FIRST_OBJECT,
    LIBRARY,
    MANA_LETTERS,
    STACK,
    TYPE_NAMES,
)
from apnap_protocol.decisions import Option

_TYPOGRAPHY = str.maketrans("−’“”", '-\'""')
_ABILITY_WORD = re.compile(r"^[^:{—]+ — ")
_SELVES = "|".join([*TYPE_NAMES.values(), "card", "spell", "permanent", "token"]).lower()
_SYMBOLS = {name: f"{{{MANA_LETTERS[bit].lower()}}}" for bit, name in COLOR_NAMES.items()}
_SYMBOLS["colorless"] = "{c}"


def fold(text: str) -> str:
    return " ".join(text.translate(_TYPOGRAPHY).casefold().split())


class Names:
    def __init__(self, players: list[str]) -> None:
        self.players = players
        self.aliases: dict[str, set[int]] = {}  # to the serials of physical cards

    def seat(self, player: str) -> int:
        return self.players.index(player)

    def means(self, game: Game, name: str, ref: int) -> bool:
        if name in self.players:
            return ref == self.seat(name)
        obj = game.objects.get(ref)
        if obj is None:
            return False
        if obj.ability is not None and obj.ctx is not None:
            return self.means(game, name, obj.ctx.source)
        if name in self.aliases:
            return obj.serial in self.aliases[name]
        names = [obj.chars.name]
        if not obj.zone & (BATTLEFIELD | STACK):
            names += [obj.card.name, *[face.name for face in obj.card.faces]]
        return fold(name) in [fold(own) for own in names]

    def means_face(self, game: Game, name: str, option: Option) -> bool:
        """Whether an offer to cast or play a card is for the face named."""
        if name in self.aliases:
            return self.means(game, name, option.ref)
        return fold(name) in (fold(option.label), fold(game.objects[option.ref].card.name))

    def means_ability(self, game: Game, text: str, source: str | None, option: Option) -> bool:
        if option.action not in ("activate", "mana", "special"):
            return False
        if source is not None and not self.means(game, source, option.ref):
            return False
        return starts(game, option, text)

    def spell_out(self, text: str) -> str:
        """The engine writes a player as `$` and their seat."""
        return re.sub(r"\$(\d)", lambda found: self.players[int(found[1])], text)


def age(game: Game, ref: int) -> int:
    """Sorts the oldest in a zone first, or the top of a library."""
    obj = game.objects.get(ref)
    if obj is not None and obj.zone == LIBRARY and not obj.gone:
        return -game.players[obj.owner].library.index(obj)
    return ref


def is_word(name: str, option: Option) -> bool:
    """Whether an option such as a colour, a type or a card name is the one named."""
    name, label = fold(name), fold(option.label)
    symbol = _SYMBOLS.get(name)
    return name == label or (symbol is not None and not label.replace(symbol, ""))


def starts(game: Game, option: Option, text: str) -> bool:
    """Whether the ability or effect that an option stands for begins with `text`."""
    source = game.objects.get(option.ref) if option.ref >= FIRST_OBJECT else None
    lines = [option.label] if source is None else [option.label, *_printed(source, option.label)]
    lines = [fold(line) for line in lines]
    lines += [_ABILITY_WORD.sub("", line) for line in lines]
    text = fold(text)
    if any(line.startswith(text) for line in lines):
        return True
    if source is None:
        return False
    itself = _itself(source)
    return any(itself.sub("~", line).startswith(itself.sub("~", text)) for line in lines)


def _itself(source: Obj) -> re.Pattern[str]:
    """The ways in which a card's text refers to the card (201.5)."""
    names = {fold(name) for name in (source.chars.name, *[f.name for f in source.card.faces])}
    names |= {re.split(r", | the | of ", name)[0] for name in names}
    ways = [re.escape(name) for name in sorted(names, key=len, reverse=True) if name]
    kinds = "".join(f"|{re.escape(fold(subtype))}" for subtype in source.chars.subtypes)
    return re.compile(rf"(?<!\w)({'|'.join([*ways, f'this ({_SELVES}{kinds})'])})(?!\w)")


def _printed(source: Obj, label: str) -> list[str]:
    """The printed lines that hold a part described as `label`, as "Equip {2}" does."""
    name = source.chars.name or "this permanent"
    found = []
    for ability in source.chars.abilities:
        parts = [node.text() for node in walk(ability, Ability) if isinstance(node, Replacement)]
        if isinstance(ability, Keyword):
            parts += [node.line() for node in walk(ability) if isinstance(node, Ability)]
        if any(label in (part, part.replace("~", name)) for part in parts):
            found.append(ability.line())
        elif label == ability.line():  # a paragraph that offers an action is not worded as one
            found.append(ability.text())
    return found
