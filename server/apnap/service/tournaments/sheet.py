"""Standings for a spreadsheet."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from apnap_protocol.tournaments import Entrant, Standing

HEADINGS = "rank name player points wins losses draws omw gw ogw dropped".split()  # noqa: SIM905
# Where commas are decimal points, a spreadsheet starts a cell at each semicolon.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@－＝＋＠])""")


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula."""
    return _FORMULA.sub("'", cell)


def standings_csv(entrants: Mapping[int, Entrant], standings: Sequence[Standing]) -> str:
    """The tiebreaks are percentages."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(HEADINGS)
    for rank, row in enumerate(standings, 1):
        who, record = entrants[row.entrant], (row.points, row.wins, row.losses, row.draws)
        shares = [round(100 * share, 4) for share in (row.omw, row.gw, row.ogw)]
        writer.writerow([rank, as_text(who.name), who.player, *record, *shares, who.dropped or ""])
    return file.getvalue()
