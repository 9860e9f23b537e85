"""Keeping a cast or activation from the others for as long as it can be taken back (733.1)."""

from apnap.engine.referee import Referee
from apnap.engine.views.viewers import Viewers
from apnap_protocol.diffs import Diff, diff
from apnap_protocol.views import NOBODY, GameView, LogEvent

Lines = list[tuple[int, LogEvent]]
"""Lines of the log, each with the mask of the seats that may read it."""
_TAKING_BACK = ("cancel", "reverse")


class Curtain:
    """Follows a game for each viewer. While it is drawn, all but `proposer` keep their views."""

    def __init__(self, referee: Referee, seats: list[int]) -> None:
        self.proposer = NOBODY
        self._seats = seats
        self._viewers = Viewers(referee.game, referee.decision)
        self._kept: dict[int, GameView] = {}
        self._withheld: Lines = []
        self._exposed = False  # the others have seen the proposal under way

    def view(self, seat: int) -> GameView:
        return self._kept.get(seat) or self._viewers.view(seat)

    def advance(self, referee: Referee, *, passed: bool) -> tuple[list[Diff], Lines]:
        """What has changed for each viewer, and the new lines.

        `passed` is whether priority was passed on the way, which taking back would not undo.
        """
        decision, proposer = referee.decision, NOBODY
        if decision is not None and decision.cancellable and not (passed or self._exposed):
            proposer = decision.seat
        self._exposed = proposer == NOBODY and referee.game.proposing
        if proposer != NOBODY and self.proposer == NOBODY:
            self.proposer = proposer
            self._kept = {seat: self.view(seat) for seat in self._seats if seat != proposer}
        diffs, lines = self._viewers.advance(referee.game, decision), referee.take_log()
        if self.proposer == NOBODY:
            return diffs, lines
        own = 1 << self.proposer
        for mask, line in lines:
            if line.kind in _TAKING_BACK:
                self._withheld = []
            elif mask != own:
                self._withheld.append((mask & ~own, line))
        lines = [(own, line) for mask, line in lines if mask & own]
        opens = proposer != self.proposer
        for seat, kept in self._kept.items():
            diffs[seat] = diff(kept, self._viewers.view(seat)) if opens else Diff()
        if opens:
            lines += self._withheld
            self.proposer, self._kept, self._withheld = NOBODY, {}, []
        return diffs, lines
