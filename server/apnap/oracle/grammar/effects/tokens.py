"""Creating tokens (111, 701.7)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.types_and_colors import intrinsic_abilities
from apnap.engine.mechanics.instructions.options import OneWay
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached, ArrivesAttacking
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.model.card import Face
from apnap.engine.model.kinds import Ability, Amount, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ANY_COLOR, CREATURE, LEGENDARY
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.rules.zones import Arrival
from apnap.oracle.grammar.effects.predefined_tokens import ARTIFACTS, ROLES, predefined
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.grammar.sentences.paragraphs import flat
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference

Size = tuple[Amount, Amount]

phrases("token colors", {"colorless": 0})
alias("token colors", "<color>")
listing("several token colors", "color", "and")
rule("token colors", "<several token colors>")(sum)
rule("token subtypes", "<subtype>")(lambda name: (name,))
rule("token subtypes", "<token subtypes> <subtype>")(lambda names, name: (*names, name))
alias("token types", "<type>")
rule("token types", "<token types> <type>")(lambda types, more: types | more)


def token_face(colors: int, subtypes: tuple[str, ...], types: int, size: int = 0) -> Face:
    """Rule 111.4: a token with no name of its own is named for its subtypes."""
    name, abilities = " ".join([*subtypes, "Token"]), intrinsic_abilities(types, subtypes)
    return Face(name, None, colors, 0, types, subtypes, abilities, size, size)


@rule(
    "token",
    "[<supertype>] [<size>] [<token colors>] [<supertype>] [<token subtypes>] <token types> "
    "token(s)",
)
def described(
    before: int | None,
    size: Size | None,
    colors: int | None,
    after: int | None,
    subtypes: tuple[str, ...] | None,
    types: int,
) -> Create | None:
    if size is not None and not types & CREATURE and subtypes != ("Vehicle",):
        return None
    face = token_face(colors or 0, subtypes or (), types)
    create = Create(ACTOR, changed(face, supertypes=(before or 0) | (after or 0)))
    if size is None:
        return create
    power, toughness = size
    if isinstance(power, Num) and isinstance(toughness, Num):
        return _with(create, power=power.number, toughness=toughness.number)
    return changed(create, size=size)


def _with(create: Create, **fields: object) -> Create:
    return changed(create, token=changed(create.token, **fields))


@rule("token", f"<:{'|'.join([*ARTIFACTS, 'Shard', 'Walker'])}> token(s)")
@rule("token", f"<:{'|'.join(ROLES)}> Role token(s)")
def known(name: str) -> Create | None:
    face = predefined(name) if name != "Incubator" else None
    return Create(ACTOR, face) if face else None


alias("token ability", "<keyword>", "<quoted>")
listing("token ability list", "token ability", "[,] and")
rule("token abilities", "<token ability>")(flat)
rule("token abilities", "<token ability list>")(lambda abilities: flat(*abilities))


@rule("token", "<token> with <token abilities>")
def with_abilities(create: Create, abilities: tuple[Ability, ...]) -> Create:
    return _with(create, abilities=create.token.abilities + abilities)


def arriving(create: Create, *how: Arrival) -> Create:
    """The instruction, with more to say about how its tokens enter."""
    return changed(create, how=create.how + how)


rule("token", "<token> named <name>")(lambda create, name: _with(create, name=name))
rule("token", "<token> that ('s|are) all colors")(lambda create: _with(create, colors=ANY_COLOR))
rule("token", "<token> attached to <recipient>")(
    lambda create, host: None if host.is_group() else arriving(create, ArrivesAttached(host))
)


@rule("token", "<token> that ('s|is|are) [<:tapped and>] attacking [<recipient>]")
def attacking(create: Create, tapped: str | None, whom: Selector | None) -> Create:
    return changed(arriving(create, ArrivesAttacking(whom)), tapped=create.tapped or bool(tapped))


@rule("tokens", "<count> [<:tapped|tapped and attacking>] <token>")
def tokens(amount: Amount, status: str | None, create: Create) -> Create:
    create = changed(create, amount=amount, tapped=create.tapped or bool(status))
    return arriving(create, ArrivesAttacking()) if status == "tapped and attacking" else create


rule("tokens", "a number of [<:tapped>] <token> equal to <amount>")(
    lambda status, create, amount: tokens(amount, status, create)
)


@rule("tokens", "<name> , (a|an) <token>")
def legend(name: str, create: Create) -> Create | None:
    return _with(create, name=name) if create.token.supertypes & LEGENDARY else None


listing("several tokens", "tokens", "and")
listing("token choices", "tokens", "or")
act("create [your choice of] <token choices>")(OneWay)
act("create <tokens>")(lambda create: create)
act("create <several tokens>")(Together)


@rule(
    "sentences",
    "<sentences> (it has|they have|(the|that) token has|(the|those) tokens have) "
    "<token abilities> [.]",
    preference=Preference.PART_OF_INSTRUCTION,
)
def it_has(earlier: Sentences, abilities: tuple[Ability, ...]) -> Sentences | None:
    """Rule 111.3: these abilities are among the token's copiable values."""
    return amend_last(earlier, Create, lambda create: with_abilities(create, abilities))
