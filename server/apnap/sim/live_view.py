"""A seat's view of a game that is in this process."""

from __future__ import annotations

from functools import cached_property

from apnap.engine.referee import Referee
from apnap.engine.views.glancing import glance_at
from apnap_protocol.views import GameView
from apnap_sdk import View
from apnap_sdk.view import Glance


class LiveView(View):
    """It is built only if a glance will not do."""

    def __init__(self, referee: Referee, seat: int) -> None:
        self._referee, self._seat = referee, seat
        self._cards, self._zones = {}, {}

    @cached_property
    def raw(self) -> GameView:
        return self._referee.view(self._seat)

    @property
    def glance(self) -> Glance:
        return Glance(*glance_at(self._referee.game, self._seat))
