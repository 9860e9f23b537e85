"""Continuous effects that change the rules for a player or an object (613.11)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, unless
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Mod, Rule, Selector
from apnap.engine.model.terms import NOBODY
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.filters import Non
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import All

_WORDS: Final = {
    "may cast with flash": "may cast, as though it had flash,",
    "crew bonus": "crews Vehicles as though its power were # greater",
    "saddle bonus": "saddles Mounts as though its power were # greater",
    "spends mana as any type": "may spend mana of any type to cast",
    "spends mana as any color": "may spend mana as though it were any color to cast",
    "assigns no damage": "assigns no combat damage",
    "assigns toughness": "assigns combat damage equal to its toughness",
    "attack cost": "costs its controller {#} to attack",
    "block cost": "costs its controller {#} to block",
    "can attack despite defender": "can attack as though it didn't have defender",
    "can't activate": "can't have its activated abilities activated",
    "can't draw": "can't draw cards",
    "can't search": "can't search libraries",
    "combat damage can't be prevented": "Combat damage can't be prevented",
    "damage can't be prevented": "Damage can't be prevented",
    "doesn't untap": "doesn't untap during its controller's untap step",
    "extra blocks": "can block # more each combat",
    "extra dice": "may roll an extra die and ignore the lowest",
    "extra lands": "may play # more land each turn",
    "fewest blockers": "can't be blocked except by # or more creatures",
    "goaded": "is goaded",
    "hexproof": "has hexproof",
    "life floor": "can't be brought below # life by damage",
    "may stay tapped": "may be left tapped during its controller's untap step",
    "most attackers": "can't attack with more than # each combat",
    "most attackers against": "can't be attacked by more than # each combat",
    "most blockers": "can't be blocked by more than # at once",
    "most blockers in all": "can't block with more than # each combat",
    "must attack": "attacks if able",
    "must be blocked": "must be blocked if able",
    "must be blocked by all": "must be blocked by everything able to",
    "must block": "blocks if able",
    "skips combat": "skips each combat phase",
    "skips draw": "skips each draw step",
    "skips untap": "skips each untap step",
    "skips upkeep": "skips each upkeep step",
    "no legend rule": "is exempt from the legend rule",
    "protection": "has protection",
    "survives without life": "can't lose the game for having 0 or less life",
    "toxic": "gives # poison with its combat damage to a player",
    "untaps at most": "can't untap more than # in an untap step",
    "untaps for others": "untaps during each other player's untap step",
}
_LINKS: Final = {
    "block cost": "",
    "combat damage can't be prevented": "if it is from",
    "damage can't be prevented": "if it is from",
    "can't cast": "",
    "can't be blocked": "by",
    "must be blocked by all": "that is",
    "can't be targeted": "by",
    "can't be attached": "by",
    "protection": "from",
    "hexproof": "from",
    "attack cost": "",
    "can't attack": "",
    "can't block": "",
    "may cast with flash": "",
    "spends mana as any color": "",
    "spends mana as any type": "",
    "must attack": "against",
    "must block": "against",
    "untaps at most": "of what is",
}


@dataclass(frozen=True)
class Ruling(Rule):
    """The rule `name`, which the engine consults through `Game.ruled` or `Game.rule_numbers`.

    `other` narrows it to a second party: the blocker for "can't be blocked", the source for
    "protection". The condition can recall the affected object as "ruled" and the second
    party as "other". A test holds every name in use to one that the engine consults.
    """

    name: str
    other: Selector | None = None
    condition: Condition | None = None
    amount: Amount | None = None

    def key(self) -> str:
        return self.name

    def applies(self, game: Game, ctx: Ctx, ref: int, other: int = NOBODY) -> bool:
        if self.other is None and self.condition is None:
            return True
        ctx = ctx.copy()
        ctx.refs = {**ctx.refs, "ruled": (ref,), "recipient": (ref,), "other": (other,)}
        if self.other is not None and not self.other.includes(game, ctx, other):
            return False
        return self.condition is None or self.condition.holds(game, ctx)

    def number(self, game: Game, ctx: Ctx) -> int:
        return self.amount.value(game, ctx) if self.amount is not None else 1

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        if self.amount is None:
            return self
        return Ruling(self.name, self.other, self.condition, Num(self.amount.value(game, ctx)))

    def text(self) -> str:
        amount = self.amount.text() if self.amount is not None else "1"
        words = [_WORDS.get(self.name, self.name).replace("#", amount)]
        if self.amount is not None and self.name not in _WORDS:
            words.append(amount)
        if isinstance(self.other, All) and isinstance(self.other.what, Non):
            link = _LINKS.get(self.name, "as to")
            words += ["except", link, any_one(All(self.other.what.part, self.other.zone).text())]
        elif self.other is not None:
            words += [_LINKS.get(self.name, "as to"), any_one(self.other.text())]
        if self.condition is not None:
            condition = self.condition.text().replace(Recall("other").text(), "the other party")
            words.append(unless(f" if {condition}").strip())
        return " ".join([word for word in words if word])
