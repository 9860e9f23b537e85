"""What each seat may know (400.2), built from a list of allowed fields. It changes nothing."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.limits import pause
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
    STACK,
    STEP_NAMES,
    ZONE_NAMES,
)
from apnap.engine.views.faces import ability_face, face_of, split_face
from apnap.engine.views.tracking import TRACKED, Tracker
from apnap_protocol.decisions import Decision
from apnap_protocol.diffs import Diff
from apnap_protocol.views import Face, GameView, Moment, ObjectView, PlayerView, Result

_RESTLESS: Final = STACK | LIBRARY  # targets and positions change while the object does not


class Sight:
    """One object as a viewer sees it, with the faces that it refers to."""

    __slots__ = ("counted", "faces", "kept", "shown")

    def __init__(self, shown: ObjectView, faces: tuple[Face, ...]) -> None:
        self.shown = shown
        self.faces = faces
        self.counted = False  # its faces are those of the sight that it replaces
        self.kept: Obj | None = None  # a copy of the object, if its own state is all that shows

    def is_current(self, obj: Obj) -> bool:
        """A record's small tables are replaced and never edited, so identity will do."""
        kept = self.kept
        return (
            kept is not None
            and kept.chars is obj.chars
            and kept.tapped == obj.tapped
            and kept.sick == obj.sick
            and kept.damage == obj.damage
            and kept.controller == obj.controller
            and kept.attached_to == obj.attached_to
            and kept.counters is obj.counters
            and kept.notes is obj.notes
            and kept.words is obj.words
            and kept.side == obj.side
        )


def view_of(game: Game, seat: int, decision: Decision | None) -> GameView:
    """A spectator's seat is `NOBODY`. The deciding seat also sees what it is choosing among."""
    objects = _in_the_open(game) + _hidden_but_known(game, seat, decision)
    sights = [_sight(game, seat, obj) for obj in objects]
    return _view(seat, _moment(game), _players(game), sights, game.result)


class Viewers:
    """Follows a game for every seat and for spectators, looking again only at what changed."""

    def __init__(self, game: Game, decision: Decision | None) -> None:
        self._seats = [*range(len(game.players)), NOBODY]
        self._moment = _moment(game)
        self._players = _players(game)
        self._result = game.result
        self._public: dict[int, Sight] = {}
        self._private: list[dict[int, Sight]] = [{} for _ in self._seats]
        self._uses: list[dict[int, int]] = [{} for _ in self._seats]  # of each face, by its key
        self._tracker = Tracker()
        self._elsewhere: list[Obj] = []  # in the open, but not tracked
        self._veiled: list[Obj] = []
        self.advance(game, decision)

    def view(self, seat: int) -> GameView:
        """As of the last `advance`."""
        sights = [*self._public.values(), *self._private[seat].values()]
        return _view(seat, self._moment, self._players.copy(), sights, self._result)

    def advance(self, game: Game, decision: Decision | None) -> list[Diff]:
        """What has changed for each seat in order, and last for spectators."""
        moment, players, result = _moment(game), _players(game), game.result
        new_moment = moment if moment != self._moment else None
        new_result = result if result != self._result else None
        new_players = [now for seat, now in enumerate(players) if now != self._players[seat]]
        self._moment, self._players, self._result = moment, players, result
        came: list[Sight] = []
        went: list[Sight] = []
        veiled = self._scan_the_open(game, decision, came, went)
        diffs: list[Diff] = []
        for seat in self._seats:
            own, own_came, own_went = self._private[seat], came.copy(), went.copy()
            objects = veiled + _hidden_but_known(game, seat, decision)
            _rescan(game, seat, objects, own, own_came, own_went)
            _drop_others(objects, own, own_went)
            gone: list[int] = []
            for sight in own_went:
                ref = sight.shown.id
                if ref not in self._public and ref not in own:
                    gone.append(ref)
            faces, faces_gone = _recount(self._uses[seat], own_came, own_went)
            shown = [sight.shown for sight in own_came]
            diffs.append(Diff(new_moment, new_players, shown, gone, faces, faces_gone, new_result))
        return diffs

    def _scan_the_open(
        self, game: Game, decision: Decision | None, came: list[Sight], went: list[Sight]
    ) -> list[Obj]:
        """Bring up to date what everyone sees. Returns the face-down objects, which differ."""
        changed, public = self._tracker.changed(game, decision), self._public
        before, self._elsewhere = self._elsewhere, game.exile + game.command + game.phased_out
        if changed is None:
            objects = _in_the_open(game)
        else:
            objects = [obj for obj in self._veiled if obj.zone & TRACKED]
            objects = [obj for obj in objects + changed if not obj.gone] + self._elsewhere
        veiled = self._veiled = [obj for obj in objects if obj.face_down]
        if veiled:
            objects = [obj for obj in objects if not obj.face_down]
        _rescan(game, NOBODY, objects, public, came, went)
        if changed is None:
            _drop_others(objects, public, went)
        else:
            went += [
                public.pop(obj.id) for obj in changed + before if obj.gone and obj.id in public
            ]
        return veiled


def _rescan(
    game: Game,
    seat: int,
    objects: list[Obj],
    sights: dict[int, Sight],
    came: list[Sight],
    went: list[Sight],
) -> None:
    """Bring `sights` up to date. One that changes comes, and also goes if its faces change."""
    combat = game.combat
    fighting = bool(combat.attackers or combat.blockers)
    for obj in objects:
        ref = obj.id
        steady = not (obj.face_down or obj.zone & _RESTLESS)
        if steady and obj.zone == BATTLEFIELD:
            in_combat = fighting and (ref in combat.attackers or ref in combat.blockers)
            steady = not (in_combat or game.phased_out)
        old = sights.get(ref)
        if old is not None and steady and old.is_current(obj):
            continue
        if ref % 64 == 0:
            pause()
        new = _sight(game, seat, obj)
        new.kept = obj.clone() if steady else None
        if old is not None and old.shown == new.shown:
            old.kept = new.kept
            continue
        sights[ref] = new
        came.append(new)
        new.counted = old is not None and old.faces == new.faces
        if old is not None and not new.counted:
            went.append(old)


def _drop_others(objects: list[Obj], sights: dict[int, Sight], went: list[Sight]) -> None:
    if len(sights) != len(objects):
        present = {obj.id for obj in objects}
        for ref in [ref for ref in sights if ref not in present]:
            went.append(sights.pop(ref))


def _recount(
    uses: dict[int, int], came: list[Sight], went: list[Sight]
) -> tuple[list[Face], list[int]]:
    """The faces that a viewer now needs, and the keys of those that it no longer does."""
    needed: list[Face] = []
    unused: list[int] = []
    for sight in came:
        if sight.counted:
            continue
        for face in sight.faces:
            count = uses[face.key] = uses.get(face.key, 0) + 1
            if count == 1:
                needed.append(face)
    for sight in went:
        for face in sight.faces:
            count = uses[face.key] = uses[face.key] - 1
            if not count:
                del uses[face.key]
                unused.append(face.key)
    return needed, unused


def _view(
    seat: int, moment: Moment, players: list[PlayerView], sights: list[Sight], result: Result | None
) -> GameView:
    objects = {sight.shown.id: sight.shown for sight in sights}
    faces = {face.key: face for sight in sights for face in sight.faces}
    return GameView(seat, moment, players, objects, faces, result)


def _moment(game: Game) -> Moment:
    turn = game.turn
    step = STEP_NAMES[turn.step] if turn.number else "mulligan"
    notes = _designations(game.notes, {}) if game.notes else ()
    return Moment(turn.number, step, turn.active, turn.priority, notes)


def _players(game: Game) -> list[PlayerView]:
    return [_player(game, player) for player in game.players]


def _in_the_open(game: Game) -> list[Obj]:
    objects = [*game.battlefield, *game.stack, *game.exile, *game.command, *game.phased_out]
    for player in game.players:
        objects += player.graveyard
    return objects


def _hidden_but_known(game: Game, seat: int, decision: Decision | None) -> list[Obj]:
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


def _sight(game: Game, seat: int, obj: Obj) -> Sight:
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
    sight = Sight(shown, (face,) if face is not None else ())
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
