"""Linking an ability that chooses an object to another that means it (607.2d)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.imposed_copies import ChooseToCopy, IsCopyOfChosen
from apnap.engine.mechanics.instructions.linked_objects import ChooseForSource, LastChosen
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import walk
from apnap.engine.phrases.selectors import THIS
from apnap.oracle.printed import Refusal
from apnap.oracle.trees import contains, rewrite


def with_choice_kept(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """Where one of a face's abilities means the object last chosen, the choice is noted."""
    copied = any(contains(one, IsCopyOfChosen) for one in abilities)
    copied = copied and not any(isinstance(n, ChooseToCopy) for a in abilities for n in walk(a))
    if not (copied or any(contains(one, LastChosen) for one in abilities)):
        return abilities
    chosen = [node.what for one in abilities for node in walk(one) if isinstance(node, Choose)]
    if not chosen or sum([what != THIS for what in chosen]) > 1:
        raise Refusal("it is not clear which choice is meant")
    kept = ChooseToCopy if copied else ChooseForSource
    return tuple([rewrite(one, Choose, lambda choice: kept(choice.what)) for one in abilities])
