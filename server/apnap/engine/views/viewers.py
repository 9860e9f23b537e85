"""Following a game for every seat and for spectators, looking again only at what changed."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.model.limits import pause
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, LIBRARY, NOBODY, STACK
from apnap.engine.views.tracking import TRACKED, Tracker
from apnap.engine.views.visibility import (
    Sight,
    assemble,
    hidden_but_known,
    in_the_open,
    moment_of,
    players_of,
    sight_of,
)
from apnap_protocol.decisions import Decision
from apnap_protocol.diffs import Diff
from apnap_protocol.views import Face, GameView

_RESTLESS: Final = STACK | LIBRARY  # targets and positions change while the object does not


class _Scene:
    """What one seat alone sees or, for `NOBODY`, what everyone does.

    A sight that changes is added to `came`, and its old self to `went` if its faces change.
    """

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self.sights: dict[int, Sight] = {}
        self._row: list[Sight] = []  # as last scanned; most stay in place, which spares a lookup

    def scan(self, game: Game, objects: list[Obj], came: list[Sight], went: list[Sight]) -> None:
        combat, row = game.combat, self._row
        fighting = bool(combat.attackers or combat.blockers)
        for place, obj in enumerate(objects):
            ref = obj.id
            steady = not (obj.face_down or obj.zone & _RESTLESS)
            if steady and obj.zone == BATTLEFIELD:
                in_combat = fighting and (ref in combat.attackers or ref in combat.blockers)
                steady = not (in_combat or game.phased_out)
            if steady and place < len(row) and row[place].ref == ref and row[place].is_current(obj):
                continue
            sight = self.sights.get(ref)
            if sight is None or not (steady and sight.is_current(obj)):
                sight = self._look_again(game, obj, sight, came, went)
                sight.steady = steady
            if place < len(row):
                row[place] = sight
            else:
                row.append(sight)
        while len(row) > len(objects):
            row.pop()

    def _look_again(
        self, game: Game, obj: Obj, old: Sight | None, came: list[Sight], went: list[Sight]
    ) -> Sight:
        if obj.id % 64 == 0:
            pause()
        new = self.sights[obj.id] = sight_of(game, self._seat, obj)
        if old is None or old.shown != new.shown:
            came.append(new)
            new.counted = old is not None and old.faces == new.faces
            if old is not None and not new.counted:
                went.append(old)
        return new

    def drop_others(self, objects: list[Obj], went: list[Sight]) -> None:
        sights = self.sights
        if len(sights) != len(objects):
            present = {obj.id for obj in objects}
            for ref in [ref for ref in sights if ref not in present]:
                went.append(sights.pop(ref))


class Viewers:
    def __init__(self, game: Game, decision: Decision | None) -> None:
        self._seats = [*range(len(game.players)), NOBODY]
        self._moment = moment_of(game)
        self._players = players_of(game)
        self._result = game.result
        self._public = _Scene(NOBODY)
        self._private = [_Scene(seat) for seat in self._seats]
        self._uses: list[dict[int, int]] = [{} for _ in self._seats]  # of each face, by its key
        self._tracker = Tracker()
        self._elsewhere: list[Obj] = []  # in the open, but not tracked
        self._veiled: list[Obj] = []
        self.advance(game, decision)

    def view(self, seat: int) -> GameView:
        """As of the last `advance`."""
        sights = [*self._public.sights.values(), *self._private[seat].sights.values()]
        return assemble(seat, self._moment, self._players.copy(), sights, self._result)

    def advance(self, game: Game, decision: Decision | None) -> list[Diff]:
        """What has changed for each seat in order, and last for spectators.

        Those who see only what everyone does, and need no other faces for it, share one `Diff`.
        """
        moment, players, result = moment_of(game), players_of(game), game.result
        new_moment = moment if moment != self._moment else None
        new_result = result if result != self._result else None
        new_players = [now for seat, now in enumerate(players) if now != self._players[seat]]
        self._moment, self._players, self._result = moment, players, result
        came: list[Sight] = []
        went: list[Sight] = []
        self._scan_the_open(game, decision, came, went)
        diffs: list[Diff] = []
        common: Diff | None = None
        for seat in self._seats:
            own, own_came, own_went = self._private[seat], [*came], [*went]
            objects = self._veiled + hidden_but_known(game, seat, decision)
            own.scan(game, objects, own_came, own_went)
            own.drop_others(objects, own_went)
            faces, faces_gone = _recount(self._uses[seat], own_came, own_went)
            plain = len(own_came) == len(came) and len(own_went) == len(went)
            plain = plain and not (faces or faces_gone)
            if plain and common is not None:
                diffs.append(common)
                continue
            gone: list[int] = []
            for sight in own_went:
                if sight.ref not in self._public.sights and sight.ref not in own.sights:
                    gone.append(sight.ref)
            shown = [sight.shown for sight in own_came]
            diffs.append(Diff(new_moment, new_players, shown, gone, faces, faces_gone, new_result))
            if plain:
                common = diffs[-1]
        return diffs

    def _scan_the_open(
        self, game: Game, decision: Decision | None, came: list[Sight], went: list[Sight]
    ) -> None:
        """Face-down objects are left in `_veiled`, since each seat sees them differently."""
        changed, public = self._tracker.changed(game, decision), self._public
        before, self._elsewhere = self._elsewhere, game.exile + game.command + game.phased_out
        if changed is None:
            objects = in_the_open(game)
        else:
            objects = [obj for obj in self._veiled if obj.zone & TRACKED]
            objects = [obj for obj in objects + changed if not obj.gone] + self._elsewhere
        self._veiled = [obj for obj in objects if obj.face_down]
        if self._veiled:
            objects = [obj for obj in objects if not obj.face_down]
        public.scan(game, objects, came, went)
        if changed is None:
            public.drop_others(objects, went)
        else:
            sights = public.sights
            went += [
                sights.pop(obj.id) for obj in changed + before if obj.gone and obj.id in sights
            ]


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
