"""Where the built-in cards are legal, as of June 2026. Card data overrules it."""

_EVERY_CARD = ("legacy", "vintage", "commander", "duel-commander")
_SOME_CARDS = ("pioneer", "modern", "pauper", "premodern")
# Standard rotates, so it is given only for the cards of Foundations.
_CARDS_BY_FORMATS = {
    "standard pioneer modern pauper premodern": """
        Forest; Giant Growth; Island; Llanowar Elves; Mountain; Pacifism; Plains; Swamp;
        Unsummon
    """,
    "pioneer modern pauper premodern": """
        Coral Merfolk; Giant Spider; Naturalize; Standing Troops; Wind Drake; Youthful Knight
    """,
    "standard pioneer modern pauper": """
        Bear Cub; Bite Down; Blossoming Sands; Druid of the Cowl; Essence Scatter;
        Healer's Hawk; Magnigoth Sentry; Snakeskin Veil; Tajuru Pathwarden; Thornweald Archer;
        Thornwood Falls; Wind-Scarred Crag
    """,
    "standard pioneer modern premodern": """
        Serra Angel
    """,
    "modern pauper premodern": """
        Counterspell; Craw Wurm; Dusk Imp; Giant Cockroach; Grizzly Bears; Hill Giant;
        Horned Turtle; Lightning Bolt; Man-o'-War; Rampant Growth; Storm Crow
    """,
    "pioneer modern pauper": """
        Alpine Watchdog; Assault Griffin; Barony Vampire; Basri's Acolyte; Bathe in Dragonfire;
        Boggart Brute; Bogstomper; Child of Night; Cloudkin Seer; Colossal Dreadmaw;
        Dawning Angel; Dead Weight; Disfigure; Divination; Elvish Mystic; Elvish Visionary;
        Frilled Deathspitter; Last Gasp; Llanowar Visionary; Mark of the Vampire; Murder;
        Nephalia Seakite; Nest Robber; Pridemalkin; Rabid Bite; Rile; Rotting Mastodon;
        Sensory Deprivation; Snapping Drake; Typhoid Rats; Walking Corpse; Waterknot
    """,
    "pioneer modern premodern": """
        Air Elemental; Mahamoti Djinn; Pyroclasm; Volcanic Dragon
    """,
    "standard pioneer modern": """
        Ajani's Pridemate; Gigantosaurus; Good-Fortune Unicorn; Pelakka Wurm; Swiftfoot Boots;
        Vampire Nighthawk; Wildwood Scourge
    """,
    "modern pauper": """
        Bonesplitter; Flame Slash; Giant Scorpion; Goblin Gaveleer; Goblin Piker;
        Skyhunter Skirmisher; Sunspear Shikari; Vulshok Morningstar; Wild Griffin;
        Zombie Goliath
    """,
    "modern premodern": """
        Concentrate; Wall of Blossoms
    """,
    "pauper premodern": """
        Fyndhorn Elves; Gray Ogre; Phantom Monster; Scryb Sprites; War Mammoth
    """,
    "pioneer modern": """
        Bellowing Aegisaur; Carnage Tyrant; Charging Monstrosaur; Frilled Mystic;
        Gargos, Vicious Watcher; Hungering Hydra; Koma, Cosmos Serpent; Needletooth Raptor;
        Raptor Hatchling; Steelbane Hydra; Temple Altisaur
    """,
    "modern": """
        Ajani Goldmane; Feral Hydra; Harmonize; Kor Duelist; Leatherback Baloth;
        Loxodon Warhammer; Ogre Geargrabber; Simic Sky Swallower; Tidings
    """,
    "pauper": """
        Dakmor Scorpion; Moaning Spirit
    """,
    "": """
        Sphinx of Enlightenment; Together Forever
    """,
}
_FORMATS = {
    name.strip(): formats.split()
    for formats, names in _CARDS_BY_FORMATS.items()
    for name in names.split(";")
}


def legalities_of(name: str) -> dict[str, str]:
    legal = dict.fromkeys([*_EVERY_CARD, *_FORMATS.get(name, ())], "legal")
    return dict.fromkeys(_SOME_CARDS, "not_legal") | legal
