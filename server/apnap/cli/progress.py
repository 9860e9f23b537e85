"""Progress bars, on stderr."""

import os
import sys

import click

from apnap.cards.library import Library

workers_option = click.option(
    "--workers",
    type=click.IntRange(min=1),
    default=min(os.cpu_count() or 1, 8),
    help="Processes that compile cards.",
)


def compile_all(library: Library, workers: int) -> None:
    if left := len(library.uncompiled()):
        with click.progressbar(
            length=left, label="Compiling cards", file=sys.stderr, update_min_steps=left // 200 or 1
        ) as bar:
            library.compile_all(workers, bar.update)
    else:
        library.compile_all()  # counts them
