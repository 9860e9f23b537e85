"""The ways in which rules ask a player something. A question with one answer is not asked."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import NOBODY
from apnap_protocol.decisions import IDLE, Decision, Kind, Option

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


def ask(
    game: Game, decision: Decision, check: Callable[[list[int]], str | None] | None = None
) -> Play[list[int]]:
    """`check` names what is wrong with an answer of the right shape, if anything is."""
    while True:
        if game.players[decision.seat].lost:
            seat = yield from _stand_in(game, decision)
            if seat == NOBODY:
                return [0] if decision.kind is Kind.CONFIRM else decision.default  # 800.4f
            decision = replace(decision, seat=seat)
        game.check = check
        picks = yield decision
        game.check = None
        if not game.players[decision.seat].lost:
            return picks


def _stand_in(game: Game, decision: Decision) -> Play[int]:
    """Who chooses for a player who has left; NOBODY if the choice has left with them."""
    gone, source = decision.seat, decision.source
    objects = [game.objects[o.ref] for o in decision.options if o.ref in game.objects]
    if (
        decision.kind is Kind.CONFIRM
        or decision.topic in (IDLE, "mana")
        or (objects and all(gone in (obj.owner, obj.controller) for obj in objects))
    ):
        return NOBODY
    if source not in game.objects:
        return (
            game.next_player(gone) if objects and decision.kind is Kind.CHOOSE else NOBODY
        )  # 800.4h
    controller = game.controller_of(source)
    if game.players[controller].lost or (game.proposing and decision.topic == "cost"):
        return NOBODY
    prompt, others = f"Choose who chooses for ${gone}", game.opponents(controller)
    (seat,) = yield from pick_refs(game, controller, prompt, others, source=source)  # 800.4g
    return seat


def cover(game: Game, seat: int, source: int = NOBODY) -> Play[None]:
    """Stands in for a question that other hidden cards might have raised (400.2).

    Nobody else sees a proposal that can still be taken back, so that needs none.
    """
    if Note.COVERED in game.notes and (game.revealed or not game.proposing):
        prompt, options = "You have nothing to choose", [Option("Continue")]
        yield from ask(game, Decision(Kind.CHOOSE, seat, prompt, options, [0], 1, 1, source, IDLE))


def confirm(
    game: Game, seat: int, prompt: str, source: int = NOBODY, topic: str = "may"
) -> Play[bool]:
    """Yes or no. The default is yes, unless the topic is "pay", "again" or "band"."""
    options = [Option("No"), Option("Yes")]
    default = [int(topic not in ("pay", "again", "band"))]
    decision = Decision(Kind.CONFIRM, seat, prompt, options, default, 1, 1, source, topic)
    picks = yield from ask(game, decision)
    return picks[0] == 1


def decline(game: Game, seat: int, prompt: str, source: int) -> Play[None]:
    """A payment that cannot be made. Like any question with one answer, it is seldom asked."""
    if game.ask_forced:
        options = [Option("No"), Option("Yes")]
        decision = Decision(Kind.CONFIRM, seat, prompt, options, [0], 1, 1, source, "pay")
        yield from ask(game, decision, lambda picks: "it cannot be paid" if picks[0] else None)


def pick(
    game: Game,
    seat: int,
    prompt: str,
    options: list[Option],
    least: int = 1,
    most: int = 1,
    source: int = NOBODY,
    topic: str = "",
    kind: Kind = Kind.CHOOSE,
) -> Play[list[int]]:
    """Indexes of `least` to `most` options, or of as many as there are."""
    most = min(most, len(options))
    least = min(least, most)
    forced = game.ask_forced and (most > 0 or kind is Kind.TARGET)
    if not forced and (most <= 0 or least == len(options)):
        return list(range(most))
    default = list(range(least if topic in ("scry", "surveil") else most))
    decision = Decision(kind, seat, prompt, options, default, least, most, source, topic)
    return (yield from ask(game, decision))


def pick_refs(
    game: Game,
    seat: int,
    prompt: str,
    refs: list[int],
    least: int = 1,
    most: int = 1,
    source: int = NOBODY,
    topic: str = "",
    kind: Kind = Kind.CHOOSE,
) -> Play[list[int]]:
    """Choose among players or objects. The chooser is shown any that are in hidden zones."""
    options = [Option(game.name_of(ref), ref) for ref in refs]
    if kind is Kind.CHOOSE and (least >= len(refs) or most <= 0):
        yield from cover(game, seat, source)  # other cards might have left a choice
    picks = yield from pick(game, seat, prompt, options, least, most, source, topic, kind)
    return [refs[index] for index in picks]


def pick_word(
    game: Game, seat: int, prompt: str, words: list[str], source: int = NOBODY, topic: str = ""
) -> Play[int]:
    """The index of one of `words`."""
    picks = yield from pick(game, seat, prompt, [Option(w) for w in words], 1, 1, source, topic)
    return picks[0]


def order(
    game: Game, seat: int, prompt: str, options: list[Option], topic: str, source: int = NOBODY
) -> Play[list[int]]:
    """Every index once, first to last."""
    count = len(options)
    default = list(range(count))
    alike = all(option.label == options[0].label for option in options)
    if count < 2 or (alike and topic != "triggers" and not game.ask_forced):
        if count > 1 and topic == "library":
            yield from cover(game, seat, source)
        return default
    decision = Decision(Kind.ORDER, seat, prompt, options, default, count, count, source, topic)
    return (yield from ask(game, decision))


def number(
    game: Game, seat: int, prompt: str, allowed: list[int], source: int = NOBODY, topic: str = ""
) -> Play[int]:
    """One of the `allowed` numbers, which are in ascending order."""
    least, most = allowed[0], allowed[-1]
    if least == most and not game.ask_forced:
        return least
    gaps = most - least + 1 != len(allowed)
    options = [Option(str(n), amount=n) for n in allowed] if gaps else []
    decision = Decision(Kind.NUMBER, seat, prompt, options, [least], least, most, source, topic)
    picks = yield from ask(game, decision)
    return picks[0]


def divide(
    game: Game, seat: int, prompt: str, refs: list[int], total: int, source: int
) -> Play[list[int]]:
    """Shares of `total`, at least one each (601.2d)."""
    default = [total - len(refs) + 1] + [1] * (len(refs) - 1)
    if (len(refs) == 1 or total == len(refs)) and not game.ask_forced:
        return default
    options = [Option(game.name_of(ref), ref) for ref in refs]
    decision = Decision(Kind.DIVIDE, seat, prompt, options, default, 1, total, source, "divide")
    return (yield from ask(game, decision))
