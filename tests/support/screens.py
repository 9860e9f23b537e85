"""What every screen must pass, at every size."""

from tests.support.paths import ROOT
from tests.support.player import LAPTOP, PHONE, SCREENS

AXE = ROOT / "node_modules/axe-core/axe.min.js"
_SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))"""


async def inspect_screen(player, screen):
    """Nothing juts out, fingers can hit it, and axe-core finds nothing serious."""
    if not await player.page.evaluate("'axe' in window"):
        await player.page.evaluate(AXE.read_text())
    before = player.page.viewport_size
    for name, size in SCREENS.items():
        await player.resize(size)
        await player.photograph(f"{screen}-{name}")
        await player.assert_fits()
        if size in (PHONE, LAPTOP):
            serious = await player.page.evaluate(_SERIOUS)
            assert not serious, (screen, name, serious)
    await player.resize(before)
