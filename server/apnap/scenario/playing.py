"""Playing a scenario's script, through the same decisions as a match."""

from msgspec.structs import replace

from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game, GameOver
from apnap.engine.model.terms import CLEANUP, NOBODY, STEP_NAMES
from apnap.engine.referee import Referee
from apnap.engine.rules.layers import refresh
from apnap.engine.turn.opening import empty_game, seed_from
from apnap.scenario.answering import Announcement, Answers
from apnap.scenario.board import CardSource, set_out
from apnap.scenario.declaring import declare
from apnap.scenario.expecting import unmet
from apnap.scenario.looking_ahead import names_a_payment
from apnap.scenario.model import Failure, Line, Scenario
from apnap.scenario.naming import Names, fold
from apnap.scenario.observing import Hooks
from apnap_protocol.decisions import Decision, Kind, Option
from apnap_protocol.views import LogEvent

MAX_DECISIONS = 50_000
_PASS = [0]
_SCRIPTED = (Kind.PRIORITY, Kind.ATTACK, Kind.BLOCK)


class _Stop(Exception):
    """Unwinds the rules once the scenario's last step is over."""


class Table:
    """One run of one scenario."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.names = Names(list(scenario.players))
        self.answers = [Answers(self.names, scenario.answers.get(p, [])) for p in scenario.players]
        self.lines = scenario.script.copy()  # those still unused
        self.log: list[LogEvent] = []
        self._start = empty_game(len(scenario.players), seed_from(0))
        self._referee: Referee | None = None
        self._stop = (scenario.stop.turn, STEP_NAMES.index(scenario.stop.step))
        self._reached = False
        self._waiting: list[Line] = []  # `wait` lines that have begun
        self._declared: list[tuple[Line, int]] = []  # until the declaration has gone through
        self._declined = False
        self._hooks = Hooks(self._before_step, self._flip, self._roll)

    @property
    def game(self) -> Game:
        return self._start if self._referee is None else self._referee.game

    def _before_step(self, turn: int, step: int) -> None:
        now = (turn, step)
        if now > self._stop or (self._reached and not (now == self._stop and step == CLEANUP)):
            raise _Stop
        self._reached = now == self._stop

    def _flip(self, seat: int) -> bool | None:
        answer = self.answers[seat].take(lambda answer: answer.flip is not None)
        return answer.flip if answer is not None else None

    def _roll(self, seat: int) -> int | None:
        answer = self.answers[seat].take(lambda answer: answer.roll is not None)
        return answer.roll if answer is not None else None

    def set_out(self, cards: CardSource) -> Game:
        """The board as it is before turn 1."""
        game = self._start
        game.ask_forced, game.observer = True, self._hooks
        for answers in self.answers:
            answers.cards = cards
        placing = set_out(game, self.scenario, cards, self.names)
        try:
            decision = next(placing)
            while True:
                picks = self.answers[decision.seat].decide(game, decision, Announcement())
                decision = placing.send(picks)
        except StopIteration:
            return game

    def play(self, cards: CardSource) -> None:
        """Raises `Failure` unless the script goes through and every expectation holds."""
        try:
            game = self.set_out(cards)
            for line in self.lines:
                game.players[self.names.seat(line.player)].full_control = True
            self._referee = Referee(game, log=True)
            self._run()
        except (_Stop, GameOver):
            pass
        finally:
            self._take_log()
        self._confirm_declared()
        game = self.game
        if game.result is None:
            game.cache.invalidate()
            refresh(game)
        problems = [self._unused(line) for line in self.lines if line not in self._waiting][:1]
        problems += filter(None, [unmet(game, self.names, e, []) for e in self.scenario.expect])
        if problems:
            raise Failure("; ".join(problems))

    @property
    def referee(self) -> Referee:
        assert self._referee is not None
        return self._referee

    def _take_log(self) -> None:
        """Spectators' lines give way to the same line as the player concerned reads it."""
        lines, self.game.journal = self.game.journal or [], []
        self.log += [event for seats, event in lines if seats >= -1]

    def _unused(self, line: Line) -> str:
        result = self.game.result
        why = f" (the game ended: {result.reason})" if result is not None else ""
        return f"{line.where}: {line}: this never happened{why}"

    def _run(self) -> None:
        for _ in range(MAX_DECISIONS):
            decision = self.referee.decision
            if decision is None:
                return
            if decision.acts_for != NOBODY and (
                decision.kind in _SCRIPTED or not self.answers[decision.seat].unused
            ):
                decision = replace(decision, seat=decision.acts_for, acts_for=decision.seat)
            if decision.kind is Kind.PRIORITY:
                self._confirm_declared()
                self._use_priority(decision)
            elif decision.kind in (Kind.ATTACK, Kind.BLOCK):
                self._declare(decision)
            else:
                self._decide(decision, Announcement())
        raise Failure(f"{self.scenario.where}: no end after {MAX_DECISIONS:,} decisions")

    def _decide(self, decision: Decision, said: Announcement) -> None:
        answers = self.answers[decision.seat]
        pays = said.pays(decision) or names_a_payment(self.referee, answers)
        picks = [1] if pays else self._decline(decision)
        picks = picks or answers.decide(self.game, decision, said)
        problem = self.referee.problem(picks)
        if problem is not None:
            raise Failure(f'the answer to "{decision.prompt}" is illegal: {problem}')
        self._declined |= decision.topic == "pay" and picks == [0]
        self.referee.answer(picks)

    def _decline(self, decision: Decision) -> list[int] | None:
        """To choose nothing for "you may sacrifice a creature" is to say no."""
        answers = self.answers[decision.seat]
        empty = answers.would_choose_none() if decision.kind is Kind.CONFIRM else None
        if empty is None or self.referee.problem([1]):
            return None
        trial = self.referee.clone()
        trial.answer([1])
        then = trial.decision
        if then is None or then.kind is not Kind.CHOOSE or not then.min:
            return None
        if (then.seat, then.source) != (decision.seat, decision.source):
            return None
        answers.unused.remove(empty)
        return [0]

    def _own_lines(self, seat: int) -> list[Line]:
        player, turn = self.names.players[seat], self.game.turn.number
        return [line for line in self.lines if line.turn == turn and line.player == player]

    def _declare(self, decision: Decision) -> None:
        lines = self._own_lines(decision.seat)
        if decision.acts_for != NOBODY:  # either may have the lines, where one chooses for another
            lines += self._own_lines(decision.acts_for)
        lines = [line for line in lines if line.verb() == decision.kind]
        picks, used = declare(self.game, self.names, decision, lines)
        self._declared += [pair for pair in used if pair not in self._declared]
        self.referee.answer(picks)

    def _confirm_declared(self) -> None:
        """A creature whose cost to attack or block could not be paid has not used its line."""
        if self._declared:
            events = [e for e in self.game.history if e.kind in (EventKind.ATTACK, EventKind.BLOCK)]
            for line, ref in self._declared:
                if line in self.lines and (self._declined or any(e.subject == ref for e in events)):
                    self.lines.remove(line)
        self._declared, self._declined = [], False

    def _use_priority(self, decision: Decision) -> None:
        game = self.game
        step = STEP_NAMES[game.turn.step]
        lines = [line for line in self._own_lines(decision.seat) if line.step == step]
        line = next((line for line in lines if line.verb() not in ("attack", "block")), None)
        if line is None or self._waits(line):
            self.referee.answer(_PASS)
            return
        self.lines.remove(line)
        if line.check is not None:
            problem = unmet(game, self.names, line.check, decision.options)
            if problem is not None:
                raise Failure(problem)
        elif line.concede:
            self.referee.concede(decision.seat)
        elif line.wait is None:
            self._act(decision, line)
        elif game.stack:
            self.referee.answer(_PASS)

    def _waits(self, line: Line) -> bool:
        game, awaited = self.game, line.when_on_stack
        if line.wait == "stack" and game.stack:
            if line not in self._waiting:
                self._waiting.append(line)
            return True
        return awaited is not None and not any(
            self.names.means(game, awaited, obj.id) for obj in game.stack
        )

    def _fits(self, line: Line, option: Option) -> bool:
        game, names = self.game, self.names
        if line.activate is not None:
            return names.means_ability(game, line.activate, line.source, option)
        action, name = ("land", line.play) if line.play is not None else ("cast", line.cast)
        if option.action != action or not names.means_face(game, name or "", option):
            return False
        if line.using is None or Announcement.of(line).extra:
            return True
        return fold(option.way).startswith(fold(line.using))

    def _act(self, decision: Decision, line: Line) -> None:
        """Of the offers that fit the line, take the first that can be completed as it says."""
        options = decision.options
        fitting = [n for n, option in enumerate(options) if self._fits(line, option)]
        fitting.sort(key=lambda n: (line.activate is None and bool(options[n].way), options[n].ref))
        if not fitting:
            raise Failure(f"{line.where}: {line}: {self._why_not(decision.seat, line)}")
        self._take_log()
        before, unused = self.game.clone(), [own.unused.copy() for own in self.answers]
        reached, problems = self._reached, []
        for index in fitting:
            problem = self._propose(index, line)
            if problem is None:
                return
            problems.append(problem)
            game = before.clone()
            game.observer, self._reached = self._hooks, reached
            self._referee = Referee(game, log=True)
            for own, saved in zip(self.answers, unused, strict=True):
                own.unused = saved.copy()
        raise Failure(f"{line.where}: {line}: {problems[0]}")

    def _propose(self, index: int, line: Line) -> str | None:
        """Take an offer as far as paying for it. Returns what went wrong, if anything did."""
        referee, game, said = self.referee, self.game, Announcement.of(line)
        try:
            referee.answer([index])
            proposal = game.proposals
            while referee.decision and self.game.proposing and self.game.proposals == proposal:
                self._decide(referee.decision, said)
        except Failure as failure:
            return str(failure)
        return said.leftover() if self.game is game else "it could not be completed (rule 733.1)"

    def _why_not(self, seat: int, line: Line) -> str:
        causes = [why for option, why in self.referee.why_not(seat) if self._fits(line, option)]
        if not causes:
            return "there is nothing like that to " + line.verb()
        return f"this is not legal: {causes[0][0]} (rule {causes[0][1]})"
