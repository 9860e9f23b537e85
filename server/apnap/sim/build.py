"""Which build of the engine is running."""

from apnap.engine import game


def flavour() -> str:
    return "pure Python" if game.__file__.endswith(".py") else "compiled"
