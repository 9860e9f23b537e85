"""For an entry written as nodes: the grammar builds whatever part of it can be said in words."""

from __future__ import annotations

from itertools import count
from typing import Any

from apnap.engine.model.node import Node, changed
from apnap.engine.phrases.references import Target
from apnap.oracle.parsing.parser import Parse
from apnap.oracle.parsing.words import split_words
from apnap.oracle.printed import Refusal
from apnap.oracle.trees import rewrite

# Targets are told apart by their place in the text, so each phrase stands after the last.
_STARTS = count(step=1000)


def said(category: str, text: str) -> Any:
    """What the words mean in a category of the grammar, such as "object" or "instructions".

    Targets and pronouns are left open, to be resolved with the whole ability.
    """
    readings = Parse(split_words(text)).whole(category)
    best = [value for value, _, weight in readings if weight == readings[0][2]]
    if not best or any(value != best[0] for value in best):
        raise Refusal(f"a written entry has no single reading as {category}", text)
    start = next(_STARTS)
    if not isinstance(best[0], Node):
        return best[0]
    return rewrite(best[0], Target, lambda target: changed(target, slot=start + target.slot))
