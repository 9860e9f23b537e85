"""Continuous effects that change the rules for a player or an object (613.11)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, unless
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Mod, Rule, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.filters import Non
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import All

_WORDS: Final[dict[RuleKey, str]] = {
    RuleKey.MAY_CAST_WITH_FLASH: "may cast, as though it had flash,",
    RuleKey.CREW_BONUS: "crews Vehicles as though its power were # greater",
    RuleKey.SADDLE_BONUS: "saddles Mounts as though its power were # greater",
    RuleKey.SPENDS_MANA_AS_ANY_TYPE: "may spend mana of any type to cast",
    RuleKey.SPENDS_MANA_AS_ANY_COLOR: "may spend mana as though it were any color to cast",
    RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES: "may spend mana as any color on abilities",
    RuleKey.ASSIGNS_NO_DAMAGE: "assigns no combat damage",
    RuleKey.ASSIGNS_TOUGHNESS: "assigns combat damage equal to its toughness",
    RuleKey.ATTACK_COST: "costs its controller {#} to attack",
    RuleKey.BLOCK_COST: "costs its controller {#} to block",
    RuleKey.CAN_ATTACK_DESPITE_DEFENDER: "can attack as though it didn't have defender",
    RuleKey.CANT_ATTACK_UNESCORTED: "can't attack unless joined by # or more",
    RuleKey.CANT_BLOCK_UNESCORTED: "can't block unless joined by # or more",
    RuleKey.MUST_ATTACK_ALONG: "attacks if able",
    RuleKey.MUST_ATTACK_WITH_ONE: "must attack with a creature if able",
    RuleKey.MUST_BE_BLOCKED_BY_SOME: "must be blocked, if able, by # or more",
    RuleKey.CANT_ACTIVATE: "can't have its activated abilities activated",
    RuleKey.CANT_DRAW: "can't draw cards",
    RuleKey.CANT_SEARCH: "can't search libraries",
    RuleKey.COMBAT_DAMAGE_CANT_BE_PREVENTED: "Combat damage can't be prevented",
    RuleKey.DAMAGE_CANT_BE_PREVENTED: "Damage can't be prevented",
    RuleKey.DOESNT_UNTAP: "doesn't untap during its controller's untap step",
    RuleKey.DRAWS_AT_MOST: "can't draw more than # each turn",
    RuleKey.EXTRA_BLOCKS: "can block # more each combat",
    RuleKey.EXTRA_DICE: "may roll an extra die and ignore the lowest",
    RuleKey.EXTRA_DIE_ONCE: "must add a die to their next roll, and ignore one of your choice",
    RuleKey.EXTRA_LANDS: "may play # more land each turn",
    RuleKey.FEWEST_BLOCKERS: "can't be blocked except by # or more creatures",
    RuleKey.GOADED: "is goaded",
    RuleKey.HEXPROOF: "has hexproof",
    RuleKey.LIFE_FLOOR: "can't be brought below # life by damage",
    RuleKey.MAY_STAY_TAPPED: "may be left tapped during its controller's untap step",
    RuleKey.MOST_ATTACKERS: "can't attack with more than # each combat",
    RuleKey.MOST_ATTACKERS_AGAINST: "can't be attacked by more than # each combat",
    RuleKey.MOST_BLOCKERS: "can't be blocked by more than # at once",
    RuleKey.MOST_BLOCKERS_IN_ALL: "can't block with more than # each combat",
    RuleKey.MUST_ATTACK: "attacks if able",
    RuleKey.MUST_BE_BLOCKED: "must be blocked if able",
    RuleKey.MUST_BE_BLOCKED_BY_ALL: "must be blocked by everything able to",
    RuleKey.MUST_BLOCK: "blocks if able",
    RuleKey.SEARCHES_TOP: "searches only the top # cards of a library",
    RuleKey.SKIPS_COMBAT: "skips each combat phase",
    RuleKey.SKIPS_DRAW: "skips each draw step",
    RuleKey.SKIPS_UNTAP: "skips each untap step",
    RuleKey.SKIPS_UPKEEP: "skips each upkeep step",
    RuleKey.NO_LEGEND_RULE: "is exempt from the legend rule",
    RuleKey.NOTHING_PHASES_IN: "Permanents can't phase in",
    RuleKey.PROTECTION: "has protection",
    RuleKey.SURVIVES_WITHOUT_LIFE: "can't lose the game for having 0 or less life",
    RuleKey.TOXIC: "gives # poison with its combat damage to a player",
    RuleKey.UNTAPS_AT_MOST: "can't untap more than # in an untap step",
    RuleKey.UNTAPS_FOR_OTHERS: "untaps during each other player's untap step",
}
_LINKS: Final[dict[RuleKey, str]] = {
    RuleKey.BLOCK_COST: "",
    RuleKey.CANT_ATTACK_UNESCORTED: "others, each",
    RuleKey.CANT_BLOCK_UNESCORTED: "others, each",
    RuleKey.DAMAGED_UNAVOIDABLY: "if it is from",
    RuleKey.MUST_ATTACK_ALONG: "whenever the attackers include",
    RuleKey.MUST_ATTACK_WITH_ONE: "against",
    RuleKey.MUST_BE_BLOCKED_BY_SOME: "creatures, each",
    RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES: "of",
    RuleKey.COMBAT_DAMAGE_CANT_BE_PREVENTED: "if it is from",
    RuleKey.DAMAGE_CANT_BE_PREVENTED: "if it is from",
    RuleKey.CANT_CAST: "",
    RuleKey.CANT_BE_BLOCKED: "by",
    RuleKey.MUST_BE_BLOCKED_BY_ALL: "that is",
    RuleKey.CANT_BE_TARGETED: "by",
    RuleKey.CANT_BE_TARGETED_BY_SPELL: "if that is",
    RuleKey.TARGETABLE_DESPITE_HEXPROOF: "by spells and abilities of",
    RuleKey.TARGETABLE_DESPITE_SHROUD: "by spells and abilities of",
    RuleKey.CANT_BE_TARGETED_BY_PLAYER: "if that is",
    RuleKey.MUST_TARGET: "",
    RuleKey.CANT_BE_TARGETED_BY_ABILITIES: "of",
    RuleKey.CANT_PLAY_LANDS: "if that is",
    RuleKey.STATIONS_BY_TOUGHNESS: "with",
    RuleKey.CAN_ATTACK_AS_THOUGH_IT_HAD_HASTE: "against",
    RuleKey.CANT_BE_ATTACHED: "by",
    RuleKey.PROTECTION: "from",
    RuleKey.HEXPROOF: "from",
    RuleKey.ATTACK_COST: "",
    RuleKey.CANT_ATTACK: "",
    RuleKey.CANT_BLOCK: "",
    RuleKey.MAY_CAST_WITH_FLASH: "",
    RuleKey.SPENDS_MANA_AS_ANY_COLOR: "",
    RuleKey.SPENDS_MANA_AS_ANY_TYPE: "",
    RuleKey.MUST_ATTACK: "against",
    RuleKey.MUST_BLOCK: "against",
    RuleKey.UNTAPS_AT_MOST: "of what is",
}


@dataclass(frozen=True)
class Ruling(Rule):
    """The rule `name`, which the engine consults through `Game.ruled` or `Game.rule_numbers`.

    `other` narrows it to a second party: the blocker for "can't be blocked", the source for
    "protection". The condition can recall the affected object as "ruled" and the second
    party as "other".
    """

    name: RuleKey
    other: Selector | None = None
    condition: Condition | None = None
    amount: Amount | None = None
    spares: Selector | None = None  # attachments that protection does not remove (702.16n)

    def key(self) -> RuleKey:
        return self.name

    def applies(self, game: Game, ctx: Ctx, ref: int, other: int = NOBODY) -> bool:
        if self.other is None and self.condition is None:
            return True
        ctx = ctx.copy()
        ctx.refs = {
            **ctx.refs,
            Memory.RULED: (ref,),
            Memory.RECIPIENT: (ref,),
            Memory.OTHER: (other,),
        }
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
        words = [_WORDS.get(self.name, self.name.value).replace("#", amount)]
        if self.amount is not None and self.name not in _WORDS:
            words.append(amount)
        if isinstance(self.other, All) and isinstance(self.other.what, Non):
            link = _LINKS.get(self.name, "as to")
            words += ["except", link, any_one(All(self.other.what.part, self.other.zone).text())]
        elif self.other is not None:
            words += [_LINKS.get(self.name, "as to"), any_one(self.other.text())]
        if self.condition is not None:
            condition = self.condition.text().replace(
                Recall(Memory.OTHER).text(), "the other party"
            )
            words.append(unless(f" if {condition}").strip())
        if self.spares is not None:
            words.append(f"(which does not remove {self.spares.text()})")
        return " ".join([word for word in words if word])
