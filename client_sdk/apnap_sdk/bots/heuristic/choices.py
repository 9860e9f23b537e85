"""Every decision but priority and combat. Each gives a few answers, the best first."""

from __future__ import annotations

import re
from typing import Final

from apnap_protocol.decisions import CANCEL, Decision, Kind, Option
from apnap_protocol.naming import NAME
from apnap_sdk.bots.heuristic.board import Board, Piece
from apnap_sdk.bots.heuristic.effects import ANY_WAY, Appraisal
from apnap_sdk.bots.heuristic.fighting import life_worth
from apnap_sdk.bots.heuristic.lands import land_value, usable
from apnap_sdk.bots.heuristic.memory import Memory
from apnap_sdk.bots.heuristic.outcomes import sacrifice_cost
from apnap_sdk.bots.heuristic.skills import DRAWN, Act
from apnap_sdk.bots.heuristic.words import ANY_MANA, COLORS, LAND_TYPES, mask_of
from apnap_sdk.bots.heuristic.worth import (
    fighter_of,
    in_graveyard,
    parting_with,
    rating,
    want,
    worth,
)

Answers = list[list[int]]
_LOSSES: Final = ("discard", "sacrifice", "bottom", "cost", "devour", "learn")
_LIFE: Final = re.compile(r"(\d+) life")
_EXTRA: Final = re.compile(r"Pay ([a-z][a-z -]*[a-z])\b")
_DEAR_EXTRAS: Final = ("gift", "bargain", "casualty", "conspire", "additional cost", "replicate")
_MOST: Final = 3


def choose(board: Board, question: Decision, memory: Memory) -> Answers:
    kind, appraisal = question.kind, _asking(board, question, memory)
    topic: str = question.topic
    if kind is Kind.TARGET:
        return _targets(appraisal, question, memory)
    if kind is Kind.MODE:
        values = [appraisal.mode(option.amount) for option in question.options]
        return _best(board, question, values)
    if topic == NAME:
        return [_name(appraisal, question)]
    if kind is Kind.CHOOSE:
        return _choice(appraisal, question, memory)
    if kind is Kind.CONFIRM:
        yes = _agrees(appraisal, question, memory)
        return [[int(yes)], [int(not yes)]]
    if kind is Kind.NUMBER and topic not in ("assist", "allow repeat"):
        return [[number] for number in _numbers(appraisal, question)]
    if kind is Kind.DIVIDE:
        return [_colors(board, question) if topic == "mana" else _shares(board, question)]
    if kind is Kind.ORDER and topic == "library":
        values = [_liking_to_draw(board, option) for option in question.options]
        return [_ranked(values)]
    return [question.default]


def _asking(board: Board, question: Decision, memory: Memory) -> Appraisal:
    """The spell or ability that is asking, which may have outlived its source."""
    ref: int = question.source
    asker = board.piece(ref)
    top = board.stack[-1] if board.stack else None
    if top is not None and (asker is None or asker.zone != "stack") and top.raw.source == ref:
        asker = top
    if asker is None:
        return Appraisal(board, board.seat, None, [])
    source = board.piece(asker.raw.source) or asker
    appraisal = Appraisal(board, asker.seat, source, asker.profile.acts)
    appraisal.ways = [ANY_WAY] if asker.profile.is_ability else memory.ways
    for note in asker.raw.notes:
        if note.startswith("X = "):
            appraisal.x = int(note[4:])
            appraisal.guess = appraisal.x + 1
    if question.cancellable:
        appraisal.spare -= memory.spending
    return appraisal


def _ranked(values: list[float]) -> list[int]:
    return [place for _, place in sorted([(-value, place) for place, value in enumerate(values)])]


def _best(board: Board, question: Decision, values: list[float]) -> Answers:
    """The least that must be picked and any more that are worth having; then other ways."""
    ranked = _ranked(values)
    least: int = question.min
    most: int = question.max
    picks = ranked[:least] + [place for place in ranked[least:most] if values[place] > 0]
    answers, seen = [picks], [_likeness(board, question.options[place]) for place in picks[-1:]]
    for place in ranked[len(picks) : len(picks) + 8] if most else []:
        likeness = _likeness(board, question.options[place])
        if likeness not in seen and len(answers) < _MOST:
            seen.append(likeness)
            answers.append([*picks[:-1], place])
    return [*answers, picks[:-1]] if len(picks) > least and most == 1 else answers


def _likeness(board: Board, option: Option) -> str:
    piece = board.piece(option.ref)
    if piece is None:
        return str(option.label)
    return f"{piece.profile.key} {piece.seat} {piece.power} {piece.tapped}"


def _targets(appraisal: Appraisal, question: Decision, memory: Memory) -> Answers:
    board, number = appraisal.board, question.topic.removeprefix("target ")
    slot = int(number) if number.isdigit() else 0
    side = 1.0 if appraisal.seat == board.seat else -1.0
    values: list[float] = []
    for option in question.options:
        thing = board.thing(option.ref)
        value = side * appraisal.target(slot, thing) if thing is not None else 0.0
        # Where nothing is known, a target is more often harmed than helped.
        values.append(value + (0.001 if thing is None or thing.seat != board.seat else 0.0))
    answers = _best(board, question, values)
    if question.cancellable and slot in memory.aims:
        found = sum([values[place] for place in answers[0]], 0.0)
        if memory.margin + found - memory.aims[slot] <= 0:
            return [[CANCEL], *answers]  # the summary promised a better target than there is
    return answers


def _name(appraisal: Appraisal, question: Decision) -> list[int]:
    """The commonest card in hand, for a source that shows one's own cards; else one of theirs."""
    board = appraisal.board
    own = any(act.verb == "look" and act.on == "chosen" for act in appraisal.acts)
    values: dict[str, float] = {}
    for piece in board.hand + ([] if own else board.battlefield):
        value = 1.0 if own else 0.1 + piece.profile.standing + 3.0 * piece.profile.is_walker
        side = 1.0 if own or piece.seat != board.seat else -1.0
        values[piece.profile.name] = values.get(piece.profile.name, 0.0) + side * value
    return _ranked([values.get(option.label, 0.0) for option in question.options])[:1]


def _liking_to_draw(board: Board, option: Option) -> float:
    card = board.piece(option.ref)
    if card is None:
        return 0.0
    return want(board, card) if card.seat == board.seat else -rating(board, card)


def _choice(appraisal: Appraisal, question: Decision, memory: Memory) -> Answers:
    board = appraisal.board
    options: list[Option] = question.options
    pieces = [board.piece(option.ref) for option in options]
    first = next((piece for piece in pieces if piece is not None), None)
    act = _asked_about(appraisal, question, memory, first) if first is not None else None
    values = [_liking(appraisal, question, act, place) for place in range(len(options))]
    if first is None or question.max < 2 or not 0 < question.min < len(options):
        return _best(board, question, values)
    picks: list[int] = []  # one by one, since each changes what the hand lacks
    hand = board.hand.copy()
    for _ in range(min(question.min, 7)):
        picks.append(next(place for place in _ranked(values) if place not in picks))
        piece = pieces[picks[-1]]
        if piece is not None and piece in board.hand:
            board.hand.remove(piece)
        elif piece is not None and piece.zone == "library":
            board.hand.append(piece)
        values = [_liking(appraisal, question, act, place) for place in range(len(options))]
    board.hand = hand
    rest = [place for place in _ranked(values) if place not in picks]
    picks += rest[: question.min - len(picks)]
    more = [place for place in rest if place not in picks and values[place] > 0]
    return [(picks + more)[: question.max]]


def _asked_about(
    appraisal: Appraisal, question: Decision, memory: Memory, example: Piece
) -> Act | None:
    """The gist that a choice among such things belongs to. An ability asks in order."""
    hidden = example.zone == "library" or (example.zone == "hand" and example.seat != question.seat)
    acts = [
        act
        for act in appraisal.acts
        if act.on == "chosen" and (act.unseen if hidden else act.reaches(example.zone))
    ]
    acts = [act for act in acts if not act.needs] or acts[:1]
    top = appraisal.board.stack[-1].id if appraisal.board.stack else -1
    if question.topic == "":
        memory.asked = memory.asked + 1 if memory.asker == top else 0
        memory.asker = top
        return acts[min(memory.asked, len(acts) - 1)] if acts else None
    return acts[0] if acts else None


def _liking(appraisal: Appraisal, question: Decision, act: Act | None, place: int) -> float:
    """How good it is to pick one option."""
    board, option = appraisal.board, question.options[place]
    topic: str = question.topic
    thing = board.thing(option.ref)
    if thing is None and any(one.fogs() for one in appraisal.acts):
        color = option.label.lower()
        fighting = [one for foe in board.foes for one in foe.creatures if one.is_fighting()]
        return float(sum([one.power for one in fighting if color in one.profile.words]))
    if thing is None:
        return _word_liking(board, option.label) + 0.5 * (place in question.default)
    if not isinstance(thing, Piece):
        return -1.0 if thing.seat == board.seat else 1.0
    mine, zone = thing.seat == board.seat, thing.zone
    if topic in ("scry", "surveil"):
        kept = parting_with(board, thing) if topic == "surveil" else want(board, thing)
        return DRAWN - 0.2 - kept if mine else rating(board, thing) - DRAWN
    if topic == "legend":
        return thing.id / 1000 + (thing.counted("loyalty") + thing.counted("+1/+1"))
    draws = topic == "learn" or any(one.verb == "draw" for one in appraisal.acts)
    replaced = (DRAWN - 0.5) * (draws and zone == "hand" and mine)
    if topic in _LOSSES and mine:
        return replaced - _loss(board, question, thing)
    if zone == "library" or zone == "sideboard":
        return _found_liking(appraisal, act, thing) if mine else rating(board, thing)
    if zone == "hand" and not mine:
        return 0.5 if thing.profile.is_land else rating(board, thing) - 0.1 * thing.profile.cheapest
    if act is not None and act.verb != "choose":
        value = appraisal.on(act, thing) * (1.0 if appraisal.seat == board.seat else -1.0)
        return value + 0.45 * replaced
    if zone == "hand":
        return -want(board, thing)
    return worth(board, thing) if zone == "battlefield" else want(board, thing)


def _asked(question: Decision) -> str:
    """The prompt without the sentences that say what follows."""
    return re.split(r"\. (?:If|Then) ", question.prompt)[0]


def _loss(board: Board, question: Decision, piece: Piece) -> float:
    if piece.zone == "hand":
        discards = question.topic == "discard" or "discard" in _asked(question)
        return parting_with(board, piece) if discards else want(board, piece)
    if piece.zone != "battlefield":
        return in_graveyard(piece)
    if "tap " in _asked(question):
        return 0.1 * piece.power * piece.is_ready()
    return sacrifice_cost(board, piece)


def _found_liking(appraisal: Appraisal, act: Act | None, card: Piece) -> float:
    board, verb = appraisal.board, "to hand"
    if act is not None:
        verb = act.then if act.then and act.verb in ("search", "look", "choose") else act.verb
    if verb == "to graveyard":
        return 10.0 + worth(board, card) if card.profile.is_creature else in_graveyard(card)
    if verb == "to library" and act is not None and act.verb == verb:
        return -want(board, card)
    if card.profile.is_land:
        now = verb == "to battlefield" and board.my_turn
        only_lands = act is None or act.finds_land() or verb == "to battlefield"
        value = land_value(board, card, now)
        return 10.0 + value if only_lands else want(board, card) + 0.1 * value
    if verb == "to battlefield":
        return 10.0 + worth(board, card) + card.profile.arrives
    return want(board, card)


def _word_liking(board: Board, label: str) -> float:
    """A colour or a type, by how many of one's own cards it would serve."""
    mask = LAND_TYPES.get(label) or mask_of(COLORS.get(label.lower(), ""))
    mask = mask or (mask_of(label) if label.startswith("{") else 0)
    colors, value = 0, 0.0
    for piece in board.me.permanents:
        colors |= piece.profile.makes
    for card in board.hand + board.me.permanents:
        if any(pip & mask for pip in card.profile.price.pips):
            value += 1.0 if mask & colors else 3.0
        value += label in card.profile.subtypes and not mask
    return value


def _agrees(appraisal: Appraisal, question: Decision, memory: Memory) -> bool:
    board, topic = appraisal.board, question.topic
    me, life = board.me, _LIFE.search(_asked(question))
    loss = int(life[1]) if life is not None and "ay " in _asked(question) else 0
    if topic == "again":
        digs = any(act.verb == "look" for act in appraisal.acts)
        return digs and me.life > 10 and me.hand_size < 12 and me.library_size > 5
    if topic not in ("pay", "may"):
        return bool(question.default[0])
    if loss >= me.life:
        return False
    extra = _EXTRA.match(question.prompt)
    if topic == "pay" and question.cancellable and extra is not None:
        return _pays_extra(appraisal, extra[1], memory)
    if loss and not any(act.verb == "lose life" for act in appraisal.acts):
        return _wants_untapped(board, loss)
    if appraisal.seat != board.seat:
        return life_worth(me.life, loss) < 6  # a tax on something that it has chosen to do
    dredged = board.piece(question.source)
    if dredged is not None and "with dredge" in dredged.profile.words:
        return me.library_size > 20 and want(board, dredged) > DRAWN
    if not any(act.optional for act in appraisal.acts):
        return question.prompt != "Shuffle." or _top_is_poor(board)
    appraisal.agreeing = False
    declined = appraisal.course()
    appraisal.agreeing = True
    return appraisal.course() >= declined


def _top_is_poor(board: Board) -> bool:
    known = [want(board, card) for card in board.zone("library") if card.seat == board.seat]
    return bool(known) and max(known) < DRAWN


def _wants_untapped(board: Board, loss: int) -> bool:
    """Life that is paid with nothing resolving is for a land to enter untapped."""
    sources = board.sources(board.me)
    gain = usable(board, [*sources, ANY_MANA]) - usable(board, sources)
    return board.my_turn and 2.0 * gain > life_worth(board.me.life, loss)


def _pays_extra(appraisal: Appraisal, name: str, memory: Memory) -> bool:
    if name in _DEAR_EXTRAS:
        plain = appraisal.total()
        appraisal.ways = [*memory.ways, name]
        if appraisal.total() < plain + 1.5:
            return False
    memory.ways = [*memory.ways, name]
    return True


def _numbers(appraisal: Appraisal, question: Decision) -> list[int]:
    board = appraisal.board
    allowed: list[int] = [option.amount for option in question.options]
    least: int = question.min
    most: int = question.max
    if "life" in question.prompt and question.topic != "x":
        spare = max(least, min(most, board.me.life - 12))
        return [spare if question.topic == "amount" and not allowed else question.default[0]]
    numbers = allowed[-8:] or list(range(max(least, most - 7), most + 1))
    if question.topic == "amount":
        victims = [board.piece(ref) for ref in board.stack[-1].raw.targets] if board.stack else []
        enough = [fighter_of(one).toughness for one in victims if one and one.profile.is_creature]
        return [enough[0] if enough and enough[0] in numbers else most]
    values: list[float] = []
    for number in numbers:
        appraisal.x, appraisal.guess = number, number + 1
        values.append(appraisal.total() + 0.01 * number)
    return [numbers[place] for place in _ranked(values)[:2]]


def _colors(board: Board, question: Decision) -> list[int]:
    best = _ranked([_word_liking(board, option.label) for option in question.options])[0]
    return [question.max if place == best else 0 for place in range(len(question.options))]


def _shares(board: Board, question: Decision) -> list[int]:
    """Enough for the best of their creatures that it can kill, and the rest to the last."""
    least: int = question.min
    shares = [least] * len(question.options)
    victims = [board.piece(option.ref) for option in question.options]
    if question.topic == "combat damage":
        source = board.piece(question.source)
        if source is None or any(one is None or not one.profile.is_creature for one in victims):
            return list(question.default)  # trample has rules of its own
    values = [worth(board, one) if one and one.seat != board.seat else 0.0 for one in victims]
    for place in _ranked(values):
        victim = victims[place]
        if victim is not None and values[place] > 0 and victim.profile.is_creature:
            extra = max(0, fighter_of(victim).toughness - least)
            if question.topic == "combat damage" and source is not None:
                extra = fighter_of(source).lethal_for(fighter_of(victim))
            shares[place] += extra if extra <= question.max - sum(shares) else 0
    shares[-1] += question.max - sum(shares)
    return shares
