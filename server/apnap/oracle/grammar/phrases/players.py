"""Phrases that name players."""

from __future__ import annotations

from apnap.engine.model.kinds import Selector
from apnap.engine.phrases.amounts import ONE, ZERO, LifeOf
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.players import (
    ActivePlayer,
    ControllerOf,
    DefendingPlayer,
    HighestOf,
    Neighbor,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
)
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, YOU, Attached
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.phrases.objects import Quantity
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import ThatPlayer

phrases("player kind", {"player(s)": EVERYONE, "opponent(s)": OPPONENTS})
phrases(
    "third player",
    {
        "each player": EVERYONE,
        "each opponent|each of your opponents": OPPONENTS,
        "each other player": OtherPlayers(YOU),
        "each of your teammates": OtherPlayers(OPPONENTS, OtherPlayers(YOU)),  # 102.3
        "[the] defending player": DefendingPlayer(),
        "the (active|attacking) player|that attacking player": ActivePlayer(),
        "enchanted (player|opponent)": ControllerOf(Attached()),
    },
)
rule("third player", "that player|the player|he or she", placed=True)(ThatPlayer)
rule("third player", "that opponent", placed=True)(lambda at: ThatPlayer(at, opponent=True))
rule("third player", "target <player kind>", placed=True)(Target)
rule("third player", "<object's> controller")(ControllerOf)
rule("third player", "<object's> owner")(OwnerOf)
rule("third player", "up to one target <player kind>", placed=True)(
    lambda at, group: Target(at, group, ZERO)
)
phrases("plural player", {"you": YOU, "your opponents": OPPONENTS, "[all] players": EVERYONE})
phrases("plural player", {"opponents|other players": OPPONENTS})
rule("plural player", "they", placed=True)(ThatPlayer)
rule("plural player", "you and <third player>")(lambda other: Union((YOU, other)))


@rule("plural player", "<quantity> target <player kind>", placed=True)
def several(at: int, quantity: Quantity, group: Selector) -> Selector | None:
    return Target(at, group, *quantity) if quantity[1] != ONE else None


alias("player", "<third player>", "<plural player>")
rule("player", "them", placed=True, preference=Preference.THEY)(ThatPlayer)

# In a trigger or a condition, "an opponent" is any of them.
alias("any player", "<player>", "(a|an) <player kind>")
rule("any player", "one or more <player kind>", preference=Preference.GENERAL_WORDING)(
    lambda players: players
)
phrases("any player", {"another player|one of your opponents": OPPONENTS, "any player": EVERYONE})

phrases("whose", {"your": YOU})
rule("whose", "their|his or her", placed=True)(ThatPlayer)
rule("whose", "<any player> 's")(lambda who: None if who == YOU else who)


rule("third player", "each of <third player> 's opponents", "each player other than <player>")(
    lambda who: None if who.is_group() else OtherPlayers(who)
)


@rule("third player", "each other opponent", placed=True)
def other_opponents(at: int) -> Selector:
    return OtherPlayers(ThatPlayer(at), OPPONENTS)


_LEADS = at_least(LifeOf(ACTOR), HighestOf(EVERYONE, LifeOf(ACTOR)))
phrases(
    "any player",
    {"the player with the most life or tied for most life": PlayersWho(EVERYONE, _LEADS)},
)


rule("third player", "the player to your <:left|right>")(
    lambda side: Neighbor(right=side == "right")
)


phrases("third player", {"your team": YOU})  # 102.4: there are no teams
