"""A board on which a given card has something to work with."""

import re
from functools import cache
from random import Random

from apnap.engine.model.counters import adjusted
from apnap.engine.model.notes import Designation
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.terms import (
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
from apnap.engine.rules.attachments import can_attach
from apnap.engine.rules.face_down import FaceDown
from apnap.engine.turn.opening import add_card, empty_game, seed_from
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace

ANY_COLOR = "{W/U}{B/R}{G}"
_PLURALS = {"Elves": "Elf", "Allies": "Ally", "Wolves": "Wolf", "Dwarves": "Dwarf", "Mice": "Mouse"}
_KEYWORDS = "defender|shadow|haste|reach|deathtouch|vigilance|lifelink|first strike|infect|menace"
_KEYWORDS += "|horsemanship|islandwalk"
_PINGER = ("Artifact", "{2}", "{T}: Target player loses 1 life.")
_AURA = ("Enchantment — Aura", "{W}", "Enchant creature")


@cache
def prop(type_line, cost="", text="", size="", name="", colors=""):
    name = name or " ".join(["Prop", type_line.split()[-1], cost, size]).strip()
    loyalty = "5" if "Planeswalker" in type_line else ""
    face = PrintedFace(name, type_line, cost, text, size, size, loyalty, color_indicator=colors)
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
        prop("Instant", "{W/U}{B/R}", "This spell deals 1 damage to any target."),
        prop("Sorcery", ANY_COLOR, "You gain 1 life."),
    ]


def kindred(text):
    """A card of each subtype that the text names, and creatures with its keywords and names."""
    words = {word for each in re.findall(r"[A-Z][\w-]+", text) for word in (each, each[:-1])}
    words |= {word for plural, word in _PLURALS.items() if plural in text}
    words |= {"Time Lord"} if "Time Lord" in text else set()
    for word in sorted(words & CARD_TYPES_OF.keys()):
        types = CARD_TYPES_OF[word]
        kind = CREATURE if types & CREATURE else INSTANT if types & INSTANT else types
        if word not in ("Aura", "Saga", "Role", "Siege"):  # they cannot simply stand there
            cost = "" if TYPE_NAMES[kind] == "Land" else "{1}"
            yield prop(f"{TYPE_NAMES[kind]} — {word}", cost, size="2" * (kind == CREATURE))
    for keyword in sorted(set(re.findall(rf"with ({_KEYWORDS})", text))):
        yield prop("Creature — Ox", "{2}", keyword.capitalize(), "4")
    for kind, name in re.findall(r"(creature|artifact) named ((?:[A-Z][\w'-]+ ?|of |the )+)", text):
        yield prop(kind.capitalize(), "{2}", "", "2" * (kind == "creature"), name.strip())


def board(card, seed, side=None):
    """The first player has the card in hand and in the graveyard.

    With a `side`, that face is on the battlefield too, and the board has the counters, tokens and
    numbers that dearer abilities ask for. What they may ask to be absent is left to the seed.
    """
    game, rng = empty_game(2, seed_from(seed), life=60), Random(seed)
    text = "\n".join(face.oracle for face in card.faces)
    rich = side is not None
    kin = list(kindred(text))
    kinds = set(re.findall(r"([\w+/-]+) counter", text)) - {"a", "of", "-1/-1"} if rich else set()
    kinds |= {"+1/+1"} if rich and "counter" in text else set()
    for seat in (0, 1):
        stock = permanents() + kin
        deck = (stock + spells() + lands()[:5]) * 2
        standing = [each for each in stock if each.faces[0].types & PERMANENT]
        hand = stock[:6] + kin + spells() + lands()[:1]
        if rich:
            standing += [prop(*_PINGER)]
            hand = [] if seat == 0 and rng.random() < 0.3 else hand
        for zone, cards in (
            (BATTLEFIELD, lands() * (3 if seat == 0 else 1) + standing),
            (LIBRARY, rng.sample(deck, len(deck))),
            (GRAVEYARD, (stock + spells() + lands()[:1]) * (1 + rich)),
            (HAND, hand),
        ):
            for each in cards:
                _place(game, each, seat, zone, kinds if each.faces[0].types & CREATURE else ())
    for zone in (HAND, GRAVEYARD):
        add_card(game, card, 0, zone)
    if rich:
        own = card.faces[side].types & PERMANENT
        source = _place(game, card, 0, BATTLEFIELD, kinds - {"lore"}, side) if own else None
        _enrich(game, rng, text, kin, source)
    game.cache.invalidate()
    return game


def _enrich(game, rng, text, kin, source):
    player = game.players[0]
    player.counters = adjusted(player.counters, "energy", 50)
    player.note(Designation.SPEED, 4)
    for each in (permanents()[:3] + kin * rng.choice((1, 4))) * 3:
        if each.faces[0].types & PERMANENT:
            _place(game, each, 0, BATTLEFIELD, ()).token = True
    if "poison" in text:
        game.players[1].counters = adjusted(game.players[1].counters, "poison", 3)
    for seat in (0, 1) if "face-down" in text else ():
        FaceDown().dress(_place(game, permanents()[0], seat, BATTLEFIELD, ()))
    creatures = [obj for obj in game.battlefield if obj.is_creature()]
    for host in (creatures[0], creatures[-1], source):
        if host is not None and host.is_creature() and re.search("Aura|nchanted|quipp", text):
            for worn in (prop(*_AURA), prop("Artifact — Equipment", "{1}")):
                _place(game, worn, 0, BATTLEFIELD, ()).attached_to = host.id
    if source is not None and {"Aura", "Equipment"} & set(source.chars.subtypes):
        hosts = [obj.id for obj in game.battlefield if can_attach(game, source, obj.id)]
        source.attached_to = rng.choice(hosts or [1])
    for obj in game.battlefield:
        if "-1/-1 counter" in text and obj.chars.toughness > 2:
            obj.counters = {"-1/-1": 2}
        obj.tapped = obj is not source and rng.random() < 0.1
    if source is not None and "level" in source.counters:
        source.counters = {"level": rng.randint(1, 12)}
    for each in game.players:
        each.life = rng.choice((60, 60, 30, 5))


def _place(game, card, seat, zone, kinds, side=0):
    obj = add_card(game, card, seat, zone)
    if zone == BATTLEFIELD:
        face = card.faces[side]
        obj.side, obj.sick = side, False
        obj.printed = obj.chars = face.chars()
        for kind in sorted({*kinds, *["loyalty"] * bool(face.types & PLANESWALKER)}):
            obj.counters = adjusted(obj.counters, kind, 20)
    return obj
