"""Finds each `==` between nodes that mypyc would compile as `is`.

It does so when both sides have one type that is not itself a dataclass, whatever its subclasses
are. Call `apnap.engine.model.node.alike` there.
"""

import sys

from mypy import build
from mypy.main import process_options
from mypy.nodes import ComparisonExpr, ListExpr, TupleExpr
from mypy.server.subexpr import get_subexpressions
from mypy.typeops import make_simplified_union
from mypy.types import Instance, NoneType, flatten_nested_unions, get_proper_type

sources, options = process_options(["--package", "apnap.engine"])
options.export_types = options.preserve_asts = True
options.incremental = False
checked = build.build(sources, options)


def abstract_node_class(expression):
    kinds = flatten_nested_unions([checked.types.get(expression, NoneType())])
    kind = get_proper_type(make_simplified_union([k for k in kinds if not isinstance(k, NoneType)]))
    if isinstance(kind, Instance) and kind.type.has_base("apnap.engine.model.node.Node"):
        return None if "dataclass" in kind.type.metadata else kind.type
    return None


def compared(comparison):
    for operator, left, right in comparison.pairwise():
        if operator in ("==", "!="):
            yield left, right
        elif operator in ("in", "not in") and isinstance(right, (ListExpr, TupleExpr)):
            yield from ((left, item) for item in right.items)


faults = [
    f"{module.path}:{expression.line}: compare these with alike()"
    for name, module in checked.files.items()
    if name.startswith("apnap.engine")
    for expression in get_subexpressions(module)
    if isinstance(expression, ComparisonExpr)
    for left, right in compared(expression)
    if (kind := abstract_node_class(left)) and kind is abstract_node_class(right)
]
sys.exit("\n".join(faults) or None)
