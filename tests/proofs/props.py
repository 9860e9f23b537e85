"""A board on which a given card has something to work with."""

import re
from functools import cache

from apnap.engine.counters import adjusted
from apnap.engine.designations import SPEED
from apnap.engine.opening import add_card, empty_game, seed_from
from apnap.engine.subtypes import CARD_TYPES_OF
from apnap.engine.terms import (
    BATTLEFIELD,
    CREATURE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LIBRARY,
    PERMANENT,
    PLANESWALKER,
    TYPE_NAMES,
)
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace

ANY_COLOR = "{W/U}{B/R}{G}"


@cache
def prop(type_line, cost="", text="", size=""):
    name = " ".join(["Prop", type_line.split()[-1], cost, size]).strip()
    face = PrintedFace(name, type_line, cost, text, size, size, "5" * ("Planeswalker" in type_line))
    return compile_card(PrintedCard(name, (face,)))


def lands():
    basics = [f"Basic Snow Land — {kind}" for kind in ("Plains", "Island", "Swamp", "Mountain")]
    every = "Plains Island Swamp Mountain Forest"
    found = [prop(line) for line in [*basics, "Basic Snow Land — Forest", f"Land — {every}"]]
    return [*found, prop("Land", text="{T}: Add {C}.")]


def permanents():
    return [
        prop("Creature — Human", "{W}", size="1"),
        prop("Creature — Bird", "{1}{U}", "Flying", "2"),
        prop("Artifact Creature — Golem", "{3}", size="3"),
        prop("Legendary Creature — Dragon", "{1}{W}{U}{B}{R}{G}", "Flying, trample", "6"),
        prop("Artifact", "{1}"),
        prop("Enchantment", ANY_COLOR),
        prop("Planeswalker — Jace", "{2}{U}"),
    ]


def spells():
    return [
        prop("Instant", "{W/U}{B/R}", "This spell deals 1 damage to target creature."),
        prop("Sorcery", ANY_COLOR, "You gain 1 life."),
    ]


def kindred(text):
    """A card of each subtype that the text names."""
    words = {word for each in re.findall(r"[A-Z][\w-]+", text) for word in (each, each[:-1])}
    words |= {word for plural, word in (("Elves", "Elf"), ("Allies", "Ally")) if plural in text}
    for word in sorted(words & CARD_TYPES_OF.keys()):
        types = CARD_TYPES_OF[word]
        kind = CREATURE if types & CREATURE else INSTANT if types & INSTANT else types
        if word not in ("Aura", "Saga", "Role", "Siege"):  # they cannot simply stand there
            cost = "" if TYPE_NAMES[kind] == "Land" else "{1}"
            yield prop(f"{TYPE_NAMES[kind]} — {word}", cost, size="2" * (kind == CREATURE))


def board(card, seed, side=None):
    """The first player has the card in hand and in the graveyard.

    With a `side`, that face is on the battlefield too, and the board has the counters, life and
    numbers that dearer abilities ask for.
    """
    game = empty_game(2, seed_from(seed), life=60)
    text = "\n".join(face.oracle for face in card.faces)
    rich = side is not None
    kin = list(kindred(text))
    kinds = set(re.findall(r"([\w+/-]+) counter", text)) - {"a", "of", "-1/-1"} if rich else set()
    for seat in (0, 1):
        stock = permanents() + kin
        deck = (stock + spells() + lands()[:5]) * 2
        standing = [each for each in stock if each.faces[0].types & PERMANENT]
        if seat == 0 and rich:
            standing += [each for each in standing if "Legendary" not in each.faces[0].name] * 2
        for zone, cards in (
            (BATTLEFIELD, lands() * (3 if seat == 0 else 1) + standing),
            (LIBRARY, sorted(deck, key=lambda _: game.random(1000))),
            (GRAVEYARD, (stock + spells() + lands()[:1]) * (1 + rich)),
            (HAND, [] if rich and seed % 2 and seat == 0 else stock[2:6] + spells() + lands()[:1]),
        ):
            for each in cards:
                _place(game, each, seat, zone, kinds if each.faces[0].types & CREATURE else ())
    for zone in (HAND, GRAVEYARD):
        add_card(game, card, 0, zone)
    if rich:
        game.players[0].counters = adjusted(game.players[0].counters, "energy", 50)
        game.players[0].note(f"is {SPEED}", 4)
        if "-1/-1 counter" in text:
            for obj in game.battlefield:
                if obj.chars.toughness > 2:
                    obj.counters = {"-1/-1": 2}
        if card.faces[side].types & PERMANENT:
            _place(game, card, 0, BATTLEFIELD, kinds - {"lore", "time", "level"}, side)
    game.dirty = True
    return game


def _place(game, card, seat, zone, kinds, side=0):
    obj = add_card(game, card, seat, zone)
    if zone == BATTLEFIELD:
        face = card.faces[side]
        obj.side, obj.sick = side, False
        obj.printed = obj.chars = face.chars()
        for kind in sorted({*kinds, *["loyalty"] * bool(face.types & PLANESWALKER)}):
            obj.counters = adjusted(obj.counters, kind, 20)
