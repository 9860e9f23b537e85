"""What a player with priority may do (117.1), and why they may not do the rest."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.activating import ability_obstacle
from apnap.engine.casting.costs import is_too_new
from apnap.engine.casting.glance import (
    ability_at_a_glance,
    are_abilities_ruled,
    are_sources_ruled,
    are_spells_ruled,
    spell_at_a_glance,
)
from apnap.engine.casting.legality import SORCERY_TIMING, Obstacle, is_source_ruled, land_obstacle
from apnap.engine.casting.mana.supply import Supply, supply_of
from apnap.engine.casting.mana.ways import plain_colors
from apnap.engine.casting.shapes import kit_shape, shape_of
from apnap.engine.casting.spells import cast_obstacle
from apnap.engine.casting.total import is_mana_taxed
from apnap.engine.model.abilities import NO_COST, Activated, CastWay, Costs, Guise, Timing
from apnap.engine.model.card import Card, Layout
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import face_up, prepare_spell
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Rule
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Memo, alike, changed, walk
from apnap.engine.model.notes import Designation, Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, EXILE, LAND, NOBODY
from apnap.engine.phrases.selectors import THIS
from apnap.engine.rules.face_down import TurnFaceUp
from apnap_protocol.decisions import Option

_TWO_SIDED: Final = (Layout.SPLIT, Layout.ADVENTURE, Layout.MODAL_DFC)


_UNEXPLAINED: Final = ("", "")  # where nobody has asked why
_PLOTTED: Final = CastWay(WayToCast.PLOT, EXILE, NO_COST)


class Permission(Rule):
    """The rule "may play", on cards. Its second party is the player who may (601.3)."""

    def key(self) -> RuleKey:
        return RuleKey.MAY_PLAY

    def way(
        self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int, guise: Guise | None
    ) -> CastWay | None:
        """How the player may play this face in this guise, if they may."""
        raise NotImplementedError


class OtherCost(Rule):
    """The rule "other cost", on a player: an alternative cost for some of their spells (118.9)."""

    def key(self) -> RuleKey:
        return RuleKey.OTHER_COST

    def way(self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int) -> CastWay | None:
        raise NotImplementedError


class Offer:
    """`action` is land, cast, activate, mana or special. With an `obstacle` it is not legal."""

    __slots__ = ("ability", "action", "obj", "obstacle", "shown", "side", "way")

    def __init__(self, action: str, obj: Obj, obstacle: Obstacle | None) -> None:
        self.action = action
        self.obj = obj
        self.obstacle = obstacle
        self.side = 0
        self.way: CastWay | None = None
        self.ability: Activated | None = None
        self.shown: Option | None = None

    def option(self) -> Option:
        shown = self.shown
        if shown is None:
            shown = self.shown = self._option()
        return shown

    def _option(self) -> Option:
        """For a card, `amount` is the face; for an ability, its place among the source's."""
        obj, ability = self.obj, self.ability
        if ability is not None:
            place = kit_shape(obj.chars.kit).place_of(ability)
            label = ability.line().replace("~", obj.chars.name or "this permanent")
            return Option(label, obj.id, self.action, ability.tag or "", (), place)
        way = self.way.name.value if self.way is not None else ""
        fused = self.way is not None and self.way.name is WayToCast.FUSE
        name = obj.card.name if fused else obj.card.faces[self.side].name
        cost = "" if self.way is None else _cost_of(self.way).replace("~", name)
        return Option(name, obj.id, self.action, way, (), self.side, cost)


def _cost_of(way: CastWay) -> str:
    """As it is written, before anything raises or lowers it (601.2f)."""
    if way.cost is not None:
        return way.cost.plus(way.extra).text()
    if way.name is WayToCast.PROTOTYPE and way.guise is not None:
        return way.guise.text()
    if way.extra == NO_COST:
        return ""
    return f"its mana cost, and {way.extra.text()}"


class _Stock:
    """The commonest offers of one object, which are made again at nearly every priority."""

    def __init__(self, obj: Obj) -> None:
        self.obj = obj
        self.kit = obj.chars.kit
        self.name = obj.chars.name
        self.offers: list[Offer] = []


class _Shelf(Memo):
    def __init__(self) -> None:
        self.stocks: dict[int, _Stock] = {}

    def offer(self, action: str, obj: Obj, ability: Activated | None) -> Offer:
        """A legal one, of an ability or else of the card's first face as it is."""
        stock, chars = self.stocks.get(obj.id), obj.chars
        if (
            stock is None
            or stock.obj is not obj
            or stock.kit is not chars.kit
            or stock.name is not chars.name
        ):
            stock = self.stocks[obj.id] = _Stock(obj)
        for offer in stock.offers:
            if offer.ability is ability:
                return offer
        offer = Offer(action, obj, None)
        offer.ability = ability
        stock.offers.append(offer)
        return offer


def _shelf_of(game: Game) -> _Shelf:
    """It is thrown away now and then, as most of its objects have gone."""
    shelf = game.listings.get(NOBODY)
    if isinstance(shelf, _Shelf) and len(shelf.stocks) < 2 * len(game.objects):
        return shelf
    made = game.listings[NOBODY] = _Shelf()
    return made


class Offers:
    """Collects a player's offers. With `explain`, it keeps the illegal ones too."""

    __slots__ = (
        "explain",
        "found",
        "game",
        "main",
        "plain_abilities",
        "plain_spells",
        "ruled_sources",
        "seat",
        "shelf",
        "sources",
    )

    def __init__(self, game: Game, seat: int, *, explain: bool = False) -> None:
        self.game = game
        self.seat = seat
        self.explain = explain
        self.main = game.sorcery_timing(seat)
        self.found: list[Offer] = []
        self.sources: Supply | None = None
        self.shelf = _shelf_of(game)
        ruled = bool(game.index.rules)
        self.ruled_sources = ruled and are_sources_ruled(game)
        self.plain_spells = not (explain or (ruled and are_spells_ruled(game, seat)))
        self.plain_abilities = not (explain or (ruled and are_abilities_ruled(game, seat)))

    def supply(self) -> Supply:
        if self.sources is None:
            self.sources = supply_of(self.game, self.seat)
        return self.sources

    def collect(self) -> list[Offer]:
        """Everything but mana abilities."""
        game, seat = self.game, self.seat
        rules = game.index.rules
        thorough = (
            self.main
            or self.explain
            or RuleKey.MAY_CAST_WITH_FLASH in rules
            or RuleKey.OTHER_COST in rules
        )
        for card in game.players[seat].hand:
            chars = card.chars
            if thorough or chars.is_instant_speed() or chars.kit.ways or len(card.card.faces) > 1:
                self._add_card(card, plainly=True)
        for card in game.command:
            if card.owner == seat and game.is_commander(card):
                self._add_card(card, plainly=True)
        if game.roaming or game.cache.off_battlefield:
            for card in game.players[seat].graveyard:
                if card.chars.kit.ways:
                    self._add_card(card, plainly=False)
        for card in game.exile:
            if card.owner == seat and (card.chars.kit.ways or _is_set_aside(card)):
                self._add_exiled(card)
        if game.notes and Note.FACE_DOWN_PERMANENTS in game.notes:
            self._add_face_down()
        if game.notes and Note.PREPARED_PERMANENTS in game.notes:
            for obj in game.battlefield:
                if obj.controller == seat and Designation.PREPARED in obj.notes:
                    self._add_prepared(obj)
        if Note.COMPANION in game.players[seat].notes:
            self._add_companion()
        if RuleKey.MAY_PLAY in rules:
            self._add_permitted()
        for obj in game.index.active:
            for ability in obj.chars.kit.activated:
                if ability.zone & obj.zone and (
                    obj.controller == seat or ability.activation.anyone
                ):
                    self._add_ability("special" if ability.special else "activate", obj, ability)
        return self.found

    def has_mana_trick(self) -> bool:
        """Whether a mana ability could be worth activating for something other than its mana."""
        game = self.game
        for obj in game.index.makers:
            if obj.controller == self.seat:
                for ability in obj.chars.kit.mana:
                    if plain_colors(ability) or not ability.zone & obj.zone:
                        continue
                    if _is_trick(game, ability):
                        if self._ability_obstacle(obj, ability) is None:
                            return True
        return False

    def add_mana_abilities(self) -> None:
        rules = self.game.index.rules
        plain = RuleKey.CANT_ACTIVATE not in rules and not (
            RuleKey.COST in rules and is_mana_taxed(self.game, self.seat)
        )
        for obj in self.game.index.makers:
            if obj.controller != self.seat:
                if obj.chars.kit.shares_mana:
                    for ability in obj.chars.kit.mana:
                        if ability.activation.anyone:
                            self._add_ability("mana", obj, ability)
                continue
            for ability in obj.chars.kit.mana:
                if plain and plain_colors(ability) and obj.zone == BATTLEFIELD and not self.explain:
                    if not (obj.tapped or is_too_new(self.game, obj)):
                        self.found.append(self.shelf.offer("mana", obj, ability))
                elif ability.zone & obj.zone:
                    self._add_ability("mana", obj, ability)

    def _add_ability(self, action: str, obj: Obj, ability: Activated) -> None:
        obstacle = self._ability_obstacle(obj, ability)
        if obstacle is None and not obj.face_down:
            self.found.append(self.shelf.offer(action, obj, ability))
        elif obstacle is None or self.explain:
            offer = Offer(action, obj, obstacle)
            offer.ability = ability
            self.found.append(offer)

    def _ability_obstacle(self, obj: Obj, ability: Activated) -> Obstacle | None:
        game = self.game
        slow = ability.activation.timing is Timing.SORCERY or ability.tag is Tag.LOYALTY
        if slow and not (self.main or RuleKey.MAY_ACTIVATE_ANY_TIME in game.index.rules):
            return SORCERY_TIMING
        if self.plain_abilities:
            if obj.tapped and shape_of(ability).taps:
                return _UNEXPLAINED
            ruled = self.ruled_sources and is_source_ruled(game, obj)
            verdict = ability_at_a_glance(game, self.supply(), obj, ability, ruled=ruled)
            if verdict is not None:
                return None if verdict else _UNEXPLAINED
        return ability_obstacle(game, self.supply(), obj, ability)

    def _add_face_down(self) -> None:
        """Rules 702.37e and 701.40b."""
        for obj in self.game.battlefield:
            if obj.face_down and obj.controller == self.seat:
                if self.game.ruled(RuleKey.CANT_BE_TURNED_FACE_UP, obj.id):
                    continue
                face = obj.card.faces[0]
                for ability in face_up(obj).chars().kit.activated:
                    if ability.tag is Tag.FACE_UP:
                        self._add_ability("special", obj, ability)
                if (
                    Designation.MANIFESTED in obj.notes
                    and face.types & CREATURE
                    and face.cost is not None
                ):
                    line = f"{face.cost.text()}: Turn this face-down permanent face up."
                    paid = Costs(ManaCost(face.cost.generic, face.cost.pips))
                    action = Activated(paid, TurnFaceUp(THIS), special=True, printed=line)
                    self._add_ability("special", obj, changed(action, tag=Tag.FACE_UP))

    def _add_companion(self) -> None:
        """Rule 116.2g."""
        for card in self.game.lookup([self.game.players[self.seat].notes[Note.COMPANION]]):
            for ability in card.chars.kit.activated:
                if ability.tag is Tag.COMPANION:
                    self._add_ability("special", card, ability)

    def _add_prepared(self, obj: Obj) -> None:
        """Rule 722.3c. A copy of a preparation card is offered as if it were that card."""
        spell = prepare_spell(obj)
        if spell is not None:
            if spell is not obj.card.faces[-1]:
                obj = obj.clone()
                obj.card = Card(obj.chars.name, (obj.chars.face, spell), Layout.PREPARE)
            self._add_play(obj, 1, None)

    def _add_exiled(self, card: Obj) -> None:
        if (
            self.main
            and card.notes.get(Designation.PLOTTED, self.game.turn.number) < self.game.turn.number
        ):
            for side in sides_of(card):
                if not card.card.faces[side].types & LAND:
                    self._add_play(card, side, _PLOTTED)  # 702.170d
        if not card.face_down or Designation.FORETOLD in card.notes:
            self._add_card(card, plainly=False)

    def _add_card(self, card: Obj, *, plainly: bool) -> None:
        if len(card.card.faces) == 1 and card.chars is card.printed and not card.chars.kit.ways:
            if plainly and not card.face_down and RuleKey.OTHER_COST not in self.game.index.rules:
                self._add_play(card, 0, None)
                return
        for side in sides_of(card):
            own = own_ways(card, side)
            if plainly:
                self._add_ways(card, side, None, own)
            for way in own:
                if way.zone & card.zone and way.allowed(self.game, Ctx(card.id, self.seat)):
                    self._add_ways(card, side, way, own)

    def _add_permitted(self) -> None:
        game = self.game
        for ref, bounds in game.index.rules[RuleKey.MAY_PLAY].items():
            for card in game.lookup([ref]):
                for side in sides_of(card):
                    for guise in guises_of(card, side):
                        permissions = [
                            bound.node.way(game, bound.ctx, card, side, self.seat, guise)
                            for bound in bounds
                            if isinstance(bound.node, Permission)
                        ]
                        for permission in dict.fromkeys(permissions):
                            if permission is not None:
                                self._add_under(card, side, permission, guise)

    def _add_under(self, card: Obj, side: int, permission: CastWay, guise: Guise | None) -> None:
        for way in ways_under(self.game, self.seat, card, side, permission, guise):
            self._add_play(card, 1 if way.back_face else side, way)

    def _add_ways(self, card: Obj, side: int, way: CastWay | None, own: list[CastWay]) -> None:
        if way is None or not way.provisos.using:
            self._add_play(card, 1 if way is not None and way.back_face else side, way)
        if own or RuleKey.OTHER_COST in self.game.index.rules:
            for other in _alternatives(self.game, self.seat, card, side, way):
                self._add_play(card, 1 if other.back_face else side, other)

    def _add_play(self, card: Obj, side: int, way: CastWay | None) -> None:
        if card.card.faces[side].types & LAND and (way is None or way.guise is None):
            if not (self.main or self.explain):
                return
            action, obstacle = "land", land_obstacle(self.game, self.seat, card, side)
        else:
            action, obstacle = "cast", self._cast_obstacle(card, side, way)
        if obstacle is None and way is None and not side:
            self.found.append(self.shelf.offer(action, card, None))
        elif obstacle is None or self.explain:
            offer = Offer(action, card, obstacle)
            offer.side, offer.way = side, way
            self.found.append(offer)

    def _cast_obstacle(self, card: Obj, side: int, way: CastWay | None) -> Obstacle | None:
        game, supply = self.game, self.supply()
        if card.chars.kit.mana and card.zone != BATTLEFIELD:
            supply = supply.without(card)  # by 601.2g it has left the zone where it makes mana
        if self.plain_spells:
            verdict = spell_at_a_glance(game, supply, card, side, way, main=self.main)
            if verdict is False:
                return _UNEXPLAINED
            if verdict and not game.rules_on(RuleKey.CANT_CAST, self.seat):
                return None
        return cast_obstacle(game, supply, card, side, way)


def gives_up_a_card(ability: Activated) -> bool:
    """Whether its cost sacrifices, discards or exiles something, rather than taps it."""
    return any(part.reluctance() >= 2 for part in ability.cost.parts)


def _is_trick(game: Game, ability: Activated) -> bool:
    """A Treasure is none while there is nothing to respond to, no combat, and nothing to notice."""
    facts = ability.facts
    if facts.welcome is None:
        effects = [node for node in walk(ability.effect) if isinstance(node, Effect)]
        facts.welcome = any(effect.is_welcome() for effect in effects)
    if facts.welcome:
        return True
    if not gives_up_a_card(ability):
        return False
    return bool(game.stack or game.combat.attackers or EventKind.MOVE in game.index.triggers)


def _is_set_aside(card: Obj) -> bool:
    """Whether a card in exile is there to be cast later."""
    return any(isinstance(key, Designation) for key in card.notes)


def sides_of(card: Obj) -> range:
    """The faces as which a card can be played."""
    return range(len(card.card.faces) if card.card.layout in _TWO_SIDED else 1)


def own_ways(card: Obj, side: int) -> list[CastWay]:
    """Those printed on a face, and any that the card has gained."""
    printed = card.card.faces[side].chars().kit.ways
    if card.chars is card.printed:
        return printed
    return printed + [way for way in card.chars.kit.ways if way not in card.printed.kit.ways]


def guises_of(card: Obj, side: int) -> list[Guise | None]:
    """None for the face as it is, then whatever else it can be cast as (601.3e)."""
    guises: list[Guise | None] = [None]
    for way in own_ways(card, side):
        if way.guise not in guises:
            guises.append(way.guise)
    return guises


def ways_under(
    game: Game, seat: int, card: Obj, side: int, permission: CastWay, guise: Guise | None
) -> list[CastWay]:
    """The ways to use a permission that give the spell this guise."""
    ways = [] if permission.provisos.using else [permission]
    ways += _alternatives(game, seat, card, side, permission)
    return [way for way in ways if alike(way.guise, guise)]


def _alternatives(
    game: Game, seat: int, card: Obj, side: int, permission: CastWay | None
) -> list[CastWay]:
    """The card's alternative costs under a permission. Only one can apply (118.9a)."""
    ctx, own = Ctx(card.id, seat), own_ways(card, side)
    if permission is not None and permission.provisos.using:
        named = [
            way for way in own if way.name == permission.provisos.using and way.allowed(game, ctx)
        ]
        return [permission.combined(way) for way in named]
    usable = [way for way in own if not way.zone and way.allowed(game, ctx)]
    for bound in game.rules_on(RuleKey.OTHER_COST, seat):
        if isinstance(bound.node, OtherCost):
            way = bound.node.way(game, bound.ctx, card, side, seat)
            usable += [way] if way is not None and way not in usable else []
    if permission is None:
        return usable
    if permission.name is not WayToCast.FUSE:  # 702.102a: any cast from the hand may be fused
        usable += [way for way in own if way.name is WayToCast.FUSE and way.zone & card.zone]
    usable = [way for way in usable if not (permission.is_alternative() and way.is_alternative())]
    return [permission.combined(way) for way in usable]


def why_not(game: Game, seat: int) -> list[tuple[Option, Obstacle]]:
    """Each card and ability of the player's that is not offered now, with the cause."""
    offers = Offers(game, seat, explain=True)
    offers.collect()
    offers.add_mana_abilities()
    return [(offer.option(), offer.obstacle) for offer in offers.found if offer.obstacle]
