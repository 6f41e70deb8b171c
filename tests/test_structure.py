"""Rules of the architecture that import-linter cannot state."""

import ast
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from publisher.config.theme import THEMES
from publisher.layout.theme.ornaments import ORNAMENTS

PACKAGE = Path(__file__).parents[1] / "publisher"
TREES = {path: ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def nodes(kinds, trees=None):
    trees = TREES.values() if trees is None else trees
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kinds)]


def test_a_class_name_means_one_thing():
    names = Counter(node.name for node in nodes(ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_lazy_imports_stay_at_a_few_seams():
    assert len(set(nodes(ast.Import | ast.ImportFrom, nodes(ast.FunctionDef)))) <= 40


def test_only_the_theme_folder_compares_names_of_themes_and_ornaments():
    outside = [tree for path, tree in TREES.items() if path.parent.name != "theme"]
    compared = {node.value for node in nodes(ast.Constant, nodes(ast.Compare, outside))}
    assert not compared & {*THEMES, *ORNAMENTS}


def test_importing_compiles_nothing_and_writes_nothing(tmp_path):
    names = [".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts) for path in TREES]
    modules = [name for name in names if not re.search("__", name)]
    done = subprocess.run(
        [sys.executable, "-c", f"import {', '.join(modules)}"],
        env=os.environ | {"SUGURU_PRESS_CACHE": str(tmp_path)},
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
