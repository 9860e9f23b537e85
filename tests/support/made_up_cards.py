"""Made-up cards that the compiler's tests play with."""

from tests.support.table import play

EXTRAS = (
    "Cub | {G} | Creature - Bear | 2/2",
    "Ox | {G} | Creature - Ox | 1/5",
    "Imp | {B} | Creature - Imp | 1/1",
    "Leech | {B} | Creature - Leech | 1/1 | Lifelink",
    "Zap | {0} | Instant | ~ deals 1 damage to any target.",
    "Idle | {0} | Instant | You gain 1 life.",
)


def with_card(fields, scenario, *others):
    """Play a scenario that has a card called Test."""
    __tracebackhide__ = True
    return play(scenario, f"Test | {fields}", *EXTRAS, *others)


def with_spell(text, scenario):
    __tracebackhide__ = True
    return with_card(f"{{0}} | Instant | {text}", scenario)
