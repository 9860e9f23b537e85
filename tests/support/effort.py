"""Counting work, where a test must not measure time."""

import sys

from apnap.engine.model.limits import PAUSE


def effort(action):
    """The lines that `action()` runs, and the most between two pauses.

    Compiled code has no lines to count, so a pause counts as one too.
    """
    total = since = longest = 0

    def trace(frame, event, argument):
        nonlocal total, since
        total, since = total + 1, since + 1
        return trace

    def pause():
        nonlocal total, since, longest
        total, since, longest = total + 1, 0, max(longest, since)

    token, earlier = PAUSE.set(pause), sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(earlier)
        PAUSE.reset(token)
    return total, max(longest, since)
