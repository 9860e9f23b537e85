"""`apnap schema`."""

import click

from apnap_protocol.schema import schema_text


@click.command()
def command() -> None:
    """Print a JSON Schema of the protocol."""
    click.echo(schema_text(), nl=False)
