"""The predefined tokens (111.10). Their abilities are read by the grammar like any others."""

from __future__ import annotations

from functools import cache

from apnap.engine.model.card import Face
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ARTIFACT, BLACK, CREATURE, ENCHANTMENT
from apnap.oracle.printed import Refusal
from apnap.oracle.reading import read_paragraph
from apnap.oracle.resolving.discourse import Setting
from apnap.oracle.resolving.pronouns import Finished

_SPENT = "{T}, Sacrifice this token:"
_SORCERY = "Activate only as a sorcery."
_POWERSTONE = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell."
ARTIFACTS = {
    "Treasure": f"{_SPENT} Add one mana of any color.",
    "Food": f"{{2}}, {_SPENT} You gain 3 life.",
    "Gold": "Sacrifice this token: Add one mana of any color.",
    "Clue": "{2}, Sacrifice this token: Draw a card.",
    "Blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
    "Powerstone": _POWERSTONE,
    "Vibranium": f"Indestructible\n{_POWERSTONE}",
    "Incubator": "{2}: Transform this token.",
    "Map": f"{{1}}, {_SPENT} Target creature you control explores. {_SORCERY}",
    "Junk": f"{_SPENT} Exile the top card of your library. You may play that card this turn. "
    + _SORCERY,
    "Lander": f"{{2}}, {_SPENT} Search your library for a basic land card, put it onto the "
    "battlefield tapped, then shuffle.",
    "Mutagen": f"{{1}}, {_SPENT} Put a +1/+1 counter on target creature. {_SORCERY}",
}
ROLES = {
    "Cursed": "has base power and toughness 1/1.",
    "Monster": "gets +1/+1 and has trample.",
    "Royal": "gets +1/+1 and has ward {1}.",
    "Sorcerer": 'gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    "Virtuous": "gets +1/+1 for each enchantment you control.",
    "Wicked": "gets +1/+1.\nWhen this token is put into a graveyard from the battlefield, each "
    "opponent loses 1 life.",
    "Young Hero": 'has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 '
    'counter on it."',
}


def abilities_of(text: str) -> tuple[Ability, ...]:
    """Abilities that the rules define in the language of cards; or raises `Refusal`."""
    lines = text.split("\n")
    return tuple([ability for line in lines for ability in read_paragraph(line, Setting())])


@cache
def predefined(name: str) -> Face | None:
    """The token, ready to be part of an ability that is still being read."""
    if name == "Walker":
        return Face(name, None, BLACK, 0, CREATURE, ("Zombie",), (), 2, 2)
    if name in ROLES:
        face = Face(name, types=ENCHANTMENT, subtypes=("Aura", "Role"))
        text = f"Enchant creature\nEnchanted creature {ROLES[name]}"
    elif name == "Shard":
        face = Face("Shard Token", types=ENCHANTMENT, subtypes=(name,))
        text = "{2}, Sacrifice this token: Scry 1, then draw a card."
    else:
        face, text = Face(f"{name} Token", types=ARTIFACT, subtypes=(name,)), ARTIFACTS[name]
    try:
        return changed(face, abilities=tuple([Finished(one) for one in abilities_of(text)]))
    except Refusal:
        return None
