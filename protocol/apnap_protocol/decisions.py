"""Decisions, and the lists of integers ("picks") that answer them."""

from enum import StrEnum

from msgspec import Struct

from apnap_protocol.naming import NAME, is_spelt
from apnap_protocol.views import NOBODY

CANCEL = -1
"""`[CANCEL]` takes back a half-made cast or activation, and `[CANCEL, untaps]` the last tap."""
BY_HAND = 1
"""`[index, BY_HAND]` answers a priority decision and asks to pay step by step."""
REVERSIBLY = 2
"""`[index, REVERSIBLY]` uses a mana ability with priority, in a way that may be taken back."""
IDLE = "idle"
"""The topic of a decision that leaves nothing to decide, and is asked so that none can tell."""


class Kind(StrEnum):
    PRIORITY = "priority"  # [option]; the first option passes
    MULLIGAN = "mulligan"  # [0] keeps, [1] takes a mulligan; any more use a card (103.5b)
    CONFIRM = "confirm"  # [0] no, [1] yes
    MODE = "mode"  # `min` to `max` different options
    TARGET = "target"  # likewise
    CHOOSE = "choose"  # likewise
    ORDER = "order"  # every option once, first to last
    NUMBER = "number"  # [n], from `min` to `max`; if there are options, one of their amounts
    DIVIDE = "divide"  # a share for each option, each at least `min`, adding up to `max`
    ATTACK = "attack"  # pairs: an option, then an index into that option's targets
    BLOCK = "block"  # likewise; an option may appear `amount` times
    PAY = "pay"  # [option]


_PRIORITY = Kind.PRIORITY


class Option(Struct, frozen=True, array_like=True):
    """`action` is pass, land, cast, activate, mana, special or repeat; or auto, mana or spend."""

    label: str
    ref: int = NOBODY
    action: str = ""
    way: str = ""
    targets: tuple[int, ...] = ()
    amount: int = 0
    cost: str = ""  # of a way to cast, if it is not just the card's mana cost


class Decision(Struct, omit_defaults=True):
    """A question for one seat. `default` is always a legal answer; `topic` says what it is for."""

    kind: Kind
    seat: int
    prompt: str
    options: list[Option]
    default: list[int]
    min: int = 1
    max: int = 1
    source: int = NOBODY
    topic: str = ""
    cancellable: bool = False
    acts_for: int = NOBODY  # a player whom the seat controls, and whose decision it is (rule 723)
    limits: tuple[str, ...] = ()  # on a card name: types that it must have, or with "non" lack
    untaps: int = NOBODY  # the source last tapped for mana by hand, if that can be taken back


def problem(decision: Decision, picks: list[int]) -> str | None:
    """Why the picks do not have the shape that the decision asks for, if they do not."""
    kind, count = decision.kind, len(decision.options)
    if kind is _PRIORITY and len(picks) == 1 and 0 <= picks[0] < count:
        return None  # by far the commonest answer
    if picks == [CANCEL]:
        return None if decision.cancellable else "this decision cannot be cancelled"
    if len(picks) == 2 and picks[0] == CANCEL:
        return None if picks[1] == decision.untaps != NOBODY else "that cannot be untapped"
    if kind is Kind.PRIORITY and len(picks) == 2 and picks[1] in (BY_HAND, REVERSIBLY):
        picks = picks[:1]
    elif decision.topic == NAME and is_spelt(count, picks):
        return None
    elif kind is Kind.NUMBER:
        return _number_problem(decision, picks)
    elif kind is Kind.DIVIDE:
        if len(picks) != count or sum(picks) != decision.max or min(picks) < decision.min:
            return f"give {count} shares of at least {decision.min} that add up to {decision.max}"
        return None
    elif kind is Kind.ATTACK or kind is Kind.BLOCK:
        return _pairs_problem(decision.options, picks)
    if not decision.min <= len(picks) <= decision.max:
        return f"pick from {decision.min} to {decision.max} options, not {len(picks)}"
    for pick in picks:
        if not 0 <= pick < count:
            return f"there is no option {pick}"
    if len(picks) > 1 and len(set(picks)) < len(picks):
        return "an option is picked twice"
    return None


def _number_problem(decision: Decision, picks: list[int]) -> str | None:
    if len(picks) != 1 or not decision.min <= picks[0] <= decision.max:
        return f"give one number from {decision.min} to {decision.max}"
    if decision.options and all(option.amount != picks[0] for option in decision.options):
        return f"{picks[0]} is not among the numbers offered"
    return None


def _pairs_problem(options: list[Option], picks: list[int]) -> str | None:
    if len(picks) % 2:
        return "give pairs: an option, then one of its targets"
    used: dict[int, list[int]] = {}
    for index, target in zip(picks[::2], picks[1::2], strict=True):
        if not 0 <= index < len(options) or not 0 <= target < len(options[index].targets):
            return f"there is no option {index} with a target {target}"
        earlier = used.setdefault(index, [])
        if target in earlier or len(earlier) >= options[index].amount:
            return f"{options[index].label} is declared too many times"
        earlier.append(target)
    return None
