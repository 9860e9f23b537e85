"""A made-up set, as MTGJSON would publish it."""

import json


def entry(name, rarity="common", color="G", text="", **fields):
    return {
        "name": name,
        "uuid": name,
        "rarity": rarity,
        "colors": [color],
        "manaCost": f"{{1}}{{{color}}}",
        "type": "Creature — Bear",
        "power": "2",
        "toughness": "2",
        "text": text,
        "legalities": {"modern": "Legal"},
    } | fields


COMMONS = [entry(f"Bear {color}{n}", color=color) for color in "WUBRG" for n in "abcd"]
RARES = [entry("Sky Bear", "rare", text="Flying"), entry("Great Bear", "mythic", power="4")]


def set_file(*more_rares, code="TST", kind="draft", built="2022-04-25", **sheets):
    """Packs of one rare and fourteen commons."""
    rares = [*RARES, *more_rares]
    sheets = {
        "common": {"cards": {card["uuid"]: 1 for card in COMMONS}, "balanceColors": True},
        "rare": {"cards": {card["uuid"]: 1 + (card["rarity"] == "rare") for card in rares}},
    } | sheets
    booster = {"boosters": [{"contents": {"common": 14, "rare": 1}, "weight": 1}], "sheets": sheets}
    data = {"code": code, "name": "Test", "cards": COMMONS + rares, "booster": {kind: booster}}
    return json.dumps({"meta": {"date": built}, "data": data}).encode()
