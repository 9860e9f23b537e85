"""Green Hydras, with Gargos, Vicious Watcher."""

from apnap.cards.builtin.attachments import SWIFTFOOT_BOOTS
from apnap.cards.builtin.building import (
    A_CREATURE,
    PLUS_ONE,
    YOURS,
    as_it_enters,
    card,
    creature,
    deck,
    each,
    grow,
    pay,
    sorcery,
    target,
    when_dealt_damage,
)
from apnap.cards.builtin.creatures import LLANOWAR_ELVES
from apnap.cards.builtin.lands import FOREST
from apnap.cards.builtin.spells import GIANT_GROWTH, RAMPANT_GROWTH, SNAKESKIN_VEIL
from apnap.engine.casting.costs import CounterCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Activated, Keyword, Static, Triggered
from apnap.engine.model.card import Card
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import mana_cost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ARTIFACT, ENCHANTMENT, STACK
from apnap.engine.phrases.amounts import ONE, ZERO, Recalled, StatOf, X
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import AllOf, Non, Other
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import EVERYONE, THIS
from apnap.engine.phrases.stats import Stat
from apnap.engine.rules.rule_changes import Ruling

_HYDRA = HasSubtype("Hydra")


def _hydra(name: str, cost: str, kinds: str, *abilities: Ability) -> Card:
    return creature(name, cost, kinds, (0, 0), as_it_enters(EnterWith(PLUS_ONE, X())), *abilities)


GARGOS = card(
    "Gargos, Vicious Watcher",
    "{3}{G}{G}{G}",
    "Legendary Creature — Hydra",
    Keyword("vigilance"),
    Static(
        EVERYONE, (ChangeCost(mana_cost("{4}"), spells=AllOf((_HYDRA, IsA(Sort.SPELL), YOURS))),)
    ),
    Triggered(
        On(EventKind.TARGET, each(A_CREATURE, YOURS), each(IsA(Sort.SPELL), zone=STACK)),
        Fight(THIS, Target(0, each(A_CREATURE, Non(YOURS)), ZERO, ONE)),
    ),
    size=(8, 7),
)
SCOURGE = _hydra(
    "Wildwood Scourge",
    "{X}{G}",
    "Hydra",
    Triggered(
        On(EventKind.PUT_COUNTERS, each(Other(), Non(_HYDRA), A_CREATURE, YOURS), counter=PLUS_ONE),
        grow(THIS),
    ),
)
HUNGERING = _hydra(
    "Hungering Hydra",
    "{X}{G}",
    "Hydra",
    Static(THIS, (Ruling(RuleKey.MOST_BLOCKERS, amount=ONE),)),
    when_dealt_damage(grow(THIS, Recalled(Memory.AMOUNT))),
)
FERAL = _hydra(
    "Feral Hydra",
    "{X}{G}",
    "Hydra Beast",
    Activated(pay("{3}"), grow(THIS)).instructed(anyone=True),
)
STEELBANE = _hydra(
    "Steelbane Hydra",
    "{X}{G}{G}",
    "Turtle Hydra",
    Activated(
        pay("{2}{G}", CounterCost(THIS, PLUS_ONE)), Destroy(target(HasType(ARTIFACT | ENCHANTMENT)))
    ),
)
RABID_BITE = sorcery(
    "Rabid Bite",
    "{1}{G}",
    DealDamage(
        target(A_CREATURE, YOURS),
        target(A_CREATURE, Non(YOURS), slot=1),
        StatOf(Stat.POWER, Targeted(0)),
    ),
)

HYDRAS = deck(
    (4, GARGOS),
    (4, LLANOWAR_ELVES),
    (4, SCOURGE),
    (4, HUNGERING),
    (3, FERAL),
    (3, STEELBANE),
    (4, RABID_BITE),
    (3, SNAKESKIN_VEIL),
    (3, GIANT_GROWTH),
    (3, RAMPANT_GROWTH),
    (2, SWIFTFOOT_BOOTS),
    (23, FOREST),
)
