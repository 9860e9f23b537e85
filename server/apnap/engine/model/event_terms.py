"""The words for what happens: kinds of event, and how each came about."""

from apnap.engine.model.terms import Term


class EventKind(Term):
    """Beside each, the fields of `Event` that it fills in besides `player`, who did it."""

    # Zones and cards
    MOVE = "move"  # subject, new, origin, to, verb; player did it, or controls the arrival
    DRAW = "draw"  # once drawn, subject is the card in hand; source caused it
    DRAW_CARDS = (
        "draw cards"  # never happens: it stands for all of one instruction's draws (121.2a)
    )
    DESTROY = "destroy"  # subject
    CREATE = "create"  # amount
    SHUFFLE = "shuffle"  # manner
    SHUFFLING = "shuffling"  # never happens: it puts a shuffle after the moves that call for it

    MELDING = "melding"  # never happens: it takes the second card of a pair along with the first
    # Damage, life and counters
    DAMAGE = "damage"  # source, subject, amount, manner; player controls source
    PREVENT = "prevent"  # source, subject, amount
    GAIN_LIFE = "gain life"  # amount, source
    LOSE_LIFE = "lose life"  # amount
    PUT_COUNTERS = "put counters"  # subject, amount, counter, counters_before, controller
    REMOVE_COUNTERS = "remove counters"  # subject, amount, counter

    # Spells, abilities and mana
    CAST = "cast"  # subject is the spell; origin
    ACTIVATE = "activate"  # subject is the source, and source the ability; tag; amount is X
    PERMITTED = "use a permission"  # subject was played as the ability of source allows
    TRIGGER = "trigger"  # subject's entering triggered an ability of source; amount tells which
    COPY = "copy"  # subject is the copy
    COUNTER = "counter"  # subject
    TARGET = "target"  # subject became the target of source; player controls source
    MANA = "mana"  # subject made it; amount, manner

    # Combat
    ATTACK = "attack"  # subject attacks source
    BLOCK = "block"  # subject blocks source
    BLOCKED = "blocked"  # subject became blocked
    UNBLOCKED = "unblocked"  # subject attacks and is not blocked

    # Permanents, each the subject
    TAP = "tap"
    UNTAP = "untap"
    CONTROL = "control"  # player lost control of it; source is the new controller
    ATTACH = "attach"  # to source
    UNATTACH = "unattach"  # from source
    PHASE_OUT = "phase out"
    PHASE_IN = "phase in"
    TRANSFORM = "transform"
    TURN_FACE_UP = "turn face up"
    UNLOCK = "unlock"  # amount is the door, from 1
    FULLY_UNLOCK = "fully unlock"
    FINAL_CHAPTER_TRIGGERS = "has its final chapter ability trigger"

    # The game
    STEP = "step"  # see `BeginStep`
    LOSE_GAME = "lose game"
    DAY_OR_NIGHT = "day or night"  # one became the other
    FLIP = "flip"  # a coin; manner
    ROLL = "roll"  # a die; amount is the result
    STATE = "state"  # never happens: state triggers listen for it (603.8)

    # Designations, which the subject has just got
    MONSTROUS = "monstrous"  # amount
    RENOWNED = "renowned"
    SUSPECTED = "suspected"
    HARNESSED = "harnessed"
    RING_BEARER = "Ring-bearer"
    LEVEL = "is level"  # amount
    SOLVED = "is solved"
    FINAL_CHAPTER = "has its final chapter ability resolve"
    PLOTTED = "is plotted"
    FORETOLD = "is foretold"
    WARPED = "is warped"
    MONARCH = "the monarch"
    INITIATIVE = "the initiative's holder"

    # Keyword actions (701)
    AIRBEND = "airbend"
    AMASS = "amass"
    BLIGHT = "blight"
    BOLSTER = "bolster"
    CLASH = "clash"  # amount is 1 for a winner
    COLLECT_EVIDENCE = "collect evidence"
    COMPLETE_DUNGEON = "complete dungeon"
    CONNIVE = "connive"
    DISCOVER = "discover"
    EARTHBEND = "earthbend"
    EXERT = "exert"
    EXPLORE = "explore"  # manner
    FATESEAL = "fateseal"
    FIGHT = "fight"
    FORAGE = "forage"
    INVESTIGATE = "investigate"
    LEARN = "learn"  # never happens: it stands for the instruction, which may be replaced
    MANIFEST_DREAD = "manifest dread"
    MILL = "mill"  # never happens: it stands for the instruction, whose amount may be replaced
    PROLIFERATE = "proliferate"
    REGENERATE = "regenerate"  # subject used a shield, or a static ability (701.19)
    SCRY = "scry"  # amount is the number of cards looked at
    SCRY_TO_BOTTOM = "scry to the bottom"  # amount
    SEARCH = "search"  # subject owns the library; manner
    SURVEIL = "surveil"
    TEMPT = "tempt"  # subject is the Ring-bearer, if one was chosen
    VENTURE = "venture"  # subject is the dungeon
    WATERBEND = "waterbend"
    VOTE = "finish voting"  # player controls the spell or ability

    # Keyword abilities (702)
    CREW = "crew"  # subject crews source
    CREWED = "crewed"  # amount is how many creatures did so
    SADDLE = "saddle"  # subject saddles source
    SADDLED = "saddled"
    CYCLE = "cycle"
    DECLINE_UPKEEP = "unpaid cumulative upkeep"  # the subject's
    PAY_UPKEEP = "paid cumulative upkeep"  # likewise
    ECHO = "pay echo"  # the subject's
    ENLIST = "enlist"  # subject enlists source
    EVOLVE = "evolve"
    EXPLOIT = "exploit"  # subject exploits source
    FIREBEND = "firebend"
    GIFT = "give a gift"
    MUTATE = "mutate"
    TEAMWORK = "teamwork"
    TRAIN = "train"


class Verb(Term):
    """What was done to an object or a player. Later instructions can ask for it "this way"."""

    # Ways to change zones
    CAST = "cast"
    COUNTERED = "countered"
    CREATED = "created"
    DESTROYED = "destroyed"
    DISCARDED = "discarded"
    DISCOVERED = "discovered"  # its amount is the card's mana value
    DRAWN = "drawn"
    EXILED = "exiled"
    GONE = "gone"  # with its owner, who left the game (800.4a)
    MANIFESTED = "manifested"
    MILLED = "milled"
    MULLIGAN = "mulligan"
    PLAYED = "played"
    PUT = "put"
    RESOLVED = "resolved"
    RETURNED = "returned"
    SACRIFICED = "sacrificed"
    SURVEILLED = "surveilled"

    # Others
    AMASSED = "amassed"
    BLIGHTED = "blighted"
    CONVOKED = "convoked"
    COPIED = "copied"
    COUNTERS_PUT = "counters put"
    COUNTERS_REMOVED = "counters removed"
    DAMAGED = "damaged"
    EXCESS_DAMAGE = "excess damage"
    FLIPS_WON = "flips won"
    FOUND = "found"
    LIFE_GAINED = "life gained"
    LIFE_LOST = "life lost"
    PAID = "paid"
    PREVENTED = "prevented"
    PUT_IN_HAND = "put in hand"
    PUT_IN_PLAY = "put in play"
    REVEALED = "revealed"
    ROLLED = "rolled"
    SEARCHED = "searched"
    TAPPED = "tapped"
    UNTAPPED = "untapped"


class Manner(Term):
    """The circumstance of an event that a card can ask about."""

    COMBAT = "combat"
    NONCOMBAT = "noncombat"
    BY_DAMAGE = "damage"  # a loss of life or of loyalty
    TAPPED = "tapped"  # mana, from an ability with {T} in its cost (106.12)
    PAID = "paid"  # a loss of life (119.4)
    UNRESOLVED = "without resolving"  # a spell with no legal target leaves the stack (608.2b)
    FOR_MANA = "mana"  # an activation
    REDIRECTED = "by a change of targets"  # 115.7
    AS_ATTACKER = "being declared as an attacker"  # a tapping (508.1f)
    ON_ENTRY = "as it enters"  # a block (509.4), or an attachment (303.4f)
    UNDECLARED = "by an effect"  # a block, by a creature that was not blocking
    FURTHER = "as a blocker already"  # a block that an effect adds (509.3a)
    NO_REGENERATION = "no regeneration"
    LAND = "land"  # what exploring revealed
    NONLAND = "nonland"
    WON = "won"  # a flip
    LOST = "lost"
    SHOWN = "shown"  # a flip that nobody called (705.2)
    OWN = "own"  # a search of one's own library, or a shuffle for one's own spell or ability
