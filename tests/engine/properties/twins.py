"""No leak: a game is played again with other cards in place of all that one seat never saw."""

from dataclasses import replace
from itertools import count
from random import Random

import msgspec

from apnap.engine.model.terms import FIRST_OBJECT, LIBRARY
from apnap.engine.views.visibility import Viewers
from apnap_protocol.decisions import CANCEL, Kind
from tests.engine.properties.games import Fuzzed

_BY_INDEX = (Kind.CHOOSE, Kind.TARGET, Kind.MODE, Kind.ORDER)


class Listener:
    """All that a server has to tell one seat after an answer."""

    def __init__(self, referee, seat):
        self.referee, self.seat = referee, seat
        self.viewers = Viewers(referee.game, referee.decision)
        self.first = self.viewers.view(seat)

    def hear(self):
        referee, seat, decision = self.referee, self.seat, self.referee.decision
        first, self.first = self.first, None
        change = self.viewers.advance(referee.game, decision)[seat]
        lines = [line for mask, line in referee.take_log() if mask >> seat & 1]
        own = decision if decision is not None and decision.seat == seat else None
        return first, change, lines, own


def unseen_cards_change_no_byte(decks, seed):
    """Returns the number of decisions compared."""
    seat = seed % len(decks)
    script, kept = _first_game(decks, seed, seat)
    rng, serials = Random(seed), count(FIRST_OBJECT)
    spare = [card for deck in decks for card in deck.main]
    twins = []
    for deck in decks:
        main = [card if next(serials) in kept else rng.choice(spare) for card in deck.main]
        twins.append(replace(deck, main=tuple(main)))
        for _ in deck.sideboard + deck.commanders:
            next(serials)
    referee = Fuzzed(twins, seed, full_control=True).referee
    listener = Listener(referee, seat)
    for asked, picks, heard in script:
        if asked is not None:
            referee.apply(_same_answer(asked, picks, referee.decision))
        now = listener.hear()
        assert msgspec.msgpack.encode(now) == heard, (now, msgspec.msgpack.decode(heard))
    return len(script)


def _first_game(decks, seed, seat):
    """Each answer with what the seat then heard, and the cards that must stay as they are."""
    game = Fuzzed(decks, seed, full_control=True)
    listener, names = Listener(game.referee, seat), {}
    script, kept, asked, serials, read = [], set(), None, {}, []
    for referee in game:
        listener.referee = referee
        heard = listener.hear()
        script.append((asked, game.last, msgspec.msgpack.encode(heard)))
        if asked is not None:  # an answer cannot be given again without the card that it chose
            kept.update(serials.get(asked.options[n].ref) for n in _chosen(asked, game.last))
        asked, objects = referee.decision, referee.game.objects
        serials = {ref: obj.serial for ref, obj in objects.items()}
        names |= {obj.serial: obj.card for obj in objects.values() if not obj.ability}
        for ref, shown in referee.view(seat).objects.items():
            if not shown.face_down or shown.other_face:
                kept.add(serials[ref])
        _, _, lines, own = heard
        read += [line.text for line in lines]
        if (own and own.topic == "search") or f"${seat} searches" in str(lines):
            kept.update(obj.serial for obj in objects.values() if obj.zone == LIBRARY)
    log = "\n".join(read)
    kept.update(n for n, card in names.items() if any(face.name in log for face in card.faces))
    return script, kept


def _chosen(asked, picks):
    if picks and picks[0] <= CANCEL:
        return []
    return picks[:1] if asked.kind is Kind.PRIORITY else picks if asked.kind in _BY_INDEX else []


def _same_answer(asked, picks, decision):
    assert (decision.seat, decision.kind) == (asked.seat, asked.kind), (asked, decision)
    chosen = _chosen(asked, picks)
    if decision.options == asked.options:
        return picks
    return [decision.options.index(asked.options[n]) for n in chosen] + picks[len(chosen) :]
