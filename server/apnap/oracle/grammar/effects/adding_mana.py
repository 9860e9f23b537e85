"""Adding mana (106). `mana made` is an `AddMana`."""

from apnap.engine.mechanics.mana.adding import AddMana, Colors, Palette
from apnap.engine.mechanics.mana.types import (
    AddByDevotion,
    AddEachColor,
    ChosenMana,
    ColorsAmong,
    CommanderIdentity,
    CouldProduce,
    Produced,
)
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.terms import ANY_COLOR, ANY_TYPE, MANA_LETTERS
from apnap.engine.phrases.selectors import ACTOR, YOU
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.parsing.parser import listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference

Types = tuple[int, ...]

phrases("mana type", {f"{{{letter}}}": bit for bit, letter in MANA_LETTERS.items()})
rule("mana types", "<mana type>")(lambda bit: (bit,))
rule("mana types", "<mana types> <mana type>")(lambda types, bit: (*types, bit))
listing("mana choices", "mana types", "or")
listing("mana mixture", "mana type", "and/or")

rule("mana made", "<mana types>")(lambda types: AddMana(ACTOR, (types,)))
rule("mana made", "<mana choices>")(lambda choices: AddMana(ACTOR, choices))
rule("mana made", "<count> <mana type>")(lambda n, bit: AddMana(ACTOR, ((bit,),), amount=n))
rule("mana made", "an amount of <mana type> equal to <amount>")(
    lambda bit, n: AddMana(ACTOR, ((bit,),), amount=n)
)

phrases("palette", {"any one color": Colors()})
phrases("mixed palette", {"colors": Colors()})
rule("mixed palette", "<mana mixture>")(lambda types: Colors(sum(types)))


@rule("mana made", "<figure> mana of <palette>")
def of_one_type(amount: Amount, palette: Palette) -> AddMana:
    return AddMana(ACTOR, palette=palette, amount=amount)


rule("mana made", "an amount of mana of <palette> equal to <amount>")(
    lambda palette, amount: of_one_type(amount, palette)
)
# "For each" makes several of these, and each may then be of another colour.
phrases("mana made", {"one mana of any color": AddMana(ACTOR, palette=Colors(), mixed=True)})


@rule("mana made", "<figure> mana in any combination of <mixed palette>")
def in_any_combination(amount: Amount, palette: Palette) -> AddMana:
    return AddMana(ACTOR, palette=palette, amount=amount, mixed=True)


_PAIRS = tuple([(1 << one, 1 << other) for one in range(5) for other in range(one + 1, 5)])
phrases("mana made", {"two mana of different colors": AddMana(ACTOR, _PAIRS)})

act("add [an additional] <mana made>")(lambda effect: effect)

# Types (106.7)


@rule("palette", "any <:color|type> [that] <any object> could produce")
def producible(word: str, what: Selector) -> Palette:
    return CouldProduce(what, ANY_COLOR if word == "color" else ANY_TYPE)


rule("palette", "any type that (land|permanent) produced")(Produced)
rule("palette", "any color among <group>", "any of <object's> colors")(ColorsAmong)
phrases("palette", {"any color in your commander 's color identity": CommanderIdentity()})
phrases("palette", {"the chosen color": ChosenMana()})
rule("mana made", "<mana type> or one mana of the chosen color")(
    lambda bit: AddMana(ACTOR, palette=ChosenMana(bit))
)


@rule("sentences", "choose a color of <any object> . add one mana of that color .")
def color_of(what: Selector) -> Sentences:
    return (AddMana(YOU, palette=ColorsAmong(what)),)


rule(
    "sentences",
    "choose a color . add an amount of mana of that color equal to your devotion to that color .",
)(lambda: (AddByDevotion(YOU),))
rule(
    "statement",
    "for each color among <group> , add one mana of that color",
    preference=Preference.ONE_ACTION,
)(lambda group: AddEachColor(ColorsAmong(group)))
