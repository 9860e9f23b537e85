"""Matching names to the options of one choice."""

from itertools import pairwise

from apnap.engine.casting.targets import aims_on
from apnap.engine.model.game import Game
from apnap.engine.model.limits import MAX_NUMBER
from apnap.engine.model.terms import FIRST_OBJECT, NOBODY
from apnap.engine.phrases.references import Target
from apnap.scenario.naming import Names, age, is_word, starts
from apnap_protocol.decisions import Decision, Kind, problem


def is_legal(game: Game, decision: Decision, picks: list[int]) -> bool:
    return problem(decision, picks) is None and (game.check is None or not game.check(picks))


class Choice:
    """The options picked so far for a decision of targets, objects, words or an order."""

    def __init__(self, game: Game, names: Names, decision: Decision) -> None:
        self.game = game
        self.names = names
        self.decision = decision
        self.picks: list[int] = []
        self.supplied = False
        self.of_effects = decision.topic == "triggers" or decision.topic.endswith("replacement")
        self.order = list(range(len(decision.options)))
        objects = [game.objects.get(option.ref) for option in decision.options]
        if (
            not self.of_effects
            and not self._changes_targets()
            and len({obj and obj.zone for obj in objects}) == 1
        ):
            self.order.sort(key=lambda index: age(game, decision.options[index].ref))

    def _changes_targets(self) -> bool:
        """The targets that it has come first, so that by default they stay."""
        source = self.game.objects.get(self.decision.source)
        if self.decision.kind is not Kind.TARGET or source is None or source.ctx is None:
            return False
        slot = self.decision.topic.removeprefix("target ")
        return slot.isdigit() and int(slot) + source.ctx.shift in source.ctx.targets

    def is_out_of_order(self) -> bool:
        """Whether this is a target player, asked for before an earlier target that it describes."""
        source = self.game.objects.get(self.decision.source)
        aims = aims_on(source) if source else None
        if aims is None or any(option.ref >= FIRST_OBJECT for option in self.decision.options):
            return False
        return any(
            self.decision.topic == f"target {first.place()}" and first.place() > second.place()
            for group in (aims.targets, *aims.by_mode)
            for first, second in pairwise(group)
        )

    def wants_more(self) -> bool:
        """The last place in an order is not a choice."""
        return len(self.picks) < self.decision.max - (self.decision.kind is Kind.ORDER)

    def add(self, picks: list[int]) -> None:
        self.picks += picks
        self.supplied = True

    def find(self, wanted: list[str], *, objects_only: bool = False) -> list[int] | None:
        """A different option for each name, if there is room and all are legal."""
        if len(self.picks) + len(wanted) > self.decision.max:
            return None
        found: list[int] = []
        for name in sorted(wanted, key=lambda name: not name.startswith("@")):
            fitting = [n for n in self._fitting(name) if n not in self.picks and n not in found]
            if objects_only:
                fitting = [n for n in fitting if self.decision.options[n].ref >= FIRST_OBJECT]
            if not fitting:
                return None
            found.append(fitting[0])
        whole = self.picks + found
        if self.decision.kind is Kind.TARGET and len(whole) > 1:
            enough = bool(self.picks) and is_legal(self.game, self.decision, self.picks)
            could_end = enough or len(whole) == self.decision.max
            if could_end and not is_legal(self.game, self.decision, whole):
                return None  # they do not go together
        places = sorted(range(len(wanted)), key=lambda n: not wanted[n].startswith("@"))
        return [pick for _, pick in sorted(zip(places, found, strict=True))]

    def _fitting(self, name: str) -> list[int]:
        game, options = self.game, self.decision.options
        fitting = [n for n in self.order if self.names.means(game, name, options[n].ref)]
        if self.decision.kind is Kind.TARGET:
            source = game.objects.get(self.decision.source)
            aimed = source.ctx.all_targets() if source and source.ctx else []
            return sorted(fitting, key=lambda n: options[n].ref in aimed)
        worded = [n for n in self.order if self.of_effects or options[n].ref == NOBODY]
        fitting = fitting or [n for n in worded if is_word(name, options[n])]
        if fitting or name in self.names.players:
            return fitting
        sentences = [n for n in worded if " " in options[n].label]
        return [n for n in sentences if starts(game, options[n], name)]

    def finished(self) -> list[int]:
        """With nothing supplied, as many as are allowed; otherwise only what is required."""
        decision = self.decision
        rest = [n for n in self.order if n not in self.picks]
        if self.supplied or decision.topic in ("scry", "surveil"):
            sizes = range(max(decision.min, len(self.picks)), decision.max + 1)
        else:
            sizes = range(decision.max, decision.min - 1, -1)
        tries = [self.picks + rest[: size - len(self.picks)] for size in sizes]
        tries.append(self.picks + [n for n in decision.default if n not in self.picks])
        if not self.supplied and decision.topic not in ("scry", "surveil"):
            tries.sort(key=len, reverse=True)  # under a limit, the first few may not go together
        return next((picks for picks in tries if is_legal(self.game, decision, picks)), tries[0])

    def amount_to_divide(self) -> int:
        """How much the targets being chosen will share (601.2d), or 0."""
        if self.decision.topic == "sharing":  # 608.2d: the total is told only once they are chosen
            return MAX_NUMBER
        source = self.game.objects.get(self.decision.source)
        aims = aims_on(source) if source and self.decision.kind is Kind.TARGET else None
        if aims is None or source is None or source.ctx is None:
            return 0
        ctx = source.ctx
        for aim in aims.targets + [aim for mode in ctx.modes for aim in aims.by_mode[mode]]:
            if isinstance(aim, Target) and aim.slot + ctx.shift not in ctx.targets:
                return aim.divide.count(self.game, ctx) if aim.divide is not None else 0
        return 0
