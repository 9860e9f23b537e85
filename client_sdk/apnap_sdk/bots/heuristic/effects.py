"""What an ability would be worth to its controller, here and now."""

from __future__ import annotations

from typing import Final

from apnap_sdk.bots.heuristic.board import NOBODY, Board, Piece, Scope, Side, Thing
from apnap_sdk.bots.heuristic.fighting import DEADLY, HEXPROOF, life_worth
from apnap_sdk.bots.heuristic.outcomes import (
    appetite,
    for_card,
    for_permanent,
    for_player,
    giving_up,
    theft,
    trick,
)
from apnap_sdk.bots.heuristic.skills import DRAWN, Act, Need, Skill
from apnap_sdk.bots.heuristic.worth import another_land, displaced, fighter_of, is_doomed, worth

ANY_WAY: Final = "*"
"""As a way of casting: whichever one a triggered ability asked for, since it has triggered."""
_IMPOSSIBLE: Final = -50.0
_KEEPS_FOUND: Final = frozenset({"to hand", "to battlefield", "cast now"})


class Appraisal(Scope):
    """Values some gists. `spare` is the mana that its controller has left to pay for ward."""

    def __init__(self, board: Board, seat: int, source: Piece | None, acts: list[Act]) -> None:
        super().__init__(board, seat, source)
        self.acts = acts
        self.spare = len(board.sources(board.sides[seat]))
        self.ways: list[str] = []  # how it was cast, and what else was paid
        self.agreeing = True  # to whatever is optional
        self.cause: Piece | None = None  # what set it off
        self.patient = False  # it could wait until blockers are declared
        self.nested = False
        self.aims: dict[int, float] = {}  # by slot, what the best targets were worth
        self.missed = ""  # the verb of a target that there is none for

    def total(self) -> float:
        """With the best targets, the best mode, and the better of any choice."""
        self.agreeing = False
        optional = any(act.optional for act in self.acts)
        declined = self.course() if optional else -DEADLY * 9
        self.agreeing = True
        return max(self.course(), declined)

    def course(self) -> float:
        value, best, mode = self.mode(0), -DEADLY, 0
        for act in self.acts:
            if act.mode > mode:
                mode = act.mode
                best = max(best, self.mode(mode))
        return value + best if mode else value

    def mode(self, mode: int) -> float:
        value, slots = 0.0, 0
        for act in self.acts:
            if act.mode != mode:
                continue
            if act.verb == "pay any amount":
                self.guess = self._energy()
            if act.slot < 0:
                chance = self.chance(act, None)
                value += chance * self._untargeted(act) if chance else 0.0
            elif act.on == "target" and not slots >> act.slot & 1:
                slots |= 1 << act.slot
                self.aims[act.slot] = self._best_targets(act)
                value += self.aims[act.slot]
        return value

    def _energy(self) -> int:
        gained = [self.amount(act) for act in self.acts if act.detail == "energy"]
        return max(2, self.board.sides[self.seat].counted("energy") + sum(gained))

    def _best_targets(self, aim: Act) -> float:
        self.tally = self.count(aim.per) * aim.times if aim.per else 0
        values: list[float] = []
        for thing in self.find(aim.fits):
            shielded = isinstance(thing, Piece) and thing.traits & HEXPROOF
            if not (shielded and thing.seat != self.seat and thing.zone == "battlefield"):
                values.append(self.target(aim.slot, thing))
        values.sort(reverse=True)
        if not values or values[0] <= 0:
            self.missed = aim.verb
        if aim.most:
            return sum([value for value in values[: aim.most] if value > 0], 0.0)
        return values[0] if values else 0.0

    def target(self, slot: int, thing: Thing) -> float:
        """Changes that wear off count as one, since it is their sum that wins a fight."""
        self.targeted = thing.seat
        value = 0.0
        fleeting: list[Act] = []
        for act in self.acts:
            if act.verb == "pay any amount":
                self.guess = self._energy()
            chance = self.chance(act, thing) if act.slot == slot else 0.0
            if not chance:
                continue
            if act.on != "target":
                value += chance * self._untargeted(act)
            elif act.fleeting:
                fleeting.append(act)
            else:
                value += chance * self.on(act, thing)
        if fleeting and isinstance(thing, Piece):
            value += self._trick(fleeting, [thing])
        if isinstance(thing, Piece) and thing.seat != self.seat and thing.zone == "battlefield":
            ward = thing.profile.ward
            return value if ward is None else self._past_ward(ward, value)
        return value

    def _past_ward(self, ward: Skill, value: float) -> float:
        side = self.board.sides[self.seat]
        for act in ward.acts:
            if act.verb == "pay":
                if act.amount > self.spare:
                    return -1.0
                value -= 0.3 * act.amount
            elif act.verb == "lose life":
                value -= life_worth(side.life, act.amount)
            elif act.verb != "counter":
                value -= DRAWN
        return value

    def chance(self, act: Act, target: Thing | None) -> float:
        """How likely its provisos are to be met."""
        chance = 1.0
        for need in act.needs:
            holds = self._likelihood(need, target)
            chance *= 1.0 - holds if need.unless else holds
        return chance

    def _likelihood(self, need: Need, target: Thing | None) -> float:
        on = need.on
        if on == "count":
            return float(self.count(need.fits) >= need.least)
        if on == "choice":
            return float(self.agreeing)
        if on == "cast":
            return float(need.detail in self.ways or (ANY_WAY in self.ways and not need.unless))
        if on == "types":
            cards = [one for one in self.find(need.fits) if isinstance(one, Piece)]
            return float(len({kind for one in cards for kind in one.profile.types}) >= need.least)
        if on == "target" and target is not None and not any(fit.unsure for fit in need.fits):
            return float(any(self.suits(fit, target) for fit in need.fits))
        if on == "pays" and need.least and target is not None:
            return 0.97 * (len(self.board.sources(self.board.sides[target.seat])) >= need.least)
        return 0.8 if on == "later" else 0.6 if on == "pays" else 0.4

    def amount(self, act: Act) -> int:
        if not act.varies:
            return act.amount
        sign = -1 if act.amount < 0 else 1
        if act.varies == "x":
            return sign * self.x
        return sign * (self.count(act.per) * abs(act.times) if act.per else self.guess)

    def _toughness(self, act: Act) -> int:
        same = act.varies and act.toughness == act.amount
        return self.amount(act) if same else act.toughness

    def _trick(self, acts: list[Act], pieces: list[Piece]) -> float:
        power = sum([self.amount(act) for act in acts])
        toughness = sum([self._toughness(act) for act in acts])
        names = [act.detail for act in acts]
        value = trick(self.board, pieces, power, toughness, names, self.patient)
        return value if self.seat == self.board.seat else -value

    def _untargeted(self, act: Act) -> float:
        board, on, source = self.board, act.on, self.source
        if on == "you":
            return self._for_actor(act)
        if on == "self" or on == "attached":
            thing: Thing | None = source
            if on == "attached" and source is not None:
                thing = board.thing(source.raw.attached_to)
            if act.fleeting:
                here = isinstance(thing, Piece) and thing.zone == "battlefield"
                return self._trick([act], [thing]) if here and isinstance(thing, Piece) else 0.0
            return 0.0 if thing is None else self.on(act, thing)
        if act.unseen:
            return self._unseen(act)
        if on == "each":
            return self._each(act)
        if act.fits and act.fits[0].cause:
            cause = self.cause
            if cause is None:
                return 0.0
            return self.on(act, cause if act.fits[0].zone else board.sides[cause.seat])
        if on == "chosen" or act.fits:
            return self._chosen(act)
        if act.verb in ("cast now", "create copy") or act.detail == "may play":
            return 0.8 * DRAWN * appetite(board.sides[self.seat])
        if act.verb != "to hand":
            return 0.0
        counted = any(a.unseen and a.on == "chosen" and self.chance(a, None) for a in self.acts)
        return 0.0 if counted else DRAWN

    def _for_actor(self, act: Act) -> float:
        if act.verb == "pay":
            late = any(need.on == "later" for need in act.needs)
            mana = len(self.board.sides[self.seat].lands) if late else self.spare
            early = self.board.step == "upkeep"  # the turn has better uses for it
            return (-0.8 if early else -0.3) * act.amount if act.amount <= mana else _IMPOSSIBLE * 9
        return self.on(act, self.board.sides[self.seat])

    def _each(self, act: Act) -> float:
        self.tally = self.count(act.per) * act.times if act.per else 0
        things = self.find(act.fits)
        if act.fleeting:
            return self._trick([act], [thing for thing in things if isinstance(thing, Piece)])
        value = sum([self.on(act, thing) for thing in things], 0.0)
        if act.verb in ("damage", "lose life"):
            side = self.board.sides[self.seat]
            if side in things and side.life <= self.amount(act):
                return -DEADLY  # a draw at best
        return value * (0.4 if any(fit.unsure for fit in act.fits) else 1.0)

    def _chosen(self, act: Act) -> float:
        values = sorted([self.on(act, thing) for thing in self.find(act.fits)], reverse=True)
        if not values:
            return _IMPOSSIBLE if act.optional and act.on == "chosen" else 0.0
        if act.most > 3:
            return sum([value for value in values if value > 0], 0.0)
        return sum(values[: max(1, act.most)], 0.0)

    def _unseen(self, act: Act) -> float:
        """Cards from a library or another's hand."""
        count, verb = min(max(1, act.amount, act.most), 2), act.then or act.verb
        if act.on == "each" or (act.verb not in ("search", "look") and act.verb != verb):
            verb = act.verb
        if act.on == "each" and verb == "to hand":
            return 1.7 * DRAWN * appetite(self.board.sides[self.seat])
        if act.on == "each" or verb not in _KEEPS_FOUND:
            return 1.5 if act.verb == "search" else 0.0
        if any(need.on == "pays" and not need.unless for need in act.needs):
            return -DRAWN  # another player searches, to make up for a loss
        if not act.finds_land():
            return count * (6.0 if verb == "to battlefield" else DRAWN + 0.6)
        lands = len(self.board.sides[self.seat].lands)
        held = sum([card.profile.is_land for card in self.board.hand])
        if verb == "to battlefield":
            return count * (1.5 + 0.6 * another_land(lands))
        return another_land(lands + held) + 0.4 * count + 1.5 * (not held and lands < 6)

    def on(self, act: Act, thing: Thing) -> float:
        board, own = self.board, thing.seat == self.seat
        if isinstance(thing, Side):
            good = self._for_player(act, thing)
        elif not isinstance(thing, Piece):
            return 0.0
        elif act.verb == "create copy":
            return (0.3 if thing.profile.legendary else 0.8) * worth(board, thing)
        elif act.verb == "to battlefield" and thing.zone != "battlefield":
            return self._bringing(thing)
        elif thing.zone != "battlefield" and not self._is_arriving(thing, act):
            return for_card(board, act, thing, own)
        elif act.verb == "control":
            return 0.0 if own else theft(board, act, thing)
        elif act.verb in ("fight", "bite"):
            good = self._fight(act, thing)
        elif act.verb in ("flicker", "to hand", "return", "sacrifice"):
            good = self._leaving(act, thing)
        else:
            good = for_permanent(self, act, thing, self.amount(act), self._toughness(act))
        return good if own else -good

    def _bringing(self, card: Piece) -> float:
        """A loss of life that varies is most often the card's mana value."""
        side = self.board.sides[self.seat]
        value = worth(self.board, card) - displaced(self.board, side, card) + self._arrival(card)
        if any(a.verb == "lose life" and a.on == "you" and a.varies == "other" for a in self.acts):
            value -= life_worth(side.life, card.profile.mana_value)
        return value

    def _is_arriving(self, piece: Piece, act: Act) -> bool:
        if piece is self.cause:
            return act.verb != "counter"
        return self.arriving and piece is self.source

    def _for_player(self, act: Act, side: Side) -> float:
        if act.verb == "sacrifice" or (act.verb == "discard" and side is self.board.me):
            scope = Scope(self.board, side.seat, None)
            count = act.most or max(1, self.amount(act))
            loots = any(one.verb == "draw" for one in self.acts)
            cost = giving_up(scope, act, count, loots)
            if cost is None and side.seat != self.seat:
                self.missed = "destroy"
            return _IMPOSSIBLE if cost is None and act.optional else -(cost or 0.0)
        count = self.amount(act)
        if act.verb == "create":
            count = self.x if act.varies == "x" else 1
        elif act.verb == "bite":
            champion = self._champion()
            count = champion.power if champion is not None else 0
        burns = self.source is not None and self.source.zone == "hand" and self.source.profile.burn
        return for_player(self.board, act, side, count, bool(burns))

    def _arrival(self, card: Piece) -> float:
        """What it would do if it entered now."""
        if self.nested:
            return card.profile.arrives
        value = 0.0
        for skill in card.profile.arrival:
            if skill.on_own("enters"):
                inner = Appraisal(self.board, self.seat, card, skill.acts)
                inner.nested, inner.arriving = True, card.zone != "battlefield"
                value += inner.total()
        return value

    def _leaving(self, act: Act, piece: Piece) -> float:
        """For its controller: a token ends, harm is dodged, and a card may enter again."""
        board, profile, value = self.board, piece.profile, worth(self.board, piece)
        doomed = is_doomed(board, piece)
        if act.verb == "sacrifice" or piece.is_token():
            return for_permanent(self, act, piece, 0, 0)
        counters = sum(piece.raw.counters.values()) * profile.is_creature
        again = self._arrival(piece) if piece.seat == self.seat else profile.arrives
        gain = for_permanent(self, act, piece, 0, 0) + value * doomed - counters
        if act.verb == "flicker":
            transforms = piece is self.source and piece.raw.other_face
            return gain + again + 3.0 * bool(transforms)
        if profile.is_land:
            return gain - (0.3 if piece.tapped else 0.6) * value + 0.5 * again
        return gain - 0.45 * min(profile.mana_value, 6) - 0.25 * value + 0.6 * again

    def _champion(self) -> Piece | None:
        """The creature that would fight or bite."""
        if any(act.verb == "fighter" and act.on == "self" for act in self.acts):
            return self.source
        own, stack = self.board.sides[self.seat].creatures, self.board.stack
        chosen = [one for one in own if stack and one.id in stack[-1].raw.targets]
        return max(chosen or own, key=_power, default=None)

    def _fight(self, act: Act, piece: Piece) -> float:
        champion = self._champion()
        if champion is None:
            return 0.0
        value = for_permanent(self, act, piece, champion.power, 0)
        if act.verb == "fight" and piece.power >= fighter_of(champion).toughness:
            value += worth(self.board, champion) * (1 if piece.seat != self.seat else -1)
        return value

    def toll(self) -> int:
        """The life that it could take from the viewer."""
        me, cause, total = self.board.me, self.cause, 0
        for act in self.acts:
            if act.verb in ("damage", "lose life") and self.chance(act, me) > 0.5:
                self.targeted = NOBODY
                hit = self.fits(act.fits, me) and (act.on == "each" or self.seat != me.seat)
                if act.fits and act.fits[0].cause:
                    hit = hit and cause is not None
                if hit or (act.on == "you" and self.seat == me.seat):
                    total += self.amount(act)
        return total


def _power(piece: Piece) -> int:
    return piece.power
