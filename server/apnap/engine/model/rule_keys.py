"""The rules of the game that a continuous effect can change (613.11)."""

from apnap.engine.model.terms import Term


class RuleKey(Term):
    """A `Rule` is indexed under one of these, and the engine asks for it with `Game.ruled`."""

    # Attacking (508)
    ATTACK_COST = "attack cost"
    ATTACK_OPTION = "attack option"
    CAN_ATTACK_AS_THOUGH_IT_HAD_HASTE = "can attack as though it had haste"
    CAN_ATTACK_DESPITE_DEFENDER = "can attack despite defender"
    CANT_ATTACK = "can't attack"
    CANT_ATTACK_ALONE = "can't attack alone"
    GOADED = "goaded"
    MOST_ATTACKERS = "most attackers"
    MOST_ATTACKERS_AGAINST = "most attackers against"
    MUST_ATTACK = "must attack"

    # Blocking (509)
    BLOCK_COST = "block cost"
    CANT_BE_BLOCKED = "can't be blocked"
    CANT_BLOCK = "can't block"
    CANT_BLOCK_ALONE = "can't block alone"
    EXTRA_BLOCKS = "extra blocks"
    FEWEST_BLOCKERS = "fewest blockers"
    MOST_BLOCKERS = "most blockers"
    MOST_BLOCKERS_IN_ALL = "most blockers in all"
    MUST_BE_BLOCKED = "must be blocked"
    MUST_BE_BLOCKED_BY_ALL = "must be blocked by all"
    MUST_BLOCK = "must block"

    # Damage (120, 510)
    ASSIGNS_NO_DAMAGE = "assigns no damage"
    ASSIGNS_TOUGHNESS = "assigns toughness"
    COMBAT_DAMAGE_CANT_BE_PREVENTED = "combat damage can't be prevented"
    DAMAGE_CANT_BE_PREVENTED = "damage can't be prevented"
    KEEPS_DAMAGE = "keeps its damage in the cleanup step"
    LIFE_FLOOR = "life floor"
    MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED = "may assign damage as though unblocked"
    TOXIC = "toxic"

    # Casting and activating (601, 602)
    ACTIVATES_AS_THOUGH_HASTY = "can have its abilities activated as though it had haste"
    CANT_ACTIVATE = "can't activate"
    CANT_BE_COUNTERED = "can't be countered"
    CANT_CAST = "can't cast"
    CANT_PLAY_LANDS = "can't play lands"
    COST = "cost"
    EXTRA_LANDS = "extra lands"
    MAY_ACTIVATE_ANY_TIME = "may activate any time"
    MAY_CAST_WITH_FLASH = "may cast with flash"
    MAY_PLAY = "may play"
    OTHER_COST = "other cost"
    SHAPES_SPELLS = "shapes spells"

    # Mana (106)
    KEEPS_MANA = "keeps mana"
    SPENDS_MANA_AS_ANY_COLOR = "spends mana as any color"
    SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES = "spends mana as any color on abilities"
    SPENDS_MANA_AS_ANY_TYPE = "spends mana as any type"

    # Targets and attachments (115, 303.4)
    CANT_BE_ATTACHED = "can't be attached"
    CANT_BE_TARGETED = "can't be targeted"
    CANT_BE_TARGETED_BY_PLAYER = "can't be targeted by a player's spells and abilities"
    HEXPROOF = "hexproof"
    MUST_TARGET = "must choose as a target, if able,"
    PROTECTION = "protection"

    # Permanents
    AT_ONCE = "at once"  # see `StandingOrder`
    CANT_BE_REGENERATED = "can't be regenerated"
    CANT_BE_SACRIFICED = "can't be sacrificed"
    CANT_BE_TURNED_FACE_UP = "can't be turned face up"
    CANT_CREW = "can't crew"
    CANT_ENTER = "can't enter"
    CANT_GET_COUNTERS = "can't get counters"
    CANT_TRANSFORM = "can't transform"
    CREW_BONUS = "crew bonus"
    KEEPS_COUNTERS = "keeps its counters as it moves to any zone but a hand or library"
    NO_LEGEND_RULE = "no legend rule"
    PAIRED = "paired"
    SADDLE_BONUS = "saddle bonus"
    SADDLED = "saddled"

    # Untapping (502.3)
    DOESNT_UNTAP = "doesn't untap"
    MAY_STAY_TAPPED = "may stay tapped"
    RETURNS_AS_UNTAPPING = "returns to its owner's hand as permanents untap"
    UNTAPS_AT_MOST = "untaps at most"
    UNTAPS_FOR_OTHERS = "untaps for others"
    UNTAPS_ONE_TYPE = "chooses artifact, creature or land in their untap step, and untaps no other"

    # Skipping (614.10)
    MAY_SKIP_TURN = "may skip a turn"
    MAY_SKIP_DRAW = "may skip a draw step"
    SKIPS_COMBAT = "skips combat"
    SKIPS_DRAW = "skips draw"
    SKIPS_EXTRA_TURNS = "skips extra turns"
    SKIPS_UNTAP = "skips untap"
    SKIPS_UPKEEP = "skips upkeep"

    # Players
    ASCEND = "ascend"
    CANT_BE_MADE_TO_SACRIFICE = "can't be made to sacrifice by opponents' spells and abilities"
    CANT_DRAW = "can't draw"
    CANT_GAIN_LIFE = "can't gain life"
    CANT_LOSE_LIFE = "can't lose life"
    CANT_LOSE_THE_GAME = "can't lose the game"
    SEARCHES_UNDER_CONTROL = "searches under control"
    EXILES_FINDS = "exiles finds"
    CANT_SEARCH = "can't search"
    CANT_SEARCH_UNPROMPTED = "can't search their library by their own spells and abilities"
    CANT_WIN_THE_GAME = "can't win the game"
    DRAWS_AT_MOST = "draws at most"
    EXTRA_DICE = "extra dice"
    CHANGES_ROLLS = "changes rolls"
    FLIPS_TWO_COINS = "flips two coins for each one, and ignores one"
    WINS_FIRST_FLIPS = "wins, with heads, the first coins that they flip each turn"
    DRAWS_FROM_BOTTOM = "draws from the bottom of their library"
    GAINS_FROM_RADIATION = "gains life rather than losing it from radiation"
    VENTURES_ONCE = "can't venture more than once each turn"
    VOTES_AS_TOLD = "votes as this effect's controller chooses"
    EXTRA_VOTE = "gets an additional vote"
    MAY_VOTE_AGAIN = "may vote an additional time"
    HAND_SIZE = "hand size"
    RETRIGGER = "retrigger"
    SEARCHES_TOP = "searches top"
    MAY_SURVEIL_MORE = "may surveil more"
    SHOWN = "shown"
    START_YOUR_ENGINES = "start your engines"
    SURVIVES_WITHOUT_LIFE = "survives without life"
