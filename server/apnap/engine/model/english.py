"""Small helpers for the English that nodes write."""

import re
from typing import Final

_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_UNCHANGING: Final = ("folk", "Equipment", "Plains", "Eldrazi", "Kithkin", "Myr", "Samurai", "Kor")
_HEAD: Final = re.compile(
    r"card|creature|permanent|land|artifact|enchantment|spell|token|planeswalker|battle|instant"
    r"|sorcery|player|opponent|object|ability|commander|[A-Z][\w']+"
)
_CLAUSE: Final = re.compile(
    r"(?<=\w) (?=(who|except|you|they|an?|the|that|its?|with|without|in|from|among|named|"
    r"attached|other than|not|of|put|such|for|by|being|cast|chosen|found|dealt|exiled with|"
    r"\w+ this way|defending|(enchanted|target) \w+ (controls|owns))\b|[~(])"
)
_THEY: Final = re.compile(
    r"(?:for whom|(?:player|opponent)s? who) [^,;.]*|their owner|\b(?:they|their)\b"
    r"|(?:^|(?<=[\[(])|(?<=, )|(?<=then ))(?:each|target|that) (?:other )?(?:player|opponent) "
    r"(?:does this: \[[^\]]*|(?:may|\w+s) [^,;.]*)"  # a clause with a subject of its own
)
_PAST: Final = {"is": "was", "are": "were", "lose": "lost", "draw": "drew", "deal": "dealt"} | {
    "cast": "cast",
    "leave": "left",
    "put": "put",
    "become": "became",
}
_PRESENT: Final = re.compile(
    r"\b(?:(is|are)|(attack|block|die|enter|leave|deal|draw|gain|lose|cast|put|become|crew|activate"
    r"|create|search|investigate)(?:s|es)?)\b"
)
_DENIALS: Final = (
    (r"^there is (an? |another )", r"there is no "),
    (r"^(you|they) control an? ", r"\1 control no "),
    (r"^(you|they) (control|have) ", r"\1 don't \2 "),
    (r"^(you|they) are ", r"\1 aren't "),
    (r"^([^()]{1,30}?) (is|was) ", r"\1 \2n't "),
    (r"^([^()]{1,30}?) has ", r"\1 doesn't have "),
)
_ALTERNATIVES: Final = re.compile(r"(,? or |, )")


def listed(items: list[str], joiner: str = "and") -> str:
    """The items as a list in prose: "a, b, and c"."""
    if len(items) <= 2:
        return f" {joiner} ".join(items)
    return f"{', '.join(items[:-1])}, {joiner} {items[-1]}"


def sentence(text: str) -> str:
    """With a capital and a full stop."""
    ending = "" if text.endswith((".", '."')) else "."
    return text[:1].upper() + text[1:] + ending


def with_article(noun: str) -> str:
    if noun.startswith("other "):
        return "an" + noun
    vowel = noun[:1].lower() in "aeiou" or noun.startswith(("X/", "8/"))
    return ("an " if vowel else "a ") + noun


def possessive(owner: str) -> str:
    done = re.fullmatch(r"each (card|permanent) (\w+ed) this way", owner)
    owner = f"the {done[2]} {done[1]}" if done else owner
    ending = "'" if owner.startswith(("those ", "the ")) and owner.endswith("s") else "'s"
    return {"you": "your", "they": "their", "them": "their", "it": "its"}.get(owner, owner + ending)


def as_you(text: str) -> str:
    """The acting player is "they" until an instruction's subject is known to be "you"."""
    if "the" not in text:
        return text
    words = {"they": "you", "their": "your"}
    return _THEY.sub(lambda found: words.get(found[0], found[0]), text)


def any_one(group: str) -> str:
    """ "Each creature" as a trigger or a condition says it: "a creature"."""
    group = group.replace(" and each ", " or each ")
    return re.sub(r"\beach (\S+)", lambda found: with_article(found[1] + " ")[:-1], group)


def counted(amount: str, noun: str) -> str:
    """An amount of a noun: "a card", "two cards"."""
    if amount.startswith("("):
        return measured(amount, f"a number of {plural(noun)}")
    return with_article(noun) if amount == "1" else f"{spelt(amount)} {plural(noun)}"


def spelt(amount: str) -> str:
    """A small number as a word; any other amount as it is."""
    if amount == "that much":
        return "that many"
    return _NUMBERS[int(amount)] if amount.isdigit() and int(amount) < len(_NUMBERS) else amount


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1] if 0 < place <= len(_ORDINALS) else f"{place}th"


def compared(comparison: str, amount: str) -> str:
    """ "At least 4" as cards say it: "4 or greater"."""
    after = {"at least": "or greater", "at most": "or less"}.get(comparison)
    if after and not amount.startswith("("):
        return f"{amount} {after}"
    return amount if comparison == "exactly" else f"{comparison} {bare(amount)}"


def does(subject: str, verb: str) -> str:
    """The subject with its verb; "you" gives an imperative, as on cards."""
    if subject == "you":
        return as_you(verb)
    if subject in ("they", "them"):
        return f"they {verb}"
    subject = as_subject(subject)
    first, space, rest = verb.partition(" ")
    irregular = {"have": "has", "are": "is", "aren't": "isn't", "don't": "doesn't"}
    if first in irregular:
        return f"{subject} {irregular[first]}{space}{rest}"
    if first.endswith(("ch", "sh", "ss", "o")):
        first += "e"
    elif first.endswith("y") and first[-2] not in "aeiou":
        first = first[:-1] + "ie"
    return f"{subject} {first}s{space}{rest}"


def signed(amount: str) -> str:
    return amount if amount.startswith("-") else "+" + amount


def _plural_word(word: str) -> str:
    if word.endswith(_UNCHANGING):
        return word
    if word.endswith("f"):
        return word[:-1] + "ves"
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def plural(noun: str) -> str:
    """The plural of a description. Each alternative changes, unless they share a last noun."""
    clause = _CLAUSE.search(noun)
    cut = clause.start() if clause else len(noun)
    parts = _ALTERNATIVES.split(noun[:cut])
    shared = len([word for word in parts[-1].split() if _HEAD.fullmatch(word)]) > 1
    for place in range(0, len(parts), 2):
        before, space, last = parts[place].rpartition(" ")
        if last and (place == len(parts) - 1 or (not shared and _HEAD.fullmatch(last))):
            parts[place] = before + space + _plural_word(last)
    return "".join(parts) + noun[cut:]


def together(group: str) -> str:
    """ "Each creature" as a count or a sweep says it: "creatures"."""
    if not group.startswith("each ") or group.startswith("each of "):
        return objective(group)
    return " and ".join([plural(part) for part in group[5:].split(" and each ")])


def every(group: str) -> str:
    """ "Each creature" as "all creatures"; anything else as a verb's object."""
    return f"all {together(group)}" if group.startswith("each ") else objective(group)


def objective(phrase: str) -> str:
    """A phrase as the object of a verb."""
    return "them" if phrase == "they" else phrase


def as_subject(phrase: str) -> str:
    """A phrase that takes a singular verb."""
    several = phrase == "them" or phrase.startswith(("those ", "any number", "the rest"))
    several = several or re.match(r"(up to )?(two|three|four|five|X) ", phrase) is not None
    return f"each of {phrase}" if several else phrase


def measured(amount: str, stuff: str) -> str:
    """ "3 life", or "life equal to its power"."""
    return f"{stuff} equal to {bare(amount)}" if amount.startswith("(") else f"{amount} {stuff}"


def bare(amount: str) -> str:
    """Amounts bracket themselves, which is needed only within a sum or before a noun."""
    return amount[1:-1] if amount.startswith("(") and amount.endswith(")") else amount


def often(amount: str) -> str:
    """How many times, with its leading space; nothing for once."""
    return {"1": "", "2": " twice"}.get(amount, " " + counted(amount, "time"))


def in_the_past(event: str) -> str:
    """What a pattern of events says, as something that has happened."""

    def tense(found: re.Match[str]) -> str:
        verb = found[1] or found[2]
        return _PAST.get(verb) or verb.removesuffix("e") + "ed"

    return _PRESENT.sub(tense, event)


def negated(fact: str) -> str | None:
    """The denial of a simple statement, if one word will do it."""
    if re.search(
        r"\b(and|or|who|whom|no)\b", fact.replace("or greater", "").replace("or less", "")
    ):
        return None
    for said, denied in _DENIALS:
        if re.search(said, fact):
            return re.sub(said, denied, fact, count=1)
    return None


def unless(proviso: str) -> str:
    """A proviso that denies a whole statement, as cards say it."""
    return re.sub(r"^ (?:if|as long as) it is not the case that \((.*)\)$", r" unless \1", proviso)
