"""An ability's summary, read once, with what it is worth in no position in particular."""

from __future__ import annotations

from typing import Final

from apnap_protocol.views import Cue, Gist, Proviso, Summary
from apnap_sdk.bots.heuristic.words import OTHERS, OWN, Fit, Price, read_fits

DRAWN: Final = 3.0
"""An unknown card in hand. A vanilla 2/2 on the battlefield is worth about 4."""
REMOVING: Final = frozenset({"destroy", "exile", "to library", "control", "fight", "bite"})
AIMED: Final = REMOVING | {"damage", "pump", "counter", "to hand", "grant", "flicker", "sacrifice"}
"""The verbs of a spell that is kept until there is something for it to act on."""
_GAINING: Final = frozenset({"to hand", "search", "to battlefield", "cast now", "cascade"})


class Need:
    """A proviso."""

    def __init__(self, proviso: Proviso) -> None:
        self.on: str = proviso.on
        self.fits = read_fits(proviso.fits)
        self.least: int = proviso.least
        self.detail: str = proviso.detail
        self.unless: bool = proviso.unless


class Act:
    """A gist. `then` is the verb that says where the cards that it finds go."""

    def __init__(self, gist: Gist) -> None:
        self.verb: str = gist.verb
        self.on: str = gist.on
        self.amount: int = gist.amount
        self.toughness: int = gist.toughness
        self.detail: str = gist.detail
        self.slot: int = gist.slot
        self.mode: int = gist.mode
        self.varies: str = gist.varies
        self.brief: bool = gist.brief
        self.maybe: bool = gist.maybe
        self.most: int = gist.most
        self.times: int = gist.times
        self.fits = read_fits(gist.fits)
        self.of = read_fits(gist.of)
        self.per = read_fits(gist.per)
        self.needs = [Need(proviso) for proviso in gist.provisos]
        self.then = ""
        self.optional = any(need.on == "choice" for need in self.needs)
        self.fleeting = self.brief and self.verb in ("pump", "grant")
        self.unseen = any(fit.zone == "library" for fit in self.fits) or gist.fits == (("?",),)

    def reaches(self, zone: str) -> bool:
        return any(fit.zone == zone for fit in self.fits)

    def finds_land(self) -> bool:
        return self.verb == "search" and all(_means_land(fit) for fit in self.fits)

    def fogs(self) -> bool:
        """Whether it prevents damage for a while, and to nothing in particular."""
        return self.detail == "prevent" and self.brief and self.on == "you"

    def is_aimed(self) -> bool:
        """Whether its worth depends on what is on the battlefield or the stack."""
        if self.verb not in AIMED or self.unseen or self.on not in ("target", "each"):
            return False
        return self.reaches("battlefield") or self.reaches("stack") or bool(self.of)


def _means_land(fit: Fit) -> bool:
    kinds = ("Land", "Plains", "Island", "Swamp", "Mountain", "Forest", "Desert", "Gate")
    return any(word in kinds for word in fit.has)


class Signal:
    """A cue."""

    def __init__(self, cue: Cue) -> None:
        self.event: str = cue.event
        self.own: bool = cue.own
        self.by: str = cue.by
        self.maybe: bool = cue.maybe or cue.by == "?"
        self.fits = read_fits(cue.fits)


class Skill:
    """A summary. A `spent` one gives its source up."""

    def __init__(self, summary: Summary) -> None:
        self.kind: str = summary.kind
        self.when: str = summary.when
        self.has_cost = bool(summary.cost)
        self.price = Price(summary.cost)
        self.mana: int = summary.mana
        self.acts = [Act(gist) for gist in summary.gists]
        self.pays = [Act(gist) for gist in summary.pays]
        self.signals = [Signal(cue) for cue in summary.cues]
        own = [act.verb for act in self.pays if act.on == "self"]
        self.taps = "tap" in own
        self.discards = "discard" in own
        self.spent = self.discards or "sacrifice" in own or "exile" in own
        for place, act in enumerate(self.acts):
            moves = [later.verb for later in self.acts[place + 1 :] if _moves_found(later)]
            act.then = moves[0] if moves else ""
        self.rough = rough(self.acts)

    def does(self, verb: str) -> bool:
        return any(act.verb == verb for act in self.acts)

    def on_own(self, event: str) -> bool:
        return any(signal.own and signal.event == event for signal in self.signals)


def _moves_found(act: Act) -> bool:
    return act.on == "other" and (act.verb.startswith("to ") or act.verb == "exile")


def token_worth(act: Act) -> float:
    """One token that the gist creates."""
    if act.toughness <= 0:
        return 1.2 if any("Creature" not in fit.has for fit in act.of) else 2.5
    keywords = sum([len(fit.has) - 1 for fit in act.of])
    return 0.7 + 0.9 * act.amount + 0.6 * act.toughness + 0.6 * min(keywords, 2)


def rough(acts: list[Act]) -> float:
    """With the best mode."""
    modes: dict[int, float] = {}
    for act in acts:
        share = 0.6 if act.needs else 1.0
        modes[act.mode] = modes.get(act.mode, 0.0) + _rough(act) * share
    return modes.pop(0, 0.0) + max(modes.values(), default=0.0)


def _rough(act: Act) -> float:
    verb, amount = act.verb, 3 if act.varies == "x" else act.amount
    own = act.on in ("you", "self") or (bool(act.fits) and all(fit.side == OWN for fit in act.fits))
    if verb == "draw":
        return 0.0 if act.on == "each" else DRAWN * min(amount, 2) + 0.8 * max(0, amount - 2)
    if verb == "create":
        return token_worth(act)
    if verb in ("damage", "lose life"):
        if own or (act.on == "other" and not act.fits):
            return -0.4 * amount
        return 1.5 + 0.8 * min(amount, 4) if act.reaches("battlefield") else 0.6 * amount
    if verb in ("discard", "sacrifice"):
        theirs = act.on == "target" or any(fit.side == OTHERS for fit in act.fits)
        return -1.5 * max(1, amount) if own else 3.0 if theirs or act.on == "each" else 0.0
    if verb in REMOVING and act.is_aimed() and not own:
        return 4.2
    if verb == "counter":
        return 3.4 if act.on == "target" else 0.0
    if verb == "to library" and own:
        return -1.2 * max(1, act.most) * act.reaches("hand")
    if verb in _GAINING and not (own and act.reaches("battlefield")):
        return 0.0 if act.on == "other" else DRAWN * (1.6 if act.most == 2 else 1.0)
    if verb == "pump" and act.toughness < 0:
        return min(4.2, 1.5 - 0.8 * act.toughness)
    if verb == "pump":
        return 0.45 * (abs(amount) + act.toughness)
    if verb in ("counters", "amass"):
        return 1.5 * min(amount, 2) if act.detail in ("+1/+1", "") else 0.3
    if verb in ("gain life", "scry", "add mana"):
        return 0.4 * min(amount, 4)
    return 2.0 if act.detail == "may play" else 0.0 if verb in ("pay", "look", "choose") else 0.5
