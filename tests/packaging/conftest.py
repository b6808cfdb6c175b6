import importlib
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def script(root, monkeypatch):
    """Imports a module of packaging/, which is no package: that would hide the library of the same name."""
    monkeypatch.syspath_prepend(root / "packaging")
    return importlib.import_module
