"""One view, as records that are quick to ask."""

from __future__ import annotations

from typing import Final

from apnap_protocol.views import Face, GameView, ObjectView, PlayerView
from apnap_sdk.bots.heuristic import words
from apnap_sdk.bots.heuristic.fighting import Fighter
from apnap_sdk.bots.heuristic.profiles import UNSEEN, Profile, profile_of
from apnap_sdk.bots.heuristic.words import OTHERS, OWN, TARGETS, Fit, mask_of

NOBODY: Final = -1
UNKNOWN: Final = -999.0
"""A worth that has not been worked out yet."""
_CROWD: Final = 120  # with more permanents, whatever compares each with each is left out


class Thing:
    """A player or an object. `seat` is its controller's."""

    def __init__(self, ref: int, seat: int, zone: str) -> None:
        self.id = ref
        self.seat = seat
        self.zone = zone


class Piece(Thing):
    def __init__(self, raw: ObjectView, zone: str, profile: Profile) -> None:
        super().__init__(raw.id, raw.controller, zone)
        self.raw = raw
        self.profile = profile
        self.power = 0
        self.toughness = 0
        self.tapped = False
        self.sick = False
        self.attacking = NOBODY
        self.traits = profile.traits
        self.fighter: Fighter | None = None
        self.worth = UNKNOWN
        self._states = -1
        if profile.is_creature:
            self.power, self.toughness = raw.power or 0, raw.toughness or 0
            self.sick, self.attacking = raw.sick, raw.attacking
        if zone == "battlefield":
            self.tapped = raw.tapped

    def counted(self, kind: str) -> int:
        count: int = self.raw.counters.get(kind, 0)
        return count

    def states(self) -> int:
        if self._states < 0:
            raw, ability = self.raw, self.profile.is_ability
            found = words.ABILITY if ability else words.TOKEN if raw.token else words.CARD
            found |= words.SPELL if self.zone == "stack" and not ability else 0
            found |= words.COMMANDER if raw.commander else 0
            found |= words.TAPPED if self.tapped else 0
            found |= words.FACE_DOWN if raw.face_down else 0
            found |= words.BLOCKING if raw.blocking else 0
            if self.attacking != NOBODY:
                found |= words.ATTACKING | (words.BLOCKED if raw.blocked else words.UNBLOCKED)
            self._states = found
        return self._states

    def is_token(self) -> bool:
        return bool(self.states() & words.TOKEN)

    def is_fighting(self) -> bool:
        return bool(self.states() & (words.ATTACKING | words.BLOCKING))

    def is_ready(self) -> bool:
        return not (self.tapped or self.sick)


class Side(Thing):
    def __init__(self, raw: PlayerView) -> None:
        super().__init__(raw.seat, raw.seat, "")
        self.raw = raw
        self.life: int = raw.life
        self.hand_size: int = raw.hand
        self.library_size: int = raw.library
        self.lost: bool = raw.lost
        self.permanents: list[Piece] = []
        self.creatures: list[Piece] = []
        self.lands: list[Piece] = []
        self.sources: list[int] | None = None
        self.painful: list[int] = []  # the life that each of some sources takes
        self.gap = UNKNOWN  # what it would cost them now to have a blocker fewer

    def counted(self, kind: str) -> int:
        count: int = self.raw.counters.get(kind, 0)
        return count

    def is_crowned(self) -> bool:
        """Whether they have something that combat damage takes away (725.2, 726.2)."""
        notes: tuple[str, ...] = self.raw.notes
        return "the monarch" in notes or "the initiative's holder" in notes


class Board:
    """Graveyards and the like are read only if they are asked for."""

    def __init__(self, view: GameView) -> None:
        self._objects: dict[int, ObjectView] = view.objects
        self._faces: dict[int, Face] = view.faces
        self._pieces: dict[int, Piece] = {}
        self._zones: dict[str, list[Piece]] = {}
        self.seat: int = view.seat
        self.turn: int = view.moment.turn
        self.step: str = view.moment.step
        self.active: int = view.moment.active
        self.my_turn = self.active == self.seat
        self.sides = [Side(player) for player in view.players]
        self.me = self.sides[self.seat]
        others = self.sides[self.seat + 1 :] + self.sides[: self.seat]
        self.foes = [side for side in others if not side.lost]
        self.battlefield: list[Piece] = []
        self.hand: list[Piece] = []
        self.stack: list[Piece] = []  # the top is last
        self._sort_out()
        self.main = self.my_turn and not self.stack and self.step in ("main1", "main2")
        self.fighting = self.step == "declare_blockers"  # and so damage is still to come
        self.crowded = len(self.battlefield) > _CROWD
        self.combat_value = UNKNOWN

    def _sort_out(self) -> None:
        found: list[int] = []
        for ref, raw in self._objects.items():
            zone: str = raw.zone
            if zone == "battlefield" or zone == "hand" or zone == "stack":
                found.append(ref)
        found.sort()  # a view's order depends on how it came
        attached: list[Piece] = []
        for ref in found:
            piece = self._made(self._objects[ref])
            profile, side = piece.profile, self.sides[piece.seat]
            if piece.zone == "stack":
                self.stack.append(piece)
            elif piece.zone == "hand":
                if side is self.me:
                    self.hand.append(piece)
            elif not piece.raw.phased_out:
                self.battlefield.append(piece)
                side.permanents.append(piece)
                if profile.is_creature:
                    side.creatures.append(piece)
                if profile.is_land:
                    side.lands.append(piece)
                if profile.lent_traits:
                    attached.append(piece)
        for piece in attached:
            host = self.piece(piece.raw.attached_to)
            if host is not None:
                host.traits |= piece.profile.lent_traits

    def _made(self, raw: ObjectView) -> Piece:
        face = self._faces.get(raw.face)
        piece = Piece(raw, raw.zone, UNSEEN if face is None else profile_of(face))
        self._pieces[piece.id] = piece
        return piece

    def piece(self, ref: int) -> Piece | None:
        piece = self._pieces.get(ref)
        if piece is None and ref in self._objects:
            return self._made(self._objects[ref])
        return piece

    def thing(self, ref: int) -> Thing | None:
        return self.sides[ref] if 0 <= ref < len(self.sides) else self.piece(ref)

    def flipped(self, piece: Piece) -> Piece | None:
        """The card as its other face: its back, its Adventure, or what it is while face down."""
        face = self._faces.get(piece.raw.other_face)
        if face is None:
            return None
        other = Piece(piece.raw, piece.zone, profile_of(face))
        other.power, other.toughness = other.profile.power, other.profile.toughness
        return other

    def zone(self, name: str) -> list[Piece]:
        if name == "battlefield":
            return self.battlefield
        if name == "hand":
            return self.hand
        if name == "stack":
            return self.stack
        found = self._zones.get(name)
        if found is None:
            refs = sorted([ref for ref, raw in self._objects.items() if raw.zone == name])
            found = [self._pieces.get(ref) or self._made(self._objects[ref]) for ref in refs]
            self._zones[name] = found
        return found

    def sources(self, side: Side) -> list[int]:
        """A mask of types for each mana that the player could have now, roughly."""
        found = side.sources
        if found is None:
            found = side.sources = [mask_of(letter) for letter in side.raw.pool]
            for piece in side.permanents:
                profile = piece.profile
                if profile.makes and not piece.tapped:
                    if not (piece.sick and profile.tapping[0].taps):
                        count = self.yield_of(piece)
                        found.extend([profile.makes] * count)
                        if profile.pain:
                            side.painful += [profile.pain] + [0] * (count - 1)
        return found

    def yield_of(self, piece: Piece) -> int:
        most = piece.profile.yields
        for skill in piece.profile.tapping if piece.profile.yield_varies else []:
            scope = Scope(self, piece.seat, piece)
            for act in skill.acts:
                met = all(
                    need.on == "count" and (scope.count(need.fits) >= need.least) != need.unless
                    for need in act.needs
                )
                if met and act.verb == "add mana":
                    most = max(most, scope.count(act.per) * act.times if act.per else act.amount)
        return min(most, 20)

    def mana(self) -> int:
        return len(self.sources(self.me))

    def pain(self, mana: int) -> int:
        """The life that the viewer's sources would take for so much mana."""
        painless = self.mana() - len(self.me.painful)
        return sum(self.me.painful[: max(0, mana - painless)])


class Scope:
    """What a gist's words mean for one ability: whose it is, and what its numbers stand for."""

    def __init__(self, board: Board, seat: int, source: Piece | None) -> None:
        self.board = board
        self.seat = seat
        self.source = source
        self.x = 0
        self.tally = 0  # what "#" stands for
        self.guess = 2  # and "?"
        self.targeted = NOBODY  # the player who is "target's"
        self.arriving = False  # the source is to be taken as on the battlefield

    def suits(self, fit: Fit, thing: Thing) -> bool:
        """Wherever it is."""
        side = fit.side
        if side and (thing.seat == (self.targeted if side == TARGETS else self.seat)) != (
            side != OTHERS
        ):
            return False
        if not isinstance(thing, Piece):
            return not fit.zone
        if not fit.zone or not fit.suits(thing.profile.words):
            return False
        source = self.source
        if fit.other and source is not None and source.id == thing.id:
            return False
        if fit.states or fit.barred:
            states = thing.states()
            if fit.states & ~states or fit.barred & states:
                return False
        return not fit.bounds or self._within(fit, thing)

    def _within(self, fit: Fit, piece: Piece) -> bool:
        for bound in fit.bounds:
            value = piece.profile.mana_value
            if bound.stat != "mana value":
                value = piece.power if bound.stat == "power" else piece.toughness
            limit = bound.number
            if bound.by:
                limit = self.x if bound.by == "X" else self.tally if bound.by == "#" else self.guess
            if not bound.allows(value, limit):
                return False
        return True

    def fits(self, fits: list[Fit], thing: Thing) -> bool:
        return any(fit.zone == thing.zone and self.suits(fit, thing) for fit in fits)

    def find(self, fits: list[Fit]) -> list[Thing]:
        board = self.board
        found: list[Thing] = []
        for place, fit in enumerate(fits):
            if not fit.zone:
                found += [s for s in board.sides if not s.lost and self.suits(fit, s)]
                continue
            own = fit.zone == "battlefield" and fit.side == OWN
            for piece in board.sides[self.seat].permanents if own else board.zone(fit.zone):
                if self.suits(fit, piece) and not (place and self.fits(fits[:place], piece)):
                    found.append(piece)
        return found

    def count(self, fits: list[Fit]) -> int:
        source, count = self.source, len(self.find(fits))
        if self.arriving and source is not None:
            count += any(fit.zone == "battlefield" and self.suits(fit, source) for fit in fits)
        return count
