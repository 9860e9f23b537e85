"""Green and blue, stalling for Koma, Cosmos Serpent."""

from apnap.cards.builtin.attachments import SWIFTFOOT_BOOTS
from apnap.cards.builtin.building import (
    A_CREATURE,
    aura,
    card,
    creature,
    deck,
    draw,
    each,
    has,
    in_order,
    instant,
    pay,
    target,
    this_turn,
    when_it_enters,
)
from apnap.cards.builtin.creatures import LLANOWAR_ELVES
from apnap.cards.builtin.lands import FOREST, ISLAND, THORNWOOD_FALLS
from apnap.cards.builtin.spells import RAMPANT_GROWTH
from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Activated, Keyword, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BLUE, CREATURE, HAND, PERMANENT, STACK, UPKEEP
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.filters import Other
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, Attached
from apnap.engine.rules.rule_changes import Ruling

_COIL = Face(
    "Koma's Coil", colors=BLUE, types=CREATURE, subtypes=("Serpent",), power=3, toughness=3
)
_SACRIFICE = UseObjects(Spending.SACRIFICE, each(Other(), HasSubtype("Serpent")))
_BIND = in_order(
    Tap(target(HasType(PERMANENT))), this_turn(Targeted(0), Ruling(RuleKey.CANT_ACTIVATE))
)

KOMA = card(
    "Koma, Cosmos Serpent",
    "{3}{G}{G}{U}{U}",
    "Legendary Creature — Serpent",
    Static(THIS, (Ruling(RuleKey.CANT_BE_COUNTERED),), zone=STACK),
    Triggered(AtStep(UPKEEP, EVERYONE), Create(YOU, _COIL)),
    Activated(pay("", _SACRIFICE), Modal((_BIND, this_turn(THIS, has("indestructible"))))),
    size=(6, 6),
)
VISIONARY = creature("Elvish Visionary", "{1}{G}", "Elf Shaman", (1, 1), when_it_enters(draw(1)))
MAN_O_WAR = creature(
    "Man-o'-War", "{2}{U}", "Jellyfish", (2, 2), when_it_enters(Put(target(A_CREATURE), HAND))
)
SEER = creature(
    "Cloudkin Seer",
    "{2}{U}",
    "Elemental Wizard",
    (2, 1),
    Keyword("flying"),
    when_it_enters(draw(1)),
)
MYSTIC = creature(
    "Frilled Mystic",
    "{G}{G}{U}{U}",
    "Elf Lizard Wizard",
    (3, 2),
    Keyword("flash"),
    when_it_enters(Attempt(Counter(target(IsA(Sort.SPELL), zone=STACK)))),
)
SPHINX = creature(
    "Sphinx of Enlightenment",
    "{4}{U}{U}",
    "Sphinx",
    (5, 5),
    Keyword("flying"),
    when_it_enters(Draw(Target(0, OPPONENTS), ONE), draw(3)),
)
WATERKNOT = aura(
    "Waterknot",
    "{1}{U}{U}",
    when_it_enters(Tap(Attached())),
    Static(Attached(), (Ruling(RuleKey.DOESNT_UNTAP),)),
)
SCATTER = instant(
    "Essence Scatter", "{1}{U}", Counter(target(A_CREATURE, IsA(Sort.SPELL), zone=STACK))
)

SERPENTS = deck(
    (3, KOMA),
    (4, LLANOWAR_ELVES),
    (4, VISIONARY),
    (4, MAN_O_WAR),
    (4, SEER),
    (3, MYSTIC),
    (2, SPHINX),
    (3, WATERKNOT),
    (3, SCATTER),
    (4, RAMPANT_GROWTH),
    (2, SWIFTFOOT_BOOTS),
    (4, THORNWOOD_FALLS),
    (10, FOREST),
    (10, ISLAND),
)
