import pytest

from apnap.service.matches import pacing
from tests.support.accounts import cheapen_hashes


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """These players are people, for whom the server would pause."""
    cheapen_hashes(monkeypatch)
    monkeypatch.setattr(pacing, "SHORTEST_MS", (0, 0))
    monkeypatch.setattr(pacing, "USUAL_MS", (0,))


@pytest.fixture
async def there(venue):
    """A second node. Clients go to the first unless told otherwise."""
    await venue.node(lease=2)
    return await venue.node(lease=2)
