"""What a face says about a card, worked out once for all games."""

from __future__ import annotations

from typing import Final

from msgspec.structs import replace

from apnap_protocol.views import Face, Gist, Summary
from apnap_sdk.bots.heuristic.fighting import traits_of
from apnap_sdk.bots.heuristic.skills import Act, Skill, rough
from apnap_sdk.bots.heuristic.words import ANY_COLOR, COLORS, LAND_TYPES, OWN, Price, mask_of

_MOST_KEPT: Final = 8192
_FROM_GRAVEYARD: Final = frozenset(
    {"flashback", "escape", "disturb", "jump-start", "retrace", "harmonize", "madness", "mayhem"}
)
_ONCE: Final = frozenset({"enters", "cast", "dies", "leaves"})
_KEPT: Final[dict[int, Profile]] = {}


class Profile:
    def __init__(self, face: Face) -> None:
        types = face.types
        self.key: int = face.key
        self.name: str = face.name  # only to tell whether two cards are the same
        self.types: tuple[str, ...] = types
        self.subtypes: tuple[str, ...] = face.subtypes
        self.power: int = face.power or 0
        self.toughness: int = face.toughness or 0
        self.loyalty: int = face.loyalty
        self.mana_value: int = face.mana_value
        self.price = Price(face.cost)
        self.is_land = "Land" in types
        self.is_creature = "Creature" in types
        self.is_walker = "Planeswalker" in types
        self.is_ability = "Ability" in types
        self.is_spell = "Instant" in types or "Sorcery" in types
        self.is_aura = "Aura" in face.subtypes
        self.legendary = "Legendary" in face.supertypes
        self.quick = "Instant" in types or "flash" in face.keywords
        self.words = _words(face)
        self.traits = traits_of(list(face.keywords))
        self.skills = [Skill(summary) for summary in face.abilities]
        self.halves = [skill for skill in self.skills if skill.kind == "spell"]
        self.acts = _resolution(face, self.skills)
        self.arrival: list[Skill] = []  # what triggers as it enters or is cast
        self.parting: list[Skill] = []
        self.watching: list[Skill] = []  # for other things that enter or are cast
        self.entering: list[Act] = []
        self.lent: list[Act] = []  # to what it is attached to
        self.lent_traits = 0
        self.tapping: list[Skill] = []  # its mana abilities that need no other mana
        self.makes = 0
        self.yields = 0
        self.yield_varies = False
        self.pain = 0  # the life that its mana takes at the least
        self.fetches = 0  # the colours of the lands that it can be given up for
        self.fetches_from_hand = False
        self.ward: Skill | None = None
        self.saboteur = 0.0  # what an attack brings besides damage
        self.standing = 0.0  # what its abilities are worth while it stays
        self.stored = 0.0  # and what giving it up would bring
        self.cheapest = self.mana_value
        self.from_graveyard = "unearth" in face.keywords or "dredge" in face.keywords
        self.hinders = False  # it is worth waking for an opponent's attack
        for skill in self.skills:
            self._study(skill)
        arriving = [act for skill in self.arrival for act in skill.acts]
        self.arrives = sum([skill.rough for skill in self.arrival], 0.0)
        self.counters = any(_counters(act) for act in self.acts + arriving)
        self.aimed = any(act.is_aimed() for act in self.acts)
        self.jails = not self.is_creature and any(
            act.verb == "exile" and act.is_aimed() for act in arriving
        )
        self.fogs = any(act.fogs() for act in self.acts)
        self.reanimates = any(_reanimates(act) for act in self.acts)
        self.burn = min([act.amount for act in self.acts if _burns(act)], default=0)
        self.ninja = any(act.verb == "ninjutsu" for skill in self.skills for act in skill.pays)
        self.ritual = _ritual(self.acts) if self.is_spell else 0
        self.digs = any(act.verb == "draw" or act.unseen for act in self.acts)
        self.rough = rough(self.acts)
        if "delve" in face.keywords or "affinity" in face.keywords or self.mana_value > 6:
            self.cheapest = min(self.cheapest, max(2, self.mana_value - 2))

    def _study(self, skill: Skill) -> None:
        if skill.kind == "mana":
            self._study_mana(skill)
        elif skill.kind == "activated":
            self._study_activated(skill)
        elif skill.kind == "triggered":
            self._study_triggered(skill)
        elif skill.kind == "static":
            self._study_static(skill)
        elif skill.kind == "way" and skill.when in _FROM_GRAVEYARD:
            self.from_graveyard = True
        elif skill.kind == "way" and skill.has_cost:
            self.cheapest = min(self.cheapest, skill.mana + 2)

    def _study_mana(self, skill: Skill) -> None:
        adding = [act for act in skill.acts if act.verb == "add mana"]
        if skill.mana or not adding or any(act.on == "chosen" for act in skill.pays):
            self.standing += 0.5
            return
        pain = sum([act.amount for act in skill.acts + skill.pays if _hurts_you(act)])
        self.pain = min(self.pain, pain) if self.tapping else pain
        self.tapping.append(skill)
        for act in adding:
            self.makes |= mask_of(act.detail)
            self.yield_varies = self.yield_varies or bool(act.needs or act.per)
        self.yields = max(self.yields, min([act.amount for act in adding]))

    def _study_activated(self, skill: Skill) -> None:
        finds = [act for act in skill.acts if act.finds_land()]
        if finds and skill.discards:
            self.fetches_from_hand = skill.mana <= 2
        elif finds and skill.spent and self.is_land and not skill.mana:
            for fit in finds[0].fits:
                self.fetches |= sum([LAND_TYPES.get(word, 0) for word in fit.has]) or ANY_COLOR
        elif skill.spent:
            gain = 0.0 if skill.discards else skill.rough / (1.5 + 0.4 * skill.mana)
            self.stored = max(self.stored, min(gain, 3.0))
        elif not self.is_walker:
            self.standing += 0.3 + max(0.0, min(2.0, skill.rough / (1.5 + skill.mana)))
        self.hinders = self.hinders or any(a.verb == "tap" and a.on == "target" for a in skill.acts)

    def _study_triggered(self, skill: Skill) -> None:
        if skill.on_own("target") and skill.does("counter"):
            self.ward = skill
            return
        if skill.on_own("enters") or skill.on_own("cast"):
            self.arrival.append(skill)
        if skill.on_own("dies") or skill.on_own("leaves"):
            self.parting.append(skill)
        if any(not one.own and one.event in ("enters", "cast") for one in skill.signals):
            self.watching.append(skill)
        if skill.on_own("attack") or skill.on_own("damage"):
            self.saboteur += max(0.0, min(skill.rough, 5.0))
        if not all(one.own and one.event in _ONCE for one in skill.signals):
            self.standing += max(-1.0, min(3.0, 0.3 + 0.6 * skill.rough))

    def _study_static(self, skill: Skill) -> None:
        if any(act.verb == "replace" and act.on == "self" for act in skill.acts):
            self.entering += [act for act in skill.acts if act.verb != "replace"]
            return
        for act in skill.acts:
            rule = traits_of([act.detail]) if act.verb == "rule" and not act.maybe else 0
            if act.on == "attached":
                self.lent.append(act)
                self.lent_traits |= rule
            elif act.on == "self" and rule:
                self.traits |= rule
            elif act.on == "each" and act.verb == "pump":
                self.standing += 2.0
            else:
                self.standing += 0.7 if act.on != "self" else 0.3


def _words(face: Face) -> frozenset[str]:
    words = [*face.types, *face.subtypes, *face.supertypes]
    words += [f"with {keyword}" for keyword in face.keywords]
    words += [word for word, letter in COLORS.items() if letter in face.colors]
    words.append("colored" if face.colors else "colorless")
    if not {"Instant", "Sorcery", "Ability"} & set(face.types):
        words.append("permanent")
    return frozenset(words)


def _resolution(face: Face, skills: list[Skill]) -> list[Act]:
    """What a spell or an ability on the stack does as it resolves. An Aura targets its host."""
    if "Aura" not in face.subtypes:
        own = [skill for skill in skills if skill.kind == "spell" or "Ability" in face.types]
        return [act for skill in own for act in skill.acts]
    hosts = [gist for one in face.abilities if one.kind == "enchant" for gist in one.gists]
    gists: list[Gist] = [replace(host, verb="choose") for host in hosts]
    for summary in face.abilities if hosts else ():
        lent = [gist for gist in summary.gists if gist.on == "attached"]
        gists += [replace(gist, on="target", slot=0, fits=hosts[0].fits) for gist in lent]
    return Skill(Summary("spell", gists=tuple(gists))).acts


def _counters(act: Act) -> bool:
    return act.on == "target" and act.verb in ("counter", "to library") and act.reaches("stack")


def _hurts_you(act: Act) -> bool:
    return act.on == "you" and act.verb in ("damage", "lose life")


def _reanimates(act: Act) -> bool:
    return act.verb == "to battlefield" and act.reaches("graveyard")


def _burns(act: Act) -> bool:
    harms = act.verb in ("damage", "lose life") and not act.varies
    return harms and any(not fit.zone and fit.side != OWN for fit in act.fits)


def _ritual(acts: list[Act]) -> int:
    return min([act.amount for act in acts if act.verb == "add mana"], default=0)


def profile_of(face: Face) -> Profile:
    key: int = face.key
    found = _KEPT.get(key)
    if found is None:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        found = _KEPT[key] = Profile(face)
    return found


UNSEEN: Final = Profile(Face(0, ""))
