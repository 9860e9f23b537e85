"""A match with no node around it. It reads no clock of its own, so a test names the time."""

from apnap.cards.builtin import DECKS
from apnap.service.cluster.commands import SPECTATOR, Command, Tick
from apnap.service.matches import decks, orders, pacing
from apnap.service.matches.records import Occupant, Stored
from apnap.service.matches.seating import new_match
from apnap_protocol import requests
from apnap_protocol.codec import decode_message
from apnap_protocol.views import NOBODY
from apnap_sdk import Settings


class Timed:
    """Its players and a spectator are all connected at second 0.

    The first `people` seats have people, the last `stock` the server's bots, and others programs.
    """

    def __init__(self, taken=None, *, people=0, stock=0, new_game=None, deck=None, **settings):
        settings = Settings(**{"seed": 1, **settings})
        count, deck = taken or settings.seats, decks.pack(deck or DECKS["bench"])
        players = [Occupant(f"key{n}", f"P{n}", bot=n >= people) for n in range(count)]
        for who in players[count - stock :]:
            who.stock_bot = "random"
        self._stored = new_match(settings, 20, [(who, deck) for who in players])
        self._open(self._stored, new_game)

    def _open(self, stored, new_game=None):
        self.match = orders.open_match(stored, 0, new_game)
        self.record, self.second = self.match.record, 0
        self.heard = {seat: [] for seat in [*range(len(self.record.seats)), NOBODY]}
        for seat in [*[seat for seat, _ in self.record.occupants()], NOBODY]:
            self.send(0, seat, requests.Resync())
        self.tick(0)

    def hand_over(self):
        """To a new owner, whose time starts at 0, through a checkpoint."""
        match = self.match
        checkpoint = match.playing.checkpoint()
        self._open(Stored(match.record, self._stored.decks, match.progress, checkpoint))

    @property
    def waiting(self):
        return self.match.decision.seat

    def _obey(self, second, order):
        self.second = second
        orders.obey(self.match, order, round(second * 1000))
        outbox, self.match.audience.outbox = self.match.audience.outbox, []
        for _, delivery in outbox:
            self.heard[delivery.connection].append((second, decode_message(delivery.data)))

    def send(self, second, seat, request):
        key = SPECTATOR if seat == NOBODY else f"key{seat}"
        self._obey(second, Command(self.record.match, ("node", seat), key, request))

    def tick(self, second):
        self._obey(second, Tick(self.record.match))
        return self.match.take_write()

    def answer(self, second, picks=None, **flags):
        number = self.match.progress.asked[self.waiting]
        picks = self.match.decision.default if picks is None else picks
        self.send(second, self.waiting, requests.Answer(number, picks, **flags))

    def choose(self, label):
        labels = [option.label for option in self.match.decision.options]
        self.answer(self.second, [labels.index(label)])

    def wait_out(self):
        """Let the server give the answer that it holds, if it holds one."""
        due = pacing.due_in(self.match)
        if due is not None:
            self.tick(round(self.second + due / 1000, 3))
        return due is not None
