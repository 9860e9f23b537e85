"""A whole paragraph. An `ability` rule gives one ability or a tuple of them."""

from __future__ import annotations

from apnap.engine.model.abilities import Keyword
from apnap.engine.model.kinds import Ability
from apnap.oracle.parsing.parser import alias, phrases, rule

# The keywords that the rules themselves look for by name.
_PLAIN = (
    *("deathtouch", "defender", "double strike", "first strike", "flash", "flying", "haste"),
    *("hexproof", "indestructible", "lifelink", "menace", "reach", "shroud", "trample"),
    *("vigilance", "shadow", "infect", "wither", "changeling", "devoid", "banding"),
)
phrases("keyword", {name: Keyword(name) for name in _PLAIN})


def flat(*values: Ability | tuple[Ability, ...]) -> tuple[Ability, ...]:
    """One tuple, from abilities and tuples of them."""
    return tuple(
        [one for value in values for one in (value if isinstance(value, tuple) else (value,))]
    )


rule("keyword line", "<keyword>")(flat)
rule("keyword line", "<keyword line> (,|;) <keyword>")(flat)
alias("line", "<keyword line> [.]")
rule("line", "<ability>")(flat)
alias("quoted", "“ <line> ”")
