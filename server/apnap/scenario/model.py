"""What a scenario is made of, and the checks that make it well formed."""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from apnap.engine.model.terms import COLOR_NAMES, STEP_NAMES, SUPERTYPE_NAMES, TYPE_NAMES
from apnap.engine.turn.opening import MAX_PLAYERS

MAX_TURN = 1_000
MAX_COPIES = 1_000
ZONES = ("library", "hand", "graveyard", "exile", "command", "sideboard", "battlefield")

Natural = Annotated[int, Meta(ge=0, le=10**9)]
Positive = Annotated[int, Meta(ge=1, le=10**9)]
TurnNumber = Annotated[int, Meta(ge=1, le=MAX_TURN)]


class Malformed(ValueError):
    """The scenario does not follow the format."""


class Failure(Exception):
    """An expectation is false, or a scripted action is illegal."""


class Part(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    where: str = ""  # filled in by the reader, for messages

    def given(self, *names: str) -> list[str]:
        """Those of the named fields that the scenario sets."""
        return [name for name in names if getattr(self, name) is not None]

    def one_of(self, what: str, companions: dict[str, str], shared: str = "") -> str:
        """The one key of `companions` that is set. It lists what goes with it; `!` is required."""
        found = self.given(*companions)
        if len(found) != 1:
            have = " and ".join(found) or "none"
            raise ValueError(f"give one {what} of {', '.join(companions)}; this has {have}")
        allowed = f"where {shared} {found[0]} {companions[found[0]]}".split()
        for name in self.given(*self.__struct_fields__):
            if name not in allowed and f"{name}!" not in allowed:
                raise ValueError(f"`{name}` does not go with `{found[0]}`")
        for name in allowed:
            if name.endswith("!") and getattr(self, name[:-1]) is None:
                raise ValueError(f"`{found[0]}` needs `{name[:-1]}`")
        return found[0]

    def __str__(self) -> str:
        shown = msgspec.to_builtins(self)
        hidden = ("where", "turn", "step", "is")
        return ", ".join(f"{k}: {plain(v)}" for k, v in shown.items() if k not in hidden)


def plain(value: object) -> str:
    """A value as a scenario would spell it."""
    if isinstance(value, list):
        return f"[{', '.join(plain(item) for item in value)}]"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _among(what: str, value: str | None, allowed: list[str]) -> None:
    if value is not None and value.casefold() not in [word.casefold() for word in allowed]:
        raise ValueError(f"`{value}` is not a {what}; use one of {', '.join(allowed)}")


class Entry(Part):
    card: str
    count: Annotated[int, Meta(ge=0, le=MAX_COPIES)] = 1
    tapped: bool | None = None
    counters: dict[str, Natural] = {}
    alias: str | None = field(default=None, name="as")


class Board(Part):
    life: Annotated[int, Meta(ge=-(10**9), le=10**9)] = 20
    battlefield: list[Entry] = []
    hand: list[Entry] = []
    library: list[Entry] = field(default_factory=lambda: [Entry(card="Mountain", count=40)])
    graveyard: list[Entry] = []
    exile: list[Entry] = []
    command: list[Entry] = []
    sideboard: list[Entry] = []


_SUBJECTS = {
    "life": "",
    "lost": "",
    "won": "",
    "count": "card tapped token",
    "pt": "",
    "counters": "kind!",
    "damage": "",
    "has": "keyword type subtype color",
    "attached": "to!",
    "pool": "mana",
    "can_cast": "",
    "can_play": "",
    "can_activate": "source",
}
OFFERS = ("can_cast", "can_play", "can_activate")
_NUMERIC = ("life", "count", "counters", "damage", "pool")


class Expectation(Part):
    value: bool | int | list[int] = field(name="is")
    player: str | None = None
    life: str | None = None
    lost: str | None = None
    won: str | None = None
    count: str | None = None
    card: str | None = None
    token: bool | None = None
    tapped: bool | str | None = None  # a subject, except beside `count`
    pt: str | None = None
    counters: str | None = None
    kind: str | None = None
    damage: str | None = None
    has: str | None = None
    keyword: str | None = None
    type: str | None = None
    subtype: str | None = None
    color: str | None = None
    attached: str | None = None
    to: str | None = None
    pool: str | None = None
    mana: str | None = None
    can_cast: str | None = None
    can_play: str | None = None
    can_activate: str | None = None
    source: str | None = None

    def subject(self) -> str:
        subjects = _SUBJECTS if self.count is not None else {**_SUBJECTS, "tapped": ""}
        return self.one_of("subject", subjects, "value player")

    def __post_init__(self) -> None:
        subject, value = self.subject(), self.value
        if subject == "pt" and not (isinstance(value, list) and len(value) == 2):
            raise ValueError("`is` must be [power, toughness]")
        if subject != "pt" and type(value) is not (int if subject in _NUMERIC else bool):
            raise ValueError(
                f"`is` must be {'a number' if subject in _NUMERIC else 'true or false'}"
            )
        if self.tapped is not None and isinstance(self.tapped, bool) != (subject == "count"):
            raise ValueError("`tapped` is true or false beside `count`, and otherwise a name")
        if subject == "has" and len(self.given("keyword", "type", "subtype", "color")) != 1:
            raise ValueError("`has` needs one of keyword, type, subtype, color")
        _among("zone", self.count, [*ZONES, "stack"])
        _among("type of mana", self.mana, list("WUBRGC"))
        _among("colour", self.color, [name.title() for name in COLOR_NAMES.values()])
        _among("type", self.type, [*TYPE_NAMES.values(), *SUPERTYPE_NAMES.values()])


_ANNOUNCED = "step! targets modes x when_on_stack"
_VERBS = {
    "play": "step!",
    "cast": f"{_ANNOUNCED} using",
    "activate": f"{_ANNOUNCED} source",
    "wait": "step!",
    "attack": "step defender",
    "block": "step attacker!",
    "concede": "step!",
    "check": "step!",
}


class Line(Part):
    turn: TurnNumber
    player: str
    step: str | None = None
    play: str | None = None
    cast: str | None = None
    using: str | None = None
    activate: str | None = None
    source: str | None = None
    targets: list[str] | None = None
    modes: list[Positive] | None = None
    x: Natural | None = None
    when_on_stack: str | None = None
    wait: Literal["stack", "one"] | None = None
    attack: str | None = None
    defender: str | None = None
    block: str | None = None
    attacker: str | None = None
    concede: Literal[True] | None = None
    check: Expectation | None = None

    def verb(self) -> str:
        return self.one_of("verb", _VERBS, "turn player")

    def __post_init__(self) -> None:
        self.verb()
        _among("step", self.step, list(STEP_NAMES))
        self.step = self.step and self.step.casefold()

    def __str__(self) -> str:
        return f"check {self.check}" if self.check is not None else super().__str__()


_ANSWERS = dict.fromkeys(("confirm", "number", "mode", "target", "pick", "amounts"), "")


class Answer(Part, eq=False):
    confirm: bool | None = None
    number: int | None = None
    mode: Positive | None = None
    target: list[str] | None = None
    pick: list[str] | None = None
    divide: str | None = None
    amount: Natural | None = None
    amounts: list[Natural] | None = None
    flip: bool | None = None
    roll: Positive | None = None

    def __post_init__(self) -> None:
        self.one_of("answer", {**_ANSWERS, "divide": "amount!", "flip": "", "roll": ""})


class Stop(Part):
    turn: TurnNumber
    step: str

    def __post_init__(self) -> None:
        _among("step", self.step, list(STEP_NAMES))
        self.step = self.step.casefold()


class Scenario(Part):
    name: str
    players: Annotated[dict[str, Board], Meta(min_length=2, max_length=MAX_PLAYERS)]
    stop: Stop
    about: str = ""
    format: Literal["freeform", "commander"] = "freeform"
    script: list[Line] = []
    answers: dict[str, list[Answer]] = {}
    expect: list[Expectation] = []

    def entries(self) -> list[Entry]:
        boards = self.players.values()
        return [entry for board in boards for zone in ZONES for entry in getattr(board, zone)]


P = TypeVar("P", bound=Part)


def _part(kind: type[P], raw: Any, where: str, label: str = "") -> P:
    """A mapping read from YAML knows its own line; anything else is where its parent is."""
    where = getattr(raw, "where", where)
    try:
        part = msgspec.convert(dict(raw) if isinstance(raw, dict) else raw, kind)
    except msgspec.ValidationError as error:
        raise Malformed(f"{where}{label}: {error}") from None
    part.where = where + label
    return part


def _parts(kind: type[P], raw: Any, where: str, label: str) -> list[P]:
    if not isinstance(raw, list | None):
        raise Malformed(f"{where}: `{label}` must be a list")
    if kind is Entry:
        raw = [{"card": item} if isinstance(item, str) else item for item in raw or []]
    return [_part(kind, item, where, f" ({label} {n})") for n, item in enumerate(raw or [], 1)]


def _mapping(raw: Any, where: str, what: str) -> dict[str, Any]:
    if not isinstance(raw, dict | None):
        raise Malformed(f"{where}: {what} must be a mapping")
    return dict(raw or {})


def _board(raw: Any, where: str, player: str) -> Board:
    where = getattr(raw, "where", where)
    fields = _mapping(raw, where, f"player {player}")
    zones = {z: _parts(Entry, fields.pop(z), where, z) for z in ZONES if z in fields}
    return msgspec.structs.replace(_part(Board, fields, where), **zones)


def parse(raw: Any, where: str) -> Scenario:
    """Raises `Malformed`, saying what is wrong and where."""
    fields = _mapping(raw, where, "a scenario")
    players = _mapping(fields.get("players"), where, "`players`")
    answers = _mapping(fields.pop("answers", None), where, "`answers`")
    script = _parts(Line, fields.pop("script", None), where, "script")
    expect = _parts(Expectation, fields.pop("expect", None), where, "expect")
    scenario = _part(Scenario, {**fields, "players": dict.fromkeys(players, {})}, where)
    scenario.players = {name: _board(board, where, name) for name, board in players.items()}
    scenario.answers = {n: _parts(Answer, own, where, "answer") for n, own in answers.items()}
    scenario.script, scenario.expect = script, expect
    for line in script:
        if line.check is not None:
            line.check.where = line.where
    _check_references(scenario)
    return scenario


def _check_references(scenario: Scenario) -> None:
    checks = [line.check for line in scenario.script if line.check is not None]
    answers = [answer for own in scenario.answers.values() for answer in own]
    aliases = {f"@{entry.alias}" for entry in scenario.entries() if entry.alias}
    seats = [(scenario.where, name) for name in scenario.answers]
    for part in [*scenario.script, *scenario.expect, *checks, *answers]:
        for key in part.given(*part.__struct_fields__):
            value = getattr(part, key)
            if key in ("player", "life", "lost", "won", "pool"):
                seats.append((part.where, value))
            for name in value if isinstance(value, list) else [value]:
                if key != "where" and str(name).startswith("@") and name not in aliases:
                    raise Malformed(f"{part.where}: no card has the alias {name}")
    for where, name in seats:
        if name not in scenario.players:
            raise Malformed(f"{where}: there is no player {name}")
    for expectation in scenario.expect:
        if expectation.subject() in OFFERS:
            raise Malformed(f"{expectation.where}: `{expectation.subject()}` works only in `check`")
