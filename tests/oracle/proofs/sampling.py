import random
from itertools import islice


def shuffled(library, seed):
    names = sorted(library.names())
    random.Random(seed).shuffle(names)
    return names


def supported(library, count, seed=0):
    """A seeded sample of the supported cards' names, each with a generator of its own."""
    playable = (name for name in shuffled(library, seed) if library.refusal(name) is None)
    return [(name, rng_for(name, seed)) for name in islice(playable, count)]


def rng_for(name, seed):
    return random.Random(f"{seed} {name}")
