"""What an ability's gists would be worth to the viewer, here and now."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from apnap_protocol.views import NOBODY, Gist
from apnap_sdk.bots.heuristic.fighting import Fighter, life_worth
from apnap_sdk.bots.heuristic.judge import KEYWORDS, SHACKLES, Judge
from apnap_sdk.fitting import all_fitting
from apnap_sdk.view import Card, Player

CARD: Final = 2.5
_TO_A_PLAYER: Final = {
    "draw": CARD,
    "discard": -CARD * 0.8,
    "sacrifice": -3.0,
    "scry": 0.4,
    "surveil": 0.4,
    "mill": -0.1,
    "add mana": 0.0,
    "choose": 0.0,
    "look": 0.0,
    "pay": -0.1,
    "amass": 1.5,
    "extra turns": 8.0,
    "skip next": -4.0,
}
"""For each one of the amount."""
_ONCE: Final = {"win game": 100.0, "lose game": -100.0, "crown": 4.0, "get emblem": 8.0}
_TO_A_PERMANENT: Final = {
    "destroy": -1.0,
    "exile": -1.0,
    "sacrifice": -1.0,
    "to graveyard": -1.0,
    "to library": -0.9,
    "to hand": -0.5,
    "return": -0.5,
    "lose abilities": -0.3,
    "turn face down": -0.3,
    "freeze": -0.25,
    "leave combat": -0.01,
    "transform": 0.3,
    "copy": 0.0,
    "choose": 0.0,
}
"""As a share of its worth."""
_STATS: Final = re.compile(r"([+-]\d+)/([+-]\d+)")


class Appraisal:
    """Values one ability of `source`. With `x`, that is the value of X."""

    def __init__(
        self, judge: Judge, source: Card | None, gists: Sequence[Gist], x: int = 0
    ) -> None:
        self.judge = judge
        self.view = judge.view
        self.source = source
        self.gists = gists
        self.x = x

    def total(self) -> float:
        """With the best targets, and the best mode."""
        modes = {gist.mode for gist in self.gists} - {0}
        return self.mode(0) + max([self.mode(mode) for mode in modes], default=0)

    def mode(self, mode: int) -> float:
        gists = [gist for gist in self.gists if gist.mode == mode]
        value = sum([self._untargeted(gist) for gist in gists if gist.on != "target"])
        for aim in {
            gist.slot: gist for gist in gists if gist.on == "target" and gist.fits
        }.values():
            things = [t for t in self._fitting(aim) if t.mine or not _untouchable(t)]
            value += max([self.target(aim.slot, thing) for thing in things], default=0)
        return value

    def target(self, slot: int, thing: Card | Player) -> float:
        return self.together([g for g in self.gists if g.on == "target" and g.slot == slot], thing)

    def together(self, gists: list[Gist], thing: Card | Player) -> float:
        """Changes that wear off count as one, since it is their sum that wins a fight."""
        brief = [g for g in gists if g.brief and g.verb in ("pump", "grant")]
        value = sum([self._on(gist, thing) for gist in gists if gist not in brief])
        if brief and isinstance(thing, Card) and thing.is_creature:
            value += self._trick(brief, [thing])
        return value

    def _fitting(self, gist: Gist) -> list[Card | Player]:
        return all_fitting(gist, self.view, self.source)

    def _own_permanent(self) -> Card | None:
        source = self.source
        found = self.view.find(source.raw.source) if source is not None else None
        return found if isinstance(found, Card) else source

    def _untargeted(self, gist: Gist) -> float:
        value, source = 0.3, self._own_permanent()
        if gist.on == "you":
            value = self._on(gist, self.view.me)
        elif gist.on in ("self", "attached") and source is not None:
            thing = source if gist.on == "self" else source.attached_to
            value = self.together([gist], thing) if thing is not None else 0
        elif gist.on == "each":
            things = self._fitting(gist)
            if gist.brief and gist.verb in ("pump", "grant"):
                value = self._trick([gist], [t for t in things if isinstance(t, Card)])
            else:
                value = sum([self._on(gist, thing) for thing in things])
        elif gist.on == "chosen":
            if any("in library" in words or words == ("?",) for words in gist.fits):
                gained = gist.verb in ("search", "to hand", "to battlefield", "choose")
                value = CARD * min(max(1, gist.amount), 2) if gained else 0.3  # of unseen cards
            else:
                value = max([self._on(gist, thing) for thing in self._fitting(gist)], default=0)
        elif gist.verb in ("cast now", "manifest", "create copy") or gist.detail == "may play":
            value = CARD
        return value * (0.7 if gist.maybe else 1)

    def _amount(self, gist: Gist, number: int) -> int:
        return number * self.x if gist.varies == "x" else number

    def _on(self, gist: Gist, thing: Card | Player) -> float:
        amount = self._amount(gist, gist.amount)
        if isinstance(thing, Player):
            good = _for_player(gist, thing, amount)
        elif gist.verb == "create copy":
            return self.judge.worth(thing) * (0.3 if "Legendary" in thing.face.supertypes else 1)
        elif thing.zone != "battlefield":
            return self._elsewhere(gist, thing)
        elif gist.verb == "control":
            return 0 if thing.mine else self._theft(gist, thing)
        else:
            good = self._for_permanent(gist, thing, amount)
        return good if thing.mine else -good

    def _elsewhere(self, gist: Gist, card: Card) -> float:
        worth, side = self.judge.worth(card), 1 if card.mine else -1
        if card.zone == "stack":
            return worth if gist.verb.startswith("copy") else -side * worth
        if gist.verb == "to battlefield":
            return worth
        if gist.verb == "cast now" or gist.detail in ("may play", "flashback"):
            return 0.6 * worth
        if gist.verb in ("to hand", "to library") and card.zone != "hand":
            return side * (1 + 0.5 * worth) * (1 if gist.verb == "to hand" else 0.3)
        if card.zone == "hand":
            return -side * (self.judge.want(card) * 0.6 if gist.verb != "reveal" else 0)
        return -side * 0.3

    def _theft(self, gist: Gist, card: Card) -> float:
        if not gist.brief:
            return 2 * self.judge.worth(card)
        if not (self.view.my_turn and self.view.step == "main1"):
            return 0
        foe = card.controller
        ready = [c.power for c in self.view.me.creatures if not c.tapped and not c.sick]
        guards = sum([not c.tapped and c is not card for c in foe.creatures])
        return life_worth(foe.life, sum(sorted([card.power, *ready], reverse=True)[guards:]))

    def _for_permanent(self, gist: Gist, card: Card, amount: int) -> float:
        """How good it is for the permanent's controller."""
        verb, worth = gist.verb, self.judge.worth(card)
        if verb in ("damage", "bite", "fight"):
            return self._harm(gist, card, amount)
        if verb == "fighter":
            return 0.05 * (card.power + card.toughness)
        if verb == "destroy" and card.has("indestructible"):
            return 0
        if verb in ("flicker", "phase out"):
            return self._vanishing(gist, card)
        if verb == "animate":
            return self._animation(card) if not card.is_creature else 0
        if verb == "counters" and gist.detail in ("stun", "loyalty", "shield"):
            return (
                amount * {"stun": -0.2 * worth, "loyalty": 0.8, "shield": 0.4 * worth}[gist.detail]
            )
        if verb == "to hand" and card.mine and self.judge.threat(card) >= card.toughness:
            return worth * 0.6
        if verb in _TO_A_PERMANENT:
            share = -1.0 if card.raw.token and verb == "to hand" else _TO_A_PERMANENT[verb]
            return share * worth + self._absence(card) * (share < -0.4)
        if verb == "counters" and (stats := _STATS.fullmatch(gist.detail)):
            return self._growth(card, amount * int(stats[1]), amount * int(stats[2]))
        if verb == "pump":
            return self._growth(card, amount, self._amount(gist, gist.toughness))
        if verb == "set stats" and card.is_creature:
            change = self._growth(card, amount - card.power, gist.toughness - card.toughness)
            return change * (0.2 if gist.brief else 1)
        if verb == "grant":
            return 0 if card.has(gist.detail) else KEYWORDS.get(gist.detail, 0.6)
        if verb == "equip":
            return self._equipping(card)
        if verb in ("tap", "untap", "rule"):
            return self._hindrance(gist, card)
        if verb in ("regenerate", "prevent", "replace"):
            doomed = self.judge.threat(card) >= card.toughness or self._absence(card) > worth / 2
            return worth if doomed and card.is_creature else 0.0 if gist.brief else 0.1
        return 0.0 if gist.brief else 0.5

    def _vanishing(self, gist: Gist, card: Card) -> float:
        """Leaving and coming back dodges harm, ends a token, and enters again."""
        worth, again = self.judge.worth(card), gist.verb == "flicker"
        if again and card.raw.token:
            return -worth
        if card.is_creature and self.judge.threat(card) >= card.toughness:
            return worth
        arrives = any(ability.when == "enters" for ability in card.abilities)
        return self._absence(card) + again * (CARD * arrives - sum(card.counters.values()))

    def _animation(self, card: Card) -> float:
        """Becoming a creature is worth an attack that nothing untapped could punish."""
        view, sizes = self.view, [gist for gist in self.gists if gist.verb == "set stats"]
        power = sizes[0].amount if sizes else card.face.power or 0
        toughness = sizes[0].toughness if sizes else card.face.toughness or 0
        if card.tapped or not (view.my_turn and view.step in ("main1", "begin_combat")):
            return 0
        guards = [c.power for foe in view.opponents for c in foe.creatures if not c.tapped]
        return 0.8 * power if max(guards, default=0) < toughness else 0

    def _absence(self, card: Card) -> float:
        """How much better the combat under way goes for its controller without it."""
        judge = self.judge
        if not (judge.fighting and (card.raw.blocking or card.raw.attacking != NOBODY)):
            return 0
        change = judge.combat_value(without=card.id) - judge.combat_value()
        return change if card.mine else -change

    def _harm(self, gist: Gist, card: Card, amount: int) -> float:
        judge, back = self.judge, 0.0
        if gist.verb != "damage":
            champion = self._champion()
            amount = champion.power if champion is not None else 0
            if champion is not None and gist.verb == "fight" and card.power >= champion.toughness:
                back = champion.worth
        if not card.is_creature:
            loyalty = card.counters.get("loyalty", 0)
            return -judge.worth(card) if amount >= loyalty > 0 else -0.7 * amount
        fighter = judge.fighter(card)
        if amount >= fighter.toughness and not card.has("indestructible"):
            return back - fighter.worth + self._absence(card)
        if judge.fighting:
            hurt = fighter._replace(toughness=max(1, fighter.toughness - amount))
            change = judge.combat_value(hurt) - judge.combat_value()
            back += change if card.mine else -change
        return back - 0.02 * amount

    def _champion(self) -> Fighter | None:
        """The creature of ours that would fight or bite."""
        own, source = self.view.me.creatures, self._own_permanent()
        if any(gist.verb == "fighter" and gist.on == "self" for gist in self.gists):
            own = [source] if source is not None else []
        elif self.source is not None:
            own = [card for card in own if card.id in self.source.raw.targets] or own
        return max([self.judge.fighter(card) for card in own], key=lambda f: f.power, default=None)

    def _growth(self, card: Card, power: int, toughness: int) -> float:
        if not card.is_creature:
            return 0
        fighter = self.judge.fighter(card)
        if fighter.toughness + toughness <= 0:
            return -fighter.worth
        able = 0.2 if fighter.traits & {"can't attack", "doesn't untap", "defender"} else 1
        bonus = 0.05 * fighter.worth * (1 if power + toughness > 0 else -1)
        return (0.9 * max(power, -card.power) + 0.6 * toughness + bonus) * able

    def _equipping(self, card: Card) -> float:
        source = self._own_permanent()
        host = source.attached_to if source is not None else None
        if not isinstance(host, Card):
            return 2 + 0.1 * self.judge.worth(card) + (not card.sick)
        # The host's worth includes the Equipment, so it moves only to a far better creature.
        return 0.5 * (self.judge.worth(card) - self.judge.worth(host) - 1)

    def _hindrance(self, gist: Gist, card: Card) -> float:
        view, verb, worth = self.view, gist.verb, self.judge.worth(card)
        if verb == "untap":
            return 0.1 * worth * card.tapped * (not view.my_turn)
        if verb == "rule" and not gist.brief:
            if gist.detail in self.judge.fighter(card).traits:
                return 0
            return KEYWORDS.get(gist.detail) or -SHACKLES.get(gist.detail, -0.05) * worth
        before_attacks = view.step in ("main1", "begin_combat") and not card.tapped
        if gist.detail == "doesn't untap":
            return -0.25 * worth
        if gist.detail == "can't be blocked":
            return 0.5 * card.power * (before_attacks and view.my_turn and not card.sick)
        if verb == "tap" or gist.detail in SHACKLES:
            return -0.25 * worth * (before_attacks and card.is_creature) - 0.01
        return 0.05

    def _trick(self, gists: list[Gist], cards: list[Card]) -> float:
        """A change that wears off is worth what it kills, saves or lets through."""
        judge, value, changed = self.judge, 0.0, list[Fighter]()
        power = sum([self._amount(gist, gist.amount) for gist in gists])
        toughness = sum([self._amount(gist, gist.toughness) for gist in gists])
        traits = {gist.detail for gist in gists}
        for card in [card for card in cards if card.is_creature]:
            old, threat, side = judge.fighter(card), judge.threat(card), 1 if card.mine else -1
            new = Fighter(
                old.id, old.power + power, old.toughness + toughness, old.traits | traits, old.worth
            )
            shielded = bool(traits & {"hexproof", "indestructible", "shroud"})
            if new.toughness <= 0:
                value += side * (self._absence(card) - old.worth)
            elif old.toughness <= threat and (shielded or threat < new.toughness):
                value += side * old.worth
            else:
                changed.append(new)
                attacks = card.mine and self.view.my_turn and not card.sick and not card.tapped
                early = attacks and self.view.step in ("main1", "begin_combat")
                evasion = "flying" in traits - old.traits
                value += side * 0.001 * (power + toughness + len(traits)) * old.worth
                value += early * (0.1 * power + 0.3 * evasion * old.power)
        if changed and judge.fighting:
            value += judge.combat_value(*changed) - judge.combat_value()
        return value


def _untouchable(thing: Card | Player) -> bool:
    return isinstance(thing, Card) and (thing.has("hexproof") or thing.has("shroud"))


def _for_player(gist: Gist, player: Player, amount: int) -> float:
    """How good it is for that player."""
    verb = gist.verb
    if verb in ("damage", "lose life", "bite"):
        return -life_worth(player.life, amount) * (
            1 if player.mine or player.life <= amount else 0.7
        )
    if verb == "gain life":
        return 0.6 * life_worth(player.life + amount, amount)
    if verb == "create":
        return 1 + 0.9 * amount + 0.6 * gist.toughness
    if verb == "draw" and player.library_size < amount + 3:
        return -20
    if verb == "counters":
        return amount * (-1.5 if gist.detail == "poison" else 0.4)
    if verb == "mill" and player.library_size <= amount:
        return -20
    if verb in _ONCE:
        return _ONCE[verb]
    if verb == "discard":
        amount = min(max(amount, 1), player.hand_size)
    if verb in _TO_A_PLAYER:
        return _TO_A_PLAYER[verb] * amount
    return 0.2 if gist.brief else 1.5
