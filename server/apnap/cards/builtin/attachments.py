"""Auras and Equipment that several decks play."""

from apnap.cards.builtin.building import (
    aura,
    equipment,
    gets,
    has,
)
from apnap.engine.model.abilities import Static
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.selectors import Attached
from apnap.engine.rules.rule_changes import Ruling

PACIFISM = aura(
    "Pacifism",
    "{1}{W}",
    Static(Attached(), (Ruling(RuleKey.CANT_ATTACK), Ruling(RuleKey.CANT_BLOCK))),
)
BONESPLITTER = equipment("Bonesplitter", "{1}", "{1}", gets(2, 0))
SWIFTFOOT_BOOTS = equipment("Swiftfoot Boots", "{2}", "{1}", has("hexproof", "haste"))
VULSHOK_MORNINGSTAR = equipment("Vulshok Morningstar", "{2}", "{2}", gets(2, 2))
