"""What would break only in the compiled build, which takes too long to make in every run."""

import ast
import importlib
import pkgutil
from pathlib import Path

import apnap
from tests.support.paths import ROOT


def test_only_compiled_modules_subclass_the_engine():
    setup = ast.parse((ROOT / "setup.py").read_text("utf-8"))
    values = {ast.unparse(n.targets[0]): n.value for n in setup.body if isinstance(n, ast.Assign)}
    paths = ast.literal_eval(values["ALSO_COMPILED"])
    assert all((ROOT / path).is_file() for path in paths)
    compiled = {".".join(Path(path).with_suffix("").parts[1:]) for path in paths}

    def is_compiled(cls):
        return cls.__module__.startswith("apnap.engine.") or cls.__module__ in compiled

    classes = set()
    for module in pkgutil.walk_packages(apnap.__path__, "apnap."):
        if module.name.split(".")[1] in ("engine", "oracle", "cards", "scenario"):
            found = vars(importlib.import_module(module.name)).values()
            classes.update(cls for cls in found if isinstance(cls, type) and is_compiled(cls))
    heirs = {heir for cls in classes for heir in type.__subclasses__(cls)}
    assert heirs
    assert [heir for heir in heirs if not is_compiled(heir)] == []


def test_the_engine_never_unpacks_into_a_test_of_membership():
    """mypyc crashes on `x in (*a, b)`."""
    found = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "server" / "apnap" / "engine").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Compare)
        and any(isinstance(one, ast.Starred) for one in getattr(node.comparators[0], "elts", ()))
    ]
    assert found == []
