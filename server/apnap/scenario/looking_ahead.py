"""Yes-or-no questions that a scenario answers only through the choice that follows."""

from apnap.engine.referee import Referee
from apnap.scenario.answering import Answers
from apnap.scenario.choosing import Choice
from apnap_protocol.decisions import Kind


def names_a_payment(referee: Referee, answers: Answers) -> bool:
    """To pick the card for "you may reveal a Dragon card" is to agree to that cost."""
    decision = referee.decision
    if decision is None or decision.kind is not Kind.CONFIRM or decision.topic != "pay":
        return False
    if not referee.game.proposing or any(answer.confirm is not None for answer in answers.unused):
        return False
    wanted = next((answer.pick for answer in answers.unused if answer.pick is not None), None)
    if not wanted or referee.problem([1]) or referee.problem([0]):
        return False
    return _can_pick(referee, answers, wanted, 1) and not _can_pick(referee, answers, wanted, 0)


def _can_pick(referee: Referee, answers: Answers, wanted: list[str], reply: int) -> bool:
    """Whether the rest of the casting has a choice of these, after that reply."""
    trial = referee.clone()
    proposal = trial.game.proposals
    trial.answer([reply])
    while (then := trial.decision) and trial.game.proposing and trial.game.proposals == proposal:
        if then.kind is Kind.CHOOSE and Choice(trial.game, answers.names, then).find(wanted):
            return True
        trial.answer(then.default)
    return False
