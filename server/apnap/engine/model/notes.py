"""The numbers and words that the rules keep on an object, a player or the game.

A note's set says how long it lasts and who sees it:

| set | lasts | shown |
| --- | --- | --- |
| `Designation` | as long as its holder | to everyone |
| `Note` | as long as its holder | no |
| `TurnNote` | until the turn ends | no |
| `Chosen` | as long as its holder | to everyone |

A key is a member or, where a comment names more in brackets, a tuple of it and those. Tables of
notes are replaced and never edited, so clones of a game share them.
"""

from __future__ import annotations

from typing import Final

from apnap.engine.model.terms import Term


class Designation(Term):
    """A player or object has it while its number is not 0. It is never copied (707.2)."""

    # Permanents
    MONSTROUS = "monstrous"  # 701.37b
    RENOWNED = "renowned"  # 702.112b
    SUSPECTED = "suspected"  # 701.60b
    HARNESSED = "harnessed"  # 701.64b
    RING_BEARER = "Ring-bearer"  # 701.54b
    LEVEL = "level"  # 716.2b
    SOLVED = "solved"  # 719.3b
    PREPARED = "prepared"  # 722.3a
    MANIFESTED = "manifested"  # 701.40a
    ALPHA = "in the alpha sector"  # 702.158b
    BETA = "in the beta sector"
    GAMMA = "in the gamma sector"

    # Cards in exile. The number is the turn in which they became so
    PLOTTED = "plotted"  # 702.170a
    FORETOLD = "foretold"  # 702.143a
    WARPED = "warped"  # 702.185a

    # Players
    MONARCH = "the monarch"  # 725
    INITIATIVE = "the initiative's holder"  # 726
    BLESSED = "blessed by the city"  # 702.131
    SPEED = "at speed"  # 702.179
    TEMPTED = "tempted"  # how often, by the Ring (701.54)
    THROUGH = "through"  # [a dungeon's name] 309.7
    THROUGH_A_DUNGEON = "through a dungeon"

    # The game (731)
    DAY = "day"
    NIGHT = "night"


class Note(Term):
    """Bookkeeping that no player sees. A copy of a spell gets only those in `COPIED`."""

    # Objects
    X = "x"  # the value chosen for X (107.3)
    LEAVES_TO = "leaves to"  # the zone that it goes to instead of any other
    EXILED_BY = "exiled by"  # the source of the ability that exiled it (607.2a)
    EXILED_BY_ACQUIRED = "exiled by acquired"  # that ability was not the source's own (607.5)
    EXILER = "exiler"  # the controller of that ability
    PUT_BY = "put by"  # the source of the ability that put it onto the battlefield (607.2c)
    PUTTER = "putter"  # the player who put it onto the battlefield under another's control
    CHOSEN_ON_ENTRY = "chosen on entry"  # [an object] 607.2d
    SACRIFICED_ON_ENTRY = "sacrificed on entry"  # [a permanent]
    DEALT_DAMAGE = "dealt damage"  # 1 once this permanent has
    EXILED_AS_COPY = "exiled as copy"  # the copy effect that gave the source that ability (607.5)
    FLIPPED = "flipped"  # 110.5c
    MERGED = "merged"  # 1; and [another component's record] 730.2. On the game: there has been one
    OWN_TOKEN = "own token"  # whether a merged permanent's first component is a token (730.2d)
    PARTED = "parted"  # [what another of its components became as it left] 730.3c
    MELDED = "melded"  # the mana value of its front faces (712.8g)
    MUTATIONS = "mutation"  # 702.140d
    CRAFTED_WITH = "crafted with"  # [a card in exile] 702.167c
    CHOSEN_OBJECT = "chosen object"  # 607.2d
    NOTED_TYPE = "noted type"  # [a creature type] 607.2e
    MARKED_BY = "marked by"  # [a source] what its abilities have done to this (607.1)
    NOTED_MANA = "noted mana"  # a mask of types; and [a type] how much
    WAS_SPELL = "was spell"  # the spell that it was, if cards were exiled to cast that
    ACTIVATED = "activated"  # [an ability's text] how often (602.5b)
    COUNTER_STAMP = "counter stamp"  # [a kind] the timestamp of its keyword counters (613.7c)
    PHASES_IN_FOR = "phases in for"  # a player, or NOBODY if it follows its host (702.26)
    TRANSFORMED_AT = "transformed at"  # a timestamp (701.27f)
    DOORS = "doors"  # a bit for each half that has been unlocked (709.5)
    DEVOURED = "devoured"  # how many (702.82b)
    PAID_ON_ENTRY = "paid on entry"  # how much, of "any amount" (607.2g)
    READ_AHEAD = "read ahead"  # 1 once a chapter has been chosen for it to start at (702.155c)
    HAUNTS = "haunts"  # the creature that a card in exile haunts (702.55b)
    SECRET = "secret"  # what was secretly chosen for it: a seat, or a word's place
    SECRET_AMONG = "secret among"  # a bit for each that could have been
    SECRET_KEEPER = "secret keeper"  # the player who chose
    TRIBUTE = "tribute"  # 1 if it was paid (702.104b)
    SPLICED = "spliced"  # [a card's name] onto this spell (702.47)
    UPKEEPS = "upkeeps"  # 1 once its controller has had one (702.30a)
    ANSWER = "answer"  # [a word, a seat] that player chose it as this entered (607.2d)
    FOUGHT = "fought"  # [a `State`] how many upkeeps had begun when it was last so, for the ledger
    LAST_VICTIM = "last victim"  # [a seat] what it last attacked for that player, likewise
    LAST_COMBAT = "last combat"  # [a seat] in which of their combats that was
    TARGETED = "targeted"  # [one of its abilities on the stack] the player that it targeted

    # The last known information of a permanent (608.2h)
    ATTACKING = "attacking"
    BLOCKING = "blocking"
    OPPOSED = "opposed"  # [a creature that it was blocking, or blocked by]
    CARRIED = "carried"  # [a permanent that was attached to it]

    # Players
    DREW_FROM_NOTHING = "drew from nothing"  # 704.5b
    HAS_CAST = "has cast"  # 1 once they have cast a spell
    TURNS = "turns"  # how many they have begun
    COMMANDER_DAMAGE = "commander damage"  # [the commander's serial] 903.10a
    COMPANION = "companion"  # the card that they revealed (103.2b)
    CONTROLLED_NEXT = "controlled next"  # the player who is to control their next turn (723.1)
    CONTROLLED_IN_COMBAT = "controlled in combat"  # likewise, their next combat phase
    TURN_CONTROL_IS_NEWER = "turn control is newer"  # than that (723.1a)
    TURNS_AFTER_NEXT = "turns after next"  # extra ones, that follow their next turn
    NAMED_SPELLS = "named spells"  # [a `Verb`, a name] how many, this game
    MINDS_GRAVEYARD_ORDER = "minds graveyard order"  # one of their cards looks at it (404.2)
    SKIPS_NEXT = "skips next"  # [a `Skipped`] how many times (614.10a)
    BEGAN_WITH = "began with"  # [a `Holding`] as this turn began
    LAST_ATTACK = "last attack"  # [an attacker, or what it attacked] in their last turn
    LAST_TURN_ENDED = "last turn ended"  # a timestamp
    STIRRED = "stirred"  # 1 if in their last turn they cast a spell or put a card into play
    COMBATS = "combats"  # how many they have begun, for the ledger
    LATEST_UPKEEP = "latest upkeep"  # its place among all of the game's, likewise
    UPKEEP_BEFORE = "upkeep before"  # the same, of the one before that
    HIT_SINCE_LAST_TURN = "hit since last turn"  # dealt combat damage

    # The game
    DEAL = "deal"  # 1 if hands are to be dealt, 2 if there are mulligans too
    LEAST_DECK = "least deck"  # the minimum deck size, if a sideboard might hold a companion
    USES = "uses"  # [a source] how often what it permits has been done
    STARTING_LIFE = "starting life"  # if it is not the usual one (103.4)
    OWN_LIBRARIES = "own libraries"  # an effect may change the cards in them, so clones share none
    CONTROLLED = "controlled"  # a player whose choices another makes (723.5)
    CONTROLLER = "controller"  # that other player
    CONTROLLER_AFTER_COMBAT = "controller after combat"  # or the active player, for nobody
    SECTORS = "sectors"  # permanents have sector designations (702.158b)
    UPKEEPS_BEGUN = "upkeeps begun"  # for the ledger
    NO_COMMANDER_DAMAGE = "no commander damage"  # the format does without rule 903.10a
    COVERED = "covered"  # whether a player is asked must not depend on hidden cards
    COMMANDER_COLOR = "commander color"  # [its serial] chosen before the game began (903.4b)
    REVERSED = "reversed"  # 1 while the turn order runs to the right
    COMMANDER_CASTS = "commander casts"  # [its serial] from the command zone (903.8)
    MODE_CHOSEN = "mode chosen"  # [the source, the mode] 700.2
    SPELLS_LAST_TURN = "spells last turn"  # by its active player (502.2)
    NUMBER_CHOSEN = "number chosen"  # [the source, the number]
    KEEPS_LEDGER = "keeps ledger"  # one of its cards asks about earlier turns
    DAMAGED_BY = "damaged by"  # [the recipient, the source or its name] in an earlier turn
    FACE_DOWN_PERMANENTS = "face-down permanents"  # there has been one
    PREPARED_PERMANENTS = "prepared permanents"  # there has been one
    TAPPING = "tapping"  # the player with priority has just made mana, and may want to take it back

    # The game, until state-based actions are next checked
    STRAY_TOKENS = "stray tokens"  # 704.5d
    COMMANDER_FELL = "commander fell"  # [its serial] the card in a graveyard or exile (903.9a)
    LEFT = "left"  # [a seat] the same seat (800.4a)


class TurnNote(Term):
    """Counts on the game, which last until the turn ends."""

    ACTIVATED = "activated"  # [the source, the ability's text] 602.5b
    LOYALTY_ACTIVATED = "loyalty activated"  # [the source] 606.3
    TRIGGERED = "triggered"  # [the source, the ability's text]
    RESOLVED = "resolved"  # [the source]
    DONE = "done"  # [the source] 603.2h
    MODE_CHOSEN = "mode chosen"  # [the source, the mode] 700.2
    PERMISSION_USED = "permission used"  # [the source, the spell or ability, a card type]
    OTHER_COST_USED = "other cost used"  # [the source, the spell or ability]
    TAPPED_LAND = "tapped land"  # [a seat] 1 once they have tapped one for mana (106.12)
    PREVENTION_SHARE = "prevention share"  # [its moment, the preventer, the source, a recipient]
    DAMAGE_MET = "damage met"  # [its moment, its recipient, the effect's source, the effect]
    BAND = "band"  # [which combat, an attacker] the first creature of its band (702.22e)
    COULD_ATTACK = "could attack"  # [a creature] as attackers were declared, for the ledger
    FIGHTS_NOTED = "fights noted"  # how many of the turn's events the ledger has gone through
    EXCESS = "excess"  # [a permanent, or a creature's or planeswalker's controller] for the ledger
    HAD_TO_ATTACK = "had to attack"  # [which combat, a creature] 508.1d, for the ledger
    COMBATS = "combats"  # combat phases begun
    BEFORE_COMBAT = "before combat"  # the events before the latest of them, for the ledger
    UPKEEPS = "upkeeps"  # upkeep steps begun, for the ledger
    POSTCOMBAT_MAINS = "postcombat mains"  # main phases begun, after the first (505.1a)
    END_STEPS = "end steps"  # end steps begun
    GREATEST_NOTED = "greatest noted"  # [the source] 607.2e
    FIRST_DRAWN = "first drawn"  # the card that the active player first drew in this draw step
    DRAW_REPLACED = "draw replaced"  # [a seat]
    EXTRA_TURN = "extra turn"  # how many were owed, counting this one (500.7)
    TURN_MISSED = "turn missed"  # [a seat that has left] 800.4m
    IGNORED = "ignored"  # [the source, a seat] 116.2d


class Chosen(Term):
    """What a word was chosen as, for an object or within an ability (607.2d)."""

    COLOR = "color"
    COLORS = "colors"  # several, in the order of the colour wheel
    TYPE = "type"
    PLAYER = "player"  # as the log writes one: "$" and the seat
    PLAYERS = "players"  # several, likewise, with "and" between
    PROTECTOR = "protector"  # of a battle (310.8), likewise
    MODE = "mode"  # an anchor word (614.12c)
    KIND = "kind"  # "land" or "nonland"
    NAME = "name"  # of a card (201.4)
    NUMBER = "number"
    NOTED = "noted"  # a number (607.2e)
    RESULTS = "stored results"  # of dice, with spaces between (706.8a)
    ROOM = "room"  # of a dungeon: where its venture marker is (309.4)
    TOPIC = "topic"  # within an ability only: what the choice under way is for


About = int | str
NoteKey = Designation | Note | tuple[Designation | Note, About, *tuple[About, ...]]
TurnKey = TurnNote | tuple[TurnNote, About, *tuple[About, ...]]

NO_NOTES: Final[dict[NoteKey, int]] = {}
NO_TURN_NOTES: Final[dict[TurnKey, int]] = {}
NO_WORDS: Final[dict[Chosen, str]] = {}

COPIED: Final = (Note.X,)
"""Rule 707.10."""


def without(notes: dict[NoteKey, int], key: NoteKey) -> dict[NoteKey, int]:
    """The table, less one note."""
    return {other: number for other, number in notes.items() if other != key}


def each_noted(notes: dict[NoteKey, int], note: Note) -> list[int]:
    """The numbers under `note`, whatever each is about."""
    return [number for key, number in notes.items() if isinstance(key, tuple) and key[0] is note]
