"""Casting one made-up sorcery on a small board."""

from textwrap import dedent

from tests.support.table import play

CARDS = (
    "Bear | {1}{G} | Creature - Bear | 2/2",
    "Elf | {G} | Creature - Elf | 1/1",
    "Ox | {3}{W} | Creature - Ox | 3/5",
    "Relic | {2} | Artifact",
    "Blade | {1} | Artifact - Equipment | Equipped creature gets +1/+0. | Equip {1}",
    "Kill | {0} | Instant | Destroy target permanent.",
    "Field | Basic Land - Plains",
    "Mountain | Basic Land - Mountain",
)


def run(scenario, *cards):
    return play(scenario, *CARDS, *cards)


def cast(text, scenario, *cards, targets="", then=""):
    """A casts a free sorcery with this text, and the stack empties. `then` is more script."""
    scenario = dedent(scenario).strip()
    if "A: {" not in scenario.split("\n")[0]:
        scenario = "A: {}\n" + scenario
    if "hand: [" in scenario.split("\n")[0]:
        scenario = scenario.replace("hand: [", "hand: [Spell, ", 1)
    else:
        scenario = scenario.replace("A: {", "A: {hand: [Spell], ", 1)
    script = f"\nscript: [{{cast: Spell, targets: [{targets}]}}, wait, {then}]"
    return run(scenario + script, f"Spell | {{0}} | Sorcery | {text}", *cards)


def names(outcome, zone, seat=0):
    """A player's cards in a zone; a library from the top."""
    game = outcome.game
    if zone in ("battlefield", "exile", "command"):
        return sorted(obj.chars.name for obj in getattr(game, zone) if obj.controller == seat)
    cards = [card.card.name for card in getattr(game.players[seat], zone)]
    return cards[::-1] if zone == "library" else sorted(cards)
