"""What a trigger waits for."""

from apnap.engine.nodes.patterns import dies, enters
from apnap.oracle.parser import rule

rule("event", "<any object> enters")(enters)
rule("event", "<any object> dies")(dies)
