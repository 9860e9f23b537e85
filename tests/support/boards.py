"""Small boards of made-up cards. Everything is free, and A takes the first turn."""

from tests.support.table import attempt, play

CARDS = (
    "Bear | {1}{G} | Creature - Bear | 2/2",
    "Elf | {G} | Creature - Elf | 1/1",
    "Ox | {3}{W} | Creature - Ox | 3/5",
    "Hawk | {W} | Creature - Bird | 1/1 | Flying",
    "Cub | {0} | Creature - Bear | 2/2",
    "Relic | {2} | Artifact",
    "Blade | {1} | Artifact - Equipment | Equipped creature gets +1/+0. | Equip {0}",
    "Walker | {2} | Legendary Planeswalker - Jace | 5 | +1: You gain 1 life.",
    "Kill | {0} | Instant | Destroy target permanent.",
    "Zap | {0} | Instant | ~ deals 3 damage to any target.",
    "Grow | {0} | Instant | Target creature gets +3/+3 until end of turn.",
    "Heal | {0} | Instant | You gain 3 life.",
    "Peek | {0} | Instant | Draw a card.",
    "Anthem | {0} | Enchantment | Creatures you control get +1/+1.",
    "Meek | {0} | Enchantment | All creatures lose all abilities and have base power and "
    "toughness 1/1.",
    "Mountain | Basic Land - Mountain",
    "Forest | Basic Land - Forest",
    "Vault | Land | {T}: Add {C}.",
)


def run(scenario, *cards):
    __tracebackhide__ = True
    return play(scenario, *CARDS, *cards)


def is_legal(scenario, *cards):
    """Whether the script can be carried out. It may fail for no other reason."""
    outcome = attempt(scenario, *CARDS, *cards)
    assert outcome.result == "pass" or "script" in outcome.detail, outcome.detail
    return outcome.result == "pass"


def static(name, text):
    return f"{name} | {{0}} | Enchantment | {text.replace('~', 'this enchantment')}"


def instant(name, text):
    return f"{name} | {{0}} | Instant | {text}"


def aura(name, text, host="creature"):
    return f"{name} | {{0}} | Enchantment - Aura | Enchant {host} | {text}"


def creature(name, text, size="2/2"):
    return f"{name} | {{0}} | Creature - Human | {size} | {text.replace('~', 'this creature')}"


def casts(*spells):
    """Script lines: A casts each "Spell" or "Spell > target, target", and it resolves."""
    parts = [spell.partition(" > ") for spell in spells]
    return ", ".join(f"{{cast: {name}, targets: [{targets}]}}, wait" for name, _, targets in parts)
