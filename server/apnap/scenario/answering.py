"""Settling every decision other than priority and combat declarations."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from apnap.cards.errors import UnknownCard, UnsupportedCard
from apnap.cards.names import loose
from apnap.engine.mechanics.instructions.naming import type_words
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.game import Game
from apnap.scenario.board import CardSource
from apnap.scenario.choosing import Choice, is_legal
from apnap.scenario.model import Answer, Failure, Line, plain
from apnap.scenario.naming import Names, fold
from apnap_protocol.decisions import Decision, Kind
from apnap_protocol.naming import NAME, spelt, within


@dataclass
class Announcement:
    """What a `cast` or `activate` line has still to say. It comes before any answer."""

    targets: list[str] = field(default_factory=list)
    modes: list[int] = field(default_factory=list)
    x: int | None = None
    extra: str = ""  # an optional additional cost to pay

    @staticmethod
    def of(line: Line) -> "Announcement":
        extra = fold(line.using or "").removeprefix("multi")
        extra = extra if extra in list(ExtraCost) else ""
        return Announcement(list(line.targets or []), list(line.modes or []), line.x, extra)

    def pays(self, decision: Decision) -> bool:
        """Whether this offers the additional cost, which is then said."""
        offered = bool(self.extra) and decision.prompt.startswith(f"Pay {self.extra}")
        self.extra = "" if offered else self.extra
        return offered

    def leftover(self) -> str | None:
        if self.extra:
            return f"{self.extra} cannot be paid"
        if self.modes:
            return f"mode {self.modes[0]} cannot be chosen"
        if self.targets:
            return f"{self.targets[0]} is not a legal target"
        return "there is no X to choose" if self.x else None


class Answers:
    """One player's unused answers."""

    def __init__(self, names: Names, answers: list[Answer]) -> None:
        self.names = names
        self.unused = answers.copy()
        self.cards: CardSource | None = None  # once the board is being set out
        self._shares: dict[int, int] = {}  # given with the targets, for the division that follows

    def take(self, fits: Callable[[Answer], bool]) -> Answer | None:
        found = next((answer for answer in self.unused if fits(answer)), None)
        if found is not None:
            self.unused.remove(found)
        return found

    def decide(self, game: Game, decision: Decision, said: Announcement) -> list[int]:
        kind = decision.kind
        if kind is Kind.CONFIRM and not is_legal(game, decision, [1]):
            first = next((answer for answer in self.unused if answer.confirm is not None), None)
            self.take(lambda answer: answer is first and not answer.confirm)
            return [0]
        if kind is Kind.CONFIRM:
            answer = self.take(lambda answer: answer.confirm is not None)
            return decision.default if answer is None else [int(bool(answer.confirm))]
        if kind is Kind.NUMBER:
            return self._number(game, decision, said)
        if kind is Kind.MODE:
            return self._modes(game, decision, said)
        if kind is Kind.DIVIDE:
            return self._divide(game, decision)
        if decision.topic == NAME:
            return self._name(decision)
        labels = enumerate(option.label for option in decision.options)
        numbers = {int(label): place for place, label in labels if label.isdecimal()}
        if decision.max == 1 and (answer := self.take(lambda one: one.number in numbers)):
            return [numbers[answer.number or 0]]
        if kind in (Kind.TARGET, Kind.CHOOSE, Kind.ORDER):
            return self._choose(Choice(game, self.names, decision), said)
        return decision.default

    def _name(self, decision: Decision) -> list[int]:
        for answer in self.unused:
            if answer.pick and (picks := self._naming(decision, answer.pick[0])):
                self.unused.remove(answer)
                return picks
        return [0]

    def _naming(self, decision: Decision, name: str) -> list[int] | None:
        assert self.cards is not None
        try:
            faces = self.cards(name).faces
        except UnsupportedCard:  # it is a card, but cannot be in the game
            return [len(decision.options) - 1]
        except UnknownCard:
            return None
        face = next((face for face in faces if loose(face.name) == loose(name)), faces[0])
        fits = within(decision.limits, type_words(face))
        return spelt(len(decision.options), face.name) if fits else None

    def _number(self, game: Game, decision: Decision, said: Announcement) -> list[int]:
        if said.x is not None and decision.topic == "x":
            x, said.x = said.x, None
            if not is_legal(game, decision, [x]):
                raise Failure(f"X cannot be {x}; it can be from {decision.min} to {decision.max}")
            return [x]
        answer = self.take(lambda a: a.number is not None and is_legal(game, decision, [a.number]))
        return decision.default if answer is None else [answer.number or 0]

    def _modes(self, game: Game, decision: Decision, said: Announcement) -> list[int]:
        left = {option.amount or n + 1: n for n, option in enumerate(decision.options)}
        picks: list[int] = []
        while said.modes and said.modes[0] in left and len(picks) < decision.max:
            picks.append(left.pop(said.modes.pop(0)))
        wanted = decision.min if picks else decision.max
        place = None
        while len(picks) < wanted:
            fitting = [n for n, answer in enumerate(self.unused) if answer.mode in left]
            if not fitting or (place not in (None, fitting[0]) and len(picks) >= decision.min):
                break  # optional modes come from answers in a row
            place = fitting[0]
            picks.append(left.pop(self.unused.pop(place).mode or 0))
        needed = max(0, max(decision.min, int(decision.topic != "further")) - len(picks))
        return picks + list(left.values())[:needed]

    def _choose(self, choice: Choice, said: Announcement) -> list[int]:
        decision = choice.decision
        targeting = decision.kind is Kind.TARGET
        if targeting and choice.is_out_of_order():
            said.targets.sort(key=lambda name: name not in choice.names.players)
        while targeting and said.targets and (found := choice.find(said.targets[:1])):
            choice.add(found)
            said.targets.pop(0)
        keys = ["target", "pick"] if targeting else ["pick", "target"]
        if choice.of_effects or (not targeting and not _has_objects(choice)):
            keys = ["pick"]
        if not decision.options and not said.targets and (empty := self.would_choose_none()):
            self.unused.remove(empty)
        if self._share_out(choice, choice.amount_to_divide()):
            return choice.finished()
        while choice.wants_more() and (found := self._next_names(choice, keys)) is not None:
            choice.add(found)
            if not found:
                break
        return choice.finished()

    def _next_names(self, choice: Choice, keys: list[str]) -> list[int] | None:
        decision = choice.decision
        may_end = choice.picks or decision.min == 0 or decision.kind is Kind.ORDER
        for key in keys:
            objects_only = key == "target" and decision.kind is not Kind.TARGET
            for answer in self.unused:
                wanted: list[str] | None = getattr(answer, key)
                if wanted is not None and (wanted or may_end):
                    found = choice.find(wanted, objects_only=objects_only)
                    if found is not None:
                        self.unused.remove(answer)
                        return found
        return None if choice.supplied else self._first_names(choice, keys)

    def _first_names(self, choice: Choice, keys: list[str]) -> list[int] | None:
        """One answer may cover choices that come in a row, as in "a creature and/or a land"."""
        answer = next((a for a in self.unused if a.given(*keys)), None)
        if answer is None:
            return None
        key = answer.given(*keys)[0]
        wanted: list[str] = getattr(answer, key)
        for name in wanted if len(wanted) > choice.decision.max else []:
            if found := choice.find([name]):
                rest = wanted.copy()
                rest.remove(name)
                self.unused[self.unused.index(answer)] = replace(answer, **{key: rest})
                return found
        return None

    def would_choose_none(self) -> Answer | None:
        """The next answer about a yes-or-no question or a choice, if it chooses nothing."""
        answer = next((a for a in self.unused if a.given("confirm", "target", "pick")), None)
        return answer if answer is not None and [] in (answer.target, answer.pick) else None

    def _share_out(self, choice: Choice, total: int) -> bool:
        """Use `divide` answers until `total` is given out. They may name what is already picked."""
        game, options = choice.game, choice.decision.options
        self._shares, place = {}, 0
        while place < len(self.unused) and sum(self._shares.values()) < total:
            answer, found = self.unused[place], None
            if answer.divide is not None:
                open_ = [n for n in choice.picks if options[n].ref not in self._shares]
                named = [n for n in open_ if self.names.means(game, answer.divide, options[n].ref)]
                found = named or choice.find([answer.divide])
            if found:
                choice.add([n for n in found[:1] if n not in choice.picks])
                self._shares[options[found[0]].ref] = self.unused.pop(place).amount or 0
            elif self._shares:
                break
            else:
                place += 1
        return bool(self._shares)

    def _divide(self, game: Game, decision: Decision) -> list[int]:
        options, total = decision.options, decision.max
        if not self._shares:
            answer = self.take(lambda a: is_legal(game, decision, _assigned(decision, a.amounts)))
            if answer is not None:
                return _assigned(decision, answer.amounts)
            if decision.topic.startswith("mana"):
                return self._mix_mana(game, decision)
            if decision.topic != "combat damage":
                choice = Choice(game, self.names, decision)
                choice.picks = list(range(len(options)))
                self._share_out(choice, total)
        given, self._shares = self._shares, {}
        if not given or len(options) == 1:
            return decision.default
        shares = [given.get(option.ref, decision.min) for option in options]
        open_ = [n for n, option in enumerate(options) if option.ref not in given]
        if open_:
            shares[open_[0]] += total - sum(shares)
        if not is_legal(game, decision, shares):
            raise Failure(f"{total} cannot be divided as {plain(list(given.values()))}")
        return shares

    def _mix_mana(self, game: Game, decision: Decision) -> list[int]:
        """Mana "in any combination" is picked a colour at a time."""
        shares = [0] * len(decision.options)
        choice = Choice(game, self.names, decision)
        for answer in self.unused.copy():
            found = [choice.find([name]) for name in answer.pick or []]
            if found and all(found) and sum(shares) + len(found) <= decision.max:
                self.unused.remove(answer)
                for picks in filter(None, found):
                    shares[picks[0]] += 1
        shares[0] += decision.max - sum(shares)
        return shares


def _has_objects(choice: Choice) -> bool:
    return any(option.ref in choice.game.objects for option in choice.decision.options)


def _assigned(decision: Decision, amounts: list[int] | None) -> list[int]:
    """A share for each option. What the blockers are not given tramples over."""
    if amounts is not None and len(amounts) == len(decision.options) - 1:
        return [*amounts, decision.max - sum(amounts)]
    return amounts or []
