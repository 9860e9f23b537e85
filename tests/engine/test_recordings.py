"""No change alters how a game plays unseen."""

import pytest

from tests.engine.recordings import digest_of, recorded


@pytest.mark.parametrize(("title", "digest"), recorded().items())
def test_a_recorded_game_has_the_same_log(shared, title, digest):
    hint = "read what `python -m tests.engine.recordings` shows, then run it with --write"
    assert digest_of(title) == digest, hint
