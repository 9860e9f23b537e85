"""The stated rules that settle between two readings of the same words.

A reading weighs the sum of its rules' preferences. The lightest wins, and a tie between readings
that differ refuses the card. A rule with no preference weighs nothing.
"""

from enum import Enum, unique


@unique
class Preference(Enum):
    """Why a rule gives way to others (a positive weight), or wins over them (a negative one)."""

    # Joining and attaching
    LIST = 1, '"and" and "or" join the smallest phrases that they can'
    OUTER_LIST = 2, "a list of phrases that can be lists themselves gives way to the inner list"
    BARE_ALTERNATIVES = 3, '"or" between verbs stays under the subject or the "may" before it'
    TRAILING = 1, "words after a phrase modify it only if no rule takes them as its own"
    INNER_X = 2, '"where X is" defines X for the whole sentence if it can'

    # What is left unsaid
    IMPLIED_SUBJECT = 1, 'a subject covers all the verbs that it can, before "you" is implied'
    NO_DURATION = 2, "an effect lasts for good only if no duration can belong to it (611.2a)"
    UNNAMED_OPPONENT = 3, '"an opponent" has to be chosen only if the words have no other use'

    # Words with two meanings
    THEY = 1, '"them" is objects before it is a player; "their" is a player\'s before objects\''
    BEARING = 2, '"equipped creature" is the source\'s own, before any creature that is equipped'
    NOT_INTERVENING = 1, 'an "if" right after a trigger condition is an intervening one (603.4)'
    STATE_TRIGGER = 2, "a trigger waits for an event before it waits for a state (603.8)"
    TARGET_IN_EVENT = 3, "an event is about a target only if nothing else can be made of the word"

    # The general gives way to the particular
    GENERAL_WORDING = 1, "a rule that knows more of these words wins"
    GENERAL_REPLACEMENT = 2, 'a rule for the particular event wins over "do this instead"'
    GENERAL_AFTERMATH = 3, "a sentence is part of a prevention only if it is no ability (615.5)"
    OWN_RULE = -1, "the rule book gives these words a meaning that their parts lack"
    SET_PHRASE = -1, "the words are one idea, though they could be read apart"
    COUNTED_SET_PHRASE = -2, "the words name a set that the game keeps, not a description"
    AMENDMENT = -1, "the sentence changes the instruction before it, and is none itself (608.2c)"
    PART_OF_INSTRUCTION = -2, "the words are a term of what an instruction makes or permits"
    EACH_FOR_ITSELF = -2, "\"its\" is each subject's own, and no earlier object's"
    ONE_PROCESS = -2, "the later verb works on what the earlier one did, and shares its terms"
    ONE_ACTION = -3, "what reads as several instructions is carried out as one"

    def __init__(self, weight: int, reason: str) -> None:
        self.weight = weight
        self.reason = reason
