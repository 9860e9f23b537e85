"""Seeded games with real decks, recorded so that a change in how any of them plays is seen.

python -m tests.engine.recordings            lists the games that differ, and where
python -m tests.engine.recordings --write    puts today's games on record
"""

from hashlib import blake2b
from itertools import zip_longest
from pathlib import Path

import click

from apnap.sim import new_game
from apnap_sdk import make_bot
from tests.support.paths import SHARED
from tests.support.revisions import as_of, last_change, real_cards

RECORD = Path(__file__).with_name("recordings.txt")
LONGEST = 400  # decisions


def recorded():
    """Each game's digest, by its title: a bot, a seed, and two decks."""
    lines = RECORD.read_text(encoding="utf-8").splitlines()
    return {title: digest for digest, title in (line.split(" ", 1) for line in lines)}


def log_of(title):
    name, seed, *decks = title.split()
    files = [SHARED / "data" / "decks" / deck for deck in decks]
    game = new_game(files, seed=int(seed), library=real_cards())
    referee, bot = game._referee, make_bot(name, int(seed))
    referee.game.journal = []
    for _ in range(LONGEST):
        if game.result is None:
            game.step(bot)
    return [f"{line.text} {line.rule}".rstrip() for _, line in referee.take_log()]


def digest_of(title):
    return blake2b("\n".join(log_of(title)).encode(), digest_size=6).hexdigest()


def logs(titles):
    return [log_of(title) for title in titles]


@click.command(help=__doc__)
@click.option("--write", is_flag=True, help="Put today's games on record.")
@click.option("--since", help="The revision to show as before. Default: the record's last.")
def main(write, since):
    record = recorded()
    today = {title: digest_of(title) for title in record}
    if write:
        RECORD.write_text("".join(f"{digest} {title}\n" for title, digest in today.items()))
        return
    titles = [title for title in record if record[title] != today[title]]
    earlier = as_of(since or last_change(RECORD), logs, titles) if titles else []
    for title, before in zip(titles, earlier, strict=True):
        click.echo(f"== {title}")
        for place, (old, new) in enumerate(zip_longest(before, log_of(title))):
            if old != new:
                click.echo("".join(f"    {line}\n" for line in before[:place][-3:]), nl=False)
                click.echo(f"  - {old}\n  + {new}")
                break
    click.echo(f"{len(titles)} of {len(record)} games differ")


if __name__ == "__main__":
    main()
