"""What each seat may know (400.2), built from a list of allowed fields. It changes nothing."""

from __future__ import annotations

from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.notes import Chosen, Designation, Note, NoteKey
from apnap.engine.model.objects import Obj, Player
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    FIRST_OBJECT,
    HIDDEN,
    LIBRARY,
    MANA_LETTERS,
    NOBODY,
    STEP_NAMES,
    ZONE_NAMES,
)
from apnap.engine.views.faces import ability_face, face_of, split_face
from apnap_protocol.decisions import Decision
from apnap_protocol.views import Face, GameView, Moment, ObjectView, PlayerView, Result


class Sight:
    """One object as a viewer sees it, with the faces that it refers to."""

    def __init__(self, obj: Obj, shown: ObjectView, faces: tuple[Face, ...]) -> None:
        self.ref = obj.id
        self.shown = shown
        self.faces = faces
        self.counted = False  # its faces are those of the sight that it replaces
        self.steady = False  # the object's own state, as copied here, is all that shows
        self._chars = obj.chars
        self._tapped = obj.tapped
        self._sick = obj.sick
        self._damage = obj.damage
        self._controller = obj.controller
        self._attached_to = obj.attached_to
        self._counters = obj.counters
        self._notes = obj.notes
        self._words = obj.words
        self._side = obj.side

    def is_current(self, obj: Obj) -> bool:
        """A record's small tables are replaced and never edited, so identity will do."""
        return (
            self.steady
            and self._chars is obj.chars
            and self._tapped == obj.tapped
            and self._sick == obj.sick
            and self._damage == obj.damage
            and self._controller == obj.controller
            and self._attached_to == obj.attached_to
            and self._counters is obj.counters
            and self._notes is obj.notes
            and self._words is obj.words
            and self._side == obj.side
        )


def view_of(game: Game, seat: int, decision: Decision | None) -> GameView:
    """A spectator's seat is `NOBODY`. The deciding seat also sees what it is choosing among."""
    objects = in_the_open(game) + hidden_but_known(game, seat, decision)
    sights = [sight_of(game, seat, obj) for obj in objects]
    return assemble(seat, moment_of(game), players_of(game), sights, game.result)


def assemble(
    seat: int, moment: Moment, players: list[PlayerView], sights: list[Sight], result: Result | None
) -> GameView:
    objects = {sight.shown.id: sight.shown for sight in sights}
    faces = {face.key: face for sight in sights for face in sight.faces}
    return GameView(seat, moment, players, objects, faces, result)


def moment_of(game: Game) -> Moment:
    turn = game.turn
    step = STEP_NAMES[turn.step] if turn.number else "mulligan"
    notes = _designations(game.notes, {}) if game.notes else ()
    return Moment(turn.number, step, turn.active, turn.priority, notes)


def players_of(game: Game) -> list[PlayerView]:
    return [_player(game, player) for player in game.players]


def in_the_open(game: Game) -> list[Obj]:
    objects = [*game.battlefield, *game.stack, *game.exile, *game.command, *game.phased_out]
    for player in game.players:
        objects += player.graveyard
    return objects


def hidden_but_known(game: Game, seat: int, decision: Decision | None) -> list[Obj]:
    """The seat's hand, then other cards by id, so that their order tells nothing."""
    hand = game.players[seat].hand if seat != NOBODY else []
    refs = [ref for ref in game.seen if knows(game, seat, ref)] if game.seen else []
    if decision is not None and decision.seat == seat:
        for option in decision.options:
            if option.action != "mana" and option.ref >= FIRST_OBJECT:
                obj = game.objects.get(option.ref)
                if obj is not None and obj.zone & HIDDEN and obj not in hand:
                    refs.append(obj.id)
    if not refs:
        return hand
    known = game.lookup(sorted(set(refs)))
    return hand + [obj for obj in known if obj.zone & HIDDEN and obj not in hand]


def may_act_unseen(game: Game, seat: int) -> bool:
    """Whether, for all that the others know, a hidden card might give the seat something to do."""
    if game.players[seat].hand or RuleKey.MAY_PLAY in game.index.rules:
        return True
    return any(obj.face_down and obj.controller == seat for obj in game.battlefield + game.exile)


def knows(game: Game, seat: int, ref: int) -> bool:
    """Whether the seat may know which card an object is."""
    mask = game.seen.get(ref, 0)
    return mask == EVERYONE or (seat != NOBODY and bool(mask >> seat & 1))


def _designations(notes: dict[NoteKey, int], words: dict[Chosen, str]) -> tuple[str, ...]:
    found: list[str] = []
    for key, number in notes.items():
        parts = key if isinstance(key, tuple) else (key,)
        if number and isinstance(parts[0], Designation):
            name = " ".join([str(part) for part in parts])
            found.append(f"{name} {number}" if number > 1 else name)
    return tuple(found + [f"{name}: {word}" for name, word in words.items()])


def _player(game: Game, player: Player) -> PlayerView:
    damage: dict[str, int] = {}
    for serial in game.commanders:
        taken = player.notes.get((Note.COMMANDER_DAMAGE, serial))
        cards = [obj for obj in game.objects.values() if obj.serial == serial] if taken else []
        if taken and cards:
            damage[f"{cards[0].card.name} (${cards[0].owner})"] = taken
    return PlayerView(
        player.seat,
        player.life,
        len(player.hand),
        len(player.library),
        "".join([MANA_LETTERS[mana.color] for mana in player.pool]),
        player.counters,
        damage,
        _designations(player.notes, {}) if player.notes else (),
        player.lost,
    )


def sight_of(game: Game, seat: int, obj: Obj) -> Sight:
    chars, combat, ref, ctx = obj.chars, game.combat, obj.id, obj.ctx
    face: Face | None = None
    other: Face | None = None
    whole = obj.card.whole
    if whole is not None and whole.chars().shown is None:
        whole.chars().shown = split_face(whole.chars(), obj.card)
    if obj.ability is not None:
        face = ability_face(game.name_of(ref), obj.ability.line(), obj.ability)
    elif not (obj.face_down and obj.zone == EXILE):
        face = face_of(chars)
    faces = obj.card.faces
    if obj.face_down:
        controls = obj.zone != EXILE and obj.controller == seat  # 708.5
        if controls or knows(game, seat, ref):
            other = face_of(faces[0].chars())
    elif len(faces) > 1 and chars.face is not obj.card.whole:
        other = face_of(faces[1 - obj.side].chars())
    creature, in_play = bool(chars.types & CREATURE), obj.zone == BATTLEFIELD
    position = NOBODY
    if obj.zone == LIBRARY and knows(game, seat, ref):
        library = game.players[obj.owner].library
        position = len(library) - 1 - library.index(obj)
    notes = _notes(obj) if obj.notes or obj.words or ctx is not None else ()
    if Note.MERGED in obj.notes:
        notes += (_made_of(game, obj),)
    if obj.zone == COMMAND and (casts := game.notes.get((Note.COMMANDER_CASTS, obj.serial))):
        notes += (f"tax {{{2 * casts}}}",)  # 903.8
    shown = ObjectView(
        ref,
        ZONE_NAMES[obj.zone],
        face.key if face is not None else 0,
        obj.owner,
        obj.controller,
        chars.power if creature else None,
        chars.toughness if creature else None,
        obj.tapped,
        in_play and creature and obj.is_summoning_sick(),
        obj.damage,
        obj.counters,
        obj.attached_to,
        combat.attackers.get(ref, NOBODY),
        combat.blockers.get(ref, ()),
        ref in combat.blocked,
        obj.token,
        obj.face_down,
        bool(game.phased_out) and obj in game.phased_out,
        game.is_commander(obj),
        other.key if other is not None else 0,
        ctx.source if ctx is not None and obj.ability is not None else NOBODY,
        tuple(ctx.all_targets()) if ctx is not None else (),
        position,
        notes,
    )
    sight = Sight(obj, shown, (face,) if face is not None else ())
    if other is not None:
        sight.faces += (other,)
    return sight


def _made_of(game: Game, obj: Obj) -> str:
    """The components of a merged or melded permanent, the same to every viewer."""
    parts = [obj, *game.components(obj)]
    names = ["a face-down card" if part.face_down else part.card.faces[0].name for part in parts]
    return f"made of {' + '.join(names)}"


def _notes(obj: Obj) -> tuple[str, ...]:
    notes, ctx = _designations(obj.notes, obj.words), obj.ctx
    if ctx is not None:
        notes += ((f"X = {ctx.x}",) if ctx.x else ()) + tuple([f"mode {m + 1}" for m in ctx.modes])
    return notes
