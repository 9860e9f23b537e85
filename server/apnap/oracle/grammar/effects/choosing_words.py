"""Choosing a colour, a type or a player, and referring to the choice (607.2d)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    HasChosen,
    OfChosenParity,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.notes import Chosen
from apnap.engine.model.terms import COLOR_NAMES, TYPE_NAMES
from apnap.engine.phrases.filters import Non
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.statics.abilities import Statics, own
from apnap.oracle.parsing.parser import alias, listing, phrases, rule, word_class
from apnap.oracle.parsing.preferences import Preference

alias("word sort", "<WordSort:color|creature type|card type|basic land type|land type>")
rule("word choice", "a <word sort>")(ChooseWord)
rule("word choice", "a color other than <color>")(
    lambda color: ChooseWord(WordSort.COLOR, barred=(COLOR_NAMES[color],))
)
rule("word choice", "a creature type other than <subtype>")(
    lambda name: ChooseWord(WordSort.CREATURE_TYPE, barred=(name,))
)
listing("color options", "color", "or")
listing("type options", "type", "or")
listing("subtype options", "subtype", "or")
rule("word choice", "<color options>")(
    lambda colors: ChooseWord(WordSort.COLOR, tuple([COLOR_NAMES[color] for color in colors]))
)
rule("word choice", "<type options>")(
    lambda types: ChooseWord(WordSort.CARD_TYPE, tuple([TYPE_NAMES[bit].lower() for bit in types]))
)
rule("word choice", "<subtype options>")(lambda names: ChooseWord(WordSort.TYPE, names))
act("choose <word choice>")(lambda choice: choice)
act("choose <word choice> and <word choice>")(sequence)


@rule("ability", "as <this> enters , choose (a|an) <player kind> .", preference=Preference.OWN_RULE)
def choose_player(this: Selector, group: Selector) -> Static:
    return own(AsEnters(this, ChoosePlayer(group)))


phrases("third player", {"the chosen (player|opponent)": ChosenPlayer()})
phrases(
    "chosen quality",
    {
        "(the chosen|that) color": HasChosen(Chosen.COLOR),
        "(the chosen|that) [creature|land|card] type": HasChosen(Chosen.TYPE),
    },
)
rule("own choice", "the <word sort> of your choice")(
    lambda sort: HasChosen(
        Chosen.COLOR if sort is WordSort.COLOR else Chosen.TYPE, ChooseWord(sort)
    )
)
alias("qualifier", "of <chosen quality>", "that ('s|is|are) [of] <chosen quality>")
rule("qualifier", "that (isn't|aren't) [of] <chosen quality>", "not of <chosen quality>")(Non)
alias("trait", "(is|'s) [of] <chosen quality>")


@word_class("anchor word")
def anchor_word(word: str) -> str | None:
    return word if word[0].isupper() and word.isalpha() else None


@rule("ability", "as <this> enters , choose <anchor word> or <anchor word> . • <line> • <line>")
def anchored(this: Selector, first: str, second: str, *lines: tuple[Ability, ...]) -> Statics:
    """Rule 614.12c. The abilities follow in the order of their words."""
    words = (first, second)
    grants = [
        Static(this, (Grant(line),), WasChosen(w)) for w, line in zip(words, lines, strict=True)
    ]
    return (own(AsEnters(this, ChooseWord(WordSort.MODE, words))), *grants)


phrases("word choice", {"odd or even": ChooseWord(WordSort.KIND, ("odd", "even"))})
phrases("feature", {"mana value of the chosen quality": OfChosenParity()})
