"""Finds the files that ship inside the package."""

import importlib
from pathlib import Path
from typing import Literal


def shipped_file(folder: Literal["fixtures", "hosts", "js", "page_assets"], name: str) -> Path:
    """A file of the checkout's fixtures/, js/hosts/, js/dist/ or js/page/ folder, wherever the install put it."""
    return Path(next(iter(importlib.import_module(f"coursematch.{folder}").__path__)), name)
