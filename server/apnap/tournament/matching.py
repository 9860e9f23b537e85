"""Pairing things off at the least cost."""

from collections.abc import Callable

import rustworkx

from apnap.engine.model.limits import pause


def cheapest_pairs(count: int, cost: Callable[[int, int], int]) -> list[tuple[int, int]]:
    """A perfect matching of an even `count` of things. `cost` is given the lower index first."""
    edges: list[tuple[int, int, int]] = []
    for one in range(count):
        pause()
        edges += [(one, other, cost(one, other)) for other in range(one + 1, count)]
    ceiling = 1 + max((price for _, _, price in edges), default=0)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(edges)
    pairs = rustworkx.max_weight_matching(graph, True, lambda price: ceiling - price)
    return sorted((min(pair), max(pair)) for pair in pairs)
