"""The keys under which an ability's context keeps objects and numbers while it works."""

from __future__ import annotations

from apnap.engine.model.event_terms import Verb
from apnap.engine.model.notes import About
from apnap.engine.model.terms import Term


class Memory(Term):
    """Where a comment names more in brackets, the key is a tuple of the member and those."""

    # The event that triggered the ability, or that it replaces
    SUBJECT = "subject"
    SOURCE = "source"
    PLAYER = "player"
    AMOUNT = "amount"
    MANA_TYPES = "mana types"

    # The one being dealt with, of several
    RECIPIENT = "recipient"  # of damage, counters or a continuous effect
    DEALER = "dealer"  # of damage
    SHIELDED = "shielded"  # 615.7
    ENTERING = "entering"  # 614.12
    TESTED = "tested"  # by a filter on what has happened
    RULED = "ruled"  # by a changed rule
    OTHER = "other"  # that rule's second party
    BLOCKER = "blocker"
    EACH = "each"  # [which loop of the ability]

    # What earlier instructions singled out
    THOSE = "those"  # [which phrase of the ability]
    PILE = "pile"  # what was last looked at, revealed or found
    SET_ASIDE = "set aside"  # and so is not among "the rest", even if it has not moved
    FIRST_PILE = "first pile"  # 700.3
    CHOSEN_PILE = "chosen pile"
    CHOSEN_SOURCE = "chosen source"  # 609.7
    TARGET_CHOOSER = "target chooser"  # 601.7
    AN_OPPONENT = "an opponent"
    HELD = "held"  # in exile "until" (610.3)
    ATTACKED = "attacked"  # by the creature that a cost returned (702.49c)
    DECLARED = "declared"  # as attackers or blockers, while their costs are paid
    ENLISTED = "enlisted"  # 702.154a
    NOMINATED = "nominated"  # what players have each chosen; and [a seat] one of them
    PILE_OF = "pile of"  # [a seat, which of their piles]
    ANSWER = "answer"  # [a word] the players who chose it
    HIGH_BIDDER = "high bidder"
    HEADS = "heads"  # those for whom a coin was flipped, and won or came up heads
    TAILS = "tails"

    # Numbers
    SHARE = "share"  # [a target's slot, the target] 601.2d
    CHOSEN_FOR = "chosen for"  # [a target] the player
    COUNTERS = "counters"  # [a kind] how many the triggering events put
    COST_CHOSEN = "cost chosen"  # [its place among an additional cost's choices] 1
    PAYING = "paying"  # 1 while the instruction under way is a cost (118.12)
    ENTERS_WITH = "enters with"  # [a kind of counter]
    PAID_BY = "paid by"  # [a seat] in payments of any amount
    REPEATED = "repeated"  # how often a process has started over
    AGAIN = "again"  # 1 if it is to start over
    ASSISTED = "assisted"  # the mana that another player has paid (702.132a)
    VOTE = "vote"  # [a word, a player or an object] 701.38
    VOTES_CAST = "votes cast"
    KEPT_ON_TOP = "cards kept on top"  # by the latest scry or surveil
    TRIGGERING = (
        "triggering"  # tells this triggered ability from others, for those that it triggers
    )
    EXCESS = "excess"  # [a permanent] the excess damage dealt to it
    STEPS_AFTER = "steps after"  # how many of the turn's steps follow the phase that this added
    CLASH_WON = "clash won"  # 701.30d
    GUESSED_RIGHT = "guessed right"
    MANA_PAID = "mana paid"  # [a type] how much was spent on a cumulative upkeep
    CHOSEN_RESULT = "chosen result"  # of two dice
    RESULT = "result"  # [a die's] how many had it
    NUMBER = "number"  # [a seat] that they chose, guessed or bid
    LAST_FLIP = "last flip"  # 1 if it was won, -1 if lost
    TAPPED_FOR_MANA = "tapped for mana"  # set for a mana ability with {T} in its cost (106.12)
    MANA_LOST = "mana lost"
    SINCE = "since"  # the first id that "the next spell" can have
    USED_AT = "used at"  # the moment of the damage that a shield first met (615.8)
    EXTRA_TURN = "extra turn"  # how many were owed, counting the one that this made
    EXTRA_TURN_MADE_IN = "extra turn made in"  # a turn's number


MemoryKey = Memory | Verb | tuple[Memory | Verb, About, *tuple[About, ...]]
"""A `Verb` holds all that was done "this way"; with a number, what one instruction did."""


def stem_of(key: MemoryKey) -> Memory | Verb:
    """The key, without what it is about."""
    return key[0] if isinstance(key, tuple) else key
