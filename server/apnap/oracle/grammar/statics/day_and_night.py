"""Abilities that ask whether it is day or night (731)."""

from __future__ import annotations

from apnap.engine.mechanics.game.day_and_night import BecomeTime, TimeIs
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.model.abilities import Static
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Selector
from apnap.engine.model.notes import Designation
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.selectors import THIS
from apnap.oracle.parsing.parser import phrases, rule

rule("condition", "it's <Designation:day|night>")(TimeIs)
phrases("event", {"day becomes night or night becomes day": On(EventKind.DAY_OR_NIGHT)})


@rule("ability", "if it's neither day nor night , it becomes day as <this> enters .")
def first_dawn(this: Selector) -> Static:
    dawn = If(Not(TimeIs(Designation.NIGHT)), BecomeTime(Designation.DAY))
    return Static(THIS, (AsEnters(THIS, dawn),))
