"""Every supported card is played, and its activated abilities used, in generated games.

In full: python -m tests.oracle.proofs trials
"""

import msgspec

from apnap.engine.model.casting import WayToCast
from apnap.engine.model.terms import LAND
from apnap.engine.referee import Referee, resume
from apnap.engine.storage.checkpoints import dump_game, fingerprint, load_game
from apnap.sim.local import step
from apnap_protocol.decisions import BY_HAND, Kind
from apnap_sdk.bots.chance import FuzzBot
from apnap_sdk.bots.heuristic import HeuristicBot
from apnap_sdk.consulting import consult
from apnap_sdk.decision import Answer
from apnap_sdk.view import View
from tests.oracle.proofs.occasions import eventful_board, stir
from tests.oracle.proofs.props import board

FACE_DOWN = -1
_MORPHS = ("morph", "megamorph", "disguise")
ATTEMPTS = 16
TURNS = 4
MAX_DECISIONS = 600
_ROUTINE = (Kind.PRIORITY, Kind.PAY, Kind.ATTACK, Kind.BLOCK)
_EITHER_FACE = ("split", "adventure", "modal_dfc")


def goals_of(card):
    """Each face that can be played, by its number; each way to cast it; each activated ability."""
    goals = {}
    for side, face in enumerate(card.faces):
        if (side == 0 or card.layout in _EITHER_FACE) and (face.cost or face.types & LAND):
            goals[side] = (side, f"play {face.name}")
        kit = face.chars().kit
        if any(way.name in _MORPHS for way in kit.ways):
            goals[FACE_DOWN] = (side, "cast it face down")
        ways = [way.name for way in kit.ways if way.name not in _MORPHS]
        goals |= {name: (side, f"cast it using {name}") for name in ways}
        goals |= {each: (side, f"activate {each.line()}") for each in kit.mana + kit.activated}
    return goals


class Tester(FuzzBot):
    """Takes each chance to meet a goal, and sees it through. All else is left to chance."""

    def __init__(self, referee, card, goals, seed, *, eventful):
        super().__init__()
        self.referee, self.card, self.goals = referee, card, goals
        self.eventful = eventful
        self.rng.seed(seed)

    def choose(self, view, decision):
        question = decision.raw
        if question.kind is Kind.PRIORITY and question.seat == 0 and self.goals:
            wanted = [(n, self._goal(option)) for n, option in enumerate(question.options)]
            again = [n for n, goal in wanted if isinstance(goal, int)]
            wanted = [(n, goal) for n, goal in wanted if goal in self.goals]
            if wanted:
                index, goal = self.rng.choice(wanted)
                del self.goals[goal]
                return Answer((index, BY_HAND) if self.rng.random() < 0.05 else (index,))
            if (
                again
                and not self.eventful
                and all(isinstance(goal, (int, str)) for goal in self.goals)
            ):
                return decision.default  # keep the card for its other half, or its other cost
            if again and not self.eventful and self.rng.random() < 0.5:
                return Answer((self.rng.choice(again),))  # an ability may need what casting decides
        if self.eventful and self.goals:
            discards = WayToCast.MAYHEM in self.goals
            if (
                picks := stir(self.referee.game, question, self.rng, discards=discards)
            ) is not None:
                return Answer(tuple(picks))
        if question.kind is Kind.PRIORITY:
            eager = self.rng.random() < (0.3 if self.goals or not question.seat else 0.2)
            return Answer((self.picks(question)[0],)) if eager else decision.default
        if question.kind is Kind.NUMBER and not question.options:
            return Answer((self.rng.randint(question.min, min(question.max, question.min + 3)),))
        return Answer(tuple(self.picks(question)))

    def _goal(self, option):
        obj = self.referee.game.objects.get(option.ref)
        if obj is None or obj.card.name != self.card.name:
            return None
        if option.action in ("cast", "land"):
            lent = [way for way in obj.chars.kit.ways if way.provisos.using == option.way]
            if lent and lent[0].zone & obj.zone:  # "from your graveyard using its blitz ability"
                return lent[0].name
            if option.way in self.goals:
                return option.way
            return FACE_DOWN if option.way in _MORPHS else option.amount
        kit = obj.card.faces[0].chars().kit if obj.face_down else obj.chars.kit
        if obj.face_down:
            return next((each for each in kit.activated if each.line() == option.label), None)
        return (kit.mana + kit.activated)[option.amount]


def play_trial(card, goals, seed, side, *, eventful):
    """Takes the goals that were met out of `goals`. A game runs on so that triggers can fire."""
    game = eventful_board(card, seed) if eventful else board(card, seed, side)
    referee = Referee(game, log=True)
    bot = Tester(referee, card, goals, seed, eventful=eventful)
    for made in range(MAX_DECISIONS):
        if referee.decision is None or referee.game.turn.number > (TURNS if goals else TURNS - 1):
            break
        if made in (1, 17) or (made < 40 and referee.decision.kind not in _ROUTINE):
            view = referee.view(referee.decision.seat)
            msgspec.msgpack.encode(view)
            consult(HeuristicBot(), View(view), referee.decision)
        by_hand = referee.decision.kind is Kind.PAY  # a player may tap the wrong lands (733.1)
        step(referee, bot)
        reversals = [line for _, line in referee.take_log() if line.kind == "reverse"]
        assert by_hand or not reversals, "an action was offered that could not be completed"
    checkpoint, inputs = referee.checkpoint()
    restored = resume(load_game(dump_game(checkpoint)), inputs)
    assert fingerprint(restored.game) == fingerprint(referee.game), "a checkpoint differs"


def check(card, rng):
    """The goals that no game gave a chance to meet. Any fault of the engine's is raised."""
    assert all(face.rules_text() or not face.abilities for face in card.faces)
    goals = goals_of(card)
    for attempt in range(ATTEMPTS):
        side = rng.choice(list(goals.values()))[0] if attempt else None
        eventful = attempt % 2 == 1 and all(isinstance(goal, WayToCast) for goal in goals)
        play_trial(card, goals, rng.randrange(2**32), side, eventful=eventful)
        if not goals:
            break
    return [f"{card.name}: no chance to {what}" for _, what in goals.values()]
