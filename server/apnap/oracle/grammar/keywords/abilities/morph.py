"""Morph (702.37), disguise (702.168), and turning permanents face down and face up (708)."""

from apnap.engine.mechanics.actions.manifest import Manifest, TurnFaceDown
from apnap.engine.model.abilities import Activated, CastWay, Costs, Keyword, Triggered
from apnap.engine.model.card import FACE_DOWN
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import NOWHERE
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, THIS
from apnap.engine.rules.face_down import FaceDown, TurnFaceUp
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import HOLE
from apnap.oracle.trees import contains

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
