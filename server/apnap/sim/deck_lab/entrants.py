"""The decks of a run as people give them: lists, and the plans that change them after game 1."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from apnap.cards.decks import DeckReport, check_deck, deck_source
from apnap.cards.decks.exports import arena_text
from apnap.cards.decks.plans import Swaps, read_plan, swaps_against
from apnap.cards.decks.sideboarding import in_order_of
from apnap.cards.errors import DeckError
from apnap.cards.formats import Format
from apnap.cards.library import Library
from apnap.cards.names import loose
from apnap.engine.turn.opening import Deck
from apnap.sim.batch import Plans


@dataclass
class Entrant:
    """`names` are what a plan may call it, and `boarded` its deck under each heading of its own."""

    argument: str
    deck: Deck
    names: frozenset[str]
    plan: list[Swaps] = field(default_factory=list)
    boarded: dict[str, Deck] = field(default_factory=dict)


class Entrance:
    """Reads decks and plans. `notes` gather what was assumed or skipped."""

    def __init__(self, library: Library, rules: Format) -> None:
        self.library, self.rules = library, rules
        self.notes: list[str] = []
        self._faults: list[DeckError] = []
        self._texts: dict[str, str] = {}  # a pipe can be read only once

    def admit(
        self,
        decks: Sequence[str],
        new: str | None,
        plans: Mapping[str, Path],
        boarded_by_bots: Collection[int],
    ) -> tuple[list[Entrant], list[Entrant] | None]:
        """The decks and, with a `new` version of the first, the same again with it in that place.

        Raises `DeckError` with the faults of every deck, or else of every plan.
        """
        files = [plans.get(argument) for argument in decks]
        places = [*enumerate(decks), *([(0, new)] if new else [])]
        files += [plans.get(new, files[0])] if new else []
        loaded = [
            self._load(argument, whole=place in boarded_by_bots and file is None)
            for (place, argument), file in zip(places, files, strict=True)
        ]
        self._refuse()
        every = [entrant for entrant in loaded if entrant is not None]
        lineup = every[: len(decks)]
        if new:
            every[-1].deck = in_order_of(every[0].deck, every[-1].deck)
            every[-1].names = every[0].names  # so that its opponents sideboard as before
        for (place, _), entrant, file in zip(places, every, files, strict=True):
            others = lineup[:1] if new and place else lineup[:place] + lineup[place + 1 :]
            if file is not None:
                self._plan(entrant, file, others)
        self._refuse()
        if new:
            _align_plans(every[0], every[-1])
        return lineup, [every[-1], *lineup[1:]] if new else None

    def _refuse(self) -> None:
        if self._faults:
            raise DeckError("\n".join(dict.fromkeys(map(str, self._faults))))

    def _check(self, argument: str, *, whole: bool) -> DeckReport:
        if argument not in self._texts:
            self._texts[argument] = deck_source(argument)
        return check_deck(self.library, self._texts[argument], self.rules.name, sideboarding=whole)

    def _load(self, argument: str, *, whole: bool) -> Entrant | None:
        try:
            report = self._check(argument, whole=whole)
            names = {loose(name) for name in (Path(argument).stem, Path(argument).name, argument)}
            return Entrant(
                argument, report.deck(argument), frozenset({*names, loose(report.title)})
            )
        except DeckError as error:
            self._faults.append(error)
            return None

    def _plan(self, entrant: Entrant, file: Path, others: list[Entrant]) -> None:
        names = {name for other in others for name in other.names if name}
        try:
            entrant.plan = read_plan(self.library, deck_source(file), str(file), names)
        except DeckError as error:
            self._faults.append(error)
            return
        used: dict[str, Swaps] = {}
        for other in others:
            found = {
                first: swaps_against(entrant.plan, other.names, first) for first in (True, False)
            }
            used |= {swaps.heading: swaps for swaps in found.values() if swaps}
            if not all(found.values()):
                when = " on the draw" if found[True] else " on the play" if found[False] else ""
                self.notes.append(f"{file} has nothing for vs {Path(other.argument).stem}{when}")
        absent = [s.opponent for s in entrant.plan if s.opponent and loose(s.opponent) not in names]
        if absent:
            self.notes.append(f"{file}: no opponent here is {', '.join(dict.fromkeys(absent))}")
        listed = self._check(entrant.argument, whole=True)
        for heading, swaps in used.items():
            label = f"{entrant.argument} with {file} {heading}"
            try:
                entrant.boarded[heading] = in_order_of(
                    entrant.deck, self._swap(listed, swaps, label)
                )
            except DeckError as error:
                self._faults.append(error)

    def _swap(self, listed: DeckReport, swaps: Swaps, label: str) -> Deck:
        """It is checked as a list of its own, so what stays in the sideboard is still ignored."""
        faults = [
            *_lacking(swaps.going, listed.main, "go out", "main deck"),
            *_lacking(swaps.coming, listed.sideboard, "come in", "sideboard"),
        ]
        main = listed.main - swaps.going + swaps.coming
        sideboard = listed.sideboard - swaps.coming + swaps.going
        most = self.rules.max_sideboard
        if most is not None and sideboard.total() > most:
            faults.append(f"the sideboard has {sideboard.total()} cards, and the most is {most}")
        if faults:
            raise DeckError(f"{label} cannot be played:", faults)
        if main.total() != listed.main.total():
            self.notes.append(f"{label} has {main.total()} cards, not {listed.main.total()}")
        text = arena_text(self.library, replace(listed, main=main, sideboard=sideboard))
        return check_deck(self.library, text, self.rules.name, sideboarding=False).deck(label)


def _lacking(wanted: Counter[str], held: Counter[str], verb: str, where: str) -> Iterator[str]:
    for name in wanted - held:
        yield f"{wanted[name]} {name} cannot {verb}: the {where} has {held[name] or 'none'}"


def _align_plans(old: Entrant, new: Entrant) -> None:
    for heading in new.boarded.keys() & old.boarded.keys():
        new.boarded[heading] = in_order_of(old.boarded[heading], new.boarded[heading])


def plans_of(lineup: Sequence[Entrant]) -> Plans:
    """A deck with a plan follows it alone, and stays as it is where the plan is silent."""
    plans: Plans = {}
    for place, entrant in enumerate(lineup):
        for against, other in enumerate(lineup if entrant.plan else []):
            for first in (True, False):
                swaps = swaps_against(entrant.plan, other.names, first)
                heading = swaps.heading if swaps else ""
                plans[place, against, first] = entrant.boarded.get(heading, entrant.deck)
    return plans
