"""For writing entries: `python -m tests.oracle.written NAME...`, or with the names on stdin.

It prints each card's unread paragraphs with their keys or, once it has none, what its nodes say.
"""

import sys

from apnap.oracle.compiler import compile_card
from apnap.oracle.refusals import all_refusals
from tests.support.revisions import real_cards

for name in sys.argv[1:] or sys.stdin.read().splitlines():
    printed = real_cards().record(name).printed
    refusals = all_refusals(printed)
    print(f"== {printed.name}")
    for refusal in refusals:
        print(f"{refusal.key or 'card'}: {refusal.unit}\n    {refusal}")
    if not refusals:
        print(compile_card(printed).text())
