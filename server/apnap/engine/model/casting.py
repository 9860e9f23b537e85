"""How a spell was cast (601.2). The permanent that it becomes remembers too (400.7d)."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.terms import NOBODY, NOWHERE, Term


class WayToCast(Term):
    """Names a `CastWay`. Its value is shown to players as the option's `way`."""

    # Given by an effect, or by the card's own text
    ALTERNATIVE = "alternative"
    FLASH = "flash"
    FREE = "free"
    PERMITTED = "permitted"
    PERMITTED_THIS_WAY = "permitted this way"
    AS_ARTIFACT = "as artifact"
    AS_BATTLE = "as battle"
    AS_CREATURE = "as creature"
    AS_ENCHANTMENT = "as enchantment"
    AS_INSTANT = "as instant"
    AS_KINDRED = "as kindred"
    AS_LAND = "as land"
    AS_PLANESWALKER = "as planeswalker"
    AS_SORCERY = "as sorcery"

    # Keywords (702)
    AFTERMATH = "aftermath"
    AWAKEN = "awaken"
    BESTOW = "bestow"
    BLITZ = "blitz"
    CLEAVE = "cleave"
    DASH = "dash"
    DISGUISE = "disguise"
    DISTURB = "disturb"
    EMERGE = "emerge"
    ESCAPE = "escape"
    EVOKE = "evoke"
    FLASHBACK = "flashback"
    FORETELL = "foretell"
    FREERUNNING = "freerunning"
    FUSE = "fuse"
    HARMONIZE = "harmonize"
    IMPENDING = "impending"
    JUMP_START = "jump-start"
    MADNESS = "madness"
    MAYHEM = "mayhem"
    MEGAMORPH = "megamorph"
    MIRACLE = "miracle"
    MORE_THAN_MEETS_THE_EYE = "more than meets the eye"
    MORPH = "morph"
    MUTATE = "mutate"
    OFFERING = "offering"
    OVERLOAD = "overload"
    PLOT = "plot"
    PROTOTYPE = "prototype"
    PROWL = "prowl"
    RETRACE = "retrace"
    SNEAK = "sneak"
    SPECTACLE = "spectacle"
    SURGE = "surge"
    WARP = "warp"
    WEB_SLINGING = "web-slinging"


class ExtraCost(Term):
    """Names an `AdditionalCost` (118.8)."""

    ADDITIONAL = "additional cost"
    BARGAIN = "bargain"
    BUYBACK = "buyback"
    CASUALTY = "casualty"
    CONSPIRE = "conspire"
    ENTWINE = "entwine"
    GIFT = "gift"
    GRANTED = "optional cost"  # that another object lets a spell's controller pay
    KICKER = "kicker"
    OFFSPRING = "offspring"
    REPLICATE = "replicate"
    SQUAD = "squad"
    TEAMWORK = "teamwork"


class Occasion(Term):
    """When a spell was cast."""

    AT_INSTANT_SPEED = "cast at instant speed"  # when a sorcery could not have been
    IN_OWN_MAIN_PHASE = "cast in own main phase"
    FORETOLD = "foretold"  # while it was foretold (702.143c)


CastFact = WayToCast | ExtraCost | Occasion
"""What an ability can ask about how a spell was cast."""

_NOTHING_PAID: Final[dict[tuple[ExtraCost, str], int]] = {}
_NO_AMOUNTS: Final[dict[str, int]] = {}


class Casting:
    """Objects and clones of a game share one, so change only the copy that `Obj.recast` gives."""

    __slots__ = (
        "amounts",
        "card",
        "caster",
        "convokers",
        "life",
        "mana",
        "mana_sources",
        "occasions",
        "origin",
        "paid",
        "promised_to",
        "way",
    )

    def __init__(self, origin: int = NOWHERE) -> None:
        # The choices, which a copy of the spell has too (707.10)
        self.way: WayToCast | None = None
        self.paid = _NOTHING_PAID  # how often, by the cost's name and label
        self.promised_to = NOBODY  # 702.174a
        # The rest, which it has not, since it was not cast
        self.origin = origin  # the zone; NOWHERE if the object was not cast
        self.caster = NOBODY
        self.card = NOBODY  # the object that the card was before
        self.occasions: tuple[Occasion, ...] = ()
        self.mana: tuple[int, ...] = ()  # the type of each mana spent
        self.mana_sources: tuple[str, ...] = ()  # for each mana, its `origins`
        self.life = 0  # paid for Phyrexian symbols
        self.convokers: tuple[int, ...] = ()  # 702.51c
        self.amounts = _NO_AMOUNTS  # of each `AsCast`, by its text

    def choices(self) -> Casting:
        """What a copy of the spell has."""
        other = Casting()
        other.way, other.paid, other.promised_to = self.way, self.paid, self.promised_to
        return other

    def copy(self) -> Casting:
        other = self.choices()
        other.origin = self.origin
        other.caster = self.caster
        other.card = self.card
        other.occasions = self.occasions
        other.mana = self.mana
        other.mana_sources = self.mana_sources
        other.life = self.life
        other.convokers = self.convokers
        other.amounts = self.amounts
        return other

    def was_cast(self) -> bool:
        return self.origin != NOWHERE

    def pay(self, cost: ExtraCost, label: str = "", times: int = 1) -> None:
        self.paid = {**self.paid, (cost, label): self.paid.get((cost, label), 0) + times}

    def count(self, fact: CastFact, label: str = "") -> int:
        """How often a cost was paid, or 1 for any other fact that holds.

        A `label` picks out one of several costs of the same name (702.33f).
        """
        if isinstance(fact, ExtraCost):
            paid = self.paid.items()
            return sum([n for (cost, own), n in paid if cost is fact and label in ("", own)])
        if fact is WayToCast.ESCAPE and not self.was_cast():
            return 0  # 702.138b: a copy has the cost that was paid, but has not escaped
        return int(fact is self.way or fact in self.occasions)


NOT_CAST: Final = Casting()
