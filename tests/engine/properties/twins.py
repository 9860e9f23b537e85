"""No leak: a game is played again with other cards in place of all that one seat never saw."""

from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import msgspec

from apnap.engine.model.terms import FIRST_OBJECT, LIBRARY
from apnap.engine.referee import CONCEDE, Referee
from apnap.engine.turn.opening import Deck, cover_hidden_cards
from apnap.engine.views.viewers import Viewers
from apnap.sim.local import step
from apnap_protocol.decisions import CANCEL, IDLE, Kind
from apnap_protocol.views import Diff
from apnap_sdk import make_bot
from tests.engine.properties.games import LONGEST, lively_game
from tests.support.table import card

_BY_INDEX = (Kind.CHOOSE, Kind.TARGET, Kind.MODE, Kind.ORDER)
_SECRETIVE = (
    "Ley | {4} | Enchantment | If Ley is in your opening hand, you may begin the game with it on"
    " the battlefield.",
    "Wonder | {5} | Sorcery | You gain 5 life. | Miracle {G}",
    "Gift | {4}{U} | Instant | You may pay 1 life rather than pay this spell's mana cost."
    " | Target player draws a card.",
    "Spiral | {G} | Instant | You may put a land card from your hand onto the battlefield.",
    "Peek | {G} | Sorcery | Look at the top card of your library. If it's a land card, you may"
    " reveal it and put it into your hand.",
    "Hulk | {9} | Creature — Ox | 2/2",
    "Glade | Land | {T}: Add {G}.",
)


def secretive_decks(seed):
    """Of cards that raise a question, or allow an action, without ever being shown.

    No two share a name, since every card that is named in the log stays as it is.
    """
    seats = "xyz" if seed % 3 == 2 else "xy"
    return [Deck(tuple(_named(t, s + c) for t in _SECRETIVE for c in "abcde")) for s in seats]


@cache
def _named(text, suffix):
    name = text.partition(" ")[0]
    return card(text.replace(name, name + suffix))


class CoveredGame:
    """All that the engine, set as a table sets it by default, gives a server to tell one seat."""

    def __init__(self, decks, seed, seat):
        game = lively_game(decks, seed)
        cover_hidden_cards(game)
        self.referee, self.seat = Referee(game, log=True), seat
        self._viewers = Viewers(game, self.referee.decision)
        self._first, self._waiting, self._unheard = self._viewers.view(seat), None, True

    def give(self, picks):
        self.referee.apply(picks)
        self._unheard = True

    def hear(self):
        """What is new, which is nothing if only another's question has changed; and its log."""
        if not self._unheard:
            return None, []
        self._unheard = False
        referee, seat, decision = self.referee, self.seat, self.referee.decision
        first, self._first = self._first, None
        change = self._viewers.advance(referee.game, decision)[seat]
        lines = [line for mask, line in referee.take_log() if mask >> seat & 1]
        waited, self._waiting = self._waiting, decision and decision.seat
        own = decision if self._waiting == seat else None
        if first or change != Diff() or lines or own or waited != self._waiting:
            return (first, change, lines, own, self._waiting), lines
        return None, []


def unseen_cards_change_no_byte(decks, seed, table=CoveredGame):
    """Returns the number of messages compared."""
    seat = seed % len(decks)
    script, kept = _first_game(table(decks, seed, seat), seed)
    rng, serials = Random(seed), count(FIRST_OBJECT)
    spare = [card for deck in decks for card in deck.main]
    twins = []
    for deck in decks:
        main = [card if next(serials) in kept else rng.choice(spare) for card in deck.main]
        twins.append(replace(deck, main=tuple(main)))
        for _ in deck.sideboard + deck.commanders:
            next(serials)
    twin = table(twins, seed, seat)
    for answers, heard in script:
        now = _until_heard(twin, answers, kept)
        assert msgspec.msgpack.encode(now) == heard, (now, msgspec.msgpack.decode(heard))
    return len(script)


def _until_heard(twin, answers, kept):
    """Do what was done, and decline whatever else these other cards offer."""
    answers = answers.copy()
    while (now := twin.hear()[0]) is None:
        decision = twin.referee.decision
        if answers and _is_same_question(*answers[0], decision):
            twin.give(_same_answer(*answers.pop(0), decision))
        else:
            twin.give(_declining(twin.referee.game, decision, kept))
    return now


def _first_game(table, seed):
    """Each message to the seat with the answers that led to it, and the cards that must stay."""
    seat, bot, rng = table.seat, make_bot("fuzz", seed), Random(seed)
    script, answers, kept, names, read = [], [], set(), {}, []
    for _ in range(LONGEST):
        referee, (heard, lines) = table.referee, table.hear()
        if heard is not None:
            script.append((answers, msgspec.msgpack.encode(heard)))
            answers = []
        asked, objects = referee.decision, referee.game.objects
        names |= {obj.serial: obj.card for obj in objects.values() if not obj.ability}
        for ref, shown in referee.view(seat).objects.items():
            if not shown.face_down or shown.other_face:
                kept.add(objects[ref].serial)
        read += [line.text for line in lines]
        searching = asked is not None and asked.seat == seat and asked.topic == "search"
        if searching or f"${seat} searches" in str(lines):
            kept.update(obj.serial for obj in objects.values() if obj.zone == LIBRARY)
        if asked is None:
            break
        if len(referee.game.apnap()) > 2 and rng.random() < 0.004:
            picks = [CONCEDE, rng.choice(referee.game.apnap())]
        else:
            picks = step(referee.clone(), bot)
        refs = [asked.options[n].ref for n in _chosen(asked, picks)]
        kept.update(objects[ref].serial for ref in refs if ref in objects)  # to choose them again
        if asked.seat == seat or not _declines(asked, picks):
            answers.append((asked, picks))
        table.give(picks)
    log = "\n".join(read)
    kept.update(n for n, card in names.items() if any(face.name in log for face in card.faces))
    return script, kept


def _declines(asked, picks):
    if asked.kind is Kind.CHOOSE:
        return picks == [] or (asked.topic == IDLE and picks == [0])
    return asked.kind is Kind.CONFIRM and picks == [0]


def _declining(game, decision, kept):
    """Where a choice was forced before, it fell on the cards that were then seen."""
    if decision.kind is Kind.CONFIRM or (decision.kind, decision.topic) == (Kind.CHOOSE, IDLE):
        return [0]
    assert decision.kind in (Kind.CHOOSE, Kind.ORDER), decision
    cards = [game.objects[option.ref].serial for option in decision.options]
    return sorted(range(len(cards)), key=lambda n: cards[n] not in kept)[: decision.min]


def _chosen(asked, picks):
    if picks and picks[0] <= CANCEL:
        return []
    return picks[:1] if asked.kind is Kind.PRIORITY else picks if asked.kind in _BY_INDEX else []


def _is_same_question(asked, picks, decision):
    alike = all(getattr(asked, f) == getattr(decision, f) for f in ("seat", "kind", "source"))
    return alike or picks[:1] == [CONCEDE]


def _same_answer(asked, picks, decision):
    chosen = _chosen(asked, picks)
    if decision.options == asked.options or (decision.topic == IDLE and picks == [0]):
        return picks
    if decision.kind is Kind.CHOOSE and decision.topic == IDLE:
        return [0]
    return [decision.options.index(asked.options[n]) for n in chosen] + picks[len(chosen) :]
