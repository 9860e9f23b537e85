"""The rounds of one tournament, from the draw to the final standings."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from apnap.tournament import bracket, round_robin
from apnap.tournament.pods import POD, pair_pods
from apnap.tournament.standings import standings, tallies
from apnap.tournament.swiss import pair_swiss
from apnap_protocol.tournaments import Pairing, Score, Standing, Structure, TournamentSettings

CUTS = {2: (2, 4, 8, 16, 32, 64), POD: (4, 16, 64)}
"""By the size of a table."""


class TournamentError(ValueError):
    """Settings or a result break the rules. Nothing has changed."""


def table_size(structure: Structure) -> int:
    return POD if structure is Structure.PODS else 2


def checked(settings: TournamentSettings) -> TournamentSettings:
    """With no more players than its structure takes."""
    structure, cuts = settings.structure, CUTS[table_size(settings.structure)]
    if settings.rounds and structure in (Structure.ELIMINATION, Structure.ROUND_ROBIN):
        raise TournamentError("the number of players decides the rounds of this structure")
    if settings.cut and structure is Structure.ELIMINATION:
        raise TournamentError("single elimination has no cut")
    if settings.cut not in (0, *cuts):
        raise TournamentError(f"a cut is to the top {', '.join(map(str, cuts))}")
    if structure is Structure.PODS and settings.best_of != 1:
        raise TournamentError("a pod plays one game")
    if structure is Structure.ROUND_ROBIN:
        return replace(settings, players=min(settings.players, round_robin.MAX_PLAYERS))
    return settings


def _rounds(settings: TournamentSettings, count: int) -> int:
    halvings = (count - 1).bit_length()  # after so many, at most one has won every match
    match settings.structure:
        case Structure.SWISS:
            return settings.rounds or halvings
        case Structure.PODS:
            return settings.rounds or max(1, halvings - 1)
        case Structure.ROUND_ROBIN:
            return round_robin.rounds_for(count)
        case Structure.ELIMINATION:
            return 0


class Schedule(Struct, omit_defaults=True):
    """`rounds` are followed by a bracket of the best `cut`, who are then the `seeds`.

    `order` is the entrants as they were drawn, which breaks a full tie. `active` means those who
    have not dropped.
    """

    structure: Structure
    best_of: int
    rounds: int
    cut: int
    order: list[int]
    seeds: list[int] = []
    round: int = 0
    pairings: list[Pairing] = []

    @classmethod
    def drawn(cls, settings: TournamentSettings, entrants: Sequence[int], rng: Random) -> Self:
        count = len(entrants)
        cut = count if settings.structure is Structure.ELIMINATION else settings.cut
        order = rng.sample(entrants, count)
        return cls(settings.structure, settings.best_of, _rounds(settings, count), cut, order)

    def indexes(self, number: int) -> list[int]:
        """Of a round's pairings."""
        return [index for index, pairing in enumerate(self.pairings) if pairing.round == number]

    def unfinished(self) -> list[int]:
        return [index for index in self.indexes(self.round) if self.pairings[index].score is None]

    def has_next(self, active: Collection[int]) -> bool:
        if self.seeds:
            return len(self.indexes(self.round)) > 1
        return len(active) > 1 and (self.round < self.rounds or self.cut > 0)

    def pair(self, active: Collection[int], drafts: Mapping[int, str], rng: Random) -> None:
        """Begin the next round. `drafts` says where each entrant drafted, if they did."""
        if self.round >= self.rounds:
            self.seeds = self.seeds or self._ranked(active)[: self.cut]
            tables = self._bracket_tables(self.round + 1, active)
        else:
            seated = self._tables(active, drafts, rng)
            tables = [tuple(rng.sample(table, len(table))) for table in seated]
        self.round += 1
        self.pairings = [*self.pairings, *(self._pairing(table) for table in tables)]

    def _ranked(self, active: Collection[int]) -> list[int]:
        rows = standings(self.order, self.pairings)
        return [row.entrant for row in rows if row.entrant in active]

    def _tables(
        self, active: Collection[int], drafts: Mapping[int, str], rng: Random
    ) -> list[tuple[int, ...]]:
        if self.structure is Structure.ROUND_ROBIN:
            return round_robin.pair_round_robin(self.order, self.round + 1, active)
        ranked, counted = self._ranked(active), tallies(self.order, self.pairings)
        if self.structure is Structure.PODS:
            return pair_pods(ranked, counted, rng)
        return pair_swiss(ranked, counted, drafts, rng)

    def _bracket_tables(self, number: int, active: Collection[int]) -> list[tuple[int, ...]]:
        size = table_size(self.structure)
        if number == self.rounds + 1:
            places = bracket.first_places(self.seeds, size)
        else:
            places = [bracket.advancing(self.pairings[i]) for i in self.indexes(number - 1)]
        return bracket.tables_of(places, self.seeds, size, active)

    def _pairing(self, players: tuple[int, ...]) -> Pairing:
        """A bye is won without the loss of a game."""
        bye = Score((self.best_of // 2 + 1,) * len(players))
        return Pairing(self.round, players, score=None if len(players) > 1 else bye)

    def amend(self, index: int, pairing: Pairing) -> None:
        self.pairings = [*self.pairings[:index], pairing, *self.pairings[index + 1 :]]

    def correct(self, index: int, score: Score, active: Collection[int], *, live: bool) -> None:
        """Later pairings stand, but for a bracket's table in a round that is still `live`."""
        if not 0 <= index < len(self.pairings) or len(self.pairings[index].players) < 2:
            raise TournamentError("there is no such match")
        old = self.pairings[index]
        self._check(score, len(old.players))
        new = replace(old, score=score, corrected=True)
        changes_bracket = self.rounds < old.round < self.round
        changes_bracket &= bracket.advancing(new) != bracket.advancing(old)
        if changes_bracket and (old.round < self.round - 1 or not live):
            raise TournamentError("the next round has been played, so its players cannot change")
        self.amend(index, new)
        if changes_bracket:
            place = self.indexes(old.round).index(index) // table_size(self.structure)
            players = self._bracket_tables(self.round, active)[place]
            self.amend(self.indexes(self.round)[place], self._pairing(players))

    def _check(self, score: Score, seats: int) -> None:
        needed = self.best_of // 2 + 1
        if len(score.wins) != seats or not set(score.lost) <= set(range(seats)):
            raise TournamentError(f"this match has {seats} seats")
        if max(score.wins) > needed or sum(score.wins) > self.best_of:
            raise TournamentError(f"that is too many wins for a best of {self.best_of}")

    def standings(self, through: int) -> list[Standing]:
        """After so many rounds. A cut's matches decide the ranks at the top, and add no points."""
        played = [pairing for pairing in self.pairings if pairing.round <= through]
        counted = [each for each in played if each.round <= self.rounds] if self.rounds else played
        progress = Counter(self.seeds)
        progress.update(
            entrant
            for pairing in played
            if pairing.round > self.rounds and (entrant := bracket.advancing(pairing)) is not None
        )
        return sorted(standings(self.order, counted), key=lambda row: -progress[row.entrant])
