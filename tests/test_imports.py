"""What tests share lives in plain modules, so that any test file can be moved or deleted alone."""

import ast
from pathlib import Path

TESTS = Path(__file__).parent
TEST_FILES = {file.stem for file in TESTS.rglob("test_*.py")}


def imported_names(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', None) or ''}.{alias.name}" for alias in node.names)


def test_no_test_file_is_imported():
    assert not [
        f"{file.relative_to(TESTS)} imports {name}"
        for file in TESTS.rglob("*.py")
        for name in imported_names(file)
        if TEST_FILES.intersection(name.split("."))
    ]
