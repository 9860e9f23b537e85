"""An ability's nodes as they would be had one colour word or subtype been another (612.2)."""

from __future__ import annotations

import re
from typing import Any, Final

from apnap.engine.casting.mana.unspent import KeepsMana, Unspent
from apnap.engine.mechanics.continuous.types_and_colors import SetName, intrinsic_abilities
from apnap.engine.mechanics.instructions.choices import COLOR_BITS
from apnap.engine.mechanics.mana.adding import Colors
from apnap.engine.mechanics.mana.types import ProducesInstead
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.card import Face
from apnap.engine.model.copiable import rules_text_of
from apnap.engine.model.english import plural
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Node, changed, field_names
from apnap.engine.model.terms import ANY_COLOR, Term
from apnap.engine.phrases.qualities import Named

_COLOR_FIELDS: Final = ("colors", "color")
_SHOWN_FIELDS: Final = ("printed", "called", "told", "detail", "oracle")


class Rewording:
    """Nodes do not say which of them stand for printed words, so that is told from the text."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = old, new
        self._old_color, self._new_color = COLOR_BITS.get(old, 0), COLOR_BITS.get(new, 0)
        forms = f"{re.escape(old)}|{re.escape(plural(old))}"
        pattern = rf"(?:\b|(?<=\b[Nn]on))(?:{forms})(?=walk|cycling|\b)"
        self._word = re.compile(pattern, re.IGNORECASE)

    def face(self, face: Face) -> Face:
        """The type line and the rules text change, and the name, cost and colour do not."""
        subtypes = self._subtypes(face.subtypes)
        own = [self._ability(ability) for ability in rules_text_of(face)]
        abilities = (*intrinsic_abilities(face.types, subtypes), *own)
        pieces = face.oracle.split(face.name) if face.name else [face.oracle]
        oracle = face.name.join([self._retold(piece) for piece in pieces])
        return changed(face, subtypes=subtypes, abilities=abilities, oracle=oracle)

    def is_in(self, face: Face) -> bool:
        return self._old in face.subtypes or self._says(face.oracle or face.rules_text())

    def _says(self, text: str) -> bool:
        return self._word.search(text) is not None

    def _subtypes(self, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self._new if name == self._old else name for name in names]))

    def _ability(self, ability: Ability) -> Ability:
        if isinstance(ability, Keyword):  # what it stands for is not in the text, as fear's black
            shown = ability.text() if ability.detail == "—" else f"{ability.name} {ability.detail}"
        else:
            shown = getattr(ability, "printed", "") or self._old
        found = self._fields(ability) if self._says(shown) else ability
        assert isinstance(found, Ability)
        return found

    def _node(self, node: Node) -> Node:
        if isinstance(node, Ability):
            return self._ability(node)
        if isinstance(node, Face):
            return self._token(node)
        if isinstance(node, (Named, SetName, ManaCost, Colors)):
            return node  # names, and mana symbols
        if isinstance(node, KeepsMana):
            return changed(node, types=self._mask(node.types), becomes=self._mask(node.becomes))
        if isinstance(node, (Unspent, ProducesInstead)):
            name = "types" if isinstance(node, Unspent) else "replaced"
            return changed(self._fields(node), **{name: self._mask(getattr(node, name))})
        return self._fields(node)

    def _token(self, token: Face) -> Face:
        """Rule 612.2a: a token that is named after its types is named after the new ones."""
        made = changed(self.face(token), colors=self._mask(token.colors))
        if token.name == f"{' '.join(token.subtypes)} Token":
            made = changed(made, name=f"{' '.join(made.subtypes)} Token")
        return made

    def _fields(self, node: Node) -> Node:
        fields: dict[str, Any] = {}
        for name in field_names(node):
            old = getattr(node, name)
            new = self._value(name, old)
            if new is not old:
                fields[name] = new
        return changed(node, **fields) if fields else node

    def _value(self, name: str, value: Any) -> Any:
        if isinstance(value, Node):
            return self._node(value)
        if isinstance(value, tuple):
            items = [self._value(name, item) for item in value]
            return value if all(new is value[n] for n, new in enumerate(items)) else tuple(items)
        if isinstance(value, int) and name in _COLOR_FIELDS:
            return self._mask(value) if value & self._old_color else value
        if not isinstance(value, str) or isinstance(value, Term) or not self._says(value):
            return value
        if name in _SHOWN_FIELDS or value.endswith(("walk", "cycling")):
            return self._retold(value)
        return self._new if value == self._old else value

    def _mask(self, colors: int) -> int:
        if not colors & self._old_color or colors & ANY_COLOR == ANY_COLOR:
            return colors  # "each color" has no colour word in it
        return colors & ~self._old_color | self._new_color

    def _retold(self, text: str) -> str:
        return self._word.sub(self._replacement, text)

    def _replacement(self, found: re.Match[str]) -> str:
        word = found[0]
        new = self._new if word.lower() == self._old.lower() else plural(self._new)
        return new[0].upper() + new[1:] if word[0].isupper() else new.lower()
