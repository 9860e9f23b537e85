"""The kinds of ability (113.3), and those that change how a card is cast."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_subject, as_you, listed, sentence, unless
from apnap.engine.model.kinds import (
    Ability,
    Amount,
    Condition,
    Cost,
    Duration,
    Effect,
    Mod,
    Selector,
    Trigger,
)
from apnap.engine.model.mana_cost import FREE, GENERIC, SNOW_MANA, ManaCost
from apnap.engine.model.node import Memo, Node, changed
from apnap.engine.model.notes import TurnKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    COLORLESS,
    HAND,
    NOWHERE,
    ZONE_NAMES,
    Term,
    names_in,
)

if TYPE_CHECKING:
    from apnap.engine.model.aims import Aims
    from apnap.engine.model.game import Game
    from apnap.engine.model.objects import Obj


class Facts:
    """What is worked out once from an ability's nodes, when it is first needed."""

    def __init__(self) -> None:
        self.aims: Aims | None = None
        self.line = ""
        self.unmet = ""  # why it is not offered while its condition fails
        self.plain_mana = -1
        self.welcome: bool | None = None
        self.shape: Memo | None = None  # see casting.shapes
        self.recipe: Memo | None = None
        self.reads = -1
        self.depends_on = 0
        self.reshapes = False
        self.layers = 0
        self.habits = -1  # see rules.layer_updates
        self.sight = -1  # of a trigger
        self.lent: dict[int, Ability] | None = None  # see mechanics.continuous.acquiring


@dataclass(frozen=True)
class Costs(Node):
    """A whole cost: mana, and other parts."""

    mana: ManaCost = FREE
    parts: tuple[Cost, ...] = ()

    def plus(self, other: Costs) -> Costs:
        return Costs(self.mana.plus(other.mana), self.parts + other.parts)

    def text(self) -> str:
        mana = [self.mana.text()] if self.mana != FREE or not self.parts else []
        texts = [part.text() for part in self.parts]
        return as_you(", ".join(mana + [text[:1].upper() + text[1:] for text in texts]))

    def doing(self) -> str:
        """As what a player does: "pay {2} and sacrifice a creature"."""
        mana = [f"pay {self.mana.text()}"] if self.mana != FREE or not self.parts else []
        return listed(mana + [part.text() for part in self.parts])


NO_COST: Final = Costs()


def _where(zone: int) -> str:
    if zone == ANYWHERE:
        return " (Works in every zone.)"
    zones = listed(names_in(zone, ZONE_NAMES), "or")
    return "" if zone == BATTLEFIELD else f" (Works from: {zones}.)"


class Stackable(Ability):
    """An ability with instructions, which may have modes and targets."""

    def instructions(self) -> Effect:
        raise NotImplementedError

    def cache(self) -> Facts:
        raise NotImplementedError


@dataclass(frozen=True)
class Spell(Stackable):
    """What an instant or sorcery does (113.3a)."""

    effect: Effect
    printed: str = field(default="", compare=False)
    facts: Facts = field(default_factory=Facts, init=False, compare=False, repr=False)

    def instructions(self) -> Effect:
        return self.effect

    def cache(self) -> Facts:
        return self.facts

    def line(self) -> str:
        return self.printed or self.text()

    def text(self) -> str:
        return sentence(self.effect.text())


class Timing(Term):
    """The timing rules that an ability is told to follow (602.5d, 602.5e)."""

    SORCERY = "a sorcery"
    INSTANT = "an instant"  # so a mana ability needs priority, and cannot be used in a payment


@dataclass(frozen=True)
class ActivationInstructions(Node):
    """Rule 602.1b: who may activate an ability, when and how often (602.5), and with what X."""

    timing: Timing | None = None
    condition: Condition | None = None
    per_turn: int = 0
    per_game: int = 0
    anyone: bool = field(default=False, kw_only=True)
    least_x: int = 0
    most_per_turn: Amount | None = None  # takes the place of a `per_turn` of 1

    def text(self) -> str:
        limits = [] if self.timing is None else [f"as {self.timing}"]
        if self.condition is not None:
            limits.append(f"if {self.condition.text()}")
        if self.per_turn and self.most_per_turn is None:
            limits.append(f"{_times(self.per_turn)} each turn")
        if self.most_per_turn is not None:
            limits.append(f"{self.most_per_turn.text()} times each turn")
        if self.per_game:
            limits.append(_times(self.per_game))
        sentences = [f"Activate only {' and only '.join(limits)}."] if limits else []
        if self.least_x:
            sentences.append("X can't be 0.")
        if self.anyone:
            sentences.append("Any player may activate this ability.")
        return " ".join(sentences)


UNRESTRICTED: Final = ActivationInstructions()
AS_A_SORCERY: Final = ActivationInstructions(Timing.SORCERY)


class WayToPay(Ability):
    """It lets something other than mana pay part of a total cost, as convoke does (702.51b)."""


@dataclass(frozen=True)
class Activated(Stackable):
    """Rule 602. With `special`, a special action, which does not use the stack (116).

    `modifiers` change its cost or help to pay it. They are the abilities that do so for a spell.
    """

    cost: Costs
    effect: Effect
    zone: int = BATTLEFIELD
    activation: ActivationInstructions = UNRESTRICTED
    tag: Tag | None = None
    special: bool = field(default=False, kw_only=True)
    modifiers: tuple[Ability, ...] = ()
    printed: str = field(default="", compare=False)
    origin: int = 0  # where it was acquired from, to tell it from others worded alike (602.5c)
    facts: Facts = field(default_factory=Facts, init=False, compare=False, repr=False)

    def instructions(self) -> Effect:
        return self.effect

    def cache(self) -> Facts:
        return self.facts

    def line(self) -> str:
        if not self.facts.line:
            self.facts.line = self.printed or self.text()
        return self.facts.line

    def instructed(self, **instructions: object) -> Activated:
        """This with some of its `ActivationInstructions` replaced."""
        return changed(self, activation=changed(self.activation, **instructions))

    def text(self) -> str:
        changes = [one.text() for one in self.modifiers if not isinstance(one, WayToPay)]
        aids = [one.text() for one in self.modifiers if isinstance(one, WayToPay)]
        sentences = [sentence(self.effect.text()), *changes, self.activation.text(), *aids]
        body = " ".join([text for text in sentences if text])
        return f"{self.cost.text()}: {body}{_where(self.zone)}"


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count} times"


@dataclass(frozen=True)
class Triggered(Stackable):
    """Rule 603. `condition` is an intervening "if" (603.4).

    An `immediate` one happens at once, off the stack, as a triggered mana ability does (605.4a).
    Several instances of a `shared` one count as one, which counts the payments for them all.
    """

    trigger: Trigger
    effect: Effect
    condition: Condition | None = None
    zone: int = BATTLEFIELD
    per_turn: int = 0
    immediate: bool = field(default=False, kw_only=True)
    shared: bool = field(default=False, kw_only=True)
    printed: str = field(default="", compare=False)
    origin: int = 0  # where it was acquired from, with the abilities that it is linked to (607.5)
    facts: Facts = field(default_factory=Facts, init=False, compare=False, repr=False)

    def instructions(self) -> Effect:
        return self.effect

    def cache(self) -> Facts:
        return self.facts

    def line(self) -> str:
        return self.printed or self.text()

    def text(self) -> str:
        when = self.trigger.text()
        once = when in ("~ enters", "~ dies", "~ leaves the battlefield")
        when = when if when.startswith("at ") else f"{'when' if once else 'whenever'} {when}"
        condition = f", if {self.condition.text()}" if self.condition is not None else ""
        limit = f" This ability triggers only {_times(self.per_turn)} each turn."
        body = sentence(f"{when}{condition}, {self.effect.text()}")
        return body + (limit if self.per_turn else "") + _where(self.zone)


@dataclass(frozen=True)
class Static(Ability):
    """Rule 604: a continuous effect for as long as its source is in `zone`.

    Only one that applies `everywhere` changes cards in libraries.
    """

    affects: Selector
    mods: tuple[Mod, ...]
    condition: Condition | None = None
    zone: int = BATTLEFIELD
    printed: str = field(default="", compare=False)
    everywhere: bool = field(default=False, kw_only=True)
    facts: Facts = field(default_factory=Facts, init=False, compare=False, repr=False)

    def line(self) -> str:
        return self.printed or self.text()

    def text(self) -> str:
        condition = f" as long as {self.condition.text()}" if self.condition is not None else ""
        return sentence(describe_mods(self.affects, self.mods) + unless(condition)) + _where(
            self.zone
        )


def _plural_verb(predicate: str) -> str:
    verb, space, rest = predicate.partition(" ")
    return {"has": "have", "is": "are"}.get(verb, verb.removesuffix("s")) + space + rest


def describe_mods(affects: Selector, mods: tuple[Mod, ...]) -> str:
    """A mod's text is a predicate, unless it starts with a capital and so stands alone."""
    texts = [mod.text() for mod in mods]
    predicates = [text for text in texts if not text[:1].isupper()]
    subject = as_subject(affects.text())
    if subject in ("you", "they"):
        predicates = [_plural_verb(p) for p in predicates]
    clauses = [f"{subject} {listed(predicates)}"] if predicates else []
    alone = [text[:1].lower() + text[1:] for text in texts if text[:1].isupper()]
    return listed(clauses + alone)


@dataclass(frozen=True)
class Keyword(Ability):
    """A keyword ability (702) and the abilities that it stands for.

    One with no parts, such as flying, is one that the rules themselves look for by `name`.
    """

    name: str
    parts: tuple[Ability, ...] = ()
    detail: str = ""

    def text(self) -> str:
        """A `detail` of "—" stands for the text of the parts."""
        if self.detail == "—":
            return f"{self.name.capitalize()} — {' '.join([part.text() for part in self.parts])}"
        return f"{self.name.capitalize()} {self.detail}".rstrip()


@dataclass(frozen=True)
class Enchant(Ability):
    """What an Aura can be attached to (702.5)."""

    what: Selector
    facts: Facts = field(default_factory=Facts, init=False, compare=False, repr=False)

    def text(self) -> str:
        return f"Can enchant {self.what.text()}."


class Guise(Node):
    """Other characteristics that a way of casting gives the spell, as morph does (601.3e)."""

    def dress(self, spell: Obj) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Provisos(Node):
    """What a permission to cast a card adds, whichever way it is then cast (601.3)."""

    any_mana: int = 0  # types that may be spent as any colour or, with GENERIC, as any type
    spent_to: int = NOWHERE  # where the spell goes instead of a graveyard
    tally: TurnKey | None = None  # what is used up for the turn
    using: WayToCast | None = None  # it serves only together with the card's way of this name
    gains: tuple[Mod, ...] = ()  # what is played this way does, and so does its permanent (400.7a)
    gains_for: Duration | None = None
    barred_x: tuple[int, ...] = ()  # values that give a mana value that it does not cover (601.2e)

    def text(self) -> str:
        text = ""
        if self.any_mana:
            mana = {COLORLESS: "colorless mana", SNOW_MANA: "snow mana"}.get(self.any_mana, "mana")
            text += f" with {mana} spent as any {'type' if self.any_mana & GENERIC else 'color'}"
        if self.spent_to:
            text += f" (it then goes to {ZONE_NAMES[self.spent_to]} instead of a graveyard)"
        if self.gains:
            lasts = f" {self.gains_for.text()}" if self.gains_for is not None else ""
            text += f" (it then {listed([mod.text() for mod in self.gains])}{lasts})"
        return f" using its {self.using} ability{text}" if self.using else text


NO_PROVISOS: Final = Provisos()
_ALTERNATIVE_COSTS: Final = (
    WayToCast.ALTERNATIVE,
    WayToCast.BLITZ,
    WayToCast.ESCAPE,
    WayToCast.FLASHBACK,
    WayToCast.FORETELL,
    WayToCast.FREERUNNING,
    WayToCast.HARMONIZE,
    WayToCast.MADNESS,
    WayToCast.MAYHEM,
    WayToCast.MIRACLE,
)


@dataclass(frozen=True)
class CastWay(Ability):
    """Another way to cast this card, or to cast it from another zone (118.9, 601.3).

    `cost` replaces the mana cost and `extra` adds to it. The spell, and the permanent that it
    becomes, remember `name`, which other abilities can ask about. With no `zone` it is only an
    alternative cost, which serves wherever the card may be cast from.
    The spell goes to `leaves_to` instead of anywhere else.
    """

    name: WayToCast
    zone: int = HAND
    cost: Costs | None = None
    extra: Costs = NO_COST
    condition: Condition | None = None
    flash: bool = field(default=False, kw_only=True)
    leaves_to: int = NOWHERE
    guise: Guise | None = None
    back_face: bool = field(default=False, kw_only=True)
    provisos: Provisos = NO_PROVISOS
    printed: str = field(default="", compare=False)

    def is_alternative(self) -> bool:
        """Rule 118.9a. A keyword's cost is one even where it equals the mana cost."""
        return self.cost is not None or self.name in _ALTERNATIVE_COSTS

    def allowed(self, game: Game, ctx: Ctx) -> bool:
        return self.condition is None or self.condition.holds(game, ctx)

    def line(self) -> str:
        return self.printed or self.text()

    def provided(self, **provisos: object) -> CastWay:
        """This with some of its `Provisos` replaced."""
        return changed(self, provisos=changed(self.provisos, **provisos))

    def combined(self, alternative: CastWay) -> CastWay:
        """This permission, used with an alternative cost."""
        own, other = self.provisos, alternative.provisos
        return changed(
            alternative,
            cost=self.cost if alternative.cost is None else alternative.cost,
            extra=self.extra.plus(alternative.extra),
            flash=self.flash or alternative.flash,
            leaves_to=self.leaves_to or alternative.leaves_to,
            provisos=changed(
                own,
                tally=own.tally or other.tally,
                using=other.using,
                gains=own.gains + other.gains,
                gains_for=other.gains_for if other.gains else own.gains_for,
                barred_x=own.barred_x + other.barred_x,
            ),
        )

    def terms(self) -> str:
        """What follows "you may cast this card"."""
        text = " transformed" if self.back_face else ""
        if self.guise is not None:
            text += f" {self.guise.text()}"
        if self.cost == NO_COST:
            text += " without paying its mana cost"
        elif self.cost is not None:
            text += f" (rather than pay its mana cost, {as_you(self.cost.doing())})"
        if self.extra != NO_COST:
            text += f" (as an additional cost, {as_you(self.extra.doing())})"
        if self.flash:
            text += " as though it had flash"
        text += self.provisos.text()
        if self.condition is not None:
            text += f" if {self.condition.text()}"
        if self.leaves_to:
            text += f" (it then goes to {ZONE_NAMES[self.leaves_to]})"
        return text

    def text(self) -> str:
        zones = listed([f"your {name}" for name in names_in(self.zone, ZONE_NAMES)], "or")
        origin = f" from {zones.replace('your exile', 'exile')}" if zones else ""
        return sentence(f"you may cast this card{origin}{self.terms()}")


@dataclass(frozen=True)
class AdditionalCost(Ability):
    """Rule 118.8: one of `choices`. A `label` tells two of one `name` apart (702.33f)."""

    choices: tuple[Costs, ...]
    name: ExtraCost = ExtraCost.ADDITIONAL
    optional: bool = field(default=False, kw_only=True)
    repeatable: bool = field(default=False, kw_only=True)
    label: str = ""
    printed: str = field(default="", compare=False)
    least_x: int = field(default=0, kw_only=True)  # if it is paid

    def line(self) -> str:
        return self.printed or self.text()

    def text(self) -> str:
        costs = as_you(listed([cost.doing() for cost in self.choices], "or"))
        costs += " (X can't be 0)" if self.least_x else ""
        may = "you may " if self.optional else ""
        often = " any number of times" if self.repeatable else ""
        return f"As an additional cost to cast this spell, {may}{costs}{often}."
