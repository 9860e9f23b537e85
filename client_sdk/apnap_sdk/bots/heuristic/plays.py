"""What to do with priority: a land, then the spells that use the mana best, each in its time."""

from __future__ import annotations

from typing import Final

from apnap_protocol.decisions import Option
from apnap_sdk.bots.heuristic.board import Board, Piece, Scope
from apnap_sdk.bots.heuristic.effects import Appraisal
from apnap_sdk.bots.heuristic.fighting import CANT_ATTACK, DEADLY, HASTE, life_worth
from apnap_sdk.bots.heuristic.lands import land_value
from apnap_sdk.bots.heuristic.outcomes import sacrifice_cost
from apnap_sdk.bots.heuristic.skills import DRAWN, Act, Skill
from apnap_sdk.bots.heuristic.words import UNBLOCKED, Price, covers, mask_of
from apnap_sdk.bots.heuristic.worth import another_land, displaced, is_doomed, want, worth

AT_ONCE: Final = 50.0
"""The value of a land, or of fetching one, which comes before any plan for the mana."""
UNTIMELY: Final = -20.0
_FACE_DOWN: Final = ("morph", "megamorph", "disguise")
_SHORT_STAY: Final = {"evoke": 0.0, "warp": 0.15, "dash": 0.5, "blitz": 0.6, "impending": 0.4}
"""How much of a permanent these ways of casting leave."""
_MOST_WEIGHED: Final = 7
_MOST_WATCHERS: Final = 40
_NOTHING: Final = Price("")


class Play:
    """One option. It is worth making if its `value` is above 0; `rank` compares it with others."""

    def __init__(self, index: int, piece: Piece) -> None:
        self.index = index  # below 0, it stands for keeping mana back
        self.piece = piece
        self.value = UNTIMELY
        self.rank = 0.0
        self.mana = 0
        self.pips: list[int] = []
        self.order = 0  # the highest of a plan comes first
        self.can_wait = False  # for the end of an opponent's turn
        self.pain = 0.0  # of the life that its mana takes
        self.after_combat = False
        self.aims: dict[int, float] = {}
        self.way = ""

    def costs(self, board: Board, price: Price, more: int) -> int:
        """Returns X. It is on offer, so something makes up for any mana that seems lacking."""
        have = board.mana()
        x = max(0, have - price.total - more) // price.xs if price.xs else 0
        self.mana = min(price.total + more + x * price.xs, have)
        self.pips = price.pips if covers(board.sources(board.me), price.pips) else []
        life = board.pain(self.mana)
        for pip in price.phyrexian:
            life += 0 if self.mana < have and covers(board.sources(board.me), [pip]) else 2
        self.pain = 0.7 * life_worth(board.me.life, life)
        return x

    def is_worth(self, value: float, card: float = 0.0) -> None:
        """`card` is what the card would be worth if it were kept."""
        value -= self.pain
        self.value = value - card
        self.rank = value + min(value, 0.6 * self.mana)


def weigh(board: Board, index: int, option: Option, piece: Piece) -> Play:
    play = Play(index, piece)
    action: str = option.action
    play.way = option.way
    if action == "land":
        _land(board, play, option.amount)
    elif action == "cast":
        _spell(board, play, option.amount)
    else:
        _ability(board, play, option.amount, action == "special")
    return play


def best_plan(board: Board, plays: list[Play]) -> list[Play]:
    """The plays that do most with the mana, in order."""
    good = sorted([play for play in plays if play.value > 0], key=_by_rank)
    if not good or good[0].rank >= AT_ONCE:
        return good[:1]
    held = _held_back(board) if board.main else []
    if held:
        good = [play for play in good if not play.can_wait]
    plan = _Plan(board.sources(board.me), sorted(good[:_MOST_WEIGHED] + held, key=_by_rank))
    plan.extend(0, [], 0, 0.0)
    made = [play for play in plan.best if play.index >= 0 and not play.after_combat]
    return sorted(made, key=_by_order)


def _by_rank(play: Play) -> float:
    return -play.rank


def _by_order(play: Play) -> int:
    return -100 * play.order - play.mana


class _Plan:
    def __init__(self, sources: list[int], plays: list[Play]) -> None:
        self.sources = sources
        self.plays = plays
        self.best: list[Play] = []
        self.rank = 0.0

    def extend(self, start: int, chosen: list[Play], mana: int, rank: float) -> None:
        if rank > self.rank:
            self.best, self.rank = chosen, rank
        for place in range(start, len(self.plays)):
            play = self.plays[place]
            if mana + play.mana > len(self.sources) or any(p.piece is play.piece for p in chosen):
                continue
            more = [*chosen, play]
            if not chosen or covers(self.sources, [pip for one in more for pip in one.pips]):
                self.extend(place + 1, more, mana + play.mana, rank + play.rank)


def _held_back(board: Board) -> list[Play]:
    """Keeping mana for a counterspell is a use of it, while an opponent has cards."""
    cards = max([foe.hand_size for foe in board.foes], default=0)
    for card in board.hand if cards else []:
        price = card.profile.price
        soft = any(need.on == "pays" for act in card.profile.acts for need in act.needs)
        if card.profile.counters and card.profile.quick and price.total <= min(3, board.mana()):
            if covers(board.sources(board.me), price.pips):
                play = Play(-1, card)
                play.mana, play.pips = price.total, price.pips
                play.rank = min(cards, 3) * (0.5 if soft else 1.0)
                return [play]
    return []


def _land(board: Board, play: Play, side: int) -> None:
    card = (board.flipped(play.piece) if side else None) or play.piece
    value = land_value(board, card, True)
    if not play.piece.profile.is_land:  # it is a spell too
        value -= 2.5
        if len(board.me.lands) >= 5:
            return
    if value > -5:
        play.is_worth(AT_ONCE + 20 + value + 2 * (play.piece.zone != "hand"))


def is_last_chance(board: Board) -> bool:
    """To use this turn's mana."""
    return not board.stack and board.step == "end" and not board.my_turn


def _spell(board: Board, play: Play, side: int) -> None:
    card = play.piece
    split = len(card.profile.halves) == 2
    if (side and not split) or card.raw.face_down:
        card = board.flipped(card) or card
    profile, price, more = card.profile, card.profile.price, 0
    halves = profile.halves[side : side + 1] if split else profile.halves
    pays = [act for half in halves for act in half.pays]
    for skill in profile.skills:
        if skill.kind == "way" and skill.when == play.way and play.way:
            price, more = (skill.price, 0) if skill.has_cost else (price, skill.mana)
            pays += skill.pays
            break
    if play.way in ("free", "plot"):
        price = _NOTHING
    x = play.costs(board, price, more)
    if split:
        play.mana, play.pips = (play.mana + 1) // 2, []
    calm = board.main or is_last_chance(board)
    answers = profile.aimed or profile.counters or (profile.fogs and board.fighting)
    if not (calm or answers or _is_ambush(board, card)):
        return
    if play.way in _FACE_DOWN:
        play.is_worth(3.0)
        return
    appraisal = Appraisal(board, board.seat, card, halves[0].acts if split else profile.acts)
    appraisal.x, appraisal.spare, appraisal.ways = x, board.mana() - play.mana, [play.way]
    appraisal.patient, play.aims = profile.quick, appraisal.aims
    if price.xs and profile.is_spell:
        appraisal.guess = x + 1
    value = appraisal.total() - cost_of(board, card, pays) + _provoked(board, card)
    if profile.is_spell:
        _instant_or_sorcery(board, play, card, value)
    elif profile.is_aura:
        fits = profile.lent and not any(act.verb == "add mana" for act in profile.lent)
        play.is_worth(value + profile.arrives + (0.0 if fits else 1.0 + profile.standing), 0.5)
    elif not price.xs or x >= (2 if profile.is_creature and len(board.me.lands) < 6 else 1):
        _permanent(board, play, card, value, x)


def _is_ambush(board: Board, card: Piece) -> bool:
    attacked = board.step == "declare_attackers" and not (board.my_turn or board.stack)
    return attacked and card.profile.is_creature


def _instant_or_sorcery(board: Board, play: Play, card: Piece, value: float) -> None:
    """A card is kept for a better moment, but less dearly as the hand fills up."""
    profile = card.profile
    keep = 2.1 + 0.25 * min(profile.mana_value, 4) if profile.aimed else 0.7
    keep += 5.0 * profile.fogs
    if profile.ritual and not profile.digs:
        play.order, value, keep = 3, value + _ritual(board, card), 2.0
    if board.me.hand_size > 7:
        keep *= 0.3
    if card.zone != "hand" or "Adventure" in profile.subtypes or profile.from_graveyard:
        keep *= 0.5  # it costs no card, or not all of one
    landless = not any(one.profile.is_land for one in board.hand) and len(board.me.lands) < 4
    if profile.digs and landless and not profile.aimed:
        play.order, value = 2, value + 1.0
    play.can_wait = profile.quick and not (profile.aimed or profile.ritual or landless)
    play.is_worth(value, keep)


def _ritual(board: Board, ritual: Piece) -> float:
    """The best play that the hand's rituals together would bring within reach."""
    if not board.main:
        return 0.0
    me, best, spent = board.me, 0.0, 0
    sources = more = board.sources(me)
    for card in [ritual] + [one for one in board.hand if one is not ritual]:
        profile, before = card.profile, len(more)
        if profile.price.total < profile.ritual and profile.price.total <= before:
            color = max([mask_of(act.detail) for act in profile.acts if act.verb == "add mana"])
            ordered = [m for m in more if m & color] + [m for m in more if not m & color]
            more = me.sources = ordered[profile.price.total :] + [color] * profile.ritual
            spent += 1
            for goal in board.hand:
                price = goal.profile.price
                if before < price.total <= len(more) and not goal.profile.ritual:
                    if covers(more, price.pips):
                        play = Play(-1, goal)
                        _spell(board, play, 0)
                        best = max(best, 0.75 * play.value - 1.8 * (spent - 1))
    me.sources = sources
    return best


def _permanent(board: Board, play: Play, card: Piece, value: float, x: int) -> None:
    profile, stays = card.profile, _SHORT_STAY.get(play.way, 1.0)
    body = worth(board, card) + x * (1.5 if profile.is_creature else 0.3)
    body = 1.0 if profile.jails else body + 1.0 * (not profile.is_creature)
    body -= displaced(board, board.me, card)
    keep = want(board, card) + 0.5 if play.way == "evoke" else 0.0
    for skill in [*profile.arrival, None]:
        acts = skill.acts if skill is not None else _as_it_enters(profile.entering)
        appraisal = Appraisal(board, board.seat, card, acts)
        appraisal.x, appraisal.spare, appraisal.ways = x, board.mana() - play.mana, [play.way]
        appraisal.arriving = True
        value += appraisal.total() if acts else 0.0
        if appraisal.missed == "counter" or (appraisal.missed and profile.jails):
            keep += 4.5  # its arrival would be wasted
        elif appraisal.missed in ("destroy", "exile", "damage"):
            keep += 1.0 if profile.is_creature else 2.5
        if skill is None and acts and appraisal.find(acts[0].of) == [] and acts[0].of:
            return
    if board.stack and not (profile.counters and keep < 4.5 and value > 1):
        return
    if profile.makes and not profile.is_land:
        body += 0.4 * another_land(len(board.me.lands))
        if not profile.is_creature and profile.yields >= play.mana:
            play.order = 3
    if profile.watching:
        play.order = max(play.order, 1)
    if card.traits & HASTE and board.step == "main1" and board.my_turn:
        value += 0.4 * card.power
    play.can_wait = profile.quick and not profile.arrival
    if profile.ninja and board.step == "main1":
        play.after_combat = any(one.is_ready() and one.power > 0 for one in board.me.creatures)
    play.is_worth(value + body * stays, keep)


def _as_it_enters(acts: list[Act]) -> list[Act]:
    return [act for act in acts if act.verb in ("discard", "sacrifice")]


def _provoked(board: Board, card: Piece) -> float:
    """What the permanents that are watching will do about this spell."""
    value, toll = 0.0, 0
    spell = Piece(card.raw, "stack", card.profile)
    for watcher in [one for one in board.battlefield if one.profile.watching][:_MOST_WATCHERS]:
        for skill in watcher.profile.watching:
            appraisal = Appraisal(board, watcher.seat, watcher, skill.acts)
            chance = _chance_of(appraisal, skill, spell)
            if chance:
                appraisal.cause, appraisal.nested = spell, True
                gain = chance * appraisal.total()
                value += gain if watcher.seat == board.seat else -gain
                toll += appraisal.toll() if chance == 1 else 0
    return -DEADLY if toll >= board.me.life and toll else value


def _chance_of(scope: Scope, skill: Skill, spell: Piece) -> float:
    ours, source = scope.seat == spell.seat, scope.source
    if source is not None:  # what a number in its words is most often
        scope.guess = sum(source.raw.counters.values())
    for signal in skill.signals:
        happens = signal.event == "cast" or (
            signal.event == "enters" and not spell.profile.is_spell
        )
        if happens and not signal.own and signal.by != ("!yours" if ours else "yours"):
            fits = [fit for fit in signal.fits if scope.suits(fit, spell)]
            if fits or not signal.fits:
                scope.guess = 2
                return 0.4 if signal.maybe or (fits and fits[0].unsure) else 1.0
    return 0.0


def cost_of(board: Board, source: Piece, pays: list[Act]) -> float:
    """The parts of a cost other than mana and tapping its source."""
    total = 0.0
    for act in pays:
        if act.on == "self" and act.verb != "counters":
            total += _own_cost(board, source, act)
        elif act.verb == "lose life":
            total += life_worth(board.me.life, act.amount)
        elif act.on == "chosen" and act.verb != "reveal":
            things = Scope(board, board.seat, source).find(act.fits)
            pieces = [one for one in things if isinstance(one, Piece) and one.seat == board.seat]
            others = [one for one in pieces if one.id != source.id] or pieces
            costs = sorted([part_cost(board, act, one) for one in others])
            count = (act.amount + 1) // 2 if act.detail else act.amount or len(costs)
            total += sum(costs[: max(1, count)], 0.0)
        elif act.verb not in ("use some", "reveal"):
            total += max(0.3, -Appraisal(board, board.seat, source, [act]).total())
    return total


def part_cost(board: Board, act: Act, piece: Piece) -> float:
    """Of using one object to pay."""
    if act.verb == "tap":
        attacks = board.my_turn and board.step == "main1" and piece.is_ready()
        return 0.2 + 0.3 * piece.power * (attacks and not piece.traits & CANT_ATTACK)
    return -Appraisal(board, board.seat, None, [act]).on(act, piece)


def _own_cost(board: Board, source: Piece, act: Act) -> float:
    if act.verb in ("tap", "untap"):
        return 0.0
    if source.zone != "battlefield":
        return part_cost(board, act, source)
    profile = source.profile
    if profile.is_creature or profile.is_land or profile.standing > 0 or profile.makes:
        return sacrifice_cost(board, source) if act.verb == "sacrifice" else worth(board, source)
    # It is there to be used up, and what it leaves behind may have to be paid for.
    behind = [Appraisal(board, board.seat, source, one.acts).total() for one in profile.parting]
    return (0.1 if is_doomed(board, source) else 0.9) - sum(behind, 0.0)


def _returned_attacker(board: Board) -> float:
    """What ninjutsu takes out of the attack, at the least."""
    costs = [
        0.7 * worth(board, one) + one.profile.saboteur - 0.6 * one.profile.arrives
        for one in board.me.creatures
        if one.states() & UNBLOCKED
    ]
    return min(costs, default=0.0)


def _ability(board: Board, play: Play, place: int, special: bool) -> None:
    piece = play.piece
    profile, calm = piece.profile, board.main or is_last_chance(board)
    if piece.raw.face_down:  # turning it face up
        hidden = board.flipped(piece)
        gain = worth(board, hidden) - worth(board, piece) if hidden is not None else 1.0
        play.mana = board.mana()
        if calm or board.fighting:
            play.is_worth(max(gain, 0.5))
        return
    if place >= len(profile.skills):
        return
    skill = profile.skills[place]
    x = play.costs(board, skill.price, 0)
    if profile.fetches and skill.does("search") and piece.zone == "battlefield":
        alive = cost_of(board, piece, [a for a in skill.pays if a.verb == "lose life"]) < DEADLY
        if alive and (is_last_chance(board) or not profile.makes):
            play.is_worth(AT_ONCE)
        return
    if special and piece.zone == "hand":  # as suspend: with mana left over
        if board.main and board.step == "main2":
            play.is_worth(0.6)
        return
    appraisal = Appraisal(board, board.seat, piece, skill.acts)
    appraisal.x, appraisal.spare = x, board.mana() - play.mana
    appraisal.patient, play.aims = True, appraisal.aims
    if play.way == "loyalty":
        change = sum([act.amount for act in skill.pays])
        last = piece.counted("loyalty") + change <= 0
        play.order, appraisal.patient = 2, False
        value = appraisal.total() + 0.7 * change - 3.0 * last
        play.is_worth(max(value, 0.1) if change >= 0 and value > -3 else value)
        return
    urgent = is_doomed(board, piece) or any(act.is_aimed() or act.brief for act in skill.acts)
    if not (calm or urgent or board.fighting or profile.hinders):
        return
    value = appraisal.total() if skill.acts else 0.8 * DRAWN  # as a Class's next level
    if profile.ninja and piece.zone == "hand":
        value += profile.saboteur - _returned_attacker(board)
    value -= cost_of(board, piece, skill.pays)
    if skill.taps and profile.makes and board.main:
        play.mana = min(play.mana + 1, board.mana())
    if skill.taps and profile.is_creature and board.my_turn:
        attacks = board.step == "main1" and not piece.traits & CANT_ATTACK
        value -= 0.2 + 0.3 * piece.power + 0.2 * piece.power * attacks
    if (
        not calm
        and board.my_turn
        and any(0 < c.profile.cheapest <= board.mana() for c in board.hand)
    ):
        value -= 0.5 * play.mana  # there is a better use for it after combat
    landless = not any(card.profile.is_land for card in board.hand)
    play.can_wait = skill.does("draw") and not landless
    play.order = 2 if landless and (skill.does("search") or skill.does("draw")) else 0
    play.is_worth(value, 0.25 if calm else 0.6)
