"""What a pronoun means.

It is the latest thing mentioned that agrees with it in kind, number and noun, with the
exceptions stated below.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from apnap.engine.mechanics.instructions.coins_and_dice import ROLLED
from apnap.engine.model.abilities import Activated, Spell, Triggered
from apnap.engine.model.kinds import Amount, Filter, Selector
from apnap.engine.model.node import Node
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.amounts import Recalled
from apnap.engine.phrases.filters import (
    AllOf,
    Among,
    ControlledBy,
    IsA,
    Non,
    Other,
    Sort,
    Status,
    all_of,
)
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, THIS, All, This
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.mentions import Mention, describe, is_players, worded
from apnap.oracle.resolving.pronouns import It, ThatMuch, ThatPlayer
from apnap.oracle.trees import contains, find

_MEASURES = ("damaged", "life lost", "life gained", "counters removed", "counters put", ROLLED)
_RECIPIENT = Recall("recipient")


@dataclass(frozen=True)
class Setting:
    """What the rest of the card tells about an ability."""

    spell: bool = False  # it is on an instant or sorcery
    has_x: bool = False  # the card's costs have an X
    paid: tuple[str, ...] = ()  # the verbs of its additional costs


class Antecedents:
    """What an ability has mentioned so far."""

    def __init__(self, setting: Setting, words: list[str]) -> None:
        self.words = words  # the paragraph's
        self.spent: Amount | None = None  # mana spent on a spell, once a condition has asked
        self.needs_permanent = False  # the instruction being read does
        self.counts = ""  # the latest outcome that is some number of objects
        self.read: set[int] = set()  # the targets read so far, by position
        self.meant: dict[It, Selector] = {}
        self.setting = setting
        self.mentions: list[Mention] = []
        self.paid: list[Mention] = []  # what its costs have used up
        self.outcomes: list[tuple[str, str]] = []  # a verb, and the name that it is kept under
        self.slots: dict[int, int] = {}  # by position in the text
        self.targets: list[Target] = []  # those in scope, whether or not they are read yet
        self.used: set[str] = set()
        self.has_amount = False
        self.direct: Selector = THIS  # the argument being read
        self.reading: list[int] = []  # targets whose descriptions are being read
        self.root: Node = THIS
        self.clause: list[Mention] = []  # the arguments of the instruction being read
        self.recipients = False
        self.counted: All | None = None  # the group that an amount last counted

    def _selector(self, selector: Selector) -> Selector:
        raise NotImplementedError

    def _other_than_several(self, what: AllOf) -> Filter:
        """ "Other" than the objects that were just made, chosen or named, where it means that."""
        things = [m for m in self.mentions if m.thing and m not in self.paid and not m.is_this()]
        last, parts = things[-1] if things else None, set(what.parts)
        in_spell = isinstance(self.root, Spell) and not parts & {IsA(Sort.SPELL), IsA(Sort.CARD)}
        holders = [part.who for part in what.parts if isinstance(part, ControlledBy)]
        if last is None:
            unread = [target for target in self.targets if target.slot not in self.read]
            theirs = any(isinstance(who, ThatPlayer) for who in holders)
            if (in_spell or theirs) and any(not is_players(t) for t in unread):
                raise Refusal('"other" could be relative to a target that is named after it')
            return what
        made = isinstance(last.selector, Recall) and last.selector.name.startswith("created")
        if made:
            means_them = IsA(Sort.TOKEN) in parts
        else:
            cards = IsA(Sort.CARD) in parts and last.zones != BATTLEFIELD and last.each
            means_them = last.plural is not False and (in_spell or last.chosen or cards)
        if not means_them:
            return what
        each = self.recipients and last in self.clause
        rest = [part for part in what.parts if part != Other()]
        return all_of(*rest, Non(Among(_RECIPIENT if each else self._use(last))))

    def _other(self) -> Node:
        """ "Other" than the target or creature just mentioned, if there is one; else the source."""
        if isinstance(self.root, (Spell, Activated, Triggered)):
            things = [m for m in self.mentions if m.thing and not m.plural and m not in self.paid]
            things = [m for m in things if not (self.setting.spell and m.is_this())]
            if things and things[-1].selector != THIS:
                trigger = getattr(self.root, "trigger", THIS)
                of_event = things[-1].selector in (SUBJECT, SOURCE) and (
                    contains(trigger, This) or not contains(trigger, Other)
                )
                if self.setting.spell or things[-1] in self.clause or of_event:
                    return Non(Among(self._use(things[-1])))
                raise Refusal('"other" could be relative to the source or to another object')
        return Other()

    def _candidates(self, at: int) -> list[Mention]:
        """What has been mentioned before a position, the latest last."""
        before = [t for t in self.targets if t.slot < at and t.slot not in self.reading]
        later = {Targeted(self.slots[t.slot]) for t in self.targets if t.slot > at}
        found = [mention for mention in self.mentions if mention.selector not in later]
        known = [mention.selector for mention in found]
        unread = [describe(t, Targeted(self.slots[t.slot])) for t in before]
        return found + [mention for mention in unread if mention.selector not in known]

    def _use(self, mention: Mention) -> Selector:
        self.used.update([recall.name for recall in find(mention.selector, Recall)])
        return worded(mention, len(self.slots) > 1)

    def _once(self, it: It, not_this: bool) -> Selector:
        """A subject is repeated for each of its verbs, and means the same every time."""
        meant = self.meant.get(it) or self._it(it, not_this)
        if meant not in (ACTOR, _RECIPIENT):
            self.meant[it] = meant
        return meant

    def _it(self, it: It, not_this: bool = False) -> Selector:
        things = [mention for mention in self._candidates(it.at) if mention.thing]
        made = bool(self.outcomes) and self.outcomes[-1][0] == "created"
        if it.personal and not (made or self.setting.spell):
            return THIS
        fitting = [mention for mention in things if mention.fits(it)]
        own = [mention for mention in self.clause if mention in fitting]
        if it.possessive and own and not not_this and not (self.setting.spell and own[0].is_this()):
            return self._use(own[0])  # "deals damage equal to its power": the subject's
        if it is self.direct:  # if it were another of the instruction's own, it would be "itself"
            fitting = [m for m in fitting if m not in own] or (fitting if it.noun else [])
        others = [mention for mention in fitting if not mention.is_this()]
        if it.noun or ((not_this or isinstance(self.root, Spell)) and others):
            fitting = others
        if it is self.direct and self.needs_permanent:
            fitting = [mention for mention in fitting if not mention.spent] or fitting
        fitting = _likeliest(it, fitting)
        if self._is_each_recipient(it, fitting):
            return _RECIPIENT
        if fitting:
            if things[-1].each and not it.plural and not it.noun and things[-1] not in self.clause:
                raise Refusal('"it" could mean each of several objects')
            return self._use(fitting[-1])
        if not things and not it.noun and not it.plural and contains(self.root, This):
            return THIS  # the condition is read before the instruction that it follows
        counted = self.counted
        if it.plural and it.noun and counted and describe(counted, counted).fits(it):
            return self._selector(counted)  # "for each creature you control. Those creatures"
        if it.plural and not it.noun:
            return self._that_player(ThatPlayer(it.at))  # "them" is a player too
        raise Refusal("a pronoun has nothing to refer to")

    def _is_each_recipient(self, it: It, fitting: list[Mention]) -> bool:
        """In "each creature gets +1/+1 for each counter on it", it is each in turn."""
        if not (self.recipients and self.clause) or it.plural or it is self.direct:
            return False
        if not (self.clause[-1].each and self.clause[-1].thing):
            return False
        if it.noun or not fitting:
            return not fitting
        sentence = " ".join(self.words[: it.at]).rpartition(".")[2].lower()
        return "each" in sentence.replace("for each", "").split()

    def _that_player(self, pronoun: ThatPlayer) -> Selector:
        if self.recipients and self.clause and self.clause[-1].each and self.clause[-1].player:
            return Recall("recipient")
        for mention in self._candidates(pronoun.at)[::-1]:
            if mention.player and mention.each:
                raise Refusal('"that player" could mean each of several players')
            if mention.player:
                return self._use(mention)
            if mention.holder is not None and not contains(mention.holder, It, ThatPlayer):
                self._use(mention)
                return mention.holder
        raise Refusal('"that player" has no one to refer to')

    def _outcome(self, verb: str) -> str:
        for done, name in self.outcomes[::-1]:
            if done == verb:
                self.used.add(name)
                return name
        raise Refusal(f'nothing is {verb} "this way"')

    def _that_much(self, amount: ThatMuch) -> Amount:
        if amount.verb:
            return Recalled(self._outcome(amount.verb))
        if self.counts:  # "discard your hand, then draw that many cards"
            self.used.add(self.counts)
            return Recalled(self.counts)
        if self.has_amount:
            return Recalled("amount")
        if self.spent is not None:
            return self.spent
        if not self.outcomes or (amount.mass and self.outcomes[-1][0] not in _MEASURES):
            raise Refusal('"that much" has nothing to refer to')
        return Recalled(self._outcome(self.outcomes[-1][0]))


def _likeliest(it: It, fitting: list[Mention]) -> list[Mention]:
    """Each preference narrows the candidates, unless it would leave none."""

    def prefer(wanted: Callable[[Mention], object]) -> list[Mention]:
        return [mention for mention in fitting if wanted(mention)] or fitting

    if it.prefers is not None:
        fitting = prefer(lambda mention: not mention.player)
        return prefer(lambda mention: mention.is_called(It(it.at, noun=it.prefers)))
    if it.noun is None:  # with no number either, it is "that permanent or player"
        return prefer(lambda mention: mention.player) if it.plural is None else fitting
    noun, roles = it.noun, [status.word.value for status in find(it.noun, Status)]
    fitting = list(dict.fromkeys(fitting[::-1]))[::-1]
    fitting = prefer(lambda mention: mention.chosen and it.chosen)
    fitting = prefer(lambda mention: mention.role in roles)
    fitting = prefer(lambda mention: mention.is_placed_like(noun))
    fitting = prefer(lambda mention: not mention.player)
    if {mention.selector for mention in fitting[-2:]} == {SUBJECT, SOURCE}:
        fitting = prefer(lambda mention: not mention.named)
        fitting = prefer(lambda mention: mention.is_called(it))
        if [mention.selector for mention in fitting[-2:]] == [SUBJECT, SOURCE]:
            return fitting[:-1]  # the text has the damaged one last
        if fitting[-2:] and fitting[-1].role and SOURCE in [m.selector for m in fitting]:
            return prefer(lambda mention: mention.selector == SOURCE)  # "blocks a creature"
    return fitting
