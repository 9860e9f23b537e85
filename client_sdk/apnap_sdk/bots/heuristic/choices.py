"""Every decision but priority and combat."""

from __future__ import annotations

from apnap_protocol.decisions import Kind
from apnap_protocol.naming import NAME
from apnap_sdk.bots.heuristic.effects import Appraisal
from apnap_sdk.bots.heuristic.judge import Judge, needs
from apnap_sdk.bots.heuristic.plays import gists_of
from apnap_sdk.decision import Answer, Decision, Option
from apnap_sdk.view import Card, View

_LOSSES = ("discard", "sacrifice", "bottom", "cost", "devour", "scry", "surveil")
_COLOR_WORDS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}


def wants_mulligan(view: View, taken: int) -> bool:
    lands = sum([card.is_land for card in view.hand])
    spells = len(view.hand) - lands
    return taken < 2 and (lands < 2 or spells < (2 if not taken else 1))


def choose(judge: Judge, decision: Decision) -> Answer:
    kind, source = decision.kind, decision.source
    notes = source.raw.notes if source is not None else ()
    x = next((int(note[4:]) for note in notes if note.startswith("X = ")), 0)
    appraisal = Appraisal(judge, source, gists_of(source) if source is not None else [], x)
    if kind is Kind.TARGET:
        return _targets(appraisal, decision)
    if kind is Kind.MODE:
        return _best(decision, [appraisal.mode(option.amount) for option in decision.options])
    if decision.topic == NAME:
        return _name(appraisal, decision)
    if kind is Kind.CHOOSE:
        return _best(decision, [_liking(appraisal, decision, o) for o in decision.options])
    if decision.topic == "assist":
        return decision.default
    if decision.topic == "amount" and "life" in decision.prompt:
        return decision.number(max(decision.min, min(decision.max, judge.view.me.life - 12)))
    if kind is Kind.NUMBER:
        life = "life" in decision.prompt and decision.topic != "x"
        return decision.default if life else decision.number(decision.max)
    if kind is Kind.CONFIRM:
        return decision.confirm(_agrees(appraisal, decision))
    if kind is Kind.DIVIDE and decision.topic != "combat damage":
        return _shares(decision)
    return decision.default


def _best(decision: Decision, values: list[float]) -> Answer:
    """The least that must be picked, and any more that are worth having."""
    ranked = sorted(decision.options, key=lambda option: -values[option.index])
    more = [option for option in ranked[decision.min : decision.max] if values[option.index] > 0]
    return decision.pick(ranked[: decision.min] + more)


def _targets(appraisal: Appraisal, decision: Decision) -> Answer:
    number = decision.topic.removeprefix("target ")
    slot = int(number) if number.isdigit() else 0
    things = [option.subject for option in decision.options]
    values = [appraisal.target(slot, thing) if thing is not None else 0 for thing in things]
    if decision.cancellable and decision.min and max(values) < -2:
        return decision.cancel  # the summary promised a better target than there is
    return _best(decision, values)


def _name(appraisal: Appraisal, decision: Decision) -> Answer:
    """The commonest card in hand, for a source that shows one's own cards; else one of theirs."""
    if not any(gist.verb == "look" and gist.on == "chosen" for gist in appraisal.gists):
        return decision.default
    held = [card.name for card in appraisal.view.hand]
    return max(decision.options, key=lambda option: held.count(option.label)).answer


def _liking(appraisal: Appraisal, decision: Decision, option: Option) -> float:
    judge, thing = appraisal.judge, option.subject
    if thing is None:
        color = _COLOR_WORDS.get(option.label.lower(), option.label.strip("{}"))
        own = judge.view.hand + judge.view.me.battlefield
        fans = [color in needs(card) or option.label in card.face.subtypes for card in own]
        return sum(fans) + 0.5 * (option.index in decision.raw.default)
    if not isinstance(thing, Card):
        return -1 if thing.mine else 1
    worth = judge.worth(thing) if thing.zone == "battlefield" else judge.want(thing)
    if decision.topic in ("scry", "surveil"):
        return 2.5 - worth if thing.mine else worth - 2.5
    if decision.topic in _LOSSES:
        return -worth if thing.mine else worth
    chosen = [gist for gist in appraisal.gists if gist.on == "chosen"]
    if chosen and thing.zone == "battlefield":
        return appraisal.together(chosen[:1], thing)
    return worth


def _agrees(appraisal: Appraisal, decision: Decision) -> bool:
    if decision.topic == "pay":
        return "life" not in decision.prompt or appraisal.view.me.life > 10
    if decision.topic == "again":
        digs = any(gist.verb == "look" for gist in appraisal.gists)
        return (
            digs
            and appraisal.view.me.life > 10
            and len(appraisal.view.hand) < 12
            and appraisal.view.me.raw.library > 5
        )
    source = decision.source
    if decision.topic == "may" and source is not None and source.mine:
        optional = [gist for gist in appraisal.gists if gist.maybe and gist.on != "target"]
        return Appraisal(appraisal.judge, source, optional).total() >= 0
    return decision.default == decision.confirm(True)


def _shares(decision: Decision) -> Answer:
    """Enough for each of their creatures in turn, and the rest to the last."""
    shares = [decision.min] * len(decision.options)
    for option in decision.options:
        card = option.subject
        if isinstance(card, Card) and not card.mine:
            extra = max(0, card.toughness - card.damage - decision.min)
            shares[option.index] += min(extra, decision.max - sum(shares))
    shares[-1] += decision.max - sum(shares)
    return decision.divide(shares)
