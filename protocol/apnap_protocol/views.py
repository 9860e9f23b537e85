"""What one seat, or a spectator, may know of a game.

A *ref* names a player or an object: seats count from 0 and object ids from `FIRST_OBJECT`.
Within a zone, a higher id arrived later, so ids give the order of the stack and of graveyards.
The commonest records travel as arrays, which are far smaller: add fields only at their ends.
"""

from msgspec import Struct

FIRST_OBJECT = 10
NOBODY = -1


class Proviso(Struct, frozen=True, omit_defaults=True):
    """Something that must be so for a gist to happen. See docs/bots.md."""

    on: str  # count, types, target, cast, choice, pays, later or other
    fits: tuple[tuple[str, ...], ...] = ()
    least: int = 0
    detail: str = ""
    unless: bool = False  # it must not be so


class Cue(Struct, frozen=True, omit_defaults=True):
    """Something that sets off a triggered ability."""

    event: str  # enters, dies, leaves, a step, or a kind of event
    own: bool = False  # it is about the ability's source
    fits: tuple[tuple[str, ...], ...] = ()  # or else about one of these
    by: str = ""  # the player: "yours", "!yours", "?", or any
    maybe: bool = False  # more must be so


class Gist(Struct, frozen=True, omit_defaults=True):
    """One thing that an ability does, roughly, for bots to reason from. See docs/bots.md."""

    verb: str  # the value of a `GistVerb`
    on: str = ""  # self, attached, you, target, each, chosen or other
    amount: int = 0  # for a pump or a token, the power
    toughness: int = 0
    detail: str = ""
    fits: tuple[tuple[str, ...], ...] = ()  # it acts on what fits all the words of any one entry
    slot: int = NOBODY  # which target
    mode: int = 0  # counted from 1
    varies: str = ""  # "x" if the amount is X, "other" if it is a guess
    brief: bool = False  # it wears off
    maybe: bool = False  # it depends on a condition or a choice
    provisos: tuple[Proviso, ...] = ()
    most: int = 0  # how many things it may target or choose, unless that is exactly one
    of: tuple[tuple[str, ...], ...] = ()  # what a player gives up, or what a token is
    per: tuple[tuple[str, ...], ...] = ()  # the things that a varying amount, or "#", counts
    times: int = 0  # the amount for each of them


class Summary(Struct, frozen=True, omit_defaults=True):
    """One ability: `kind` is spell, activated, mana, triggered, static, enchant or way."""

    kind: str
    cost: str = ""
    gists: tuple[Gist, ...] = ()
    mana: int = 0  # the mana value of the cost
    pays: tuple[Gist, ...] = ()  # the rest of the cost
    when: str = ""  # "enters" or "dies", of its own source, or a kind of event; a way's name
    cues: tuple[Cue, ...] = ()


class Face(Struct, frozen=True, omit_defaults=True):
    """Characteristics that many objects share. `key` is a hash of the rest."""

    key: int
    name: str
    cost: str = ""
    mana_value: int = 0
    colors: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    text: str = ""
    keywords: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    abilities: tuple[Summary, ...] = ()
    image: str = ""
    loyalty: int = 0  # or a battle's defense


class ObjectView(Struct, frozen=True, array_like=True):
    """A card, token, spell or ability. `face` is 0 when the viewer may not look at it."""

    id: int
    zone: str
    face: int
    owner: int
    controller: int
    power: int | None = None
    toughness: int | None = None
    tapped: bool = False
    sick: bool = False
    damage: int = 0
    counters: dict[str, int] = {}
    attached_to: int = NOBODY
    attacking: int = NOBODY
    blocking: tuple[int, ...] = ()
    blocked: bool = False
    token: bool = False
    face_down: bool = False
    phased_out: bool = False
    commander: bool = False
    other_face: int = 0
    source: int = NOBODY
    targets: tuple[int, ...] = ()
    position: int = NOBODY
    notes: tuple[str, ...] = ()


class PlayerView(Struct, frozen=True, array_like=True):
    seat: int
    life: int
    hand: int
    library: int
    pool: str = ""
    counters: dict[str, int] = {}
    commander_damage: dict[str, int] = {}
    notes: tuple[str, ...] = ()
    lost: bool = False


class Moment(Struct, frozen=True, array_like=True):
    """Where the game stands. Turn 0 is the mulligans."""

    turn: int
    step: str
    active: int
    priority: int = NOBODY
    notes: tuple[str, ...] = ()  # of the whole game, such as "night"


class Result(Struct, frozen=True, omit_defaults=True):
    """How a game ended. A draw has no winner."""

    winner: int | None
    reason: str
    rule: str = ""


class GameView(Struct, omit_defaults=True):
    """Everything that `seat` may know; a spectator's seat is `NOBODY`."""

    seat: int
    moment: Moment
    players: list[PlayerView]
    objects: dict[int, ObjectView]
    faces: dict[int, Face]
    result: Result | None = None


class Diff(Struct, omit_defaults=True):
    """Each record listed replaces the one with the same id, key or seat."""

    moment: Moment | None = None
    players: list[PlayerView] = []
    objects: list[ObjectView] = []
    gone: list[int] = []
    faces: list[Face] = []
    faces_gone: list[int] = []
    result: Result | None = None


class LogEvent(Struct, frozen=True, array_like=True):
    """A line of the game log. In `text`, `$0`, `$1`... stand for the players' names."""

    kind: str
    text: str
    rule: str = ""
