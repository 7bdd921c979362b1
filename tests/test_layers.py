import ast
from pathlib import Path

import foulsight

LAYERS = """domain store video vision physics rules referee forecast formats report pipeline export simulate evaluate
learn review cli"""


def test_each_package_imports_only_from_those_before_it():
    order, root = LAYERS.split(), Path(foulsight.__file__).parent
    wrong = [
        f"{path.relative_to(root)} imports {node.module}"
        for path in root.glob("*/**/*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom)
        and (node.module or "").startswith("foulsight.")
        and order.index(node.module.split(".")[1]) > order.index(path.relative_to(root).parts[0])
    ]
    assert not wrong
