import sys
import time
from collections import Counter
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from apnap.cards import fetching
from apnap.cards.coverage import Coverage, obstacles
from apnap.cards.decks import check_deck, deck_source
from apnap.cards.errors import CardDataError, CompilerCrash
from apnap.cards.formats import FORMATS
from apnap.cards.library import Library
from apnap.cards.records import Record
from apnap.cards.sources import holds_only_rulings, read_boosters
from apnap.cards.store import Store
from apnap.cards.supplies import SET_CODE
from apnap.cli.options import cards_option, data_dir_option, emit, json_option, say
from apnap.cli.progress import compile_all, workers_option
from apnap.oracle.parsing.words import joined
from apnap.oracle.printed import PrintedCard

FRESH_FOR = 24 * 3600  # Scryfall asks that its files be kept at least this long
replace_option = click.option("--replace", is_flag=True, help="Drop the cards imported before.")


@click.group()
def command() -> None:
    """Get card data, and see which cards can be played."""


@command.command()
@click.option("--source", default=fetching.SCRYFALL, help="The bulk file's descriptor.")
@click.option("--force", is_flag=True, help="Download even if the last one is under a day old.")
@click.option(
    "--set", "codes", multiple=True, metavar="CODE", help="Get this set and its boosters instead."
)
@click.option("--set-source", default=fetching.MTGJSON, help="The folder of MTGJSON's set files.")
@replace_option
@workers_option
@data_dir_option
@json_option
def fetch(
    source: str,
    force: bool,
    codes: tuple[str, ...],
    set_source: str,
    replace: bool,
    workers: int,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Download every card and ruling from Scryfall, or a set to draft from MTGJSON."""
    store = Store(data_dir)
    if codes:
        _fetch_sets(store, set_source, [code.upper() for code in codes], replace)
    elif not (force or replace) and time.time() - store.fetched_at() < FRESH_FOR:
        say("The cards were downloaded less than a day ago; --force downloads them again.")
    else:
        with TemporaryDirectory() as folder:
            path = Path(folder, "download")
            _save(fetching.download(source), path)
            store.import_file(path, replace=replace)
        store.mark_fetched()
    if not codes and store.lacks_fetched_rulings():
        _fetch_rulings(store, fetching.rulings_beside(source))
    _finish_import(data_dir, workers, as_json)


def _fetch_rulings(store: Store, source: str) -> None:
    """The cards play without them, so a failure leaves them for the next fetch."""
    try:
        with TemporaryDirectory() as folder:
            _save(fetching.download(source), Path(folder, "rulings"), "rulings")
            store.import_rulings(Path(folder, "rulings"))
        store.mark_fetched(rulings=True)
    except CardDataError as error:
        say(f"The rulings did not come, so fetch again later: {error}")


def _fetch_sets(store: Store, source: str, codes: list[str], replace: bool) -> None:
    """Nothing is imported unless every set has come, with its boosters."""
    with TemporaryDirectory() as folder:
        for code in codes:
            if not SET_CODE.fullmatch(code):
                raise CardDataError(f'"{code}" is not a set\'s code, such as DOM or M20')
            _save(fetching.download_set(source, code), Path(folder, f"set-{code}"))
            if not read_boosters(Path(folder, f"set-{code}")).sets:
                raise CardDataError(f"the set {code} has no boosters for drafting")
        for place, code in enumerate(codes):
            store.import_file(Path(folder, f"set-{code}"), replace=replace and place == 0)


def _save(
    download: AbstractContextManager[fetching.Download], path: Path, what: str = "cards"
) -> None:
    with download as body, path.open("wb") as file:
        bar = click.progressbar(body.chunks, body.size, f"Downloading {what}", file=sys.stderr)
        with bar:
            for chunk in body.chunks:
                bar.update(file.write(chunk))


@command.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@replace_option
@workers_option
@data_dir_option
@json_option
def import_file(file: Path, replace: bool, workers: int, data_dir: Path, as_json: bool) -> None:
    """Add the cards, boosters and rulings of a Scryfall or MTGJSON FILE, and compile them."""
    store = Store(data_dir)
    if holds_only_rulings(file):
        about, known = store.import_rulings(file, replace=replace)
        say(f"Read the rulings of {about:,} cards.")
        if known < about:
            say(
                f"Those of {about - known:,} wait for their cards to be imported, or imported anew."
            )
    else:
        say(f"Read {store.import_file(file, replace=replace):,} cards.")
    _finish_import(data_dir, workers, as_json)


def _finish_import(data_dir: Path, workers: int, as_json: bool) -> None:
    library = Library.open(None, data_dir)
    compile_all(library, workers)
    supported = library.supported_count()
    if as_json:
        emit({"cards": len(library), "supported": supported})
    else:
        click.echo(f"{data_dir} holds {len(library):,} cards, and {supported:,} are supported.")
        if sets := library.boosters():
            click.echo(f"These sets can be drafted: {' '.join(sorted(sets))}")
        click.echo("A server that runs on this folder has them already.")
    for crash in library.crashes():
        say(str(crash))


@command.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@cards_option
@data_dir_option
@json_option
def explain(words: tuple[str, ...], cards: Path | None, data_dir: Path, as_json: bool) -> None:
    """Print a card's Oracle text, and the English for what Apnap makes of it."""
    library = Library.open(cards, data_dir)
    printed = library.record(" ".join(words)).printed
    refusal = library.refusal(printed.name)
    english = [] if refusal else [face.rules_text() for face in library.card(printed.name).faces]
    built_in = library.is_built_in(printed.name)
    if as_json:
        oracle = [] if built_in else [face.text for face in printed.faces]
        emit(_verdict(library, printed.name) | {"oracle": oracle, "english": english})
        return
    for place, face in enumerate(printed.faces):
        size = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense
        click.echo("  ".join(filter(None, (face.name, face.mana_cost, face.type_line, size))))
        _print_text("Oracle", "(built in: no card data has its text)" if built_in else face.text)
        if english:
            _print_text("Apnap", english[place])
    if not built_in and not isinstance(refusal, CompilerCrash):
        _print_entries(printed)
    if refusal:
        click.echo(f"Not supported: {refusal.reason}")


def _print_entries(printed: PrintedCard) -> None:
    """The paragraphs that have a written entry, and the key for each that would need one."""
    from apnap.oracle.reading import paragraphs_read  # a warm start never builds the grammar
    from apnap.oracle.refusals import all_refusals

    with paragraphs_read() as read:
        refusals = all_refusals(printed)
    for entry, words in {one.entry: joined(one.words) for one in read if one.entry}.items():
        says = entry.says if isinstance(entry.says, str) else "(nodes)"
        _print_text("Entry", f"{entry.key} for: {words}\n{says}")
    for refusal in refusals:
        if refusal.key:
            _print_text("Unread", f"{refusal.key} for: {refusal.unit}\n{refusal}")


def _print_text(label: str, text: str) -> None:
    click.echo(f"  {label + ':':8}" + (text or "(no abilities)").replace("\n", "\n" + " " * 10))


def _verdict(library: Library, name: str) -> dict[str, object]:
    refusal = library.refusal(name)
    reason, written = refusal.reason if refusal else None, library.written(name)
    return {"name": name, "supported": not refusal, "reason": reason, "written": list(written)}


@command.command()
@click.argument("decks", metavar="[DECK]...", nargs=-1)
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="freeform",
    help="Count only the cards that this format allows.",
)
@click.option("--set", "set_code", metavar="CODE", help="Count only this set's cards.")
@click.option("--top", type=click.IntRange(min=0), default=25, help="Phrases and sets to list.")
@workers_option
@cards_option
@data_dir_option
@json_option
def coverage(
    decks: tuple[str, ...],
    format_name: str,
    set_code: str | None,
    top: int,
    workers: int,
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Count the supported cards, and rank the phrases that stop the rest.

    Given decks, only their cards count, each once for every deck that plays it.
    """
    library = Library.open(cards, data_dir)
    weights = _cards_of_decks(library, decks) if decks else Counter(library.names())
    records = [library.record(name) for name in weights]
    if FORMATS[format_name].card_pool:
        records = [record for record in records if record.is_allowed_in(format_name)]
    if set_code:
        records = [record for record in records if set_code.upper() in record.sets]
    if not records:
        raise CardDataError("the card data has no card of that set, format or deck")
    if not decks and not set_code:
        compile_all(library, workers)
    if as_json:
        for record in records:
            emit(_verdict(library, record.name))
    else:
        _print_coverage(library, records, weights, top)
    counted = {record.name for record in records}
    if crashes := [str(crash) for crash in library.crashes() if crash.name in counted]:
        raise click.ClickException("\n".join(crashes))


def _print_coverage(
    library: Library, records: list[Record], weights: Counter[str], top: int
) -> None:
    totals = Coverage()
    for record in records:
        totals.add(record, library.refusal(record.name) is None)
    _print_totals(totals, top)
    if written := sum(bool(library.written(record.name)) for record in records):
        click.echo(f"\n{written:,} of the supported cards have a written entry.")
    refusals = filter(None, (library.refusal(record.name) for record in records))
    if ranked := obstacles(refusals, weights)[:top]:
        click.echo("\nRefused phrases, by the cards that they stop")
    for obstacle in ranked:
        click.echo(f"{obstacle.weight:6,}  {obstacle.phrase}  [{'; '.join(obstacle.cards[:2])}]")
    if not library.has_card_data:
        say("These are the built-in cards: run `apnap cards fetch` to get the rest.")


@command.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--deck", "decks", multiple=True, metavar="DECK", help="This deck's cards too.")
@cards_option
@data_dir_option
@json_option
def pronouns(
    names: tuple[str, ...],
    decks: tuple[str, ...],
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """List each pronoun that had more than one candidate, and star the one chosen.

    With no NAME or deck, all supported cards are read.
    """
    from apnap.oracle.doubts import doubts  # the other commands seldom need the grammar

    library = Library.open(cards, data_dir)
    wanted = [*names, *_cards_of_decks(library, decks)] if names or decks else library.names()
    for record in map(library.record, dict.fromkeys(wanted)):
        if refusal := library.refusal(record.name):
            if names or decks:
                say(str(refusal))
            continue
        for doubt in [] if library.is_built_in(record.name) else doubts(record.printed):
            if as_json:
                emit({"name": record.name} | asdict(doubt))
                continue
            click.echo(f'{record.name}: "{doubt.pronoun}" in: {doubt.text}')
            for place, candidate in enumerate(doubt.candidates):
                click.echo(f"  {'*' if place == doubt.chosen else ' '} {candidate}")


def _cards_of_decks(library: Library, decks: tuple[str, ...]) -> Counter[str]:
    weights = Counter[str]()
    for deck in decks:
        report = check_deck(library, deck_source(deck))
        names = dict.fromkeys([*report.commanders, *report.main, *report.sideboard])
        weights.update(name for name in names if name not in report.unknown)
        missing = f"{len(report.unsupported)} unsupported and {len(report.unknown)} unknown"
        say("; ".join([f"{deck}: {missing} of {len(names)} cards", *report.problems]))
    return weights


def _print_totals(totals: Coverage, top: int) -> None:
    click.echo(f"{'Supported':17}{totals.overall}")
    for name, rules in FORMATS.items():
        if name in totals.formats:
            click.echo(f"  {rules.title:15}{totals.formats[name]}")
    if largest := sorted(totals.sets.items(), key=lambda item: -item[1].total)[:top]:
        click.echo(f"\nThe largest {len(largest)} of {len(totals.sets)} sets")
    for code, share in largest:
        click.echo(f"  {code:15}{share}")
