"""Changing types and colours (205.1, 613.1d, 613.1e)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    BASIC_LAND_TYPES,
    AddTypes,
    IsChosen,
    RemoveTypes,
    SetColors,
    SetName,
    SetTypes,
)
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.color_choices import ColorsOfChoice
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Amount, Effect, Mod, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.terms import ANY_COLOR, ANYWHERE, ARTIFACT, CREATURE, LAND
from apnap.engine.phrases.selectors import THIS
from apnap.engine.turn.commander_colors import IsChosenAsCommander
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.grammar.statics.abilities import Mods, Statics
from apnap.oracle.grammar.statics.gaining_abilities import grant
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference


@dataclass(frozen=True)
class Form:
    """What something becomes: "a 3/3 green Elemental creature with haste"."""

    stats: SetStats | None = None
    colors: int | None = None
    supertypes: int = 0
    subtypes: tuple[str, ...] = ()
    types: int = 0
    rest: Mods = ()

    def mods(self, *, adds_types: bool = False, adds_colors: bool = False) -> Mods:
        found: list[Mod] = []
        if adds_types:
            found.append(AddTypes(self.types, self.subtypes, self.supertypes))
        else:
            keeps = self.types == ARTIFACT | CREATURE  # 205.1b
            if keeps or self.supertypes:
                found.append(AddTypes(self.types if keeps else 0, (), self.supertypes))
            if self.subtypes or (self.types and not keeps):
                found.append(SetTypes(0 if keeps else self.types, self.subtypes))
        if self.colors is not None:
            found.append(SetColors(self.colors, add=adds_colors))
        return (*found, *([self.stats] if self.stats else []), *self.rest)


listing("hue list", "color", "and")
alias("hue", "<color>")
rule("hue", "<hue list>")(sum)
phrases("hue", {"colorless": 0, "all colors": ANY_COLOR})

rule("form words", "<subtype>", "<subtypes>")(lambda name: Form(subtypes=(name,)))
rule("form words", "<type>", "<types>")(lambda types: Form(types=types))


@rule("form words", "<form words> <subtype>", "<form words> <subtypes>")
def another_subtype(form: Form, name: str) -> Form | None:
    return None if form.types else replace(form, subtypes=(*form.subtypes, name))


@rule("form words", "<form words> <type>", "<form words> <types>")
def another_type(form: Form, types: int) -> Form:
    return replace(form, types=form.types | types)


@rule("form", "[a|an] [<supertype>] [<size>] [<supertype>] [<hue>] <form words>")
def form(
    first: int | None,
    size: tuple[Amount, Amount] | None,
    second: int | None,
    colors: int | None,
    words: Form,
) -> Form:
    stats = SetStats(*size) if size else None
    return replace(words, stats=stats, colors=colors, supertypes=first or second or 0)


rule("form detail", "<granted>")(grant)
rule("form detail", "base power and toughness <size>")(lambda size: (SetStats(*size),))
rule("form detail", "[base] power and [base] toughness each equal to <amount>")(
    lambda amount: (SetStats(amount, amount),)
)
phrases("form detail", {"all creature types": (AddTypes(every_creature_type=True),)})
listing("form details", "form detail", "[,] and")
alias("all form details", "<form detail>")
rule("all form details", "<form details>", preference=Preference.LIST)(lambda parts: sum(parts, ()))


@rule("form", "<form> with <all form details>")
def detailed(form: Form, details: Mods) -> Form:
    return replace(form, rest=form.rest + details)


rule("form", "<form> named <name>")(lambda form, name: detailed(form, (SetName(name),)))

phrases("be", {"is|'s|are|'re|become(s)": True})
phrases("in addition", {"in addition to (its|their|his|her) other": True})
rule("mod", "<be> <form>")(lambda _, form: form.mods())
rule("mod", "<be> <form> that ('s|are) still (a land|lands|a planeswalker)")(
    lambda _, form: form.mods(adds_types=True)
)


@rule("mod", "<be> <form> <in addition> <:types|creature types|land types|colors and types>")
def also_form(be: bool, form: Form, addition: bool, which: str) -> Mods:
    return form.mods(adds_types=True, adds_colors=which == "colors and types")


listing("subtype list", "subtype", "and")


@rule("ability", "<this> is also (a|an) <subtype list> .")
def also_subtypes(this: Selector, names: tuple[str, ...]) -> Static:
    """Rule 604.3: it defines them, in every zone."""
    return Static(this, (AddTypes(0, names),), zone=ANYWHERE)


rule("mod", "<be> the color or colors of your choice")(lambda _: (ColorsOfChoice(),))
rule("mod", "<be> <hue>")(lambda _, colors: (SetColors(colors),))
rule("mod", "<be> <hue> <in addition> colors")(lambda be, colors, _: (SetColors(colors, add=True),))
rule("mod", "<be> <supertype> [in addition to its other types]")(
    lambda _, supertype: (AddTypes(supertypes=supertype),)
)
rule("mod", "(isn't|aren't|'s not|is not|is no longer|are no longer) (a|an) <type>")(
    lambda types: (RemoveTypes(types),)
)
rule("mod", "(isn't|aren't|'s not|is not|is no longer|are no longer) <supertype>")(
    lambda supertype: (RemoveTypes(supertypes=supertype),)
)
phrases(
    "mod",
    {
        "(is|are) every creature type|(gain|gains|is|are) all creature types": (
            AddTypes(every_creature_type=True),
        ),
        "lose(s) all creature types": (RemoveTypes(subtypes_of=CREATURE),),
        "lose(s) all land types": (RemoveTypes(subtypes_of=LAND),),
        "(is|are) every basic land type [in addition to (its|their) other types]": (
            AddTypes(0, tuple(BASIC_LAND_TYPES)),
        ),
    },
)


@rule("mod", "<be> (<chosen quality>|<own choice>) [<in addition> (types|colors|creature types)]")
def is_chosen(
    be: bool, earlier: HasChosen | None, now: HasChosen | None, add: bool | None
) -> Mods | None:
    quality = earlier or now
    return (IsChosen(quality, add=bool(add)),) if quality else None


alias("all else", "<:abilities|card types|card types and abilities|card types and creature types>")
alias("all else", "<:abilities , card types , and creature types>")


@rule("mods", "<mods> ([,] and it|and) lose(s) all other <all else>")
def losing_the_rest(mods: Mods, what: str) -> Mods | None:
    if "card types" in what:
        types = 0
        for mod in mods:
            types |= mod.types if isinstance(mod, (AddTypes, SetTypes)) else 0
        if not types:
            return None
        mods = (*mods, SetTypes(types))
    return (LoseAbilities(), *mods) if "abilities" in what else mods


# "It's still a land" (205.1b)


def _keeping_types(mods: Mods) -> Mods | None:
    kept = [AddTypes(m.types, m.subtypes) if isinstance(m, SetTypes) else m for m in mods]
    return tuple(kept) if any(isinstance(mod, AddTypes) for mod in kept) else None


phrases("still", {"(it 's|he 's|she 's|they 're) still": True})


@rule("still so", "<still> [a|an] <form words> .")
def still_so(_: bool, kept: Form) -> bool | None:
    """A subtype goes with its own card type (205.3d)."""
    return all(CARD_TYPES_OF[name] & kept.types for name in kept.subtypes if kept.types) or None


@rule("sentences", "<sentences> <still so>")
def still(earlier: Sentences, _: bool) -> Sentences | None:
    def keep(effect: Apply) -> Effect | None:
        mods = _keeping_types(effect.mods)
        return changed(effect, mods=mods) if mods else None

    return amend_last(earlier, Apply, keep)


@rule("static sentences", "<static sentences> <still so>")
def statically_still(earlier: Statics, _: bool) -> Statics | None:
    mods = _keeping_types(earlier[-1].mods)
    return (*earlier[:-1], changed(earlier[-1], mods=mods)) if mods else None


@rule(
    "ability",
    "if <this> is your commander , choose a color before the game begins ."
    " <this> is the chosen color .",
)
def chosen_as_commander(this: Selector, again: Selector) -> Static:
    """Rule 903.4b."""
    return Static(THIS, (IsChosenAsCommander(),), zone=ANYWHERE)
