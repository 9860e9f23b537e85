"""The kinds of activated ability that rules and cards single out."""

from apnap.engine.model.terms import Term


class Tag(Term):
    """Its value is shown to players as the option's `way`."""

    # The rules
    LOYALTY = "loyalty"  # 606
    FACE_UP = "face up"  # 116.2b
    COMPANION = "companion"  # 116.2g
    UNLOCK = "unlock"  # 116.2m

    # Basic land types (305.6)
    PLAINS = "Plains"
    ISLAND = "Island"
    SWAMP = "Swamp"
    MOUNTAIN = "Mountain"
    FOREST = "Forest"

    # Keywords (702)
    BOAST = "boast"
    CRAFT = "craft"
    CREW = "crew"
    CYCLING = "cycling"
    EMBALM = "embalm"
    ENCORE = "encore"
    EQUIP = "equip"
    ETERNALIZE = "eternalize"
    EXHAUST = "exhaust"
    FORECAST = "forecast"
    FORETELL = "foretell"
    FORTIFY = "fortify"
    LEVEL_UP = "level up"
    NINJUTSU = "ninjutsu"
    OUTLAST = "outlast"
    PLOT = "plot"
    POWER_UP = "power-up"
    RECONFIGURE = "reconfigure"
    REINFORCE = "reinforce"
    SADDLE = "saddle"
    SCAVENGE = "scavenge"
    STATION = "station"
    SUSPEND = "suspend"
    TRANSFIGURE = "transfigure"
    TRANSMUTE = "transmute"
    UNEARTH = "unearth"
