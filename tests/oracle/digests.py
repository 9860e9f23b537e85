"""A digest of what each card compiles to, and the cards that a change has moved.

python -m tests.oracle.digests            lists the moved cards, each before and after
python -m tests.oracle.digests --write    puts today's digests on record
"""

import dataclasses
import difflib
import os
from hashlib import blake2b
from pathlib import Path

import click

from apnap.cards.library import Library
from tests.support.revisions import as_of, last_change, real_cards

RECORD = Path(__file__).with_name("digests.txt")


def tree(value, depth=0):
    """Nodes as indented text. Fields that are at their defaults, or only word it, are left out."""
    if isinstance(value, tuple):
        return "".join(f"\n{'  ' * depth}- {tree(item, depth + 1)}" for item in value)
    if not dataclasses.is_dataclass(value):
        return str(value)
    fields = [(f, getattr(value, f.name)) for f in dataclasses.fields(value) if f.compare]
    return type(value).__name__ + "".join(
        f"\n{'  ' * depth}{field.name}: {tree(part, depth + 1)}"
        for field, part in fields
        if part != field.default
    )


def digests(library: Library):
    """By the name of each supported card."""
    library.compile_all(os.cpu_count() or 1)
    supported = [name for name in sorted(library.names()) if library.refusal(name) is None]
    return {
        name: blake2b(tree(library.card(name)).encode(), digest_size=3).hexdigest()
        for name in supported
    }


def moved(today, record=RECORD):
    """The cards that compile to something other than is on record, or no longer or newly do."""
    lines = record.read_text(encoding="utf-8").splitlines()
    before = {name: digest for digest, name in (line.split(" ", 1) for line in lines)}
    return sorted(name for name in before | today if before.get(name) != today.get(name))


def readings(names):
    """For each card, its English and its nodes, or its refusal."""
    library = real_cards()
    return {
        name: [str(library.refusal(name) or library.card(name).text())]
        + ([] if library.refusal(name) else [tree(library.card(name))])
        for name in names
    }


def _show(name, before, after, nodes):
    click.echo(f"== {name}")
    for part in range(2 if nodes or before[0] == after[0] else 1):
        old, new = ("".join(side[part : part + 1]).splitlines() for side in (before, after))
        for line in list(difflib.unified_diff(old, new, n=1, lineterm=""))[3:]:
            click.echo(f"  {line}")


@click.command(help=__doc__)
@click.option("--write", is_flag=True, help="Put today's digests on record.")
@click.option("--since", help="The revision to show as before. Default: the record's last.")
@click.option("--record", type=Path, default=RECORD, help="Another file of digests.")
@click.option("--nodes", is_flag=True, help="Show the nodes even where the English differs.")
@click.option("--most", default=200, show_default=True, help="Cards to show in full.")
def main(write, since, record, nodes, most):
    today = digests(real_cards())
    if write:
        record.write_text("".join(f"{d} {name}\n" for name, d in today.items()), encoding="utf-8")
        return
    names = moved(today, record)
    if shown := names[:most]:
        before, after = as_of(since or last_change(RECORD), readings, shown), readings(shown)
        for name in shown:
            _show(name, before[name], after[name], nodes)
    click.echo("".join(f"== {name}\n" for name in names[most:]) + f"{len(names)} cards moved")


if __name__ == "__main__":
    main()
