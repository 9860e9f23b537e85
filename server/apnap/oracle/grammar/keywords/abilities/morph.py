"""Morph (702.37), disguise (702.168), and turning permanents face down and face up (708)."""

from __future__ import annotations

from apnap.engine.mechanics.actions.manifest import ArrivesFaceDown, Manifest, TurnFaceDown
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.types_and_colors import intrinsic_abilities
from apnap.engine.mechanics.instructions.piles import ExileInPile
from apnap.engine.model.abilities import Activated, CastWay, Costs, Keyword, Triggered
from apnap.engine.model.card import FACE_DOWN, Face
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import NOWHERE
from apnap.engine.phrases.amounts import ZERO, Num
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasKeyword
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU
from apnap.engine.rules.face_down import FaceDown, TurnFaceUp
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE
from apnap.oracle.trees import contains, rewrite

# Face down (702.37, 702.168, 708)

_WARDED = FaceDown(changed(FACE_DOWN, abilities=(ward(Costs(ManaCost(2))),)))


@rule("keyword", "<:morph|megamorph|disguise> <keyword cost>")
def morph(name: str, cost: Costs) -> Keyword:
    guise = _WARDED if name == "disguise" else FaceDown()
    hidden = CastWay(WayToCast(name), NOWHERE, Costs(ManaCost(3)), guise=guise)
    turning = TurnFaceUp(THIS, counter=name == "megamorph")
    action = Activated(cost, turning, NOWHERE, tag=Tag.FACE_UP, special=True)
    if name == "megamorph":
        return keyword(name, hidden, action, Keyword("morph"), detail=cost.text())
    return keyword(name, hidden, action, detail=cost.text())


act("manifest <object>")(Manifest)
act("cloak <object>")(lambda what: Manifest(what, _WARDED))
act("manifest dread")(lambda: Manifest(TopCards(ACTOR, Num(2)), dread=True))
act("turn <object> face up")(TurnFaceUp)
act("turn <object> face down")(TurnFaceDown)
phrases("happening", {"(is|are) turned face up": On(EventKind.TURN_FACE_UP, HOLE)})
phrases("happened", {"was turned face up": On(EventKind.TURN_FACE_UP, HOLE)})
rule("deed", "turn(s) <any object> face up")(
    lambda what: On(EventKind.TURN_FACE_UP, what, player=HOLE)
)
phrases("deed", {"manifest(s) dread": On(EventKind.MANIFEST_DREAD, player=HOLE)})
rule("ability", "as <this> is turned face up , <instructions>")(
    lambda this, effect: (
        None
        if contains(effect, Target)
        else Triggered(On(EventKind.TURN_FACE_UP, THIS), effect, immediate=True)
    )
)


phrases("mod", {"can't be turned face up": (Ruling(RuleKey.CANT_BE_TURNED_FACE_UP),)})


phrases("feature", {"a morph ability|morph abilities": HasKeyword("morph")})
rule("onto", "<onto> face down")(lambda onto: onto.also(ArrivesFaceDown()))


@rule(
    "sentences",
    "<sentences> (it 's a|they 're) [<size>] [<subtype>] [<type>] (<type>|<types>) .",
    preference=Preference.ONE_ACTION,
)
def face_down_as(
    earlier: Sentences,
    size: tuple[Amount, Amount] | None,
    subtype: str | None,
    first: int | None,
    one: int | None,
    several: int | None,
) -> Sentences | None:
    """Rule 708.2: these are its copiable values, until it is turned face up."""
    numbers = [amount.number for amount in size or (ZERO, ZERO) if isinstance(amount, Num)]
    if len(numbers) < 2 or not contains(earlier[-1], ArrivesFaceDown):
        return None
    types, subtypes = (first or 0) | (one or several or 0), (subtype,) if subtype else ()
    abilities = intrinsic_abilities(types, subtypes)
    face = Face("", None, 0, 0, types, subtypes, abilities, numbers[0], numbers[1])
    return (*earlier[:-1], rewrite(earlier[-1], ArrivesFaceDown, lambda _: ArrivesFaceDown(face)))


@rule(
    "sentences",
    "exile <moved> in a face-down pile , shuffle that pile , then <:manifest|cloak> (those"
    " cards|them) . [<:they enter tapped> .]",
)
def shuffle_and_manifest(what: Selector, verb: str, tapped: str | None) -> Sentences:
    guise = _WARDED if verb == "cloak" else FaceDown()
    return ExileInPile(what, shuffled=True), Manifest(PILE, guise, tapped=bool(tapped))


@rule("clause", "you may look at <pronoun> for as long as (it|they) remain(s) exiled")
def may_go_on_looking(cards: Selector) -> Effect:
    """Rule 406.3: whoever has looked at a face-down card in exile may go on looking."""
    return Look(YOU, cards)
